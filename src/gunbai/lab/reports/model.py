"""What every report is made of, whichever way it is then shown."""

from dataclasses import dataclass, field
from typing import Any, Literal

from gunbai.lab.statistics import Estimate


@dataclass
class Statistic:
    estimate: Estimate
    unit: Literal["percent", "points", "plain"] = "percent"
    """Points are a difference between two percentages."""

    @property
    def numbers(self) -> tuple[float, ...]:
        """The mean and the interval's ends, as they are shown."""
        return tuple(round(value * (1 if self.unit == "plain" else 100), 2) + 0.0 for value in self.estimate)

    def __str__(self) -> str:
        return self._shown(self.numbers[0]) + ("%" if self.unit == "percent" else "")

    @property
    def interval(self) -> str:
        _, low, high = map(self._shown, self.numbers)
        return "" if low == high else f"{low}～{high}"

    @property
    def give_or_take(self) -> float:
        """To the farther end, since near 0% and 100% an interval is lopsided."""
        mean, low, high = self.numbers
        return max(mean - low, high - mean)

    def _shown(self, number: float) -> str:
        number = round(number, 1) + 0.0
        return f"{number:+.1f}" if self.unit == "points" and number else f"{number:.1f}"


Cell = str | Statistic


@dataclass
class Grid:
    title: str
    columns: list[str]
    rows: list[list[Cell]]


@dataclass
class ChartPoint:
    label_or_x: str | float
    statistic: Statistic
    faint: bool = False
    """It can't be told from no effect."""


@dataclass
class Chart:
    kind: Literal["bars", "line", "dots"]
    """Dots aren't joined, since a search leaves gaps of which nothing is known."""
    value_title: str
    points: list[ChartPoint]
    x_title: str = ""
    mark: float | None = None
    """A value to draw a line at, such as the one that was wanted."""


@dataclass
class Report:
    language: str
    title: str
    findings: list[str]
    chart: Chart | None
    grids: list[Grid]
    notes: list[str]
    data: dict[str, Any]
    """What `--json` writes."""
    replays: dict[str, int] = field(default_factory=dict)
    """The numbers of fights worth watching, by the names that `--replay` takes."""
