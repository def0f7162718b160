"""Life between fights, from the command line."""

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
    osric = party("--json").json["characters"][0]
    assert (osric["coin"], osric["men"], osric["heir"]) == (300 - 100 - 220, {"light foot": 110}, "Wat")
    assert "hired by Osric" in party().out
    assert (
        run("export", "c.firstblow", "c.json").status == run("restore", "c.json", "d.firstblow").status == 0
    )
    assert run("party", "--campaign", "d.firstblow").out == party().out


def test_a_slip_in_the_campaigns_name_makes_no_file(run, tmp_path):
    assert "there is no campaign" in run("party", "--campaign", "nope.firstblow").err
    assert not (tmp_path / "nope.firstblow").exists()
