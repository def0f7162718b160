"""Setting fights up, the list of them, the party, and the log."""

import json

import pytest
from markdown_it import MarkdownIt

from firstblow.engine.record import Record
from firstblow.play.sources import examples

from web.desk import fight_file, party_hp

LURKER = """Bog lurker: Init +1; Atk slam +3 melee (1d6+1); Crit
M/d8; AC 14; HD 3d8 (hp 13); MV 20’, swim 30’; Act 1d20; SV Fort
+3, Ref +0, Will -1; AL C."""
IMPS = "Ditch imps (3): Init +2; Atk nip +0 melee (1 point); AC 11; HD 1d6; hp 5, 2, 4; MV 30'; Act 1d20;"


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("3 brig", [("3", "Brigand")]),
        ("2 orcs, an ogre and 1d6 goblins", [("2", "Orc"), ("1", "Ogre"), ("1d6", "Goblin")]),
        ("orc x3\r\n\r\n  Wight ", [("3", "Orc"), ("1", "Wight")]),
        ("gob x3", [("3", "Goblin")]),
        ("brig (2)", [("2", "Brigand")]),
        (LURKER, [("1", "Bog lurker")]),
        (
            f"2 orcs\n{LURKER}\n{IMPS}\nogre",
            [("2", "Orc"), ("1", "Bog lurker"), ("3", "Ditch imp"), ("1", "Ogre")],
        ),
        ("Orc\nAC 3, HD 2, hp 9", [("1", "Orc")]),
        (fight_file(['"elf"'], ['"4 orcs"']), [("4", "Orc")]),
    ],
)
def test_foes_as_they_are_typed(referee, text, expected):
    rows = referee.post("/api/fights/preview", {"foes": text})["rows"]
    assert [(row["count"], row["name"]) for row in rows] == expected
    referee.start(text)
    assert len(referee.fight()["sides"][1]["crowds"]) == len(expected)


def test_something_just_invented(referee):
    (row,) = referee.post("/api/fights/preview", {"foes": "AC 6 HD 1"})["rows"]
    assert (row["ac"], row["hd"], row["count"]) == (6, "1", "1")


def test_an_unknown_name_under_a_block_is_not_dropped_in_silence(referee):
    notes = referee.post("/api/fights/preview", {"foes": "Imp: AC 6; HD 1; hp 3\n2 snarks"})["notes"]
    assert '"2 snarks" is in neither the bestiary nor the library' in notes[-1]


def test_pasted_hit_points_are_kept(referee):
    referee.start(f"{LURKER}\n{IMPS}")
    assert [each["hp"] for each in referee.figures().values()][4:] == [13, 5, 2, 4]


@pytest.mark.parametrize(
    "setup",
    [
        {"foes": ""},
        {"foes": "3 zzz"},
        {"foes": "3 g"},
        {"foes": "0 orcs"},
        {"foes": "5000 orcs"},
        {"foes": "[[side]]\nname ="},
        {"foes": "orc", "rules": "chess"},
        {"foes": "orc", "rules": "missing.toml"},
        {"foes": "orc", "party": []},
        {"foes": "orc", "party": ["nobody"]},
        {"foes": "orc", "hidden": [1]},
        {"foes": "orc", "distance": -5},
    ],
)
def test_a_bad_set_up_leaves_nothing_behind(desk, referee, setup):
    before = referee.get("/api/fights")
    assert referee.send("POST", "/api/fights", setup | {"start": True}).status_code == (
        404 if setup.get("party") else 400
    )
    assert referee.get("/api/fights") == before
    desk.restart()
    assert referee.get("/api/fights") == before


def test_every_shipped_fight_starts_has_its_pages_and_stays_on_the_list(referee):
    shipped = referee.get("/api/fights")
    assert len(shipped) == len(examples())
    for fight in shipped:
        assert "<table" in referee.get(f"/fights/{fight['id']}/sheet")  # of figures, or of units alone
        assert referee.post(f"/api/fights/{fight['id']}/open")["state"] == "open"
        assert 'id="cursor"' in referee.get("/")
        for name in referee.figures():
            assert "dialog-title" in referee.get("/part/figure", who=name)
    assert referee.get("/api/fights")[: len(shipped)] == shipped


