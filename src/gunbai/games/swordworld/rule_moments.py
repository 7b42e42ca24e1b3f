"""At which hook points each moment of a written rule comes in this game, and what it sees there."""

from collections.abc import Iterator

from msgspec.structs import replace

from gunbai.engine.combatants.falling import DEATH
from gunbai.engine.decisions.options import Option
from gunbai.engine.rules.hook_points import VETO
from gunbai.games.swordworld import hook_points
from gunbai.games.swordworld.checks import DOUBLES
from gunbai.games.swordworld.fighter import Fight, Fighter, Plan
from gunbai.games.swordworld.hook_points import Attack, Casting, Check, Harm, PlannedAction, Rating
from gunbai.games.swordworld.rating_table import DOUBLE_ONE, DOUBLE_SIX, HIGHEST_KEY
from gunbai.houserules.language import moments
from gunbai.houserules.language.moments import ATTACK, DOING, RESULT, alone, everyone, one, site
from gunbai.houserules.runtime.context import Context, HookSite, moment


def _options_in(plan: Plan) -> tuple[str, ...]:
    return (*plan.options, plan.stunt) if plan.stunt else tuple(plan.options)


def plan_context(fight: Fight, me: Fighter, plan: Plan) -> Context:
    tags = {plan.action, *_options_in(plan), f"{plan.action}:{plan.item}", *(["step"] if plan.place else [])}
    weapon = me.weapon(plan.item) if plan.action == "attack" else None
    target = fight[plan.targets[0]] if plan.targets else None
    return Context(fight, me, target, frozenset(tags), weapon=weapon, subject=plan)


def _planned_action(fight: Fight, planned: PlannedAction) -> Context:
    return plan_context(fight, planned.who, planned.plan)


def _own_plan(fight: Fight, me: Fighter) -> Iterator[Context]:
    if me.standing:
        yield plan_context(fight, me, me.plan)


def _all_plans(fight: Fight, _: None) -> Iterator[Context]:
    return (context for me in fight.present if me.plan.action for context in _own_plan(fight, me))


def _reaction(fight: Fight, option: Option) -> Iterator[Context]:
    """Declarations are judged as whole plans."""
    if option.actor and "declaring" not in option.tags:
        yield Context(fight, option.actor, None, option.tags)


def _attack(fight: Fight, attack: Attack) -> Context:
    grade = {True: "success", False: "failure", None: ""}[attack.hits]
    if attack.check and attack.check.dice == (DOUBLE_SIX if attack.hits else DOUBLE_ONE):
        grade = DOUBLES[attack.check.dice]
    tags = frozenset(("attack", *_options_in(attack.plan)))
    return Context(
        fight, attack.attacker, attack.target, tags, attack, None, grade, attack.weapon, subject=attack.plan
    )


def _check(fight: Fight, check: Check) -> Context:
    """A defence has the options that its roller declared for the round."""
    me, attack = check.who, check.attack
    attacking = attack is not None and attack.attacker is me
    plan = attack.plan if attack and attacking else me.plan
    tags = frozenset((check.purpose, *_options_in(plan)))
    context = Context(fight, me, None, tags, attack, check, subject=plan)
    if attack:
        context.other, context.weapon = attack.target if attacking else attack.attacker, attack.weapon
    elif check.opponent:
        context.other = fight[check.opponent]
    if check.rolls:
        verdict = "" if not check.judge else "success" if check.judge() else "failure"
        known_failure = check.reroll_offered and check.disclosed
        context.grade = DOUBLES.get(check.dice) or verdict or ("failure" if known_failure else "")
    return context


def _rolled(fight: Fight, check: Check) -> Context:
    context = _check(fight, check)
    return replace(context, verdict="to come") if check.rolls == 1 and not context.grade else context


def _judged(fight: Fight, check: Check) -> Context:
    """What nobody resists has succeeded."""
    context = _check(fight, check)
    return replace(context, grade=context.grade or "success", verdict="in")


def _rating(fight: Fight, rating: Rating) -> Context:
    if rating.attack:
        return _attack(fight, rating.attack)
    plan = rating.who.plan if rating.purpose == "spell" else None
    return Context(fight, rating.who, None, frozenset([rating.purpose]), subject=plan)


def _casting(fight: Fight, casting: Casting) -> Context:
    return plan_context(fight, casting.caster, casting.plan)


def _harm(fight: Fight, harm: Harm) -> Context:
    context = moments.victim_context(_attack, fight, harm)
    context.tags |= {harm.kind}
    return context


MOMENTS = (
    moment("chance", "number", f"{ATTACK} check", site(hook_points.SCORE, _check)),
    moment("damage", "number", f"{RESULT} dice", site(hook_points.BONUS, _rating, "damage", "spell")),
    moments.damage_taken(RESULT, _harm),
    moment("critical", "number", RESULT, site(hook_points.CRITICAL, _rating)),
    moment("power", "number", RESULT, site(hook_points.POWER, _rating, "damage", "spell"), most=HIGHEST_KEY),
    moment("armor", "number", "", site(hook_points.POWER, _rating, "defence"), most=HIGHEST_KEY),
    moment("initiative", "number", DOING, HookSite(hook_points.INITIATIVE, _own_plan)),
    moment("declaration-order", "number", "", HookSite(hook_points.DECLARATION_ORDER, alone)),
    moment("mp-cost", "number", DOING, site(hook_points.MP_COST, _casting)),
    moment(
        "healing",
        "number",
        "dice",
        site(hook_points.BONUS, _rating, "healing"),
        moments.amount_roll("healing"),
    ),
    moment(
        "option",
        "option",
        ATTACK,
        site(hook_points.PLAN_VETO, _planned_action),
        HookSite(VETO, _reaction),
    ),
    *moments.of_turns(
        HookSite(hook_points.ROUND_BEGAN, everyone), hook_points.TURN_BEGAN, hook_points.TURN_ENDED
    ),
    moment("declared", "event", DOING, HookSite(hook_points.ALL_DECLARED, _all_plans)),
    moment("acted", "event", DOING, HookSite(hook_points.TURN_ENDED, _own_plan)),
    *moments.of_rolls(
        hook_points.MAY_REROLL,
        hook_points.ROLLED,
        one(_rolled),
        site(hook_points.CONTEST_DECIDED, _judged),
    ),
    *moments.of_attacks(_attack, lambda attack: bool(attack.hits), RESULT),
    moments.falling("death-check", [DEATH], "grade roll", _check),
)
