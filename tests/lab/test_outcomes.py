"""Who counts as dead, what a fight costs, and the range of ways in which a party may play it."""

import pytest

import firstblow

from support import beast, character, fight_file, man, monster, side

SURE, HOPELESS = {"attack": 30}, {"attack": -30}
ASLEEP = {"conditions": ["asleep"]}
SLAYER = monster("Ogre", 4, damage="30", **SURE)
MAGE = character("Wen", "magic-user", 1, "dagger", hp=3, prepared=["sleep"])


def report(*sides, trials=20, rules="odd", **keys):
    return firstblow.fight_report(fight_file(*sides, rules=rules, **keys), trials=trials, seed=1)


def fate(found, name="Blue"):
    """Its chances of a death and of a wipe-out."""
    return found.sides[name].any_death.value, found.sides[name].wipe_out.value


def test_the_helpless_on_a_lost_field_are_dead_on_either_side():
    lost = report(man("Asa", **ASLEEP), SLAYER)
    assert fate(lost) == (1, 1)
    won = report(SLAYER, man("Asa", **ASLEEP))
    assert (fate(won, "Red"), won.deaths["Red"]["Asa"].value, won.sides["Red"].dead.mean.value) == (
        (1, 1),
        1,
        1,
    )
    exact = firstblow.fight_odds(fight_file(SLAYER, man("Asa", **ASLEEP), rules="odd"), exact=True)
    assert exact.any_death["Red"] == 1


def test_the_helpless_live_when_their_side_wins_or_nobody_is_left_standing():
    assert fate(report([SLAYER, man("Asa", **ASLEEP)], man("Bren", **HOPELESS))) == (0, 0)
    nobody = report(man("Asa", **ASLEEP), man("Bren", **ASLEEP))
    assert fate(nobody) == fate(nobody, "Red") == (0, 0)


def test_the_helpless_are_lost_though_two_other_sides_fight_to_a_draw():
    harmless = [man(name, damage="0") for name in ("Bren", "Cai")]
    found = report(man("Asa", **ASLEEP), *harmless, round_limit=3)
    assert (found.draw.value, fate(found)) == (1, (1, 1))


def test_the_trapped_and_those_who_surrender_are_neither_dead_nor_wiped_out():
    assert fate(report(man("Asa", conditions=["trapped"]), SLAYER)) == (0, 0)
    cowards = side(man("Asa", hp=1, **HOPELESS), man("Bren", morale=2, **HOPELESS), cornered=True)
    found = report(SLAYER, cowards, morale=True, rules="bx")
    assert fate(found, "Red")[1] == 1 - found.sides["Red"].rout.value < 1


def test_more_ghouls_are_never_safer():
    party = [character(name, "fighter", 3, hp=14, armour="plate") for name in ("Asa", "Bren")]
    text = fight_file(party, {"like": "ghoul", "count": 2}, rules="bx")
    assert (firstblow.balance(text, "ghoul", death=0.1, trials=40, seed=1).count or 0) <= 1
    for point in firstblow.sweep(text, {"ghoul.count": [1, 3, 30]}, trials=30, seed=1).points:
        assert point.wipe_out.value <= point.any_death.value
        assert point.wipe_out.value == pytest.approx(1 - point.win.value)


def test_a_report_says_what_is_spent_and_a_careless_party_spends_nothing():
    party = side(MAGE, targeting="sensible")
    found = report(party, {"like": "kobold", "count": 2, **SURE})
    # She acts first, and sleep takes at least two such foes.
    assert {name: each.counts for name, each in found.spent.items()} == {"spells of level 1": {1: 20}}
    assert (found.sides["Blue"].win.value, found.other_play["retreating"].win.value) == (1, 1)
    assert found.other_play["careless"].any_death.value > 0.7


def test_items_are_counted_from_what_is_left_at_the_outset():
    archer = man("Asa", missile="short bow", items=["5 arrows"], **SURE)
    zone = [{"name": "near", "distances": {"far": 100}}, {"name": "far"}]
    found = report(archer, side(monster("Post", 1, hp=1, move=0), zone="far"), zone=zone)
    assert [each.counts for each in found.spent.values()] == [{1: 20}]


def test_a_party_that_runs_is_wiped_out_less():
    party = [man(name, move=24, **HOPELESS) for name in ("Asa", "Bren")]
    found = report(party, monster("Ogre", 4, damage="6", **SURE))
    assert fate(found) == (1, 1)
    running = found.other_play["retreating"]
    assert (running.wipe_out.value, running.rout.value) == (0, 1)


def test_a_duel_has_no_other_ways_of_playing():
    assert firstblow.fight_report("plain-duel", trials=3).other_play == {}


def assumed(*sides, rules="odd", **keys):
    return " ".join(firstblow.fight_odds(fight_file(*sides, rules=rules, **keys), trials=1).assumptions)


def test_the_assumptions_say_who_casts_and_uses_what():
    cleric = character("Cuth", "cleric", 2, "mace", items=["2 flasks of oil"])
    listing = character("Lis", "magic-user", 1, "dagger", spells=["sleep", "fire ball"])
    said = assumed(side(MAGE, cleric, listing, targeting="sensible", retreat="when losing"), "2 orcs")
    for words in (
        "Wen: may cast sleep.",
        "may use turn",
        "oil",
        "worth its price",
        "heals whoever",
        "runs when it is",
    ):
        assert words in said
    assert "Lis: casts the first that applies of sleep, at any price." in said


def test_the_assumptions_say_what_a_dcc_party_does_with_its_classes():
    party = [character("Asa", "warrior", 1), character("Pike", "thief", 1), character("Wen", "wizard", 1)]
    said = assumed(side(*party, targeting="sensible"), "2 orcs", rules="dcc")
    for words in (
        "Asa: tries the Mighty Deed",
        "Pike: backstabs",
        "Wen: spellburns",
        "charges",
        "burns Luck for a life or in a pinch",
    ):
        assert words in said
    assert "burns no Luck" in assumed(party, "2 orcs", rules="dcc")


def test_the_assumptions_leave_out_what_does_not_apply():
    plain = assumed(man("Asa"), man("Bren"))
    assert not [word for word in ("cast", "Luck", "Deed", "backstab", "fantastic", "heals") if word in plain]
    assert "Red: strikes the first foe listed, uses all its special attacks." in assumed(
        man("Asa"), beast("ghoul")
    )
    assert "Nobody makes a fantastic strike." in assumed(character("Asa", "fighting-man", 4), beast("ogre"))
