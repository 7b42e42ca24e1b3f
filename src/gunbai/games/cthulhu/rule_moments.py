"""At which hook points each moment of a written rule comes in this game, and what it sees there."""

from functools import partial

from gunbai.engine.combatants.falling import DEATH
from gunbai.engine.decisions.options import Option
from gunbai.engine.rules.hook_points import CONSEQUENCES, COST, TAKEN, VETO
from gunbai.games.cthulhu import hook_points
from gunbai.games.cthulhu.base.wounds_and_shock import CAUSES_OF_FAINTING
from gunbai.games.cthulhu.fighter import Fight
from gunbai.games.cthulhu.hook_points import Attack, Check, SanityDrop, WeaponUse
from gunbai.houserules.language import moments
from gunbai.houserules.language.moments import DOING, RESULT, ROLL, alone, everyone, one, site
from gunbai.houserules.runtime.context import Context, HookSite, moment

TREATING = ("treat", "stabilise", "nurse")


def _tags(attack: Attack) -> frozenset[str]:
    return attack.manner & {"burst"} | ({"attack", "knockout"} if attack.goal == "knockout" else {"attack"})


def _grade(attack: Attack) -> str:
    return attack.check.grade if attack.check else "success" if attack.sure else ""


def _attack(fight: Fight, attack: Attack) -> Context:
    grade = _grade(attack)
    return Context(
        fight, attack.attacker, attack.target, _tags(attack), attack, attack.check, grade, attack.weapon
    )


def _check(fight: Fight, check: Check) -> Context:
    context = Context(
        fight, check.who, None, frozenset([check.purpose]), check.attack, check, "", check.weapon
    )
    context.patient = check.patient
    if attack := check.attack:
        context.tags = _tags(attack) if check.who is attack.attacker else context.tags
        context.other = attack.target if check.who is attack.attacker else attack.attacker
        context.weapon = attack.weapon
        context.grade = "" if attack.check is check else _grade(attack)
    if check.roll or check.chance:
        context.grade = check.grade
    return context


def _option(fight: Fight, option: Option) -> Context:
    me, attack = option.actor, option.occasion
    context = Context(fight, me, None, option.tags, subject=option)
    if isinstance(attack, Attack):
        context.other, context.attack = attack.attacker, attack
        context.weapon = me.weapon(option.item) if "armed" in option.tags else attack.weapon
        context.grade = _grade(attack)
        return context
    context.weapon = me.weapon(option.item) if "armed" in option.tags else None
    if option.verb in TREATING:
        context.patient = option.target
    else:
        context.other = option.target
    return context


def _sanity_drop(fight: Fight, drop: SanityDrop) -> Context:
    return Context(fight, drop.who, amount=drop.lost)


def _weapon_use(fight: Fight, use: WeaponUse) -> Context:
    return Context(fight, use.who, weapon=use.weapon)


MOMENTS = (
    moment("chance", "number", f"{RESULT} check", site(hook_points.CHANCE, _check)),
    moment("damage", "number", f"{ROLL} dice range types", site(hook_points.DAMAGE, _attack)),
    moments.damage_taken(RESULT, partial(moments.victim_context, _attack)),
    moment("initiative", "number", "dice", HookSite(hook_points.INITIATIVE, alone)),
    moment("declaration-order", "number", "", HookSite(hook_points.DECLARATION_ORDER, alone), opt_in=True),
    moment("attacks", "number", "weapon", site(hook_points.ATTACK_COUNT, _weapon_use), most=20),
    moment("actions", "number", "", HookSite(hook_points.ACTION_COUNT, alone), most=10),
    moment("sanity-loss", "number", "grade roll dice range", moments.amount_roll("sanity-loss", _check)),
    moment("healing", "number", "grade roll dice range kind", moments.amount_roll("healing", _check)),
    moment("grade", "grade", ROLL, site(hook_points.GRADE, _check)),
    moment("option", "option", RESULT, site(VETO, _option, by_tags=True), site(CONSEQUENCES, _option)),
    moment("cost", "cost", RESULT, site(COST, _option)),
    *moments.of_turns(
        HookSite(hook_points.ROUND_BEGAN, everyone), hook_points.TURN_BEGAN, hook_points.TURN_ENDED
    ),
    moment("acted", "event", DOING, site(TAKEN, _option, "action", "defence")),
    *moments.of_rolls(hook_points.MAY_REROLL, hook_points.GRADED, one(_check)),
    *moments.of_attacks(_attack, lambda attack: bool(attack.hits)),
    moment("sanity-lost", "event", "amount", site(hook_points.SANITY_LOST, _sanity_drop)),
    moments.falling("fainting", CAUSES_OF_FAINTING, "kind"),
    moments.falling("death-check", [DEATH]),
)
