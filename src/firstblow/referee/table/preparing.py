"""Preparing a fight: from the set-up form to a recipe, a preview of it, and its roster when it starts."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from firstblow.errors import Refusal
from firstblow.importers import statblock
from firstblow.importers.armies import read_unit
from firstblow.importers.fight_file import read_fight
from firstblow.importers.roster import Roster
from firstblow.model.figure import Figure
from firstblow.model.unit import Unit
from firstblow.model.words import Initiative, Scale
from firstblow.packs.documents import Document, Table, placed
from firstblow.packs.loader import DEFAULT_PACK, load_pack
from firstblow.packs.pack import Pack
from firstblow.packs.warfare import troops_data
from firstblow.referee.table.foes import SEPARATOR, Foes
from firstblow.store.campaign import Campaign
from firstblow.store.records import Character, Recipe
from firstblow.views.cast import listed
from firstblow.views.specials import specials
from firstblow.views.troop_tables import arms_of_unit

FIGHT_FILE = re.compile(r"""^\s*(\[\[\s*side\s*\]\]|["']?side["']?\s*=\s*\[)""", re.MULTILINE | re.IGNORECASE)
PAIR = 2
STAND_IN = {"name": "Nobody", "hd": 1}  # lets the foes be previewed before a party is picked


@dataclass
class Setup:
    """`foes` is a line for each kind ("3 brig", "AC 6 HD 1"), pasted stat blocks, or a whole fight file."""

    foes: str = ""  # with none, the two characters of `party` duel or joust with each other
    party: list[str] | None = None  # characters' ids; by default all who are alive
    rules: str = DEFAULT_PACK
    title: str = ""
    hidden: list[int] = field(default_factory=list)  # rows of the preview
    initiative: Initiative | None = None
    surprise: Literal["nobody", "roll", "party", "foes"] = "nobody"
    distance: int = 0  # in feet; at 0 they are close enough for melee
    foes_roll_themselves: bool = False
    scale: Scale = (
        Scale.TACTICAL
    )  # for a battle, `foes` is a line for each unit, such as "20 orcs on the left"
    allies: str = ""  # the party's army, likewise
    miniatures: bool = False
    openings: str = ""  # of a boss, who is the first of the foes: a line for each
    needs: int | None = None  # how many of them must be won; by default all
    ac: statblock.Scale | None = None  # which way a paste's armour classes run, where its format does not say


@dataclass
class PreviewRow:
    count: str
    name: str
    hd: str
    ac: int
    hp: str
    attacks: str
    notes: str
    ac_guessed: bool
    unread: str


@dataclass
class UnitRow:
    side: str
    name: str
    figures: int
    men: int
    lane: str
    arms: str
    points: float


@dataclass
class Preview:
    rows: list[PreviewRow]
    remarks: list[str]
    units: list[UnitRow]


@dataclass
class Gleanings:
    """What was guessed in reading a set-up."""

    remarks: list[str] = field(default_factory=list)
    armour: set[str] = field(default_factory=set)  # the foes whose armour class could run either way


def recipe_for(
    setup: Setup, characters: dict[str, Character], campaign: Campaign, gleanings: Gleanings
) -> Recipe:
    folder, remarks = campaign.database.path.parent, gleanings.remarks
    if FIGHT_FILE.search(setup.foes):
        document = Document.parse("the fight file", setup.foes)
        read_fight(document, folder, remarks)
        titled = {"title": setup.title} if setup.title else {}
        return Recipe(document.table | titled, [], setup.hidden, setup.foes_roll_themselves)
    pack = load_pack(setup.rules, folder)
    among_friends = setup.scale in (Scale.DUEL, Scale.JOUST) and not setup.foes.strip()
    foes = (
        []
        if among_friends or setup.scale is Scale.MASS
        else Foes(pack, campaign, remarks, setup.ac, gleanings.armour).read(setup.foes)
    )
    if setup.scale is Scale.FANTASTIC and setup.openings.strip():
        openings = [line.strip() for line in setup.openings.splitlines() if line.strip()]
        foes[0] |= {"boss": {"openings": openings} | ({} if setup.needs is None else {"needs": setup.needs})}
    at_hand = [each.id for each in characters.values() if each.hp and each.standing != "known"]
    party = at_hand if setup.party is None else setup.party
    if strangers := [each for each in party if each not in characters]:
        raise Refusal(f'the party has nobody with the id "{strangers[0]}"')
    party = list(dict.fromkeys(party))
    file = _file(setup, foes)
    if setup.scale is Scale.MASS:
        file |= _battle(setup, pack, [unit for each in party for unit in _retinue(characters[each], pack)])
    if among_friends:
        file |= _between(setup, [characters[each].member["name"] for each in party])
    return Recipe(file, party, setup.hidden, setup.foes_roll_themselves)


def retinue_name(employer: Character, kind: str) -> str:
    return f"{employer.name}'s {kind}"


def _retinue(employer: Character, pack: Pack) -> list[Table]:
    """Its men-at-arms, where there are enough of a kind to make a figure."""
    return [
        {"name": retinue_name(employer, kind), "like": kind, "men": men}
        for kind, men in employer.men.items()
        if men >= troops_data(pack, {"like": kind}).men_each
    ]


def _battle(setup: Setup, pack: Pack, retinues: list[Table]) -> Table:
    lines = [
        [line for line in SEPARATOR.split(text.replace("\n", ",")) if line.strip()]
        for text in (setup.allies, setup.foes)
    ]
    if not lines[1] or not (lines[0] or retinues):
        raise Refusal(
            f'name the units of {"the allies" if lines[1] else "the foes"} too, such as "20 heavy foot"'
        )
    with placed([]):
        armies = [[read_unit(pack, line) for line in army] for army in lines]
    armies[0] += retinues
    return {
        "title": setup.title or summary(armies[1]),
        "battle": {"miniatures": setup.miniatures}
        | ({"distance": setup.distance / 10} if setup.distance else {}),
        "zone": [],
        "side": [
            {"name": name, "members": [], "units": army}
            for name, army in zip(("Allies", "Foes"), armies, strict=True)
        ],
    }


def _between(setup: Setup, names: list[str]) -> Table:
    if len(names) != PAIR:
        raise Refusal(f"name a foe, or pick the two characters who {setup.scale} with each other")
    sides = [{"name": name, "members": [], "party": True} for name in names]
    return {"title": setup.title or " against ".join(names), "side": sides}


def _file(setup: Setup, foes: list[Table]) -> Table:
    options: Table = {"surprise": True} if setup.surprise == "roll" else {}
    options |= {} if setup.initiative is None else {"initiative": setup.initiative.value}
    party: Table = {"name": "Party", "members": [], "surprised": setup.surprise == "party"}
    others: Table = {"name": "Foes", "members": foes, "surprised": setup.surprise == "foes"}
    file: Table = {"title": setup.title or summary(foes), "rules": setup.rules, "options": options}
    if setup.scale is not Scale.TACTICAL:
        file["scale"] = setup.scale.value
    if setup.distance:
        file["zone"] = [
            {"name": "the near side"},
            {"name": "the far side", "distances": {"the near side": setup.distance}},
        ]
        others["zone"] = "the far side"
    return file | {"side": [party, others]}


def summary(members: list[Table]) -> str:
    counts = [(str(member.get("count") or member.get("figures", 1)), member["name"]) for member in members]
    return listed(name if count == "1" else f"{name} ×{count}" for count, name in counts)[:200]


def fielded(recipe: Recipe, characters: dict[str, Character]) -> list[Character]:
    return [characters[each] for each in recipe.party if each in characters and characters[each].hp]


def muster(
    recipe: Recipe, party: list[Character], folder: Path, remarks: list[str], trial: bool = False
) -> Roster:
    return read_fight(fight_file_of(recipe, party, trial), folder, remarks)


def fight_file_of(recipe: Recipe, party: list[Character], trial: bool = False) -> Document:
    """A `trial` is not played, so it can do without a party."""
    file = recipe.file
    first, *others = file.get("side") or [{}]
    if others and others[0].get("members") == [] and others[0].get("party"):
        if len(party) != PAIR:
            raise Refusal("both characters must be alive, and still in the party")
        pair = zip(file["side"], party, strict=True)
        file = file | {"side": [side | {"members": [_as_member(each)]} for side, each in pair]}
    elif first.get("members") == []:
        members = [_as_member(each) for each in party] or [STAND_IN] * trial
        if not members and not first.get("units"):
            raise Refusal("pick at least one living character for the party")
        file = file | {"side": [first | {"members": members}, *others]}
    return Document("", "", file)


def _as_member(character: Character) -> Table:
    return character.member | {"wounds": character.member["hp"] - character.hp}


def last_side(roster: Roster) -> list[Figure]:
    """The first figure of each of its members."""
    side = roster.fight.sides[-1]
    return [figure for figure in side.figures if figure.id in roster.members]


def preview(roster: Roster, gleanings: Gleanings) -> Preview:
    units = [_unit_row(roster, unit) for unit in roster.fight.battle.units]
    rows = [_row(roster, figure, gleanings) for figure in last_side(roster)]
    return Preview(rows, list(dict.fromkeys(gleanings.remarks)), units)


def _unit_row(roster: Roster, unit: Unit) -> UnitRow:
    side, lane = roster.fight.sides[unit.side].name, roster.fight.battle.lanes[unit.lane].name
    return UnitRow(
        side,
        unit.name,
        unit.figures,
        unit.men,
        lane,
        arms_of_unit(unit.troops),
        unit.troops.points * int(unit.figures),
    )


def _row(roster: Roster, figure: Figure, gleanings: Gleanings) -> PreviewRow:
    creature, data = figure.creature, roster.data_of(figure)
    crowd = [each for each in roster.fight.figures if each.crowd == figure.crowd and each.rider is None]
    damage = "/".join(str(attack.damage or "touch") for attack in creature.attacks[:6])
    by_hand = ", ".join(creature.unplayed)
    return PreviewRow(
        count=str(roster.members[figure.id].get("count", len(crowd))),
        name=creature.name,
        hd=f"level {data.level or 1}" if creature.character else data.hd or "1",
        ac=creature.ac,
        hp=", ".join(str(each.given_hp) for each in crowd if each.given_hp) or creature.hit_dice.text,
        attacks=damage if figure.weapon.natural else f"{figure.weapon.name} {damage}",
        notes="; ".join(filter(None, [specials(data), by_hand and f"by hand: {by_hand}"])),
        ac_guessed=creature.name in gleanings.armour,
        unread=data.notes,
    )
