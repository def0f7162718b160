"""The campaign's characters."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, field, replace

from pydantic import ConfigDict, with_config

from firstblow.campaign.fitting import first_to_field
from firstblow.encounters.schema import MemberData
from firstblow.errors import Refusal, plain
from firstblow.model import ledger
from firstblow.model.figure import AVERAGE
from firstblow.packs.pack import Pack, band
from firstblow.packs.resolve.creatures import default_weapon
from firstblow.packs.resolve.item_lists import check_counts, printed, read_items
from firstblow.packs.schema.creature import Ability
from firstblow.packs.schema.fields import Alignment
from firstblow.packs.toml.document import TomlTable, placed
from firstblow.packs.toml.validation import validated
from firstblow.prep.class_rules import (
    a_or_an,
    check_armour,
    check_scores,
    check_weapons,
    class_of,
    customs,
    is_classless,
    xp_for,
)
from firstblow.prep.preparing import check_prepared
from firstblow.store.records import Character, Points, Standing, new_id
from firstblow.values import one_line

MOST_CHARACTERS = 1000
MOST_COIN = 1_000_000_000
MOST_POINTS = 1000
KEPT = (
    "rules",
    "player",
    "standing",
    "xp",
    "coin",
    "gear",
    "heir",
    "employer",
    "men",
    "epitaph",
    "won",
    "occupation",
)
WORDS = ("armour", "weapon", "spare", "missile", "off_hand", "lucky_weapon", "patron")
LIMITS = (
    (check_armour, ("armour", "shield")),
    (check_weapons, ("weapon", "spare", "off_hand", "missile")),
    (check_scores, ("abilities",)),
)


@with_config(ConfigDict(extra="forbid"))
@dataclass
class CharacterSheet:
    """Names are those of its `rules`, or else of the campaign's game. With no `hp` it is unhurt, and at 0 is dead."""

    name: str
    character_class: str
    max_hp: int
    level: int = 1
    hp: int | None = None
    armour: str = "none"
    shield: bool = False
    weapon: str = ""  # by default its class's usual one
    spare: str = ""
    missile: str = ""
    id: str = ""
    off_hand: str = ""
    lucky_weapon: str = ""
    patron: str = ""
    alignment: Alignment = "neutral"
    abilities: dict[Ability, int] = field(default_factory=dict)
    spells: list[str] = field(default_factory=list)  # those that it casts when left to itself
    prepared: list[str] | None = None  # one for each slot; they stay as they are if left out
    items: list[str] | None = None  # as a book prints them; likewise
    rules: str = ""
    player: str = ""
    standing: Standing | None = None  # this and the next three stay as they are if left out
    loyalty: int | None = None
    xp: int | None = None
    coin: int | None = None
    gear: str = ""
    heir: str = ""
    spent: dict[Ability, int] | None = None  # points off `abilities` until it rests
    lost: dict[Ability, int] | None = None  # and for good; both stay as they are if left out
    occupation: str | None = None  # likewise
    anyway: bool = False  # overrules its class's limits
    # A hireling's, by id or name; by default the one that it has, or the richest companion.
    employer: str = ""
    # The campaign keeps the rest, and takes no notice of them here.
    men: dict[str, int] = field(default_factory=dict)
    epitaph: str = ""
    won: bool = False


def sheet_of(character: Character) -> CharacterSheet:
    member = character.member
    gear = {
        key: member[key] for key in (*WORDS, "level", "shield", "alignment", "abilities") if key in member
    }
    gear["spent"], gear["lost"] = dict(character.spent), dict(character.lost)
    gear["spells"], gear["prepared"] = list(member.get("spells", [])), list(member.get("prepared", []))
    gear["items"] = printed(character.lasting)
    gear |= {key: getattr(character, key) for key in KEPT} | {"loyalty": member.get("loyalty")}
    return CharacterSheet(
        character.name, member["class"], member["hp"], hp=character.hp, id=character.id, **gear
    )


def amended(sheet: CharacterSheet, changes: TomlTable) -> TomlTable:
    """Its keys after a JSON merge patch. One who is unhurt stays so when his full hit points change."""
    return _merged(asdict(sheet) | ({"hp": None} if sheet.hp == sheet.max_hp else {}), changes)


def _merged(table: TomlTable, changes: TomlTable) -> TomlTable:
    inner = {
        key: _merged(table[key], value)
        for key, value in changes.items()
        if isinstance(value, dict) and isinstance(table.get(key), dict)
    }
    return {key: value for key, value in (table | changes | inner).items() if value is not None}


