"""What can be typed about scales, duels, stages, bosses and units."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

from firstblow.cli.output import note
from firstblow.cli.play.help import Commands, Line, command
from firstblow.cli.play.order_lines import ANYWAY, FACING, facing_in, names_in
from firstblow.model.enums import Disorder, Facing, OpeningState, Scale, Stance, Status
from firstblow.play.names import word
from firstblow.play.requests import UnitChange

DIRECTIONS: Commands = {}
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


def _two_names(line: Line, text: str) -> tuple[str, str]:
    names = AGAINST.split(text.strip(), maxsplit=1)
    names = names if len(names) == 2 else text.split()
    if len(names) != 2 or not all(names):
        raise line.misworded()
    return names[0], names[1]


@contextmanager
def _between_rounds(line: Line) -> Iterator[None]:
    """Such a change is logged at once, but waits for the round to end."""
    waits = not line.state.is_between_rounds() and line.state.question is not None
    yield
    note(["that tells from the next round; `skip round` ends this one"] * waits)


@command(DIRECTIONS, "scale quick | mass | ...", "Change the scale between rounds.")
def scale(line: Line) -> None:
    with _between_rounds(line):
        line.live.set_scale(word(Scale, line.parts(r"\w+")[0]))


@command(DIRECTIONS, "duel NAME, FOE [anyway]", "A duel in the midst of the melee.")
def duel(line: Line) -> None:
    who, foe = _two_names(line, ANYWAY.sub("", line.text))
    with _between_rounds(line):
        line.live.challenge(who, foe, bool(ANYWAY.search(line.text)))


@command(DIRECTIONS, "interrupt", "An outsider breaks into the duel.")
def interrupt(line: Line) -> None:
    line.bare()
    line.live.interrupt()


@command(DIRECTIONS, "boss NAME [needs 2]: OPENING, ...", "Make a foe a boss.")
def boss(line: Line) -> None:
    found = line.parts(r"([^:]+?)(?:\s+needs\s+(\d{1,2}))?\s*(?::(.*))?")
    openings = [each.strip() for each in re.split(r"[,;]", found[3] or "") if each.strip()]
    with _between_rounds(line):
        line.live.make_boss(found[1], openings, None if found[2] is None else int(found[2]))


@command(DIRECTIONS, "opening NAME revealed | won", "Also `hidden`.")
def opening(line: Line) -> None:
    found = line.parts(r"(.+)\s+(hidden|revealed|won)")
    line.live.set_opening(found[1], word(OpeningState, found[2]))


@command(DIRECTIONS, "stage", "Begin the next stage now.")
def stage(line: Line) -> None:
    line.bare()
    line.live.next_stage()


@command(DIRECTIONS, "achieve OBJECTIVE", "Tick it off, with what it does to the battle.")
def achieve(line: Line) -> None:
    line.live.achieve(line.words())


@command(DIRECTIONS, "raise 10 knights for SIDE", "Bring in a unit.")
def raise_unit(line: Line) -> None:
    found = line.parts(r"(.+)\s+for\s+(.+)")
    line.live.add_unit(found[2], found[1])


@command(DIRECTIONS, "unit NAME 8 | 150 men | lane left", "Set a unit's numbers; `orders hold`.")
def unit(line: Line) -> None:
    """A name may end in a number, so the words are tried before a bare number is."""
    for pattern, change in reversed(UNIT_CHANGES.items()):
        if found := re.fullmatch(rf"(.+?)\s+{pattern}", line.text, re.IGNORECASE):
            return line.live.set_unit(found[1], UnitChange(**change(found[2])))
    raise line.misworded("; or `at 12`, `fatigued`, `fresh`, `routing`, `rallied`, `fled`")


@command(DIRECTIONS, "contact UNIT, FOE [in the rear]", "Put it in melee at once; FOE may be `none`.")
def contact(line: Line) -> None:
    name, foe = _two_names(line, FACING.sub("", line.text))
    whom = None if names_in(foe.lower()) == ["none"] else foe
    line.live.contact(name, whom, facing_in(line.text) or Facing.FRONT)


@command(DIRECTIONS, "detach 6 from UNIT", "Draw men into the party's fight.")
def detach(line: Line) -> None:
    found = line.parts(r"(\d{1,4})\s+(?:men\s+)?(?:from|of)\s+(.+)")
    line.live.detach(found[2], int(found[1]))
