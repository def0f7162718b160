"""A creature's name, count and numbers, as they are shown beside a module's words and corrected there."""

import re
from dataclasses import dataclass

from pydantic import ConfigDict, with_config

from firstblow.errors import Refusal, shortened
from firstblow.packs.pack import Pack, superseded
from firstblow.play.foes import Foes
from firstblow.store.adventure_records import Member

ONLY_NAMED = {"name", "like", "count"}
HIT_POINTS = re.compile(r"(?:\d{1,6}(?:[, ]+|$))*")
MOST_ATTACKS = 12  # that are shown


@with_config(ConfigDict(extra="forbid"))
@dataclass
class Correction:
    """What is left out stays as it is, and a number that is emptied goes back to the bestiary's or the usual one."""

    name: str | None = None
    count: int | str | None = None
    ac: int | str | None = None
    hd: int | str | None = None
    hp: int | str | None = None  # "4, 3, 7"
    damage: str | None = None  # "1d3/1d3/1d6"
    like: str | None = None  # a creature of the bestiary, which supplies whatever it does not give
    roll: int | str | None = None  # that brings a wandering monster, as "1-4"


def cells_of(pack: Pack, member: Member) -> dict[str, str]:
    full = pack.filled("creatures", member)
    hp = full.get("hp", [])
    hits = [each.get("damage") or full.get("damage") or "-" for each in _attacks(full)[:MOST_ATTACKS]]
    return {
        "count": str(member.get("count") or (len(hp) if isinstance(hp, list) and hp else 1)),
        "name": str(member["name"]),
        "ac": str(full.get("ac", "")),
        "hd": str(full.get("hd", "")),
        "hp": ", ".join(map(str, hp)) if isinstance(hp, list) else str(hp),
        "damage": "/".join(map(str, hits)) or str(full.get("damage", "")),
    }


def _attacks(full: Member) -> list[Member]:
    return [each | {"count": 1} for each in full.get("attacks", []) for _ in range(each.get("count", 1))]


def corrected(member: Member, change: Correction, foes: Foes) -> Member:
    typed = {key: str(value).strip() for key, value in vars(change).items() if value is not None}
    typed.pop("roll", None)  # which is the table's, and not the creature's
    if name := typed.pop("name", ""):
        member = _renamed(member, name, foes)
    given: Member = {}
    for key, text in typed.items():
        given |= _read(key, text, foes.pack.filled("creatures", member)) if text else {}
    gone = {*typed, *superseded(given)}
    member = {key: value for key, value in member.items() if key not in gone} | given
    if isinstance(given.get("count"), int) and isinstance(member.get("hp"), list) and "hp" not in given:
        member["hp"] = member["hp"][: given["count"]]
    return member


def _renamed(member: Member, name: str, foes: Foes) -> Member:
    """One that has no numbers of its own becomes the creature of that name, if there is one."""
    if member.keys() <= ONLY_NAMED and foes.knows(name):
        return foes.read(name)[0] | {"count": member.get("count", 1)}
    return member | {"name": name}


def _read(key: str, text: str, full: Member) -> Member:
    if key == "hp":
        if not HIT_POINTS.fullmatch(text):
            raise Refusal(f'cannot read "{shortened(text)}" as hit points; write them as 7, or 4, 3, 7')
        return {"hp": [int(each) for each in re.findall(r"\d+", text)]}
    if key == "damage" and ("/" in text or full.get("attacks")):
        old = _attacks(full)
        parts = [{} if each.strip() == "-" else {"damage": each.strip()} for each in text.split("/")]
        return {"attacks": [(old[at] if at < len(old) else {}) | each for at, each in enumerate(parts)]}
    return {key: int(text) if key != "damage" and re.fullmatch(r"-?\d{1,6}", text) else text}
