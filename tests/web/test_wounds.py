"""Wounds carry over. The ready party's Osric has 15 hit points, and Hild 10."""

from web.desk import party_hp


def osric(referee):
    return party_hp(referee)["Osric"]


def rewrite(referee, name, /, **changes):
    sheet = next(each for each in referee.get("/api/party") if each["name"] == name)
    return referee.put(f"/api/party/{sheet['id']}", sheet | changes)


def test_wounds_go_to_the_next_fight_and_healing_comes_back(desk, referee):
    referee.start("orc")
    referee.do("hp", who="Osric", damage=6)
    desk.restart()
    referee.start("orc")
    assert [referee.figures()["Osric"][key] for key in ("hp", "max_hp")] == [9, 15]
    referee.do("hp", who="Osric", damage=-4)
    assert osric(referee) == 13


def test_an_undo_heals_and_a_redo_wounds(referee):
    referee.start("orc")
    referee.do("hp", who="Osric", damage=6)
    referee.do("undo")
    assert osric(referee) == 15
    referee.do("redo")
    assert osric(referee) == 9


def test_the_dead_stay_dead_until_it_is_undone(referee):
    first = referee.start("orc")
    referee.do("hp", who="Hild", damage=3)
    referee.do("hp", who="Hild", damage=50)
    referee.post("/api/party/heal")
    referee.start("orc")
    assert party_hp(referee)["Hild"] == 0
    assert "Hild" not in referee.figures()
    referee.post(f"/api/fights/{first}/open")
    referee.do("undo")
    assert party_hp(referee)["Hild"] == 7


def test_a_reset_takes_back_only_its_own_fights_wounds(desk, referee):
    referee.start("orc")
    referee.do("hp", who="Osric", damage=2)
    referee.start("orc")
    referee.do("hp", who="Osric", damage=5)
    referee.do("status", who="Hild", status="dead")
    referee.do("reset")
    desk.restart()
    assert (osric(referee), party_hp(referee)["Hild"], referee.figures()["Osric"]["hp"]) == (13, 10, 13)


def test_a_paused_fight_and_the_wounds_are_both_kept(desk, referee):
    first = referee.start("2 orcs")
    referee.do("hp", who="Osric", damage=4)
    second = referee.start("goblin")
    referee.do("hp", who="Osric", damage=3)
    desk.restart()
    states = {each["id"]: each["state"] for each in referee.get("/api/fights")}
    assert (states[first], states[second], osric(referee)) == ("paused", "open", 8)
    referee.post(f"/api/fights/{first}/open")
    assert referee.figures()["Osric"]["hp"] == 8
    assert referee.fight()["log"][-1]["text"] == "Outside this fight, Osric now has 8 hp."
    referee.do("undo")
    assert (osric(referee), referee.figures()["Osric"]["hp"]) == (12, 12)


def test_two_fights_wounds_do_not_add_up_to_a_death(referee):
    first = referee.start("orc")
    referee.do("hp", who="Osric", damage=8)
    referee.do("hp", who="Osric", damage=-8)
    referee.start("orc")
    referee.do("hp", who="Osric", damage=10)
    referee.post(f"/api/fights/{first}/open")
    referee.do("undo")
    referee.start("orc")
    assert (osric(referee), referee.figures()["Osric"]["hp"]) == (1, 1)
    referee.post("/api/party/heal")
    assert osric(referee) == 15


def test_hit_points_beyond_the_full_number_stay_in_the_fight(referee):
    referee.start("orc")
    referee.do("hp", who="Osric", hp=20)
    referee.do("hp", who="Osric", damage=3)
    assert osric(referee) == 15
    referee.do("undo")
    referee.do("undo")
    assert osric(referee) == 15


def test_chainmail_passes_on_deaths_but_not_hits(referee):
    rewrite(referee, "Osric", hp=11)
    referee.start("orc", rules="chainmail")
    referee.do("hp", who="Osric", damage=1)
    referee.do("hp", who="Hild", hp=0)
    assert (osric(referee), party_hp(referee)["Hild"]) == (11, 0)


def test_a_prepared_fight_takes_the_wounds_of_the_day_it_starts(referee):
    prepared = referee.post("/api/fights", {"foes": "orc"})["id"]
    rewrite(referee, "Osric", hp=3)
    rewrite(referee, "Hild", hp=0)
    referee.post(f"/api/fights/{prepared}/open")
    assert (referee.figures()["Osric"]["hp"], "Hild" in referee.figures()) == (3, False)


def test_discarding_a_fight_keeps_its_wounds(referee):
    fight = referee.start("orc")
    referee.do("hp", who="Osric", damage=6)
    referee.delete(f"/api/fights/{fight}")
    assert (osric(referee), referee.fight()) == (9, None)
