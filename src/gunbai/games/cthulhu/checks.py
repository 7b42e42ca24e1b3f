"""The one procedure through which every percentile roll goes."""

from functools import partial

from msgspec.structs import replace

from gunbai.engine.decisions.options import Preview, PreviewedRoll
from gunbai.engine.events import Event, Noted, Rolled
from gunbai.engine.odds.attack_odds import AttackOdds, Knows
from gunbai.engine.play.dice_source import Goal
from gunbai.engine.rules.hook_points import BEFORE_ROLL
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.tally import Tally, Term, add, base
from gunbai.games.cthulhu import hook_points
from gunbai.games.cthulhu.fighter import Fight, Fighter
from gunbai.games.cthulhu.gear import Weapon
from gunbai.games.cthulhu.hook_points import Attack, Check, ContestValue, Grade
from gunbai.text.phrases import Phrase, phrase

RESISTANCE = "resistance"
SECRET = "secret"
"""The mark of a check that only the Keeper sees, or that shares its die with such a one."""
ROLLS = range(1, 101)


class Checked(Event, tag="check"):
    what: Phrase
    chance: Tally
    roll: int
    """0 when the result was certain, and nothing was rolled."""
    grade: str
    in_the_open: bool = False

    def redacted(self) -> Event:
        if self.in_the_open:
            return self
        what = self.what
        if what.key == "check-resistance":
            what = phrase("check-resistance-unseen", about=what.args["about"])
        return Noted(phrase("checked-unseen", what=what, grade=self.grade), who=self.who)


def skill_check(who: Fighter, skill: str, purpose: str = "skill", attack: Attack | None = None) -> Check:
    return Check(
        who, purpose, [base("skill", who.skill(skill), skill)], skill, who.starting_value(skill), None, attack
    )


def weapon_check(who: Fighter, weapon: Weapon, purpose: str, attack: Attack | None = None) -> Check:
    terms = [base("skill", who.skill_with(weapon), weapon.skill)]
    return Check(who, purpose, terms, weapon.skill, who.starting_value_with(weapon), weapon, attack)


def named_check(who: Fighter, skill: str, purpose: str) -> Check:
    """A skill that one of their weapons uses is rolled as it would be with that weapon."""
    weapon = next((weapon for weapon in who.weapons if weapon.skill == skill), None)
    return weapon_check(who, weapon, purpose) if weapon else skill_check(who, skill, purpose)


def ability_check(who: Fighter, ability: str, times: int, purpose: str) -> Check:
    return Check(who, purpose, [base("skill", who.abilities[ability] * times, f"{ability}×{times}")])


def roll_check(fight: Fight, check: Check, what: Phrase | None = None) -> Steps[bool]:
    yield from BEFORE_ROLL.fire(fight, check, check.purpose)
    if dry_run := fight.dry_run:
        dry_run.about_to_roll(check)
    return (yield from _roll(fight, check, what))


def _roll(fight: Fight, check: Check, what: Phrase | None) -> Steps[bool]:
    purpose = check.purpose
    chance = hook_points.CHANCE.tally(fight, check, purpose)
    check.chance = chance.total
    visibility = hook_points.VISIBILITY.of(fight, check, "usual", purpose)
    secret = SECRET in check.marks or visibility == "secret"
    if secret or fight.in_secret:
        check.marks |= {SECRET}
    if _needs_no_roll(check):
        check.grade = "success" if check.chance > 0 else "failure"
    else:
        check.roll = check.roll or _die(fight, check, secret)
        check.grade = grade_of(fight, check)
    what = what or phrase(f"check-{purpose}")
    event = Checked(what, chance, check.roll, check.grade, visibility == "open", who=check.who.id)
    event.audience, event.rolled_against = () if secret else None, check.rolled_against
    fight.emit(event)
    if not secret:  # The offer of a second try would tell how the first went.
        yield from hook_points.MAY_REROLL.fire(fight, check, purpose)
    if check.again:
        fight.say("rerolls", check.who)
        check.again, check.roll, check.chance = False, 0, 0
        return (yield from _roll(fight, check, what))
    yield from hook_points.GRADED.fire(fight, check, purpose)
    return check.passed


def _die(fight: Fight, check: Check, secret: bool) -> int:
    who, goal = check.who, None
    if secret:
        return fight.secret_die(who, check.purpose, 100)
    if who.types_dice:
        goal = Goal(phrase("goal-at-most", number=min(check.chance, 99)), check.rolled_against)
    return fight.die(who, check.purpose, 100, goal)


def _needs_no_roll(check: Check) -> bool:
    return check.purpose == RESISTANCE and not 0 < check.chance < 100


def grade_of(fight: Fight, check: Check) -> Grade:
    passed = check.roll <= min(check.chance, 99)
    grade = hook_points.GRADE.of(fight, check, "success" if passed else "failure", check.purpose)
    return hook_points.FINAL_GRADE.of(fight, check, grade, check.purpose)


def preview_check(fight: Fight, check: Check) -> Preview:
    chance = hook_points.CHANCE.tally(fight, check, check.purpose)
    return Preview(
        chance,
        min(chance.total, 100 if check.purpose == RESISTANCE else 99),
        expect=partial(expect_check, fight, check),
        roll=PreviewedRoll(check, partial(preview_check, fight), partial(roll_check, fight, check)),
    )


def expect_check(fight: Fight, check: Check, knows: Knows) -> AttackOdds:
    """Every roll is graded, since a rule may turn a success into a failure."""
    check = replace(check, chance=hook_points.CHANCE.total(fight, check, check.purpose))
    if _needs_no_roll(check):
        return AttackOdds(100 if check.chance > 0 else 0)
    return AttackOdds(sum(passes_with(fight, check, roll) for roll in ROLLS))


def passes_with(fight: Fight, check: Check, roll: int) -> bool:
    """Leaves the check with this roll and its grade."""
    check.roll = roll
    check.grade = grade_of(fight, check)
    return check.passed


def check_label(verb: str, item: str) -> Phrase:
    """What a check is for, in the words of the option that called for it."""
    return phrase("check-doing", what=phrase(f"option-{verb}", item=item))


def ability_value(who: Fighter, ability: str) -> ContestValue:
    return ContestValue(who, [base("skill", who.abilities[ability], ability)])


def contest(fight: Fight, about: str, active: list[ContestValue], passive: list[ContestValue]) -> Steps[bool]:
    """The resistance table. Several values on one side are added."""
    mine, theirs = (sum(_total_value(fight, about, one) for one in side) for side in (active, passive))
    return (yield from resist(fight, active[0].who, about, mine, theirs))


def resist(
    fight: Fight, who: Fighter, about: str, active: int, passive: int, opponent: str | None = None
) -> Steps[bool]:
    what = phrase("check-resistance", about=phrase(f"contest-{about}"), active=active, passive=passive)
    check = replace(resistance_check(who, active, passive), rolled_against=opponent)
    return (yield from roll_check(fight, check, what))


def resistance_check(who: Fighter, active: int, passive: int) -> Check:
    terms: list[Term] = [base("even-odds", 50), add("difference", 5 * (active - passive), active - passive)]
    return Check(who, RESISTANCE, terms)


def _total_value(fight: Fight, about: str, one: ContestValue) -> int:
    tally = hook_points.CONTEST_VALUE.tally(fight, one, about)
    if len(tally.terms) > 1:
        fight.emit(Rolled(phrase("purpose-strength"), tally, who=one.who.id))
    return tally.total
