"""Two fights that differ only in a secret look the same from every seat but the referee's."""

import json
import os
import shutil
from dataclasses import replace
from itertools import product, takewhile

import pytest

from firstblow.play import fight_state

from serving import PATIENCE
from support import sampled
from web.desk import Desk, fight_file, log_of, play_until
from web.twins import PARTY, Play, Twin, Variant

SEEDS = int(os.environ.get("FIRSTBLOW_TWIN_SEEDS", "1"))  # more, for a longer hunt
ORCS = '{ like = "orc", count = 2, hp = 60 }'
LURKER = '{ name = "Lurker", hd = 2, hp = 9, attack = -20, weapon = "spear" }'  # it strikes, and all but never hits
FEEBLE_ORC = '{ like = "orc", hp = 5, attack = -20 }'
PLAIN = Variant([ORCS])
ON_THE_LURKER = [
    ("hp", {"who": "Lurker", "damage": 1}),
    ("saving-throw", {"who": ["Lurker"], "kind": "poison"}),
    ("condition", {"who": "Lurker", "condition": "prone", "rounds": 2}),
    ("revise", {"who": "Lurker", "ac": 3}),
]


def orcs(numbers):
    return Variant([f'{{ like = "orc", count = 2, {numbers} }}'])


def with_hireling(loyalty):
    hireling = f'{{ name = "Wat", hd = 1, hp = 30, man = true, loyalty = {loyalty} }}'
    return Variant([ORCS], party=[*PARTY, hireling], aside=[])


SECRETS = {
    "a hidden monster": (PLAIN, Variant([ORCS, LURKER], [1], aside=ON_THE_LURKER)),
    "one hidden among its like": (PLAIN, Variant([FEEBLE_ORC, ORCS], [0])),
    "one added hidden": (
        PLAIN,
        replace(
            PLAIN,
            aside=[("add", {"side": "Foes", "figures": "Orc: AC 6, HD 1, #AT 1, D 1d4", "hidden": True})],
        ),
    ),
    "a hidden third side": (
        PLAIN,
        Variant([ORCS], [0], more=f'[[side]]\nname = "Shade"\nmembers = [{LURKER}]', aside=ON_THE_LURKER),
    ),
    "hit points": (PLAIN, replace(orcs("hp = 90"), aside=[("hp", {"who": "Orc 2", "damage": 1})])),
    "armour class": (orcs("hp = 60, ac = 6"), orcs("hp = 60, ac = 5")),
    "morale": (orcs("hp = 60, morale = 6"), orcs("hp = 60, morale = 11")),
    "loyalty": (with_hireling(8), with_hireling(16)),
    "the title": (PLAIN, replace(PLAIN, title="The ambush that they do not expect")),
    "a reminder": (
        PLAIN,
        replace(PLAIN, aside=[("condition", {"who": "Orc 1", "condition": "has the key"})]),
    ),
}
PACKS = ["man-to-man", "odd", "bx", "odd-2d6", "chainmail"]
INITIATIVES = ["side", "individual", "simultaneous", "listed"]
# Every secret under every initiative. The packs, and whether the foes roll for themselves, take turns.
CASES = [
    (secret, initiative, PACKS[(place + seed) % 5], (place + place // 4 + seed) % 3 == 0, seed * 1000 + place)
    for seed in range(SEEDS)
    for place, (secret, initiative) in enumerate(product(SECRETS, INITIATIVES))
]


@pytest.fixture
def other_desk(new_campaign, tmp_path):
    with Desk(shutil.copy(new_campaign, tmp_path / "other.firstblow")) as desk:
        yield desk


def difference(one, other):
    one, other = str(one), str(other)
    same = sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False)))
    place = max(0, same - 100)
    return f"{one[place : place + 200]} <> {other[place : place + 200]}"


def compare(twins, seed, moves):
    """Returns how many moves were compared before the fights came to differ in plain sight."""
    play = Play(twins, seed)
    for move in range(moves):
        replies = play.move()
        sights = [twin.in_plain_sight() for twin in twins]
        if sights[0] != sights[1]:
            return move
        assert replies[0] == replies[1], difference(*replies)
        for one, other in zip(*[twin.seen(pages=move % 6 == 0) for twin in twins], strict=True):
            assert one == other, difference(one, other)
        if sights[0][1] or not any(
            name.startswith("Orc") and status == "fighting" for name, status, _ in sights[0][0]
        ):
            return move
    return moves


@pytest.mark.parametrize(("secret", "initiative", "rules", "auto", "seed"), sampled(CASES, 3))
def test_twins_look_alike(desk, other_desk, monkeypatch, secret, initiative, rules, auto, seed):
    monkeypatch.setattr(fight_state, "fresh_seed", lambda: seed)
    # The program's dice go by a figure's place on the roster, and orcs left to themselves would fight a third side.
    auto = auto and secret not in ("one hidden among its like", "a hidden third side")
    pairs = zip((desk, other_desk), SECRETS[secret], strict=True)
    compare(
        [Twin(each.referee, variant, rules, initiative, auto) for each, variant in pairs],
        seed,
        20 if SEEDS == 1 else 50,
    )


