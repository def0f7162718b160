"""The distances between a fight's zones."""

from firstblow.encounters.schema import ZoneData
from firstblow.errors import Refusal, place_among
from firstblow.packs.toml.document import under


def distances_between(zones: list[ZoneData]) -> list[list[int]]:
    """A distance holds both ways, and one that is not given is the shortest way through other zones."""
    given = _given_distances(zones)
    places = range(len(zones))
    feet = {(one, one): 0 for one in places} | given
    for via in places:
        for one, other in [(a, b) for a in places for b in places if (a, via) in feet and (via, b) in feet]:
            if (one, other) not in given:
                through = feet[one, via] + feet[via, other]
                feet[one, other] = min(through, feet.get((one, other), through))
    for index in places:
        if (0, index) not in feet:
            with under("zone", index, "name"):
                raise Refusal(
                    f'no distance leads here; add distances = {{ "{zones[0].name}" = 60 }} or the like'
                )
    return [[feet[one, other] for other in places] for one in places]


def _given_distances(zones: list[ZoneData]) -> dict[tuple[int, int], int]:
    given: dict[tuple[int, int], int] = {}
    for one, zone in enumerate(zones):
        others = [each for each in range(len(zones)) if each != one]
        for name, feet in zone.distances.items():
            with under("zone", one, "distances", name):
                other = others[place_among("zone", name, [zones[each].name for each in others])]
                if given.get((one, other), feet) != feet:
                    raise Refusal(f"the other way this distance is given as {given[one, other]}")
            given[one, other] = given[other, one] = feet
    return given
