"""The names behind the numbers in events and questions, and small helpers for wording."""

from collections.abc import Iterable
from dataclasses import dataclass

from firstblow.model.fight import Fight
from firstblow.model.troops import INCH


@dataclass(frozen=True)
class Cast:
    figures: dict[int, str]  # units too
    sides: list[str]
    zones: list[str]
    weapons: list[list[str]]  # by figure
    effects: dict[str, str]  # what each does to its victim
    lanes: list[str]
    stages: list[str]
    objectives: list[str]
    openings: dict[int, list[str]]  # by boss

    @staticmethod
    def of(fight: Fight) -> "Cast":
        return Cast(
            {each.id: each.name for each in fight.figures}
            | {each.id: each.name for each in fight.battle.units},
            [side.name for side in fight.sides],
            fight.zones,
            [[weapon.name for weapon in figure.creature.weapons] for figure in fight.figures],
            {name: effect.text for name, effect in fight.rules.effects.items()},
            [lane.name for lane in fight.battle.lanes],
            [stage.name for stage in fight.stages],
            [objective.name for objective in fight.objectives],
            {each.id: [opening.name for opening in each.boss.openings] for each in fight.bosses if each.boss},
        )

    def names(self, figures: Iterable[int]) -> str:
        return listed(self.figures[figure] for figure in figures)


def listed(items: Iterable[str]) -> str:
    words = list(items)
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def inches(yards: int) -> str:
    return f'{yards / INCH:g}"'


def percent(chance: float, places: int = 0) -> str:
    """Only what is certain or impossible reads as 100% or 0%."""
    least = 10**-places
    shown = f"{chance * 100:.{places}f}"
    if chance > 1e-12 and float(shown) == 0:
        return f"<{least:.{places}f}%"
    if chance < 1 - 1e-12 and float(shown) == 100:
        return f">{100 - least:.{places}f}%"
    return f"{shown}%"
