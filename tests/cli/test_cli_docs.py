"""docs/terminal.md says what the command does."""

import re
import shlex
from pathlib import Path

import click
import pytest

from firstblow.cli.main import app
from firstblow.cli.order_lines import VERBS
from firstblow.cli.phrasebook import COMMANDS, NO, SHORT, YES
from firstblow.views.pack_tables import TOPICS

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "terminal.md").read_text(encoding="utf-8")
BLOCKS = re.findall(r"```console\n\$ (.*?)\n(.*?)```", PAGE, re.DOTALL)


def code_words(text):
    spans = re.findall(r"`([^`\n]+)`", text) + re.findall(r"^\$? ?(firstblow .*)", text, re.MULTILINE)
    return {word for span in spans for word in re.findall(r"[-\w?]+", span)}


@pytest.mark.parametrize("name", app.commands)
def test_every_command_and_flag_is_on_some_page(name):
    pages = [path.read_text(encoding="utf-8") for path in DOCS.glob("*.md")]
    options = [each for each in app.commands[name].params if isinstance(each, click.Option)]
    flags = {flag for each in options if not each.hidden for flag in each.opts}
    about = "\n".join(page for page in pages if f"firstblow {name}" in page)
    assert about
    assert flags - code_words(about) == set()


def test_everything_that_can_be_typed_is_on_the_page():
    typed = {word for each in (*COMMANDS, *SHORT, *VERBS, *YES, *NO, *TOPICS) for word in each.split()}
    assert typed - code_words(PAGE) == set()


@pytest.mark.parametrize(
    "command", ["roll 2d6", "strike --rank Hero --target 8", "play eustace --auto", "odds veteran-and-orc"]
)
def test_every_json_key_is_on_the_page(run, command):
    assert set(run(*command.split(), "--json").json) - code_words(PAGE) == set()


@pytest.mark.parametrize(("command", "shown"), BLOCKS, ids=[command for command, _ in BLOCKS])
def test_an_example_prints_what_the_page_shows(run, command, shown):
    """Three dots stand for lines that are left out."""
    done = run(*shlex.split(command)[1:], typed=re.findall(r"\] > ?(.*)", shown))
    out = "\n".join(line.rstrip() for line in done.out.split("\n"))
    assert done.status == 0
    assert re.search(".*".join(map(re.escape, shown.split("...\n"))), out, re.DOTALL), out
