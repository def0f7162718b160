"""A pack's map, from a seed: layers of territories that all meet at one point."""

from dataclasses import dataclass

from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.packs.pack import Pack

MAP_PACK = "dragonologists"
FIRST_MAP = 1  # the seed where no campaign gives one
POINTS = ("north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west")


@dataclass(frozen=True)
class Region:
    """`holders` has one for each layer. It runs clockwise between two bearings from the centre, in degrees."""

    land: str
    holders: dict[str, str]
    direction: str
    start: int
    end: int


@dataclass(frozen=True)
class Map:
    seed: int
    centre: str
    regions: list[Region]


def map_of(pack: Pack, seed: int) -> Map:
    """Each border belongs to the layers in turn, so a territory overlaps its neighbours of the other layers."""
    data, stream = pack.data.map, Stream(seed)
    if data is None:
        raise Refusal(f"the pack {pack.name} has no map; {MAP_PACK} has one")
    layers = {layer: _deal(names, data.territories, stream) for layer, names in data.layers.items()}
    count = data.territories * len(layers)
    width, turn = 360 // count, stream.below(360)
    borders = [turn + n * 360 // count + stream.below(width // 2) for n in range(count)]
    regions = []
    for n, land in enumerate(_deal(data.lands, count, stream)):
        start, end = borders[n], (borders[n + 1] if n + 1 < count else borders[0] + 360)
        holders = {
            layer: names[(n - depth) % count // len(layers)]
            for depth, (layer, names) in enumerate(layers.items())
        }
        direction = POINTS[round((start + end) / 90) % len(POINTS)]
        regions.append(Region(land, holders, direction, start % 360, end % 360))
    return Map(seed, data.centre, regions)


def _deal(names: list[str], count: int, stream: Stream) -> list[str]:
    left = list(names)
    return [left.pop(stream.below(len(left))) for _ in range(count)]
