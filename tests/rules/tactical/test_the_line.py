"""Passages, the guarded rear, room to strike, and the blows of one who has moved or waited."""

from functools import cache

import pytest

import firstblow
from firstblow.packs.loader import shipped_packs

from support import Scripted, beast, character, fight, fight_file, man, monster, order, side, toml, zones

WIZARD = character("Wen", "magic-user", 1, "dagger")


def passage(width, *sides, rules="odd", **keys):
    return Scripted(
        firstblow.load(f"width = {toml(width)}\n{fight_file(*sides, rules=rules, **keys)}", seed=1)
    )


def men(name, count, weapon="sword", **keys):
    return man(name, weapon, count=count, **keys)


def posts(f, side):
    return [each.line for each in f.combatants.values() if each.side == side]


def refused(f, reason, *args, **keys):
    before = f.question, f.log
    with pytest.raises(firstblow.Refusal, match=reason):
        f.order(*args, **keys)
    assert (f.question, f.log) == before


@pytest.mark.parametrize("pack", shipped_packs())
def test_ten_feet_hold_three_under_the_odd_packs_and_two_under_the_others(pack):
    f = passage("10 ft", monster("Asa", 1, count=5), monster("Bren", 1), rules=pack)
    of_odd = pack in ("odd", "odd-2d6", "man-to-man", "chainmail", "as-written")
    assert posts(f, "Blue").count("front") == (3 if of_odd else 2)


@pytest.mark.parametrize("width", [0, -1, "wide", "0 ft", 1001, 2.5])
def test_a_width_that_makes_no_sense_is_refused(width):
    with pytest.raises(firstblow.Refusal, match="as a width"):
        passage(width, man("Asa"), man("Bren"))


def test_only_the_front_strikes_and_the_next_steps_up_at_once():
    f = passage(2, men("Asa", 3), men("Bren", 4, hp=1))
    assert "Asa 3 waits" in f.question
    f.round(
        ("Asa 1 at Bren 1", 20),
        ("Asa 1, damage to Bren 1", 1),
        "Asa 2 at Bren 2",
        "Bren 2 at Asa 1",
        "Bren 3 at Asa 1",
    )
    assert posts(f, "Red") == ["", "front", "front", "waiting"]


def test_one_who_is_made_helpless_gives_way_and_the_surprised_are_still_struck():
    f = passage(1, men("Asa", 2), side(men("Bren", 2), surprised=True))
    f.impose("Asa 1", "stunned", rounds=2)
    assert f.strikers() == ["Asa 2 at Bren 1"]


@pytest.mark.parametrize(
    ("width", "front"),
    [(1, ["Ogre"]), (2, ["Ogre"]), (3, ["Ogre", "Bren 1"]), (4, ["Ogre", "Bren 1", "Bren 2"])],
)
def test_an_ogre_takes_two_places_and_always_fits(width, front):
    f = passage(width, man("Asa"), [beast("ogre"), men("Bren", 3)])
    assert [name for name, each in f.combatants.items() if each.line == "front"] == ["Asa", *front]


@pytest.mark.parametrize(("option", "strikers"), [(True, ["Asa", "Cai"]), (False, ["Asa"])])
def test_spears_strike_from_the_second_rank_and_no_farther(option, strikers):
    f = passage(1, [man("Asa"), man("Cai", "spear"), man("Dag", "pike")], man("Bren"), second_rank=option)
    assert f.strikers() == [*[f"{each} at Bren" for each in strikers], "Bren at Asa"]


def test_a_spear_in_the_second_rank_cannot_be_struck_back():
    f = passage(1, man("Asa"), [man("Bren"), man("Cai", "spear")], rules="man-to-man")
    assert sorted(f.strikers()) == ["Asa at Bren", "Bren at Asa", "Cai at Asa"]
    refused(f, "Cai is out of reach, behind the front rank", "Asa", "strike", "Cai")


def test_those_behind_shoot():
    f = passage(1, [man("Asa"), man("Cai", missile="sling")], men("Bren", 2))
    assert f.strikers() == ["Asa at Bren 1", "Cai shoots at Bren 1", "Bren 1 at Asa"]


def test_a_blow_out_of_reach_is_refused_and_can_be_overruled_for_a_round():
    f = passage(1, men("Asa", 2), men("Bren", 2))
    refused(f, "^Asa 2 is behind the front rank.*overrule", "Asa 2", "strike", "Bren 1")
    f.order("Asa 2", "strike", "Bren 2", anyway=True)
    assert f.strikers() == ["Asa 1 at Bren 1", "Asa 2 at Bren 2", "Bren 1 at Asa 1"]
    assert f.strikers() == ["Asa 1 at Bren 1", "Bren 1 at Asa 1"]


def test_an_order_to_a_group_is_taken_by_those_who_can_reach():
    f = passage(2, men("Asa", 3), men("Bren", 2))
    f.order("Blue", "strike", "Bren 2")
    assert f.question.endswith("Asa 1 strikes Bren 2\n  Asa 2 strikes Bren 2\n  Asa 3 waits")
    assert "Asa 3" in f.notes[-1]


