"""The one vocabulary of spells, items, class features and monsters' specials.

A power says whom it may take and what it does to them. It is cast, or used, or set off by a trigger. The pack schema
explains each field.
"""

from dataclasses import dataclass, field
from enum import StrEnum
from typing import TYPE_CHECKING, Final, final

from firstblow.dice import Dice
from firstblow.model import ledger

if TYPE_CHECKING:
    from firstblow.model.appraisal import Appraisal
    from firstblow.model.arbiter import Arbiter
    from firstblow.model.fight import Fight
    from firstblow.model.figure import Figure
    from firstblow.model.occasion import Occasion

SHARES: Final = {
    "full hp": "its source's full hp",
    "hp": "its source's hp",
    "half the victim": "half its hp",
    "the blow": "the blow's damage again",
}


class When(StrEnum):
    USED = "used"  # it takes the turn, as a spell does
    START = "at the start"  # as its bearer comes into the fight
    SIGHT = "on sight"
    ROUND_BEGINS = "as a round begins"
    TURN_BEGINS = "as its turn begins"  # before it declares
    TURN = "each turn"
    ATTACKS = "as it attacks"  # this and the next come before the roll
    ATTACKED = "when attacked"
    HIT = "on a hit"
    STRUCK = "when struck"
    SLAIN = "when slain"
    ROUND_ENDS = "each round"
    RUNS_OUT = "when it runs out"  # a condition's


class EffectKind:
    """One thing that an effect does to a victim who has not saved. Each is a module of `rules/effect_kinds`."""

    def __init__(self) -> None:
        self.harms = False  # it brings its victim nearer to being out of the fight
        self.fells = False  # it puts the victim out at once, which the log tells of anyway
        self.is_remedy = False  # it also reaches the dying and the helpless
        self.raises = False  # and the dead

    def apply(
        self, arbiter: "Arbiter", fight: "Fight", effect: "Effect", source: "Figure", victim: "Figure"
    ) -> None:
        raise NotImplementedError

    def words(self) -> str:
        """For a pack's tables."""
        raise NotImplementedError

    def worth(self, appraisal: "Appraisal", source: "Figure", victim: "Figure") -> float:
        """The strength that the victim's side gains by it, which is less than nothing if it does harm."""
        return 0.0

    def bears_on(self, victim: "Figure") -> bool:
        """It would change something there."""
        return victim.standing()

    def ends(self, condition: str, of_a_spell: bool) -> bool:
        """It is a cure for that condition."""
        return False

    def calls_for(self) -> list[tuple[str, int, bool]]:
        """The creatures that it may bring into a fight, with the most of each and whether they are servants."""
        return []


@final
@dataclass
class Grip:
    """What a hold does while it lasts."""

    damage: Dice | None  # as each of the holder's turns begins
    occupies: bool  # each hold takes up one of the holder's attacks


@final
@dataclass
class Effect:
    """A save, damage or healing that is rolled once for all its victims, and whatever else it does to each."""

    name: str
    text: str
    save: str
    save_bonus: int
    save_by_row: dict[str, int]
    spares: list[str]
    damage: Dice | None
    damage_from: str
    halved: bool
    heals: Dice | None
    kinds: list[EffectKind]
    condition: str  # the one that its kinds impose, if any
    dc: int
    then: list[str]
    maims_on: int
    worse: list["Effect"]
    type: str
    repeats: bool
    draws_foe: bool
    further: list["Effect"]  # those that its kinds bring after it
    grip: Grip | None = None
    of_a_spell: bool = False
    of_a_weapon: bool = False  # a flask's, and so halved by whatever halves a weapon's
    is_a_reflex: bool = False  # it comes of being struck, and so sets off no other that does

    def does_damage(self) -> bool:
        """Enough to fell its victim, as "half the victim" never is."""
        return self.damage is not None or (self.damage_from != "" and self.damage_from != "half the victim")

    def is_harmful(self) -> bool:
        return self.does_damage() or any(kind.harms for kind in self.kinds)

    def fells(self) -> bool:
        return any(kind.fells for kind in self.kinds)

    def raises(self) -> bool:
        return any(kind.raises for kind in self.kinds)

    def mark(self, of_a_spell: bool, is_a_reflex: bool) -> None:
        """It, and the further effects that it brings."""
        self.of_a_spell, self.is_a_reflex = of_a_spell, is_a_reflex
        for effect in self.further:
            effect.mark(of_a_spell, is_a_reflex)

    def words(self, with_dc: bool = False) -> str:
        """For a pack's tables."""
        by_row = ", ".join([f"{row} on {number}" for row, number in self.save_by_row.items()])
        parts = [
            "" if self.damage is None else f"takes {self.damage} {self.type}".strip(),
            f"takes {SHARES[self.damage_from]}" if self.damage_from else "",
            "" if self.heals is None else f"heals {self.heals}",
            *[kind.words() for kind in self.kinds],
            f"a save against {self.save} {'halves' if self.halved else 'avoids'} it" if self.save else "",
            f"DC {self.dc}" if self.save and with_dc else "",
            f"{self.save_bonus:+d} to the save" if self.save_bonus else "",
            f"saves on 2d6: {by_row}" if by_row else "",
            f"spares {', '.join(self.spares)}" if self.spares else "",
        ]
        return "; ".join([part for part in parts if part])


