"""Items as a book prints them: "3 flasks of oil", "wand of cold (7 charges)", "10 arrows +1"."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from firstblow.errors import Refusal, plain, shortened
from firstblow.model import ledger
from firstblow.model.belongings import carried
from firstblow.packs.pack import Pack, singulars
from firstblow.packs.resolve.armoury import describe
from firstblow.packs.resolve.items import SCROLL, STORED, STORING, items_of

MOST_ITEMS = 200  # in one list
MOST_OF_ONE = 10_000
LONGEST_ITEM = 200
NUMBERS = {"a": 1, "an": 1, "one": 1, "two": 2, "three": 3, "four": 4, "five": 5, "six": 6, "seven": 7}
NUMBERS |= {"eight": 8, "nine": 9, "ten": 10, "twelve": 12, "a dozen": 12, "twenty": 20, "no": 0}
CHARGES = re.compile(r"(.+?),? ?(?:\(|with )?(?<!\d)(\d+) (?:charges?|ch\.?)(?: left| remaining)?\)?")
BARE_CHARGES = re.compile(r"((?:wand|staff|rod) of [^(]+) \((\d+)\)")
UNROLLED = re.compile(r"\b\d{0,3}d\d{1,3}(?:[+-]\d{1,3})? (?:charges|arrows|quarrels|bolts)\b")
HOLDER, VESSEL = "(?:quiver|case|pouch|bag)", "(?:flask|vial|pint)s?"
# How equipment lists put a count, and the plainer words for each.
RESPELLINGS = [
    (re.compile(pattern), plainer)
    for pattern, plainer in (
        (r"^(\d{1,3}),(\d{3})\b", r"\1\2"),
        (rf"^(?:an? )?{HOLDER} (?:of|with|w/) (?=\d)", ""),
        (rf"^(?:an? )?{HOLDER} \((\d+ [^()]+)\)$", r"\1"),
        (rf"\({HOLDER} of (\d+)\)$", r"(\1)"),
        (rf"^([^(,/]+)(?: \(|, |/)((?:\d+ )?{VESSEL})\)?$", r"\2 of \1"),
        (rf"^((?:\d+ )?{VESSEL}) (?=oil|holy)", r"\1 of "),
        (r"^((?:crossbow )?(arrows|quarrels|bolts)(?: \+\d)?) \((\d+) \2\)$", r"\1 (\3)"),
        (r", (\d+)$", r" (\1)"),
    )
]
KIND_FIRST = re.compile(r"^(potion|wand|staff|ring)(?:: | \()([^()]+)\)?$")
BEFORE = re.compile(
    rf"(\d+|a dozen|{'|'.join(NUMBERS)}) ?[x×]? (?!(?:ft|foot|feet|yards?|days?|weeks?|lbs?)\b)(.+)"
)
AFTER = re.compile(r"(.+?) ?(?:\( ?[x×]? ?(\d+) ?\)|(?: x|×) ?(\d+))")
A_SCROLL = re.compile(
    r"(?:(?:spell|cleric|clerical|magic user|arcane|divine) )?scroll(?: of |: | ?\()([^)]+)\)?"
)
A_RING_OF_SPELLS = re.compile(rf"{STORING}(?:: | ?\()([^)]+)\)?")
BETWEEN_SPELLS = re.compile(r" ?[,;&/] ?(?:and )?| and ")
HEAD_NOUN = re.compile(r"(?<![^\W\d])[^\W\d]+(?= of | \+| \(|$)")
IRREGULAR = {"staff": "staves", "knife": "knives", "loaf": "loaves", "cookie": "cookies"}


def read_items(pack: Pack, texts: Iterable[str]) -> dict[str, int]:
    """As counts under the ledger's keys. What the pack lacks keeps the words that it was given."""
    listed, counts = [each for text in texts for each in _parted(text)], Counter[str]()
    if len(listed) > MOST_ITEMS:
        raise Refusal(f"a list can have at most {MOST_ITEMS} items")
    for text in listed:
        if len(text) > LONGEST_ITEM or not text.isprintable():
            raise Refusal(f'"{shortened(text)}" is no item: give one line of up to {LONGEST_ITEM} characters')
        if UNROLLED.search(plain(text)):
            raise Refusal(f'"{shortened(text)}" needs a number: roll the dice, and write what comes up')
        number, words, charges = taken_apart(text)
        for name in _names(pack, words, number != 1):
            _count(pack, counts, name, number, charges)
    check_counts(counts)
    return dict(+counts)


def _parted(text: str) -> list[str]:
    """At commas, but for those in brackets, in a number, or before a bare count or charges."""
    parts, depth = [""], 0
    for piece in re.split(rf"(?i)([()]|,(?!\d{{3}}\b| ?\d+(?: charges?\b|(?: {VESSEL})?(?:, |$))))", text):
        depth += (piece == "(") - (piece == ")")
        if piece == "," and depth <= 0:
            parts.append("")
        else:
            parts[-1] += piece
    return [each.strip() for each in parts if each.strip()]


