"""One printed list of attacks, or of their damage."""

import re
from dataclasses import replace

from firstblow.errors import Refusal
from firstblow.importers.statblock.block import UNNAMED, Attack
from firstblow.importers.statblock.draft import Draft
from firstblow.importers.statblock.rolls import ROLL, notation
from firstblow.importers.statblock.text import cut, masked, one_line, pattern, quote, split, unwrapped
from firstblow.importers.statblock.unused import not_used
from firstblow.importers.statblock.words import ARMS, HARM, NATURAL, NUMBER_WORD, number

Routine = list[Attack]

MOST_ATTACKS = 100
OR = pattern(r"(?<!\S)or(?!\S)(?! (?:die|be|less|more|better)\b)")
AND = pattern(r"[,&]|/(?! ?(?:round|rd|day|turn)\b)| and |(?<=[a-z~]) \+ (?=\d+ ?x? [a-z])")
OPENING = pattern(r"[(\[]")
CLOSING = pattern(r"[)\]]")
TIMES_BEFORE = pattern(rf"(\d{{1,4}}|{NUMBER_WORD})(?: ?x(?![a-z]) ?| (?![-+] ?\d)|$|(?=\())")
TIMES_BEFORE_DAMAGE = pattern(r"(\d{1,4}) ?(?:x|@) ?(?=\(?d?\d)")
TIMES_AFTER = pattern(r" ?(?:\(x ?(\d{1,2})\)|(?<![a-z])x ?(?!10\))(\d{1,2})\b)")
TENFOLD = pattern(r"(\d{1,2}d\d{1,2}) ?x ?10")
BONUS = pattern(r"(?:^|(?<= ))(?:at )?([-+]\d{1,2})(?: to hit| melee| ranged| missile(?: fire)?| ?$)")
MAGIC_ARMS = pattern(rf"{ARMS.pattern} \+[1-5]$")
RANGE_KIND = pattern(r" (?:melee|ranged|missile fire)$")
RANGED = pattern(r"(?<= )(?:ranged|missile fire)\b|(?<=\d )missile\b")
FAR = pattern(r"\brange:? (?:[2-9]\d|\d{3})")  # "range 10'" is only a long reach
# "+2+deed die", or the die itself in the bonus: "+d4+2 melee"
DEED = pattern(r" ?\+ ?deed(?: die)?\b|\+ ?1?(d\d{1,2})(?=(?: ?[-+] ?\d{1,2})? (?:melee|ranged|missile))")
A_ROLL = pattern(rf"(?<![\w+-]){ROLL}(?! ?(?:rounds?|turns?|days?|levels?|in 6|'))")
POINTS = pattern(r"\d{1,3}(?=$| ?[+(,]|hp\b| (?:points?|pts?|hp|damage|each|plus|and|or)\b)")
ELEMENT = pattern(r"(?:acid|fire|cold) ")
NOTHING = pattern(r"(?:nil|none|no damage)$")
FILLER = pattern(r"^ ?(?:(?:points?|pts?|hp|of|damage|dmg|each|all)\b ?)*")
JOINER = pattern(r"(?:\+|&|plus\b|and\b) ?")
RIDER = pattern(r"\+ ?(?![\d ])|\+ ?(?=\d+d\d)|\bplus\b")
AFTER_A_NAME = pattern(r"(?<=[a-z] )(?:\+ ?[a-z]|plus |[-+]\d{1,2} to )")
DAMAGE_PLUS = pattern(r"[-+] ?\d{1,3}(?:$| to damage)")
A_NAME = pattern(
    r"(?!(?:or|and|plus|per|if|when|on|to|range) )"
    r"(?:by |with )?((?:\+\d )?[a-z][-\w']*(?: [a-z][-\w']*){0,3}(?: \+\d)?)"
)
# The end of one attack's damage, and another attack after nothing but a space: "paw (1d2) fang (1d10)"
UNPARTED = pattern(
    rf"(?:\({ROLL}[^()]{{0,40}}\)|(?<=[a-z] ){ROLL}) (?!(?:or|and|plus|with|then|if|for|per|each|on|x)\b)"
    rf"(?=(?:\d ?x? ?)?(?P<name>[a-z]{{2,20}}(?: [a-z]{{2,20}})?)(?: [-+]\d{{1,2}}(?: melee)?)? (?P<open>\()?{ROLL})"
)
# A bonus before a count or a natural weapon is no magic weapon's plus.
BONUS_FIRST = pattern(rf"([-+]\d{{1,2}}) (?=\d{{1,2}} ?x? [a-z]|{NATURAL.pattern})")
REACH = pattern(r" ?\((close|near|far)(?:/(?:near|far))?\)")  # Shadowdark's
BY_WEAPON = pattern(r"(?:(?:by|as|per) )?weapons?(?: type)?\b")


