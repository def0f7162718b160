"""An adventure that was stored half played opens whole, and plays on. `expedition.py` tells what was done in it."""

import pytest
from release.stored_files import RELEASED, opened, unpacked

import firstblow


@pytest.fixture(params=[each for each in RELEASED if each >= 2])
def folder(request, tmp_path):
    return unpacked(request.param, tmp_path)


@pytest.fixture(params=["campaign", "export"])
def referee(request, folder):
    with opened(folder / "expedition.firstblow", folder / "expedition.json", request.param) as desk:
        yield desk.referee


def undercroft(referee):
    id = next(each["id"] for each in referee.get("/api/adventures") if each["title"] == "The undercroft")
    return f"/api/adventures/{id}"


def test_the_party_has_what_it_had_and_lacks_what_it_spent(referee):
    party = {each["name"]: each for each in referee.get("/api/party")}
    assert party["Brand"]["hp"] == 13 - 7 + 3 + 1
    assert party["Maud"]["prepared"] == ["magic missile", "shield"]
    assert set(party["Pike"]["items"]) == {"20 arrows", "2 flasks of oil"}
    assert set(party["Thora"]["items"]) == {"30 quarrels", "flask of oil"}
    assert referee.get("/api/party/Edwin/day")["spells_left"] == {"1": 0}
    assert "cursed" in str(referee.get("/api/party/Pike/day")["burdens"])
    assert referee.get("/api/marching-order") == {
        "front": ["Thora", "Brand", "Edwin"],
        "rear": ["Pike", "Maud"],
    }
    assert (referee.get("/api/game")["rules"], referee.get("/api/packs")[-1]["title"]) == ("bx", "Steady")


def test_the_rooms_are_as_they_were_left(referee):
    key = referee.get(undercroft(referee))
    assert [each["state"] for each in key["rooms"]] == ["cleared", "fled from", "under way"]
    assert [(each["cells"]["hp"], each["wounds"]) for each in key["rooms"][1]["present"]] == [("11", 5)]
    assert (key["rooms"][1]["text"], key["coin"]) == ("A key hangs behind the door.", 500)


def test_the_spell_that_was_declared_is_cast(referee):
    url = undercroft(referee)
    referee.post(f"{url}/rooms/{referee.get(url)['rooms'][2]['id']}/fight", {})
    referee.do("answer", dice=[6])
    referee.do("answer", dice=[1])
    while "Maud" not in (prompt := referee.fight()["prompt"])["heading"] or not prompt["roll"]:
        referee.do("answer", dice=[prompt["roll"]["least"]] if prompt["roll"] else None)
    referee.do("answer", dice=[1])
    assert referee.figures()["Thrall 1"]["hp"] == 4 - (1 + 1)
    assert referee.get("/api/party/Maud/day")["spells_left"] == {"1": 1}


def test_the_adventure_file_is_rated(folder):
    delve = firstblow.delve(folder / "undercroft.toml", trials=3, seed=1)
    assert (delve.rules, [each.name for each in delve.rooms]) == ("bx", ["Porch", "Kennel", "Stair"])
