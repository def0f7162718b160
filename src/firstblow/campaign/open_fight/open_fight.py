"""A fight that has started, together with what the table keeps about it."""

from firstblow.campaign.open_fight.live_odds import Job, job_for, settled_odds
from firstblow.campaign.open_fight.news import news_of
from firstblow.campaign.open_fight.odds_history import OddsHistory
from firstblow.campaign.open_fight.tolls import Tolls
from firstblow.campaign.party.record import PartyRecord
from firstblow.encounters.roster import Roster
from firstblow.model.entries import News
from firstblow.model.enums import Status
from firstblow.model.history import Step
from firstblow.model.orders import Order
from firstblow.model.questions import OrdersQuestion, RollQuestion
from firstblow.play.fight_state import FightState
from firstblow.play.single_roll import terms_of_order
from firstblow.store.campaign_rows import CampaignRows
from firstblow.store.database import StorageTrouble
from firstblow.store.records import FightCard, OddsPoint, new_id
from firstblow.views.seats.shared import outcome
from firstblow.views.text.events import meanwhile

ON_THE_FIELD = (Status.FIGHTING, Status.HELPLESS, Status.DYING)


class OpenFight:
    def __init__(
        self,
        card: FightCard,
        state: FightState,
        party: PartyRecord,
        odds: list[OddsPoint],
        saved_steps: list[Step],
    ) -> None:
        self.card = card
        self.state = state
        self.party = party
        self.tolls = Tolls(card, state, party, is_new=not saved_steps)
        self.odds = OddsHistory(odds, state.history)
        self.turn = new_id()  # changes whenever a question is put, the same one after an undo included
        self._asked = self._open_question()
        self._turn_before = self._asked, self.turn
        self._orders = self._open_orders()
        self._saved_steps = saved_steps
        self._saved_roster = self._roster_size() if saved_steps else -1

    @staticmethod
    def load(rows: CampaignRows, card: FightCard, party: PartyRecord) -> "OpenFight":
        blueprint, history = rows.blueprint(card.id), rows.history(card.id)
        saved_steps = list(history.steps)  # under corrected rules, the replay may go further
        try:
            state = FightState(Roster(blueprint), history, card.hidden)
        except (LookupError, TypeError, ValueError) as error:
            raise StorageTrouble(
                f'the fight "{card.title}" is damaged ({error}); go back to a backup'
            ) from None
        return OpenFight(card, state, party, rows.odds(card.id), saved_steps)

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

    def _open_orders(self) -> set[tuple[Order, str]]:
        """Whoever was ready for the single roll was so on its terms."""
        question = self.state.question
        orders = question.orders if isinstance(question, OrdersQuestion) else ()
        return {(order, terms_of_order(self.state.fight, order)) for order in orders}

    def _roster_size(self) -> object:
        """With the blueprint itself, since an undo makes another."""
        return self.state.roster.blueprint, self.state.roster.blueprint.size()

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
        unchanged = {order.who for order, _ in before & self._orders}
        self.card.ready = [who for who in self.card.ready if who in unchanged]
        fight = self.state.fight
        self.card.round, self.card.outcome = fight.round, outcome(fight, self.state.names())
        if fight.ending is not None:
            self.odds.note(settled_odds(fight, self.moment()))

    def agree_with_party(self) -> list[str]:
        """Each hears what the other has done, until neither has news. Returns what the fight heard."""
        heard: list[str] = []
        self.tolls.pass_on()
        if gone := self._deleted():
            self.state.withdraw(gone)
            self.tolls.pass_on()
        last: list[News] = []
        while (news := self._news()) and news != last:  # a figure may be unable to take some of it
            last = news
            self.state.catch_up(news)
            heard += meanwhile(self.state.names(), news)
            self.tolls.pass_on()  # a side that is left to itself may have played on
        return heard

    def _deleted(self) -> list[int]:
        """The figures of those who have been deleted from the party, and are still on the field."""
        state, sheets = self.state, self.party.characters
        gone = [state.fight.figures[number] for id, number in self.card.party.items() if id not in sheets]
        return [each.id for each in gone if state.question is not None and each.status in ON_THE_FIELD]

    def _news(self) -> list[News]:
        """A fight that is over stays as it ended."""
        state, sheets = self.state, self.party.characters
        found = (
            news_of(sheets[id], state.roster, state.fight.figures[number])
            for id, number in self.card.party.items()
            if id in sheets and state.question is not None
        )
        return [each for each in found if each is not None]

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
        self._saved_steps[same:], self._saved_roster = history.steps[same:], self._roster_size()
