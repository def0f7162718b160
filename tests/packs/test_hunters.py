"""The Hunters' class features, and the dragons' flight and second breaths."""

import pytest

from firstblow import Refusal
from firstblow.packs.loader import load_pack

from support import beast, character, fight, monster, side

PACK = "dragonologists"


def hunt(*sides, **keys):
    return fight(*sides, rules=PACK, **keys)


def brute(**keys):
    return monster("Brute", 2, **{"ac": 15, "natural": True, "damage": "1d12", "hp": 90, **keys})


def until(f, words, passing=False):
    """Every roll on the way is ruled so, and whatever else is proposed stands."""
    for _ in range(60):
        if words in f.question:
            return f
        f.answer(*([passing] if f.asks == "roll" and "needs" in f.question else []))
    raise AssertionError(f"never asked {words}: {f.log}")


def end_round(f):
    number = f.rounds
    while f.rounds == number:
        f.answer(*([False] if f.asks == "roll" and "needs" in f.question else []))


def test_second_wind_is_offered_to_the_hurt_and_once():
    f = hunt(character("Asa", "fighter", 1, wounds=10), brute())
    f.answer("second wind")
    f.play(("Asa, healing by second wind: 1d10, +1 level", 4))
    assert f.hp("Asa") == 15
    f.set_hp("Asa", 3)
    f.misses()
    assert "to spend" not in f.question
    assert "to spend" in hunt(character("Asa", "fighter", 1, wounds=1), brute()).question
    assert "to spend" not in hunt(character("Asa", "fighter", 1), brute()).question


@pytest.mark.parametrize(("wounds", "takes"), [(9, False), (10, True)])
def test_left_to_itself_a_fighter_keeps_second_wind_until_half(wounds, takes):
    f = hunt(character("Asa", "fighter", 1, wounds=wounds), brute(hp=1, ac=1, damage="0"))
    f.auto()
    assert f.said("gets a second wind") == takes


def test_action_surge_doubles_one_turns_attacks_and_is_never_proposed_to_a_player():
    def blows(*answer):
        f = hunt(character("Asa", "fighter", 5), brute())
        f.answer(*answer)
        return [f.strikers().count("Asa at Brute") for _ in range(2)]

    assert (blows("action surge"), blows()) == ([4, 2], [2, 2])


@pytest.mark.parametrize(("level", "damage"), [(2, "1d6"), (3, "2d6")])
def test_a_champion_crits_on_19(level, damage):
    f = hunt(character("Asa", "fighter", level, "mace"), brute())
    f.play(("Asa at Brute", 19), (f"Asa, damage to Brute: {damage}", 2))


def test_an_indomitable_fighter_rolls_a_failed_save_again():
    f = hunt(beast("red dragon wyrmling"), side(character("Asa", "fighter", 9, hp=80), party=True))
    until(f, "Asa saves").answer(2)
    f.answer("roll the save again")
    assert "Asa saves against dragon breath" in f.roll()


def test_a_ranger_shoots_at_plus_2_and_slays_colossi_once_a_round():
    f = hunt(character("Tam", "ranger", 5, "longbow"), brute(wounds=1))
    f.play(("Tam shoots at Brute: needs 15 on 1d20, +3 proficiency, +2 archery", 15))
    f.play(("Tam, damage to Brute", 1), ("Tam, damage (colossus slayer): 1d8", 8))
    f.play(("Tam shoots at Brute", 15), ("Tam, damage to Brute", 1), "Brute at Tam")
    assert f.hp("Brute") == 89 - 10


def test_colossus_slayer_needs_a_foe_that_was_hurt_before():
    f = hunt(character("Tam", "ranger", 3, "longbow"), brute())
    f.play(("Tam shoots at Brute", 15), ("Tam, damage to Brute", 5), "Brute at Tam")


def test_a_crit_doubles_colossus_slayer():
    f = hunt(character("Tam", "ranger", 3, "longbow"), brute(wounds=1))
    f.play(
        ("Tam shoots at Brute", 20),
        ("Tam, damage to Brute: 2d8", 5),
        ("Tam, damage (colossus slayer): 2d8", 9),
    )


