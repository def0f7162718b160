"""Finding creatures in prose: stat blocks with the names that lead up to them, and bare names."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from firstblow.errors import plain
from firstblow.importers.statblock.pages import AN_AC
from firstblow.importers.statblock.text import pattern
from firstblow.importers.statblock.words import NUMBER_WORD, NUMBERS, number, singular

REACH = 400  # characters on either side of an armour class
QUOTED = 60  # and on either side of a name
LONGEST_NAME = 4  # words
A_SIZE = pattern(r"\b(?:hd|hit dice|hp|level)(?![a-z])")
BLOCK_END = re.compile(r"\n\n(?![A-Z][\w ]{1,14}:? [-+\d])|\.\s(?=[A-Z(\d])(?!HP)")
NEXT_ITEM = re.compile(r"\n[-*•] ")  # which ends a block whose first line is whole
FIELD = r"(?:init|hd|hit dice|hit points|hp|mv|move):? ?[-+]?\d"
OPENER = pattern(rf"(?:[:(]\s?|(?<![^\n]))(?P<field>{FIELD})")
AFTER_A_NAME = pattern(rf"[a-z)](?::| \()\s?(?!hp|hit points){FIELD}")
A_TITLE = re.compile(r"\n[^\d\n]{1,60}\n")
FIELD_END = re.compile(r"[,;\d)]\s*$")
COUNT_AFTER = re.compile(r"(?:\((?:x ?)?(\d[\dd+-]{0,10})\)|\bx ?(\d{1,3}))[ :(,]*$")
ASIDE = re.compile(r"\[[^\[\]]{0,40}\]|\([^()]{0,40}\)")
LOTS = {"dozen": 12, "score": 20, "hundred": 100}
SEVERAL_LOTS = rf"(?i:(?:half[- ]a|half|a|one|two|three|four|five)[-\s](?:{'|'.join(LOTS)})\b)"
TIMES = r"\d{1,3} ?x(?= [A-Za-z])|x ?\d{1,3}\b"  # "3x orc" and "orc x3"
WORD = re.compile(
    rf"{SEVERAL_LOTS}|{TIMES}|"
    r"\d{1,3}(?:d\d{1,3}(?:\+\d{1,2})?|-\d{1,3})?(?![\w'’])|[\w'’-]{1,40}|[.,;:!?]"
)
A_COUNT = re.compile(r"[1-9]\d{0,2}(?:d\d{1,3}(?:\+\d{1,2})?|-\d{1,3})?")
A_NUMBER_WORD = pattern(NUMBER_WORD)
ARTICLES = {"a", "an"}
LINKS = re.compile(r"the|of|by|is|are|and|or|in|on|at|to|as|with|from|for|his|her|its|their|[.,;:!?]")
SENTENCE = re.compile(r"(?:[^.!?\n]|\n(?!\n)|[.!?](?=\S)){1,400}")
SENTENCE_END = re.compile(r"[.!?](?:\s|$)|\n\n|\|")
A_BAND = re.compile(r"(?<![\w,.-])(\w{1,9}) ((?:[A-Za-z-]{2,20} )?[A-Za-z-]{2,20}(?:[^su\W]s|men))\b")
HOSTILE = pattern(r"\b(?:attack|ambush|lurk|guard|fight|lair|nest|swarm|patrol)(?:e?s|ing)?\b|\bstats\b")
NOT_CREATURES = pattern(
    r"\b(?:rounds|turns|hours|days|minutes|yards|miles|points|times|doors|steps|stairs|levels|"
    r"rooms|coins|pieces|gems|attacks|characters|pcs|players|spells|arrows|sides|ends|exits)\b"
)
COUNTS = NUMBERS | dict.fromkeys(ARTICLES, 1) | {"pair": 2}
NOT_ALIVE = pattern(
    r"\b(?:(?:corpses?|bodies|body|bones|remains|skulls?|statues?|carvings?|paintings?|murals?|images?|tracks) of"
    r"(?: [\w-]{1,20}){0,2}|(?:shows|showing|depicts|depicting)(?: [\w-]{1,20}){0,2}|dead|slain|stuffed) $"
)
A_PART = pattern(r"\s(?:egg|skull|statue|corpse|carcass|pelt|skin|mask|idol|figurine|tooth|teeth|bone)s?\b")
OF_ANOTHER_ROOM = pattern(r" (?:from|in) (?:(?:area|room|cave) #?|#)[a-z]?\d")
MORE = pattern(r"\b(?:more|additional) $")
OWN_HP = pattern(r"\s\((?:as [^()]{1,40}?[,;]\s)?hp:?\s(\d{1,3}(?:,\s?\d{1,3}){0,99})(?:\seach)?\)")
NOT_COUNTS = {"room", "area", "level", "page", "rooms", "areas"}


@dataclass(frozen=True)
class Mention:
    name: str
    count: str | None
    words: str
    stats: str = ""
    hp: tuple[int, ...] = ()  # that follow a bare name
    is_absent: bool = False  # it is dead, pictured or in another room
    is_more: bool = False  # "3 more goblins"


def stat_blocks(text: str) -> tuple[list[Mention], str]:
    """The blocks, and the prose that is left without them."""
    found, prose, done = [], [], 0
    anchors = [each.start() for each in AN_AC.finditer(text)]
    starts = [_start_of(text, before, at) for before, at in zip([0, *anchors], anchors, strict=False)]
    for at, ac, following in zip(starts, anchors, [*starts[1:], len(text)], strict=False):
        lead = text[max(min(done, at), at - REACH) : at]
        stats = _stats(text[at : min(following, ac + REACH)], lead.endswith("("), following < len(text))
        if A_SIZE.search(stats) or A_SIZE.search(lead[-20:]):
            name, count, rank = _named_by(lead)
            words = " ".join(f"{count or ''} {name} {rank} {stats}".split())
            found.append(Mention(name, count, words, f"{rank}: {stats}"))
            prose.append(text[done:at])
            done = at + len(stats)
    return found, " . ".join([*prose, text[done:]])


def _start_of(text: str, earliest: int, ac: int) -> int:
    """Other fields may come before the armour class, as DCC's Init and Atk do."""
    for opener in OPENER.finditer(text, max(earliest, ac - REACH), ac):
        fields = text[opener.start("field") : ac]
        is_cut = BLOCK_END.search(fields) or AFTER_A_NAME.search(fields) or A_TITLE.search(fields)
        if not is_cut and FIELD_END.search(fields):
            return opener.start("field")
    return ac


