"""The one procedure through which every success roll goes, and its exact odds."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial

from msgspec.structs import replace

from gunbai.engine.decisions.options import Preview, PreviewedRoll
from gunbai.engine.events import GM_ONLY, Event, Noted
from gunbai.engine.play.dice_source import Goal
from gunbai.engine.rules.hook_points import BEFORE_ROLL
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.tally import Tally, Term, add
from gunbai.games.swordworld import hook_points
from gunbai.games.swordworld.fighter import SCHOOLS, Abilities, Fight, Fighter
from gunbai.games.swordworld.hook_points import Check
from gunbai.games.swordworld.rating_table import DOUBLE_ONE, DOUBLE_SIX, TWO_DICE
from gunbai.text.phrases import Phrase, phrase

AVERAGE = 7
"""What a monster's fixed value has in place of 2D6."""
_NOT_ROLLED = 0
_BONUSES = {ability: f"{ability}_bonus" for ability in Abilities.__struct_fields__}
_STATED = {
    **{("adventurer", ability): f"{ability}_resistance" for ability in ("life", "mind")},
    **{(school, "intelligence"): f"{school}_power" for school in SCHOOLS},
}
"""The field of `Stated` that takes the place of a skill's level and an ability's bonus together."""
DOUBLES = {DOUBLE_ONE: "double-one", DOUBLE_SIX: "double-six"}


class Checked(Event, tag="check"):
    what: Phrase
    score: Tally
    grade: str
    """`open` while there is nothing to compare it with, or the result is undisclosed."""

    def redacted(self) -> Event:
        return Noted(phrase("checked-unseen", what=self.what, grade=self.grade), who=self.who)


def ability_bonus(fight: Fight, who: Fighter, ability: str) -> int:
    score: int = getattr(who.abilities, ability)
    derived = (hook_points.AGILITY.total(fight, who) if ability == "agility" else score) // 6
    stated: int | None = getattr(who.stated, _BONUSES[ability])
    return derived if stated is None else stated + derived - score // 6


def level_and_bonus(fight: Fight, who: Fighter, skill: str, ability: str) -> list[Term]:
    """A skill's level and an ability's bonus; with no level, neither. `adventurer` is the highest level."""
    if not (key := _STATED.get((skill, ability))):
        return _derived(fight, who, skill, ability)
    stated = getattr(who.stated, key)
    terms = _derived(fight, who, skill, ability) if stated is None else [add("stated", stated)]
    return [*terms, *modifier(who, "magic_power" if skill in SCHOOLS else key)]


def modifier(who: Fighter, stat: str) -> list[Term]:
    amount = getattr(who.modifiers, stat)
    return [add("modifier", amount)] if amount else []


def _derived(fight: Fight, who: Fighter, skill: str, ability: str) -> list[Term]:
    level = who.level if skill == "adventurer" else who.skills[skill]
    if not level and skill != "adventurer":
        return []
    return [
        add("level", level, phrase(f"skill-{skill}")),
        add("bonus", ability_bonus(fight, who, ability), phrase(f"ability-{ability}")),
    ]


def new_check(
    fight: Fight, who: Fighter, purpose: str, skill: str, ability: str, points: int | None = None
) -> Check:
    """`points` is the fixed value, for a monster."""
    if points is None:
        return Check(who, purpose, level_and_bonus(fight, who, skill, ability), ability)
    check = Check(who, purpose, points=points)
    check.fixed = not hook_points.ROLLS_DICE.of(fight, check, False)
    return check


def resistance_check(fight: Fight, who: Fighter, ability: str, purpose: str = "resistance") -> Check:
    points = getattr(who.monster, f"{ability}_resistance", None)
    return new_check(fight, who, purpose, "adventurer", ability, points)


def roll_against(fight: Fight, check: Check, number: int) -> Steps[bool]:
    """Roll to reach a target number."""
    check.fixed = False
    check.judge = lambda: _beats(check.dice, check.total, _NOT_ROLLED, number, True)
    yield from roll_check(fight, check)
    if not (check.disclosed and check.judge()):
        yield from _offer_reroll(fight, check)
    return check.judge()


