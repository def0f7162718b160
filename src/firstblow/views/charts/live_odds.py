"""The odds as they have moved through a fight, as the points of an SVG chart."""

from dataclasses import dataclass

WIDTH, HEIGHT = 300, 120
FIRST_LABEL, LABEL = 56, 24  # the room that "round 1" takes, and then each number
LEAST_SPAN = 12  # so that the first few points do not stretch across the whole chart


@dataclass(frozen=True)
class Chart:
    lines: dict[str, str]  # the points of a polyline for each of win, death and rout
    rounds: list[tuple[float, int]]  # where each round begins, if there is room to say so


def odds_chart(trail: list[tuple[int, float, float, float]]) -> Chart:
    step = WIDTH / max(LEAST_SPAN, len(trail))
    lines = {}
    for column, name in enumerate(("win", "death", "rout"), 1):
        heights = [HEIGHT * (1 - point[column]) for point in trail]
        lines[name] = " ".join(f"{n * step:.1f},{y:.1f}" for n, y in enumerate([*heights[:1], *heights]))
    starts: list[tuple[float, int]] = []
    free = 0.0  # where the last label ends
    for n, (number, *_) in enumerate(trail):
        if number and (n == 0 or trail[n - 1][0] != number) and free <= n * step <= WIDTH - LABEL / 2:
            free = n * step + (LABEL if starts else FIRST_LABEL)
            starts.append((round(n * step, 1), number))
    return Chart(lines, starts)
