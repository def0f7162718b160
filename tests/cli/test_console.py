"""Help, the version, colour, encodings and completion."""

import io
import os
import re
import shutil
import subprocess
import sys
import tomllib
from pathlib import Path

import pytest
from click.shell_completion import ShellComplete

from firstblow.cli.main import app, main
from firstblow.cli.output import command_line
from firstblow.play.trials import COMPILED

ROOT = Path(__file__).parents[2]
COLOUR = re.compile(r"\x1b\[(?:\d+;)*(?:3\d|4\d|9\d|10\d)[;m]")


def test_the_version_is_the_projects(run):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
    done = run("--version")
    assert done.out == f"firstblow {version} ({'compiled' if COMPILED else 'interpreted'})\n"
    assert ("the core is interpreted" in done.err) != COMPILED


def test_the_help_is_not_cut_short_and_says_how_to_begin(run):
    out = run("--help").out
    assert all(f"\n  {name} " in out for name in app.list_commands(None))
    assert "..." not in out.partition("\n")[2] + run("party", "--help").out.partition("\n")[2]
    assert "firstblow play eustace" in " ".join(out.split())


def test_a_slip_in_a_command_gets_a_guess(run):
    done = run("paly")
    assert (done.status, 'did you mean "play"' in done.err) == (2, True)


@pytest.mark.parametrize("words", ["play eustace", "compare --table weapons"])
def test_no_color_is_heeded(run, monkeypatch, words):
    monkeypatch.setenv("FORCE_COLOR", "1")
    monkeypatch.setenv("TERM", "xterm-256color")
    assert COLOUR.search(run(*words.split()).out)
    monkeypatch.setenv("NO_COLOR", "1")
    assert not COLOUR.search(run(*words.split()).out)


@pytest.fixture
def printed(monkeypatch):
    """The bytes that reach a console of that encoding."""

    def printed(encoding, *words):
        console = io.TextIOWrapper(io.BytesIO(), encoding=encoding)
        monkeypatch.setattr(sys, "stdout", console)
        monkeypatch.setattr(sys, "argv", ["firstblow", *words])
        with pytest.raises(SystemExit, match="0"):
            main()
        return console.buffer.getvalue()

    return printed


@pytest.mark.parametrize("encoding", ["ascii", "cp1252", "cp437"])
@pytest.mark.parametrize(
    "words",
    [
        "report skirmish.toml --trials 20 --seed 1",
        "balance skirmish.toml --trials 4 --seed 1",
        "play dragon-slayer --auto --seed 1",
        "rules man-to-man classes",
    ],
)
def test_a_narrow_encoding_loses_none_of_our_signs(printed, encoding, words):
    out = printed(encoding, *words.split())
    assert len(out) > 200
    assert b"?" not in out


def test_a_name_that_the_console_lacks_is_shown_as_nearly_as_may_be(printed):
    assert b"Zoe ?: " in printed("ascii", "character", "--name", "Zoë 龍")


def test_what_is_meant_to_be_saved_is_utf_8_on_any_console(printed):
    Path("in.txt").write_text("Żmij: AC 2; HD 8; #AT 1; D 2-12", encoding="utf-8")
    for form in ("toml", "csv", "markdown"):
        assert "Żmij" in printed("cp1252", "import", "in.txt", "--as", form).decode()


def test_a_command_to_copy_is_quoted_for_the_system(monkeypatch):
    monkeypatch.setattr(sys, "platform", "win32")
    assert command_line("play", r"C:\My fights\a.json") == r'firstblow play "C:\My fights\a.json"'
    monkeypatch.setattr(sys, "platform", "linux")
    assert command_line("play", "$HOME a.json") == "firstblow play '$HOME a.json'"


@pytest.mark.parametrize(
    ("line", "offered"),
    [
        ("pl", ["play"]),
        ("party hi", ["hire"]),
        ("play eu", ["eustace"]),
        ("odds s", ["skirmish.toml", "sword-and-spear"]),
        ("example the-h", ["the-heath", "the-hunt"]),
        ("play eustace --rules odd", ["odd", "odd-2d6"]),
        ("compare --rules odd --rules b", ["bx"]),
        ("rules bx wea", ["weapons"]),
        ("play -o morale --auto-", ["--auto-side"]),
        ("roll --dice x --o", ["--odds"]),
        ("paly eu", []),
        ("play ./sk", "files"),
        ("import sk", "files"),
        ("party --campaign c", "files"),
    ],
)
def test_what_tab_offers(line, offered):
    *before, typed = line.split()
    found = ShellComplete(app, {}, "firstblow", "").get_completions(before, typed)
    if offered == "files":
        assert [each.type for each in found] == ["file"]
    else:
        assert sorted(each.value for each in found) == sorted(offered)


TAB = {
    "bash": 'COMP_WORDS=(firstblow play eu); COMP_CWORD=2; _firstblow_completion firstblow; echo "${COMPREPLY[@]}"',
    "zsh": "compadd() { echo $completions; }; words=(firstblow play eu); CURRENT=3; ${_comps[firstblow]}",
    "fish": 'complete --do-complete "firstblow play eu"',
}


@pytest.mark.parametrize("shell", TAB)
def test_the_documented_line_turns_completion_on(shell, tmp_path):
    if shutil.which(shell) is None or os.name == "nt":
        pytest.skip(f"it needs {shell}")
    page = (ROOT / "docs" / "terminal.md").read_text(encoding="utf-8")
    line = re.search(rf"^(.*{shell}_source.*?) +#", page, re.MULTILINE)[1]
    command = tmp_path / "firstblow"
    command.write_text(f'#!/bin/sh\nexec "{sys.executable}" -m firstblow "$@"\n')
    command.chmod(0o755)
    first = "autoload -U compinit; compinit -u -D\n" * (shell == "zsh")
    path = {"PATH": f"{tmp_path}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        [shell, "-c", f"{first}{line}\n{TAB[shell]}"], env=os.environ | path, capture_output=True, text=True
    )
    assert done.stdout.split() == ["eustace"], done.stderr
