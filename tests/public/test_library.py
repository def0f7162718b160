"""The public names, and each method of a Fight."""

from fractions import Fraction

import pytest

import firstblow
from firstblow import Refusal

CAVE = """
rules = "odd"
options = { initiative = "listed", morale = false, sweep = false }
zone = [{ name = "cave" }, { name = "ledge", distances = { cave = 30 } }]

[[side]]
name = "Party"
members = [{ name = "Asa", class = "fighting-man", level = 4, hp = 20, armour = "plate", spare = "dagger" }]

[[side]]
name = "Foes"
members = [{ name = "Wolf", count = 2, hd = 1, hp = 4, ac = 7 }, { name = "Ogre", hd = 4, hp = 19, ac = 5 }]
"""


@pytest.fixture
def fight():
    return firstblow.load(CAVE, seed=1)


def hp(fight, name):
    return fight.combatants[name].hp


def test_roll():
    thrown = firstblow.roll("4d6kh3", dice=[1, 4, 5, 6])
    assert (thrown.total, thrown.dice) == (15, [1, 4, 5, 6])
    assert firstblow.roll("9d20", seed=3) == firstblow.roll("9d20", seed=3)


def test_distribution():
    assert firstblow.distribution("2d2") == {2: Fraction(1, 4), 3: Fraction(1, 2), 4: Fraction(1, 4)}


def test_strike():
    made = firstblow.strike("Superhero+1", 11, bonus=3, dice=[3, 4])
    assert isinstance(made, firstblow.Strike)
    assert (made.result, made.modifier, made.total, made.warning) == ("partial", 4, 11, None)
    assert [chance * 36 for chance in made.odds.values()] == [15, 6, 15]


def test_fight_odds():
    found = firstblow.fight_odds("sword-and-spear", exact=True)
    assert isinstance(found, firstblow.Odds)
    assert found.wins == pytest.approx({"Sword": 0.728607, "Spear": 0.271393}, abs=1e-6)


def test_a_fight_comes_from_a_name_a_path_or_text(tmp_path):
    text = next(each.text for each in firstblow.examples() if each.name == "eustace")
    path = tmp_path / "mine.toml"
    path.write_text(text, encoding="utf-8")
    logs = [firstblow.load(source, seed=2, auto=True).log for source in ("eustace", path, str(path), text)]
    assert logs == [logs[0]] * 4


def test_rules_options_and_automatic_sides():
    assert firstblow.load(CAVE, rules="odd-2d6").summary()["rules"] == "odd-2d6"
    assert firstblow.load(CAVE, options={"initiative": "side"}).question == "Party, initiative: 1d6"
    assert firstblow.load(CAVE, auto="party", seed=1).question.startswith("Foes, orders")


def test_a_blow_from_order_to_wound(fight):
    assert (fight.asks, fight.rounds, fight.winner) == ("orders", 1, None)
    fight.order("asa", "strike", "ogre")
    fight.answer()
    assert (fight.asks, fight.question) == ("roll", "Asa at Ogre: needs 12 on 1d20, 45%")
    fight.answer(12)
    fight.answer(5)
    assert isinstance(fight.combatants["Ogre"], firstblow.Combatant)
    assert hp(fight, "Ogre") == 14
    assert "Ogre takes 5: 14 hp left." in fight.log
    fight.undo()
    assert hp(fight, "Ogre") == 19
    fight.redo()
    assert hp(fight, "Ogre") == 14


def test_a_ruling_and_a_new_target():
    fight = firstblow.load(CAVE, options={"sweep": True})
    fight.add("foes", {"name": "Rat", "hd": 1, "hp": 3})
    fight.order("asa", targets="w1")
    for answer in ((), (True,), (6,)):
        fight.answer(*answer)
    assert fight.asks == "target"
    fight.answer("rat")
    assert fight.question.startswith("Asa at Rat")


def test_a_group_spreads_its_blows():
    fight = firstblow.load(CAVE)
    fight.add("party", {"name": "Bren", "hd": 1})
    fight.skip()
    fight.order("wolves", targets=["bren", "asa"])
    assert "Wolf 1 strikes Bren\n  Wolf 2 strikes Asa" in fight.question


