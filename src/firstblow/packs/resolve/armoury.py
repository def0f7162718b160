"""Weapons and armour from their descriptions: "silver dagger", "sword +1, +3 against dragons", "chain +2"."""

import re
from dataclasses import dataclass, replace
from typing import get_args

from firstblow.dice import parse_damage
from firstblow.errors import Refusal, plain
from firstblow.model.ruleset import ANYTHING, CANNOT, MAGIC, SILVER, Weapon
from firstblow.packs.pack import Pack, singulars
from firstblow.packs.schema.fields import dice_or_none
from firstblow.packs.schema.item import ItemData
from firstblow.packs.schema.pack import Column, MissileData, WeaponData
from firstblow.packs.toml.document import under
from firstblow.packs.toml.validation import validated

COLUMNS: tuple[Column, ...] = get_args(Column)
IMPROVISED = "improvised"
METALS = ("steel", "iron", "bronze", "copper")
NO_WEAPON = ("none", "unarmed", "fists", "no weapon")
BANE = re.compile(
    r"[,(/]?(?:(?<!\s)\s+)?\+(\d{1,2})\s*(?:against|vs\.?|versus)\s+((?:[^,+)/]{1,30}, ){1,6}and [^,+)/]+|[^,+)/]+)\)?",
    re.IGNORECASE,
)
PLUS = re.compile(r"(?<!\w)([+\-−])(\d{1,2})(?![\w-])|(?<=[a-z])(\+)(\d{1,2})\b", re.IGNORECASE)
COUNTS_AS = re.compile(r"[^()]{1,60}\(as (?:an? )?([^()]{1,60})\)", re.IGNORECASE)  # "pitchfork (as spear)"
MAKE = re.compile(r"\b(silver(?:ed)?|magic(?:al)?|enchanted|cursed)\b", re.IGNORECASE)


@dataclass(frozen=True)
class Arms:
    """A description taken apart."""

    name: str
    plus: int
    banes: dict[str, int]
    rarity: int


def describe(text: str) -> Arms:
    banes = {
        kind: int(plus)
        for plus, foes in BANE.findall(text)
        for foe in re.split(r", and |, | and ", foes)
        for kind in singulars(plain(foe))
    }
    rest = BANE.sub("", text)
    signed, made = PLUS.search(rest), MAKE.search(rest)
    plus = int(signed[0].replace("−", "-")) if signed else 0
    silver = made is not None and made[0].lower().startswith("silver")
    rarity = MAGIC if banes or signed or (made and not silver) else SILVER if silver else ANYTHING
    name = MAKE.sub("", PLUS.sub("", rest, count=1)).strip(" ,")
    return Arms(tool[1] if (tool := COUNTS_AS.fullmatch(name)) else name, plus, banes, rarity)


def named_weapon(pack: Pack, text: str) -> ItemData | None:
    """The item that a description such as "sword +1, flaming" names, if that is a weapon."""
    key = pack.find("items", text)
    return pack.data.items[key] if key and pack.data.items[key].weapon else None


