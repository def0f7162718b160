"""A saved fight opens as it was left, or is refused in plain words."""

import json
from random import Random

import pytest
from conformance.playouts import seen
from encounters.mutations import spoilt

import firstblow

from support import fight, fight_file, man


@pytest.fixture
def path(tmp_path):
    f = fight(man("Åsa"), man("Bren"), rules="odd").round(("Åsa at Bren", 3), ("Bren at Åsa", 4))
    f.play(("Åsa at Bren", 5))
    f.save(tmp_path / "fight.json")
    return tmp_path / "fight.json"


def rewritten(path, **changes):
    path.write_text(json.dumps(json.loads(path.read_bytes()) | changes))
    return path


def refusal(path):
    with pytest.raises(firstblow.Refusal) as caught:
        firstblow.resume(path)
    assert str(path) in str(caught.value)
    return str(caught.value)


def test_it_needs_neither_its_file_nor_its_pack(tmp_path):
    pack = tmp_path / "house.toml"
    pack.write_text('parent = "odd"\noptions.damage = "1d12"\n')
    f = firstblow.load(fight_file(man("Asa"), man("Bren")), rules=str(pack))
    f.save(tmp_path / "fight.json")
    pack.unlink()
    again = firstblow.resume(tmp_path / "fight.json")
    again.answer()
    again.answer(20)
    assert again.question == "Asa, damage to Bren: 1d12"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_an_editor_may_lay_it_out_afresh(path, encoding):
    before = seen(firstblow.resume(path))
    text = json.dumps(json.loads(path.read_bytes()), indent=2, ensure_ascii=False)
    path.write_text(text, encoding=encoding, newline="\r\n")
    assert seen(firstblow.resume(path)) == before


@pytest.mark.parametrize("share", [0, 0.5, 0.999])
def test_one_that_is_cut_short(path, share):
    whole = path.read_bytes()
    path.write_bytes(whole[: int(len(whole) * share)])
    assert "damaged" in refusal(path)


@pytest.mark.parametrize("text", ["[]", "7", '{"kind": "spreadsheet"}', "[" * 100_000, 'rules = "odd"'])
def test_a_foreign_file(path, text):
    path.write_text(text)
    assert " is not a " in refusal(path)


def test_one_from_a_newer_version(path):
    assert "a newer Firstblow" in refusal(rewritten(path, format=99, steps="something new"))


def test_one_with_no_rounds(path):
    assert "damaged, at steps" in refusal(rewritten(path, steps=[], checksum=None))


def test_one_that_is_not_there(tmp_path):
    assert "cannot read" in refusal(tmp_path / "nothing.json")


def test_damage_anywhere_is_found_on_opening(path):
    whole, rng = json.loads(path.read_bytes()), Random(1)
    for _ in range(60):
        steps = spoilt(whole["steps"], rng)
        if json.dumps(steps) != json.dumps(whole["steps"]):
            assert "damaged" in refusal(rewritten(path, steps=steps))


def test_one_edited_on_purpose_opens_without_its_checksum(path):
    table = json.loads(path.read_text(encoding="utf-8").replace("Bren", "Brand"))
    path.write_text(json.dumps(table))
    assert 'delete its "checksum"' in refusal(path)
    del table["checksum"]
    path.write_text(json.dumps(table))
    assert "Brand" in firstblow.resume(path).combatants


def test_a_die_that_no_longer_fits_its_roll_is_asked_for_again(path):
    table = json.loads(path.read_bytes())
    table["steps"][-1]["entries"][-1]["faces"] = [21]
    f = firstblow.resume(rewritten(path, steps=table["steps"], checksum=None))
    assert (f.rounds, f.question.partition(":")[0]) == (2, "Åsa at Bren")


def test_saving_where_no_file_can_go_is_refused_and_leaves_nothing_behind(path):
    f = firstblow.resume(path)
    (path.parent / "folder").mkdir()
    for nowhere in (path.parent / "folder", path / "below.json", "", "a\0b"):
        with pytest.raises(firstblow.Refusal, match="cannot save"):
            f.save(nowhere)
    assert sorted(each.name for each in path.parent.iterdir()) == ["fight.json", "folder"]


def test_a_fight_is_not_over_while_the_fallen_are_being_rolled_over(tmp_path):
    party = [{"name": name, "class": "warrior", "hp": 5} for name in ("Asa", "Bren")]
    f = fight(party, {"name": "Brute", "hd": 1, "hp": 5}, rules="dcc")
    f.set_hp("Asa", 0)
    f.set_status("Brute", "dead")
    assert f.roll().startswith("Asa is rolled over")
    assert (f.winner, f.summary()["over"]) == (None, False)
    f.save(tmp_path / "field.json")
    assert firstblow.resume(tmp_path / "field.json").question == f.question
