"""A fight that has started, together with what the table keeps about it."""

from firstblow.engine.foresight import upcoming
from firstblow.errors import Refusal
from firstblow.importers.roster import Roster
from firstblow.model.entries import Conceal
from firstblow.model.history import Step
from firstblow.model.questions import RollQuestion, Terms
from firstblow.model.words import ATTACKS, Action, Status, Why
from firstblow.referee.bout import Bout
from firstblow.referee.names import figures_named, side_named
from firstblow.referee.table.foes import read_foes
from firstblow.store.campaign import Campaign
from firstblow.store.database import StorageTrouble
from firstblow.store.records import Character, FightCard, OddsPoint, new_id
from firstblow.views.referee_scene import outcome
from firstblow.views.scene import LogLine

OUR_OWN = "the party cannot be hidden from its own players"
MORTAL = 1_000_000  # the wounds that a death passes on: more than any rest heals


class Sitting:
    def __init__(self, card: FightCard, bout: Bout, odds: list[OddsPoint], saved: bool) -> None:
        self.card = card
        self.bout = bout
        self.record = bout.record
        self.odds = odds
        self.turn = new_id()  # changes whenever a question is put, the same one after an undo included
        self.undos = 0
        self._spare: Roster | None = None
        self._asked = self._open_key()
        self._saved_steps: list[Step] = list(self.record.history.steps) if saved else []
        self._saved_roster = self._roster_size() if saved else -1

    @staticmethod
    def load(campaign: Campaign, card: FightCard) -> "Sitting":
        blueprint, history = campaign.blueprint(card.id), campaign.history(card.id)
        try:
            bout = Bout(Roster(blueprint), history)
        except (LookupError, TypeError, ValueError) as error:
            raise StorageTrouble(
                f'the fight "{card.title}" is damaged ({error}); go back to a backup'
            ) from None
        return Sitting(card, bout, campaign.odds(card.id), saved=True)

    def _open_key(self) -> str | None:
        return None if self.record.question is None else self.record.question.key

    def _roster_size(self) -> int:
        blueprint = self.bout.roster.blueprint
        return len(blueprint.enlistments) + len(blueprint.revisions)

    def moment(self) -> tuple[int, int]:
        steps = self.record.history.steps
        return len(steps) - 1, len(steps[-1].entries)

    def has_fresh_odds(self) -> bool:
        return bool(self.odds) and (self.odds[-1].step, self.odds[-1].entry) == self.moment()

    def log(self) -> list[LogLine]:
        return self.bout.log_lines()

    def upcoming(self) -> list[Terms]:
        """The declared blows that follow the open roll."""
        question, roster = self.record.question, self.bout.roster
        if not isinstance(question, RollQuestion) or question.terms.why not in (*ATTACKS, Why.DAMAGE):
            return []
        if self._spare is None:
            self._spare = Roster(roster.blueprint, roster.pack)
        declared = {figure.id for figure in roster.fight.figures if figure.plan.action is not Action.WAIT}
        return upcoming(self._spare.fight, self.record.history, declared)

    def undo(self) -> None:
        self.record.undo()
        self.undos += 1
        self.card.ready = []

    def reinforce(self, side: str, text: str, hidden: bool) -> list[str]:
        """Returns remarks on what was guessed."""
        remarks: list[str] = []
        members = read_foes(self.bout.roster.pack, text, remarks)
        if hidden and side_named(self.bout.fight, side).party:
            raise Refusal(OUR_OWN)
        figures = self.bout.enlist(side, members)
        if hidden:
            self.card.hidden += [figure.id for figure in figures]
            self.settle()
        self.bout.bring_in(figures)
        return remarks

    def hide(self, who: list[str], hidden: bool) -> None:
        figures = [figure for name in who for figure in figures_named(self.bout.fight, name)]
        if any(self.bout.fight.side_of(figure).party for figure in figures):
            raise Refusal(OUR_OWN)
        ids = {(figure.rider or figure).id for figure in figures}
        self.card.hidden = sorted(set(self.card.hidden) | ids if hidden else set(self.card.hidden) - ids)

    def settle(self) -> None:
        """After any change: keep the hidden unseen, even where an undo went back to before they were."""
        if self.record.hidden != set(self.card.hidden):
            self.record.arrange(Conceal(tuple(self.card.hidden)))
        if self._open_key() != self._asked:
            self._asked, self.turn, self.card.ready = self._open_key(), new_id(), []
        fight = self.bout.fight
        self.card.round, self.card.outcome = fight.round, outcome(fight, self.bout.cast())

    def carry_wounds(self, characters: dict[str, Character]) -> list[Character]:
        """Pass on what has changed since last time, so that an undo heals and another fight's wounds stay."""
        changed = []
        for id, number in self.card.party.items():
            figure = self.bout.fight.figures[number]
            lost = 0 if figure.rules.hit_kills else figure.given_hp - figure.given_wounds - figure.hp
            taken = MORTAL if figure.status is Status.DEAD else lost
            if id in characters and taken != self.card.taken.get(id, 0):
                character = characters[id]
                character.wounds = max(0, character.wounds + taken - self.card.taken.get(id, 0))
                changed.append(character)
            self.card.taken[id] = taken
        return changed

    def save(self, campaign: Campaign) -> None:
        history, id = self.record.history, self.card.id
        campaign.put(self.card)
        if self._roster_size() != self._saved_roster:
            campaign.put_blueprint(id, self.bout.roster.blueprint)
            self._spare = None
        same = min(len(history.steps), len(self._saved_steps))
        while same and history.steps[same - 1] is not self._saved_steps[same - 1]:
            same -= 1
        campaign.put_history(id, history, max(0, same - 1))
        if self.odds and (self.odds[-1].step, self.odds[-1].entry) > self.moment():
            self.odds = [point for point in self.odds if (point.step, point.entry) <= self.moment()]
            campaign.drop_odds_after(id, *self.moment())
        self._saved_steps, self._saved_roster = list(history.steps), self._roster_size()
