"""Twins that differ in a hidden figure look alike to the players through every change of scale."""

import json
import shutil
from functools import partial
from itertools import permutations, product

import pytest
from conformance.playouts import document

from firstblow.model.enums import Scale
from firstblow.odds import quick
from firstblow.play import fight_state

from support import sampled
from web.desk import Desk, log_of
from web.twins import RANDOM_ID

ASA = {"name": "Asa", "class": "fighter", "level": 8, "hp": 90, "armour": "plate"}
ALLIES = {"like": "brigand", "count": 20, "hp": 9}
ORCS, TROLL = {"like": "orc", "count": 20, "hp": 9}, {"like": "troll", "hp": 60}
HARMLESS = {"attack": -30, "hp": 9}
LURKER = {"name": "Lurker", "hd": 12} | HARMLESS
SECRETS = {
    "a crowd": {"like": "goblin", "count": 20} | HARMLESS,
    "more of a crowd": {"like": "orc", "count": 20} | HARMLESS,
    "the first and greatest foe": LURKER,
}
CHANGES = [(one.value, other.value) for one, other in permutations(Scale, 2)]


def table(foes, party=(ASA, ALLIES), **keys):
    sides = [
        {"name": "Party", "members": list(party)},
        {"name": "Foes", "members": list(foes), "targeting": "strongest", "tactics": "by hand"},
    ]
    options = {"initiative": "listed", "morale": False, "quick_trials": 100}
    return document({"rules": "odd", "options": options, "side": sides} | keys)


@pytest.fixture
def referees(desk, new_campaign, tmp_path, monkeypatch):
    monkeypatch.setattr(fight_state, "fresh_seed", lambda: 1)
    with Desk(shutil.copy(new_campaign, tmp_path / "other.firstblow")) as other:
        yield desk.referee, other.referee


def answer(referee):
    """Low dice but for the party's initiative, the first pick, and no quick roll, whose cost would differ."""
    view = referee.view()
    prompt, do = view["fight"]["prompt"], partial(referee.do, question=view["question"])
    if prompt["kind"] == "sealed":
        picker = prompt["pickers"][0]
        pick = next(
            each
            for each in product(*picker["menus"])
            if [*each] not in [bar["pick"] for bar in picker["bars"]]
        )
        do("pick", **dict(zip(("aim", "seat") if pick[1:] else ("tactic",), pick, strict=True)))
    elif prompt["roll"]:
        do("answer", dice=[prompt["roll"]["most" if prompt["heading"] == "Party, initiative" else "least"]])
    else:
        do("answer", yes=False if "One roll" in prompt["choices"] else None)


def lines_of(seat, path):
    return RANDOM_ID.sub("", seat.send("GET", path).text).replace(",", "\n").splitlines()


def look_alike(referees, scales):
    """To a player and a screen, as each scale that the first twin allows is called for and played a little."""
    players, screens = ([each.seat(*role) for each in referees] for role in (("player", "Asa"), ("screen",)))

    def compare(seats, path):
        for one, other in zip(*[lines_of(seat, path) for seat in seats], strict=True):
            assert one == other

    for scale in scales:
        if scale and referees[0].attempt("scale", scale=scale).is_success:
            referees[1].do("scale", scale=scale)
        for _ in range(3):
            compare(players, "/api/view")
            for referee in referees:
                answer(referee)
        compare(screens, "/screen")
        for referee in referees:
            referee.do("skip", round=True)


@pytest.mark.parametrize(("change", "secret"), sampled(product(CHANGES, SECRETS), 7))
def test_twins_look_alike_through_a_change_of_scale(referees, monkeypatch, change, secret):
    monkeypatch.setattr(quick, "LONGEST", 1)  # its table is slow to build, and no player is sent it
    seen = [TROLL, ORCS if "mass" in change else "2 orcs"]
    party = [ASA, ALLIES] if "mass" in change else [ASA]
    referees[0].start(table(seen, party))
    referees[1].start(table([SECRETS[secret], *seen], party), hidden=[0])
    look_alike(referees, change)


def test_the_scale_of_a_hidden_boss_is_not_told(referees):
    referees[0].start(table([TROLL], [ASA]))
    referees[1].start(table([TROLL, LURKER | {"boss": {}}], [ASA], scale="fantastic"), hidden=[1])
    look_alike(referees, ["", ""])
    referees[1].do("hide", who="Lurker", hidden=False)
    assert referees[1].seat("screen").fight()["scales"][0]["scale"] == "fantastic"


@pytest.mark.parametrize("scale", ["fantastic", "duel", "tactical"])
def test_a_stage_and_an_objective_do_not_name_the_hidden(referee, scale):
    stage = {"name": "The Lurker", "scale": scale, "members": [LURKER | {"boss": {}}]}
    stage |= {} if scale == "fantastic" else {"duel": ["Asa", "Lurker"]}
    objective = {"name": "Slay the Lurker", "when": "Lurker"}
    stages = [{"name": "The gate", "members": ["orc"]}, stage]
    referee.start(table([TROLL], [ASA], stage=stages, objective=[objective]), hidden=[2])
    player = referee.seat("player", "Asa")
    referee.do("next-stage")
    referee.do("next-stage")
    for _ in range(4):
        answer(referee)
        assert not {"lurker", "duel", "fantastic"} & set(json.dumps(player.fight()["scales"]).split('"'))
    referee.do("status", who="Lurker", status="dead")
    referee.do("skip", round=True)
    assert "Achieved: Slay the Lurker." in log_of(referee)
    assert "Lurker" not in json.dumps(player.view())


def test_a_unit_is_hidden_with_all_its_men(referee):
    referee.start(table([ORCS]))
    screen = referee.seat("screen")
    referee.do("scale", scale="mass")
    assert "Orc" in json.dumps(screen.fight()["battle"])
    referee.do("scale", scale="tactical")
    referee.do("hide", who="orcs")
    referee.do("scale", scale="mass")
    referee.do("auto", side="Foes", on=True)
    referee.do("auto", side="Party", on=True)
    assert any("Orc" in line for line in log_of(referee)[-30:])
    assert "Orc" not in json.dumps(screen.view())


def test_a_unit_does_not_count_out_its_hidden_men(referee):
    sides = [
        {"name": "Party", "members": [ASA], "units": ["20 heavy foot"]},
        {"name": "Horde", "members": [{"name": "Picket", "unit": "Orcs", "count": 3}], "units": ["20 orcs"]},
    ]
    referee.start(document({"rules": "odd", "side": sides}))
    referee.do("hide", who="Picket 2")
    for seat, count in ((referee, 3), (referee.seat("screen"), 2)):
        assert seat.fight()["battle"]["armies"][1]["units"][0]["state"] == [f"{count} with the party's fight"]


def test_a_crowd_that_is_revealed_can_join_the_battle(referee):
    referee.start(table([SECRETS["a crowd"]]), hidden=[0])
    assert "hidden" in referee.attempt("scale", scale="mass").json()["error"]
    referee.do("add", side="Foes", figures="20 orcs")
    referee.do("scale", scale="mass")
    referee.do("hide", who="goblins", hidden=False)
    horde = referee.do("scale", scale="mass")["battle"]["armies"][1]
    assert [unit["name"] for unit in horde["units"]] == ["Orc", "Goblin"]
