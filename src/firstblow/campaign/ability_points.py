"""Ability points between fights, under DCC: the spent come back with rest, and the lost never do."""

from collections import Counter
from typing import Any

from firstblow.model.figure import AVERAGE
from firstblow.store.records import Character, Points


def _nonzero(points: Points) -> Points:
    return {ability: each for ability, each in points.items() if each}


def scores_now(character: Character) -> Points:
    down = Counter(character.spent) + Counter(character.lost)
    full = character.abilities
    return full | {ability: max(0, full.get(ability, AVERAGE) - down[ability]) for ability in down}


def member_now(character: Character) -> dict[str, Any]:
    """A scar lowers the score itself. Luck's stays, since a lucky weapon keeps the modifier that it began with."""
    scores = dict(character.abilities)
    for ability in [each for each in character.lost if each != "luck"]:
        scores[ability] = max(1, scores.get(ability, AVERAGE) - character.lost[ability])
    spent = {ability: scores.get(ability, AVERAGE) - now for ability, now in scores_now(character).items()}
    changes = {
        "abilities": scores,
        "spent": _nonzero(spent),
        "lasting": character.lasting,
        "line": character.line,
    }
    return character.member | {key: value for key, value in changes.items() if value}


def regained(character: Character, days: int, points: int) -> Points:
    """Luck comes back at its level a night. Ruling: each of the other `points` goes where most are spent."""
    left = Counter(character.spent)
    back = Counter(luck=min(left.pop("luck", 0), days * character.level))
    for _ in range(min(points, left.total())):
        ability = max(sorted(left), key=left.__getitem__)
        left[ability] -= 1
        back[ability] += 1
    return dict(+back)
