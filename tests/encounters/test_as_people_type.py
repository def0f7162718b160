"""A fight file means the same however it was typed and saved."""

import pytest

import firstblow

from support import fight_file, man

FILE = """title = "Brøtfr's stand"
rules = "man-to-man"
options = { initiative = "side", rear_bonus = 2 }

[[side]]
name = "Party"
targeting = "weakest"
members = [{ name = "Brøtfr", class = "fighter", armour = "chain", shield = true, abilities = { constitution = 15 } }]

[[side]]
name = "Fóes"
members = ["2 orcs", "Wolf: AC 7, MV 18\\", HD 2+2, D 2-5"]
"""


def played(path, text, **keys):
    path.write_text(text, **{"encoding": "utf-8", **keys})
    fight = firstblow.load(path, seed=1, auto=True)
    return fight.log, fight.combatants


@pytest.mark.parametrize(
    ("typed", "as_"),
    [
        ("[[side]]\nname", "[[side]]\nName"),
        ("[[side]]", "[[SIDE]]"),
        ("armour", "Armor"),
        ("rear_bonus", '"Rear bonus"'),
        ("rear_bonus", "rear-bonus"),
        ('"side"', '"Side"'),
        ('"weakest"', '" WEAKEST "'),
        ('"man-to-man"', '"Man to Man"'),
        ('"man-to-man"', '"ｍａｎ-ｔｏ-ｍａｎ"'),
        ("Fóes", "Fo\u0301es"),
        ("constitution", "Constitution"),
        ("true", "True"),
        ('"Party"', "“Party”"),
        ('"Party"', "‘Party’"),
        ('"Brøtfr\'s stand"', "‘Brøtfr’s stand’"),
        (
            '["2 orcs", "Wolf: AC 7, MV 18\\", HD 2+2, D 2-5"]',
            "[“2 orcs”, “Wolf: AC 7, MV 18”, HD 2+2, D 2-5”]",
        ),
        (" = ", "\u00a0=\u00a0"),
        (FILE, f"```toml\n{FILE}```\n"),
    ],
    ids=range(18),
)
def test_spellings(tmp_path, typed, as_):
    assert typed in FILE
    assert played(tmp_path / "a.toml", FILE.replace(typed, as_)) == played(tmp_path / "b.toml", FILE)


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_encodings_and_line_ends(tmp_path, encoding):
    saved = played(tmp_path / "a.toml", FILE, encoding=encoding, newline="\r\n")
    assert saved == played(tmp_path / "b.toml", FILE)


def test_curly_quotes_within_a_string_are_left_alone():
    text = FILE.replace('"Brøtfr",', '"Brøtfr “True” Ash",').replace('"Fóes"', "“Fóes”")
    assert "Brøtfr “True” Ash" in firstblow.load(text).combatants


@pytest.mark.parametrize(
    ("words", "number", "kind"),
    [
        ("three goblins", 3, "Goblin"),
        ("Twenty-one orcs", 21, "Orc"),
        ("one ogre", 1, "Ogre"),
        ("an ogre", 1, "Ogre"),
        ("a pair of wolves", 2, "Wolf"),
        ("a dozen kobolds", 12, "Kobold"),
        ("half a dozen dwarves", 6, "Dwarf"),
        ("two dozen orcs", 24, "Orc"),
        ("a score of orcs", 20, "Orc"),
    ],
)
def test_a_count_in_words(words, number, kind):
    in_a_file = firstblow.load(fight_file(man("Asa"), words, rules="odd"))
    added = firstblow.load(fight_file(man("Asa"), man("Bren"), rules="odd"))
    added.add("Red", words)
    for fight in (in_a_file, added):
        assert sum(name.startswith(kind) for name in fight.combatants) == number
