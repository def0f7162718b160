"""The referee outranks the rules, whatever question is open."""

import pytest
from conformance.playouts import attempt, saved, seen

import firstblow

from support import character, fight, man, side, zones


def melee(*steps, rules="odd", **options):
    """Asa has two blows at the weak. Bren has 1 hp. Eve and Cole wait in the far zone."""
    blue = [character("Asa", "fighter", 2, "mace"), man("Eve", move=0, zone="far")]
    red = [man("Bren", "spear", hp=1), man("Cole", move=0, zone="far"), man("Dunn"), man("Finn")]
    return fight(side(*blue, parry="always"), red, rules=rules, zone=zones(500), **options).play(*steps)


def declared(f):
    while f.asks == "orders" and "parr" not in f.question:
        f.answer()
    return f


def half_amended():
    f = melee()
    f.order("Asa", "strike", "Cole")
    return f


def morale():
    f = melee(morale=True)
    f.call_morale("Red")
    return f


QUESTIONS = {
    "orders": ("orders", melee),
    "amended orders": ("orders", half_amended),
    "parries": ("orders", lambda: declared(melee(rules="man-to-man"))),
    "second initiative die": ("roll", lambda: melee(("Blue, initiative", 3), initiative="side")),
    "move first": (
        "yes or no",
        lambda: melee(("Blue, initiative", 3), ("Red, initiative", 2), rules="man-to-man", initiative="side"),
    ),
    "blow": ("roll", lambda: declared(melee())),
    "damage": ("roll", lambda: melee(("Asa at Bren", 20))),
    "new target": ("target", lambda: melee(("Asa at Bren", 20), ("Asa, damage to Bren", 1))),
    "morale": ("roll", morale),
    "surprise": ("roll", lambda: melee(surprise=True)),
    "harm waiting": (
        "roll",
        lambda: melee(("Asa at Bren", 20), ("Asa, damage to Bren", 1), initiative="simultaneous"),
    ),
    "the end": (None, lambda: melee(round_limit=1, rules="odd-2d6").round(*MISSES)),
}
MISSES = ["Asa at Bren", "Eve at Cole", "Bren at Asa", "Cole at Eve", "Dunn at Asa", "Finn at Asa"]
OVERRIDES = {
    "wound": (("set_hp", ("Cole", 3), {}), lambda f: f.hp("Cole") == 3),
    "slay": (("set_hp", ("Cole", 0), {}), lambda f: f.status("Cole") == "dead"),
    "slay the striker": (("set_hp", ("Asa", 0), {}), lambda f: f.status("Asa") == "dead"),
    "heal or revive": (
        ("set_hp", ("Bren", 9), {}),
        lambda f: (f.hp("Bren"), f.status("Bren")) == (9, "fighting"),
    ),
    "impose": (("impose", ("Cole", "prone"), {"rounds": 2}), lambda f: f.conditions("Cole") == ("prone",)),
    "paralyse": (("impose", ("Dunn", "paralysed"), {}), lambda f: f.status("Dunn") == "paralysed"),
    "add": (("add", ("Red", man("Gil", hp=7)), {}), lambda f: f.hp("Gil") == 7),
    "remove": (("set_status", ("Bren", "removed"), {}), lambda f: f.status("Bren") == "removed"),
    "remove a side": (("set_status", ("Red", "removed"), {}), lambda f: f.status("Cole") == "removed"),
    "place": (("place", ("Bren", "far"), {}), lambda f: f.combatants["Bren"].zone == "far"),
    "save": (
        ("call_save", ("poison", "Cole"), {}),
        lambda f: f.question.startswith("Cole saves against poison"),
    ),
    "morale": (("call_morale", ("Red",), {}), lambda f: f.question.startswith("Red, morale")),
    "auto": (("auto", (), {}), lambda f: f.question is None),
}
REFUSED = [
    ("answer", (99,), {}),
    ("answer", (1, 1, 1), {}),
    ("answer", ("Nobody",), {}),
    ("answer", ("Eve",), {}),
    ("order", ("Asa", "strike", "Eve"), {}),
    ("order", ("Asa", "shoot", "Dunn"), {}),
    ("feat", ("Asa", "Dunn", "slay"), {}),
    ("set_hp", ("Asa", -1), {}),
    ("impose", ("Asa", "stuned"), {}),
    ("impose", ("Asa", "stunned"), {"rounds": -1}),
    ("lift", ("Asa", "prone"), {}),
    ("add", ("Red", "3 orks"), {}),
    ("add", ("Red", {"like": "orc", "mount": "hrose"}), {}),
    ("add", ("Red", "Rat: AC 7; HD 1\nHorde (5000): AC 7; HD 1"), {}),
    ("set_status", ("Asa", "helpless"), {}),
    ("place", ("Asa", "the moon"), {}),
    ("call_save", ("luck", "Asa"), {}),
    ("call_morale", ("Green",), {}),
    ("auto", ("Green",), {}),
    ("redo", (), {}),
    ("odds", (), {"trials": 0}),
]


