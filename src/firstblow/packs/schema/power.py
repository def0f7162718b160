"""A power of a creature, a class or a condition, as a pack writes it: a trigger, whom it takes, and its effects."""

from typing import Annotated, Literal

from pydantic import Field

from firstblow.packs.schema.effect import OutcomeData
from firstblow.packs.schema.fields import DiceText

Moment = Literal[
    "used", "at the start", "on sight", "as a round begins", "each turn", "on a hit", "when struck", "when slain",
    "each round", "when it runs out", "as its turn begins", "as it attacks", "when attacked",
]  # fmt: skip
Chance = Annotated[str, Field(pattern=r"^[1-9]\d{0,2} in [1-9]\d{0,2}$")]
Whom = Literal["self", "the other", "foes in melee", "foes", "allies", "anyone"]


class TriggerData(OutcomeData):
    """It has the keys of one outcome, or else `results`. By default it takes all whom it reaches."""

    name: str = ""  # where it is written on a creature; in the pack's `powers` its key is its name
    about: str = ""  # what it is, in a sentence; `text` follows the victim's name
    like: str | None = None  # a power of the pack, which fills in what is not given
    along_with: list[str] = []  # powers of the pack that whoever has this one has too
    when: Moment | None = None  # only one that is `like` another may go without
    at: Whom | None = None  # by default whom it hits, or else the foes that see it, or else itself
    area: int = Field(0, ge=0)  # square feet, for one that is used
    only: list[str] = []  # kinds of creature, any one of which a target must be
    results: dict[int, list[OutcomeData]] = {}  # bands by `roll`, or else by its bearer's level or hit dice
    roll: DiceText | None = None
    uses: int = Field(0, ge=0, le=1000)  # in a day
    spends: str = ""  # a name for those uses, where several powers share them
    magic: bool = False  # it counts as a spell, for saves, immunities and dispelling
    chance: Chance = "1 in 1"
    once: Literal["", "for each bearer", "for its kind"] | None = None  # on any one victim in a fight
    together: int = Field(1, ge=1, le=100)  # it comes once for each so many of its crowd who are able
    unless_breathing: bool = False
    waiting: bool = False  # only in a turn in which it waits
    takes_the_turn: bool = False  # those who bring it strike no blows in that round
    averted_by: str = ""  # a condition that a victim who can act may take in its place
    offered: bool = False  # its bearer is asked each time
    bloodied: bool = False  # only while its bearer has lost half of its hit points
    hurt: bool = False  # only while its bearer has lost any
    once_a_round: bool = False
    breathing: bool = False  # only in a turn in which it breathes
    in_the_open: bool = False  # only out of melee, and not in a passage
    # For "on a hit".
    wounded: bool = False  # only on a foe who was hurt before it
    lethal: bool = False  # not on a blow that is to subdue
    crits: bool = False  # its dice are doubled with a critical hit's
    attacks: list[str] = []  # words of the names of the attacks or weapons that bring it
    hits: int = Field(1, ge=1, le=100)  # so many of those must hit one foe in a round
    on_natural: int = Field(0, ge=0, le=20)  # or more; this or the next will do, where both are given
    by_margin: int = Field(0, ge=0, le=100)
    charging: bool = False
    against_charge: bool = False
    shots: bool = False  # they bring it as blows do
    declared_blow: bool = False  # no riposte, speed blow or parting blow does
    past_half: bool = False  # once such hits have taken more than half of the victim's hit points
    # For "when struck" and "when slain".
    by: list[str] = []  # types of harm
    not_by: list[str] = []
    least_damage: int = Field(0, ge=0)
    in_melee: bool = False  # also as it attacks or is attacked, and as its turn begins
