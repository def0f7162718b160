"""Finding fifth-edition blocks in text, in the wording of 2014 or of 2024."""

import re

from firstblow.importers.statblock.block import Found
from firstblow.importers.statblock.fifth import Monster, read_monster
from firstblow.importers.statblock.fifth_actions import ABILITIES, TO_HIT, Entry
from firstblow.importers.statblock.text import flat, pattern

ANCHOR = pattern(
    r"\b(?:armou?r\s+class|ac):?\s+(\d{1,2})\b(?s:.){0,160}?\b(?:hit\s+points|hp):?\s+(\d{1,4})\s*"
    r"(?:\(\s*(\d{1,3}\s*d\s*\d{1,2}(?:\s*[-+]\s*\d{1,4})?)\s*\))?[\s|*-]{0,12}speed:?\s+"
)
SCORES = pattern(r"\bstr\b(?s:.){0,80}\bdex\b")
KIND = pattern(r"(?m)(?:^|(?<= ))[-* ]{0,3}(?:tiny|small|medium|large|huge|gargantuan) [^\n.]{3,90}\Z")
SCORE = re.compile(r"\b(\d{1,2})\s*\(\s*+[-+]?\s*\d{1,2}\s*\)")
SCORE_2024 = pattern(r"\b(str|dex|con|int|wis|cha)[\s|]+(\d{1,2})[\s|]+[-+]\d{1,2}[\s|]+([-+]\d{1,2})")
LABEL = pattern(
    r"(?m)(?:^[-* ]{0,3}|(?<=\S )(?=(?-i:[A-Z])))(saving throws|skills|(?:damage |condition )?"
    r"(?:vulnerabilities|resistances?|immunities)|senses|languages|challenge|cr|gear)\b:?\s"
)
END_OF_HEAD = pattern(r"\b(?:challenge|cr):? [\d/]+(?: ?\([^()]{0,80}\))?")
SECTION = pattern(
    r"(?m)^[# ]{0,8}((?:legendary |bonus |lair )?actions|reactions|traits) *$|(?<=[.)] )(?-i:((?:Legendary )?Actions)) "
)
_WORD = r"[A-Z][\w'/-]*"
_ASIDE = r"(?:\s\([^()]{1,80}\))?"
ENTRY = re.compile(
    rf"(?m)(?:^[-* ]{{0,3}}|(?<=[.)] )(?=(?i:multiattack|[^.\n]{{1,60}}(?:\.\s+(?:melee|ranged)\s|\(recharge))))"
    rf"((?:{_WORD}(?:,? (?:{_WORD}|of|the|and|with|in|or|from|to)){{0,5}}"
    rf"|(?i:multiattack|[a-z' ]{{2,30}}(?={_ASIDE}\.\s+(?:melee|ranged)\s|\s\(recharge))){_ASIDE})\.\s"
)
OTHER_GAME = pattern(r"\b(?:hd|hit dice):?[ |]{1,3}\d")
LOOKED_BACK = 400
LOOKED_AHEAD = 3000


def find_fifth(text: str) -> list[Found | str]:
    """The blocks, and in their places the stretches of text that are no part of one."""
    found = list(ANCHOR.finditer(text))
    ends = [*[each.start() for each in found[1:]], len(text)]
    anchors = [each for each, end in zip(found, ends, strict=False) if _is_fifth(text, each.end(), end)]
    names = [
        _name(text, last, each.start())
        for last, each in zip([0, *[one.end() for one in anchors]], anchors, strict=False)
    ]
    pieces: list[Found | str] = [text[: names[0][0] if names else len(text)]]
    for anchor, (_, name, kind), end in zip(
        anchors, names, [*[each[0] for each in names[1:]], len(text)], strict=False
    ):
        other = OTHER_GAME.search(text, anchor.end(), end)
        stop = end if other is None else max(anchor.end(), _start_of_other(text, anchor.end(), other.start()))
        pieces += [read_monster(_monster(name, kind, anchor, text[anchor.end() : stop])), text[stop:end]]
    return pieces


