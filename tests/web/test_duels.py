"""Duels and jousts at the table: who may pick, and that no seat learns a pick before the reveal."""

import json

import pytest

from web.desk import log_of

TACTICS = ["aggressive", "defensive", "deceptive"]


def to_the_picks(referee):
    while referee.fight()["prompt"]["kind"] != "sealed":
        referee.do("answer")


def face_off(referee, scale="duel"):
    referee.start("", party=["Osric", "Hild"], scale=scale)
    osric, hild = referee.seat("player", "Osric", name="One"), referee.seat("player", "Hild", name="Two")
    to_the_picks(referee)
    return osric, hild


def duellists(seat, field):
    return [each[field] for each in seat.fight()["duel"]["duellists"]]


def test_every_seat_sees_the_same_whichever_tactic_is_sealed(referee):
    osric, hild = face_off(referee)
    others, seen = [hild, referee.seat("screen"), referee], set()
    for tactic in TACTICS:
        osric.do("pick", tactic=tactic)
        assert [duellists(seat, "ready") for seat in others] == [[True, False]] * 3
        seen.add(json.dumps([seat.fight() | {"odds": None} for seat in others]))
        referee.do("undo")
    assert len(seen) == 1


def test_both_picks_are_shown_together_and_the_better_is_marked(referee):
    osric, hild = face_off(referee)
    osric.do("pick", tactic="aggressive")
    hild.do("pick", tactic="defensive")
    for seat in (osric, hild, referee, referee.seat("screen")):
        assert duellists(seat, "pick") == ["aggressive", "defensive"]
        assert duellists(seat, "won") == [True, False]


def test_after_an_undo_of_the_reveal_both_pick_afresh(referee):
    osric, hild = face_off(referee)
    osric.do("pick", tactic="aggressive")
    hild.do("pick", tactic="defensive")
    referee.do("undo")
    assert duellists(hild, "ready") == [False, False]
    assert duellists(hild, "pick") == [None, None]
    assert not any("aggressive" in line for line in log_of(hild))


def test_one_pick_leaves_the_others_question_good(referee):
    osric, hild = face_off(referee)
    question = hild.view()["question"]
    osric.do("pick", tactic="deceptive")
    assert hild.attempt("pick", tactic="deceptive", question=question).is_success


def test_a_player_picks_only_for_their_own_figure_and_only_once(referee):
    osric, hild = face_off(referee)
    assert not hild.attempt("pick", who="Osric", tactic="defensive").is_success
    assert not hild.attempt("answer", target="defensive").is_success
    assert not referee.seat("player", "Anselm").attempt("pick", tactic="defensive").is_success
    assert duellists(referee, "ready") == [False, False]
    hild.do("answer")
    assert duellists(referee, "ready") == [False, True]
    assert "picked already" in hild.attempt("answer").text
    assert duellists(osric, "ready") == [False, True]


def test_a_sealed_pick_outlasts_a_restart(desk, referee):
    osric, hild = face_off(referee)
    osric.do("pick", tactic="deceptive")
    desk.restart()
    hild.do("pick", tactic="aggressive")
    assert duellists(hild, "pick") == ["deceptive", "aggressive"]


def test_a_monster_has_picked_before_the_player_is_asked(referee):
    referee.start("ogre", party=["Osric"], scale="duel")
    osric = referee.seat("player", "Osric")
    to_the_picks(referee)
    assert duellists(osric, "ready") == [False, True]
    assert [each["who"] for each in osric.fight()["prompt"]["pickers"]] == ["Osric"]
    assert osric.figures()["Ogre"]["hp"] is None


def test_a_forbidden_seat_is_refused_with_the_reason_and_the_question_stays(referee):
    osric, _ = face_off(referee, "joust")
    bar = osric.fight()["prompt"]["pickers"][0]["bars"][0]
    refusal = osric.attempt("pick", aim=bar["pick"][0], seat=bar["pick"][1])
    assert refusal.status_code == 400
    assert bar["reason"] in refusal.json()["error"]
    assert duellists(osric, "ready") == [False, False]


