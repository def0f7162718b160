"""Each pack prints its own rulings, one rule to a row, and says what each of its options means."""

import re
from pathlib import Path
from typing import Literal, get_args, get_origin

import pytest
from packs.shown import shown

from firstblow.packs.loader import shipped_packs
from firstblow.packs.schema.options import OptionsData

PACKS = ["man-to-man", "chainmail", "odd", "odd-2d6", "bx", "dcc"]


def rulings(pack: str) -> dict[str, dict]:
    return shown(pack, "rulings")["rulings"]


def test_each_option_is_printed_with_its_meaning_and_the_words_that_it_takes():
    meanings = {name: meaning for name, _, meaning in shown("bx", "options")["tables"][0]["rows"]}
    assert meanings.keys() == OptionsData.model_fields.keys()
    for name, field in OptionsData.model_fields.items():
        words = get_args(field.annotation) if get_origin(field.annotation) is Literal else ()
        assert meanings[name].endswith(".")
        assert [word for word in words if f'"{word}"' not in meanings[name]] == [], name


def test_the_manual_names_every_option_once():
    page = (Path(__file__).parents[2] / "docs" / "games.md").read_text(encoding="utf-8")
    table = page.partition("| Subject | Options |")[2].partition("\n\n")[0]
    assert sorted(re.findall(r"`(\w+)`", table)) == sorted(OptionsData.model_fields)


@pytest.mark.parametrize("pack", shipped_packs())
def test_a_ruling_names_only_an_option_that_exists(pack):
    named = {each["option"] for each in rulings(pack).values()} - {None}
    assert named
    assert named <= set(shown(pack, "rulings")["options"])


def test_each_line_of_a_ruling_is_a_row_and_the_option_stands_by_the_first(tmp_path):
    house = tmp_path / "house.toml"
    house.write_text(
        'parent = "odd"\nrulings.torches = { text = "They burn.\\nThey go out.", option = "daylight" }'
    )
    rows = shown(str(house), "rulings")["tables"][0]["rows"]
    assert rows[-2:] == [["torches", "They burn.", "daylight"], ["torches", "They go out.", ""]]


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
