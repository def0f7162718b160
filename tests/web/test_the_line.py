"""The line at the table: the marching order, what each seat is offered, and what it is told."""

from web.desk import play_until

ORCS = "Orcs (5): AC 6, HD 1, hp 7, 7, 7, 7, 7"


def lines(seat):
    return {name: each["line"] for name, each in seat.figures().items()}


def orders(seat):
    return {each["who"]: each for each in seat.fight()["prompt"]["orders"]}


def test_the_campaign_keeps_its_marching_order_and_fights_in_it(desk, referee):
    assert referee.get("/api/marching-order") == {"front": ["Osric", "Hild", "Anselm"], "rear": ["Ysolde"]}
    referee.post("/api/marching-order", {"front": ["ans"], "rear": ["Osric"]})
    sheet = referee.get("/api/party")[0]
    referee.put(f"/api/party/{sheet['id']}", sheet | {"coin": 1})
    for body in ({"front": ["Hild"], "rear": ["Hild"]}, {"front": ["Nobody"]}):
        assert referee.send("POST", "/api/marching-order", body).status_code in (400, 404, 409, 422)
    desk.restart()
    assert referee.get("/api/marching-order") == {"front": ["Anselm", "Hild"], "rear": ["Osric", "Ysolde"]}
    referee.start(ORCS, rules="odd", initiative="listed", width="5 ft")
    assert list(lines(referee).items())[:4] == [
        ("Anselm", "front"),
        ("Hild", "second rank"),
        ("Osric", "waiting"),
        ("Ysolde", "waiting"),
    ]
    referee.do("hp", who="Osric", damage=3)
    assert referee.get("/api/party")[0]["hp"] == 12


def test_nobody_is_offered_a_blow_that_cannot_be_struck_and_only_the_referee_overrules(referee):
    referee.start(ORCS, rules="odd", initiative="listed", width=1)
    ann = referee.seat("player", "Osric", "Anselm")
    offered = orders(ann)
    assert [foe["name"] for foe in offered["Osric"]["foes"]] == ["Orc 1"]
    assert "strike" not in offered["Anselm"]["actions"]
    assert offered["Anselm"]["friends"] == ["Osric", "Hild"]
    blow = {"who": "Anselm", "targets": "Orc 1"}
    assert "out of reach" in ann.attempt("order", **blow).text
    assert ann.attempt("order", **blow, anyway=True).status_code == 403
    referee.do("order", **blow, anyway=True)
    assert orders(ann)["Anselm"]["targets"] == ["Orc 1"]


def test_a_hidden_foe_leaves_no_gap_in_the_line_and_is_not_counted_to_a_player(referee):
    wizard = referee.get("/api/party")[3]
    referee.put(f"/api/party/{wizard['id']}", wizard | {"level": 5})
    referee.start(ORCS, rules="odd", initiative="listed", width=2)
    referee.do("hide", who="Orc 1")
    ann = referee.seat("player", "Ysolde")
    play_until(referee, "Party: orders")
    assert list(lines(ann).values())[4:] == ["front", "front", "waiting", "waiting"]
    cast = {"who": "Ysolde", "action": "cast", "spell": "fire ball", "targets": "Orc 1"}
    ann.do("order", **cast)
    assert orders(ann)["Ysolde"]["text"].endswith("catching 4 foes and no friend")
    assert orders(referee)["Ysolde"]["text"].endswith("catching 5 foes and no friend")
    assert ann.attempt("order", **cast, only=True).status_code == 403
