"""Players' own declarations and rolls, and commands that come late or twice."""

import re

import pytest

from serving import Seat, key_of
from web.desk import log_of, play_until


@pytest.fixture
def players(referee):
    """The party is declaring against two orcs."""
    party = [each["id"] for each in referee.get("/api/party")[:2]]
    referee.start("Orcs (2): AC 6, HD 1, hp 7, 7", party=party, rules="odd", initiative="listed")
    return referee.seat("player", "Osric", name="Ann"), referee.seat("player", "Hild", name="Bob")


def ready(referee):
    return [order["who"] for order in referee.fight()["prompt"]["orders"] if order["ready"]]


def test_a_declaration_closes_when_every_player_is_ready(desk, referee, players):
    ann, bob = players
    assert [order["who"] for order in ann.do("order", targets=["Orc 2"])["prompt"]["orders"]] == ["Osric"]
    ann.do("answer")
    desk.restart()
    assert ready(referee) == ["Osric"]
    bob.do("answer")
    assert ann.fight()["prompt"]["heading"] == "Osric at Orc 2"
    assert (bob.fight()["prompt"], referee.fight()["prompt"]["waiting_for"]) == (None, "Ann")


def test_it_waits_for_the_referee_if_a_figure_has_no_player(referee, players):
    referee.delete(f"/api/seats/{players[1].id}")
    assert players[0].do("answer")["prompt"]["kind"] == "orders"
    assert referee.do("answer")["prompt"]["kind"] == "roll"


def test_a_figure_is_ready_for_as_long_as_its_order_stands(referee, players):
    ann, bob = players
    ann.do("order", targets=["Orc 2"])
    ann.do("answer")
    bob.do("order", action="wait")
    referee.do("undo")
    assert ready(referee) == ["Osric"]
    referee.do("status", who="Orc 2", status="fled")
    assert ready(referee) == []


@pytest.mark.parametrize(
    "order", [{"who": ["Hild"]}, {"who": ["Orc 1"]}, {"facing": "rear"}, {"feat": {"effect": "slay"}}]
)
def test_an_order_that_is_not_a_players_to_give(players, order):
    assert players[0].attempt("order", **order).status_code == 403


def test_a_player_rolls_their_own_dice_and_no_others(referee, players):
    ann, bob = players
    play_until(referee, "Osric at")
    assert bob.attempt("answer", dice=[20]).status_code == 403
    assert ann.attempt("answer", yes=True).status_code == 403
    assert ann.attempt("answer", dice=[21]).status_code == 400
    ann.do("answer", dice=[20])
    ann.do("answer", dice=[3])
    assert referee.figures()["Orc 1"]["hp"] < 7
    assert ann.figures()["Orc 1"]["hp"] is None


@pytest.mark.parametrize(
    ("command", "body"), [("hp", {"who": "Orc 1", "damage": 2}), ("answer", {}), ("undo", {}), ("reset", {})]
)
def test_a_repeated_command_does_nothing(desk, referee, players, command, body):
    play_until(referee, "Hild at")
    question = referee.view()["question"]
    after = referee.do(command, question=question, **body)
    assert referee.attempt(command, question=question, **body).status_code == 409
    desk.restart()
    assert referee.attempt(command, question=question, **body).status_code == 409
    assert referee.fight() == after


@pytest.mark.parametrize(
    "meanwhile",
    [
        [("answer", {"dice": [1]})],
        [("answer", {"dice": [1]}), ("undo", {})],
        [("status", {"who": "Orc 1", "status": "dead"}), ("answer", {"yes": True})],
        [("status", {"who": "Orc 1", "status": "removed"})],
        [("reset", {}), ("answer", {})],
    ],
)
def test_an_answer_that_has_been_overtaken_is_refused(referee, players, meanwhile):
    play_until(referee, "Osric at Orc 1")
    question = players[0].view()["question"]
    for command, body in meanwhile:
        referee.do(command, **body)
    before = log_of(referee)
    assert players[0].attempt("answer", question=question, dice=[20]).status_code == 409
    assert log_of(referee) == before


def test_an_answer_outlives_what_does_not_touch_its_question(referee, players):
    play_until(referee, "Osric at Orc 1")
    before = players[0].view()
    referee.do("hp", who="Hild", damage=1)
    assert players[0].view()["turn"] == before["turn"]
    players[0].do("answer", question=before["question"], dice=[20])


def test_a_player_keeps_a_character_that_is_renamed(referee, players):
    ann = players[0]
    referee.do("revise", who="Osric", name="Oz")
    assert [order["who"] for order in ann.do("order", who=["Oz"], action="wait")["prompt"]["orders"]] == [
        "Oz"
    ]
    assert players[1].send("POST", "/part/claim", {"characters": ["Oz"]}).status_code == 400
    sheet = referee.get("/api/party")[0]
    referee.put(f"/api/party/{sheet['id']}", sheet | {"name": "Osric the Bold"})
    assert (ann.view()["characters"], ann.fight()["prompt"]["kind"]) == (["Osric the Bold"], "orders")


def test_joining_by_the_invitation(referee):
    key, stranger = key_of(referee.invitation()), Seat(referee.http, "none")
    offered = re.findall(r'name="characters" value="(\w+)"', stranger.get("/join", key=key))
    assert offered == ["Osric", "Hild", "Anselm", "Ysolde"]
    joined = stranger.send("POST", "/part/join", {"key": key, "characters": ["Hild", "Hild"]})
    ann = Seat(referee.http, *joined.cookies.values())
    assert stranger.send("POST", "/part/join", {"key": key, "characters": ["Hild"]}).status_code == 400
    assert stranger.send("POST", "/part/join", {"key": "wrong"}).status_code == 401
    assert ann.view()["characters"] == ["Hild"]
    ann.post("/part/claim", {"characters": ["Anselm"]})
    assert (ann.view()["role"], ann.view()["characters"]) == ("player", ["Anselm"])
