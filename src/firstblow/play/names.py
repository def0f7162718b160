"""Finding figures, units and sides by as little of a name as is clear: "orc 2", "o2", "orcs", "eus"."""

import re
from collections.abc import Iterable, Sequence
from enum import StrEnum
from typing import TypeVar

from firstblow.errors import Refusal, plain, unknown
from firstblow.model.fight import Fight, Side
from firstblow.model.figure import Figure
from firstblow.model.unit import Unit
from firstblow.packs.pack import PLURALS
from firstblow.views.battlefield import listed_units
from firstblow.views.roster import known_figures

Word = TypeVar("Word", bound=StrEnum)

MOST_LISTED = 6
INDEXED = 6  # letters of each word


def word(kind: type[Word], text: str) -> Word:
    """One of the game's fixed words, however it is spelt."""
    for member in kind:
        if member.value == plain(text):
            return member
    raise unknown(re.sub(r"\B(?=[A-Z])", " ", kind.__name__).lower(), text, [member.value for member in kind])


def matches(text: str, names: list[str]) -> list[int]:
    """The places of the names that the text is, or else begins, or else abbreviates word by word."""
    wanted = _words(text)
    spelt = [_words(name) for name in names]
    tests = (
        lambda words: words == wanted,
        lambda words: _abbreviates(wanted, words[: len(wanted)]),
        lambda words: _abbreviates(wanted, words),
    )
    for test in tests:
        if found := [place for place, words in enumerate(spelt) if wanted and test(words)]:
            return found
    return []


class NameIndex:
    """For looking many texts up among many names: each is tried only against those that could match."""

    def __init__(self, names: Iterable[str]) -> None:
        self._by_start: dict[str, list[str]] = {}
        for name in names:
            for start in {word[:length] for word in _words(name) for length in range(1, INDEXED + 1)}:
                self._by_start.setdefault(start, []).append(name)

    def matching(self, text: str) -> list[str]:
        names = min([self._by_start.get(word[:INDEXED], []) for word in _words(text)], key=len, default=[])
        return [names[place] for place in matches(text, names)]


def one_of(what: str, text: str, names: list[str]) -> int:
    found = [place for place, name in enumerate(names) if plain(name) == plain(text)] or matches(text, names)
    if not found:
        raise unknown(what, text, names)
    if len({names[place] for place in found}) > 1:
        some = ", ".join(names[place] for place in found[:MOST_LISTED])
        raise Refusal(f'"{text}" could be {some}{", ..." if len(found) > MOST_LISTED else ""}')
    return found[0]


def figure_named(fight: Fight, text: str, likely: list[Figure] | None = None) -> Figure:
    """A shortened name is looked for first among those that it is likely to mean."""
    figures = known_figures(fight)
    exact = any(plain(figure.name) == plain(text) for figure in figures)
    if likely and not exact and matches(text, [figure.name for figure in likely]):
        figures = likely
    riders = [figure for figure in figures if figure.rider is None]
    if not exact and matches(text, [figure.name for figure in riders]):
        figures = riders
    return figures[one_of("figure", text, [figure.name for figure in figures])]


def figures_named(fight: Fight, text: str, likely: list[Figure] | None = None) -> list[Figure]:
    """One figure; or, by the plural of their name, by their side's name or by "all", those still standing."""
    figures = known_figures(fight)
    if not any(plain(figure.name) == plain(text) for figure in figures):
        group = _group(fight, text, likely or []) or _group(fight, text, figures)
        if group:
            return group
        if _called(fight, text, figures):
            raise Refusal(f'none of "{text}" is still standing')
    return [figure_named(fight, text, likely)]


def _group(fight: Fight, text: str, figures: list[Figure]) -> list[Figure]:
    pool = [each for each in figures if each.rider is None and (each.standing() or each.reserve)]
    return _called(fight, text, pool)


def _called(fight: Fight, text: str, figures: list[Figure]) -> list[Figure]:
    name = plain(text)
    kinds = [name.removesuffix(many) + one for many, one in PLURALS if name.endswith(many)]
    crowd = [each for each in figures if plain(each.creature.name) in kinds]
    return crowd or [each for each in figures if name in ("all", plain(fight.side_of(each).name))]


def unit_named(fight: Fight, text: str, likely: Sequence[Unit] = ()) -> Unit:
    """A shortened name is looked for first among those that it is likely to mean."""
    units = listed_units(fight)
    if not units:
        raise Refusal("this fight has no units")
    if not any(plain(unit.name) == plain(text) for unit in units) and matches(
        text, [unit.name for unit in likely]
    ):
        units = list(likely)
    return units[one_of("unit", text, [unit.name for unit in units])]


def units_named(fight: Fight, text: str, likely: Sequence[Unit]) -> list[Unit]:
    """One; or by "all", their side's name or their lane's, all of the likely ones that that takes in."""
    name = plain(text)
    group = [
        unit
        for unit in likely
        if name in ("all", plain(fight.sides[unit.side].name), plain(fight.battle.lanes[unit.lane].name))
    ]
    is_own = any(plain(unit.name) == name for unit in fight.battle.units)
    return group if group and not is_own else [unit_named(fight, text, likely)]


def side_named(fight: Fight, text: str) -> Side:
    return fight.sides[one_of("side", text, [side.name for side in fight.sides])]


def zone_named(fight: Fight, text: str) -> int:
    return one_of("zone", text, fight.zones)


def lane_named(fight: Fight, text: str) -> int:
    name = plain(text).removeprefix("the ").replace("center", "centre")
    return one_of("lane", name, [lane.name.replace("center", "centre") for lane in fight.battle.lanes])


def _words(name: str) -> list[str]:
    return re.findall(r"\d+|[^\W\d]+", plain(name))


def _abbreviates(short: list[str], words: list[str]) -> bool:
    """Each short word begins one of the words, in order. A number must be whole."""
    rest = iter(words)
    return all(
        any(word == part if part.isdigit() else word.startswith(part) for word in rest) for part in short
    )


def read_pick(text: str, menus: tuple[tuple[str, ...], ...]) -> tuple[str, ...]:
    """A word or its number from each menu. A refusal does not repeat what was typed, which is a secret."""
    parts = [
        part.strip() for part in re.split(r"[,/;]" if re.search(r"[^\d\s]", text) else r"\s+", text.strip())
    ]
    found = [
        [int(part) - 1]
        if part.isdecimal() and len(part) < 3 and 0 < int(part) <= len(menu)
        else matches(part, list(menu))
        for part, menu in zip(parts, menus, strict=False)
    ]
    if len(parts) != len(menus) or any(len(each) != 1 for each in found):
        wanted = ", then a comma and ".join(f"one of {', '.join(menu)}" for menu in menus)
        raise Refusal(f"that is not a clear pick; give {wanted}, or its number")
    return tuple(menu[each[0]] for each, menu in zip(found, menus, strict=True))
