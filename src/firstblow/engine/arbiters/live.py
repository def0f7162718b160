"""The arbiter of play. It answers from the record, and stops at the first question that is still open."""

from collections import Counter
from dataclasses import replace
from typing import Final, final

from firstblow.engine.arbiters.automatic import Automatic
from firstblow.engine.arbiters.live_battle import LiveBattle
from firstblow.engine.arbiters.replay import Astray, Open, stream_for
from firstblow.engine.orders.figures import order_of, plan_of, shared_out, why_not_amend
from firstblow.engine.orders.room import claim_for_plan, make_way, take_room_again
from firstblow.engine.orders.unasked import is_unasked
from firstblow.engine.tactics.blasts import keep_out_of_blasts
from firstblow.engine.tactics.parries import could_parry
from firstblow.engine.tactics.secret_picks import own_pick, picker
from firstblow.engine.tactics.spells import is_among_friends
from firstblow.engine.tactics.tactician import Tactician
from firstblow.model.entries import Choice, Orders, Pick, Ruling
from firstblow.model.enums import Action, Facing, Why
from firstblow.model.events import Chose, Declared
from firstblow.model.fight import Fight, Side
from firstblow.model.figure import NOBODY, Figure, Figures, Plan
from firstblow.model.history import History, Step
from firstblow.model.orders import Order
from firstblow.model.powers import Power
from firstblow.model.questions import (
    ChoiceQuestion,
    OrdersQuestion,
    SealedQuestion,
    TargetQuestion,
    YesNoQuestion,
)
from firstblow.rules.common.engagement import disengage, engaged
from firstblow.rules.common.line import give_up_room
from firstblow.rules.tactical.intentions import has_a_spell_left, must_declare_a_move
from firstblow.rules.tactical.legal_orders import legal_orders
from firstblow.rules.tactical.reach import acts

NO_COUNTER: Final = "no counter"


