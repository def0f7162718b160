"""Life between fights, and random tables, as a pack writes them."""

from typing import Annotated, Literal

from pydantic import BeforeValidator, Field

from firstblow.packs.schema.creature import Ability
from firstblow.packs.schema.fields import Alignment, DiceText, HitDiceText, Modifier, Schema

Reply = Literal["attacks", "ill will", "hostile", "uncertain", "roll again", "accepts", "eager"]
Percent = Annotated[int, Field(ge=0, le=100)]
Coins = Annotated[int, Field(ge=0, le=1_000_000)]


class ReadyData(Schema):
    """A character who is ready to play. The keys are those of a fight file's member."""

    name: str
    character_class: str = Field(alias="class")
    level: int = 1
    hp: int = Field(ge=1)
    abilities: dict[Ability, int] = {}
    alignment: Alignment = "neutral"
    armour: str = "none"
    shield: bool = False
    weapon: str
    spare: str = ""
    missile: str = ""
    lucky_weapon: str = ""
    patron: str = ""
    spells: list[str] = []
    prepared: list[str] = []
    items: list[str] = []
    coin: Coins = 0
    standing: Literal["companion", "known"] = "companion"  # one who is known stays at home, until taken up
    occupation: str = ""


class OccupationData(Schema):
    """What one of level 0 did for a living. `weapon` is what the tool of that trade counts as."""

    name: str
    weapon: str
    gear: str = ""
    people: str = "level 0"  # a class that has no other level
    weight: int = Field(1, ge=1, le=1000)


class CampaignData(Schema):
    abilities: list[Ability]  # in the order that they are rolled
    ability_dice: DiceText
    coin: DiceText
    money: str = "coins"  # its unit
    prices: dict[str, Coins] = {}  # with any, a new character pays for its kit
    save_names: dict[str, str] = {}  # on a sheet
    companions: DiceText
    companions_once: bool = True
    occupations: list[OccupationData] = []  # with any, a player's companions are of level 0
    pocket_money: str = ""  # of one of level 0, in place of coin; dice in braces are rolled
    winning_level: int = Field(ge=0)  # with 0, none wins
    heir_tax: Percent
    leads_with: Ability
    most_hirelings: dict[int, int] = Field(min_length=1)  # this and the next are bands by that ability
    loyalty_base: dict[int, Modifier] = Field(min_length=1)
    reactions: dict[int, Modifier] = {}  # likewise, to offers; by default the loyalty base
    loyalty_dice: DiceText
    loyalty_checks: bool = False  # 2d6 at or under it
    hireling: str = "hireling"  # what the game calls one
    offers: dict[int, Reply] = Field(min_length=1)  # bands by 2d6
    eager_loyalty: Modifier
    fee: Coins
    treatment: dict[str, Modifier] = {}
    hireling_share: Percent
    hireling_xp: Percent | None = None  # of an even share of experience; by default it is shared as coin is
    upkeep: Percent  # of a character's experience, each month
    least_upkeep: Coins  # of a hireling
    wages: dict[str, Coins] = {}  # of a man-at-arms, by kind of troops
    xp_per_level: int = Field(ge=0)  # of a beaten foe
    xp_by_hit_dice: dict[HitDiceText, tuple[Coins, Coins]] = {}  # bands: in its place, and for each special
    xp_per_further_die: Coins = 0  # on both, past the last band
    xp_for_routs: bool = False
    xp_scales: bool = True  # less is earned below one's level
    usual_award: Coins = 0  # of the referee's, to each
    xp_per_coin: int = Field(ge=0)
    prime: dict[int, Modifier] = {}  # bands by the prime requisite: percent more experience
    xp: dict[int, int] = {}  # by level, for a class that gives none
    one_level_at_a_time: bool = True
    rerolls_hit_dice: bool = True  # at a new level; or else it adds the new ones
    turns_between_checks: int = Field(1, ge=0, le=1000)  # for wandering monsters
    rest_days: int = Field(ge=1)  # of full rest, for each roll of the next
    rest_heals: DiceText = "1"
    night_heals: DiceText = "0"  # after a day that was no rest
    night_heals_all: bool = False
    # The days that one may have been dead, for each level above the next field.
    raise_dead_days: int | None = Field(None, ge=0)
    raise_dead_level: int = Field(0, ge=0)
    # Bands by Intelligence: between saves against a charm.
    charm_days: dict[int, Annotated[int, Field(ge=1)]] = {}
    party: list[ReadyData] = []  # with which a new campaign starts

    def wins_at(self, level: int) -> bool:
        return 0 < self.winning_level <= level

    def days_to_raise(self, level: int) -> int | None:
        """The longest that one may have been dead, for a caster of that level."""
        return (
            None
            if self.raise_dead_days is None
            else self.raise_dead_days * max(0, level - self.raise_dead_level)
        )

    def in_money(self, amount: int) -> str:
        return f"{amount:,} {self.money}"


class ResultData(Schema):
    text: str = ""  # dice in braces are rolled
    foes: str = ""  # as they are typed in setting up a fight
    then: list[str] = []  # tables to draw on next
    take_alive: bool = False  # in a hunt, the party strikes to subdue


def _result(value: object) -> object:
    if not isinstance(value, str):
        return value
    marks = {">": {"then": [value[1:].strip()]}, "!": {"foes": value[1:].strip()}}
    return marks.get(value[:1], {"text": value})


def _numbered(value: object) -> object:
    return dict(enumerate(value, 1)) if isinstance(value, list) else value


class RandomTableData(Schema):
    aliases: list[str] = []
    text: str = ""
    dice: DiceText | None = None  # by default one die, of as many sides as the last row's number
    inner: bool = False  # only other tables call on it, so it is left off the list
    rows: Annotated[
        dict[int, Annotated[ResultData, BeforeValidator(_result, json_schema_input_type=str | ResultData)]],
        BeforeValidator(
            _numbered, json_schema_input_type=list[str | ResultData] | dict[int, str | ResultData]
        ),
        Field(min_length=1),
    ]


class TerrainData(Schema):
    """Its encounters are the random table of the same name."""

    meets_on: int = Field(ge=1, le=7)  # this or more on a d6
    lost_on: int = Field(0, ge=0, le=6)  # this or less


class TravelSkillData(Schema):
    """The party's best at it rolls, once a day."""

    dc: int = Field(10, ge=1, le=100)
    passed: str  # this and the next follow the roll; dice in braces are rolled
    failed: str
    brings: Literal["", "the way", "warning", "ambush"] = ""  # on a success
    risks: int = Field(0, ge=0, le=5)  # added to the day's check after a failure


class TravelData(Schema):
    terrains: dict[str, TerrainData] = Field(min_length=1)
    skills: dict[str, TravelSkillData] = {}
    surprise_on: int = Field(2, ge=0, le=6)
    distance: DiceText
    surprise_distance: DiceText
    unit: Literal["yards", "feet"] = "yards"
    leaders: dict[str, dict[Annotated[int, Field(ge=1)], str]] = {}  # by creature: one for every so many


class MapData(Schema):
    """Layers of territories that fan out from one point, each turned against the last."""

    centre: str
    layers: dict[str, Annotated[list[str], Field(min_length=1)]] = Field(min_length=1, max_length=4)
    territories: int = Field(4, ge=2, le=6)  # in each layer
    lands: list[str] = Field(min_length=1)  # names for the regions where they overlap
    hunts: str  # a table
    quarry: str = ""  # the table within it whose row is chosen by the odds
    hunters: list[str] = []  # the classes of a party of recruits
