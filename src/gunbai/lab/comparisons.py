"""The kinds of pair that `compare` can set side by side."""

from gunbai.engine.combatants.roster import party_first
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.files.rule_files import rule_called
from gunbai.files.scenarios import Scenario
from gunbai.lab.parameters import parameter_called
from gunbai.lab.studies import Variant
from gunbai.lab.variants import switched, with_tactics
from gunbai.text.phrases import at, phrase

Pair = tuple[Variant, Variant]


def on_and_off(scenario: Scenario, rule: str) -> Pair:
    id = rule_called(scenario.game, rule)
    on, off = switched(scenario, id, True), switched(scenario, id, False)
    return Variant(phrase("variant-on", by=id), on), Variant(phrase("variant-off", by=id), off)


def two_values(scenario: Scenario, name: str, *values: str) -> Pair:
    parameter = parameter_called(scenario, name)
    first, second = (
        Variant(phrase("variant-value", what=parameter.label, value=one), parameter.set_to(one))
        for one in values
    )
    return first, second


def two_rule_sets(scenario: Scenario, *rule_sets: tuple[str, RuleSet]) -> Pair:
    variants = []
    for name, rules in rule_sets:
        with at(name):
            variants.append(Variant(phrase("variant-rule-set", title=name), scenario.under(rules)))
    first, second = variants
    return first, second


def two_tactics(scenario: Scenario, who: str | None, *names: str) -> Pair:
    """For the party, unless `who` is given."""
    who = who or party_first(scenario.state, scenario.game.party)[0]
    first, second = (
        Variant(phrase("variant-tactics", side=who, tactics=name), with_tactics(scenario, name, who))
        for name in names
    )
    return first, second