def roll_for_total(fight: Fight, check: Check) -> Steps[None]:
    """With no target number: the GM says what the total is good for."""
    check.fixed = check.disclosed = False
    yield from roll_check(fight, check)
    yield from _offer_reroll(fight, check)


def contest(fight: Fight, active: Check, passives: Sequence[Check]) -> Steps[list[bool] | None]:
    """One roll against each of some others: whether it beat each, or None for a double one.

    Whoever finds that they have failed gets their chance to do something about it, which may
    turn the failure over to the other side.
    """
    _someone_rolls(active, passives)
    if len(passives) > 1:  # It would be made of several people's numbers.
        active.rolled_against = GM_ONLY
    yield from roll_check(fight, active, passives[0] if len(passives) == 1 else None)
    if active.dice == DOUBLE_ONE:
        yield from _offer_reroll(fight, active)
    if active.dice == DOUBLE_ONE:
        return None

    def holds(passive: Check) -> bool:
        return not _beats(
            active.dice, active.total, passive.dice, passive.total, _ties(fight, active, passive)
        )

    for passive in passives:
        passive.judge = partial(holds, passive)
        passive.opponent, active.opponent = active.who.id, passive.who.id
        yield from roll_check(fight, passive)
    if passives:
        active.judge = lambda: not all(map(holds, passives))
    while True:
        for passive in passives:
            if not holds(passive):
                yield from _offer_reroll(fight, passive)
        if not passives or not all(map(holds, passives)) or not (yield from _offer_reroll(fight, active)):
            break
    if active.dice == DOUBLE_ONE:
        return None
    beaten = [not holds(passive) for passive in passives]
    if active.rolls == 1 and active.dice != DOUBLE_SIX:
        yield from hook_points.CONTEST_DECIDED.fire(fight, active, active.purpose)
    return beaten


def roll_check(fight: Fight, check: Check, against: Check | None = None) -> Steps[None]:
    """Also how a rule rolls a check again. The check that it is `against` is still to be made."""
    who, purpose = check.who, check.purpose
    if check.rolls:
        fight.say("rerolls", who)
    yield from BEFORE_ROLL.fire(fight, check, purpose)
    if dry_run := fight.dry_run:
        dry_run.about_to_roll(check)
    goal = _goal(fight, check, against) if who.types_dice and not fight.dry_run else None
    score = hook_points.SCORE.tally(fight, check, purpose, fight.roller(who, purpose, goal))
    check.dice = _NOT_ROLLED if check.fixed else score.terms[0].amount
    check.total = score.total
    check.rolls += 1
    grade = "open"
    if check.judge and check.disclosed:
        grade = "success" if check.judge() else "failure"
    if check.dice in DOUBLES and (check.dice, grade) != (DOUBLE_SIX, "failure"):
        grade = DOUBLES[check.dice]
    fight.emit(Checked(check.what or phrase(f"check-{purpose}"), score, grade, who=who.id))
    yield from hook_points.ROLLED.fire(fight, check, purpose)


def _goal(fight: Fight, check: Check, against: Check | None) -> Goal | None:
    """The least that the two dice must show, if nothing else is left to chance."""
    with fight.what_if():
        score = hook_points.SCORE.tally(fight, check, check.purpose)
        if check.fixed or sum(term.dice is not None for term in score.terms) != 1:
            return None
        judge, opponent = check.judge, check.opponent
        if against and against.fixed:
            theirs = hook_points.SCORE.total(fight, replace(against, opponent=check.who.id), against.purpose)
            ties, opponent = _ties(fight, check, against), against.who.id
            judge = lambda: _beats(check.dice, check.total, _NOT_ROLLED, theirs, ties)  # noqa: E731
        if not (judge and (passing := _passing_dice(check, score.total, judge))):
            return None
    whose = (check.rolled_against or opponent) if check.disclosed else GM_ONLY
    return Goal(phrase("goal-at-least", number=min(passing)), whose)


