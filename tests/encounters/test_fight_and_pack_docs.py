"""The pages on fight files and packs name every key, and their examples run."""

import re
from pathlib import Path
from typing import get_args

import pytest
from store.shapes import WRITTEN

import firstblow
from firstblow.encounters import scale_schema
from firstblow.encounters.schema import FeatTerms, FightData, MemberData, SideData, ZoneData
from firstblow.packs.schema import battle, campaign, creature, duel, effect, item, spell_duel
from firstblow.packs.schema.feature import FeatureData
from firstblow.packs.schema.fields import Schema
from firstblow.packs.schema.pack import (
    ArmourData,
    BackstabData,
    ClassData,
    ConditionData,
    DescentData,
    EffectData,
    FantasyRowData,
    FeatData,
    LevelData,
    MissileData,
    MonstersData,
    OptionalRuleData,
    OptionsData,
    PackData,
    PathSkillData,
    RulingData,
    SimpleSavesData,
    TroopData,
    TwoWeaponsData,
    WeaponData,
    XpBonusData,
)
from firstblow.packs.schema.power import TriggerData
from firstblow.packs.toml.document import Document
from firstblow.packs.toml.key_spelling import fields
from firstblow.prep.deities import convert

from support import character, fight, man

DOCS = Path(__file__).parents[2] / "docs"
SECTIONS = {
    "files.md": {
        "The fight": [FightData],
        "A zone": [ZoneData],
        "A side": [SideData],
        "A member": [MemberData],
        "A feat": [FeatTerms],
        "A creature": [creature.CreatureData],
        "An attack": [creature.AttackData],
        "A shot": [creature.ShotData],
        "A power": [creature.PowerData, creature.PresenceData],
        "A legend": [creature.LegendData, creature.LegendaryActionData],
        "A breath": [creature.BreathData, creature.SecondBreathData],
    },
    "battles.md": {
        "The field": [scale_schema.FieldData],
        "A lane": [scale_schema.LaneData, scale_schema.StripData],
        "A unit": [scale_schema.UnitData],
        "A kind of troops": [battle.TroopsData],
        "A unit's missile": [battle.UnitMissileData],
        "A wizard's spell": [battle.UnitSpellData],
        "Terrain": [battle.GroundData],
        "The battle's tables": [battle.BattleData, battle.VolleyData],
    },
    "scales.md": {
        "A boss": [scale_schema.BossData],
        "An opening": [scale_schema.OpeningData],
        "A stage": [scale_schema.StageData],
        "An objective": [scale_schema.ObjectiveData],
    },
    "packs.md": {
        "When it goes off": [TriggerData],
        "Effects": [
            EffectData,
            effect.OneEffectData,
            effect.FurtherData,
            effect.SummonsData,
            effect.RegenerationData,
            effect.HoldData,
            effect.StrikeData,
        ],
        "An outcome": [effect.OutcomeData],
        "Conditions": [ConditionData],
        "The pack": [PackData, DescentData, OptionalRuleData],
        "Armour": [ArmourData],
        "Weapons": [WeaponData],
        "Missiles": [MissileData],
        "Classes": [ClassData, BackstabData, XpBonusData, SimpleSavesData],
        "A skill by alignment": [PathSkillData],
        "A level": [LevelData],
        "Monsters": [MonstersData],
        "Troops": [TroopData],
        "Two weapons": [TwoWeaponsData],
        "Tables": [effect.TableData, effect.RowData],
        "Spells": [effect.SpellData, effect.ListingData, effect.DurationData],
        "Items": [item.ItemData, item.ItemPowerData, item.ScrollsData],
        "Patrons": [effect.PatronData],
        "The bond": [effect.BondData],
        "Temperaments": [duel.TemperamentData],
        "The joust": [duel.JoustData, duel.AimData],
        "Feats": [FeatData],
        "Fantasy": [FantasyRowData],
        "The campaign": [campaign.CampaignData],
        "A ready character": [campaign.ReadyData],
        "An occupation": [campaign.OccupationData],
        "Spell duels": [spell_duel.SpellDuelData, spell_duel.MeetingData],
        "Random tables": [campaign.RandomTableData, campaign.ResultData],
        "A class feature": [FeatureData],
        "Travel": [campaign.TravelData, campaign.TerrainData, campaign.TravelSkillData],
        "A map": [campaign.MapData],
        "Rulings": [RulingData],
    },
}


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def example(name, heading=None):
    """The page's first, or the first under that heading."""
    text = section(name, heading) if heading else page(name)
    return re.search(r"```toml\n(.*?)```", text, re.DOTALL)[1]


def own_keys(model):
    fields = model.model_fields.items()
    return {field.alias or name for name, field in fields if name not in model.__base__.model_fields}


def section(name, heading):
    return page(name).partition(f"# {heading}\n")[2].partition("\n#")[0]


def tables_under(*roots):
    """Every table that a file can hold, wherever its class is."""
    found, waiting = set(), list(roots)
    while waiting:
        kind = waiting.pop()
        if isinstance(kind, type(Schema)) and kind not in found:
            found.add(kind)
            waiting += fields(kind).values()
        waiting += get_args(kind)
    return found


each_section = pytest.mark.parametrize(
    ("name", "heading"), [(name, each) for name in SECTIONS for each in SECTIONS[name]]
)


@each_section
def test_every_key_is_documented(name, heading):
    keys = {key for model in SECTIONS[name][heading] for key in own_keys(model)}
    assert keys - {"aliases"} - set(re.findall(r"[`.](\w+)`", section(name, heading))) == set()


