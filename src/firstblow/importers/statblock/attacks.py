"""Matching the list of attacks with the list of their damage."""

from dataclasses import replace
from itertools import groupby, zip_longest

from firstblow.importers.statblock.attack_lists import (
    A_ROLL,
    MOST_ATTACKS,
    OR,
    Routine,
    read_attacks,
    read_damage,
)
from firstblow.importers.statblock.block import HARMLESS, UNNAMED, Attack
from firstblow.importers.statblock.draft import Draft
from firstblow.importers.statblock.text import one_line, pattern, quote, split
from firstblow.importers.statblock.words import HARM

NO_ATTACKS = pattern(r"(?:0|nil|none|-)$")
RATE = pattern(r"([1-9]) ?/ ?([1-4])(?![\d/])")
VARIABLE = pattern(r"([1-9]\d?)(?:-| to | or (?=\d+ ?x))\d{1,2}\b")
# "1 x talons or beak (1d2)" is one attack, so its name is held together while the list is parted.
TWO_NAMES = pattern(r"(\d ?x ?[a-z]+)( or |/)([a-z]+ \(\d)")
SLASHED_NAME = pattern(
    r"(?<![a-z/])([a-z]{2,20})/([a-z]{2,20})(?=(?: [-+]\d{1,2}(?: [a-z]{1,8}){0,2})? \(\d)"
)
WITH_ITS_DAMAGE = pattern(r"([^()]{0,80})\(([^()]{1,200})\)")
_RIDER = r"([a-z][a-z ]{2,40}(?:\([^()]{1,60}\))?)"
WITH_ALL = pattern(
    rf"(?:, ?| \(| )all (?:\+ ?|plus |with |causing |cause ){_RIDER}\)?$| ?(?:\+ ?|"
    rf"plus )([a-z]{{3,20}}) (?:each|on all|with each)$"
)
VENOM = pattern(r"poison|venom|special")
PARALYSIS = pattern(r"paraly")
SLASH = pattern("/")
SLASH_OR_COMMA = pattern("[/,]")
HELD = {" or ": "\ue000", "/": "\ue001"}
RELEASED = {ord(mark): word for word, mark in HELD.items()}
# Labyrinth Lord's "3 (2 claws, 1 bite)"
SPELT_OUT = pattern(r"(\d{1,2}) ?\(((?:\d )?[a-z](?:[a-z ,/]|\d ){0,80})\)")


def attacks_of(draft: Draft) -> tuple[Attack, ...]:
    """Every attack with its damage."""
    attack_text, damage_text = one_line(draft.attack_text), one_line(draft.damage_text)
    if NO_ATTACKS.match(attack_text):
        draft.specials.append(HARMLESS)
        return ()
    with_all = WITH_ALL.search(damage_text) or WITH_ALL.search(attack_text)
    attack_text, damage_text = WITH_ALL.sub("", attack_text), WITH_ALL.sub("", damage_text)
    if damage_text in ("", "-"):
        attack_text, damage_text = _parallel_lists(attack_text)
    damages = read_damage(damage_text, draft)
    listed = _listed(_with_names_held(attack_text, draft), damages, draft)
    if len(damages) > max(1, len(listed)) and damages[-1] == [Attack("weapon")]:  # "1d6 or by weapon"
        damages.pop()
    if (
        len(damages) == 1
        and 1 < len(damages[0]) == len(listed)
        and all(len(_singly(each)) == 1 for each in listed)
    ):
        damages = [[each] for each in damages[0]]  # "1 sword or 1 sling" with "1d8 sword, 1d4 sling"
    if len(listed) == 1 and _is_a_number(listed[0]):  # "#AT 2" holds for each alternative damage
        listed += [listed[0] if len(damages[0]) == len(other) == 1 else [] for other in damages[1:]]
    routines = [
        routine
        for attacks, damage in zip_longest(listed, damages)
        for routine in _matched(attacks or [], damage or [], draft)
    ]
    if with_all and routines:
        routines[-1] = [_with_rider(each, (with_all[1] or with_all[2]).strip()) for each in routines[-1]]
    elif SLASH.search(damage_text):
        routines = [_with_rider_shared(each, draft) for each in routines]
    return tuple(
        replace(attack, option=option, name=attack.name.translate(RELEASED))
        for option, routine in enumerate(routines)
        for attack in _grouped(routine, draft)
    )


def _parallel_lists(text: str) -> tuple[str, str]:
    """In "3 (1d4/1d4/2d8)" and "claw/bite (1d4/1d8)" the brackets hold a list of damage."""
    options = [WITH_ITS_DAMAGE.fullmatch(each) for each in split(text, OR)]
    pairs = [(found[1].strip() or "1", found[2]) for found in options if found and not OR.search(found[2])]
    lists = [split(damage, SLASH_OR_COMMA if names.isdecimal() else SLASH) for names, damage in pairs]
    if len(pairs) < len(options) or not any(
        sum(bool(A_ROLL.match(hit)) for hit in each) > 1 for each in lists
    ):
        return text, ""
    return " or ".join(names for names, _ in pairs), " or ".join(damage for _, damage in pairs)


