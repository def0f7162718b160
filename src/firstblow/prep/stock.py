"""The creatures that an adventure's names and stat blocks stand for."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from firstblow.encounters.members import count_and_name
from firstblow.encounters.pasted import playable
from firstblow.encounters.schema import MemberData
from firstblow.errors import Refusal, plain
from firstblow.importers.modules.mentions import Mention, name_key
from firstblow.importers.statblock import StatBlock
from firstblow.importers.statblock.pages import AN_AC
from firstblow.importers.uploads import read_anything
from firstblow.packs.pack import Pack, singulars
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.schema.fields import read_hit_dice
from firstblow.packs.toml.document import TomlTable
from firstblow.packs.toml.validation import validated
from firstblow.prep.adventures import Occupant
from firstblow.prep.imports import described
from firstblow.views.text.specials import specials

# What becomes of every block of another game under DCC, and the one note that says so.
ALWAYS = {
    r"its saving throws are not DCC's.*": "saving throws that are not DCC's are not used",
    r"its attack bonus, .* is worked out from .*": "attack bonuses are worked out from THAC0 or hit dice",
}
CONVERTED = re.compile(r"(\w+) AC -?\d+ is converted to .* \((\d+ - AC)\)")


@dataclass(frozen=True)
class Printed:
    """A stat block of the module."""

    section: int
    where: str
    mention: Mention
    block: StatBlock
    guesses: list[str]


@lru_cache(maxsize=20_000)
def _forms_of(word: str) -> list[str]:
    return [each.replace(" ", "") for each in (name_key(word), *singulars(plain(word)))]


class Stock:
    """The creatures that a name may mean: the module's own first, then the library's, then the pack's."""

    def __init__(self, pack: Pack, library: Sequence[StatBlock]) -> None:
        self.pack, self.creatures = pack, Creatures(pack)
        self.known = {name_key(each.name): ("library", each) for each in library}
        self.notes: list[str] = []
        self.conversions: dict[str, None] = {}
        self._endings: set[str] = set()
        for name in [*self.known, *pack.names("creatures")]:
            self._note_endings(name)

    def _note_endings(self, name: str) -> None:
        letters = "".join(plain(name).split())
        self._endings.update(letters[at:] for at in range(len(letters)))

    def knows(self, name: str) -> bool:
        """It is asked at every word of a module, so most are turned away by their last word alone."""
        if "," not in name and self._endings.isdisjoint(_forms_of(name.rpartition(" ")[2])):
            return False
        return name_key(name) in self.known or self.pack.find("creatures", name) is not None

    def printed(self, printed: Printed) -> Occupant | None:
        key = name_key(printed.mention.name)
        try:
            found = self._of_block(printed.block, printed.mention.words, "inline", printed.guesses)
        except Refusal as refusal:
            self.notes.append(f"{printed.where}: left out: {refusal}")
            return None
        if self.known.get(key, ("library",))[0] == "library":
            self.known[key] = "elsewhere", printed.block
            self._note_endings(key)
        return found

    def named(self, mention: Mention) -> Occupant:
        count = mention.count or "1"
        guesses = ["it is only named here"] + ["no count is given"] * (mention.count is None)
        if name_key(mention.name) in self.known:
            source, block = self.known[name_key(mention.name)]
            hp = mention.hp or (block.hp if len(block.hp) == 1 else ())
            return self._of_block(replace(block, count=count, hp=hp), mention.words, source, guesses)
        key = self.pack.key("creatures", mention.name)
        member: TomlTable = {
            "name": key.capitalize(),
            "like": key,
            "count": int(count) if count.isdecimal() else count,
        }
        member |= {"hp": list(mention.hp) if mention.hp[1:] else mention.hp[0]} if mention.hp else {}
        return self._of_member(member, mention.words, "bestiary", guesses)

    def listed(self, entry: object) -> Occupant:
        """A member of an adventure file."""
        if isinstance(entry, dict):
            return self._of_member(entry, "", "file", [])
        text = str(entry)
        if AN_AC.search(text):
            return self._of_block(
                read_anything(text, self.pack.options.ascending).blocks[0], text, "file", []
            )
        count, name = ("", text) if self.knows(text) else count_and_name(text.strip())
        return replace(self.named(Mention(name, count or "1", "")), guesses=[])

    def _of_block(self, block: StatBlock, words: str, source: str, guesses: list[str]) -> Occupant:
        remarks: list[str] = []
        member = playable(self.creatures, block, remarks)
        remarks = [each.removeprefix(f"{member['name']}: ") for each in remarks]
        self.conversions |= dict.fromkeys(filter(None, map(conversion_note, remarks)))
        guesses = guesses + [each for each in remarks if not conversion_note(each)]
        guesses += [f"AC {block.ac} is taken to be {block.ac_scale}"] * block.is_ac_guessed()
        return Occupant(**vars(described(block, member)), words=words, source=source, guesses=guesses)

    def _of_member(self, member: TomlTable, words: str, source: str, guesses: list[str]) -> Occupant:
        played = specials(validated(MemberData, member))
        filled = self.pack.filled("creatures", member)
        hd, plus = read_hit_dice(str(filled["hd"])) if "hd" in filled else (None, None)
        hp = filled.get("hp", [])
        return Occupant(
            name=member.get("name") or member.get("like", "Figure"),
            count=member.get("count", 1),
            ac=filled.get("ac"),
            ac_scale="ascending" if self.pack.options.ascending else "descending",
            ac_guessed=False,
            hd=hd,
            hd_bonus=plus,
            hp=[hp] if isinstance(hp, int) else hp if isinstance(hp, list) else [],
            morale=filled.get("morale"),
            attacks=[],
            played=played,
            unplayed=filled.get("unplayed", []),
            notes=filled.get("notes", ""),
            member=member,
            words=words,
            source=source,
            guesses=guesses,
        )


def conversion_note(remark: str) -> str:
    """The module's one note for a remark that is no guess, if it is one."""
    if found := CONVERTED.fullmatch(remark):
        return f"{found[1]} armour classes are converted, as {found[2]}"
    return next((note for pattern, note in ALWAYS.items() if re.fullmatch(pattern, remark)), "")
