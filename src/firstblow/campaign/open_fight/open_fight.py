"""A fight that has started, together with what the table keeps about it."""

from firstblow.campaign.ability_points import charge, toll_of
from firstblow.campaign.open_fight.foes import Foes
from firstblow.campaign.open_fight.hidden_figures import play_unseen
from firstblow.campaign.open_fight.live_odds import Job, job_for, settled_odds
from firstblow.campaign.open_fight.odds_history import OddsHistory
from firstblow.encounters.roster import Roster
from firstblow.engine.arbiters.upcoming_rolls import upcoming
from firstblow.errors import Refusal
from firstblow.model.entries import Conceal
from firstblow.model.enums import ATTACKS, Action, Status, Why
from firstblow.model.figure import Figure
from firstblow.model.history import Step
from firstblow.model.orders import Order
from firstblow.model.questions import OrdersQuestion, RollQuestion, Terms
from firstblow.play.live_fight import LiveFight
from firstblow.play.names import figures_named, side_named
from firstblow.store.campaign_rows import CampaignRows
from firstblow.store.database import StorageTrouble
from firstblow.store.records import MORTAL, Character, FightCard, OddsPoint, Toll, new_id
from firstblow.views.seats.referee import outcome

OUR_OWN = "the party cannot be hidden from its own players"


class OpenFight:
    def __init__(
        self, card: FightCard, live: LiveFight, odds: list[OddsPoint], saved_steps: list[Step]
    ) -> None:
        self.card = card
        self.live = live
        self.record = live.record
        self.odds = OddsHistory(odds)
        self.turn = new_id()  # changes whenever a question is put, the same one after an undo included
        self._spare: Roster | None = None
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
            live = LiveFight(Roster(blueprint), history)
        except (LookupError, TypeError, ValueError) as error:
            raise StorageTrouble(
                f'the fight "{card.title}" is damaged ({error}); go back to a backup'
            ) from None
        return OpenFight(card, live, rows.odds(card.id), saved_steps)

    def take_over_from(self, other: "OpenFight") -> None:
        """The file has been read again. If the same question is open, an answer to it is still good."""
        if self.record.history.seed == other.record.history.seed:
            turns = dict([other._turn_before, (other._asked, other.turn)])  # its last change may have failed
            self.turn = turns.get(self._asked, self.turn)

    def _open_question(self) -> object:
        """An override can turn a roll on another foe, and dice that were meant for the first must not count."""
        question = self.record.question
        if isinstance(question, RollQuestion):
            return question.key, question.terms.whom, question.terms.dice
        return None if question is None else question.key

    def _open_orders(self) -> set[Order]:
        question = self.record.question
        return set(question.orders) if isinstance(question, OrdersQuestion) else set()

    def _roster_size(self) -> int:
        return self.live.roster.blueprint.size()

    def moment(self) -> tuple[int, int]:
        steps = self.record.history.steps
        return len(steps) - 1, len(steps[-1].entries)

    def mark(self) -> object:
        """It differs once a command has touched the fight."""
        return self.moment(), self._roster_size(), tuple(self.card.hidden), tuple(self.card.ready)

    def odds_job(self) -> Job | None:
        """None when there is nothing more to work out."""
        if self.odds.is_sharp_at(self.moment()) or self.record.question is None:
            return None
        return job_for(self.live.roster.blueprint, self.record.history, self.odds.line, self.moment())

    def upcoming(self) -> list[Terms]:
        """The declared blows that follow the open roll."""
        question, roster = self.record.question, self.live.roster
        if not isinstance(question, RollQuestion) or question.terms.why not in (*ATTACKS, Why.DAMAGE):
            return []
        if self._spare is None:
            self._spare = Roster(roster.blueprint, roster.pack)
        declared = {figure.id for figure in roster.fight.figures if figure.plan.action is not Action.WAIT}
        return upcoming(self._spare.fight, self.record.history, declared)

    def undo(self) -> None:
        self.record.undo()
        self.odds.go_back_to(self.moment())

    def reinforce(self, side: str, text: str, hidden: bool, rows: CampaignRows) -> list[str]:
        """Returns remarks on what was guessed."""
        remarks: list[str] = []
        members = Foes(self.live.roster.pack, rows, remarks).read(text)
        if hidden and side_named(self.live.fight, side).party:
            raise Refusal(OUR_OWN)
        figures = self.live.enlist(side, members)
        if hidden:
            self.card.hidden += [figure.id for figure in figures if figure.rider is None]
            self._conceal()
        self.live.bring_in(figures)
        return remarks

    def hide(self, who: list[str], hidden: bool) -> None:
        figures = [figure for name in who for figure in figures_named(self.live.fight, name)]
        if any(self.live.fight.side_of(figure).party for figure in figures):
            raise Refusal(OUR_OWN)
        ids = {(figure.rider or figure).id for figure in figures}
        self.card.hidden = sorted(set(self.card.hidden) | ids if hidden else set(self.card.hidden) - ids)

    def _conceal(self) -> None:
        """Keep the hidden unseen, even where an undo went back to before they were."""
        if self.record.hidden != set(self.card.hidden):
            self.record.arrange(Conceal(tuple(self.card.hidden)))

    def take_stock(self) -> None:
        """After any change. A figure stays ready for as long as its order stays as it was."""
        self._conceal()
        play_unseen(self.record, self.card.hidden)
        self._turn_before = self._asked, self.turn
        if self._open_question() != self._asked:
            self._asked, self.turn, self.card.ready = self._open_question(), new_id(), []
        before, self._orders = self._orders, self._open_orders()
        unchanged = {order.who for order in before & self._orders}
        self.card.ready = [who for who in self.card.ready if who in unchanged]
        fight = self.live.fight
        self.card.round, self.card.outcome = fight.round, outcome(fight, self.live.names())
        if fight.ending is not None:
            self.odds.note(settled_odds(fight, self.moment()))

    def carry_wounds(self, characters: dict[str, Character]) -> list[Character]:
        """Pass on what has changed since last time, so that an undo heals and another fight's wounds stay."""
        changed = []
        for id, number in self.card.party.items():
            taken = _wounds_taken(self.live.fight.figures[number])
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
            toll, paid = toll_of(self.live.fight.figures[number]), self.card.tolls.get(id, Toll())
            if id in characters and toll != paid:
                charge(characters[id], toll, paid)
                changed.append(characters[id])
                self.card.tolls[id] = toll
        return changed

    def save(self, rows: CampaignRows) -> None:
        history, id = self.record.history, self.card.id
        rows.put(self.card)
        if self._roster_size() != self._saved_roster:
            rows.put_blueprint(id, self.live.roster.blueprint)
            self._spare = None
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