@final
@dataclass
class EffectTable:
    dice: Dice | None
    luck: bool
    rows: list[tuple[int, Effect]]  # bands, lowest first


@final
@dataclass
class Outcome:
    """What a power does to the targets that it fits."""

    effect: Effect
    most_hd: int
    least_hd: int
    kind: str
    large: bool | None
    alignment: int  # steps from the caster's, or -1 for any
    needs: int
    count: Dice | None  # None is all
    count_plus_level: bool
    per_level: bool
    plus_level: bool
    heals_hit_dice: int
    range: int  # 0 is the power's own
    most_plus: int
    ordinary: bool
    suffering: list[str]
    out_of_melee: bool
    hit_dice: Dice | None
    at_least_one: bool
    darts: int
    alone: Effect | None  # in place of its effect, where one target is named
    friend: bool | None = None
    slain: bool = False
    up_to_half: bool = False  # it fits only one who is below half of its hit points, and heals no further
    flying: bool | None = None
    armoured: bool | None = None
    shared: bool = False  # its healing is divided among those whom it takes

    def heals(self) -> bool:
        return self.effect.heals is not None or self.heals_hit_dice > 0


@final
@dataclass
class Duration:
    """In turns of ten minutes. The pack schema explains each field."""

    turns: int
    die: int
    plus_level: bool
    on_list: dict[str, int]

    def turns_for(self, caster: "Figure", level: int) -> int:
        """Before the die."""
        casting = caster.prowess.casting
        turns = self.turns if casting is None else self.on_list.get(casting.spell_list, self.turns)
        return turns + (level if self.plus_level else 0)


@final
@dataclass
class Power:
    name: str
    at: str
    results: list[tuple[int, list[Outcome]]]  # bands, lowest first
    range: int = 0
    area: int = 0  # square feet, of a burst, a cone or a bolt
    only: list[str] = field(default_factory=list)
    first: list[tuple[int, list[Outcome]]] = field(default_factory=list)
    roll: Dice | None = None  # it picks the band, in place of the level or the check
    uses: int = 0  # in a day, or 0 for any number
    level: int = 1
    lists: list[str] = field(default_factory=list)
    innate: bool = False  # it needs no slot and is never lost, like turning
    natural: bool = False  # nor is it checked or silenced, like a cobra's spit
    luck: bool = False
    disapproval: int = 0
    concentration: bool = False
    least_level: int = 0  # at which it is cast, where it comes from an item
    fixed_level: bool = False  # it is cast at just that level, whoever casts it
    dc: int = 0  # an item's, in place of the caster's
    levels: dict[str, int] = field(default_factory=dict)  # this and the next by spell list, where they differ
    ranges: dict[str, int] = field(default_factory=dict)
    played: bool = True  # or else it is only spent, and the referee says what it does
    opposite: str = ""  # its reversed form, or the spell that it reverses
    form_of: str = ""
    caster_alignment: int | None = None
    touch: bool = False
    mixed_victims: bool = False
    spends: str = ""  # the name under which its uses are counted, if that is not its own
    adds_ability: bool = False
    higher: list["Power"] = field(default_factory=list)  # as it is cast from each slot above its level
    heightened: bool = False  # it is one of those
    duration: Duration | None = None  # of the conditions that it lays

    def uses_left(self, bearer: "Figure") -> int:
        """Of one that has `uses`."""
        name = self.spends or self.name
        return self.uses + bearer.creature.more_uses.count(name) - bearer.count(ledger.cast(name))

    def spend_use(self, bearer: "Figure") -> None:
        if self.uses:
            bearer.tally(ledger.cast(self.spends or self.name), 1)

    def level_for(self, caster: "Figure") -> int:
        casting = caster.prowess.casting
        return self.level if casting is None else self.levels.get(casting.spell_list, self.level)

    def range_for(self, caster: "Figure") -> int:
        casting = caster.prowess.casting
        return self.range if casting is None else self.ranges.get(casting.spell_list, self.range)

    def effects(self) -> list[Effect]:
        return [each.effect for _, band in self.first + self.results for each in band]


class Trigger:
    """A power that goes off by itself. `rules/common/triggers.py` says when, and on whom."""

    def __init__(self, when: When, power: Power) -> None:
        self.when = when
        self.power = power
        self.once = False  # on each victim
        self.is_rare = False  # it waits for more than its moment
        self.blows_together = 1  # that must hit one foe in a round
        self.reads_the_die = False  # of the attack
        self.is_a_charge = False

    def is_constant(self) -> bool:
        """It may go off in every round."""
        every_round = (When.TURN_BEGINS, When.TURN, When.ROUND_BEGINS, When.ROUND_ENDS)
        return not self.once and self.when in every_round

    def answers(self, harm: list[str], by_name: bool) -> bool:
        """Harm of these types would set it off. With `by_name`, it must name one of them."""
        raise NotImplementedError

    def set_off(self, arbiter: "Arbiter", fight: "Fight", bearer: "Figure", occasion: "Occasion") -> None:
        raise NotImplementedError
