"""How the rule reference is worded: one rule with its settings, or all of them as a Markdown page."""

from collections.abc import Iterator
from typing import Any

from gunbai.engine.game import Game
from gunbai.engine.rules.descriptions import RuleDescriber, describe_rule, in_reading_order
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.files.toml_rewriting import inline
from gunbai.games import all_games
from gunbai.present.catalogs import PACKAGE
from gunbai.text.catalog import Catalog

Entry = dict[str, Any]
"""A rule or one of its settings, as `RuleDescriber.describe` gives it."""


def added_rules(game: Game[Any], rule_set: RuleSet, language: str) -> list[Entry]:
    """What is in force beyond the base game, each setting's default being its value there."""
    in_force = {type(rule): rule for rule in rule_set.rules}
    describer = RuleDescriber(game, language, rule_set.rules)
    return [
        describer.describe(in_force[rule])
        for rule in in_reading_order(game)
        if describer.precedence.stands(rule.id) and rule not in game.base_rules
    ]


def sentences(say: Catalog, rule: Entry) -> list[str]:
    """Its summary, and how it stands to other rules."""
    relations = {how: [f"`{id}`" for id in rule[how]] for how in ("requires", "replaces")}
    return [
        rule["summary"],
        *([say("rule-is-essential")] if rule["essential"] else []),
        *(say(f"rule-{how}", ids=ids) for how, ids in relations.items() if ids),
    ]


def setting_label(say: Catalog, setting: Entry) -> str:
    return say("rule-hinted", **setting) if setting["hint"] else str(setting["summary"])


def setting_cells(say: Catalog, setting: Entry) -> tuple[str, str, str]:
    """Its default as a file spells it, where that comes from, and what it means."""
    label, values = setting_label(say, setting), [f"`{value}`" for value in setting["choices"]]
    meaning = say("rule-choices", summary=label, values=values) if values else label
    return inline(setting["default"]).as_string(), say(f"origin-{setting['origin']}"), meaning


def markdown_page(language: str) -> str:
    return "\n\n".join(_paragraphs(language)) + "\n"


def _paragraphs(language: str) -> Iterator[str]:
    say = Catalog(language, [PACKAGE])
    yield f"# {say('reference-title')}"
    yield say("reference-intro")
    origins = [f"origin-{origin}" for origin in ("stated", "ruling", "recalled")]
    yield "\n".join(f"- **{say(origin)}**: {say(f'{origin}.meaning')}" for origin in origins)
    for game in all_games():
        say = Catalog(language, [PACKAGE, game.package])
        for part, rules in (("house", game.house_rules), ("base", game.base_rules)):
            yield f"## {say(f'game-{game.id}')}: {say(f'reference-{part}')}"
            if source := say.lookup(f"game-{game.id}.{part}"):
                yield source
            for rule in (describe_rule(game, one, language) for one in rules):
                yield f"### {rule['name']} `{rule['id']}`"
                yield " ".join(sentences(say, rule))
                if rows := [_row(say, setting) for setting in rule["parameters"]]:
                    yield "\n".join([say("reference-columns"), "|---|---|---|---|", *rows])


def _row(say: Catalog, setting: Entry) -> str:
    default, origin, meaning = setting_cells(say, setting)
    origin = f"**{origin}**" if setting["origin"] == "ruling" else origin
    return f"| `{setting['name']}` | `{default}` | {origin} | {meaning} |"
