"""Finding the creature in the sentence that leads up to its figures: "In the webs overhead lurk 3 crab spiders"."""

import re

from firstblow.importers.statblock.rolls import ROLL
from firstblow.importers.statblock.text import masked, pattern
from firstblow.importers.statblock.words import NUMBER_WORD

LONGEST_NAME = 6  # words
LOOKED_BACK = 60  # words


def _words(text: str) -> set[str]:
    return set(text.split())


DETERMINERS = _words("a an the some several many their its his her another this these those")
# What follows one of these is a place, and not the creature.
PLACES = _words(
    "in on at under beneath below above over near behind beside inside within from into around among amid atop "
    "through across along against upon outside before beyond between toward towards"
)
LINKS = _words("of by to with and or as for")
OPENERS = DETERMINERS | PLACES | _words("there here it they if when while once also with each any")
OBJECTS = _words("it them him this a an")
VERBS = pattern(
    r"is|are|was|were|be|has|have|will|lies?|lay|(?:stand|wait|await|lurk|sleep|sit|hide|live|dwell|hold|contain|"
    r"find|rest|roam|prowl|emerge|appear|inhabit|squat|lair|nest|hang|attack|arrive|see|meet|house|conceal)s?|"
    r"(?:crouch|perch)(?:es)?|occup(?:y|ies)|named|called"
)
CLAUSES = _words("who which that here there")
A_COUNT = pattern(rf"{ROLL}|\d{{1,5}}|{NUMBER_WORD}")
MEASURED = pattern(r"(?:hd|hp|headed|eyed?|foot|ft|feet|level|[cesgp]p|rounds?|turns?|x|by|in)\b|[\W\d]")
NUMBERED = _words("room area level page pg no table")
WORD = re.compile(r"\S+")


def is_title(line: str) -> bool:
    """Whether it is short, begins with a capital and is no part of a sentence."""
    words = line.split()
    if not 0 < len(words) <= LONGEST_NAME or not line[0].isupper() or ":" in line or ". " in line:
        return False
    hangs = words[-1] in DETERMINERS | PLACES | LINKS or not (line[-1].isalnum() or line[-1] == ")")
    return not hangs and not any(_is_verb(words, at) for at in range(len(words) - 1))


def describes(line: str) -> bool:
    """Whether it is prose that brings on no creature, as "There sleep 3 rats." does."""
    words = line.split()[-LOOKED_BACK:]
    counts = [at for at in range(len(words)) if _is_count(words, at)]
    if any(at == 0 or _is_verb(words, at - 1) for at in counts):
        return False
    return line.rstrip("\"'").endswith((".", "!", "?")) or (_is_a_sentence(words) and not counts)


def runs_on(before: str, line: str) -> bool:
    """Whether a name's line carries on the sentence before it."""
    words, last = before.split(), before.rstrip().rpartition("\n")[2].strip()
    if (
        not words
        or A_COUNT.match(line.lstrip())
        or last.endswith(":")
        or is_title(last.rstrip("0123456789 "))
    ):
        return False
    hangs = words[-1] in DETERMINERS | LINKS or (len(last.split()) > 1 and A_COUNT.fullmatch(words[-1]))
    return bool(hangs) or line.endswith("(")


def creature_in(text: str) -> tuple[int, int]:
    """Where the creature's count and name start and end: the whole text, if it is no sentence."""
    found = list(WORD.finditer(masked(text)))[-LOOKED_BACK:]
    words = [each[0].strip(',;"!') for each in found]
    if not words or not _is_a_sentence(words):
        return 0, len(text)
    first = _first_word(words)
    ends = (at for at in range(first + 1, len(words)) if _ends_a_name(words, first, at))
    return found[first].start(), found[next(ends, len(words)) - 1].end()


def _is_verb(words: list[str], at: int) -> bool:
    """After a count or an article it is a noun or describes one, as in "3 attack dogs"."""
    after_a_lead = at == 0 or words[at - 1].lower() in DETERMINERS or A_COUNT.fullmatch(words[at - 1])
    has_object = words[at].endswith("s") and words[at + 1] in OBJECTS  # "guards it"
    return words[at].islower() and not after_a_lead and bool(has_object or VERBS.fullmatch(words[at]))


def _is_count(words: list[str], at: int) -> bool:
    if at + 1 == len(words) or (at and words[at - 1].lower().rstrip(".") in NUMBERED):
        return False
    return bool(A_COUNT.fullmatch(words[at])) and not MEASURED.match(words[at + 1])


def _is_a_sentence(words: list[str]) -> bool:
    plain = [each for each in words if not each.startswith("~")]
    if len(plain) > LONGEST_NAME or any(_is_verb(plain, at) for at in range(len(plain) - 1)):
        return True
    if _is_count(words, 0):
        return any(_is_count(words, at) and words[at - 1] in PLACES for at in range(2, len(words)))
    counted = any(_is_count(words, at) and words[at - 1].islower() for at in range(1, len(words)))
    pet = any(word in ("a", "an") and words[at - 1] not in PLACES | LINKS for at, word in enumerate(words))
    return counted or pet or (words[0].lower() in OPENERS and any(word.islower() for word in words[1:-1]))


def _first_word(words: list[str]) -> int:
    """Of the last phrase that may be a creature. One with neither count nor article follows the last verb."""
    first, in_a_place, counted = 0, False, False
    for at, word in enumerate(words[:-1]):
        before = words[at - 1].lower() if at else ""
        if _is_count(words, at):
            if not (counted and before in ("with", "or", "to")):
                first, in_a_place, counted = at, False, True
        elif word.lower() in DETERMINERS and (word.islower() or not at):
            in_a_place = before in PLACES or (before == "of" and in_a_place) or (before == "with" and counted)
            if not in_a_place and not _is_in_a_title(words, at):
                first, counted = at + 1, False
        elif _is_verb(words, at) and not counted and not _leads_elsewhere(words[at + 1]):
            first, in_a_place = at + 1, False
    return first


def _leads_elsewhere(word: str) -> bool:
    return (
        word in PLACES | CLAUSES | LINKS | (OBJECTS - DETERMINERS)
        or word.startswith("~")
        or word.endswith(("ing", "ly"))
    )


def _is_in_a_title(words: list[str], at: int) -> bool:
    """As in "Grak the Bold" and "Knight of the Moon"."""
    owner = at - 1 - (at > 1 and words[at - 1] == "of")
    is_proper = owner >= 0 and words[owner][:1].isupper() and words[owner].lower() not in OPENERS
    return words[at] == "the" and is_proper


def _ends_a_name(words: list[str], first: int, at: int) -> bool:
    if at == first + 1 and A_COUNT.fullmatch(words[first]):
        return False
    is_place = words[at] in PLACES and words[at + 1 : at + 2] != ["arms"]
    return is_place or words[at] in CLAUSES or (at + 1 < len(words) and _is_verb(words, at))
