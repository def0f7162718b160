"""A creature resolved under a rule set: everything about a figure that a fight does not change."""

from dataclasses import dataclass, field
from typing import final

from mypy_extensions import i64

from firstblow.dice import Dice
from firstblow.model.dcc_training import Casting, Training
from firstblow.model.enums import Rank
from firstblow.model.orders import Feat
from firstblow.model.powers import Effect, Trigger
from firstblow.model.ruleset import Patron, Weapon

Modifiers = list[tuple[str, int]]


@final
@dataclass
class Attack:
    damage: Dice | None  # None is a touch that only has its effect
    bonus: i64
    effect: Effect | None
    name: str = ""
    type: str = ""
    extra: Effect | None = None  # more damage, of another type
    bonus_against: tuple[tuple[str, int], ...] = ()  # by the foe's kind or condition
    ignores_armour: bool = False


@final
@dataclass
class Suit:
    """The armour that it wears, for what can ruin it."""

    points: int  # of armour class, without its magic
    plus: int
    metal: bool
    bare_column: int  # of the weapon tables, without it


@final
@dataclass
class Breath:
    effect: Effect
    uses: int
    on: int
    range: int
    recharge: int  # on a d6, or 0
    victims: int  # the most that it catches, or 0 for no such limit
    area: int  # square feet, or 0 where it has no shape
    chance: tuple[int, int] | None = None  # in place of `on`: so many in so many
    first: bool = False  # its first needs no roll
    replaces: str = ""  # only this attack, and the others are still made
    second: "Breath | None" = None  # which it may use instead, on the same recharge


@final
@dataclass
class LegendaryAction:
    name: str
    cost: int
    attack: int  # its place among the creature's attacks, where it has no effect
    effect: Effect | None  # on all who are in melee with it


@final
@dataclass
class Legend:
    actions: int  # in a round
    resistances: int
    options: list[LegendaryAction]


@final
@dataclass
class Prowess:
    """What depends on level or hit dice, and so falls when a level is drained."""

    hit_dice: int
    fantastic: bool
    weak: bool  # it can be swept
    blows: int  # against normal figures
    odd_blow: int  # the plus or minus that falls on one of them
    lone_blow: int  # the modifier to its one blow at a fantastic foe
    attacks: int  # under the d20 and simple attacks
    sweep: int  # the same, against the weak
    rank: Rank | None
    rank_bonus: int
    row: str  # on the Fantasy Combat Table, or ""
    hits: int  # where a hit kills
    matrix: list[int]  # from AC 2 to AC 9
    simple_bonus: int
    saves: dict[str, int]  # numbers needed, or under DCC bonuses
    level: int = 0  # in its class
    mowing: int = 0  # its blows at the weak in quick combat, if it is of a fighting class
    plus: int = 0  # on its hit dice
    training: Training | None = None
    casting: Casting | None = None
    initiative: Modifiers = field(default_factory=list)  # on a roll of its own


@final
@dataclass
class Alteration:
    """What a condition that changes Strength or level comes to for one creature."""

    prowess: Prowess | None
    blow: int  # on its attack rolls in melee
    damage: int


@final
@dataclass
class Morale:
    number: int
    modifiers: Modifiers
    checks: bool
    deserts: bool
    unwilling: bool  # with an ML of 2 it will not fight
    otherwise: list[tuple[str, int]] = field(default_factory=list)  # its ML in other circumstances
    flighty: bool = False  # it checks in every round
    stands: list[int] = field(default_factory=list)  # its scores against light, medium and heavy horse
    troop_class: int = 0  # on the mass melee table
    steady: bool = False  # it needs no roll against horse in front
    heroic: bool = False  # it does not check while it has over half of its hit points
    hireling: bool = False  # it also checks when its employer or another hireling falls


