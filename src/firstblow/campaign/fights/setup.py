"""Preparing a fight: from the set-up form to a recipe, and its roster when it starts."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

from pydantic import ConfigDict, TypeAdapter, with_config

from firstblow.campaign.ability_points import member_now
from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.fitting import misfits
from firstblow.campaign.party.characters import character_named
from firstblow.encounters.armies import read_unit
from firstblow.encounters.fight_file import read_fight
from firstblow.encounters.roster import Roster
from firstblow.encounters.side_tactics import BY_HAND
from firstblow.errors import Refusal
from firstblow.importers import statblock
from firstblow.model.enums import Initiative, Scale
from firstblow.model.figure import Figure
from firstblow.packs.loader import DEFAULT_PACK
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.battle import troops_data
from firstblow.packs.toml.document import Document, TomlTable, placed, under
from firstblow.play.foes import SEPARATOR, Foes
from firstblow.store.records import Character, Recipe
from firstblow.views.text.wording import listed

FIGHT_FILE = re.compile(r"""(?im)^[^\S\n]*(\[\[\s*side\s*\]\]|["']?side["']?\s*=\s*\[)""")
PAIR = 2
STAND_IN = {"name": "Nobody", "hd": 1}  # lets the foes be previewed before a party is picked


@with_config(ConfigDict(extra="forbid"))
@dataclass
class Setup:
    """`foes` is a line for each kind ("3 brig", "AC 6 HD 1"), pasted stat blocks, or a whole fight file."""

    foes: str = ""  # with none, the two characters of `party` duel or joust with each other
    party: list[str] | None = None  # characters, by id or name; by default all who are alive
    rules: str = ""  # by default the campaign's game
    title: str = ""
    hidden: list[int] = field(default_factory=list)  # rows of the preview
    initiative: Initiative | None = None
    surprise: Literal["nobody", "roll", "party", "foes"] = "nobody"
    distance: int = 0  # in feet; at 0 they are close enough for melee
    foes_roll_themselves: bool = False
    foes_pick_by_hand: bool = False  # in a duel or a joust, where the program otherwise picks for them
    scale: Scale = Scale.TACTICAL  # in a battle, `foes` is a line for each unit: "20 orcs on the left"
    allies: str = ""  # the party's army, likewise
    miniatures: bool = False
    openings: list[str] = field(default_factory=list)  # of a boss, who is the first of the foes
    needs: int | None = None  # how many of them must be won; by default all
    ac: statblock.Scale | None = None  # which way a paste's armour classes run, where its format does not say


SETUPS = TypeAdapter(Setup)


@dataclass
class Gleanings:
    """What was guessed in reading a set-up."""

    remarks: list[str] = field(default_factory=list)
    armour: set[str] = field(default_factory=set)  # the foes whose armour class could run either way


def recipe_for(campaign: OpenCampaign, setup: Setup, gleanings: Gleanings) -> Recipe:
    typed = _as_typed(campaign, setup)
    if FIGHT_FILE.search(setup.foes):
        document = Document.parse("the fight file", setup.foes)
        titled = {"title": setup.title} if setup.title else {}
        recipe = Recipe(document.table | titled, [], setup.hidden, setup.foes_roll_themselves, setup=typed)
        read_fight(document, campaign.folder, gleanings.remarks, pack_of_recipe(campaign, recipe, document))
        return recipe
    setup = replace(setup, rules=setup.rules or campaign.game)
    pack, party = campaign.pack(setup.rules), _party(campaign, setup.party)
    if setup.scale is Scale.MASS:
        file = _file(setup, []) | _battle(
            setup, pack, [unit for each in party for unit in _retinue(each, pack)]
        )
    elif setup.scale in (Scale.DUEL, Scale.JOUST) and not setup.foes.strip():
        file = _file(setup, []) | _between(setup, [each.name for each in party])
    else:
        file = _file(
            setup, Foes(pack, campaign.rows, gleanings.remarks, setup.ac, gleanings.armour).read(setup.foes)
        )
    if setup.foes_pick_by_hand:
        file["side"][-1]["tactics"] = BY_HAND
    ids = [each.id for each in party]
    everyone = set(ids) == {each.id for each in _party(campaign, None)} and not _is_a_pair(file)
    return Recipe(file, ids, setup.hidden, setup.foes_roll_themselves, everyone=everyone, setup=typed)


def _as_typed(campaign: OpenCampaign, setup: Setup) -> TomlTable:
    """It says nothing of the campaign's game, and so follows a change of that."""
    typed: TomlTable = SETUPS.dump_python(setup, mode="json", exclude_defaults=True, exclude={"party"})
    return typed | {"rules": "" if setup.rules == campaign.game else setup.rules}


def typed_setup(campaign: OpenCampaign, recipe: Recipe) -> Setup:
    party = None if recipe.everyone else [who for who in recipe.party if who in campaign.characters]
    return replace(SETUPS.validate_python(recipe.setup), party=party)


def pack_of_recipe(campaign: OpenCampaign, recipe: Recipe, document: Document | None = None) -> Pack:
    with placed([document] if document else []), under("rules"):
        return campaign.pack(recipe.rules or DEFAULT_PACK)


def _party(campaign: OpenCampaign, named: list[str] | None) -> list[Character]:
    if named is None:
        return [each for each in campaign.characters.values() if each.hp and each.standing != "known"]
    return list({each.id: each for each in (character_named(campaign, name) for name in named)}.values())


def retinue_name(employer: Character, kind: str) -> str:
    return f"{employer.name}'s {kind}"


def _retinue(employer: Character, pack: Pack) -> list[TomlTable]:
    """Its men-at-arms, where there are enough of a kind to make a figure."""
    return [
        {"name": retinue_name(employer, kind), "like": kind, "men": men}
        for kind, men in employer.men.items()
        if men >= troops_data(pack, {"like": kind}).men_each
    ]


def _battle(setup: Setup, pack: Pack, retinues: list[TomlTable]) -> TomlTable:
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


def _between(setup: Setup, names: list[str]) -> TomlTable:
    if len(names) != PAIR:
        raise Refusal(f"name a foe, or pick the two characters who {setup.scale} with each other")
    sides = [{"name": name, "members": [], "party": True} for name in names]
    return {"title": setup.title or " against ".join(names), "side": sides}


def _file(setup: Setup, foes: list[TomlTable]) -> TomlTable:
    if setup.scale is Scale.FANTASTIC and setup.openings:
        foes[0] |= {
            "boss": {"openings": setup.openings} | ({} if setup.needs is None else {"needs": setup.needs})
        }
    options: TomlTable = {"surprise": True} if setup.surprise == "roll" else {}
    options |= {} if setup.initiative is None else {"initiative": setup.initiative.value}
    party: TomlTable = {"name": "Party", "members": [], "surprised": setup.surprise == "party"}
    others: TomlTable = {"name": "Foes", "members": foes, "surprised": setup.surprise == "foes"}
    file: TomlTable = {"title": setup.title or summary(foes), "rules": setup.rules, "options": options}
    if setup.scale is not Scale.TACTICAL:
        file["scale"] = setup.scale.value
    if setup.distance:
        file["zone"] = [
            {"name": "the near side"},
            {"name": "the far side", "distances": {"the near side": setup.distance}},
        ]
        others["zone"] = "the far side"
    return file | {"side": [party, others]}


def summary(members: list[TomlTable]) -> str:
    counts = [(str(member.get("count") or member.get("figures", 1)), member["name"]) for member in members]
    return listed(name if count == "1" else f"{name} ×{count}" for count, name in counts)[:200]


def fielded(campaign: OpenCampaign, recipe: Recipe, remarks: list[str]) -> list[Character]:
    """Of the whole party, one whom the pack cannot field is left out. One who was picked is refused."""
    picked = [found for id in recipe.party if (found := campaign.characters.get(id)) and found.hp]
    if recipe.everyone:
        picked = [each for each in picked if each.standing != "known"]
        picked += [each for each in _party(campaign, None) if each.id not in recipe.party]
    unfit = misfits(pack_of_recipe(campaign, recipe), picked)
    if unfit and (not recipe.everyone or len(unfit) == len(picked)):
        raise Refusal(f"{next(iter(unfit.values()))}. Pick others, change that sheet, or choose other rules")
    remarks += [
        f"{why}, and so is left out. Change that sheet, or choose other rules" for why in unfit.values()
    ]
    return [each for each in picked if each.id not in unfit]


def muster(campaign: OpenCampaign, recipe: Recipe, remarks: list[str], trial: bool = False) -> Roster:
    file = fight_file_of(campaign, recipe, remarks, trial)
    return read_fight(file, campaign.folder, remarks, pack_of_recipe(campaign, recipe))


def _is_a_pair(file: TomlTable) -> bool:
    """Two characters duel or joust with each other."""
    others = file.get("side", [])[1:]
    return bool(others and others[0].get("members") == [] and others[0].get("party"))


def fight_file_of(
    campaign: OpenCampaign, recipe: Recipe, remarks: list[str], trial: bool = False
) -> Document:
    """A `trial` is not played, so it can do without a party."""
    file, party = recipe.file, fielded(campaign, recipe, remarks)
    first, *others = file.get("side") or [{}]
    if _is_a_pair(file):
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


def _as_member(character: Character) -> TomlTable:
    return member_now(character) | {"wounds": character.member["hp"] - character.hp}


def last_side(roster: Roster) -> list[Figure]:
    """The first figure of each of its members."""
    side = roster.fight.sides[-1]
    return [figure for figure in side.figures if figure.id in roster.members]
