"""What a level brings under DCC, and to a caster under any pack."""

from dataclasses import dataclass, field
from typing import final

from firstblow.dice import Dice
from firstblow.model.ruleset import Weapon


@final
@dataclass
class Swing:
    """One of a round's attacks."""

    die: int
    threat: int  # how many of its top faces crit; on less than a d20 none do, unless `knack` says so
    knack: bool  # two weapons can crit on a d16
    weapon: Weapon | None  # an off hand's, or a shield
    action: int  # the action die that it comes with


@final
@dataclass
class Training:
    swings: list[Swing]
    action_dice: list[int]
    shots: int  # in a round
    bonus: int
    deed: Dice | None
    crit: Dice | None
    crit_table: str
    fumble: Dice
    both_hands_fumble: bool  # only a 1 on each of its two dice is a fumble
    backstab: int | None
    lucky_weapon: str  # to whose attacks the Luck modifier that it began with is added
    initiative_die: int
    grapple: int
    luck_die: Dice | None
    luck_worth: int
    luck_returns: bool
    luck_for_allies: bool
    luck_cancels_fumbles: bool


@final
@dataclass
class Casting:
    spell_list: str
    level: int
    slots: list[int]  # by spell level
    highest: int  # spell level
    modifiers: list[tuple[str, int]]  # on its checks
    divine: bool
    dc: int = 0  # of saves against its spells, where that goes by the caster
    reverses: bool = False  # it may cast either form of a spell that it has prepared
    ability: list[tuple[str, int]] = field(default_factory=list)  # that some of its spells add
