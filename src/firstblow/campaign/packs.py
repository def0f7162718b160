"""The packs that a campaign can be played under: the shipped ones, its own, and the files in its folder."""

import os
import re
import time
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

import tomli_w

from firstblow.errors import Refusal
from firstblow.packs.loader import SHIPPED, load_pack, shipped_packs
from firstblow.packs.pack import Pack
from firstblow.packs.toml.document import Document, TomlTable, key_in, merged, read_text
from firstblow.store.campaign_rows import CampaignRows
from firstblow.store.records import HousePack

# A pack names its parent, or else has troops of its own.
OF_A_PACK = re.compile(r"""(?im)^[ \t]*+(?:["']?parent["']?[ \t]*+=|(?:\[[ \t]*+)?troops[ \t]*+[\].=])""")


@dataclass(frozen=True)
class Rulebook:
    """`name` is what to give as `rules`."""

    name: str
    title: str
    parent: str
    shipped: bool
    description: str = ""


class PackShelf:
    """A campaign keeps a copy of each pack file that it uses, and reads the file again only once it is edited."""

    def __init__(self, rows: CampaignRows, folder: Path, kept: dict[str, HousePack]) -> None:
        self._rows, self._folder, self.kept = rows, folder, kept
        self._loaded: dict[str, tuple[list[HousePack], Pack]] = {}

    def load(self, name: str) -> Pack:
        return self._with_sources(name)[1]

    def _with_sources(self, name: str) -> tuple[list[HousePack], Pack]:
        """Every page wants the campaign's pack, and checking one is slow."""
        known = self._loaded.get(name)
        if known is None or any(text_of(each) != text_of(self.source(each.id)) for each in known[0]):
            sources: dict[Path, HousePack] = {}

            def read(path: Path) -> str:
                sources[path] = self.source(self._name_of(path))
                return text_of(sources[path])

            pack = load_pack(name, self._folder, read)
            known = self._loaded[name] = list(sources.values()), pack
        return known

    def _name_of(self, path: Path) -> str:
        inside = path.is_relative_to(self._folder)
        return Path(os.path.normpath(path.relative_to(self._folder) if inside else path)).as_posix()

    def source(self, name: str) -> HousePack:
        """An older file of the same name, as beside a restored campaign, does not displace the copy."""
        path, kept = self._folder / name, self.kept.get(name)
        if kept is None:
            text = read_text(path) if path.parent == self._folder else _pack_elsewhere(path)
            return HousePack(name, text, kept_at=time.time())
        if (
            not path.is_file()
            or path.stat().st_mtime < kept.kept_at
            or (text := read_text(path)) == kept.text
        ):
            return kept
        before, after = (Document.parse(str(path), each).table for each in (kept.text, text))
        return HousePack(name, text, _untouched(kept.changes, before, after), path.stat().st_mtime)

    def unkept(self, name: str) -> list[HousePack]:
        """Those of a pack and its parents of which the campaign has no copy, or an old one."""
        sources = [self.source(each.id) for each in self._with_sources(name)[0]]
        return [each for each in sources if each is not self.kept.get(each.id)]

    def keep(self, name: str) -> None:
        """This and the next three belong in a transaction."""
        for each in self.unkept(name):
            self.put(each)

    def put(self, pack: HousePack) -> None:
        self.kept[pack.id] = pack
        self._rows.put(pack)

    def amend(self, name: str, changes: TomlTable) -> None:
        self.keep(name)
        self.put(replace(self.kept[name], changes=merged(self.kept[name].changes, changes)))

    def drop(self, name: str) -> None:
        self._rows.drop(self.kept.pop(name))

    def line_of(self, name: str) -> list[str]:
        """The names of the packs of one's own that it is made from, itself included."""
        return [each.id for each in self._with_sources(name)[0]]

    def built_on(self, name: str) -> str:
        """The shipped pack that it is, or that its house rules change."""
        parents = [_described(each.id, text_of(each)).parent for each in self._with_sources(name)[0]]
        return next((each for each in parents if each in shipped_packs()), name)

    def at_hand(self) -> list[Rulebook]:
        return [*_shipped(), *self.own()]

    def own(self) -> list[Rulebook]:
        """A file that names no parent is a fight, or none of ours."""
        found = {each.name: each for each in _in(self._folder) if each.parent}
        found |= {name: _described(name, text_of(each)) for name, each in self.kept.items()}
        return [found[name] for name in sorted(found)]


def _pack_elsewhere(path: Path) -> str:
    """The name may come over the network, so a refusal tells nothing of any other file, nor that there is one."""
    with suppress(Refusal):
        if OF_A_PACK.search(text := read_text(path)):
            return text
    raise Refusal(f'there is no pack at {path}; one begins with a line such as parent = "odd"')


def text_of(pack: HousePack) -> str:
    if not pack.changes:
        return pack.text
    return tomli_w.dumps(merged(Document.parse(pack.id, pack.text).table, pack.changes))


def _untouched(changes: TomlTable, before: TomlTable, after: TomlTable) -> TomlTable:
    """The changes made on the form, less those to values that have since been edited in the file."""
    left: TomlTable = {}
    for key, change in changes.items():
        was, now = (table.get(key_in(table, key), {}) for table in (before, after))
        if all(isinstance(each, dict) for each in (change, was, now)):
            left |= {key: inner} if (inner := _untouched(change, was, now)) else {}
        elif was == now:
            left[key] = change
    return left


@cache
def _shipped() -> list[Rulebook]:
    return [_described(name, read_text(SHIPPED / name / "pack.toml")) for name in shipped_packs()]


def _in(folder: Path) -> list[Rulebook]:
    found = []
    for path in folder.glob("*.toml"):
        with suppress(OSError):
            stat = path.stat()
            found.append(path.is_file() and _file(path, (stat.st_ino, stat.st_mtime_ns, stat.st_size)))
    return [each for each in found if each]


@lru_cache(maxsize=4096)
def _file(path: Path, stamp: tuple[int, int, int]) -> Rulebook | None:
    """Pages list the packs at every refresh, so a file is read again only when its stamp changes."""
    try:
        return _described(path.name, read_text(path))
    except Refusal:
        return None


@lru_cache(maxsize=64)
def _described(name: str, text: str) -> Rulebook:
    table = Document.parse(name, text).table
    title, parent, words = (
        str(table.get(key_in(table, key), "")) for key in ("title", "parent", "description")
    )
    return Rulebook(name, title, parent, name in shipped_packs(), words)
