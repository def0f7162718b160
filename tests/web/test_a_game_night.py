"""Where a fight meets what is round it: the room, the party's page and the players' phones."""

from web.desk import fight_file, log_of, play_until
from web.test_adventures import Kept

ASA = '{ name = "Asa", class = "fighter", level = 8, hp = 90, armour = "plate" }'
PAGE = {"X-Part": "live"}


def page_after(seat, command, **body):
    body["question"] = seat.view()["question"]
    return seat.send("POST", f"/api/fight/{command}", body, headers=PAGE).text


def sheet_of(referee, name):
    return next(each for each in referee.get("/api/party") if each["name"] == name)


def test_the_last_blow_in_a_room_leads_back_to_the_adventure(referee):
    kept = Kept(referee)
    kept.fight(1)
    page = page_after(referee, "status", who="Moth", status="dead")
    assert f'href="/adventure?id={kept.id}#room-{kept.room(1)["id"]}">Back to the adventure' in page


def test_a_rooms_text_is_beside_its_fight_for_the_referee_alone(referee):
    Kept(referee).fight(0)
    assert "&lt;img src=x&gt; A secret door." in referee.get("/")
    sam = referee.seat("player", "Osric")
    assert "secret door" not in sam.get("/play") + str(sam.view())


def test_a_room_can_begin_with_a_surprise(referee):
    kept = Kept(referee)
    kept.fight(1, surprise="party")
    assert "Osric is surprised" in " ".join(log_of(referee))
    kept.fight(0, surprise="roll")
    assert "surprise" in referee.fight()["prompt"]["heading"]


def test_foes_go_on_rolling_for_themselves_from_room_to_room(referee):
    kept = Kept(referee)
    kept.fight(0)
    referee.do("auto", side="Foes", on=True)
    kept.fight(1)
    assert [side["auto"] for side in referee.fight()["sides"]] == [False, True]


def test_one_form_has_the_whole_party_flee(referee):
    referee.start("orc", initiative="listed")
    play_until(referee, "Party: orders")
    assert """data-values='["Hild", "Anselm", "Ysolde"]'""" in referee.get("/part/order", who="Osric")
    sam = referee.seat("player", "Osric", "Anselm")
    assert """data-values='["Anselm"]'""" in sam.get("/part/order", who="Osric")


def test_the_parries_say_who_is_attacking(referee):
    ogre = '{ name = "Ogre", hd = 4, hp = 30, weapon = "sword" }'
    referee.start(fight_file([ASA], [ogre], "man-to-man"))
    orders = play_until(referee, "Party: parries")["prompt"]["orders"]
    assert [each["text"] for each in orders] == ["does not parry Ogre; strikes Ogre"]


def test_a_phone_shows_its_characters_as_they_are_once_the_fight_is_over(referee):
    sam = referee.seat("player", "Osric")
    referee.start("orc")
    referee.do("hp", who="Osric", damage=4)
    assert "Osric today" not in sam.get("/play")
    referee.do("status", who="Orc", status="dead")
    assert "Osric today <small>11 of 15 hp" in sam.get("/play")
    before = sam.view()["revision"]
    referee.post("/api/party/heal")
    assert "Osric today <small>15 of 15 hp" in sam.get("/play")
    assert sam.view()["revision"] > before


def test_a_deleted_character_leaves_the_fight_and_the_phone(referee):
    sam = referee.seat("player", "Osric", "Hild")
    referee.start("orc", initiative="side")
    referee.do("answer", dice=[6])
    referee.delete(f"/api/party/{sheet_of(referee, 'Osric')['id']}")
    assert referee.figures()["Osric"]["status"] == "removed"
    assert sam.view()["characters"] == ["Hild"]
    referee.do("undo")
    assert referee.figures()["Osric"]["status"] == "removed"


def test_an_heir_comes_to_the_phone_of_the_dead_and_goes_with_the_estate(referee):
    sam, osric = referee.seat("player", "Osric", name="Sam"), sheet_of(referee, "Osric")["id"]
    assert referee.send("PATCH", f"/api/party/{osric}", {"heir": "Wat"}).is_success
    referee.start("orc")
    referee.do("status", who="Osric", status="dead")
    referee.post(f"/api/party/{osric}/inherit", {})
    assert sam.view()["characters"] == ["Osric", "Wat"]
    referee.delete(f"/api/party/{osric}/inherit")
    assert sam.view()["characters"] == ["Osric"]


def test_news_of_the_party_does_not_lose_a_quick_roll_that_was_undone(referee):
    referee.start("2 orcs", rules="odd", scale="quick")
    referee.do("hp", who="Osric", damage=4)
    referee.do("answer", yes=True)
    referee.do("answer", dice=[100])
    settled = log_of(referee)
    referee.post("/api/party/heal")
    assert referee.do("undo")["can_redo"]
    referee.do("redo")
    assert log_of(referee) == settled
    assert sheet_of(referee, "Osric")["hp"] == 15


def test_hidden_foes_have_no_part_in_the_one_roll(referee):
    moth, lurker = '{ name = "Moth", hd = 1, hp = 1, damage = "0" }', '{ name = "Lurker", hd = 12, hp = 900 }'
    options = 'initiative = "listed", quick_trials = 100'
    referee.start(fight_file([ASA], [moth, lurker], options=options))
    referee.do("scale", scale="quick")
    referee.do("hide", who="Lurker")
    assert referee.fight()["quick"]["bands"][0]["last"] == 100
    referee.do("answer", yes=True)
    assert not referee.do("answer", dice=[1])["over"]
    figures = referee.figures()
    assert [figures[name]["hp"] for name in ("Asa", "Moth", "Lurker")] == [90, 0, 900]


def test_the_referee_is_asked_in_the_players_numbers_too(referee):
    referee.start(fight_file([ASA], ['{ like = "orc", count = 3 }']))
    referee.do("hide", who="Orc 1")
    referee.do("order", who=["Asa"], action="strike", targets=["Orc 3"])
    assert "Orc 3 (their Orc 2)" in referee.fight()["prompt"]["orders"][0]["text"]
    assert referee.do("answer")["prompt"]["heading"] == "Asa at Orc 3 (their Orc 2)"


def test_a_crowd_is_hidden_at_one_press(referee):
    referee.start("3 orcs")
    everyone = """{"hidden": true, "who": ["Orc 1", "Orc 2", "Orc 3"]}'>Hide all 3"""
    assert everyone in referee.get("/part/figure", who="Orc 2")


def test_going_home_scales_each_rooms_foes_by_their_own_level(referee):
    rooms = '[[room]]\nkey = "1"\nmembers = ["12 orcs"]\n[[room]]\nkey = "2"\nmembers = ["troll"]'
    kept = Kept(referee, f'rules = "odd"\n{rooms}')
    for at, foes in enumerate(([f"Orc {n}" for n in range(1, 13)], ["Troll"])):
        kept.fight(at)
        for foe in foes:
            referee.do("status", who=foe, status="dead")
    referee.post(f"{kept.url}/settle", {})
    # He is of level 3, with 4,000: a quarter of the troll's 700, and of a third of the orcs' 1,200.
    assert sheet_of(referee, "Osric")["xp"] == 4000 + (700 + 400) // 4


def test_a_refusal_calls_a_character_by_name(referee):
    referee.start("orc", initiative="listed")
    referee.do("condition", who="Ysolde", condition="silenced")
    refused = referee.attempt("order", who=["Ysolde"], action="cast", spell="sleep").json()["error"]
    assert refused.startswith("Ysolde cannot cast while silenced")
