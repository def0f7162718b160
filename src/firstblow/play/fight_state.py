"""A fight as it stands, to be read. `LiveFight` is the one way to change it."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from firstblow.encounters.blueprint import Blueprint
from firstblow.encounters.roster import Roster
from firstblow.engine.arbiters.upcoming_rolls import MOST_FORESEEN, upcoming
from firstblow.engine.record import Record
from firstblow.engine.undo import last_changed_step
from firstblow.errors import Refusal
from firstblow.model.entries import CatchUp, Conceal, Faces, News, SetStatus
from firstblow.model.enums import ATTACKS, Action, Initiative, Status, Why
from firstblow.model.history import History, Step
from firstblow.model.questions import OrdersQuestion, Question, RollQuestion, Terms
from firstblow.odds.quick import quick_table
from firstblow.packs.toml.document import placed
from firstblow.play.hidden_figures import play_unseen
from firstblow.play.loose_dice import fresh_seed
from firstblow.play.names import side_named
from firstblow.play.odds import Method, reckon
from firstblow.play.trials import Progress, unwatched
from firstblow.store import saved_fight
from firstblow.views.battlefield import listed_units, unit_summary
from firstblow.views.lab_results import Odds
from firstblow.views.roster import combatants
from firstblow.views.scene import LogLine
from firstblow.views.text import log
from firstblow.views.text.events import sentence
from firstblow.views.text.names import Names


def opening(roster: Roster, seed: int, auto: Iterable[int] = (), hidden: Iterable[int] = ()) -> History:
    """The history of a fight in which nothing has happened yet."""
    return History(seed, [Step(roster.fight.position(), 0, tuple(sorted(set(auto))), hidden=tuple(hidden))])


class FightState:
    """Its `record` takes entries, and so is for this package alone."""

    def __init__(self, roster: Roster, history: History, hidden: Iterable[int] | None = None) -> None:
        self.roster = roster
        self.fight = roster.fight
        self.record = Record(roster.fight, history, quick_table)
        self.hidden = sorted(self.record.hidden if hidden is None else hidden)  # no undo reveals one
        self._spare: Roster | None = None
        self._spare_size = 0

    def rebuild(self, blueprint: Blueprint) -> None:
        """Take another roster. Until the record is played again, its figures stand as they do before a fight."""
        self.roster, self._spare = Roster(blueprint, self.roster.pack), None
        self.fight = self.record.fight = self.roster.fight
        self.hidden = [who for who in self.hidden if who < len(self.fight.figures)]

    @staticmethod
    def begin(
        roster: Roster, seed: int | None, auto: bool | Sequence[str], hidden: Sequence[int] = ()
    ) -> "FightState":
        """`auto` names the sides that play themselves, or is True for all."""
        fight = roster.fight
        names = [side.name for side in fight.sides if auto] if isinstance(auto, bool) else auto
        sides = [side_named(fight, name).side for name in names]
        state = FightState(roster, opening(roster, fresh_seed() if seed is None else seed, sides, hidden))
        state.keep_hidden()
        return state

    @staticmethod
    def loads(text: str) -> "FightState":
        blueprint, history = saved_fight.loads(text)
        try:
            with placed([]):
                state = FightState(Roster(blueprint), history)
            state.log()
        except (LookupError, TypeError, ValueError) as error:
            raise Refusal(f"this saved fight is damaged: {error}") from None
        return state

    @staticmethod
    def read(path: Path) -> "FightState":
        text = saved_fight.read(path)
        try:
            return FightState.loads(text)
        except Refusal as refusal:
            raise refusal.at(str(path)) from None

    def dumps(self) -> str:
        return saved_fight.dumps(self.roster.blueprint, self.history)

    def keep_hidden(self) -> None:
        """After any change: the hidden stay unseen, even where an undo went back to before they were."""
        if self.record.hidden != set(self.hidden):
            self.record.arrange(Conceal(tuple(self.hidden)))
        play_unseen(self.record, self.hidden)

    def catch_up(self, news: Sequence[News]) -> None:
        """Nobody enters it, so an undo passes over it, and the host then tells what is still news."""
        self.record.arrange(CatchUp(tuple(news)))
        self.keep_hidden()

    def withdraw(self, figures: Sequence[int]) -> None:
        """As with news, an undo passes over it."""
        self.record.arrange(SetStatus(tuple(figures), Status.REMOVED))
        self.keep_hidden()

    @property
    def history(self) -> History:
        return self.record.history

    @property
    def question(self) -> Question | None:
        """None once the fight is over."""
        return self.record.question

    @property
    def auto(self) -> set[int]:
        """The sides that are left to themselves."""
        return self.record.auto

    def open_question(self) -> Question:
        return self.record.open_question()

    def declaration(self) -> OrdersQuestion:
        return self.record.declaration()

    def depth(self) -> tuple[int, int]:
        """Each verb that can be undone raises it, and only an undo lowers it."""
        number = last_changed_step(self.history)
        return number, len(self.history.steps[number].undo_points)

    def unasked_declaration(self) -> OrdersQuestion | None:
        """What may be declared before the open roll of initiative, though nobody was asked."""
        return self.record.unasked_declaration()

    def kept_dice(self) -> tuple[int, ...] | None:
        return self.record.kept_dice()

    def last_roll(self) -> Faces | None:
        return self.record.last_roll()

    def is_between_rounds(self) -> bool:
        return self.record.is_between_rounds()

    def upcoming(self) -> list[Terms]:
        """The declared blows that follow the open roll. They are tried out on a spare roster."""
        question, blueprint = self.question, self.roster.blueprint
        if not isinstance(question, RollQuestion) or question.terms.why not in (*ATTACKS, Why.DAMAGE):
            return []
        if self._spare is None or self._spare_size != blueprint.size():
            self._spare, self._spare_size = Roster(blueprint, self.roster.pack), blueprint.size()
        declared = {figure.id for figure in self.fight.figures if figure.plan.action is not Action.WAIT}
        return upcoming(self._spare.fight, self.history, declared)

    def next_to_move(self) -> list[str]:
        """Under an order that is rolled once, who comes after those who are declaring, on into the next round."""
        fight, question = self.fight, self.question
        is_kept = fight.rules.initiative is Initiative.INDIVIDUAL and not fight.rules.initiative_each_round
        if not is_kept or not isinstance(question, OrdersQuestion) or question.why is not Why.DECLARE:
            return []
        turns = fight.turns[fight.turn + 1 :] + fight.turns[: fight.turn]
        groups = [[each for each in turn if each.standing()] for turn in turns]
        return [each[0].name if len(each) == 1 else each[0].creature.name for each in groups if each][
            :MOST_FORESEEN
        ]

    def abilities(self) -> list[str]:
        """Those that are checked, burned and lost in play."""
        return list(self.roster.pack.data.abilities) if self.fight.rules.ability_checks else []

    def names(self) -> Names:
        return Names.of(self.fight)

    def log(self) -> list[str]:
        return [line.text for line in self.log_lines()]

    def log_lines(self) -> list[LogLine]:
        return log.lines(self.history.steps, partial(sentence, self.names()))

    def summary(self) -> dict[str, Any]:
        fight, names = self.fight, self.names()
        return {
            "winner": None if fight.winner is None else fight.winner.name,
            "over": fight.ending is not None,
            "ending": fight.ending,
            "rounds": fight.round,
            "rules": self.roster.pack.name,
            "seed": self.history.seed,
            "combatants": [asdict(each) for each in combatants(fight, self.hidden)],
            "units": [asdict(unit_summary(fight, unit)) for unit in listed_units(fight)],
            "figures": {str(number): name for number, name in names.figures.items()},
            "sides": names.sides,
            "events": [{**asdict(event), "text": sentence(names, event)} for event in self.record.events()],
        }

    def odds(self, method: Method, progress: Progress = unwatched) -> Odds:
        return reckon(Roster(self.roster.blueprint, self.roster.pack), self.history, method, progress)
