"""Every override works, survives a restart, undoes, and redoes."""

import pytest

from web.desk import fight_file, log_of, play_until

ASA = '{ name = "Asa", class = "fighting-man", level = 1, hp = 9, armour = "chain", weapon = "sword" }'
FOES = ['{ name = "Ogre", hd = 4, hp = 19, ac = 5, morale = 8 }', '{ name = "Rat", hd = 1, hp = 2, ac = 7 }']
ZONES = '[[zone]]\nname = "hall"\n[[zone]]\nname = "stair"\ndistances = { hall = 200 }'


def figure(name, key):
    return lambda referee: referee.figures().get(name, {}).get(key)


def prompt(*keys):
    def read(referee):
        found = referee.fight()["prompt"]
        for key in keys:
            found = found[key]
        return found

    return read


@pytest.fixture
def at_a_blow(referee):
    referee.start(fight_file([ASA], FOES, more=ZONES))
    play_until(referee, "Asa at Ogre")
    return referee


def standing(referee):
    fight = referee.fight()
    return fight | {"odds": None, "can_redo": None}


def check_override(desk, command, body, read, expected):
    referee = desk.referee
    before = standing(referee)
    assert read(referee) != expected
    referee.do(command, **body)
    after = standing(referee)
    assert read(referee) == expected
    desk.restart()
    assert standing(referee) == after
    referee.do("undo")
    assert standing(referee) == before
    assert read(referee) != expected
    desk.restart()
    assert standing(referee) == before
    referee.do("redo")
    assert standing(referee) == after


# A first-level fighter needs 10 against AC 9, and one more for each point better: 14 against AC 5.
@pytest.mark.parametrize(
    ("command", "body", "read", "expected"),
    [
        ("hp", {"who": "Ogre", "damage": 7}, figure("Ogre", "hp"), 12),
        ("hp", {"who": "Rat", "damage": 3}, figure("Rat", "status"), "dead"),
        ("hp", {"who": "Ogre", "hp": 4, "max_hp": 30}, figure("Ogre", "max_hp"), 30),
        ("revise", {"who": "Ogre", "name": "Grub"}, prompt("heading"), "Asa at Grub"),
        ("revise", {"who": "Ogre", "ac": 2}, prompt("roll", "needs"), "needs 17 on 1d20"),
        ("revise", {"who": "Asa", "level": 4}, prompt("roll", "needs"), "needs 12 on 1d20"),
        ("revise", {"who": "Asa", "attack": 3}, prompt("roll", "on_the_dice"), "11+"),
        ("revise", {"who": "Asa", "weapon": "mace"}, figure("Asa", "weapon"), "mace"),
        ("modify", {"amount": -2}, prompt("roll", "on_the_dice"), "16+"),
        ("condition", {"who": "Ogre", "condition": "prone"}, figure("Ogre", "conditions"), ["prone"]),
        ("condition", {"who": "Rat", "condition": "wet", "rounds": 2}, figure("Rat", "conditions"), ["wet"]),
        ("status", {"who": "Rat", "status": "fled"}, figure("Rat", "status"), "fled"),
        ("status", {"who": "Asa", "status": "dead"}, figure("Asa", "hp"), 0),
        ("add", {"side": "Foes", "figures": "2 gob"}, figure("Goblin 2", "status"), "fighting"),
        ("place", {"who": "Rat", "zone": "stair"}, figure("Rat", "zone"), "stair"),
        ("skip", {}, prompt("heading"), "Foes: orders"),
        ("skip", {"round": True}, lambda referee: referee.fight()["round"], 2),
        ("auto", {"side": "Foes"}, lambda referee: referee.fight()["sides"][1]["auto"], True),
        (
            "saving-throw",
            {"who": ["Rat", "Asa"], "kind": "poison"},
            prompt("heading"),
            "Rat saves against poison",
        ),
        ("morale", {"who": "Foes"}, lambda referee: "morale" in prompt("heading")(referee), True),
        ("answer", {"yes": True}, prompt("heading"), "Asa, damage to Ogre"),
    ],
)
def test_an_override(desk, at_a_blow, command, body, read, expected):
    check_override(desk, command, body, read, expected)


@pytest.mark.parametrize(
    ("key", "value"), [("hd", "6+1"), ("damage", "2d6"), ("move", 3), ("morale", 11), ("morale_bonus", 2)]
)
def test_a_number_that_the_roster_does_not_show(desk, at_a_blow, key, value):
    def read(_):
        roster = desk.table.open_fight.state.roster
        return getattr(roster.data_of(roster.fight.figures[1]), key)

    check_override(desk, "revise", {"who": "Ogre", key: value}, read, value)


def test_a_condition_is_lifted(desk, at_a_blow):
    at_a_blow.do("condition", who="Ogre", condition="prone")
    body = {"who": "Ogre", "condition": "prone", "lift": True}
    check_override(desk, "condition", body, figure("Ogre", "conditions"), [])


def test_a_daze_ends_as_its_bearers_turn_begins(at_a_blow):
    at_a_blow.do("condition", who="Ogre", condition="dazed", until="Ogre")
    at_a_blow.do("answer", dice=[1])
    assert at_a_blow.figures()["Ogre"]["conditions"] == []
    at_a_blow.do("undo")
    assert at_a_blow.figures()["Ogre"]["conditions"] == ["dazed"]


@pytest.mark.parametrize("foes", ["Ogre: AC 5, HD 4+1, hp 19", "ogre\n2d6 orcs"])
def test_a_reset_gives_back_the_same_figures_and_hit_points(desk, referee, foes):
    referee.start(foes)
    at_first = referee.figures(), log_of(referee)
    for _ in range(2):
        referee.do("hp", who="Ogre", damage=3)
        referee.do("add", side="Foes", figures="goblin")
        referee.do("revise", who="Ogre", name="Grub")
        referee.do("skip", round=True)
        referee.do("reset")
        assert (referee.figures(), log_of(referee)) == at_first
        desk.restart()
        assert (referee.figures(), log_of(referee)) == at_first


def test_three_wights_leave_the_bestiary_as_it_was(desk, referee):
    before = referee.post("/api/fights/preview", {"foes": "3 wights"})
    referee.start("3 wights")
    referee.do("hp", who="Wight 1", damage=1)
    referee.do("revise", who="Wight 2", name="The king", ac=0)
    desk.restart()
    assert referee.post("/api/fights/preview", {"foes": "3 wights"}) == before
    assert [referee.figures()[name]["ac"] for name in ("Wight 1", "The king", "Wight 3")] == [5, 0, 5]
