"""The one procedure through which every check goes, and contests between two."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from msgspec.structs import replace

from gunbai.engine.decisions.options import Preview, PreviewedRoll
from gunbai.engine.events import Event, Noted
from gunbai.engine.play.dice_source import Goal
from gunbai.engine.rules.hook_points import BEFORE_ROLL
from gunbai.engine.rules.hooks import Steps
from gunbai.engine.rules.tally import Tally, Term
from gunbai.games.kyojitsu.fighter import Fight, Fighter
from gunbai.games.kyojitsu.hook_points import CHANCE, RECONSIDER, ROLLED, STAT, Check, Stat
from gunbai.text.phrases import Phrase, phrase

SECRET_ROLL = "unbeknown"
_FOOTING = frozenset(("footing",))


class Checked(Event, tag="check"):
    what: Phrase
    chance: Tally
    roll: int
    margin: int
    grade: str
    """`open` in a contest, where only the margin counts."""

    def redacted(self) -> Event | None:
        if self.grade == "open":
            return None
        return Noted(phrase("checked-unseen", what=self.what, grade=self.grade), who=self.who)


def stat_of(fight: Fight, who: Fighter, name: str) -> int:
    return STAT.total(fight, Stat(who, name), name)


def check_of(who: Fighter, purpose: str, score: str, *terms: Term) -> Check:
    return Check(who, purpose, (score,), list(terms))


def footing_check(who: Fighter, purpose: str, score: str, *terms: Term, threat: str = "") -> Check:
    """One that being off balance makes harder."""
    return Check(who, purpose, (score,), list(terms), _FOOTING, threats=(threat,) if threat else ())


def best_of(who: Fighter, *scores: str) -> str:
    return max(scores, key=who.score)


def _pass_or_fail(check: Check) -> str:
    return "success" if check.margin >= 0 else "failure"


def open_roll(check: Check) -> str:
    return "open"


def roll(
    fight: Fight,
    check: Check,
    grade: Callable[[Check], str] = _pass_or_fail,
    secretly_by: Fighter | None = None,
) -> Steps[bool]:
    """With `secretly_by`, only the GM is told, and the die is from that fighter's stream, so that the one
    whose check it is learns nothing, even from their later rolls. A roll forced for them still applies."""
    check.tags |= {SECRET_ROLL} if secretly_by else set()
    keys = check.keys
    yield from BEFORE_ROLL.fire(fight, check, keys)
    if dry_run := fight.dry_run:
        dry_run.about_to_roll(check)
    while True:
        chance = CHANCE.tally(fight, check, keys)
        check.chance = chance.total
        if secretly_by:
            check.roll = fight.secret_die(check.who, check.purpose, 100, secretly_by)
        else:
            goal = _goal(check, grade is open_roll) if check.who.types_dice else None
            check.roll = fight.die(check.who, check.purpose, 100, goal)
        what = check.what or phrase(f"purpose-{check.purpose}")
        event = Checked(what, chance, check.roll, check.margin, grade(check))
        event.who, event.audience = check.who.id, () if secretly_by else None
        event.confidential = bool(check.threats)  # Its terms would show whether anything had been guessed.
        event.rolled_against = check.rolled_against
        fight.emit(event)
        if not secretly_by:
            yield from RECONSIDER.fire(fight, check, keys)
        if not check.again:
            break
        fight.say("rerolls", check.who)
        check.again = False
    yield from ROLLED.fire(fight, check, keys)
    return check.margin >= 0


def _goal(check: Check, contested: bool) -> Goal:
    text = phrase("goal-margin" if contested else "goal-at-most", number=check.chance)
    return Goal(text, check.rolled_against)


def contest(fight: Fight, active: Check, passive: Check) -> Steps[int]:
    """By how much the first's margin beats the second's. A tie, at 0, goes to the second."""
    active.opponent, passive.opponent = passive.who, active.who
    yield from roll(fight, active, open_roll)
    yield from roll(fight, passive, open_roll)
    lead = active.margin - passive.margin
    fight.say("contest-won", *((active.who, passive.who) if lead > 0 else (passive.who, active.who)))
    return lead


def preview_check(fight: Fight, *checks: Check) -> Preview:
    """The odds are those of passing them all, and the working is that of the first."""

    def odds(chances: list[Tally]) -> Preview:
        besides = and_passing(checks[1], odds_of_passing(*chances[1:])) if checks[1:] else None
        return Preview(chances[0], odds_of_passing(*chances), besides=besides)

    return preview_checks(fight, checks, odds)


def and_passing(check: Check, percent: float) -> Phrase:
    return phrase("and-passing", what=phrase(f"purpose-{check.purpose}"), percent=round(percent))


def preview_contest(fight: Fight, active: Check, passive: Check, first: Check | None = None) -> Preview:
    """What the opponent may have guessed is left out, as it is their secret."""
    active.opponent, passive.opponent, passive.threats = passive.who, active.who, ()

    def odds(chances: list[Tally]) -> Preview:
        *before, mine, theirs = chances
        wins = sum(within_odds(mine.total - theirs.total + other - 1) for other in range(1, 101)) / 100
        besides = phrase("in-a-contest")
        if first:
            besides = phrase("in-a-contest.and", more=and_passing(first, odds_of_passing(*before)))
        return Preview(mine, wins * odds_of_passing(*before) / 100, relies_on=passive.who.id, besides=besides)

    return preview_checks(fight, [*([first] if first else []), active, passive], odds)


def preview_checks(fight: Fight, checks: Sequence[Check], odds: Callable[[list[Tally]], Preview]) -> Preview:
    """`odds` is given the chance of each, in the order in which they are rolled."""
    first, *later = checks
    chances = [CHANCE.tally(fight, first, first.keys)]
    for earlier, check in pairwise(checks):
        if dry_run := fight.dry_run:
            dry_run.meanwhile(_between_rolls(fight, earlier, check), contest=check.who is not earlier.who)
        chances.append(CHANCE.tally(fight, check, check.keys))

    def at_the_roll(real: Check) -> Preview:
        secret = real.tags & {SECRET_ROLL}
        rest = [_with_real_fighters(fight, one, secret) for one in later]
        return preview_checks(fight, [real, *rest], odds)

    preview = odds(chances)
    preview.roll = PreviewedRoll(first, at_the_roll, lambda: roll(fight, _with_real_fighters(fight, first)))
    return preview


def _with_real_fighters(fight: Fight, check: Check, tags: frozenset[str] = frozenset()) -> Check:
    """A menu's checks may be those of a copy from `fighter_after`."""
    opponent = fight[check.opponent.id] if check.opponent else None
    return replace(check, who=fight[check.who.id], opponent=opponent, tags=check.tags | tags)


def _between_rolls(fight: Fight, earlier: Check, later: Check) -> Steps[None]:
    yield from ROLLED.fire(fight, earlier, earlier.keys)
    yield from BEFORE_ROLL.fire(fight, later, later.keys)


def odds_of_passing(*chances: Tally) -> float:
    percent = 100.0
    for chance in chances:
        percent = percent * within_odds(chance.total) / 100
    return percent


def within_odds(chance: int) -> int:
    return max(0, min(100, chance))
