"""What the referee settles before a room's fight: the optional rules, and how far off the foes are."""

import pytest

from web.desk import log_of
from web.test_adventures import Kept

HALL = """title = "Hall"
rules = "bx"
options = { initiative = "listed", basic_encumbrance = true }

[[room]]
key = "1"
members = [{ like = "ogre", hp = 19 }]
"""


def first_damage(referee):
    """The dice of the first blow, which is a sword's."""
    fight = referee.fight()
    while "damage" not in fight["prompt"]["heading"]:
        fight = referee.do("answer", **({"yes": True} if fight["prompt"]["roll"] else {}))
    return fight["prompt"]["roll"]["dice"]


def test_the_optional_rules_that_are_ticked_are_played_in_its_rooms(referee):
    hall = Kept(referee, HALL)
    assert [name for name, is_used in hall.key()["optional_rules"].items() if is_used] == [
        "basic encumbrance"
    ]
    referee.send("PATCH", hall.url, {"optional_rules": ["variable weapon damage"]})
    assert referee.send("PATCH", hall.url, {"optional_rules": ["luck"]}).is_client_error
    used = [name for name, is_used in hall.key()["optional_rules"].items() if is_used]
    assert used == ["variable weapon damage"]
    hall.fight(0)
    assert first_damage(referee) == "1d8"


@pytest.mark.parametrize(("feet", "is_at_hand"), [(0, True), (120, False)])
def test_a_room_can_be_met_from_a_distance(referee, feet, is_at_hand):
    Kept(referee, HALL).fight(0, distance=feet)
    while "Osric" not in " ".join(log_of(referee)):
        referee.do("answer")
    assert ("Osric makes for the far side" not in " ".join(log_of(referee))) == is_at_hand


LAIR = """title = "Lair"
rules = "bx"

[[room]]
key = "1"
members = [{ name = "Orc", hd = 1, ac = 2, count = 2, hp = [7, 7] }]

[[room]]
key = "2"
members = [{ name = "Orc", hd = 1, ac = 8, hp = 1 }, { name = "Jailer", hd = 2, ac = 4, hp = 11 }]
"""


def foes_in(fight):
    crowds = fight["sides"][1]["crowds"]
    return sorted((each["ac"], each["hp"]) for crowd in crowds for each in crowd["figures"])


@pytest.mark.parametrize(
    ("room", "typed", "come"),
    [(0, "jailer", [(4, 11)]), (0, "3 orcs", [(2, 7)] * 3), (1, "an orc", [(8, 1)])],
)
def test_those_who_are_brought_into_a_room_are_the_nearest_of_the_adventures_own(referee, room, typed, come):
    Kept(referee, LAIR).fight(room)
    before = foes_in(referee.fight())
    assert foes_in(referee.do("add", side="Foes", figures=typed)) == sorted(before + come)
