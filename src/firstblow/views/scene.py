"""A fight as one seat sees it. Whatever a seat may not know is left at its default."""

from dataclasses import dataclass, field
from typing import Literal

from firstblow.model.enums import Action, Facing
from firstblow.model.quick_table import Cost


@dataclass
class FigureView:
    name: str
    status: str
    conditions: list[str]
    engaged: list[str]
    zone: str
    mounted: bool
    hp: int | None = None
    max_hp: int | None = None
    ac: int | None = None
    missile_ac: int | None = None
    weapon: str | None = None
    acting: bool = False
    targeted: bool = False
    key: str | None = None
    hidden: bool = False
    known_as: str | None = None  # the players' name for it, where that differs
    luck: int | None = None
    spells: str | None = None  # what it has left to cast, or has lost
    time_left: dict[str, str] = field(default_factory=dict)  # by condition, and for the dying by that status
    morale: str | None = None  # what its dice must show
    line: str = ""  # front, second rank, waiting or rear
    carries: list[str] = field(default_factory=list)
    fights_for: str = ""  # a side, if it is summoned or has changed sides


@dataclass
class CrowdView:
    """Like figures, which are shown as one row that opens."""

    name: str
    figures: list[FigureView]


@dataclass
class SideView:
    name: str
    party: bool
    crowds: list[CrowdView]
    auto: bool = False


@dataclass
class ModifierView:
    label: str
    amount: int


@dataclass
class RollView:
    """`least` and `most` bound the one number that can be typed for the dice, where one will do."""

    dice: str
    least: int | None
    most: int | None
    check: bool
    needs: str | None = None
    on_the_dice: str | None = None  # what that comes to after the modifiers
    modifiers: list[ModifierView] = field(default_factory=list)
    chance: float | None = None
    kept: list[int] | None = None  # what it showed before an undo
    verdicts: list[str] = field(default_factory=list)  # the words for passing and for failing
    hits_on: int | None = None  # for a handful of dice, which is entered as its count of hits
    reasons: list[str] = field(default_factory=list)  # how a unit's dice were counted
    first_of_several: int | None = None  # the most that the first die shows, if they can be typed one by one
    may_retreat: list[str] = field(default_factory=list)  # those in melee, who must say so before this roll


@dataclass
class FoeView:
    name: str
    blows: int
    may_parry: bool


@dataclass
class OrderView:
    who: str
    text: str
    action: Action
    targets: list[str]
    parries: list[str]
    facing: Facing
    ready: bool
    actions: list[Action]
    foes: list[FoeView]
    weapons: list[str]
    crowd: str
    spell: str
    spells: list[str]
    burnable: dict[str, int]
    deed: str
    deeds: list[str]
    manners: list[str]  # those of "charge", "subdue", "once" and "anyway" that are open to it
    openings: list[str]  # of a boss, that it could try for
    is_unit: bool
    terms: str = ""  # of the single roll, with its chance
    items: list[str] = field(default_factory=list)  # that it could use now
    beyond: list[str] = field(default_factory=list)  # foes whom the line keeps from its blows
    friends: list[str] = field(default_factory=list)  # with whom it could change places
    foes_caught: list[str] = field(default_factory=list)  # this and the next are by its order's area
    friends_caught: list[str] = field(default_factory=list)


@dataclass
class BarView:
    pick: list[str]
    reason: str


@dataclass
class PickerView:
    """A pick is one word from each menu. What anybody has picked is never shown before the reveal."""

    who: str
    ready: bool
    menus: list[list[str]]
    bars: list[BarView]


@dataclass
class PromptView:
    kind: Literal["roll", "orders", "target", "yes or no", "choice", "sealed"]
    heading: str
    text: str
    roll: RollView | None = None
    choices: list[str] = field(default_factory=list)
    default: str | None = None
    orders: list[OrderView] = field(default_factory=list)
    pickers: list[PickerView] = field(default_factory=list)
    waiting_for: str | None = None  # the player whose question it is


