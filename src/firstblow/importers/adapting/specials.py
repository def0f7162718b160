"""Special abilities that are plain enough to be played.

Each is recognised only if every word of it is accounted for: "immune to poison" must not poison anyone.
"""

from collections.abc import Mapping

from firstblow.importers.adapting.vocabulary import words_of
from firstblow.importers.statblock.text import masked, pattern
from firstblow.importers.statblock.words import NATURAL

STEM = 6  # enough to tell that "paralyzation" is "paralysis"
REGENERATES = pattern(
    r"regen(?:erat(?:es?|ion|ing))?(?: of)?:? \(?(\d{1,3}) ?(?:hps?|hit points?|points?)?"
    r" ?(?:/ ?|per |a |each |every )(?:melee )?(?:round|rnd|rd|r)\)?"
)
_PROOF_WORDS = (
    "only can be is it hit harmed hurt damaged wounded struck affected by to or and a an with weapon weapons "
    "silver silvered magic magical enchanted better greater needed need needs required requires "
    "spells 1 2 3 4 5"
)
PROOF_WORDS = set(_PROOF_WORDS.split())
PROOF = pattern(r"\bonly\b|\bto (?:be )?(?:hit|harm)")
MAGIC = pattern(r"magic|enchanted|\+\d (?:or |magic|weapon)")
MUNDANE = pattern(
    r"immun(?:e|ity) to (?:all )?(?:normal|non-? ?magical|mundane|ordinary) (?:weapons|attacks|damage)"
)
BETTER_THAN_ONE = pattern(r"\+[2-9]")
_EFFECT_WORDS = (
    "a an the its by on with of and to hit hits attack attacks cause causes inflicts deadly lethal "
    "save vs or die death energy level life 1 one per gaze turn turns"
)
EFFECT_WORDS = set(_EFFECT_WORDS.split())
TWO_LEVELS = pattern(r"(?:energy )?drains? (?:2|two) levels")
NOT_BY_A_HIT = pattern(r"immun|resist|breath|gas\b|cloud|spit|spray|spell|blood")


def trait(entry: str) -> dict[str, object]:
    """The creature's keys that say the same as this entry; none if it is not that plain."""
    if found := REGENERATES.fullmatch(entry):
        return {"regenerates": int(found[1])}
    if MUNDANE.fullmatch(entry):
        return {"harmed_by": "magic"}
    if PROOF.search(entry) and set(words_of(entry)) <= PROOF_WORDS:
        if "silver" in entry.lower():
            return {"harmed_by": "silver"}
        if MAGIC.search(entry):
            return {"harmed_by": "magic"}
    return {}


def wholly_a_trait(entry: str) -> bool:
    """The packs know magic weapons from others, but not +2 from +1."""
    return bool(trait(entry)) and not BETTER_THAN_ONE.search(entry)


def effect_in(entry: str, effects: Mapping[str, str]) -> str | None:
    """The one effect that the entry names, leaving aside any details in brackets."""
    if NOT_BY_A_HIT.search(entry):
        return None
    words = ["double", "drain"] if TWO_LEVELS.fullmatch(entry) else words_of(masked(entry))
    if key := effects.get(" ".join(words)):
        return key
    keys = {_effect(word, effects) for word in _telling(words)}
    return keys.pop() if len(keys) == 1 else None


def has_details(entry: str, effects: Mapping[str, str]) -> bool:
    """Whether its brackets say more than the effect will do: "poison (save at +2)"."""
    if " ".join(words_of(entry)) in effects:
        return False
    return len({_effect(word, effects) for word in _telling(words_of(entry))}) > 1


def _telling(words: list[str]) -> list[str]:
    return [word for word in words if word not in EFFECT_WORDS and not NATURAL.fullmatch(word)]


def _effect(word: str, effects: Mapping[str, str]) -> str | None:
    if word in effects:
        return effects[word]
    stems = (name for name in effects if " " not in name and len(name) >= STEM - 1)
    return next((effects[name] for name in stems if word.startswith(name[:STEM])), None)