def read_attacks(text: str, draft: Draft) -> list[Routine]:
    """The routines of "2 claws (1d3), bite (1d6) or breath"."""
    text = UNPARTED.sub(_parted, text.replace(", (", " ("))
    return [_routine([_attack(item, draft) for item in items]) for items in _items(text, draft)]


def _parted(found: re.Match[str]) -> str:
    name = found["name"]
    is_attack = NATURAL.search(name) or ARMS.search(name) or (found["open"] and not HARM.search(name))
    return f"{found[0].rstrip()}, " if is_attack else found[0]


def read_damage(text: str, draft: Draft) -> list[Routine]:
    """The routines of "1-3/1-3/1-6 + poison or by weapon"."""
    return [_routine([_damage(item, draft) for item in items]) for items in _items(text, draft)]


def _items(text: str, draft: Draft) -> list[list[str]]:
    options = [items for option in split(text, OR) if (items := split(unwrapped(option), AND))]
    if sum(map(len, options)) > MOST_ATTACKS:
        raise Refusal(f"{quote(text)} lists more than {MOST_ATTACKS} attacks")
    return [_without_gear(items, draft) for items in options]


def _without_gear(items: list[str], draft: Draft) -> list[str]:
    """In "sword (1d8), shield, 12 gp" the list has run on into things that are no attacks."""
    if not A_ROLL.search(items[0]):
        return items
    kept = []
    for item in items:
        harmful = any(sign.search(item) for sign in (A_ROLL, NATURAL, ARMS, HARM, NOTHING))
        if harmful or POINTS.match(item) or POINTS.match(_bracketed(item)[1]):
            kept.append(item)
        else:
            draft.remarks.append(f"{quote(item)} has no damage, and is not taken for an attack")
    return kept


def _routine(attacks: Routine) -> Routine:
    """In "1-4 and poison", the poison is no attack of its own."""
    routine = attacks[:1]
    for attack in attacks[1:]:
        if (
            attack.rider
            and attack == Attack(rider=attack.rider)
            and routine[-1].damage
            and not routine[-1].rider
        ):
            routine[-1] = replace(routine[-1], rider=attack.rider)
        else:
            routine.append(attack)
    return routine


def _counted(text: str, in_damage: bool) -> tuple[int, str]:
    if found := (TIMES_BEFORE_DAMAGE if in_damage else TIMES_BEFORE).match(text):
        count, rest = number(found[1]), text[found.end() :]
    elif found := TIMES_AFTER.search(text):
        count, rest = int(found[1] or found[2]), text[: found.start()] + text[found.end() :]
    else:
        return 1, text
    if not 1 <= count <= MOST_ATTACKS:
        raise Refusal(f"{quote(text)} makes {count} attacks; it must be from 1 to {MOST_ATTACKS}")
    return count, rest.strip()


def _bracketed(text: str) -> tuple[str, str, str]:
    """The text before, in and after its first brackets."""
    opening = OPENING.search(text)
    if opening is None:
        return text, "", ""
    inside, after = cut(text[opening.end() :], CLOSING)
    return text[: opening.start()].strip(), inside.strip(), after[1:].strip()


