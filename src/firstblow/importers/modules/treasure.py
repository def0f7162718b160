"""The coin that a room's text states."""

import re

from firstblow.importers.modules.mentions import SENTENCE_END, counts_in
from firstblow.importers.statblock.text import pattern

SUM = pattern(
    r"(?<![\w,.])(?P<rolled>\d{0,3}d\d{1,3}(?: ?[-+x×*] ?)?|\d{1,5}[-–])?"
    r"(?P<sum>\d{1,3}(?:[,.]\d{3}){1,2}|\d{1,7}|(?(rolled)|(?!))) ?"
    r"(?P<coin>[pgesc]\.?p\b|(?:platinum|gold|electrum|silver|copper) (?:piece|coin)s?\b)"
    r"(?P<apiece>(?:['’]?s|\.)? ?(?:each(?! \w+ (?:has|have|is|carries))|apiece|per)\b)?"
)
# Earlier in its sentence.
NOT_THE_ROOMS = pattern(
    r"\b(?:(?<![pgesc]p )each(?! other| side| worth)|"
    r"charges?|costs?|toll|fee|demands?|sells?|bribed?|ransom|pays?)\b[^.;!?]{0,60}$"
)
WORTH = pattern(r"\b(?P<each>each )?(?:worth|valued at) $")
REACH = 160  # characters
IN_COPPER = {"p": 500, "g": 100, "e": 50, "s": 10, "c": 1}


def treasure_in(text: str) -> tuple[int | None, list[str]]:
    """In gold pieces; and the sums that are left out, being rolled, a price, or apiece with no count."""
    text, copper, left = " ".join(text.split()), 0, []
    for found in SUM.finditer(text):
        if times := _times(found, text[max(0, found.start() - REACH) : found.start()]):
            coins = int(found["sum"].replace(",", "").replace(".", ""))
            copper += times * coins * IN_COPPER[found["coin"].casefold()[0]]
        else:
            left.append(found[0])
    return copper // IN_COPPER["g"] or None, list(dict.fromkeys(left))


def _times(found: re.Match[str], before: str) -> int:
    """How often the sum is there. Things that are worth so much each count if one number leads up to them."""
    worth = WORTH.search(before)
    if found["rolled"]:
        return 0
    if worth and (found["apiece"] or worth["each"]):
        sentence = SENTENCE_END.split(before[: worth.start()])[-1]
        lead = SUM.sub("", sentence)
        counts = counts_in(SUM.split(sentence)[-1]) or counts_in(lead)
        is_sure = len(counts) == 1 and counts[0].isdecimal() and not NOT_THE_ROOMS.search(lead)
        return int(counts[0]) if is_sure else 0
    return int(not (found["apiece"] or NOT_THE_ROOMS.search(before)))
