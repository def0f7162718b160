"""What is stored or written today must open in every later release."""

import inspect
import json
import re
import sqlite3
from contextlib import closing
from dataclasses import fields
from functools import partial
from pathlib import Path

import pytest
from conformance.playouts import seen
from pydantic import create_model
from store import shapes

import firstblow
from firstblow.campaign.campaign import OpenCampaign
from firstblow.model import ledger
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, Mark
from firstblow.model.id_set import IdSet
from firstblow.model.unit import Unit
from firstblow.packs.schema.pack import ArmourData
from firstblow.store import codec, formats
from firstblow.store.campaign_rows import CampaignRows
from firstblow.store.database import Database, StorageTrouble
from firstblow.store.records import FightCard

from support import fight, fight_file, man
from web.desk import Desk

HOW = 'see "Changing what is stored" in docs/architecture.md'
# By format, what has been changed on purpose since. CHANGELOG.md gives the upgrade step for each.
MEANT = {1: ['fight.side[].targeting: default "random"'], 2: []}


def test_nothing_that_is_stored_changes_without_a_new_format():
    then, now = shapes.recorded(formats.newest()), shapes.everything()
    assert {
        path: then.get(path, set()) ^ now.get(path, set())
        for path in then | now
        if then.get(path) != now.get(path)
    } == {}, HOW


def breaches(then, now):
    """What would stop a file that was written then from meaning the same now."""
    lost = [
        f"{path}: {fact}"
        for path, facts in then.items()
        for fact in facts - now.get(path, set())
        if fact != "required" and not fact.startswith("bound")
    ]
    demanded = [path for path, facts in now.items() if "required" in facts - then.get(path, set())]
    return sorted(lost + [f"{path}: required" for path in demanded if path.rpartition(".")[0] in then])


@pytest.mark.parametrize("format", range(1, formats.newest() + 1))
def test_packs_and_fight_files_of_every_format_still_fit(format):
    """They are users' own, so no upgrade can reach them."""
    then = {
        path: facts
        for path, facts in shapes.recorded(format).items()
        if re.match(r"\w+", path)[0] in shapes.WRITTEN
    }
    assert breaches(then, shapes.shape_of(shapes.WRITTEN)) == MEANT[format], HOW


@pytest.mark.parametrize(
    ("change", "found"),
    [
        ({"bulk": (int, 0)}, []),
        ({"bulk": (int, ...)}, ["armour.bulk: required"]),
        ({"move": (int, 9)}, ["armour.move: default 12"]),
        ({"move": (str, 12)}, ["armour.move: integer"]),
    ],
)
def test_only_a_new_optional_key_is_no_breach(change, found):
    changed = create_model("Renamed", __base__=ArmourData, **change)
    assert breaches(shapes.shape_of({"armour": ArmourData}), shapes.shape_of({"armour": changed})) == found


def test_no_name_is_withdrawn_from_a_shipped_pack():
    assert breaches(shapes.recorded("names"), shapes.shipped_names()) == [], HOW


def test_every_key_of_the_ledger_is_spelt_as_recorded():
    assert shapes.ledger_keys() == shapes.recorded("ledger"), HOW


def test_stored_keys_of_the_ledger_are_read_back_into_their_parts():
    keys = ["luck", "lost magic missile", "sustains 12 held fast", "shakes off wis held fast", "shaken"]
    stored = dict.fromkeys(keys, 1)
    assert ledger.read_lost(stored) == ["magic missile"]
    assert ledger.read_sustains(stored) == [(12, "held fast")]
    assert ledger.read_shakes_off(stored) == [("wis", "held fast")]


def test_only_the_ledgers_module_makes_a_key():
    """The type checker sees that the ledger is given nothing else."""
    sources = Path(firstblow.__file__).parent.rglob("*.py")
    makers = [each.name for each in sources if re.search(r"\bKey\(", each.read_text(encoding="utf-8"))]
    assert makers == ["ledger.py"]


def holder_of(kind, values):
    """One that has only these attributes, each with a value of its own."""
    holder = type(kind.__name__, (), {})()
    vars(holder).update(values)
    return holder


