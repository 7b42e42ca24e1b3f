"""How a combatant's card is worded."""

from collections.abc import Mapping
from typing import Any

from gunbai.engine.game import Game, Gauge
from gunbai.engine.rules.rule_set import RuleSet
from gunbai.engine.views.cards import CardView
from gunbai.engine.views.narration import Narrator
from gunbai.present import model
from gunbai.present.portraits import likeness
from gunbai.text.catalog import Catalog
from gunbai.text.phrases import InputError


def card(say: Narrator, one: CardView) -> model.Card:
    name, portrait, colour = likeness(say.name(one.name), one.piece)
    return model.Card(
        id=one.id,
        name=name,
        side=one.side,
        side_label=str(say.argument("side", one.side)),
        standing=one.standing,
        put_out_by=list(map(say.say, one.put_out_by)),
        gone=one.gone,
        position=one.position,
        facing=one.facing,
        reach=one.reach,
        gauges=_gauges(say, one.gauges),
        effects=list(map(say.say, one.effects)),
        gear=list(map(say.say, one.gear)),
        traits=list(map(say.say, one.traits)),
        secrets=list(map(say.say, one.intentions)),
        unseen=one.unseen,
        bot=one.bot and not one.is_object,
        object=one.is_object,
        portrait=portrait,
        colour=colour,
    )


def brief_state(card: model.Card) -> str:
    """The first gauge, and any conditions."""
    gauges = [f"{gauge.value}/{gauge.maximum}" for gauge in card.gauges[:1]]
    return " ".join([*gauges, *(f"[{effect}]" for effect in card.effects)])


def facing(say: Catalog, card: model.Card) -> str:
    return say("is-facing", direction=say(f"direction-{card.facing}"))


def gauges_at_rest(
    say: Narrator, game: Game[Any], character: Mapping[str, Any], rule_set: RuleSet, is_object: bool = False
) -> list[model.Gauge]:
    """Of a character as written, without those that only a fight fills. None if it has a mistake."""
    try:
        one = game.build_object(character) if is_object else game.build_combatant(character)[0]
    except InputError:
        return []
    return _gauges(say, [it for it in game.gauges(game.alone(one, rule_set), one) if not it.secret])


def _gauges(say: Narrator, gauges: list[Gauge]) -> list[model.Gauge]:
    return [model.Gauge(it.name, str(say.argument("gauge", it.name)), it.value, it.maximum) for it in gauges]
