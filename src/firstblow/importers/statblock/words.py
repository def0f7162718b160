"""The English that stat blocks are written in."""

import re

from firstblow.importers.statblock.text import pattern

_NUMBERS = (
    "one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
NUMBERS = {word: n for n, word in enumerate(_NUMBERS.split(), 1)}
NUMBERS |= {word: 10 * n for n, word in enumerate(_TENS.split(), 2)} | {"dozen": 12}
_UNITS = "|".join(_NUMBERS.split()[:9])
NUMBER_WORD = rf"(?a:(?:{_TENS.replace(' ', '|')})[- ](?:{_UNITS})|{'|'.join(NUMBERS)})\b"

NATURAL = pattern(
    r"\b(?:claw|bite|talon|beak|horn|gore|tusk|hoof|hoove|kick|sting|stinger|tail|tentacle|fist|slam|butt|"
    r"touch|trample|peck|paw|pincer|mandible|fang|jaw|rake|pseudopod|wing|hug|teeth|punch|antler|nip|"
    r"strangle|constrict|squeeze|crush|engulf|tendril|tongue)e?s?\b"
)
ARMS = pattern(r"(?:sword|axe|bow|spear|dagger|mace|club|staff|flail|hammer|sling|halberd|weapon)s?\b")
HARM = pattern(
    r"\b(?:poison|venom|paraly|petrif|drain|disease|special|stun|swallow|constrict|acid|fire\b|cold|sleep|"
    r"rot\b|stone\b(?! \w)|save\b|see\b|charm|curse)"
)

IRREGULAR = {
    "children": "child",
    "cyclopes": "cyclops",
    "djinn": "djinni",
    "efreet": "efreeti",
    "feet": "foot",
    "fungi": "fungus",
    "geese": "goose",
    "homunculi": "homunculus",
    "larvae": "larva",
    "lice": "louse",
    "magi": "magus",
    "medusae": "medusa",
    "mice": "mouse",
    "octopi": "octopus",
    "oxen": "ox",
    "pegasi": "pegasus",
    "people": "person",
    "staves": "staff",
    "succubi": "succubus",
}
# The first ending that fits is taken, so the exceptions come before the rules.
ENDINGS = [
    (pattern(ending + "$"), single)
    for ending, single in [
        (r"(ss|us|is|ops|eros|chaos|specimen|\bomen)", r"\1"),
        (r"(zomb|pix|nix|brown|faer|valkyr|kelp|selk|\bgen|magp|cook|\bp|\bt)ies", r"\1ie"),
        (r"(kn|w)ives", r"\1ife"),
        (r"(el|wol|dwar|thie|hal|cal|hoo|lea)ves", r"\1f"),
        (r"([^aeiou])ies", r"\1y"),
        (r"(ss|sh|ch|nx|ox|ix|her[o]|quito|alo|opus|asus|ceros|walrus)es", r"\1"),
        (r"(m)en", r"\1an"),
        (r"(\w\w)s", r"\1"),
    ]
]
# "Men-at-arms", "Knights of the Moon", "Rats, giant": the noun is the word before these.
AFTER_THE_NOUN = pattern(r"[- ](?:at|of|in|with|from|on)[- ]| ?[,(\[]")


def number(text: str) -> int:
    """The value of digits or of number words."""
    return int(text) if text.isdecimal() else sum(NUMBERS[word] for word in re.split("[- ]", text.lower()))


def singular(name: str) -> str:
    """The name of one of them, in the same letter case."""
    tail = AFTER_THE_NOUN.search(name)
    end = tail.start() if tail else len(name)
    front, space, noun = name[:end].rpartition(" ")
    single = _singular_word(noun)
    return front + space + (single.upper() if noun.isupper() else single) + name[end:]


def _singular_word(word: str) -> str:
    if single := IRREGULAR.get(word.lower()):
        return word[0] + single[1:]
    for ending, replacement in ENDINGS:
        if ending.search(word):
            return ending.sub(replacement, word)
    return word
