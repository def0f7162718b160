"""The options of a pack. Their values are pack data; here are their types and meanings."""

from typing import Annotated, Literal

from pydantic import Field

from firstblow.packs.schema.fields import DiceText, Modifier, Schema


class OptionsData(Schema):
    attacks: Literal["man-to-man", "d20", "2d6", "dcc", "5e"] = Field(
        description='How attacks are rolled: "man-to-man" is 2d6 on the weapon table, "d20" is a d20 on the '
        'matrix, "2d6" is 2d6 at or under the AC, "dcc" is an action die, and "5e" is fifth '
        "edition's d20."
    )
    saves: Literal["d20", "2d6", "dcc", "5e"] = Field(
        description='How saves are rolled: "d20" or "2d6" against a table, or against a DC as in "dcc" or "5e".'
    )
    paralysis_save: Literal["wands", "petrify"] = Field(
        description='The save that is made against paralysis: "wands" or "petrify".'
    )
    initiative: Literal["side", "individual", "simultaneous", "listed"] = Field(
        description='Who acts first: "side" is a roll for each side in each round, "individual" is a roll for'
        ' each figure, "simultaneous" lands all damage together, and "listed" always starts with '
        "the first side."
    )
    winner_elects: bool = Field(description="The side that wins initiative may choose to move last.")
    surprise: bool = Field(description="Every side starts unaware and rolls for surprise.")
    surprised_on: int = Field(ge=0, le=6, description="An unaware side is surprised on this or less on a d6.")
    surprise_drops: bool = Field(description="A surprised character drops his weapon one time in four.")
    morale: bool = Field(description="Morale is checked as losses mount.")
    morale_roll: Literal["troop", "ml", "will"] = Field(
        description='How morale is rolled: "troop" is 2d6 at or over the troop type\'s score, "ml" is 2d6 at '
        'or under the ML, and "will" is a DC 11 Will save.'
    )
    morale_at: list[Annotated[str, Field(pattern=r"^(first|first death|[1-9]\d?/[1-9]\d?)$")]] = Field(
        description='The losses that bring a check: "first", "first death", or a share of the side such as "1/3".'
    )
    light_troop: str = Field(description="The troop type of a figure that names none.")
    heavy_troop: str = Field(
        description="The troop type of a figure that names none and wears chain or better."
    )
    damage: DiceText = Field(description="The damage of a hit where a figure has none of its own.")
    weapon_damage: bool = Field(description="Each weapon does the damage that the weapon table lists.")
    hit_kills: bool = Field(
        description="There are no hit points. A hit kills, and a hero falls only to several hits in one round."
    )
    default_weapon: str = Field(description="The weapon of a figure that names none.")
    sidearm: str = Field(description="The weapon of a figure that names only a missile weapon.")
    unarmed_weapon: str = Field(description="An unarmed man strikes as if with this weapon.")
    unarmed_bonus: Modifier = Field(description="An unarmed man's modifier to hit.")
    unarmed_damage: DiceText = Field(description="An unarmed man's damage.")
    listed_attacks: bool = Field(description="A creature makes all of its listed attacks, and not just one.")
    listed_thac0: bool = Field(description="A printed THAC0 is used in place of the matrix.")
    naturals: bool = Field(description="A natural 20 always hits and a natural 1 always misses.")
    sweep: bool = Field(
        description="Against weak foes, a Fighting-Man has an attack for each level and a monster one for "
        "each hit die."
    )
    sweep_foes: Literal["1", "1+1"] = Field(
        description='The most hit dice that a swept foe can have: "1" or "1+1".'
    )
    parries: Literal["pool", "single"] = Field(
        description='With "pool", each parry costs one blow and may disarm the foe. With "single", a figure '
        "has one parry, which may break its own weapon."
    )
    fantastic_speed: bool = Field(description="Speed blows are also earned between fantastic figures.")
    fantasy_table: bool = Field(
        description="Two fantastic figures fight each other on the Fantasy Combat Table."
    )
    fantasy_slays: bool = Field(
        description="A success on the Fantasy Combat Table slays, and is not just one hit."
    )
    fantastic_strikes: bool = Field(description="Heroes, Superheroes and Wizards may make fantastic strikes.")
    magic_arms: Literal["plus", "chainmail"] = Field(
        description='With "plus", magic arms add their plus. With "chainmail", a magic weapon gives one more '
        "blow, and magic armour gives attackers -3."
    )
    magic_damage: bool = Field(description="A magic weapon adds its plus to damage too.")
    rear_bonus: Modifier = Field(description="The modifier to a blow from the rear, and to a parting blow.")
    leader_bonus: Modifier = Field(description="A leader's modifier to attacks and morale.")
    range_bonus: Annotated[list[Modifier], Field(min_length=3, max_length=3)] = Field(
        description="The modifier to a shot at short, medium and long range."
    )
    rounds_per_move: int = Field(
        ge=1, le=100, description="The rounds that a figure takes to go its full move."
    )
    daylight: bool = Field(description="The fight is in full daylight, which hampers orcs and their kin.")
    rounds_per_turn: int = Field(
        0, ge=0, le=1000, description="Rounds in a turn of ten minutes. With 0, spells end with the fight."
    )
    round_limit: int = Field(
        ge=1, le=100_000, description="A fight still undecided after this many rounds is drawn."
    )
    initiative_roll: Literal["d6", "d20"] = Field(
        description='Individual initiative is a plain "d6", or DCC\'s "d20" with its bonuses and tie-breaks.'
    )
    bleeding_out: bool = Field(
        description="A character of level 1 or more bleeds out, and may be found alive."
    )
    death_saves: bool = Field(description="A character with no hit points saves against death each turn.")
    shield_bonus: int = Field(ge=0, le=10, description="The points of armour class that a shield is worth.")
    spells_forgotten: bool = Field(
        True, description="A prepared spell is gone once cast, and fills a slot of its own."
    )
    secret_charges: bool = Field(False, description="Players are not shown the charges left in a wand.")
    spell_checks: bool = Field(description="Spells are cast by a check, and not from slots.")
    spell_duels: bool = Field(True, description="A caster may counter a spell, where spells are checked.")
    blows_spoil_spells: bool = Field(
        False, description="A caster saves for concentration after each wound, and not just once in a turn."
    )
    crits: bool = Field(
        description="DCC's crit and fumble tables, or fifth edition's doubled dice, are used."
    )
    momentum: bool = Field(description="A duellist adds his lead in momentum to his attacks.")
    clashes: bool = Field(description="Equal attacks in a duel clash.")
    clash_on: Literal["totals", "faces"] = Field(
        description='What must be equal for two d20 attacks to clash: their "totals", or the "faces" of the dice.'
    )
    opening_on: int = Field(
        ge=0, le=6, description="A try at a boss's opening succeeds on this or less on a d6."
    )
    mercy: bool = Field(description="In quick combat, a character who would die is left at 1 hit point.")
    quick_trials: int = Field(
        ge=100, le=100_000, description="The most fights that are simulated to build quick combat's table."
    )
    battle_moves: Literal["in turn", "simultaneous"] = Field(
        description='Armies move "in turn", or with "simultaneous" they write their orders and move together.'
    )
    impetus: bool = Field(
        description="Heavy troops and horse throw one extra die for each figure when they charge."
    )
    fatigue: bool = Field(description="Units tire from moving and fighting.")
    scatter: bool = Field(description="A catapult's stone may fall long or short.")
    long_melees: bool = Field(description="An undecided melee between units is fought out in the same turn.")

    # A pack of format 1 has none of these, so each default is how such a pack plays.
    declare_first: bool = Field(
        False,
        description="Spells and moves out of melee are declared before initiative, and a hit disrupts a spell.",
    )
    initiative_each_round: bool = Field(
        False, description="Individual initiative is rolled again each round."
    )
    turn_phases: bool = Field(
        False, description="In a side's turn all shots come first, then spells, then blows."
    )
    morale_on_own_turn: bool = Field(
        False, description="A side checks morale as its turn begins, and not straight after its losses."
    )
    retainer_morale: bool = Field(True, description="A hireling who has a class checks morale in a fight.")
    leaving_melee: Literal["parting blows", "retreat", "opportunity"] = Field(
        "parting blows",
        description='What leaving a melee costs. With "parting blows", each foe strikes as from the rear. '
        'With "retreat", the runner is only easier to hit. With "opportunity", each foe may '
        "strike once in a round.",
    )
    free_manoeuvres: bool = Field(
        False,
        description="Drawing a weapon, standing up, mounting or dismounting does not cost a figure its attacks.",
    )
    shots_in_melee: bool = Field(
        False, description="A figure in melee may shoot. Under fifth edition it has disadvantage."
    )
    least_damage: int = Field(
        1, ge=0, le=100, description="The least damage that a hit does, however it is modified."
    )
    rear_stops_reply: bool = Field(
        True, description="One who is struck from the rear cannot reply that round."
    )
    rear_ignores_shield: bool = Field(False, description="A shield is no help against a blow from the rear.")
    two_hands_bar_shield: bool = Field(
        False, description="A shield is no help while a two-handed weapon is in use."
    )
    strike_the_helpless: bool = Field(
        False, description="A foe who is helpless, and so out of the fight, can still be named for a blow."
    )
    subdual: Literal["weaker blow", "last blow", "counted apart"] = Field(
        "weaker blow",
        description='How a foe is subdued. A "weaker blow" does a die less and knocks out. The "last blow" '
        'does full damage and knocks out. Damage that is "counted apart" adds up to a surrender.',
    )
    rider_modifiers: bool = Field(True, description="Riders and footmen have modifiers against each other.")
    lance_charge: bool = Field(False, description="A rider's charge doubles the damage of a lance.")
    reloading: bool = Field(False, description="A crossbow takes a turn to load between shots.")
    armour_slows: bool = Field(True, description="Armour sets its wearer's move.")
    abreast: int = Field(3, ge=1, le=10, description="The figures that ten feet of a passage hold.")
    second_rank: bool = Field(
        True, description="In a passage, spears and pole arms strike from the second rank."
    )
    holds_off: int = Field(
        0,
        ge=0,
        le=100,
        description="How many foes each front figure keeps away from the rear in the open. With 0 it keeps none.",
    )
    most_on_one: int = Field(
        0,
        ge=0,
        le=100,
        description="How many foes can strike one man-sized figure in a round. With 0 there is no limit.",
    )
    idle_figures_defend: bool = Field(
        False, description="A figure that has moved or waited strikes back if it is attacked in that round."
    )
    charge_checks: bool = Field(False, description="Men who are charged by enough horse check their morale.")
    leaders_best_armour: bool = Field(
        False, description="A leader counts as wearing the best armour open to him."
    )
    areas: bool = Field(
        False,
        description="A burst, a cone or a bolt catches as many figures as its size holds, including friends "
        "in that melee.",
    )

    @property
    def ascending(self) -> bool:
        """A higher armour class is better."""
        return self.attacks in ("dcc", "5e")

    @property
    def attack_bonuses(self) -> bool:
        """A figure has an attack bonus, and no row of a matrix or Fighting Capability."""
        return self.attacks in ("dcc", "5e")

    @property
    def saves_against_dc(self) -> bool:
        """A figure's saves are bonuses, and not the numbers needed."""
        return self.saves in ("dcc", "5e")
