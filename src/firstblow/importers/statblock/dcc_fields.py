"""The fields that only DCC plays. Their text stays in the notes, for the sake of the other packs."""

import re
from collections.abc import Callable

from firstblow.importers.statblock.block import Crit
from firstblow.importers.statblock.draft import Draft
from firstblow.importers.statblock.passages import Field
from firstblow.importers.statblock.text import one_line, pattern

ALIGNMENTS = {"l": "lawful", "n": "neutral", "c": "chaotic"}

_BONUS = r"[-+]? ?\d{1,2}(?![\dd])"
_DICE = r"(?:[1-9]\d?)?d[1-9]\d?(?!\d)"
_SAVE = rf"((?a:fort|ref|will))(?:itude|lex)?\.?:? ?({_BONUS})"
_CRIT_DIE = r"[1-9]?d[1-9]\d?(?!\d)(?:\+\d{1,2})?"
_TABLE = r"(?a:[a-z]{1,3})"
INITIATIVE = pattern(_BONUS)
TIMING = pattern(r"\(?always (?:acts |goes )?(first|last)\)?")
ACTIONS = pattern(rf"{_DICE}(?:(?: ?[+,] ?| and | plus ){_DICE})*")
ACTION_DICE = pattern(_DICE)
SAVE = pattern(_SAVE)
SAVES = pattern(rf"{_SAVE}(?:[,;]? ?{_SAVE})*")
CRIT = pattern(
    r"(?:(?P<threat>\d{1,2})(?: ?- ?\d{1,2})? ?)?"
    rf"(?P<table>{_TABLE}) ?/ ?(?P<die>{_CRIT_DIE})|(?P<first>{_CRIT_DIE}) ?/ ?(?P<last>{_TABLE})\b"
)
ALIGNMENT = pattern(r"(?:[lnc][gne]?|law(?:ful)?|neutral(?:ity)?|chao(?:s|tic))\b")


def _initiative(found: re.Match[str], draft: Draft) -> None:
    draft.initiative = int(found[0].replace(" ", ""))


def _actions(found: re.Match[str], draft: Draft) -> None:
    draft.actions = "+".join(ACTION_DICE.findall(found[0])).lower()


def _crit(found: re.Match[str], draft: Draft) -> None:
    die, table = found["die"] or found["first"], found["table"] or found["last"]
    draft.crit = Crit(die.lower(), table.upper(), int(found["threat"]) if found["threat"] else None)


def _saves(found: re.Match[str], draft: Draft) -> None:
    draft.save_bonuses = {kind.lower(): int(plus.replace(" ", "")) for kind, plus in SAVE.findall(found[0])}


def _alignment(found: re.Match[str], draft: Draft) -> None:
    draft.alignment = ALIGNMENTS[found[0][0].lower()]


# By label: the draft's attribute, the shape of the value, and its reader.
READERS: dict[str, tuple[str, re.Pattern[str], Callable[[re.Match[str], Draft], None]]] = {
    "init": ("initiative", INITIATIVE, _initiative),
    "action": ("actions", ACTIONS, _actions),
    "crit": ("crit", CRIT, _crit),
    "saves": ("save_bonuses", SAVES, _saves),
    "alignment": ("alignment", ALIGNMENT, _alignment),
}
REMARKED = {"init", "action", "crit"}


def read_dcc_field(field: Field, draft: Draft) -> None:
    """Take the figure from the first field of each of these kinds."""
    if field.key not in READERS:
        return
    attribute, shape, read = READERS[field.key]
    if getattr(draft, attribute) not in (None, {}):
        return
    found = shape.match(field.value)
    if found:
        read(found, draft)
        draft.moot_in_dcc.add(one_line(f"{field.label} {found[0]}"))
    if field.key == "init" and (timing := TIMING.search(field.value.partition(";")[0])):
        draft.specials.append(f"always acts {timing[1].lower()}")
    elif field.key in REMARKED and (not found or field.value[found.end() :].strip()[:1] not in ",;.)"):
        printed = one_line(f"{field.label} {field.value.partition(';')[0]}")
        draft.dcc_remarks.append(f'"{printed}" is ' + (f"read as {found[0]}" if found else "not played"))
