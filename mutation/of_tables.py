"""Mutants of the shipped packs: one number, switch, word or band at a time."""

import re
import shutil
import tempfile
import tomllib
from collections import defaultdict
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import Any

import tomli_w

from firstblow.errors import Refusal
from firstblow.packs import loader
from mutation.mutant import TABLES, Mutant, short

Keys = tuple[str | int, ...]
PROSE = {
    "title",
    "description",
    "parent",
    "remove",
    "rulings",
    "text",
    "aliases",
    "unplayed",
    "name",
    "worse",
}


def table_mutants() -> Iterator[Mutant]:
    for path in sorted(TABLES.glob("*/*.toml")):
        spots = frozenset(("pack", heir) for heir in heirs_of(path.parent.name))
        for keys, change, other in changes(read(path)):
            place, entry = ".".join(map(str, keys[:2])), (str(keys[0]), keys[min(1, len(keys) - 1)])
            change = f"{'.'.join(map(str, keys[2:]))} {change}".strip()
            yield Mutant(short(path), place, change, spots, partial(swap, path, keys, other), entry)


@cache
def read(path: Path) -> dict[str, Any]:
    return tomllib.loads(path.read_text(encoding="utf-8"))


def heirs_of(pack: str) -> list[str]:
    """It and all that are built on it."""
    children = [path.parent.name for path in TABLES.glob("*/pack.toml") if read(path).get("parent") == pack]
    return [pack, *(heir for child in children for heir in heirs_of(child))]


def values_in(value: Any, keys: Keys = ()) -> Iterator[tuple[Keys, Any]]:
    yield keys, value
    for key, inner in (
        value.items() if isinstance(value, dict) else enumerate(value if isinstance(value, list) else [])
    ):
        if key not in PROSE:
            yield from values_in(inner, (*keys, key))


def changes(table: dict[str, Any]) -> Iterator[tuple[Keys, str, Any]]:
    """A word gives way to another that the same key has in this file, and a band begins one later."""
    words: dict[str | int, set[str]] = defaultdict(set)
    for keys, value in values_in(table):
        if isinstance(value, str) and isinstance(keys[-1], str) and not keys[-1].isdigit():
            words[keys[-1]].add(value)
    for keys, value in values_in(table):
        if isinstance(value, dict):
            starts = sorted(int(key) for key in value if key.isdigit())
            for start in [start for start in starts[1:] if start + 1 not in starts]:
                moved = {str(start + 1) if key == str(start) else key: each for key, each in value.items()}
                yield keys, f"band {start}  ->  {start + 1}", moved
        elif not isinstance(value, list) and (other := neighbour(value, words[keys[-1]])) is not None:
            yield keys, f"{value!r}  ->  {other!r}", other


def neighbour(value: Any, words: set[str]) -> Any:
    if isinstance(value, bool):
        return not value
    if not isinstance(value, str):
        return value + 1
    if re.search(r"\d", value):
        return re.sub(r"\d+", lambda found: str(int(found[0]) + 1), value, count=1)
    return min(words - {value}, default=None)


def swap(path: Path, keys: Keys, other: Any) -> None:
    """The loader is pointed at a spoilt copy of the packs, in the trial's own scratch folder."""
    sound = loader.load_pack(path.parent.name).table
    holder: Any = read(path)
    for key in keys[:-1]:
        holder = holder[key]
    holder[keys[-1]] = other
    loader.SHIPPED = shutil.copytree(TABLES, Path(tempfile.mkdtemp()) / "packs")
    (loader.SHIPPED / path.relative_to(TABLES)).write_text(tomli_w.dumps(read(path)), encoding="utf-8")
    forget_packs()
    with suppress(Refusal):  # which the first test will meet too
        if loader.load_pack(path.parent.name).table == sound:
            raise RuntimeError(f"the loader has not read the spoilt {short(path)}")


def forget_packs() -> None:
    for kept in vars(loader).values():
        if hasattr(kept, "cache_clear"):
            kept.cache_clear()
