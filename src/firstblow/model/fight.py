"""The whole state of a fight, and its checkpoints."""

from typing import Final, final

from mypy_extensions import i64

from firstblow.dice import Dice
from firstblow.model.battle import Battle
from firstblow.model.creature import Creature
from firstblow.model.enums import AgainstRiders, Ending, Parrying, Scale, Status, Targeting
from firstblow.model.figure import NOBODY, NOWHERE, Figure, FigureSet, FigureState, Plan, Roller, has
from firstblow.model.id_set import NONE_LEFT, IdSet
from firstblow.model.ledger import ARRIVES_IN, MERCY, laid_by
from firstblow.model.powers import Effect
from firstblow.model.rear_guard import RearGuard
from firstblow.model.ruleset import RuleSet
from firstblow.model.stages import Objective, Stage
from firstblow.model.unit import FIRST_UNIT, UnitState

# The scale, the stage, the objectives achieved, the two of a challenge, the battle's `ahead` and `quiet`, widths,
# and the damage to the battle's walls.
Course = tuple[Scale, int, int, int, int, int, int, tuple[int, ...], tuple[int, ...]]
# Whether it has begun, each side's morale checks so far, each figure, its course and each unit.
Position = tuple[bool, tuple[int, ...], tuple[FigureState, ...], Course, tuple[UnitState, ...]]


@final
class Side(Roller):
    def __init__(self, name: str, index: int) -> None:
        super().__init__(name, index)
        self.party = False
        self.unaware = False
        self.surprised = False
        self.cornered = False
        self.targeting = Targeting.RANDOM
        self.parrying = Parrying.SENSIBLE
        self.riders = AgainstRiders.RIDER
        self.pursues = True
        self.retreats = False  # when it is losing
        self.careless = False  # it neither parries nor spends anything, as in quick combat
        self.temperament = [0, 1, 2]  # a bag of tactics to draw from
        self.picks_by_hand = False
        self.figures: Final[list[Figure]] = []
        self.ranks = self.figures  # those who fight for it now, with the charmed; a change makes a new list
        self.checks = 0  # how many of the pack's morale thresholds it has met
        self.standing: i64 = 0  # this and the next leave out mounts, and the next a duellist in a melee
        self.foes: Final[list[Figure]] = []
        self.exposed: list[Figure] = []  # those foes who are behind no front; stale until `draw_lines`

    def recount(self, figure: Figure) -> None:
        """That figure has just come into the fight, or gone out of it. Foes stay in the roster's order."""
        if figure.allegiance == self.side:
            self.standing += 1 if figure.standing() else -1
            return
        if figure.apart:
            return
        if not figure.standing():
            self.foes.pop(place_among(self.foes, figure))
        elif not self.foes or self.foes[-1].id < figure.id:
            self.foes.append(figure)
        else:
            self.foes.insert(place_among(self.foes, figure), figure)


def place_among(figures: list[Figure], figure: Figure) -> i64:
    """Where it is or would go, in a list in the roster's order."""
    low: i64 = 0
    high: i64 = len(figures)
    while low < high:
        middle = (low + high) >> 1
        if figures[middle].id < figure.id:
            low = middle + 1
        else:
            high = middle
    return low


def is_listed(figures: list[Figure], figure: Figure) -> bool:
    """In a list in the roster's order."""
    place = place_among(figures, figure)
    return place < len(figures) and figures[place] is figure


@final
class Muster:
    """Figures that are there from the start; with dice, only so many of them as the dice show."""

    def __init__(self, figures: list[Figure], number: Dice | None) -> None:
        self.figures = figures
        self.number = number


@final
class Kept:
    """Compiled, a state that is held here stays unboxed, and is restored or compared without Python's objects."""

    def __init__(self, state: FigureState) -> None:
        self.state: Final = state


