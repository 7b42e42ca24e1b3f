"""A report's chart as SVG, drawn by Vega-Lite. It takes its page's text colour."""

from typing import Any

from gunbai.lab.reports.model import Chart

_INK, _UP, _DOWN, _GRID = "currentColor", "#4a7ab8", "#d9654a", "#8884"
_FONT = "'BIZ UDPGothic', 'Hiragino Sans', 'Noto Sans CJK JP', sans-serif"
_AXIS = {
    **dict.fromkeys(("labelColor", "titleColor"), _INK),
    **dict.fromkeys(("gridColor", "domainColor", "tickColor"), _GRID),
    **dict.fromkeys(("labelFontSize", "titleFontSize"), 13),
    "titleFontWeight": "normal",
    "labelLimit": 0,
}
_MARKS = {
    "line": (
        {"type": "area", "color": _UP, "opacity": 0.2},
        {"type": "line", "color": _UP, "point": {"color": _UP}},
    ),
    "dots": ({"type": "rule", "color": _UP}, {"type": "circle", "color": _UP, "opacity": 1, "size": 50}),
}


def as_svg(chart: Chart, background: str = "transparent") -> str:
    import vl_convert  # It takes most of a second to load.

    rows = [
        {"order": order, "place": point.place, "faint": point.faint}
        | dict(zip(("mean", "low", "high"), point.figure.numbers, strict=True))
        for order, point in enumerate(chart.points)
    ]
    specification = {
        "data": {"values": rows},
        "background": background,
        "config": {"font": _FONT, "axis": _AXIS, "view": {"stroke": None}, "aria": False},
        **(_bars(chart) if chart.kind == "bars" else _line(chart)),
    }
    return vl_convert.vegalite_to_svg(specification, allowed_base_urls=[])


def _bars(chart: Chart) -> dict[str, Any]:
    labels = [point.place for point in chart.points]
    # Wide letters are measured as narrow where no Japanese font is found, so their room is given outright.
    room = 13 * max(sum(0.6 if letter.isascii() else 1 for letter in str(label)) for label in labels) + 8
    axis = {
        "title": None,
        "ticks": False,
        "minExtent": room,
        "labelPadding": 6,
        "labelExpr": "labels[datum.value]",
    }
    bar = {
        "x": _values(chart, "mean"),
        "color": {"condition": {"test": "datum.mean < 0", "value": _DOWN}, "value": _UP},
        "opacity": {"condition": {"test": "datum.faint", "value": 0.4}, "value": 1},
    }
    return {
        "width": 300,
        "height": {"step": 24},
        "padding": {"left": 8, "right": 16, "top": 5, "bottom": 5},
        "params": [{"name": "labels", "value": labels}],
        "encoding": {"y": {"field": "order", "type": "ordinal", "axis": axis}},
        "layer": [
            {"mark": {"type": "bar", "height": 16}, "encoding": bar},
            {
                "mark": {"type": "rule", "color": _INK},
                "encoding": {"x": _values(chart, "low"), "x2": {"field": "high"}},
            },
        ],
    }


def _line(chart: Chart) -> dict[str, Any]:
    across = {
        "title": chart.place_axis,
        "tickMinStep": 1 if all(p.place == int(p.place) for p in chart.points) else 0,
    }
    band = {"y": _values(chart, "low"), "y2": {"field": "high"}}
    x = {
        "x": {
            "field": "place",
            "type": "quantitative",
            "axis": across,
            "scale": {"zero": False, "nice": False},
        }
    }
    distribution, mean = _MARKS[chart.kind]
    layers: list[dict[str, Any]] = [
        {"mark": distribution, "encoding": x | band},
        {"mark": mean, "encoding": x | {"y": _values(chart, "mean")}},
    ]
    if chart.mark is not None:
        rule = {"type": "rule", "color": _DOWN, "strokeDash": [5, 4]}
        layers.append({"data": {"values": [{}]}, "mark": rule, "encoding": {"y": {"datum": chart.mark}}})
    return {"width": 400, "height": 220, "padding": 12, "layer": layers}


def _values(chart: Chart, field: str) -> dict[str, Any]:
    scale = {"domain": [0, 100]} if chart.points[0].figure.unit == "percent" else {}
    return {
        "field": field,
        "type": "quantitative",
        "scale": scale,
        "axis": {"title": chart.value_axis, "tickCount": 5},
    }
