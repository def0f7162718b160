"""B/X: blows, shots and saves. A first-level character has THAC0 19, and so has a monster of one hit die."""

import pytest

import firstblow
from firstblow import Refusal

from support import beast, character, fight, fight_file, monster, order, side, spender, zones


def bx(*sides, **options):
    return fight(*sides, rules="bx", **options)


def asa(weapon="sword", kind="fighter", **keys):
    return character("Asa", kind, 1, weapon, **keys)


def bo(**keys):
    return monster("Bo", 1, **keys)


def test_a_shield_counts_only_once_a_one_handed_weapon_is_drawn():
    f = bx(bo(), asa("two-handed sword", armour="plate", shield=1, spare="mace"))
    f.round("Bo at Asa: needs 16 on 1d20", order("Asa", "draw", weapon="mace"))
    assert f.roll() == "Bo at Asa: needs 16 on 1d20, -2 shield"


def test_a_shield_is_lost_on_drawing_a_two_handed_weapon_or_shooting_a_bow():
    f = bx(asa(shield=True, spare="pole arm"), bo()).play(order("Asa", "draw", weapon="pole arm"))
    assert f.roll() == "Bo at Asa: needs 11 on 1d20, +1 no shield"
    f = bx(asa(shield=True, missile="longbow"), bo()).play(order("Asa", "shoot"), "Asa shoots at Bo")
    assert f.roll() == "Bo at Asa: needs 11 on 1d20, +1 no shield"
    f = bx(asa(shield=True, missile="sling"), bo()).play(order("Asa", "shoot"), "Asa shoots at Bo")
    assert f.roll() == "Bo at Asa: needs 11 on 1d20"


def test_a_blow_from_behind_only_ignores_the_shield_and_may_be_answered():
    f = bx(bo(), asa(shield=True))
    f.round(order("Bo", facing="rear"), "Bo at Asa: needs 11 on 1d20, +1 no shield", "Asa at Bo")


def test_a_backstab_is_plus_four_and_doubles_all_the_damage():
    f = bx(asa(kind="thief", abilities={"strength": 13}), bo()).play(order("Asa", facing="rear"))
    f.round(
        ("Asa at Bo: needs 10 on 1d20, +1 Strength, +4 backstab", 5), ("Asa, damage to Bo", 3), "Bo at Asa"
    )
    assert f.hp("Bo") == 20 - 8
    f.play(
        order("Asa", facing="rear"), ("Asa at Bo: needs 10 on 1d20, +1 Strength", 9), ("Asa, damage to Bo", 3)
    )
    assert f.hp("Bo") == 12 - 4  # it knows that he is there


def test_a_halfling_shoots_better():
    assert bx(asa("sling", "halfling"), bo()).roll().endswith("needs 10 on 1d20, +1 halfling, +1 short range")


@pytest.mark.parametrize(
    ("foe", "large"),
    [
        *[(beast(kind), True) for kind in ("ogre", "troll", "war horse")],
        *[(beast(kind), False) for kind in ("goblin", "wolf", "mummy", "cockatrice")],
        (monster("Bo", 6), True),
        (monster("Bo", 6, size=1), False),
    ],
)
def test_a_halfling_is_harder_for_a_large_foe_to_hit(foe, large):
    assert ("-2 the foe is small" in bx(foe, asa(kind="halfling")).roll()) == large


@pytest.mark.parametrize(
    ("kind", "counts"),
    [
        ("spells", True),
        ("wands", True),
        ("petrify", True),
        ("breath", False),
        ("poison", False),
    ],
)
def test_wisdom_counts_against_magic(kind, counts):
    f = bx(asa(abilities={"wisdom": 16}), bo())
    f.call_save(kind, "Asa")
    assert ("+2 Wisdom" in f.roll()) == counts


def test_wisdom_does_not_count_against_a_ghoul():
    f = bx(beast("ghoul"), asa(abilities={"wisdom": 16})).play(
        ("Ghoul at Asa", 19), ("Ghoul, damage to Asa", 1)
    )
    assert f.roll() == "Asa saves against ghoul paralysis: needs 14 on 1d20"


def test_wisdom_counts_against_a_spell_whatever_its_save():
    f = bx(spender(bo(spells=["finger of death"])), asa(abilities={"wisdom": 3}))
    assert f.roll() == "Asa saves against finger of death: needs 12 on 1d20, -3 Wisdom"


@pytest.mark.parametrize("rounds", [0, 3])
def test_the_helpless_are_hit_with_no_roll(rounds):
    f = bx(asa(), [bo(), monster("Cob", 1)])
    f.impose("Bo", "paralysed", rounds=rounds)
    f.round(order("Asa", "strike", "Bo"), ("Asa, damage to Bo", 4), "Cob at Asa")
    assert f.hp("Bo") == 16


def test_the_surprised_and_those_who_are_shot_at_are_rolled_for():
    assert bx(asa(), side(bo(), surprised=True)).roll() == "Asa at Bo: needs 10 on 1d20"
    f = bx(asa("sling"), bo())
    f.impose("Bo", "paralysed", rounds=3)
    assert f.roll().startswith("Asa shoots at Bo")


@pytest.mark.parametrize(
    ("weapon", "rolls", "hp"), [("dagger", [], 0), ("mace", [("Asa, damage to Bo", 4)], 16)]
)
def test_one_blow_of_a_blade_kills_a_sleeper(weapon, rolls, hp):
    f = bx(asa(weapon), [bo(), monster("Cob", 1)])
    f.impose("Bo", "asleep")
    f.round(order("Asa", "strike", "Bo"), *rolls, "Cob at Asa")
    assert f.hp("Bo") == hp


