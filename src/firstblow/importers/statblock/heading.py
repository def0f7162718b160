"""The name and the count, which come before the first label."""

import re
from dataclasses import dataclass

from firstblow.errors import Refusal
from firstblow.importers.statblock.draft import Draft
from firstblow.importers.statblock.ranks import RANK
from firstblow.importers.statblock.rolls import ROLL, notation
from firstblow.importers.statblock.text import masked, one_line, pattern, quote
from firstblow.importers.statblock.words import NUMBER_WORD, number

COUNT = rf"(?P<count>{ROLL}|\d{{1,5}}|{NUMBER_WORD})"
NOT_A_COUNT = r"(?!(?:hd|hp|headed|eyed?|foot|ft|feet|level)\b)"
LEAD_IN = pattern(r"^(?:- ?|\d{1,3}[.)] |(?:and|plus) )+")
BEFORE = pattern(rf"^(?:the |a (?=dozen))?{COUNT}(?: ?x)? {NOT_A_COUNT}(?=[^\W\d])")
IN_PROSE = pattern(rf"\b(?:are|is|be|by|and|contains?|holds?|finds?|here,?|room,?) (?={COUNT} [^\W\d])")
# "In the straw sleep giant rats (5)", "With them is their pet, a giant weasel"
INTRODUCED = re.compile(
    r"(?:.*(?:\s(?:are|is|stands?|waits?|lurks?|sleeps?|sits?|hides?|lives?|dwells?|lies?|holds?|contains?)"
    r"\s(?:an? |the |some )?|\w,? an? )|an? )(?=[^\W\d])"
)
BRACKETED = pattern(rf" ?[(\[](?:x ?)?{COUNT}(?: ?x| total| each)?(?:[)\]]|[,;] ?(?P<aside>[^()]{{1,80}})\))")
WHOLE_COUNT = pattern(COUNT)
AFTER = pattern(rf"(?:,? x ?|, (?={ROLL}$)){COUNT}$")
# Stats that stand between the name and the first label.
TRAILING = pattern(rf"(?:^|[,;] ?| )(?:{RANK}|\d{{1,3}}(?:[-+]\d{{1,2}})? ?(?:hd|hp))$")
MOST_TRAILING = 3


@dataclass(frozen=True)
class Heading:
    name: str
    count: str | None
    rest: str  # what followed the name and is not part of it


def read_heading(text: str, draft: Draft) -> Heading:
    """The name as printed, less any count."""
    name, rest = _name_and_rest(LEAD_IN.sub("", text.lstrip(" ,;")), draft)
    if not BEFORE.match(name) and (prose := IN_PROSE.search(masked(name)) or INTRODUCED.match(masked(name))):
        lead, name = name[: prose.end()].strip(), name[prose.end() :]
        if lead not in ("a", "an"):
            draft.notes.append(lead)
            draft.remarks.append(f"the name and count are taken to be {quote(name)}")
    found = BEFORE.match(name) or BRACKETED.search(name) or AFTER.search(name)
    if found is None:
        return Heading(name, None, rest)
    aside = found.groupdict().get("aside")
    name = name[: found.start()] + (f" ({aside})" if aside else "") + name[found.end() :]
    return Heading(one_line(name), _count(found["count"], draft), rest)


def counted_heading(name: str, count: str) -> Heading | Refusal:
    """A name that stands by itself. It keeps its brackets unless they hold a count."""
    try:
        found = BEFORE.match(name) or BRACKETED.search(name) or AFTER.search(name)
        if count or found is None or found.groupdict().get("aside"):
            if count and not WHOLE_COUNT.fullmatch(count):
                raise Refusal(f"cannot read {quote(count)} as a count")
            return Heading(name, _count(count, Draft()) if count else None, "")
        return Heading(
            one_line(name[: found.start()] + name[found.end() :]), _count(found["count"], Draft()), ""
        )
    except Refusal as refusal:
        return refusal


def _name_and_rest(text: str, draft: Draft) -> tuple[str, str]:
    text = text.rstrip(" ([-")
    colons = [at for at, each in enumerate(masked(text)) if each == ":"]
    if colons and BEFORE.match(text[colons[-1] + 1 :].strip()) and not TRAILING.search(one_line(text)):
        colons.append(len(text))  # "Room 4: six orcs"
    if len(colons) > 1:
        draft.notes.append(one_line(text[: colons[-2]]))
        return one_line(text[colons[-2] + 1 : colons[-1]]), text[colons[-1] + 1 :]
    if colons:
        return one_line(text[: colons[0]]), text[colons[0] + 1 :]
    name, rest = one_line(text), ""
    for _ in range(MOST_TRAILING):
        if found := TRAILING.search(name):
            name, rest = one_line(name[: found.start()]), f"{found[0]}; {rest}"
    return name, rest


def _count(text: str, draft: Draft) -> str:
    if any(each.isdecimal() for each in text) and not text.isdecimal():
        return notation(text, draft.remarks)
    if number(text) == 0:
        raise Refusal("the count is 0; it must be at least 1")
    return str(number(text))
