"""What a written rule can do in this game alone."""

from gunbai.engine.rules.hook_points import VETO
from gunbai.engine.rules.hooks import Steps
from gunbai.games.cthulhu import hook_points
from gunbai.games.cthulhu.attacks import (
    attack_option,
    attack_with,
    drop_weapon,
    make_attack,
    wield,
)
from gunbai.games.cthulhu.base.sanity import sanity_roll
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.gear import Weapon
from gunbai.games.cthulhu.hook_points import Grade, WeaponUse
from gunbai.games.cthulhu.notation import SanityLoss
from gunbai.houserules.language.attack_words import any_by_a_trait
from gunbai.houserules.language.effects import flag_effect
from gunbai.houserules.language.words import Detailed, EffectType
from gunbai.houserules.runtime.context import Context
from gunbai.text.phrases import phrase


def _regrade(context: Context, grade: Grade) -> None:
    context.check.grade = grade
    context.fight.say("regraded", context.actor, result=phrase(f"grade-{grade}"))


def _strike(context: Context, weapon: Weapon) -> Steps[None]:
    wield(context.fight, context.actor, weapon)
    yield from make_attack(context.fight, attack_with(context.actor, weapon)(context.other))
    context.actor.last_used[weapon.name] = context.fight.state.round


def _a_trait_forbids(fight: Fight, me: Fighter, weapon: Weapon) -> bool:
    if not fight.rule_set.traits:
        return False
    option = attack_option(fight, "attack", me, [attack_with(me, weapon)])
    option.actor, option.tags = me, option.tags | {option.verb}
    return any_by_a_trait(VETO.against(fight, option, option.tags))


def _weapon_to_strike_with(context: Context) -> Weapon | None:
    """The first that is fit and reaches."""
    me: Fighter = context.actor
    fight, target = context.fight, context.other
    if not (target and me.standing and target.standing):
        return None
    for weapon in sorted(me.weapons, key=lambda it: not (it.place == "hand" or it.kind == "natural")):
        reach = hook_points.REACH.of(fight, WeaponUse(me, weapon), weapon.reach, weapon.kind)
        is_fit = not (weapon.problem or weapon.kind == "grapple" or _a_trait_forbids(fight, me, weapon))
        if is_fit and me.reaches(target, reach):
            return weapon
    return None


def _drop(context: Context, in_hand: list[Weapon]) -> None:
    """The weapon being used, if it is theirs; otherwise the first in hand."""
    drop_weapon(context.fight, context.actor, min(in_hand, key=lambda weapon: weapon is not context.weapon))


def _can_lose_sanity(who: Fighter) -> bool:
    return bool(who.san) and who.alive_here


def _call_for_sanity(context: Context, call: Detailed) -> Steps[None]:
    if _can_lose_sanity(context.actor):
        yield from sanity_roll(context.fight, context.actor, call.value, "mythos" in call.details)


EFFECTS = (
    flag_effect("attack", _strike, _weapon_to_strike_with, needs="other"),
    flag_effect("drop", _drop, lambda context: context.actor.in_hand),
    EffectType("regrade", "event", "grade", _regrade, "reroll"),
    EffectType(
        "sanity_roll",
        "event",
        "text",
        _call_for_sanity,
        is_no_op=lambda context, _: not _can_lose_sanity(context.actor),
        details={"mythos": "flag"},
        parse=SanityLoss.parse,
    ),
)
