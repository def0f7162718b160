"""The open fight as the referee sees it, and as the players do."""

from dataclasses import replace

from firstblow.campaign.adventures.key import text_of
from firstblow.campaign.open_fight.open_fight import OpenFight
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.questions import OrdersQuestion, Picker, Question, SealedQuestion
from firstblow.play.single_roll import boss_views, terms_of_order
from firstblow.seats.tokens import Seating
from firstblow.store.records import OddsPoint, Seat
from firstblow.views.scene import OddsView, PromptView, RoomView, Scene
from firstblow.views.seats.aliases import with_the_players_names
from firstblow.views.seats.duel import duel_view, spell_duel_view
from firstblow.views.seats.player import own_question, party_question, pickers_of, player_scene
from firstblow.views.seats.player_knowledge import Knowledge
from firstblow.views.seats.prompts import prompt
from firstblow.views.seats.referee import referee_scene
from firstblow.views.seats.shared import in_question
from firstblow.views.text.names import Names
from firstblow.views.text.rolls import heading

MOST_POINTS = 150  # on the chart of the odds
WAITING = "Waiting for the referee"


def figures_of(seat: Seat, known: Knowledge, parts: dict[int, str]) -> set[int]:
    """A character's player also plays its mount, and whatever it has charmed or summoned."""
    fight = known.fight
    return {each.id for each in known.figures if parts.get(_master_of(fight, each).id) in seat.characters}


def _master_of(fight: Fight, figure: Figure) -> Figure:
    """A character is always its own player's, whoever has charmed it."""
    figure = figure.rider or figure
    if figure.servant:
        return fight.figures[figure.summoners] if figure.allegiance == figure.side else figure
    if figure.allegiance == figure.side or fight.home_of(figure).party:
        return figure
    charms = [mark.condition.name for mark in figure.marks if mark.condition.changes_sides]
    return next((charmer for name in charms if (charmer := fight.laid_by(figure, name))), figure)


class Scenes:
    """The open fight at one moment. What several seats share is worked out once, and only if one looks."""

    def __init__(self, open_fight: OpenFight, seating: Seating) -> None:
        self.open_fight, self.campaign = open_fight, seating.campaign
        self.known = Knowledge(open_fight.state.fight, open_fight.state.hidden)
        self.party_question = party_question(self.known, open_fight.state.question)
        seats, parts = seating.campaign.seats.values(), seating.parts(self.known)
        self.played = {seat.id: figures_of(seat, self.known, parts) for seat in seats if seat.characters}
        foes = seating.champions(self.known)
        self.picked_for = {
            seat.id: self.played.get(seat.id, set())
            | {each.who for each in foes if each.key in seat.champions}
            for seat in seats
        }
        self.players = {who: seat.name for seat in seats for who in self.picked_for.get(seat.id, ())}
        self._scenes: dict[bool, Scene] = {}

    def seen_by(self, seat: Seat) -> tuple[Scene, Question | None]:
        referee = seat.role == "referee"
        if referee not in self._scenes:
            self._scenes[referee] = self._for_referee() if referee else self._for_players()
        scene = self._scenes[referee]
        if referee:
            odds = _odds_view(self.open_fight.odds.points, self.open_fight.moment())
            return replace(scene, odds=odds), self.open_fight.state.question
        asked = self._asked_of(seat)
        if asked is None:
            return scene, None
        return replace(scene, prompt=self._prompt(self.known.names, asked, False)), asked

    def _prompt(self, names: Names, question: Question, for_referee: bool) -> PromptView:
        view = prompt(self.known.fight, names, question, self.open_fight.card.ready)
        if isinstance(question, OrdersQuestion):
            for shown, order in zip(view.orders, question.orders, strict=True):
                shown.terms = terms_of_order(self.known.fight, order, for_referee)
        return view

    def _asked_of(self, player: Seat) -> Question | None:
        question = self.open_fight.state.question
        if isinstance(question, SealedQuestion):
            return pickers_of(question, self.picked_for.get(player.id, ()))
        return own_question(self.known, self.party_question, self.played.get(player.id, ()))

    def in_turn(self, question: SealedQuestion) -> list[Picker]:
        """Those yet to pick come first, and of them the referee's own before any player's."""
        return sorted(question.pickers, key=lambda each: (each.ready, each.who in self.players))

    def _for_players(self) -> Scene:
        question, known = self.party_question, self.known
        scene = player_scene(known, self.open_fight.state.history, question)
        state = self.open_fight.state
        scene.bosses = boss_views(known.fight, known.names, False)
        scene.duel = duel_view(known.fight, known.names.figures, state.history.steps, state.question)
        scene.spell_duel = spell_duel_view(known.fight, known.names.figures, state.history.steps)
        if isinstance(state.question, SealedQuestion) and scene.duel is not None:
            scene.waiting = "They pick in secret"
        elif isinstance(question, OrdersQuestion):
            scene.waiting = "The party is declaring"
        elif question is not None:
            scene.waiting = prompt(known.fight, known.names, question, ()).heading
        elif not scene.over:
            scene.waiting = WAITING
        return scene

    def _for_referee(self) -> Scene:
        open_fight, state = self.open_fight, self.open_fight.state
        fight, names, card = state.fight, state.names(), open_fight.card
        scene = referee_scene(fight, state.history, state.question, state.auto, self.known)
        scene.id, scene.title, scene.rules = card.id, card.title, card.rules
        if room := self.campaign.adventures.room_of(card):
            scene.room = RoomView(card.adventure, room.id, text_of(room))
        scene.can_redo, scene.to_settle = bool(state.history.undone), card.awaits_settling()
        scene.settled = card.settled and bool(open_fight.party.acts("settlement", card.id))
        scene.bosses = boss_views(fight, names, True)
        scene.duel = duel_view(fight, names.figures, state.history.steps, state.question)
        scene.spell_duel = spell_duel_view(fight, names.figures, state.history.steps)
        if (question := state.question) is not None:
            who = in_question(self.party_question)[0]
            if isinstance(question, SealedQuestion):
                pickers = self.in_turn(question)
                question, who = replace(question, pickers=tuple(pickers)), pickers[0].who
            aloud = with_the_players_names(names, self.known.names)
            scene.prompt = self._prompt(names, question, True)
            if aloud != names:
                _reword(scene.prompt, self._prompt(aloud, question, True))
            scene.prompt.waiting_for = None if who is None else self.players.get(who)
            scene.upcoming = [heading(aloud, terms) for terms in state.upcoming()] or state.next_to_move()
            if scene.prompt.roll is not None and (kept := state.kept_dice()):
                scene.prompt.roll.kept = list(kept)
            if scene.prompt.roll is not None and (unasked := state.unasked_declaration()):
                scene.prompt.roll.may_retreat = [names.figures[order.who] for order in unasked.orders]
        return scene


def _reword(shown: PromptView, worded: PromptView) -> None:
    """Only its sentences, since a command must still name a figure as the referee does."""
    shown.heading, shown.text = worded.heading, worded.text
    for order, other in zip(shown.orders, worded.orders, strict=True):
        order.text = other.text


def _odds_view(points: list[OddsPoint], moment: tuple[int, int]) -> OddsView | None:
    if not points:
        return None
    last, stride = points[-1], len(points) // MOST_POINTS + 1
    trail = [(each.step, each.win, each.death, each.rout) for each in points[::-stride][::-1]]
    return OddsView(last.win, last.death, last.rout, last.margin, last.trials, last.moment == moment, trail)
