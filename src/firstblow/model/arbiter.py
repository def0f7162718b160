"""What the rules may ask for. The engine has the arbiters that answer."""

from typing import Final

from firstblow.dice import Dice
from firstblow.model.enums import Deed, Why
from firstblow.model.events import Event, Happened
from firstblow.model.fight import Fight, Side
from firstblow.model.figure import Figure, Figures, Roller
from firstblow.model.powers import Power
from firstblow.model.quick_table import QuickTable
from firstblow.model.roll import Roll
from firstblow.model.unit import Unit


class Arbiter:
    """A rule gets dice and decisions only from here, and reports only by telling it events."""

    def __init__(self, listening: bool) -> None:
        self.listening: Final = listening  # rules build an event only when this is true
        self.enumerates = False
        self.forecasts = True  # it plays for the odds, and nobody is at a table
        self.events: list[Event] = []
        self.scratch: Final = Roll(False)

    def prepare(self, why: Why, who: Roller, dice: Dice) -> Roll:
        """A blank roll, good until the next one is prepared."""
        if self.listening:
            return Roll(True).begin(why, who, dice)
        return self.scratch.begin(why, who, dice)

    def tell(self, event: Event) -> None:
        self.events.append(event)

    def note(self, deed: Deed, who: Roller, whom: Roller | None = None, detail: str = "") -> None:
        if self.listening:
            self.tell(Happened(deed, who.id, None if whom is None else whom.id, detail))

    def pause(self, fight: Fight) -> None:
        """A point at which the referee may change anything; a rule looks at the fight afresh after it."""

    def roll(self, roll: Roll) -> int:
        """The total, with its modifiers."""
        raise NotImplementedError

    def roll_up_to(self, roll: Roll, enough: int) -> int:
        """The same, for a rule to which any total of `enough` or more is as good as another."""
        return self.roll(roll)

    def check(self, roll: Roll) -> bool:
        raise NotImplementedError

    def lot(self, count: int) -> int:
        """One of so many equal chances, for which no dice are rolled at the table."""
        raise NotImplementedError

    def weigh(self, chance: float) -> bool:
        """For exact odds only: something that has this chance."""
        raise NotImplementedError

    def choose(self, why: Why, figure: Figure, options: list[str], usual: int) -> int:
        raise NotImplementedError

    def counter(self, fight: Fight, defender: Figure, attacker: Figure, spells: list[Power]) -> Power | None:
        """With which of these it meets the spell of the attacker's plan, if with any."""
        raise NotImplementedError

    def burns_luck(self, fight: Fight, figure: Figure) -> bool:
        """Unbidden, on the save that it has just failed. A person burns it by an override."""
        return False

    def seal(self, fight: Fight, why: Why, figures: Figures) -> None:
        """Set each one's `pick`, which none may know of another before all have picked."""
        raise NotImplementedError

    def agree(self, why: Why, side: Side) -> bool:
        raise NotImplementedError

    def moves_first(self, fight: Fight, side: Side) -> bool:
        """Its army has won the die for a battle turn."""
        raise NotImplementedError

    def pick(self, fight: Fight, figure: Figure, foes: list[Figure]) -> Figure | None:
        """A new target for a blow that has lost its own, or None to hold it."""
        raise NotImplementedError

    def declare(self, fight: Fight, figures: list[Figure]) -> None:
        """Fill in the plan of each of these that can act."""
        raise NotImplementedError

    def declare_intentions(self, fight: Fight) -> Figures:
        """Before initiative: those who mean to cast a spell or to leave a melee, with their plans filled in."""
        raise NotImplementedError

    def declare_parries(self, fight: Fight, figures: list[Figure]) -> None:
        """Amend their plans, now that every blow is declared."""
        raise NotImplementedError

    def command(self, fight: Fight, units: list[Unit]) -> None:
        """Fill in the order of each of these, which are of one army."""
        raise NotImplementedError

    def tabulate(self, fight: Fight) -> QuickTable | None:
        """Quick combat's table for the fight as it stands. With none, its careless rounds are played out."""
        return None
