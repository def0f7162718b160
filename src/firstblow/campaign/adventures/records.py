"""From an adventure as it was read to one that is kept, and back."""

from firstblow.encounters.members import read_member
from firstblow.importers.modules.keys import places_of
from firstblow.packs.loader import DEFAULT_PACK, load_pack
from firstblow.packs.pack import Pack
from firstblow.packs.toml.document import placed
from firstblow.prep.adventure_sources import SHIPPED, open_adventure
from firstblow.prep.adventures import Adventure, Occupant, Room, file_text, room_table
from firstblow.prep.modules import ROAMING
from firstblow.store.adventure_records import WANDERING, KeptAdventure, KeptRoom, Resident
from firstblow.store.records import new_id
from firstblow.values import one_line


def kept_from(read: Adventure, pack: Pack, shipped: bool = False) -> KeptAdventure:
    """Each note on a room goes with that room."""
    places = places_of(each.key for each in read.rooms)
    by_place: dict[str, list[str]] = {each: [] for each in [*places, ROAMING]}
    others = []
    for note in read.notes:
        place, _, rest = note.partition(": ")
        if place in by_place:
            by_place[place].append(rest)
        else:
            others.append(note)
    return KeptAdventure(
        id=new_id(),
        title=one_line(read.title, 200),
        rules=read.rules,
        rooms=[_room(each, pack, by_place[at]) for each, at in zip(read.rooms, places, strict=True)],
        wandering=KeptRoom(
            WANDERING, "", "Wandering monsters", "", _residents(read.wandering, pack), notes=by_place[ROAMING]
        ),
        wandering_chance=read.wandering_chance,
        wandering_dice=read.wandering_dice,
        options=read.options,
        party=read.party,
        notes=others,
        shipped=shipped,
    )


def _room(room: Room, pack: Pack, notes: list[str]) -> KeptRoom:
    key, name, residents = one_line(room.key, 20), one_line(room.name, 150), _residents(room.creatures, pack)
    return KeptRoom(new_id(), key, name, room.text, residents, room.width, room.treasure, room.side, notes)


def _residents(creatures: list[Occupant], pack: Pack) -> list[Resident]:
    with placed([]):
        return [
            Resident(new_id(), member, each.words, each.guesses, roll=each.roll)
            for each in creatures
            for member in read_member(pack, each.member, [])
        ]


def shipped_adventure(game: str = DEFAULT_PACK) -> KeptAdventure:
    return kept_from(*open_adventure(SHIPPED[game], None, lambda _: load_pack(game)), shipped=True)


def as_file(adventure: KeptAdventure) -> str:
    """As it is stocked, and not as play has left it."""
    rooms = [room_table(room, [each.member for each in room.residents]) for room in adventure.rooms]
    return file_text(adventure, adventure.wandering.residents, rooms)
