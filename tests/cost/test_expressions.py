"""No text makes a regular expression take more than its length in steps."""

import re
import sys

import pytest

from cost.backtracking import Expression
from cost.expressions import expressions

OF_SHORT_TEXT = ("dice.", "cli.play.")  # a roll has at most 200 characters, and a typed line 2,000


@pytest.fixture(autouse=True)
def deep_stack():
    before = sys.getrecursionlimit()
    sys.setrecursionlimit(20_000)
    yield
    sys.setrecursionlimit(before)


def tiring_text(pattern, how, is_capped=False):
    return Expression(pattern.pattern, pattern.flags, how).tiring_text(is_capped)


@pytest.mark.parametrize(
    ("source", "how", "is_slow"),
    [
        (r"(?m)^\s*side", "search", True),
        (r"(?m)^ *side", "search", False),
        (r"\s*,", "split", True),
        (r"\s*,", "match", False),
        (r"(a+)+b", "match", True),
        (r"(.+?)\s+in", "fullmatch", True),
        (r"\[[^\]]*\]", "findall", True),
    ],
)
def test_the_count_tells_slow_expressions_from_quick_ones(source, how, is_slow):
    assert bool(tiring_text(re.compile(source), how)) == is_slow


def test_every_expression_in_the_source_is_linear():
    found = expressions()
    slow = [
        (module, pattern.pattern, text)
        for module, pattern, how in found
        if (text := tiring_text(pattern, how, module.startswith(OF_SHORT_TEXT)))
    ]
    assert len(found) > 300
    assert slow == []
