"""What harms a creature, what does not, and how it saves."""

import re

from firstblow.importers.adapting.abilities.ability import Ability, Keys, Reading
from firstblow.importers.adapting.vocabulary import words_of
from firstblow.importers.statblock.text import pattern

ORDINARY = r"(?:normal|non-? ?magic(?:al)?|mundane|ordinary)"
HARMS = [
    (pattern(rf"\b(?:{words})\b"), types)
    for words, types in [
        (rf"{ORDINARY} (?:fire|flames?|heat)", ["ordinary fire"]),
        (rf"{ORDINARY} missiles", ["ordinary missiles"]),
        (rf"{ORDINARY} (?:weapons|attacks|damage)", ["ordinary weapons"]),
        (r"silver(?:ed)?", ["silver weapons"]),
        (r"(?:magic(?:al)?|enchanted) weapons", ["magic weapons"]),
        (r"edged|sharp|bladed|slashing|piercing|cutting", ["edged weapons"]),
        (r"blunt|bludgeoning|crushing", ["blunt weapons"]),
        (r"missiles?|arrows", ["missiles"]),
        (r"fire|flames?|heat", ["fire"]),
        (r"cold|frost", ["cold"]),
        (r"lightning|electric(?:ity|al)?", ["lightning"]),
        (r"acid", ["acid"]),
        (r"poisons?", ["poison"]),
        (r"gas(?:es)?", ["gas"]),
        (r"sleep", ["asleep"]),
        (r"charms?", ["charmed"]),
        (r"hold", ["held"]),
        (r"paraly\w{1,8}", ["paralysed"]),
        (r"petrif\w{1,8}", ["petrified"]),
        (r"mind-affecting", ["asleep", "charmed", "held"]),
        (
            r"^(?:all )?(?:spells|magic)$|(?<=or )magic(?:al attacks)?|^magic(?:al attacks)?(?= or)",
            ["magic weapons", "spells"],
        ),
        (r"^(?:all )?weapons$", ["weapons"]),
    ]
]
_FILLER = (
    "and or all any both the based attack attacks spell spells weapon weapons damage effects e g extreme of"
)
FILLER = set(_FILLER.split())
LIST = r"([^.;:]{1,120})"
ONLY = pattern(
    rf"\bonly (?:(?:be|truly) ){{0,2}}(?:harmed|hit|damaged|hurt|affected) by {LIST}|\b(?:harmed|hit|damaged|"
    rf"hurt) only by {LIST}|"
    rf"\b(?:unharmed by|immune to) all (?:attacks |damage )?(?:except|but|save) {LIST}"
)
LISTS = {
    "immune": pattern(
        rf"\b(?:immun(?:e|ity) to|unharmed by|unaffected by|impervious to|not affected by|no damage from) {LIST}"
    ),
    "resists": pattern(rf"(?:\bhalf|1/2) (?:damage|dmg) from {LIST}"),
    "vulnerable": pattern(rf"\bdouble (?:damage|dmg) from {LIST}"),
}
ANOTHER_FORM = pattern(r"\b(?:mv|att) \d|cannot attack")
GOES_ON = pattern(r", (?=\d)|,? (?:but|though|although|while|when|which) ")
ALL_HALVED = pattern(r"all damage (?:is )?(?:reduced by half|halved)")
NOT_ITS_OWN = pattern(r"\b(?:not|n't|unless|if|while|when|example|victims?|form)\b(?! affected)")
SAVE_BONUS = pattern(
    r"(?<!\w)\+(\d) (?:bonus )?(?:to|on) (?:all )?sav(?:es|ing throws)(?: (?:vs\.?|versus|against) ([a-z]{1,12}))?"
)
MOST_LEFT = 80


def harms_in(text: str) -> tuple[list[str], bool]:
    """The types of harm in a list, and whether they are all that it says."""
    text, *further = GOES_ON.split(re.sub(r"\([^()]*\)?", "", text).strip(), 1)
    types = []
    for cue, its_types in HARMS:
        text, found = cue.subn(" ", text)
        types += its_types * bool(found)
    return types, not further and set(words_of(text)) <= FILLER


def read_defences(ability: Ability) -> Reading | None:
    if ANOTHER_FORM.search(ability.words):
        return None
    keys: Keys = {}
    whole = True
    for sentence in re.split(r"[.;] ", ability.words):
        if only := ONLY.search(sentence):
            types, is_all = harms_in(only[1] or only[2] or only[3])
            keys, whole = keys | _only(types), whole and is_all
        elif not NOT_ITS_OWN.search(sentence):
            for key, found in [(key, found) for key, cue in LISTS.items() if (found := cue.search(sentence))]:
                types, is_all = harms_in(_before_another(found[1]))
                keys[key], whole = keys.get(key, []) + types, whole and is_all
    if ALL_HALVED.search(ability.words):
        keys["half_damage"] = True
    if "ordinary weapons" in keys.get("immune", ()):
        keys |= {
            "harmed_by": "magic",
            "immune": [each for each in keys["immune"] if each != "ordinary weapons"],
        }
    keys = {key: value for key, value in keys.items() if value}
    return Reading(keys, left="" if whole else _unread(ability)[:MOST_LEFT]) if keys else None


def _unread(ability: Ability) -> str:
    """Of "1/2 damage from blunt weapons, 1 point only from arrows", the second clause. Otherwise all of it."""
    first, *rest = GOES_ON.split(ability.name, 1)
    is_read = any((found := cue.match(first)) and harms_in(found[1])[1] for cue in LISTS.values())
    return rest[0] if rest and is_read else ability.name


def _before_another(text: str) -> str:
    """ "Immune to fire and takes half damage from cold" is two lists."""
    starts = [found.start() for cue in LISTS.values() if (found := cue.search(text))]
    return re.sub(r"\b(?:but|takes?|suffers?)\b", "", text[: min(starts, default=len(text))])


def _only(types: list[str]) -> Keys:
    if not set(types) <= {"silver weapons", "magic weapons", "spells"}:
        return {"only_harmed_by": [each for each in types if each not in ("asleep", "charmed", "held")]}
    return {"harmed_by": "silver" if "silver weapons" in types else "magic"} if types else {}


def read_save_bonus(ability: Ability) -> Reading | None:
    found = SAVE_BONUS.search(ability.words)
    if found is None or ability.carriers:
        return None
    against = {None: "anything", "magic": "spells"}.get(found[2], found[2])
    return Reading({"saves_against": {against: int(found[1])}})
