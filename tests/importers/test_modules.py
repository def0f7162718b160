"""Keyed rooms from a module."""

import json
import os
from dataclasses import replace
from pathlib import Path

import pytest
from importers.fuzzing import try_a_module
from importers.test_pdf import drawn, pdf

import firstblow
from firstblow.campaign.adventures.key import keyed_room
from firstblow.campaign.adventures.records import kept_from
from firstblow.cli.campaign_file import pack_for
from firstblow.errors import Refusal
from firstblow.importers.modules.mentions import counts_in
from firstblow.packs.toml.document import Document
from firstblow.prep.adventure_sources import open_adventure
from firstblow.prep.adventures import as_toml, read_adventure_file
from firstblow.prep.modules import from_file, read_module
from firstblow.store.adventure_records import Visit

CORPORA = Path(os.environ.get("FIRSTBLOW_CORPORA", ""))
BX = pack_for("bx", None)
MODULE = """The Mill

Rumours
1. The miller is dead.
2. The wheel turns at night.

1. Porch. In the webs lurk 3 mill spiders (AC 7, HD 2, Dmg 1d8). A sack has 200 sp and 5 gp.
12
2. Race. The passage is 10' wide. Two mill spiders wait here.
3. Loft. Four skeletons stand over the bones of goblins.

Wandering monsters: 1-2 stirges (1d4).
"""


def test_rooms_have_creatures_that_are_inline_printed_elsewhere_or_only_named():
    read = read_module(MODULE.encode(), BX)
    assert [(r.key, r.name, r.width, r.treasure) for r in read.rooms] == [
        ("1", "Porch", None, 25),
        ("2", "Race", "10 ft", None),
        ("3", "Loft", None, None),
    ]
    assert [(c.count, c.source) for r in read.rooms for c in r.creatures] == [
        (3, "inline"),
        (2, "elsewhere"),
        (4, "bestiary"),
    ]
    assert [(c.count, c.name) for c in read.wandering] == [("1d4", "Stirge")]
    assert "goblin" in read.notes[0]


def creatures_of(room):
    return [(each.count, each.member["name"].lower()) for each in room.creatures]


def one_room(text):
    read = read_module(f"1. Hall. {text}".encode(), BX)
    return creatures_of(read.rooms[0]), read.notes


@pytest.mark.parametrize(
    ("text", "creatures"),
    [
        ("Orcs (6) sit here.", [(6, "orc")]),
        ("Half a dozen kobolds serve two dozen orcs.", [(6, "kobold"), (24, "orc")]),
        ("Half a dozen imps (AC 3, HD 1) wait.", [(6, "imp")]),
        ("One hundred bats hang here.", [(100, "bat")]),
        ("Monsters: Goblin x5, Hobgoblin (×2), 3x orc", [(5, "goblin"), (2, "hobgoblin"), (3, "orc")]),
        ("Imp x4 (AC 3, HD 1)", [(4, "imp")]),
        ("6 goblins sleep, and 3 more goblins keep watch.", [(6, "goblin"), (3, "goblin")]),
        ("Anselm (AC 4, HD 3) is attended by 2 zombies.", [(1, "anselm"), (2, "zombie")]),
        ("Three wolves and a dire wolf.", [(3, "wolf"), (1, "dire wolf")]),
        ("3 giant rats. A rat is on the bed.", [(3, "giant rat")]),
        ("\n- Imps (4): AC 6, HD 1, ML 7\n- 2 zombies", [(4, "imp"), (2, "zombie")]),
        (
            "\n\n| Name | No. | HD | AC |\n|---|--:|---|---|\n| Ash king | 1 | 6 | 3 |\n| Ash hound | 2 | 2 | 6 |",
            [(1, "ash king"), (2, "ash hound")],
        ),
        ("Stirges (1d4).", [("1d4", "stirge")]),
        ("Giant centipedes (1d2).", [("1d2", "giant centipede")]),
        ("Twenty-five kobolds cower.", [(25, "kobold")]),
        (
            "Six orcs wait: 4 orc guards (AC 6, HD 1) and 2 orc archers (AC 7, HD 1).",
            [(4, "orc guard"), (2, "orc archer")],
        ),
        (
            "21 gnash warriors guard 12 young gnashes (AC 9, HD 1).\n2. Den. 3 gnashes (AC 6, HD 2).",
            [(12, "young gnash"), (21, "gnash")],
        ),
    ],
)
def test_counts(text, creatures):
    assert one_room(text) == (creatures, [])


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("The idol (HD 4, hp 20) wakes.", '"HD 4, hp 20) wakes" looks like a field'),
        ("2 gnolls (hp 1, 2, 3) wait.", '"hp 1, 2, 3) wait" looks like a field'),
        ("It has a bite (2d6).", "looks like an attack"),
        ("3 glimmerlings attack at once.", '"3 glimmerlings" may be creatures'),
        ("3 orcs eat. At night there are 5 orcs.", "counted already: 5 orcs"),
    ],
)
def test_what_is_not_used_is_pointed_out(text, note):
    (said,) = one_room(text)[1]
    assert note in said


