"""A battle's ground, from the words of the set-up form."""

import re

from firstblow.encounters.armies import IN_LANE, USUAL_LANES, lane_among
from firstblow.errors import Refusal
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.battle import ground_of
from firstblow.packs.toml.document import TomlTable

INCHES = r"""(-?\d{1,3}(?:\.\d+)?)(?:["”″]| inch(?:es)?)?"""
PLACE = re.compile(rf" (?:at|from) {INCHES}(?: to {INCHES})?(?!\S)")
ARTICLE = re.compile(r"^(?:an?|the) ")
WORKS_DEEP = 1  # inch


def lanes_with(pack: Pack, lines: list[str], works_at: float) -> list[TomlTable]:
    """Each line is like "woods on the left at 6 to 12". With no lane it lies across them all."""
    lanes: list[TomlTable] = [{"name": name, "terrain": []} for name in USUAL_LANES]
    for line in lines:
        words = ARTICLE.sub("", " ".join(line.lower().split()))
        place = PLACE.search(words)
        words = PLACE.sub("", words, count=1)
        in_lane = None if pack.find("terrain", words) else IN_LANE.fullmatch(words)
        strip = _strip(pack, in_lane[1] if in_lane else words, place, works_at)
        for lane in [lanes[lane_among(in_lane[2], list(USUAL_LANES))]] if in_lane else lanes:
            lane["terrain"].append(strip)
    return lanes


def _strip(pack: Pack, name: str, place: re.Match[str] | None, works_at: float) -> TomlTable:
    """Works are a line to be manned. Other ground that is not measured lies as it does in a fight file."""
    ground = ground_of(pack, name)
    strip: TomlTable = {"kind": ground.name}
    if ground.works or ground.blocks:
        strip |= {"at": works_at, "deep": WORKS_DEEP}
    if place is None:
        return strip
    if place[2] is None:
        return strip | {"at": float(place[1])}
    near, far = sorted([float(place[1]), float(place[2])])
    if ground.costs or ground.halts or ground.blocks:
        raise Refusal(f'a {ground.name} has no depth; give one place, as "{ground.name} at {near:g}"')
    return strip | {"at": near, "deep": far - near}
