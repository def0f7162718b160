"""`import` and `library`."""

import sys
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import tomli_w

from firstblow.cli.campaigning import existing
from firstblow.cli.output import harmless, print_json, remark
from firstblow.cli.screen import Screen
from firstblow.errors import Refusal
from firstblow.importers.reading import MOST_BYTES
from firstblow.importers.statblock import Scale, StatBlock
from firstblow.packs.creatures import Creatures
from firstblow.packs.documents import read_bytes
from firstblow.packs.loader import load_pack
from firstblow.referee.importing import Import, read_creatures
from firstblow.referee.table import shelves
from firstblow.referee.table.table import Table
from firstblow.views import bestiary, exports
from firstblow.views.sheets import sheet, trimmed


def import_file(
    file: str, rules: str, ac: Scale | None, path: Path | None, party: bool, form: str | None
) -> None:
    """A campaign that is not there is begun, since importing is often the first thing done with one."""
    if party and path is None:
        raise Refusal("--party needs a --campaign for them to join")
    pack = load_pack(rules)
    data = sys.stdin.buffer.read(MOST_BYTES + 1) if file == "-" else read_bytes(Path(file), MOST_BYTES)
    try:
        read, blocks = read_creatures(data, pack, ac)
    except Refusal as refusal:
        raise refusal.at("standard input" if file == "-" else file) from None
    if path is not None:
        begun = [] if path.exists() else [f"{path} is a new campaign"]
        with closing(Table(path)) as table:
            kept = (
                shelves.enrol(table, pack, rules, read.creatures) if party else shelves.shelve(table, blocks)
            )
        read.notes[:0] = begun + kept
    _show(read, blocks, form)
    if form is None:
        print(
            "Nothing is kept; name a --campaign to keep them."
            if path is None
            else harmless(f"Kept in {path}")
        )


def library(words: str, rules: str, path: Path | None, form: str | None) -> None:
    with closing(Table(existing(path))) as table:
        found = shelves.search(table.campaign, words)
    played = shelves.under(Creatures(load_pack(rules)), found) if form in ("json", "toml") else []
    _show(Import(played, []), [each.block for each in found], form)


def _show(read: Import, blocks: list[StatBlock], form: str | None) -> None:
    if form == "json":
        print_json(asdict(read))
        return
    if form == "csv":
        sys.stdout.buffer.write(exports.as_csv(bestiary.bestiary_sheet(blocks)).encode(errors="replace"))
    elif form == "markdown":
        print(harmless(exports.as_markdown(bestiary.bestiary_sheet(blocks))), end="")
    elif form == "toml":
        print(
            tomli_w.dumps(
                {"side": [{"name": "Imported", "members": [each.member for each in read.creatures]}]}
            )
        )
    else:
        _list(read, blocks)
    remark(read.notes)


def _list(read: Import, blocks: list[StatBlock]) -> None:
    unplayed = [each.unplayed for each in read.creatures] or [[]] * len(blocks)
    rows = [
        (
            block.name if block.count == "1" else f"{block.count} {block.name}",
            "" if block.ac is None else f"{block.ac} {block.ac_scale}{'?' * block.is_ac_guessed()}",
            bestiary.hit_dice(block)
            or (f"{block.character_class or 'level'} {block.level}" if block.level else ""),
            ", ".join(map(str, block.hp)),
            bestiary.attacks(block),
            ", ".join(left),
        )
        for block, left in zip(blocks, unplayed, strict=True)
    ]
    if rows:
        Screen().show(trimmed(sheet("", ["Name", "AC", "HD", "Hp", "Attacks", "By hand"], rows)))
    else:
        print("The library has none of that name.")
