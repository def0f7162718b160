"""Types of harm, and how much of each a figure takes. One blow or effect may be of several types."""

from typing import Final

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Deed
from firstblow.model.figure import Figure
from firstblow.model.powers import Effect
from firstblow.model.ruleset import MAGIC, SILVER
from firstblow.rules.common.blow import Blow

WHOLE: Final = 2  # halves


def harm_of_blow(blow: Blow) -> list[str]:
    """Silver is still an ordinary weapon, but it is no ordinary missile."""
    weapon, marks = blow.weapon(), blow.striker.marks
    rarity = rarity_of(blow)
    types = ["magic weapons" if rarity == MAGIC else "ordinary weapons", blow.attack.type or weapon.type]
    types += ["weapons", "missiles" if blow.is_shot else "blows"]
    types += ["silver weapons"] if rarity == SILVER else []
    types += ["ordinary missiles"] if blow.is_shot and rarity != MAGIC and not weapon.massive else []
    types += ["edged weapons"] if weapon.bladed else []
    types += [] if weapon.bladed or weapon.natural or blow.is_shot else ["blunt weapons"]
    types += ["silver missiles"] if rarity == SILVER and blow.is_shot else []
    types += ["metal weapons"] if weapon.metal else []
    types += ["ordinary fire"] if weapon.type == "fire" and rarity != MAGIC else []
    return types + ([] if blow.is_shot else [mark.condition.blow_type for mark in marks])


def rarity_of(blow: Blow) -> int:
    for mark in blow.striker.marks:
        if mark.condition.magic_blows and not blow.is_shot:
            return MAGIC
    return blow.weapon().rarity


def harm_of_effect(effect: Effect) -> list[str]:
    """A dragon's fire is "fire", "breath" and "fire breath"; a torch's is "fire" and "ordinary fire"."""
    source = "spells" if effect.of_a_spell else "breath" if effect.save == "breath" else ""
    types = [effect.type, source, effect.name, effect.condition]
    if effect.type:
        types.append(f"{effect.type} {source}" if source else f"ordinary {effect.type}")
    return types


def weathering(figure: Figure, types: list[str]) -> tuple[int, str]:
    """The halves that it takes, with the type that says so. Of several that do, the least counts."""
    halves, cause = WHOLE, ""
    for table in [figure.creature.weathers, *[mark.condition.weathers for mark in figure.marks]]:
        for type in types:
            if type in table and (not cause or table[type] < halves):
                halves, cause = table[type], type
    return halves, cause


def is_immune(figure: Figure, types: list[str]) -> bool:
    return figure.hardy and weathering(figure, types)[0] == 0


def takes_no_damage(figure: Figure, types: list[str]) -> bool:
    only = figure.creature.only_harmed_by
    return is_immune(figure, types) or (len(only) > 0 and not any(type in only for type in types))


def halves_taken(figure: Figure, types: list[str]) -> int:
    return 0 if takes_no_damage(figure, types) else weathering(figure, types)[0]


def after_resistance(arbiter: Arbiter, figure: Figure, points: int, types: list[str], dice: int = 0) -> int:
    """Resistance halves, rounding down; vulnerability doubles; immunity leaves nothing.

    B/X's wards take so much from each of the dice, and leave each at least 1.
    """
    if not figure.hardy:
        return points
    halves, cause = halves_taken(figure, types), weathering(figure, types)[1]
    if halves != WHOLE:
        deed = Deed.VULNERABLE if halves > WHOLE else Deed.RESISTS if halves else Deed.SPARED
        arbiter.note(
            deed,
            figure,
            None,
            cause or ("that weapon" if "weapons" in types else next(type for type in types if type)),
        )
    less = max([0, *[mark.condition.lessens.get(type, 0) for mark in figure.marks for type in types]])
    if less and dice:
        points = min(points, max(dice, points - less * dice))
    points += dice * max([0, *[figure.creature.worsens.get(type, 0) for type in types]])
    return max(figure.rules.least_damage, points * halves // WHOLE) if halves and points else 0


def save_bonuses(figure: Figure, types: list[str]) -> list[tuple[str, int]]:
    """Each with its cause. Of those that one source gives, the best counts."""
    sources = [(mark.condition.name, mark.condition.saves_against) for mark in figure.marks]
    found = []
    for name, table in [("its nature", figure.creature.saves_against), *sources]:
        bonuses = [table[type] for type in [*types, "anything"] if type in table]
        found += [(name, max(bonuses))] if bonuses else []
    return found
