"""Whether a pack can field a character."""

from collections.abc import Iterable

from firstblow.encounters.schema import creature_keys
from firstblow.errors import Refusal
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.toml.document import TomlTable, placed
from firstblow.store.records import Character


def check_fit(creatures: Creatures, member: TomlTable) -> None:
    with placed([]):
        creatures.resolve("", creature_keys(member), party=True)
    pack, level = creatures.pack, member.get("level", 1)
    kind = pack.key("classes", member["class"])
    if level < (lowest := min(pack.data.classes[kind].levels)):
        raise Refusal(f"under {pack.name} a {kind.title()} begins at level {lowest}")


def first_to_field(member: TomlTable, packs: Iterable[Pack]) -> Pack:
    """Where none can, the refusal is that of the first which has its class."""
    refusals = []
    for pack in packs:
        try:
            check_fit(Creatures(pack), member)
        except Refusal as refusal:
            refusals.append((pack.find("classes", member["class"]) is None, refusal))
        else:
            return pack
    raise min(refusals, key=lambda each: each[0])[1]


def misfits(pack: Pack, characters: Iterable[Character]) -> dict[str, str]:
    """By id, a sentence on each whom it cannot field."""
    creatures, found = Creatures(pack), {}
    for each in characters:
        try:
            check_fit(creatures, each.member)
        except Refusal as refusal:
            lacks_class = pack.find("classes", each.member["class"]) is None
            why = f"it has no class {each.member['class'].title()}" if lacks_class else str(refusal)
            found[each.id] = f"{each.name} does not fit {pack.name}: {why}"
    return found
