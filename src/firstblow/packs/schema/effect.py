"""What can befall a figure, as a pack writes it: conditions, effects, tables of them, and spells."""

from typing import Annotated, Literal

from pydantic import Field

from firstblow.packs.schema.fields import (
    Alignment,
    Dc,
    DccSave,
    DiceText,
    Edge,
    FifthSave,
    Modifier,
    Rounds,
    SaveKind,
    Schema,
)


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
    bonus_die: DiceText | None = None  # rolled and added to each of its attack rolls and saves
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
    pace_percent: int = Field(100, ge=0, le=1000)
    morale: Modifier = 0
    melee_ac: Modifier | None = None  # its armour class against blows, unless its own is better
    missile_ac: Modifier | None = None  # and against shots
    in_ac: bool = False  # rosters count `melee` and `missile` in its armour class
    other_alignments: bool = False  # `melee`, `missile` and `save` count only against another alignment
    lasts: Literal["", "the day", "until cured"] = ""  # past the fight, if it has no duration
    rest_days: int = Field(0, ge=0)  # a rest of so many whole days ends it
    slows_healing: int = Field(1, ge=1, le=1000)  # rest takes so many times as long to heal its bearer
    out_of_reach: bool = False  # though helpless, it is not lost with the field
    ends_on_attack: bool = False  # or on casting a spell
    spares: list[str] = []  # kinds of creature that no effect which brings it can touch
    # It fights for whoever laid this; marked by the referee, against its own side.
    changes_sides: bool = False
    ends_with_source: bool = False  # when whoever laid it is out of the fight
    ends_when_hurt: bool = False
    no_spells: bool = False  # it can neither cast nor read a scroll
    no_healing: bool = False  # by magic
    unseen: bool = False  # `melee` and `missile` do not count against one who sees the unseen
    sees_unseen: bool = False
    decoys: bool = False  # while it lasts, the images that its effect made draw attacks
    secret: bool = False  # the players are not told of it on a foe
    flies: bool = False
    one_attack: bool = False  # in a turn, however many it has
    extra_attacks: int = Field(0, ge=0, le=10)  # beyond its listed ones
    acts: Literal["first", "last"] | None = None  # whatever the initiative
    bars: list[str] = []  # kinds of creature whose blows cannot reach it; "anyone" stops shots too
    broken_by_bearer: bool = False  # it ends when its bearer strikes one whom it bars
    upholds: list[str] = []  # conditions that its bearer has laid, which run out when this ends
    immune: list[str] = []  # this and the next four are by type of harm
    resists: list[str] = []
    vulnerable: list[str] = []
    lessens: dict[str, Annotated[int, Field(ge=1, le=100)]] = {}  # points off each die
    saves_against: dict[str, Modifier] = {}
    magic_blows: bool = False  # they harm what only magic does
    blow_type: str = ""  # a further type of harm that they do
    blow_damage: DiceText | None = None  # in place of their own
    damage_times: int = Field(1, ge=1, le=10)  # theirs
    stacks: bool = False  # `attack` counts once for each hold that keeps it
    inside: bool = False  # its bearer can strike only what holds it, and only with a blade
    fatal: bool = False  # the odds count its bearer dead when the fight ends, and a rest kills it
    armourless: bool = False  # its armour is no help
    strength: int = Field(0, ge=0, le=30)  # a person's score, in place of its own
    attacks_as_hd: int = Field(0, ge=0, le=100)  # a person hits as such a monster does, if that is better
    gains_levels: dict[int, Annotated[int, Field(ge=0, le=20)]] = {}  # a warrior does, in bands by its level
    # In place of `blow_damage`, a weapon with dice of its own rolls twice as many.
    doubles_weapons: bool = False
    no_wands: bool = False  # its wands and staves do nothing
    # It turns them back on their caster. This and the next spend a charge of the item that is worn.
    turns_spells: bool = False
    absorbs: list[str] = []  # types of harm
    powers: list[str] = []  # of the pack, which its bearer has while it lasts


