"""A state that a figure can be in, and how it bears on the rules. The pack schema explains each field."""

from dataclasses import dataclass, field
from typing import TYPE_CHECKING, final

from firstblow.dice import Dice
from firstblow.model.powers import Trigger

if TYPE_CHECKING:
    from firstblow.model.creature import Creature


@final
@dataclass
class Condition:
    name: str
    helpless: bool = False
    prone: bool = False
    above: bool = False
    attack: int = 0
    blow: int = 0
    melee: int = 0
    missile: int = 0
    damage: int = 0
    save: int = 0
    steps: int = 0
    exposed: int = 0
    check_steps: int = 0
    subdues: bool = False
    escapable: bool = False
    burns: Dice | None = None
    edge: int = 0
    melee_edge: int = 0
    missile_edge: int = 0
    fails: list[str] = field(default_factory=list)
    crits: bool = False
    defenceless: bool = False
    slain_by_blades: bool = False
    shieldless: bool = False
    attacks_times: int = 1
    pace_percent: int = 100
    morale: int = 0
    melee_ac: int | None = None
    missile_ac: int | None = None
    in_ac: bool = False
    other_alignments: bool = False
    ends_on_attack: bool = False
    magic_save: int = 0
    lasts: str = ""
    out_of_reach: bool = False
    changes_sides: bool = False
    ends_with_source: bool = False
    ends_when_hurt: bool = False
    no_spells: bool = False
    no_healing: bool = False
    unseen: bool = False
    sees_unseen: bool = False
    decoys: bool = False
    secret: bool = False
    flies: bool = False
    one_attack: bool = False  # in a turn, however many it has
    timing: int = 0  # -1 acts first, and 1 last
    bars: list[str] = field(default_factory=list)
    broken_by_bearer: bool = False
    upholds: list[str] = field(default_factory=list)
    weathers: dict[str, int] = field(default_factory=dict)  # by type of harm, the halves that it takes
    lessens: dict[str, int] = field(default_factory=dict)
    saves_against: dict[str, int] = field(default_factory=dict)
    magic_blows: bool = False
    blow_type: str = ""
    blow_damage: Dice | None = None
    bonus_die: Dice | None = None
    damage_times: int = 1
    stacks: bool = False
    inside: bool = False
    fatal: bool = False
    armourless: bool = False
    doubles_weapons: bool = False
    no_wands: bool = False
    turns_spells: bool = False
    absorbs: list[str] = field(default_factory=list)
    triggers: list[Trigger] = field(default_factory=list)

    def armour_gained(self, creature: "Creature", is_shot: bool, ascending: bool) -> int:
        """The points by which the armour class that it gives is better than its bearer's own."""
        given = self.missile_ac if is_shot else self.melee_ac
        if given is None:
            return 0
        guards = sum([amount for _, amount in creature.guards])
        return max(0, given - creature.ac + guards if ascending else creature.ac + guards - given)

    def needs_its_source(self) -> bool:
        return self.changes_sides or self.ends_with_source
