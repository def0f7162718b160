"""The manual's links lead somewhere, and the commands on the pages about playing run."""

import re
import shlex
from pathlib import Path

import pytest

import firstblow

ROOT = Path(__file__).resolve().parents[2]
PAGES = [ROOT / "README.md", ROOT / "CHANGELOG.md", *sorted(ROOT.glob("docs/*.md"))]
FIGURE = re.compile(r"\d[\d.,]*")


def text_of(name):
    return (ROOT / "docs" / name).read_text(encoding="utf-8")


def blocks(name, language):
    return re.findall(rf"```{language}\n(.*?)```", text_of(name), re.DOTALL)


def prose_of(page):
    return re.sub(r"```.*?```", "", page.read_text(encoding="utf-8"), flags=re.DOTALL)


def anchors_of(page):
    headings = re.findall(r"(?m)^#+ (.*)", prose_of(page))
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def test_every_link_leads_to_a_file_and_a_heading():
    anchors = {page: anchors_of(page) | {""} for page in PAGES}
    broken = []
    for page in PAGES:
        for link in re.findall(r"\]\(([^\s):]+)\)", prose_of(page)):
            path, _, anchor = link.partition("#")
            target = (page.parent / path).resolve() if path else page
            if not target.exists() or anchor not in anchors.get(target, {""}):
                broken.append(f"{page.name}: {link}")
    assert broken == []


@pytest.mark.parametrize("name", ["party.md", "campaigns.md", "fights.md"])
def test_the_commands_of_a_page_run_in_turn(run, name):
    """Those that wait for a person, or simulate for long, have tests of their own."""
    lines = [line for block in blocks(name, "sh") for line in block.splitlines()]
    commands = [shlex.split(line, comments=True)[1:] for line in lines]
    quick = [words for words in commands if words[0] not in ("serve", "play", "map")]
    assert quick
    for words in quick:
        done = run(*words)
        assert (done.status, bool(done.out)) == (0, True), words


@pytest.mark.parametrize(("name", "few"), [("adventures.md", ["--trials", "2"]), ("scales.md", [])])
def test_a_simulated_example_prints_what_the_page_shows_but_for_its_figures(run, name, few):
    def shape(text):
        return " ".join(FIGURE.sub("0", text).split())

    [block] = blocks(name, "console")
    command, _, shown = block.partition("\n")
    out = shape(run(*shlex.split(command)[2:], *few).out)
    assert re.search(".*".join(re.escape(shape(part)) for part in shown.split("...")), out), out


@pytest.mark.parametrize("name", ["fights.md", "odds.md"])
def test_the_example_fight_plays_to_its_end(name):
    assert firstblow.load(blocks(name, "toml")[0], seed=1, auto=True).question is None


def test_the_example_module_is_read_as_the_page_says(run):
    Path("module.txt").write_text(blocks("adventures.md", "text")[0], encoding="utf-8")
    rooms = run("adventure", "module.txt", "--rules", "bx", "--json").json["rooms"]
    found = [[(each["name"].lower(), each["count"]) for each in room["creatures"]] for room in rooms]
    assert found == [[("kobold", 3)], [("moths", 2)]]
    assert [room["treasure"] for room in rooms] == [None, 40]
