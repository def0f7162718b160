"""Preparing a fight: from the set-up form to a recipe."""

import re
from dataclasses import dataclass, field, replace
from typing import Literal

import tomli_w
from pydantic import ConfigDict, TypeAdapter, with_config

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.fights.battles import against_a_host, men_at_arms, units_of
from firstblow.campaign.fights.ground import WORKS_DEEP, lanes_with
from firstblow.campaign.fights.mustering import PAIR, STAND_IN, is_a_pair, pack_of_recipe, whole_party
from firstblow.campaign.party.characters import character_named
from firstblow.encounters.armies import names_troops, read_unit
from firstblow.encounters.fight_file import read_fight
from firstblow.encounters.scale_schema import FieldData
from firstblow.encounters.side_tactics import BY_HAND
from firstblow.errors import Refusal
from firstblow.importers import statblock
from firstblow.model.enums import Initiative, Retreat, Scale, Stance, Targeting
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.battle import battle_of
from firstblow.packs.toml.document import Document, TomlTable, placed
from firstblow.play.foes import SEPARATOR, Foes
from firstblow.prep.travel import MELEE_RANGE
from firstblow.store.records import Character, Recipe
from firstblow.views.text.wording import listed

NEAR, FAR = "the near side", "the far side"
FIGHT_FILE = re.compile(r"""(?im)^[^\S\n]*(\[\[\s*side\s*\]\]|["']?side["']?\s*=\s*\[)""")

Surprise = Literal["nobody", "roll", "party", "foes"]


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
    optional_rules: list[str] = field(default_factory=list)  # of those that the pack offers
    surprise: Surprise = "nobody"
    distance: int = 0  # in feet; at 0 they are close enough for melee
    width: int | str = ""  # of a passage: figures abreast, or feet as "10 ft"; by default it is open
    foes_roll_themselves: bool = False
    foes_pick_by_hand: bool = False  # in a duel or a joust, where the program otherwise picks for them
    scale: Scale = Scale.TACTICAL  # in a battle, `foes` is a line for each unit: "20 orcs on the left"
    allies: str = ""  # the party's army, likewise
    ground: str = ""  # a line for each piece: "rampart", "woods on the left at 6 to 12"
    holding: Literal["nobody", "party", "foes"] = "nobody"  # the army whose standing order is to hold
    miniatures: bool = False
    # In a battle, `foes` are typed as for any fight, and the party fights among them.
    by_the_head: bool = False
    men_at_arms: bool = False  # the party's come along, as they always do to a battle
    take_alive: bool = False  # the party strikes to subdue
    hunt: str = ""  # the id of one in the guild's record, which hears how the fight ends
    openings: list[str] = field(default_factory=list)  # of a boss, who is the first of the foes
    needs: int | None = None  # how many of them must be won; by default all
    ac: statblock.Scale | None = None  # which way a paste's armour classes run, where its format does not say
    mercy: bool = False  # in quick combat
    targeting: Targeting | None = None  # this and the next are the party's, in automatic play
    retreat: Retreat | None = None
    foes_targeting: Targeting | None = None
    foes_retreat: Retreat | None = None


SETUPS = TypeAdapter(Setup)


@dataclass
class Gleanings:
    """What was guessed in reading a set-up."""

    remarks: list[str] = field(default_factory=list)
    armour: set[str] = field(default_factory=set)  # the foes whose armour class could run either way


