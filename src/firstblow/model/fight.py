"""The whole state of a fight, and its checkpoints."""

from typing import Final, final

from mypy_extensions import i64

from firstblow.dice import Dice
from firstblow.model.creature import Creature
from firstblow.model.figure import Figure, FigureState, Roller
from firstblow.model.ruleset import Effect, RuleSet
from firstblow.model.words import AgainstRiders, Ending, Parrying, Scale, Status, Targeting

# Whether it has begun, each side's morale checks so far, and each figure.
Position = tuple[bool, tuple[int, ...], tuple[FigureState, ...]]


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
        self.temperament = [0, 1, 2]  # a bag of tactics to draw from
        self.picks_by_hand = False
        self.figures: Final[list[Figure]] = []
        self.checks = 0  # how many of the pack's morale thresholds it has met
        self.standing: i64 = 0  # this and the next leave out mounts
        self.foes: Final[list[Figure]] = []

    def recount(self, figure: Figure) -> None:
        """That figure has just come into the fight, or gone out of it. Foes stay in the roster's order."""
        if figure.side == self.side:
            self.standing += 1 if figure.standing() else -1
            return
        place: i64 = len(self.foes)
        while place and self.foes[place - 1].id >= figure.id:
            place -= 1
        if figure.standing():
            self.foes.insert(place, figure)
        else:
            self.foes.pop(place)


@final
class Muster:
    """Figures that are there from the start; with dice, only so many of them as the dice show."""

    def __init__(self, figures: list[Figure], number: Dice | None) -> None:
        self.figures = figures
        self.number = number


@final
class Fight:
    def __init__(
        self, rules: RuleSet, sides: list[Side], zones: list[str], distances: list[list[int]]
    ) -> None:
        self.rules: Final = rules
        self.sides: Final = sides
        self.zones = zones
        self.distances = distances  # feet
        self.scale = Scale.TACTICAL
        self.dangers: dict[int, Effect] = {}  # by zone
        self.figures: Final[list[Figure]] = []
        self.musters: list[Muster] = []
        self.first_states: list[FigureState] = []  # for figures enlisted after a checkpoint was taken
        self.futile = False  # some figure cannot hurt some foe, so tactics must look before they pick
        self.uncanny = (
            rules.bleeding_out
        )  # some figure may breathe, heal or bleed, so each round must look for it
        self.marked = False  # some figure may be under a condition
        self.hidden = 0  # a mask of the figures that the party does not know of; only live play sets it
        self.begun = False
        self.round = 0
        self.ending: Ending | None = None
        self.winner: Side | None = None
        self.deferring = False  # the round's harm waits to land together
        self.eventful = False  # somebody came to harm this round

    def enlist(self, creature: Creature, name: str, side: Side, zone: int) -> Figure:
        """Put a figure on the roster, absent until it joins."""
        figure = Figure(self.rules, creature, name, side.side, len(self.figures))
        self.uncanny = (
            self.uncanny or creature.breath is not None or creature.regenerates > 0 or creature.hits_at_once
        )
        figure.zone = zone
        figure.refresh()
        self.figures.append(figure)
        self.first_states.append(figure.state())
        side.figures.append(figure)
        return figure

    def side_of(self, figure: Figure) -> Side:
        return self.sides[figure.side]

    def among(self, mask: int) -> list[Figure]:
        return [figure for figure in self.figures if mask & figure.bit] if mask else []

    def set_status(self, figure: Figure, status: Status) -> None:
        was_standing = figure.standing()
        figure.status = status
        figure.reckon_marks()
        if figure.rider is None and figure.standing() != was_standing:
            for side in self.sides:
                side.recount(figure)

    def recount(self) -> None:
        for side in self.sides:
            side.standing = 0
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
        return False

    def position(self) -> Position:
        checks = tuple([side.checks for side in self.sides])
        return self.begun, checks, tuple([figure.state() for figure in self.figures])

    def restore(self, position: Position, rounds_played: int) -> None:
        """Go back to a checkpoint, which is always between steps of an unfinished fight."""
        self.begun, checks, states = position
        self.round = rounds_played
        self.ending = None
        self.winner = None
        self.deferring = self.marked = False
        self.hidden = 0
        for side in self.sides:
            side.checks = checks[side.side]
        for figure in self.figures:
            figure.restore(states[figure.id] if figure.id < len(states) else self.first_states[figure.id])
            self.marked = self.marked or len(figure.marks) > 0
        self.recount()
