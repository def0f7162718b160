"""The rule pack's names for things."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field

from firstblow.errors import plain
from firstblow.importers.statblock.block import Dialect
from firstblow.importers.statblock.words import singular
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.armoury import IMPROVISED

GAMES: dict[str, Dialect] = {"dcc": "dcc", "5e": "5e"}  # by the option `attacks`
LONGEST_NAME = 3  # words, as in "two handed sword"


@dataclass(frozen=True)
class Vocabulary:
    """Each mapping takes a name or alias, normalised by `errors.plain`, to the pack's key."""

    game: Dialect = "old-school"
    weapons: Mapping[str, str] = field(default_factory=dict)
    missiles: Mapping[str, str] = field(default_factory=dict)
    effects: Mapping[str, str] = field(default_factory=dict)
    classes: Mapping[str, str] = field(default_factory=dict)
    armour: Mapping[str, str] = field(default_factory=dict)
    materials: tuple[str, ...] = ()  # what a weapon can be made of, which decides a duel's clash
    printed_xp: bool = False  # its experience is on the scale that old-school blocks print
    nimbleness: Mapping[str, Mapping[int, int]] = field(default_factory=dict)  # what scores add to armour
    spells: Mapping[str, str] = field(default_factory=dict)
    powers: Mapping[str, str] = field(default_factory=dict)
    conditions: Mapping[str, str] = field(default_factory=dict)
    plain_effects: Mapping[str, dict[str, object]] = field(default_factory=dict)  # by key, what each does
    deed_dice: tuple[str, ...] = ()  # from level 1, of the first class that has them

    @staticmethod
    def of(pack: Pack) -> "Vocabulary":
        return Vocabulary(
            GAMES.get(pack.options.attacks, "old-school"),
            pack.names("weapons"),
            pack.names("missiles"),
            pack.names("effects"),
            pack.names("classes"),
            pack.names("armour"),
            (*pack.data.materials, IMPROVISED),
            pack.data.campaign is not None and bool(pack.data.campaign.xp_by_hit_dice),
            {name: uses["armour"] for name, uses in pack.data.abilities.items() if "armour" in uses},
            pack.names("spells"),
            pack.names("powers"),
            pack.names("conditions"),
            {
                key: {name: value for name, value in effect.items() if name not in ("aliases", "text")}
                for key, effect in pack.table.get("effects", {}).items()
            },
            _deed_dice(pack),
        )

    @property
    def ascending(self) -> bool:
        """A higher armour class is better."""
        return self.game != "old-school"

    @property
    def attack_bonuses(self) -> bool:
        """A figure has an attack bonus, and no THAC0."""
        return self.game != "old-school"


def _deed_dice(pack: Pack) -> tuple[str, ...]:
    tables = ([row.deed for row in kind.levels.values() if row.deed] for kind in pack.data.classes.values())
    return tuple(next(filter(None, tables), []))


def words_of(text: str) -> list[str]:
    """Its words and numbers, normalised."""
    return re.findall(r"\w+", plain(text))


def named_in(text: str, names: Mapping[str, str]) -> str | None:
    """The key of the longest name in the text: "2 rusty short swords" has a short sword."""
    words = words_of(text)
    for length in range(LONGEST_NAME, 0, -1):
        for start in range(len(words) - length + 1):
            phrase = " ".join(words[start : start + length])
            for spelling in _spellings(phrase):
                if spelling in names:
                    return names[spelling]
    return None


def _spellings(phrase: str) -> list[str]:
    """Books differ on "longbow" and "long bow"."""
    single = singular(phrase)
    parted = re.sub(r"^(long|short|broad|battle|hand|war|great|pole|morning)(?=\w)", r"\1 ", single)
    return [
        phrase,
        single,
        single.replace(" ", ""),
        parted,
        parted.rpartition(" ")[2] if " " not in single else single,
    ]
