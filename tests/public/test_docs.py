"""The public names are closed and regular; docs/python.md runs, and leaves nothing out."""

import ast
import doctest
import inspect
import re
from dataclasses import fields, is_dataclass
from importlib import import_module
from pathlib import Path
from typing import get_args, get_type_hints

import pytest

import firstblow

PAGE = (Path(__file__).parents[2] / "docs" / "python.md").read_text(encoding="utf-8")
PUBLIC = {name: getattr(firstblow, name) for name in firstblow.__all__}
RESULTS = {name: each for name, each in PUBLIC.items() if is_dataclass(each)}
MEMBERS = {
    f"{owner.__name__}.{name}": getattr(owner, name)
    for owner in (firstblow.Fight, firstblow.Campaign)
    for name in dir(owner)
    if not name.startswith("_")
}
FUNCTIONS = {name: each for name, each in (PUBLIC | MEMBERS).items() if inspect.isfunction(each)}


def section_for(name, page):
    owner = name.rpartition(".")[0]
    sections = {part.partition("\n")[0]: part for part in page.split("\n## ")}
    return (
        sections.pop(owner)
        if owner
        else "".join(part for title, part in sections.items() if title not in PUBLIC)
    )


def as_written(name):
    """As `roll(expression, *, dice, seed)`."""
    form = inspect.signature(FUNCTIONS[name])
    bare = [
        each.replace(default=each.empty, annotation=each.empty)
        for each in form.parameters.values()
        if each.name != "self"
    ]
    return f"`{name.rpartition('.')[2]}{inspect.Signature(bare)}`"


def undocumented(page):
    missing = [as_written(name) for name in FUNCTIONS if as_written(name) not in section_for(name, page)]
    missing += [
        name
        for name in MEMBERS.keys() - FUNCTIONS
        if f"| `{name.partition('.')[2]}`" not in section_for(name, page)
    ]
    for name, result in RESULTS.items():
        row = "".join(re.findall(rf"^\| `{name}` \|.*", page, re.MULTILINE))
        missing += [f"{name}.{each.name}" for each in fields(result) if f"`{each.name}`" not in row]
    return missing


def test_the_examples_run(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    examples = doctest.DocTestParser().get_doctest(PAGE.replace("```", ""), {}, "python.md", None, 0)
    failed, tried = doctest.DocTestRunner().run(examples)
    assert tried
    assert not failed


def test_every_signature_attribute_and_field_is_in_its_place_on_the_page():
    assert undocumented(PAGE) == []


@pytest.mark.parametrize(
    ("written", "spoilt", "missed"),
    [
        ("set_hp(who, hp, *, max_hp)", "set_hp(who, hp)", "`set_hp(who, hp, *, max_hp)`"),
        ("| `winner` |", "| |", "Fight.winner"),
        ("`ninetieth`", "", "Spread.ninetieth"),
    ],
)
def test_what_is_left_off_the_page_is_missed(written, spoilt, missed):
    assert undocumented(PAGE.replace(written, spoilt)) == [missed]


def test_a_type_checker_sees_the_names_that_a_program_gets():
    imports = [
        each for each in ast.walk(ast.parse(inspect.getsource(firstblow))) if isinstance(each, ast.ImportFrom)
    ]
    declared = {
        name.name: getattr(import_module(each.module), name.name)
        for each in imports
        for name in each.names
        if each.module.startswith("firstblow.")
    }
    assert declared == PUBLIC
    assert not hasattr(firstblow, "LiveFight")


def kinds_in(hint):
    yield from [hint] if isinstance(hint, type) else []
    for inner in get_args(hint):
        yield from kinds_in(inner)


def test_no_internal_class_is_taken_or_given():
    typed = [
        *FUNCTIONS.values(),
        *RESULTS.values(),
        *[each.fget for each in MEMBERS.values() if isinstance(each, property)],
    ]
    kinds = {kind for each in typed for hint in get_type_hints(each).values() for kind in kinds_in(hint)}
    ours = {kind for kind in kinds if kind.__module__.startswith("firstblow")}
    assert ours == {each for each in PUBLIC.values() if isinstance(each, type)} - {firstblow.Refusal}


def test_results_and_fights_have_nothing_else_on_show():
    for result in RESULTS.values():
        assert {name for name in dir(result) if not name.startswith("_")} <= {
            each.name for each in fields(result)
        }
    assert [name for name in vars(firstblow.load("eustace")) if not name.startswith("_")] == []
