"""The moments that games have in common. Each game says at which of its own points they come."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from gunbai.engine.fight import Fight
from gunbai.engine.rules.hook_points import AMOUNT_ROLL, JOINED, WOUNDED, AmountRoll, Wounding
from gunbai.houserules.runtime.context import Moment, Place, Scene, Scenes, moment

Staging = Callable[[Fight[Any], Any], Scene]

DOING = "other kind weapon"
ATTACK = f"{DOING} attack"
RESULT = f"{ATTACK} grade"
ROLL = f"{RESULT} roll"


def one(stage: Staging) -> Scenes:
    return lambda fight, subject: (stage(fight, subject),)


def alone(fight: Fight[Any], who: Any) -> Iterator[Scene]:
    if who.standing:
        yield Scene(fight, who)


def everyone(fight: Fight[Any], _: None) -> Iterator[Scene]:
    return (Scene(fight, who) for who in fight.present if who.standing)


def turned(scene: Scene) -> Scene:
    """As the other party sees it."""
    return replace(scene, actor=scene.other, other=scene.actor)


def thrown(purpose: str, stage: Staging | None = None) -> Place:
    """Dice rolled for an amount. `stage` makes a scene of the check that called for them."""

    def scenes(fight: Fight[Any], throw: AmountRoll) -> Iterator[Scene]:
        yield stage(fight, throw.cause) if stage and throw.cause else Scene(fight, throw.who)

    return Place(AMOUNT_ROLL, scenes, (purpose,))


def of_time(round_start: Place, round_end: Place, turn_start: Place, turn_end: Place) -> list[Moment]:
    return [
        moment("joined", "event", "", Place(JOINED, alone)),
        moment("round-start", "event", "", round_start),
        moment("round-end", "event", "", round_end),
        moment("turn-start", "event", "", turn_start),
        moment("turn-end", "event", "", turn_end),
    ]


def of_rolls(before: Any, seen: Any, rolled: Any, scenes: Scenes, *judged: Place) -> list[Moment]:
    """`judged` is for a game in which a roll may learn its result only later."""
    return [
        moment("before-roll", "event", f"{RESULT} check", Place(before, scenes)),
        moment("roll-seen", "event", f"{ROLL} check reroll", Place(seen, scenes)),
        moment("rolled", "event", ROLL, Place(rolled, scenes), *judged),
    ]


def of_attacks(
    declared: Any, decided: Any, stage: Staging, hits: Callable[[Any], bool], rolled: str = ROLL
) -> list[Moment]:
    """`stage` gives an attack as its attacker sees it, and `rolled` is what that holds once it is decided."""

    def aimed(fight: Fight[Any], attack: Any) -> Iterator[Scene]:
        if attack.target is not attack.attacker:
            yield turned(stage(fight, attack))

    def onlookers(fight: Fight[Any], attack: Any) -> Iterator[Scene]:
        for scene in aimed(fight, attack):
            for friend in fight.friends(scene.actor):
                still_theirs = attack.target is scene.actor
                if still_theirs and friend.standing and friend.id not in (scene.actor.id, scene.other.id):
                    yield replace(scene, actor=friend, ally=scene.actor)

    def outcome(hit: bool, view: Callable[[Scene], Scene] = lambda scene: scene) -> Place:
        return Place(decided, lambda fight, it: [view(stage(fight, it))] if hits(it) == hit else [])

    return [
        moment("attacking", "event", ATTACK, Place(declared, one(stage))),
        moment("attacked", "event", f"{ATTACK} aim", Place(declared, aimed)),
        moment("ally-attacked", "event", f"{ATTACK} ally aim", Place(declared, onlookers)),
        moment("hit", "event", f"{rolled} stop", outcome(True)),
        moment("being-hit", "event", f"{rolled} stop", outcome(True, turned)),
        moment("missed", "event", rolled, outcome(False)),
        moment("being-missed", "event", rolled, outcome(False, turned)),
        *_of_wounds(stage),
    ]


def suffering(stage: Staging, fight: Fight[Any], victim: Any, attack: Any, amount: int) -> Scene:
    scene = turned(stage(fight, attack)) if attack else Scene(fight, victim)
    return replace(scene, actor=victim, amount=amount)


def _of_wounds(stage: Staging) -> list[Moment]:
    def hurt(fight: Fight[Any], wound: Wounding) -> Iterator[Scene]:
        yield suffering(stage, fight, wound.victim, wound.attack, wound.amount)

    def dealt(fight: Fight[Any], wound: Wounding) -> Iterator[Scene]:
        return (turned(scene) for scene in hurt(fight, wound) if scene.other)

    def if_felled(scenes: Scenes) -> Scenes:
        return lambda fight, wound: scenes(fight, wound) if wound.felled else ()

    places = {"hurt": hurt, "dealt": dealt, "felled": if_felled(hurt), "felling": if_felled(dealt)}
    return [moment(id, "event", f"{RESULT} amount", Place(WOUNDED, scenes)) for id, scenes in places.items()]