def test_a_finished_fight_is_shown_and_not_played_again(desk, referee, monkeypatch):
    id = referee.start("3 orcs", foes_roll_themselves=True)
    finished = referee.do("auto", side="Party")
    log = referee.get(f"/api/fights/{id}/log")
    assert finished["over"]
    assert finished["odds"]["win"] == (finished["outcome"] == "Victory to Party.")
    monkeypatch.setattr(Record, "run", None)
    desk.restart()
    assert (referee.fight(), desk.table.open_fight.odds_job()) == (finished, None)
    referee.post(f"/api/fights/{id}/pause")
    assert referee.get(f"/api/fights/{id}/log") == log
    assert referee.post(f"/api/fights/{id}/open")["state"] == "finished"
    assert referee.fight() == finished


def test_the_party_is_written_up(desk, referee):
    sheet = referee.post("/api/party", {"name": "Wat", "character_class": "cleric", "max_hp": 5})
    assert referee.send("POST", "/api/party", sheet | {"name": "wat"}).status_code == 400
    referee.put(f"/api/party/{sheet['id']}", sheet | {"hp": 2})
    desk.restart()
    assert party_hp(referee)["Wat"] == 2
    referee.delete(f"/api/party/{sheet['id']}")
    assert "Wat" not in party_hp(referee)
    assert "odd" in [each["name"] for each in referee.get("/api/packs")]


def test_a_fantastic_strikes_odds_move_with_its_target(referee):
    hero = '{ name = "Asa", class = "fighting-man", level = 4 }'
    referee.start(fight_file([hero], ['"ogre"'], "man-to-man"))
    for target in (7, 9):
        odds = referee.get("/part/feat-odds", who="Asa", foe="Ogre", effect="slay", target=target)
        totals = [one + other + odds["modifier"] for one in range(1, 7) for other in range(1, 7)]
        assert odds["success"] == pytest.approx(sum(total > target for total in totals) / 36)
        assert odds["partial"] == pytest.approx(totals.count(target) / 36)


@pytest.mark.parametrize(
    "name",
    ["<script>x</script>", "=1+1", "[a](b)", "# a | b", "1. *a* `b`", "&amp; \\", "---", "http://a.example"],
)
def test_markdown_keeps_a_name_as_text(referee, name):
    id = referee.start("orc", title=name)
    referee.do("revise", who="Orc", name=name)
    referee.do("status", who=name, status="dead")
    tokens = MarkdownIt().enable("table").parse(referee.get(f"/api/fights/{id}/log.md"))
    inlines = [token.children for token in tokens if token.type == "inline"]
    assert {child.type for children in inlines for child in children} == {"text"}
    texts = ["".join(child.content for child in children) for children in inlines]
    assert (texts[0], f"{name} is slain." in texts, texts.count(name)) == (name, True, 2)


@pytest.mark.parametrize("text", ['private_key = "x"', "private_key = = 1", 'title = ["private"]'])
@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/game", '{"rules": "FILE"}'),
        ("/api/fights/preview", '{"foes": "orc", "rules": "FILE"}'),
        ("/api/fights", """{"foes": "rules = 'FILE'\\n[[side]]\\nname = 'A'\\nmembers = []"}"""),
        ("/api/lab/tables", '{"table": "hit", "packs": ["odd", "FILE"]}'),
        ("/api/lab/compare", '{"foes": "orc", "packs": ["odd", "FILE"], "trials": 1}'),
        ("/api/draws", '{"table": "woods", "rules": "FILE"}'),
    ],
)
def test_a_request_learns_nothing_of_a_file_elsewhere_that_is_no_pack(
    referee, tmp_path_factory, path, body, text
):
    """Not even that it is there."""
    file = tmp_path_factory.mktemp("elsewhere") / "settings.toml"
    body = json.loads(body.replace("FILE", file.as_posix()))
    while_missing = referee.send("POST", path, body)
    file.write_text(text, encoding="utf-8")
    assert (while_missing.status_code, referee.send("POST", path, body).text) == (400, while_missing.text)


def test_a_pack_elsewhere_is_still_played_and_its_mistakes_are_placed(referee, tmp_path_factory):
    file = tmp_path_factory.mktemp("elsewhere") / "house.toml"
    file.write_text('Parent = "odd"\ntitel = "Ours"', encoding="utf-8")
    assert "line 2" in referee.send("POST", "/api/game", {"rules": str(file)}).text
    file.write_text('Parent = "odd"\ntitle = "Ours"', encoding="utf-8")
    assert referee.send("POST", "/api/game", {"rules": str(file)}).status_code == 200
