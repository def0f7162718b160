"""Companions, hirelings, settling up, heirs, and a campaign's export."""

import json
import sqlite3
from contextlib import closing

import pytest

import firstblow

from serving import ForkedServer

ABILITIES = {"strength": 15, "charisma": 10}


def people(api):
    return {each["name"]: each for each in api.get("/api/party")}


def lord(api, name="Asa", **keys):
    sheet = {"name": name, "character_class": "fighter", "max_hp": 20, "coin": 1000, "abilities": ABILITIES}
    return api.post("/api/party", sheet | keys)["id"]


def hire(api, name, dice=9, **keys):
    offer = {"employer": "Asa", "name": name, "character_class": "cleric", "dice": dice} | keys
    return api.post("/api/party/hire", offer)["characters"][-1]


def refusal(api, path, body):
    response = api.send("POST", path, body)
    assert response.status_code == 400
    return response.json()["error"]


def won(api, foes, *party, dead=()):
    id = api.start(foes, party=party, rules="odd")
    for name in dead:
        api.do("status", who=name, status="dead")
    api.do("status", who="Foes", status="dead")
    while not api.fight()["over"]:
        api.do("answer")
    return id


@pytest.mark.parametrize(
    ("dice", "gift", "standing", "words"),
    [
        (2, False, "known", "attacks"),
        (5, False, "known", "refuses"),
        (8, False, "known", "uncertain"),
        (8, True, "hireling", "accepts"),
        (12, False, "hireling", "eagerly"),
    ],
)
def test_the_offer(desk, dice, gift, standing, words):
    api = desk.referee
    lord(api)
    assert hire(api, "Wat", dice, gift=gift)["standing"] == standing
    assert words in api.get("/api/chronicle")[0]["text"]
    assert people(api)["Asa"]["coin"] == 1000 - 100 * (standing == "hireling")


def test_one_who_refused_is_asked_again_under_any_spelling(referee):
    lord(referee)
    refused = hire(referee, "Wat the Tall", 5)
    assert hire(referee, "wat  the-tall", 12)["id"] == refused["id"]


def test_each_limit_is_refused_with_its_rule_and_can_be_overruled(desk):
    api = desk.referee
    lord(api, abilities={"charisma": 4}, coin=150)
    offer = {"employer": "Asa", "dice": 12}
    assert "less than 100" in refusal(api, "/api/party/hire", offer | {"fee": 50})
    assert "Asa has 150" in refusal(api, "/api/party/hire", offer | {"fee": 200})
    assert hire(api, "Wat", 11)["standing"] == "hireling"  # at -2
    assert "Charisma 4, Asa can keep only 1" in refusal(api, "/api/party/hire", offer)
    assert (hire(api, "Hob", 11, anyway=True)["standing"], people(api)["Asa"]["coin"]) == ("hireling", -50)
    rogue = {"name": "Kit", "character_class": "rogue", "max_hp": 4, "armour": "chain"}
    assert "a Rogue may wear only leather" in refusal(api, "/api/party", rogue)
    kit = api.post("/api/party", rogue | {"anyway": True})
    assert api.put(f"/api/party/{kit['id']}", rogue | {"max_hp": 5})["armour"] == "chain"


def test_treatment_changes_loyalty_which_moves_morale_and_never_reaches_a_player(desk):
    api = desk.referee
    lord(api)
    wat = hire(api, "Wat")
    api.put(f"/api/party/{wat['id']}", wat | {"loyalty": 12})
    player = api.seat("player", "Wat")
    sheet = player.get(f"/party/{wat['id']}/sheet")
    api.post("/api/party/Wat/treat", {"treatment": "gift"})
    assert player.get(f"/party/{wat['id']}/sheet") == sheet
    api.start("orc", party=[wat["id"]], rules="odd")
    assert "+1 loyalty" in api.do("morale", who="Party")["prompt"]["text"]
    sent = sheet + json.dumps(player.view()) + player.get("/play") + player.get("/part/claim")
    assert "loyal" not in sent.lower()
    closed = [
        "/api/party",
        "/api/chronicle",
        "/api/export",
        "/party",
        f"/party/{people(api)['Asa']['id']}/sheet",
    ]
    assert {player.send("GET", path).status_code for path in closed} == {403}


def test_a_month_costs_upkeep_and_wages(desk):
    api = desk.referee
    lord(api, xp=3000)
    hire(api, "Wat")
    api.post("/api/party/enlist", {"employer": "Asa", "men": 20, "troops": "archers"})
    lord(api, "Penniless", xp=4000, coin=0)
    assert "Penniless's upkeep is 40 coins" in refusal(api, "/api/party/pay", {})
    api.post("/api/party/pay", {"anyway": True})
    assert people(api)["Asa"]["coin"] == 1000 - 100 - 100 - (30 + 10 + 100)


