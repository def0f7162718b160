"""A fight in play, and all that a person can enter in its record."""

from firstblow.dice import parse_damage
from firstblow.engine.arbiters.live import drawn_pick
from firstblow.engine.arbiters.live_dice import LUCK_BURNED, faces_for, kept_faces
from firstblow.engine.orders.figures import why_not_amend
from firstblow.engine.orders.unasked import unasked_declaration
from firstblow.engine.overrides.figures import check_override
from firstblow.engine.tactics.secret_picks import numbered
from firstblow.engine.undo import Undoing
from firstblow.errors import Refusal, said_of
from firstblow.model.entries import (
    AT_THE_START,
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
)
from firstblow.model.enums import Why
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
from firstblow.model.unit import FIRST_UNIT
from firstblow.rules.common import luck

# Their rules read the face of the die.
UNMODIFIED = (Why.INITIATIVE, Why.CHASE, Why.FALL, Why.CLASH, Why.BIND, Why.FLURRY, Why.SCATTER)


class Record(Undoing):
    """Whatever is entered is checked first. A verb that is refused half way goes back to its `snapshot`."""

    def enter(self, entry: Entry) -> None:
        self.entered += 1
        self.append(entry)
        was_luck_die = isinstance(self.question, RollQuestion) and self.question.terms.why is Why.LUCK_DIE
        self.run()
        if was_luck_die and self.burned_on_kept_dice():
            self.accept()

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
        self.run_after(Ruling(self.pauses, override, "auto"))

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
            else luck.why_not_burn_luck(self.fight, burner, self.fight.figures[roller], why, points)
        )
        if bar:
            raise Refusal(bar)
        self.enter(Ruling(self.pauses, BurnLuck(question.key, burner.id, points, luck.cancels(why))))

    def burn_luck_after(self, points: int, who: int | None = None) -> None:
        """On the roll just made: it is opened again, and keeps its dice."""
        last = self.last_roll()
        if last is None:
            raise Refusal("Luck is burned straight after a roll, before anything else is entered")
        self.reopen(last)
        if isinstance(self.question, RollQuestion) and luck.is_past_luck(self.question.terms.why, last.faces):
            raise Refusal("a natural 1 fails however much Luck is burned on it")
        self.burn_luck(points, who)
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

    def unasked_declaration(self) -> OrdersQuestion | None:
        return unasked_declaration(self.fight, self.history, self.question)

    def declaration(self) -> OrdersQuestion:
        question = self.unasked_declaration() or self.open_question()
        if not isinstance(question, OrdersQuestion):
            raise Refusal("orders are given when a side declares; go on to that, or undo back to it")
        return question

    def amend(self, orders: list[Order]) -> None:
        question = self.declaration()
        declaring = [order.who for order in question.orders]
        for order in orders:
            name = self.fight.roller(order.who).name
            bar = (
                why_not_amend(self.fight, question.why, order)
                if order.who in declaring
                else f"{name} is not declaring now"
            )
            if bar:
                raise Refusal(said_of(name, bar))
        self.enter(Orders(question.key, tuple(orders), question is not self.question, "table"))

    def skip(self) -> None:
        question = self.open_question()
        if isinstance(question, SealedQuestion):
            raise Refusal("a sealed choice cannot be skipped; let the program pick, or skip the round")
        self.enter(Skip(question.key))