class SummonsData(Schema):
    creature: str
    count: DiceText = "1"
    per_level: bool = False  # so many for each level of the source
    most: int = Field(0, ge=0, le=40)  # in a fight; by default the most that one `count` can be
    pieces: bool = False  # of the source, and no servants: they fight on when their side has fallen
    replaces: bool = False  # they are pieces, and nothing is left of the source
    condition: str | None = None  # that its source lays on each
    corpses: int = Field(0, ge=0)  # each needs the body of a character, or of one of at most so many hit dice
    after: DiceText | None = None  # rounds that they take to come


class HoldData(Schema):
    at_once: bool = False  # it also does its damage as it takes hold
    occupies: bool = False  # each hold takes up one of the holder's attacks, from the first listed


class StrikeData(Schema):
    bonus_against: dict[str, Modifier] = {}  # by the foe's kind or condition, or "man-sized"
    ignores_armour: bool = False


class RegenerationData(Schema):
    points: int = Field(ge=1, le=1000)
    after: int = Field(0, ge=0, le=100)  # rounds that it must have been wounded first
    rises: DiceText | None = None  # rounds after it is slain


class OneEffectData(Schema):
    """What a special attack, a feat or its stakes does to a figure."""

    aliases: list[str] = []
    text: str = ""
    save: SaveKind | DccSave | FifthSave | Literal["paralysis"] | None = None
    dc: Dc = 12  # under DCC's saves; a spell's is its check
    save_bonus: Modifier = 0
    save_by_row: dict[str, int] = {}  # only these rows of the Fantasy Combat Table save, on 2d6
    spares: list[str] = []  # kinds of creature
    damage: DiceText | None = None
    damage_from: Literal["full hp", "hp", "half the victim", "the blow"] | None = None
    type: str = ""  # of its damage
    repeats: bool = False  # the victim saves again as each of its turns ends
    halved: bool = False  # a save halves the damage instead of avoiding it
    slays: bool = False
    drives_off: bool = False
    drains: int = Field(0, ge=0, le=100)
    drains_halfway: bool = False  # experience falls to the middle of the lower level, and not to its start
    condition: str | None = None
    rounds: Rounds = 0  # after this one; 0 is for the rest of the fight
    until: Literal["", "the round ends", "its source's turn"] = ""
    weapon: Literal["drop", "lose", "stick"] | None = None
    draws_foe: bool = False
    heals: DiceText | None = None
    cures: list[str] = []  # conditions
    maims_on: int = Field(0, ge=0)  # each roll of its damage that shows this costs 1 Strength or Agility
    # It fails so often in 100 for each level of a greater caster, or works by the ratio of their levels.
    dispels: Annotated[int, Field(ge=0, le=100)] | Literal["by ratio"] | None = None
    dispels_only: list[str] = []  # conditions
    # Conditions; one that a spell laid takes a save, at +1 for each level of the source.
    calms: list[str] = []
    decoys: DiceText | None = None  # images, with a condition that has `decoys`
    summons: SummonsData | None = None
    regenerates: RegenerationData | None = None
    # Its `condition` lasts while the source stands, and `damage` comes each round.
    holds: HoldData | None = None
    severs: bool = False  # a limb with which the source holds
    # The victim has one blow, for `damage`, in place of this turn's attacks.
    strikes: StrikeData | None = None
    packs_of: int = Field(0, ge=0, le=100)  # only one in so many of its crowd attacks in this turn
    ruins: Literal["metal weapon", "metal armour", "leather armour", "armour"] | None = None
    saps: int = Field(0, ge=0, le=30)  # points of Strength
    bolsters: bool = False  # with the hit dice of the levels that its condition gives, which are lost first
    sears: bool = False  # the wound that set it off does not regenerate
    raises: int = Field(0, ge=0)  # the dead, with so many hit points


