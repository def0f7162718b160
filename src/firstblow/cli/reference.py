"""`example`, `rules` and `schema`."""

from dataclasses import asdict

import click

from firstblow.cli import completion
from firstblow.cli.flags import json_flag
from firstblow.cli.output import print_file, print_json
from firstblow.cli.screen import Screen
from firstblow.errors import Refusal, nearest, plain
from firstblow.packs.loader import DEFAULT_PACK, load_pack, shipped_packs
from firstblow.packs.pack import Pack
from firstblow.play import sources
from firstblow.prep import json_schemas
from firstblow.views.pack_tables import TOPICS, look_up, tables
from firstblow.views.sheet import Sheet, sheet

OTHER_NAMES = {"bestiary": "creatures", "monsters": "creatures", "armor": "armour", "troops": "morale"}


@click.command()
@click.argument("name", required=False, shell_complete=completion.examples)
@json_flag
def example(name: str | None, as_json: bool) -> None:
    """List the shipped fights, or print one to copy and change."""
    chosen = sources.examples() if name is None else [sources.example(name)]
    if as_json:
        print_json({"examples": [asdict(each) for each in chosen]})
    elif name is not None:
        print_file(chosen[0].text)
    else:
        rows = [(each.name, each.scale, each.rules, each.title) for each in chosen]
        note = "Play one with `firstblow play NAME`, or copy it with `firstblow example NAME > mine.toml`."
        Screen().show(sheet("", ["Example", "Scale", "Rules", "Fight"], rows, note))


@click.command()
@click.argument("name", metavar="[PACK]", required=False, shell_complete=completion.packs)
@click.argument("topic", required=False, shell_complete=completion.topics)
@json_flag
def rules(name: str | None, topic: str | None, as_json: bool) -> None:
    """List the rule packs, or show one's tables and rulings.

    PACK is a shipped pack's name or a path. TOPIC narrows it: options, rulings, weapons, or one entry such as ogre.

    House rules are a pack of your own: a TOML file with `parent = "odd"` and what differs, as `options.damage = "1d8"`.
    """
    if name is None:
        _list_packs(as_json)
        return
    if topic is None and _topic(name) in TOPICS:
        name, topic = DEFAULT_PACK, name
    pack = load_pack(name)
    sheets = _sheets(pack, topic)
    if as_json:
        whole = pack.data.model_dump(
            mode="json", by_alias=True, include={"title", "description", "options", "rulings"}
        )
        print_json({"name": pack.name, **whole, "tables": [asdict(each) for each in sheets]})
        return
    screen = Screen()
    screen.say(f"{pack.name}: {pack.data.title}. {pack.data.description}\n" if pack.data.title else pack.name)
    screen.show_all(sheets)
    if not sheets:
        screen.say(f"This pack has no table of {topic}.")


@click.command()
@click.argument("kind", type=click.Choice(["pack", "fight"], case_sensitive=False))
@json_flag
def schema(kind: str, as_json: bool) -> None:
    """Print the JSON Schema of a pack or a fight file."""
    print_json(json_schemas.schema(kind))


def _topic(text: str) -> str:
    return OTHER_NAMES.get(plain(text), plain(text))


def _sheets(pack: Pack, topic: str | None) -> list[Sheet]:
    """Everything, a topic, or one entry such as a creature or a weapon."""
    if topic is None or _topic(topic) in TOPICS:
        return tables(pack, topic and _topic(topic))
    found = look_up(pack, topic)
    if not found:
        entries = [row[0] for each in tables(pack) for row in each.rows]
        guess = nearest(topic, TOPICS) or nearest(topic, entries, 0.7)
        hint = f'did you mean "{guess}"?' if guess else f"choose from {', '.join(TOPICS)}, or name an entry"
        raise Refusal(f'unknown topic "{topic}"; {hint}')
    return found


def _list_packs(as_json: bool) -> None:
    packs = [load_pack(name) for name in shipped_packs()]
    rows = [
        {"name": pack.name, "title": pack.data.title, "description": pack.data.description} for pack in packs
    ]
    if as_json:
        print_json({"packs": rows})
        return
    note = f"See one with `firstblow rules PACK [TOPIC]`. Topics: {', '.join(TOPICS)}; or an entry, such as ogre."
    Screen().show(sheet("", ["Pack", "Rules", "In short"], [row.values() for row in rows], note))
