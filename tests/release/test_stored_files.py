"""What each released format stored opens whole, and plays on. `evening.py` tells what was done to make it."""

import pytest
from release.stored_files import RELEASED, opened, unpacked

import firstblow

from serving import Seat
from web.desk import Desk, log_of


@pytest.fixture(params=RELEASED)
def folder(request, tmp_path):
    return unpacked(request.param, tmp_path)


@pytest.fixture(params=["campaign", "export"])
def desk(request, folder):
    with opened(folder / "campaign.firstblow", folder / "export.json", request.param) as desk:
        yield desk


def fight_called(referee, title):
    return next(each for each in referee.get("/api/fights") if each["title"] == title)


def test_the_party_and_the_library_are_whole(desk):
    party = {each["name"]: each for each in desk.referee.get("/api/party")}
    assert list(party) == ["Osric", "Hild", "Anselm", "Ysolde", "Brøtfr", "Wat"]
    assert (party["Osric"]["hp"], party["Osric"]["coin"]) == (15 - 4, 300 + 100)
    assert (party["Brøtfr"]["character_class"], party["Brøtfr"]["level"]) == ("cleric", 2)
    assert (party["Wat"]["standing"], party["Wat"]["employer"]) == ("hireling", party["Hild"]["id"])
    assert len(desk.referee.get("/api/chronicle")) == 2
    desk.referee.post(f"/api/fights/{fight_called(desk.referee, 'The mere')['id']}/open")
    assert desk.referee.figures()["Bog wight 2"]["ac"] == 5


def test_the_finished_fight_is_shown_as_it_was_played(desk):
    fight = fight_called(desk.referee, "The gatehouse")
    assert (fight["state"], fight["round"], fight["to_settle"]) == ("finished", 1, False)
    desk.referee.post(f"/api/fights/{fight['id']}/open")
    stood = {name: (each["hp"], each["status"]) for name, each in desk.referee.figures().items()}
    assert stood == {"Osric": (11, "fighting"), "Orc 1": (0, "dead"), "Orc 2": (5, "surrendered")}
    assert any("Osric" in line and "19" in line for line in log_of(desk.referee))


def test_the_duel_in_the_battle_goes_on_with_its_sealed_pick(desk):
    referee = desk.referee
    paused = fight_called(referee, "The crossing")
    assert paused["state"] == "paused"
    referee.post(f"/api/fights/{paused['id']}/open")
    fight = referee.fight()
    assert [each["scale"] for each in fight["scales"]] == ["mass", "tactical", "duel"]
    assert [army["units"][0]["figures"] for army in fight["battle"]["armies"]] == [20, 20]
    assert [name for name, each in referee.figures().items() if each["hidden"]] == ["Lurker"]
    duel = referee.do("pick", who="Warlord", tactic="defensive")["duel"]
    shown = {each["name"]: (each["pick"], each["score"]) for each in duel["duellists"]}
    assert shown == {"Osric": ("aggressive", 11), "Warlord": ("defensive", 10)}
    for side in fight["sides"]:
        fight = referee.do("auto", side=side["name"])
    while not fight["over"]:
        fight = referee.do("answer")
    assert fight["round"] > 1


def test_a_player_keeps_their_seat_and_learns_no_secret(folder):
    with Desk(folder / "campaign.firstblow") as desk:
        desk.referee.post(f"/api/fights/{fight_called(desk.referee, 'The crossing')['id']}/open")
        player = Seat(desk.http, (folder / "seat.txt").read_text(encoding="utf-8"))
        assert set(player.figures()) == {"Osric", "Hild", "Warlord", "Guard"}


def test_the_saved_fight_goes_on_with_its_kept_die(folder):
    (folder / "house.toml").unlink()  # it has its own copy of the rules
    fight = firstblow.resume(folder / "saved.json")
    fight.answer()
    assert sum(each.hp for each in fight.combatants.values() if each.side == "Cellar") == 3 + 4 - 2
    fight.auto()
    assert fight.winner in ("Party", "Cellar")


def test_the_saved_fight_can_be_redone_and_undone_to_its_start(folder):
    fight = firstblow.resume(folder / "saved.json")
    asked = fight.question
    fight.redo()
    assert sum(each.hp for each in fight.combatants.values() if each.side == "Cellar") == 3 + 4 - 2
    fight.undo()
    assert fight.question == asked
    while fight.question != firstblow.load(folder / "cellar.toml", seed=1).question:
        fight.undo()
    with pytest.raises(firstblow.Refusal, match="nothing to undo"):
        fight.undo()


def test_the_fight_file_plays_under_its_house_rules(folder):
    fight = firstblow.load(folder / "cellar.toml", seed=1, auto=True)
    assert [each.max_hp for each in fight.combatants.values()] == [7, 3, 4]
    assert fight.winner is not None
    assert not [line for line in fight.log if "morale" in line or "initiative" in line]
