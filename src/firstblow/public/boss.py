"""A boss, as the library gives it."""

from dataclasses import dataclass

from firstblow.views.scene import BossView


@dataclass(frozen=True)
class Boss:
    """`chances` has, for each who may make the single roll, those of a success and of a partial one."""

    openings: dict[str, str]
    needs: int | None
    terms: str | None
    chances: dict[str, tuple[float, float]]
    barred: str


def boss_of(view: BossView) -> Boss:
    openings = {each.name: each.state for each in view.openings}
    chances = {each.who: (each.success, each.partial) for each in view.chances}
    return Boss(openings, view.needs, view.terms, chances, view.barred)
