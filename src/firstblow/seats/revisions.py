"""Each seat's window on the table: its view, its own count of changes, and the id that its commands must name."""

from dataclasses import dataclass, field, replace

from firstblow.campaign.campaign import OpenCampaign, Stale
from firstblow.campaign.party.funnel import ClassChoice, to_choose
from firstblow.seats.scenes import Scenes
from firstblow.seats.tokens import Seating
from firstblow.store.records import Role, Seat, new_id
from firstblow.views.scene import Scene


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
    to_choose: list[ClassChoice] = field(default_factory=list)  # of a player's own characters
    hit_points: dict[str, tuple[int, int]] = field(default_factory=dict)  # theirs between fights, and in full


@dataclass
class SeatView:
    view: View
    turn: str | None = None  # the open fight's, while this seat has a question
    mark: str = ""  # of the table, when it last looked


class SeatViews:
    def __init__(self, campaign: OpenCampaign, seating: Seating) -> None:
        self.campaign = campaign
        self.seating = seating
        self._views: dict[str, SeatView] = {}
        self._scenes: Scenes | None = None
        self._current: set[str] = set()
        self.mark = new_id()  # changes with anything but the odds; it is not for players
        campaign.on_change.append(self._outdate)
        campaign.on_odds.append(self._outdate_odds)

    def _outdate(self) -> None:
        self._scenes, self.mark = None, new_id()
        self._current.clear()
        self._views = {id: seat_view for id, seat_view in self._views.items() if id in self.campaign.seats}

    def _outdate_odds(self) -> None:
        self._current -= {seat.id for seat in self.campaign.seats.values() if seat.role == "referee"}

    def scenes(self) -> Scenes:
        if self._scenes is None:
            self._scenes = Scenes(self.campaign.require_open_fight(), self.seating)
        return self._scenes

    def scene(self, seat: Seat) -> Scene:
        return self.scenes().seen_by(seat)[0]

    def seat_view(self, seat: Seat) -> SeatView:
        """A seat's revision moves only when what it sees does, so it says nothing of what it does not see."""
        seat = self.campaign.seats.get(seat.id, seat)
        if seat.id not in self._views:
            self._views[seat.id] = SeatView(View(seat.role, seat.name, 0, new_id(), new_id()))
        seat_view = self._views[seat.id]
        if seat.id not in self._current:
            self._current.add(seat.id)
            self._look(seat, seat_view)
        return seat_view

    def last_view(self, seat: Seat) -> View | None:
        """It touches nothing of the campaign's."""
        seat_view = self._views.get(seat.id)
        return None if seat_view is None else seat_view.view

    def _look(self, seat: Seat, seat_view: SeatView) -> None:
        scenes = None if self.campaign.open_fight is None else self.scenes()
        scene, asked = (None, None) if scenes is None else scenes.seen_by(seat)
        view = replace(seat_view.view, characters=self.seating.names_played(seat), fight=scene)
        own = [each for each in self.campaign.characters.values() if each.name in seat.characters]
        view.to_choose = to_choose(self.campaign, own)
        is_between = scene is None or scene.over
        view.hit_points = {each.name: (each.hp, each.member["hp"]) for each in own if is_between and each.hp}
        asking = asked is not None or seat.role == "referee"
        turn = scenes.open_fight.turn if scenes is not None and asking else None
        if turn != seat_view.turn:
            seat_view.turn, view.question, view.turn = turn, new_id(), new_id()
        # The referee's other pages show the party, the seats and the library, which are in no view.
        if view != seat_view.view or (seat.role == "referee" and seat_view.mark != self.mark):
            seat_view.view, seat_view.mark = replace(view, revision=view.revision + 1), self.mark

    def check(self, seat: Seat, question: str) -> None:
        if question != self.seat_view(self.seating.current(seat)).view.question:
            raise Stale("that has been answered or changed already; look at the table again")

    def spend(self, seat: Seat) -> None:
        """The seat's command has been carried out, so a repeat of it must not be."""
        seat_view = self.seat_view(seat)
        seat_view.view = replace(seat_view.view, question=new_id(), revision=seat_view.view.revision + 1)