@each_section
def test_every_documented_key_exists_and_has_the_default_that_is_given(name, heading):
    keys = {
        each.alias or key: each
        for model in SECTIONS[name][heading]
        for key, each in model.model_fields.items()
    }
    rows = re.findall(r"(?m)^\| (`\w+`(?:, `\w+`)*) \|(.*)", section(name, heading))
    assert rows
    for listed, meaning in rows:
        own = re.findall(r"\w+", listed)
        assert set(own) <= keys.keys()
        if (default := re.search(r"Default `?([-\w]+)", meaning)) and keys[own[-1]].default is not None:
            assert default[1] in [str(keys[each].default).lower() for each in own], listed


def test_every_table_of_the_schemas_has_a_section():
    documented = {model for sections in SECTIONS.values() for each in sections.values() for model in each}
    assert tables_under(*WRITTEN.values()) - documented == {OptionsData}  # which the program prints


def test_the_example_fight():
    played = firstblow.load(example("files.md"), seed=1, auto=True)
    assert played.question is None
    assert {"Osric", "Wren", "Goblin 1", "Wolf 2", "Chief"} <= set(played.combatants)


@pytest.mark.parametrize("name", ["games.md", "battles.md", "scales.md"])
def test_the_other_example_fights(name):
    assert firstblow.load(example(name), seed=1, auto=True).question is None


def test_the_example_power(tmp_path):
    (tmp_path / "house.toml").write_text(example("packs.md", "Powers"), encoding="utf-8")
    f = fight("moss bear", man("Bren"), rules=str(tmp_path / "house.toml"))
    claw = [("Moss bear at Bren", 20), ("Moss bear, damage to Bren", 1)]
    assert f.play(*claw, *claw, ("Moss bear, damage (crushing hug): 2d8", 5)).hp("Bren") == 13


def test_the_example_spell(tmp_path):
    (tmp_path / "house.toml").write_text(example("packs.md", "Spells"), encoding="utf-8")
    f = fight(
        character("Asa", "magic-user", 3, spells=["hail"]), man("Bren"), rules=str(tmp_path / "house.toml")
    )
    f.cast("Asa", "hail", "Bren")
    f.play(
        ("Asa, number affected by hail", 1), ("Asa, damage (hail): 3d4", 1, 2, 3), "Bren saves against hail"
    )
    assert f.hp("Bren") == 14


def test_the_example_pack(tmp_path):
    (tmp_path / "house.toml").write_text(example("packs.md"), encoding="utf-8")
    f = fight("bog imp", [man("Bren"), "orc"], rules=str(tmp_path / "house.toml"))
    f.play(("Bog imp at Bren", 20), ("Bog imp, damage to Bren: 1d8", 8), "Bren saves against numbing")
    assert (f.conditions("Bren"), f.combatants["Orc"].ac) == (("stunned",), 5)


def test_the_smaller_examples_of_a_pack_load_together(tmp_path):
    spell = example("packs.md", "Spells").replace('"odd"', '"dcc"')
    item, rest = (example("packs.md", each).partition("\n")[2] for each in ("Items", "The campaign"))
    others = [example("packs.md", each) for each in ("Conditions", "Random tables", "Spell duels")]
    house = tmp_path / "house.toml"
    house.write_text("\n".join([spell, item, rest, *others]), encoding="utf-8")
    drawn = firstblow.draw("cellars", rules=str(house), dice=[3])
    assert re.match(r"A chest with \d+ coins", drawn.text)
    assert drawn.foes == "1 ogre"


def test_the_example_class(tmp_path):
    (tmp_path / "house.toml").write_text(example("packs.md", "Classes"), encoding="utf-8")
    ranger = firstblow.roll_character("ranger", rules=str(tmp_path / "house.toml"))
    assert (ranger.title, ranger.hit_dice, ranger.skills) == ("Runner", "2", {"track": 2})


def test_the_example_deity():
    deity = example("campaigns.md")
    assert convert(Document.parse("ulm.toml", deity)).member["patron"] == "ulm"


def test_the_example_stat_blocks():
    party = '[[side]]\nname = "Party"\nmembers = ["orc"]\n'
    foes = firstblow.load(party + example("files.md", "Stat blocks")).combatants
    assert [(name, each.ac) for name, each in foes.items()][3:] == [
        ("Wolf 3", 7),
        ("Crypt eater", 6),
        ("Figure", 6),
    ]
    line = re.search(r"```text\n(.*?)```", page("files.md"), re.DOTALL)[1]
    (imp,) = firstblow.read_creatures(line, rules="dcc").creatures
    played = [imp.member[key] for key in ("count", "ac", "hp_dice", "crit", "move", "fly", "alignment")]
    assert played == [3, 13, "2d8+1", "d6/M", 3, 4, "chaotic"]


def test_every_spelling_on_the_page_of_dice_is_read():
    spans = re.findall(r"`([^`]+)`", section("files.md", "Notation").partition("Modifiers apply")[0])
    spellings = [each for each in spans if re.search(r"[\d%]", each)]
    assert len(spellings) > 40
    for each in spellings:
        assert firstblow.roll(each, seed=1).total in firstblow.distribution(each)


def test_the_typed_dice_on_that_page():
    rows = re.findall(r"\| `(.+)` \| `(.+)` \| `(.+)` \| (\d+) \|", section("files.md", "Typed dice"))
    assert len(rows) > 5
    for expression, typed, working, total in rows:
        throw = firstblow.roll(expression, dice=[int(each) for each in typed.split(",")])
        assert (throw.working, throw.total) == (working, int(total))
