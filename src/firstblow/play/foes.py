"""What a referee types or pastes as the opposition: "3 brig", "AC 6 HD 1", or a module's stat blocks."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import groupby
from typing import Protocol

from firstblow.encounters.members import COUNTED, count_and_name, read_member
from firstblow.encounters.pasted import playable, read_pasted
from firstblow.errors import Refusal, plain
from firstblow.importers.statblock import Scale, looks_like_stat_block
from firstblow.importers.statblock.words import singular
from firstblow.importers.uploads import is_laid_out
from firstblow.packs.pack import Pack, singulars
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.toml.document import TomlTable
from firstblow.play.names import NameIndex
from firstblow.store.records import Specimen

SEPARATOR = re.compile(r"[,;]|\band\b")
FIRM_SEPARATOR = re.compile(r";|\band\b")
ARTICLE = re.compile(r"^an?\s+", re.IGNORECASE)
A_FEW_WORDS = re.compile(r"(\d+ )?[^\W\d]{3,}( [^\W\d]+)?")
MOST_PASTED = 500_000
LONGEST_LIST = 200


class CreatureLibrary(Protocol):
    def creature_ids(self) -> list[str]: ...

    def creature(self, id: str) -> Specimen | None: ...


@dataclass
class Foes:
    """A name is looked for among those who are near, then in the campaign's library, and then in the bestiary."""

    pack: Pack
    library: CreatureLibrary | None
    remarks: list[str]
    told: Scale | None = None  # which way the paste's armour classes run
    guessed: set[str] = field(default_factory=set)  # the names of those whose direction was not known
    near: Sequence[TomlTable] = ()  # an adventure's own members, the nearest first

    @cached_property
    def _nearest(self) -> dict[str, TomlTable]:
        return {plain(each["name"]): each for each in reversed(self.near) if "name" in each}

    @cached_property
    def shelved(self) -> dict[str, None]:
        return dict.fromkeys([*self._nearest, *(self.library.creature_ids() if self.library else [])])

    @cached_property
    def _spellings(self) -> list[tuple[Mapping[str, str], NameIndex]]:
        """The creatures' keys, and then their other names."""
        keys = {key: key for key in [*self.pack.listed("creatures"), *self.shelved]}
        return [(each, NameIndex(each)) for each in (keys, self.pack.listed_names("creatures"))]

    def read(self, text: str) -> list[TomlTable]:
        """Lines that name creatures stand alone. The rest run together, as a PDF breaks them."""
        if len(text) > MOST_PASTED:
            raise Refusal(
                f"a fight's paste may have {MOST_PASTED:,} characters; import more into the library"
            )
        whole = is_laid_out(text)
        lines = text.splitlines() if whole else [line for line in text.splitlines() if line.strip()]
        named = [
            (not whole or bool(COUNTED.fullmatch(line.strip()))) and self._is_a_list(line, after)
            for line, after in zip(lines, [*lines[1:], ""], strict=False)
        ]
        members: list[TomlTable] = []
        for is_list, group in groupby(zip(named, lines, strict=True), key=lambda pair: pair[0]):
            paste = "\n".join(line for _, line in group)
            if not is_list and paste.strip() and (whole or looks_like_stat_block(paste)):
                members += self._pasted(paste)
                self._remark_on_a_stray(paste.splitlines()[-1].strip())
            else:
                members += [member for item in self._items(paste) for member in self._named(item)]
        if not members:
            raise Refusal('name the foes: "3 orcs", "AC 6 HD 1", or paste a stat block')
        return members

    def _pasted(self, text: str) -> list[TomlTable]:
        read, notes = read_pasted(text, self.pack, self.told)
        self.remarks += notes
        self.guessed |= {member["name"] for block, member in read if block.is_ac_guessed()}
        return [member for _, member in read]

    def _remark_on_a_stray(self, last: str) -> None:
        if A_FEW_WORDS.fullmatch(last) and not looks_like_stat_block(last):
            self.remarks.append(
                f'"{last}" is in neither the bestiary nor the library, so it is read as the end of a block'
            )

    def _items(self, text: str) -> list[str]:
        """A creature's name may have a comma in it."""
        lines = [line.strip() for line in text.splitlines()]
        parted = [[line] if self._is_one_name(line) else self._parts(line) for line in lines]
        return [ARTICLE.sub("", item.strip()) for items in parted for item in items if item.strip()]

    def _is_one_name(self, item: str) -> bool:
        return bool(self._key_of(count_and_name(ARTICLE.sub("", item.strip()))[1]))

    def _parts(self, line: str) -> list[str]:
        """In "3 rats, giant, 2 orcs" the first comma is part of a name. "And" and ";" always part two."""
        parts: list[str] = []
        for clause in FIRM_SEPARATOR.split(line):
            first, *others = clause.split(",")
            parts.append(first)
            for piece in others:
                if "," not in parts[-1] and piece.strip() and self._is_one_name(f"{parts[-1]},{piece}"):
                    parts[-1] += f",{piece}"
                else:
                    parts.append(piece)
        return parts

    def _is_a_list(self, line: str, after: str) -> bool:
        """A bare name above a block's figures is that block's heading, and "1 spear" is the end of one."""
        if len(line) > LONGEST_LIST or looks_like_stat_block(line):
            return False
        if re.match(r"\s*\(?(AC|Armou?r Class|HD)\b", after, re.IGNORECASE) and not COUNTED.fullmatch(
            line.strip()
        ):
            return False
        names = [count_and_name(item)[1] for item in self._items(line)]
        return bool(names) and all(len(name) > 2 and self._candidates(name) for name in names)

    def knows(self, name: str) -> bool:
        return self._key_of(name) is not None

    def _key_of(self, name: str) -> str | None:
        """Of the creature whose whole name that is."""
        own = next(
            (each for each in (*singulars(plain(name)), plain(singular(name))) if each in self.shelved), None
        )
        return own or self.pack.find("creatures", name)

    def _candidates(self, name: str) -> list[str]:
        if found := self._key_of(name):
            return [found]
        for spellings, index in self._spellings:
            if names := index.matching(name):
                return _plainest(list(dict.fromkeys(spellings[each] for each in names)))
        return []

    def _named(self, item: str) -> list[TomlTable]:
        count, name = ("", item) if self._key_of(item) else count_and_name(item)
        candidates = self._candidates(name)
        if len(candidates) > 1:
            raise Refusal(
                f'"{name}" could be {", ".join(candidates[:8])}{" ..." if len(candidates) > 8 else ""}'
            )
        if candidates and candidates[0] in self._nearest:
            return [_more_of(self._nearest[candidates[0]], count or "1")]
        own = self.library.creature(candidates[0]) if self.library and candidates else None
        if own is None:
            return read_member(
                self.pack, f"{count} {candidates[0]}".strip() if candidates else item, self.remarks
            )
        if self.pack.find("creatures", own.id):
            self.remarks.append(f"{own.block.name} is the library's, and not the pack's")
        block = own.block
        if count:  # the hit points of a printed group are that group's
            block = replace(
                block, count="1", hp=block.hp if len(block.hp) == 1 else () if block.hd else block.hp[:1]
            )
        member = playable(Creatures(self.pack), block, self.remarks) | {"name": own.block.name}
        return [member | ({"count": count} if count else {})]


def _more_of(member: TomlTable, count: str) -> TomlTable:
    """The hit points of a printed group are that group's, unless they are all alike or cannot be rolled."""
    more = member | {"count": int(count) if count.isdecimal() else count}
    if isinstance(listed := more.get("hp"), list):
        more["hp"] = listed[0]
        if len(set(listed)) > 1 and more.keys() & {"hd", "like"}:
            del more["hp"]
    return more


def _plainest(keys: list[str]) -> list[str]:
    """ "Gob" is the goblin, though there is also a goblin king."""
    shortest = min(keys, key=len)
    return [shortest] if all(f"{key} ".startswith(f"{shortest} ") for key in keys) else keys
