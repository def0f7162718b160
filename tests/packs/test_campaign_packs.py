"""Random tables, and the packs as-written, dcc-priests and paleolithic."""

import tomllib
from collections import Counter

import pytest
import tomli_w
from conformance.playouts import names

import firstblow
from firstblow.campaign.campaign import OpenCampaign
from firstblow.packs.checks import check_pack
from firstblow.packs.loader import load_pack
from firstblow.packs.toml.document import Document
from firstblow.play.foes import Foes
from firstblow.prep.deities import convert

from support import beast, character, fight, man

PACKS = ["as-written", "dcc-priests", "paleolithic"]


@pytest.mark.parametrize("rules", [*PACKS, "dragonologists"])
def test_the_pack_is_whole_and_every_encounter_is_in_its_bestiary(rules, tmp_path, request):
    pack, table = load_pack(rules), OpenCampaign(tmp_path / "empty.firstblow")
    request.addfinalizer(table.close)
    check_pack(pack)
    for foes in {
        row.foes for table in pack.data.random_tables.values() for row in table.rows.values() if row.foes
    }:
        remarks, foes = (
            [],
            foes.replace("chromatic", "red").replace("metallic", "gold").replace("{", "").replace("}", ""),
        )
        members = Foes(pack, table.rows, remarks).read(foes)
        assert (remarks, len(members)) == ([], foes.count(",") + 1), foes


@pytest.mark.parametrize("rules", PACKS[1:])
def test_every_creature_can_fight_and_every_patron_answers(rules):
    for creature in names(rules, "creatures"):
        played = fight(creature, character("Asa", "warrior", 5, "spear +1"), rules=rules)
        played.auto()
        assert played.summary()["ending"] in ("victory", "all down"), creature
    caster = "priest" if rules == "dcc-priests" else "shaman"
    for patron, data in load_pack(rules).data.patrons.items():
        asa = character("Asa", caster, 5, "staff", patron=patron, bond=32)
        f = fight(asa, man("Bren", "spear"), rules=rules)
        f.cast("Asa", data.invoke, burn={"strength": 1})
        assert data.invoke in f.roll()


@pytest.mark.parametrize(
    ("table", "dice", "foes"),
    [
        ("dungeon level 1", [2, 1], "kobolds"),
        ("dungeon level 1", [6, 2], "ogres"),
        ("dungeon level 5", [4, 1], "trolls"),
        ("dungeon level 12", [2, 12], "purple worm"),
        ("woods", [5, 4], "werebears"),
        ("city", [3, 8], "vampires"),
        ("swamp", [5, 2, 1], "tyrant"),
    ],
)
def test_the_books_encounter_tables(table, dice, foes):
    assert firstblow.draw(table, rules="as-written", dice=dice, seed=1).foes.endswith(foes)


def test_as_written_a_success_on_the_fantasy_table_is_one_hit():
    hero, ogre = character("Asa", "fighter", 4), beast("ogre")
    f = fight(hero, ogre, rules="as-written")
    assert (
        f.play(
            ("Asa at Ogre, on the Fantasy Combat Table: needs 9 on 2d6", 9), ("Asa, damage to Ogre: 1d6", 5)
        ).hp("Ogre")
        == 15
    )
    assert (
        fight(hero, ogre, rules="as-written", fantasy_slays=True)
        .play(("Asa at Ogre, on the Fantasy Combat Table", 10))
        .winner
        == "Blue"
    )


def test_as_written_men_fight_man_to_man():
    assert (
        fight(man("Asa"), man("Bren", armour="plate"), rules="as-written").roll()
        == "Asa at Bren: needs 10 on 2d6"
    )


def test_a_priests_laying_on_of_hands_is_a_spell_that_can_be_lost():
    f = fight(character("Asa", "priest", 1, "staff", wounds=5), man("Bren"), rules="dcc-priests")
    f.cast("Asa", "lay on hands", "Asa")
    f.play((f.roll(), 2)).misses()
    with pytest.raises(firstblow.Refusal, match="lost"):
        f.cast("Asa", "lay on hands", "Asa")


