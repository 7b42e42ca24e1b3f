"""What a formula can ask about in any game."""

from collections.abc import Iterable, Sequence
from functools import lru_cache, partial
from operator import attrgetter
from typing import Any

from msgspec.structs import replace

from gunbai.engine.combatants.roster import side_called, split_number
from gunbai.engine.odds.dry_run import UnknownError
from gunbai.houserules.language.game_adapter import Fact, GameAdapter, Word, fact, stat
from gunbai.houserules.runtime.context import Context, Moment
from gunbai.houserules.runtime.counters import count

STANDARD_SIDES = ("party", "enemy")
_AFTER_A_ROLL = ("roll-seen", "rolled", "hit", "being-hit")


def not_hiding(context: Context, crowd: Iterable[Any]) -> list[Any]:
    """Of those who are hiding, only the actor. Counting even a friend would tell the table of them."""
    return [one for one in crowd if not one.unseen_by or one is context.actor]


def common_facts(adapter: GameAdapter) -> list[Word[Fact]]:
    def foes(context: Context, who: Any) -> list[Any]:
        return not_hiding(context, context.fight.foes(who))

    def friends(context: Context, who: Any) -> list[Any]:
        return [one for one in not_hiding(context, context.fight.friends(who)) if one.standing]

    def foes_here(context: Context, who: Any) -> list[Any]:
        return [foe for foe in foes(context, who) if adapter.adjacent(context.fight, who, foe)]

    def friends_here(context: Context, who: Any) -> int:
        melee = [who, *foes_here(context, who)]
        return sum(
            friend is who or any(adapter.adjacent(context.fight, friend, one) for one in melee)
            for friend in friends(context, who)
        )

    seen = partial(fact, "number", secrecy="open")
    return [
        *(stat(gauge, attrgetter(gauge), f"gauge-{gauge}", "gauge") for gauge in adapter.gauges),
        *(stat(f"max_{it}", attrgetter(f"max_{it}"), f"fact-max-{it}", "gauge") for it in ("hp", "mp")),
        fact("number", "round", lambda context, _: context.fight.state.round, about=""),
        fact("number", "amount", lambda context, _: context.amount, about="", needs="amount"),
        fact("number", "table-roll", lambda context, _: context.row, about="", needs="row"),
        seen("distance", lambda context, who: adapter.distance(context.actor, who), about="other"),
        seen("friends", lambda context, who: len(friends(context, who))),
        seen("foes", lambda context, who: len(foes(context, who))),
        seen("friends-here", friends_here),
        seen("foes-here", lambda context, who: len(foes_here(context, who))),
        fact("flag", "engaged", lambda context, who: bool(foes_here(context, who))),
        fact("flag", "adjacent", lambda it, who: adapter.adjacent(it.fight, it.actor, who), about="other"),
        fact("flag", "standing", lambda context, who: who.standing),
        fact("text", "name", lambda context, who: (who.name, split_number(who.name)[0])),
        fact("text", "side", _side),
        fact(
            "text",
            "weapon",
            lambda context, _: context.weapon and [context.weapon.name],
            about="",
            needs="weapon",
        ),
    ]


def _side(context: Context, who: Any) -> tuple[str, ...]:
    sides = tuple(dict.fromkeys(one.side for one in context.fight.state.combatants.values()))
    return who.side, _standard_sides(sides, context.fight.game.party).get(who.side, who.side)


@lru_cache(maxsize=64)
def _standard_sides(sides: tuple[str, ...], party: str) -> dict[str, str]:
    """Which is `party` and which `enemy`. Of two with other names, the party is the first."""
    named = {side: it for side in sides if (it := side_called(side, STANDARD_SIDES, party)) in STANDARD_SIDES}
    unnamed, unused = (
        [it for it in sides if it not in named],
        [it for it in STANDARD_SIDES if it not in named.values()],
    )
    return named | dict(zip(unnamed, unused, strict=False)) if len(sides) == len(STANDARD_SIDES) else named


def _doubles(context: Context, _: object) -> bool:
    """A check that was certain has no roll."""
    return bool(context.check and context.check.roll) and context.check.roll % 100 % 11 == 0


def percentile_facts() -> list[Word[Fact]]:
    """For games whose checks have a `roll` of 1D100 and a `chance`."""
    of_the_roll = partial(fact, about="", needs="roll")
    return [
        of_the_roll("number", "roll", lambda context, _: (context.check and context.check.roll) or None),
        of_the_roll("number", "chance", lambda context, _: context.check and context.check.chance),
        of_the_roll("flag", "doubles", _doubles),
    ]


def guarded(fact: Fact, role: str, moment: Moment, adapter: GameAdapter) -> Fact:
    """A dry run can't read a roll that it only supposes, a hidden number, or what it has left unsure."""
    of_the_roll = moment.id in _AFTER_A_ROLL and fact.needs in ("roll", "grade", "attack")
    secrecy = fact.secrecy if role and fact.sort == "number" else "open"
    if secrecy == "secret" and not adapter.declares_in_secret:
        secrecy = "open"
    if secrecy == "open" and not (of_the_roll or fact.stored_as):
        return fact

    def read(context: Context, who: Any) -> Any:
        if (dry_run := context.fight.dry_run) and (
            of_the_roll
            or not dry_run.viewer.knows(who, secrecy)
            or (who.id, fact.stored_as) in dry_run.unsure
        ):
            raise UnknownError
        return fact.read(context, who)

    return replace(fact, read=read)


def recipients(to: str, context: Context) -> list[Any]:
    """Whom a statement's `to` names."""
    if to == "foes":
        return [one for one in context.fight.foes(context.actor) if context.actor.sees(one)]
    if to == "friends":
        return [one for one in context.fight.friends(context.actor) if one.standing]
    return [who] if (who := getattr(context, to)) and who.present else []


def kind_fact(kind: Word[Sequence[str]]) -> Word[Fact]:
    tags = frozenset(kind.meaning)
    return Word(
        kind.id, kind.label, Fact("flag", lambda context, _: not tags.isdisjoint(context.tags), "", "kind")
    )


def times_done(kind: Word[Sequence[str]]) -> Fact:
    """This round. One action may have several of a kind's tags, and counts once declared in secret."""
    return Fact("number", lambda _, who: max(who.done.get(tag, 0) for tag in kind.meaning), secrecy="secret")


def grade_fact(grade: Word[Sequence[str]]) -> Word[Fact]:
    return Word(grade.id, grade.label, Fact("flag", lambda it, _: it.grade in grade.meaning, "", "grade"))


def condition_fact(condition: Word[str]) -> Word[Fact]:
    return Word(condition.id, condition.label, has_effect(condition.meaning))


def has_effect(effect: str) -> Fact:
    return Fact("flag", lambda _, who: effect in who.effects, stored_as=effect)


def counter_fact(counter: Word[str]) -> Word[Fact]:
    held = Fact(
        "number", lambda _, who: count(who, counter.meaning), secrecy="open", stored_as=counter.meaning
    )
    return Word(counter.id, counter.label, held)