@pytest.mark.parametrize(
    ("kind", "arms", "ability"),
    [
        ("fighter", {"weapon": "rapier"}, "+4 Dexterity"),
        ("ranger", {"weapon": "long sword"}, "+1 Strength"),
        ("fighter", {"weapon": "javelin"}, "+1 Strength"),
        ("ranger", {"weapon": "longbow", "spare": "rapier"}, "+4 Dexterity"),
    ],
)
def test_the_weapon_says_which_ability_it_goes_by(kind, arms, ability):
    f = hunt(character("Asa", kind, 1, abilities={"strength": 12, "dexterity": 18}, **arms), brute())
    assert f.roll().endswith(ability)


def test_a_thrown_javelin_goes_by_strength_at_any_range():
    asa = character("Asa", "fighter", 1, missile="javelin", abilities={"strength": 16, "dexterity": 12})
    f = hunt(asa, brute())
    f.order("Asa", "shoot", "Brute")
    f.play(("Asa shoots at Brute: needs 15 on 1d20, +2 proficiency, +3 Strength", 15))
    assert f.roll() == "Asa, damage to Brute: 1d6, +3 Strength"


def test_an_archer_in_melee_has_his_spare_and_not_a_dagger():
    f = hunt(character("Tam", "ranger", 1, "longbow", spare="rapier"), brute())
    f.order("Tam", "strike", "Brute")
    f.play(("Tam at Brute", 15), ("Tam, damage to Brute: 1d8", 1))


@pytest.mark.parametrize(
    ("kind", "spell", "level", "roll"),
    [
        ("cleric", "cure wounds", 3, "healing by cure wounds: 3d8, +5 life"),
        ("wizard", "shatter", 3, "damage (shatter): 4d8"),
        ("wizard", "fireball", 5, "damage (fireball): 10d6"),
        ("wizard", "magic missile", 2, "damage (magic missile): 4d4+4"),
    ],
)
def test_a_higher_slot_adds_to_a_spell(kind, spell, level, roll):
    f = hunt(character("Asa", kind, 9, "staff", wounds=19), brute())
    f.cast("Asa", spell, "Asa" if kind == "cleric" else "Brute", level=level)
    assert f.roll() == f"Asa, {roll}"
    assert f.said(f"Asa casts {spell} at level {level}")


def test_a_spell_takes_the_lowest_slot_that_is_left():
    """A cleric of level 3 has four of the first level and two of the second."""
    f = hunt(character("Oswin", "cleric", 3, "mace", hp=200, wounds=190), brute())
    with pytest.raises(Refusal, match="cannot cast a spell of level 3"):
        f.cast("Oswin", "cure wounds", "Oswin", level=3)
    for dice in ["1d8"] * 4 + ["2d8"] * 2:
        f.cast("Oswin", "cure wounds", "Oswin")
        assert f"cure wounds: {dice}" in f.roll()
        end_round(f)
    with pytest.raises(Refusal, match="no spell of level 1 left"):
        f.cast("Oswin", "cure wounds", "Oswin")


@pytest.mark.parametrize(("damage", "dc"), [(4, 10), (30, 15)])
def test_a_wound_tests_concentration_at_half_of_its_damage(damage, dc):
    f = hunt(character("Oswin", "cleric", 1, "mace", hp=60), brute(damage="1d30"))
    f.cast("Oswin", "bless", "Oswin")
    until(f, "Brute at Oswin").answer(19)
    f.answer(damage)
    f.play(("Oswin, the die for being blessed: 1d4", 3))
    assert f.roll() == f"Oswin saves against lost concentration: needs {dc} on 1d20, +3 blessed"
    f.answer(False)
    assert "blessed" not in f.conditions("Oswin")


def test_bless_adds_a_d4_to_an_attack():
    f = hunt(character("Oswin", "cleric", 1, "mace", hp=60), brute())
    f.cast("Oswin", "bless", "Oswin")
    until(f, "Oswin, the die for being blessed: 1d4").answer(4)
    assert f.roll().startswith("Oswin at Brute")
    assert f.roll().endswith("+4 blessed")


@pytest.mark.parametrize(("level", "uses"), [(2, 1), (6, 2)])
def test_turning_and_preserving_life_share_the_days_channellings(level, uses):
    f = hunt(character("Oswin", "cleric", level, "mace", hp=200, wounds=190), brute(kinds=["undead"]))
    for _ in range(uses):
        f.cast("Oswin", "preserve life", "Oswin")
        end_round(f)
    with pytest.raises(Refusal, match="no use of channel divinity left"):
        f.cast("Oswin", "turn undead", "Brute")