@pytest.mark.parametrize(
    ("terms", "shown"),
    [
        ({"targets": "ogre", "facing": "rear"}, "strikes Ogre from the rear"),
        ({"action": "move", "zone": "ledge"}, "moves to ledge"),
        ({"action": "draw", "weapon": "dag"}, "takes up the dagger"),
        ({"action": "break_off"}, "breaks off"),
    ],
)
def test_orders(fight, terms, shown):
    fight.order("Asa", **terms)
    assert shown in fight.question


def test_parries():
    fight = firstblow.load("eustace")
    fight.order("eustace", targets="sword", parry=["spear"])
    assert "Eustace parries Spearman; strikes Swordsman x3" in fight.question


@pytest.mark.parametrize(("dice", "slain"), [(8, "Ogre"), (6, "Asa")])
def test_a_feat_slays_or_its_stakes_fall(fight, dice, slain):
    fight.feat("asa", "ogre", "slay", target=7, stakes="death")
    assert "8 or more" in fight.notes[-1]
    fight.answer()
    fight.answer(dice)
    assert [name for name, each in fight.combatants.items() if each.status == "dead"] == [slain]


def test_skip_and_conditions_that_run_out(fight):
    fight.impose("ogre", "blinded", rounds=1)
    fight.impose("ogre", "cursed")
    fight.impose("ogre", "blessed", until="asa")
    fight.skip(round=True)
    assert (fight.rounds, fight.combatants["Ogre"].conditions) == (2, ("cursed",))
    fight.lift("ogre", "cursed")
    assert fight.combatants["Ogre"].conditions == ()


def test_overrides(fight):
    fight.set_hp("ogre", 3)
    fight.place("wolves", "ledge")
    fight.add("foes", "2 orcs")
    assert (hp(fight, "Ogre"), fight.combatants["Wolf 2"].zone) == (3, "ledge")
    assert fight.combatants["Orc 2"].side == "Foes"
    fight.set_status("foes", "surrendered")
    assert (fight.winner, fight.question, fight.asks) == ("Party", None, None)


def test_a_modifier_and_a_revision_bear_on_the_open_roll(fight):
    """A 4th-level Fighting-Man needs 12 against AC 5, and 10 against AC 7."""
    fight.order("asa", "strike", "ogre")
    fight.revise("ogre", name="Grul", ac=7)
    fight.set_hp("grul", 25, max_hp=30)
    fight.answer()
    fight.modify(2)
    assert fight.question.startswith("Asa at Grul: needs 10 on 1d20, +2")
    assert fight.question.endswith("65%")
    assert (hp(fight, "Grul"), fight.combatants["Grul"].max_hp) == (25, 30)


def test_a_condition_that_the_pack_lacks_is_noted(fight):
    fight.impose("ogre", "homesick")
    assert "only a reminder" in fight.notes[-1]


def test_calls_for_saves_and_morale(fight):
    fight.call_save("poison", "asa")
    assert fight.question == "Asa saves against poison: needs 10 on 1d20, 55%"
    fight.answer(10)
    fight.call_morale("foes")
    assert "morale" in fight.question


def test_auto(fight):
    fight.auto("foes")
    fight.auto("foes", on=False)
    fight.skip()
    assert fight.question.startswith("Foes, orders")
    fight.auto()
    assert fight.summary()["over"]


def test_asking_the_odds_changes_nothing():
    fight = firstblow.load("veteran-and-orc")
    before = fight.summary()
    assert fight.odds().wins["Veteran"] == pytest.approx(0.795368, abs=1e-6)
    assert fight.odds(trials=50, seed=1).trials == 50
    assert fight.summary() == before


def test_save_and_resume(fight, tmp_path):
    path = tmp_path / "kept.json"
    for points in (8, 7):
        fight.set_hp("ogre", points)
        fight.save(path)
    again = firstblow.resume(str(path))
    assert isinstance(again, firstblow.Fight)
    assert (again.summary(), again.question) == (fight.summary(), fight.question)
    with pytest.raises(Refusal, match="resume"):
        firstblow.load(path)


def test_saving_never_replaces_another_kind_of_file(fight, tmp_path):
    path = tmp_path / "cave.toml"
    path.write_text(CAVE)
    for place in (path, tmp_path, ""):
        with pytest.raises(Refusal):
            fight.save(place)
    assert path.read_text() == CAVE


