"""Finding a pack, and merging it over its parents."""

import copy
from collections import deque
from collections.abc import Callable
from functools import cache
from pathlib import Path

from firstblow.errors import Refusal, plain, unknown
from firstblow.packs.checks import check_pack
from firstblow.packs.pack import Pack
from firstblow.packs.schema.pack import DescentData, PackData
from firstblow.packs.toml.document import (
    Document,
    Misfit,
    TomlTable,
    key_in,
    merged,
    placed,
    read_text,
    under,
)
from firstblow.packs.toml.key_spelling import fields, respelt
from firstblow.packs.toml.validation import check_format, checked

SHIPPED = Path(__file__).parent / "data"
DEFAULT_PACK = "man-to-man"
MOST_PARENTS = 20
NOT_COPIED = ("aliases", "kit", "callings", "text")  # by a class that is like another
NEEDED = (  # by key, the section in which its value must be
    {"thrown_as": "missiles", "creature": "creatures", "powers": "powers", "along_with": "powers"}
    | dict.fromkeys(("spell", "reverses", "form_of"), "spells")
    | dict.fromkeys(
        ("condition", "cures", "calms", "dispels_only", "suffering", "wearing", "mixed"), "conditions"
    )
)
DROPPED_WITH_THEIR_NEEDS = ("items", "spells", "powers")

Reader = Callable[[Path], str]
_lately_kept: deque[Pack] = deque(maxlen=4)  # going home reads every fight of a trip, and they share a pack


@cache
def shipped_packs() -> list[str]:
    return sorted(folder.name for folder in SHIPPED.iterdir() if (folder / "pack.toml").is_file())


def load_pack(name: str, folder: Path = Path(), read: Reader = read_text) -> Pack:
    """A shipped pack's name, or the path of a pack file from that folder."""
    source = _locate(name, folder)
    if isinstance(source, str):
        return _shipped(source)
    documents: list[Document] = []
    table = _table(source, documents, (), read)
    with placed(documents):
        pack = Pack(source.stem, table)
        check_pack(pack)
    return pack


def kept_pack(name: str, table: TomlTable) -> Pack:
    """A saved fight's own copy. If that is as shipped, or as another fight's, checking it all again is spared."""
    shipped = _shipped(name) if name in shipped_packs() else None
    if shipped is not None and shipped.table == table | {"options": shipped.table["options"]}:
        return shipped if shipped.table == table else shipped.with_options(table["options"])
    pack = next((each for each in list(_lately_kept) if each.name == name and each.table == table), None)
    if pack is None:
        _lately_kept.append(pack := Pack(name, table))
    return pack


@cache
def _shipped(name: str) -> Pack:
    return Pack(name, _shipped_table(name)[0])


@cache
def _shipped_table(name: str) -> tuple[TomlTable, list[Document]]:
    """Read once, however many packs descend from it."""
    documents: list[Document] = []
    return _table(name, documents, (), read_text), documents


def _locate(name: str, folder: Path) -> str | Path:
    for shipped in shipped_packs():
        if plain(name) == plain(shipped):
            return shipped
    if name.lower().endswith(".toml") and "\0" not in name:
        return folder / name
    raise Refusal(f"{unknown('pack', name, shipped_packs())} (the path of a pack of your own ends in .toml)")


def _table(
    source: str | Path, documents: list[Document], children: tuple[Path, ...], read: Reader
) -> TomlTable:
    """The pack's tables over its parents'. The files read are added to `documents`, nearest first."""
    paths = sorted((SHIPPED / source).glob("*.toml")) if isinstance(source, str) else [source]
    own = [Document.parse(str(path), read(path)) for path in paths]
    documents += own
    table: TomlTable = {}
    for document in own:
        with placed([document]):
            check_format(document.table)
            table = merged(table, document.table if isinstance(source, str) else _respelt(document.table))
    line = (*children, paths[0].resolve())
    with placed(own):
        descent = checked(DescentData, {key: table.pop(key) for key in fields(DescentData) if key in table})
        above = None if descent.parent is None else _parent(descent.parent, paths[0].parent, line, read)
    base = {} if above is None else _inherited(above, documents, line, read)
    with placed(own):
        if above is None:
            _check_root(table, descent)
        _fill_classes(table, base)
        before = _entries(base)
        for index, path in enumerate([descent.remove] if isinstance(descent.remove, str) else descent.remove):
            with under("remove", index):
                if path.endswith(".toml"):
                    _remove_file(base, path, documents)
                else:
                    _remove(base, path)
        _drop_orphans(base, table, before)
        _drop_orphaned_counters(base, table, before)
    return merged(base, table)


def _parent(name: str, folder: Path, line: tuple[Path, ...], read: Reader) -> str | Path:
    with under("parent"):
        above = _locate(name, folder)
        if isinstance(above, Path):
            if above.resolve() in line or len(line) > MOST_PARENTS:
                raise Refusal(f"the parents go round in a circle, or more than {MOST_PARENTS} deep")
            read(above)  # so that a missing file is blamed on the line that names it
    return above


