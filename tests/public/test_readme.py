"""The README's examples run, and print what it says that they print."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).parents[2]
README = (ROOT / "README.md").read_text(encoding="utf-8")


def blocks(language):
    return re.findall(rf"```{language}\n(.*?)```", README, re.DOTALL)


def test_the_python_example_prints_its_comments(capsys):
    [code] = blocks("python")
    exec(code, {})
    assert capsys.readouterr().out.splitlines() == re.findall(r"print\(.*\)  # (.*)", code)


def test_the_commands_run_on_its_fight_file(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    (tmp_path / "cellar.toml").write_text(blocks("toml")[0], encoding="utf-8")
    commands = [
        line for block in blocks("sh") for line in block.splitlines() if line.startswith("firstblow ")
    ]
    assert len(commands) >= 4
    for command in commands:
        few = ["--trials", "50"] if command.startswith("firstblow odds") else []
        words = [sys.executable, "-m", *shlex.split(command, comments=True), *few]
        done = subprocess.run(words, cwd=tmp_path, input="auto\n", capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        assert done.stdout


def test_it_links_every_page_and_no_other():
    linked = set(re.findall(r"docs/[\w/-]+\.\w+", README))
    assert {f"docs/{page.name}" for page in (ROOT / "docs").glob("*.md")} <= linked
    assert [name for name in linked if not (ROOT / name).is_file()] == []