@dataclass
class LogLine:
    text: str
    tone: Literal["plain", "round", "hit", "miss", "harm", "fall", "ruling", "end", "room"]


@dataclass
class OddsView:
    """The party's chances of winning and of a death, and the foes' of a rout, from about here."""

    win: float
    death: float
    rout: float
    margin: float
    trials: int
    fresh: bool  # false while the odds of the present position are being worked out
    trail: list[tuple[int, float, float, float]]  # the round, and those three, through the fight


@dataclass
class DuellistView:
    name: str
    score: int
    ready: bool | None  # None unless it is picking now
    pick: str | None  # at the last reveal
    won: bool
    check: str = ""  # in a spell duel, where the pick is the spell


@dataclass
class DuelView:
    score: Literal["momentum", "points"]
    duellists: list[DuellistView]
    reveal: str  # differs for each


@dataclass(frozen=True)
class Unit:
    """`at` is inches from the first army's line. `state` has words such as routing and fatigued."""

    name: str
    side: str
    troops: str
    figures: int
    first_figures: int
    men: int
    points: float  # what it cost
    status: str
    lane: str
    at: float
    state: tuple[str, ...]
    foe: str | None
    facing: str
    among: str | None


@dataclass(frozen=True)
class UnitView(Unit):
    orders: str | None
    acting: bool
    targeted: bool


@dataclass
class StripView:
    name: str
    start: float
    end: float
    open: bool
    strength: int  # of a wall or a gate, against stones
    damage: int


@dataclass
class LaneView:
    name: str
    terrain: list[StripView]
    party: bool  # the party's fight is here


@dataclass
class ArmyView:
    name: str
    points: float
    units: list[UnitView]


@dataclass
class BattleView:
    turn: int
    distance: float  # between the armies' lines
    lanes: list[LaneView]
    armies: list[ArmyView]
    miniatures: bool  # the units' inches then mean nothing


@dataclass
class OpeningView:
    name: str
    state: str
    eases: int


@dataclass
class ChanceView:
    who: str
    success: float
    partial: float


@dataclass
class BossView:
    """Players see only the openings that are revealed, not how many it takes, and the rest once enough are won."""

    name: str
    openings: list[OpeningView]
    needs: int | None = None
    terms: str | None = None
    chances: list[ChanceView] = field(default_factory=list)  # of each who may make the single roll
    barred: str = ""  # why nobody may


@dataclass
class BandView:
    rolls: str
    first: int
    last: int
    result: str
    grave: bool


@dataclass
class QuickView:
    bands: list[BandView]
    careless: Cost
    careful: Cost
    warning: str
    mercy: bool


@dataclass
class ScaleView:
    """One of the scales that are running, outermost first. `now` is the one whose turn it is."""

    scale: str
    label: str
    now: bool


@dataclass
class MilestoneView:
    name: str
    done: bool


@dataclass
class RoomView:
    """The room of an adventure in which a fight is fought."""

    adventure: str
    id: str
    text: str


@dataclass
class Scene:
    round: int
    over: bool
    outcome: str
    zones: list[str]
    sides: list[SideView]
    log: list[LogLine]  # the latest lines
    prompt: PromptView | None = None
    waiting: str = ""  # what a seat with no prompt is told
    id: str | None = None
    title: str | None = None
    rules: str | None = None
    room: RoomView | None = None
    ground: str = ""  # its passages, in words
    upcoming: list[str] = field(default_factory=list)
    odds: OddsView | None = None
    can_redo: bool = False
    to_settle: bool = False
    settled: bool = False  # and that can be taken back
    duel: DuelView | None = None
    spell_duel: DuelView | None = None
    scales: list[ScaleView] = field(default_factory=list)
    whose_turn: str | None = None
    battle: BattleView | None = None
    bosses: list[BossView] = field(default_factory=list)
    quick: QuickView | None = None
    stages: list[MilestoneView] = field(default_factory=list)  # those that have begun are done
    objectives: list[MilestoneView] = field(default_factory=list)
