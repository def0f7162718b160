"""The one way to change a fight. Every screen speaks these verbs, and names things as the table does."""

import re
from collections.abc import Sequence
from dataclasses import replace

from firstblow.encounters.members import read_member
from firstblow.errors import Refusal
from firstblow.model import entries
from firstblow.model.enums import Action, Status, Why
from firstblow.model.figure import Figure
from firstblow.model.orders import Order
from firstblow.model.questions import ChoiceQuestion, SealedQuestion, TargetQuestion
from firstblow.packs.toml.document import TomlTable, placed
from firstblow.play import undoing
from firstblow.play.advice import Advice, Adviser, request_of
from firstblow.play.boss_commands import BossCommands
from firstblow.play.figure_commands import FigureCommands
from firstblow.play.figure_orders import orders_for, within_reach
from firstblow.play.foes import Foes
from firstblow.play.names import figure_named, figures_named, one_of, read_pick, side_named
from firstblow.play.requests import BossChange, OrderRequest
from firstblow.play.scale_commands import ScaleCommands
from firstblow.play.unit_orders import commands_for
from firstblow.play.verbs import verb

OUR_OWN = "the party cannot be hidden from its own players"

# Dice; yes or no; words for a target, a choice or a secret pick; or None, to roll or take what is proposed.
Answer = tuple[int, ...] | bool | str | None


class LiveFight(FigureCommands, ScaleCommands, BossCommands):
    """Where a verb returns lines, they are warnings, and remarks on what was guessed."""

    _advised: tuple[str, list[Advice]] | None = None  # the latest advice, by the key of its declaration

    @verb
    def answer(self, answer: Answer = None) -> None:
        if answer is None:
            self._record.accept()
        elif isinstance(answer, bool):
            self._record.say(answer)
        elif isinstance(answer, tuple):
            self._record.show_dice(answer)
        else:
            self._answer_in_words(answer)

    def _answer_in_words(self, text: str) -> None:
        question, fight = self._record.open_question(), self._fight
        if isinstance(question, ChoiceQuestion):
            options = [each.replace(",", "") for each in question.options]
            self._record.choose(one_of("choice", " ".join(re.split(r"\W+", text)), options))
        elif isinstance(question, SealedQuestion):
            self.pick(None, text)
        else:
            foes = question.foes if isinstance(question, TargetQuestion) else ()
            self._record.aim(figure_named(fight, text, [fight.figures[each] for each in foes]).id)

    @verb
    def pick(self, who: str | None, text: str) -> None:
        """A word for each menu, with commas between; each may be shortened. By default it is the first to pick."""
        question = self._record.open_question()
        if not isinstance(question, SealedQuestion):
            raise Refusal("no sealed choice is due")
        waiting = [self._fight.figures[each.who] for each in question.pickers if not each.ready]
        figure = waiting[0] if who is None else figure_named(self._fight, who, waiting)
        self._record.pick(figure.id, read_pick(text, question.pickers[0].menus) if text.strip() else None)

    @verb
    def burn_luck(self, points: int, who: str | None = None, after: bool = False) -> None:
        burner = None if who is None else figure_named(self._fight, who).id
        (self._record.burn_luck_after if after else self._record.burn_luck)(points, burner)

    @verb
    def order(self, who: Sequence[str], request: OrderRequest) -> list[str]:
        """Amend the open declaration, for all who are declaring if nobody is named."""
        question = self._record.declaration()
        if question.why is Why.COMMAND:
            self._record.amend(commands_for(self._roster.pack, self._fight, question, who, request))
            return []
        orders, warnings = within_reach(self._fight, orders_for(self._roster, question, who, request))
        return warnings + self._amend(orders)

    def advice(self, who: str | None, trials: int | None = None) -> list[Advice]:
        """It changes nothing, and so is no verb."""
        adviser = Adviser(self.state, who)
        self._advised = adviser.question.key, adviser.advise(trials)
        return self._advised[1]

    def take(self, advice: Advice) -> list[str]:
        return self.order([advice.who], request_of(advice))

    def standing_advice(self) -> list[Advice]:
        """The latest, if it is of the declaration that is open."""
        key, advice = self._advised or ("", [])
        return advice if key == self._record.declaration().key else []

    def _amend(self, orders: list[Order]) -> list[str]:
        """A fantastic strike at a boss is its single roll, so the terms become the boss's own."""
        warnings: list[str] = []
        for order in orders:
            if (feat := order.feat) is not None and order.action is Action.FINISH:
                change = BossChange(feat.effect, "strike", feat.target, feat.stakes, feat.realm, feat.bonus)
                warnings += self.revise_boss(self._fight.figures[order.targets[0]].name, change)
        orders = [replace(each, feat=None) if each.action is Action.FINISH else each for each in orders]
        self._record.amend(orders)
        for order in orders:
            if order.cast and self._roster.ready_spares(self._fight.figures[order.who], order.cast.spell):
                self._record.run()
            if order.feat is not None and order.targets:
                warnings += self._prepare_stakes(order.feat, self._fight.figures[order.targets[0]])
        return warnings

    @verb
    def skip(self, round: bool) -> None:
        """The open question, or the rest of the round."""
        if round:
            self._record.overrule(entries.SkipRound())
        else:
            self._record.skip()

    @verb
    def automate(self, sides: Sequence[str], on: bool) -> None:
        """With no sides named, all of them."""
        chosen = [side_named(self._fight, name) for name in sides] or self._fight.sides
        self._record.overrule(entries.Automate(tuple(side.side for side in chosen), on))

    @verb
    def modify(self, amount: int) -> None:
        self._record.modify(amount)

    @verb
    def add(self, side: str, foes: str | TomlTable, hidden: bool = False) -> list[str]:
        """Names with counts, stat blocks, or a member's table. A count in dice is rolled here."""
        remarks: list[str] = []
        joined, roster = side_named(self._fight, side), self._roster
        if hidden and joined.party:
            raise Refusal(OUR_OWN)
        with placed([]):
            if isinstance(foes, str):
                members = Foes(roster.pack, self.host.library, remarks, near=self.host.neighbours()).read(
                    foes
                )
            else:
                members = read_member(roster.pack, roster.as_drawn(joined.side, foes), remarks)
            figures = roster.reinforce(joined.side, members, self.state.history.seed)
        if hidden:
            self._conceal(figures, True)
            self.state.keep_hidden()
        self._record.overrule(entries.SetStatus(tuple(figure.id for figure in figures), Status.FIGHTING))
        return remarks

    @verb
    def hide(self, who: Sequence[str], hidden: bool) -> None:
        """From the party, which cannot strike at them, and from its players. No undo reveals one."""
        figures = [figure for name in who for figure in figures_named(self._fight, name)]
        if not figures or any(self._fight.side_of(figure).party for figure in figures):
            raise Refusal(OUR_OWN if figures else "name those who are hidden or revealed")
        self._conceal(figures, hidden)

    def _conceal(self, figures: list[Figure], hidden: bool) -> None:
        before, these = set(self.state.hidden), {(figure.rider or figure).id for figure in figures}
        self.state.hidden = sorted(before | these if hidden else before - these)

    def undo(self) -> None:
        with self.change():
            undoing.undo(self.state)
            self.host.after_undo()

    def redo(self) -> None:
        with self.change():
            undoing.redo(self.state)
            self.host.after_redo()

    def reset(self) -> None:
        with self.change():
            undoing.start_again(self.state)
            self.host.after_reset()