def _stats(text: str, is_bracketed: bool, more_follow: bool) -> str:
    depth = 1
    for at, letter in enumerate(text if is_bracketed else ""):
        depth += (letter == "(") - (letter == ")")
        if not depth:
            return text[:at]
    if (item := NEXT_ITEM.search(text)) and A_SIZE.search(text[: item.start()].partition("\n")[0]):
        text, more_follow = text[: item.start()], False
    if end := BLOCK_END.search(text):
        return text[: end.start()]
    return text.rpartition("\n")[0] or text if more_follow else text


def _named_by(lead: str) -> tuple[str, str | None, str]:
    """The name is the end of the same sentence, or else a title above, or the last proper noun."""
    rank = "".join(each for each in ASIDE.findall(lead[-45:]) if "level" in each.lower())
    after = COUNT_AFTER.search(lead[-20:])
    bare = ASIDE.sub("", lead.removesuffix(after[0]) if after and after[2] else lead).rstrip(" (:,-–—")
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
    return " ".join(name), (after and _count(after[1] or after[2])) or count, rank


def _ends_a_name(word: str) -> bool:
    return bool(_count(word) or LINKS.fullmatch(word.lower()))


def _count(word: str) -> str | None:
    if A_COUNT.fullmatch(figures := word.strip("x ")):
        return figures
    many, _, lot = " ".join(word.lower().replace("-", " ").split()).rpartition(" ")
    if many and lot in LOTS:
        return str(LOTS[lot] // 2 if many.startswith("half") else LOTS[lot] * COUNTS.get(many, 1))
    if A_NUMBER_WORD.fullmatch(word):
        return str(number(word))
    return str(COUNTS[word.lower()]) if word.lower() in COUNTS else None


def counts_in(sentence: str) -> list[str]:
    """Of more than one."""
    return [count for word in WORD.findall(sentence) if (count := _count(word)) and count != "1"]


def name_key(name: str) -> str:
    return plain(singular(name))


def names_in(prose: str, is_known: Callable[[str], bool]) -> Iterator[Mention]:
    """The longest known name at each place, with any count that stands just before it, or after it in brackets."""
    found, at = list(WORD.finditer(prose)), 0
    words = [each[0] for each in found]
    while at < len(words):
        spans = (words[at : at + size] for size in range(LONGEST_NAME, 0, -1))
        name = next((each for each in spans if each[-1][0].isalpha() and is_known(" ".join(each))), [])
        if name and name[0][0].isalpha():
            count, start = _count_before(words[max(0, at - 4) : at], name[-1]), found[at].start()
            at += len(name)
            end, after = found[at - 1].end(), "".join(words[at : at + 1])
            is_plural = singular(name[-1]) != name[-1]  # or else the number may be a room's
            is_bracketed = count is None and is_plural and prose.startswith(f" ({after})", end)
            # In "1-2 rats (1d4)" the first figures are a table's.
            if (_count(after) == after and ("d" in after or is_bracketed)) or _is_times(after):
                count, at = _count(after), at + 1
                words[at - 1] = ","  # so that it does not count the next name too
            yield _mention(" ".join(name), count, prose, start, end)
        else:
            at += 1


def _is_times(word: str) -> bool:
    return word.startswith("x") and _count(word) is not None


def _mention(name: str, count: str | None, prose: str, start: int, end: int) -> Mention:
    before, hp = prose[max(0, start - QUOTED) : start].replace("\n", " "), OWN_HP.match(prose, end)
    is_absent = bool(
        NOT_ALIVE.search(before) or A_PART.match(prose, end) or OF_ANOTHER_ROOM.match(prose, end)
    )
    words, totals = _around(prose, start, end), hit_points_in(hp)
    totals = totals if str(len(totals)) in ("1", count) else ()  # or else they are pointed out as unused
    return Mention(name, count, words, "", totals, is_absent, bool(MORE.search(before)))


def hit_points_in(found: re.Match[str] | None) -> tuple[int, ...]:
    return tuple(int(each) for each in found[1].split(",")) if found else ()


def _around(prose: str, start: int, end: int) -> str:
    """Its sentence, or as much of that as is near."""
    before, after = prose[max(0, start - QUOTED) : start], prose[end : end + QUOTED]
    lead = SENTENCE_END.split(before)[-1]
    tail = SENTENCE_END.split(after)[0]
    lead = lead.partition(" ")[2] if len(lead) == QUOTED else lead
    tail = tail.rpartition(" ")[0] if len(tail) == QUOTED else tail
    return " ".join(f"{lead}{prose[start:end]}{tail}".split())


def sentences_of(prose: str) -> list[str]:
    return [" ".join(each.split()) for each in SENTENCE.findall(prose)]


def strangers_in(sentence: str) -> list[str]:
    """What is counted in a sentence about fighting, for one that has no known name in it."""
    bands = A_BAND.finditer(sentence) if HOSTILE.search(sentence) else ()
    return [
        each[0] for each in bands if _count(each[1]) not in (None, "1") and not NOT_CREATURES.search(each[2])
    ]


def _count_before(words: list[str], noun: str) -> str | None:
    for at in range(len(words) - 1, max(-1, len(words) - 4), -1):
        if count := _count(words[at]):
            is_a_place = at > 0 and words[at - 1].lower() in NOT_COUNTS
            return None if is_a_place or (count == "1" and singular(noun) != noun) else count
        if LINKS.fullmatch(words[at].lower()) and words[max(0, at - 1) : at + 1] != ["pair", "of"]:
            break
    return None
