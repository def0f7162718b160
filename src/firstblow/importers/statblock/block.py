"""What a stat block says, before any rule pack has a say."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, Literal

from firstblow.errors import Refusal

Scale = Literal["descending", "ascending"]
Dialect = Literal["old-school", "dcc", "5e"]

NORMAL_MAN = "normal man"
UNARMOURED = 9
WORST_DESCENDING_AC = 10
BOTH_SCALES = 19  # a descending and an ascending armour class add up to this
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
    ac: int | None
    ac_scale: Scale
    hd: float | None = None
    hd_bonus: int = 0
    hp: tuple[int, ...] = ()
    morale: int | None = None
    attacks: tuple[Attack, ...] = ()
    thac0: int | None = None
    move: int | None = None  # inches, as is fly
    fly: int | None = None
    saves: Mapping[str, int] = field(
        default_factory=dict, hash=False
    )  # poison, wands, petrify, breath, spells
    saves_as: str | None = None  # "fighter 2" or "normal man"
    character_class: str | None = None
    level: int | None = None
    specials: tuple[str, ...] = ()
    defences: tuple[str, ...] = ()  # those of the specials that were printed under SD or MR
    notes: str = ""
    remarks: tuple[str, ...] = ()
    dialect: Dialect = "old-school"
    ac_bare: bool = False  # nothing shows which way the AC runs, so `ac_scale` is only a default
    ac_stated: bool = False  # both scales are printed, or the format has only one
    both_scales: int = BOTH_SCALES
    hit_dice: str | None = None  # where their size is printed: "2d8+1", "1/2d4"
    initiative: int | None = None
    actions: str | None = None  # "2d20", "1d20+1d14"
    crit: Crit | None = None
    save_bonuses: Mapping[str, int] = field(default_factory=dict, hash=False)  # any of fort, ref, will
    speeds: Mapping[str, int] = field(default_factory=dict, hash=False)  # in feet, by "walk", "fly" and so on
    alignment: str | None = None  # lawful, neutral or chaotic
    moot_in_dcc: frozenset[str] = frozenset()  # notes and remarks about figures that DCC plays as printed
    dcc_remarks: tuple[str, ...] = ()  # guesses about figures that only DCC plays
    keys: Mapping[str, Any] = field(
        default_factory=dict, hash=False
    )  # of a member, under its own game's rules

    def is_ac_guessed(self) -> bool:
        return self.ac is not None and not self.ac_stated and (self.ac_bare or self.ac_scale == "ascending")


Found = StatBlock | Refusal  # one bad block does not sink the rest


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
    ac_stated: bool = False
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