def test_a_blow_is_not_spent_on_one_who_falls_asleep_after_it_was_declared():
    wren = character("Wren", "magic-user", 1, spells=["sleep"])
    f = bx(spender(asa(), wren), [bo(), monster("Ogre", 6)])
    f.play(("Wren, hit dice affected by sleep", 2), "Asa at Ogre")


def test_bare_hands_have_no_penalty():
    f = bx(asa("none", abilities={"strength": 13}), bo())
    f.play(("Asa at Bo: needs 10 on 1d20, +1 Strength", 9), ("Asa, damage to Bo: 1d2, +1 Strength", 2))


def test_the_blind_cannot_attack():
    f = bx(asa(missile="sling"), bo())
    f.impose("Asa", "blinded")
    for action in ("strike", "shoot"):
        with pytest.raises(Refusal, match="cannot attack while blinded"):
            f.order("Asa", action, "Bo")
    f.round("Bo at Asa: needs 10 on 1d20")


def test_subdual_damage_is_counted_apart_and_brings_a_surrender():
    f = bx(asa(), bo(hp=7))
    f.round(order("Asa", subdue=True), ("Asa at Bo", 10), ("Asa, damage to Bo: 1d6", 6), "Bo at Asa")
    f.play(("Asa at Bo", 10), ("Asa, damage to Bo", 1))
    assert (f.status("Bo"), f.hp("Bo")) == ("surrendered", 7)


@pytest.mark.parametrize(("weapon", "damage"), [("lance", 8), ("spear", 4)])
def test_riders_have_no_modifiers_and_a_charging_lance_does_double(weapon, damage):
    f = bx(asa(weapon, mount="war horse"), bo())
    f.round(("Asa at Bo: needs 10 on 1d20", 10), ("Asa, damage to Bo", 4), "Bo at Asa: needs 10 on 1d20")
    assert f.hp("Bo") == 20 - damage


@pytest.mark.parametrize(
    ("feet", "modifier"), [(40, ", +1 short range"), (41, ""), (80, ""), (81, ", -1 long range")]
)
def test_a_slings_ranges_are_not_thirds(feet, modifier):
    f = bx(asa("sling"), side(bo(), zone="far"), zone=zones(feet))
    assert f.roll() == f"Asa shoots at Bo: needs 10 on 1d20{modifier}"


@pytest.mark.parametrize(
    ("armour", "slows", "feet"),
    [("plate", False, 40), ("leather", True, 30), ("chain", True, 20), ("plate", True, 20)],
)
def test_armour_slows_only_under_basic_encumbrance(armour, slows, feet):
    f = bx(asa(armour=armour), side(bo(move=0), zone="far"), zone=zones(100), armour_slows=slows).round()
    assert f.said(f"Asa makes for far: {100 - feet} feet to go.")


@pytest.mark.parametrize(("move", "where"), [(6, "far"), (12, "near")])
def test_those_who_close_on_each_other_meet_in_the_nearer_zone(move, where):
    """Asa covers 40 of the 60 feet. Foes with 20 feet to a round cannot get past him to Cy, but can strike him."""
    cy = character("Cy", "fighter", 1, move=0)
    foes = side(bo(move=move), monster("Di", 1, move=move), zone="far")
    game = firstblow.load(fight_file([asa(), cy], foes, rules="bx", zone=zones(60)))
    while "Bo strikes" not in game.question:
        game.answer()
    game.order("Di", "strike", "Cy")
    game.answer()
    assert game.question.startswith("Bo at Asa")
    assert {game.combatants[each].zone for each in ("Asa", "Bo", "Di")} == {where}


def test_one_who_is_sent_at_the_archers_strikes_whom_it_meets_on_the_way():
    cy = character("Cy", "fighter", 1, move=0)
    foes = side(bo(move=6), monster("Di", 1, move=6), zone="far")
    game = firstblow.load(fight_file([asa(), cy], foes, rules="bx", zone=zones(60)))
    while "Bo strikes" not in game.question:
        game.answer()
    game.order("Bo", "strike", "Cy")
    game.order("Di", "strike", "Cy")
    game.answer()
    for who in ("Bo", "Di"):
        assert game.question.startswith(f"{who} at Asa")
        game.answer(1)


@pytest.mark.parametrize("each_rolls", [False, True])
def test_nobody_rolls_initiative_against_a_side_that_is_surprised(each_rolls):
    options = {"initiative": "individual" if each_rolls else "side", "initiative_each_round": each_rolls}
    game = firstblow.load(fight_file(asa(), side(bo(), surprised=True), rules="bx", **options))
    asked = {1: [], 2: []}
    while game.rounds < 2 or not asked[2]:
        asked[game.rounds].append(game.question)
        game.answer(*[1] * game.question.startswith("Asa at"))
    assert ["initiative" in " ".join(each) for each in asked.values()] == [False, True]


@pytest.mark.parametrize(
    ("ac", "ward", "blows", "shots"),
    [(9, "shielded", 4, 2), (3, "shielded", 3, 2), (5, "invulnerable", 3, 3), (5, "invisible", 5, 5)],
)
def test_the_roster_counts_a_ward_in_the_armour_class(ac, ward, blows, shots):
    f = bx(asa(), monster("Bo", 1, ac=ac, conditions=[ward]))
    assert (f.combatants["Bo"].ac, f.combatants["Bo"].missile_ac) == (blows, shots)
