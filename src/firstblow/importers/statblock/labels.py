"""The labels, and finding them. A new label is a row here and, if it is played, a reader in `fields`."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass

from firstblow.importers.statblock.ranks import RANK
from firstblow.importers.statblock.text import SENTENCE_END, bracket_pairs, masked, pattern


@dataclass(frozen=True)
class Label:
    """A spelling is a label only before a fitting `value`, inside which no other label is looked for."""

    key: str
    short: str  # spellings, between bars
    words: str  # spellings that are also plain English, and so count for less in prose
    value: str

    @property
    def spellings(self) -> list[str]:
        return [each for each in f"{self.short}|{self.words}".split("|") if each]


ANY = r"[^\s,;:.)]\w{0,30}"
AFTER_A_COLON = r"(?:(?<=:)|(?<=:\s))"
SIGNED = r"[-+]?\s?\d"
FIVE_SAVES = r"\s?".join(rf"{letter}\s?(\d{{1,2}})[,/]?" for letter in "dwpbs").removesuffix("[,/]?")
_SAVES = rf"{FIVE_SAVES}|(?:as:?\s(?:an?\s)?)?{RANK}|\d{{1,2}}(?!\w)|(?:fort(?:itude)?|ref(?:lex)?|will)\b"
_DAMAGE = (
    r"d?\d|(?:by|as|per)\s|(?:weapon|special|nil|none|see|varies|poison|paraly)|[a-z]{3,12}\s\(?\d+[-d]\d"
)
# A row of ability scores would otherwise pass for classes and damage: "S 17, I 9, W 8, D 15".
_SCORE = r":?\s?[-+]?\d{1,2}(?:[/(]\d\d%?\)?)?"
BAND = r"(?:(?:double|triple|half)\s)?(?:near|close|far)\b"  # Shadowdark's distances
_ALIGNMENT = r"(?:[lnc][gne]?|any|none|(?:law|neutral|chao)[a-z]{0,3})\b"

LABELS = [
    Label("ac", "AC|Armor Class|Armour Class", "", r"\[?[-+]?\s?\d"),
    Label("aac", "AAC|Ascending AC", "", r"\d"),
    Label("hd", "HD|Hit Dice|Hit Die", "", rf"[<.]?\d|d\d|{RANK}"),
    Label("hp", "hp|hps|HTK|Hit Points", "", r"\d"),
    Label(
        "attacks",
        "#AT|#ATT|#Atk|#Attacks|No. of Attacks|Number of Attacks|Melee Attacks|Att|Atk|Atks|Attk",
        "Attacks|Attack",
        ANY,
    ),
    Label("attacks", "", "AT", r"\d"),
    Label("damage", "Dmg|Dam|Damage/Attack|DPA|DG", "Damage", ANY),
    Label("damage", "", "D", rf"(?<![a-z])(?:{_DAMAGE})|\d+[-d]\d|(?<=[,;]\sd\s)[a-z]{{3}}"),
    Label("weapon", "", "Weapon|Weapons", rf"{AFTER_A_COLON}{ANY}"),
    Label("thac0", "THAC0|THACO", "", SIGNED),
    Label("bonus", "AB|BAB|BHB|Attack Bonus", "", SIGNED),
    Label("move", "MV|Mov", "Move|Movement|Speed", rf"\(?\d|(?:fl|sw|nil|none)[a-z]{{0,6}}|{BAND}"),
    Label("morale", "ML|Mor", "Morale", r"\d|[a-z]{4,9}\s\(\d"),
    Label("saves", "SV|Saving Throws|Saving Throw|Save As|Saves As", "Save|Saves", _SAVES),
    Label("special", "SA|SP|SQ|Special Attacks|Special Attack|Special Abilities", "Special", ANY),
    Label("defence", "SD|Special Defenses|Special Defences", "", ANY),
    Label("resistance", "MR", "Magic Resistance", r"\d|(?:nil|none|standard|std|see|special)\b"),
    Label("spells", "", "Spells", rf"{AFTER_A_COLON}{ANY}"),
    Label("class", "", "Class", r"[a-z]{1,12}(?:-[a-z]{3,4})?(?:\s?\d)?"),
    Label("aside", "", "Equipment|Gear|Treasure|Notes|Note|Possessions", rf"{AFTER_A_COLON}\S"),
    Label("alignment", "AL", "Align|Alignment", _ALIGNMENT),
    Label(
        "other",
        "XP|XPV|EXP|CL/XP|HDE/XP|NA|No. App|No. Appearing|No. Enc|No. Encountered|DX|Str|Dex|Con|Wis|Cha",
        "",
        r"[ab]?/?\d|-",
    ),
    Label("other", "TT|SZ|HC|Hoard Class|Treasure Type", "Int|Size", ANY),
    Label("init", "Init", "", r"[-+(]?\s?\d|\(|always\b"),
    Label("action", "", "Act", r"\d{0,2}d\d|special"),
    Label("crit", "", "Crit", r"[-\d\s]{0,7}[a-z]{1,3}\s?/\s?\d?d\d+|\d?d\d+(?:\+\d+)?\s?/\s?[a-z]{1,3}\b"),
    Label("scores", "", "", rf"s{_SCORE}(?:,?\s(?:[iwdc]|co|ch){_SCORE}){{3,5}}"),
    Label("rank", "", "", rf"{RANK}(?!\s?:|\s?\((?:ac|hd)\b|\sspell)"),
]
TELLING = {"ac", "aac", "hd", "hp", "thac0", "move", "morale"}  # one of these shows that a text is a block
PROSE = {"special", "defence", "spells", "aside"}


def _source(index: int, label: Label) -> str:
    spellings = [
        re.escape(each).replace(r"\ ", r"\s").replace(r"\#", r"\#\s?").replace(r"\.", r"\.?")
        for each in sorted(label.spellings, key=len, reverse=True)
    ]
    # Atomic, so that "Special Attacks: ;" is not read as "Special" with the value "Attacks".
    lead = rf"(?>(?:{'|'.join(spellings)})(?![a-z]))(?:\.(?=[\s:]))?+(?:\s?[:=])?+\s?+" if spellings else ""
    return rf"{lead}(?P<v{index}>{label.value})"


# "Attack Bonus" is tried before "Attack".
_ORDER = sorted(enumerate(LABELS), key=lambda each: each[1].key not in {"bonus", "defence"})
# A label may touch a number, as in "ML 7AL N", but the d of "1d6" is no label.
A_LABEL = pattern(
    r"(?<![^\W\d])(?<![-/#])(?!(?<=\d)[a-z](?![a-z]))(?:" + "|".join(_source(*each) for each in _ORDER) + ")"
)
CLAUSE_END = pattern(rf"[;)]|{SENTENCE_END}")
JOINED_ON = pattern(r"(?:\b(?:of|to|as|an?|has|have|is|with|than|and|or|by|for|its|the|plus|per)|\+)\s?$")
COINS = re.compile(r"(?<=\d)\s?sp\b(?!:)")
REST_OF_A_NAME = pattern(r"[a-z' -]{1,40}(?:\([^()]{1,20}\) ?)?[:(]\s?")


@dataclass(frozen=True)
class Mark:
    """A label found in the text."""

    key: str
    start: int
    value: int  # where its value starts
    wordy: bool
    free: bool  # any word would have done for a value


def candidates(text: str) -> Iterator[Mark]:
    """Everything that is spelt like a label and has a fitting value."""
    for found in A_LABEL.finditer(text):
        group = str(found.lastgroup)
        label = LABELS[int(group[1:])]
        printed = " ".join(text[found.start() : found.start(group)].lower().split())
        wordy = not printed or printed in label.words.lower().split("|")
        yield Mark(label.key, found.start(), found.start(group), wordy, label.value == ANY)


def find_marks(text: str) -> list[Mark]:
    """The candidates that really start a field."""
    visible = _outside_asides(text, list(candidates(text)))
    marks: list[Mark] = []
    in_prose, since = False, 0
    for mark, following in zip(visible, [*visible[1:], None], strict=False):
        in_prose = in_prose or (bool(marks) and bool(CLAUSE_END.search(masked(text[since : mark.start]))))
        since = mark.value
        if _starts_a_field(text, mark, in_prose) and not _starts_a_name(text, mark, following):
            marks.append(mark)
            in_prose = mark.key in PROSE
    return marks


def _outside_asides(text: str, marks: list[Mark]) -> list[Mark]:
    """Brackets may hold a whole block, as in "Orcs (AC 6, HD 1)"; any others hold an aside."""
    pairs = sorted(bracket_pairs(text).items(), reverse=True)
    opened: list[tuple[int, int]] = []
    groups: dict[int, list[Mark]] = defaultdict(list)
    for mark in marks:
        while pairs and pairs[-1][0] < mark.start:
            opened.append(pairs.pop())
        while opened and opened[-1][1] < mark.start:
            opened.pop()
        groups[opened[-1][0] if opened else -1].append(mark)
    kept = groups.pop(-1, [])
    fewest = 2 if any(mark.key == "ac" for mark in kept) else 1
    for group in groups.values():
        if len(group) >= fewest and any(mark.key == "ac" for mark in group):
            kept += group
    return sorted(kept or marks, key=lambda mark: mark.start)


def _starts_a_field(text: str, mark: Mark, in_prose: bool) -> bool:
    before = text[max(0, mark.start - 8) : mark.start]
    if COINS.match(text, mark.start - before[-1:].isspace()):
        return False
    if before.rstrip()[-1:] in ",;.(" or ":" in text[mark.start : mark.value]:
        return True
    if JOINED_ON.search(before):
        return not (in_prose or mark.wordy)
    return not (in_prose and mark.wordy) or (mark.key == "rank" and before.rstrip().endswith(":"))


def _starts_a_name(text: str, mark: Mark, following: Mark | None) -> bool:
    """Whether it is the first word of "Attack dogs (3): AC 7"."""
    if following is None or not mark.free or ":" in text[mark.start : mark.value]:
        return False
    return REST_OF_A_NAME.fullmatch(text, mark.value, following.start) is not None
