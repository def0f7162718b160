"""What can be typed to overrule a roll or change a figure."""

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import fields
from typing import Any

from firstblow.cli.output import note
from firstblow.cli.play.command_table import Commands, Line, command
from firstblow.cli.play.names import all_names, everyone_in, listed_names, name_and_rest
from firstblow.cli.play.order_lines import names_in
from firstblow.errors import Refusal
from firstblow.lab.axes import read_value
from firstblow.model.enums import Status
from firstblow.packs.resolve.saves import SAVE_KINDS
from firstblow.play.figure_commands import SAVE_NAMES
from firstblow.play.names import word
from firstblow.play.requests import FigureChange

RULINGS: Commands = {}
SAVES = (*SAVE_KINDS, *SAVE_NAMES, "paralysis", "fort", "ref", "will")
HIDDEN = re.compile(r",?\s+hidden$", re.IGNORECASE)
TWO_WORDS = r"(\S+\s+\S.*?)"
REVISABLE = [each.name for each in fields(FigureChange)]
LISTS = ("kinds", "powers", "spells", "immune", "resists", "vulnerable", "only_harmed_by")
REVISED = "|".join(key.replace("_", "[ _]") for key in sorted(REVISABLE, key=len, reverse=True))


@command(RULINGS, "undo [3]", "Take back the last entry. The dice are kept.")
def undo(line: Line) -> None:
    _repeat(line, line.live.undo)


@command(RULINGS, "redo [3]", "Put it back.")
def redo(line: Line) -> None:
    _repeat(line, line.live.redo)


def _repeat(line: Line, step: Callable[[], None]) -> None:
    """So many times, or as many as it can."""
    times = int(line.parts(r"([1-9]\d{0,2})?")[0] or 1)
    step()
    with suppress(Refusal):
        for _ in range(times - 1):
            step()


@command(RULINGS, "reset fight", "Start again with new dice. It cannot be undone.")
def reset(line: Line) -> None:
    line.parts("fight")
    line.live.reset()


@command(RULINGS, "modify +2 | -1", "Make this roll better or worse.")
def modify(line: Line) -> None:
    sign, amount = line.parts(r"([-+−–]?)\s*(\d{1,3})").groups()
    line.live.modify(int(amount) * (1 if sign in "+" else -1))


@command(RULINGS, "luck 2 [after] [by NAME]", "Burn Luck on this roll, or the one just made.")
def luck(line: Line) -> None:
    found = line.parts(r"(\d{1,3})(\s+after)?(?:\s+by\s+(.+?))?(\s+after)?")
    line.live.burn_luck(int(found[1]), found[3], bool(found[2] or found[4]))


@command(RULINGS, "skip [round]", "Skip this question, or the rest of the round.")
def skip(line: Line) -> None:
    line.live.skip(bool(line.parts(r"(round)?")[0]))


@command(RULINGS, "hp NAME 7 | -3 | +2", "Set hit points, wound or heal. Also `7 of 12`.")
def hp(line: Line) -> None:
    live = line.live
    who, sign, points, full = line.parts(r"(.+?)\s+([-+−–]?)\s*(\d{1,9})(?:\s+of\s+(\d{1,9}))?").groups()
    if (sign and full) or line.text.casefold() in map(str.casefold, all_names(live.state)):
        raise line.misworded()
    for name in dict.fromkeys(figure.name for figure in everyone_in(live.state, who)):
        if sign:
            live.change_hp(name, int(points) * (1 if sign == "+" else -1))
        else:
            live.set_hp(name, int(points), int(full) if full else None)


@command(
    RULINGS,
    "revise NAME ac 4, weapon mace",
    "Also `name`, `hd`, `move`, `kinds`, `powers`, `spells`, `immune`.",
)
def revise(line: Line) -> None:
    who, changes = line.parts(rf"(.+?)\s+((?:{REVISED})\s.+)").groups()
    parts = re.split(rf"(?:^|,)\s*({REVISED})\s+", changes, flags=re.IGNORECASE)[1:]
    values = {
        key.lower().replace(" ", "_"): value.strip()
        for key, value in zip(parts[::2], parts[1::2], strict=True)
    }
    line.live.revise(who, FigureChange(**{key: _revised(key, text) for key, text in values.items()}))


def _revised(key: str, text: str) -> Any:
    if key in LISTS:
        return [] if text.lower() == "none" else [each.strip() for each in text.split(",") if each.strip()]
    return text if key in ("name", "hd", "damage", "weapon", "line", "harmed_by") else read_value(text)


@command(RULINGS, "score NAME luck 12", "Set a DCC ability, or `disapproval`.")
def score(line: Line) -> None:
    found = line.parts(r"(.+)\s+(\w+)\s+(\d{1,3})")
    line.live.set_score(found[1], found[2], int(found[3]))