@pytest.mark.skipif(not inspect.isfunction(Figure.state), reason="a compiled method takes only its own class")
class TestACheckpointsValuesAreStoredUnderTheirOwnNames:
    """A checkpoint is a tuple, so a change of its order would store one value under another's name."""

    def test_a_figures(self):
        names = {each.name: each.name for each in fields(codec.StoredFigure)}
        mark = Mark(holder_of(Mark, {"name": "prone"}), "rounds", "until")
        sets = {
            each: holder_of(IdSet, {"mask": partial(str, each)}) for each in ("engaged", "leads", "turning")
        }
        figure = holder_of(Figure, names | sets | {"marks": [mark], "ledger": {"luck": 1}})
        state = Figure.state_with(figure, "hp")
        own = {"marks": (("prone", "rounds", "until"),), "ledger": (("luck", 1),)}
        assert vars(codec.StoredFigure(*state)) == names | own

    def test_a_units(self):
        names = {each.name: each.name for each in fields(codec.StoredUnit)}
        others = {each: holder_of(Unit, {"id": each}) for each in ("foe", "host")}
        state = Unit.state(holder_of(Unit, names | others | {"spell": holder_of(Unit, {"name": "spell"})}))
        assert vars(codec.StoredUnit(*state)) == names

    def test_the_courses(self):
        names = {each.name: each.name for each in fields(codec.StoredCourse)}
        battle = holder_of(Fight, {"ahead": "turns_ahead", "quiet": "quiet_turns", "damage": "wall_damage"})
        assert vars(codec.StoredCourse(*Fight.course(holder_of(Fight, names | {"battle": battle})))) == names


def test_a_great_fight_survives_a_reader_that_rounds_large_numbers(tmp_path):
    """As JavaScript does."""
    text = fight_file([man("Asa", hp=500), "60 kobolds"], man("Bren", hp=500), rules="man-to-man")
    f = firstblow.load(text, seed=1)
    while f.rounds < 2:
        f.answer()
    f.save(path := tmp_path / "fight.json")
    table = json.loads(path.read_bytes(), parse_int=lambda digits: int(float(digits)))
    assert 61 in table["steps"][-1]["position"]["figures"][0]["engaged"]
    path.write_text(json.dumps(table))
    assert seen(firstblow.resume(path)) == seen(f)


def call_bren_brand(tables):
    for row in tables["blueprints"]:
        row["body"] = json.loads(json.dumps(row["body"]).replace("Bren", "Brand"))


def call_brand_bruno(tables):
    for row in tables["blueprints"]:
        row["body"] = json.loads(json.dumps(row["body"]).replace("Brand", "Bruno"))


def stumble(tables):
    raise KeyError


@pytest.fixture
def later(monkeypatch):
    """Become a later release, with these upgrades."""
    return lambda *steps: monkeypatch.setattr(formats, "UPGRADES", [*formats.UPGRADES, *steps])


@pytest.fixture(scope="module")
def played(tmp_path_factory):
    path = tmp_path_factory.mktemp("played") / "home.firstblow"
    with Desk(path) as desk:
        desk.referee.start("Bren: AC 5, HD 4, hp 20")
        desk.referee.do("hp", who="Bren", damage=3)
    return path.read_bytes()


@pytest.fixture
def home(played, tmp_path):
    (tmp_path / "home.firstblow").write_bytes(played)
    return tmp_path / "home.firstblow"


def foe_in(path):
    with closing(OpenCampaign(path)) as table:
        foe = table.open_fight.state.fight.figures[-1]
        return foe.name, foe.hp


def dumped(path):
    with closing(sqlite3.connect(path)) as file:
        return file.execute("PRAGMA user_version").fetchone()[0], list(file.iterdump())


def test_an_older_campaign_is_copied_and_then_upgraded_once(home, later):
    format, _ = before = dumped(home)
    (taken := home.with_name(f"home.format-{format}.firstblow")).write_text("mine")
    later(call_bren_brand, call_brand_bruno)
    assert foe_in(home) == foe_in(home) == ("Bruno", 17)
    copy = home.with_name(f"home.format-{format}-2.firstblow")
    assert (dumped(home)[0], dumped(copy), taken.read_text()) == (format + 2, before, "mine")
    assert set(home.parent.iterdir()) == {home, taken, copy}