@pytest.mark.parametrize(
    "block",
    [
        "Eel-men (4): Init +1; Atk spear +2 melee (1d8);\nAC 12; HD 2d8; MV 20'; Act 1d20; SV Fort +1; AL C.",
        "In the race lurk 4 eel-men (HD 2, Dmg 1d8, AC 7).",
        "\n\nEel-men (4)\nHit Dice: 2\nArmor Class: 7\nDamage: 1d8",
    ],
)
def test_a_block_may_begin_before_its_armour_class(block):
    read = read_module(f"1. Hall. It is wet.\n{block}\n2. Cell. A rat (AC 7, HD 1).".encode(), BX)
    (eel,) = read.rooms[0].creatures
    assert (eel.name.lower(), eel.count, eel.hd, eel.attacks[0].damage) == ("eel-men", 4, 2, "1d8")


@pytest.mark.parametrize(
    ("opening", "turn", "title"),
    [
        ("Cellars The Mill\nCellars", "{page}\nThe Mill Cellars", "Cellars"),
        ("The Mill", "The Mill\n{page}", "The Mill"),
        ("The Mill", "\fThe Mill", "The Mill"),
    ],
)
def test_a_text_files_running_heads_are_left_out(opening, turn, title):
    text = "It is\n" + "very\n" * 20
    rooms = [f"{n}. Hall. {text}{turn.format(page=n + 10)}\nwet." for n in range(1, 5)]
    read = read_module("\n".join([opening, *rooms]).encode(), BX)
    assert read.title == title
    assert {tuple(each.text.split()) for each in read.rooms} == {(*text.split(), "wet.")}


def test_the_rows_of_a_table_are_no_running_heads():
    table = "".join(f"{n}\nNothing\n" for n in range(1, 7))
    read = read_module(f"1. Hall. Roll.\n{table}2. Cell. Bare.".encode(), BX)
    assert read.rooms[0].text.count("Nothing") == 6


def test_hit_points_run_over_their_line():
    read = read_module("1. Hall.\n3 Orcs: AC 6, HD 1\nHP 2 ☐☐ 1 ☐\n 3 ☐☐☐\n2. Cell. Bare.".encode(), BX)
    assert read.rooms[0].creatures[0].hp == [2, 1, 3]


@pytest.mark.parametrize(("others", "scale", "is_guess"), [(3, "descending", False), (15, "ascending", True)])
def test_a_middling_armour_class_runs_as_the_modules_others_do(others, scale, is_guess):
    text = f"1. Hall. An ooze (AC 9, HD 2).\n2. Cell. A knight (AC {others}, HD 3)."
    (ooze,) = read_module(text.encode(), BX).rooms[0].creatures
    assert (ooze.ac_scale, bool(ooze.guesses)) == (scale, is_guess)


@pytest.mark.parametrize(
    "keys",
    [
        {
            "Area 1-1 – Gate:": "1-1",
            "Area 1-2 – Gate:": "1-2",
            "Area 1-2a – Gate:": "1-2a",
            "Area 2-1 – Gate:": "2-1",
        },
        {"**1. Gate.**": "1", "**2-6. Gate.**": "2-6", "**7. Gate.**": "7"},
        {"## 1-1 Gate\n": "1-1", "## 1-2 Gate\n": "1-2"},
        {"## 1 | Gate\n": "1", "## 2 | Gate\n": "2"},
    ],
)
def test_keys(keys):
    read = read_module("".join(f"{each} It is bare.\n\n" for each in keys).encode(), BX)
    assert [(each.key, each.name) for each in read.rooms] == [(key, "Gate") for key in keys.values()]


