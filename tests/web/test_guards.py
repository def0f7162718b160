"""Who is let in, and odd requests. The routes are read from the application, so a new one cannot be missed."""

import json
import re

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from firstblow.web import api, pages

from serving import PATIENCE, Seat, key_of
from web.desk import play_until
from web.processes import is_sound

ROUTERS = [*api.ROUTERS, *pages.ROUTERS]
ROUTES = [
    (method, each.path)
    for router in ROUTERS
    for each in router.routes
    for method in getattr(each, "methods", ())
]
BY_INVITATION = {"/part/join", "/join"}
OPEN_TO = {
    "screen": {"/api/view", "/screen"},
    "player": {
        "/api/view",
        "/play",
        "/api/fight/answer",
        "/api/fight/order",
        "/api/fight/pick",
        "/api/fight/luck",
        "/part/luck",
        "/part/order",
        "/part/claim",
        "/part/day",
        "/api/party/{id}/day",
        "/api/party/{id}/prepared",
        "/api/party/{id}/cast",
        "/api/party/{id}/use",
        "/api/party/{id}/give",
        "/api/party/{id}/class",
    },
}


def statuses(seat, fight, leave_out, **headers):
    """A body that no route takes, so that a guard which lets it through shows as a 422."""
    found = {}
    for method, path in ROUTES:
        if path not in leave_out:
            url = re.sub(r"\{\w+\}", fight, path)
            found[method, path] = seat.send(
                method, url, {"odd": 1} if method != "GET" else None, headers
            ).status_code
    return found


def test_only_the_public_routes_are_described_in_openapi(server):
    paths = server.http.get("/openapi.json").json()["paths"]
    described = {
        (method.upper(), path)
        for path in paths
        for method, each in paths[path].items()
        if each["description"]
    }
    assert described == {route for route in ROUTES if route[1].startswith("/api/")}
    assert len(described) > 35
    assert all(path.startswith("/api/") for path in paths)


@pytest.mark.parametrize("token", ["", "Bearer", "Bearer wrong", "Basic wrong"])
def test_no_token(server, token):
    found = statuses(server.referee, server.referee.start("orc"), {"/part/join"}, Authorization=token)
    assert {route: status for route, status in found.items() if status != 401} == {}
    with pytest.raises(InvalidStatus):
        Seat(server.http, "wrong").socket()


@pytest.mark.parametrize("role", ["player", "screen"])
def test_another_seats_token(server, role):
    fight, seat = server.referee.start("orc"), server.referee.seat(role)
    before = server.referee.view()["question"]
    found = statuses(seat, fight, OPEN_TO[role] | BY_INVITATION, **{"X-Seat": "referee"})
    assert {route: status for route, status in found.items() if status != 403} == {}
    assert server.referee.view()["question"] == before


def test_a_players_cookie_under_the_referees_name(server):
    cookie = f"firstblow_{server.port}_referee={server.referee.seat('player').token}"
    assert [
        server.http.get(path, headers={"Cookie": cookie}).status_code for path in ("/", "/api/seats")
    ] == [403, 403]


def test_a_link_becomes_a_cookie_that_scripts_cannot_read(server):
    response = server.http.get(server.link)
    assert (response.status_code, response.headers["location"]) == (303, "/")
    assert "httponly" in response.headers["set-cookie"].lower()
    assert server.http.get("/api/view").json()["role"] == "referee"
    assert server.referee.token.encode() not in server.campaign.read_bytes()


def test_a_revoked_seat_loses_its_socket_and_its_invitation(server):
    player, key = (
        server.referee.seat("player", "Osric"),
        key_of(server.referee.invitation()),
    )
    with player.socket() as socket:
        socket.recv(PATIENCE)
        server.referee.delete(f"/api/seats/{player.id}")
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(PATIENCE)
    assert closed.value.rcvd.code == 4401
    assert player.send("GET", "/api/view").status_code == 401
    assert player.send("POST", "/part/join", {"key": key}).status_code == 401


@pytest.mark.parametrize(
    "host", ["evil.example", "localhost.evil.example", "127.0.0.1.evil.example", "a@127.0.0.1", "["]
)
def test_a_foreign_host(server, host):
    assert set(statuses(server.referee, "x", (), Host=host).values()) == {403}


@pytest.mark.parametrize("host", ["localhost:1974", "192.168.1.5:1974", "[::1]:1974"])
def test_a_host_of_our_own(server, host):
    assert server.referee.send("GET", "/api/view", headers={"Host": host}).is_success


@pytest.mark.parametrize("origin", ["http://evil.example", "null", "http://127.0.0.1:1"])
def test_a_foreign_origin(server, origin):
    found = statuses(server.referee, "x", (), Origin=origin)
    assert {status for (method, _), status in found.items() if method != "GET"} == {403}
    with pytest.raises(InvalidStatus):
        server.referee.socket(origin=origin)
    with server.referee.socket(origin=server.url) as socket:
        assert "revision" in socket.recv(PATIENCE)


