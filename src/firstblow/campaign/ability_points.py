"""Ability points between fights, under DCC: the spent come back with rest, and the lost never do."""

from collections import Counter
from typing import Any

from firstblow.model import ledger
from firstblow.model.enums import Status
from firstblow.model.figure import AVERAGE, Figure
from firstblow.packs.schema.creature import DCC_ABILITIES
from firstblow.store.records import Character, Points, Toll


def toll_of(figure: Figure) -> Toll:
    """What the fight has cost it so far. Points above its full score stay in the fight."""
    toll, training = Toll(), figure.prowess.training
    if not figure.rules.ability_loss or figure.status is Status.ABSENT:
        return toll
    given = dict(figure.given_spent)
    for ability in DCC_ABILITIES:
        down = max(0, figure.count(ledger.points_down(ability)))
        points = down - given.get(ability, 0)
        for_good = ability == "luck" and not (training is not None and training.luck_returns)
        lost = points if for_good else min(down, figure.count(ledger.scars(ability)))
        toll.spent[ability], toll.lost[ability] = points - lost, lost
    return Toll(_nonzero(toll.spent), _nonzero(toll.lost))


def charge(character: Character, toll: Toll, paid: Toll) -> None:
    character.spent = _moved(character.spent, toll.spent, paid.spent)
    character.lost = _moved(character.lost, toll.lost, paid.lost)


def _moved(points: Points, more: Points, fewer: Points) -> Points:
    total = Counter(points)
    total.update(more)
    total.subtract(fewer)
    return dict(+total)


def _nonzero(points: Points) -> Points:
    return {ability: each for ability, each in points.items() if each}


def scores_now(character: Character) -> Points:
    down = Counter(character.spent) + Counter(character.lost)
    full: Points = character.member.get("abilities", {})
    return full | {ability: max(0, full.get(ability, AVERAGE) - down[ability]) for ability in down}


def member_now(character: Character) -> dict[str, Any]:
    """A scar lowers the score itself. Luck's stays, since a lucky weapon keeps the modifier that it began with."""
    scores = dict(character.member.get("abilities", {}))
    for ability in [each for each in character.lost if each != "luck"]:
        scores[ability] = max(1, scores.get(ability, AVERAGE) - character.lost[ability])
    spent = {ability: scores.get(ability, AVERAGE) - now for ability, now in scores_now(character).items()}
    changes = {"abilities": scores, "spent": _nonzero(spent)}
    return character.member | {key: value for key, value in changes.items() if value}


def regained(character: Character, days: int) -> Points:
    """Luck comes back at its level a night. Ruling: a day gives one other point, where most are spent."""
    left = Counter(character.spent)
    back = Counter(luck=min(left.pop("luck", 0), days * character.member.get("level", 1)))
    for _ in range(min(days, left.total())):
        ability = max(sorted(left), key=left.__getitem__)
        left[ability] -= 1
        back[ability] += 1
    return dict(+back)
