"""Making what can be made of text that has no label."""

from firstblow.errors import nearest
from firstblow.importers.statblock import numbers
from firstblow.importers.statblock.draft import Draft
from firstblow.importers.statblock.labels import LABELS
from firstblow.importers.statblock.ranks import A_RANK, CODE, read_rank
from firstblow.importers.statblock.rolls import DICE, ROLL
from firstblow.importers.statblock.text import SENTENCE_END, pattern, quote, split, unwrapped
from firstblow.importers.statblock.unused import NOT_HARM, remark_on
from firstblow.importers.statblock.words import ARMS, NATURAL

CLAUSE = pattern(rf"[;)\]]|{SENTENCE_END}")
COMMA = pattern(r",(?!\d)")
_POSTFIXED = r"(\d{1,3}(?:[-+/]\d{1,2})?) ?(hd|hp)(?: each)?"
POSTFIXED = pattern(_POSTFIXED)
NAMED_DAMAGE = pattern(rf"(?:\d ?x? )?[a-z]+(?: [a-z]+)? \(?{ROLL}|{ROLL} \(?[a-z]+\)?$")
A_DIE = pattern(DICE)
# Among the fields, dice with a word or a multiplier beside them are damage: "1d4 poison", "1d6x2".
CLINGING_DAMAGE = pattern(rf"(?:[a-z]{{2,20}} |\d ?x ?){{0,2}}{DICE}{NOT_HARM}.{{0,40}}")
MORALE = pattern(r"m:? ([2-9]|1[0-2])")  # beside hit dice, no magic-user
DWARF_OR_DIE = pattern(r"d(?:4|6|8|10|12)\b")
LABEL_LIKE = pattern(r"(#?[a-z][a-z0]{1,15}):? [-+]?\d")
UNHINTED = ("other", "alignment", "aside")
SPELLINGS = [each for label in LABELS if label.key not in UNHINTED for each in label.spellings]
TYPO_CUTOFF = 0.75
BARE_DAMAGE = pattern(
    rf"(?:{DICE}|{ROLL}(?=$|/)|\d ?x ?{ROLL})(?:$| ?[/+(]| (?:or|plus|damage|per|with|x)\b)"
)
_ARM = (
    r"(?:an? )?(?:(?:silver|long|short|broad|great|light|heavy|composite|battle|hand|war|two[- ]handed) ){0,2}"
    r"(?:[a-z]{0,8}(?:sword|axe|bow|hammer|staff)|spear|dagger|mace|club|flail|sling|halberd|pike|lance|"
    r"pole ?arm|morning ?star)s?(?: \+\d)?"
)
BARE_ARMS = pattern(
    rf"(?:^|[,;] |\d )(?:(?:armed )?with |wields? )?({_ARM}(?: (?:and|or) {_ARM})?)(?: and (?:a )?shield)?(?=$|[,;.])"
)


def read_bare_arms(draft: Draft) -> None:
    """Where no attack is given, a weapon that stands by itself among the figures is the one in hand."""
    found = next(filter(None, map(BARE_ARMS.search, draft.notes)), None)
    if found and not draft.attack_text:
        draft.attack_text = found[1].replace(" and ", " or ")
        draft.remarks.append(f"unlabelled {quote(found[1])} is read as its weapon")


def read_unlabelled(text: str, draft: Draft) -> None:
    """Take damage, "4 hp" and "2 HD" from text with no label, and note the rest."""
    for clause in split(text, CLAUSE):
        phrases = [clause] if NAMED_DAMAGE.match(clause) else split(clause, COMMA)
        if unread := [phrase for phrase in phrases if not take_unlabelled(phrase, draft)]:
            draft.notes.append(", ".join(unread))
            draft.remarks += remark_on(draft.notes[-1])


def take_postfixed(text: str, draft: Draft) -> bool:
    """Whether the phrase was "4 hp" or "2 HD", and has been read."""
    found = POSTFIXED.fullmatch(unwrapped(text))
    if found and found[2].lower() == "hd" and draft.hd is None:
        return not numbers.read_hd(found[1], draft)
    if found and found[2].lower() == "hp" and not draft.hp:
        return not numbers.read_hp(found[1], draft)
    return False


def take_unlabelled(text: str, draft: Draft, clinging: bool = False) -> bool:
    """Whether the phrase was a stat, and has been read. One that is `clinging` directly follows a value."""
    if take_postfixed(text, draft):
        return True
    named = NAMED_DAMAGE.match(text)
    armed = named and (NATURAL.search(named[0]) or ARMS.search(named[0]))
    bare = BARE_DAMAGE.match(text) or (clinging and CLINGING_DAMAGE.fullmatch(text))
    if (armed or bare) and not draft.damage_text and not A_DIE.search(draft.attack_text):
        if armed and not draft.attack_text:
            draft.attack_text = text
        else:
            draft.damage_text = text
        draft.remarks.append(f"unlabelled {quote(text)} is read as {'its attacks' if armed else 'damage'}")
        return True
    if A_RANK.fullmatch(text) and not DWARF_OR_DIE.match(text):
        return not read_bare_rank(text, draft)
    if (word := LABEL_LIKE.match(text)) and (meant := nearest(word[1], SPELLINGS, TYPO_CUTOFF)):
        draft.remarks.append(f'{quote(text)} is not read; did you mean "{meant}"?')
    return False


def read_bare_rank(text: str, draft: Draft) -> str:
    """A class and level. Beside hit dice, a bare "F2" or "NM" is how loose lines print the save."""
    found = A_RANK.match(text)
    if found is None:
        return text
    if DWARF_OR_DIE.match(text) and not draft.damage_text:
        return f";{text}"
    if draft.hd is not None and draft.morale is None and (morale := MORALE.fullmatch(found[0])):
        draft.morale = int(morale[1])
        draft.remarks.append(f"{quote(found[0])} is read as its morale")
        return text[found.end() :]
    rank = read_rank(found[0], draft.remarks)
    if CODE.fullmatch(found[0]) and draft.hd is not None and not draft.saves and draft.saves_as is None:
        draft.saves_as = str(rank)
        draft.remarks.append(f"unlabelled {found[0].upper()} is read as saving as a {rank}")
    elif draft.level in (None, rank.level):
        draft.character_class, draft.level = rank.character_class or draft.character_class, rank.level
    else:
        return text
    return text[found.end() :]