def test_the_books_award_for_a_troll_and_seven_thousand_coins(desk):
    api = desk.referee
    lord(api, level=8, abilities={})
    [share] = api.post(f"/api/fights/{won(api, 'troll', 'Asa')}/shares", {"coin": 7000})
    assert (share["xp"], share["coin"]) == (7700 * 7 // 8, 7000)


def test_a_hireling_has_half_a_share_and_a_prime_requisite_adds_its_tenth(desk):
    api = desk.referee
    lord(api)
    wat = hire(api, "Wat")
    api.put(f"/api/party/{wat['id']}", wat | {"abilities": {}})
    shares = api.post(f"/api/fights/{won(api, '3 orcs', 'Asa', 'Wat')}/shares", {"coin": 600})
    assert [(each["xp"], each["coin"]) for each in shares] == [(660, 400), (300, 200)]


def test_one_level_at_most_with_rest_and_only_once(desk):
    api = desk.referee
    lord(api, hp=10)
    path = f"/api/fights/{won(api, 'orc', 'Asa')}/settle"
    api.post(path, {"coin": 50_000, "rest": 7})
    asa = people(api)["Asa"]
    assert (asa["level"], asa["xp"], asa["max_hp"], asa["hp"]) == (2, 3999, 21, 21 - 10 + 3)
    assert "is settled" in refusal(api, path, {})


def test_the_tenth_level_wins(desk):
    api = desk.referee
    lord(api, level=9, xp=479_999)
    assert (
        "Asa has won the game." in api.post(f"/api/fights/{won(api, 'orc', 'Asa')}/settle", {})["chronicle"]
    )


def test_men_at_arms_march_in_a_battle_and_their_losses_come_home(desk):
    api = desk.referee
    asa = lord(api)
    api.post("/api/party/enlist", {"employer": "Asa", "men": 65, "troops": "heavy foot"})
    id = api.start("2 orcs", party=[asa], scale="mass")
    api.do("revise-unit", who="Asa's heavy foot", figures=2)
    api.do("revise-unit", who="Orcs", status="fled")
    while not api.fight()["over"]:
        api.do("answer")
    api.post(f"/api/fights/{id}/settle", {})
    assert people(api)["Asa"]["men"] == {"heavy foot": 45}


def dump(path):
    with closing(sqlite3.connect(path)) as database:
        tables = [name for (name,) in database.execute("SELECT name FROM sqlite_master WHERE type = 'table'")]
        rows = {name: database.execute(f"SELECT * FROM {name} ORDER BY rowid").fetchall() for name in tables}
    return {name: [(*row[:-1], json.loads(row[-1])) for row in each] for name, each in rows.items()}


def test_a_campaign_from_companions_to_an_heirs_new_level_across_restarts(tmp_path):
    with ForkedServer(tmp_path / "c.firstblow") as server:
        api = server.referee
        assert 1 <= len(api.post("/api/party/companions", {"player": "Sam"})["characters"]) <= 3
        assert "heirs, or people already known" in refusal(api, "/api/party/companions", {"player": "sam"})
        first = next(each for each in people(api).values() if each["player"] == "Sam")
        api.put(f"/api/party/{first['id']}", first | {"name": "Asa", "coin": 600, "heir": "Bren"})
        hire(api, "Wat", 12)
        fight = won(api, "ogre", "Asa", "Wat", dead=["Asa"])
        server.restart()
        api.post(f"/api/fights/{fight}/settle", {})
        assert ("Ogre" in people(api)["Asa"]["epitaph"], people(api)["Wat"]["standing"]) == (True, "known")
        api.post("/api/party/Asa/inherit", {"character_class": "rogue"})
        api.post("/api/party/Wat/take-up", {"player": "Sam"})
        assert [people(api)["Bren"][key] for key in ("level", "coin", "player")] == [1, 450, "Sam"]
        fight = won(api, "orc", "Bren", "Wat")
        api.start("2 goblins")
        api.do("answer")
        server.restart()
        api.post(f"/api/fights/{fight}/settle", {"coin": 4000})
        assert people(api)["Bren"]["level"] == 2

    with firstblow.Campaign(tmp_path / "c.firstblow") as campaign:
        campaign.export(tmp_path / "c.json")
    with firstblow.Campaign.restore(tmp_path / "c.json", tmp_path / "again.firstblow") as again:
        assert again.character("Bren").title == "Miscreant"
    assert dump(tmp_path / "again.firstblow") == dump(tmp_path / "c.firstblow")


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda text: text[:500], "not valid JSON"),
        (lambda text: "[]", "not an exported campaign"),
        (lambda text: text.replace('"format": 2', '"format": 99', 1), "newer"),
        (lambda text: text.replace('"member"', '"mumble"'), "damaged"),
        (lambda text: text.replace('"annals"', '"lines"'), "damaged"),
    ],
)
def test_a_bad_export_is_refused_and_leaves_no_file(tmp_path, spoil, why):
    with firstblow.Campaign(tmp_path / "c.firstblow") as campaign:
        campaign.export(tmp_path / "c.json")
    (tmp_path / "c.json").write_text(spoil((tmp_path / "c.json").read_text()))
    with pytest.raises(firstblow.Refusal, match=why):
        firstblow.Campaign.restore(tmp_path / "c.json", tmp_path / "again.firstblow")
    assert sorted(each.name for each in tmp_path.iterdir()) == ["c.firstblow", "c.json"]


def test_the_forms_offer_fifth_editions_six_saves(referee):
    referee.post("/api/game", {"rules": "dragonologists"})
    who = referee.get("/api/party")[0]["name"]
    assert "charisma" in referee.send("GET", "/part/hazard").text.lower().replace("charisma check", "")
    referee.post("/api/party/hazard", {"who": [who], "save": "charisma"})
    referee.post("/api/fights", {"foes": "AC 12 HD 1", "start": True})
    assert 'value="charisma"' in referee.send("GET", "/part/saving-throw").text
    referee.do("saving-throw", who=who, kind="charisma")
