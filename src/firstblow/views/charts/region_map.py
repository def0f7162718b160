"""The shapes of a map whose regions fan out from its centre, for SVG."""

from math import cos, radians, sin

RADIUS = 200


def point(bearing: float, share: float = 1) -> tuple[float, float]:
    """North is up."""
    return round(RADIUS * share * sin(radians(bearing)), 1), round(-RADIUS * share * cos(radians(bearing)), 1)


def wedge(start: int, end: int, inner: float = 0, outer: float = 1) -> str:
    """The path round a sector, between two shares of the radius."""
    (a, b), (c, d) = point(start, outer), point(end, outer)
    (e, f), (g, h) = point(end, inner), point(start, inner)
    far, near = RADIUS * outer, RADIUS * inner
    return f"M{a},{b} A{far},{far} 0 0 1 {c},{d} L{e},{f} A{near},{near} 0 0 0 {g},{h} Z"


def middle(start: int, end: int, share: float) -> tuple[float, float]:
    return point(start + (end - start) % 360 / 2, share)
