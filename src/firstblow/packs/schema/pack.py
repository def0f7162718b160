"""A rule pack as it is written. A band, such as `4 = ...`, holds from its key up to the next key."""

from typing import Annotated, Any, Literal

from pydantic import Field

from firstblow.packs.schema.battle import BattleData, GroundData, TroopsData, UnitMissileData, UnitSpellData
from firstblow.packs.schema.campaign import CampaignData, MapData, RandomTableData, TravelData
from firstblow.packs.schema.creature import Ability, CreatureData
from firstblow.packs.schema.duel import JoustData, TemperamentData
from firstblow.packs.schema.effect import (
    BondData,
    ConditionData,
    EffectData,
    PatronData,
    SpellData,
    TableData,
)
from firstblow.packs.schema.feature import FeatureData
from firstblow.packs.schema.fields import (
    ActionDice,
    Alignment,
    CritText,
    DccSave,
    DiceText,
    Feet,
    FifthSave,
    Format,
    HitDiceText,
    Line,
    Modifier,
    SaveKind,
    Schema,
)
from firstblow.packs.schema.item import ItemData, ScrollsData
from firstblow.packs.schema.options import OptionsData
from firstblow.packs.schema.power import TriggerData
from firstblow.packs.schema.spell_duel import SpellDuelData

Column = Literal[
    "none",
    "leather",
    "shield",
    "leather-shield",
    "chain",
    "chain-shield",
    "plate",
    "plate-shield",
    "horse",
    "barded",
]
MatrixRow = Annotated[list[int], Field(min_length=8, max_length=8)]  # AC 2 to AC 9
SaveRow = Annotated[list[int], Field(min_length=5, max_length=5)]  # in the order of SaveKind
Kits = Annotated[list[dict[str, Any]], Field(min_length=1)]
RangeRow = Annotated[str, Field(pattern=r"^(\d+|x)-(\d+|x)-(\d+|x)$")]  # short, medium, long


class ArmourData(Schema):
    aliases: list[str] = []
    ac: int
    metal: bool = False  # it rusts
    move: int = 12
    slows: int = Field(0, ge=0)  # feet a round
    check: Modifier = 0  # on a wizard's spell checks
    fumble: DiceText = "1d4"
    nimble: int | None = Field(None, ge=0)  # the most that abilities add; with 0 they take nothing off


class WeaponData(Schema):
    like: str | None = None  # takes that weapon's figures for what is not given
    aliases: list[str] = []
    weapon_class: int = Field(0, alias="class", ge=0, le=100)
    needs: dict[Column, int] = {}
    prone: dict[Column, int] = {}  # the starred numbers
    charges: bool = False  # keeps the first blow when it charges
    second_rank: bool = False  # it strikes from there in a passage
    afoot: str | None = None  # what it counts as when its bearer is not mounted
    damage: DiceText | None = None  # for the option weapon_damage
    two_handed: bool = False  # under DCC its bearer rolls a d16 for initiative
    slow: bool = False  # its blows come last in the round
    blunt: bool = False
    braces: bool = False  # set against a charge, it does double damage
    backstab: DiceText | None = None  # its damage in a thief's backstab
    finesse: bool = False  # under fifth edition it goes by Dexterity, if that is the better
    subdues: bool = False  # under DCC it knocks out, and never slays
    type: str = ""  # of its damage
    material: str = "steel"  # unless its description names another


class MissileData(Schema):
    like: str | None = None
    aliases: list[str] = []
    range: int = Field(0, ge=0)  # feet
    bands: tuple[Feet, Feet] | None = None  # where short and medium range end; by default each is a third
    slow: bool = False
    needs: dict[Column, RangeRow] = {}
    shots: int = Field(1, ge=1, le=100)
    damage: DiceText | None = None  # for the option weapon_damage
    two_handed: bool = False  # as for a weapon, if it is the figure's `weapon`
    type: str = ""
    thrown: bool = False  # Strength adds to its damage at short range
    ability: Ability = "dexterity"  # that it goes by under fifth edition
    reloads: bool = False  # for the option reloading
    fixed_damage: bool = False  # its `damage` holds even without the option weapon_damage
    own_damage: bool = False  # a giant's rock: it does the thrower's damage


class LevelData(Schema):
    title: str = ""
    xp: int | None = None
    hit_dice: HitDiceText
    capability: str = "Man"
    spells: list[int] = []  # slots by spell level
    attacks: int = Field(1, ge=1, le=100)  # under fifth edition
    attack: Modifier = 0  # DCC's bonus, or fifth edition's proficiency
    # The rest is for DCC.
    deed: DiceText | None = None
    actions: ActionDice = "d20"
    crit: CritText | None = None
    threat: int = Field(20, ge=2, le=20)
    saves: dict[DccSave, int] = {}
    spell_level: int = Field(0, ge=0)  # the highest that it can cast
    spells_known: int = Field(0, ge=0)  # of all levels together; with 0 there is no limit
    luck_die: DiceText | None = None  # rolled for each point burned
    backstab: dict[Alignment, int] = {}