def test_preserve_life_is_divided():
    """Of 20 points, the one who is named takes 8 to reach half, and the other the 12 that are left."""
    hurt = [character("Asa", "wizard", 1, wounds=18), character("Bo", "wizard", 1, hp=60, wounds=59)]
    f = hunt([character("Oswin", "cleric", 4, "mace"), *hurt], brute())
    f.cast("Oswin", "preserve life", "Asa")
    end_round(f)
    assert (f.hp("Asa"), f.hp("Bo")) == (10, 13)


def test_a_life_cleric_heals_more_and_himself_and_preserves_life_up_to_half():
    party = [
        character("Oswin", "cleric", 6, "mace", wounds=10, abilities={"wisdom": 18}),
        character("Asa", "wizard", 1, hp=60, wounds=55),
    ]
    f = hunt(party, brute())
    f.cast("Oswin", "cure wounds", "Asa")
    until(f, "healing").answer(4)
    assert (f.hp("Asa"), f.hp("Oswin")) == (5 + 4 + 4 + 3, 10 + 3)
    end_round(f)
    f.cast("Oswin", "preserve life", "Asa")
    end_round(f)
    assert f.hp("Asa") == 30


@pytest.mark.parametrize(("level", "caught"), [(1, True), (5, False)])
def test_an_evokers_blast_spares_his_friends(level, caught):
    f = hunt([character("Asa", "ranger", 1), character("Quill", "wizard", level, "staff")], brute())
    end_round(f)
    f.cast("Quill", "shatter", "Brute", anyway=True)
    until(f, "Brute at")
    assert f.said("Asa saves") == caught


def test_a_dragon_breathes_from_the_air_and_comes_down_to_bite():
    f = hunt(
        beast("white dragon wyrmling"), side(character("Tam", "ranger", 1, "longbow", hp=99), party=True)
    )
    until(f, "Tam shoots")
    assert "aloft" in f.conditions("White dragon wyrmling")
    until(f, "White dragon wyrmling at Tam")
    assert "aloft" not in f.conditions("White dragon wyrmling")


def test_a_dragon_in_melee_stays_on_the_ground_unless_it_takes_wing():
    f = hunt(character("Asa", "fighter", 1, hp=99), beast("white dragon wyrmling"))
    until(f, "Asa saves")
    assert "aloft" not in f.conditions("White dragon wyrmling")
    until(f, "recharge").answer(False)
    f.cast("White dragon wyrmling", "take wing")
    f.misses()
    assert not any(roll.startswith("Asa at") for roll in f.misses())


@pytest.mark.parametrize(
    ("metal", "breath", "save", "condition"),
    [
        ("brass", "sleep", "constitution", "slumbering"),
        ("copper", "slowing", "constitution", "sluggish"),
        ("bronze", "repulsion", "strength", "hurled back"),
        ("silver", "paralysing", "constitution", "paralysed"),
        ("gold", "weakening", "strength", "enfeebled"),
    ],
)
def test_a_second_breath_has_the_firsts_dc_and_spends_it(metal, breath, save, condition):
    name, party = f"young {metal} dragon", [character(each, "fighter", 1, hp=99) for each in ("Asa", "Bo")]
    f = hunt(beast(name), side(*party, party=True))
    dc = load_pack(PACK).data.creatures[name].breath.dc
    assert f.roll() == f"Asa saves against {breath} breath: needs {dc} on 1d20, +2 {save.title()}"
    f.answer(False)
    f.answer(True)
    assert (condition in f.conditions("Asa"), f.hp("Asa")) == (True, 99)
    until(f, "does the breath recharge")


def test_a_second_breath_that_would_catch_one_foe_is_not_proposed():
    party = [character(each, "fighter", 1, hp=99) for each in ("Asa", "Bo")]
    assert "dragon breath" in hunt(beast("gold dragon wyrmling"), side(*party, party=True)).roll()


def test_the_sluggish_have_one_attack():
    f = hunt(character("Asa", "fighter", 5, conditions=["sluggish"]), brute())
    assert f.strikers().count("Asa at Brute") == 1
