"""What a player may do with a character's day from a phone. B/X's Edwin has one spell, and Maud two."""

import pytest


@pytest.fixture
def sam(referee):
    referee.post("/api/game", {"rules": "bx"})
    return referee.seat("player", "Edwin", "Maud", name="Sam")


def prepared(seat):
    return [each["name"] for each in seat.get("/api/party/Maud/day")["prepared"]]


def refused(seat, method, path, body):
    response = seat.send(method, f"/api/party/{path}", body)
    assert response.status_code == 403
    return response.json()["error"]


def test_a_player_neither_prepares_nor_casts_outside_the_fight_that_is_going_on(referee, sam):
    sam.put("/api/party/Maud/prepared", {"prepared": ["sleep"]})
    referee.start("orc")
    assert "Maud is in a fight" in refused(sam, "PUT", "Maud/prepared", {"prepared": ["shield"]})
    assert "Maud is in a fight" in refused(sam, "POST", "Maud/cast", {"spell": "sleep"})
    assert prepared(sam) == ["sleep"]
    assert "<form" not in sam.get("/part/day", who="Maud")
    referee.put("/api/party/Maud/prepared", {"prepared": ["shield"]})
    assert prepared(sam) == ["shield"]


def test_once_a_spell_is_cast_a_player_prepares_again_only_after_a_night(referee, sam):
    sam.put("/api/party/Maud/prepared", {"prepared": ["sleep", "shield"]})
    sam.post("/api/party/Maud/cast", {"spell": "sleep"})
    assert "night's rest" in refused(sam, "PUT", "Maud/prepared", {"prepared": ["sleep", "sleep"]})
    assert prepared(sam) == ["sleep", "shield"]
    referee.post("/api/party/rest", {"days": 1})
    sam.put("/api/party/Maud/prepared", {"prepared": ["sleep", "sleep"]})
    assert prepared(sam) == ["sleep", "sleep"]


def test_a_player_casts_a_cure_between_fights_and_cannot_overrule_a_second(referee, sam):
    referee.send("PATCH", "/api/party/Brand", {"hp": 2})
    cure = {"spell": "cure light wounds", "dice": [4]}
    told = sam.post("/api/party/Edwin/cast", cure)
    assert told["chronicle"][-1].endswith("7 hp.")  # 1d6+1
    assert told["characters"] == []
    assert sam.send("POST", "/api/party/Edwin/cast", cure).status_code == 400
    assert "only the referee" in refused(sam, "POST", "Edwin/cast", cure | {"anyway": True})
    assert "not one of your" in refused(sam, "POST", "Brand/cast", cure)


def test_under_dcc_only_the_referee_takes_away_a_spell_that_is_known(referee):
    referee.post("/api/game", {"rules": "dcc"})
    sam = referee.seat("player", "Vesper", name="Sam")
    assert "only the referee" in refused(sam, "PUT", "Vesper/prepared", {"prepared": []})
    referee.put("/api/party/Vesper/prepared", {"prepared": ["sleep"]})
    assert len(sam.put("/api/party/Vesper/prepared", {"prepared": ["Sleep", "enlarge"]})["prepared"]) == 2