class SimpleSavesData(Schema):
    needs: dict[SaveKind, int]
    every: int = Field(ge=1)  # they drop by one after this many levels


class BackstabData(Schema):
    attack: Modifier
    times: int = Field(ge=1, le=100)  # the damage


class XpBonusData(Schema):
    percent: Modifier
    scores: dict[Ability, int]  # the least of each


class PathSkillData(Schema):
    """A bonus on a check that goes by alignment, as a DCC thief's does. Each list runs from level 1."""

    name: str
    ability: Ability | None = None  # whose modifier is added
    armour: bool = False  # its check penalty counts
    lawful: list[Modifier] = Field(min_length=1)
    neutral: list[Modifier] = Field(min_length=1)
    chaotic: list[Modifier] = Field(min_length=1)


class ClassData(Schema):
    like: str | None = None  # spent as the pack is loaded
    aliases: list[str] = []
    text: str = ""
    prime: Ability | None = None
    xp_bonuses: list[XpBonusData] = []  # for several prime requisites: the best that is met
    needs: dict[Ability, int] = {}  # the least scores
    best_scores: list[Ability] = []  # where a new one's go, in order; by default they stay as rolled
    raises_abilities: list[int] = []  # the levels at which its player may add 2 points
    armour: list[str] | None = None  # all that it may wear; by default any
    line: Line | None = None  # by default the rear, if it may wear no armour
    shield: bool = True
    weapons: list[str] | None = None  # all that it may use; by default any but the next
    barred_weapons: list[str] = []
    default_weapon: str | None = None  # in place of the option
    kit: dict[str, Any] = {}  # what a new one has, as a member's keys
    callings: dict[str, Kits] = {}  # by alias: kits, of which one is drawn
    skills: dict[str, dict[int, Annotated[int, Field(ge=-100, le=1000)]]] = {}  # bands by level
    # For a skill that is a chance on a die, its sides.
    skill_dice: dict[str, Annotated[int, Field(ge=2)]] = {}
    path_skills: list[PathSkillData] = []
    becomes: str | None = None  # for one that has only level 0: the one class that it may take
    xp_step: int | None = Field(None, ge=1)  # for each level past the last that gives its xp
    highest_level: int | None = Field(None, ge=1)  # that experience can bring
    kinds: list[str] = []  # as a creature's
    powers: dict[int, list[str]] = {}  # of the pack, by the level at which each is gained
    features: dict[str, FeatureData] = {}  # for fifth edition
    reverses_spells: bool = False  # as it casts them; otherwise it prepares a reversed form as such
    usual_spells: list[str] = []  # that automatic play weighs for one who lists and prepares none
    sneak: str | None = None  # an effect of its blows on the surprised
    hit_die: int = Field(6, ge=1, le=100)
    sweeps: bool = False
    backstab: BackstabData | None = None  # of a blow from the rear at an unaware foe; DCC's goes by level
    missile_bonus: Modifier = 0
    initiative: Modifier = 0  # on a d6 of its own
    against_large: Modifier = 0  # points of armour class, against a foe larger than a man
    levels: dict[int, LevelData]
    attack: dict[int, MatrixRow | int] = {}  # bands by level: a matrix row, or a THAC0
    simple_attack: dict[int, int] = {}  # bands by level
    saves: dict[int, SaveRow] = {}  # bands by level, on a d20
    simple_saves: SimpleSavesData | None = None  # on 2d6
    saves_ahead: dict[SaveKind, Annotated[int, Field(ge=0, le=100)]] = {}  # as if so many levels higher
    spell_list: str = ""
    fights_with: Ability = "strength"  # this and the next are for fifth edition
    proficient: list[FifthSave] = []  # saves
    # The rest is for DCC.
    base_hit_die: int = Field(0, ge=0, le=100)  # from level 0, under the class's own
    move: int | None = None  # inches
    casts_with: Ability = "intelligence"
    divine: bool = False  # it meets disapproval, loses no spell, ignores its armour and cannot spellburn
    initiative_per_level: bool = False
    one_attack: bool = False  # its other action dice are for spells
    shield_bash: bool = False
    two_weapon_knack: bool = False  # a halfling's: Agility 16 at least, crits on 16, fumbles only on two 1s
    luck_worth: int = Field(1, ge=1)  # of each point burned
    luck_returns: bool = False  # its level in points, each night
    luck_for_allies: bool = False
    luck_cancels_fumbles: bool = False

    def has_capability(self) -> bool:
        """Chainmail's Fighting Capability, which later games dropped."""
        return any("capability" in row.model_fields_set for row in self.levels.values())


