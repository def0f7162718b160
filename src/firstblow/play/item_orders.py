"""Turning what the table says into an order to use an item, or to do something else."""

from collections.abc import Collection

from firstblow.encounters.roster import Roster
from firstblow.engine.tactics.spells import group_for, is_worth
from firstblow.errors import plain
from firstblow.model.belongings import carried
from firstblow.model.enums import Action
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.orders import Order
from firstblow.model.ruleset import Item
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.item_lists import known_item, spellings
from firstblow.play.names import figures_named, matches, one_of
from firstblow.play.requests import OrderRequest
from firstblow.rules.common.gear import item_named, powers_of
from firstblow.rules.common.spell_limits import likely_outcome, why_not_cast_on
from firstblow.rules.tactical.declarations import foes_of
from firstblow.rules.tactical.item_limits import why_not_use_on
from firstblow.values import one_line


def item_meant(pack: Pack, text: str, own: Collection[str]) -> str:
    """The whole name of one of these or of the pack's, or else as much of one of these as is clear."""
    exact = next((each for each in spellings(text) if each in own), "") or known_item(pack, text)
    if exact or not matches(text, list(own)):
        return exact or plain(text)
    return list(own)[one_of("item", text, list(own))]


def use_meant(pack: Pack, user: Figure, text: str) -> str:
    """A power may be named after its item and a colon, or alone."""
    own = list(carried(user.ledger))
    head, colon, power = text.partition(":")
    if colon and (powers := [each.name for each in powers_of(user, item_meant(pack, head, own))]):
        return powers[one_of("power", power, [name.partition(": ")[2] for name in powers])]
    name = item_meant(pack, text, own)
    if name in own or name in user.rules.items:
        return name
    return item_meant(pack, text, [each.name for held in own for each in powers_of(user, held)])


def using_or_other(roster: Roster, user: Figure, proposed: Order, request: OrderRequest) -> Order:
    if request.action is Action.OTHER:
        return Order(user.id, Action.OTHER, words=one_line(request.words or ""), anyway=request.anyway)
    fight, item = roster.fight, item_named(user, use_meant(roster.pack, user, one_line(request.item or "")))
    marks = _open_to(fight, user, item)
    targets = [each for whom in request.targets or () for each in figures_named(fight, whom, marks)]
    targets = targets or _usual_targets(fight, user, item, marks, proposed)
    if item.missile is not None and len(request.targets or ()) == 1:
        targets = targets[:1]  # a plural names the crowd that it is thrown at
    ids = tuple(each.id for each in targets)
    return Order(user.id, Action.USE, ids, item=item.name, anyway=request.anyway, only=request.only)


def _open_to(fight: Fight, user: Figure, item: Item) -> list[Figure]:
    if item.spell is None:
        return foes_of(fight, user) if item.ammunition else []
    return [each for each in fight.figures if not why_not_cast_on(fight, user, item.spell, each)]


def _usual_targets(
    fight: Fight, user: Figure, item: Item, marks: list[Figure], proposed: Order
) -> list[Figure]:
    """A potion is its user's own. Anything else is for one that it would do some good at, the proposed one first."""
    spell = item.spell
    if item.how == "drunk" and (spell is None or spell.at != "foes"):
        return [user]
    worth = [each for each in marks if spell is not None and is_worth(fight, user, spell, each)]
    ranked = sorted(
        marks,
        key=lambda each: (
            why_not_use_on(fight, user, item, each) != "",
            each not in worth,
            spell is not None and likely_outcome(spell, user, each) is None,
            each.hp - each.max_hp if each.allegiance == user.allegiance else 0,
            each.id not in (*proposed.targets, user.id),
        ),
    )
    return list(group_for(spell, user, ranked[0], worth)) if spell is not None and ranked else ranked[:1]
