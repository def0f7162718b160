"""A pack's joust as the plain fields that the rules read."""

from firstblow.errors import Refusal
from firstblow.model.ruleset import Joust
from firstblow.packs.pack import Pack
from firstblow.packs.toml.document import under


def joust_of(pack: Pack) -> Joust | None:
    data = pack.data.joust
    if data is None:
        return None
    with under("joust"):
        for name, aim in data.aims.items():
            if set(aim.against) != set(data.seats) or not {*aim.seats, data.steady} <= set(data.seats):
                raise Refusal(
                    f'the aim "{name}" must have a result against each seat, and name no other seat'
                )
        if not any(data.steady in aim.seats for aim in data.aims.values()):
            raise Refusal(f"no aim allows the {data.steady}")
    allowed = [[data.seats.index(seat) for seat in aim.seats] for aim in data.aims.values()]
    cells = [[aim.against[seat] for seat in data.seats] for aim in data.aims.values()]
    points = {str(letter): each for letter, each in data.points.items()}
    return Joust(
        data.rides, list(data.aims), data.seats, allowed, cells, data.seats.index(data.steady), points
    )