class FurtherData(OneEffectData):
    upon: Literal["the victim", "the source"] = "the victim"


class EffectData(OneEffectData):
    also: list[FurtherData] = Field([], max_length=10)  # in order, where the victim has not saved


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
    least_hd: int = Field(0, ge=0)
    large: bool | None = None  # the target is, or is not, larger than a man
    flying: bool | None = None  # likewise
    up_to_half: bool = False  # it fits only those below half of their hit points, and heals no further
    shared: bool = False  # its healing is rolled once, and divided among those whom it takes
    armoured: bool | None = None
    most_plus: Modifier | None = None  # on the hit dice of one that has just `most_hd`
    ordinary: bool = False  # one that has just `most_hd` must have no special ability
    kind: str | None = None
    suffering: list[str] = []  # conditions, any one of which the target must be under
    friend: bool | None = None  # the target is, or is not, on the caster's side
    slain: bool = False  # it fits only the dead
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


class DurationData(Schema):
    """How long the conditions of a spell or an item last, in turns of ten minutes."""

    turns: int = Field(0, ge=0, le=1000)
    die: int = Field(0, ge=0, le=100)  # the sides of one that is added, in secret
    plus_level: bool = False  # the caster's
    on_list: dict[str, Annotated[int, Field(ge=0, le=1000)]] = {}  # `turns`, where a class's list differs


class ListingData(Schema):
    """What differs about a spell on one class's list."""

    level: int | None = Field(None, ge=1, le=9)
    range: int | None = Field(None, ge=0)


class SpellData(Schema):
    """One with no `results` is prepared and spent like any other, and the referee says what it does."""

    aliases: list[str] = []
    text: str = ""
    level: int = Field(1, ge=1, le=9)
    lists: list[str] = []  # the classes' `spell_list`s that have it
    range: int = Field(0, ge=0)  # feet; 0 is the caster's own zone
    area: int = Field(0, ge=0)  # square feet, of a burst, a cone or a bolt that is cast at foes
    at: Literal["foes", "allies", "self", "anyone"] | None = None
    on_list: dict[str, ListingData] = {}
    duration: DurationData | None = None
    reverses: str | None = None  # the spell of which it is the reversed form
    form_of: str | None = None  # the spell that is prepared, where this is one way to cast it
    caster_alignment: Alignment | None = None  # that it is for
    touch: bool = False  # a foe must be hit in melee
    mixed_victims: bool = False  # each has the first outcome that fits it, and not the first target's
    roll: DiceText | None = None  # it picks the band of `results`
    only: list[str] = []  # kinds of creature, any one of which a target must be
    power: bool = False  # a class's own, like turning: it needs no slot and is never lost
    luck: bool = False  # the Luck modifier is added to its check
    disapproval: int = Field(0, ge=0)  # added to the range whatever the check, as for divine aid
    concentration: bool = False  # its condition may end when the caster is hurt
    higher: Literal["a die", "a dart", "a target"] | None = None  # more, for each level of a higher slot
    adds_ability: bool = False  # its healing adds the ability that it is cast with
    # Bands: by the check where spells are checked, and the lowest is the least that works; else by caster level.
    results: dict[int, list[OutcomeData]] = {}
    first: dict[int, list[OutcomeData]] = {}  # bands of what it does before that; below the lowest, nothing

    def level_on(self, spell_list: str | None) -> int:
        listing = self.on_list.get(spell_list or "")
        return self.level if listing is None or listing.level is None else listing.level


class PatronData(Schema):
    aliases: list[str] = []
    text: str = ""
    invoke: str  # a spell
    taint: str  # a table
    spells: list[str] = []  # granted in this order by a strong bond


class BondData(Schema):
    uses: int = Field(ge=0)
    days: int = Field(1, ge=1, le=1000)  # before it has them again
    bonus: Modifier = 0
    spells: int = Field(0, ge=0)
