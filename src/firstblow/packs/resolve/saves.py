"""Saving throws: each game's names for them, and a figure's numbers."""

from typing import get_args

from firstblow.errors import Refusal
from firstblow.packs.pack import Pack, band
from firstblow.packs.resolve.abilities import ability_gain
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.schema.fields import DccSave, SaveKind
from firstblow.packs.schema.pack import ClassData, LevelData
from firstblow.packs.toml.document import under

SAVE_KINDS: tuple[SaveKind, ...] = get_args(SaveKind)
AS_DCC = {
    "poison": "fort",
    "petrify": "fort",
    "paralysis": "fort",
    "breath": "ref",
    "wands": "ref",
    "spells": "will",
}
FROM_DCC = {"fort": "poison", "ref": "breath", "will": "spells"}
FIFTH_AS_DCC = {
    "strength": "fort",
    "dexterity": "ref",
    "constitution": "fort",
    "intelligence": "will",
    "wisdom": "will",
    "charisma": "will",
}
DCC_AS_FIFTH = {"fort": "constitution", "ref": "dexterity", "will": "wisdom"}


def save_names(pack: Pack) -> dict[str, str]:
    """Ruling: Fortitude stands for poison and stone, Reflex for breath and wands, and Will for spells."""
    three = AS_DCC | FIFTH_AS_DCC | {name: name for name in FROM_DCC}
    if pack.options.saves == "dcc":
        return three
    if pack.options.saves == "5e":
        return {name: name if name in FIFTH_AS_DCC else DCC_AS_FIFTH[each] for name, each in three.items()}
    names = {name: name if name in AS_DCC else FROM_DCC[each] for name, each in three.items()}
    return names | {"paralysis": pack.options.paralysis_save}


def saves_offered(pack: Pack) -> list[str]:
    """Its own game's, for a form to choose among."""
    if pack.options.saves == "5e":
        return list(FIFTH_AS_DCC)
    return ["fortitude", "reflex", "will"] if pack.options.saves == "dcc" else [*SAVE_KINDS, "paralysis"]


def save_bonuses(pack: Pack, data: CreatureData, row: LevelData | None) -> dict[str, int]:
    listed = {} if row is None else row.saves
    return {
        name: data.saves.get(name, listed.get(name, 0) + ability_gain(pack, data, name))
        for name in get_args(DccSave)
    }


def saves_needed(
    pack: Pack, data: CreatureData, kind: ClassData, level: int, row: list[int] | None
) -> dict[str, int]:
    """`row` is a monster's own d20 band, where the pack has them."""
    if data.saves_as:
        with under("saves_as"):
            kind, level, row = *_class_and_level(pack, data.saves_as), None
    levels = {name: level + kind.saves_ahead.get(name, 0) for name in SAVE_KINDS}
    if pack.options.saves == "d20":
        return {
            name: data.saves.get(name, (row or band(kind.saves, levels[name]))[place])
            for place, name in enumerate(SAVE_KINDS)
        }
    simple = kind.simple_saves
    if simple is None or len(simple.needs) < len(SAVE_KINDS):
        raise Refusal(
            f'the option saves is "2d6", but a class of pack {pack.name} lacks the five simple_saves'
        )
    return {name: number - (levels[name] - 1) // simple.every for name, number in simple.needs.items()}


def _class_and_level(pack: Pack, text: str) -> tuple[ClassData, int]:
    name = text.rstrip("0123456789 ")
    level = text[len(name) :].strip()[:3]
    return pack.data.classes[pack.key("classes", name.rstrip(":"))], max(1, int(level or 1))