def test_the_width_changes_in_play_and_that_can_be_undone_and_saved(tmp_path):
    f = fight(men("Asa", 2), men("Bren", 2), rules="odd")
    f.set_width(1)
    f.undo()
    assert len(f.strikers()) == 4
    f.set_width("5 ft")
    assert len(f.strikers()) == 2
    assert f.combatants["Asa 2"].engaged == ()
    f.save(tmp_path / "saved.json")
    f = Scripted(firstblow.resume(tmp_path / "saved.json"))
    assert len(f.strikers()) == 2
    f.set_width("open")
    assert len(f.strikers()) == 4


def test_a_zone_has_a_width_of_its_own():
    near, far = zones(30)
    f = fight(men("Asa", 3), side(men("Bren", 2), zone="far"), rules="odd", zone=[near, far | {"width": 1}])
    assert f.strikers() == ["Asa 1 at Bren 1", "Bren 1 at Asa 1"]
    assert {each.zone for each in f.combatants.values()} == {"far"}


@pytest.mark.parametrize("both", [False, True])
def test_changing_places_lasts(both):
    f = passage(1, men("Asa", 2), man("Bren"), rules="bx")
    f.order("Asa 2", "change places", "Asa 1")
    if both:
        f.order("Asa 1", "change places", "Asa 2")
    assert f.strikers() == ["Bren at Asa 2"]
    assert f.strikers() == ["Asa 2 at Bren", "Bren at Asa 2"]
    refused(f, "one friend", "Asa 1", "change places", "Bren")


def test_one_who_can_hurt_the_foe_relieves_one_who_cannot():
    f = passage(1, [man("Asa"), man("Cai", "silver dagger")], monster("Wolf", 1, harmed_by="silver"))
    assert "Cai changes places with Asa" in f.question


@pytest.mark.parametrize("pack", ["man-to-man", "odd", "bx", "dcc", "dragonologists"])
def test_the_magic_user_is_not_sent_to_knife_a_wolf_until_the_front_is_gone(pack):
    wizard = WIZARD | {"class": "wizard" if pack == "dragonologists" else "magic-user", "spells": []}
    f = fight([wizard, monster("Asa", 1)], monster("Wolf", 1), rules=pack)
    assert "Wen waits" in f.question
    assert posts(f, "Blue") == ["rear", "front"]
    f.set_status("Asa", "dead")
    assert "Wen strikes Wolf" in f.question


@pytest.mark.parametrize(("fronts", "foes", "through"), [(1, 2, 0), (1, 3, 1), (2, 4, 0), (2, 6, 2)])
def test_each_front_figure_holds_off_two(fronts, foes, through):
    f = fight(men("Bren", foes), [WIZARD, men("Asa", fronts)], rules="odd")
    assert f.question.count("strikes Wen") == through
    refused(f, "Wen is out of reach in the rear", "Bren 1", "strike", "Wen")


def test_fliers_and_those_who_come_from_the_rear_or_by_surprise_reach_the_rear():
    party = [WIZARD, man("Asa")]
    assert "Bat strikes Wen" in fight(monster("Bat", 1, fly=18), party, rules="odd").question
    assert "Bren strikes Wen" in fight(man("Bren"), side(*party, surprised=True), rules="bx").question
    f = fight(man("Bren"), party, rules="odd").play(order("Bren", "strike", "Wen", facing="rear"))
    assert f.roll().startswith("Bren at Wen")


def test_line_says_where_a_figure_marches_and_can_be_revised():
    f = fight([WIZARD | {"line": "front"}, man("Asa", line="rear"), man("Cai", "longbow")], man("Bren"))
    assert posts(f, "Blue") == ["front", "rear", "rear"]
    f.revise("Asa", line="front")
    assert posts(f, "Blue") == ["front", "front", "rear"]


@pytest.mark.parametrize(("foe", "most"), [(man("Asa"), 6), (beast("ogre"), 12)])
@pytest.mark.parametrize("pack", ["man-to-man", "odd"])
def test_only_so_many_strike_one_figure(pack, foe, most):
    f = fight(men("Bren", 14), foe, rules=pack)
    refused(f, f"room for only {most}", "Bren 14", "strike", foe["name"])
    f.order("Bren 1", "wait")
    f.order("Bren 14", "strike", foe["name"])
    strikers = {roll.partition(" at ")[0] for roll in f.strikers() if roll.startswith("Bren")}
    assert strikers == {f"Bren {number}" for number in (*range(2, most + 1), 14)}


def test_an_order_displaces_a_proposal_that_can_go_elsewhere():
    f = fight(men("Bren", 7), [man("Asa"), man("Cai")], rules="odd")
    f.order("Bren 7", "strike", "Asa")
    assert f.strikers()[4:7] == ["Bren 5 at Asa", "Bren 6 at Cai", "Bren 7 at Asa"]


def test_a_blow_is_not_turned_to_a_foe_who_has_no_room():
    f = fight(men("Bren", 8), [man("Asa"), man("Cai", hp=1)], rules="odd")
    f.play(*[f"Bren {number} at Asa" for number in range(1, 7)], ("Bren 7 at Cai", 20))
    f.play(("Bren 7, damage to Cai", 1), "Asa at Bren 1")


