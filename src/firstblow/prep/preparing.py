"""Which spells a character may prepare, or know."""

from collections import Counter

from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.model.enums import OVERRULE
from firstblow.packs.pack import Pack, band
from firstblow.packs.toml.document import TomlTable
from firstblow.prep.class_rules import class_of


def spell_list(pack: Pack, member: TomlTable) -> dict[int, list[str]]:
    """By level, the spells of its class that it is high enough to cast. A power needs no preparing."""
    kind = class_of(pack, member)
    row = band(kind.levels, member.get("level", 1))
    highest = row.spell_level if pack.options.spell_checks else len(row.spells)
    own = {
        name: each
        for name, each in pack.data.spells.items()
        if kind.spell_list in each.lists and not each.power and each.form_of is None
    }
    alignment = member.get("alignment", "neutral")
    open_to = [name for name, each in own.items() if each.caster_alignment in (None, alignment)]
    open_to.sort(key=lambda name: (not own[name].results, name))  # those that are played come first
    return {
        level: [name for name in open_to if own[name].level_on(kind.spell_list) == level]
        for level in range(1, highest + 1)
    }


def most_known(pack: Pack, member: TomlTable) -> int:
    """0 where its class sets no limit."""
    return band(class_of(pack, member).levels, member.get("level", 1)).spells_known


def first_spells(pack: Pack, member: TomlTable, stream: Stream) -> TomlTable:
    """The keys that give a new caster its kit's spells, and others by lot from each level in turn."""
    most, known = most_known(pack, member), list(member.get("spells", []))
    if not most:
        return {}
    levels = [[name for name in each if name not in known] for each in spell_list(pack, member).values()]
    while any(levels) and len(known) < most:
        for left in [each for each in levels if each][: most - len(known)]:
            known.append(left.pop(stream.below(len(left))))
    return {"prepared": known}


def check_prepared(pack: Pack, member: TomlTable) -> None:
    """A spell that the pack lacks has no known level, so it counts only against all the slots together."""
    prepared, allowed = member.get("prepared", []), spell_list(pack, member)
    most = most_known(pack, member)
    if 0 < most < len(set(prepared)):
        kind = f"{member['class'].title()} of level {member.get('level', 1)}"
        raise Refusal(f"that is {len(set(prepared))} spells, and this {kind} knows {most}{OVERRULE}")
    known = [key for name in prepared if (key := pack.find("spells", name))]
    levels = [pack.data.spells[key].level_on(class_of(pack, member).spell_list) for key in known]
    for key, level in zip(known, levels, strict=True):
        if key not in allowed.get(level, []) and not (most and key in member.get("spells", [])):
            raise Refusal(f"{key} is not a spell that this {member['class'].title()} can prepare{OVERRULE}")
    if pack.options.spell_checks or not pack.options.spells_forgotten:
        return
    slots = band(class_of(pack, member).levels, member.get("level", 1)).spells
    for level, count in Counter(levels).items():
        if count > slots[level - 1]:
            raise Refusal(
                f"that is {count} spells of level {level}, and there is room for {slots[level - 1]}{OVERRULE}"
            )
    if len(prepared) > sum(slots):
        raise Refusal(f"that is {len(prepared)} spells, and there is room for {sum(slots)}{OVERRULE}")
