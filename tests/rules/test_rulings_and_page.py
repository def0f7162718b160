"""Each pack lists its rulings, and docs/rules.md keeps up with the options."""

import json
import re
from pathlib import Path

import pytest

from .shown import shown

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


@pytest.mark.parametrize("pack", PACKS)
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
        ("who may try a feat", ["man-to-man", "odd", "odd-2d6"]),
    ],
)
def test_a_pack_lists_only_the_rulings_that_hold_for_it(ruling, packs):
    assert [pack for pack in PACKS if ruling in rulings(pack)] == packs
