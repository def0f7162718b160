"""docs/python.md runs, and leaves nothing out."""

import doctest
import inspect
import re
from dataclasses import fields
from pathlib import Path

import firstblow

PAGE = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
IN_CODE = {word for span in re.findall(r"`([^`\n]+)`", PAGE) for word in re.findall(r"\w+", span)}


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(PAGE.replace("```", ""), {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried
    assert not failed


def test_every_name_method_argument_and_field_is_on_the_page():
    methods = [name for name in dir(firstblow.load("eustace")) if not name.startswith("_")]
    things = [getattr(firstblow, name) for name in firstblow.__all__]
    things += [getattr(firstblow.Fight, name, None) for name in methods]
    arguments = [
        name for each in filter(inspect.isfunction, things) for name in inspect.signature(each).parameters
    ]
    kept = [
        field.name
        for kind in (firstblow.Combatant, firstblow.Odds, firstblow.Strike)
        for field in fields(kind)
    ]
    assert {*firstblow.__all__, *methods, *arguments, *kept} - IN_CODE == {"self"}
