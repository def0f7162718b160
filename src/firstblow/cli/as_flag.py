"""Creatures or characters in the form that `--as` asks for."""

from typing import Any

import tomli_w

from firstblow.cli.output import print_file
from firstblow.views.sheet import Sheet
from firstblow.views.sheets import exports


def print_as(form: str, table: Sheet, side: str, members: list[dict[str, Any]]) -> None:
    if form == "toml":  # under a heading, so that it can be added to the end of a file that has another side
        print_file(f"[[side]]\n{tomli_w.dumps({'name': side})}")
        for member in members:
            print_file(_under_side(member))
    else:
        print_file(exports.as_csv(table) if form == "csv" else exports.as_markdown(table))


def _under_side(member: dict[str, Any]) -> str:
    """Its own tables are written under its heading too."""
    own = tomli_w.dumps({"side": {"members": member}})
    return "\n" + own.replace("[side.members]\n", "[[side.members]]\n", 1)
