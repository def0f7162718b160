"""Reading a fight file."""

from pathlib import Path

from firstblow.errors import Refusal, plain, unknown
from firstblow.importers.blueprint import Blueprint, Enlistment
from firstblow.importers.fight_schema import FightData, SideData, ZoneData
from firstblow.importers.members import read_member
from firstblow.importers.roster import Roster, temperament
from firstblow.model.words import Attacks, Scale
from firstblow.packs.documents import Document, Table, placed, under
from firstblow.packs.feats import low_target_warning
from firstblow.packs.loader import load_pack
from firstblow.packs.pack import Pack
from firstblow.packs.validation import checked

ONE_ZONE = "the field"
WORST_DESCENDING_AC = 10


def read_fight(
    document: Document,
    folder: Path,
    remarks: list[str],
    rules: str | None = None,
    options: Table | None = None,
) -> Roster:
    """`rules` and `options` outrank the file's own. Whatever was guessed or looks amiss is added to `remarks`."""
    pack = None if rules is None else load_pack(rules)
    with placed([document]):
        data = checked(FightData, document.table)
        with under("scale"):
            if data.scale not in list(Scale):
                raise Refusal(f'only tactical fights, duels and jousts can be played, not "{data.scale}"')
        with under("rules"):
            pack = pack or load_pack(data.rules, folder)
        pack = pack.with_options(data.options)
    with placed([]):
        pack = pack.with_options(options or {})
    with placed([document]):
        roster = Roster(_blueprint(data, pack), pack)
        for index, side in enumerate(data.side):
            with under("side", index):
                _field_side(roster, index, side, remarks)
        roster.review()
    remarks += _doubts(roster)
    return roster


def _blueprint(data: FightData, pack: Pack) -> Blueprint:
    _check_unique("side", [side.name for side in data.side])
    _check_unique("zone", [zone.name for zone in data.zone])
    sides = [side.model_dump(mode="json", exclude_defaults=True, exclude={"members"}) for side in data.side]
    if not any(side.party for side in data.side):
        sides[0].setdefault("party", True)
    zones = [zone.name for zone in data.zone] or [ONE_ZONE]
    distances = _distances(data.zone) if data.zone else [[0]]
    blueprint = Blueprint(data.title, data.description, pack.name, pack.table, zones, distances, sides)
    blueprint.scale = Scale(data.scale)
    for index, zone in enumerate(data.zone):
        with under("zone", index, "danger"):
            blueprint.dangers |= {} if zone.danger is None else {zone.name: pack.key("effects", zone.danger)}
    for index, side in enumerate(data.side):
        with under("side", index, "tactics"):
            temperament(pack, side.tactics)
    with under("scale"):
        if blueprint.scale is Scale.JOUST and pack.data.joust is None:
            raise Refusal(f"pack {pack.name} has no table for jousts")
    return blueprint


def _check_unique(key: str, names: list[str]) -> None:
    for index, name in enumerate(names):
        if plain(name) in map(plain, names[:index]):
            with under(key, index, "name"):
                raise Refusal(f'there is already a {key} named "{name}"')


def _distances(zones: list[ZoneData]) -> list[list[int]]:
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
    names = [plain(zone.name) for zone in zones]
    given: dict[tuple[int, int], int] = {}
    for one, zone in enumerate(zones):
        for name, feet in zone.distances.items():
            with under("zone", one, "distances", name):
                if plain(name) not in names or plain(name) == names[one]:
                    raise unknown("zone", name, [each.name for each in zones if each is not zone])
                other = names.index(plain(name))
                if given.get((one, other), feet) != feet:
                    raise Refusal(f"the other way this distance is given as {given[one, other]}")
            given[one, other] = given[other, one] = feet
    return given


def _field_side(roster: Roster, index: int, side: SideData, remarks: list[str]) -> None:
    if side.troop is not None:
        with under("troop"):
            roster.pack.key("troops", side.troop)
    with under("zone"):
        roster.zone(side.zone)
    for nth, member in enumerate(side.members):
        with under("members", nth):
            for table in read_member(roster.pack, member, remarks):
                roster.enlist(Enlistment(index, table))


def _doubts(roster: Roster) -> list[str]:
    doubts = []
    for figure in roster.fight.figures:
        creature = figure.creature
        if creature.ac > WORST_DESCENDING_AC and figure.rules.attacks is not Attacks.DCC:
            doubts.append(
                f"{creature.name}: AC {creature.ac} is taken as descending, and so worse than no armour"
            )
        if creature.feat is not None and (warning := low_target_warning(creature.feat.target)):
            doubts.append(f"{creature.name}: {warning}")
        stakes = None if creature.feat is None else roster.fight.rules.effects.get(creature.feat.stakes)
        if stakes is not None and stakes.draws_foe and not any(each.reserve for each in roster.fight.figures):
            doubts.append(f"{creature.name}: the stakes draw another foe, but no member has reserve = true")
    return list(dict.fromkeys(doubts))
