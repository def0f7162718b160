"""A creature's powers as one list of names, whichever of its keys each is written in, and changing that list."""

from collections.abc import Sequence

from firstblow.errors import plain, unknown
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.triggers import UNNAMED, filled
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.schema.power import TriggerData
from firstblow.packs.toml.document import TomlTable


def name_of(power: str | TriggerData) -> str:
    return power if isinstance(power, str) else power.name or power.like or UNNAMED


def power_names(data: CreatureData) -> list[str]:
    on_a_hit = [data.effect, *[attack.effect for attack in data.attacks]]
    listed = map(name_of, data.powers)
    return list(dict.fromkeys(name for name in [*on_a_hit, *_with_own_keys(data).values(), *listed] if name))


def _with_own_keys(data: CreatureData) -> dict[str, str]:
    """The names of those that it has, by their keys."""
    names = {
        "gaze": data.gaze and "gaze",
        "breath": data.breath and "breath",
        "presence": data.presence and "presence",
        "regenerates": data.regenerates and f"regenerates {data.regenerates}",
    }
    return {key: name for key, name in names.items() if name}


def with_powers(pack: Pack, data: CreatureData, names: Sequence[str]) -> TomlTable:
    """The keys to change so that it has just these. One that it has already stays as it is written."""
    wanted = {plain(name): name for name in names}
    written = data.model_dump(mode="json", by_alias=True, exclude_unset=True)
    changes: TomlTable = {
        key: 0 if key == "regenerates" else False
        for key, name in (_with_own_keys(data) | ({"effect": data.effect} if data.effect else {})).items()
        if plain(name) not in wanted
    }
    if any(each.effect and plain(each.effect) not in wanted for each in data.attacks):
        changes["attacks"] = [
            {key: value for key, value in attack.items() if key != "effect" or plain(value or "") in wanted}
            for attack in written["attacks"]
        ]
    listed = zip(data.powers, written.get("powers", []), strict=True)
    changes["powers"] = [entry for power, entry in listed if plain(name_of(power)) in wanted]
    had = set(map(plain, power_names(data)))
    for name in [name for spelling, name in wanted.items() if spelling not in had]:
        word, _, points = plain(name).partition(" ")
        if word == "regenerates" and points.isdecimal() and len(points) < 5:
            changes["regenerates"] = int(points)
        else:
            changes["powers"].append(_new_power(pack, data, name))
    return changes


def _new_power(pack: Pack, data: CreatureData, name: str) -> str | TomlTable:
    """One of the pack's effects, such as paralysis, comes with every hit. So does a hug, for one with no claws."""
    if key := pack.find("powers", name):
        needed = filled(pack, pack.data.powers[key]).attacks
        has_them = any(plain(word) in plain(attack.name) for attack in data.attacks for word in needed)
        return key if has_them or not needed else {"like": key, "attacks": []}
    if key := pack.find("effects", name):
        effect = pack.data.effects[key].model_dump(mode="json", exclude_unset=True, exclude={"aliases"})
        return {"name": key, "when": "on a hit"} | effect
    raise unknown("power", name, [*pack.listed("powers"), *pack.listed("effects")])
