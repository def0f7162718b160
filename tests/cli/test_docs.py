"""docs/terminal.md says what the command does, and the reference pages' transcripts are what it prints."""

import re
import shlex
from dataclasses import fields
from pathlib import Path

import click
import pytest

import firstblow
from firstblow.cli.main import app
from firstblow.cli.play.commands import COMMANDS
from firstblow.cli.play.help import NO, SHORT, YES
from firstblow.cli.play.order_lines import VERBS
from firstblow.views.pack_tables import TOPICS

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "terminal.md").read_text(encoding="utf-8")
TRANSCRIBED = "".join(
    (DOCS / f"{name}.md").read_text(encoding="utf-8") for name in ("terminal", "games", "files")
)
BLOCKS = re.findall(r"```console\n\$ (.*?)\n(.*?)```", TRANSCRIBED, re.DOTALL)


def code_words(text):
    spans = re.findall(r"`([^`\n]+)`", text) + re.findall(r"^\$? ?(firstblow .*)", text, re.MULTILINE)
    return {word for span in spans for word in re.findall(r"[-\w?]+", span)}


def commands_of(group, above="firstblow"):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        yield f"{above} {name}", command
        if isinstance(command, click.Group):
            yield from commands_of(command, f"{above} {name}")


ALL_COMMANDS = dict(commands_of(app))


def row_of(name, page):
    return next((line for line in page.splitlines() if re.match(rf"\| `{name}[ `]", line)), "")


def undocumented(name, page):
    """Its own row of the page must name it, and each of its flags."""
    flags = {each.opts[0] for each in ALL_COMMANDS[name].params if isinstance(each, click.Option)}
    given_for_all = {"--json", "--campaign"} if name.startswith("firstblow party ") else {"--json"}
    return (flags | {name.split()[-1]}) - given_for_all - code_words(row_of(name, page))


@pytest.mark.parametrize("name", ALL_COMMANDS)
def test_every_command_has_a_row_with_its_flags_and_no_others(name):
    options = [each for each in ALL_COMMANDS[name].params if isinstance(each, click.Option)]
    assert undocumented(name, PAGE) == set()
    assert set(re.findall(r"--[\w-]+", row_of(name, PAGE))) <= {
        flag for each in options for flag in each.opts + each.secondary_opts
    }
    assert [each.name for each in options if not each.help] == []


def test_no_row_is_of_a_command_that_is_gone():
    assert set(re.findall(r"^\| `(firstblow(?: [a-z-]+)+)[ `]", PAGE, re.MULTILINE)) == set(ALL_COMMANDS)


def test_a_flag_that_is_documented_only_for_another_command_is_missed():
    row = row_of("firstblow joust", PAGE)
    assert undocumented("firstblow joust", PAGE.replace(row, row.replace("`--seed`, ", ""))) == {"--seed"}


def test_everything_that_can_be_typed_is_on_the_page():
    typed = {word for each in (*COMMANDS, *SHORT, *VERBS, *YES, *NO, *TOPICS) for word in each.split()}
    assert typed - code_words(PAGE) == set()


FEW = "skirmish.toml --trials 2"
JSON_ROWS = PAGE.partition("## JSON")[2]


@pytest.mark.parametrize(
    "command",
    [
        *(
            "roll 2d6",
            "roll 2d6 --odds",
            "strike --rank Hero --target 8",
            "play eustace --auto",
            "joust --auto",
        ),
        *(
            "character",
            "draw",
            "draw name",
            "map",
            "convert cleric.toml",
            "import orc.txt",
            "library",
            "party",
        ),
        *("party pay", "party show osric", "party fight orc", "example", "rules", "rules odd armour"),
        *(f"odds {FEW}", f"report {FEW}", f"report {FEW} --show best", f"balance {FEW}", "suggest the-heath"),
        *(f"compare {FEW} --rules bx", f"sweep {FEW} --vary Ogre.hp=1", "compare --table weapons"),
        *("adventure the-salt-cellars", "delve the-salt-cellars --trials 2"),
        "export c.firstblow c.json",
    ],
)
def test_the_json_keys_are_those_of_the_commands_row(run, command):
    """A row names them, or the library's class whose fields they are."""
    Path("orc.txt").write_text("Orc: AC 6; HD 1")
    Path("cleric.toml").write_text('[cleric]\nname = "Asa"\nclass = "cleric"\n')
    firstblow.Campaign("c.firstblow").close()
    name = command.split()[0]
    rows = [
        row
        for row in JSON_ROWS.splitlines()
        if row.startswith("| `") and name in code_words(row.split("|")[1])
    ]
    named = code_words(" ".join(rows))
    classes = [getattr(firstblow, word) for word in named & set(firstblow.__all__) if word[0].isupper()]
    named |= {field.name for each in classes for field in fields(each)}
    assert set(run(*command.split(), "--json").json) - named == set()


@pytest.mark.parametrize(("command", "shown"), BLOCKS, ids=[command for command, _ in BLOCKS])
def test_an_example_prints_what_the_page_shows(run, command, shown):
    """Three dots stand for lines that are left out."""
    done = run(*shlex.split(command)[1:], typed=re.findall(r"\] > ?(.*)", shown))
    out = "\n".join(line.rstrip() for line in done.out.split("\n"))
    assert done.status == 0
    assert re.search(".*".join(map(re.escape, shown.split("...\n"))), out, re.DOTALL), out