def test_a_pdf_may_be_larger_than_any_other_file(tmp_path):
    data = pdf([drawn(50, 100, "1. Hall. 3 orcs (AC 6, HD 1).")], ["%" + "x" * 21_000_000])
    (tmp_path / "big.pdf").write_bytes(data)
    assert creatures_of(open_adventure(tmp_path / "big.pdf", None, lambda _: BX)[0].rooms[0]) == [(3, "orc")]
    os.truncate(tmp_path / "big.pdf", 500_000_001)
    with pytest.raises(Refusal, match="limit of 500,000,000 bytes"):
        open_adventure(tmp_path / "big.pdf", None, lambda _: BX)


def test_an_adventure_file_is_read_as_it_was_written():
    text = as_toml(read_module(MODULE.encode(), BX))
    assert "Porch" in text
    assert as_toml(from_file(read_adventure_file(Document.parse("mill", text)), BX)) == text


def test_the_file_in_the_docs_is_read():
    page = (Path(__file__).parents[2] / "docs" / "adventures.md").read_text(encoding="utf-8")
    text = page.partition("```toml\n")[2].partition("```")[0]
    assert firstblow.delve(text, trials=1).rooms[0].foes == "3 × Goblin"


def test_too_many_rooms_are_refused():
    with pytest.raises(Refusal, match="2,000 rooms"):
        read_module(b"## 1. Cell\n" * 2001, BX)


def test_a_spoilt_module_is_refused_or_else_can_be_kept_saved_and_read_again():
    assert sum(try_a_module(seed) for seed in range(60)) > 30


def is_right(room, labelled):
    left = list(room.creatures)
    for each in labelled:
        names = [(c, f"{c.name} {c.member['name']}".lower()) for c in left if c.count == each["count"]]
        alike = [c for c, name in names if each["name"] in name]
        if not alike:
            return False
        left.remove(alike[0])
    return not left


@pytest.mark.skipif(not CORPORA.name, reason="FIRSTBLOW_CORPORA is not set")
def test_published_modules_are_read():
    wanted, missed, wrong = 0, [], []
    for path in sorted(CORPORA.glob("adventures/*/key.json")):
        key = json.loads(path.read_text(encoding="utf-8"))
        files = key["path"] if isinstance(key["path"], list) else [key["path"]]
        data = b"\n".join((path.parent / Path(each).name).read_bytes() for each in files)
        read = read_module(data, pack_for(key["rules"], None))
        rooms = {each.key: each for each in read.rooms}
        for each in (each for each in key["rooms"] if not each.get("doubtful")):
            wanted += 1
            if (room := rooms.pop(each["key"], None)) is None:
                missed.append((path.parent.name, each["key"]))
            elif not is_right(room, each["creatures"]):
                wrong.append((path.parent.name, room.key, [(c.count, c.name) for c in room.creatures]))
                said = [note for note in read.notes if note.startswith(f"room {room.key}:")]
                said += [guess for c in room.creatures for guess in c.guesses]
                assert any(c["name"] in " ".join(said).lower() for c in each["creatures"]), wrong[-1]
        assert set(rooms) <= {each["key"] for each in key["rooms"]}
    print(wanted, missed, wrong)
    assert wanted > 0
    assert len(missed) <= 0.05 * wanted
    assert len(wrong) <= 0.1 * (wanted - len(missed))


def wanderers(table):
    read = read_module(f"# Mill\n## Wandering monsters\n{table}\n## 1. Hall\nIt is bare.".encode(), BX)
    return [(each.roll, each.count, each.member["name"].lower()) for each in read.wandering], read


