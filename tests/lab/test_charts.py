"""Charts, read back from their SVG."""

from xml.etree import ElementTree

import pytest

from gunbai.lab.reports.charts import as_svg
from gunbai.lab.reports.model import Chart, ChartPoint, Statistic
from gunbai.lab.statistics import Estimate


class Drawn:
    def __init__(self, chart):
        self.root = ElementTree.fromstring(as_svg(chart))

    def find(self, tag, **attributes):
        found = self.root.iterfind(f".//{{*}}{tag}")
        return [one for one in found if attributes.items() <= one.attrib.items()]

    def labels(self, anchor):
        """`middle` are those along the foot, and `end` those down the side."""
        return {one.text: one for one in self.find("text", **{"text-anchor": anchor})}

    def paths(self, **attributes):
        """Each as x, y, x, y..."""
        words = (path.get("d").split() for path in self.find("path", **attributes))
        return [[float(word) for word in path if word not in "ML"] for path in words]

    def x(self, label):
        return float(self.labels("middle")[label].get("x"))

    def y(self, label):
        return float(self.labels("end")[label].get("y"))


def effect(label, mean, low, high, faint=False):
    return ChartPoint(label, Statistic(Estimate(mean, low, high), "points"), faint)


def rates_at(*values, kind="line", **more):
    return Chart(
        kind, "勝率", [ChartPoint(one, Statistic(Estimate(0.6, 0.4, 0.8))) for one in values], "HP", **more
    )


def test_a_bar_runs_from_zero_to_its_mean_with_its_interval_across_it():
    points = [effect("照準", 0.2, 0.1, 0.3), effect("ブロック", -0.1, -0.2, 0.1, faint=True)]
    chart = Drawn(Chart("bars", "変化", points))
    x, first, second = chart.x, chart.y("照準"), chart.y("ブロック")
    assert first < second
    assert chart.paths(opacity="1") == [[x("0"), first, x("20"), first]]
    assert chart.paths(opacity="0.4") == [[x("0"), second, x("−10"), second]]
    assert chart.paths(stroke="currentColor") == [
        [x("10"), first, x("30"), first],
        [x("−20"), second, x("10"), second],
    ]


def test_two_bars_with_one_label_keep_a_row_each():
    chart = Drawn(Chart("bars", "変化", [effect("同じ", 0, 0, 0)] * 2))
    assert len({y for _, y, *_ in chart.paths(opacity="1")}) == 2


def test_a_line_lies_in_the_band_of_its_intervals():
    chart = Drawn(rates_at(3, 5))
    left, right, low, mean, high = chart.x("3"), chart.x("5"), *map(chart.y, ("40", "60", "80"))
    assert chart.paths(opacity="0.2") == [[left, low, right, low, right, high, left, high]]
    assert chart.paths(**{"stroke-width": "2", "fill": "none"}) == [[left, mean, right, mean]]


def test_a_search_has_a_dashed_line_at_the_chance_that_was_wanted():
    chart = Drawn(rates_at(3, 5, kind="dots", mark=20))
    (dashed,) = chart.paths(**{"stroke-dasharray": "5 4"})
    assert dashed == [chart.x("3"), chart.y("20"), chart.x("5"), chart.y("20")]
    assert [float(dot.get("cy")) for dot in chart.find("circle")] == [chart.y("60")] * 2


@pytest.mark.parametrize(
    ("values", "ticks"),
    [
        ((1, 2), "1 2"),
        ((7,), "7"),
        ((7.5,), "7.5"),
        ((0.1, 0.7), "0.1 0.2 0.3 0.4 0.5 0.6 0.7"),
        ((-2000, 9000), "−2,000 0 2,000 4,000 6,000 8,000"),
    ],
)
def test_ticks_are_round_and_whole_numbers_get_no_fractions(values, ticks):
    assert Drawn(rates_at(*values)).labels("middle").keys() == {"HP", "勝率", *ticks.split()}


def test_a_japanese_label_has_a_full_em_for_each_letter():
    label = "深きものどもの大司祭" * 3
    chart = Drawn(Chart("bars", "変化", [effect(label, 0.1, 0, 0.2)]))
    text, left_edge = chart.labels("end")[label], float(chart.root.get("viewBox").split()[0])
    assert float(text.get("x")) - left_edge >= len(label) * float(text.get("font-size"))


def test_a_chart_has_no_css_for_the_page_to_refuse_or_to_mix_with_its_own():
    for element in Drawn(rates_at(3, 5)).root.iter():
        assert not element.tag.endswith("style")
        assert not element.attrib.keys() & {"style", "class", "id"}
