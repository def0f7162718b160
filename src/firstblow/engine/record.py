"""A fight in play: its history, the open question, and undo."""

from collections.abc import Callable
from dataclasses import replace

from firstblow.dice import parse_damage
from firstblow.engine.live import Live, drawn_pick
from firstblow.engine.live_battle import Untabled
from firstblow.engine.live_dice import LUCK_BURNED, faces_for, kept_faces
from firstblow.engine.overrides import RoundSkipped, check_override
from firstblow.engine.plans import amendment_bar
from firstblow.engine.replay import Astray, Open, stream_for
from firstblow.engine.sealing import numbered
from firstblow.errors import Refusal
from firstblow.model.arbiter import Arbiter
from firstblow.model.entries import (
    AT_THE_START,
    Automate,
    BurnLuck,
    Challenge,
    Choice,
    Detach,
    Entry,
    Faces,
    Modify,
    NextStage,
    Orders,
    Override,
    Pick,
    Ruling,
    SetScale,
    Skip,
    Tabulated,
)
from firstblow.model.events import Elapsed, Event
from firstblow.model.fight import Fight
from firstblow.model.history import Closing, History, Step
from firstblow.model.orders import Order
from firstblow.model.questions import (
    ChoiceQuestion,
    OrdersQuestion,
    Question,
    RollQuestion,
    SealedQuestion,
    TargetQuestion,
    YesNoQuestion,
)
from firstblow.model.quick_table import QuickTable
from firstblow.model.unit import FIRST_UNIT
from firstblow.model.words import Scale, Why
from firstblow.rules.common.luck import cancels, luck_bar
from firstblow.rules.nesting import act_step, close_step

UNMODIFIED = (
    Why.INITIATIVE,
    Why.CHASE,
    Why.FALL,
    Why.CLASH,
    Why.BIND,
    Why.FLURRY,
    Why.SCATTER,
)  # their rules read the face of the die
PRELIMINARIES = (Why.INITIATIVE.value, Why.MOVE_FIRST.value, Why.COMMIT.value)


def replay_step(arbiter: Arbiter, fight: Fight, step: Step) -> None:
    """Play a step from its checkpoint. A skipped round still closes: harm lands and time passes."""
    fight.restore(step.position, step.rounds_before)
    try:  # noqa: SIM105 (`suppress` would cost every trial of the odds a microsecond)
        act_step(arbiter, fight)
    except RoundSkipped:
        pass
    deferring = fight.deferring
    while True:
        try:
            close_step(arbiter, fight)
            return
        except RoundSkipped:
            fight.deferring = deferring  # the skip may have come while the round's harm was landing


def is_pick(entry: Entry, key: str) -> bool:
    return isinstance(entry, Pick) and entry.key == key


