"""Every spelling that is read, how it is read, and what is refused."""

import copy
import pickle
import re
import subprocess
import sys
from fractions import Fraction

import pytest

from firstblow.dice import parse, parse_damage, plain_dice, step
from firstblow.errors import Refusal

SPELLINGS = {
    "1d20+5": ["d20+5", "/roll d20+5", "/r 1d20+5", " 1 D 20 + 5 ", "d20\u00a0+\t5", "d20+5 # save +1"],
    "1d8-2": ["1d8−2", "1d8–2", "1D8 - 2", "1d8+-2"],
    "4d6kh3": ["4d6k3", "4d6pl1", "4d6d1", "4d6dl1", "4d6dl", "4D6 KH 3", "4d6-L", "4d6 − lowest"],
    "4d6kl3": ["4d6dh1", "4d6ph1", "4d6-H"],
    "5d6kh3+1": ["5d6-L2+1", "5d6-L-L+1"],
    "d66+1": ["D66 + 1"],
    "2d10*10": ["2d10x10"],
    "3d6*5": ["3d6x5 gp"],
    "3d6*6": ["3d6x6"],
    "2d20kh1": ["2d20kh", "2d20k"],
    "3d6!": ["3d6e6", "3d6e", "3d6x", "3d6x=6", "3d6!>5", "3d6 !"],
    "3d6!>4": ["3d6x>4", "3d6e>4"],
    "3d6xo": ["3d6xo6", "3d6!o"],
    "2d6ro<3": ["2d6r<3"],
    "2d6ro1": ["2d6r1", "2d6r", "2d6ro=1"],
    "8d6cs>=5": ["8d6 cs ≥ 5"],
    "4d6mi2": ["4d6min2"],
    "4d6ro1kh3": ["4d6d1r1"],
    "max(1d6-2,1)": ["(1d6-2,1)kh1", "{1d6-2,{1}}kh1", "MAX(1d6 - 2, 1)", "(1d6-2,1)dl1"],
    "min(1d6,4)": ["(1d6,4)kl1"],
    "1d6[Fire]+1d4[cold]": ["d6 [Fire] + d4 [ cold ]"],
    "1d100": ["d%", "d00"],
    "1d24": ["d20+1d", "d20 + 1d", "d14+3d", "d20+2d-1d"],
    "1d16+2": ["d20-1d+2"],
    "1d30": ["d24+5d"],
    "2d3": ["2d4-3d"],
    "3d6*10": ["3d6x10", "3d6 x 10", "3d6×10", "3d6X10 gp"],
    "2d6*5": ["2d6 x 5", "2d6×5", "(2d6)x5"],
    "(1d6+1)*10": ["(d6+1)x10", "2-7 x 10"],
    "1d6/2": ["d6÷2"],
    "1d6<=2": ["2-in-6", "2 in 6", "2–IN–6"],
    "2d6+1>=9": ["2d6+1 9+", "2d6+1 9+ to hit"],
    "(1d4+1)/2": ["½d4", "1/2d4"],
    "1d6+1": ["2-7", "/roll 2-7"],
    "7-2": ["7 - 2"],
    "2-(7)": ["(2)-7"],
    "1/(2d4)": ["(1)/2d4"],
}


@pytest.mark.parametrize("canonical", SPELLINGS)
def test_spellings(canonical):
    assert {parse(text).text for text in [canonical, *SPELLINGS[canonical]]} == {canonical}


@pytest.mark.parametrize(
    "label",
    ["damage", "dmg", "kobolds", "rats", "xp", "electric", "vs AC 15", "two-handed", "in the dark", "épée"],
)
@pytest.mark.parametrize("roll", ["2d6", "2d6+1", "2d20kh1"])
def test_trailing_words_are_a_label_even_if_they_start_like_a_modifier(roll, label):
    dice = parse(f"{roll} {label}")
    assert dice.text == roll
    assert f'labelled "{label}"' in dice.reading


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("4d6k3", "4d6, keeping the highest 3"),
        ("3d6!>4", "exploding on 5 or 6"),
        ("8d6>4", "1 if the total is more than 4"),
        ("8d6cs>4", "counting dice that show 5 or 6"),
        ("3d6x10", "3d6 times 10"),
        ("1d10x10", "1d10 times 10; write !10 to explode"),
        ("d66", "2d6, read as tens and units"),
        ("2d6r1", "rerolling 1 once"),
        ("2d6rr1rr2", "rerolling 1 or 2 until clear"),
        ("1d20ro<11", "rerolling 1 to 10 once"),
        ("2-7", "range 2-7"),
        ("d20+1d", "1 up the dice chain"),
        ("½d4", "half of 1d4, rounded up"),
        ("max(1d6-2,1)", "1d6 minus 2, but at least 1"),
    ],
)
def test_the_reading_settles_what_dialects_dispute(text, words):
    assert words in parse(text).reading


