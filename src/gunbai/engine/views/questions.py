"""A decision as the one who answers it sees it."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from gunbai.engine.decisions.bots import suggestion
from gunbai.engine.decisions.decision import Decision
from gunbai.engine.decisions.options import PASS, Answer, Option
from gunbai.engine.decisions.params import Param, Who
from gunbai.engine.fight import label
from gunbai.engine.rules.faults import blame
from gunbai.engine.rules.hook_points import CONSEQUENCES
from gunbai.engine.rules.rule import Rule
from gunbai.engine.rules.vetoes import Veto
from gunbai.text.phrases import Phrase, phrase


class OptionView(Struct):
    key: str
    label: Phrase
    rule: str
    params: tuple[Param, ...]
    minor: bool
    group: str
    price: Phrase | None
    consequences: list[Phrase]
    refusal: Veto | None
    offered_by: Rule | None = None
    """With its settings, unless the seat may not read it."""
    effect: Phrase | None = None

    def aimed_at(self, anyone: Sequence[str]) -> "OptionView":
        """With more targets listed, for the GM who is about to allow it."""
        params = tuple(
            replace(param, choices=list(dict.fromkeys([*param.choices, *param.barred, *anyone])))
            if isinstance(param, Who) and anyone
            else param
            for param in self.params
        )
        return replace(self, params=params)


class Prompt(Struct):
    id: str
    who: str | None
    referee: bool
    prompt: Phrase


class QuestionView(Prompt):
    options: list[OptionView]
    default: OptionView
    suggested: Answer
    ends_after_attack: bool | None = None
    suggested_only_if: Phrase | None = None


def question(id: str, decision: Decision, explain_forbidden: bool = True) -> QuestionView:
    places = {group: place for place, group in enumerate(decision.fight.game.groups)}
    *options, default = (
        option_view(
            decision,
            option,
            consequences_of(decision, option) if explain_forbidden or not option.refusal else [],
        )
        for option in (*decision.options(), decision.default)
    )
    options.sort(key=lambda option: places.get(option.group, len(places)))
    suggested = Answer(PASS) if decision.topic == "scene" else decision.with_finish(suggestion(decision))
    return QuestionView(
        id,
        decision.who.id,
        decision.referee,
        decision.prompt,
        options,
        default,
        suggested,
        decision.ends_after_attack(),
        None if suggested.option == PASS else decision.resolve(suggested).only_if(),
    )


def consequences_of(decision: Decision, option: Option) -> list[Phrase]:
    with decision.fight.what_if():
        consequences = CONSEQUENCES.items(decision.fight, option, option.tags) if option.tags else []
        try:
            consequences += option.notes() if option.notes else ()
        except Exception as error:
            blame(error, option.rule)
            raise
    return consequences


def option_view(decision: Decision, option: Option, consequences: list[Phrase]) -> OptionView:
    name = phrase(f"ask-{decision.topic}.pass") if option.verb == PASS else label(option)
    return OptionView(
        option.key,
        name,
        option.rule,
        option.params,
        option.minor,
        option.group,
        option.price,
        consequences,
        option.refusal,
        # Passing is put down to whichever rule is acting, which may be doing so in secret.
        None if option.verb == PASS else decision.fight.rule_set.by_id.get(option.rule),
        option.effect() if option.effect else None,
    )
