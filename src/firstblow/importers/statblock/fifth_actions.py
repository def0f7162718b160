"""Fifth edition's actions, which are prose: attacks, multiattack, breath and legendary actions."""

import re
from dataclasses import dataclass, field
from typing import Any, get_args

from firstblow.dice import parse_damage
from firstblow.importers.statblock.block import Attack
from firstblow.importers.statblock.text import pattern
from firstblow.importers.statblock.words import NUMBERS, singular
from firstblow.packs.schema.fields import FifthSave

ABILITIES: tuple[str, ...] = get_args(FifthSave)
_DAMAGE = r"(\d{1,3})(?: ?\( ?(\d{1,3} ?d ?\d{1,3}(?: ?[-+] ?\d{1,3})?) ?\))? ([a-z]+) damage"
_ABILITY = "|".join(ABILITIES)
_COUNT = r"(one|two|three|four|five|six|seven|eight|nine|ten|\d{1,2}|an?)"
TO_HIT = pattern(r"(melee|ranged)(?: or ranged)?(?: weapon| spell)? attack(?: roll)?:? ?([-+] ?\d{1,2})")
HIT = pattern(rf"\bhit: ?(?:{_DAMAGE}(?:,? plus {_DAMAGE})?)?")
DAMAGE = pattern(_DAMAGE)
SAVE = pattern(rf"dc (\d{{1,2}}) ({_ABILITY})|({_ABILITY}) saving throw: dc (\d{{1,2}})")
VERSATILE = pattern(r",? or \d+ \([^()]*\) [a-z]+ damage[^.]*")
RECHARGE = pattern(r"recharge (\d)")
AREA = pattern(r"(\d{1,3})[- ]+(?:foot|ft\.?)(?:-long)?,? (?:cone|line|\d)")
RIDERS = {"paraly": "paralysis", "petrif": "petrify", "prone": "bowled over", "poisoned": "sickness"}
SHARE = pattern(
    rf"\b{_COUNT} (?:attacks? )?(?:with (?:its|his|her|their) |to )([a-z ]{{1,80}}?)(?=[,.-]| and | or |$)"
)
NAMED_COUNT = pattern(
    rf"\b{_COUNT} ((?:[a-z]+ ){{0,2}}?)attacks?\b(?:,? (?:either )?(?:with its|using) ([a-z]+))?"
)
ALSO = pattern(rf"\bcan also make {_COUNT} ([a-z ]{{1,30}}?) attacks?\b")
ANY_ATTACKS = pattern(rf"\bmakes {_COUNT} attacks(?:\.|$|, using [^.]{{1,80}} in any combination)")
OTHERWISE = pattern(rf"[ -]or (?={_COUNT} |uses )")


@dataclass(frozen=True)
class Entry:
    section: str
    name: str
    text: str

    @property
    def bare_name(self) -> str:
        return self.name.partition("(")[0].strip().lower()


@dataclass
class Strike:
    attack: Attack
    table: dict[str, Any]  # as a member lists it
    unplayed: list[str] = field(default_factory=list)

    def worth(self) -> tuple[bool, float]:
        dice = [self.table.get(key) for key in ("damage", "extra", "effect_damage")]
        return not self.attack.ranged, sum(parse_damage(each).mean() for each in dice if each)


def _dice(average: str, dice: str | None) -> str:
    return parse_damage(dice.replace(" ", "") if dice else average).text


def save_in(text: str) -> dict[str, Any] | None:
    found = SAVE.search(text)
    return found and {"save": (found[2] or found[3]).lower(), "dc": max(1, int(found[1] or found[4]))}


def strike_in(entry: Entry) -> Strike | None:
    aimed = TO_HIT.match(entry.text)
    if aimed is None:
        return None
    hit, name, bonus = HIT.search(entry.text), entry.bare_name, int(aimed[2].replace(" ", ""))
    damage = _dice(hit[1], hit[2]) if hit and hit[1] else None
    table: dict[str, Any] = {"name": name, "bonus": bonus, "damage": damage or "0"}
    table |= {"type": hit[3].lower()} if hit and damage else {}
    table |= {"extra": _dice(hit[4], hit[5]), "extra_type": hit[6].lower()} if hit and hit[4] else {}
    rest = VERSATILE.sub("", entry.text[hit.end() :], 1).strip(" ,.") if hit else ""
    rider = _rider(rest)
    attack = Attack(name, 1, bonus, damage, str(rider.get("effect", "")), ranged=aimed[1].lower() == "ranged")
    return Strike(attack, table | rider, [f"what follows its {name}"] * bool(rest and not rider))


def _rider(text: str) -> dict[str, Any]:
    save = save_in(text)
    if save is None:
        return {}
    harm = DAMAGE.search(text)
    if harm and harm[3].lower() == "poison":
        effect = "weak venom" if "half" in text.lower() else "venom sting"
        return {"effect": effect, "dc": save["dc"], "effect_damage": _dice(harm[1], harm[2])}
    after = " ".join(text[text.lower().find("saving throw") :].lower().split(". ")[:2])
    effect = next((effect for stem, effect in RIDERS.items() if stem in after), "")
    return {"effect": effect, "dc": save["dc"]} if effect else {}


