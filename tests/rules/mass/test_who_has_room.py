"""Who fights when a front is crowded, at whom, and with whose dice. A lane has room for 10 abreast."""

import pytest
from rules.mass.warring import RESERVE, battle, command, melee, refused, unit

FOOT = unit("Theirs", "heavy foot", 20)


def handfuls(f):
    """The dice of each that is thrown in this turn."""
    return {who: dice for who, (dice, _) in f.harmless_turn().items()}


def crowded(*ours, facings=("front", "front")):
    f = battle(list(ours), FOOT, morale=False, fatigue=False)
    for each, facing in zip(ours, facings, strict=False):
        f.contact(each["name"], "Theirs", facing=facing)
    return f


def test_monsters_have_room_before_the_better_troops():
    """An ogre's rating is 8 and a knight's 9. Two ogres fight as twelve, and each knight has three dice."""
    found = handfuls(crowded(unit("Knights", "knight"), unit("Ogres", "ogre", 2)))
    assert (found["Ogres against Theirs"], found["Knights against Theirs"]) == (2 * 6, 8 * 3)


def test_those_who_were_there_first_have_room_before_the_better_troops():
    f = crowded(unit("Mob", "levy", 7), unit("Guard", "armoured foot"), facings=["front"])
    handfuls(f)
    f.contact("Guard", "Theirs")
    found = handfuls(f)
    assert (found["Mob against Theirs"], found["Guard against Theirs"]) == (7, 3)


def test_the_flank_and_the_rear_each_have_as_much_room_again():
    ours = [unit("Van", "heavy foot"), unit("Wing", "levy"), unit("Tail", "elite heavy foot")]
    found = handfuls(crowded(*ours, facings=["front", "flank", "rear"]))
    assert [found[f"{each['name']} against Theirs"] for each in ours] == [10, 10, 10]


def test_two_who_come_at_one_flank_share_its_room():
    ours = [unit("Van", "heavy foot"), unit("Mob", "levy"), unit("Wing", "elite heavy foot", 6)]
    found = handfuls(crowded(*ours, facings=["front", "flank", "flank"]))
    assert (found["Wing against Theirs"], found["Mob against Theirs"]) == (6, 4)


@pytest.mark.parametrize("commander", ["Van", "Rest"])
def test_a_body_has_the_commanders_plus_whichever_of_its_units_he_is_with(commander):
    halves = [unit(name, "heavy foot", 5, commander=name == commander) for name in ("Van", "Rest")]
    assert crowded(*halves).harmless_turn()[f"{commander} against Theirs"] == (10, 5)


@pytest.mark.parametrize("host", ["Van", "Rest"])
def test_a_body_has_a_heros_plus_whichever_of_its_units_he_is_among(host):
    f = crowded(
        unit("Van", "heavy foot", 5), unit("Rest", "heavy foot", 5), unit("Orm", "hero", 1, joins=host)
    )
    assert f.harmless_turn()[f"{host} against Theirs"] == (10, 5)


def test_the_tired_of_a_body_throw_their_own_dice():
    """As light foot they have a die for every two."""
    f = crowded(unit("Van", "heavy foot", 4), unit("Rest", "heavy foot", 6))
    f.set_unit("Rest", fatigued=True)
    found = handfuls(f)
    assert (found["Van against Theirs"], found["Rest against Theirs"]) == (4, 3)


def test_those_who_have_no_room_do_not_tire():
    f = melee([unit("Van", "heavy foot"), unit("Mob", "levy")], FOOT, morale=False)
    f.contact("Mob", "Theirs")
    for _ in range(3):
        handfuls(f)
    assert ["fatigued" in f.state(name) for name in ("Van", "Mob")] == [True, False]


def test_a_wounded_monster_of_a_body_takes_the_next_hits():
    f = melee(unit("Ours", "knight"), [unit("A", "ogre", 2), unit("B", "ogre", 2)], morale=False)
    for hits, left in ((4, 4), (2, 3), (5, 3), (1, 2)):
        f.round(("Ours against A", hits), ("B against Ours", 0))
        assert f.figures("A") + f.figures("B") == left
    assert (f.figures("A"), f.figures("B")) == (1, 1)


def test_two_pairs_who_fight_at_one_spot_are_in_one_melee_and_share_its_room():
    ours = [unit("Van", "armoured foot", 6), unit("Mob", "levy")]
    f = battle(ours, [FOOT, unit("Rabble", "levy")], morale=False)
    f.contact("Van", "Theirs")
    f.contact("Mob", "Rabble")
    found = handfuls(f)
    assert (found["Van against Theirs"], found["Mob against Theirs"]) == (6, 4)
    assert f.said("Rabble: no room to fight")


def test_those_who_are_ordered_to_shoot_have_room_before_those_who_wait():
    """Twenty shooters kill 3 and 3 behind shields, with no roll."""
    f = battle(
        [unit("Idle", "archer", 20), unit("Bows", "crossbowman", 20)], unit("Theirs", "heavy foot", 40)
    )
    assert f.round(command("Idle", "wait"), command("Bows", "shoot", "Theirs")).figures("Theirs") == 34


def test_nobody_attacks_through_a_shut_gate_or_names_a_unit_that_has_gone():
    f = battle(unit("Ours", "levy"), [FOOT, RESERVE], distance=24, ground=[{"kind": "gate", "at": 12}])
    refused(f, "the way to Theirs is shut", "Ours", "strike", "Theirs")
    f.set_unit("Theirs", status="fled")
    refused(f, "not on the field", "Ours", "strike", "Theirs")


def test_a_hero_who_charges_with_troops_into_another_lane_is_there_with_them():
    ours = [unit("Ours", "light horse", lane="left"), unit("Orm", "hero", 1, lane="left", joins="Ours")]
    f = battle(ours, FOOT, distance=0, morale=False).play(command("Ours", "strike", "Theirs"))
    f.roll()
    assert f.units["Orm"].lane == "centre"