@final
@dataclass
class Creature:
    name: str
    kinds: list[str]
    character: bool
    player: bool
    levels: list[Prowess]  # by levels drained
    hit_dice: Dice
    ac: i64
    column: int  # of the weapon tables
    guards: Modifiers  # on attacks at it
    fantasy_guard: int  # the same on the Fantasy Combat Table
    melee: Modifiers
    shooting: Modifiers
    might: Modifiers  # on melee damage
    weapons: list[Weapon]
    missile: Weapon | None
    archer: bool  # it would rather shoot than close
    attacks: list[Attack]
    pace: int  # feet a round
    morale: Morale
    harmed_by: int
    missile_proof: bool
    half_damage: bool
    hits_at_once: bool
    breath: Breath | None
    feat: Feat | None  # what it tries in automatic play
    feat_at_hp: int
    conditions: list[str]  # that it enters the fight with
    unplayed: list[str]
    scores: dict[str, int]  # those abilities that are given
    modifiers: dict[str, int]  # and what they add to a check
    alignment: int  # lawful -1, neutral 0, chaotic 1
    size: int
    hit_die: int
    spells: list[str]  # what it casts in automatic play
    patron: Patron | None
    bond: int | None
    momentum: int  # with which it begins a duel
    prepared: list[str] = field(default_factory=list)
    spells_in_order: bool = False  # they were listed best first, and are not to be weighed
    leader: bool = False
    triggers: list[Trigger] = field(default_factory=list)  # its powers that go off by themselves
    own_powers: list[str] = field(default_factory=list)  # and those that it uses, as it would cast a spell
    deed: str = ""  # the Mighty Deed that it tries in automatic play
    aim: Modifiers = field(default_factory=list)  # on the damage of its shots
    weathers: dict[str, int] = field(default_factory=dict)  # by type of damage, the halves that it takes
    only_harmed_by: list[str] = field(default_factory=list)  # types of harm
    saves_against: dict[str, int] = field(default_factory=dict)  # bonuses, likewise
    timing: i64 = 0  # -1 always acts first, and 1 last
    hp_a_head: i64 = 0  # it has a blow for each head that is left
    surprises_on: int = 0  # this and the next are on a d6, or 0 for the pack's own number
    surprised_on: int = 0
    sees_unseen: bool = False
    has_triggers: bool = False  # this and the next save a plain blow from looking
    hardy: bool = False
    legend: Legend | None = None
    large: bool = False  # than a man
    special: bool = False  # it has a special ability, which B/X marks with an asterisk
    shield: int = 0  # the points of armour class that its shield is worth when it can be used
    shield_stowed: bool = False  # `ac` and `guards` leave those out, for its first weapon takes both hands
    against_large: int = 0  # points of armour class
    guard_varies: bool = False  # with the blow, by either of those
    backstab_bonus: int = 0  # B/X's; DCC's is in its training
    backstab_times: int = 1
    magic_saves: Modifiers = field(default_factory=list)
    alterations: dict[str, Alteration] = field(default_factory=dict)  # by condition
    # Its kinds, and what else a weapon can be made against.
    bane_kinds: list[str] = field(default_factory=list)
    rear: bool = False  # in the marching order
    flies: bool = False
    shot_bonus: i64 = 0
    suit: Suit | None = None
    magic_resistance: int = 0  # per cent
    carries: list[str] = field(default_factory=list)
    always_saves: list[str] = field(default_factory=list)  # against these types of harm
    worsens: dict[str, int] = field(default_factory=dict)  # by type, the points more that each die does
    crits_on: i64 = 20  # this and the rest are from fifth edition's class features
    second_saves: int = 0
    advantage_against: list[str] = field(default_factory=list)
    more_uses: list[str] = field(default_factory=list)
    heals_more: bool = False
    heals_itself: bool = False
    sculpts: bool = False
    spell_damage: Modifiers = field(default_factory=list)

    def is_uncanny(self) -> bool:
        """Something may happen to it, or around it, as its turn begins or a round ends."""
        has_powers = self.breath is not None or len(self.triggers) > 0 or self.legend is not None
        timid = self.morale.unwilling or self.morale.flighty
        return has_powers or self.timing != 0 or self.hits_at_once or timid

    def effects(self) -> list[Effect]:
        """All that its blows, its breath and its triggers can bring."""
        found = [each.effect for each in self.attacks] + [None if self.breath is None else self.breath.effect]
        found += [] if self.legend is None else [each.effect for each in self.legend.options]
        triggered = [effect for each in self.triggers for effect in each.power.effects()]
        return [effect for effect in found if effect is not None] + triggered
