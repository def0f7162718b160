"""A pack resolved into plain fields, so that nothing is looked up or parsed during a fight."""

from dataclasses import dataclass, field
from typing import Final, TypeVar, final

from firstblow.dice import Dice
from firstblow.model.condition import Condition
from firstblow.model.enums import Attacks, Initiative
from firstblow.model.powers import Effect, EffectTable, Power
from firstblow.model.troops import Warfare

CANNOT: Final = 999  # the number needed where a table says that no roll will do
ANYTHING: Final = 0  # how rare a weapon is, and how rare it must be to harm a creature
SILVER: Final = 1
MAGIC: Final = 2
LANDS: Final = "lands"  # this and the next two are what may come of a spell in a spell duel
GONE: Final = "gone"
REBOUNDS: Final = "rebounds"


@final
@dataclass
class Weapon:
    name: str
    weapon_class: int
    needs: list[list[int]]  # by armour column: a missile's three ranges, or standing and prone foes
    damage: Dice | None  # None is the bearer's own
    bonus: int
    plus: int
    banes: dict[str, int]  # a greater plus against these kinds
    rarity: int
    natural: bool  # it cannot parry, drop or break
    unarmed: bool
    charges: bool
    afoot: "Weapon | None"
    range: int
    shots: int
    material: int = 0  # its rank in a clash
    two_handed: bool = False
    improvised: bool = False
    backstab: Dice | None = None
    thrown: bool = False
    subdues: bool = False
    type: str = ""  # of its damage
    slow: bool = False
    bladed: bool = False
    second_rank: bool = False  # it is long enough to strike from there
    short: int = 0  # feet; this and the next are where those ranges end, or 0 for thirds
    medium: int = 0
    reloads: bool = False  # it takes a turn between shots
    massive: bool = False  # a giant's rock is no ordinary missile
    ammunition: str = ""  # the item that each shot spends
    metal: bool = False
    braces: bool = False  # set against a charge, it does double damage
    finesse: bool = False
    ability: str = ""  # that a missile goes by, under fifth edition


@final
@dataclass
class Item:
    """One thing that can be done with something carried; the pack schema explains each field."""

    name: str
    carried: str  # what is carried and spent: for one of a staff's powers, the staff
    how: str
    users: list[str]
    charges: int
    spent: bool
    spell: Power | None = None
    missile: Weapon | None = None  # as which it is thrown
    wearing: str = ""
    once_a_day: bool = False
    twice: bool = False
    ordinary: bool = False
    also_harms: list[str] = field(default_factory=list)
    mixed: str = ""
    ammunition: str = ""  # the plain kind, of which this may be a silver or a magic one
    plus: int = 0
    rarity: int = ANYTHING
    touch: bool = False
    uses: int = 0
    once_a_fight: bool = False


@final
@dataclass
class Patron:
    name: str
    invoke: str
    taint: str
    spells: list[str]


@final
@dataclass
class Joust:
    rides: int
    aims: list[str]
    seats: list[str]
    allowed: list[list[int]]  # the seats that go with each aim
    cells: list[list[str]]  # by aim and by the other's seat
    steady: int
    points: dict[str, int]


@final
@dataclass
class Meeting:
    """What comes of an attacking spell and its counter; the pack schema explains each field."""

    attack: str
    counter: str
    attack_first: bool
    changes: str
    by: Dice | None
    strengthens: bool
    text: str
    effect: Effect | None
    bystanders: bool
    then: list[str]


@final
@dataclass
class SpellDuelTables:
    highest_check: int
    dice: list[tuple[int, Dice]]  # this and the other lists are bands, lowest first
    defender_higher: list[tuple[int, Meeting]]
    attacker_higher: list[tuple[int, Meeting]]
    disturbance_dice: Dice
    disturbances: list[tuple[int, Meeting]]
    counters: dict[str, list[str]]  # by attacking spell, the others that can meet it
    counters_of_any: list[str]


@final
@dataclass
class FeatKind:
    success: list[Effect]
    partial: list[Effect]


