"""What is typed in play. In the skirmish Asa needs 10 on a d20 against AC 7, and Mark needs 12."""

from pathlib import Path

import pytest

NEED_MORE = ("hp", "mark", "clear", "remove", "kill", "set", "place", "vs", "morale", "roll")
TO_THE_BLOWS = ["asa r1", "mark strike r2", ""]


def log(done):
    return [event["text"] for event in done.json["events"] if event["text"]]


def last_question(done):
    """What was printed between the last two prompts."""
    return done.err.split("] > ")[-2].partition("\n")[2]


def test_the_eustace_round_is_typed_in(run):
    done = run(
        "play",
        "eustace",
        "--json",
        typed=["", "", "", *map(str, (8, 10, 2, 6, 11, 2, 9, 3, 5, 4, 8))],
    )
    questions = [
        "Spearman at Eustace: needs 10 on 2d6, -2 parry, 3%",
        "Flail man at Eustace: needs 7 on 2d6, -2 parry, 28%",
        "Swordsman at Eustace: needs 9 on 2d6, -2 parry, 8%",
        "Eustace at Swordsman: needs 9 on 2d6, 28%",
        "Eustace, riposte at Spearman: needs 9 on 2d6, 28%",
        "Eustace, speed blow at Spearman: needs 9 on 2d6, 28%",
        "Eustace, speed blow at Flail man: needs 9 on 2d6, 28%",
        "Brigands, morale: needs 8 on 2d6, 42%",
    ]
    assert [line for line in done.err.split("\n") if line.endswith("%")] == questions
    assert [(each["name"], each["side"], each["hp"], each["status"]) for each in done.json["combatants"]] == [
        ("Eustace", "Bishop", 18, "fighting"),
        ("Spearman", "Brigands", 2, "fighting"),
        ("Swordsman", "Brigands", 0, "dead"),
        ("Flail man", "Brigands", 3, "fighting"),
    ]
    assert (done.status, done.json["winner"], done.json["rounds"]) == (0, None, 2)
    assert "Brigands, hp: Spearman (2), Flail man (3)" in done.err


def test_an_automatic_fight_repeats_from_its_seed_and_is_not_kept(run):
    first, again = (run("play", "skirmish.toml", "--auto", "--seed", "5", "--json") for _ in range(2))
    assert first.json == again.json
    assert first.json["winner"] in ("Party", "Foes")
    assert (first.err, Path("home").exists()) == ("", False)


def test_a_blow_and_its_damage_are_typed_together(play):
    assert play(*TO_THE_BLOWS, "20/3").figure("Ratman 1")["hp"] == 1


def test_damage_typed_with_a_miss_is_not_taken_for_the_next_blow(play):
    done = play(*TO_THE_BLOWS, "1/3")
    assert log(done) == log(play(*TO_THE_BLOWS, "1"))
    assert "not needed" in done.err


def test_both_initiatives_are_typed_together(run):
    done = run("play", "skirmish.toml", "-o", "initiative=side", typed=["2/5", ""])
    assert "Foes, then Party" in done.out


def test_a_roll_is_ruled_on_without_dice(play):
    done = play(*TO_THE_BLOWS, "hit", "2", "miss")
    assert [done.figure(f"Ratman {number}")["hp"] for number in (1, 2)] == [2, 4]


def test_a_blow_whose_target_has_fallen_asks_for_another(play):
    done = play("asa r1", "mark strike r1", "", "20/6", "3", "20/1")
    assert done.figure("Ratman 3")["hp"] == 3


def test_undo_keeps_the_dice_and_redo_puts_them_back(play):
    blow = [*TO_THE_BLOWS, "20", "4"]
    assert play(*blow, "u").figure("Ratman 1")["hp"] == 4
    assert "Enter keeps 20" in play(*blow, "undo 2").err
    for again in (["", ""], ["r", "redo"], ["r 9"]):
        assert play(*blow, "u 2", *again).figure("Ratman 1")["status"] == "dead"