@pytest.mark.parametrize(
    "body",
    [b"", b"{", b"[]", b"null", b"\xff\xfe\x00", b"[" * 100_000, b"9" * 5000, b'{"foes": "\xed\xa0\x80"}'],
    ids=range(8),
)
def test_a_body_that_is_not_ours(server, body):
    for path in ("/api/fights", "/part/join", "/api/fight/answer"):
        response = server.referee.send(
            "POST", path, content=body, headers={"Content-Type": "application/json"}
        )
        assert response.status_code in (400, 422)
        assert response.json()["error"]


def test_a_body_that_is_too_long(referee):
    assert referee.send("POST", "/api/fights", {"foes": "x" * 1_000_001}).status_code == 413


ODD = {
    str: ["", " ", "\ud800", "\0\n", "9" * 250, "x" * 5000, "2d1!", 7],
    int: [0, -1, 10**9, 10**30, -(10**4000), float("nan"), "x"],
    bool: [None, "x"],
}
SOUND = {
    "/api/fight/answer": {"dice": [3]},
    "/api/fight/order": {"who": ["Osric"], "targets": ["Ogre"], "zone": "the field", "weapon": "dagger"},
    "/api/fight/order?feat": {
        "who": ["Osric"],
        "action": "feat",
        "feat": {"effect": "slay", "target": 8, "stakes": "x", "bonus": 1},
    },
    "/api/fight/modify": {"amount": 1},
    "/api/fight/hp": {"who": "Ogre", "hp": 3, "max_hp": 9},
    "/api/fight/hp?damage": {"who": "Ogre", "damage": 1},
    "/api/fight/condition": {"who": "Ogre", "condition": "wet", "rounds": 1, "until": "Hild", "lift": False},
    "/api/fight/revise": {
        "who": "Ogre",
        "ac": 1,
        "hd": "2",
        "attack": 1,
        "damage": "1d4",
        "move": 3,
        "morale": 5,
    },
    "/api/fight/revise?character": {
        "who": "Hild",
        "level": 2,
        "weapon": "mace",
        "morale_bonus": 1,
        "name": "H",
    },
    "/api/fight/add": {"side": "Foes", "figures": "orc", "hidden": True},
    "/api/fight/saving-throw": {"who": ["Ogre"], "kind": "poison"},
    "/api/fight/hide": {"who": ["Ogre"]},
    "/api/fights": {
        "start": True,
        "foes": "orc",
        "title": "t",
        "rules": "odd",
        "hidden": [0],
        "distance": 30,
    },
    "/api/party": {
        "name": "Wat",
        "character_class": "cleric",
        "max_hp": 5,
        "level": 1,
        "hp": 2,
        "armour": "chain",
        "weapon": "mace",
        "spare": "",
        "missile": "",
        "id": "",
    },
    "/api/seats": {"role": "player", "name": "Ann", "characters": ["Hild"]},
}


def spoilt(value):
    if isinstance(value, dict):
        return [value | {key: odd} for key in value for odd in spoilt(value[key])]
    return [None, *[[odd] for odd in spoilt(value[0])]] if isinstance(value, list) else ODD[type(value)]


@pytest.mark.parametrize("path", SOUND)
def test_odd_values_do_no_harm(desk, referee, path):
    osric = referee.get("/api/party")[0]
    referee.put(f"/api/party/{osric['id']}", osric | {"level": 4})
    referee.start("ogre", initiative="listed", rules="man-to-man")
    play_until(referee, "orders" if "order" in path else " at ")
    at_the_fight, headers = path.startswith("/api/fight/"), {"Content-Type": "application/json"}
    for nth, body in enumerate([*spoilt(SOUND[path]), SOUND[path]]):
        body = body | {"name": f"Wat {nth}"} if body.get("name") == "Wat" else body
        text = json.dumps(body | ({"question": referee.view()["question"]} if at_the_fight else {}))
        status = referee.send("POST", path, content=text, headers=headers).status_code
        assert status in (200, 400, 422), text[:200]
        if status == 200:
            assert all(referee.send("GET", page).is_success for page in ("/", "/party", "/fights"))
            if at_the_fight and "hide" not in path:
                referee.do("undo")
    before = referee.fight(), referee.get("/api/party"), referee.get("/api/fights")
    desk.restart()
    assert (referee.fight(), referee.get("/api/party"), referee.get("/api/fights")) == before
    assert is_sound(desk.campaign)


def test_a_page_that_is_gone_says_so_in_words_and_a_part_of_one_in_json(referee):
    for path, kind in (("/party/nobody/sheet", "text/html"), ("/part/person/nobody", "application/json")):
        assert referee.send("GET", path).headers["content-type"].startswith(kind)
