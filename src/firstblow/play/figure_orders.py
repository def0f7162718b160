"""Turning what the table says into a figure's order."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import cycle, islice

from firstblow.encounters.roster import Roster
from firstblow.engine.orders.figures import plan_of, shared_out
from firstblow.engine.tactics.spells import group_for, is_worth
from firstblow.errors import Refusal
from firstblow.model.enums import Action, Facing, OpeningState, Why
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, Plan
from firstblow.model.orders import Cast, Feat, Order
from firstblow.model.questions import OrdersQuestion
from firstblow.packs.resolve.feats import agree_feat, known_or_own, spell_key
from firstblow.play.item_orders import using_or_other
from firstblow.play.names import figure_named, figures_named, one_of, zone_named
from firstblow.play.requests import FeatRequest, OrderRequest, burnable
from firstblow.rules.common.arms import can_draw
from firstblow.rules.common.boss_openings import bosses_facing, openings_of, readiest_boss, those
from firstblow.rules.common.line import line_allows
from firstblow.rules.common.matchups import distance
from firstblow.rules.common.spell_limits import why_not_cast_on
from firstblow.rules.tactical.declarations import foes_of, why_not_reach
from firstblow.rules.tactical.extra_actions import blows_of_one_die
from firstblow.rules.tactical.ranged import breath_victims
from firstblow.views.text.wording import listed


def orders_for(
    roster: Roster, question: OrdersQuestion, who: Sequence[str], request: OrderRequest
) -> list[Order]:
    """For one figure, a group, or all who are declaring. A group spreads itself over the foes that are named."""
    fight = roster.fight
    declaring = [fight.figures[order.who] for order in question.orders]
    figures = [figure for name in who or ["all"] for figure in figures_named(fight, name, declaring)]
    spreads = len(figures) > 1 and request.action in (Action.STRIKE, Action.SHOOT)
    if not spreads or not request.targets or _are_dealt(fight, question, figures, request.targets):
        return [order_for(roster, question, figure, request) for figure in figures]
    foes = cycle(_foes(fight, figures[0], request.targets))
    return [
        order_for(roster, question, figure, replace(request, targets=[fight.figures[foe].name]))
        for figure, foe in zip(figures, foes, strict=False)
    ]


def within_reach(fight: Fight, orders: list[Order]) -> tuple[list[Order], list[str]]:
    """Of a group's orders, those that the line allows, and a warning of the rest. With none, all stay to be refused."""
    kept = [
        each for each in orders if not why_not_reach(fight, fight.figures[each.who], plan_of(fight, each))
    ]
    left = [
        fight.figures[who].name for who in sorted({each.who for each in orders} - {each.who for each in kept})
    ]
    if not kept or not left:
        return orders, []
    return kept, [f"out of reach, and so left with the order that stood: {listed(left)}"]


def _are_dealt(fight: Fight, question: OrdersQuestion, figures: list[Figure], targets: Sequence[str]) -> bool:
    """Each of them has just these targets already, as when a line of like orders is sent back."""
    dealt = {order.who: order.targets for order in question.orders}
    named = sorted(_foes(fight, figures[0], targets))
    return all(sorted(dealt.get(figure.id, ())) == named for figure in figures)


def order_for(roster: Roster, question: OrdersQuestion, figure: Figure, request: OrderRequest) -> Order:
    fight = roster.fight
    proposed = _proposed_for(fight, question, figure)
    if request.action is Action.CAST and request.spell is not None:
        return _casting(roster, figure, proposed, request.spell, request)
    if request.action in (Action.USE, Action.OTHER):
        return using_or_other(roster, figure, proposed, request)
    if request.action in (Action.SEEK, Action.FINISH):
        return _against_boss(fight, figure, request)
    order = _as_asked(roster, question.why, figure, proposed, request)
    targets = order.targets
    if request.feat is not None and targets:
        feat, foe = request.feat, fight.figures[targets[0]]
        terms = _terms(roster, feat, foe)
        if foe.warded:
            return Order(figure.id, Action.FINISH, (foe.id,), feat=terms, anyway=request.anyway)
        return replace(order, feat=terms)
    if request.once and targets:
        if not fight.rules.action_dice:
            raise Refusal("these rules have no action dice to keep")
        blows = blows_of_one_die(figure) if request.action is Action.STRIKE else 1
        return replace(order, targets=tuple(islice(cycle(targets), blows)))
    return shared_out(fight, question.why, order, len(request.targets or ()))


def _proposed_for(fight: Fight, question: OrdersQuestion, figure: Figure) -> Order:
    proposed = next((order for order in question.orders if order.who == figure.id), None)
    if proposed is None and question.why is Why.INTENTION:
        raise Refusal(
            f"{figure.name} has nothing to declare before initiative; give the order when the turn comes"
        )
    if proposed is None:
        raise Refusal(
            f"{figure.name} is not declaring now; these are the orders of {fight.sides[question.side].name}"
        )
    return proposed


