"""OD&D's spells where they are not B/X's. The figures are those of Men & Magic and Greyhawk, from memory."""

import pytest
from spellcasting import cast, casting, crowd, fails, statuses

from firstblow import Refusal
from firstblow.packs.loader import load_pack

from support import beast, character, monster, order

WITCH = character("Witch", "magic-user", 10, "dagger", line="front", spells=[])
BREN = character("Bren", "fighting-man", 1)


def mage(level, foes, *friends, **keys):
    return casting("magic-user", level, foes, *friends, rules="odd", **keys)


def cleric(level, foes, *friends, **keys):
    return casting("cleric", level, foes, *friends, rules="odd", **keys)


def listed(pack):
    return {name for name, each in load_pack(pack).data.spells.items() if each.lists}


def test_each_game_has_only_its_own_spells():
    assert {"slow", "wall of iron", "ice storm", "clairaudience", "fear"} <= listed("odd") - listed("bx")
    assert {"striking", "resist fire", "remove fear", "floating disc"} <= listed("bx") - listed("odd")
    for pack in ("dcc", "dragonologists"):
        assert not {"cloudkill", "sticks to snakes", "massmorph", "hold portal"} & listed(pack)


def test_a_spell_that_the_games_share_is_written_alike_or_is_tested_here():
    """What is written alike is tested under B/X. Each game says for itself whom a spell spares."""
    alike = [
        "charm person",
        "detect invisible",
        "levitate",
        "mirror image",
        "fly",
        "dimension door",
        "cloudkill",
    ]
    alike += ["polymorph others", "conjure elemental", "hold monster", "telekinesis", "wall of stone", "geas"]
    alike += ["anti-magic shell", "disintegrate", "invisible stalker", "projected image", "stone to flesh"]
    alike += ["silence 15' radius", "snake charm", "sticks to snakes", "remove curse", "quest", "hold person"]
    but_spared = {"text": True, "results": {"__all__": {"__all__": {"spares"}}}}
    for name in alike:
        odd, bx = (load_pack(each).data.spells[name].model_dump(exclude=but_spared) for each in ("odd", "bx"))
        assert odd == bx, name


def test_reversed_spells_are_for_chaotic_clerics_but_any_may_use_the_finger_of_death():
    with pytest.raises(Refusal, match="not for one of Asa's alignment"):
        cleric(2, crowd(1), alignment="lawful").play(cast("cause light wounds", "M0"))
    cleric(2, crowd(1), alignment="chaotic").play(cast("cause light wounds", "M0"), "Asa at M0")
    f = cleric(7, crowd(1), alignment="lawful").play(
        cast("finger of death", "M0"), *fails("finger of death", "M0")
    )
    assert f.status("M0") == "dead"


def test_a_reversed_spell_is_prepared_as_such():
    f = cleric(2, crowd(1), alignment="chaotic", prepared=["cure light wounds"])
    with pytest.raises(Refusal, match="has not prepared cause light wounds"):
        f.play(cast("cause light wounds", "M0"))


@pytest.mark.parametrize(
    ("caster", "spell", "condition"),
    [
        (mage, "slow", "slowed"),
        (mage, "darkness 5' radius", "in darkness"),
        (mage, "wall of iron", "walled off"),
        (cleric, "darkness", "in darkness"),
        (cleric, "continual darkness", "in darkness"),
        (cleric, "blight", "blighted"),
    ],
)
def test_these_allow_no_save(caster, spell, condition):
    f = caster(9, crowd(1), alignment="chaotic").play(cast(spell, "M0"))
    assert not any("saves" in roll for roll in f.misses())
    assert f.conditions("M0") == (condition,)


@pytest.mark.parametrize(
    ("spell", "condition"),
    [("haste", "slowed"), ("light", "in darkness"), ("continual light", "in darkness")],
)
def test_a_spell_counters_its_opposite(spell, condition):
    assert (
        mage(5, crowd(1), conditions=[condition]).play(cast(spell, "Asa"), "M0 at Asa").conditions("Asa")
        == ()
    )


def test_light_blinds_nobody():
    assert mage(1, crowd(1)).play(cast("light", "M0"), "M0 at Asa").conditions("M0") == ()


