"""Pointing out text that looks like a stat block, an attack or a field, and was not used."""

from dataclasses import replace

from firstblow.importers.statblock.block import Found, StatBlock
from firstblow.importers.statblock.labels import TELLING, candidates
from firstblow.importers.statblock.rolls import DICE, ROLL
from firstblow.importers.statblock.text import pattern, quote
from firstblow.importers.statblock.words import ARMS, NATURAL

PLAYED = TELLING | {"attacks", "damage", "saves", "bonus"}
MOST_REMARKS = 5
NOT_HARM = (
    r"(?![\dd]| ?x ?10| ?[-+] ?\d|\)? ?(?:[cesgp]p\b|gold|silver|coins?|gems?|rounds?|turns?|hours?|days?|weeks?|"
    r"in\b|on\b|ft|feet|'|%))"
)
AN_ATTACK = pattern(
    rf"(?:{NATURAL.pattern}|{ARMS.pattern})(?: [-+]\d{{1,2}})?(?: melee| ranged| for)?:? ?\(?{ROLL}{NOT_HARM}"
    rf"|(?<![\w-]){ROLL} \(?(?:{NATURAL.pattern}|poison\b)|attack(?: roll)?: ?[-+]\d"
    rf"|^(?:\d ?x? ?)?[a-z]{{2,20}}(?: [a-z]{{2,20}})?(?: [-+]\d{{1,2}})? \({DICE}\)$|^{DICE}(?: ?/ ?{DICE}){{0,9}}$"
)


def remark_on(text: str) -> list[str]:
    """A remark if the text, which is not played, looks as though it should be."""
    marks = [
        each
        for each in candidates(text)
        if each.key in PLAYED
        and (text[each.value].isdigit() or not each.free or ":" in text[each.start : each.value])
        and (not each.wordy or (text[each.start].isupper() and ":" in text[each.start : each.value]))
    ]
    keys = {each.key for each in marks}
    if marks:
        what = "a stat block" if keys & {"ac", "aac"} and keys & {"hd", "hp"} else "a field"
        return [not_used(text[marks[0].start :], what)]
    attack = AN_ATTACK.search(text)
    return [not_used(text[text.rfind(" ", 0, attack.start()) + 1 :], "an attack")] if attack else []


def not_used(text: str, what: str) -> str:
    return f"{quote(text)} looks like {what}, and is not used"


def with_remarks(found: list[Found], remarks: list[str]) -> list[Found]:
    """The first that is a block carries them."""
    at = next((at for at, each in enumerate(found) if isinstance(each, StatBlock)), None)
    block = None if at is None else found[at]
    if at is None or not isinstance(block, StatBlock):
        return found
    remarks = [each for each in dict.fromkeys(remarks) if each not in block.remarks]
    if (more := len(remarks) - MOST_REMARKS) > 1:
        remarks[MOST_REMARKS:] = [f"{more} more passages near it look like figures, and are not used"]
    return [*found[:at], replace(block, remarks=(*block.remarks, *remarks)), *found[at + 1 :]]