def _inherited(
    parent: str | Path, documents: list[Document], line: tuple[Path, ...], read: Reader
) -> TomlTable:
    """A copy of its tables, which the child may change."""
    if isinstance(parent, Path):
        table = _table(parent, documents, line, read)
    else:
        table, its_own = _shipped_table(parent)
        documents += its_own
    return copy.deepcopy(table) | {"title": "", "description": ""}


def _check_root(table: TomlTable, descent: DescentData) -> None:
    if descent.remove:
        raise Misfit('there is no "parent" to remove anything from', ("remove",))
    lacking = [key for key, each in PackData.model_fields.items() if each.is_required() and key not in table]
    if lacking:
        raise Misfit(f'it lacks {", ".join(lacking)}; to take them from a shipped pack, add parent = "odd"')


def _fill_classes(table: TomlTable, parent: TomlTable) -> None:
    """A class may be `like` one that its pack then removes, so it is filled in before that."""
    own = table["classes"] if isinstance(table.get("classes"), dict) else {}
    for name, entry in own.items():
        if isinstance(entry, dict) and isinstance(like := entry.pop("like", None), str):
            known = merged(parent.get("classes", {}), own)
            with under("classes", name, "like"):
                if (key := key_in(known, like)) not in known or not isinstance(known[key], dict):
                    raise unknown("class", like, known)
            model = {each: value for each, value in known[key].items() if each not in NOT_COPIED}
            table["classes"][name] = merged(copy.deepcopy(model), entry)


def _respelt(table: TomlTable) -> TomlTable:
    """A slip for "parent" must be caught here, or the pack would seem to lack all that it inherits."""
    own: TomlTable = respelt(DescentData, respelt(PackData, table))
    known = fields(DescentData) | fields(PackData)
    for key in own:
        if key not in known:
            with under(key):
                raise unknown("key", key, known)
    return own


def _remove(table: TomlTable, path: str) -> None:
    given, _, rest = path.partition(".")
    key = key_in(table, given)
    if not isinstance(table, dict) or key not in table:
        raise unknown("key", key, table if isinstance(table, dict) else [])
    if rest:
        _remove(table[key], rest)
    else:
        del table[key]


def _remove_file(table: TomlTable, name: str, documents: list[Document]) -> None:
    """All the entries that a parent's file of that name gives."""
    files = {Path(each.name).name for each in documents}
    if name not in files:
        raise unknown("file", name, sorted(files))
    for document in [each for each in documents if Path(each.name).name == name]:
        for section, entries in document.table.items():
            for key in entries if isinstance(entries, dict) else ():
                table.get(section, {}).pop(key, None)


def _drop_orphans(parent: TomlTable, child: TomlTable, before: set[tuple[str, str]]) -> None:
    """A parent's item or spell goes with anything that it needs and that the child has removed."""
    while gone := before - _entries(parent) - _entries(child):
        orphans = [
            (section, name)
            for section in DROPPED_WITH_THEIR_NEEDS
            for name, entry in parent.get(section, {}).items()
            if gone & _needs(entry)
        ]
        if not orphans:
            break
        for section, name in orphans:
            del parent[section][name]
    _trim_creatures(parent.get("creatures", {}), gone)
    own = child["classes"] if isinstance(child.get("classes"), dict) else {}
    for kind in [*parent.get("classes", {}).values(), *own.values()] if gone else []:
        if isinstance(kind, dict) and isinstance(usual := kind.get("usual_spells"), list):
            kind["usual_spells"] = [each for each in usual if ("spells", plain(str(each))) not in gone]


def _trim_creatures(creatures: TomlTable, gone: set[tuple[str, str]]) -> None:
    """Each loses the powers and spells that have gone, and one that was like a creature that has gone goes too."""
    for name, entry in list(creatures.items()) if gone else []:
        for key in entry.keys() & {"spells", "prepared"}:
            entry[key] = [each for each in entry[key] if ("spells", plain(each)) not in gone]
        if ("creatures", plain(entry.get("like", ""))) in gone:
            del creatures[name]
        if "powers" in entry:
            likes = [each if isinstance(each, str) else each.get("like", "") for each in entry["powers"]]
            entry["powers"] = [
                each
                for each, like in zip(entry["powers"], likes, strict=True)
                if not gone & (_needs(each) | {("powers", plain(like))})
            ]


def _drop_orphaned_counters(parent: TomlTable, child: TomlTable, before: set[tuple[str, str]]) -> None:
    """A spell that the child has removed no longer counters, and is no longer countered."""
    gone = before - _entries(parent) - _entries(child)
    counters = parent.get("spell_duel", {}).get("counters", {})
    for name, attacks in list(counters.items()):
        if ("spells", plain(name)) in gone:
            del counters[name]
        elif isinstance(attacks, list):
            counters[name] = [each for each in attacks if ("spells", plain(str(each))) not in gone]


def _entries(table: TomlTable) -> set[tuple[str, str]]:
    sections = [each for each in NEEDED.values() if isinstance(table.get(each), dict)]
    return {(section, plain(name)) for section in sections for name in table[section]}


def _needs(value: object, key: str = "") -> set[tuple[str, str]]:
    if isinstance(value, dict):
        return {need for inner, each in value.items() for need in _needs(each, inner)}
    if isinstance(value, list):
        return {need for each in value for need in _needs(each, key)}
    return {(NEEDED[key], plain(str(value)))} if key in NEEDED else set()
