"""The evening's play from which each format's files were made.

To make those of a new format, run `python -m release.evening` in the folder `tests`.
"""

import gzip
import json
import shutil
import tempfile
from pathlib import Path

from release import expedition

import firstblow
from firstblow.store import formats

from web.desk import Desk, play_until

HOUSE_RULES = """title = "No flinching"
parent = "man-to-man"

[options]
morale = false
initiative = "listed"
"""
CELLAR = """rules = "house.toml"

[[side]]
name = "Party"
members = [{ name = "Wat", class = "fighting-man", level = 1, hp = 7, armour = "chain", weapon = "sword" }]

[[side]]
name = "Cellar"
parry = "never"
members = ["Ghoul-rats (2): AC 7; MV 12; HD 1; hp 3, 4; #AT 1 bite; D 1-3"]
"""


def win_a_fight(referee):
    """Osric takes 4, and kills an orc of 5 hit points; the other gives up."""
    fight = referee.start(
        "Orcs (2): AC 6; HD 1; hp 5, 5", party=["Osric"], rules="odd", title="The gatehouse"
    )
    play_until(referee, "initiative")
    referee.do("answer", dice=[6])
    referee.do("answer", dice=[1])
    referee.do("hp", who="Osric", damage=4)
    play_until(referee, "Osric at")
    referee.do("answer", dice=[19])
    referee.do("answer", dice=[5])
    referee.do("status", who="Orc 2", status="surrendered")
    referee.post(f"/api/fights/{fight}/settle", {"coin": 100})


def pause_in_a_duel(referee, player):
    """A duel in a melee in a battle, with a foe hidden, and one of the two picks sealed."""
    setup = {"party": ["Osric", "Hild"], "allies": "20 heavy foot", "foes_pick_by_hand": True}
    fight = referee.start("20 orcs", scale="mass", rules="house.toml", title="The crossing", **setup)
    foes = referee.fight()["battle"]["armies"][1]["name"]
    referee.do("add", side=foes, figures="Warlord: AC 4, HD 4, hp 18")
    referee.do("add", side=foes, figures="Guard: AC 6, HD 1, hp 6")
    referee.do("add", side=foes, figures="Lurker: AC 7, HD 1, hp 2", hidden=True)
    referee.do("challenge", who="Osric", foe="Warlord")
    while referee.fight()["prompt"]["kind"] != "sealed":
        roll = referee.fight()["prompt"]["roll"]
        referee.do("answer", dice=[roll["least"]] if roll and roll["check"] else None)
    player.do("pick", who="Osric", tactic="aggressive")
    referee.post(f"/api/fights/{fight}/pause")


def play(folder):
    with Desk(folder / "campaign.firstblow") as desk:
        referee = desk.referee
        referee.post("/api/party", {"name": "Brøtfr", "character_class": "cleric", "level": 2, "max_hp": 9})
        referee.post("/api/party/hire", {"employer": "Hild", "name": "Wat", "dice": 12})
        referee.post("/api/import", {"text": "Bog wight: AC 5, HD 3, #AT 1, D 1-8, MV 9", "keep": "library"})
        referee.post("/api/fights", {"foes": "2 bog wights", "title": "The mere"})
        player = referee.seat("player", "Osric", name="Ann")
        win_a_fight(referee)
        pause_in_a_duel(referee, player)
        (folder / "seat.txt").write_text(player.token, encoding="utf-8")
        (folder / "export.json").write_text(json.dumps(referee.get("/api/export")), encoding="utf-8")


def save_a_fight(folder):
    """It waits for the damage of Wat's first blow, of which a 2 has been typed and undone."""
    fight = firstblow.load(folder / "cellar.toml", seed=1)
    while "damage" not in fight.question:
        fight.answer(*[12 if fight.question.startswith("Wat") else 2] * (fight.asks == "roll"))
    fight.answer(2)
    fight.undo()
    fight.save(folder / "saved.json")


if __name__ == "__main__":
    kept = Path(__file__).with_name(f"format-{formats.newest()}")
    kept.mkdir()  # those of a format that was released are never made again
    with tempfile.TemporaryDirectory() as made:
        (Path(made) / "house.toml").write_text(HOUSE_RULES, encoding="utf-8")
        (Path(made) / "cellar.toml").write_text(CELLAR, encoding="utf-8")
        play(Path(made))
        save_a_fight(Path(made))
        expedition.go(Path(made))
        for path in Path(made).iterdir():
            if path.suffix in (".json", ".firstblow"):
                (kept / f"{path.name}.gz").write_bytes(gzip.compress(path.read_bytes(), mtime=0))
            else:
                shutil.copy(path, kept)
