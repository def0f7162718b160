"""The odds lab over HTTP."""

import re
from concurrent.futures import ThreadPoolExecutor
from unittest import mock

from firstblow.campaign import packs

from web.processes import eventually

HOUSE = {"rules": "odd", "changes": {"options.damage": "1d12", "classes.cleric.saves.1.0": "2"}}


def test_a_report_is_of_the_party_as_it_stands_and_its_fights_can_be_read(referee):
    study = {"foes": "6 trolls", "rules": "odd", "seed": 1}
    report = referee.post("/api/lab/report", study | {"trials": 30})
    assert list(report["deaths"]["Party"]) == ["Osric", "Hild", "Anselm", "Ysolde"]
    assert max(map(int, report["sides"]["Party"]["hp_lost"]["counts"])) == 15 + 10 + 12 + 8
    lines = referee.post("/api/lab/replay", study | {"trial": report["samples"]["worst"]})
    assert "Osric is slain." in [line["text"] for line in lines]


def test_house_rules_are_tried_saved_played_and_printed(referee):
    tried = referee.post("/part/lab/house-rules", HOUSE | {"foes": "2 ogres", "trials": 200, "seed": 1})
    assert re.search(r"Cleric 1–4</th>\s*<td[^>]*>\+45\.0<", tried)  # it saves on 2, where it needed 11
    assert re.search(r'<tr class="real">.*?Rounds', tried, re.DOTALL)
    name = referee.post("/part/lab/packs", HOUSE | {"title": "<Big> hits"})["rules"]
    assert referee.get("/api/packs")[-1] == {
        "name": name,
        "title": "<Big> hits",
        "parent": "odd",
        "shipped": False,
        "description": "",
    }
    fight = referee.start("orc", rules=name)
    assert "1d12" in referee.get(f"/fights/{fight}/sheet")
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
    found = referee.post("/part/lab/house-rules", body)
    before, after = re.search(r"Rounds</th>\s*<td>(.*?)</td>\s*<td>(.*?)</td>", found).groups()
    assert before != after
    assert "set aside" in found


def test_ones_own_pack_as_the_game_is_the_default_on_every_page(referee, campaign):
    campaign.with_name("house.toml").write_text('parent = "odd"')
    referee.post("/api/game", {"rules": "house.toml"})
    for page in ("/fights", "/library", "/lab?tool=house-rules", "/part/party/roll"):
        assert re.search(r'value="house.toml"[^>]* selected', referee.send("GET", page).text), page
    assert "rules=house.toml" in referee.get("/draws")


def test_a_pack_file_is_read_again_only_when_it_changes(referee, campaign, monkeypatch):
    path, read = campaign.with_name("house.toml"), mock.Mock(wraps=packs.read_text)
    path.write_text('title = "Old"\nparent = "odd"')
    referee.get("/fights")
    monkeypatch.setattr(packs, "read_text", read)
    assert ("house.toml: Old" in referee.get("/fights"), read.call_count) == (True, 0)
    path.write_text('title = "Newer"\nparent = "odd"')
    assert ("house.toml: Newer" in referee.get("/fights"), read.call_count) == (True, 1)


def test_only_packs_are_served_from_the_folder(referee, campaign):
    campaign.with_name("notes.toml").write_text('secret = "x"')
    for name in ("notes.toml", campaign.name):
        assert referee.send("GET", f"/lab/packs/{name}").status_code == 404


def test_the_table_answers_during_long_work_which_can_be_stopped(server):
    referee = server.referee
    with ThreadPoolExecutor(1) as thread:
        report = thread.submit(referee.post, "/api/lab/report", {"foes": "3 orcs", "trials": 10**9})
        eventually(lambda: referee.get("/part/lab/progress")["total"] == 10**9)
        assert referee.get("/api/party")
        referee.post("/part/lab/stop")
        assert report.result()["stopped"]


def test_a_report_offers_no_fight_twice(referee):
    page = referee.post("/part/lab/report", {"foes": "orc", "trials": 1, "seed": 1})
    assert re.findall(r'data-trial="(\d+)"', page) == ["0"]
