"""Rolling up a character."""

from dataclasses import dataclass

from firstblow.dice import Stream, parse_damage
from firstblow.errors import Refusal
from firstblow.packs.pack import Pack
from firstblow.packs.schema.campaign import OccupationData
from firstblow.packs.schema.creature import Ability
from firstblow.packs.schema.pack import ClassData
from firstblow.packs.toml.document import TomlTable
from firstblow.prep.class_rules import customs, is_classless, meets, open_classes, primes_of
from firstblow.prep.hit_dice import roll_hit_points
from firstblow.prep.kits import buy, kit_of
from firstblow.prep.preparing import first_spells
from firstblow.prep.random_tables import BRACED, draw

HIGHEST_LEVEL = 100
MOST_TRIES = 1000
FAIR = 9  # a score
Scores = dict[Ability, int]


@dataclass(frozen=True)
class Rolled:
    member: TomlTable
    coin: int
    occupation: str = ""
    gear: str = ""


def roll_character(pack: Pack, stream: Stream, name: str, called: str, level: int) -> Rolled:
    """With no class named it takes one that its scores suit, or at level 0 an occupation."""
    if not 0 <= level <= HIGHEST_LEVEL:
        raise Refusal(f"a level is from 0 to {HIGHEST_LEVEL}")
    key = pack.key("classes", called) if called else ""
    classes = pack.data.classes
    if is_classless(classes[key]) if key else level == 0:
        if level > 1:
            raise Refusal(f"a {key} has no class, and is of level 0")
        if trades := _occupations(pack, key):
            return _roll_peasant(pack, stream, name, trades[stream.below(len(trades))])
        level = 0
    scores = _roll_scores(pack, stream, classes[key].needs if key else {})
    key = key or _suited(pack, scores, stream)
    kind = classes[key]
    if kind.highest_level and level > kind.highest_level:
        raise Refusal(f"the class {key} goes no higher than level {kind.highest_level}")
    member = _member(pack, stream, name, key, level, _arranged(kind, scores))
    hp = roll_hit_points(pack, member, stream)
    kit, coin = buy(pack, kind, kit_of(kind, called, stream), parse_damage(customs(pack).coin).roll(stream))
    return Rolled(member | kit | {"hp": hp} | first_spells(pack, member | kit, stream), coin)


def draw_name(pack: Pack, stream: Stream) -> str:
    return draw(pack, "name", stream).text if pack.find("random_tables", "name") else "Nameless"


def _member(pack: Pack, stream: Stream, name: str, key: str, level: int, scores: Scores) -> TomlTable:
    return {"name": name or draw_name(pack, stream), "class": key, "level": level, "abilities": scores}


def _roll_scores(pack: Pack, stream: Stream, needs: Scores) -> Scores:
    """Ruling: for a class that is named, all are rolled again until they allow it."""
    rules = customs(pack)
    for _ in range(MOST_TRIES):
        scores = {ability: parse_damage(rules.ability_dice).roll(stream) for ability in rules.abilities}
        if meets(scores, needs):
            return scores
    raise Refusal(f"{rules.ability_dice} does not give the scores that this class needs")


def _suited(pack: Pack, scores: Scores, stream: Stream) -> str:
    """The first class whose prime requisite is its best score; or, half the time, another that needs what it has."""
    classes = pack.data.classes
    allowed = [key for key, kind in classes.items() if meets(scores, kind.needs) and not is_classless(kind)]
    primes = {key: [scores.get(each, 0) for each in primes_of(classes[key])] or [0] for key in allowed}
    if not primes:
        raise Refusal("these scores allow no class; name one")
    best = max(map(max, primes.values()))
    usual, *others = [key for key in allowed if best in primes[key]]
    rarer = [key for key in others if classes[key].needs and min(primes[key]) >= FAIR]
    return rarer[stream.below(len(rarer))] if rarer and stream.below(2) else usual


def _arranged(kind: ClassData, scores: Scores) -> Scores:
    if not kind.best_scores:
        return scores
    order = dict.fromkeys([*[each for each in kind.best_scores if each in scores], *scores])
    return scores | dict(zip(order, sorted(scores.values(), reverse=True), strict=True))


def _occupations(pack: Pack, key: str) -> list[OccupationData]:
    """Each as often as its weight. A people whose class the pack has removed is left out."""
    return [
        trade
        for trade in customs(pack).occupations
        if (people := pack.find("classes", trade.people)) and key in ("", people)
        if open_classes(pack, pack.data.classes[people])
        for _ in range(trade.weight)
    ]


def _roll_peasant(pack: Pack, stream: Stream, name: str, trade: OccupationData) -> Rolled:
    member = _member(pack, stream, name, pack.key("classes", trade.people), 0, _roll_scores(pack, stream, {}))
    member["weapon"] = trade.weapon
    purse = BRACED.sub(lambda dice: str(parse_damage(dice[1]).roll(stream)), customs(pack).pocket_money)
    hp = roll_hit_points(pack, member, stream)
    return Rolled(member | {"hp": hp}, 0, trade.name, ", ".join(filter(None, [trade.gear, purse])))