def _attack(text: str, draft: Draft) -> Attack:
    first, reach = BONUS_FIRST.match(text), REACH.search(text)
    count, text = _counted(REACH.sub("", text[first.end() if first else 0 :]), in_damage=False)
    text, deed = _without_deed(text)
    if roll := A_ROLL.search(masked(text)):
        name, harm = text[: roll.start()].strip().removesuffix(" for"), text[roll.start() :]
    else:
        name, inside, after = _bracketed(text)
        if A_ROLL.search(after) and not A_ROLL.search(inside):  # "bite (poison) (1d6)"
            inside, after = unwrapped(after), f"({inside})"
        name, rider = cut(name, RIDER)
        harm = f"{inside} {rider} {after}".strip()
    ranged = bool(RANGED.search(name) or FAR.search(harm) or (reach and reach[1].lower() != "close"))
    name, bonus = _name_and_bonus(one_line(name), draft)
    bonus = int(first[1]) if first and bonus is None else bonus
    if deed:
        draft.specials.append(f"{deed} with its {name}")
        draft.remark_outside_dcc(f"the deed die of its {name} is not added")
    tenfold = TENFOLD.fullmatch(harm)
    hit = Attack(damage=f"{tenfold[1].lower()}*10") if tenfold else _damage(harm, draft)
    if name and hit == Attack(hit.name) and hit.name != UNNAMED and not ARMS.search(f"{name} {hit.name}"):
        hit = Attack(rider=hit.name)  # "feeler (rusting)"
    if name and hit.name != UNNAMED:
        draft.notes.append(f"{name}: {hit.name}" if hit.damage else text)
    if HARM.fullmatch(name) and not harm:
        return Attack(count=count, rider=name)
    bonus = hit.bonus if bonus is None else bonus
    count = min(count * hit.count, MOST_ATTACKS)
    return Attack(name or hit.name, count, bonus, hit.damage, hit.rider, ranged=ranged)


def _without_deed(text: str) -> tuple[str, str]:
    """The attack less its deed die, which is printed in both the bonus and the damage; and that die in words."""
    found = DEED.search(text)
    if found and found[1]:
        text = pattern(rf"\+ ?1?{found[1]}\b").sub("", text)
    return DEED.sub("", text), "" if found is None else f"{found[1] or ''} deed die".strip()


def _name_and_bonus(text: str, draft: Draft) -> tuple[str, int | None]:
    """Where AC descends, "sword +1" is a magic sword; where it ascends, that is the bonus to hit."""
    if draft.ac_scale == "descending" and MAGIC_ARMS.search(text):
        return text, None
    found = BONUS.search(text)
    if found is None:
        return RANGE_KIND.sub("", text), None
    return one_line(f"{text[: found.start()]} {text[found.end() :]}"), int(found[1])


def _damage(text: str, draft: Draft) -> Attack:
    count, text = _counted(text, in_damage=True)
    text = unwrapped(text)
    if NOTHING.match(text):
        return Attack(count=count, damage="0")
    if weapon := BY_WEAPON.match(text):
        return _described(Attack("weapon", count), text[weapon.end() :], draft)
    roll = A_ROLL.match(text) or POINTS.match(text) or A_ROLL.search(text)
    if roll is None or (HARM.search(text, 0, roll.start()) and not ELEMENT.fullmatch(text, 0, roll.start())):
        return _described(Attack(count=count), text, draft)
    name, rest = one_line(text[: roll.start()].rstrip(" (")), text[roll.end() :]
    if "(" in text[: roll.start()]:
        rest = rest.replace(")", "", 1)
    return _described(Attack(name or UNNAMED, count, damage=notation(roll[0], draft.remarks)), rest, draft)


def _described(attack: Attack, text: str, draft: Draft) -> Attack:
    """The words after the damage are a rider, a bonus or the weapon's name."""
    before, inside, after = _bracketed(FILLER.sub("", text))
    for words in filter(None, map(one_line, (*cut(before, AFTER_A_NAME), inside, after))):
        joiner = JOINER.match(words)
        if (bonus := BONUS.fullmatch(words.removeprefix("with "))) and "hit" in words.lower():
            attack = replace(attack, bonus=int(bonus[1]))
        elif attack.rider:
            attack = replace(attack, rider=f"{attack.rider} ({words})")
        elif DAMAGE_PLUS.match(words):
            draft.specials.append(f"damage {words} with its {attack.name}")
        elif joiner and not A_NAME.fullmatch(words):
            attack = replace(attack, rider=words[joiner.end() :])
        elif HARM.search(words):
            attack = replace(attack, rider=words.removeprefix("+").strip())
        elif attack.name in (UNNAMED, "weapon") and (name := A_NAME.fullmatch(words)):
            attack = replace(attack, name=name[1])
        else:
            draft.notes.append(f"damage {attack.damage or attack.name} ({words})")
            if A_ROLL.search(words):
                draft.remarks.append(not_used(words, "damage"))
    return attack