def pushes_of_a_round(referee, variant):
    twin = Twin(referee, variant, "odd", "listed", auto=False)
    pushed = {name: [] for name in twin.seats}
    with twin.seats["Asa"].socket() as player, twin.seats["screen"].socket() as screen:
        while (fight := referee.fight())["round"] < 2:
            for name, socket in (("Asa", player), ("screen", screen)):
                last = {"revision": twin.seats[name].view()["revision"]}
                while last not in pushed[name]:
                    pushed[name].append(json.loads(socket.recv(PATIENCE)))
            for command, body in variant.aside:
                referee.do(command, **body)
                referee.do("undo")
            roll = fight["prompt"]["roll"]
            referee.do("answer", dice=roll and [roll["least"]])
    for seat in twin.seats.values():
        referee.delete(f"/api/seats/{seat.id}")
    return pushed


def test_a_hidden_monster_brings_no_push(server):
    harmless = '{ name = "Lurker", hd = 2, hp = 9, attacks = [{ bonus = -20, effect = "charm" }] }'
    undead = [member.replace("level", 'kinds = ["undead"], level') for member in PARTY]
    without, hidden = (
        Variant([ORCS], party=undead),
        Variant([harmless, ORCS], [0], undead, aside=ON_THE_LURKER),
    )
    pushed = pushes_of_a_round(server.referee, without)
    assert len(pushed["screen"]) > 5
    assert pushed == pushes_of_a_round(server.referee, hidden)


def test_a_hidden_monster_acts_without_a_wait(referee):
    referee.start(fight_file(PARTY, [LURKER, ORCS]), hidden=[0])
    assert play_until(referee, "Foes: orders")
    assert referee.do("answer")["prompt"]["heading"].startswith("Orc 1 at")
    assert any(line.startswith("Lurker at") for line in log_of(referee))


def test_with_no_foe_in_sight_the_referee_rolls_for_the_hidden(referee):
    referee.start(fight_file(PARTY, [LURKER]), hidden=[0])
    play_until(referee, "Lurker at")


@pytest.mark.parametrize(
    ("rules", "monster"),
    [("odd", "ghoul"), ("odd", "red dragon"), ("chainmail", "wight"), ("chainmail", "red dragon")],
)
def test_a_hidden_monsters_power_does_not_name_it(referee, rules, monster):
    elf = '{ name = "Elf", like = "elf", hp = 90 }'
    referee.start(fight_file([elf, *PARTY], [f'{{ like = "{monster}", count = 2 }}'], rules), hidden=[0])
    player, fight = referee.seat("player", "Elf", "Asa", "Bren"), referee.fight()
    while not fight["over"] and fight["round"] < 4:
        roll = fight["prompt"]["roll"]
        fight = referee.do("answer", dice=roll and [roll["most"]])
        assert monster.split()[-1] not in json.dumps(player.view()).lower()
    assert any(
        each["status"] != "fighting" or each["conditions"] or each["hp"] < 40
        for each in player.figures().values()
    )


@pytest.mark.parametrize("party_rolls_itself", [False, True])
def test_nobody_is_told_of_a_chase_after_the_hidden(referee, party_rolls_itself):
    referee.start(fight_file(PARTY, [ORCS, '{ name = "Lurker", hd = 2, move = 6 }']), hidden=[1])
    player = referee.seat("player", "Asa")
    play_until(referee, "Foes: orders")
    referee.do("auto", side="Party", on=party_rolls_itself)
    referee.do("order", who=["Lurker"], action="flee")
    assert referee.do("answer")["prompt"]["heading"].startswith("Orc 1 at")
    assert "Lurker runs." in log_of(referee)
    assert not [line for line in log_of(player) if "chase" in line or "let them go" in line]


@pytest.mark.parametrize(
    "order", [{"action": "move", "zone": "Orc 3"}, {"action": "draw", "weapon": "Orc 3"}]
)
def test_a_refusal_quotes_a_player_as_they_wrote(referee, order):
    referee.start(fight_file(PARTY, [FEEBLE_ORC, ORCS]), hidden=[0])
    assert '"Orc 3"' in referee.seat("player", "Asa").attempt("order", **order).json()["error"]


def test_an_ally_is_not_numbered_after_a_hidden_namesake(referee):
    referee.start("2 orcs\n2 goblins", hidden=[0])
    referee.do("add", side="Party", figures="orc")
    player = referee.seat("player", "Orc")
    assert "Orc" in player.figures()
    assert "Orc 3" not in json.dumps(player.view())
    referee.do("hide", who=["Orc 1", "Orc 2"], hidden=False)
    assert [name for name in player.figures() if "Orc" in name] == ["Orc", "Orc 2", "Orc 3"]


def test_no_undo_reveals_and_no_restart(desk, referee):
    referee.start(fight_file(PARTY, [ORCS, LURKER]))
    player = referee.seat("player", "Asa")
    play_until(referee, "Lurker at")
    referee.do("hide", who=["Lurker"])
    while referee.attempt("undo").is_success:
        assert "Lurker" not in json.dumps(player.view())
    desk.restart()
    referee.do("reset")
    assert "Lurker" not in json.dumps(player.view())
    referee.do("hide", who=["Lurker"], hidden=False)
    assert "Lurker" in player.figures()


def test_the_party_cannot_be_hidden(referee):
    file = fight_file(['"orc"'], PARTY).replace('name = "Foes"', 'name = "Foes"\nparty = true')
    assert referee.send("POST", "/api/fights", {"foes": file, "hidden": [0]}).status_code == 400
    referee.start("orc")
    assert referee.attempt("hide", who=["Osric"]).status_code == 400
    assert referee.attempt("add", side="Party", figures="orc", hidden=True).status_code == 400