class Armoury:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self._weapons: dict[str, WeaponData] = {}

    def is_missile(self, text: str) -> bool:
        name = describe(text).name
        return self.pack.find("weapons", name) is None and self.pack.find("missiles", name) is not None

    def weapon(self, text: str, own_damage: bool = False, natural: bool = False) -> Weapon:
        """With `own_damage` the bearer's damage stands, whatever the weapon table lists."""
        item = named_weapon(self.pack, text)
        arms = describe(item.weapon or text if item else text)
        name, made_of = self._without_material(arms.name)
        data = self._weapon_data(name)
        listed = None if own_damage or natural or not self.pack.options.weapon_damage else data.damage
        material = next(iter(made_of - {IMPROVISED}), data.material)
        weapon = Weapon(
            name=text.strip().lower(),
            weapon_class=data.weapon_class,
            needs=_melee_rows(data),
            damage=dice_or_none(listed),
            bonus=0,
            plus=arms.plus,
            banes=arms.banes,
            rarity=arms.rarity,
            natural=natural,
            unarmed=False,
            charges=data.charges,
            afoot=None,
            range=0,
            shots=0,
            material=self.pack.data.materials.get(material, 1),
            two_handed=data.two_handed,
            improvised=IMPROVISED in made_of,
            backstab=dice_or_none(data.backstab),
            subdues=data.subdues,
            finesse=data.finesse and not natural,
            slow=data.slow and not natural,
            second_rank=data.second_rank and not natural,
            bladed=not (data.blunt or natural),
            metal=not natural and material in METALS,
            braces=data.braces and not natural,
            type=plain(item.type if item and item.type else data.type),
        )
        if data.afoot is not None:
            with under("afoot"):
                other = self._weapon_data(data.afoot)
            weapon.afoot = replace(weapon, weapon_class=other.weapon_class, needs=_melee_rows(other))
        return weapon

    def _without_material(self, name: str) -> tuple[str, set[str]]:
        """ "bronze sword" is a sword, and an "improvised club" a club."""
        words = plain(name).replace("wooden", "wood").split()
        made_of = set(words[:-1]) & {*self.pack.data.materials, IMPROVISED}
        if not made_of or self.pack.find("weapons", name):
            return name, set()
        return " ".join(word for word in words if word not in made_of), made_of

    def shield_bash(self) -> Weapon:
        return replace(
            self.fists(), name="shield", damage=parse_damage("1d3"), bonus=0, unarmed=False, subdues=False
        )

    def fists(self) -> Weapon:
        options = self.pack.options
        with under("options", "unarmed_weapon"):
            weapon = self.weapon(options.unarmed_weapon, natural=True)
        damage = parse_damage(options.unarmed_damage)
        return replace(
            weapon, name="bare hands", damage=damage, bonus=options.unarmed_bonus, unarmed=True, backstab=None
        )

    def missile(self, text: str) -> Weapon:
        arms, pack = describe(text), self.pack
        data = validated(MissileData, pack.entry("missiles", arms.name))
        _check_columns(data.needs)
        if data.range == 0:
            raise Refusal('"range" is missing')
        cells = [data.needs[column].split("-") for column in COLUMNS]
        listed = data.damage if pack.options.weapon_damage or data.fixed_damage else None
        damage = listed or pack.options.damage
        return Weapon(
            name=text.strip().lower(),
            weapon_class=0,
            needs=[[CANNOT if cell[band] == "x" else int(cell[band]) for cell in cells] for band in range(3)],
            damage=None if data.own_damage else parse_damage(damage),
            bonus=0,
            plus=arms.plus,
            banes=arms.banes,
            rarity=arms.rarity,
            natural=False,
            unarmed=False,
            charges=False,
            afoot=None,
            range=data.range,
            shots=data.shots,
            thrown=data.thrown,
            ability=data.ability,
            massive=data.own_damage,
            reloads=data.reloads and pack.options.reloading,
            slow=data.slow,
            short=0 if data.bands is None else data.bands[0],
            medium=0 if data.bands is None else data.bands[1],
            type=plain(data.type),
            two_handed=data.two_handed,
            ammunition=self._ammunition(pack.key("missiles", arms.name)),
        )

    def _ammunition(self, missile: str) -> str:
        items = self.pack.data.items.items()
        return next((plain(name) for name, item in items if plain(missile) in map(plain, item.shot_from)), "")

    def _weapon_data(self, name: str) -> WeaponData:
        if name not in self._weapons:
            data = validated(WeaponData, self.pack.entry("weapons", name))
            _check_columns(data.needs)
            self._weapons[name] = data
        return self._weapons[name]


def _melee_rows(data: WeaponData) -> list[list[int]]:
    return [[needs[column] for column in COLUMNS] for needs in (data.needs, data.needs | data.prone)]


def _check_columns(needs: dict[Column, int] | dict[Column, str]) -> None:
    missing = [column for column in COLUMNS if column not in needs]
    if missing:
        raise Refusal(f'"needs" lacks {", ".join(missing)}; give them, or name a weapon that this is "like"')
