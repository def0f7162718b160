"""What a stat block says, before any rule pack has a say."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Scale = Literal["descending", "ascending"]
Dialect = Literal["old-school", "dcc"]

NORMAL_MAN = "normal man"
HARMLESS = "makes no attacks"
UNNAMED = "attack"


@dataclass(frozen=True)
class Attack:
    """Attacks with the same `option` are made together; each later option follows an "or"."""

    name: str = UNNAMED
    count: int = 1
    bonus: int | None = None
    damage: str | None = None
    rider: str = ""
    option: int = 0
    ranged: bool = False  # it is printed as "ranged" or "missile fire"


@dataclass(frozen=True)
class Crit:
    """The entry "19-20 IV/d16" is the die "d16" on the table "IV", with a threat of 19."""

    die: str
    table: str
    threat: int | None = None


@dataclass(frozen=True)
class StatBlock:
    """One creature. `notes` keeps the text that was not understood, and `remarks` owns up to guesses."""

    name: str
    count: str
    ac: int
    ac_scale: Scale
    hd: float | None
    hd_bonus: int
    hp: tuple[int, ...]
    morale: int | None
    attacks: tuple[Attack, ...]
    thac0: int | None
    move: int | None  # inches, as is fly
    fly: int | None
    saves: Mapping[str, int] = field(hash=False)  # poison, wands, petrify, breath, spells; or empty
    saves_as: str | None  # "fighter 2" or "normal man"
    character_class: str | None
    level: int | None
    specials: tuple[str, ...]
    defences: tuple[str, ...]  # those of the specials that were printed under SD or MR
    notes: str
    remarks: tuple[str, ...]
    dialect: Dialect
    ac_bare: bool  # nothing shows which way the AC runs, so `ac_scale` is only a default
    hit_dice: str | None  # where their size is printed: "2d8+1", "1/2d4"
    initiative: int | None
    actions: str | None  # "2d20", "1d20+1d14"
    crit: Crit | None
    save_bonuses: Mapping[str, int] = field(hash=False)  # any of fort, ref, will
    speeds: Mapping[str, int] = field(hash=False)  # in feet, by "walk", "fly", "swim" and so on
    alignment: str | None  # lawful, neutral or chaotic
    moot_in_dcc: frozenset[str]  # those notes and remarks that are about figures which DCC plays as printed
    dcc_remarks: tuple[str, ...]  # guesses about figures that only DCC plays


@dataclass
class Draft:
    """A stat block while its fields are being read."""

    dialect: Dialect = "old-school"
    ac: int | None = None
    ac_scale: Scale = "descending"
    hd: float | None = None
    hd_bonus: int = 0
    hp: tuple[int, ...] = ()
    several: bool = False  # the hp are for "each"
    morale: int | None = None
    thac0: int | None = None
    move: int | None = None
    fly: int | None = None
    saves: dict[str, int] = field(default_factory=dict)
    saves_as: str | None = None
    character_class: str | None = None
    level: int | None = None
    ac_bare: bool = False
    hit_dice: str | None = None
    initiative: int | None = None
    actions: str | None = None
    crit: Crit | None = None
    save_bonuses: dict[str, int] = field(default_factory=dict)
    speeds: dict[str, int] = field(default_factory=dict)
    alignment: str | None = None
    attack_text: str = ""  # these two are parallel lists, so neither can be read alone
    damage_text: str = ""
    specials: list[str] = field(default_factory=list)
    defences: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    moot_in_dcc: set[str] = field(default_factory=set)
    dcc_remarks: list[str] = field(default_factory=list)

    def remark_outside_dcc(self, remark: str) -> None:
        """Own up to a guess that a DCC pack has no need of."""
        self.remarks.append(remark)
        self.moot_in_dcc.add(remark)
