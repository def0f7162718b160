"""Finding a pack, and merging it over its parents."""

import copy
from functools import cache
from pathlib import Path

from firstblow.errors import Refusal, plain, unknown
from firstblow.packs.checks import check_pack
from firstblow.packs.documents import Document, Table, merged, placed, under
from firstblow.packs.pack import Pack

SHIPPED = Path(__file__).parent / "data"
DEFAULT_PACK = "man-to-man"
MOST_PARENTS = 20


def shipped_packs() -> list[str]:
    return sorted(folder.name for folder in SHIPPED.iterdir() if (folder / "pack.toml").is_file())


def load_pack(name: str, folder: Path = Path()) -> Pack:
    """A shipped pack's name, or the path of a pack file from that folder."""
    source = _locate(name, folder)
    if isinstance(source, str):
        return _shipped(source)
    documents: list[Document] = []
    table = _table(source, documents, ())
    with placed(documents):
        pack = Pack(source.stem, table)
        check_pack(pack)
    return pack


@cache
def _shipped(name: str) -> Pack:
    return Pack(name, _table(name, [], ()))


def _locate(name: str, folder: Path) -> str | Path:
    for shipped in shipped_packs():
        if plain(name) == plain(shipped):
            return shipped
    if name.lower().endswith(".toml"):
        return folder / name
    raise Refusal(f"{unknown('pack', name, shipped_packs())} (the path of a pack of your own ends in .toml)")


def _table(source: str | Path, documents: list[Document], children: tuple[Path, ...]) -> Table:
    """The pack's tables over its parents'. The files read are added to `documents`, nearest first."""
    paths = sorted((SHIPPED / source).glob("*.toml")) if isinstance(source, str) else [source]
    own = [Document.read(path) for path in paths]
    documents += own
    table: Table = {}
    for document in own:
        table = merged(table, document.table)
    parent, removed = table.pop("parent", None), table.pop("remove", [])
    if parent is None:
        return table
    line = (*children, paths[0].resolve())
    with placed(own), under("parent"):
        above = _locate(str(parent), paths[0].parent)
        if isinstance(above, Path) and (above.resolve() in line or len(line) > MOST_PARENTS):
            raise Refusal(f"the parents go round in a circle, or more than {MOST_PARENTS} deep")
    base = copy.deepcopy(_table(above, documents, line))
    with placed(own), under("remove"):
        for path in removed if isinstance(removed, list) else [removed]:
            _remove(base, str(path))
    return merged(base | {"title": "", "description": ""}, table)


def _remove(table: Table, path: str) -> None:
    key, _, rest = path.partition(".")
    if not isinstance(table, dict) or key not in table:
        raise unknown("key", key, table if isinstance(table, dict) else [])
    if rest:
        _remove(table[key], rest)
    else:
        del table[key]
