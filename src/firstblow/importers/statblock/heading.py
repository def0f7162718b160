"""The name and the count, which come before the first label."""

from dataclasses import dataclass

from firstblow.errors import Refusal
from firstblow.importers.statblock.draft import Draft
from firstblow.importers.statblock.ranks import RANK
from firstblow.importers.statblock.rolls import ROLL, notation
from firstblow.importers.statblock.sentences import LONGEST_NAME, creature_in
from firstblow.importers.statblock.text import masked, one_line, pattern, quote
from firstblow.importers.statblock.words import NUMBER_WORD, number

COUNT = rf"(?P<count>{ROLL}(?: ?[x*] ?\d{{1,3}}(?!\d))?|\d{{1,5}}|{NUMBER_WORD})"
NOT_A_COUNT = r"(?!(?:hd|hp|headed|eyed?|foot|ft|feet|level)\b)"
LEAD_IN = pattern(r"^(?:- ?|\d{1,3}[.)] |(?:and|plus) )+")
BEFORE = pattern(rf"^(?:the |a (?=dozen))?{COUNT}(?: ?x)? {NOT_A_COUNT}(?=[^\W\d])")
PAGE = pattern(r" ?[(\[](?:see )?(?:p|pp|pg|page)\.? ?\d[^()\[\]]{0,30}[)\]]")
BRACKETED = pattern(rf" ?[(\[](?:x ?)?{COUNT}(?: ?x| total| each)?(?:[)\]]|[,;] ?(?P<aside>[^()]{{1,80}})\))")
WHOLE_COUNT = pattern(COUNT)
MULTIPLIED = pattern(rf"({ROLL}) ?[x*] ?(\d{{1,3}})")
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
    draft.notes += [each.strip() for each in PAGE.findall(name)]
    name = _out_of_its_sentence(PAGE.sub("", name), draft)
    found = BEFORE.match(name) or BRACKETED.search(name) or AFTER.search(name)
    if found is None:
        return Heading(name, None, rest)
    aside = found.groupdict().get("aside")
    name = name[: found.start()] + (f" ({aside})" if aside else "") + name[found.end() :]
    return Heading(one_line(name), _count(found["count"], draft), rest)


def _out_of_its_sentence(text: str, draft: Draft) -> str:
    start, end = creature_in(text)
    name, lead, tail = one_line(text[start:end]), one_line(text[:start]), one_line(text[end:])
    if lead.lower() == "the" and not tail:
        return text
    if tail or lead.lower() not in ("", "a", "an"):
        draft.notes += [lead, tail]
        draft.remarks.append(f"the name and count are taken to be {quote(name)}")
    elif len(masked(name).split()) > LONGEST_NAME:
        draft.remarks.append(f"no shorter name is found in {quote(name)}")
    return name


def counted_heading(name: str, count: str, remarks: list[str]) -> Heading | Refusal:
    """A name that stands by itself. It keeps its brackets unless they hold a count."""
    draft = Draft(remarks=remarks)
    try:
        found = BEFORE.match(name) or BRACKETED.search(name) or AFTER.search(name)
        if count or found is None or found.groupdict().get("aside"):
            return Heading(name, _count_given(count, draft) if count else None, "")
        return Heading(
            one_line(name[: found.start()] + name[found.end() :]), _count(found["count"], draft), ""
        )
    except Refusal as refusal:
        return refusal


def _count_given(text: str, draft: Draft) -> str:
    """A count that cannot be read costs only itself, and not the creature."""
    found = WHOLE_COUNT.match(text)
    count = _count(found[0], draft) if found else "1"
    if found is None or found.end() < len(text):
        draft.remarks.append(f"the count {quote(text)} is read as {count}")
    return count


def _name_and_rest(text: str, draft: Draft) -> tuple[str, str]:
    in_brackets, text = text.rstrip().endswith("("), text.rstrip(" ([-")
    colons = [at for at, each in enumerate(masked(text)) if each == ":"]
    last = text[colons[-1] + 1 :].strip() if colons else ""
    if (BEFORE.match(last) or (last and in_brackets)) and not TRAILING.search(one_line(text)):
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
    if multiplied := MULTIPLIED.fullmatch(text):
        return f"{notation(multiplied[1], draft.remarks)}x{multiplied[2]}"
    if any(each.isdecimal() for each in text) and not text.isdecimal():
        return notation(text, draft.remarks)
    if number(text) == 0:
        raise Refusal("the count is 0; it must be at least 1")
    return str(number(text))