@final
@dataclass
class RuleSet:
    """The options that act during a fight, under their names in the pack, and the tables that do."""

    attacks: Attacks
    initiative: Initiative
    save_dice: Dice
    winner_elects: bool
    surprise: bool
    surprised_on: int
    surprise_drops: bool
    morale: bool
    morale_under: bool
    morale_at: list[tuple[int, int]]  # shares of a side; the first loss is (0, 1)
    morale_at_first_death: bool
    hit_kills: bool
    charge_checks: bool
    naturals: bool
    single_parry: bool
    fantastic_speed: bool
    fantasy_table: bool
    fantasy_slays: bool
    fantastic_strikes: bool
    magic_blow: bool  # a magic weapon gives another blow in place of its plus
    magic_damage: bool
    rear_bonus: int
    range_bonus: list[int]
    round_limit: int
    rounds_per_turn: int
    fists: Weapon
    fall: list[int]  # rounds stunned, by d6
    conditions: dict[str, Condition]
    effects: dict[str, Effect]
    feats: dict[str, FeatKind]
    fantasy: dict[str, dict[str, int]]
    ascending: bool  # a higher armour class is better; it says nothing else
    death_saves: bool
    save_names: dict[str, str]  # every pack's name for a saving throw, to this one's
    morale_dice: Dice
    morale_alone: bool  # a lone figure checks at half its hit points
    initiative_d20: bool
    bleeding_out: bool
    spell_checks: bool
    spells_forgotten: bool
    blows_spoil_spells: bool
    momentum: bool
    clashes: bool
    clash_on_faces: bool
    ability_modifiers: list[int]  # by score
    tables: dict[str, EffectTable]
    deeds: list[str]
    spells: dict[str, Power]
    items: dict[str, Item]
    secret_charges: bool
    bonds: list[tuple[int, tuple[int, int, int, int]]]  # bands by check: uses, bonus, spells granted, days
    spell_duel: SpellDuelTables | None
    joust: Joust | None
    warfare: Warfare | None
    mercy: bool
    quick_trials: int
    opening_on: int
    declare_first: bool
    initiative_each_round: bool
    turn_phases: bool
    slow_weapons: bool  # the pack has some
    morale_on_own_turn: bool
    retreats: bool  # this and the next are the ways of leaving_melee that are not parting blows
    opportunity_attacks: bool
    free_manoeuvres: bool
    shots_in_melee: bool
    least_damage: int
    rear_stops_reply: bool
    rear_ignores_shield: bool
    two_hands_bar_shield: bool
    strike_the_helpless: bool
    lance_charge: bool
    holds_off: int
    most_on_one: int
    second_rank: bool
    idle_figures_defend: bool
    areas: bool

    # Where the games differ and no option speaks. A rule reads its own field, and never asks which game this is.
    saves_against_dc: bool  # a figure's saves are bonuses, and not the numbers needed
    naturals_on_saves: bool  # a natural 20 always saves and a natural 1 never does
    ability_checks: bool  # the referee may call for a check on an ability, or set its score
    ability_loss: bool  # points that are burned or lost tell on damage and saves, and outlast the fight
    strength_gains: dict[str, list[int]]  # for "melee" and "damage", what each score adds
    luck_burning: bool
    initiative_ties: str  # the ability that breaks a tie on a d20
    action_dice: bool  # a figure declares again for each one that it has left
    dice_chain: bool  # long range and an exposed target move the attack die along it
    one_free_move: bool  # after closing on a foe, another move takes an action die
    shots_limited_by_attacks: bool
    blows_follow_through: bool  # a crit, a fumble, a deed or a stray may come of an attack; each needs this
    crit_tables: bool  # and the fumble table
    crits_double_dice: bool
    mighty_deeds: bool  # a figure with a deed die may declare one
    misses_stray: bool  # into an ally who is in the melee
    grappling: bool
    subdual: bool  # a subduing blow knocks out one whom it would fell
    subdual_weakens: bool  # and it does a die less
    subdual_counted_apart: bool  # or it does no wound, and its victim gives up
    free_attack_on_leaving: bool  # even one who breaks off with care takes a parting blow
    prone_figures_stand: bool  # in automatic play they spend a turn on it
    mounted_bonus: int  # a rider's, at a footman
    mounted_first_round_bonus: int  # in place of that
    against_rider_bonus: int  # a footman's, unless he tries to unhorse
    mounted_charge_doubles: bool  # the damage dice of a weapon that charges
    horses_spook: bool
    single_roll_is_an_attack: bool  # at a boss; otherwise it is a fantastic strike

    def has_strike_at_boss(self) -> bool:
        return self.fantastic_strikes or not self.single_roll_is_an_attack

    def condition(self, name: str) -> Condition:
        """A referee may name a condition that the pack lacks; it is then only a reminder."""
        return self.conditions.get(name) or Condition(name)


Value = TypeVar("Value")


def in_band(bands: list[tuple[int, Value]], at: int) -> Value:
    """Past either end, the last band there holds."""
    found = bands[0][1]
    for least, value in bands:
        if least <= at:
            found = value
    return found
