"""A program that follows a release's docs keeps working in every later one."""

import re
from pathlib import Path

import pytest
from release.surface import REQUIRES, broken, of_function, recorded, surface

ROOT = Path(__file__).parents[2]
FOR_DEVELOPERS = {"architecture.md", "performance.md"}


def test_nothing_that_the_docs_showed_is_withdrawn(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert broken(recorded(), surface(recorded())) == []


def test_the_record_has_no_word_that_the_user_docs_lack():
    pages = [
        ROOT / "README.md",
        *(each for each in ROOT.glob("docs/*.md") if each.name not in FOR_DEVELOPERS),
    ]
    shown = {word for page in pages for word in re.findall(r"\w+", page.read_text(encoding="utf-8"))}
    facts = [fact for each in recorded().values() for fact in each if not fact.startswith((REQUIRES, "__"))]
    assert set(re.findall(r"[a-z]\w*", " ".join([*recorded(), *facts]), re.IGNORECASE)) - shown == set()


@pytest.mark.parametrize(
    ("later", "breaks"),
    [
        (lambda who, hp=1, *, seed=None, quiet=False: None, []),
        (lambda who="Osric", hp=2, seed=None: None, []),
        (lambda who, hp=1: None, ["heal has lost seed"]),
        (lambda name="", hp=1, *, seed=None: None, ["heal has lost 1 who"]),
        (lambda who, *, hp=1, seed=None: None, ["heal has lost 2 hp"]),
        (lambda who, hp=1, *, seed=None, rules: None, ["heal now requires rules"]),
    ],
)
def test_a_break_is_told_from_an_addition(later, breaks):
    released = {"heal": {"1 who", "2 hp", "seed", "requires who"}}
    assert broken(released, {"heal": set(of_function(later))}) == breaks


def test_only_what_is_recorded_is_missed():
    assert broken({"heal": set()}, {"harm": {"requires who"}}) == ["heal is gone"]