def _is_fifth(text: str, start: int, end: int) -> bool:
    """Its ability scores show it. A module may leave them out, and then the wording of an attack does."""
    if SCORES.search(text, start, start + LOOKED_BACK):
        return True
    attack = TO_HIT.search(text, start, min(end, start + LOOKED_AHEAD))
    return bool(attack and ":" in attack[0] and not OTHER_GAME.search(text, start, attack.start()))


def _start_of_other(text: str, start: int, at: int) -> int:
    heading = text.rfind("\n#", start, at)
    is_own = heading < 0 or SECTION.match(text, heading + 1)
    return text.rfind("\n\n", start, at) if is_own else heading


def _name(text: str, floor: int, anchor: int) -> tuple[int, str, str]:
    """Where it starts, the name, and the line that gives its size and kind."""
    start = max(floor, anchor - LOOKED_BACK)
    lead = text[start:anchor].rstrip(" \n-*_|")
    kind = KIND.search(lead)
    lead = lead[: kind.start() if kind else len(lead)].rstrip(" \n-*_")
    at = max(lead.rfind("\n"), lead.rfind(". ") if len(lead.rpartition("\n")[2]) > 60 else -1) + 1
    return start + at, lead[at:].strip("# .:"), flat(kind[0]).strip("-* ") if kind else ""


def _monster(name: str, kind: str, anchor: re.Match[str], body: str) -> Monster:
    ending = END_OF_HEAD.search(body, 0, LOOKED_AHEAD) or SECTION.search(body) or ENTRY.search(body)
    cut = len(body) if ending is None else ending.end() if ending.re is END_OF_HEAD else ending.start()
    head, rest = body[:cut], body[cut:]
    parts = LABEL.split(head)
    labelled = {label.lower(): flat(value) for label, value in zip(parts[1::2], parts[2::2], strict=True)}
    monster = Monster(name, kind, int(anchor[1]), int(anchor[2]), re.sub(r"\s", "", anchor[3] or "").lower())
    monster.speed = flat(re.split(r"(?i)\bstr\b", parts[0])[0])
    scores = SCORE.findall(parts[0])
    monster.scores = (
        dict(zip(ABILITIES, map(int, scores), strict=False)) if len(scores) >= len(ABILITIES) else {}
    )
    monster.saves = labelled.get("saving throws", "")
    for short, score, save in SCORE_2024.findall(parts[0]):
        monster.scores[next(each for each in ABILITIES if each.startswith(short.lower()))] = int(score)
        monster.saves += f" {short} {save}"
    for key, stem in (("vulnerable", "vulner"), ("resists", "resist"), ("immune", "immun")):
        monster.weathers[key] = "; ".join(
            value for label, value in labelled.items() if stem in label and "condition" not in label
        )
    xp = re.search(
        r"(?i)([\d,]{1,20}) ?XP|XP ([\d,]+)", labelled.get("challenge", "") + labelled.get("cr", "")
    )
    monster.xp = int("0" + (xp[1] or xp[2]).replace(",", "")) if xp else 0
    monster.notes = [f"{label.capitalize()}: {value}" for label, value in labelled.items()]
    monster.entries = _entries(rest, monster.notes)
    return monster


def _entries(text: str, notes: list[str]) -> list[Entry]:
    parts, entries = SECTION.split(text), []
    sections = [
        "traits",
        *[(one or other).lower() for one, other in zip(parts[1::3], parts[2::3], strict=True)],
    ]
    for section, body in zip(sections, parts[::3], strict=True):
        preamble, *named = ENTRY.split(body.lstrip(" ").lower() if body.isupper() else body.lstrip(" "))
        notes += [flat(preamble)] * bool(preamble.strip())
        entries += [
            Entry(section, flat(name), flat(said)) for name, said in zip(named[::2], named[1::2], strict=True)
        ]
    return entries