@pytest.mark.parametrize(
    ("text", "column", "suggestion"),
    [
        ("2d", 3, "2d6"),
        ("2d6 kx3", 5, "2d6 kh1"),
        ("4d6 kx3", 5, "4d6 kh3"),
        ("4d6kx3", 4, "4d6kh3"),
        ("4d6hk3", 4, "4d6kh3"),
        ("2d6d", 4, "2d6dl"),
        ("4d6 drop lowest", 5, "4d6dl"),
        ("2d6 plus 1", 5, "2d6+1"),
        ("d20 advantage", 5, "2d20kh"),
        ("1d6 fire+1d4", 9, "1d6[fire]+1d4"),
        ("1d6 1d4", 5, "1d6+1d4"),
        ("1d2o", 4, "1d20"),
        ("2d6+", 5, "2d6"),
        ("(2d6", 5, "(2d6)"),
        ("2d6)", 4, "2d6"),
        ("1d6[fire", 4, "1d6[fire]"),
        ("1d6--2", 4, "1d6-2"),
        ("1d6x1,000", 6, "1d6x1000"),
        ("d20+2+1d", 6, "d20+1d+2"),
        ("d100+1d", 5, "d100+1d100"),
        ("/gmroll d20", 1, "/roll d20"),
        ("d20+@str", 5, "d20+1"),
        ("2d1!", 4, "2d1"),
        ("1d6rr<7", 4, "1d6rr1"),
        ("1d4!>=1", 4, "1d4!"),
        ("1d6rr<6!", 8, "1d6rr<6"),
        ("1d6ro<1", 4, "1d6ro<=1"),
        ("3d6!>10", 4, "(3d6!)>10"),
        ("2d6kh3", 4, "2d6kh1"),
        ("2d6dl2", 4, "2d6dl1"),
        ("4d6!dl1dh1", 8, "4d6!dl1"),
        ("4d6!kh3cs6", 5, "4d6!cs6"),
        ("6-in-2", 1, "2-in-6"),
        ("4d6k>3", 4, "4d6kh3"),
        ("5d6-2L", 6, "5d6dl2"),
        ("1d66", 3, "d66"),
        ("d66kh1", 4, "d66"),
        ("2d4+2 x 10 gp", 7, "(2d4+2) x 10 gp"),
        ("3d6 gp x10", 8, "3d6[gp]x10"),
        ("4d6x6kh3", 6, "4d6kh3x6"),
    ],
)
def test_a_refusal_names_the_place_and_the_nearest_spelling(text, column, suggestion):
    with pytest.raises(Refusal) as refusal:
        parse(text)
    assert f'"{text}" at column {column}:' in str(refusal.value)
    assert str(refusal.value).endswith(f'did you mean "{suggestion}"?')


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" ", "no dice"),
        ("0d6", "1 to 1,000 dice"),
        ("1001d6", "1 to 1,000 dice"),
        ("600d6+600d6", "1,000 dice in all"),
        ("d0", "1 to 10,000 sides"),
        ("d10001", "1 to 10,000 sides"),
        ("d6*999999*999999", "1,000,000,000"),
        ("d6+" * 70 + "1", "200 characters"),
        ("(" * 21 + "d6" + ")" * 21, "20 deep"),
        ("d10000rr<10000", "too long"),
        ("6/(1d4-1)", "reaches 0"),
        ("{2d20}kh1", "must follow dice"),
        ("(d4,d6,d8)kh2", "just one"),
        ("d6 \x1b[2J", "unprintable"),
    ],
)
def test_limits_and_nonsense(text, cause):
    with pytest.raises(Refusal, match=re.escape(cause)):
        parse(text)


@pytest.mark.parametrize(
    "text", ["d6", "1d1", "2d6+1", "99d999-999", "3d8+0", "d100", "d66", "0", "007", "12"]
)
def test_the_short_cut_for_plain_dice_agrees_with_the_grammar(text):
    quick, full = parse(text), parse(f" {text}")
    assert (quick.text, quick.reading) == (full.text, full.reading)


def test_a_d66_has_36_results_and_the_range_1_to_66_has_66():
    assert parse("d66").distribution() == {int(a + b): Fraction(1, 36) for a in "123456" for b in "123456"}
    assert (parse("d666").lowest, parse("d666").mean()) == (111, 388.5)
    assert list(parse("1-66").distribution()) == list(range(1, 67))
    assert parse_damage(plain_dice(1, 66).text) == parse("1-66")


def test_plain_dice_do_not_load_lark():
    script = "import sys; from firstblow.dice import parse; parse('2d6+1'); sys.exit('lark' in sys.modules)"
    subprocess.run([sys.executable, "-c", script], check=True)


def test_plain_dice():
    assert plain_dice(2, 6, -1) == parse("2D6 - 1")
    assert plain_dice(0, 0, 3).text == "3"
    with pytest.raises(Refusal):
        plain_dice(1, 0)


@pytest.mark.parametrize(
    ("sides", "steps", "result"),
    [(20, 1, 24), (20, -1, 16), (8, 1, 10), (4, -5, 3), (30, 1, 30), (2, 1, 3), (2, -1, 2), (100, 0, 100)],
)
def test_steps_along_the_chain(sides, steps, result):
    assert step(sides, steps) == result


@pytest.mark.parametrize("text", ["2-7", "4d6k3 Strength", "1d6[Fire]", "-3", "d66", "1-66"])
def test_dice_survive_copying_and_the_trip_to_a_worker(text):
    dice = parse(text)
    for twin in (copy.deepcopy(dice), pickle.loads(pickle.dumps(dice))):
        assert (twin, twin.reading, twin.distribution()) == (dice, dice.reading, dice.distribution())
