"""The rules that a pack offers by name where a fight is set up."""

import pytest

import firstblow
from firstblow import Refusal

from support import Scripted, character, fight, fight_file, monster

PAIR = character("Asa", "fighter", 1, "two-handed sword"), monster("Bo", 1, move=0)


def damage(f):
    return f.play("Bo at Asa", ("Asa at Bo", 19)).roll().rpartition(" ")[2]


@pytest.mark.parametrize(("on", "dice"), [(True, "1d10"), (False, "1d6")])
def test_its_name_is_an_option_in_a_file_and_in_the_library(on, dice):
    assert damage(fight(*PAIR, rules="bx", variable_weapon_damage=on)) == dice
    loaded = firstblow.load(fight_file(*PAIR, rules="bx"), options={"Variable weapon damage": on})
    assert damage(Scripted(loaded)) == dice


def test_an_option_that_is_given_by_itself_outranks_it():
    assert damage(fight(*PAIR, rules="bx", weapon_damage=False, variable_weapon_damage=True)) == "1d6"


def test_it_is_true_or_false_and_only_of_its_own_pack():
    with pytest.raises(Refusal, match="either true or false"):
        fight(*PAIR, rules="bx", variable_weapon_damage="1d8")
    with pytest.raises(Refusal, match="variable_weapon_damage"):
        fight(*PAIR, rules="odd", variable_weapon_damage=True)


def test_one_that_sets_no_real_option_is_refused_with_its_line(tmp_path):
    pack = tmp_path / "house.toml"
    pack.write_text('parent = "odd"\n[optional_rules.grit]\noptions = { moral = false }\n', encoding="utf-8")
    with pytest.raises(Refusal, match=r"line 3.*moral"):
        fight(*PAIR, rules=str(pack))
