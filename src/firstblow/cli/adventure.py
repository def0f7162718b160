"""`adventure`."""

from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from firstblow.campaign import creature_library
from firstblow.campaign.adventures import editing
from firstblow.campaign.adventures.records import as_file
from firstblow.campaign.game import open_for
from firstblow.cli import completion
from firstblow.cli.flags import FILE, game_flag, json_flag
from firstblow.cli.output import note, print_file, print_json, say
from firstblow.errors import shortened
from firstblow.packs.loader import DEFAULT_PACK, load_pack, shipped_packs
from firstblow.packs.pack import Pack
from firstblow.prep.adventure_sources import open_adventure
from firstblow.prep.adventures import Adventure, Occupant, as_toml, width_in_words


@click.command()
@click.argument("file", shell_complete=completion.files)
@game_flag
@click.option(
    "--campaign",
    "path",
    type=FILE,
    metavar="FILE",
    help="Keep it there, and look for names in its library. It is made if need be.",
)
@click.option("--as", "form", type=click.Choice(["toml"]), help="Print it as an adventure file.")
@json_flag
def adventure(file: str, rules: str | None, path: Path | None, form: str | None, as_json: bool) -> None:
    """Read the keyed rooms of a PDF, Markdown or text module, or of an adventure file."""
    read = open_adventure(file, rules, _pack)[0] if path is None else _read_and_keep(file, rules, path)
    if as_json:
        print_json(asdict(read))
        return
    if form:
        print_file(as_toml(read))
    else:
        _list(read)
    note(read.notes)


def _read_and_keep(file: str, rules: str | None, path: Path) -> Adventure:
    """The file is read before a campaign is made for it, so that a slip makes none."""
    if not path.exists():
        named = open_adventure(file, rules, _pack)[0].rules
        open_for(path, named if named in shipped_packs() else None).close()
    with closing(open_for(path, None)) as campaign:
        read, pack = open_adventure(file, rules, campaign.pack, creature_library.all_blocks(campaign.rows))
        kept = editing.to_keep(campaign, read, pack)
        is_new = as_file(kept) not in map(as_file, campaign.adventures.kept.values())
        if is_new:
            editing.keep(campaign, kept)
    note([f"it is {'now' if is_new else 'already'} on the campaign's Adventure page"])
    return read


def _pack(name: str | None) -> Pack:
    return load_pack(name or DEFAULT_PACK)


def _list(read: Adventure) -> None:
    say(read.title)
    for room in read.rooms:
        facts = [width_in_words(room.width)] * bool(room.width)
        facts += [f"{room.treasure} gp"] * bool(room.treasure)
        say(f"{room.key}. {room.name}".strip() + f" ({', '.join(facts)})" * bool(facts))
        _creatures(room.creatures)
    if read.wandering:
        say(
            f"Wandering monsters, {read.wandering_chance} in 6"
            + f", on {read.wandering_dice}" * bool(read.wandering_dice)
        )
        _creatures(read.wandering)


def _creatures(creatures: list[Occupant]) -> None:
    for each in creatures:
        roll = f"{each.roll}: " * bool(each.roll)
        say(f"    {roll}{each.count} {each.name}" + f', from "{shortened(each.words)}"' * bool(each.words))
        for guess in each.guesses:
            say(f"        ? {guess}")
