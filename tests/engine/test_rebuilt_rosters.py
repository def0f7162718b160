"""An undo, a resume and the odds all build the roster again, and it must be the one that grew in play."""

from conformance.playouts import document
from conformance.random_referee import all_seen, two_crowds

import firstblow

from support import character, fight_file, monster


def giants(*more):
    hero = character("Asa", "fighter", 8)
    return firstblow.load(fight_file(hero, [monster("Giant", 4), *more], rules="odd"), seed=1)


def rebuilt(fight):
    fight.add("Red", "rat")
    fight.undo()
    return fight


def test_a_newcomer_does_not_take_the_name_of_one_who_was_renamed():
    fight = giants()
    fight.revise("Giant", name="Ogre")
    fight.add("Red", "ogre")
    assert list(rebuilt(fight).combatants) == ["Asa", "Ogre", "Ogre 2"]


def test_a_boss_keeps_the_terms_of_the_hit_dice_that_it_had_when_it_was_made_one():
    fight = giants()
    fight.revise("Giant", hd=16)
    fight.make_boss("Giant")
    agreed = fight._state.fight.bosses[0].boss.terms
    assert rebuilt(fight)._state.fight.bosses[0].boss.terms == agreed


def test_a_newcomers_feat_keeps_its_terms_when_a_greater_foe_arrives():
    fight = giants()
    fight.add("Blue", character("Bren", "fighter", 8, feat={"effect": "slay"}))
    fight.add("Red", monster("Titan", 16))
    asked = fight.question
    assert rebuilt(fight).question == asked


def test_one_who_is_given_a_weapon_that_cannot_tell_draws_one_that_can():
    hero = character("Asa", "fighter", 4, "sword +1", spare="dagger +1")
    fight = firstblow.load(fight_file(hero, "gargoyle", rules="odd"), seed=1)
    fight.revise("Asa", weapon="mace")
    assert "Asa takes up the dagger +1" in fight.question
    assert "Asa takes up the dagger +1" in rebuilt(fight).question


def test_men_go_back_to_their_units_in_the_same_order():
    fight = firstblow.load(two_crowds("odd"), seed=1)
    fight.set_scale("mass")
    fight.add_unit("Blue", "4 archers")
    fight.detach("Orc", 1)
    fight.detach("Archers", 1)
    fight.set_scale("mass")
    sight = all_seen(fight)
    assert all_seen(rebuilt(fight)) == sight


def test_a_second_boss_is_none_in_what_has_been_played_of_the_round():
    red = {
        "name": "Red",
        "members": [monster("Giant", 8, boss={"openings": ["trip it"]}), monster("Ogre", 4)],
    }
    blue = {"name": "Blue", "members": [character("Asa", "fighter", 4), character("Bren", "fighter", 4)]}
    options = {"initiative": "listed", "morale": False}
    table = {"rules": "odd", "scale": "fantastic", "options": options, "side": [blue, red]}
    fight = firstblow.load(document(table), seed=1)
    fight.order("all", "strike", "Ogre")
    for answer in [(), (20,), (5,)]:
        fight.answer(*answer)
    fight.make_boss("Ogre", "blind it")
    assert fight.combatants["Ogre"].hp == 15
    assert list(fight.openings) == ["trip it", "blind it"]
