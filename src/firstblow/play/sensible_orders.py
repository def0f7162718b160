"""The orders that are worth a thought as one figure declares. Any of them may still be against the rules."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from firstblow.encounters.roster import Roster
from firstblow.engine.orders.figures import order_of
from firstblow.engine.tactics.looks import Looks
from firstblow.engine.tactics.spending import every_option
from firstblow.engine.tactics.targets import Targets
from firstblow.model.enums import Action, Why
from firstblow.model.figure import Figure, Plan, joined
from firstblow.model.line import station
from firstblow.model.questions import OrdersQuestion
from firstblow.play.order_requests import request_for
from firstblow.play.requests import FeatRequest, OrderRequest
from firstblow.rules.common.arms import can_draw, shots_of
from firstblow.rules.common.matchups import blows_against, distance
from firstblow.rules.common.spell_limits import castable
from firstblow.views.text.names import Names

MOST_KINDS = 5  # of foe, those that the figure is fighting first
MOST_OPTIONS = 10  # spells and items, those that promise most
MOST_ZONES = 3
UNAIMED = (Action.STAND, Action.MOUNT, Action.SEEK, Action.FINISH, Action.BREAK_OFF, Action.FLEE)


class SensibleOrders:
    """The roster stands at the question, and is left as it was found."""

    def __init__(self, roster: Roster, question: OrdersQuestion, figure: Figure) -> None:
        self.roster, self.fight, self.figure, self.why = roster, roster.fight, figure, question.why
        self.legal = next(each for each in question.legal if each.who == figure.id)
        self.foes = [self.fight.figures[foe] for foe, _ in self.legal.foes]
        self.foes = [foe for foe in self.foes if foe.standing() and foe.rider is None]

    def requests(self) -> list[list[OrderRequest]]:
        """Each inner list has ways to give one order, of which the first that is allowed is meant."""
        standing, plan = Plan(), self.figure.plan
        standing.take_over(plan)
        if self.why is Why.PARRY:
            return [[self._blows_alone()], *self._parries()]
        found = [[each] for each in (*self._attacks(), *self._spending(), *self._feats(), *self._moves())]
        plan.take_over(standing)
        return found + self._parries()

    def _kinds(self, foes: Iterable[Figure]) -> list[list[Figure]]:
        kinds: dict[tuple[str, int], list[Figure]] = {}
        for foe in sorted(foes, key=lambda foe: not self.figure.engaged.has(foe.id)):
            kinds.setdefault((foe.creature.name, foe.zone), []).append(foe)
        return list(kinds.values())[:MOST_KINDS]

    def _attacks(self) -> Iterator[OrderRequest]:
        figure, missile, actions = self.figure, self.figure.creature.missile, self.legal.actions
        if Action.STRIKE in actions:
            for kind in self._kinds(foe for foe in self.foes if foe.id not in self.legal.beyond):
                yield self._aimed(Action.STRIKE, kind, blows_against(figure, kind[0]))
        if Action.SHOOT in actions and missile is not None:
            near = [foe for foe in self.foes if distance(self.fight, figure, foe) <= missile.range]
            for kind in self._kinds(near):
                yield self._aimed(Action.SHOOT, kind, shots_of(figure, missile))
        if Action.BREATHE in actions:
            yield OrderRequest(Action.BREATHE)

    def _aimed(self, action: Action, kind: list[Figure], blows: int) -> OrderRequest:
        plan, targets = self.figure.plan, Targets(Looks())
        plan.begin(action)
        for _ in range(max(1, blows)):
            plan.targets = joined(plan.targets, targets.best(self.fight, self.figure, kind, True))
        return OrderRequest(action, _names(plan.targets))

    def _spending(self) -> Iterator[OrderRequest]:
        """Where spells are declared before initiative, items and a class's own powers wait for the turn."""
        figure, names = self.figure, Names.of(self.fight)
        spells = castable(figure) if Action.CAST in self.legal.actions else []
        intention = self.fight.intentions.get(figure.id)
        if self.why is Why.INTENTION:
            spells = [each for each in spells if not each.innate]
        elif self.fight.rules.declare_first:
            declared = intention.cast.spell if intention is not None and intention.cast is not None else ""
            spells = [each for each in spells if each.innate or each.name == declared]
        options = every_option(self.fight, figure, spells)
        allowed = [each for each in options if each.cast is not None or Action.USE in self.legal.actions]
        for option in allowed[:MOST_OPTIONS]:
            option.order(figure)
            yield request_for(self.fight, names, order_of(self.fight, figure))

    def _feats(self) -> Iterator[OrderRequest]:
        """At the greatest foe, for each effect of which the pack suggests the terms."""
        great = [foe for foe in self.foes if foe.prowess.fantastic and not foe.warded]
        if great and Action.FEAT in self.legal.actions:
            foe = max(great, key=lambda each: (each.prowess.hit_dice, each.hp))
            for effect in self.roster.pack.data.feats:
                yield OrderRequest(Action.FEAT, [foe.name], feat=FeatRequest(effect))

    def _moves(self) -> Iterator[OrderRequest]:
        figure, fight, actions = self.figure, self.fight, self.legal.actions
        for action in UNAIMED:
            if action in actions and (action is not Action.BREAK_OFF or figure.engaged):
                yield OrderRequest(action)
        if Action.MOVE in actions:
            zones = [zone for zone in range(len(fight.zones)) if zone != figure.zone]
            for zone in sorted(zones, key=fight.distances[figure.zone].__getitem__)[:MOST_ZONES]:
                yield OrderRequest(Action.MOVE, zone=fight.zones[zone])
        if Action.CHANGE_PLACES in actions:
            yield from [OrderRequest(Action.CHANGE_PLACES, [each.name]) for each in self._reliefs()]
        for index, weapon in enumerate(figure.creature.weapons if Action.DRAW in actions else []):
            if can_draw(figure, index) and not weapon.unarmed:
                yield OrderRequest(Action.DRAW, weapon=weapon.name)
        yield OrderRequest(Action.WAIT)

    def _reliefs(self) -> list[Figure]:
        """The stoutest friend behind it, and the weakest before it."""
        friends = sorted([self.fight.figures[each] for each in self.legal.friends], key=lambda each: each.hp)
        own = station(self.figure)
        behind = [each for each in friends if station(each) > own]
        return behind[-1:] + [each for each in friends if station(each) < own][:1]

    def _blows_alone(self) -> OrderRequest:
        plan = self.figure.plan
        return OrderRequest(Action.STRIKE, _names(plan.targets or plan.parries))

    def _parries(self) -> list[list[OrderRequest]]:
        """One of each kind that is upon it, and as many as it can, with whatever blows that leaves."""
        if Action.STRIKE not in self.legal.actions:
            return []
        figure = self.figure
        foes = [self.fight.figures[each] for each in self.legal.parries]
        upon = [
            foe
            for foe in foes
            if foe.plan.strikes(figure) or (self.why is Why.DECLARE and figure.engaged.has(foe.id))
        ]
        most = [each for count in range(len(upon), 1, -1) for each in self._ways_to_parry(upon[:count])]
        return [*[self._ways_to_parry(kind[:1]) for kind in self._kinds(upon)], most]

    def _ways_to_parry(self, foes: list[Figure]) -> list[OrderRequest]:
        plan = self.figure.plan
        targets = _names(plan.targets if plan.action is Action.STRIKE and plan.targets else foes)
        parrying = OrderRequest(Action.STRIKE, parries=_names(foes))
        return [replace(parrying, targets=targets[:count]) for count in range(len(targets), -1, -1)]


def _names(figures: Iterable[Figure]) -> list[str]:
    return list(dict.fromkeys(each.name for each in figures))
