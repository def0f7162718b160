"""A page of text: the blocks in it, of whatever kinds."""

import re

from firstblow.errors import Refusal
from firstblow.importers.statblock.block import Found, StatBlock
from firstblow.importers.statblock.fifth_text import find_fifth
from firstblow.importers.statblock.labelled import find_cards
from firstblow.importers.statblock.markup import plain_text
from firstblow.importers.statblock.parted_fields import read_card
from firstblow.importers.statblock.purple_sorcerer import find_characters
from firstblow.importers.statblock.reader import read_lines
from firstblow.importers.statblock.text import pattern

AN_AC = pattern(r"\b(?:ac|armou?r class):? ?-?\d")
A_TRAIT = pattern(r"\s*[-*•] [^:\n]{1,40}: (?!ac\b|init\b|hd\b)")
A_SIZE = pattern(r"\b(?:hd|hit dice|hp):? ?\d")


def read_page(text: str) -> list[Found]:
    if not text.strip(" \t\r\n\ufeff\u00a0\u200b"):
        raise Refusal('the text is empty; a stat block is a line such as "Orc: AC 6; HD 1"')
    return read_layouts(text) or read_lines(text)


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
    found = _strays(before) if placed or among_others else []
    for each in placed:
        found += [block for card in each.cards for block in read_card(card)]
        found += _strays(each.after)
    return found


def _strays(prose: str) -> list[Found]:
    """One-line blocks among the others. A passing mention of an AC and hit dice is not one: it has no attacks."""
    return [
        block
        for paragraph in re.split(r"\n\s*\n", prose)
        if AN_AC.search(paragraph) and A_SIZE.search(paragraph) and not A_TRAIT.match(paragraph)
        for block in read_lines(paragraph)
        if isinstance(block, StatBlock) and block.name and (block.attacks or block.move is not None)
    ]
