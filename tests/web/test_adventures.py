"""An adventure in the campaign: read, corrected, played room by room, and settled."""

import tomllib

import pytest
from importers.test_pdf import drawn, pdf

import firstblow

from web.desk import log_of, party_hp

# Nobody misses a moth, and it harms nobody.
MOTH = 'name = "Moth", hd = 1, ac = 9, damage = "0", fearless = true'
CELLAR = f"""title = "Cellar <b>"
rules = "odd"
options = {{ initiative = "listed" }}
wandering = ["2d2 orcs"]

[[room]]
key = "1"
name = "Porch <script>"
text = "<img src=x> A secret door."
treasure = 400
members = [{{ {MOTH}, hp = [5, 6, 7] }}]

[[room]]
key = "2"
width = "10 ft"
treasure = 40
members = [{{ {MOTH}, hp = 3 }}]

[[room]]
key = "3"
treasure = 4
"""
MODULE = """The Mill

1. Porch. Orcs doze here, with 3 kobolds, by the bones of goblins.
2. Loft. 2 moths (AC 9, HD 1, hp 3, 4, Dmg 1d4) guard 40 gp.
"""


class Kept:
    def __init__(self, referee, text=CELLAR, name="cellar.toml"):
        self.referee = referee
        read = referee.send("POST", "/api/adventures/import", content=text, params={"name": name})
        self.id = read.json()["id"]
        self.url = f"/api/adventures/{self.id}"

    def key(self):
        return self.referee.get(self.url)

    def room(self, at):
        return self.key()["rooms"][at]

    def at(self, at):
        return f"{self.url}/rooms/{self.room(at)['id']}"

    def present(self, at):
        return [(each["cells"]["hp"], each["wounds"]) for each in self.room(at)["present"]]

    def fight(self, at, **how):
        return self.referee.post(f"{self.at(at)}/fight", how)["id"]

    def correct(self, at, **cells):
        url = f"{self.at(at)}/creatures/{self.room(at)['creatures'][0]['id']}"
        return self.referee.send("PATCH", url, cells)

    def win(self, at):
        id = self.fight(at)
        for name in [each for each in self.referee.figures() if each.startswith("Moth")]:
            self.referee.do("hp", who=name, hp=0)
        play_out(self.referee)
        return id


def play_out(referee):
    fight = referee.fight()
    while not fight["over"]:
        fight = referee.do("answer")


@pytest.fixture
def cellar(referee):
    return Kept(referee)


def test_a_room_remembers_its_survivors_and_an_undo_takes_that_back(desk, referee, cellar):
    cellar.fight(0)
    assert cellar.fight(0) == referee.fight()["id"]
    referee.do("hp", who="Moth 1", hp=0)
    referee.do("hp", who="Moth 2", hp=2)
    for name in party_hp(referee):
        referee.do("status", who=name, status="fled")
    play_out(referee)
    desk.restart()
    assert (cellar.room(0)["state"], cellar.present(0)) == ("fled from", [("6", 4), ("7", 0)])
    referee.do("undo")
    assert cellar.room(0)["state"] == "under way"
    referee.do("redo")
    cellar.fight(0)
    assert [each["hp"] for name, each in referee.figures().items() if name.startswith("Moth")] == [2, 7]


@pytest.mark.parametrize("flees", [True, False])
def test_the_pieces_of_one_that_has_split_hold_its_room_and_it_is_beaten_only_with_them(referee, flees):
    split = '{ when = "at the start", summons = { creature = "small ochre jelly", count = "2", replaces = true } }'
    members = f"members = [{{ {MOTH}, powers = [{split}] }}]"
    vat = Kept(referee, f'rules = "odd"\n[[room]]\nkey = "1"\n{members}\n')
    id = vat.fight(0)
    while "Small ochre jelly 2" not in referee.figures():
        referee.do("answer")
    referee.do("status", who="Party" if flees else "Foes", status="fled" if flees else "dead")
    play_out(referee)
    left = [(each["cells"]["count"], each["cells"]["name"]) for each in vat.room(0)["present"]]
    assert left == [("2", "Small ochre jelly")] * flees
    assert any(each["xp"] for each in referee.post(f"/api/fights/{id}/shares", {})) is not flees