def test_stone_breaks_on_bronze():
    text = (
        'rules = "paleolithic"\nscale = "duel"\noptions = { clash_on = "faces" }\n'
        '[[side]]\nname = "A"\nmembers = [{ name = "Tor", class = "hunter", hp = 30, weapon = "flint axe" }]\n'
        '[[side]]\nname = "B"\nmembers = [{ like = "farmer chief", name = "Chief", hp = 30 }]\n'
    )
    duel = firstblow.load(text, seed=1)
    while "a clash" not in duel.question:
        duel.answer(*([8] if duel.asks == "roll" else []))
    duel.answer(1)
    assert "Tor's flint axe breaks." in duel.log


HOUSE = """
parent = "odd"
[random_tables.omen]
dice = "2d6"
rows = { 2 = "Crows, {1d1+2} of them.", 7 = { text = "A storm.", then = ["wind"] }, 12 = "> omen" }
[random_tables.wind]
rows = ["North.", "South."]
[random_tables.loop]
rows = ["> loop"]
"""


@pytest.fixture
def house(tmp_path):
    (tmp_path / "house.toml").write_text(HOUSE)
    return str(tmp_path / "house.toml")


def test_tables_of_any_die_nest_and_roll_their_own_dice(house):
    assert firstblow.draw("omen", rules=house, dice=[12, 6]).text == "Crows, 3 of them."
    found = firstblow.draw("omen", rules=house, dice=[11, 2])
    assert (found.text, found.working) == ("A storm. South.", ["omen: 11 on 2d6", "wind: 2 on 1d2"])


@pytest.mark.parametrize(
    ("table", "dice", "why"),
    [("loop", [], "20 deep"), ("wind", [3], "not on 1d2"), ("wind", [1, 1], "2 were given")],
)
def test_a_draw_that_cannot_be_made(house, table, dice, why):
    with pytest.raises(firstblow.Refusal, match=why):
        firstblow.draw(table, rules=house, dice=dice)


def test_the_programs_draws_follow_the_dice():
    counts = Counter(firstblow.draw("reaction", seed=seed).text for seed in range(720))
    assert counts["They are uncertain."] == pytest.approx(720 * 16 / 36, abs=45)


def test_a_campaign_skips_what_it_has_drawn_across_restarts(tmp_path):
    def unseen():
        with firstblow.Campaign(tmp_path / "c.firstblow") as campaign:
            return campaign.draw("lost world", rules="as-written", unseen=True).text

    assert len({unseen() for _ in range(6)}) == 6
    with pytest.raises(firstblow.Refusal, match="has been drawn"):
        unseen()


DEITY = """
[deity]
name = "Ulm"
disapproval = [{ text = "must pray" }, { text = "goes grey", permanent = true }]
[deity.canticles."rebuke"]
at = "foes"
results = { 12 = [{ text = "is rebuked", damage = "1d6" }], 20 = [{ text = "is rebuked", damage = "2d6" }] }
[cleric]
name = "Asa"
class = "cleric"
level = 3
spells = ["blessing"]
"""


def test_a_deity_and_its_cleric_convert_and_play(tmp_path):
    done = convert(Document.parse("ulm.toml", DEITY))
    taints = [row["text"] for row in done.pack["tables"]["taint of ulm"]["rows"].values()]
    assert (taints[0], len(taints), "must pray" in taints) == ("goes grey", 6, False)
    assert (done.member["class"], done.member["spells"]) == (
        "wizard",
        ["blessing", "lay on hands", "turn unholy"],
    )
    left = " ".join(done.left)
    assert all(each in left for each in ('"rebuke" above 20, up to 32', "spell of level 2", "taints 2 to 6"))
    (tmp_path / "ulm.toml").write_text(tomli_w.dumps(done.pack))
    assert tomllib.loads(tomli_w.dumps(done.pack)) == done.pack
    f = fight(done.member | {"bond": 24}, man("Bren"), rules=str(tmp_path / "ulm.toml"))
    f.cast("Asa", "rebuke", "Bren")
    f.play((f.roll(), 10))
    while f.hp("Bren") == 20:
        f.answer()
    assert 14 <= f.hp("Bren") <= 19
