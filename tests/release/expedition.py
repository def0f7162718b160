"""Three rooms of a B/X adventure, played for the files of format 2 and later. `evening.py` runs it."""

import json

import firstblow

from web.desk import Desk

ADVENTURE = """title = "The undercroft"
rules = "bx"
wandering = ["1d4 kobolds"]

[[room]]
key = "1"
name = "Porch"
treasure = 500
members = [{ name = "Rat", hd = 1, ac = 7, hp = [2, 3] }]

[[room]]
key = "2"
name = "Kennel"
text = "A key hangs behind the door."
members = [{ name = "Hound", hd = 2, ac = 6, hp = [9, 11], fearless = true }]

[[room]]
key = "3"
name = "Stair"
width = "10 ft"
members = [{ name = "Thrall", count = 3, hd = 1, ac = 7, hp = 4, fearless = true }]
"""
PARTY = ["Thora", "Brand", "Edwin", "Pike", "Maud"]


def make_ready(referee):
    referee.post(
        "/part/lab/packs", {"title": "Steady", "rules": "bx", "changes": {"options.morale": "false"}}
    )
    referee.post("/api/marching-order", {"front": PARTY[:3], "rear": PARTY[3:]})
    referee.put("/api/party/Maud/prepared", {"prepared": ["magic missile", "shield"]})
    referee.post("/api/party/Pike/give", {"item": "flask of oil", "to": "Thora", "count": 1})
    referee.post("/api/party/Pike/afflict", {"what": "cursed"})


def finish(referee):
    while not referee.fight()["over"]:
        referee.do("answer")


def clear_the_porch(referee, room):
    """Brand takes 7, of which Edwin cures 3 and 1."""
    referee.post(f"{room}/fight", {"surprise": "nobody"})
    referee.do("hp", who="Brand", damage=7)
    referee.do("status", who="rats", status="dead")
    finish(referee)
    referee.post("/api/party/Edwin/cast", {"spell": "cure light wounds", "at": "Brand", "dice": [3]})


def flee_the_kennel(referee, room):
    """One hound is killed, and the other takes 5."""
    referee.post(f"{room}/fight", {"surprise": "nobody"})
    referee.do("hp", who="Hound 1", hp=0)
    referee.do("hp", who="Hound 2", damage=5)
    for name in PARTY:
        referee.do("status", who=name, status="fled")
    finish(referee)


def pause_on_the_stair(referee, room):
    """Maud has declared a magic missile, and the initiative is to be rolled."""
    fight = referee.post(f"{room}/fight", {"surprise": "nobody"})["id"]
    referee.do("order", who="Maud", action="cast", spell="magic missile", targets="Thrall 1")
    while referee.fight()["prompt"]["kind"] != "roll":
        referee.do("answer")
    referee.post(f"/api/fights/{fight}/pause")


def go(folder):
    (folder / "undercroft.toml").write_text(ADVENTURE, encoding="utf-8")
    firstblow.Campaign(folder / "expedition.firstblow", rules="bx").close()
    with Desk(folder / "expedition.firstblow") as desk:
        referee = desk.referee
        make_ready(referee)
        read = referee.send("POST", "/api/adventures/import", content=ADVENTURE, params={"name": "a.toml"})
        url = f"/api/adventures/{read.json()['id']}"
        porch, kennel, stair = (f"{url}/rooms/{each['id']}" for each in referee.get(url)["rooms"])
        clear_the_porch(referee, porch)
        flee_the_kennel(referee, kennel)
        pause_on_the_stair(referee, stair)
        (folder / "expedition.json").write_text(json.dumps(referee.get("/api/export")), encoding="utf-8")
