"""The options with which a hit is answered."""

from __future__ import annotations  # The nested functions would otherwise evaluate theirs at every call.

from collections.abc import Callable

from gunbai.engine.decisions.options import Option
from gunbai.engine.rules.hooks import Steps
from gunbai.games.cthulhu.action_costs import DEFENCE_TAG
from gunbai.games.cthulhu.checks import preview_check, roll_check
from gunbai.games.cthulhu.fighter import Fight
from gunbai.games.cthulhu.gear import Weapon
from gunbai.games.cthulhu.hook_points import DODGED, PARRIED, Attack, Check, ParryOrBlock


def defence_option(
    fight: Fight,
    verb: str,
    item: str,
    check: Callable[[], Check],
    on_success: Callable[[], Steps[None] | None],
    *tags: str,
) -> Option:
    def perform() -> Steps[None]:
        answer = check()
        passed = yield from roll_check(fight, answer)
        assert answer.attack
        answer.attack.defence = answer
        if passed:
            yield from on_success() or ()

    return Option(
        verb,
        perform,
        item,
        tags=DEFENCE_TAG.union(tags),
        uses=(check().skill,),
        preview=lambda: preview_check(fight, check()),
    )


def dodge_option(fight: Fight, attack: Attack, verb: str, item: str, check: Callable[[], Check]) -> Option:
    def evade() -> Steps[None]:
        # Of a burst, only the first bullet can be dodged.
        attack.hits, attack.impaled = attack.hits - 1, False
        fight.say("dodged-one" if attack.hits else "dodged", attack.target)
        yield from DODGED.fire(fight, attack)

    return defence_option(fight, verb, item, check, evade, "dodge")


def parry_option(
    fight: Fight, attack: Attack, verb: str, weapon: Weapon | None, check: Callable[[], Check], *tags: str
) -> Option:
    """With no weapon, it is sheer technique that turns the blow."""

    def turn_aside() -> Steps[None]:
        attack.parry_or_block = ParryOrBlock("parry", weapon)
        yield from PARRIED.run(fight, attack)
        if not attack.hits:
            fight.say("parried", attack.target)

    return defence_option(fight, verb, weapon.name if weapon else "", check, turn_aside, "deflect", *tags)
