"""Whom a side strikes when left to itself, and fights that nobody can win."""

import pytest

import firstblow

from support import beast, character, fight, fight_file, man, monster, order, side, spender, zones

FOES = side(man("Bren", hp=5), man("Cy", hp=2), man("Dan", hp=9), man("Eli", hp=2))


@pytest.mark.parametrize(("targeting", "foe"), [("first", "Bren"), ("weakest", "Cy"), ("strongest", "Dan")])
def test_targeting(targeting, foe):
    assert fight(side(man("Asa"), targeting=targeting), FOES, rules="odd").roll().startswith(f"Asa at {foe}")


def test_random_targeting_comes_to_every_foe():
    text = fight_file(side(man("Asa"), targeting="random"), FOES, rules="odd", round_limit=1)
    firsts = {firstblow.load(text, seed=seed, auto=True).log[1].partition(":")[0] for seed in range(30)}
    assert firsts == {f"Asa at {foe}" for foe in ("Bren", "Cy", "Dan", "Eli")}


def test_a_foe_that_cannot_be_hurt_is_passed_over():
    assert fight(man("Asa"), [beast("wight"), man("Bren")], rules="odd").roll().startswith("Asa at Bren")


def test_a_weapon_that_can_tell_is_drawn():
    f = fight(man("Asa", spare="silver dagger"), beast("werewolf"), rules="odd")
    f.misses()
    assert f.roll().startswith("Asa at Werewolf")


def test_the_nearest_foes_are_struck_first():
    f = fight(man("Asa"), [man("Bren", zone="far"), man("Cy")], rules="odd", zone=zones(30))
    assert f.roll().startswith("Asa at Cy")


def test_a_swordsman_with_a_bow_shoots_only_until_a_foe_is_at_hand():
    assert fight(man("Asa", missile="longbow"), man("Bren")).roll().startswith("Asa at Bren")


def test_a_man_who_starts_empty_handed_draws_his_spare():
    assert fight(man("Asa", "none", spare="mace"), man("Bren")).round("Bren at Asa").weapon("Asa") == "mace"


@pytest.mark.parametrize(("archers", "shoot"), [(3, False), (4, True)])
def test_archers_too_few_to_fell_a_chainmail_hero_close_with_him_instead(archers, shoot):
    hero = side(character("Asa", "fighting-man", 4), zone="far")
    f = fight(man("Archer", "longbow", count=archers), hero, rules="chainmail", zone=zones(100))
    assert ("shoots" in f.roll()) == shoot


def ending(*sides, **keys):
    report = firstblow.load(fight_file(*sides, **keys), seed=1, auto=True).summary()
    return report["ending"], report["winner"], report["rounds"]


@pytest.mark.parametrize("rules", ["man-to-man", "odd", "odd-2d6"])
def test_two_who_are_proof_against_each_other_draw(rules):
    assert ending(beast("gargoyle"), beast("werewolf"), rules=rules) == ("deadlock", None, 1)


@pytest.mark.parametrize("rules", ["man-to-man", "chainmail", "odd", "odd-2d6"])
def test_two_who_cannot_roll_the_number_draw(rules):
    assert ending(man("Asa", ac=-9), man("Bren", ac=-9), rules=rules) == ("deadlock", None, 1)


def test_two_who_cannot_reach_each_other_draw():
    assert ending(man("Asa", move=0), man("Bren", move=0, zone="far"), zone=zones(10))[0] == "deadlock"


@pytest.mark.parametrize(
    ("armed", "goes_on"),
    [(man("Asa", move=0), False), (man("Asa", "longbow", move=0), True), (beast("red dragon", move=0), True)],
    ids=["a sword", "a bow", "a breath"],
)
def test_what_crosses_the_gap_keeps_a_quiet_fight_from_being_drawn(armed, goes_on):
    f = fight(armed, man("Bren", move=0, zone="far"), zone=zones(30))
    f.misses()
    assert (f.asks is not None) is goes_on


@pytest.mark.parametrize(("spare", "goes_on"), [("dagger", False), ("sword +1", True)])
def test_a_weapon_that_could_be_drawn_keeps_a_quiet_fight_from_being_drawn(spare, goes_on):
    f = fight(man("Asa", ac=-9, spare=spare), beast("gargoyle"))
    f.play(order("Asa", "wait")).misses()
    assert (f.asks is not None) is goes_on


def test_a_fight_is_not_drawn_while_a_condition_may_yet_wear_off():
    f = fight(man("Asa"), man("Bren"))
    f.revise("Asa", ac=-9)
    f.revise("Bren", ac=-9)
    f.impose("Asa", "stunned", rounds=3)
    f.auto()
    assert (f.summary()["ending"], f.rounds) == ("deadlock", 3)


def test_one_who_can_hurt_is_enough_to_go_on():
    assert ending(man("Asa"), beast("gargoyle"))[:2] == ("victory", "Red")


def test_the_round_limit_is_a_draw():
    assert ending(man("Asa", hp=99), man("Bren", hp=99), round_limit=3) == ("round limit", None, 3)


def test_the_last_of_a_side_does_not_parry_away_every_blow():
    """Sword at plate needs 10 and mace 7, so each round a parry spares more than the sword would do."""
    sword, mace = (man(name, name, hp=1, armour="plate") for name in ("sword", "mace"))
    odds = firstblow.fight_odds(fight_file(side(sword, parry="sensible"), mace), exact=True)
    assert odds.wins["Blue"] == pytest.approx(6 / 36 / (1 - 30 / 36 * 15 / 36))


@pytest.fixture
def withering_pack(tmp_path):
    """An effect and a spell that have no dice, and do the hit points of their source as damage."""
    pack = tmp_path / "house.toml"
    pack.write_text(
        'parent = "odd"\n'
        'effects.wither = { damage_from = "hp" }\n'
        'spells.wither = { at = "foes", lists = ["magic-user"], results = { 1 = [{ damage_from = "hp" }] } }\n'
    )
    return str(pack)


def test_a_gaze_that_does_its_bearers_hit_points_keeps_a_quiet_fight_from_being_drawn(withering_pack):
    """Both wait out the first round, and no blow of either can tell."""
    gazer, ghost = man("Asa", gaze="wither", harmed_by="magic"), man("Bren", harmed_by="magic")
    f = fight(gazer, ghost, rules=withering_pack)
    f.round(order("Asa", "wait"), order("Bren", "wait"))
    f.auto()
    assert (f.summary()["ending"], f.status("Bren")) == ("victory", "dead")


def test_a_spell_that_does_its_casters_hit_points_is_cast_and_wounds(withering_pack):
    caster = character("Asa", "magic-user", 1, "dagger", hp=7, spells=["wither"], harmed_by="magic")
    f = fight(caster, man("Bren", harmed_by="magic"), rules=withering_pack)
    f.auto()
    assert f.hp("Bren") == 20 - 7


@pytest.mark.parametrize(
    ("member", "goes_on"),
    [
        (character("Asa", "magic-user", 1, "dagger", ac=-9, spells=[]), False),
        (character("Asa", "magic-user", 1, "dagger", ac=-9, spells=["magic missile"]), True),
        (character("Asa", "fighting-man", 4, ac=-9), False),
        (character("Asa", "fighting-man", 4, ac=-9, feat={"effect": "slay"}), True),
    ],
)
def test_a_spell_or_a_feat_that_could_tell_keeps_a_quiet_fight_from_being_drawn(member, goes_on):
    f = fight(spender(member), monster("Thing", 2, harmed_by="magic"), rules="odd-2d6")
    f.play(order("Asa", "wait")).misses()
    assert (f.asks is not None) is goes_on