def recipe_for(campaign: OpenCampaign, setup: Setup, gleanings: Gleanings) -> Recipe:
    typed = _as_typed(campaign, setup)
    if FIGHT_FILE.search(setup.foes):
        return _from_a_file(campaign, setup, typed, gleanings)
    setup = replace(setup, rules=setup.rules or campaign.game)
    pack, party = campaign.pack(setup.rules), _party(campaign, setup.party)
    setup = replace(setup, optional_rules=[pack.key("optional_rules", each) for each in setup.optional_rules])
    foes = Foes(pack, campaign.rows, gleanings.remarks, setup.ac, gleanings.armour)
    if setup.scale is Scale.MASS:
        file = _file(setup, []) | _battle(setup, pack, party, foes)
    elif setup.scale in (Scale.DUEL, Scale.JOUST) and not setup.foes.strip():
        file = _file(setup, []) | _between(setup, [each.name for each in party])
    else:
        file = _file(setup, foes.read(setup.foes))
    if setup.foes_pick_by_hand:
        file["side"][-1]["tactics"] = BY_HAND
    recipe = _recipe(campaign, file, party, setup, typed)
    if "stage" in file or (setup.men_at_arms and not is_a_pair(file)):
        recipe.men_at_arms = men_at_arms(party, pack, setup.scale is Scale.MASS)
    return recipe


def _from_a_file(campaign: OpenCampaign, setup: Setup, typed: TomlTable, gleanings: Gleanings) -> Recipe:
    """A first side with `members = []` is the party's place. In a battle the party joins only if it is named."""
    document = Document.parse("the fight file", setup.foes)
    given: TomlTable = {"title": setup.title, "width": setup.width}
    file = document.table | {key: value for key, value in given.items() if value != ""}
    sides = file.get("side")
    first = sides[0] if isinstance(sides, list) and sides and isinstance(sides[0], dict) else {}
    is_the_partys = first.get("members") == [] and (setup.party is not None or not first.get("units"))
    recipe = Recipe(file, [], setup.hidden, setup.foes_roll_themselves, setup=typed)
    if is_the_partys:
        recipe = _recipe(campaign, file, _party(campaign, setup.party), setup, typed)
        # It is read here with its text, so that a fault is told with its line.
        manned = [each | {"members": [STAND_IN]} if each is first else each for each in file["side"]]
        document = replace(document, table=document.table | {"side": manned})
    read_fight(document, campaign.folder, gleanings.remarks, pack_of_recipe(campaign, recipe, document))
    return recipe


def _recipe(
    campaign: OpenCampaign, file: TomlTable, party: list[Character], setup: Setup, typed: TomlTable
) -> Recipe:
    ids = [each.id for each in party]
    everyone = set(ids) == {each.id for each in whole_party(campaign)} and not is_a_pair(file)
    return Recipe(file, ids, setup.hidden, setup.foes_roll_themselves, everyone=everyone, setup=typed)


def _as_typed(campaign: OpenCampaign, setup: Setup) -> TomlTable:
    """It says nothing of the campaign's game, and so follows a change of that."""
    typed: TomlTable = SETUPS.dump_python(setup, mode="json", exclude_defaults=True, exclude={"party"})
    return typed | {"rules": "" if setup.rules == campaign.game else setup.rules}


def typed_setup(campaign: OpenCampaign, recipe: Recipe) -> Setup:
    """One that was never typed, such as an example, is given as its fight file."""
    party = None if recipe.everyone else [who for who in recipe.party if who in campaign.characters]
    if recipe.setup:
        return replace(SETUPS.validate_python(recipe.setup), party=party)
    if is_a_pair(recipe.file):
        return Setup("", party, recipe.rules, recipe.file["title"], scale=Scale(recipe.file["scale"]))
    text = tomli_w.dumps(recipe.file)
    return Setup(text, party, hidden=recipe.hidden, foes_roll_themselves=recipe.foes_roll_themselves)


def _party(campaign: OpenCampaign, named: list[str] | None) -> list[Character]:
    if named is None:
        return whole_party(campaign)
    return list({each.id: each for each in (character_named(campaign, name) for name in named)}.values())


def _lines(text: str) -> list[str]:
    return [line for line in SEPARATOR.split(text.replace("\n", ",")) if line.strip()]


def _is_by_the_head(setup: Setup, pack: Pack) -> bool:
    """With no allies typed, foes that are no kind of troops can only be so."""
    are_troops = all(names_troops(pack, line) for line in _lines(setup.foes))
    return setup.by_the_head or not (setup.allies.strip() or are_troops)


