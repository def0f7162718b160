"""Where a fight comes from: a file, a shipped example, or text."""

from dataclasses import dataclass
from os import PathLike
from pathlib import Path

from firstblow.errors import Refusal, plain, unknown
from firstblow.importers.fight_file import read_fight
from firstblow.importers.roster import Roster
from firstblow.packs.documents import Document, Table
from firstblow.packs.loader import DEFAULT_PACK

EXAMPLES = Path(__file__).parent / "examples"
Source = str | PathLike[str]


@dataclass(frozen=True)
class Example:
    name: str
    scale: str
    rules: str
    title: str
    text: str


def examples() -> list[Example]:
    """The shipped fights."""
    documents = {path.stem: Document.read(path) for path in sorted(EXAMPLES.glob("*.toml"))}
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


def open_source(source: Source, rules: str | None, options: Table | None) -> tuple[Roster, list[str]]:
    """The fight, and remarks on what was guessed in reading it. Text with a line break is a fight file's."""
    document, folder = _document(source)
    remarks: list[str] = []
    roster = read_fight(document, folder, remarks, rules, options)
    roster.blueprint.title = roster.blueprint.title or Path(document.name).stem
    return roster, remarks


def _document(source: Source) -> tuple[Document, Path]:
    if isinstance(source, str) and "\n" in source:
        return Document.parse("fight", source), Path()
    path = Path(source)
    if not isinstance(source, str) or path.suffix or len(path.parts) > 1 or _is_file(path):
        return Document.read(path), path.parent
    try:
        return Document.parse(source, example(source).text), Path()
    except Refusal as refusal:
        raise Refusal(f"there is no such file, and it is an {refusal}") from None


def _is_file(path: Path) -> bool:
    try:
        return path.is_file()
    except OSError:
        return False
