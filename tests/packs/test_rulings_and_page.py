"""Each pack lists its rulings, and the docs keep up with them and with the options.

After changing a ruling, write docs/rulings.md again:

    FIRSTBLOW_REWRITE_GOLDEN=1 pytest tests/packs/test_rulings_and_page.py
"""

import json
import os
import re
import tomllib
from pathlib import Path

import pytest
from packs.shown import shown

from firstblow.packs.loader import SHIPPED, shipped_packs

PACKS = ["man-to-man", "chainmail", "odd", "odd-2d6", "bx", "dcc"]
PAGE = Path(__file__).parents[2] / "docs" / "rules.md"


def cell(value) -> str:
    if isinstance(value, list):
        return ", ".join(map(str, value))
    return value if isinstance(value, str) else json.dumps(value)


def rulings(pack: str) -> dict[str, list[str]]:
    return {row[0]: row[1:] for row in shown(pack, "rulings")["tables"][0]["rows"]}


@pytest.mark.parametrize("pack", PACKS)
def test_the_page_has_every_option_with_the_packs_value(pack):
    table = PAGE.read_text(encoding="utf-8").partition("## Options")[2]
    rows = re.findall(r"^\| `(\w+)` \| (.*) \|$", table, re.MULTILINE)
    documented = {name: cells.split(" | ")[PACKS.index(pack)] for name, cells in rows}
    assert documented == {name: cell(value) for name, value in shown(pack, "rulings")["options"].items()}


@pytest.mark.parametrize("pack", shipped_packs())
def test_a_ruling_names_only_an_option_that_exists(pack):
    named = {option for _, *rest in rulings(pack).values() for option in rest if option}
    assert named
    assert named <= set(shown(pack, "rulings")["options"])


@pytest.mark.parametrize(
    ("ruling", "packs"),
    [
        ("tied initiative", PACKS),
        ("three beats", ["man-to-man", "chainmail"]),
        ("disarming", ["man-to-man"]),
        ("breaking", ["chainmail"]),
        ("sweep", ["odd"]),
        ("one attack", ["odd-2d6"]),
        ("spell slots", PACKS[:-1]),
        ("deed die", ["dcc"]),
        ("riders", PACKS[:-1]),
        ("the rogue", PACKS[:4]),
        ("dwarves, elves and halflings", PACKS[:4]),
        ("who may try a feat", ["man-to-man", "odd", "odd-2d6"]),
    ],
)
def test_a_pack_lists_only_the_rulings_that_hold_for_it(ruling, packs):
    assert [pack for pack in PACKS if ruling in rulings(pack)] == packs


def parent_of(pack: str) -> str | None:
    return tomllib.loads((SHIPPED / pack / "pack.toml").read_text(encoding="utf-8")).get("parent")


def sections(parent: str | None = None) -> list[str]:
    """One for each pack that is built on that one, each followed by its own heirs'."""
    lines, inherited = [], rulings(parent) if parent else {}
    for pack in [each for each in shipped_packs() if parent_of(each) == parent]:
        own = {name: row for name, row in rulings(pack).items() if row != inherited.get(name)}
        dropped = ", ".join(name for name in inherited if name not in rulings(pack))
        lines += ["", f"## `{pack}`"]
        lines += ["", f"It has those of `{parent}`{dropped and ', but for: '}{dropped}."] if parent else []
        lines += ["", "| Ruling | | Option |", "|---|---|---|"] if own else []
        lines += [f"| {name} | {text} | {option and f'`{option}`'} |" for name, (text, option) in own.items()]
        lines += sections(pack)
    return lines


def test_the_docs_list_every_ruling_of_every_pack():
    page = PAGE.with_name("rulings.md")
    text = page.read_text(encoding="utf-8")
    whole = "\n".join([text.partition("\n\n## ")[0], *sections(), ""])
    if os.environ.get("FIRSTBLOW_REWRITE_GOLDEN"):
        page.write_text(whole, encoding="utf-8", newline="\n")
    assert page.read_text(encoding="utf-8") == whole