def test_dispel_magic_goes_by_the_ratio_of_levels():
    f = (
        mage(5, [WITCH])
        .round("Asa at Witch", cast("shield", who="Witch"))
        .play(cast("dispel magic", "Witch"))
    )
    assert f.roll() == "Asa, to dispel shielded from Witch: needs 51 on 1d100"


def test_dispel_evil_ends_spells_with_no_roll():
    f = cleric(7, [WITCH]).round("Asa at Witch", cast("shield", who="Witch"))
    assert f.play(cast("dispel evil", "Witch"), "Witch at Asa").conditions("Witch") == ()


def test_confusion_takes_2d6_and_one_more_for_each_level_above_the_eighth():
    assert mage(10, crowd(1)).play(cast("confusion", "M0")).roll().endswith(": 2d6+2")


def test_an_ice_storm_does_3d10_with_no_save():
    f = mage(7, crowd(1)).play(cast("ice storm", "M0"), ("Asa, damage (ice storm): 3d10", 12), "M0 at Asa")
    assert f.hp("M0") == 8


def test_the_death_spell_kills_2d8_of_under_seven_hit_dice_with_no_save():
    f = mage(12, crowd(6, 7, 1, 1)).play(cast("death spell", "M0"))
    f.play(("Asa, number affected by death spell: 2d8", 2), "M1 at Asa")
    assert statuses(f) == ["dead", "fighting", "dead", "fighting"]


def test_animate_dead_raises_a_die_for_each_level_above_the_eighth():
    assert mage(10, crowd(1)).play(cast("animate dead")).roll().endswith(": 2d6")


def test_growth_of_animals_takes_1d6():
    f = mage(9, crowd(1), monster("Dog", 1, kinds=["animal"])).play(cast("growth of animals", "Dog"))
    assert f.play(("Asa, number affected by growth of animals: 1d6", 1)).conditions("Dog") == ("grown",)


def test_polymorph_self_gives_wings_and_teleport_takes_the_caster_away():
    assert mage(7, crowd(1)).play(cast("polymorph self"), "M0 at Asa").conditions("Asa") == ("flying",)
    f = mage(9, crowd(1), BREN).play(cast("teleport"), order("Bren", "wait"), "M0 at Bren")
    assert f.status("Asa") == "fled"


def test_an_insect_plague_drives_off_those_under_three_hit_dice():
    assert statuses(cleric(7, crowd("2+1", 3)).play(cast("insect plague", "M0"), "M1 at Asa")) == [
        "fled",
        "fighting",
    ]


def test_neutralize_poison_is_no_help_to_the_dead():
    f = cleric(6, crowd(1), BREN)
    f.set_status("Bren", "dead")
    with pytest.raises(Refusal, match="out of the fight"):
        f.play(cast("neutralize poison", "Bren"))


UNDEAD = ("skeleton", "zombie", "ghoul", "wight", "wraith", "mummy", "spectre", "vampire")


@pytest.mark.parametrize("level", range(1, 12))
def test_each_level_moves_the_turning_table_one_kind_up(level):
    """The two kinds below the 7 are turned with no roll, and any below them destroyed."""
    for place, kind in enumerate(UNDEAD, 1):
        needs, name = 7 + 2 * (place - level), kind.capitalize()
        f = cleric(level, [beast(kind, presence=False, powers=[])]).play(cast("turn undead", name))
        if 7 <= needs <= 11:
            f.play((f"Asa turns {name}: needs {needs} on 2d6", needs))
        if needs <= 11:
            f.play(("Asa, number affected by turn undead: 2d6", 2))
        else:
            assert "turn" not in f.roll()
        assert f.status(name) == ("fighting" if needs > 11 else "fled" if needs >= 3 else "dead"), kind


def test_one_who_is_charmed_before_the_melee_takes_no_parting_blow_at_his_new_friend():
    f = casting("magic-user", 1, crowd(1, 1, man=True), BREN, rules="man-to-man")
    f.order("Bren", "strike", ["M0"])
    f.round(cast("charm person", "M0"), *fails("charm person", "M0"), "M1 at Asa", "Bren at M1")
    f.play(order("Bren", "flee"), order("Asa", "wait"), "M1, parting blow at Bren")
