"""A loaded pack, and finding things in it by the names that people use."""

from collections.abc import Mapping
from copy import copy
from typing import Any, Literal, TypeVar

from firstblow.errors import Refusal, plain, unknown
from firstblow.packs.schema.options import OptionsData
from firstblow.packs.schema.pack import PackData
from firstblow.packs.toml.document import TomlTable, merged, under
from firstblow.packs.toml.key_spelling import respelt
from firstblow.packs.toml.validation import validated

Section = Literal[
    "armour",
    "weapons",
    "missiles",
    "classes",
    "troops",
    "conditions",
    "effects",
    "feats",
    "fantasy",
    "creatures",
    "tables",
    "spells",
    "items",
    "powers",
    "patrons",
    "temperaments",
    "units",
    "unit_missiles",
    "unit_spells",
    "terrain",
    "random_tables",
    "optional_rules",
]
SINGULAR = {
    "armour": "armour",
    "classes": "class",
    "troops": "troop type",
    "units": "kind of troops",
    "unit_missiles": "missile",
    "unit_spells": "spell",
    "random_tables": "table",
    "optional_rules": "optional rule",
    "fantasy": "Fantasy Combat Table row",
}
SUPERSEDES = {
    "ac": ("armour", "shield"),
    "armour": ("ac",),
    "attacks_as": ("defends_as",),
    "damage": ("attacks",),
    "hd": ("hp_dice",),
    "hits": ("weak_to",),
    "member": ("member",),
    "range": ("bands",),
    "weapon": ("natural",),
}
PLURALS = (("s", ""), ("es", ""), ("men", "man"), ("ves", "f"), ("ies", "y"))
MOST_LIKES = 10
Value = TypeVar("Value")


class Pack:
    """`table` is the pack with its parents merged in: all that a saved fight needs to keep."""

    def __init__(self, name: str, table: TomlTable) -> None:
        self.name = name
        self.table = table
        self.data = validated(PackData, table)
        self.options = self.data.options
        self.base = self  # as it was before a fight's own options
        self._names: dict[str, dict[str, str]] = {}

    def with_options(self, options: TomlTable) -> "Pack":
        """Only the options are checked again, since the rest is most of the cost of loading a fight."""
        if not options:
            return self
        pack = copy(self)
        with under("options"):
            pack.table = merged(self.table, {"options": respelt(OptionsData, self._spelt_out(options))})
            pack.options = validated(OptionsData, pack.table["options"])
        pack.data = self.data.model_copy(update={"options": pack.options})
        return pack

    def _spelt_out(self, options: TomlTable) -> TomlTable:
        """An optional rule's name stands for the options that it sets. One that is given by itself outranks them."""
        implied: TomlTable = {}
        given: TomlTable = {}
        for name, value in options.items():
            key = None if name in OptionsData.model_fields else self.find("optional_rules", name)
            if key is None:
                given[name] = value
            elif not isinstance(value, bool):
                with under(name):
                    raise Refusal("an optional rule is either true or false")
            elif value:
                implied |= self.data.optional_rules[key].options
        return implied | given

    def names(self, section: Section) -> dict[str, str]:
        """Every name and alias, in plain spelling, with its key. A key wins over an alias."""
        if section not in self._names:
            entries = getattr(self.data, section)
            aliases = {plain(alias): key for key, entry in entries.items() for alias in entry.aliases}
            self._names[section] = aliases | {plain(key): key for key in entries}
        return self._names[section]

    def find(self, section: Section, name: str) -> str | None:
        names = self.names(section)
        found = next((names[each] for each in singulars(plain(name)) if each in names), None)
        return self._creature_respelt(name) if found is None and section == "creatures" else found

    def _creature_respelt(self, name: str) -> str | None:
        """ "Rats, giant" is the giant rat, as an index has it, and an "owlbear" is an owl bear."""
        if "unspaced" not in self._names:
            self._names["unspaced"] = {_unspaced(each): key for each, key in self.names("creatures").items()}
        names = self._names["unspaced"]
        noun, _, epithet = name.partition(",")
        return next((names[each] for each in singulars(_unspaced(epithet + noun)) if each in names), None)

    def listed(self, section: Section) -> list[str]:
        """The keys that are shown, completed and suggested."""
        entries = getattr(self.data, section)
        return [key for key, entry in entries.items() if section != "creatures" or not entry.unlisted]

    def listed_names(self, section: Section) -> dict[str, str]:
        """As `names`, for those keys."""
        listed = set(self.listed(section))
        return {name: key for name, key in self.names(section).items() if key in listed}

    def key(self, section: Section, name: str) -> str:
        found = self.find(section, name)
        if found is None:
            known = [*self.listed(section), *[each for each in self.listed_names(section) if len(each) > 3]]
            raise unknown(SINGULAR.get(section, section.removesuffix("s")), name, known)
        return found

    def entry(self, section: Section, name: str, depth: int = 0) -> TomlTable:
        """The entry of that name, with all that it takes from the one that it is `like`."""
        key = self.key(section, name)
        return self.filled(section, self.table[section][key], depth)

    def filled(self, section: Section, entry: TomlTable, depth: int = 0) -> TomlTable:
        """An entry over the one that it is `like`."""
        if entry.get("like") is None:
            return entry
        check_likes(depth)
        base = dict(self.entry(section, entry["like"], depth + 1))
        for replaced in superseded(entry):
            base.pop(replaced, None)
        return merged(base, entry)


def check_likes(depth: int) -> None:
    if depth == MOST_LIKES:
        raise Refusal(f'"like" goes round in a circle, or more than {MOST_LIKES} deep')


def superseded(entry: TomlTable) -> list[str]:
    """The keys of a model that would contradict what its copy gives."""
    return ["aliases", *[key for given in entry for key in SUPERSEDES.get(given, ())]]


def singulars(name: str) -> list[str]:
    return [name, *[name.removesuffix(many) + one for many, one in PLURALS if name.endswith(many)]]


def _unspaced(name: str) -> str:
    return plain(name).replace(" ", "")


def band(bands: Mapping[Any, Value], at: Any) -> Value:
    """The band that holds a value: the one with the greatest key up to it, or else the lowest."""
    if not bands:
        raise Refusal("a table of bands is empty")
    return bands[max((key for key in bands if key <= at), default=min(bands))]
