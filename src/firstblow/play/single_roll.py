"""The single roll at a boss as it now stands: who may make it, at what chance, and if nobody may, why not."""

from collections import defaultdict
from dataclasses import replace

from firstblow.engine.arbiters.enumerating import Enumerating
from firstblow.model.enums import Action, FeatResult
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, has
from firstblow.model.orders import Feat, Order
from firstblow.model.stages import Boss
from firstblow.rules.common.boss_openings import boss_facing, still_needed, why_not_single_roll
from firstblow.rules.fantastic.boss import single_roll
from firstblow.views.scene import BossView, ChanceView
from firstblow.views.seats.scales import boss_view, bosses_of
from firstblow.views.text.names import Names
from firstblow.views.text.orders import boss_terms, chance_in_words


def boss_views(fight: Fight, names: Names, for_referee: bool) -> list[BossView]:
    """Of those that have a name for this seat. Players are told the terms once the roll is theirs to make."""
    return [
        _with_chances(fight, names, boss, for_referee)
        if for_referee or not still_needed(boss)
        else boss_view(boss, names.figures[boss.id], False)
        for boss in bosses_of(fight)
        if names.figures[boss.id]
    ]


def as_it_would_be(fight: Fight, figure: Figure, proposed: Boss) -> BossView:
    """For the referee, while terms are being agreed."""
    stands, figure.boss = figure.boss, proposed
    try:
        return _with_chances(fight, Names.of(fight), figure, True)
    finally:
        figure.boss = stands


def _with_chances(fight: Fight, names: Names, boss: Figure, for_referee: bool) -> BossView:
    assert boss.boss is not None
    party = [
        each for each in fight.figures if fight.side_of(each).party and each.standing() and not each.rider
    ]
    bars = {each: why_not_single_roll(each, boss) for each in party if each.side != boss.side}
    chances = [
        ChanceView(names.figures[each.id], *_chances(fight, each, boss, None))
        for each in bars
        if not bars[each]
    ]
    barred = "it is hidden from the party" if has(fight.hidden, boss) else ""
    barred = barred or ("" if chances else next(iter(bars.values()), ""))
    view = boss_view(boss, names.figures[boss.id], for_referee)
    chances = chances if _may_know_the_chance(boss.boss, for_referee) else []
    return replace(view, terms=boss_terms(boss.boss), chances=chances, barred=barred)


def _may_know_the_chance(terms: Boss, for_referee: bool) -> bool:
    """That of an attack roll would give away the boss's armour class."""
    return for_referee or not terms.by_attack


def terms_of_order(fight: Fight, order: Order, for_referee: bool = False) -> str:
    """What whoever has this order stands to win and lose, or "" if it is not the single roll."""
    if order.action is not Action.FINISH:
        return ""
    hero = fight.figures[order.who]
    boss = boss_facing(fight, hero, *order.targets)
    if boss is None or boss.boss is None:
        return ""
    stands = boss.boss if order.feat is None else replace(boss.boss, terms=order.feat, by_attack=False)
    if not _may_know_the_chance(stands, for_referee):
        return boss_terms(stands)
    return f"{boss_terms(stands)}; {chance_in_words(*_chances(fight, hero, boss, order.feat))}"


def _chances(fight: Fight, hero: Figure, boss: Figure, own_terms: Feat | None) -> tuple[float, float]:
    """Of success and of a partial success, by playing the rule in every way."""
    arbiter, deed_roll = Enumerating(), hero.deed_roll
    found: defaultdict[FeatResult | None, float] = defaultdict(float)
    while True:
        result = single_roll(arbiter, fight, hero, boss, own_terms)
        found[result] += arbiter.chance
        hero.deed_roll = deed_roll
        if not arbiter.next_way():
            return found[FeatResult.SUCCESS], found[FeatResult.PARTIAL]