def at(question):
    kind, reach = QUESTIONS[question]
    f = reach()
    assert f.asks == kind
    return f


@pytest.mark.parametrize("question", QUESTIONS)
def test_every_override_tells_at_once_is_logged_and_can_be_undone(question):
    f = at(question)
    before = seen(f)
    for name, (deed, has_told) in OVERRIDES.items():
        assert attempt(f, deed) is None, name
        assert has_told(f), name
        assert any(line.startswith("The referee") for line in f.log), name
        f.auto()
        assert f.question is None, name
        f.undo()
        f.undo()
        assert seen(f) == before, name


@pytest.mark.parametrize("question", QUESTIONS)
def test_a_refusal_leaves_the_fight_byte_for_byte_as_it_was(question, tmp_path):
    f = at(question)
    before, sight = saved(f, tmp_path / "fight.json"), seen(f)
    for deed in REFUSED:
        assert attempt(f, deed), deed
        assert seen(f) == sight, deed
    assert saved(f, tmp_path / "fight.json") == before


@pytest.mark.parametrize("question", [each for each in QUESTIONS if each != "the end"])
def test_any_question_or_the_rest_of_its_round_can_be_skipped(question):
    f = at(question)
    before, rounds = seen(f), f.rounds
    f.skip()
    assert seen(f) != before
    f.undo()
    f.skip(round=True)
    assert f.rounds == rounds + 1
    assert [f.hp(who) for who in ("Asa", "Cole", "Dunn")] == [20, 20, 20]


def duel(**options):
    return fight(man("Asa"), man("Bren", hp=2), rules="odd", **options)


def test_a_condition_lasts_its_rounds_counting_this_one():
    f = duel()
    f.impose("Bren", "stunned", rounds=2)
    assert [f.strikers() for _ in range(3)] == [["Asa at Bren"]] * 2 + [["Asa at Bren", "Bren at Asa"]]


def test_a_condition_changes_the_open_roll_until_it_is_lifted():
    f = duel()
    assert f.roll() == "Asa at Bren: needs 10 on 1d20"
    f.impose("Asa", "blinded")
    assert f.roll() == "Asa at Bren: needs 10 on 1d20, -4 blinded"
    f.lift("Asa", "blinded")
    assert f.roll() == "Asa at Bren: needs 10 on 1d20"


@pytest.mark.parametrize(
    "deed",
    [("set_hp", ("Bren", 1), {}), ("set_status", ("Bren", "fighting"), {}), ("add", ("Red", "orc"), {})],
    ids=["hit points", "status", "a newcomer"],
)
def test_a_finished_fight_can_go_on(deed):
    f = duel().play(("Asa at Bren", 20), ("Asa, damage to Bren", 6))
    assert f.winner == "Blue"
    assert attempt(f, deed) is None
    assert (f.winner, f.rounds, len(f.strikers())) == (None, 2, 2)


def test_an_override_after_a_called_save_at_the_end_is_not_lost():
    f = duel().play(("Asa at Bren", 20), ("Asa, damage to Bren", 6))
    f.call_save("poison", "Asa")
    f.answer(1)
    f.set_hp("Asa", 0)
    assert (f.status("Asa"), f.winner) == ("dead", None)


def test_play_goes_on_when_an_override_fells_all_who_were_amending_their_orders():
    f = fight(man("Asa"), man("Bren"), man("Cole"), rules="odd")
    f.order("Asa", "wait")
    f.set_hp("Asa", 0)
    f.answer()
    assert f.question.startswith("Bren at Cole")


def test_skipping_the_round_while_its_harm_lands_spares_nobody():
    rider = man("Asa", mount="light horse")
    f = fight(
        rider, [man("Bren", hp=1, damage="99"), man("Cole")], rules="odd-2d6", initiative="simultaneous"
    )
    f.play(("Asa at Bren", 1, 1), ("Asa, damage to Bren", 1))
    while "  Bren " not in f.question:
        f.answer(*([False] if f.asks == "roll" else []))
    f.order("Bren", "strike", "Asa's light horse")
    while "fall" not in f.question:
        f.answer(*([f.question.startswith("Bren")] if "needs" in f.question else []))
    f.skip(round=True)
    assert f.status("Bren") == "dead"


def test_a_side_can_be_taken_back_from_the_program():
    f = fight(man("Asa", hp=99), man("Bren"), rules="odd")
    f.auto("Red")
    assert f.strikers() == ["Asa at Bren"]
    f.auto("Red", on=False)
    assert f.strikers() == ["Asa at Bren", "Bren at Asa"]


def test_the_referees_next_word_comes_after_an_effect_that_asked_for_no_roll():
    played = firstblow.load("four-and-six", seed=1)
    who = next(name for name, each in played.combatants.items() if each.hp > 2)
    played.revise(who, hd=4)
    played.inflict(who, "drain")
    played.set_hp(who, 2)
    assert played.combatants[who].hp == 2
    assert "drained" in played.log[-2]
