"""The lab's charts, as SVG. Each has colours of its own for a file, and classes by which a page restyles it."""

from collections.abc import Mapping, Sequence
from math import ceil
from xml.etree.ElementTree import Element, SubElement, tostring

from firstblow.values import harmless
from firstblow.views.lab_results import Comparison, Estimate, Grid, Point, Report, Sweep
from firstblow.views.sheets import lab

WIDTH, HEIGHT = 420, 220
LEFT, RIGHT, TOP, BOTTOM = 42, 404, 32, 180
COLOURS = ("#1f5684", "#a02c18", "#2c6521", "#9a6a00", "#6b3f94", "#0f7173", "#a8326e", "#555555")
DASHES = ("none", "7 3", "2 3", "9 3 2 3")  # so that lines differ in more than colour
MOST_LINES = 8
LETTER = 6.6  # about how wide one is
Bars = Sequence[tuple[str, Estimate]]


def report_charts(report: Report) -> list[Element]:
    own = lab.spreads(report, of_all=False)
    dying = list(report.deaths[report.party].items())[:24]
    charts = [histogram(name, lab.bars(spread)) for name, spread in own.items()]
    return [*charts, whiskers("The chance of dying", dying)] if dying else charts


def comparison_charts(found: Comparison) -> list[Element]:
    return [
        whiskers(
            name, [(label, each[name]) for label, each in zip(found.labels, found.estimates, strict=True)]
        )
        for name in (f"Victory to {found.party}", f"Any of {found.party} die")
    ]


def sweep_charts(found: Sweep) -> list[Element]:
    """The longest axis runs along the bottom, with a line for each setting of the rest."""
    if not found.points:
        return []
    values = {
        name: list(dict.fromkeys(lab.value_text(point.settings[name]) for point in found.points))
        for name in lab.axes_of(found)
    }
    numeric = {name for name in values if all(type(point.settings[name]) is int for point in found.points)}
    axis = max(values, key=lambda name: (name in numeric, len(values[name])))
    ticks = values[axis]
    places = _places([int(each) for each in ticks] if axis in numeric else list(range(len(ticks))))
    lines: dict[str, list[tuple[float, Point]]] = {}
    for point in found.points:
        rest = lab.label_of({name: each for name, each in point.settings.items() if name != axis})
        lines.setdefault(rest, []).append((places[ticks.index(lab.value_text(point.settings[axis]))], point))
    charts = []
    for title, measure in ((f"Victory to {found.party}", "win"), (f"Any of {found.party} die", "any_death")):
        chart = _frame(title, 1.0, HEIGHT + 16 * min(MOST_LINES + 1, len(lines)) * (len(lines) > 1))
        _ticks(chart, list(zip(places, ticks, strict=True)))
        _text(chart, axis, (LEFT + RIGHT) / 2, BOTTOM + 32)
        for number, (label, points) in enumerate(list(lines.items())[:MOST_LINES]):
            _curve(
                chart, number, label, [(x, getattr(point, measure)) for x, point in points], axis in numeric
            )
        if len(lines) > MOST_LINES:
            _text(
                chart,
                f"and {len(lines) - MOST_LINES} more, in the table",
                LEFT,
                HEIGHT + 16 * MOST_LINES + 8,
                "start",
            )
        charts.append(chart)
    return charts


def line_chart(
    title: str, axis: str, ticks: list[str], lines: Mapping[str, Sequence[Estimate | None]]
) -> Element:
    """Shares at evenly spaced ticks."""
    chart, places = _frame(title, 1.0, HEIGHT + 16 * len(lines)), _places(list(range(len(ticks))))
    _ticks(chart, list(zip(places, ticks, strict=True)))
    _text(chart, axis, (LEFT + RIGHT) / 2, BOTTOM + 32)
    for number, (label, line) in enumerate(lines.items()):
        _curve(chart, number, label, [(x, each) for x, each in zip(places, line, strict=True) if each], True)
    return chart


def histogram(title: str, bars: Bars) -> Element:
    top = ceil(max(each.high for _, each in bars) * 10) / 10
    chart, step = _frame(title, top, HEIGHT - 16), (RIGHT - LEFT) / max(4, len(bars))
    middles = [LEFT + step * (place + 0.5) for place in range(len(bars))]
    for x, (label, each) in zip(middles, bars, strict=True):
        y = _height(each.value / top)
        bar = _add(
            chart, "rect", x=x - step * 0.4, y=y, width=step * 0.8, height=BOTTOM - y, **_ink(0, "fill")
        )
        _add(bar, "title").text = f"{label}: {lab.chance(each)}"
        _line(chart, x, _height(each.low / top), x, _height(each.high / top))
    _ticks(chart, [(x, label) for x, (label, _) in zip(middles, bars, strict=True)])
    return chart


def whiskers(title: str, bars: Bars) -> Element:
    """Chances as level bars, each with its interval."""
    chart = _blank(title, TOP + 26 * len(bars) + 4)
    start = 16 + LETTER * min(26, max(len(label) for label, _ in bars))
    span = RIGHT - 36 - start
    for place, (label, each) in enumerate(bars):
        y = TOP + 26 * place
        _text(chart, label if len(label) <= 26 else f"{label[:25]}…", start - 6, y + 13, "end")
        _add(chart, "rect", x=start, y=y, width=span, height=18, fill="currentColor", opacity=0.08)
        bar = _add(chart, "rect", x=start, y=y, width=span * each.value, height=18, **_ink(0, "fill"))
        _add(bar, "title").text = _printable(f"{label}: {lab.chance(each)}")
        _line(chart, start + span * each.low, y + 9, start + span * each.high, y + 9)
        _text(chart, lab.chance(each).partition(" ")[0], WIDTH - 4, y + 13, "end")
    return chart


