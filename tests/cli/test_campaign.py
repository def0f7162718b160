"""Life between fights, from the command line."""

import io
import shlex
from pathlib import Path

import firstblow


def test_the_sheet_of_a_rogue(run):
    rogue = run("character", "--class", "rogue", "--level", "5", "--json").json
    shown = [rogue[key] for key in ("title", "hit_dice", "fighting_capability", "spells")]
    assert shown == ["Scoundrel", "4+1", "3 Men +1", [3, 2]]
    assert rogue["saves"] == {"poison": 7, "wands": 7, "petrify": 8, "breath": 9, "spells": 8}


def test_a_draw_with_the_tables_dice(run):
    assert run("draw", "dungeon", "level", "1", "--rules", "as-written", "--dice", "1,4").out.startswith(
        "2d4 orcs"
    )


def test_hiring_and_paying(run):
    firstblow.Campaign("c.firstblow").close()

    def party(*words):
        return run("party", "--campaign", "c.firstblow", *words)

    assert "accepts" in party("hire", "osric", "Wat", "--dice", "9").out
    assert "loyalty is now" in party("treat", "wat", "rescue").out
    assert "overrule" in party("enlist", "osric", "110", "light foot").err
    assert party("enlist", "osric", "110", "light foot", "--anyway").status == 0
    assert party("heir", "osric", "Wat").status == 0
    osric = party("--json").json["people"][0]
    assert (osric["coin"], osric["men"], osric["heir"]) == (300 - 100 - 220, {"light foot": 110}, "Wat")
    assert "hired by Osric" in party().out
    assert (
        run("export", "c.firstblow", "c.json").status == run("restore", "c.json", "d.firstblow").status == 0
    )
    assert run("party", "--campaign", "d.firstblow").out == party().out


def test_a_slip_in_the_campaigns_name_makes_no_file(run, tmp_path):
    assert "there is no campaign" in run("party", "--campaign", "nope.firstblow").err
    assert not (tmp_path / "nope.firstblow").exists()


def people(run, *words):
    return {each["name"]: each for each in run("party", "--json", *words).json["people"]}


def test_a_game_night_needs_no_browser(run):
    assert run("party", "companions", "Sam", "--seed", "1").status == 0
    assert run("party", "begin", "--campaign", "my game.firstblow").status == 0
    here = ("--campaign", "my game.firstblow")
    run("character", "--class", "fighter", "--name", "Wren", "--seed", "1", *here)
    run("party", "revise", "wren", "--max-hp", "7", "--coin", "0", "--weapon", "mace", *here)
    run("party", "dismiss", "hild", *here)
    Path("room.txt").write_text("Orcs (2): AC 6; HD 1; hp 4, 5; #AT 1; D 1-6", encoding="utf-8")

    paused = run(
        "party", "fight", "room.txt", "--with", "wren", *here, typed=["hp wren -5", "u", "hp wren -3"]
    )
    assert (people(run, *here)["Wren"]["hp"], "Hild" in people(run, *here)) == (4, False)
    over = run(*shlex.split(paused.out.splitlines()[-1])[1:], typed=["kill orcs"])
    assert "Victory to Party" in over.out
    assert run(*shlex.split(over.out.splitlines()[-1])[1:], "--coin", "50").status == 0
    assert people(run, *here)["Wren"]["coin"] == 50
    assert "mace" in run("party", "show", "wren", *here).out
    assert "no fight to go on with" in run("party", "fight", "--resume", *here).err


def test_beginning_never_replaces_a_campaign(run):
    run("party", "dismiss", "hild")
    assert "already exists" in run("party", "begin").err
    assert "Hild" not in people(run)


def test_the_party_and_an_import_make_a_fight_file(run):
    run("party", "revise", "osric", "--hp", "9")
    Path("room.txt").write_text("Grüne (2): AC 6; HD 1; #AT 2; D 1-3/1-6", encoding="utf-8")
    sides = run("party", "--as", "toml").out + run("import", "room.txt", "--as", "toml").out
    Path("mine.toml").write_text(sides, encoding="utf-8")
    done = run("play", "mine.toml", "--json")
    assert (done.figure("Osric")["hp"], done.figure("Osric")["max_hp"]) == (9, 15)
    assert done.figure("Grüne 2")["side"] == "Imported"


def test_a_table_can_be_started_afresh(run):
    words = ("draw", "dungeon level 1", "--rules", "as-written", "--dice", "1,4", "--unseen")
    assert run(*words).status == 0
    assert "drawn before" in run(*words).err
    assert run(*words, "--afresh").status == 0


def test_a_funnels_survivor_is_asked_for_a_class_and_newcomers_are_of_the_campaigns_game(run, monkeypatch):
    here = ("--campaign", "c.firstblow")
    with firstblow.Campaign("c.firstblow", rules="dcc", seed=1) as campaign:
        for name in ("Wat", "Tib"):
            campaign.roll_character("commoner", name=name)
        campaign.start_fight("goblin", party=["Wat", "Tib"]).set_status("goblin", "dead")
    assert "firstblow party class Wat CLASS" in run("party", "settle", "--xp", "10", *here).out
    run("party", "unsettle", *here)
    monkeypatch.setattr(io, "StringIO", type("Keyboard", (io.StringIO,), {"isatty": lambda _: True}))
    asked = run("party", "settle", "--xp", "10", *here, typed=["thief", ""]).out
    assert ("Wat becomes a Thief." in asked, "party class Tib" in asked) == (True, True)
    assert "Tib rises to level 1" in run("party", "class", "Tib", "wizard", *here).out
    assert run("character", "--class", "elf", "--json", *here).json["rules"] == "dcc"
