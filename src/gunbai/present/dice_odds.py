"""A command's odds in words and histograms, for any face to draw."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import count, groupby
from typing import NamedTuple

from gunbai.dice.commands.odds import CommandOdds, Total
from gunbai.text.catalog import Catalog
from gunbai.text.normalise import printable

MOST_ROWS = 36
"""As many as D66 needs."""
_MOST_RANGES = 25
_MOST_VERDICTS = 100
_THIN_TAIL = 0.001
_FLAGS = ("success", "failure", "critical", "fumble")


@dataclass
class Histogram:
    columns: list[str]
    rows: list[tuple[list[str], float]]
    """Each row's cells, and its chance as a share of the likeliest row's."""
    of_totals: bool
    caption: str = ""


@dataclass
class DiceOdds:
    lines: list[str] = field(default_factory=list)
    histograms: list[Histogram] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)


class _Row(NamedTuple):
    low: int
    high: int
    chance: float
    at_least: float


def dice_odds(say: Catalog, found: CommandOdds) -> DiceOdds:
    worded = DiceOdds([say("odds-each-repeat")] if found.repeated else [])
    if found.totals:
        worded.lines.append(_summary(say, found))
    flagged = [f"{say(f'odds-{flag}')} {_percent(it)}" for flag in _FLAGS if (it := getattr(found, flag))]
    if flagged:
        worded.lines.append("  ".join(flagged))
    if len(found.verdicts) > 2 or not found.totals:  # Two say no more than success and failure do.
        worded.histograms.append(_verdicts(say, found))
    if found.totals:
        worded.histograms.append(_totals(say, found))
        if (without := 1 - found.totals[0].at_least) > 1e-9:
            worded.notes.append(say("odds-no-total", chance=_percent(without)))
    if found.cut:
        worded.notes.append(say("odds-cut"))
    return worded


def _summary(say: Catalog, found: CommandOdds) -> str:
    return say(
        "odds-summary.cut" if found.cut else "odds-summary",
        mean=_number(found.mean or 0),
        deviation=_number(found.deviation or 0),
        low=str(found.totals[0].value),
        high=str(found.totals[-1].value),
    )


def _verdicts(say: Catalog, found: CommandOdds) -> Histogram:
    histogram = Histogram([say("odds-verdict"), say("odds-chance")], [], of_totals=False)
    listed = list(found.verdicts.items())
    if (more := len(listed) - _MOST_VERDICTS) > 0:
        listed = sorted(listed, key=lambda item: -item[1])[:_MOST_VERDICTS]
        histogram.caption = say("odds-more-verdicts", count=more)
    likeliest = max(found.verdicts.values())
    histogram.rows = [([printable(word), _percent(chance)], chance / likeliest) for word, chance in listed]
    return histogram


def _totals(say: Catalog, found: CommandOdds) -> Histogram:
    histogram = Histogram([say("odds-total"), say("odds-chance"), say("odds-at-least")], [], of_totals=True)
    rows = list(_rows(found.totals))
    likeliest = max(row.chance for row in rows)
    for row in rows:
        label = str(row.low)
        if row.high > row.low:
            key = "odds-range.open" if found.cut and row is rows[-1] else "odds-range"
            label = say(key, low=label, high=str(row.high))
        histogram.rows.append(([label, _percent(row.chance), _percent(row.at_least)], row.chance / likeliest))
    return histogram


def _rows(totals: list[Total]) -> Iterator[_Row]:
    """One for each total; or, where that is too many, one for each thin tail and round ranges between."""
    low, high, width = totals[0].value, totals[-1].value, 1
    if len(totals) > MOST_ROWS:
        whole = totals[0].at_least
        low = max(total.value for total in totals if whole - total.at_least < _THIN_TAIL)
        high = max(total.value for total in totals if total.at_least >= _THIN_TAIL)
        widths = (digit * 10**zeros for zeros in count() for digit in (1, 2, 5))
        width = next(width for width in widths if high - low < width * _MOST_RANGES)

    def place(total: Total) -> int:
        """Ranges run 1 to 5, 6 to 10, as a roll is read against a percentage."""
        return min(max((total.value - 1) // width, (low - 1) // width - 1), (high - 1) // width + 1)

    for _, together in groupby(totals, place):
        some = list(together)
        yield _Row(some[0].value, some[-1].value, sum(total.chance for total in some), some[0].at_least)


def _percent(chance: float) -> str:
    """What can happen is never shown as 0%, nor what can fail to as 100%."""
    if chance < 0.00005:
        return "<0.01%"
    return ">99.99%" if 0.99995 <= chance < 1 - 1e-9 else f"{chance:.2%}"


def _number(value: float) -> str:
    return f"{round(value, 2) + 0.0:.2f}".rstrip("0").removesuffix(".")
