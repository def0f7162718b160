"""Sending each field to its reader."""

from collections.abc import Callable

from firstblow.errors import Refusal
from firstblow.importers.statblock import numbers
from firstblow.importers.statblock.dcc_fields import read_dcc_field
from firstblow.importers.statblock.draft import Draft
from firstblow.importers.statblock.movement import read_move
from firstblow.importers.statblock.passages import Field
from firstblow.importers.statblock.ranks import A_CLASS, A_RANK, class_named, read_rank
from firstblow.importers.statblock.text import SENTENCE_END, cut, one_line, pattern, split
from firstblow.importers.statblock.unlabelled import (
    CLAUSE,
    COMMA,
    DWARF_OR_DIE,
    POSTFIXED,
    read_bare_rank,
    read_unlabelled,
    take_postfixed,
    take_unlabelled,
)
from firstblow.importers.statblock.unused import not_used, remark_on

PHRASE = pattern(rf"[;)\]]|,(?!\d| \d{{1,6}}(?:[,;.)]|$))|{SENTENCE_END}")
PROSE_END = pattern(r"\)")
# A list of attacks runs on over commas, but not into other stats or a mistyped label.
LIST_END = pattern(rf"{CLAUSE.pattern}|, ?{POSTFIXED.pattern}|, ?[a-z]{{1,2}} \d{{1,3}}(?:[,;.]|$)")
NO_ENTRY = pattern(r"(?:nil|none|standard|std|n/a|-|0%?)$")
IMMUNITY = pattern(r"\b(?:immun|resistant|unaffected|impervious|vulnerable)")
NEW_ENTRY = pattern(r"\b(?:immun|resist|regen|only\b|surprise|to hit)")
ONLY = pattern(r"\bonly\b")
MEANS = pattern(r"(?:or |and )?(?:silver|magic(?!\w* resist)|(?:cold )?iron|fire\b|spells\b)")


def _attacks(text: str, draft: Draft) -> str:
    draft.attack_text, rest = cut(text, LIST_END)
    return rest


def _damage(text: str, draft: Draft) -> str:
    draft.damage_text, rest = cut(text, LIST_END)
    return rest


def _weapon(text: str, draft: Draft) -> str:
    if one_line(draft.attack_text) not in ("", "1"):
        return text
    draft.attack_text, rest = cut(text, LIST_END)
    return rest


def _hd(text: str, draft: Draft) -> str:
    """Some lines give a class for hit dice: "HD F2"."""
    classed = A_RANK.match(text) and text[0].isalpha() and not DWARF_OR_DIE.match(text)
    return _class(text, draft) if classed else numbers.read_hd(text, draft)


def _class(text: str, draft: Draft) -> str:
    if found := A_RANK.match(text):
        rank = read_rank(found[0], draft.remarks)
        draft.character_class, draft.level = rank.character_class, rank.level
    elif found := A_CLASS.match(text):
        draft.character_class = class_named(found[0])
    return text[found.end() :] if found else text


def _entries(text: str) -> list[str]:
    """Commas part the entries, except in a list such as "immune to sleep, charm and poison"."""
    entries: list[list[str]] = []
    for clause in split(text, CLAUSE):
        entries.append([])
        listing = only = False
        for phrase in split(clause, COMMA):
            if not ((listing and not NEW_ENTRY.search(phrase)) or (only and MEANS.match(phrase))):
                entries.append([])
                listing, only = bool(IMMUNITY.search(phrase)), bool(ONLY.search(phrase))
            entries[-1].append(phrase)
    return [", ".join(entry) for entry in entries if entry and not NO_ENTRY.match(entry[0])]


def _special(text: str, draft: Draft) -> str:
    own, rest = cut(text, PROSE_END)
    draft.specials += [entry for entry in _entries(own) if not take_postfixed(entry, draft)]
    return rest


def _defence(text: str, draft: Draft) -> str:
    known = len(draft.specials)
    rest = _special(text, draft)
    draft.defences += draft.specials[known:]
    return rest


def _resistance(text: str, draft: Draft) -> str:
    own, rest = cut(text, PHRASE)
    if not NO_ENTRY.match(own.strip()):
        _defence(f"magic resistance {own}", draft)
    return rest


def _spells(text: str, draft: Draft) -> str:
    own, rest = cut(text, CLAUSE)
    if not NO_ENTRY.match(own.strip()):
        draft.specials.append(f"spells: {one_line(own)}")
    return rest


# Fields are read in this order, whatever the printed one, since later readers depend on earlier ones.
READERS: dict[str, Callable[[str, Draft], str]] = {
    "ac": numbers.read_ac,
    "aac": numbers.read_ascending_ac,
    "hd": _hd,
    "hp": numbers.read_hp,
    "move": read_move,
    "morale": numbers.read_morale,
    "thac0": numbers.read_thac0,
    "bonus": numbers.read_attack_bonus,
    "saves": numbers.read_saves,
    "attacks": _attacks,
    "weapon": _weapon,
    "damage": _damage,
    "special": _special,
    "defence": _defence,
    "resistance": _resistance,
    "spells": _spells,
    "class": _class,
    "rank": read_bare_rank,
}
REPEATABLE = {"special", "defence", "spells", "rank"}
ORDER = {key: place for place, key in enumerate(READERS)}


def read_fields(fields: list[Field], draft: Draft) -> None:
    """Fill in the draft, keeping as notes whatever no reader takes."""
    read: set[str] = set()
    for field in sorted(fields, key=lambda each: ORDER.get(each.key, len(ORDER))):
        read_dcc_field(field, draft)
        if field.key in read and field.key not in REPEATABLE:
            draft.remarks.append(f"{field.label} is given more than once; the first is used")
            draft.notes += split(f"{field.label} {field.value}", CLAUSE)
        elif field.key == "aside":
            draft.notes.append(one_line(f"{field.label}: {field.value}"))
        elif field.key in READERS:
            read.add(field.key)
            _leftovers(field, _read(field, draft), draft)
        else:
            _leftovers(field, field.value, draft)


def _read(field: Field, draft: Draft) -> str:
    try:
        return READERS[field.key](field.value, draft)
    except Refusal as refusal:
        raise refusal.at(field.label) from None


def _is_lost(field: Field, draft: Draft) -> bool:
    """Of a field that its reader made nothing of. DCC's saves are read elsewhere."""
    is_spare = field.key in ("rank", "class", "weapon") or (field.key == "bonus" and draft.thac0 is not None)
    return not (is_spare or NO_ENTRY.match(field.value) or (field.key == "saves" and draft.save_bonuses))


def _leftovers(field: Field, rest: str, draft: Draft) -> None:
    """Words that cling to a value are noted with it; what follows them stands alone."""
    if rest == field.value:  # nothing was read, so the commas of "Fort +1, Ref +2" are its own
        clinging, rest = cut(rest, CLAUSE if field.key in ("saves", "scores") else PHRASE)
        draft.notes.append(one_line(f"{field.label} {clinging}"))
        if field.key in READERS and one_line(clinging) and _is_lost(field, draft):
            draft.remarks.append(not_used(draft.notes[-1], "a field"))
    else:
        clinging, after = cut(rest, PHRASE)
        words = one_line(clinging)
        if words and words.lower() != "and" and not take_unlabelled(words, draft, clinging=True):
            draft.remarks += remark_on(words)
            draft.notes.append(one_line(f"{field.label} {field.value[: len(field.value) - len(after)]}"))
        rest = after
    read_unlabelled(rest, draft)