def _passing_dice(check: Check, average_total: int, judge: Callable[[], bool]) -> list[int]:
    rolled, passing = (check.dice, check.total), []
    for dice in TWO_DICE:
        check.dice, check.total = dice, average_total - AVERAGE + dice
        if judge():
            passing.append(dice)
    check.dice, check.total = rolled
    return passing


def contest_odds(fight: Fight, active: Check, passive: Check) -> float:
    """The percent chance that the first beats the second, before any retry."""
    _someone_rolls(active, [passive])
    mine = hook_points.SCORE.total(fight, active, active.purpose)
    if dry_run := fight.dry_run:
        dry_run.meanwhile(_between_rolls(fight, active, passive), contest=True)
    passive.opponent = active.who.id
    theirs = hook_points.SCORE.total(fight, passive, passive.purpose)
    percent = _odds(mine - theirs, active.fixed, passive.fixed, _ties(fight, active, passive))
    if dry_run:
        dry_run.afterwards(hook_points.ROLLED.fire(fight, passive, passive.purpose))
    return percent


def _between_rolls(fight: Fight, active: Check, passive: Check) -> Steps[None]:
    yield from hook_points.ROLLED.fire(fight, active, active.purpose)
    passive.opponent = active.who.id
    yield from BEFORE_ROLL.fire(fight, passive, passive.purpose)


def preview_against(fight: Fight, number: int, check: Check) -> Preview:
    lead = hook_points.SCORE.total(fight, check, check.purpose) - AVERAGE - number
    passing = (dice for dice in TWO_DICE if _beats(dice, dice + lead, _NOT_ROLLED, 0, True))
    return Preview(
        percent=100 * sum(TWO_DICE[dice] for dice in passing),
        roll=PreviewedRoll(check, partial(preview_against, fight, number), partial(roll_check, fight, check)),
    )


def preview_retry(fight: Fight, check: Check) -> Preview:
    """It has no odds while there is nothing to compare it with, or the one who rolls isn't told."""
    if not (check.judge and check.disclosed):
        return Preview()
    passing = _passing_dice(check, hook_points.SCORE.total(fight, check, check.purpose), check.judge)
    percent = sum(100 * TWO_DICE[dice] for dice in passing)
    again = PreviewedRoll(check, partial(preview_retry, fight), partial(roll_check, fight, check))
    return Preview(percent=percent, relies_on=check.opponent, roll=again)


@lru_cache(maxsize=1024)
def _odds(lead: int, active_fixed: bool, passive_fixed: bool, wins_ties: bool) -> float:
    mine, theirs = ({_NOT_ROLLED: 1.0} if fixed else TWO_DICE for fixed in (active_fixed, passive_fixed))
    return 100 * sum(
        chance * other_chance
        for dice, chance in mine.items()
        for other, other_chance in theirs.items()
        if _beats(dice, lead + (dice or AVERAGE), other, other or AVERAGE, wins_ties)
    )


def _beats(dice: int, total: int, other_dice: int, other_total: int, wins_ties: bool) -> bool:
    if dice == DOUBLE_ONE or other_dice == DOUBLE_SIX:
        return False
    if dice == DOUBLE_SIX or other_dice == DOUBLE_ONE:
        return True
    return total > other_total or (wins_ties and total == other_total)


def _ties(fight: Fight, active: Check, passive: Check) -> bool:
    """A tie goes to whoever alone rolled, and otherwise to the defence."""
    return passive.fixed and hook_points.WINS_TIES.of(fight, active, True, active.purpose)


def _someone_rolls(active: Check, passives: Sequence[Check]) -> None:
    active.fixed = active.fixed and not any(passive.fixed for passive in passives)


def _offer_reroll(fight: Fight, check: Check) -> Steps[bool]:
    """Let rules answer a failure, once. Returns whether that led to another roll."""
    rolls = check.rolls
    if not (check.reroll_offered or check.fixed):
        check.reroll_offered = True
        yield from hook_points.MAY_REROLL.fire(fight, check, check.purpose)
    return check.rolls > rolls
