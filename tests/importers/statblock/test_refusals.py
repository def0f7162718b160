"""What is not a stat block, and what is wrong with one."""

import re

import pytest
from importers.statblock.kit import read_stat_blocks

from firstblow.errors import Refusal
from firstblow.importers.statblock import looks_like_stat_block


@pytest.mark.parametrize("text", ["AC 6", "orc hd 1", "Orc: AX 6; HD 1", "Rat (hp 2)", "#AT 2"])
def test_a_label_with_a_value_looks_like_a_stat_block(text):
    assert looks_like_stat_block(text)


@pytest.mark.parametrize(
    "text", ["", "3 orc", "2d6 goblins", "black pudding", "2 attack dogs", "level 2 fighter", "Mac 2"]
)
def test_a_name_does_not(text):
    assert not looks_like_stat_block(text)


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        (" \n", "the text is empty"),
        ("black pudding", 'stat block "black pudding": no armour class'),
        ("Orc: AX 6; HD 1", 'for "AX", did you mean "AC"?'),
        ("Orc: AC 6; HF 1", 'for "HF", did you mean "HD" or "hp"?'),
        ("Orc: Armor Clas 6; HD 1", 'did you mean "Armor Class"'),
        ("Orc: AC good; HD 1", 'cannot read "AC good"'),
        ("Orc: AC 600; HD 1", 'cannot read "600" as an armour class'),
        ("Orc: AC 6; HD 1\nImp: AC 7; MV 6", 'stat block "Imp: AC 7; MV 6": it needs hit dice'),
        ("Orc: AC 6; hp 0", "hit points must be from 1"),
        ("Orcs (0): AC 6; HD 1", "the count is 0"),
        ("Orc: AC 6; HD 1; D 6-1", 'cannot read "6-1"'),
        ("Orc: AC 6; HD 1; #AT 500", "it must be from 1 to 100"),
        pytest.param("x" * 20_000_001, "at most 20,000,000", id="too long"),
    ],
)
def test_a_refusal_names_the_cause_and_the_place(text, complaint):
    with pytest.raises(Refusal, match=re.escape(complaint)):
        read_stat_blocks(text)
