"""What the numbers in events and questions stand for."""

from collections.abc import Iterable
from dataclasses import dataclass

from firstblow.model.fight import Fight
from firstblow.model.troops import INCH
from firstblow.views.text.wording import listed


@dataclass(frozen=True)
class Names:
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
    def of(fight: Fight) -> "Names":
        return Names(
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

    def listed(self, figures: Iterable[int]) -> str:
        return listed(self.figures[figure] for figure in figures)


def inches(yards: int) -> str:
    return f'{yards / INCH:g}"'
