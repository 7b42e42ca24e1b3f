"""The procedure of an attack, from the declared plan to its damage."""

from functools import partial

from gunbai.engine.combatants.harm import inflict
from gunbai.engine.decisions.options import Preview, PreviewedRoll
from gunbai.engine.events import Rolled
from gunbai.engine.positions.distance import approach
from gunbai.engine.rules.hook_points import ATTACKING, DECIDED, HARM
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.state import ARMS_LENGTH
from gunbai.games.swordworld.attack_odds import expect_swing
from gunbai.games.swordworld.checks import contest, new_check, odds
from gunbai.games.swordworld.fighter import Fight, Fighter
from gunbai.games.swordworld.hook_points import (
    AGILITY,
    BONUS,
    FIGHTS_AS,
    LANDED,
    ROLLS_TO_HIT,
    SWINGING,
    SWINGS,
    Check,
    Harm,
    Intent,
    Rating,
    Swing,
)
from gunbai.games.swordworld.rating_rolls import defence_rating, expected, formula, rate
from gunbai.text.phrases import phrase


def skill_for(fight: Fight, intent: Intent) -> str:
    """The best skill whose strength limit the weapons keep to, or else Fighter."""
    me = intent.who
    usable = [
        "fighter",
        *(["thief"] if me.can_sneak else []),
        *(["ranger"] if intent.weapon.range is not None else []),
    ]
    heaviest = max(weapon.required for weapon in intent.weapons)
    trained = [skill for skill in reversed(usable) if me.skills[skill]] or ["fighter"]
    best = max(trained, key=lambda skill: (heaviest <= me.strength_as(skill), me.skills[skill]))
    return FIGHTS_AS.of(fight, intent, best, intent.keys)


def swings(fight: Fight, intent: Intent) -> list[Swing]:
    plan, weapon = intent.plan, intent.weapon
    times = weapon.times if weapon.range is None else 1
    aims = SWINGS.of(fight, intent, [(weapon, id) for id in plan.targets[:1]] * times, intent.keys)
    skill = skill_for(fight, intent)
    return [Swing(intent.who, fight[id], used, plan, number, skill) for number, (used, id) in enumerate(aims)]


def attack_check(fight: Fight, swing: Swing) -> Check:
    me = swing.attacker
    check = new_check(
        fight, me, "attack", swing.skill, "dexterity", swing.weapon.attack if me.monster else None
    )
    check.swing, check.what = swing, phrase("check-attack", target=swing.target.id, item=swing.weapon.name)
    return check


def evasion_check(fight: Fight, me: Fighter, swing: Swing | None = None) -> Check:
    skill = "thief" if me.skills.thief > me.skills.fighter and me.can_sneak else "fighter"
    check = new_check(fight, me, "evasion", skill, "agility", me.monster.evasion if me.monster else None)
    check.swing = swing
    return check


def strike(fight: Fight, swing: Swing) -> Steps[None]:
    me, target, weapon = swing.attacker, swing.target, swing.weapon
    if not (target.alive_here if swing.plan.finishing else target.in_play):
        fight.say("attack-lost", me, target)
        return
    if weapon.range is None and swing.number == 0 and not me.reaches(target):
        approach(fight, me, AGILITY.total(fight, me), target)
    if not me.reaches(target, ARMS_LENGTH if weapon.range is None else weapon.range):
        fight.say("out-of-reach", me, target)
        return
    yield from ATTACKING.fire(fight, swing, swing.keys)
    target = swing.target
    yield from SWINGING.fire(fight, swing, swing.keys)
    if swing.certain is not None and (dry_run := fight.dry_run):
        dry_run.about_to_roll(attack_check(fight, swing))  # It won't be rolled, but its damage can be told.
    if swing.certain is None:
        fight.attacks += 1
        check, evasion = attack_check(fight, swing), evasion_check(fight, target, swing)
        beaten = yield from contest(fight, check, [evasion])
        swing.check, swing.evasion = check, evasion if evasion.rolls else None
        swing.certain = bool(beaten and beaten[0])
    yield from DECIDED.fire(fight, swing, swing.keys)
    if swing.certain and me.present and target.present:
        if (damage := _damage(fight, swing)) is not None:
            yield from inflict(fight, Harm(target, damage, swing, kind="blow"))
        yield from LANDED.fire(fight, swing, swing.keys)


def _damage(fight: Fight, swing: Swing) -> int | None:
    rating = Rating(swing.attacker, "damage", swing)
    if not swing.attacker.monster:
        return rate(fight, rating)
    tally = BONUS.tally(fight, rating, rating.keys, fight.roller(swing.attacker, "damage"))
    fight.emit(Rolled(phrase("purpose-damage"), tally, who=swing.attacker.id))
    return tally.total


def chance_to_hit(fight: Fight, swing: Swing, check: Check | None = None) -> float:
    if not swing.target.standing:
        return 100
    return odds(fight, check or attack_check(fight, swing), evasion_check(fight, swing.target, swing))


def damage_per_hit(fight: Fight, swing: Swing) -> float:
    """With the armour's roll taken at its average."""
    victim, rating = swing.target, Rating(swing.attacker, "damage", swing)
    guard = round(expected(fight, defence)) if (defence := defence_rating(victim)) else 0
    plenty = 1000
    soak = plenty - HARM.total(fight, Harm(victim, plenty, swing, kind="blow", guard=guard), "blow")
    if swing.attacker.monster:
        return max(0, BONUS.total(fight, rating, rating.keys) - soak)
    return expected(fight, rating, soak)


def preview_attack(fight: Fight, intent: Intent) -> Preview:
    """Of the first swing."""
    return _preview_roll(fight, attack_check(fight, swings(fight, intent)[0]))


def _preview_roll(fight: Fight, check: Check) -> Preview:
    swing = check.swing
    assert swing
    percent = chance_to_hit(fight, swing, check) if ROLLS_TO_HIT.of(fight, swing, True, swing.keys) else None
    rating = Rating(check.who, "damage", swing)
    return Preview(
        percent=percent,
        formula=str(BONUS.total(fight, rating, rating.keys)) if check.who.monster else formula(fight, rating),
        relies_on=swing.target.id,
        expect=partial(expect_swing, fight, swing, percent),
        roll=PreviewedRoll(check, partial(_preview_roll, fight), partial(strike, fight, swing)),
        on_hit=partial(_suppose_a_hit, fight, swing),
    )


def _suppose_a_hit(fight: Fight, swing: Swing) -> Steps[bool]:
    swing.certain = True
    yield from DECIDED.fire(fight, swing, swing.keys)
    return swing.certain
