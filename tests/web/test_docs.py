import re
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import pytest

from serving import PATIENCE, ForkedServer

DOCS = Path(__file__).parents[2] / "docs"
PAGE = (DOCS / "api.md").read_text(encoding="utf-8")
ROUTES = PAGE.partition("## Commands")[2]


def test_the_bot_runs_a_whole_fight(campaign):
    (example,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    with ForkedServer(campaign) as server:
        command = [sys.executable, "-c", example, server.link]
        printed = subprocess.run(command, capture_output=True, text=True, check=True, timeout=PATIENCE).stdout
        assert "Party, initiative: 1d6" in printed
        assert "Victory to" in printed
        assert server.referee.get("/api/fights")[-1]["state"] == "finished"


def keys_of(operation, schemas):
    body = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema")
    keys = set(schemas[body["$ref"].rpartition("/")[2]]["properties"]) if body else set()
    return keys | {each["name"] for each in operation.get("parameters", []) if each["in"] == "query"}


def test_the_page_lists_every_public_route_with_its_keys_and_no_others(desk):
    """The API is permanent, so a change that fails this is one to think twice about."""
    described = desk.app.openapi()
    served = {
        f"{method.upper()} {path}": keys_of(operation, described["components"]["schemas"]) - {"question"}
        for path, operations in described["paths"].items()
        for method, operation in operations.items()
    }
    shared = dict(re.findall(r"^\| \*(.+?)\* \|(.*?)\|", PAGE, re.MULTILINE))
    listed = {}
    for route, keys in re.findall(r"^\| `([A-Z]+ /api/\S+|[a-z-]+)` \|([^|]*)\|", ROUTES, re.MULTILINE):
        keys = re.sub(r"\*(.+?)\*", lambda name: shared[name[1]], keys)
        listed[route if " " in route else f"POST /api/fight/{route}"] = set(re.findall(r"`(\w+)`", keys))
    assert listed == served


@pytest.mark.parametrize(
    ("path", "body"),
    [
        ("/api/fights", {"foes": "orc"}),
        ("/api/fights/preview", {"foes": "orc"}),
        ("/api/party", {"name": "Wat", "character_class": "cleric", "max_hp": 5}),
        ("/api/party/hire", {"employer": "Osric"}),
        ("/api/fights/any/settle", {}),
    ],
)
def test_a_misspelt_key_is_refused_by_name(referee, path, body):
    refusal = referee.send("POST", path, body | {"rulez": "odd"})
    assert (refusal.status_code, refusal.json()["error"].partition(":")[0]) == (422, "rulez")


def test_one_name_will_do_for_a_list_of_them(referee):
    referee.start("2 orcs")
    referee.do("hide", who="Orc 2")
    assert [name for name, each in referee.figures().items() if each["hidden"]] == ["Orc 2"]


@pytest.mark.parametrize(
    "page", ["guide", "table", "adventures", "party", "fights", "scales", "battles", "campaigns", "odds"]
)
def test_what_is_in_bold_is_on_a_page(page):
    templates = (files("firstblow.web") / "templates").rglob("*.html")
    shown = " ".join(path.read_text(encoding="utf-8") for path in templates).replace("’", "'")
    bold = re.findall(r"\*\*(.+?)\*\*", " ".join((DOCS / f"{page}.md").read_text(encoding="utf-8").split()))
    filled_in = {"Make it one roll", "Hide from the players", "Break up the duel", "Cast", "Something else"}
    assert {words for words in bold if words not in shown} <= filled_in