@pytest.mark.parametrize(
    ("method", "arguments", "said"),
    [
        ("answer", [1.5], "answer must be"),
        ("answer", [1, "ogre"], "an answer is"),
        ("modify", [2], "can take a modifier"),
        ("revise", ["ogre"], "nothing was changed"),
        ("answer", [3], "no roll is due"),
        ("order", ["aza"], '"Asa"'),
        ("order", ["asa", "strik"], '"strike"'),
        ("order", ["asa", "strike", [1]], "targets must be"),
        ("order", [None], "who must be str"),
        ("feat", ["asa", "ogre", 3], "effect must be str"),
        ("feat", ["asa", "w1", "slay"], "Asa"),
        ("undo", [], "nothing to undo"),
        ("redo", [], "nothing to redo"),
        ("auto", [["foes"]], "sides must be str"),
        ("auto", ["fos"], '"Foes"'),
        ("set_hp", ["ogre", "7"], "hp must be int"),
        ("set_hp", ["ogre", 2.5], "hp must be int"),
        ("set_hp", ["ogre", True], "hp must be int"),
        ("set_hp", ["ogre", -1], "from 0"),
        ("set_hp", ["wolf", 1], "could be Wolf 1, Wolf 2"),
        ("impose", ["ogre", None], "condition must be str"),
        ("impose", ["ogre", "stuned"], '"stunned"'),
        ("lift", [3, "dazed"], "who must be str"),
        ("add", ["foes", 3], "member must be"),
        ("add", ["foes", {"name": "Imp", "hd": 1, "armor_class": 3}], "armor_class"),
        ("set_status", ["ogre", "ded"], '"dead"'),
        ("place", ["ogre", 1], "zone must be str"),
        ("call_save", ["poison"], "name who"),
        ("call_save", ["poison", 0], "who must be"),
        ("call_morale", [1], "who must be str"),
        ("save", [None], "path must be"),
    ],
)
def test_a_refusal_leaves_the_fight_as_it_was(fight, method, arguments, said):
    before = fight.summary(), fight.question
    with pytest.raises(Refusal, match=said):
        getattr(fight, method)(*arguments)
    assert (fight.summary(), fight.question) == before


@pytest.mark.parametrize(
    ("name", "arguments", "keywords", "said"),
    [
        ("roll", [6], {}, "expression must be str"),
        ("roll", ["2d6"], {"dice": 7}, "dice must be"),
        ("roll", ["2d6"], {"dice": "34"}, "dice must be"),
        ("roll", ["2d6"], {"seed": "x"}, "seed must be int or None"),
        ("distribution", [None], {}, "expression must be"),
        ("strike", ["Hero", "8"], {}, "target must be int"),
        ("strike", ["Wizzard", 8], {}, '"Wizard"'),
        ("load", [None], {}, "source must be"),
        ("load", ["eustac"], {}, '"eustace"'),
        ("load", ["eustace"], {"auto": 1}, "auto must be"),
        ("load", ["eustace"], {"seed": 1.5}, "seed must be"),
        ("load", ["eustace"], {"rules": 3}, "rules must be"),
        ("load", ["eustace"], {"options": ["morale"]}, "options must be"),
        ("fight_odds", ["eustace"], {"trials": 1e3}, "trials must be"),
        ("fight_odds", ["eustace"], {"jobs": None}, "jobs must be"),
        ("resume", [3], {}, "path must be"),
        ("resume", ["no such fight.json"], {}, "no such fight.json"),
    ],
)
def test_a_bad_argument_is_refused_by_name(name, arguments, keywords, said):
    with pytest.raises(Refusal, match=said):
        getattr(firstblow, name)(*arguments, **keywords)


def test_momentum_luck_and_openings_can_be_read():
    duel = firstblow.load("plain-duel", seed=1)
    duel.answer(True)
    assert [each.momentum for each in duel.combatants.values()] == [10, 10]
    assert firstblow.load("the-crypt").combatants["Pip"].luck == 15
    lair = firstblow.load(CAVE)
    lair.make_boss("ogre", "Trip it", "Blind it")
    lair.set_opening("trip", "won")
    assert (lair.openings, lair.combatants["Asa"].momentum) == (
        {"Trip it": "won", "Blind it": "hidden"},
        None,
    )
