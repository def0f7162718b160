"""The rule pack's names for things."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from firstblow.errors import plain
from firstblow.importers.statblock.words import singular

LONGEST_NAME = 3  # words, as in "two handed sword"


@dataclass(frozen=True)
class Vocabulary:
    """Each mapping takes a name or alias, normalised by `errors.plain`, to the pack's key."""

    weapons: Mapping[str, str] = field(default_factory=dict)
    missiles: Mapping[str, str] = field(default_factory=dict)
    effects: Mapping[str, str] = field(default_factory=dict)
    classes: Mapping[str, str] = field(default_factory=dict)
    dcc: bool = False  # the pack's armour class ascends, as DCC's does
    materials: tuple[str, ...] = ()  # what a weapon can be made of, which decides a duel's clash
    fifth: bool = False  # it plays by fifth edition's rules
    armour: Mapping[str, str] = field(default_factory=dict)


def words_of(text: str) -> list[str]:
    """Its words and numbers, normalised."""
    return re.findall(r"\w+", plain(text))


def named_in(text: str, names: Mapping[str, str]) -> str | None:
    """The key of the longest name in the text: "2 rusty short swords" has a short sword."""
    words = words_of(text)
    for length in range(LONGEST_NAME, 0, -1):
        for start in range(len(words) - length + 1):
            phrase = " ".join(words[start : start + length])
            for spelling in _spellings(phrase):
                if spelling in names:
                    return names[spelling]
    return None


def _spellings(phrase: str) -> list[str]:
    """Books differ on "longbow" and "long bow"."""
    single = singular(phrase)
    parted = re.sub(r"^(long|short|broad|battle|hand|war|great|pole|morning)(?=\w)", r"\1 ", single)
    return [
        phrase,
        single,
        single.replace(" ", ""),
        parted,
        parted.rpartition(" ")[2] if " " not in single else single,
    ]