def _named(words: str, strikes: list[Strike]) -> Strike | None:
    wanted = singular(words.strip().lower())
    exact = (each for each in strikes if singular(each.attack.name) == wanted)
    loose = (
        each for each in strikes if wanted and (wanted in each.attack.name or each.attack.name in wanted)
    )
    return next(exact, None) or next(loose, None)


def _number(word: str) -> int:
    return max(1, int(word)) if word.isdecimal() else NUMBERS.get(word.lower(), 1)


def _multiattack(actions: list[Entry]) -> str:
    return next((each.text for each in actions if each.bare_name == "multiattack"), "")


def shots_offered(actions: list[Entry], shot: Strike) -> int:
    """How many of a ranged attack its multiattack allows in place of its routine."""
    text = _multiattack(actions)
    named = [
        *SHARE.findall(text),
        *[(count, one or other) for count, one, other in NAMED_COUNT.findall(text)],
    ]
    counts = [count for count, name in named if name.strip().lower() == "ranged" or _named(name, [shot])]
    free = ANY_ATTACKS.search(text)
    if free and ("using" not in free[0] or shot.attack.name in free[0].lower()):
        counts.append(free[1])
    return max(map(_number, counts), default=1)


def routine_of(actions: list[Entry], strikes: list[Strike]) -> list[tuple[Strike, int]]:
    """The first that its multiattack offers. Where that names no attack, or there is none, its best in melee."""
    if not strikes:
        return []
    text, _, rationed = _multiattack(actions).partition(", only one of which")
    best = max(strikes, key=lambda each: (each.attack.name not in rationed, each.worth()))
    sentence = next((each for each in text.split(". ") if re.search(r"(?i)\battacks?\b", each)), "")
    routine = _routine_in(_first_offer(sentence, strikes), strikes, best)
    also = [(_named(name, strikes), _number(count)) for count, name in ALSO.findall(text)]
    return routine + [(strike, count) for strike, count in also if strike is not None]


def _first_offer(sentence: str, strikes: list[Strike]) -> str:
    """A shapechanger's may begin with a weapon that this form of it lacks."""
    offers = OTHERWISE.split(re.sub(r"\([^()]*\)", "", sentence).replace(" ,", ","))[::2]
    named = [[_named(name, strikes) for _, name in SHARE.findall(each)] for each in offers]
    return next((each for each, own in zip(offers, named, strict=True) if any(own) or not own), offers[0])


def _routine_in(sentence: str, strikes: list[Strike], best: Strike) -> list[tuple[Strike, int]]:
    shares = [(_named(name, strikes), _number(count)) for count, name in SHARE.findall(sentence)]
    counted = [
        (_named(one or other, strikes), _number(count)) for count, one, other in NAMED_COUNT.findall(sentence)
    ]
    if ":" not in sentence and "-" not in sentence:
        shares = [each for each in counted if each[0]] if len(counted) > len(shares) else shares
    if "different weapon" in sentence and counted:
        return [(each, 1) for each in sorted(strikes, key=Strike.worth, reverse=True)[: counted[0][1]]]
    routine = [(strike, count) for strike, count in shares if strike is not None]
    return routine or [(counted[0][0] or best, counted[0][1]) if counted else (best, 1)]


def power_in(text: str, effect: str) -> dict[str, Any] | None:
    save, harm = save_in(text), DAMAGE.search(text)
    if save is None or harm is None:
        return None
    return {"effect": effect, "damage": _dice(harm[1], harm[2]), "type": harm[3].lower(), **save}


def breath_in(entry: Entry) -> dict[str, Any] | None:
    """Any harm over an area that a save halves, and that must recharge."""
    recharge, area = RECHARGE.search(entry.name), AREA.search(entry.text)
    power = power_in(entry.text, "dragon breath")
    if (
        power is None
        or "half" not in entry.text.lower()
        or not (area and (recharge or "breath" in entry.bare_name))
    ):
        return None
    return (
        power
        | {"range": int(area[1])}
        | ({"recharge": min(6, int(recharge[1]))} if recharge else {"uses": 1})
    )


def legendary_option(entry: Entry, strikes: list[Strike]) -> dict[str, Any] | None:
    cost = re.search(r"(?i)costs (\d)", entry.name)
    option = {"name": entry.bare_name, "cost": max(1, int(cost[1])) if cost else 1}
    if "prone" in entry.text and (power := power_in(entry.text, "wing buffet")):
        return option | {"power": power}
    made = NAMED_COUNT.search(entry.text)
    strike = made and _named(made[2] or made[3] or "", strikes)
    return option | {"attack": strike.table} if strike else None
