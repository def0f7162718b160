"""What can befall a figure, as a pack writes it: conditions, effects, tables of them, and spells."""

from typing import Literal

from pydantic import Field

from firstblow.packs.schema.fields import DccSave, DiceText, Edge, FifthSave, Modifier, SaveKind, Schema


class ConditionData(Schema):
    aliases: list[str] = []
    text: str = ""
    helpless: bool = False  # it cannot act; with no duration it is out of the fight
    prone: bool = False
    above: bool = False
    attack: Modifier = 0  # on its own attack rolls
    blow: Modifier = 0  # the same, but not on its shots
    melee: Modifier = 0  # on blows at it
    missile: Modifier = 0  # on shots at it
    damage: Modifier = 0  # on the damage of its blows
    save: Modifier = 0  # on its saving throws
    magic_save: Modifier = 0  # the same, against spells, wands and petrification
    steps: int = Field(0, ge=-12, le=12)  # along the dice chain, on its d20 attacks and spell checks
    exposed: int = Field(0, ge=-12, le=12)  # the same, on attacks at it
    check_steps: int = Field(0, ge=-12, le=12)  # the same, on its d20 saves and its contests
    subdues: bool = False  # its blows do a die less, and knock out one whom they would fell
    escapable: bool = False  # though helpless it is still in the fight, as when pinned
    burns: DiceText | None = None  # damage at each round's end, until a round is spent in beating it out
    edge: Edge = 0  # on its own attack rolls, under fifth edition
    melee_edge: Edge = 0  # on blows at it
    missile_edge: Edge = 0  # on shots at it
    fails: list[FifthSave] = []  # saves, without a roll
    crits: bool = False  # every blow that hits it does
    defenceless: bool = False  # a blow hits it with no roll
    slain_by_blades: bool = False  # and one with a blade kills it
    shieldless: bool = False  # its shield is no help
    attacks_times: int = Field(1, ge=0, le=10)  # its blows and shots in a round; with 0 it cannot attack
    pace_percent: int = Field(100, ge=1, le=1000)
    morale: Modifier = 0
    melee_ac: Modifier | None = None  # its armour class against blows, unless its own is better
    missile_ac: Modifier | None = None  # and against shots
    other_alignments: bool = False  # `melee`, `missile` and `save` count only against another alignment
    lasts: Literal["", "the day", "until cured"] = ""  # past the fight, if it has no duration
    out_of_reach: bool = False  # though helpless, it is not lost with the field
    ends_on_attack: bool = False  # or on casting a spell
    spares: list[str] = []  # kinds of creature that no effect which brings it can touch


class EffectData(Schema):
    """What a special attack, a feat or its stakes does to a figure."""

    aliases: list[str] = []
    text: str = ""
    save: SaveKind | DccSave | FifthSave | Literal["paralysis"] | None = None
    dc: int = Field(12, ge=1, le=100)  # under DCC's saves; a spell's is its check
    save_bonus: Modifier = 0
    save_by_row: dict[str, int] = {}  # only these rows of the Fantasy Combat Table save, on 2d6
    spares: list[str] = []  # kinds of creature
    damage: DiceText | None = None
    damage_from: Literal["full hp", "hp", "half the victim"] | None = None  # the source's hp, or the victim's
    type: str = ""  # of its damage
    repeats: bool = False  # the victim saves again as each of its turns ends
    halved: bool = False  # a save halves the damage instead of avoiding it
    slays: bool = False
    drives_off: bool = False
    drains: int = Field(0, ge=0, le=100)
    drains_halfway: bool = False  # experience falls to the middle of the lower level, and not to its start
    condition: str | None = None
    rounds: int = Field(0, ge=0)  # after this one; 0 is for the rest of the fight
    weapon: Literal["drop", "lose"] | None = None
    draws_foe: bool = False
    heals: DiceText | None = None
    cures: list[str] = []  # conditions
    maims_on: int = Field(0, ge=0)  # each roll of its damage that shows this costs 1 Strength or Agility


class RowData(EffectData):
    then: list[str] = []  # tables to roll on next; "taint" is the caster's patron's
    worse: list[EffectData] = []  # what it does when the same figure rolls it again, and again


class TableData(Schema):
    """Crits, fumbles and mishaps. A roll past either end takes the last row there."""

    aliases: list[str] = []
    dice: DiceText | None = None  # where the rule or the figure does not supply them
    luck: bool = False  # the figure's Luck modifier is added to those dice
    rows: dict[int, RowData] = Field(min_length=1)  # bands


class OutcomeData(EffectData):
    """What a spell does. Of several, it has the first that fits its first target; other targets must fit too."""

    most_hd: int | None = Field(None, ge=0)
    most_plus: Modifier | None = None  # on the hit dice of one that has just `most_hd`
    ordinary: bool = False  # one that has just `most_hd` must have no special ability
    kind: str | None = None
    suffering: list[str] = []  # conditions, any one of which the target must be under
    out_of_melee: bool = False  # it reaches nobody who was in melee as the round began
    alignment: Literal["same", "adjacent", "opposed"] | None = None  # the target's, to the caster's
    needs: int = Field(0, ge=0, le=12)  # on 2d6, as in turning the undead
    count: Literal["all"] | DiceText = "1"  # figures affected, in the first target's zone
    hit_dice: DiceText | None = None  # affected, from the weakest up, in place of a count
    at_least_one: bool = False  # however few those hit dice are
    darts: int = Field(0, ge=0, le=100)  # each does its damage, and they are shared among those who are named
    alone_save: Modifier = 0  # where one target is named it takes no other, and the save has this
    range: int = Field(0, ge=0)  # feet, where this result reaches less far than the spell can
    count_plus_level: bool = False
    per_level: bool = False  # its damage or healing dice are rolled once for each level of the caster
    plus_level: bool = False  # or the caster's level is added to them
    heals_hit_dice: int = Field(0, ge=0, le=100)  # so many of the target's own, but no more than it has


class SpellData(Schema):
    aliases: list[str] = []
    text: str = ""
    level: int = Field(1, ge=1, le=9)
    lists: list[str] = []  # the classes' `spell_list`s that have it
    range: int = Field(0, ge=0)  # feet; 0 is the caster's own zone
    area: int = Field(0, ge=0)  # square feet, of a burst, a cone or a bolt that is cast at foes
    at: Literal["foes", "allies", "self"]
    only: list[str] = []  # kinds of creature, any one of which a target must be
    power: bool = False  # a class's own, like turning: it needs no slot and is never lost
    luck: bool = False  # the Luck modifier is added to its check
    disapproval: int = Field(0, ge=0)  # added to the range whatever the check, as for divine aid
    concentration: bool = False  # its condition may end when the caster is hurt
    # Bands: by the check where spells are checked, and the lowest is the least that works; else by caster level.
    results: dict[int, list[OutcomeData]] = Field(min_length=1)
    first: dict[int, list[OutcomeData]] = {}  # bands of what it does before that; below the lowest, nothing


class PatronData(Schema):
    aliases: list[str] = []
    text: str = ""
    invoke: str  # a spell
    taint: str  # a table
    spells: list[str] = []  # granted in this order by a strong bond


class BondData(Schema):
    uses: int = Field(ge=0)
    bonus: Modifier = 0
    spells: int = Field(0, ge=0)