def test_a_wandering_table_keeps_its_rolls_its_dice_and_its_chance():
    rows, read = wanderers(
        "They come on 1-2 on 1d6.\n\n| d8 | What |\n|---|---|\n| 1-6 | 2d4 kobolds |\n"
        "| 7 | 1d3 zombies and an ogre |\n| 8 | Dripping water |"
    )
    assert rows == [("1-6", "2d4", "kobold"), ("7", "1d3", "zombie"), ("7", 1, "ogre")]
    assert (read.wandering_chance, read.wandering_dice) == (2, "1d8")
    assert read.notes == ['wandering monsters: no creature was found in row 8, "Dripping water"']
    again = from_file(read_adventure_file(Document.parse("mill", as_toml(read))), BX)
    assert ([each.roll for each in again.wandering], again.wandering_dice) == (["1-6", "7", "7"], "1d8")


def test_a_rows_number_is_no_part_of_the_block_above_it():
    rows, read = wanderers("1 in 8 each turn\n2-7. Imps (2d4): AC 3, HD 1, ML 6\n8-12. Moth (1): AC 5, HD 4")
    assert rows == [("2-7", "2d4", "imp"), ("8-12", 1, "moth")]
    assert (read.wandering[0].attacks, read.wandering_dice) == ([], "2d6")
    assert read.notes == ['wandering monsters: "1 in 8" is taken as 1 in 6']


def test_a_second_table_is_numbered_on_from_the_first():
    rows, read = wanderers("1. 2 orcs\n2-4. 3 kobolds\n## Wandering below\n1. 4 gnolls\n2. 5 zombies")
    assert rows == [("1", 2, "orc"), ("2-4", 3, "kobold"), ("5", 4, "gnoll"), ("6", 5, "zombie")]
    assert read.notes == ["wandering monsters: its 2 tables are run together as one"]


@pytest.mark.parametrize(
    ("text", "gold", "left"),
    [
        ("A sack holds 300 g.p. and 150 s.p.", 315, None),
        ("It has 25 gold pieces, 1.000 cp and 2,000\nsp.", 235, None),
        ("There are 3d6 gp, 2d6 x 100 sp and 40 gp.", 40, "3d6 gp, 2d6 x 100 sp"),
        ("Each has 4 gp. A box has 9 gp.", 9, "4 gp"),
        ("It has 2-12 e.p. in it.", None, "2-12 e.p"),
        ("The ferry costs 5 gp.", None, "5 gp"),
        ("There are gems worth 25 gp each.", None, "25 gp each"),
        ("There are 4 gems worth 25 gp each, and 3 gp.", 103, None),
        ("It is 12' high. It has two red gems for eyes (each worth 250 gp).", 500, None),
        ("Its 6 chests hold 30 gp and 10 gems worth 25 gp each.", 280, None),
        ("Six men have two gems each, worth 10 gp each.", None, "10 gp each"),
        ("There are 1d4 gems worth 10 gp each.", None, "10 gp each"),
        ("A necklace is worth 750 gp; its owners will pay 1,000 gp for it.", 750, "1,000 gp"),
    ],
)
def test_treasure_is_the_coin_that_is_surely_there(text, gold, left):
    read = read_module(f"1. Hall. {text}".encode(), BX)
    assert read.rooms[0].treasure == gold
    assert read.notes == [f"room 1: not counted in its treasure: {left}"] * bool(left)


@pytest.mark.parametrize(
    "text",
    [
        "The corpses of 4 orcs lie here.",
        "A statue of an orc stands here.",
        "A tapestry shows 5 orcs.",
        "An orc skull lies here.",
        "Three dead orcs lie here.",
        "The 3 orcs from area 9 come if there is noise.",
    ],
)
def test_the_dead_the_pictured_and_those_of_another_room_are_only_pointed_out(text):
    assert one_room(text) == ([], ["room 1: mentioned, but not taken to be there: orc"])


@pytest.mark.parametrize(
    ("text", "hp"),
    [("3 orcs (hp 7, 5, 2) wait.", [7, 5, 2]), ("2 imps (as in room 2, hp 4 each) wait.", [4])],
)
def test_a_named_creature_has_the_hit_points_that_follow_it(text, hp):
    read = read_module(f"1. Hall. {text}\n2. Cell. An imp (AC 3, HD 2, hp 9).".encode(), BX)
    assert (read.rooms[0].creatures[0].hp, read.notes) == (hp, [])


