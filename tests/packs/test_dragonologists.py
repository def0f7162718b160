"""Fifth edition as the SRD 5.1 has it, and the guild's map."""

from collections import Counter

import pytest
from conformance.playouts import names

import firstblow
from firstblow.dice import parse_damage
from firstblow.packs.loader import load_pack
from firstblow.packs.pack import band
from firstblow.packs.resolve.creatures import Creatures

from support import beast, character, fight, fight_file, monster, order, say, side, spender, zones

PACK = "dragonologists"
AGES = ("{} dragon wyrmling", "young {} dragon", "adult {} dragon", "ancient {} dragon")
CHROMATIC = {  # AC, hp, breath and its DC at each age
    ("white", "cold", "constitution"): "16 32 5d8 12, 17 133 10d8 15, 18 200 12d8 19, 20 333 16d8 22",
    ("black", "acid", "dexterity"): "17 33 5d8 11, 18 127 11d8 14, 19 195 12d8 18, 22 367 15d8 22",
    ("green", "poison", "constitution"): "17 38 6d6 11, 18 136 12d6 14, 19 207 16d6 18, 21 385 22d6 22",
    ("blue", "lightning", "dexterity"): "17 52 4d10 12, 18 152 10d10 16, 19 225 12d10 19, 22 481 16d10 23",
    ("red", "fire", "dexterity"): "17 75 7d6 13, 18 178 16d6 17, 19 256 18d6 21, 22 546 26d6 24",
}


def hunt(*sides, **keys):
    return fight(*sides, rules=PACK, **keys)


def asa(level=1, **keys):
    return character("Asa", "fighter", level, **keys)


def brute(**keys):
    return monster("Brute", 2, ac=15, natural=True, damage="1d12", **keys)


def felled(*friends):
    f = hunt(brute(), side(asa(hp=10), *friends, party=True))
    return f.play(("Brute at Asa", 15), ("Brute, damage to Asa", 10))


def dying():
    return felled(
        character("Bo", "cleric", 1, "mace", conditions=["held"], hp=500), monster("Dog", 1, hp=500)
    )


def saves(f, *faces):
    for face in faces:
        while not f.roll().startswith("Asa, death save"):
            f.answer(False)
        f.answer(face)
    return f


@pytest.mark.parametrize(("colour", "row"), CHROMATIC.items())
def test_the_chromatic_dragons(colour, row):
    bestiary = Creatures(load_pack(PACK))
    for age, figures in zip(AGES, row.split(", "), strict=True):
        entry = {"like": age.format(colour[0])}
        dragon = bestiary.resolve("it", entry)
        breath = dragon.breath.effect
        assert f"{dragon.ac} {bestiary.data(entry).hp} {breath.damage.text} {breath.dc}" == figures
        assert (breath.type, breath.save, dragon.weathers) == (*colour[1:], {colour[1]: 0})


def test_there_are_ten_dragons_at_four_ages_and_each_can_fight():
    dragons = [name for name in names(PACK, "creatures") if "dragon" in name]
    assert len(dragons) == 40
    for seed, dragon in enumerate(dragons):
        text = fight_file(
            ["spearhand", "tracker", "chaplain", "loremaster"], dragon, rules=PACK, initiative="individual"
        )
        assert firstblow.load(text, seed=seed, auto=True).summary()["ending"] == "victory"


def test_an_attack_adds_proficiency_and_the_ability():
    f = hunt(asa(5, abilities={"strength": 17}), brute())
    f.round(
        ("Asa at Brute: needs 15 on 1d20, +3 proficiency, +3 Strength", 9),
        ("Asa, damage to Brute: 1d8, +3 Strength", 4),
        ("Asa at Brute", 8),
        "Brute at Asa",
    )
    assert f.hp("Brute") == 13


@pytest.mark.parametrize(
    ("armour", "dexterity", "ac"),
    [("leather", 18, 17), ("scale", 18, 18), ("plate", 18, 20), ("plate", 6, 20), ("scale", 6, 14)],
)
def test_armour_limits_dexterity_and_a_shield_is_two(armour, dexterity, ac):
    f = hunt(asa(armour=armour, shield=True, abilities={"dexterity": dexterity}), brute())
    assert f.combatants["Asa"].ac == ac + 1  # a fighter's Defence


def test_a_natural_20_hits_and_doubles_the_dice_but_not_the_modifier():
    f = hunt(monster("Wolf", 2, damage="2d4+2", natural=True), asa(ac=40))
    f.play(("Wolf at Asa", 20), ("Wolf, damage to Asa: 4d4+2", 1, 2, 3, 4))
    assert f.hp("Asa") == 8


def test_a_natural_1_misses():
    assert hunt(brute(attack=30), asa()).round(("Brute at Asa", 1), "Asa at Brute").hp("Asa") == 20