def test_only_the_upgrades_since_its_format_are_made(home, later):
    later(lambda tables: None)
    foe_in(home)
    formats.UPGRADES[-1:] = [stumble, call_bren_brand]
    assert foe_in(home) == ("Brand", 17)


@pytest.mark.parametrize("step", [stumble, lambda tables: tables["steps"].append(tables["steps"][0])])
def test_an_upgrade_that_fails_leaves_the_campaign_as_it_was(home, played, later, step):
    later(call_bren_brand, step)
    with pytest.raises(StorageTrouble, match="left as it was"):
        OpenCampaign(home)
    assert home.read_bytes() == played


def test_a_server_stops_writing_once_a_newer_one_has_upgraded_the_file(home):
    with closing(Database(home)) as older:
        with closing(sqlite3.connect(home)) as newer:
            newer.execute(f"PRAGMA user_version = {formats.newest() + 1}")
        for _ in range(2):
            with pytest.raises(StorageTrouble, match="newer Firstblow"), older.transaction():
                pass


def test_a_packs_copy_goes_with_the_last_fight_under_it(home):
    with closing(Database(home)) as database, database.transaction():
        campaign, counts = CampaignRows(database), []
        for card in sorted(campaign.all(FightCard).values(), key=lambda each: each.recipe is None)[-2:]:
            campaign.drop(card)
            counts += campaign.run("SELECT count(*) FROM packs").fetchone()
    assert counts == [1, 0]


@pytest.fixture
def export(home):
    with firstblow.Campaign(home) as campaign:
        campaign.export(home.with_name("home.json"))
    return home.with_name("home.json")


def test_an_older_export_is_upgraded(export, later):
    later(call_bren_brand)
    firstblow.Campaign.restore(export, export.with_name("new")).close()
    assert foe_in(export.with_name("new")) == ("Brand", 17)


def test_an_older_saved_fight_is_upgraded_and_its_file_left_alone(tmp_path, later):
    fight(man("Asa"), man("Bren")).save(path := tmp_path / "fight.json")
    before = path.read_bytes()
    later(call_bren_brand)
    assert (list(firstblow.resume(path).combatants), path.read_bytes()) == (["Asa", "Brand"], before)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"format": 99}, "newer Firstblow"),
        ({"format": 0}, "damaged"),
        ({"format": True}, "damaged"),
        ({"kind": "firstblow fight"}, "not an exported campaign, but a saved fight"),
        ({"kind": ["spreadsheet"]}, "not an exported campaign$"),
        ({"packs": []}, 'its "blueprints" cannot be read'),
        ({"steps": []}, "a record in it cannot be read"),
    ],
)
def test_an_export_that_cannot_be_restored_leaves_nothing_behind(export, changes, message):
    export.write_text(json.dumps(json.loads(export.read_bytes()) | changes))
    before = set(export.parent.iterdir())
    with pytest.raises(firstblow.Refusal, match=f"^{re.escape(str(export))}.*{message}"):
        firstblow.Campaign.restore(export, export.with_name("new"))
    assert set(export.parent.iterdir()) == before


@pytest.mark.parametrize("text", ['format = 3\nparent = "odd"\nweather = 1', "weather = 1\nFormat = 3"])
def test_a_pack_or_a_fight_file_for_a_newer_release_says_so(tmp_path, text):
    (path := tmp_path / "new.toml").write_text(text)
    for source, rules in ((path, None), ("veteran-and-orc", str(path))):
        with pytest.raises(firstblow.Refusal, match=r"new\.toml, line \d \(format\): .* newer Firstblow"):
            firstblow.load(source, rules=rules)


def test_a_pack_and_a_fight_file_may_state_this_format(tmp_path):
    (tmp_path / "house.toml").write_text('format = 1\nparent = "odd"\noptions.shield_bonus = 2')
    text = fight_file({"name": "Asa", "man": True, "armour": "chain", "shield": True}, "orc")
    assert firstblow.load(f"format = 1\n{text}", rules=str(tmp_path / "house.toml")).combatants["Asa"].ac == 3
