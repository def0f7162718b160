"""A page of text: the blocks in it, of whatever kinds."""

import re

from firstblow.errors import Refusal
from firstblow.importers.statblock.block import Found, StatBlock
from firstblow.importers.statblock.fifth_text import find_fifth
from firstblow.importers.statblock.labelled import find_cards
from firstblow.importers.statblock.markup import plain_text, without_links
from firstblow.importers.statblock.parted_fields import read_card
from firstblow.importers.statblock.purple_sorcerer import find_characters
from firstblow.importers.statblock.reader import read_lines
from firstblow.importers.statblock.text import pattern
from firstblow.importers.statblock.unused import not_used, remark_on, with_remarks

AN_AC = pattern(r"\b(?:ac|armou?r class):? ?-?\d")
A_TRAIT = pattern(r"\s*[-*•] [^:\n]{1,40}: (?!ac\b|init\b|hd\b)")
A_SIZE = pattern(r"\b(?:hd|hit dice|hp):? ?\d")


def read_page(text: str) -> list[Found]:
    if not text.strip(" \t\r\n\ufeff\u00a0\u200b"):
        raise Refusal('the text is empty; a stat block is a line such as "Orc: AC 6; HD 1"')
    return read_layouts(text) or read_lines(without_links(text))


def read_layouts(text: str) -> list[Found]:
    """Nothing, unless it has a block that runs over several lines by design."""
    text = plain_text(text)
    if characters := find_characters(text):
        return characters
    pieces = find_fifth(text)
    if len(pieces) == 1 and isinstance(pieces[0], str):
        return _with_cards(text, False)
    return [
        found for each in pieces for found in (_with_cards(each, True) if isinstance(each, str) else [each])
    ]


def _with_cards(text: str, among_others: bool) -> list[Found]:
    before, placed = find_cards(text.split("\n"))
    found, unused = _strays(before) if placed or among_others else ([], [])
    for each in placed:
        strays, more = _strays(each.after)
        own = [block for card in each.cards for block in read_card(card)]
        found += [*with_remarks(own, unused + more), *strays]
        unused = []
    return with_remarks(found, unused) or [Refusal(each) for each in unused if "a stat block" in each]


def _strays(prose: str) -> tuple[list[Found], list[str]]:
    """One-line blocks among the others, and remarks on the rest. A passing mention of an AC has no attacks."""
    found: list[Found] = []
    unused = []
    for paragraph in re.split(r"\n\s*\n", prose):
        is_trait = A_TRAIT.match(paragraph)
        read = (
            read_lines(paragraph)
            if AN_AC.search(paragraph) and A_SIZE.search(paragraph) and not is_trait
            else []
        )
        blocks = [
            each
            for each in read
            if isinstance(each, StatBlock) and each.name and (each.attacks or each.move is not None)
        ]
        found += blocks
        if len(blocks) < len(read):
            unused.append(not_used(paragraph, "a stat block"))
        elif not read:  # a trait is listed as one that is played by hand
            unused += [
                each for line in paragraph.split("\n") if not A_TRAIT.match(line) for each in remark_on(line)
            ]
    return found, unused