def character_from(
    sheet: CharacterSheet, others: list[Character], old: Character | None, packs: Iterable[Pack]
) -> Character:
    """It is checked under the first of the packs that can field it."""
    was_prepared = [] if old is None else old.member.get("prepared", [])
    member = _member_of(sheet, was_prepared)
    with placed([]):
        name = str(validated(MemberData, member | {"name": sheet.name}).name)
        pack = first_to_field(member, packs)
    member.setdefault("weapon", default_weapon(pack, class_of(pack, member)))
    _check_limits(pack, member, old, sheet.anyway)
    if not sheet.anyway and member.get("prepared", []) != was_prepared:
        check_prepared(pack, member)
    check_room(name, others)
    hp = sheet.max_hp if sheet.hp is None else sheet.hp
    if not 0 <= hp <= sheet.max_hp:
        raise Refusal(f"{name}'s hit points must be from 0 to {sheet.max_hp}")
    before = old or Character(new_id(), {}, xp=xp_for(pack, class_of(pack, member), sheet.level) or 0)
    character = replace(
        before, member={"name": name, **member}, wounds=sheet.max_hp - max(1, hp), dead=not hp
    )
    character.won = character.won or customs(pack).wins_at(sheet.level)
    character.spent, character.lost = _points(sheet.spent, before.spent), _points(sheet.lost, before.lost)
    if sheet.items is not None and sheet.items != printed(before.lasting):
        rest = {key: count for key, count in before.lasting.items() if not ledger.read_item(key)}
        character.lasting = rest | read_items(pack, sheet.items)
    character = _with_life(character, sheet, before.member.get("loyalty"))
    character.employer = _employer(character, sheet.employer, others)
    if character.standing == "hireling" and "loyalty" not in character.member:
        character.member["loyalty"] = _usual_loyalty(pack, character, others)
    return character


def _member_of(sheet: CharacterSheet, was_prepared: list[str]) -> TomlTable:
    """Without its name, and without what is left empty."""
    member: TomlTable = {
        "class": sheet.character_class,
        "level": sheet.level,
        "hp": sheet.max_hp,
        "shield": sheet.shield,
    }
    given = {key: getattr(sheet, key).strip() for key in WORDS} | {
        "alignment": "" if sheet.alignment == "neutral" else sheet.alignment,
        "abilities": dict(sheet.abilities),
        "spells": [name.strip() for name in sheet.spells if name.strip()],
        "prepared": was_prepared
        if sheet.prepared is None
        else [one_line(each, 60) for each in sheet.prepared],
    }
    return member | {key: value for key, value in given.items() if value}


def _check_limits(pack: Pack, member: TomlTable, old: Character | None, anyway: bool) -> None:
    """What was allowed before, for the same class, is allowed still."""
    before = {} if old is None else {"armour": "none", "shield": False, "level": 1} | old.member

    def is_changed(*keys: str) -> bool:
        return any(member.get(key) != before.get(key) for key in ("class", *keys))

    if member["level"] and is_classless(class_of(pack, member)) and is_changed("level"):
        raise Refusal(f"{a_or_an(member['class'].title())} has no class, and is of level 0")
    for check, keys in LIMITS:
        if not anyway and is_changed(*keys):
            check(pack, member)


def _usual_loyalty(pack: Pack, hireling: Character, others: list[Character]) -> int:
    """Where loyalty is checked, it goes by the employer alone."""
    rules = customs(pack)
    scores: Points = next((each.abilities for each in others if each.id == hireling.employer), {})
    return (
        band(rules.loyalty_base, scores.get(rules.leads_with, AVERAGE)) if rules.loyalty_checks else AVERAGE
    )


def _employer(character: Character, named: str, others: list[Character]) -> str:
    """Somebody must pay a hireling's upkeep."""
    if character.standing != "hireling":
        return ""
    if named in ("", character.employer) and (character.employer or character.dead):
        return character.employer
    able = [each for each in others if each.standing == "companion" and not each.dead]
    chosen = [each for each in able if not named or named == each.id or plain(named) == plain(each.name)]
    if not chosen:
        raise Refusal(f"{character.name} is a hireling, and needs a living companion as employer")
    return max(chosen, key=lambda each: each.coin).id


def _points(given: dict[Ability, int] | None, before: Points) -> Points:
    if given is None:
        return before
    if not all(0 <= points <= MOST_POINTS for points in given.values()):
        raise Refusal(f"the points of an ability that are spent or lost must be from 0 to {MOST_POINTS}")
    return {ability: points for ability, points in given.items() if points}


def _with_life(character: Character, sheet: CharacterSheet, loyalty: int | None) -> Character:
    xp = character.xp if sheet.xp is None else sheet.xp
    coin = character.coin if sheet.coin is None else sheet.coin
    loyalty = loyalty if sheet.loyalty is None else sheet.loyalty
    if xp < 0 or abs(loyalty or 0) > 100:
        raise Refusal(f"experience is from 0 to {MOST_COIN:,}, and loyalty from -100 to 100")
    standing = sheet.standing or character.standing
    if standing == "hireling" and loyalty is not None:
        character.member["loyalty"] = loyalty
    if sheet.occupation is not None:
        character.occupation = one_line(sheet.occupation, 60)
    words: TomlTable = {
        key: one_line(getattr(sheet, key), 1000) for key in ("rules", "player", "gear", "heir")
    }
    return replace(character, standing=standing, xp=xp, coin=coin, **words)


def check_fortune(before: Character | None, after: Character) -> None:
    """Whatever brings it, nobody comes to have more than a sheet can hold."""
    if before is None or before.lasting != after.lasting:
        check_counts(after.lasting)
    for key, noun in (("xp", "experience"), ("coin", "coins")):
        amount = getattr(after, key)
        if abs(amount) > max(MOST_COIN, 0 if before is None else abs(getattr(before, key))):
            raise Refusal(
                f"experience and coin go up to {MOST_COIN:,}, and {after.name} would have more {noun}"
            )


def check_room(name: str, others: list[Character]) -> None:
    if any(plain(other.name) == plain(name) for other in others):
        raise Refusal(f'the party already has somebody named "{name}"')
    if len(others) >= MOST_CHARACTERS:
        raise Refusal(f"a campaign holds at most {MOST_CHARACTERS:,} characters")