@pytest.mark.parametrize("title", ["Encounters", "Level 1 wandering monsters"])
def test_a_numbered_table_of_encounters_is_the_wandering_monsters(title):
    table = "| d4 | Who | No. | AC | HD |\n|-|-|-|-|-|\n| 1-3 | Imp | 1d6 | 3 | 1 |\n| 4 | Moth | 2 | 5 | 2 |"
    read = read_module(f"## {title}\n{table}\n## 1. Hall\nIt is bare.".encode(), BX)
    assert [(each.roll, each.count, each.ac) for each in read.wandering] == [("1-3", "1d6", 3), ("4", 2, 5)]


def test_a_note_stays_with_its_own_room_where_keys_begin_again():
    read = read_module(b"## 1. Hall\nOrcs were here.\n## 2. Cell\n## 1. Crypt\nGnolls were here.", BX)
    said = "mentioned, but not taken to be there: "
    notes = [(each.key, each.notes) for each in kept_from(read, BX).rooms]
    assert notes == [("1", [said + "orc"]), ("2", []), ("1", [said + "gnoll"])]


def test_a_table_may_run_on_in_a_sentence():
    rows, read = wanderers("Roll (2 in 6): 1-4 giant\nrats (1d4), 5 goblins (1d2); 6 an ogre.")
    assert rows == [("1-4", "1d4", "giant rat"), ("5", "1d2", "goblin"), ("6", 1, "ogre")]
    assert (read.wandering_chance, read.wandering_dice) == (2, "1d6")
    assert wanderers("They are: 1 ogre, 2 orcs.")[0] == [("", 1, "ogre"), ("", 2, "orc")]


LAIR = """A. ORC LAIR
There is a 1-2 on 1d6 chance each hour to encounter 1d6 orcs.
1d6 Wandering Orcs: AC 14, HD 1, Dam 1d8, ML 8, XP 25 ea.
4 Orcs: AC 14, HD 1, Dam 1d6, ML 8, XP 25 ea.
1. GATE: A troll (AC 16, HD 6, Dam 1d10) guards it.
2. CELL: A merchant waits here for his ransom.
Merchant: AC 11, HD 1, Dam 1d3, ML 7 (9 with friends).
"""


def test_wanderers_that_are_printed_in_a_room_bring_their_chance_and_do_not_live_there():
    read = read_module(LAIR.encode(), BX)
    assert creatures_of(read.rooms[0]) == [(4, "orc")]
    assert ([each.count for each in read.wandering], read.wandering_chance) == (["1d6"], 2)


def test_one_who_may_be_a_captive_is_pointed_out():
    rooms = read_module(LAIR.encode(), BX).rooms
    flagged = [c.name for room in rooms for c in room.creatures if "captive" in " ".join(c.guesses)]
    assert flagged == ["Merchant"]


def test_what_is_played_is_not_listed_as_left_to_the_referee():
    lair, _, cell = (keyed_room(BX, each) for each in kept_from(read_module(LAIR.encode(), BX), BX).rooms)
    assert lair.creatures[0].unused == []
    assert cell.creatures[0].unused == ["ML 7 (9 with friends)"]


def test_text_that_was_set_in_a_column_runs_on_in_the_key():
    read = read_module(b"1. Hall. It has a\nlow roof.\nA door is\n(just) ajar:\n- north\n- south", BX)
    text = keyed_room(BX, kept_from(read, BX).rooms[0]).text
    assert text == "It has a low roof.\nA door is (just) ajar:\n- north\n- south"


def test_the_key_says_what_play_has_left_on_a_creature():
    room = kept_from(read_module(b"1. Hall. It has 2 orcs.", BX), BX).rooms[0]
    charmed = room.residents[0].member | {"count": 1, "lasting": {"under charmed": 1}}
    (left,) = keyed_room(BX, replace(room, visits=[Visit("a fight", "cleared", [charmed])])).got_away
    assert left.played.startswith("charmed, ")


def test_a_count_in_words_may_have_any_of_the_tens():
    assert counts_in("Twenty-five orcs and seventy-two kobolds camp here.") == ["25", "72"]
