"""What the source imports is declared, and what is slow to import waits until it is used."""

import ast
import re
import subprocess
import sys
import tomllib
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
USED_BY_OTHERS = {"defusedxml", "websockets"}
HEAVY = {
    "charset_normalizer",
    "distributed",
    "fastapi",
    "jinja2",
    "openpyxl",
    "pypdfium2",
    "segno",
    "starlette",
    "uvicorn",
    "yaml",
}


def distribution(requirement):
    return re.match(r"[\w.-]+", requirement)[0].lower().replace("_", "-")


def imported_by(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.Import):
            yield from (each.name for each in node.names)
        elif isinstance(node, ast.ImportFrom) and not node.level:
            yield node.module


def test_the_dependencies_are_what_the_source_imports():
    modules = {name.partition(".")[0] for path in (ROOT / "src").rglob("*.py") for name in imported_by(path)}
    providers = packages_distributions()
    others = modules - sys.stdlib_module_names - {"firstblow"}
    needed = {distribution(providers.get(name, [name])[0]) for name in others}
    project = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
    assert set(map(distribution, project["dependencies"])) == needed | USED_BY_OTHERS


@pytest.mark.parametrize(
    ("words", "unwanted"),
    [
        (["roll", "2d6"], HEAVY | {"pydantic"}),
        (["play", "eustace", "--auto"], HEAVY),
        (["party", "begin", "--campaign", "new.firstblow"], HEAVY),
        (["--help"], HEAVY),
    ],
)
def test_a_command_loads_no_heavy_package_that_it_does_not_use(tmp_path, words, unwanted):
    command = [sys.executable, "-X", "importtime", "-m", "firstblow", *words]
    report = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=True).stderr
    loaded = {line.rpartition("|")[2].strip().partition(".")[0] for line in report.splitlines()}
    assert "click" in loaded
    assert loaded & unwanted == set()
