"""Where a fight comes from: a file, a shipped example, or text."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from os import PathLike
from pathlib import Path
from typing import Any

from firstblow.encounters.fight_file import read_fight
from firstblow.encounters.roster import Roster
from firstblow.errors import Refusal, nearest, plain, unknown
from firstblow.packs.loader import DEFAULT_PACK, load_pack
from firstblow.packs.pack import Pack
from firstblow.packs.toml.document import Document, TomlTable, read_text
from firstblow.store import saved_fight

EXAMPLES = Path(__file__).parent / "examples"
Source = str | PathLike[str]


@dataclass(frozen=True)
class Example:
    name: str
    scale: str
    rules: str
    title: str
    text: str


def example_names() -> list[str]:
    return sorted(path.stem for path in EXAMPLES.glob("*.toml"))


def examples() -> list[Example]:
    """The shipped fights."""
    documents = {name: Document.read(EXAMPLES / f"{name}.toml") for name in example_names()}
    return [
        Example(
            name,
            each.table.get("scale", "tactical"),
            each.table.get("rules", DEFAULT_PACK),
            each.table.get("title", ""),
            each.text,
        )
        for name, each in documents.items()
    ]


def example(name: str) -> Example:
    shipped = examples()
    for each in shipped:
        if plain(each.name) == plain(name):
            return each
    raise unknown("example", name, [each.name for each in shipped])


def open_source(
    source: Source, rules: str | None, options: Mapping[str, Any] | None
) -> tuple[Roster, list[str]]:
    """The fight, and notes on what was guessed in reading it."""
    return open_document(
        *find_document(source), None if rules is None else load_pack(rules), dict(options or {})
    )


def open_document(
    document: Document, folder: Path, pack: Pack | None, options: TomlTable
) -> tuple[Roster, list[str]]:
    """A fight with no title takes its file's name."""
    notes: list[str] = []
    roster = read_fight(document, folder, notes, pack, options)
    blueprint = roster.blueprint
    blueprint.title = blueprint.title or Path(document.name).stem.encode(errors="replace").decode()
    return roster, notes


def is_text(source: Source) -> bool:
    """With a line break, it is a file's text and not its name."""
    return isinstance(source, str) and "\n" in source


def is_saved(source: Source) -> bool:
    """A pipe can be read only once, so it is not looked into, and is taken for a fight file."""
    return os.path.isfile(source) and saved_fight.is_saved_fight(Path(source))  # noqa: PTH113


def find_document(source: Source) -> tuple[Document, Path]:
    if is_text(source):
        return Document.parse("fight", str(source)), Path()
    path = Path(source)
    if is_saved(path):
        raise Refusal(f"{path} is a saved fight, and this needs a fight file; resume() or `play` opens it")
    if _exists(path) and not path.is_dir():
        return Document.read(path), path.parent
    for name in example_names() if isinstance(source, str) else []:
        if plain(name) == plain(str(source)):
            return Document.parse(name, read_text(EXAMPLES / f"{name}.toml")), Path()
    raise _not_found(str(source))


def _not_found(source: str) -> Refusal:
    path, shipped = Path(source), example_names()
    if source and _exists(path):
        return Refusal(f'"{source}" is a folder; name a fight file, a saved fight or an example')
    beside = [*path.parent.glob("*.toml"), *path.parent.glob("*.json")] if _exists(path.parent) else []
    files = {each.name: str(each) for each in sorted(beside)}
    guess = files.get(nearest(path.name, files, 0.7) or "") or nearest(path.stem, shipped)
    hint = f'did you mean "{guess}"?' if guess else f"the examples are {', '.join(shipped)}"
    return Refusal(f'there is no file or example "{source}"; {hint}')


def _exists(path: Path) -> bool:
    """`Path.exists` raises on a name that is too long."""
    return os.path.exists(path)  # noqa: PTH110