@final
class Fight:
    def __init__(
        self, rules: RuleSet, sides: list[Side], zones: list[str], distances: list[list[int]]
    ) -> None:
        self.rules: Final = rules
        self.sides: Final = sides
        self.zones = zones
        self.distances = distances  # feet
        self.widths: tuple[int, ...] = ()  # figures abreast by zone, with 0 for the open; empty if all are
        self.scale = Scale.TACTICAL  # of the figures' fight; under MASS they stand by for the battle
        self.playing = Scale.TACTICAL  # the scale of the open step
        self.duelling = False  # it is the turn of a duel within that step
        self.has_duel = False  # in the midst of a melee
        self.battle: Final = Battle()
        self.stages: list[Stage] = []
        self.stage: i64 = NOWHERE
        self.objectives: list[Objective] = []
        self.achieved = 0  # a mask of them
        self.challenger: i64 = NOBODY  # these two wait for the next round
        self.challenged: i64 = NOBODY
        self.bosses: Final[list[Figure]] = []
        self.hirelings: list[Figure] = []
        self.drawn: Final[list[Figure]] = []  # from units
        self.dangers: dict[int, Effect] = {}  # by zone
        self.figures: Final[list[Figure]] = []
        self.musters: list[Muster] = []
        self.first_states: list[FigureState] = []  # for figures enlisted after a checkpoint was taken
        self.restored: tuple[FigureState, ...] = ()  # the odds go back to one checkpoint again and again
        self.kept: list[Kept] = []
        self.futile = False  # some figure cannot hurt some foe, so tactics must look before they pick
        # Some figure may breathe, heal or bleed, so each round must look for it.
        self.uncanny = rules.bleeding_out or rules.death_saves or rules.opportunity_attacks
        self.legends: Final[list[Figure]] = []
        self.has_rear = False  # some figure on the roster marches there
        self.crowded = False  # more might set upon one figure than have room to
        self.lined = False  # there is a rear or a passage
        self.hemmed = False  # it is lined or crowded, so a blow must look before it is struck
        self.lines_drawn = False  # the figures' posts are up to date, but for the stirred
        self.stirred: Final[list[Figure]] = []
        self.guards: Final[list[RearGuard]] = []
        self.idlers: Final[list[Figure]] = []  # those who have moved or waited this round
        self.any_switched = False  # in this round
        self.divided = False  # some figure fights for a side that is not its own
        self.spares: Final[list[Figure]] = []  # absent until a power brings them in
        self.marked = False  # some figure may be under a condition, or on its way after a summons
        self.hidden: FigureSet = 0  # those that the party does not know of; only live play sets it
        self.intentions: Final[dict[int, Plan]] = {}  # by figure, from before initiative until its turn
        self.turns: list[list[Figure]] = []  # of this round; this and the next two are kept for spell duels
        self.turn: i64 = 0
        self.countered: FigureSet = 0  # those who have given up their turn
        self.begun = False
        self.round: i64 = 0
        self.ending: Ending | None = None
        self.winner: Side | None = None
        self.deferring = False  # the round's harm waits to land together
        self.eventful = False  # somebody came to harm this round

    def enlist(self, creature: Creature, name: str, side: Side, zone: int) -> Figure:
        """Put a figure on the roster, absent until it joins."""
        figure = Figure(self.rules, creature, name, side.side, len(self.figures))
        self.uncanny = self.uncanny or creature.is_uncanny()
        if creature.legend is not None:
            self.legends.append(figure)
        figure.zone = zone
        figure.refresh()
        self.figures.append(figure)
        self.first_states.append(figure.state())
        side.figures.append(figure)
        if self.divided:
            self.regroup()
        return figure

    def side_of(self, figure: Figure) -> Side:
        """The one that it fights for now."""
        return self.sides[figure.allegiance]

    def home_of(self, figure: Figure) -> Side:
        return self.sides[figure.side]

    def laid_by(self, figure: Figure, condition: str) -> Figure | None:
        source = figure.count(laid_by(condition))
        return self.figures[source - 1] if source else None

    def spares_of(self, summoner: Figure, creature: str) -> list[Figure]:
        """Those that have yet to be brought in."""
        return [
            each
            for each in self.spares
            if each.summoners == summoner.crowd
            and each.spare == creature
            and each.status is Status.ABSENT
            and not each.count(ARRIVES_IN)
        ]

    def regroup(self) -> None:
        """Put each figure in the ranks of the side that it serves."""
        self.divided = self.lines_drawn = False
        for figure in self.figures:
            figure.allegiance = figure.side_served()
            self.divided = self.divided or figure.allegiance != figure.side
        for side in self.sides:
            serving = [figure for figure in self.figures if figure.allegiance == side.side]
            side.ranks = serving if self.divided else side.figures

    def roller(self, number: int) -> Roller:
        """The figure or the unit."""
        return self.figures[number] if number < FIRST_UNIT else self.battle.unit(number)

    def hides(self, figure: Figure, seeker: Figure) -> bool:
        """The figure is hidden, and the seeker is one of those from whom it is."""
        return has(self.hidden, figure) and has(seeker.behind, figure)

    def among(self, numbers: IdSet) -> list[Figure]:
        """In the roster's order."""
        found: list[Figure] = []
        number = numbers.first_from(0)
        while number != NONE_LEFT:
            found.append(self.figures[number])
            number = numbers.first_from(number + 1)
        return found

    def set_status(self, figure: Figure, status: Status) -> None:
        was_standing = figure.standing()
        figure.status = status
        self.stir(figure)
        figure.reckon_marks()
        if figure.rider is None and figure.standing() != was_standing:
            for side in self.sides:
                side.recount(figure)
        if figure.origin != NOBODY:
            self.count_detachments()

    def count_detachments(self) -> None:
        """A man who has fled or been sent back is with his unit again. One who fell or was taken is lost to it."""
        for unit in self.battle.units:
            unit.away = unit.fallen_away = 0
        for figure in self.drawn:
            if figure.status not in (Status.ABSENT, Status.FLED, Status.REMOVED):
                unit = self.battle.unit(figure.origin)
                unit.away += 1
                unit.fallen_away += 0 if figure.standing() else 1
        for unit in self.battle.units:
            unit.recount()

    def settle_scale(self) -> None:
        """Work out what follows from the scale, the duel and the objectives."""
        paired = self.scale is Scale.DUEL or self.scale is Scale.JOUST
        self.has_duel = False
        for figure in self.figures:
            figure.apart = figure.rival != NOBODY and not paired
            self.has_duel = self.has_duel or figure.apart
        for boss in self.bosses:
            boss.take_boss_form()
            boss.warded = self.scale is Scale.FANTASTIC and not boss.boss_to_be
        if self.objectives:
            self.open_lanes()
        self.review_line()
        self.recount()

    def review_line(self) -> None:
        self.lined = self.has_rear or len(self.widths) > 0
        self.hemmed = self.lined or self.crowded
        self.lines_drawn = False

    def stir(self, figure: Figure) -> None:
        """Something has befallen it that may change the line."""
        if self.lines_drawn:
            self.stirred.append(figure)

    def width_of(self, zone: int) -> int:
        return self.widths[zone] if len(self.widths) else 0

    def set_widths(self, widths: list[int]) -> None:
        self.widths = tuple(widths) if any(widths) else ()
        self.review_line()

    def open_lanes(self) -> None:
        achieved = [each for number, each in enumerate(self.objectives) if self.achieved >> number & 1]
        for index, lane in enumerate(self.battle.lanes):
            lane.opened = any(index in objective.opens for objective in achieved)

    def shows_mercy(self) -> bool:
        """In quick combat."""
        word = self.figures[0].count(MERCY) if self.figures else 0
        return word > 0 if word else self.rules.mercy

    def party(self) -> Side:
        for side in self.sides:
            if side.party:
                return side
        return self.sides[0]

    def recount(self) -> None:
        for side in self.sides:
            side.standing = 0
            if side.foes:
                side.foes.clear()
        for figure in self.figures:
            if figure.standing() and figure.rider is None:
                for side in self.sides:
                    side.recount(figure)

    def contested(self) -> bool:
        """Two sides or more are still standing."""
        for side in self.sides:
            if side.standing and side.foes:
                return True
        return self.has_duel and len([side for side in self.sides if side.standing]) > 1

    def course(self) -> Course:
        battle = self.battle
        return (
            self.scale,
            self.stage,
            self.achieved,
            self.challenger,
            self.challenged,
            battle.ahead,
            battle.quiet,
            self.widths,
            battle.damage,
        )

    def position(self) -> Position:
        checks, figures = tuple(side.checks for side in self.sides), self.figures
        return (
            self.begun,
            checks,
            tuple(each.state() for each in figures),
            self.course(),
            self.battle.states(),
        )

    def restore(self, position: Position, rounds_played: int) -> None:
        """Go back to a checkpoint, which is always between steps of an unfinished fight."""
        self.begun, checks, states, course, units = position
        battle = self.battle
        (
            self.scale,
            self.stage,
            self.achieved,
            self.challenger,
            self.challenged,
            battle.ahead,
            battle.quiet,
            self.widths,
            damage,
        ) = course
        battle.restore_walls(damage)
        self.playing = self.scale
        self.round = rounds_played
        self.ending = None
        self.winner = None
        self.deferring = self.marked = self.duelling = False
        self.hidden = 0
        if len(self.intentions):
            self.intentions.clear()
        for side in self.sides:
            side.checks = checks[side.side]
        if states is not self.restored or len(self.kept) < len(self.figures):
            self.restored = states
            self.kept = [Kept(state) for state in (*states, *self.first_states[len(states) :])]
        for figure in self.figures:
            figure.restore(self.kept[figure.id].state)
            self.marked = self.marked or len(figure.marks) > 0
        if len(self.spares) and not self.marked:
            self.marked = any(each.count(ARRIVES_IN) > 0 for each in self.spares)
        if self.divided or (self.marked and any(len(figure.ledger) for figure in self.figures)):
            self.regroup()
        if battle.units:
            battle.restore(units)
            self.count_detachments()
        self.settle_scale()