@command(RULINGS, "mark NAME CONDITION", "Add `for 2` (rounds) or `until NAME` (turn).")
def mark(line: Line) -> None:
    found = line.parts(rf"{TWO_WORDS}(?:\s+for\s+(\d{{1,6}})(?:\s*rounds?)?|\s+until\s+(.+))?")
    note(line.live.impose(*name_and_rest(line.state, found[1]), int(found[2] or 0), found[3]))


@command(RULINGS, "clear NAME CONDITION", "End a condition.")
def clear(line: Line) -> None:
    line.live.lift(*name_and_rest(line.state, line.parts(TWO_WORDS)[0]))


@command(RULINGS, "inflict NAME EFFECT [x3]", "One of the pack's effects, with its save.")
def inflict(line: Line) -> None:
    found = line.parts(rf"{TWO_WORDS}(?:\s+[x×]\s?(\d{{1,3}}))?")
    line.live.inflict(*name_and_rest(line.state, found[1]), int(found[2] or 1))


@command(RULINGS, "vs poison NAME, NAME", "Call for saves. DCC: add `dc 14`; `vs agility`.")
def vs(line: Line) -> None:
    dc = re.search(r"\s*\bdc\s*(\d{1,3})\b", line.text, re.IGNORECASE)
    text = line.text if dc is None else line.text.replace(dc[0], "").strip()
    found = re.fullmatch(r"((?:untrained\s+)?\S+(?:\s+check\b)?)\s+(.+)", text, re.IGNORECASE)
    if found is None:
        raise line.misworded()
    kind, who = found.groups()
    if kind.lower() not in SAVES and text.split()[-1].lower() in SAVES:
        who, _, kind = text.rpartition(" ")
    line.live.call_save(kind, names_in(who), *([int(dc[1])] if dc else []))


@command(RULINGS, "skill NAME SKILL [dc 15] [-10]", "Roll one of the skills on its sheet.")
def skill(line: Line) -> None:
    found = line.parts(r"(\S+ \S.*?)(?: dc ?(\d{1,3}))?(?: ([+-]\d{1,3})%?)?")
    dc = None if found[2] is None else int(found[2])
    line.live.call_skill(*name_and_rest(line.state, found[1]), dc, int(found[3] or 0))


@command(RULINGS, "morale SIDE | UNIT", "Call for a morale check.")
def morale(line: Line) -> None:
    line.live.call_morale(line.words())


@command(RULINGS, "add 2 orcs to SIDE [hidden]", "From the bestiary, or a stat block.")
def add(line: Line) -> None:
    member, to, side = HIDDEN.sub("", line.text).rpartition(" to ")
    if not to:
        raise line.misworded(f", where SIDE is {' or '.join(line.state.names().sides)}")
    note(line.live.add(side, member, hidden=bool(HIDDEN.search(line.text))))


@command(RULINGS, "hide NAME, NAME", "Hide foes from the party.")
def hide(line: Line) -> None:
    line.live.hide(listed_names(line.state, line.words()), True)


@command(RULINGS, "reveal NAME, NAME", "Let the party see them.")
def reveal(line: Line) -> None:
    line.live.hide(listed_names(line.state, line.words()), False)


@command(RULINGS, "remove NAME", "Take a figure out.")
def remove(line: Line) -> None:
    line.live.set_status(line.words(), Status.REMOVED)


@command(RULINGS, "kill NAME", "Slay it outright.")
def kill(line: Line) -> None:
    line.live.set_status(line.words(), Status.DEAD)


@command(RULINGS, "set NAME fighting | fled", "Also `dead` and `surrendered`.")
def set_status(line: Line) -> None:
    who, status = name_and_rest(line.state, line.parts(TWO_WORDS)[0])
    line.live.set_status(who, word(Status, status))


@command(RULINGS, "place NAME in ZONE", "Put it there at once.")
def place(line: Line) -> None:
    who, zone = name_and_rest(line.state, line.parts(TWO_WORDS)[0])
    line.live.place(who, re.sub(r"^(?:in|at|on)\s+", "", zone))


@command(RULINGS, "width 10 ft | open [in ZONE]", "Make it a passage. A bare number is figures abreast.")
def width(line: Line) -> None:
    size, _, zone = line.words().replace(" at ", " in ", 1).partition(" in ")
    line.live.set_width(size, zone or None)


@command(RULINGS, "auto [SIDE]", "Leave a side, or the fight, to the program.")
def auto(line: Line) -> None:
    line.live.automate([line.text] if line.text else [], True)


@command(RULINGS, "manual [SIDE]", "Take it back.")
def manual(line: Line) -> None:
    line.live.automate([line.text] if line.text else [], False)
