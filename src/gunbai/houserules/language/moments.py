"""The moments that games have in common. Each game says at which of its own points they come."""

from collections.abc import Callable, Iterator
from typing import Any

from msgspec.structs import replace

from gunbai.engine.fight import Fight
from gunbai.engine.rules.hook_points import AMOUNT_ROLL, JOINED, WOUNDED, AmountRoll, Wounding
from gunbai.houserules.runtime.context import Context, Contexts, HookSite, Moment, moment

MakeContext = Callable[[Fight[Any], Any], Context]

DOING = "other kind weapon"
ATTACK = f"{DOING} attack"
RESULT = f"{ATTACK} grade"
ROLL = f"{RESULT} roll"


def one(make_context: MakeContext) -> Contexts:
    return lambda fight, subject: (make_context(fight, subject),)


def alone(fight: Fight[Any], who: Any) -> Iterator[Context]:
    if who.standing:
        yield Context(fight, who)


def everyone(fight: Fight[Any], _: None) -> Iterator[Context]:
    return (Context(fight, who) for who in fight.present if who.standing)


def from_other_side(context: Context) -> Context:
    """As the other party sees it."""
    return replace(context, actor=context.other, other=context.actor)


def amount_roll(purpose: str, make_context: MakeContext | None = None) -> HookSite:
    """Dice rolled for an amount. `make_context` makes a context of the check that called for them."""

    def contexts(fight: Fight[Any], throw: AmountRoll) -> Iterator[Context]:
        yield make_context(fight, throw.cause) if make_context and throw.cause else Context(fight, throw.who)

    return HookSite(AMOUNT_ROLL, contexts, (purpose,))


def of_time(
    round_start: HookSite, round_end: HookSite, turn_start: HookSite, turn_end: HookSite
) -> list[Moment]:
    return [
        moment("joined", "event", "", HookSite(JOINED, alone)),
        moment("round-start", "event", "", round_start),
        moment("round-end", "event", "", round_end),
        moment("turn-start", "event", "", turn_start),
        moment("turn-end", "event", "", turn_end),
    ]


def of_rolls(before: Any, seen: Any, rolled: Any, contexts: Contexts, *judged: HookSite) -> list[Moment]:
    """`judged` is for a game in which a roll may learn its result only later."""
    return [
        moment("before-roll", "event", f"{RESULT} check", HookSite(before, contexts)),
        moment("roll-seen", "event", f"{ROLL} check reroll", HookSite(seen, contexts)),
        moment("rolled", "event", ROLL, HookSite(rolled, contexts), *judged),
    ]


def of_attacks(
    declared: Any, decided: Any, make_context: MakeContext, hits: Callable[[Any], bool], rolled: str = ROLL
) -> list[Moment]:
    """`make_context` gives an attack as its attacker sees it. `rolled` is what it holds once decided."""

    def aimed(fight: Fight[Any], attack: Any) -> Iterator[Context]:
        if attack.target is not attack.attacker:
            yield from_other_side(make_context(fight, attack))

    def onlookers(fight: Fight[Any], attack: Any) -> Iterator[Context]:
        for context in aimed(fight, attack):
            for friend in fight.friends(context.actor):
                still_theirs = attack.target is context.actor
                if still_theirs and friend.standing and friend.id not in (context.actor.id, context.other.id):
                    yield replace(context, actor=friend, ally=context.actor)

    def outcome(hit: bool, view: Callable[[Context], Context] = lambda context: context) -> HookSite:
        return HookSite(decided, lambda fight, it: [view(make_context(fight, it))] if hits(it) == hit else [])

    return [
        moment("attacking", "event", ATTACK, HookSite(declared, one(make_context))),
        moment("attacked", "event", f"{ATTACK} aim", HookSite(declared, aimed)),
        moment("ally-attacked", "event", f"{ATTACK} ally aim", HookSite(declared, onlookers)),
        moment("hit", "event", f"{rolled} stop", outcome(True)),
        moment("being-hit", "event", f"{rolled} stop", outcome(True, from_other_side)),
        moment("missed", "event", rolled, outcome(False)),
        moment("being-missed", "event", rolled, outcome(False, from_other_side)),
        *_of_wounds(make_context),
    ]


def victim_context(
    make_context: MakeContext, fight: Fight[Any], victim: Any, attack: Any, amount: int
) -> Context:
    context = from_other_side(make_context(fight, attack)) if attack else Context(fight, victim)
    return replace(context, actor=victim, amount=amount)


def _of_wounds(make_context: MakeContext) -> list[Moment]:
    def hurt(fight: Fight[Any], wound: Wounding) -> Iterator[Context]:
        yield victim_context(make_context, fight, wound.victim, wound.attack, wound.amount)

    def dealt(fight: Fight[Any], wound: Wounding) -> Iterator[Context]:
        return (from_other_side(context) for context in hurt(fight, wound) if context.other)

    def if_felled(contexts: Contexts) -> Contexts:
        return lambda fight, wound: contexts(fight, wound) if wound.felled else ()

    places = {"hurt": hurt, "dealt": dealt, "felled": if_felled(hurt), "felling": if_felled(dealt)}
    return [
        moment(id, "event", f"{RESULT} amount", HookSite(WOUNDED, contexts))
        for id, contexts in places.items()
    ]
