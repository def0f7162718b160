"""What a pasted block takes from the pack: its namesake's kinds, and the figures of abilities that it only names."""

import re

from firstblow.errors import plain
from firstblow.importers.adapting.abilities.gathering import stems
from firstblow.importers.adapting.abilities.kinds import is_named_for_a_calling
from firstblow.importers.statblock.words import ARMS
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.triggers import filled
from firstblow.packs.schema.power import TriggerData
from firstblow.packs.toml.document import TomlTable
from firstblow.packs.toml.validation import validated

NEVER_PRINTED = ("fantasy", "hits", "hits_at_once")
SPECIALS = ("effect", "breath", "gaze", "regenerates", "harmed_by", "powers")
KEYS_NAMED = {
    "energy immunity": ("immune", "resists", "always_saves"),
    "heads": ("hp_a_head",),
    "gaze": ("gaze",),
    "breath": ("breath",),
    "surprise": ("surprises_on",),
} | dict.fromkeys(("regeneration", "regenerates"), ("regenerates", "regenerates_after"))
_RANKS = (
    "guard guardian warrior archer chief chieftain king queen lord lady captain leader soldier shaman priest knight "
    "minion sentry sentinel servant champion sergeant scout raider bodyguard spearman swordsman mage elder horde pack"
)
RANKS = set(_RANKS.split())


def with_namesake(pack: Pack, member: TomlTable, remarks: list[str], borrows: bool) -> TomlTable:
    """A block is played as printed. It gains only what no block prints, and what it names without figures."""
    key = None if "class" in member else _namesake(pack, str(member["name"]))
    namesake = {} if key is None else pack.entry("creatures", key)
    member = {each: namesake[each] for each in NEVER_PRINTED if each in namesake} | member
    if kinds := [*namesake.get("kinds", []), *member.get("kinds", [])]:
        member["kinds"] = list(dict.fromkeys(kinds))
    elif key is None and "class" not in member and is_named_for_a_calling(str(member["name"])):
        member["kinds"] = ["person"]
    if namesake.get("natural") and not _is_armed(member):
        member |= {each: namesake[each] for each in ("weapon", "natural") if each in namesake}
    if borrows:
        _take_its_variant(pack, member, namesake)
        _borrow(pack, member, key or "", namesake, remarks)
    if fuller := fuller_namesake(pack, member):
        remarks.append(
            f"{member['name']}: the block names no special ability, so those of the bestiary's {fuller} are not played"
        )
    return member


def _is_armed(member: TomlTable) -> bool:
    return "weapon" in member or any(ARMS.search(each.get("name", "")) for each in member.get("attacks", []))


def fuller_namesake(pack: Pack, member: TomlTable) -> str:
    """The creature of the bestiary, if any, that it is named for and whose special abilities it lacks."""
    key = None if member.keys() & {"class", "like"} else _namesake(pack, str(member["name"]))
    if key is None or any(attack.get("effect") for attack in member.get("attacks", [])):
        return ""
    specials = [each for each in SPECIALS if pack.entry("creatures", key).get(each)]
    return key if specials and not member.keys() & specials else ""


def _namesake(pack: Pack, name: str) -> str | None:
    """A "Skeleton guard" is a skeleton, but a "Vampire hunter" is no vampire."""
    words = plain(re.sub(r" ?\([^()]*\)", "", name)).split()
    tried = [words[start:] for start in range(len(words))]
    if words and words[-1] in RANKS:
        tried[1:1] = [words[start:-1] for start in range(len(words) - 1)]
    return pack.find("creatures", name) or next(
        (key for each in tried[:12] if (key := pack.find("creatures", " ".join(each)))), None
    )


def _take_its_variant(pack: Pack, member: TomlTable, namesake: TomlTable) -> None:
    """A ghoul's bare "paralysis" is the pack's "ghoul paralysis", which spares elves."""
    for own in [each["effect"] for each in [namesake, *namesake.get("attacks", [])] if each.get("effect")]:
        creature, _, common = own.partition(" ")
        if pack.find("creatures", creature):
            for bearer in [member, *member.get("attacks", [])]:
                if bearer.get("effect") == common:
                    bearer["effect"] = own


def _borrow(pack: Pack, member: TomlTable, key: str, namesake: TomlTable, remarks: list[str]) -> None:
    left = []
    for entry in member.pop("unplayed", []):
        lent = _lent(pack, member, namesake, entry)
        for each, value in lent.items():
            had = member.get(each, [])
            member[each] = (
                had + [one for one in value if one not in had] if isinstance(value, list) else value
            )
        if lent:
            whose = f"that of the bestiary's {key}" if all(map(namesake.get, lent)) else "the pack's"
            remarks.append(f'{member["name"]}: "{entry}" is played as {whose}')
        else:
            left.append(entry)
    if left:
        member["unplayed"] = left
    if namesake.get("damage") == "0" or [each.get("damage") for each in namesake.get("attacks", [])] == ["0"]:
        for attack in [
            each for each in member.get("attacks", []) if "damage" not in each and "weapon" not in member
        ]:
            attack["damage"] = "0"
    if member.get("breath", {}).get("effect") == "dragon breath" and namesake.get("breath"):
        member["breath"] = namesake["breath"] | {"uses": member["breath"]["uses"]}
        remarks.append(f"{member['name']}: its breath is played as that of the bestiary's {key}")


def _lent(pack: Pack, member: TomlTable, namesake: TomlTable, entry: str) -> TomlTable:
    """Only a bare name borrows, since figures that could not be read may not be the pack's."""
    name = entry.rpartition(": ")[2].removeprefix("or ")
    if (
        re.search(r"[\d(]", name)
        or entry.startswith(("the details", "spells"))
        or not (wanted := stems(name))
    ):
        return {}
    if keys := {each: namesake[each] for each in KEYS_NAMED.get(plain(name), ()) if each in namesake}:
        return {} if plain(name) != "energy immunity" and keys.keys() & member.keys() else keys
    own = [each for power in member.get("powers", []) for each in _names(pack, power)]
    for power in namesake.get("powers") or filter(None, [pack.find("powers", name.removesuffix("ing"))]):
        names = _names(pack, power)
        if any(_is_called(each, wanted) for each in names) and not set(names) & set(own):
            return {"powers": [power]} if _has_its_attack(pack, member, power) else {}
    return {}


def _has_its_attack(pack: Pack, member: TomlTable, power: str | TomlTable) -> bool:
    written = {"like": power} if isinstance(power, str) else power
    needed = filled(pack, validated(TriggerData, written)).attacks
    return not needed or any(
        word in each["name"].lower() for each in member.get("attacks", []) for word in needed
    )


def _is_called(name: str, wanted: set[str]) -> bool:
    return {each[:4] for each in stems(name)} == {each[:4] for each in wanted}


def _names(pack: Pack, power: str | TomlTable) -> list[str]:
    """Its own, and those of the pack's power that it is or is like."""
    model = power if isinstance(power, str) else power.get("like")
    own = [] if isinstance(power, str) or not power.get("name") else [power["name"]]
    key = pack.find("powers", model) if model else None
    return own + ([key, *pack.data.powers[key].aliases] if key else [])
