"""House rules from a form, and the schemas of the files."""

import tomllib
from contextlib import closing

import pytest
from jsonschema import Draft202012Validator

import firstblow
from firstblow.campaign import house_packs
from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.packs import text_of
from firstblow.lab import house_rule_fields, house_rules
from firstblow.packs.loader import SHIPPED, load_pack, shipped_packs

CHANGES = {
    "options.morale": "false",
    "options.sweep_foes": "1+1",
    "options.damage": "1d8",
    "classes.fighting-man.attack.1.0": "15",
    "classes.fighting-man.attack.1.7": "9",
    "creatures.orc.ac": "4",
    "options.sweep": "true",
}


@pytest.fixture
def campaign(tmp_path):
    with closing(OpenCampaign(tmp_path / "home.firstblow")) as opened:
        yield opened


def test_the_file_holds_only_what_changed_and_plays_as_it_was_tried(campaign, tmp_path):
    name = house_packs.save(campaign, "odd", CHANGES, "Our Thursday table!")
    (tmp_path / name).write_text(text_of(campaign.packs.kept[name]))
    assert tomllib.loads((tmp_path / name).read_text()) == {
        "title": "Our Thursday table!",
        "parent": "odd",
        "options": {"morale": False, "sweep_foes": "1+1", "damage": "1d8"},
        "classes": {"fighting-man": {"attack": {"1": [15, 16, 15, 14, 13, 12, 11, 9]}}},
        "creatures": {"orc": {"ac": 4}},
    }
    saved, tried = load_pack(name, tmp_path), house_rules.house_rules(load_pack("odd"), CHANGES, "").pack
    assert (saved.options, saved.data.classes) == (tried.options, tried.data.classes)
    assert firstblow.compare_rules("hit", str(tmp_path / name))[0].cells[0][-1] == pytest.approx(6 / 20)


def test_rest_and_experience_are_changed_in_their_cells():
    typed = {"campaign.night_heals": "1d4", "campaign.one_level_at_a_time": "true", "campaign.xp.1": "5"}
    customs = house_rules.house_rules(load_pack("dcc"), typed, "ours").pack.data.campaign
    assert (customs.night_heals, customs.one_level_at_a_time) == ("1d4", True)
    assert (customs.xp[1], customs.xp[2]) == (5, 50)


def test_a_saved_pack_is_amended_but_no_other_is_replaced(campaign):
    name = house_packs.save(campaign, "odd", {"options.damage": "1d8"}, "ours")
    house_packs.save(campaign, name, {"options.morale": "false"}, "ours")
    assert tomllib.loads(text_of(campaign.packs.kept[name]))["options"] == {"damage": "1d8", "morale": False}
    with pytest.raises(firstblow.Refusal, match="already a pack"):
        house_packs.save(campaign, "odd", {"options.damage": "1d4"}, "ours")


def test_no_armour_can_be_ac_10_and_still_descend():
    assert (
        house_rules.house_rules(load_pack("odd"), {"armour.none.ac": "10"}, "").pack.data.armour["none"].ac
        == 10
    )


def test_a_name_cannot_leave_the_folder(campaign):
    assert house_packs.save(campaign, "odd", {"options.damage": "1d8"}, "../../up") == "up.toml"


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"options.damage": "lots"}, "options, damage"),
        ({"creatures.orc.ac": ""}, "creatures, orc, ac"),
        ({"options.default_weapon": "swrod"}, "sword"),
        ({"options.moral": "true"}, "unknown cell"),
        ({"options.morale": "true"}, "nothing has been changed"),
    ],
)
def test_a_bad_change_is_named_and_nothing_is_written(campaign, changes, words):
    with pytest.raises(firstblow.Refusal, match=words):
        house_packs.save(campaign, "odd", changes, "ours")
    assert not campaign.packs.own()


@pytest.mark.parametrize("name", shipped_packs())
def test_every_cell_reads_back_as_it_is_shown(name):
    """Each is typed in another spelling of itself."""
    pack = load_pack(name)
    some = [
        cell
        for cell in house_rule_fields.cells_of(pack).values()
        if cell.path[0] != "options" and not cell.is_a_list and not cell.choices
    ][::7]
    typed = {cell.key: f"+{cell.text}" if cell.text.isdigit() else f'"{cell.text}"' for cell in some}
    typed = {key: text for key, text in typed.items() if not text.startswith('"-')}
    house = house_rules.house_rules(pack, typed, "same")
    assert len(typed) > 20
    assert all(
        house_rule_fields.value_at(house.changes, cell.path) is not None for cell in some if cell.key in typed
    )
    assert house.changed == []
    assert house.pack.data.classes == pack.data.classes


@pytest.fixture(scope="module")
def validators():
    schemas = {kind: firstblow.schema(kind) for kind in ("pack", "fight")}
    for each in schemas.values():
        Draft202012Validator.check_schema(each)
    return {kind: Draft202012Validator(each) for kind, each in schemas.items()}


def test_all_that_ships_fits_its_schema(validators):
    files = [("pack", path.read_text(encoding="utf-8")) for path in SHIPPED.glob("*/*.toml")]
    for kind, text in files + [("fight", each.text) for each in firstblow.examples()]:
        validators[kind].validate(tomllib.loads(text))


SIDES = 'side = [{ name = "A", members = ["orc"] }, { name = "B", members = [%s] }]'


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("pack", "options = { moral = true }"),
        ("pack", 'options = { initiative = "fastest" }'),
        ("pack", 'creatures.orc.ac = "good"'),
        ("fight", SIDES % '{ name = "X", hpp = 3 }'),
        ("fight", "options = { morale = 3 }\n" + SIDES % '"orc"'),
        ("fight", 'title = "No sides"'),
    ],
)
def test_a_slip_does_not_fit(validators, kind, text):
    assert not validators[kind].is_valid(tomllib.loads(text))