def check_counts(counts: Mapping[str, int]) -> None:
    for name, count in carried(counts).items():
        if count > MOST_OF_ONE:
            raise Refusal(f'that would be more than {MOST_OF_ONE:,} of "{name}", which is the limit')


def taken_apart(text: str) -> tuple[int, str, int | None]:
    """How many, of what, and with how many charges each, if that is said."""
    words = plain(text).rstrip(".").replace("silver tipped ", "silver ").replace("[", "(").replace("]", ")")
    for pattern, plainer in RESPELLINGS:
        words = pattern.sub(plainer, words)
    charged = CHARGES.fullmatch(words) or BARE_CHARGES.fullmatch(words)
    words, charges = (charged[1], int(charged[2])) if charged else (words, None)
    if before := BEFORE.fullmatch(words):
        return NUMBERS[before[1]] if before[1] in NUMBERS else int(before[1]), before[2], charges
    if after := AFTER.fullmatch(words):
        return int(after[2] or after[3]), after[1], charges
    return 1, words, charges


def _count(pack: Pack, counts: Counter[str], name: str, number: int, charges: int | None) -> None:
    item = items_of(pack).get(name)
    if item is not None and not item.spent:
        charges = None
    elif charges is None and item is not None and item.charges:
        charges = item.charges
    counts[ledger.carries(name) if charges is None else ledger.charges(name)] += number * (
        1 if charges is None else charges
    )
    if item is not None and item.ammunition == name:
        counts[ledger.counts(name)] = 1


def _names(pack: Pack, words: str, several: bool) -> list[str]:
    """A scroll of several spells is a scroll of each."""
    if (ring := A_RING_OF_SPELLS.fullmatch(words)) and pack.find("items", STORING):
        spells = BETWEEN_SPELLS.split(ring[1])
        return [STORING, *[STORED + plain(pack.find("spells", each) or each) for each in spells]]
    scroll = A_SCROLL.fullmatch(singular(words))
    if scroll and not known_item(pack, words):
        spells = BETWEEN_SPELLS.split(scroll[1])
        if len(spells) == 1 or any(pack.find("spells", each) for each in spells):
            return [SCROLL + plain(pack.find("spells", each) or each) for each in spells]
    return [known_item(pack, words) or (singular(words) if several else words)]


def known_item(pack: Pack, words: str) -> str:
    """The pack's name for it, or "" if it has none."""
    items, arms = items_of(pack), describe(words)
    for each in (plain(words), singular(plain(words)), KIND_FIRST.sub(r"\1 of \2", plain(words))):
        name = plain(pack.find("items", each) or each)
        if name in items:
            return name
        if name.startswith(SCROLL) and (spell := pack.find("spells", name.removeprefix(SCROLL))):
            return SCROLL + plain(spell) if SCROLL + plain(spell) in items else ""
    base = plain(pack.find("items", singular(plain(arms.name))) or "")
    make = f"{base} +{arms.plus}" if arms.plus else f"{('', 'silver', 'magic')[arms.rarity]} {base}"
    return make if base and make in items else ""


def spellings(words: str) -> list[str]:
    """The names under which it might be carried."""
    return [*singulars(plain(words)), singular(plain(words)), plural(plain(words))]


def singular(name: str) -> str:
    return HEAD_NOUN.sub(lambda noun: _one(noun[0]), name, count=1)


def plural(name: str) -> str:
    return HEAD_NOUN.sub(lambda noun: _many(noun[0]), name, count=1)


def _one(noun: str) -> str:
    regular = re.sub(r"(?:(?<=ch|sh|ss)es|(?<=box)es|(?<![su])s)$", "", re.sub(r"(?<=..)ies$", "y", noun))
    return next((one for one, many in IRREGULAR.items() if many == noun), regular)


def _many(noun: str) -> str:
    if noun in IRREGULAR or _one(noun) != noun:
        return IRREGULAR.get(noun, noun)
    return re.sub(r"(?<![aeiou])y$", "ie", noun) + ("es" if noun.endswith(("ch", "sh", "s", "x")) else "s")


def printed(counts: Mapping[Any, int], with_charges: bool = True) -> list[str]:
    """As `read_items` takes them."""
    return [printed_one(counts, name, count, with_charges) for name, count in carried(counts).items()]


def printed_one(counts: Mapping[Any, int], name: str, count: int, with_charges: bool = True) -> str:
    if ledger.charges(name) in counts:
        return name + f" ({count} charge{'s' * (count != 1)})" * with_charges
    if count != 1:
        return f"{count} {plural(name)}"
    return f"1 {name}" if ledger.counts(name) in counts or taken_apart(name)[1] != name else name
