"""A scene's figures as pages want them: like ones together, and said briefly."""

from collections.abc import Iterable
from itertools import groupby

from firstblow.views.scene import ChanceView, FigureView, OrderView, Scene
from firstblow.views.text.orders import chance_in_words


def number_of(name: str) -> str:
    """The 4 of "Goblin 4", or nothing."""
    kind, _, number = name.rpartition(" ")
    return number if kind and number.isascii() and number.isdigit() and number[0] != "0" else ""


def by_kind(names: Iterable[str]) -> list[tuple[str, list[str]]]:
    """Numbered names under the name that they share. Any other stands alone."""
    kinds: dict[tuple[str, bool], list[str]] = {}
    for name in dict.fromkeys(names):
        number = number_of(name)
        kinds.setdefault((name.removesuffix(f" {number}"), bool(number)), []).append(name)
    return [(kind, alike) for (kind, _), alike in kinds.items()]


def briefly(names: Iterable[str]) -> str:
    """As in "Goblin 1–3, 10, Ogre"."""
    return ", ".join(
        f"{kind} {_runs(sorted(int(number_of(name)) for name in alike))}" if len(alike) > 1 else alike[0]
        for kind, alike in by_kind(names)
    )


def _runs(numbers: list[int]) -> str:
    runs = [[n for _, n in run] for _, run in groupby(enumerate(numbers), lambda at: at[1] - at[0])]
    return ", ".join(f"{run[0]}–{run[-1]}" if len(run) > 2 else ", ".join(map(str, run)) for run in runs)


def figures_in(scene: Scene) -> list[FigureView]:
    return [each for side in scene.sides for crowd in side.crowds for each in crowd.figures]


def lucky(scene: Scene, names: list[str] | None = None) -> list[FigureView]:
    """Those with Luck left to burn, of these names or of all."""
    return [each for each in figures_in(scene) if each.luck and (names is None or each.name in names)]


def like_orders(orders: Iterable[OrderView]) -> list[list[OrderView]]:
    """Like figures that are doing the same thing share a line."""
    lines: dict[tuple[str, str, bool], list[OrderView]] = {}
    for order in orders:
        lines.setdefault((order.crowd, order.text + order.terms, order.ready), []).append(order)
    return list(lines.values())


def like_chances(chances: Iterable[ChanceView]) -> dict[str, list[str]]:
    """Each chance in words, with those who have it. The best comes first."""
    lines: dict[str, list[str]] = {}
    for each in sorted(chances, key=lambda each: -each.success):
        lines.setdefault(chance_in_words(each.success, each.partial), []).append(each.who)
    return lines
