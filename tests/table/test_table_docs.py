import re
import subprocess
import sys
from pathlib import Path

from serving import PATIENCE, Server

PAGE = (Path(__file__).parents[2] / "docs" / "api.md").read_text(encoding="utf-8")


def test_the_bot_runs_a_whole_fight(campaign):
    (example,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    with Server(campaign) as server:
        command = [sys.executable, "-c", example, server.link]
        printed = subprocess.run(command, capture_output=True, text=True, check=True, timeout=PATIENCE).stdout
        assert "Party, initiative: 1d6" in printed
        assert "Victory to" in printed
        assert server.referee.get("/api/fights")[-1]["state"] == "finished"


def test_every_command_is_on_the_page(desk):
    paths = [path for path, methods in desk.app.openapi()["paths"].items() if "post" in methods]
    commands = [path.removeprefix("/api/fight/") for path in paths if path.startswith("/api/fight/")]
    assert [name for name in commands if f"`{name}`" not in PAGE] == []
