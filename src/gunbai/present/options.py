"""How an option is worded, with its blanks and their choices."""

from typing import Any

from gunbai.engine.decisions.params import (
    RULES,
    Facing,
    Number,
    Param,
    Pick,
    PointOnPlane,
    Several,
    SquareOrPerson,
    StructuredData,
    Who,
)
from gunbai.engine.positions.board import bearing, spell
from gunbai.engine.views.narration import Narrator
from gunbai.engine.views.questions import OptionView
from gunbai.present import model


def option(say: Narrator, offer: OptionView, odds: model.Odds | None = None) -> model.Option:
    refusal = offer.refusal
    return model.Option(
        key=offer.key,
        label=say.say(offer.label),
        blanks=[blank(say, param) for param in offer.params],
        group=say(f"group-{offer.group}") if offer.group else "",
        price=say.say(offer.price) if offer.price else "",
        odds=odds or model.Odds(),
        notes=list(map(say.say, offer.consequences)),
        rare=offer.minor,
        refusal=say("refused-by", reason=refusal.reason, by=refusal.rule) if refusal else "",
        effect=effect(say, offer),
    )


def effect(say: Narrator, offer: OptionView) -> str:
    """What its item does, and then what its verb does."""
    of_verb = _effect_of_verb(say, offer)
    if offer.effect and of_verb:
        return say("effect-of-both", first=offer.effect, second=of_verb)
    return say.say(offer.effect) if offer.effect else of_verb


def _effect_of_verb(say: Narrator, offer: OptionView) -> str:
    """The `.effect` of its label, filled in with its rule's settings; or what a table's own rule says."""
    rule, key = offer.offered_by, f"{offer.label.key}.effect"
    if rule and (sentence := rule.sentence()):
        return say.say(sentence)
    settings = {name: getattr(rule, name) for name in say.variables(key) if hasattr(rule, name)}
    return say.lookup(key, settings) or ""


def blank(say: Narrator, param: Param) -> model.Blank:
    one = model.Blank(param.name, say(f"param-{param.name}"), "text", param.initial(), settled=param.settled)
    match pick := param.each if isinstance(param, Several) else param:
        case Pick():
            one.kind, one.open_ended = "one" if pick is param else "several", pick.other is not None
            one.choices = [model.Choice(value, answer_text(say, pick, value)) for value in pick.choices]
            one.facing = isinstance(pick, Facing)
        case SquareOrPerson():
            one.kind, one.origin, one.high = "square", pick.origin, pick.radius
            one.open_ended = not pick.listed_only
            one.choices = [model.Choice(value, answer_text(say, pick, value)) for value in pick.listed]
        case PointOnPlane():
            one.kind, one.origin, one.high = "spot", pick.origin, pick.radius
        case Number():
            one.kind, one.low, one.high = "number", pick.low, pick.high
        case StructuredData():
            one.kind = "character"
    return one


def answer_text(say: Narrator, param: Param, value: Any) -> str:
    """A blank's answer as a person would say it."""
    if isinstance(param, Several):
        return " ".join(answer_text(say, param.each, item) for item in value)
    if isinstance(param, Who) or (isinstance(param, SquareOrPerson) and value in param.people):
        return str(say.argument("who", value))
    if isinstance(param, Pick) and param.label == RULES:
        return say.rule(value)
    if isinstance(param, Pick):
        return say.lookup(f"{param.label or param.name}-{value}") or say.name(value.rpartition(":")[2])
    if isinstance(param, SquareOrPerson):
        way = next((bearing(param.origin, one) for one in param.squares if spell(one) == value), None)
        return f"{say(f'direction-{way}')} {value}" if way else str(value)
    if isinstance(param, PointOnPlane):
        return "{:.1f} {:.1f}".format(*value)
    return str(value)
