"""Running the command: in this process, or as a real one where that is the point."""

import io
import json
import subprocess
import sys
from dataclasses import dataclass

import pytest

from firstblow.cli.main import main

SKIRMISH = """
rules = "odd"
options = { initiative = "listed", morale = false, sweep = false }
zone = [{ name = "hall" }, { name = "stair", distances = { hall = 30 } }]

[[side]]
name = "Party"
members = [
  { name = "Asa", class = "fighting-man", level = 4, hp = 20, armour = "plate", spare = "dagger" },
  { name = "Mark", class = "fighting-man", hp = 6, armour = "chain", missile = "longbow" },
]

[[side]]
name = "Foes"
members = [{ name = "Ratman", count = 3, hd = 1, hp = 4, ac = 7 }, { name = "Ogre", hd = 4, hp = 19, ac = 5 }]
"""


@dataclass
class Run:
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)

    def figure(self, name):
        return next(each for each in self.json["combatants"] if each["name"] == name)


@pytest.fixture(autouse=True)
def _scratch(tmp_path, monkeypatch):
    """No test touches the user's own fights."""
    monkeypatch.chdir(tmp_path)
    for name in ("XDG_DATA_HOME", "HOME", "WIN_PD_OVERRIDE_LOCAL_APPDATA"):
        monkeypatch.setenv(name, str(tmp_path / "home"))
    for name in ("FORCE_COLOR", "TTY_COMPATIBLE", "COLUMNS", "NO_COLOR"):
        monkeypatch.delenv(name, raising=False)
    (tmp_path / "skirmish.toml").write_text(SKIRMISH)


@pytest.fixture
def run(monkeypatch, capsys):
    def run(*words, typed=()):
        monkeypatch.setattr(sys, "argv", ["firstblow", *words])
        monkeypatch.setattr(sys, "stdin", io.StringIO("".join(f"{line}\n" for line in typed)))
        with pytest.raises(SystemExit) as stop:
            main()
        return Run(stop.value.code, *capsys.readouterr())

    return run


@pytest.fixture
def play(run):
    """The skirmish with --json, so the dialogue is on standard error."""
    return lambda *typed: run("play", "skirmish.toml", "--seed", "1", "--json", typed=typed)


@pytest.fixture
def spawn():
    started = []

    def spawn(*words, **streams):
        streams = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE) | streams
        started.append(subprocess.Popen([sys.executable, "-m", "firstblow", *words], **streams))
        return started[-1]

    yield spawn
    for process in started:
        with process:
            process.kill()