@pytest.mark.parametrize("pack", ["man-to-man", "odd"])
@pytest.mark.parametrize(("feet", "action"), [(100, "strike"), (100, "move"), (30, "wait")])
def test_a_pikeman_who_moved_or_waited_strikes_first_by_reach(pack, feet, action):
    star = side(man("Bren", "morning star", move=9), zone="far")
    f = fight(man("Asa", "pike", move=6), star, rules=pack, zone=zones(feet))
    f.order("Asa", action, zone="far" if action == "move" else None)
    assert f.strikers()[:2] == ["Asa at Bren", "Bren at Asa"]


def test_with_no_such_reach_he_strikes_second_and_once():
    f = fight(man("Asa"), men("Bren", 2), rules="odd").play(order("Asa", "wait"))
    assert f.strikers() == ["Bren 1 at Asa", "Bren 2 at Asa", "Asa at Bren 1"]


def test_one_who_steps_up_in_the_melee_and_is_struck_at_strikes_back():
    f = passage(1, character("Asa", "fighter", 2), men("Bren", 2, hp=1), rules="man-to-man")
    f.round(("Asa at Bren 1", 12), ("Asa, damage to Bren 1", 1), "Asa at Bren 2", "Bren 2 at Asa")


def hero_after_an_orc(pack):
    """Cuth's spear comes first, and the one orc is all that the Hero has declared at."""
    friends = [man("Cuth", "spear"), character("Asa", "fighter", 4)]
    f = fight(friends, [man("Orc", hp=1), monster("Ogre", 4)], rules=pack)
    return f.play(order("Cuth", "strike", "Orc"), order("Asa", "strike", "Orc"))


@pytest.mark.parametrize(("pack", "hit"), [("man-to-man", 12), ("odd", 20)])
def test_a_hero_whose_normal_targets_fall_before_he_strikes_has_his_one_blow_for_an_ogre(pack, hit):
    f = hero_after_an_orc(pack)
    slain = (("Cuth at Orc", hit), ("Cuth, damage to Orc", 1))
    aim = order("Ogre", "strike", "Asa")
    f.play(*((aim, *slain) if pack == "man-to-man" else (*slain, aim)))
    assert f.strikers() == ["Ogre at Asa", "Asa at Ogre"]


def test_but_not_once_he_has_struck_at_a_normal_foe():
    f = hero_after_an_orc("man-to-man").play(order("Ogre", "strike", "Asa"), "Cuth at Orc")
    f.round(("Asa at Orc", 12), ("Asa, damage to Orc", 1), "Ogre at Asa")


@pytest.mark.parametrize("pack", ["bx", "dcc"])
def test_where_the_book_gives_each_its_turn_waiting_gives_it_up(pack):
    f = fight(monster("Asa", 1), monster("Bren", 1), rules=pack).play(order("Asa", "wait"))
    assert f.strikers() == ["Bren at Asa"]


def wardens_win(wardens, warden_hp, raiders, raider_hp):
    """Two abreast, each at the first foe, for 1d6. A warden needs 11 on a d20 and a raider 16."""

    def after_blows(left, full, hit, blows):
        """The side's hit points are one number, since only its first figure is ever wounded."""
        if not blows or not left:
            return [(left, 1.0)]
        first = (left - 1) % full + 1
        ways = [(left, 1 - hit)] + [(left - min(first, face), hit / 6) for face in range(1, 7)]
        return [(end, p * q) for now, p in ways for end, q in after_blows(now, full, hit, blows - 1)]

    @cache
    def win(ours, theirs):
        total = again = 0.0
        for foes, p in after_blows(theirs, raider_hp, 10 / 20, 1 + (ours > warden_hp)):
            if not foes:
                total += p
                continue
            for left, q in after_blows(ours, warden_hp, 5 / 20, 1 + (foes > raider_hp)):
                if (left, foes) == (ours, theirs):
                    again += p * q
                elif left:
                    total += p * q * win(left, foes)
        return total / (1 - again)

    return win(wardens * warden_hp, raiders * raider_hp)


def corridor(wardens, warden_hp, raiders, raider_hp):
    ours = {"name": "Warden", "count": wardens, "hd": 2, "hp": warden_hp, "ac": 3}
    theirs = {"name": "Raider", "count": raiders, "hd": 1, "hp": raider_hp, "ac": 6}
    return "width = 2\n" + fight_file(ours, theirs, rules="odd", sweep=False)


def test_the_exact_odds_of_a_passage():
    odds = firstblow.load(corridor(3, 2, 5, 2)).odds(exact=True)
    assert odds.wins["Blue"] == pytest.approx(wardens_win(3, 2, 5, 2), abs=1e-9)


def test_three_hold_a_passage_against_twelve_two_times_in_five():
    expected = wardens_win(3, 10, 12, 4)
    assert expected == pytest.approx(0.409588, abs=1e-6)
    assert firstblow.load(corridor(3, 10, 12, 4)).odds(trials=600, seed=1).wins["Blue"] == pytest.approx(
        expected, abs=0.06
    )
