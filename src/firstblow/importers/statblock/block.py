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
    attack_text: str = ""  # these two are parallel lists, so neither can be read alone
    damage_text: str = ""
    specials: list[str] = field(default_factory=list)
    defences: list[str] = field(default_factory=list)
    notes: list[str] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
