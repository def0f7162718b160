"""A burst, a cone or a bolt catches what its size holds, and the friends in a melee that it is aimed into."""

import pytest
from spellcasting import cast

import firstblow

from support import Scripted, character, fight, fight_file, man, monster, side, zones

WIZARD = character("Wen", "magic-user", 9, "dagger")


def bandits(count):
    return man("Bandit", count=count, hp=1)


def play_the_round(f):
    """Every roll but the spell's damage fails."""
    number = f.rounds
    while f.rounds == number and f.asks:
        f.answer(*([False] if f.asks == "roll" and "needs" in f.question else []))


def slain(f):
    return [name for name, each in f.combatants.items() if each.status == "dead"]


@pytest.mark.parametrize(
    ("spell", "width", "foes", "caught"),
    [
        ("fire ball", '"open"', 60, 12),  # 20 feet in radius is 1,257 square feet
        ("fire ball", '"10 ft"', 60, 50),
        ("fire ball", '"open"', 5, 5),
        ("lightning bolt", '"open"', 60, 4),  # 60 feet by 7 and a half
    ],
)
@pytest.mark.parametrize("named", ["Bandit 1", "bandits"])
def test_it_catches_as_many_as_it_holds(spell, width, foes, caught, named):
    f = Scripted(firstblow.load(f"width = {width}\n{fight_file(WIZARD, bandits(foes), rules='odd')}", seed=1))
    f.cast("Wen", spell, named)
    assert f.question.endswith(f"catching {caught} foes and no friend")
    play_the_round(f)
    assert len(slain(f)) == caught


def in_melee():
    """After one round, Asa and two bandits are fighting in a passage, and two more wait."""
    file = fight_file([man("Asa", hp=99), WIZARD | {"spells": []}], bandits(4), rules="odd")
    f = Scripted(firstblow.load(file, seed=1))
    f.set_width(2)
    f.misses()
    return f


def test_aimed_into_a_melee_it_catches_the_friends_there():
    f = in_melee()
    f.cast("Wen", "fire ball", "Bandit 1")
    assert "catching 4 foes and 2 friends (Asa and Wen)" in f.question
    play_the_round(f)
    assert f.hp("Asa") <= 99 - 9


def test_aimed_behind_the_melee_it_spares_it():
    f = in_melee()
    f.cast("Wen", "fire ball", "Bandit 4")
    assert "catching 2 foes and no friend" in f.question
    play_the_round(f)
    assert (slain(f), f.hp("Asa")) == (["Bandit 3", "Bandit 4"], 99)


def test_the_referee_names_others():
    f = in_melee()
    f.cast("Wen", "fire ball", ["Bandit 1", "Bandit 4", "Asa"], only=True)
    play_the_round(f)
    assert (slain(f), f.hp("Wen")) == (["Bandit 1", "Bandit 4"], 20)
    assert f.hp("Asa") <= 99 - 9
    with pytest.raises(firstblow.Refusal, match="only a burst"):
        f.cast("Wen", "sleep", "Bandit 2", only=True)


def test_a_friend_who_was_only_proposed_to_close_holds_back():
    f = fight([man("Asa"), WIZARD], bandits(3), rules="odd")
    assert "Asa strikes Bandit 1" in f.question
    f.cast("Wen", "fire ball", "Bandit 1")
    assert "Asa waits" in f.question
    assert f.question.endswith("catching 3 foes and no friend")
    play_the_round(f)
    assert (len(slain(f)), f.hp("Asa")) == (3, 20)


@pytest.mark.parametrize(("feet", "is_caught"), [(0, True), (60, True), (200, False)])
def test_a_friend_who_is_ordered_to_close_is_caught_if_he_gets_there(feet, is_caught):
    """He moves 120 feet."""
    foes = side(bandits(3), zone="far" if feet else "near")
    f = fight([man("Asa", hp=99), WIZARD], foes, rules="odd", zone=zones(feet or 10))
    f.cast("Wen", "fire ball", "Bandit 1")
    f.order("Asa", "strike", "Bandit 1")
    assert f.question.endswith(f"catching 3 foes and {'1 friend (Asa)' if is_caught else 'no friend'}")
    play_the_round(f)
    assert (f.hp("Asa") <= 99 - 9) == is_caught


def test_left_to_themselves_a_casters_friends_keep_out_of_the_blast():
    """Nine dice slay every bandit, saved or not, and would slay Asa."""
    f = fight([man("Asa", hp=1), WIZARD | {"spells": ["fire ball"]}], bandits(12), rules="odd")
    odds = f.odds(trials=20, seed=1)
    assert (odds.wins["Blue"], odds.deaths["Asa"]) == (1, 0)


def test_left_to_itself_a_caster_throws_none_among_friends():
    f = fight(bandits(2), [man("Asa"), WIZARD | {"spells": ["fire ball"]}], rules="odd")
    f.play("Bandit 1 at Asa", "Bandit 2 at Asa")
    assert "Wen waits" in f.question


@pytest.mark.parametrize(("keys", "caught"), [({}, 13), ({"area": 300}, 3), ({"victims": 2}, 2)])
def test_a_breath_is_a_cone_a_third_as_wide_as_it_is_long_unless_it_says(keys, caught):
    dragon = monster("Wyrm", 9, breath={"effect": "dragon breath", "range": 90, **keys})
    f = fight(dragon, bandits(30), rules="odd")
    play_the_round(f)
    assert len(slain(f)) == caught


@pytest.mark.parametrize(("item", "caught"), [("wand of cold", 9), ("scroll of fire ball", 12)])
def test_an_item_has_an_area_too(item, caught):
    """The wand's cone is 60 feet long and 30 wide at its end."""
    f = fight(WIZARD | {"items": [item]}, bandits(30), rules="odd")
    f.use("Wen", item, "Bandit 1")
    assert f.question.endswith(f"catching {caught} foes and no friend")
    play_the_round(f)
    assert len(slain(f)) == caught


def test_a_dragons_spell_has_its_own_area_and_not_that_of_its_breath():
    dragon = {"name": "Wyrm", "like": "talking black dragon", "hp": 30}
    f = fight(dragon, [man("Asa"), man("Bren")], rules="bx")
    f.play(cast("charm person", "Asa", who="Wyrm"), ("Asa saves against charm person", 20))
    assert not f.said("Bren saves")
    assert f.roll().startswith("Asa at Wyrm")
