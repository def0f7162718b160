"""No screen has a way of its own to change a fight, or lacks a part of an order that another has."""

import ast
from dataclasses import fields
from inspect import signature
from pathlib import Path

import pytest

import firstblow
from firstblow.play.requests import FeatRequest, FigureChange, OrderRequest, UnitChange

SOURCE = Path(firstblow.__file__).parent
# The library has `cast`, `feat` and `use` beside `order`, and says "parry" as the terminal does.
SPELT_OTHERWISE = {"parries": "parry", "spell_level": "level", "feat": "effect"}


def test_only_the_play_package_touches_a_fights_record():
    """import-linter sees imports, and this would need none."""
    touching = {
        path.relative_to(SOURCE).parts[0]
        for path in SOURCE.rglob("*.py")
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8")))
        if isinstance(node, ast.Attribute) and node.attr in ("record", "_record")
    }
    assert touching - {"engine"} == {"play"}


@pytest.mark.parametrize(
    ("record", "methods"),
    [
        (OrderRequest, ["order", "cast", "feat", "use"]),
        (FeatRequest, ["feat"]),
        (FigureChange, ["revise"]),
        (UnitChange, ["set_unit"]),
    ],
)
def test_the_library_has_an_argument_for_every_field_of_a_request(record, methods):
    arguments = {
        name for method in methods for name in signature(getattr(firstblow.Fight, method)).parameters
    }
    assert {SPELT_OTHERWISE.get(each.name, each.name) for each in fields(record)} <= arguments
