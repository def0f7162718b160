"""An army's orders and quick combat's table in live play."""

from firstblow.engine.arbiters.live_dice import LiveDice
from firstblow.engine.arbiters.replay import Open
from firstblow.engine.orders.units import command_of, legal_orders_of_unit, order_of_unit, why_not_command
from firstblow.engine.tactics.tactician import Tactician
from firstblow.model.entries import Orders, Tabulated
from firstblow.model.enums import Action, Deed, Why
from firstblow.model.events import Tabled
from firstblow.model.fight import Fight
from firstblow.model.orders import Order
from firstblow.model.questions import OrdersQuestion
from firstblow.model.quick_table import QuickTable
from firstblow.model.unit import Unit
from firstblow.rules.mass.legal_orders import takes_orders


class Untabled(Exception):
    """Quick combat's table is wanted, for the fight as it now stands."""

    def __init__(self, key: str) -> None:
        super().__init__()
        self.key = key


class LiveBattle(LiveDice):
    def tabulate(self, fight: Fight) -> QuickTable | None:
        key = self.key(Why.COMMIT, fight.party())
        answer = self.recorded(key)
        if isinstance(answer, Tabulated):
            self.tell(Tabled(answer.table.prospect))
            return answer.table
        if self.then is None:
            raise Untabled(key)
        return None

    def is_advisable(self, why: Why) -> bool:
        """One roll is proposed only against a rabble."""
        if why is not Why.COMMIT:
            return True
        return [event for event in self.events if isinstance(event, Tabled)][-1].prospect.is_a_rabble()

    def command(self, fight: Fight, units: list[Unit]) -> None:
        """Any number of amendments, then the final word."""
        key = self.key(Why.COMMAND, fight.sides[units[0].side])
        amendments: dict[int, Order] = {}
        while True:
            self.apply_rulings(True)
            ready = [unit for unit in units if takes_orders(unit)]
            if not ready or not fight.battle.is_joined():
                return  # an override has left nobody to give the final word
            fight.battle.line_up(0)
            fight.battle.line_up(1)
            answer = self.recorded(key)
            if not isinstance(answer, Orders) or answer.final:
                break
            amendments.update({order.who: order for order in answer.orders})
        if answer is None:
            self.propose_commands(key, ready, amendments)
        for order in answer.orders if isinstance(answer, Orders) else ():
            fight.battle.unit(order.who).order = command_of(fight, order)
        for unit in [each for each in ready if each.order.words]:
            self.note(Deed.DOES, unit, None, unit.order.words)

    def propose_commands(self, key: str, units: list[Unit], amendments: dict[int, Order]) -> None:
        """Their simple orders, then this turn's amendments. With miniatures, no move is proposed to the referee."""
        fight, side = self.fight, units[0].side
        by_hand = self.then is None and side not in self.auto
        Tactician.command(self, fight, units)
        for unit in units:
            if by_hand and fight.battle.miniatures:
                unit.order.begin(Action.WAIT)
            if unit.id in amendments and not why_not_command(fight, amendments[unit.id]):
                unit.order = command_of(fight, amendments[unit.id])
        orders = tuple([order_of_unit(unit) for unit in units])
        if by_hand:
            legal = tuple([legal_orders_of_unit(fight, unit) for unit in units])
            raise Open(OrdersQuestion(key, Why.COMMAND, side, orders, legal))
        if self.then is None:
            self.record(Orders(key, orders, True, "auto"))
