"""An adventure as the referee reads it. No other seat is shown any of this."""

import re
from dataclasses import dataclass
from functools import reduce

from firstblow.campaign.adventures.corrections import cells_of
from firstblow.campaign.adventures.going_home import haul_of
from firstblow.campaign.adventures.survivors import charmed_followers
from firstblow.campaign.campaign import OpenCampaign
from firstblow.encounters.namesakes import fuller_namesake
from firstblow.encounters.schema import MemberData
from firstblow.importers.adapting.experience import PRINTED
from firstblow.lab.route import title_of
from firstblow.model import ledger
from firstblow.packs.pack import Pack
from firstblow.packs.toml.validation import validated
from firstblow.prep.adventures import width_in_words
from firstblow.prep.stock import conversion_note
from firstblow.prep.wandering import in_words, numbered, table_dice
from firstblow.store.adventure_records import KeptRoom, Member, Resident, RoomState
from firstblow.views.text.specials import as_read

# The end of a line that a column has put in the middle of a sentence.
BROKEN_LINE = re.compile(r"(?<=[^\n.:!?|])\n(?=[\w(\"'#])(?!\d{1,3}[.)] |[A-Z][\w ]{1,30}:)")


@dataclass(frozen=True)
class KeyedCreature:
    id: str
    cells: dict[str, str]  # its count, name, ac, hd, hp and damage; and a wandering monster's roll
    wounds: int
    played: str
    unused: list[str]  # what its block has that is left to the referee
    words: str
    guesses: list[str]
    namesake: str  # the creature of the bestiary whose special abilities it could be given


@dataclass(frozen=True)
class KeyedRoom:
    id: str
    key: str
    name: str
    title: str
    text: str
    width: str
    treasure: int | None
    state: RoomState
    creatures: list[KeyedCreature]  # as it is stocked
    present: list[KeyedCreature]
    got_away: list[KeyedCreature]
    notes: list[str]
    doubts: int  # its guesses and notes


@dataclass(frozen=True)
class AdventureKey:
    id: str
    title: str
    rules: str
    optional_rules: dict[str, bool]  # each that its pack offers, and whether it is used
    rooms: list[KeyedRoom]
    wandering: KeyedRoom
    wandering_chance: int
    wandering_dice: str
    met: list[KeyedRoom]
    charmed: list[KeyedCreature]  # who go with the party
    last_check: str
    notes: list[str]
    to_settle: list[str]  # the titles of its fights
    coin: int  # that has been won, and has yet to come home


def key_of(campaign: OpenCampaign, id: str) -> AdventureKey:
    kept, haul = campaign.adventures.get(id), haul_of(campaign, id)
    pack = campaign.pack(kept.rules)
    rows = numbered([each.roll for each in kept.wandering.residents])
    wandering = keyed_room(pack, kept.wandering)
    for creature, row in zip(wandering.creatures, rows, strict=True):
        creature.cells["roll"] = in_words(row)
    in_use = [pack.find("optional_rules", name) for name, value in kept.options.items() if value]
    return AdventureKey(
        id=kept.id,
        title=kept.title,
        rules=kept.rules,
        optional_rules={name: name in in_use for name in pack.data.optional_rules},
        rooms=[keyed_room(pack, each) for each in kept.rooms],
        wandering=wandering,
        wandering_chance=kept.wandering_chance,
        wandering_dice=str(table_dice(rows, kept.wandering_dice)) if rows else kept.wandering_dice,
        met=[keyed_room(pack, each) for each in kept.met if each.state() != "cleared"],
        charmed=_unnamed(pack, charmed_followers(kept, campaign.cards)),
        last_check=kept.last_check,
        notes=kept.notes,
        to_settle=[each.title for each in haul.fights],
        coin=haul.coin(),
    )


def _unnamed(pack: Pack, members: list[Member]) -> list[KeyedCreature]:
    return [_creature(pack, Resident("", each)) for each in members]


def text_of(room: KeptRoom) -> str:
    """Without the breaks that its printed lines had."""
    return BROKEN_LINE.sub(" ", room.text)


def keyed_room(pack: Pack, room: KeptRoom) -> KeyedRoom:
    stocked = [_creature(pack, each) for each in room.residents]
    return KeyedRoom(
        id=room.id,
        key=room.key,
        name=room.name,
        title=title_of(room.key, room.name),
        text=text_of(room),
        width=width_in_words(room.width),
        treasure=room.treasure,
        state=room.state(),
        creatures=stocked,
        present=_unnamed(pack, room.foes()) if room.visits else stocked,
        got_away=_unnamed(pack, room.visits[-1].survivors) if room.state() == "cleared" else [],
        notes=room.notes,
        doubts=len(room.notes) + sum(len(each.guesses) for each in room.residents),
    )


def _creature(pack: Pack, resident: Resident) -> KeyedCreature:
    """One that a house pack has since lost is still shown, so that it can be corrected."""
    member = resident.member
    if "like" in member and not pack.find("creatures", member["like"]):
        member = {key: value for key, value in member.items() if key != "like"}
    data = validated(MemberData, pack.filled("creatures", member))
    rank = data.character_class and f"{data.character_class} {1 if data.level is None else data.level}"
    suffered = [ledger.read_under(key) for key in member.get("lasting", {})]
    played = ", ".join(
        filter(None, [*suffered, rank, data.armour, None if data.natural else data.weapon, as_read(data)])
    )
    notes = reduce(lambda text, guess: text.replace(guess, ""), resident.guesses, member.get("notes", ""))
    clauses = [each.strip() for each in notes.split(";") if each.strip()]
    unused = [*data.unplayed, *[each for each in clauses if not _is_played(each, member)]]
    cells, namesake = cells_of(pack, member), fuller_namesake(pack, member)
    return KeyedCreature(
        resident.id, cells, data.wounds, played, unused, resident.words, resident.guesses, namesake
    )


def _is_played(note: str, member: Member) -> bool:
    """It tells only of a figure that was taken from the block."""
    return bool(conversion_note(note) or ("xp" in member and PRINTED.match(note)))