class Record:
    """Whatever is entered is checked first, so a refusal leaves the fight as it was."""

    def __init__(self, fight: Fight, history: History, tabulate: Callable[[Fight, int], QuickTable]) -> None:
        """`tabulate` builds quick combat's table from a seed. It may leave the fight in any state."""
        self.fight = fight
        self.tabulate = tabulate
        self.history = history
        self.question: Question | None = None
        self.auto: set[int] = set()
        self.hidden: set[int] = set()
        self.pauses = 0
        if history.closing is None:
            self.run()
        else:
            self.recall(history.closing)

    def recall(self, closing: Closing) -> None:
        fight = self.fight
        fight.restore(closing.position, closing.rounds)
        fight.ending = closing.ending
        fight.winner = None if closing.winner is None else fight.sides[closing.winner]
        self.auto, self.hidden, self.pauses = set(closing.auto), set(closing.hidden), closing.pauses

    def closing(self) -> Closing | None:
        fight = self.fight
        ending, winner = fight.ending, fight.winner
        if ending is None:
            return None
        auto, hidden = tuple(sorted(self.auto)), tuple(sorted(self.hidden))
        side = None if winner is None else winner.side
        return Closing(fight.position(), fight.round, ending, side, self.pauses, auto, hidden)

    def events(self) -> list[Event]:
        return [event for step in self.history.steps for event in step.events]

    def run(self) -> None:
        """Replay the open step, and go on until a question is open or the fight is over."""
        while True:
            step = self.history.steps[-1]
            live = Live(self.fight, self.history)
            self.question = None
            try:
                replay_step(live, self.fight, step)
            except Open as stop:
                self.question = stop.question
                self.fight.ending = self.fight.winner = None  # the fallen may still be being rolled over
            except Untabled as wanted:
                seed = stream_for(self.history.seed, wanted.key).below(1 << 30)
                step.entries = [
                    *live.entries[: live.read],
                    Tabulated(wanted.key, self.tabulate(self.fight, seed)),
                ]
                continue
            except Astray:
                self.take_back(step, min(live.read, len(step.entries) - 1))
                continue
            step.entries, step.events = live.entries[: live.read], live.events
            self.auto, self.hidden, self.pauses = live.auto, live.hidden, live.pauses
            self.history.closing = self.closing()
            if self.question is not None or self.fight.ending is not None:
                return
            self.history.steps.append(live.next_step())

    def enter(self, entry: Entry) -> None:
        self.history.undone.clear()
        self.append(entry)
        was_luck_die = isinstance(self.question, RollQuestion) and self.question.terms.why is Why.LUCK_DIE
        self.run()
        if was_luck_die and self.burned_on_kept_dice():
            self.accept()

    def append(self, entry: Entry) -> None:
        """A ruling for the start of the step goes before all that the program has entered by itself since."""
        step = self.history.steps[-1]
        if isinstance(entry, Ruling) and entry.at == AT_THE_START:
            kept = [each for each in step.entries if isinstance(each, Ruling)]
            step.entries = [replace(each, at=AT_THE_START) for each in kept]
        elif (
            isinstance(entry, Ruling)
            and self.awaits_quick_roll()
            and not isinstance(entry.override, Modify | Automate)
        ):
            self.discard_table(step)
        step.entries.append(entry)

    def awaits_quick_roll(self) -> bool:
        return self.question is not None and self.fight.playing is Scale.QUICK

    def discard_table(self, step: Step) -> None:
        """The table is of the fight as it stood, so a change calls for another, and for the party to commit again."""
        places = [place for place, each in enumerate(step.entries) if isinstance(each, Tabulated)]
        if places and not any(isinstance(event, Elapsed) for event in step.events):
            later = step.entries[places[0] :]
            step.entries[places[0] :] = [each for each in later if isinstance(each, Ruling)]

    def is_between_rounds(self) -> bool:
        """Nobody has answered anything in this step, and nothing has come of what the program has."""
        answers = [entry for entry in self.history.steps[-1].entries if not isinstance(entry, Ruling)]
        return (
            self.fight.begun
            and self.question is not None
            and all(entry.by == "auto" and entry.key.split("/")[1] in PRELIMINARIES for entry in answers)
        )

    def burned_on_kept_dice(self) -> bool:
        """A thief's Luck dice come between his roll and its result, and that roll must not be made afresh."""
        question = self.question
        burned = isinstance(question, RollQuestion) and LUCK_BURNED in dict(question.terms.modifiers)
        return burned and self.kept_dice() is not None

    def overrule(self, override: Override) -> None:
        check_override(self.fight, override)
        changes_course = isinstance(override, SetScale | Challenge | NextStage | Detach)
        self.enter(
            Ruling(AT_THE_START if changes_course and self.is_between_rounds() else self.pauses, override)
        )

    def arrange(self, override: Override) -> None:
        """An override that nobody entered: undo passes over it, and it leaves what can be redone alone."""
        self.history.steps[-1].entries.append(Ruling(self.pauses, override, "auto"))
        self.run()

    def modify(self, amount: int) -> None:
        question = self.open_question()
        if not isinstance(question, RollQuestion) or question.terms.why in UNMODIFIED:
            raise Refusal("only an attack, damage, a save or the like can take a modifier")
        self.overrule(Modify(question.key, amount))

    def open_question(self) -> Question:
        if self.question is None:
            raise Refusal("the fight is over")
        return self.question

    def accept(self) -> None:
        """Roll the open roll, or take what is proposed."""
        question = self.open_question()
        if isinstance(question, RollQuestion):
            kept = self.kept_dice()
            faces = faces_for(self.history, question.key, parse_damage(question.terms.dice))
            self.enter(Faces(question.key, faces, self.history.kept[question.key].by if kept else "program"))
        elif isinstance(question, OrdersQuestion):
            self.enter(Orders(question.key, question.orders, True, "table"))
        elif isinstance(question, SealedQuestion):
            self.pick(next(each.who for each in question.pickers if not each.ready), None)
        else:
            self.enter(Choice(question.key, int(question.default), "table"))

    def pick(self, who: int, words: tuple[str, ...] | None) -> None:
        """One picker's part of a sealed choice. With no words, the program picks."""
        question = self.open_question()
        if not isinstance(question, SealedQuestion):
            raise Refusal("no sealed choice is due")
        figure = self.fight.figures[who]
        offer = next((each for each in question.pickers if each.who == who), None)
        if offer is None or offer.ready:
            raise Refusal(f"{figure.name} {'is not picking now' if offer is None else 'has picked already'}")
        if words is None:
            value = drawn_pick(self.fight, self.history, question.key, question.why, figure)
        else:
            value = numbered(offer, words)
        self.enter(Pick(question.key, who, value, "program" if words is None else "table"))

    def choose(self, option: int) -> None:
        question = self.open_question()
        if not isinstance(question, ChoiceQuestion) or not 0 <= option < len(question.options):
            raise Refusal("that is not one of the choices")
        self.enter(Choice(question.key, option, "table"))

    def burn_luck(self, points: int, who: int | None = None) -> None:
        """On the open roll, and once. It is the roller's own Luck unless another is named."""
        question = self.open_question()
        roller = question.terms.who if isinstance(question, RollQuestion) else None
        if not isinstance(question, RollQuestion) or roller is None or roller >= FIRST_UNIT:
            raise Refusal("Luck is burned on a figure's roll")
        burner, why = self.fight.figures[roller if who is None else who], question.terms.why
        again = LUCK_BURNED in dict(question.terms.modifiers)
        bar = (
            "Luck is burned only once on a roll"
            if again
            else luck_bar(burner, self.fight.figures[roller], why, points)
        )
        if bar:
            raise Refusal(bar)
        self.enter(Ruling(self.pauses, BurnLuck(question.key, burner.id, points, cancels(why))))

    def last_roll(self) -> Faces | None:
        """The last thing that a person entered, if it was dice."""
        for step in reversed(self.history.steps):
            for entry in reversed(step.entries):
                if entry.by != "auto":
                    return entry if isinstance(entry, Faces) else None
        return None

    def burn_luck_after(self, points: int, who: int | None = None) -> None:
        """On the roll just made: it is opened again, and keeps its dice."""
        last = self.last_roll()
        if last is None:
            raise Refusal("Luck is burned straight after a roll, before anything else is entered")
        kept = dict(self.history.kept)
        self.undo()
        try:
            self.burn_luck(points, who)
        except Refusal:
            self.redo()
            self.history.kept = kept
            raise
        if self.question is not None and self.question.key == last.key:
            self.accept()

    def kept_dice(self) -> tuple[int, ...] | None:
        """The dice that the open roll showed before an undo."""
        question = self.question
        if not isinstance(question, RollQuestion):
            return None
        return kept_faces(self.history, question.key, parse_damage(question.terms.dice))

    def show_dice(self, faces: tuple[int, ...]) -> None:
        question = self.open_question()
        if not isinstance(question, RollQuestion):
            raise Refusal("no roll is due: a choice comes first")
        self.enter(Faces(question.key, parse_damage(question.terms.dice).read(faces).faces, "table"))

    def say(self, yes: bool) -> None:
        """Answer yes or no, or rule that a check passes or fails without dice."""
        question = self.open_question()
        is_check = isinstance(question, RollQuestion) and question.terms.number is not None
        if not is_check and not isinstance(question, YesNoQuestion):
            raise Refusal("this is not a question of yes or no, nor a roll that passes or fails")
        self.enter(Choice(question.key, int(yes), "table"))

    def aim(self, foe: int) -> None:
        question = self.open_question()
        if not isinstance(question, TargetQuestion):
            raise Refusal("no blow is waiting for a target")
        if foe not in question.foes:
            names = ", ".join(self.fight.figures[each].name for each in question.foes)
            raise Refusal(f"the blow can go only to {names}")
        self.enter(Choice(question.key, foe, "table"))

    def declaration(self) -> OrdersQuestion:
        question = self.open_question()
        if not isinstance(question, OrdersQuestion):
            raise Refusal("orders are given when a side declares; undo to go back to that")
        return question

    def amend(self, orders: list[Order]) -> None:
        question = self.declaration()
        declaring = [order.who for order in question.orders]
        for order in orders:
            bar = (
                amendment_bar(self.fight, question.why, order)
                if order.who in declaring
                else "it is not declaring now"
            )
            if bar:
                raise Refusal(f"{self.fight.roller(order.who).name}: {bar}")
        self.enter(Orders(question.key, tuple(orders), False, "table"))

    def skip(self) -> None:
        question = self.open_question()
        if isinstance(question, SealedQuestion):
            raise Refusal("a sealed choice cannot be skipped; let the program pick, or skip the round")
        self.enter(Skip(question.key))

    def undo(self) -> None:
        """Take back the last thing that a person entered, with all that followed from it."""
        steps = self.history.steps
        for number in range(len(steps) - 1, -1, -1):
            by_hand = [index for index, entry in enumerate(steps[number].entries) if entry.by != "auto"]
            if by_hand:
                gone = steps[number].entries[by_hand[-1] :]
                self.history.undone.append(gone[0])
                del steps[number + 1 :]
                self.take_back(steps[number], by_hand[-1])
                picks = [entry for entry in gone if isinstance(entry, Pick)]
                if picks and (self.question is None or self.question.key != picks[0].key):
                    self.unseal(steps[number], picks[0].key, gone[0] is picks[0])
                self.run()
                return
        raise Refusal("there is nothing to undo")

    def unseal(self, step: Step, key: str, by_a_pick: bool) -> None:
        """The picks have been shown, so all of them go: none may stand against one who has seen it.

        Where the program made them all, nobody could gain by having seen one, and they are left alone.
        """
        picks = [entry for entry in step.entries if isinstance(entry, Pick) and entry.key == key]
        if picks or by_a_pick:
            step.entries = [entry for entry in step.entries if entry not in picks]
            self.history.undone += picks[::-1]
            self.history.unsealings += 1

    def take_back(self, step: Step, first: int) -> None:
        for entry in step.entries[first:]:
            if isinstance(entry, Faces) and entry.by != "auto":
                self.history.kept[entry.key] = entry
        del step.entries[first:]

    def redo(self) -> None:
        """A reveal comes back whole, with the pick that the program had made then."""
        undone, step = self.history.undone, self.history.steps[-1]
        if not undone:
            raise Refusal("there is nothing to redo")
        first = undone.pop()
        back = [first]
        if isinstance(first, Pick) and undone and (first.by == "auto" or is_pick(undone[-1], first.key)):
            back.append(undone.pop())
            step.entries = [entry for entry in step.entries if not is_pick(entry, first.key)]
        for entry in back:
            self.append(entry)
        self.run()
