"""Rolls on the rating table in a fight: for damage, defence and healing."""

from functools import lru_cache, partial

from gunbai.dice.notation import Dice
from gunbai.engine.events import Event, Noted
from gunbai.engine.rules.tally import Tally
from gunbai.games.swordworld.fighter import Fight, Fighter
from gunbai.games.swordworld.hook_points import BONUS, COMPLETE_EDITION, CRITICAL, POWER, Rating
from gunbai.games.swordworld.rating_table import NO_CRITICAL, distribution, mean, roll_rating
from gunbai.text.phrases import Phrase, phrase


class Rated(Event, tag="rating"):
    what: Phrase
    power: Tally
    critical: Tally | str
    """`none` where no critical is possible."""
    rolls: list[int]
    working: Tally | Phrase
    """Words in place of a tally after a double one."""
    criticals: int

    def redacted(self) -> Event:
        total = self.working.total if isinstance(self.working, Tally) else 0
        return Noted(phrase("rolled-unseen", what=self.what, total=total), who=self.who)


def roll_on_table(fight: Fight, rating: Rating) -> int | None:
    """Roll on the table and add what is added. None for a double one."""
    power, critical = power_and_critical(fight, rating)
    roller = fight.faces(rating.who, rating.purpose)
    complete = COMPLETE_EDITION.of(fight, rating, False)
    result = roll_rating(roller, power.total, critical.total if critical else NO_CRITICAL, complete)
    rating.value = result.total
    working = (
        None if result.fumble else BONUS.tally(fight, rating, rating.keys, partial(Dice.roll, roller=roller))
    )
    what, criticals = phrase(f"purpose-{rating.purpose}"), len(result.rolls) - 1
    shown = working or phrase("double-one-rating")
    fight.emit(Rated(what, power, critical or "none", result.rolls, shown, criticals, who=rating.who.id))
    return working.total if working else None


def formula(fight: Fight, rating: Rating) -> str:
    """As a dice bot would be told it: K20+5@10."""
    power, critical = power_and_critical(fight, rating)
    extra = BONUS.total(fight, rating, rating.keys)
    return f"K{power.total}" + (f"{extra:+}" if extra else "") + (f"@{critical.total}" if critical else "")


def mean_result(fight: Fight, rating: Rating, less: int = 0) -> float:
    """The mean result when `less` comes off it, and it can't fall below 0."""
    power, critical = power_and_critical(fight, rating)
    extra = BONUS.total(fight, rating, rating.keys) - less
    return _mean_above_zero(power.total, max(5, critical.total) if critical else NO_CRITICAL, extra)


@lru_cache(maxsize=4096)
def _mean_above_zero(key: int, critical: int, extra: int) -> float:
    if extra >= 0:
        return mean(key, critical, extra)
    return sum(chance * max(0, total + extra) for total, chance in distribution(key, critical).items())


def power_and_critical(fight: Fight, rating: Rating) -> tuple[Tally, Tally | None]:
    critical = CRITICAL.tally(fight, rating, rating.keys) if rating.can_critical else None
    return POWER.tally(fight, rating, rating.keys), critical


def defence_rating(victim: Fighter) -> Rating | None:
    """A monster has a fixed value, and doesn't roll."""
    return None if victim.monster else Rating(victim, "defence", can_critical=False)