def test_a_deleted_fight_leaves_its_wounds_in_the_room_or_else_no_trace(referee, cellar):
    referee.delete(f"/api/fights/{cellar.fight(1)}")
    assert (cellar.room(1)["state"], cellar.present(1)) == ("unvisited", [("3", 0)])
    id = cellar.fight(1)
    referee.do("hp", who="Moth", hp=1)
    referee.delete(f"/api/fights/{id}")
    assert (cellar.room(1)["state"], cellar.present(1)) == ("fled from", [("3", 2)])
    referee.delete(f"{cellar.at(1)}/cleared")
    assert cellar.present(1) == [("3", 0)]


def test_going_home_settles_every_room_once_and_can_be_taken_back(referee, cellar):
    def fortunes():
        return [each["coin"] for each in referee.get("/api/party")]

    before, first = fortunes(), cellar.win(0)
    cellar.win(1)
    referee.post(f"{cellar.at(2)}/cleared")
    assert (cellar.key()["to_settle"], cellar.key()["coin"]) == (["1. Porch <script>", "Room 2"], 444)
    # Four moths of one hit die are worth 100 each, and a coin is worth 1.
    assert "of 844" in referee.send("GET", f"/part/adventure/{cellar.id}/settle").text
    referee.post(f"{cellar.url}/settle", {"coin": 444})
    assert fortunes() == [each + 444 // len(before) for each in before]
    assert (cellar.key()["to_settle"], cellar.key()["coin"]) == ([], 0)
    assert referee.send("POST", f"{cellar.url}/settle", {}).status_code == 400
    referee.delete(f"/api/fights/{first}/settle")
    assert (fortunes(), len(cellar.key()["to_settle"]), cellar.key()["coin"]) == (before, 2, 444)


def test_one_who_falls_in_a_later_room_is_buried_there_and_has_no_share(referee, cellar):
    cellar.win(0)
    cellar.fight(1)
    referee.do("hp", who="Hild", hp=0)
    referee.do("hp", who="Moth", hp=0)
    play_out(referee)
    lines = referee.post(f"{cellar.url}/settle", {"coin": 300})["chronicle"]
    assert [each for each in lines if "Hild" in each] == ["Hild is dead. Fell at level 2, in “Room 2”."]


def test_one_roll_clears_a_room(referee, cellar):
    cellar.correct(1, hp=1, ac=30)
    cellar.fight(1, quick=True)
    play_out(referee)
    assert [line for line in log_of(referee) if "d100" in line]
    assert cellar.room(1)["state"] == "cleared"


def test_foes_who_are_put_in_a_cleared_room_are_all_that_it_has(referee, cellar):
    cellar.win(1)
    assert referee.send("POST", f"{cellar.at(1)}/fight", {}).status_code == 400
    referee.send("PATCH", cellar.at(1), {"foes": "2 orcs"})
    room = cellar.room(1)
    assert (room["state"], [each["cells"]["name"] for each in room["present"]]) == ("unvisited", ["Orc"])


def test_a_wandering_band_comes_on_its_number_and_is_fought_as_a_room_is(referee, cellar):
    assert "nothing comes" in referee.post(f"{cellar.url}/wander", {"die": 2})["text"]
    assert cellar.key()["met"] == []
    referee.post(f"{cellar.url}/wander", {"die": 1})
    (band,) = cellar.key()["met"]
    referee.post(f"{cellar.url}/rooms/{band['id']}/fight", {})
    count = int(band["present"][0]["cells"]["count"])
    assert 2 <= count <= 4
    assert f"Orc ×{count}" in referee.get("/api/fights")[-1]["summary"]


def test_a_guess_is_corrected_in_place_and_a_slip_changes_nothing(referee):
    mill = Kept(referee, MODULE, "mill.txt")
    assert mill.room(0)["creatures"][0]["guesses"] == ["it is only named here"]
    assert "orc" in mill.room(0)["notes"][0]
    mill.correct(0, name="ogre", count="2")
    ogre = mill.room(0)["creatures"][0]
    assert (ogre["cells"]["count"], ogre["cells"]["hd"], ogre["guesses"]) == ("2", "4+1", [])
    mill.correct(1, count="1", ac="4", damage="1d3/1d6", name="Orc")
    cells = {"count": "1", "name": "Orc", "ac": "4", "hd": "1", "hp": "3", "damage": "1d3/1d6"}
    for slip in (
        {"hp": "many"},
        {"ac": "x"},
        {"count": "0"},
        {"count": 10**6},
        {"hd": "?"},
        {"damage": "ow"},
    ):
        assert mill.correct(1, **slip).status_code == 400
    assert mill.room(1)["creatures"][0]["cells"] == cells


def test_it_is_exported_as_a_file_and_with_the_campaign(referee, cellar, tmp_path):
    referee.post(f"{cellar.url}/rooms", {"key": "1a", "foes": "ogre", "after": cellar.room(0)["id"]})
    text = referee.send("GET", f"{cellar.url}/file.toml").text
    assert [each["key"] for each in tomllib.loads(text)["room"]] == ["1", "1a", "2", "3"]
    assert referee.send("GET", f"{Kept(referee, text).url}/file.toml").text == text
    (tmp_path / "all.json").write_text(referee.send("GET", "/api/export").text, encoding="utf-8")
    with firstblow.Campaign.restore(tmp_path / "all.json", tmp_path / "again.firstblow") as again:
        again.export(tmp_path / "again.json")
    assert "A secret door" in (tmp_path / "again.json").read_text(encoding="utf-8")


def test_a_rooms_danger_is_for_the_party_as_it_stands(referee):
    """The ogre strikes first, for 2, and then can hardly be missed."""
    ogre = 'name = "Ogre", hd = 1, hp = 1, ac = 30, attack = 50, damage = "2"'
    text = f'rules = "odd"\nparty = {{ surprised = true }}\n[[room]]\nkey = 1\nmembers = [{{ {ogre} }}]'
    kept = Kept(referee, text)

    def deaths():
        (danger,) = referee.post(f"{kept.url}/dangers", {"trials": 3, "seed": 1}).values()
        return danger["any_death"]

    assert deaths() == 0
    for each in referee.get("/api/party"):
        referee.put(f"/api/party/{each['id']}", each | {"hp": 1})
    assert deaths() == 1


def test_players_see_none_of_it_and_its_text_stays_text(referee, cellar):
    seats = [referee.seat("player", "Hild"), referee.seat("screen")]
    cellar.fight(0)
    views = [each.view() for each in seats]
    referee.post(f"{cellar.url}/wander", {"die": 1})
    assert [each.view() for each in seats] == views
    for seat, page in zip(seats, ("/play", "/screen"), strict=True):
        shown = seat.send("GET", page).text + seat.send("GET", "/api/view").text
        assert [word for word in ("Moth", "Porch", "secret door", "Cellar") if word in shown] == ["Moth"]
    pages = [f"/adventure?id={cellar.id}&tab={tab}" for tab in ("key", "check")]
    for page in (
        *pages,
        f"/adventure/{cellar.id}/sheet",
        f"/part/adventure/{cellar.id}/room?room={cellar.room(0)['id']}",
    ):
        shown = referee.send("GET", page).text
        assert "&lt;img src=x&gt; A secret door" in shown
        assert "Porch <script>" not in shown


def test_a_new_campaign_has_an_adventure_only_for_the_default_game(referee):
    assert [each["title"] for each in referee.get("/api/adventures")] == ["The Salt Cellars"]
    referee.post("/api/game", {"rules": "dcc"})
    assert referee.get("/api/adventures") == []
    assert "No adventure is kept" in referee.send("GET", "/adventure").text


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.pdf", b"%PDF-1.4 torn", "damaged"),
        ("a.txt", b"", "no keyed rooms"),
        ("a.toml", b"room = 3", "room"),
    ],
)
def test_a_file_that_cannot_be_read_is_refused_and_nothing_is_kept(referee, name, data, words):
    refused = referee.send("POST", "/api/adventures/import", content=data, params={"name": name})
    assert refused.status_code == 400
    assert words in refused.json()["error"]
    assert len(referee.get("/api/adventures")) == 1


