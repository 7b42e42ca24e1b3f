"""A report's chart as SVG, from Leather's axes and shapes. It takes its page's text colour.

Everything is styled by attributes, since the web's Content-Security-Policy allows no inline CSS.
"""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from string import ascii_uppercase
from xml.etree.ElementTree import Element, tostring

from leather import Axis, Dots, Line, Ordinal, Series, Shape, theme

from gunbai.lab.reports.model import Chart

_BLUE, _RED, _TEXT, _GRID = "#4a7ab8", "#d9654a", "currentColor", "#8884"
_FONT = "'BIZ UDPGothic', 'Hiragino Sans', 'Noto Sans CJK JP', sans-serif"
_FONT_SIZE, _ROW_HEIGHT, _BAR_HEIGHT, _PADDING = 13, 24, 16, 16
_AXIS_MARGIN = 56
"""For an axis's numbers and its title."""
_LATIN_EMS = dict.fromkeys(f"{ascii_uppercase}mw%=", 0.8) | dict.fromkeys(" fijlrt()',.:-", 0.4)

theme.label_color = theme.axis_title_color = _TEXT
theme.tick_color, theme.zero_color = _GRID, "#8888"
theme.tick_font_family = theme.axis_title_font_family = _FONT
theme.tick_font_size = theme.axis_title_font_size = _FONT_SIZE
theme.tick_font_char_height, theme.axis_title_gap = 6, 14


@dataclass
class _Scale:
    """Leather's own linear scale would put a tick at 2.5 goblins, and stretch the axis to reach its ticks."""

    low: float
    high: float
    most_steps: float = 7

    @property
    def step(self) -> float:
        """1, 2 or 5 times a power of ten."""
        least = (self.high - self.low) / self.most_steps if self.high > self.low else 1
        power = 10.0 ** math.floor(math.log10(least))
        return next(power * times for times in (1, 2, 5, 10) if power * times >= least)

    def ticks(self) -> list[float]:
        first, last = (round(end / self.step, 6) for end in (self.low, self.high))
        return [self.step * count for count in range(math.ceil(first), math.floor(last) + 1)] or [self.low]

    def format_tick(self, value: float, *_: int) -> str:
        return f"{value:,.10g}".replace("-", "−")

    def project(self, value: float, start: float, end: float) -> float:
        share = (value - self.low) / (self.high - self.low) if self.high > self.low else 0.5
        return round(start + share * (end - start), 2)


class _Plot:
    """Leather's own chart would add a legend, and take Japanese letters to be as narrow as Latin ones."""

    def __init__(self, width: int, height: int, x: _Scale, y: _Scale | Ordinal, x_title: str) -> None:
        self._size, self._x, self._y = (width, height), x, y
        self._parts = [
            Element("path", d=f"M0 0V{height}H{width}", fill="none", stroke=_GRID),
            Axis(name=x_title).to_svg(width, height, x, "bottom"),
        ]
        overhang = max(_text_width(x_title) - width, _text_width(x.format_tick(x.ticks()[-1])))
        self._left = self._right = max(_PADDING, overhang // 2)

    def add_y_axis(self, axis: Axis, margin: int, grid: bool) -> None:
        self._parts.append(axis.to_svg(*self._size, self._y, "left"))
        self._parts[-1].set("stroke-opacity", str(int(grid)))
        self._left = max(self._left, margin)

    def add(self, shape: Shape, points: Iterable[tuple[float, float]], **attributes: str) -> None:
        for element in shape.to_svg(*self._size, self._x, self._y, Series(list(points)), None):
            element.attrib |= attributes
            self._parts.append(element)

    def to_svg(self, background: str) -> str:
        x, y = str(-self._left), str(-_PADDING)
        width = str(self._left + self._size[0] + self._right)
        height = str(_PADDING + self._size[1] + _AXIS_MARGIN)
        svg = Element("svg", xmlns="http://www.w3.org/2000/svg", width=width, height=height)
        svg.set("viewBox", f"{x} {y} {width} {height}")
        svg.extend([Element("rect", x=x, y=y, width=width, height=height, fill=background), *self._parts])
        for element in svg.iter():  # The page's CSS must not match Leather's classes.
            element.attrib = {name: value for name, value in element.items() if value and name != "class"}
        return tostring(svg, encoding="unicode")


def as_svg(chart: Chart, background: str = "transparent") -> str:
    return (_bar_chart(chart) if chart.kind == "bars" else _xy_chart(chart)).to_svg(background)


def _bar_chart(chart: Chart) -> _Plot:
    labels = [str(point.label_or_x) for point in chart.points]
    rows = Ordinal(range(len(labels))[::-1])
    plot = _Plot(300, _ROW_HEIGHT * len(labels), _value_scale(chart), rows, chart.value_title)
    axis = Axis(tick_formatter=lambda row, *_: labels[row])
    plot.add_y_axis(axis, max(map(_text_width, labels)) + _PADDING, grid=False)
    for row, point in enumerate(chart.points):
        mean, low, high = point.statistic.numbers
        bar = Line(_RED if mean < 0 else _BLUE, _BAR_HEIGHT)
        plot.add(bar, [(0, row), (mean, row)], opacity="0.4" if point.faint else "1")
        plot.add(Line(_TEXT, 1), [(low, row), (high, row)])
    return plot


def _xy_chart(chart: Chart) -> _Plot:
    xs = [float(point.label_or_x) for point in chart.points]
    means, lows, highs = (
        list(zip(xs, ys, strict=True))
        for ys in zip(*(point.statistic.numbers for point in chart.points), strict=True)
    )
    x = _Scale(min(xs), max(xs))
    if all(map(float.is_integer, xs)):  # Short numbers can stand closer, but no tick falls between two.
        x.most_steps = min(x.high - x.low, 12 if max(-x.low, x.high) < 1000 else x.most_steps)
    height = max(220, _text_width(chart.value_title) - 2 * _PADDING)
    plot = _Plot(400, height, x, _value_scale(chart), chart.x_title)
    plot.add_y_axis(Axis(name=chart.value_title), _AXIS_MARGIN, grid=True)
    if chart.kind == "line" and len(xs) > 1:
        plot.add(Line("none"), lows + highs[::-1], fill=_BLUE, opacity="0.2")
        plot.add(Line(_BLUE, 2), means)
    else:
        for interval in zip(lows, highs, strict=True):
            plot.add(Line(_BLUE, 1), interval)
    plot.add(Dots(_BLUE, 3.5), means)
    if chart.mark is not None:
        plot.add(Line(_RED, 1, "5 4"), [(x.low, chart.mark), (x.high, chart.mark)])
    return plot


def _value_scale(chart: Chart) -> _Scale:
    """All of 0% to 100%, or else 0 and every interval, out to a tick at either end."""
    if chart.points[0].statistic.unit == "percent":
        return _Scale(0, 100)
    numbers = [0, *(number for point in chart.points for number in point.statistic.numbers)]
    step = _Scale(min(numbers), max(numbers), most_steps=6).step
    return _Scale(step * math.floor(min(numbers) / step), step * math.ceil(max(numbers) / step), most_steps=8)


def _text_width(text: str) -> int:
    """A generous guess, since the font is the reader's."""
    ems = (_LATIN_EMS.get(letter, 0.62) if letter.isascii() else 1 for letter in text)
    return math.ceil(_FONT_SIZE * sum(ems))
