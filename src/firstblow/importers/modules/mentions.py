"""Finding creatures in prose: stat blocks with the names that lead up to them, and bare names."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from firstblow.errors import plain
from firstblow.importers.statblock.text import pattern
from firstblow.importers.statblock.words import NUMBERS, singular

REACH = 400  # characters on either side of an armour class
LONGEST_NAME = 4  # words
AN_AC = pattern(r"\b(?:ac|armou?r class):? ?-?\d")
A_SIZE = pattern(r"\b(?:hd|hit dice|hp|level)(?![a-z])")
BLOCK_END = re.compile(r"\n\n(?![A-Z][\w ]{1,14}:? [-+\d])|\.\s(?=[A-Z(\d])(?!HP)")
ASIDE = re.compile(r"\[[^\[\]]{0,40}\]|\([^()]{0,40}\)")
WORD = re.compile(r"\d{1,3}(?:d\d{1,3}(?:\+\d{1,2})?|-\d{1,3})?(?![\w'’])|[\w'’-]{1,40}|[.,;:!?]")
A_COUNT = re.compile(r"[1-9]\d{0,2}(?:d\d{1,3}(?:\+\d{1,2})?|-\d{1,3})?")
ARTICLES = {"a", "an"}
LINKS = re.compile(r"the|of|by|is|are|and|or|in|on|at|to|as|with|from|for|his|her|its|their|[.,;:!?]")
NOT_COUNTS = {"room", "area", "level", "page", "rooms", "areas"}


@dataclass(frozen=True)
class Mention:
    name: str
    count: str | None
    words: str
    stats: str = ""


def stat_blocks(text: str) -> tuple[list[Mention], str]:
    """The blocks, and the prose that is left without them."""
    found, prose, done = [], [], 0
    anchors = [each.start() for each in AN_AC.finditer(text)]
    for at, following in zip(anchors, [*anchors[1:], len(text)], strict=False):
        lead = text[max(min(done, at), at - REACH) : at]
        stats = _stats(text[at : min(following, at + REACH)], lead.endswith("("), following < len(text))
        if A_SIZE.search(stats) or A_SIZE.search(lead[-20:]):
            name, count, rank = _named_by(lead)
            words = " ".join(f"{count or ''} {name} {rank} {stats}".split())
            found.append(Mention(name, count, words, f"{rank}: {stats}"))
            prose.append(text[done:at])
            done = at + len(stats)
    return found, " . ".join([*prose, text[done:]])


def _stats(text: str, is_bracketed: bool, more_follow: bool) -> str:
    depth = 1
    for at, letter in enumerate(text if is_bracketed else ""):
        depth += (letter == "(") - (letter == ")")
        if not depth:
            return text[:at]
    if end := BLOCK_END.search(text):
        return text[: end.start()]
    return text.rpartition("\n")[0] or text if more_follow else text


def _named_by(lead: str) -> tuple[str, str | None, str]:
    """The name is the end of the same sentence, or else a title above, or the last proper noun."""
    rank = "".join(each for each in ASIDE.findall(lead[-45:]) if "level" in each.lower())
    bare = ASIDE.sub("", lead).rstrip(" (:,-–—")
    if bare.endswith(("\n", ".")):
        lines = [each.strip("# ") for each in bare.split("\n") if each.strip()]
        titles = [each for each in lines[-3:] if len(each.split()) <= LONGEST_NAME and each[-1:].isalpha()]
        if titles:
            bare = titles[-1]
        else:
            words = WORD.findall(bare.rstrip(". \n").rpartition(". ")[2])
            proper = [n for n, word in enumerate(words) if n and word[0].isupper()]
            bare = " ".join(words[: proper[-1] + 1] if proper else words)
    elif (line := bare.rpartition("\n")[2].strip()) and not line[0].islower():
        bare = line
    words = WORD.findall(bare)
    name: list[str] = []
    while words and len(name) < LONGEST_NAME and not _ends_a_name(words[-1]):
        name.insert(0, words.pop())
    count = _count(words[-1]) if words else None
    if count is None or words[-1].lower() in ARTICLES:
        name = name[next((n for n, word in enumerate(name) if word[0].isupper()), 0) :]
    return " ".join(name), count, rank


def _ends_a_name(word: str) -> bool:
    return bool(_count(word) or LINKS.fullmatch(word.lower()))


def _count(word: str) -> str | None:
    if A_COUNT.fullmatch(word):
        return word
    number = (NUMBERS | dict.fromkeys(ARTICLES, 1) | {"pair": 2}).get(word.lower())
    return None if number is None else str(number)


def name_key(name: str) -> str:
    return plain(singular(name))


def names_in(prose: str, is_known: Callable[[str], bool]) -> Iterator[Mention]:
    """The longest known name at each place, with any count that stands just before it."""
    words, at = WORD.findall(prose), 0
    while at < len(words):
        spans = (words[at : at + size] for size in range(LONGEST_NAME, 0, -1))
        name = next((each for each in spans if each[-1][0].isalpha() and is_known(" ".join(each))), [])
        if name and name[0][0].isalpha():
            around = " ".join(words[max(0, at - 4) : at + len(name) + 4])
            count = _count_before(words[max(0, at - 4) : at], name[-1])
            at += len(name)
            after = "".join(words[at : at + 1])
            if "d" in after and _count(after) == after:  # in "1-2 rats (1d4)" the first figures are a table's
                count = after
            yield Mention(" ".join(name), count, around.replace(" .", ".").replace(" ,", ","))
        else:
            at += 1


def _count_before(words: list[str], noun: str) -> str | None:
    for at in range(len(words) - 1, max(-1, len(words) - 4), -1):
        if count := _count(words[at]):
            is_a_place = at > 0 and words[at - 1].lower() in NOT_COUNTS
            return None if is_a_place or (count == "1" and singular(noun) != noun) else count
        if LINKS.fullmatch(words[at].lower()) and words[max(0, at - 1) : at + 1] != ["pair", "of"]:
            break
    return None