@pytest.mark.parametrize(
    ("typed", "name", "key", "value"),
    [
        (["hp ogre 7"], "Ogre", "hp", 7),
        (["hp\togre\t−7"], "Ogre", "hp", 12),
        (["hp o -7", "hp o +2"], "Ogre", "hp", 14),
        (["hp ratmen -3"], "Ratman 3", "hp", 1),
        (["hp r1, ogre -3"], "Ogre", "hp", 16),
        (["mark ogre dazed for 2"], "Ogre", "conditions", ["dazed"]),
        (["mark mark on fire until asa"], "Mark", "conditions", ["on fire"]),
        (["mark ogre blinded", "clear ogre blinded"], "Ogre", "conditions", []),
        (["add 2 orcs to foes"], "Orc 2", "side", "Foes"),
        (["add Wolf: AC 7; HD 2; hp 9 to party"], "Wolf", "hp", 9),
        (["remove ogre"], "Ogre", "status", "removed"),
        (["kill ratmen"], "Ratman 2", "status", "dead"),
        (["set ratman 2 fled"], "Ratman 2", "status", "fled"),
        (["place ogre in stair"], "Ogre", "zone", "stair"),
        (["asa draw dagger", "mark wait", ""], "Asa", "weapon", "dagger"),
    ],
)
def test_the_referee_outranks_the_rules(play, typed, name, key, value):
    done = play(*typed)
    assert (done.status, done.figure(name)[key]) == (0, value)


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (["asa strike ogre from the rear"], "Asa strikes Ogre from the rear"),
        (["asa ogre"], "Asa strikes Ogre"),
        (["asa strike ratmen"], "Asa strikes Ratman 1\n"),
        (["party strike r3, ogre"], "Asa strikes Ratman 3\n  Mark strikes Ogre"),
        (["mark shoot ogre", "party wait", "mark shoot r3"], "Mark shoots at Ratman 3"),
        (["asa wait", "asa strike"], "Asa strikes"),
        (["mark break off"], "Mark breaks off"),
        (["asa move to stair"], "Asa moves to stair"),
        (["flee"], "Asa flees\n  Mark flees"),
        (["asa feat slay at ogre target 10 stakes death"], "at Ogre (slay, target 10, stakes: death)"),
        (["vs poison asa"], "Asa saves against poison"),
        (["vs asa poison"], "Asa saves against poison"),
        (["morale foes"], "morale: needs 8 on 2d6"),
        ([*TO_THE_BLOWS, "skip"], "Mark at Ratman 2: needs 12 on 1d20, 45%"),
        (["skip round"], "Round 2"),
        (["auto party"], "Foes, orders"),
        (["auto foes", "manual foes", "skip"], "Foes, orders"),
        (["auto"], "Victory to"),
        (["roll 3d1+1"], "= 4"),
        (["show"], "19/19"),
        (["hp ogre 3", "log"], "Round 1\nThe referee sets Ogre to 3 hp."),
        (["?"], "add 2 orcs to SIDE"),
        (["help hp"], "hp NAME 7"),
    ],
)
def test_a_line_does_what_it_says(play, typed, shown):
    done = play(*typed)
    assert done.status == 0, done.err
    assert shown in last_question(done)


def test_parries_can_all_be_taken_back(run):
    done = run(
        "play", "sword-and-spear", "--json", typed=["swordsman parry spearman", "swordsman parry none"]
    )
    assert done.status == 0
    assert "Swordsman strikes Spearman" in last_question(done)


def test_odds_from_the_middle_of_a_round(run):
    """The blow has landed on an orc of 1 hp."""
    done = run("play", "veteran-and-orc", typed=["hp orc 1", "", "hit", "odds"])
    assert ["Veteran", "100.0000%"] in [line.split()[:2] for line in done.out.split("\n")]


def test_a_side_can_start_on_automatic(run):
    done = run("play", "skirmish.toml", "--auto-side", "party", "--seed", "1")
    assert "Party, orders" not in done.out
    assert "Foes, orders" in done.out