def _as_asked(roster: Roster, why: Why, figure: Figure, proposed: Order, request: OrderRequest) -> Order:
    """With its names looked up, and before its blows are dealt. What is left unsaid may be as it was proposed."""
    fight = roster.fight
    aimed = request.action in (Action.STRIKE, Action.SHOOT, Action.BREATHE, Action.FEAT, Action.GRAPPLE)
    whom = _friends if request.action is Action.CHANGE_PLACES else _foes
    named = whom(fight, figure, request.targets or ())
    targets = (
        named
        if request.targets is not None or not aimed
        else _usual_targets(fight, figure, proposed, request)
    )
    order = Order(
        figure.id,
        request.action,
        targets,
        _foes(fight, figure, request.parries),
        request.facing or (proposed.facing if why is Why.PARRY else Facing.FRONT),
        zone=None if request.zone is None else zone_named(fight, request.zone),
        weapon=_weapon(figure, request.weapon) if request.action is Action.DRAW else None,
        deed=(roster.pack.find("effects", request.deed) or " ".join(request.deed.split()))
        if request.deed
        else "",
        **request.manner(),
    )
    return replace(
        order,
        anyway=order.anyway
        or (why is Why.PARRY and proposed.anyway and set(targets) <= set(proposed.targets)),
        unhorse=order.unhorse or (request.targets is None and proposed.unhorse),
        charge=order.charge and "charging" in fight.rules.conditions,  # elsewhere, whoever closes is charging
    )


def _terms(roster: Roster, asked: FeatRequest, foe: Figure) -> Feat:
    """What is left unsaid is as a boss's terms have it, if they are for that effect, or as the pack suggests."""
    agree = partial(
        agree_feat, roster.pack, asked.effect, foe.prowess.hit_dice, realm=asked.realm, bonus=asked.bonus
    )
    effect = known_or_own(roster.pack, "feats", asked.effect)
    if foe.warded and foe.boss is not None and (stand := foe.boss.terms).effect == effect:
        return agree(stand.target if asked.target is None else asked.target, asked.stakes or stand.stakes)
    return agree(asked.target, asked.stakes)


def _against_boss(fight: Fight, figure: Figure, request: OrderRequest) -> Order:
    """Only an opening that is revealed can be named, so that a guess tells a player nothing."""
    bosses, readiest = bosses_facing(fight, figure), readiest_boss(fight, figure)
    if request.targets:
        readiest = figure_named(fight, request.targets[0], bosses)
        bosses = [each for each in bosses if each is readiest]
    if not bosses or request.action is Action.FINISH or not request.opening:
        targets = () if readiest is None else (readiest.id,)
        return Order(
            figure.id, request.action, targets, anyway=request.anyway and request.action is Action.FINISH
        )
    known = [(boss, each) for boss in bosses for each in those(boss, OpeningState.REVEALED)]
    boss, chosen = known[
        one_of("opening", request.opening, [openings_of(boss)[each].name for boss, each in known])
    ]
    return Order(figure.id, Action.SEEK, (boss.id,), opening=(boss.id, chosen))


def _casting(roster: Roster, caster: Figure, proposed: Order, name: str, request: OrderRequest) -> Order:
    """With no target named, it is one that the spell would do some good at, the proposed one first."""
    fight = roster.fight
    burn = tuple((burnable(ability), points) for ability, points in request.burn.items())
    cast = Cast(spell_key(roster.pack, name, caster.creature.patron), request.spell_level, burn)
    spell = fight.rules.spells.get(cast.spell)
    if spell is not None and spell.higher:
        cast = replace(cast, level=max(cast.level, spell.level))
    spell = spell if spell is not None and spell.played else None
    open_to = (
        []
        if spell is None
        else [each for each in fight.figures if not why_not_cast_on(fight, caster, spell, each)]
    )
    targets = [each for whom in request.targets or () for each in figures_named(fight, whom, open_to)]
    if spell is not None and not targets:
        open_to.sort(
            key=lambda each: (not is_worth(fight, caster, spell, each), each.id not in proposed.targets)
        )
        worth = [each for each in open_to if is_worth(fight, caster, spell, each)]
        targets = list(group_for(spell, caster, open_to[0], worth)) if open_to else []
    return Order(
        caster.id,
        Action.CAST,
        tuple(each.id for each in targets),
        cast=cast,
        anyway=request.anyway,
        only=request.only,
    )


def _foes(fight: Fight, figure: Figure, names: Sequence[str]) -> tuple[int, ...]:
    return tuple(foe.id for name in names for foe in figures_named(fight, name, foes_of(fight, figure)))


def _friends(fight: Fight, figure: Figure, names: Sequence[str]) -> tuple[int, ...]:
    return tuple(figure_named(fight, name, fight.side_of(figure).ranks).id for name in names)


def _usual_targets(fight: Fight, figure: Figure, proposed: Order, request: OrderRequest) -> tuple[int, ...]:
    if request.action is Action.BREATHE and proposed.action is not Action.BREATHE:
        return tuple(foe.id for foe in breath_victims(fight, figure))
    aimed_at = [
        foe
        for foe in proposed.targets or proposed.parries
        if fight.figures[foe].allegiance != figure.allegiance
    ]
    targets = tuple(dict.fromkeys(aimed_at))
    if not targets:
        nearest = sorted(
            foes_of(fight, figure),
            key=lambda foe: (distance(fight, figure, foe), not line_allows(fight, figure, foe, Plan())),
        )
        targets = tuple(foe.id for foe in nearest[:1])
    return targets[:1] if request.action in (Action.FEAT, Action.GRAPPLE) else targets


def _weapon(figure: Figure, name: str | None) -> int:
    """Of two weapons with one name, it is the one that can be drawn."""
    weapons = figure.creature.weapons
    places = sorted(range(len(weapons)), key=lambda index: not can_draw(figure, index))
    return places[0 if name is None else one_of("weapon", name, [weapons[index].name for index in places])]