@final
class Live(LiveBattle):
    def __init__(self, fight: Fight, history: History, then: Tactician | None = None) -> None:
        super().__init__(fight, history, then)
        self.plans: Final[dict[int, list[tuple[Figure, Plan]]]] = {}  # by entry, as with `naturals`
        self.standing_orders = {(why, order.who): order for why, order in history.steps[-1].standing_orders}

    def next_step(self) -> Step:
        standing = tuple([(why, order) for (why, _), order in self.standing_orders.items()])
        auto, hidden = tuple(sorted(self.auto)), tuple(sorted(self.hidden))
        return Step(self.fight.position(), self.fight.round, auto, standing, hidden=hidden)

    def agree(self, why: Why, side: Side) -> bool:
        yes = Tactician.agree(self, why, side)
        return self.yes_or_no(why, side, yes, yes)

    def moves_first(self, fight: Fight, side: Side) -> bool:
        return self.yes_or_no(Why.MOVE_FIRST, side, Tactician.moves_first(self, fight, side), True)

    def yes_or_no(self, why: Why, side: Side, yes: bool, usual: bool) -> bool:
        """`yes` is what the program would answer, and `usual` what is proposed to a person."""
        key = self.key(why, side)
        answer = self.recorded(key)
        if isinstance(answer, Choice):
            yes = answer.value != 0
        elif answer is None and self.then is None:
            if side.side not in self.auto:
                raise Open(YesNoQuestion(key, why, side.side, usual and self.is_advisable(why)))
            self.record(Choice(key, int(yes), "auto"))
        if self.listening:
            self.tell(Chose(why, side.side, yes))
        return yes

    def choose(self, why: Why, figure: Figure, options: list[str], usual: int) -> int:
        """What is proposed to a player spends nothing."""
        if why is Why.OFFER and self.then is None and self.is_asked(figure) and figure.creature.player:
            usual = len(options) - 1
        return self.chosen(
            ChoiceQuestion(self.key(why, figure), why, figure.side, figure.id, tuple(options), usual)
        )

    def counter(self, fight: Fight, defender: Figure, attacker: Figure, spells: list[Power]) -> Power | None:
        """What is proposed to a player spends nothing, so it is never a counter."""
        is_played = self.then is None and self.is_asked(defender) and fight.side_of(defender).party
        usual = None if is_played else Tactician.counter(self, fight, defender, attacker, spells)
        order = attacker.plan.cast
        names = [
            spell.name + " into the melee" * is_among_friends(fight, defender, spell, attacker)
            for spell in spells
        ]
        question = ChoiceQuestion(
            self.key(Why.COUNTER, defender),
            Why.COUNTER,
            defender.side,
            defender.id,
            (*names, NO_COUNTER),
            len(spells) if usual is None else [spell.name for spell in spells].index(usual.name),
            attacker.id,
            "" if order is None else order.spell,
            tuple([each.id for each in attacker.plan.targets]),
        )
        chosen = self.chosen(question)
        return spells[chosen] if chosen < len(spells) else None

    def chosen(self, question: ChoiceQuestion) -> int:
        answer = self.recorded(question.key)
        if isinstance(answer, Choice):
            if not 0 <= answer.value < len(question.options):
                self.read -= 1
                raise Astray
            return answer.value
        if answer is None and self.then is None:
            if self.is_asked(self.fight.figures[question.who]):
                raise Open(question)
            self.record(Choice(question.key, question.default, "auto"))
        return question.default

    def seal(self, fight: Fight, why: Why, figures: Figures) -> None:
        """Those who pick for themselves do so first. The odds ignore a pick until all are in, or they would tell it."""
        key = self.key(why, fight.sides[0])
        waiting = list(figures)
        while waiting:
            self.apply_rulings(True)
            if not all(figure.standing() and figure.rival != NOBODY for figure in figures):
                break
            answer = self.recorded(key)
            if answer is None and self.then is not None:
                Tactician.seal(self, fight, why, figures)
                return
            if answer is None:
                answer = self.sealed_unasked(key, why, figures, waiting)
            if not isinstance(answer, Pick) or fight.figures[answer.who] not in waiting:
                raise Astray
            fight.figures[answer.who].pick = answer.value
            waiting.remove(fight.figures[answer.who])
        for figure in waiting:
            figure.pick = 0

    def sealed_unasked(self, key: str, why: Why, figures: Figures, waiting: list[Figure]) -> Pick:
        fight = self.fight
        for figure in waiting:
            if figure.side in self.auto or not fight.side_of(figure).picks_by_hand:
                pick = Pick(key, figure.id, drawn_pick(fight, self.history, key, why, figure), "auto")
                self.record(pick)
                return pick
        pickers = tuple([picker(fight, why, figure, figure not in waiting) for figure in figures])
        raise Open(SealedQuestion(key, why, waiting[0].side, pickers))

    def pick(self, fight: Fight, figure: Figure, foes: list[Figure]) -> Figure | None:
        if len(foes) == 1:
            return foes[0]
        if self.heir is not None:
            return self.heir.pick(fight, figure, foes)
        key = self.key(Why.TARGET, figure)
        answer = self.recorded(key)
        if answer is not None:
            return fight.figures[answer.value] if isinstance(answer, Choice) else None
        self.seed_for(key)
        self.for_a_person = self.then is None and figure.allegiance not in self.auto
        target = Tactician.pick(self, fight, figure, foes)
        if target is not None and self.then is None:
            if self.is_asked(figure):
                raise Open(
                    TargetQuestion(key, figure.side, figure.id, tuple([foe.id for foe in foes]), target.id)
                )
            self.record(Choice(key, target.id, "auto"))
        return target

    def any_of(self, fight: Fight, figure: Figure, foes: list[Figure]) -> Figure:
        """What is proposed to the table is steady: foes that it is fighting already, shared out evenly."""
        if not self.for_a_person:
            return Tactician.any_of(self, fight, figure, foes)
        declared = Counter(
            [target.id for ally in fight.side_of(figure).ranks for target in ally.plan.targets]
        )
        return min(
            foes, key=lambda foe: (not engaged(figure, foe), declared.get(foe.id, 0), bool(foe.engaged))
        )

    def declare(self, fight: Fight, figures: list[Figure]) -> None:
        if fight.hidden and figures and fight.side_of(figures[0]).party:
            self.disengage_the_hidden()
        if self.heir is None:
            self.take_orders(Why.DECLARE, figures)
        else:
            self.heir.declare(fight, figures)

    def disengage_the_hidden(self) -> None:
        """Or the party's choices, such as not being able to shoot, would show that something is upon it."""
        for who in self.hidden:
            disengage(self.fight, self.fight.figures[who])

    def declare_intentions(self, fight: Fight) -> Figures:
        if fight.hidden:
            self.disengage_the_hidden()
        if self.heir is not None:
            return self.heir.declare_intentions(fight)
        for side in fight.sides:
            self.take_orders(Why.INTENTION, side.ranks)
        self.take_unasked_orders()
        return tuple(
            [figure for figure in fight.figures if figure.plan.action is not Action.WAIT and acts(figure)]
        )

    def take_unasked_orders(self) -> None:
        while True:
            entry = next((each for each in self.entries[self.read :] if not isinstance(each, Ruling)), None)
            if not isinstance(entry, Orders) or not is_unasked(entry):
                return
            self.recorded(entry.key)
            self.follow(entry.orders)
            if self.listening:
                self.tell(Declared(Why.INTENTION, entry.orders))

    def declare_parries(self, fight: Fight, figures: list[Figure]) -> None:
        if self.heir is None:
            self.take_orders(Why.PARRY, figures)
        else:
            self.heir.declare_parries(fight, figures)

    def declaring(self, why: Why, figures: list[Figure]) -> list[Figure]:
        return [figure for figure in figures if self.declares(why, figure)]

    def declares(self, why: Why, figure: Figure) -> bool:
        fight = self.fight
        if why is Why.INTENTION:
            return fight.contested() and (has_a_spell_left(figure) or must_declare_a_move(fight, figure))
        return fight.contested() and (acts(figure) if why is Why.DECLARE else could_parry(fight, figure))

    def any_declares(self, why: Why, figures: list[Figure]) -> bool:
        """Only a spell to cast stops a side before initiative."""
        if why is Why.INTENTION:
            return self.fight.contested() and any(has_a_spell_left(figure) for figure in figures)
        return any(self.declares(why, figure) for figure in figures)

    def take_orders(self, why: Why, figures: list[Figure]) -> None:
        """Any number of amendments, then the final word."""
        if not self.any_declares(why, figures):
            return
        key = self.key(why, self.fight.side_of(figures[0]))
        amendments: dict[int, Order] = {}
        while True:
            self.apply_rulings(True)
            if self.has_rulings and not self.any_declares(why, figures):
                return  # an override has left nobody to give the final word
            answer = self.recorded(key)
            if not isinstance(answer, Orders) or answer.final:
                break
            amendments.update({order.who: order for order in answer.orders})
        if answer is None:
            orders = self.propose(key, why, self.declaring(why, figures), amendments)
        else:
            orders = answer.orders if isinstance(answer, Orders) else ()
            self.follow(orders)
        for order in amendments.values() if why is not Why.INTENTION else ():
            self.keep(why, order)
        if self.listening and orders:
            self.tell(Declared(why, orders))

    def follow(self, orders: tuple[Order, ...]) -> None:
        """Those of the entry that has just been read."""
        plans, fight = self.plans.get(self.read), self.fight
        if plans is None:
            plans = self.plans[self.read] = [
                (fight.figures[each.who], plan_of(fight, each)) for each in orders
            ]
        for figure, plan in plans:
            figure.plan.take_over(plan)

    def propose(
        self, key: str, why: Why, figures: list[Figure], amendments: dict[int, Order]
    ) -> tuple[Order, ...]:
        """The side's tactics, then its standing orders, then this round's amendments."""
        fight, side = self.fight, figures[0].allegiance
        by_hand = self.for_a_person = self.then is None and side not in self.auto
        self.seed_for(key)
        self.look_afresh()
        proposed: list[Figure] = []
        for figure in figures:
            if by_hand and self.adopt(why, self.still_standing(why, figure)):
                continue
            if why is Why.DECLARE:
                self.declare_each(fight, [figure])
                proposed += [] if figure.id in amendments else [figure]
            elif why is Why.INTENTION:
                self.intend(fight, figure)
            else:
                Tactician.declare_parries(self, fight, [figure])
        # Last, so that amending one figure's order does not shift what is proposed for the others.
        self.amend(why, figures, proposed, amendments)
        keep_out_of_blasts(fight, figures, proposed)
        if self.then is not None and not self.listening:
            return ()
        orders = [order_of(fight, figure) for figure in figures]
        if by_hand and any(self.is_asked(figure) for figure in figures):
            make_way(fight, proposed)  # for whatever is ordered next
            raise Open(
                OrdersQuestion(
                    key,
                    why,
                    side,
                    tuple(orders),
                    tuple([legal_orders(fight, f, why is Why.INTENTION) for f in figures]),
                )
            )
        if self.then is None:
            self.record(Orders(key, tuple(orders), True, "auto"))
            self.follow(tuple(orders))  # as they will be read back
        return tuple(orders)

    def amend(
        self, why: Why, figures: list[Figure], proposed: list[Figure], amendments: dict[int, Order]
    ) -> None:
        """All give up their room around their foes first, so that two can exchange targets."""
        amended = [figure for figure in figures if figure.id in amendments]
        displaced = make_way(self.fight, proposed) if amended else []
        for figure in amended:
            give_up_room(figure)
        for figure in amended:
            if not self.adopt(why, amendments[figure.id]) and why is Why.DECLARE:
                claim_for_plan(self.fight, figure)
        for figure in displaced:
            if not take_room_again(self.fight, figure):
                figure.plan.begin(Action.WAIT)
                self.declare_each(self.fight, [figure])

    def still_standing(self, why: Why, figure: Figure) -> Order | None:
        """An order does not stand to break up a duel, nor to waste blows on a boss.

        It takes in any attacks that the figure has gained since, but no action die that it was given to keep.
        """
        order = self.standing_orders.get((why, figure.id))
        targets = [] if order is None else [self.fight.figures[foe] for foe in order.targets]
        if order is None or any(foe.apart or foe.warded for foe in targets):
            return None
        if why is not Why.DECLARE or self.fight.rules.action_dice:
            return order
        return shared_out(self.fight, why, order, len(targets))

    def adopt(self, why: Why, order: Order | None) -> bool:
        """Make an order the figure's plan, if the rules still allow it."""
        if order is None or why_not_amend(self.fight, why, order):
            return False
        figure = self.fight.figures[order.who]
        figure.plan.take_over(plan_of(self.fight, order))
        if why is Why.DECLARE:
            claim_for_plan(self.fight, figure)
        return True

    def keep(self, why: Why, order: Order) -> None:
        """Blows, parries and shots stand until they are changed; a flank, a rear or a charge lasts one round."""
        self.standing_orders.pop((Why.PARRY, order.who), None)
        self.standing_orders.pop((why, order.who), None)
        if order.action in (Action.STRIKE, Action.SHOOT):
            self.standing_orders[why, order.who] = replace(
                order, facing=Facing.FRONT, charge=False, anyway=False
            )


def drawn_pick(fight: Fight, history: History, key: str, why: Why, figure: Figure) -> int:
    """Unlike dice it changes once a reveal is undone, since the other picker has seen it by then."""
    stream = stream_for(history.seed, f"{key}/{figure.id}/{history.unsealings}")
    return own_pick(Automatic(stream), fight, why, figure)