def test_nothing_is_read_after_quit(play):
    assert play("q", "kill ogre").figure("Ogre")["hp"] == 19


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("21", "cannot show 21"),
        ("20/7", "cannot show 7"),
        ("20/", "cannot read"),
        ("3.5", "cannot read"),
        ("unod", 'did you mean "undo"'),
        ("xyzzy", "`?` lists"),
        ("u x", "undo [3]"),
        ("redo", "nothing to redo"),
        ("show ogre", "write it as"),
        ("hp ogr3e 3", 'did you mean "Ogre"'),
        ("hp ogre, nobody 3", "nobody"),
        ("hp ratman 2", "hp NAME 7"),
        ("hp rat 2", "could be Ratman 1, Ratman 2, Ratman 3"),
        ("hp ogre 999999", "from 0 to"),
        ("mark ogre stuned", 'did you mean "stunned"'),
        ("clear ogre dazed", "not dazed"),
        ("add orc", "Party or Foes"),
        ("add 2 gobblins to foes", "goblin"),
        ("set ogre ded", 'did you mean "dead"'),
        ("place ogre in stiar", 'did you mean "stair"'),
        ("vs posion asa", 'did you mean "poison"'),
        ("save vs poison", "vs poison NAME"),
        ("save .", "name a file"),
        ("save a\0b", "name a file"),
        ("save skirmish.toml", "already exists"),
        ("asa flee", "when a side declares"),
        ("roll 2d", "2d"),
        *[(bare, "write it as") for bare in NEED_MORE],
        pytest.param("a " * 5000, "at most", id="long"),
    ],
)
def test_a_refused_line_leaves_the_question_open_and_the_fight_as_it_was(play, line, said):
    done = play(*TO_THE_BLOWS, line)
    assert done.status == 2
    assert said in done.err.rpartition("firstblow: ")[2]
    assert "Asa at Ratman 1" in last_question(done)
    assert done.json == play(*TO_THE_BLOWS).json


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        (["12"], "press Enter"),
        (["asa strik ogre"], 'did you mean "strike"'),
        (["asa strike r1, r2"], "1 blow"),
        (["asa strike mark"], "same side"),
        (["ratmen flee"], "not declaring now"),
        (["kill ratmen", "asa strike ratmen"], "still standing"),
        (["asa feat slay at ogre target high"], "numbers"),
    ],
)
def test_an_order_that_cannot_be_given_says_why(play, typed, said):
    done = play(*typed)
    assert done.status == 2
    assert said in done.err.rpartition("firstblow: ")[2]


def test_users_text_stays_text(run):
    fight = Path("skirmish.toml")
    fight.write_text('title = "\\u001b[2J[/b]"\n' + fight.read_text().replace('"Asa"', '"[red]Asa :smile:"'))
    done = run("play", "skirmish.toml", typed=["mark ogre [/x]\x1b[2J", "\x1b[2J", "show", "log"])
    assert "\x1b" not in done.out + done.err
    assert all(text in done.out for text in ("[/b]", "[red]Asa :smile:", "[/x]"))


def test_a_modifier_and_a_revision_bear_on_the_open_roll(play):
    """A 4th-level Fighting-Man needs 10 against AC 7."""
    done = play(
        "asa ogre", "revise ogre name Grul the Red, ac 7", "hp grul 25 of 30", "", "+2", "modify +2", "8/3"
    )
    assert "add one of your own with `modify +2`" in done.err
    assert "Asa at Grul the Red: needs 10 on 1d20; rolled 8, +2" in done.err
    assert [done.figure("Grul the Red")[key] for key in ("hp", "max_hp", "ac")] == [22, 30, 7]


@pytest.mark.parametrize(
    "line", ["revise ogre", "revise ogre colour red", "modify", "hp ogre +2 of 9", "log all"]
)
def test_a_misworded_command_is_shown_its_form(play, line):
    assert f"write it as: {line.split()[0]}" in play(line).err


def test_a_change_of_scale_says_when_it_must_wait(play):
    assert "from the next round" not in play("scale fantastic").err
    assert "from the next round" in play("", "scale fantastic").err


def test_a_check_is_called_for_as_the_page_says(run):
    done = run("play", "the-hunt", typed=["vs wisdom check all"])
    assert (done.status, "calls for a check of Wisdom" in done.out) == (0, True)