def _battle(setup: Setup, pack: Pack, party: list[Character], foes: Foes) -> TomlTable:
    battle_of(pack)
    with placed([]):
        allies = [read_unit(pack, line) for line in _lines(setup.allies)] + units_of(party, pack)
        if _is_by_the_head(setup, pack):
            members = foes.read(setup.foes)
            enemy, plot = against_a_host(pack, members, bool(allies))
        elif allies and _lines(setup.foes):
            members = enemy = [read_unit(pack, line) for line in _lines(setup.foes)]
            plot = {}
        else:
            lacking = "the allies" if _lines(setup.foes) else "the foes"
            raise Refusal(f'name the units of {lacking} too, such as "20 heavy foot"')
        laid = _field(setup, pack, setup.distance or (MELEE_RANGE if plot else 0))
    for unit in {"party": allies, "foes": enemy}.get(setup.holding, []):
        unit["orders"] = Stance.HOLD.value
    zones = _zones(setup.distance) if plot else []
    return (plot | laid) | {
        "title": setup.title or summary(members),
        "zone": zones,
        "side": [
            {"name": "Allies", "members": [], "units": allies, "surprised": setup.surprise == "party"},
            {"name": "Foes", "members": [], "units": enemy, "surprised": setup.surprise == "foes"}
            | ({"zone": FAR} if zones else {}),
        ],
    }


def _field(setup: Setup, pack: Pack, feet: int) -> TomlTable:
    """Works that are not placed lie just before the foes' line, unless it is the party's army that holds."""
    apart = {"distance": feet / 10} if feet else {}
    table: TomlTable = {"battle": {"miniatures": setup.miniatures} | apart}
    works_at = 0 if setup.holding == "party" else apart.get("distance", FieldData().distance) - WORKS_DEEP
    lines = _lines(setup.ground)
    return table | ({"lane": lanes_with(pack, lines, works_at)} if lines else {})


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
    options: TomlTable = dict.fromkeys(setup.optional_rules, True)
    options |= {"surprise": True} if setup.surprise == "roll" else {}
    options |= {} if setup.initiative is None else {"initiative": setup.initiative.value}
    party: TomlTable = {"name": "Party", "members": [], "surprised": setup.surprise == "party"}
    others: TomlTable = {"name": "Foes", "members": foes, "surprised": setup.surprise == "foes"}
    options |= {"mercy": True} if setup.mercy else {}
    party |= {"subdues": True} if setup.take_alive else {}
    party |= _tactics(setup.targeting, setup.retreat)
    others |= _tactics(setup.foes_targeting, setup.foes_retreat)
    file: TomlTable = {"title": setup.title or summary(foes), "rules": setup.rules, "options": options}
    if setup.scale is not Scale.TACTICAL:
        file["scale"] = setup.scale.value
    if setup.width != "":
        file["width"] = setup.width
    return set_apart(file | {"side": [party, others]}, setup.distance)


def set_apart(file: TomlTable, feet: int) -> TomlTable:
    """Its two sides begin so far from each other."""
    party, others = file["side"]
    return file | {"zone": _zones(feet), "side": [party, others | {"zone": FAR}]} if feet else file


def _zones(distance: int) -> list[TomlTable]:
    return [{"name": NEAR}, {"name": FAR, "distances": {NEAR: distance}}] if distance else []


def _tactics(targeting: Targeting | None, retreat: Retreat | None) -> TomlTable:
    return {key: each.value for key, each in (("targeting", targeting), ("retreat", retreat)) if each}


def summary(members: list[TomlTable]) -> str:
    counts = [
        (str(member.get("count") or member.get("figures") or member.get("men", 1)), member["name"])
        for member in members
    ]
    return listed(name if count == "1" else f"{name} ×{count}" for count, name in counts)[:200]
