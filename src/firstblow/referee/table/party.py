"""The campaign's characters."""

from dataclasses import dataclass, field

from firstblow.errors import Refusal, plain
from firstblow.importers.fight_schema import MemberData
from firstblow.packs.creature_schema import Ability
from firstblow.packs.creatures import Creatures
from firstblow.packs.documents import Table, placed
from firstblow.packs.fields import Alignment
from firstblow.packs.loader import DEFAULT_PACK, load_pack, shipped_packs
from firstblow.packs.validation import validated
from firstblow.store.records import MORTAL, Character, new_id

MOST_CHARACTERS = 1000
WORDS = ("armour", "weapon", "spare", "missile", "off_hand", "lucky_weapon", "patron")


@dataclass
class CharacterSheet:
    """Names are those of any shipped pack. With no `hp` the character is unhurt, and at 0 is dead."""

    name: str
    character_class: str
    max_hp: int
    level: int = 1
    hp: int | None = None
    armour: str = "none"
    shield: bool = False
    weapon: str = "sword"
    spare: str = ""
    missile: str = ""
    id: str = ""
    off_hand: str = ""
    lucky_weapon: str = ""
    patron: str = ""
    alignment: Alignment = "neutral"
    abilities: dict[Ability, int] = field(default_factory=dict)
    spells: str = ""  # with commas between; those that are proposed, and cast when the odds are worked out


READY_PARTY = [
    CharacterSheet(
        "Osric", "fighting-man", 15, 3, armour="plate", shield=True, weapon="sword +1", spare="dagger"
    ),
    CharacterSheet("Hild", "fighting-man", 10, 2, armour="chain", weapon="halberd", missile="longbow"),
    CharacterSheet("Anselm", "cleric", 12, 3, armour="chain", shield=True, weapon="mace"),
    CharacterSheet("Ysolde", "magic-user", 8, 3, weapon="silver dagger"),
]


def sheet_of(character: Character) -> CharacterSheet:
    member = character.member
    gear = {
        key: member[key] for key in (*WORDS, "level", "shield", "alignment", "abilities") if key in member
    }
    gear["spells"] = ", ".join(member.get("spells", []))
    return CharacterSheet(
        character.name, member["class"], member["hp"], hp=character.hp, id=character.id, **gear
    )


def character_from(sheet: CharacterSheet, others: list[Character], id: str | None = None) -> Character:
    member: Table = {
        "class": sheet.character_class,
        "level": sheet.level,
        "hp": sheet.max_hp,
        "shield": sheet.shield,
    }
    given = {key: getattr(sheet, key).strip() for key in WORDS} | {
        "alignment": "" if sheet.alignment == "neutral" else sheet.alignment,
        "abilities": dict(sheet.abilities),
        "spells": [name.strip() for name in sheet.spells.split(",") if name.strip()],
    }
    member |= {key: value for key, value in given.items() if value}
    with placed([]):
        name = str(validated(MemberData, member | {"name": sheet.name}).name)
        _check_in_a_pack(name, member)
    if any(plain(other.name) == plain(name) for other in others):
        raise Refusal(f'the party already has somebody named "{name}"')
    if len(others) >= MOST_CHARACTERS:
        raise Refusal(f"a campaign holds at most {MOST_CHARACTERS:,} characters")
    hp = sheet.max_hp if sheet.hp is None else sheet.hp
    if not 0 <= hp <= sheet.max_hp:
        raise Refusal(f"{name}'s hit points must be from 0 to {sheet.max_hp}")
    return Character(id or new_id(), {"name": name, **member}, sheet.max_hp - hp if hp else MORTAL)


def _check_in_a_pack(name: str, member: Table) -> None:
    """A thief or a patron is of some packs only, so it is enough that one pack has all that the sheet names."""
    packs = [load_pack(each) for each in [DEFAULT_PACK, *shipped_packs()]]
    refusals = []
    for pack in [each for each in packs if each.find("classes", member["class"])] or packs[:1]:
        try:
            Creatures(pack).resolve(name, member)
        except Refusal as refusal:
            refusals.append(refusal)
        else:
            return
    raise refusals[0]
