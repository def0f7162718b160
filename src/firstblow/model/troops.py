"""Mass combat's tables, resolved: kinds of troops, their missiles and the ground. Lengths are in yards."""

from dataclasses import dataclass
from typing import Final, final

from mypy_extensions import i64

INCH: Final = 10  # yards
CLASSES: Final = ("light foot", "heavy foot", "armoured foot", "light horse", "medium horse", "heavy horse")
HEAVY_FOOT: Final = 1
ARMOURED_FOOT: Final = 2
LIGHT_HORSE: Final = 3
HEAVY_HORSE: Final = 5
ARMOURS: Final = ("none", "half", "full")


@final
@dataclass
class Missile:
    """The pack schema explains each field."""

    name: str
    range: i64
    least_range: i64
    twice: bool
    every: i64
    bonus: i64
    thrown: bool
    lobs: bool
    needs: list[tuple[int, int]]  # yards, and the number up to there
    catches: i64
    spread: i64
    crew: i64
    uses: i64
    saves: dict[str, int]
    drives_back: list[str]
    spell: bool


@final
@dataclass
class UnitSpell:
    """The pack schema explains each field."""

    name: str
    missile: Missile | None
    free: bool
    friendly: bool
    range: i64
    turns: i64
    pace: i64
    confuses: bool
    conceals: bool
    wards: bool
    stops_magic: bool
    summons: str


@final
@dataclass
class Troops:
    """One unit's kind of troops, with its own arms counted in. The pack schema explains each field."""

    name: str
    attacks: i64
    defends: i64
    men: i64
    worth: i64
    extra_dice: i64
    move: i64
    road: i64
    charge: i64
    flies: bool
    drill: i64
    stamina: i64
    rating: i64
    share: tuple[int, int]
    stays_on: i64
    stands: list[int]
    fearless: bool
    armour: i64
    pikes: bool
    close_order: bool
    engine: bool
    missile: Missile | None
    spells: list[UnitSpell]
    casts: i64
    split_move: bool
    marksmen: bool
    row: str
    row_bonus: i64
    hits: i64
    hits_at_once: bool
    weak_to: dict[str, int]
    proof: bool
    missile_proof: bool
    fear: i64
    inspires: bool
    daylight: i64
    paralyses: bool
    unseen: bool
    halves: list[str]
    woodland: bool
    slain_by: dict[str, int]
    shoots_down: dict[str, int]
    sword: i64
    sword_dice: dict[str, int]
    sword_slays: dict[str, int]
    magic_armour: bool
    magic_arrows: bool
    points: float


@final
@dataclass
class Ground:
    """The pack schema explains each field."""

    name: str
    slows: bool
    bars_charge: bool
    breaks_order: bool
    bars_engines: bool
    costs: i64
    halts: bool
    blocks: bool
    cover: bool
    roofed: bool
    climb: bool
    road: bool
    wooded: bool
    defence: i64
    works: bool
    scalable: bool
    strength: i64


@final
@dataclass
class Volley:
    """The missile table against one kind of armour."""

    high_on: i64
    most: i64  # firers in a group
    kills: list[tuple[int, tuple[int, int]]]  # bands by firers: on a low die, and on a high one


@final
@dataclass
class Warfare:
    """The tables and options that act in a battle."""

    melee: list[list[tuple[i64, i64, i64]]]  # by attacker and defender: dice, for so many figures, killing on
    volleys: list[Volley]
    # The gaps from which the loser goes back half, goes back, retreats, routs, surrenders.
    reactions: list[int]
    small_melee: i64
    ranks: i64
    rallies_on: list[int]  # by turns in disorder
    simultaneous: bool
    impetus: bool
    fatigue: bool
    scatter: bool
    long_melees: bool