@pytest.mark.parametrize(
    ("own", "foes", "dice"),
    [
        (["advantage"], [], "2d20kh1"),
        (["frightened"], [], "2d20kl1"),
        ([], ["restrained"], "2d20kh1"),
        (["frightened", "poisoned"], ["restrained"], "1d20"),
    ],
)
def test_advantage_and_disadvantage_cancel_whatever_their_numbers(own, foes, dice):
    assert f"needs 15 on {dice}" in hunt(asa(conditions=own), brute(conditions=foes)).roll()


def test_the_exact_odds_of_one_blow_with_advantage():
    text = fight_file(asa(conditions=["advantage"]), brute(hp=1), rules=PACK, round_limit=1)
    assert firstblow.fight_odds(text, exact=True).wins["Blue"] == pytest.approx(1 - (12 / 20) ** 2)


def test_long_range_is_a_disadvantage():
    archer = character("Asa", "ranger", 1, "longbow")
    for feet, dice in ((150, "1d20"), (160, "2d20kl1")):
        assert (
            f"on {dice}"
            in hunt(side(archer, zone="near"), side(brute(), zone="far"), zone=zones(feet)).roll()
        )


@pytest.mark.parametrize(
    ("key", "type", "left"),
    [
        ("resists", "slashing", 17),
        ("vulnerable", "slashing", 6),
        ("resists", "fire", 13),
        ("resists", "ordinary weapons", 17),
    ],
)
def test_resistance_halves_and_vulnerability_doubles(key, type, left):
    assert (
        hunt(asa(), brute(**{key: [type]}))
        .play(("Asa at Brute", 15), ("Asa, damage to Brute", 7))
        .hp("Brute")
        == left
    )


def test_no_dice_are_rolled_at_one_who_is_immune():
    assert hunt(asa(), brute(immune=["slashing"])).round("Brute at Asa").said("cannot harm Brute")


def test_breath_recharge_and_multiattack():
    f = hunt(beast("young red dragon"), asa(hp=200, resists=["fire"], abilities={"dexterity": 14}))
    it = "Young red dragon"
    f.round(
        (f"{it}, damage (dragon breath): 16d6", 55),
        ("Asa saves against dragon breath: needs 17 on 1d20, +2 Dexterity", 15),
    )  # it is aloft, so Asa has no blow
    assert f.hp("Asa") == 200 - 13  # halved twice
    f.round(
        (f"{it}, does the breath recharge: needs 5 on 1d6", 4),
        (f"{it} at Asa: needs 10 on 1d20, -2 Dexterity, +10 attack", 10),
        (f"{it}, damage to Asa: 2d10+6", 1, 1),
        (f"{it}, damage (fire): 1d6", 5),
        f"{it} at Asa",
        f"{it} at Asa",
        f"Asa at {it}",
    )
    assert f.hp("Asa") == 187 - 8 - 2
    f.play((f"{it}, does the breath recharge", 5), (f"{it}, damage (dragon breath)", 16))


def test_a_natural_20_does_not_make_a_save():
    f = hunt(beast("ancient red dragon"), asa(hp=200))
    f.play(("Ancient red dragon, damage (dragon breath)", 100), ("Asa saves against dragon breath", 20))
    assert f.hp("Asa") == 100


def test_frightful_presence_is_faced_once_and_shaken_off():
    f = hunt(brute(presence={"effect": "frightful presence", "dc": 19}), asa())
    f.round(
        ("Asa saves against frightful presence: needs 19 on 1d20", 18),
        "Brute at Asa",
        ("Asa at Brute", 19, 2),
        ("Asa saves against being frightened: needs 19 on 1d20", 19),
    )
    assert f.conditions("Asa") == ()
    assert f.strikers() == ["Brute at Asa", "Asa at Brute"]


def legend(**keys):
    options = [
        {"name": "tail", "attack": {"bonus": 7, "damage": "2d8"}},
        {"name": "wing", "cost": 2, "power": {"effect": "wing buffet", "dc": 22}},
    ]
    return brute(legendary={"options": options, **keys}, hp=100)


def test_three_legendary_actions_follow_others_turns_and_come_back():
    f = hunt(legend(), [character(name, "fighter", 1) for name in ("Asa", "Bo", "Cy", "Di")])
    a_round = [
        "Brute at Asa",
        "Asa at Brute",
        "Bo at Brute",
        "Cy at Brute",
        "Di at Brute",
        *["Brute at Asa"] * 3,
    ]
    assert [f.strikers(), f.strikers()] == [a_round, a_round]