class TwoWeaponsData(Schema):
    main: int  # steps along the dice chain
    off: int
    crits: Literal["never", "top face", "as usual"] = "never"  # with the main hand


class MonstersData(Schema):
    """How figures with no class fight."""

    hit_die: int = Field(6, ge=2, le=100)
    move: int = 12  # inches, for one that gives none
    # For DCC: by kind of creature, then bands by hit dice. "armed" is for one with a weapon, "other" for the rest.
    crits: dict[str, dict[int, CritText]] = {}
    attack: dict[HitDiceText, MatrixRow | int] = {}  # bands by hit dice, from "0"
    saves_as: str  # a class, at a level of their hit dice
    saves: dict[int, SaveRow] = {}  # d20 bands by hit dice, in place of that class's
    man_attack: MatrixRow | int | None = None  # for normal men, where they differ
    man_saves: SaveRow | None = None
    fantasy: dict[int, str] = {}  # bands by hit dice: the Fantasy Combat Table's row for one that names none


class TroopData(Schema):
    aliases: list[str] = []
    stays_on: int = Field(ge=2, le=12)


class FeatData(Schema):
    """A fantastic strike as the product suggests it. Bands are by the foe's hit dice, from 0."""

    aliases: list[str] = []
    success: list[str]  # effects on the foe
    partial: list[str] = []
    target: dict[int, int]
    stakes: dict[int, str]  # an effect on the hero


class FantasyRowData(Schema):
    aliases: list[str] = []
    against: dict[str, int]
    hits: int = Field(1, ge=1)  # for the character ranks: hits in one round to fell one


class RulingData(Schema):
    text: str  # one rule to a line
    option: str | None = None  # the option that changes the first


class OptionalRuleData(Schema):
    """A rule that the book leaves to the table. Its name is offered where a fight is set up."""

    aliases: list[str] = []
    text: str = ""
    options: dict[str, Any] = Field(min_length=1)  # that it sets


class DescentData(Schema):
    """The keys of a pack file that are spent in merging it over its parent."""

    format: Format = 1
    parent: str | None = None
    remove: list[str] | str = []  # dotted paths


AbilityUse = Literal[
    "melee", "damage", "missile", "armour", "hit_die", "initiative", "magic_saves",
    "fort", "ref", "will", "modifier",
]  # fmt: skip


class PackData(Schema):
    title: str = ""
    description: str = ""
    options: OptionsData
    optional_rules: dict[str, OptionalRuleData] = {}
    ac_scale: Literal["descending", "ascending"] = "descending"
    armour: dict[str, ArmourData]
    weapons: dict[str, WeaponData]
    missiles: dict[str, MissileData] = {}
    classes: dict[str, ClassData] = {}
    monsters: MonstersData
    # Bands by score. "melee" is to hit and "armour" is points of AC gained; "modifier" is for any other check.
    abilities: dict[Ability, dict[AbilityUse, dict[int, int]]] = {}
    troops: dict[str, TroopData]
    loyalty: dict[int, Modifier | Literal["deserts", "never checks"]] = {}  # bands by loyalty
    fall: dict[int, Annotated[int, Field(ge=0)]] = {}  # bands by d6: rounds stunned after a fall from a horse
    conditions: dict[str, ConditionData] = {}
    effects: dict[str, EffectData] = {}
    feats: dict[str, FeatData] = {}
    fantasy: dict[str, FantasyRowData] = {}
    tables: dict[str, TableData] = {}
    secret_skills: list[str] = []  # which the referee rolls, unseen by the players
    deeds: list[str] = []  # the effects that a Mighty Deed can have
    two_weapons: dict[int, TwoWeaponsData] = {}  # bands by Agility
    spells: dict[str, SpellData] = {}
    spell_duel: SpellDuelData | None = None
    powers: dict[str, TriggerData] = {}
    items: dict[str, ItemData] = {}
    scrolls: ScrollsData = ScrollsData()
    patrons: dict[str, PatronData] = {}
    bond: dict[int, BondData] = {}  # bands by the check
    materials: dict[str, int] = {}  # in a clash the lower breaks
    temperaments: dict[str, TemperamentData] = {}
    joust: JoustData | None = None
    battle: BattleData | None = None
    units: dict[str, TroopsData] = {}
    unit_missiles: dict[str, UnitMissileData] = {}
    unit_spells: dict[str, UnitSpellData] = {}
    terrain: dict[str, GroundData] = {}
    campaign: CampaignData | None = None
    random_tables: dict[str, RandomTableData] = {}
    travel: TravelData | None = None
    map: MapData | None = None
    creatures: dict[str, CreatureData] = {}
    rulings: dict[str, RulingData] = {}
