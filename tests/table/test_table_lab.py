"""The odds lab over HTTP."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from table.processes import eventually

HOUSE = {"rules": "odd", "changes": {"options.damage": "1d12", "classes.cleric.saves.1.0": "2"}}


def test_a_report_is_of_the_party_as_it_stands_and_its_fights_can_be_read(referee):
    study = {"foes": "3 ogres", "rules": "odd", "seed": 1}
    report = referee.post("/api/lab/report", study | {"trials": 30})
    assert list(report["deaths"]["Party"]) == ["Osric", "Hild", "Anselm", "Ysolde"]
    assert max(map(int, report["sides"]["Party"]["hp_lost"]["counts"])) == 15 + 10 + 12 + 8
    lines = referee.post("/api/lab/replay", study | {"trial": report["samples"]["worst"]})
    assert "Osric is slain." in [line["text"] for line in lines]


def test_house_rules_are_tried_saved_played_and_printed(referee):
    tried = referee.post("/api/lab/house-rules", HOUSE | {"foes": "2 ogres", "trials": 200, "seed": 1})
    (saves,) = tried["grids"]
    assert (saves["rows"], saves["cells"][0][0]) == (["Cleric 1–4"], pytest.approx(9 / 20))
    assert next(each for each in tried["comparison"]["differences"] if each["measure"] == "Rounds")["real"]
    name = referee.post("/api/lab/packs", HOUSE | {"title": "<Big> hits"})["rules"]
    assert referee.get("/api/packs")[name] == "<Big> hits"
    fight = referee.start("orc", rules=name)
    assert "1d12" in referee.get(f"/api/fights/{fight}/sheet")["rows"][0]["arms"]
    sheet = referee.send("GET", f"/lab/packs/{name}/sheet").text
    assert ("&lt;Big&gt; hits" in sheet, "1d12" in sheet, "Rulings" in sheet) == (True, True, False)


def test_a_fights_own_option_does_not_hide_a_house_rule(referee):
    card = next(each for each in referee.get("/api/fights") if "gnolls" in each["title"])
    body = {
        "rules": "odd",
        "changes": {"options.initiative": "listed"},
        "fight": card["id"],
        "trials": 40,
        "seed": 1,
    }
    found = referee.post("/api/lab/house-rules", body)["comparison"]
    assert found["results"][0]["rounds"] != found["results"][1]["rounds"]
    assert "set aside" in found["notes"][0]


def test_only_packs_are_served_from_the_folder(referee, campaign):
    campaign.with_name("notes.toml").write_text('secret = "x"')
    for name in ("notes.toml", campaign.name):
        assert referee.send("GET", f"/lab/packs/{name}").status_code == 404


def test_a_player_cannot_use_it(desk):
    player = desk.referee.seat("player", "Osric")
    paths = desk.app.openapi()["paths"]
    routes = [(method, path) for path in paths if path.startswith("/api/lab") for method in paths[path]]
    routes += [("post", "/part/lab/report"), ("get", "/lab"), ("get", "/lab/packs/a.toml")]
    for method, path in routes:
        assert player.send(method.upper(), path.replace("{kind}", "pack")).status_code == 403, path


def test_the_table_answers_during_long_work_which_can_be_stopped(server):
    referee = server.referee
    with ThreadPoolExecutor(1) as thread:
        report = thread.submit(referee.post, "/api/lab/report", {"foes": "3 orcs", "trials": 10**9})
        eventually(lambda: referee.get("/api/lab/progress")["total"] == 10**9)
        assert referee.get("/api/party")
        referee.post("/api/lab/stop")
        assert report.result()["stopped"]
