"""DCC lines, and any line under a DCC pack."""

from dataclasses import replace

import pytest
from importers.statblock.kit import adapted, read

from firstblow.importers.adapting.vocabulary import Vocabulary
from firstblow.importers.statblock.block import Attack, Crit

DCC = Vocabulary(
    weapons={name: name for name in ("longsword", "spear", "dagger", "mace")},
    missiles={name: name for name in ("dart", "dagger", "shortbow")},
    effects={"poison": "poison"},
    classes={"warrior": "warrior", "wizard": "wizard"},
    game="dcc",
)
LURKER = (
    "Bog lurker: Init +1; Atk slam +3 melee (1d6+1); Crit\nM/d8; AC 14; HD 3d8 (hp 13); MV 20’, swim 30’; "
    "Act 1d20; SV Fort\n+3, Ref +0, Will -1; AL C."
)
CAT = "Crag cat: Init +3; Atk bite +4 melee (1d8+2) {} rake +2 melee (1d4); AC 13; HD 4d8; MV 50'; Act 2d20"
BITE = {"name": "bite", "count": 1, "damage": "1d8+2", "bonus": 4}


def member(text: str, vocabulary: Vocabulary = DCC) -> dict[str, object]:
    return adapted(read(text, vocabulary.ascending), vocabulary)[0]


def remarks(text: str) -> str:
    return "; ".join(adapted(read(text, ascending=True), DCC)[1])


def line(**fields: str) -> str:
    fields = {"AC": "12", "HD": "2d8", "Act": "1d20"} | fields
    return "Gribble: " + "; ".join(f"{label} {value}" for label, value in fields.items())


def test_a_line_broken_by_a_pdf_keeps_every_figure():
    block = read(LURKER)
    assert (block.ac, block.ac_scale, block.hp_dice, block.hp) == (14, "ascending", "3d8", (13,))
    assert (block.initiative, block.actions, block.crit) == (1, "1d20", Crit("d8", "M"))
    assert block.save_bonuses == {"fort": 3, "ref": 0, "will": -1}
    assert (block.speeds, block.alignment) == ({"walk": 20, "swim": 30}, "chaotic")


def test_a_whole_line_is_played_as_printed():
    assert member(LURKER) == {
        "name": "Bog lurker",
        "count": 1,
        "initiative": 1,
        "attacks": [{"name": "slam", "count": 1, "damage": "1d6+1", "bonus": 3}],
        "natural": True,
        "crit": "d8/M",
        "ac": 14,
        "hd": "3",
        "hp_dice": "3d8",
        "hp": 13,
        "move": 2,
        "actions": "d20",
        "saves": {"fort": 3, "ref": 0, "will": -1},
        "alignment": "chaotic",
        "notes": "MV swim 30'",
    }
    assert remarks(LURKER) == ""


def test_under_another_pack_it_is_converted():
    table = member(LURKER, replace(DCC, game="old-school"))
    assert (table["ac"], table["thac0"], table["move"]) == (5, 16, 8)
    assert not table.keys() & {"initiative", "crit", "actions", "saves"}
    assert "Crit M/d8" in table["notes"]


def test_several_figures_with_one_point_of_damage_and_no_alignment():
    table = member(
        "Ditch imps (3): Init +2; Atk nip +0 melee (1 point); AC 11; HD 1d6; hp 5, 2, 4; MV 30'; Act 1d20; "
        "SV Fort +0, Ref +2, Will +0;"
    )
    assert (table["count"], table["hp"]) == (3, [5, 2, 4])
    assert table["attacks"] == [{"name": "nip", "count": 1, "damage": "1", "bonus": 0}]
    assert "alignment" not in table


@pytest.mark.parametrize(("joiner", "option"), [("and", 0), ("or", 1)])
def test_both_is_told_from_either(joiner, option):
    assert read(CAT.format(joiner)).attacks == (
        Attack("bite", 1, 4, "1d8+2"),
        Attack("rake", 1, 2, "1d4", option=option),
    )
    assert member(CAT.format(joiner))["actions"] == "2d20"


def test_both_attacks_are_listed_but_of_either_only_the_best():
    rake = {"name": "rake", "count": 1, "damage": "1d4", "bonus": 2}
    assert member(CAT.format("and"))["attacks"] == [BITE, rake]
    table = member(line(Atk="rake +2 melee (1d4) or bite +4 melee (1d8+2) or rock +9 missile fire (3d6)"))
    assert table["attacks"] == [BITE]
    assert "rake" in table["notes"]
    assert "rock" in table["notes"]


@pytest.mark.parametrize(
    ("attacks", "missile"),
    [
        ("dart +3 missile fire (2d8, range 20') or bite +4 melee (1d8+2)", "dart"),
        ("bite +4 melee (1d8+2) or dagger +1 ranged (1d4)", "dagger"),
        ("bite +4 melee (1d8+2) or dagger +1 melee (1d4)", None),
    ],
)
def test_a_missile_alternative(attacks, missile):
    table = member(line(Atk=attacks))
    assert (table["attacks"], table.get("missile")) == ([BITE], missile)