def test_the_library_page_takes_as_large_a_pdf_as_the_adventure_page_does(referee):
    data = pdf([drawn(50, 100, "1. Hall. 3 gnashes (AC 6, HD 1).")], ["%" + "x" * 28_000_000])
    assert Kept(referee, data, "big.pdf").room(0)["creatures"][0]["cells"]["count"] == "3"
    upload = {"content": data, "params": {"keep": "library"}}
    assert referee.seat("screen").send("POST", "/part/import/file", **upload).status_code == 403
    assert referee.send("POST", "/part/import/file", **upload).status_code == 200
    assert [each["name"].lower()[:5] for each in referee.get("/api/library")] == ["gnash"]


def test_the_tables_dice_bring_all_who_have_that_roll(referee):
    table = "1-2. 4 orcs\n3. 2 zombies and an ogre\n4. Bells"
    mill = Kept(referee, f"# Mill\n## Wandering monsters\n{table}\n## 1. Hall\nBare.", "mill.md")

    def comers(dice):
        referee.send("PATCH", mill.url, {"wandering_dice": dice})
        before = len(mill.key()["met"])
        referee.post(f"{mill.url}/wander", {"die": 1})
        met = mill.key()["met"]
        return [each["cells"]["name"] for band in met[: len(met) - before] for each in band["present"]]

    assert mill.key()["wandering_dice"] == "1d4"
    assert "Bells" in mill.key()["wandering"]["notes"][0]
    orcs = f"{mill.url}/rooms/wandering/creatures/{mill.key()['wandering']['creatures'][0]['id']}"
    assert referee.send("PATCH", orcs, {"roll": "4-2"}).is_client_error
    referee.send("PATCH", orcs, {"roll": "2-3"})
    assert comers("3d1") == ["Orc", "Zombie", "Ogre"]
    assert comers("3d100") == []  # but for one time in a million
    assert "no monsters" in mill.key()["last_check"]
    assert "2-3: " in referee.get(f"/adventure/{mill.id}/sheet")


