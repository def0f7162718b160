"""The joust's tables."""

from firstblow.packs.pack import Pack
from firstblow.views.sheet import Sheet, sheet


def joust(pack: Pack) -> list[Sheet]:
    data = pack.data.joust
    if data is None:
        return []
    rows = [[name, *[aim.against[seat] for seat in data.seats]] for name, aim in data.aims.items()]
    points = ", ".join(f"{letter} {worth:+d}" for letter, worth in data.points.items())
    note = f"The lance Breaks, Glances or Misses; the other loses his Helm, is Injured or Unhorsed. Points: {points}."
    seats = [(name, ", ".join(aim.seats)) for name, aim in data.aims.items()]
    return [
        sheet("The joust", ["Aim", *[seat.capitalize() for seat in data.seats]], rows, note),
        sheet("Seats in the joust", ["Aim", "Seats that it allows"], seats),
    ]