def test_the_wing_costs_two():
    f = hunt(legend(), [asa(), character("Bo", "fighter", 1), character("Cy", "fighter", 1)])
    f.play("Brute at Asa", "Asa at Brute", "Bo at Brute", "Cy at Brute", say("legendary action", "wing"))
    f.play(("Brute, damage (wing buffet)", 7), ("Asa saves against wing buffet: needs 22 on 1d20", 20))
    assert (f.hp("Asa"), f.conditions("Asa")) == (13, ("prone",))
    assert f.strikers()[2:] == ["Brute at Asa"]


def test_legendary_resistance_runs_out():
    f = hunt(
        spender(character("Asa", "wizard", 10, "staff", spells=["hold monster"])),
        legend(resistances=1, actions=0),
    )
    f.round(("Brute saves against hold monster: needs 12 on 1d20", 1), "Brute at Asa")
    assert f.conditions("Brute") == ()
    f.play(("Brute saves against hold monster", 1))
    assert f.conditions("Brute") == ("paralysed",)


def test_the_paralysed_fail_dexterity_saves_and_suffer_crits():
    f = hunt([character("Bo", "cleric", 1, "mace", spells=["sacred flame"]), asa()], brute(hp=100))
    f.impose("Brute", "paralysed", rounds=3)
    f.play(("Bo, damage (sacred flame)", 5), ("Asa at Brute", 2, 15), ("Asa, damage to Brute: 2d8", 1, 1))
    assert f.hp("Brute") == 93


@pytest.mark.parametrize(
    ("faces", "status", "conditions", "hp"),
    [
        ([10, 9, 10, 9], "dying", (), 0),
        ([10, 9, 10, 9, 10], "dying", ("stable",), 0),
        ([9, 9, 9], "dead", (), 0),
        ([1, 9], "dead", (), 0),
        ([9, 20], "fighting", (), 1),
    ],
)
def test_death_saves(faces, status, conditions, hp):
    f = saves(dying(), *faces)
    assert (f.status("Asa"), f.conditions("Asa"), f.hp("Asa")) == (status, conditions, hp)


@pytest.mark.parametrize(("damage", "status"), [(9, "dying"), (10, "dead")])
def test_what_is_left_over_kills_if_it_is_a_full_total_again(damage, status):
    f = hunt(brute(), side(asa(hp=5), monster("Dog", 1), party=True))
    assert f.play(("Brute at Asa", 15), ("Brute, damage to Asa", damage)).status("Asa") == status


def test_on_a_lost_field_the_dying_die():
    f = felled().play(("Asa, death save", 10))
    assert (f.winner, f.status("Asa")) == ("Blue", "dead")


def test_the_victors_tend_their_dying():
    f = felled(monster("Dog", 1, damage="20")).play(("Asa, death save", 2), ("Dog at Brute", 19))
    while f.asks:
        f.answer()
    assert (f.winner, f.status("Asa"), f.hp("Asa")) == ("Red", "fighting", 1)


def test_a_check_is_called_apart_from_a_save():
    f = hunt(asa(abilities={"strength": 16}), brute())
    f.call_save("strength", "Asa", dc=10)
    f.play(("Asa saves against strength: needs 10 on 1d20, +5 Strength", 9))
    f.call_save("strength check", "Asa", dc=10)
    f.play(("Asa, Strength check: needs 10 on 1d20, +3 Strength", 9), order("Asa", "wait"))


@pytest.mark.parametrize("seed", range(20))
def test_eight_territories_meet_and_each_lies_over_two_of_the_other_kind(seed):
    regions = firstblow.draw_map(seed=seed).regions
    assert regions == firstblow.draw_map(seed=seed).regions
    assert [each.start for each in regions[1:] + regions[:1]] == [each.end for each in regions]
    assert sum((each.end - each.start) % 360 for each in regions) == 360
    assert (
        len({tuple(each.holders.values()) for each in regions}) == len({each.land for each in regions}) == 8
    )
    for layer in ("chromatic", "metallic"):
        assert list(Counter(each.holders[layer] for each in regions).values()) == [2] * 4


def test_a_hunt_is_for_a_dragon_of_its_land_on_the_campaigns_map(tmp_path):
    with firstblow.Campaign(tmp_path / "c.firstblow", seed=1) as campaign:
        regions = campaign.draw_map(seed=77).regions
    with firstblow.Campaign(tmp_path / "c.firstblow", seed=1) as campaign:
        for row in (1, 12):
            dealt = campaign.draw("hunt", rules=PACK, dice=[row])
            (region,) = [each for each in regions if f"In {each.land}," in dealt.text]
            assert set(region.holders.values()) & set(dealt.foes.split())
            assert dealt.land == region.land