@pytest.mark.parametrize("scale", ["duel", "joust"])
def test_two_players_play_to_the_end_from_their_own_seats(referee, scale):
    referee.start("", party=["Osric", "Hild"], scale=scale)
    seats = [referee.seat("player", "Osric"), referee.seat("player", "Hild")]
    for _ in range(2000):
        if referee.fight()["over"]:
            break
        due = [seat for seat in seats if (prompt := seat.fight()["prompt"]) and is_due(prompt)]
        (due or [referee])[0].do("answer")
    assert seats[0].fight()["over"]
    assert {each["name"]: each["hp"] for each in referee.get("/api/party")}["Hild"] <= 10
    assert referee.send("GET", "/").status_code == 200


def is_due(prompt):
    return not any(each["ready"] for each in prompt["pickers"] + prompt["orders"])


def test_with_no_foe_a_duel_needs_exactly_two_characters(referee):
    refusal = referee.send("POST", "/api/fights", {"scale": "duel"})
    assert "pick the two characters" in refusal.json()["error"]


def test_a_duel_that_is_broken_up_goes_on_as_a_fight(referee):
    face_off(referee)
    fight = referee.do("interrupt")
    assert fight["duel"] is None
    assert not fight["over"]
    assert fight["prompt"]["kind"] != "sealed"


def test_a_player_may_pick_for_a_foes_champion_and_is_told_no_more_than_any_other(desk, referee):
    referee.start("orc\nogre", party=["Osric"], scale="duel")
    to_the_picks(referee)
    assert referee.send("POST", "/api/seats", {"role": "player", "characters": "Orc"}).status_code == 400
    referee.start("2 orcs", party=["Osric"], scale="duel", foes_pick_by_hand=True)
    to_the_picks(referee)
    referee.do("hide", who="Orc 2")
    orc, watcher = referee.seat("player", "Orc"), referee.seat("screen")
    assert orc.fight() | {"prompt": None} == watcher.fight()
    assert "Orc 1" not in orc.attempt("pick", who="Osric").text
    orc.do("pick", who="Orc", tactic="deceptive")
    referee.do("pick", tactic="aggressive")
    assert duellists(watcher, "pick") == ["aggressive", "deceptive"]
    while referee.fight()["prompt"]["kind"] != "sealed":
        assert orc.fight()["prompt"] is None
        referee.do("answer", yes=False if (referee.fight()["prompt"]["roll"] or {}).get("check") else None)


def test_a_claim_on_a_foe_is_for_that_figure_alone(desk, referee):
    def duel(*party):
        id = referee.start("Warlord: AC 4, HD 4", party=party, scale="duel", foes_pick_by_hand=True)
        to_the_picks(referee)
        return id

    first = duel("Osric")
    sam = referee.seat("player", "Warlord")
    desk.restart()
    assert sam.fight()["prompt"]["kind"] == "sealed"
    referee.do("revise", who="Warlord", name="Grim")
    assert sam.view()["characters"] == ["Grim"]
    duel("Hild")
    assert (sam.view()["characters"], sam.fight()["prompt"]) == ([], None)
    assert sam.attempt("pick", tactic="deceptive").status_code == 403
    referee.seat("player", "Warlord")
    referee.post(f"/api/fights/{first}/open")
    assert sam.view()["characters"] == ["Grim"]


def test_a_claim_on_an_ally_does_not_pick_for_a_foe_of_that_name(referee):
    referee.start("ogre")
    referee.do("add", side="Party", figures="orc")
    sam = referee.seat("player", "Orc")
    referee.start("orc", party=["Osric"], scale="duel", foes_pick_by_hand=True)
    to_the_picks(referee)
    assert sam.fight()["prompt"] is None
