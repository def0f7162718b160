"""`adventure`."""

from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import click

from firstblow.campaign import creature_library
from firstblow.campaign.campaign import OpenCampaign
from firstblow.cli import completion
from firstblow.cli.campaign_file import existing, pack_for
from firstblow.cli.flags import campaign_flag, game_flag, json_flag
from firstblow.cli.output import note, print_file, print_json, say
from firstblow.errors import shortened
from firstblow.importers.statblock import StatBlock
from firstblow.importers.uploads import MOST_BYTES
from firstblow.packs.toml.document import Document, placed, read_bytes
from firstblow.prep.adventures import Adventure, Occupant, as_toml, read_adventure_file
from firstblow.prep.modules import from_file, read_module


@click.command()
@click.argument("file", shell_complete=completion.files)
@game_flag
@campaign_flag
@click.option("--as", "form", type=click.Choice(["toml"]), help="Print it as an adventure file.")
@json_flag
def adventure(file: str, rules: str | None, path: Path | None, form: str | None, as_json: bool) -> None:
    """Read the keyed rooms of a PDF, Markdown or text module, or of an adventure file."""
    read = _read(Path(file), rules, path)
    if as_json:
        print_json(asdict(read))
        return
    if form:
        print_file(as_toml(read))
    else:
        _list(read)
    note(read.notes)


def _read(file: Path, rules: str | None, path: Path | None) -> Adventure:
    library: list[StatBlock] = []
    if path is not None:
        with closing(OpenCampaign(existing(path))) as campaign:
            library = [each.block for each in creature_library.search(campaign.rows, "")]
    if file.suffix.lower() == ".toml":
        document = Document.read(file)
        data = read_adventure_file(document)
        rules = rules or data.rules
        pack = pack_for(rules, path)
        with placed([document]):
            read = from_file(data, pack, library)
    else:
        read = read_module(read_bytes(file, MOST_BYTES), pack_for(rules, path), library)
    read.rules = rules or read.rules
    return read


def _list(read: Adventure) -> None:
    say(read.title)
    for room in read.rooms:
        facts = [f"{room.width} abreast"] * bool(room.width) + [f"{room.treasure} gp"] * bool(room.treasure)
        say(f"{room.key}. {room.name}".strip() + f" ({', '.join(facts)})" * bool(facts))
        _creatures(room.creatures)
    if read.wandering:
        say("Wandering monsters")
        _creatures(read.wandering)


def _creatures(creatures: list[Occupant]) -> None:
    for each in creatures:
        say(f"    {each.count} {each.name}" + f', from "{shortened(each.words)}"' * bool(each.words))
        for guess in each.guesses:
            say(f"        ? {guess}")