def test_every_modifier_is_half_of_the_score_less_10_and_proficiency_rises_every_four_levels():
    data = load_pack(PACK).data
    for uses in data.abilities.values():
        for bands in uses.values():
            assert [band(bands, score) for score in range(1, 31)] == [
                (score - 10) // 2 for score in range(1, 31)
            ]
    for kind in data.classes.values():
        for level, row in kind.levels.items():
            assert (row.hit_dice, row.attack) == (str(level), 2 + (level - 1) // 4)


def test_each_dragons_figures_follow_from_its_abilities_and_its_proficiency():
    dragons = {name: it for name, it in load_pack(PACK).data.creatures.items() if " dragon" in name}
    for name, it in dragons.items():
        gain = {ability: (score - 10) // 2 for ability, score in it.abilities.items()}
        skill, hit_dice = it.saves["constitution"] - gain["constitution"], parse_damage(it.hp_dice)
        assert it.saves == {ability: gain[ability] + skill for ability in it.saves}, name
        assert hit_dice.lowest == int(it.hd) * (1 + gain["constitution"]), name
        assert it.hp == (hit_dice.lowest + hit_dice.highest) // 2, name
        assert (it.breath.dc, it.breath.recharge) == (8 + skill + gain["constitution"], 5), name
        assert it.immune == [it.breath.type], name
        tail, wing = it.legendary.options if it.legendary else (None, None)
        for attack in it.attacks + ([tail.attack] if tail else []):
            assert attack.bonus == skill + gain["strength"], name
            assert attack.damage.endswith(f"+{gain['strength']}"), name
        assert [attack.count for attack in it.attacks] == ([1] if "wyrmling" in name else [1, 2]), name
        if name.startswith(("adult", "ancient")):
            assert it.presence.dc == 8 + skill + gain["charisma"], name
            assert (it.legendary.resistances, wing.cost, wing.power.dc) == (3, 2, 8 + tail.attack.bonus), name


def test_a_crit_doubles_the_extra_dice_too_unless_crits_are_off():
    biter = monster(
        "Brute", 2, natural=True, attacks=[{"damage": "1d10", "extra": "1d6", "extra_type": "fire"}]
    )
    hunt(biter, asa()).play(
        ("Brute at Asa", 20), ("Brute, damage to Asa: 2d10", 2), ("Brute, damage (fire): 2d6", 2)
    )
    hunt(biter, asa(), crits=False).play(("Brute at Asa", 20), ("Brute, damage to Asa: 1d10", 2))


@pytest.mark.parametrize(
    ("level", "weapon", "shots"), [(1, "longbow", 1), (5, "longbow", 2), (5, "light crossbow", 1)]
)
def test_a_bow_has_a_shot_for_each_attack_and_a_crossbow_one(level, weapon, shots):
    f = hunt(character("Asa", "ranger", level, weapon), side(brute(move=0), zone="far"), zone=zones(30))
    assert f.strikers() == ["Asa shoots at Brute"] * shots


def test_a_shot_at_the_paralysed_is_no_crit():
    f = hunt(character("Asa", "ranger", 1, "longbow"), side(brute(), zone="far"), zone=zones(30))
    f.impose("Brute", "paralysed", rounds=3)
    assert f.play(("Asa shoots at Brute", 15, 15)).roll().startswith("Asa, damage to Brute: 1d8")


@pytest.mark.parametrize(
    ("dice", "rolls"), [({"damage": "1d2"}, [("Brute, damage (dragon breath)", 1)]), ({}, [])]
)
def test_a_breath_is_one_failure_for_the_dying(dice, rolls):
    """With no dice it does the dragon's full hit points."""
    dragon = brute(breath={"effect": "dragon breath", "on": 7, **dice})
    f = hunt(dragon, side(asa(hp=10), monster("Dog", 1, hp=900), party=True))
    f.play(
        "Brute breathes",
        ("Brute at Asa", 15),
        ("Brute, damage to Asa", 10),
        ("Asa, death save", 9),
        "Dog at Brute",
    )
    f.play(("Brute breathes", 7), *rolls)
    assert (f.status("Asa"), saves(f, 9).status("Asa")) == ("dying", "dead")


def test_legendary_resistance_is_not_spent_on_mere_damage():
    f = hunt(character("Asa", "cleric", 1, "mace", spells=["sacred flame"]), legend(resistances=1, actions=0))
    f.round(("Asa, damage (sacred flame)", 5), "Brute saves against sacred flame", "Brute at Asa")
    assert f.hp("Brute") == 95


def test_tending_the_dying_does_nothing_for_the_wounded_or_the_dead():
    ours = [asa(), monster("Dog", 1), monster("Cat", 1)]
    f = hunt(side(*ours, party=True), brute())
    f.set_hp("Asa", 5)
    f.set_hp("Cat", 0)
    f.set_hp("Brute", 0)
    while f.asks:
        f.answer()
    assert (f.winner, f.hp("Asa"), f.hp("Cat"), f.status("Cat")) == ("Blue", 5, 0, "dead")
