"""What automatic play does with one side's figures, in words. Nothing is said of what the side does not have."""

from collections.abc import Callable, Iterable

from firstblow.model import ledger
from firstblow.model.enums import Attacks, Parrying, Scale, Targeting
from firstblow.model.fight import Fight, Side
from firstblow.model.figure import Figure
from firstblow.model.powers import Power
from firstblow.views.text.wording import listed

MOST_NAMED = 8
TARGETS = {
    Targeting.SENSIBLE: "where that ends the most danger soonest",
    Targeting.RANDOM: "foes at random",
    Targeting.FIRST: "the first foe listed",
    Targeting.WEAKEST: "the weakest foe",
    Targeting.STRONGEST: "the strongest foe",
}
PARRIES = {
    Parrying.SENSIBLE: "parries where that pays",
    Parrying.NEVER: "never parries",
    Parrying.ALWAYS: "parries all that it can",
}


def tactics_assumed(fight: Fight, side: Side) -> list[str]:
    by_chance = len(side.temperament) == 3 or fight.scale is Scale.JOUST
    picks = [f"{side.name}: picks by {'chance' if by_chance else 'temperament'}."]
    picks *= fight.scale in (Scale.DUEL, Scale.JOUST)
    if picks and not fight.stages:
        return picks
    kinds = list({each.creature.name: each for each in side.figures if each.is_counted()}.values())
    mows = side.party and fight.scale is Scale.QUICK and not fight.stages
    spending = [] if mows else _spending(fight, side, kinds)
    return [*picks, _as_a_side(fight, side, mows), *spending, *_tricks(fight, side, kinds, mows)]


def _as_a_side(fight: Fight, side: Side, mows: bool) -> str:
    rules, sensible = fight.rules, side.targeting is Targeting.SENSIBLE
    habits = [f"strikes {TARGETS[side.targeting]}"]
    habits += [PARRIES[side.parrying]] * (fight.rules.attacks is Attacks.MAN_TO_MAN and not mows)
    habits += ["charges a weaker foe unless outnumbered"] * (
        sensible and rules.mighty_deeds and "charging" in rules.conditions
    )
    if rules.luck_burning and any(each.creature.player for each in side.figures):
        habits.append("burns Luck for a life or in a pinch" if sensible and not mows else "burns no Luck")
    habits += ["uses all its special attacks"] * any(
        each.creature.effects() for each in side.figures if not each.creature.character and each.is_counted()
    )
    habits += ["runs when it is losing, unless it would surely be caught"] * side.retreats
    habits += ["gives no chase"] * (not side.pursues)
    return f"{side.name}: {', '.join(habits)}."


def _spending(fight: Fight, side: Side, kinds: list[Figure]) -> list[str]:
    """Those who do the same are named together."""
    doers: dict[str, list[str]] = {}
    for figure in kinds:
        for habit in _habits(fight, figure):
            doers.setdefault(habit, []).append(figure.creature.name)
    said = [f"{_some(names)}: {habit}." for habit, names in doers.items()]
    if any(habit.startswith("may") for habit in doers):
        price = (
            "when that is worth its price, with more fights to come" if side.party else "whenever that helps"
        )
        heals = ", and heals whoever is about to fall" * any(_heals(fight, each) for each in kinds)
        said.append(f"{side.name}: casts and uses each {price}{heals}.")
    return said


def _habits(fight: Fight, figure: Figure) -> list[str]:
    creature, powers = figure.creature, _powers(fight, figure)
    in_order = [each.name for each in powers if creature.spells_in_order and not each.natural]
    weighed = [each for each in powers if each.name not in in_order]
    spells = [each.name for each in weighed if not each.innate]
    uses = [each.name for each in weighed if each.innate] + _items(fight, figure)
    may = [f"cast {_some(spells)}"] * bool(spells) + [f"use {_some(uses)}"] * bool(uses)
    has_magic = figure.prowess.casting is not None and figure.prowess.casting.highest > 0
    return [
        *[f"casts the first that applies of {_some(in_order)}, at any price"] * bool(in_order),
        *["casts nothing"] * (has_magic and not powers),
        *[f"may {'; may '.join(may)}"] * bool(may),
        *["breathes when it can catch more foes than friends"] * (creature.breath is not None),
    ]


def _powers(fight: Fight, figure: Figure) -> list[Power]:
    """Of its list, those that its level can cast."""
    casting, creature, spells = figure.prowess.casting, figure.creature, fight.rules.spells
    known = [spells[name] for name in creature.own_powers + creature.spells if name in spells]
    highest = 0 if casting is None else casting.highest
    return [each for each in known if each.played and (each.innate or each.level <= highest)]


def _items(fight: Fight, figure: Figure) -> list[str]:
    carried = {ledger.read_item(key) for key, count in figure.given_lasting if count}
    items = [each for each in fight.rules.items.values() if each.carried in carried]
    return list(dict.fromkeys(each.carried for each in items if each.spell is not None or each.ammunition))


def _heals(fight: Fight, figure: Figure) -> bool:
    held = _items(fight, figure)
    items = [each.spell for each in fight.rules.items.values() if each.spell and each.carried in held]
    outcomes = [
        each for power in _powers(fight, figure) + items for _, band in power.results for each in band
    ]
    return any(each.heals() for each in outcomes)


def _tricks(fight: Fight, side: Side, kinds: list[Figure], mows: bool) -> list[str]:
    def said_of(test: Callable[[Figure], object], habit: str) -> list[str]:
        names = [each.creature.name for each in kinds if test(each)]
        return [f"{_some(names)}: {habit}."] if names else []

    rules, sensible = fight.rules, side.targeting is Targeting.SENSIBLE
    said = [
        f"{each.name} tries to {each.creature.feat.effect}." for each in side.figures if each.creature.feat
    ]
    said += [
        f"{each.creature.name}: tries the deed {each.creature.deed}." for each in kinds if each.creature.deed
    ]
    if rules.mighty_deeds:
        habit = "tries the Mighty Deed that does most" if sensible else "tries no Mighty Deed"
        said += said_of(lambda each: _has_deed_die(each) and not each.creature.deed, habit)
    said += said_of(_can_backstab, "backstabs only a foe who cannot act" if sensible else "never backstabs")
    if rules.spell_checks and not mows:
        said += said_of(_weighs_spellburn, "spellburns only in great danger")
    return said


def _has_deed_die(figure: Figure) -> bool:
    return figure.prowess.training is not None and figure.prowess.training.deed is not None


def _can_backstab(figure: Figure) -> bool:
    training = figure.prowess.training
    return figure.creature.backstab_times > 1 or (training is not None and training.backstab is not None)


def _weighs_spellburn(figure: Figure) -> bool:
    casting, creature = figure.prowess.casting, figure.creature
    return (
        casting is not None and not casting.divine and bool(creature.spells) and not creature.spells_in_order
    )


def _some(names: Iterable[str]) -> str:
    named = list(names)
    more = len(named) - MOST_NAMED
    return listed([*named[:MOST_NAMED], f"{more} more"] if more > 1 else named)
