"""Battles, bosses and changes of scale, as they are typed."""

import pytest


def units(done):
    return {each["name"]: each for each in done.json["units"]}


@pytest.fixture
def heath(run):
    """The Crown wins the initiative and moves first."""
    return lambda *typed: run("play", "the-heath", "--seed", "1", "--json", typed=["6/1", "first", *typed])


def test_orders_for_units(heath):
    done = heath("knights advance 4", "men form square", "longbowmen move centre", "levies hold", "")
    knights, foot, bows, levies = (
        units(done)[name] for name in ("Knights", "Men-at-arms", "Longbowmen", "Levies")
    )
    assert (done.status, knights["at"], bows["lane"], levies["at"]) == (0, 4, "centre", -6)
    assert "square" in " ".join(foot["state"])


def test_a_charge_through_the_marsh_is_refused_until_it_is_overruled(heath):
    refused = heath("longbowmen charge light horse")
    assert (refused.status, "nobody can charge across the marsh" in refused.err) == (2, True)
    assert units(heath("longbowmen charge light horse anyway", ""))["Longbowmen"]["foe"] == "Light horse"


def test_the_referee_changes_units(heath):
    done = heath(
        "unit knights 150 men", "unit levies fatigued", "raise 5 ogres for rebels", "contact axemen, levies"
    )
    assert (done.status, units(done)["Knights"]["figures"], units(done)["Levies"]["foe"]) == (0, 7, "Axemen")
    assert "fatigued" in units(done)["Levies"]["state"]
    assert [each["figures"] for each in units(done).values() if each["troops"] == "ogre"] == [5]


def test_a_boss_is_made_and_finished(play):
    done = play(
        "kill ratmen", "boss ogre needs 1: trip it, blind it", "opening trip won", "asa finish", "auto foes"
    )
    assert (done.status, "Asa" in done.err, "An opening in Ogre is won: trip it." in done.err) == (
        0,
        True,
        True,
    )


def test_a_fight_turns_quick_and_one_roll_ends_it(play):
    done = play("scale quick", "y", "100")
    assert (done.status, done.json["winner"], "Party committed to one roll." in done.err) == (
        0,
        "Party",
        True,
    )


def test_a_duel_is_begun_in_the_melee(play):
    assert "Asa challenges Ogre to a duel." in play("duel asa, ogre").err


def test_a_suggestion(run):
    assert run("suggest", "the-heath", "--json").json["scale"] == "mass"


def test_an_armys_points_are_shown(run):
    """Heavy foot cost 2 a figure, and light foot 1."""
    us = '{ name = "Us", units = ["10 heavy foot", "5 light foot"] }'
    sides = f'side = [{us}, {{ name = "Them", units = ["9 light foot"] }}]'
    assert "Points: Us 25, Them 9." in run("play", f'scale = "mass"\n{sides}').out


def test_the_quick_table_is_shown_once_and_stays_in_the_log(run):
    before, _, after = run("play", "the-rabble", "-o", "quick_trials=100", typed=["log"]).out.partition(
        "> log"
    )
    assert ("What it costs" in before, "on a d100" in before, "on a d100" in after) == (True, False, True)


def test_a_boss_and_a_duel_say_what_to_do(run):
    assert "or NAME finish] >" in run("play", "the-colossus", "-o", "initiative=listed").out
    assert (
        run("play", "plain-duel", "--seed", "1", typed=[""] * 12).out.count("Aggressive beats defensive") == 1
    )
