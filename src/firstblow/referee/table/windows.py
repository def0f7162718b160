"""Each seat's window on the table: its view, its own count of changes, and the id that its commands must name."""

from dataclasses import dataclass, field, replace

from firstblow.errors import Refusal
from firstblow.model.questions import OrdersQuestion, Picker, Question, SealedQuestion
from firstblow.referee.table.seating import Claim, Seating
from firstblow.referee.table.sitting import Sitting
from firstblow.referee.table.table import Table
from firstblow.store.records import OddsPoint, Role, Seat, new_id
from firstblow.views.duel_scene import duel_view
from firstblow.views.knowledge import Knowledge
from firstblow.views.player_scene import own_question, party_question, player_scene
from firstblow.views.prompts import prompt
from firstblow.views.referee_scene import in_question, referee_scene
from firstblow.views.rolls import heading
from firstblow.views.scene import OddsView, Scene

MOST_POINTS = 150  # on the chart of the odds
WAITING = "Waiting for the referee"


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
    claims: list[Claim] = field(default_factory=list)
    fight: Scene | None = None


@dataclass
class Window:
    view: View
    turn: str | None = None  # the sitting's, while this seat has a question
    asked: Question | None = None


def figures_of(seat: Seat, known: Knowledge, parts: dict[int, str]) -> set[int]:
    """A rider's player also plays the mount."""
    return {each.id for each in known.figures if parts.get((each.rider or each).id) in seat.characters}


class Windows:
    def __init__(self, table: Table, seating: Seating) -> None:
        self.table = table
        self.seating = seating
        self._windows: dict[str, Window] = {}
        self._outlook: Outlook | None = None
        self._claims: list[Claim] | None = None
        self._current: set[str] = set()
        table.on_change.append(self._outdate)
        table.on_odds.append(self._outdate_odds)

    def _outdate(self) -> None:
        self._outlook = self._claims = None
        self._current.clear()
        self._windows = {id: window for id, window in self._windows.items() if id in self.table.seats}

    def _outdate_odds(self) -> None:
        self._current -= {seat.id for seat in self.table.seats.values() if seat.role == "referee"}

    def outlook(self) -> "Outlook | None":
        if self._outlook is None and self.table.sitting is not None:
            self._outlook = Outlook(self.table.sitting, self.seating)
        return self._outlook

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
        outlook = self.outlook()
        scene, window.asked = (None, None) if outlook is None else outlook.seen_by(seat)
        self._claims = self.seating.claims() if self._claims is None else self._claims
        claims = [] if seat.role == "screen" else self._claims
        view = replace(window.view, characters=list(seat.characters), claims=claims, fight=scene)
        asking = window.asked is not None or seat.role == "referee"
        turn = outlook.sitting.turn if outlook is not None and asking else None
        if turn != window.turn:
            window.turn, view.question, view.turn = turn, new_id(), new_id()
        if view != window.view:
            window.view = replace(view, revision=view.revision + 1)

    def check(self, seat: Seat, question: str) -> None:
        if question != self.window(self.seating.current(seat)).view.question:
            raise Stale("that has been answered or changed already; look at the table again")

    def spend(self, seat: Seat) -> None:
        """The seat's command has been carried out, so a repeat of it must not be."""
        window = self.window(seat)
        window.view = replace(window.view, question=new_id(), revision=window.view.revision + 1)


class Outlook:
    """The open fight at one moment. What several seats share is worked out once, and only if one looks."""

    def __init__(self, sitting: Sitting, seating: Seating) -> None:
        self.sitting = sitting
        self.known = Knowledge(sitting.bout.fight, sitting.card.hidden)
        self.party_question = party_question(self.known, sitting.record.question)
        seats, parts = seating.table.seats.values(), seating.parts(self.known)
        self.played = {seat.id: figures_of(seat, self.known, parts) for seat in seats if seat.characters}
        self.players = {who: seat.name for seat in seats for who in self.played.get(seat.id, ())}
        self._scenes: dict[bool, Scene] = {}

    def seen_by(self, seat: Seat) -> tuple[Scene, Question | None]:
        referee = seat.role == "referee"
        if referee not in self._scenes:
            self._scenes[referee] = self._for_referee() if referee else self._for_players()
        scene = self._scenes[referee]
        if referee:
            odds = _odds_view(self.sitting.odds.points, self.sitting.moment())
            return replace(scene, odds=odds), self.sitting.record.question
        asked = own_question(self.known, self.party_question, self.played.get(seat.id, ()))
        if asked is None:
            return scene, None
        return replace(
            scene, prompt=prompt(self.known.fight, self.known.cast, asked, self.sitting.card.ready)
        ), asked

    def in_turn(self, question: SealedQuestion) -> list[Picker]:
        """Those yet to pick come first, and of them the referee's own before any player's."""
        return sorted(question.pickers, key=lambda each: (each.ready, each.who in self.players))

    def _for_players(self) -> Scene:
        question, known = self.party_question, self.known
        scene = player_scene(known, self.sitting.record.history, question)
        record = self.sitting.record
        scene.duel = duel_view(known.fight, known.cast.figures, record.history.steps, record.question)
        if isinstance(record.question, SealedQuestion) and scene.duel is not None:
            scene.waiting = "They pick in secret"
        elif isinstance(question, OrdersQuestion):
            scene.waiting = "The party is declaring"
        elif question is not None:
            scene.waiting = prompt(known.fight, known.cast, question, ()).heading
        elif not scene.over:
            scene.waiting = WAITING
        return scene

    def _for_referee(self) -> Scene:
        sitting, record = self.sitting, self.sitting.record
        fight, cast, card = record.fight, sitting.bout.cast(), sitting.card
        scene = referee_scene(fight, record.history, record.question, record.auto, self.known)
        scene.id, scene.title, scene.rules = card.id, card.title, card.rules
        scene.can_redo, scene.to_settle = bool(record.history.undone), card.awaits_settling()
        scene.duel = duel_view(fight, cast.figures, record.history.steps, record.question)
        if (question := record.question) is not None:
            who = in_question(self.party_question)[0]
            if isinstance(question, SealedQuestion):
                pickers = self.in_turn(question)
                question, who = replace(question, pickers=tuple(pickers)), pickers[0].who
            scene.prompt = prompt(fight, cast, question, card.ready)
            scene.prompt.waiting_for = None if who is None else self.players.get(who)
            scene.upcoming = [heading(cast, terms) for terms in sitting.upcoming()]
            if scene.prompt.roll is not None and (kept := record.kept_dice()):
                scene.prompt.roll.kept = list(kept)
        return scene


def _odds_view(points: list[OddsPoint], moment: tuple[int, int]) -> OddsView | None:
    if not points:
        return None
    last, stride = points[-1], len(points) // MOST_POINTS + 1
    trail = [(each.step, each.win, each.death, each.rout) for each in points[::-stride][::-1]]
    return OddsView(last.win, last.death, last.rout, last.margin, last.trials, last.moment == moment, trail)