def test_under_dcc_going_home_offers_the_usual_award_for_each_fight(referee):
    referee.post("/api/game", {"rules": "dcc"})
    cellar = Kept(referee, CELLAR.replace('"odd"', '"dcc"'))
    cellar.win(0)
    cellar.win(1)
    form = referee.send("GET", f"/part/adventure/{cellar.id}/settle").text
    assert 'name="xp" min="0" placeholder="0" value="4"' in form


def test_a_block_that_prints_no_specials_can_be_given_those_of_its_namesake(referee):
    crypt = Kept(referee, "1. Crypt. 2 ghouls (AC 4, HD 3, Dmg 1d8) wait here.", "crypt.txt")
    (ghouls,) = crypt.room(0)["creatures"]
    assert (ghouls["namesake"], "paraly" in ghouls["played"]) == ("ghoul", False)
    crypt.correct(0, like="ghoul")
    (ghouls,) = crypt.room(0)["creatures"]
    assert (ghouls["namesake"], "paraly" in ghouls["played"]) == ("", True)
    assert [ghouls["cells"][each] for each in ("count", "ac", "hd", "damage")] == ["2", "4", "3", "1d8"]


def test_a_wounded_survivor_is_numbered_with_its_fellows(referee, cellar):
    cellar.fight(0)
    referee.do("hp", who="Moth 1", hp=2)
    referee.do("status", who="Party", status="fled")
    play_out(referee)
    cellar.fight(0)
    assert [name for name in referee.figures() if name.startswith("Moth")] == ["Moth 1", "Moth 2", "Moth 3"]


def test_the_text_beside_a_fight_is_not_broken_where_its_printed_lines_were(referee):
    Kept(referee, MODULE.replace("with 3", "with\n3").replace("the bones", "the\nbones"), "mill.txt").fight(0)
    assert "by the bones" in referee.fight()["room"]["text"]


def test_what_dcc_does_to_every_foreign_block_is_said_once_and_is_no_guess(referee):
    referee.post("/api/game", {"rules": "dcc"})
    orcs = "2 Orcs: AC 14, HD 1, #At 1 spear, Dam 1d6, Mv 30', Sv F1, ML 8"
    key = Kept(referee, f"The Mill\n\n1. Porch. {orcs}\n\n2. Loft. {orcs}\n", "mill.txt").key()
    assert "DCC" not in str(key["rooms"])
    assert [room["creatures"][0]["guesses"] for room in key["rooms"]] == [[], []]
    assert sum("attack bonuses" in note or "saving throws" in note for note in key["notes"]) == 2


def test_an_empty_table_of_wandering_monsters_has_no_dice(referee):
    assert Kept(referee, "# Mill\n## 1. Hall\nBare.", "mill.md").key()["wandering_dice"] == ""


def test_a_wandering_check_takes_a_turn_of_a_spell(referee, cellar):
    wren = referee.post("/api/party", {"name": "Wren", "character_class": "magic-user", "max_hp": 4})["id"]
    referee.post(f"/api/party/{wren}/cast", {"spell": "shield"})
    referee.post(f"{cellar.url}/wander", {"die": 2})
    assert "shielded for 1 turn" in referee.get(f"/api/party/{wren}/day")["burdens"]
    assert "no longer shielded" in referee.post(f"{cellar.url}/wander", {"die": 2})["text"]