def test_one_that_only_shoots_keeps_its_bonus():
    table = member(line(Atk="shortbow +3 missile fire (1d6)"))
    assert (table["missile"], table["attack"]) == ("shortbow", 3)
    assert member(line(Atk="spit +1 ranged (1d3)"))["attacks"][0]["bonus"] == 1


@pytest.mark.parametrize(
    ("fields", "keys"),
    [
        ({"Crit": "19-20 IV/d16"}, {"crit": "d16/IV", "threat": 19}),
        ({"Crit": "M/ d6"}, {"crit": "d6/M", "threat": None}),
        ({"Crit": "1d12/III"}, {"crit": "d12/III"}),
        ({"Act": "1d20+1d14"}, {"actions": "d20+d14"}),
        ({"Act": "11d20"}, {"actions": "11d20"}),
        ({"Act": "special"}, {"actions": None}),
        ({"HD": "½d4"}, {"hd": "1/2", "hp_dice": "1d2"}),
        ({"HD": "2d12 +2"}, {"hd": "2", "hp_dice": "2d12+2"}),
        ({"HD": "8d8, 12d8, or 16d8"}, {"hd": "8", "hp_dice": "8d8", "attacks": None}),
        ({"AC": "8"}, {"ac": 8}),
        ({"Init": "-2"}, {"initiative": -2}),
        ({"MV": "25' or fly 40'"}, {"move": 3, "fly": 4}),
        ({"MV": "30"}, {"move": 3}),
        ({"SV": "Ref +6, Fort -2, Will +4"}, {"saves": {"fort": -2, "ref": 6, "will": 4}}),
        ({"AL": "L"}, {"alignment": "lawful"}),
    ],
)
def test_a_field(fields, keys):
    table = member(line(**fields))
    assert {key: table.get(key) for key in keys} == keys


@pytest.mark.parametrize(
    ("printed", "bonus", "damage", "effect"),
    [
        ("sting +2 melee (1d6 plus poison)", 2, "1d6", "poison"),
        ("twig -2 melee (1d4 - 3)", -2, "1d4-3", None),
        ("bite +6 melee; Dmg 1d8", 6, "1d8", None),
        ("longsword +2+deed die melee (1d8+2+deed die)", 2, "1d8+2", None),
        ("longsword +d4+2 melee (1d8+1d4+2)", 2, "1d8+2", None),
        ("+2 mace +8 melee (1d6+3)", 6, "1d6+1", None),  # the pack adds the mace's own +2 to both
    ],
)
def test_an_attack(printed, bonus, damage, effect):
    [attack] = member(line(Atk=printed))["attacks"]
    assert (attack["bonus"], attack["damage"], attack.get("effect")) == (bonus, damage, effect)


@pytest.mark.parametrize(
    ("fields", "word"),
    [
        ({"Atk": "touch +2 melee (special)"}, "special"),
        ({"Act": "special"}, "Act special"),
        ({"Act": "1d20 per head"}, "per head"),
        ({"Init": "(varies)"}, "varies"),
    ],
)
def test_what_is_not_played_is_remarked_on(fields, word):
    assert word in remarks(line(**fields))


def test_an_old_school_line_is_converted():
    text = 'Fen cat: AC 7; MV 15"; HD 3+1; #AT 3; D 1-3/1-3/1-6; Save F2'
    table = member(text)
    assert (table["ac"], table["hd"], table["hp_dice"]) == (12, "3", "3d8+1")
    assert (table["attack"], table["actions"], table["move"]) == (3, "3d20", 4)
    assert "descending AC 7" in remarks(text)


@pytest.mark.parametrize(
    ("text", "ac", "attack"),
    [
        ("AC 6 HD 1", 13, 0),
        ("AC 6 [13] HD 2", 13, 1),
        ("AC 6 HD 2 THAC0 15", 13, 4),
        ("AC -2 HD 9", 21, 7),
        ("AC 15 HD 10", 15, 8),
    ],
)
def test_the_direction_of_an_ac_and_the_source_of_a_bonus(text, ac, attack):
    table = member(text)
    assert (table["ac"], table["attack"]) == (ac, attack)
    assert "thac0" not in table


def test_a_class_is_kept_only_where_it_is_the_one_source_of_a_bonus():
    table = member("Hild: AC 4 [15]; F3; hp 14")
    assert (table["class"], table["level"], table.get("attack")) == ("warrior", 3, None)
    table = member("Hild: AC 4; F3; hp 14; THAC0 17")
    assert (table.get("class"), table["hd"], table["attack"]) == (None, "3", 2)
