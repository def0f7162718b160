"""Changing one figure's name or numbers in the middle of a fight."""

from firstblow.packs.pack import superseded
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.toml.document import TomlTable


def revised(data: CreatureData, kinds: list[str], changes: TomlTable) -> TomlTable:
    """The creature in full, with the changes. New damage goes on each of its listed attacks."""
    entry: TomlTable = data.model_dump(mode="json", by_alias=True, exclude_unset=True, exclude={"like"})
    entry["kinds"] = kinds
    attacks = entry.get("attacks")
    for key in superseded(changes):
        entry.pop(key, None)
    if attacks and "damage" in changes:
        entry["attacks"] = [attack | {"damage": changes["damage"]} for attack in attacks]
    return {key: value for key, value in (entry | changes).items() if value is not None}
