"""What must hold for any expression, and for any text at all."""

from collections import Counter
from contextlib import suppress
from fractions import Fraction

from hypothesis import HealthCheck, assume, given, settings
from hypothesis import strategies as st

from firstblow.dice import Stream, parse, parse_damage
from firstblow.errors import Refusal

seeded = settings(
    derandomize=True, database=None, deadline=None, max_examples=150, suppress_health_check=list(HealthCheck)
)

PIECES = [
    *"dkerx!<>=+-*/(){}[],%#@~½−. 01236",
    "d6",
    "2d6",
    "20",
    "kh",
    "dl",
    "rr",
    "cs",
    "mi",
    "max(",
    "-in-",
]


def joined(*parts):
    return st.tuples(*(st.sampled_from(part) if isinstance(part, list) else part for part in parts)).map(
        "".join
    )


def expressions(counts, sides, extras, leaves):
    pools = joined(
        counts, sides, extras, ["", "", "mi2"], ["", "", "kh1", "kl", "dl1"], ["", "", "cs>2", "cs2"]
    )
    sums = st.recursive(
        pools | st.sampled_from(["1", "2", "7"]),
        lambda inner: (
            joined(inner, ["+", "-", "*", "/"], inner)
            | joined(["(", "-("], inner, [")", ")[fire]"])
            | joined(["max(", "min("], inner, [","], inner, [")"])
        ),
        max_leaves=leaves,
    )
    return sums | joined(["("], sums, [")>", ")<=", ")="], sums)


def parsed(text):
    try:
        return parse(text)
    except Refusal:
        return assume(False)


def enumerate_throws(dice, sides, faces=()):
    """Each total with its chance, by typing in every sequence of faces that the dice call for."""
    if len(faces) != 1 or dice.typed_range() in (None, (1, sides)):  # or it would be taken for a sum
        with suppress(Refusal):
            return Counter({dice.read(faces).total: Fraction(1, sides ** len(faces))})
    return sum((enumerate_throws(dice, sides, (*faces, face)) for face in range(1, sides + 1)), Counter())


ANY = expressions(["", "2", "3"], ["d3", "d6", "d10"], ["", "", "ro1", "rr<3", "!", "!!", "xo", "e1"], 4)
SMALL = expressions(["", "2"], ["d3"], ["", "", "ro1", "xo", "xo<3"], 2).filter(
    lambda text: text.count("d3") < 3
)


@seeded
@given(ANY, st.integers())
def test_rolling_throwing_and_typing_agree(text, seed):
    dice, rolled, thrown = parsed(text), Stream(seed), Stream(seed)
    for _ in range(5):
        throw = dice.throw(thrown)
        assert dice.roll(rolled) == throw.total
        assert dice.read(throw.faces) == throw
        assert dice.lowest <= throw.total <= dice.highest


@seeded
@given(ANY)
def test_the_canonical_text_means_the_same(text):
    dice = parsed(text)
    again = parse(dice.text)
    assert again.text == dice.text
    assert again.throw(Stream(1)) == dice.throw(Stream(1))


@seeded
@given(SMALL)
def test_the_distribution_is_that_of_every_possible_throw(text):
    dice = parsed(text)
    assume("range" not in dice.reading)  # 1-7 brings in a die that is not a d3
    expected = enumerate_throws(dice, 3)
    assert dice.distribution() == expected
    assert (dice.lowest, dice.highest) == (min(expected), max(expected))
    assert abs(dice.mean() - sum(total * chance for total, chance in expected.items())) < 1e-9


@settings(seeded, max_examples=500)
@given(st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=10).map("".join))
def test_garbage_is_only_ever_refused(text):
    for read in (parse, parse_damage):
        with suppress(Refusal):
            read(text).throw(Stream(1))