def _with_names_held(text: str, draft: Draft) -> str:
    text = TWO_NAMES.sub(lambda two: two[1] + HELD[two[2].lower()] + two[3], text)
    draft.remarks += [f"{quote(each[0])} is read as one attack" for each in SLASHED_NAME.finditer(text)]
    return SLASHED_NAME.sub(lambda two: two[1] + HELD["/"] + two[2], text)


def _listed(text: str, damages: list[Routine], draft: Draft) -> list[Routine]:
    several = bool(damages) and len(damages[0]) > 1
    if (rate := RATE.match(text)) and not (several and rate[2] == "1"):
        count = max(1, int(rate[1]) // int(rate[2]))
        if rate[2] != "1":
            draft.specials.append(f"{rate[1]} attacks every {rate[2]} rounds")
        if rate[2] not in "12":
            draft.remarks.append(f"#AT {rate[0]} is read as {count} a round")
        text = f"{count}{text[rate.end() :]}"
    elif (variable := VARIABLE.match(text)) and (damages or text[variable.end() :].lstrip()[:1].isalpha()):
        draft.remarks.append(f"#AT {variable[0]} is read as {variable[1]} a round")
        text = variable[1] + text[variable.end() :]
    elif (spelt := SPELT_OUT.fullmatch(text)) and not HARM.match(spelt[2]):
        routines = read_attacks(spelt[2], draft)
        if routines and len(routines[0]) == 1:
            return read_attacks(f"{spelt[1]} {spelt[2].lstrip('0123456789 ')}", draft)
        return routines
    return read_attacks(text, draft)


def _is_a_number(routine: Routine) -> bool:
    return len(routine) == 1 and routine[0].name == UNNAMED and routine[0].damage is None


def _singly(routine: Routine) -> Routine:
    return [replace(attack, count=1) for attack in routine for _ in range(attack.count)]


def _matched(attacks: Routine, damages: Routine, draft: Draft) -> list[Routine]:
    """One routine; or several, where a single attack has a list of damage."""
    if not attacks or not damages:
        return [attacks or damages]
    blows, hits = _singly(attacks), _singly(damages)
    if len(blows) == len(hits):
        return [[_joined(*pair, draft) for pair in zip(blows, hits, strict=True)]]
    if len(hits) in (1, len(attacks)):
        hits *= len(attacks) // len(hits)
        return [[_joined(*pair, draft) for pair in zip(attacks, hits, strict=True)]]
    mismatch = f"attacks {quote(draft.attack_text)} do not match damage {quote(draft.damage_text or draft.attack_text)}"
    if len(blows) == 1:
        draft.remarks.append(f"{mismatch}; the damages are read as alternatives")
        return [[_joined(blows[0], damage, draft)] for damage in damages]
    draft.remarks.append(f"{mismatch}; they are paired in order")
    hits += hits[-1:] * len(blows)
    return [[_joined(*pair, draft) for pair in zip(blows, hits, strict=False)]]


def _joined(attack: Attack, hit: Attack, draft: Draft) -> Attack:
    vague = (UNNAMED, "weapon")
    name = hit.name if attack.name in vague and hit.name != UNNAMED else attack.name
    if hit.name not in vague and hit.name.lower()[:3] not in name.lower():
        draft.notes.append(f"{name}: {hit.name}")
    riders = list(dict.fromkeys(filter(None, (attack.rider, hit.rider))))
    return Attack(
        name,
        attack.count,
        hit.bonus if attack.bonus is None else attack.bonus,
        hit.damage or attack.damage,
        " + ".join([each for each in riders if each.lower() != "special"] or riders[:1]),
        ranged=attack.ranged,
    )


def _with_rider(attack: Attack, rider: str) -> Attack:
    return replace(attack, rider=" + ".join(filter(None, [attack.rider, rider])))


def _with_rider_shared(routine: Routine, draft: Draft) -> Routine:
    """What follows "1-3/1-3/1-3" is for them all, as paralysis is after any list. A sting's venom is its own."""
    *others, last = routine or [Attack()]
    if not others or not last.rider or any(each.rider for each in others):
        return routine
    is_venom = VENOM.search(last.rider) and any(each.name != last.name for each in others)
    if is_venom or not (PARALYSIS.search(last.rider) or all(each.damage == last.damage for each in others)):
        return routine
    draft.remarks.append(f"{quote(last.rider)} is taken to come with every attack")
    return [replace(each, rider=last.rider) for each in routine]


def _singles_out_the_last(routine: Routine) -> bool:
    """In "claw 1d3, claw 1d3 + paralysis" the rider may be meant for them all."""
    return len(routine) > 1 and routine[-2] == replace(routine[-1], rider="", count=routine[-2].count)


def _grouped(routine: Routine, draft: Draft) -> Routine:
    """Like attacks that follow each other are one attack with a count."""
    grouped = [
        replace(attack, count=min(sum(each.count for each in alike), MOST_ATTACKS))
        for attack, alike in groupby(routine, key=lambda each: replace(each, count=1))
    ]
    draft.remarks += [
        f"no damage is printed beside {quote(attack.rider)}"
        for attack in grouped
        if attack.rider and not attack.damage
    ]
    if _singles_out_the_last(grouped):
        draft.remarks.append(f"{quote(grouped[-1].rider)} is taken to come with the last attack only")
    return grouped