def heat_map(grid: Grid) -> Element:
    chart, table = _blank(grid.title, TOP + 24 + 16 * len(grid.rows)), lab.grid_table(grid)
    start = 10 + LETTER * max(map(len, grid.rows))
    step = (WIDTH - 4 - start) / len(grid.columns)
    for column, heading in enumerate(grid.columns):
        for line, words in enumerate(heading.replace(" + ", "\n+ ").splitlines()):
            _text(chart, words, start + step * (column + 0.5), TOP + 6 + 10 * line).attrib["font-size"] = "9"
    for place, (label, *texts) in enumerate(table.rows):
        y = TOP + 20 + 16 * place
        _text(chart, label, start - 6, y + 12, "end")
        for column, (text, cell) in enumerate(zip(texts, grid.cells[place], strict=True)):
            heat, x = lab.heat(grid, cell), start + step * column
            _add(
                chart,
                "rect",
                x=x,
                y=y,
                width=step,
                height=16,
                opacity=abs(heat) / 10,
                **_ink(int(heat < 0), "fill"),
            )
            _text(chart, text, x + step / 2, y + 12).attrib["font-size"] = "9"
    return chart


def markup(chart: Element) -> str:
    return harmless(tostring(chart, encoding="unicode"))  # XML cannot hold them


def as_file(charts: Sequence[Element]) -> str:
    """One under another, on white."""
    heights = [float(chart.attrib["height"]) + 12 for chart in charts]
    whole = Element("svg", xmlns="http://www.w3.org/2000/svg", viewBox=f"0 0 {WIDTH} {sum(heights):g}")
    whole.attrib |= {"color": "#241c12", "font-family": "sans-serif", "width": str(2 * WIDTH)}
    _add(whole, "rect", width="100%", height="100%", fill="white")
    for place, chart in enumerate(charts):
        _add(whole, "g", transform=f"translate(0 {sum(heights[:place]):g})").append(chart)
    return markup(whole)


def _places(numbers: list[int]) -> list[float]:
    least, span = min(numbers), max(numbers) - min(numbers)
    return [LEFT + 16 + (RIGHT - LEFT - 32) * ((each - least) / span if span else 0.5) for each in numbers]


def _height(share: float) -> float:
    return BOTTOM - (BOTTOM - TOP) * share


def _curve(
    chart: Element, number: int, label: str, points: list[tuple[float, Estimate]], joined: bool
) -> None:
    stroke = _ink(number, "stroke") | {"stroke-width": "2", "stroke-dasharray": DASHES[number % len(DASHES)]}
    if joined:
        path = " ".join(
            f"{x:.1f},{_height(each.value):.1f}" for x, each in sorted(points, key=lambda at: at[0])
        )
        _add(chart, "polyline", points=path, fill="none", **stroke)
    for x, each in points:
        _add(chart, "line", x1=x, x2=x, y1=_height(each.low), y2=_height(each.high), **_ink(number, "stroke"))
        dot = _add(chart, "circle", cx=x, cy=_height(each.value), r=2.5, **_ink(number, "fill"))
        _add(dot, "title").text = _printable(f"{label} {lab.chance(each)}".strip())
    if label:
        y = HEIGHT + 16 * number + 4
        _add(chart, "line", x1=LEFT, x2=LEFT + 28, y1=y, y2=y, **stroke)
        _text(chart, label, LEFT + 34, y + 4, "start")


def _blank(title: str, height: int) -> Element:
    chart = Element("svg", viewBox=f"0 0 {WIDTH} {height}", width=str(WIDTH), height=str(height), role="img")
    chart.attrib |= {"class": "graph", "aria-label": _printable(title), "font-size": "11"}
    _text(chart, title, 4, 16, "start").attrib |= {"font-size": "14", "font-weight": "700"}
    return chart


def _frame(title: str, top: float, height: int) -> Element:
    chart = _blank(title, height)
    for share in (0, 0.5, 1):
        _line(chart, LEFT, _height(share), RIGHT, _height(share)).attrib["opacity"] = "0.2"
        _text(chart, f"{share * top:.0%}", LEFT - 5, _height(share) + 4, "end")
    return chart


def _ticks(chart: Element, ticks: list[tuple[float, str]]) -> None:
    """Those that would run into the last are left out."""
    free = 0.0
    for x, label in sorted(ticks):
        half = len(label) * LETTER / 2
        if x - half >= free:
            _text(chart, label, x, BOTTOM + 15)
            free = x + half + 4


def _ink(number: int, part: str) -> dict[str, str]:
    return {part: COLOURS[number], "class": f"{part} ink-{number}"}


def _line(chart: Element, x1: float, y1: float, x2: float, y2: float) -> Element:
    return _add(chart, "line", x1=x1, y1=y1, x2=x2, y2=y2, stroke="currentColor")


def _text(chart: Element, words: str, x: float, y: float, anchor: str = "middle") -> Element:
    text = _add(chart, "text", x=x, y=y, fill="currentColor", **{"text-anchor": anchor})
    text.text = _printable(words)
    return text


def _printable(words: str) -> str:
    """XML has no way to write a control character."""
    return "".join(letter if letter.isprintable() else " " for letter in words)


def _add(parent: Element, tag: str, /, **attributes: object) -> Element:
    written = {
        name: f"{each:.2f}" if isinstance(each, float) else str(each) for name, each in attributes.items()
    }
    return SubElement(parent, tag, written)
