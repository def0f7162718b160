"""No number is too large, and no text too odd, to be refused in words. Each test goes through every way in."""

import json
import re

import click
import pytest
from importers.fuzzing import PASTES

import firstblow
from firstblow.cli.main import MODULES, app
from firstblow.errors import Refusal

from web.desk import Desk

HUGE = 10**400
HALF = "Or\ud800c"
STEERING = "Or\x1b[2J\x9b\x07\x08c"
CONTROL = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f]")
OF_ANY_SIZE = ("seed", "trial")


@pytest.fixture(scope="module")
def referee(tmp_path_factory):
    with Desk(tmp_path_factory.mktemp("values") / "campaign.firstblow") as desk:
        yield desk.referee


def is_a_number(schema):
    inner = [schema.get("items"), schema.get("additionalProperties"), *schema.get("anyOf", [])]
    return schema.get("type") in ("integer", "number") or any(
        is_a_number(each) for each in inner if isinstance(each, dict)
    )


def shaped(schema, number):
    kinds = {each.get("type") for each in [schema, *schema.get("anyOf", [])]}
    return [number] if "array" in kinds else {"strength": number} if "object" in kinds else number


def number_fields(referee):
    """Each route that takes a body, one of its fields that holds a number, and the body's schema."""
    described = referee.get("/openapi.json")
    for path, methods in described["paths"].items():
        for method, operation in methods.items():
            if "requestBody" in operation:
                name = operation["requestBody"]["content"]["application/json"]["schema"].get("$ref", "")
                body = described["components"]["schemas"].get(name.rpartition("/")[2], {})
                for field, schema in body.get("properties", {}).items():
                    if is_a_number(schema) and field not in OF_ANY_SIZE:
                        yield method.upper(), path, field, body


def test_no_number_in_any_field_of_any_route_is_a_fault(referee):
    """The largest that gets past the door must still be refused, or taken, by its own field."""
    fields = list(number_fields(referee))
    fight, character = referee.start("2 orcs"), referee.get("/api/party")[0]
    known = {
        "name": "Newcomer",
        "character_class": "cleric",
        "max_hp": 5,
        "foes": "1 orc",
        "who": "Orc 1",
        "trials": 1,
    }
    assert len(fields) > 50
    for method, path, field, schema in fields:
        path = re.sub(r"\{\w+\}", fight if "fights" in path else character["id"], path)
        body = {
            key: known.get(key, "1")
            for key in schema["properties"]
            if key in (*schema.get("required", ()), "foes", "trials")
        }
        for number in (HUGE, -HUGE, str(HUGE), float("nan"), float("inf"), 10**12, -(10**12)):
            body |= {"question": referee.view()["question"]} if "question" in body else {}
            sent = json.dumps(body | {field: shaped(schema["properties"][field], number)})
            reply = referee.send(method, path, None, {"content-type": "application/json"}, content=sent)
            if number in (10**12, -(10**12)):
                assert reply.status_code < 500
            else:
                assert reply.status_code == 422, (path, field)
                assert re.search("is too large|is not a number", reply.json()["error"])


def options_of(command):
    own = [(command.name, each) for each in command.params]
    return own + [each for inner in getattr(command, "commands", {}).values() for each in options_of(inner)]


def test_every_number_of_every_command_has_bounds():
    options = [each for name in MODULES for each in options_of(app.get_command(click.Context(app), name))]
    numbers = [
        (name, each) for name, each in options if isinstance(each.type, type(click.INT) | type(click.FLOAT))
    ]
    assert len(numbers) > 20
    for command, option in numbers:
        if option.name not in OF_ANY_SIZE:
            with pytest.raises(click.BadParameter):
                assert option.type.convert(str(HUGE), option, None) != HUGE, f"{command} {option.name}"


@pytest.mark.parametrize("digits", [300, 5000])
def test_a_long_number_anywhere_in_a_text_is_read_or_refused(referee, digits):
    typed = ["3 orcs", "orc x3", "2d4+1 orcs", "1-6 orcs", "AC 6 HD 1+1 hp 4 MV 9"]
    for text in [*typed, *PASTES[-7:]]:
        for number in re.finditer(r"\d+", text):
            foes = text[: number.start()] + "9" * digits + text[number.end() :]
            assert referee.send("POST", "/api/fights/preview", {"foes": foes}).status_code in (200, 400)
    for units in ["# orcs", "# men of orcs", "orcs x#"]:
        setup = {"foes": units.replace("#", "9" * digits), "allies": "20 heavy foot", "scale": "mass"}
        assert referee.send("POST", "/api/fights/preview", setup).status_code == 400


@pytest.mark.parametrize(
    "deed",
    [
        lambda fight: fight.add("Foes", {"name": HALF, "hd": 1}),
        lambda fight: fight.add("Foes", f"{HALF}: AC 6, HD 1"),
        lambda fight: fight.add(
            "Foes", {"name": "Orc", "hd": 1, "attacks": [{"name": HALF, "damage": "1d6"}]}
        ),
        lambda fight: fight.impose("Ogre", HALF),
        lambda fight: fight.add("Foes", {"name": "Orc", "hd": 1, "hp": [10**5000]}),
        lambda fight: fight.answer(1, 10**5000),
        lambda fight: fight.modify(10**5000),
        lambda fight: fight.odds(precision=float("nan")),
        lambda fight: fight.odds(seed=10**5000),
    ],
)
def test_the_library_refuses_them_however_deep_they_lie_and_the_fight_can_be_saved(deed, tmp_path):
    fight = firstblow.load(duel_with("Ogre"), seed=1)
    with pytest.raises(Refusal, match=r"half of a character|too large|not a number"):
        deed(fight)
    fight.save(tmp_path / "fight.json")
    assert firstblow.resume(tmp_path / "fight.json").log == fight.log


def duel_with(foe):
    return (
        '[[side]]\nname = "Party"\nmembers = ["orc"]\n'
        + f'[[side]]\nname = "Foes"\nmembers = [{{ name = "{foe}", hd = 1 }}]'
    )


def test_half_of_a_character_gets_in_by_no_file_or_paste(tmp_path):
    with pytest.raises(Refusal, match="half of a character"):
        firstblow.load(duel_with(HALF))
    record = json.dumps({"name": HALF, "armor_class": 13, "hit_points": 9, "hit_dice": "2d8", "actions": []})
    for paste in (f"{HALF}: AC 6, HD 1", record):
        with pytest.raises(Refusal, match="half of a character"):
            firstblow.read_creatures(paste)


def test_no_export_can_steer_a_terminal(referee):
    """Stat blocks and fight files let such characters in."""
    record = {"name": STEERING, "armor_class": 13, "hit_points": 9, "hit_dice": "2d8", "actions": []}
    record["special_abilities"] = [{"name": STEERING, "desc": STEERING}]
    referee.post("/api/import", {"text": json.dumps(record), "keep": "library"})
    id = referee.start(duel_with(json.dumps(STEERING)[1:-1]), title=STEERING)
    for path in (f"/api/fights/{id}/log.md", "/api/library.csv", "/api/library.md", "/api/export"):
        exported = referee.send("GET", path)
        assert "Or" in exported.text
        assert not CONTROL.search(exported.text), path
