"""What can be typed about scales, duels, stages, bosses and units."""

import re
from collections.abc import Callable
from typing import Any

from firstblow.cli.order_lines import ANYWAY, FACING, facing_in, names_in
from firstblow.cli.phrasebook import usage
from firstblow.cli.screen import Screen
from firstblow.errors import Refusal
from firstblow.model.words import Disorder, Facing, OpeningState, Scale, Stance, Status
from firstblow.referee.bout import Bout
from firstblow.referee.directing import UnitChange
from firstblow.referee.library import word

# Each is a way to end `unit NAME ...`, and what it changes.
UNIT_CHANGES: dict[str, Callable[[str], dict[str, Any]]] = {
    r"(\d{1,6})(?: figures?)?": lambda number: {"figures": int(number)},
    r"(\d{1,7}) men": lambda number: {"men": int(number)},
    r"at (-?\d{1,3}(?:\.\d)?)\"?": lambda inches: {"at": float(inches)},
    r"lane (.+)": lambda lane: {"lane": lane},
    r"orders (\w+)": lambda orders: {"orders": word(Stance, orders)},
    r"(fighting|dead|fled|surrendered|removed)": lambda status: {"status": word(Status, status)},
    r"(retreating|routing)": lambda disorder: {"disorder": word(Disorder, disorder)},
    r"(rallied)": lambda _: {"disorder": Disorder.NONE},
    r"(fatigued|fresh)": lambda state: {"fatigued": state.lower() == "fatigued"},
}
AGAINST = re.compile(r"\s*,\s*|\s+(?:against|with|vs?\.?|and)\s+", re.IGNORECASE)


def parts_of(text: str, pattern: str, command: str) -> re.Match[str]:
    found = re.fullmatch(pattern, text, re.IGNORECASE)
    if found is None:
        raise usage(command)
    return found


def two_names(text: str, command: str) -> tuple[str, str]:
    names = AGAINST.split(text.strip(), maxsplit=1)
    names = names if len(names) == 2 else text.split()
    if len(names) != 2 or not all(names):
        raise usage(command)
    return names[0], names[1]


class Directions:
    def __init__(self, bout: Bout, screen: Screen) -> None:
        self.bout = bout
        self.screen = screen
        self.director = bout.director

    def do_scale(self, text: str) -> None:
        self.director.set_scale(word(Scale, parts_of(text, r"\w+", "scale")[0]))

    def do_duel(self, text: str) -> None:
        self.director.challenge(*two_names(ANYWAY.sub("", text), "duel"), bool(ANYWAY.search(text)))

    def do_stage(self) -> None:
        self.director.next_stage()

    def do_achieve(self, text: str) -> None:
        self.director.achieve(parts_of(text, r".+", "achieve")[0])

    def do_boss(self, text: str) -> None:
        found = parts_of(text, r"([^:]+?)(?:\s+needs\s+(\d{1,2}))?\s*(?::(.*))?", "boss")
        openings = [each.strip() for each in re.split(r"[,;]", found[3] or "") if each.strip()]
        self.director.make_boss(found[1], openings, None if found[2] is None else int(found[2]))

    def do_opening(self, text: str) -> None:
        found = parts_of(text, r"(.+)\s+(hidden|revealed|won)", "opening")
        self.director.set_opening(found[1], word(OpeningState, found[2]))

    def do_detach(self, text: str) -> None:
        found = parts_of(text, r"(\d{1,4})\s+(?:men\s+)?(?:from|of)\s+(.+)", "detach")
        self.director.detach(found[2], int(found[1]))

    def do_raise(self, text: str) -> None:
        found = parts_of(text, r"(.+)\s+for\s+(.+)", "raise")
        self.director.raise_unit(found[2], found[1])

    def do_unit(self, text: str) -> None:
        """A name may end in a number, so the words are tried before a bare number is."""
        for pattern, change in reversed(UNIT_CHANGES.items()):
            if found := re.fullmatch(rf"(.+?)\s+{pattern}", text, re.IGNORECASE):
                return self.director.change_unit(found[1], UnitChange(**change(found[2])))
        raise Refusal(f"{usage('unit')}; or `at 12`, `fatigued`, `fresh`, `routing`, `rallied`, `fled`")

    def do_contact(self, text: str) -> None:
        facing, names = facing_in(text) or Facing.FRONT, FACING.sub("", text)
        unit, foe = two_names(names, "contact")
        self.director.contact(unit, None if names_in(foe.lower()) == ["none"] else foe, facing)
