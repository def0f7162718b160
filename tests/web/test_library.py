import base64
import csv
import io

import pytest
from importers.test_forms import FIFTH, OSE, SORCERER

import firstblow

from web.desk import Desk

WIGHT = "Fen wight: AC 5; HD 3; hp 14; #AT 1; D 1-4; it fears bells"


def keep(api, text, **keys):
    return api.post("/api/import", {"text": text, "keep": "library", **keys})


def names(api, words=""):
    return [each["name"] for each in api.send("GET", "/api/library", params={"words": words}).json()]


def test_nothing_is_kept_unasked_and_a_file_is_read_as_a_paste_is(desk):
    api = desk.referee
    uploaded = api.post("/api/import", {"file": base64.b64encode(OSE.encode("utf-16")).decode()})
    assert uploaded == api.post("/api/import", {"text": OSE})
    assert (uploaded["creatures"][0]["name"], names(api)) == ("Mire Hound", [])


def test_the_library_is_searched_and_overwrites_nothing(desk):
    api = desk.referee
    for text in (OSE, FIFTH, OSE, OSE.replace("3+1*", "5")):
        notes = keep(api, text)["notes"]
    assert notes[0] == 'the library has another Mire Hound, so this one is "Mire Hound no. 2"'
    assert (names(api, "hound mi"), names(api, "%")) == (["Mire Hound", "Mire Hound no. 2"], [])
    api.send("DELETE", "/api/library?name=mire hound").raise_for_status()
    assert names(api) == ["Cinder Drake", "Mire Hound no. 2"]


def test_fielding_wounding_and_renaming_leave_the_entry_alone(campaign):
    with Desk(campaign) as desk:
        api = desk.referee
        keep(api, WIGHT)
        before = api.get("/api/library")
        api.start("3 fen w", rules="dcc")
        api.do("hp", who="Fen wight 1", damage=5)
        api.do("revise", who="Fen wight 2", name="Old Tom")
        assert [api.figures()[name]["hp"] for name in ("Fen wight 1", "Old Tom", "Fen wight 3")] == [
            9,
            14,
            14,
        ]
        assert api.figures()["Old Tom"]["ac"] == 14
    with Desk(campaign) as desk:
        assert desk.referee.get("/api/library") == before
    assert "it fears bells" in before[0]["notes"]


def test_the_paste_box_reads_every_form_and_marks_its_guesses(desk):
    api = desk.referee
    preview = api.post("/api/fights/preview", {"foes": f"2 orcs\n{OSE}\n{FIFTH}"})
    assert [(row["count"], row["name"]) for row in preview["rows"]] == [
        ("2", "Orc"),
        ("1", "Mire Hound"),
        ("1", "Cinder Drake"),
    ]
    for ac, wanted in ((None, (7, True)), ("ascending", (12, False))):
        preview = api.post(
            "/api/fights/preview", {"foes": "Imp: AC 7; HD 1\nElf: AC 4; HD 1; hp 0", "ac": ac}
        )
        assert [(row["ac"], row["ac_guessed"]) for row in preview["rows"]] == [wanted]
        assert preview["notes"][0].startswith('left out: stat block "Elf')


def test_rosters_join_the_party(desk):
    api = desk.referee
    keep(api, SORCERER, keep="party", rules="dcc")
    notes = keep(api, "Name,Class,Level,HP,AC,Str\nAsa,Fighter,2,11,4,15\nBo,Juggler,1,4,9,8", keep="party")[
        "notes"
    ]
    tanner, asa = api.get("/api/party")[-2:]
    assert (tanner["armour"], tanner["shield"], tanner["weapon"], tanner["level"]) == (
        "chain",
        True,
        "long sword +1",
        2,
    )
    assert (asa["armour"], asa["shield"], asa["max_hp"], asa["abilities"]) == (
        "chain",
        True,
        11,
        {"strength": 15},
    )
    assert any(note.startswith("Bo has not joined") for note in notes)


@pytest.mark.parametrize("form", ["csv", "md"])
def test_an_export_reads_back(desk, form):
    api = desk.referee
    for text in (OSE, FIFTH, "Wisp: AC -2; HD 1-1; D 2-12"):
        keep(api, text)
    again = firstblow.read_creatures(api.send("GET", f"/api/library.{form}").content).creatures
    assert [
        (each.name, each.ac, each.ac_scale, each.hd, each.hd_bonus, [a.damage for a in each.attacks])
        for each in again
    ] == [
        ("Cinder Drake", 17, "ascending", 10, 40, ["2d10+4", "2d6+4"]),
        ("Mire Hound", 6, "descending", 3, 1, ["1d4", "1d8"]),
        ("Wisp", -2, "descending", 1, -1, ["2d6"]),
    ]


def test_a_name_stays_text(desk):
    api = desk.referee
    keep(api, 'Name,AC,HD\n"=1+1",6,1\n@cmd,6,1\n"<b>[x](y)",6,1')
    rows = list(csv.reader(io.StringIO(api.send("GET", "/api/library.csv").text)))
    assert sorted(row[0] for row in rows[1:]) == ["'=1+1", "'@cmd", "<b>[x](y)"]
    assert "| \\<b\\>\\[x\\](y) |" in api.send("GET", "/api/library.md").text
    assert "&lt;b&gt;" in api.send("GET", "/part/library").text
