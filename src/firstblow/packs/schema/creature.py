"""A creature as people write it: in a pack's bestiary, or as a member of a side."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Discriminator, Field, Tag

from firstblow.packs.schema.fields import (
    ActionDice,
    Alignment,
    CritText,
    Dc,
    DccSave,
    DiceText,
    FifthSave,
    HitDiceText,
    Line,
    Modifier,
    SaveKind,
    Schema,
)
from firstblow.packs.schema.power import Chance, TriggerData

HitPoints = Annotated[int, Field(ge=1, le=100_000)]
Inches = Annotated[int, Field(ge=0, le=1000)]
Ability = Literal[
    "strength", "intelligence", "wisdom", "constitution", "dexterity", "charisma",
    "agility", "stamina", "personality", "luck",
]  # fmt: skip
Circumstance = Literal["led", "in a pack", "blood is spilt", "in melee", "burned"]
DCC_ABILITIES = ("strength", "agility", "stamina", "personality", "intelligence", "luck")
NameOrPower = Annotated[
    Annotated[str, Tag("name")] | Annotated[TriggerData, Tag("power")],
    Discriminator(lambda given: "name" if isinstance(given, str) else "power"),
]


class AttackData(Schema):
    name: str = "attack"
    count: int = Field(1, ge=1, le=100)
    damage: DiceText | None = Field(
        None, description='Dice or a range; "0" for a touch that only has its effect.'
    )
    bonus: Modifier = 0
    effect: str | None = Field(None, description="An effect of the pack that a hit brings.")
    dc: Dc | None = Field(None, description="Of the save against that effect, in place of its own.")
    effect_damage: DiceText | None = Field(None, description="Likewise.")
    type: str = Field("", description='Of its damage: "slashing".')
    extra: DiceText | None = Field(None, description="More damage, of `extra_type`.")
    extra_type: str = ""
    bonus_against: dict[str, Modifier] = Field(
        {}, description='By the foe\'s kind or condition, or "man-sized": { person = 2 }.'
    )


class ShotData(Schema):
    name: str | None = None
    count: int | None = Field(None, ge=1, le=100, description="Shots in a round.")
    damage: DiceText | None = None
    bonus: Modifier | None = None
    range: int | None = Field(None, ge=1, le=10_000, description="In feet.")


class PowerData(Schema):
    effect: str = Field(description="An effect of the pack.")
    damage: DiceText | None = Field(None, description="This and the next three replace the effect's own.")
    type: str | None = None
    save: SaveKind | DccSave | FifthSave | None = None
    dc: Dc | None = None


class PresenceData(PowerData):
    range: int = Field(120, ge=0, description="In feet.")


class LegendaryActionData(Schema):
    name: str
    cost: int = Field(1, ge=1, le=10)
    attack: AttackData | None = None
    power: PowerData | None = Field(None, description="It falls on all who are in melee with the creature.")


class LegendData(Schema):
    actions: int = Field(3, ge=0, le=10, description="In a round.")
    resistances: int = Field(0, ge=0, le=10, description="Failed saves that it can turn to successes.")
    options: list[LegendaryActionData] = []


class SecondBreathData(PowerData):
    range: int = Field(30, ge=2, description="In feet, of a cone that is as wide as it is long.")


class BreathData(PowerData):
    recharge: int = Field(
        0, ge=0, le=6, description="It has one use, which comes back on this or more on a d6."
    )
    uses: int = Field(3, ge=1, le=1000)
    on: int = Field(2, ge=2, le=12, description="It breathes in a round when 2d6 show this or more.")
    chance: Chance | None = Field(None, description='In place of `on`: "2 in 6".')
    first: bool = Field(False, description="Its first breath needs no roll.")
    replaces: str = Field("", description="It takes the place of only this attack, and the others are made.")
    second: SecondBreathData | None = Field(None, description="Another, which it may use instead.")
    range: int = Field(30, ge=0, description="In feet.")
    victims: int | None = Field(None, ge=1, description="The most that it catches, in place of an area.")
    area: int | None = Field(
        None, ge=1, description="In square feet; by default that of a cone a third as wide as its range."
    )


def _unless_false(kind: object) -> BeforeValidator:
    """TOML has no null, so `false` takes away what a parent or a `like` gave."""
    return BeforeValidator(lambda given: None if given is False else given, kind | Literal[False] | None)


class CreatureData(Schema):
    like: str | None = Field(None, description="A bestiary creature whose figures fill in what is not given.")
    aliases: list[str] = Field([], description="Other names, and plurals that do not just add s or es.")
    unlisted: bool = Field(
        False, description="In a pack: only its whole name finds it, and no list shows it."
    )
    kinds: list[str] = Field(
        [], description='What it is, for banes and for effects that spare some: "dragon".'
    )
    character_class: str | None = Field(None, alias="class", description="A class of the pack.")
    level: int | None = Field(None, ge=0, le=100, description="Its level in that class; 1 if not given.")
    abilities: dict[Ability, Annotated[int, Field(ge=1, le=30)]] = Field(
        {}, description="Scores by name; average if not given."
    )
    man: bool = Field(False, description="With no class, it fights as a normal man and not as a monster.")
    hd: HitDiceText | None = Field(None, description='Hit dice: 2, "4+1", "1-1" or "1/2".')
    hp: HitPoints | list[HitPoints] | None = Field(
        None, description="Hit points, or a list with one for each figure; rolled if not given."
    )
    ac: int | None = Field(
        None, ge=-100, le=100, description="Armour class, in the direction of the pack's `ac_scale`."
    )
    armour: str | None = Field(None, description='Armour of the pack, with any magic: "chain +1".')
    shield: bool | Modifier = Field(False, description="true, or the plus of a magic shield.")
    weapon: str | None = Field(
        None,
        description='A weapon of the pack: "mace", "silver dagger", "sword +1, +3 against dragons", "none".',
    )
    natural: bool = Field(False, description="Its weapon stands for claws, teeth or fists.")
    spare: str | None = Field(None, description="A second weapon that it can draw.")
    missile: str | None = Field(None, description="A missile weapon of the pack.")
    shot: ShotData = Field(
        ShotData(), description="Its own name, count, damage, bonus or range for that missile weapon."
    )
    line: Line | None = Field(
        None, description="Where it marches: front, or rear as an archer or an unarmoured class does."
    )
    attack: Modifier = Field(0, description="A bonus on every attack roll.")
    damage: DiceText | None = Field(None, description='The damage of a hit: "1d8" or "2-7".')
    effect: Annotated[str | None, _unless_false(str)] = Field(
        None, description="An effect of the pack that every hit brings."
    )
    attacks: list[AttackData] = Field(
        [], description="Listed attacks, each with name, count, damage, bonus and effect."
    )
    hp_dice: DiceText | None = Field(None, description='The dice for its hit points, as "2d8+1", with `hd`.')
    actions: ActionDice | None = Field(None, description='Its action dice under DCC: "2d20", "d20+d14".')
    deed_die: DiceText | None = Field(
        None, description='Its deed die under DCC, in place of any class\'s: "d4".'
    )
    initiative: Modifier = Field(0, description="Its bonus to individual initiative.")
    crit: CritText | None = Field(None, description='Its crit die and table: "d8/M".')
    threat: int | None = Field(
        None, ge=2, le=30, description="The least natural that crits, on its first action die."
    )
    off_hand: str | None = Field(None, description="A second weapon that it fights with, under DCC.")
    lucky_weapon: str = Field("", description="Under DCC, the weapon to which it adds its Luck modifier.")
    size: int = Field(
        1,
        ge=1,
        le=100,
        description="How many times a man's size it is, for grappling and halflings.",
    )
    momentum: int = Field(10, ge=1, le=20, description="With which it begins a duel.")
    alignment: Alignment = Field("neutral", description="lawful, neutral or chaotic.")
    patron: str | None = Field(None, description="A patron of the pack.")
    bond: int | None = Field(None, description="The check with which it bonded; rolled if not given.")
    spells: list[str] = Field([], description="The spells that it casts in automatic play.")
    prepared: list[str] = Field(
        [], max_length=200, description="Memorised spells, one for each slot. With none it may cast any."
    )
    thac0: int | None = Field(None, ge=-20, le=40, description="Used where the option listed_thac0 is on.")
    saves: dict[SaveKind | DccSave | FifthSave, int] = Field({}, description="Its own d20 saving throws.")
    saves_as: str | None = Field(None, description='A class and level to save as: "fighter 2".')
    move: Inches | None = Field(None, description="Its move in inches; 12 is 120 feet.")
    fly: Inches = Field(0, description="Its flying move in inches.")
    swim: Inches = Field(0, description="Its swimming move in inches, which is left to the referee.")
    troop: str | None = Field(None, description="Its troop type for morale.")
    morale: int | None = Field(None, ge=2, le=12, description="Its ML, for packs that roll morale under it.")
    morale_if: dict[Circumstance, Annotated[int, Field(ge=2, le=12)]] = Field(
        {}, description='Its ML when "led", "in a pack", "in melee" or "burned", or once "blood is spilt".'
    )
    flighty: bool = Field(False, description="Under B/X it checks morale in every round.")
    morale_bonus: Modifier = Field(0, description="Added to its rolls against a troop type's score.")
    fearless: bool = Field(False, description="It never checks morale.")
    leader: bool = Field(False, description="It adds the option leader_bonus to its attacks and morale.")
    loyalty: int | None = Field(None, description="Makes it a hireling, whose loyalty bears on morale.")
    daylight: Modifier = Field(
        0, description="Its modifier to attacks and morale when the option daylight is on."
    )
    harmed_by: Literal["anything", "silver", "magic"] = Field(
        "anything", description="The least weapon that harms it: anything, silver or magic."
    )
    missile_proof: bool = Field(False, description="Ordinary missiles do not harm it.")
    half_damage: bool = Field(False, description="Weapons do it half damage.")
    resists: list[str] = Field([], description='Types of damage that it halves: "fire", "ordinary weapons".')
    immune: list[str] = Field([], description="Those that do it no harm.")
    vulnerable: list[str] = Field([], description="Those that it doubles.")
    only_harmed_by: list[str] = Field([], description='The only types of damage that harm it: "fire".')
    saves_against: dict[str, Modifier] = Field(
        {}, description='Bonuses on its saves, by type of harm or "anything": { spells = 2 }.'
    )
    always_saves: list[str] = Field([], description="Types of damage against which it saves with no roll.")
    worsens: dict[str, Annotated[int, Field(ge=1, le=100)]] = Field(
        {}, description="By type of damage, the points more that it takes from each die."
    )
    powers: list[NameOrPower] = Field(
        [], max_length=50, description="Powers of the pack by name, or its own written out."
    )
    acts: Literal["first", "last"] | None = Field(None, description="When it acts, whatever the initiative.")
    hp_a_head: int = Field(
        0, ge=0, le=1000, description="It has a head to a hit die, and loses one to so many points."
    )
    surprises_on: int = Field(0, ge=0, le=6, description="Its foes are surprised on this or less on a d6.")
    surprised_on: int = Field(0, ge=0, le=6, description="Its own side is surprised only on this or less.")
    sees_unseen: bool = Field(False, description="Invisibility is no help against it.")
    presence: Annotated[PresenceData | None, _unless_false(PresenceData)] = Field(
        None, description="What each foe in range must face, once."
    )
    legendary: LegendData | None = Field(None, description="Its legendary actions and resistances.")
    xp: int | None = Field(None, ge=1, description="For beating it, in place of what its hit dice give.")
    regenerates: int = Field(0, ge=0, le=1000, description="Hit points regained at the end of a round.")
    regenerates_after: int = Field(
        0, ge=0, le=100, description="Rounds that it must have been wounded first."
    )
    rises: DiceText | None = Field(
        None, description="One that regenerates gets up so many rounds after it is slain."
    )
    magic_resistance: int = Field(
        0,
        ge=0,
        le=100,
        description="Its chance in 100 to shrug off a level 11 caster's spell; 5 more a level below.",
    )
    carries: list[str] = Field([], max_length=50, description='What each of its kind has: "24 tail spikes".')
    breath: Annotated[BreathData | None, _unless_false(BreathData)] = Field(
        None, description="Its breath: effect, uses, on (2d6) and range."
    )
    gaze: Annotated[str | None, _unless_false(str)] = Field(
        None, description="An effect on each foe that it faces in melee, every round."
    )
    fantasy: str | None = Field(None, description="Its row on the Fantasy Combat Table.")
    hits: int | None = Field(None, ge=1, le=1000, description="Where a hit kills, the hits that it takes.")
    hits_at_once: bool = Field(False, description="Those hits must all land in one round.")
    mount: str | None = Field(None, description="The bestiary creature that it rides.")
    barded: bool = Field(False, description="Its mount wears barding.")
    mount_blows: int = Field(0, ge=0, le=10, description="The blows that it strikes when ridden.")
    appearing: DiceText | None = Field(None, description="The number appearing.")
    appearing_wild: DiceText | None = Field(None, description="The same in the wilderness, or in its lair.")
    lair: int | None = Field(None, ge=0, le=100, description="The percentage chance that it is in its lair.")
    unplayed: list[str] = Field([], description="Abilities that are left to the referee; the odds name them.")
    notes: str = Field("", description="Free text.")
