"""What can be typed about scales, duels, stages, bosses and units."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from firstblow.cli.output import note
from firstblow.cli.play.command_table import Commands, Line, command
from firstblow.cli.play.order_lines import ANYWAY, FACING, facing_in, names_in
from firstblow.errors import Refusal
from firstblow.model.enums import Disorder, Facing, OpeningState, Scale, Stance, Status
from firstblow.play.names import matches, word
from firstblow.play.requests import BossChange, OpeningChange, UnitChange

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
BOSS_TERM = re.compile(r"\b(effect|roll|target|stakes|realm|bonus|needs|closes)\b:?", re.IGNORECASE)
Change = TypeVar("Change", BossChange, OpeningChange)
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


@command(DIRECTIONS, "scale quick [mercy] | mass | ...", "Change the scale between rounds.")
def scale(line: Line) -> None:
    found = line.parts(r"(\w+),?(?: (?:with |(no |without ))?(mercy))?")
    with _between_rounds(line):
        line.live.set_scale(word(Scale, found[1]), not found[2] if found[3] else None)


@command(DIRECTIONS, "duel NAME, FOE [anyway]", "A duel in the midst of the melee.")
def duel(line: Line) -> None:
    who, foe = _two_names(line, ANYWAY.sub("", line.text))
    with _between_rounds(line):
        line.live.challenge(who, foe, bool(ANYWAY.search(line.text)))


@command(DIRECTIONS, "interrupt", "An outsider breaks into the duel.")
def interrupt(line: Line) -> None:
    line.bare()
    line.live.interrupt()


@command(DIRECTIONS, "boss NAME [needs 2]: OPENING, ...", "Make a foe a boss, or add openings.")
def boss(line: Line) -> None:
    found = line.parts(r"([^:]+?)(?:\s+needs\s+(\d{1,2}))?\s*(?::(.*))?")
    openings = [each.strip() for each in re.split(r"[,;]", found[3] or "") if each.strip()]
    with _between_rounds(line):
        line.live.make_boss(found[1], openings, None if found[2] is None else int(found[2]))


@command(DIRECTIONS, "terms [BOSS:] stakes trapped", "Agree the single roll; `target 9`, `roll attack`.")
def terms(line: Line) -> None:
    who, text = _boss_and_rest(line)
    head, *parts = BOSS_TERM.split(text)
    if head.strip() or not parts:
        raise line.misworded(
            "; or `effect maim`, `target 9`, `roll attack`, `bonus 1`, `needs 2`, `closes no`"
        )
    given = {key.lower(): value.strip(" ,") for key, value in zip(parts[::2], parts[1::2], strict=True)}
    note(line.live.revise_boss(who, _typed(BossChange, given)))


@command(DIRECTIONS, "opening [BOSS:] NAME revealed | won", "Also `hidden`, `eases 2`, `renamed TEXT`.")
def opening(line: Line) -> None:
    who, text = _boss_and_rest(line)
    if found := re.fullmatch(r"(.+?)\s+renamed\s+(.+)", text, re.IGNORECASE):
        line.live.revise_opening(found[1], who, _typed(OpeningChange, {"name": found[2]}))
    elif found := re.fullmatch(r"(.+)\s+(hidden|revealed|won)", text, re.IGNORECASE):
        line.live.set_opening(found[1], word(OpeningState, found[2]), who)
    elif found := re.fullmatch(r"(.+)\s+(eases|on)\s+([+-]?\d{1,3})", text, re.IGNORECASE):
        line.live.revise_opening(found[1], who, _typed(OpeningChange, {found[2].lower(): found[3]}))
    elif found := re.fullmatch(r"(.+)\s+removed", text, re.IGNORECASE):
        line.live.revise_opening(found[1], who, OpeningChange(remove=True))
    else:
        raise line.misworded("; or `hidden`, `eases 2`, `on 3`, `renamed TEXT`, `removed`")


def _boss_and_rest(line: Line) -> tuple[str | None, str]:
    """A colon may also be part of an opening's name, or follow `stakes`."""
    who, colon, rest = line.text.partition(":")
    is_boss = colon and matches(who, [boss.name for boss in line.state.fight.bosses])
    return (who.strip(), rest.strip()) if is_boss else (None, line.text.strip())


def _typed(record: type[Change], words: dict[str, str]) -> Change:
    try:
        return TypeAdapter(record).validate_python(words)
    except ValidationError as error:
        fault = error.errors()[0]
        raise Refusal(f"{fault['loc'][0]}: {fault['msg'].lower()}") from None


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
