from pathlib import Path

BLOCKS = "Ditch imps (3): Init +2; Atk nip +0 melee (1 point); AC 11; HD 1d6; hp 5, 2, 4; MV 30'; Act 1d20"


def test_import_prints_the_figures_and_keeps_nothing(run):
    Path("imps.txt").write_text(BLOCKS, encoding="utf-8")
    (imps,) = run("import", "imps.txt", "--json").json["creatures"]
    wanted = {"name": "Ditch imps", "count": 3, "ac": 11, "ac_scale": "ascending", "hd": 1, "hd_bonus": 0}
    assert imps | wanted | {"hp": [5, 2, 4], "morale": None} == imps
    assert imps["attacks"] == [{"name": "nip", "count": 1, "bonus": 0, "damage": "1", "option": 0}]
    assert "Nothing is kept" in run("import", "imps.txt").out


def test_with_a_campaign_they_are_in_its_library(run):
    Path("imps.txt").write_text(BLOCKS, encoding="utf-8")
    assert run("import", "imps.txt", "--campaign", "c.firstblow").status == 0
    assert "Ditch imp" in run("library", "imp", "--campaign", "c.firstblow").out
    side = run("library", "--campaign", "c.firstblow", "--as", "toml", "--rules", "dcc").out
    Path("f.toml").write_text(
        f'rules = "dcc"\n[[side]]\nname = "Us"\nmembers = ["giant rat"]\n{side}', encoding="utf-8"
    )
    assert len(run("play", "f.toml", "--auto", "--json").json["combatants"]) == 4


def test_a_file_with_no_creature_is_refused_by_name(run):
    Path("notes.txt").write_text("Buy more dice.", encoding="utf-8")
    done = run("import", "notes.txt")
    assert (done.status, "notes.txt" in done.err, "no armour class" in done.err) == (2, True, True)
