"""Each seat's window on the table: its view, its own count of changes, and the id that its commands must name."""

from dataclasses import dataclass, field, replace

from firstblow.errors import Refusal
from firstblow.referee.table.outlook import Outlook
from firstblow.referee.table.seating import Seating
from firstblow.referee.table.table import Table
from firstblow.store.records import Role, Seat, new_id
from firstblow.views.scene import Scene


class Stale(Refusal):
    """The command names a question that is no longer open to this seat."""


@dataclass
class View:
    """`question` is named by each command and never comes twice. `turn` lasts as long as the open question."""

    role: Role
    name: str
    revision: int
    question: str
    turn: str
    characters: list[str] = field(default_factory=list)
    fight: Scene | None = None


@dataclass
class Window:
    view: View
    turn: str | None = None  # the sitting's, while this seat has a question
    mark: str = ""  # of the table, when it last looked


class Windows:
    def __init__(self, table: Table, seating: Seating) -> None:
        self.table = table
        self.seating = seating
        self._windows: dict[str, Window] = {}
        self._outlook: Outlook | None = None
        self._current: set[str] = set()
        self.mark = new_id()  # changes with anything but the odds; it is not for players
        table.on_change.append(self._outdate)
        table.on_odds.append(self._outdate_odds)

    def _outdate(self) -> None:
        self._outlook, self.mark = None, new_id()
        self._current.clear()
        self._windows = {id: window for id, window in self._windows.items() if id in self.table.seats}

    def _outdate_odds(self) -> None:
        self._current -= {seat.id for seat in self.table.seats.values() if seat.role == "referee"}

    def outlook(self) -> Outlook:
        if self._outlook is None:
            self._outlook = Outlook(self.table.open_sitting(), self.seating)
        return self._outlook

    def scene(self, seat: Seat) -> Scene:
        return self.outlook().seen_by(seat)[0]

    def window(self, seat: Seat) -> Window:
        """A seat's revision moves only when what it sees does, so it says nothing of what it does not see."""
        seat = self.table.seats.get(seat.id, seat)
        if seat.id not in self._windows:
            self._windows[seat.id] = Window(View(seat.role, seat.name, 0, new_id(), new_id()))
        window = self._windows[seat.id]
        if seat.id not in self._current:
            self._current.add(seat.id)
            self._look(seat, window)
        return window

    def _look(self, seat: Seat, window: Window) -> None:
        outlook = None if self.table.sitting is None else self.outlook()
        scene, asked = (None, None) if outlook is None else outlook.seen_by(seat)
        view = replace(window.view, characters=list(seat.characters), fight=scene)
        asking = asked is not None or seat.role == "referee"
        turn = outlook.sitting.turn if outlook is not None and asking else None
        if turn != window.turn:
            window.turn, view.question, view.turn = turn, new_id(), new_id()
        # The referee's other pages show the party, the seats and the library, which are in no view.
        if view != window.view or (seat.role == "referee" and window.mark != self.mark):
            window.view, window.mark = replace(view, revision=view.revision + 1), self.mark

    def check(self, seat: Seat, question: str) -> None:
        if question != self.window(self.seating.current(seat)).view.question:
            raise Stale("that has been answered or changed already; look at the table again")

    def spend(self, seat: Seat) -> None:
        """The seat's command has been carried out, so a repeat of it must not be."""
        window = self.window(seat)
        window.view = replace(window.view, question=new_id(), revision=window.view.revision + 1)
