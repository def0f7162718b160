"""A fight that has started, together with what the table keeps about it."""

from firstblow.campaign.ability_points import charge, toll_of
from firstblow.campaign.open_fight.live_odds import Job, job_for, settled_odds
from firstblow.campaign.open_fight.odds_history import OddsHistory
from firstblow.encounters.roster import Roster
from firstblow.model.enums import Status
from firstblow.model.figure import Figure
from firstblow.model.history import Step
from firstblow.model.orders import Order
from firstblow.model.questions import OrdersQuestion, RollQuestion
from firstblow.play.fight_state import FightState
from firstblow.store.campaign_rows import CampaignRows
from firstblow.store.database import StorageTrouble
from firstblow.store.records import MORTAL, Character, FightCard, OddsPoint, Toll, new_id
from firstblow.views.seats.referee import outcome


class OpenFight:
    def __init__(
        self, card: FightCard, state: FightState, odds: list[OddsPoint], saved_steps: list[Step]
    ) -> None:
        self.card = card
        self.state = state
        self.odds = OddsHistory(odds, state.history)
        self.turn = new_id()  # changes whenever a question is put, the same one after an undo included
        self._asked = self._open_question()
        self._turn_before = self._asked, self.turn
        self._orders = self._open_orders()
        self._saved_steps = saved_steps
        self._saved_roster = self._roster_size() if saved_steps else -1

    @staticmethod
    def load(rows: CampaignRows, card: FightCard) -> "OpenFight":
        blueprint, history = rows.blueprint(card.id), rows.history(card.id)
        saved_steps = list(history.steps)  # under corrected rules, the replay may go further
        try:
            state = FightState(Roster(blueprint), history, card.hidden)
        except (LookupError, TypeError, ValueError) as error:
            raise StorageTrouble(
                f'the fight "{card.title}" is damaged ({error}); go back to a backup'
            ) from None
        return OpenFight(card, state, rows.odds(card.id), saved_steps)

    def take_over_from(self, other: "OpenFight") -> None:
        """The file has been read again. If the same question is open, an answer to it is still good."""
        turns = dict([other._turn_before, (other._asked, other.turn)])  # its last change may have failed
        self.turn = turns.get(self._asked, self.turn)

    def _open_question(self) -> object:
        """An override can turn a roll on another foe, and dice that were meant for the first must not count."""
        question, seed = self.state.question, self.state.history.seed
        if isinstance(question, RollQuestion):
            return seed, question.key, question.terms.whom, question.terms.dice
        return seed, question and question.key

    def _open_orders(self) -> set[Order]:
        question = self.state.question
        return set(question.orders) if isinstance(question, OrdersQuestion) else set()

    def _roster_size(self) -> int:
        return self.state.roster.blueprint.size()

    def moment(self) -> tuple[int, int]:
        steps = self.state.history.steps
        return len(steps) - 1, len(steps[-1].entries)

    def mark(self) -> object:
        """It differs once a command has touched the fight."""
        return (
            self.state.history.seed,
            self.moment(),
            self._roster_size(),
            tuple(self.state.hidden),
            tuple(self.card.ready),
        )

    def odds_job(self) -> Job | None:
        """None when there is nothing more to work out."""
        if self.odds.is_sharp_at(self.moment()) or self.state.question is None:
            return None
        return job_for(self.state.roster.blueprint, self.state.history, self.odds.line, self.moment())

    def take_stock(self) -> None:
        """After any change. A figure stays ready for as long as its order stays as it was."""
        self.card.hidden = list(self.state.hidden)
        self.odds.follow(self.state.history)
        self._turn_before = self._asked, self.turn
        if self._open_question() != self._asked:
            self._asked, self.turn, self.card.ready = self._open_question(), new_id(), []
        before, self._orders = self._orders, self._open_orders()
        unchanged = {order.who for order in before & self._orders}
        self.card.ready = [who for who in self.card.ready if who in unchanged]
        fight = self.state.fight
        self.card.round, self.card.outcome = fight.round, outcome(fight, self.state.names())
        if fight.ending is not None:
            self.odds.note(settled_odds(fight, self.moment()))

    def carry_wounds(self, characters: dict[str, Character]) -> list[Character]:
        """Pass on what has changed since last time, so that an undo heals and another fight's wounds stay."""
        changed = []
        for id, number in self.card.party.items():
            taken = _wounds_taken(self.state.fight.figures[number])
            if id in characters and taken != self.card.taken.get(id, 0):
                character = characters[id]
                character.wounds = max(0, character.wounds + taken - self.card.taken.get(id, 0))
                changed.append(character)
            self.card.taken[id] = taken
        return changed

    def carry_tolls(self, characters: dict[str, Character]) -> list[Character]:
        """Likewise for the ability points that they have burned and lost."""
        changed = []
        for id, number in self.card.party.items():
            toll, paid = toll_of(self.state.fight.figures[number]), self.card.tolls.get(id, Toll())
            if id in characters and toll != paid:
                charge(characters[id], toll, paid)
                changed.append(characters[id])
                self.card.tolls[id] = toll
        return changed

    def save(self, rows: CampaignRows) -> None:
        history, id = self.state.history, self.card.id
        rows.put(self.card)
        if self._roster_size() != self._saved_roster:
            rows.put_blueprint(id, self.state.roster.blueprint)
        same = min(len(history.steps), len(self._saved_steps))
        while same and history.steps[same - 1] is not self._saved_steps[same - 1]:
            same -= 1
        rows.put_history(id, history, max(0, same - 1))
        self.odds.save(rows, id)
        self._saved_steps, self._saved_roster = list(history.steps), self._roster_size()


def _wounds_taken(figure: Figure) -> int:
    """Hit points beyond its full number stay in the fight, as do Chainmail's hits."""
    if figure.status is Status.DEAD:
        return MORTAL
    if figure.rules.hit_kills:
        return 0
    return figure.given_hp - figure.given_wounds - min(figure.hp, figure.given_hp)
