"""The pages on fight files and packs name every key, and their examples run."""

import re
from pathlib import Path

import pytest

import firstblow
from firstblow.importers import fight_schema, scale_schema
from firstblow.importers.deities import convert
from firstblow.packs import (
    battle_schema,
    campaign_schema,
    creature_schema,
    duel_schema,
    effect_schema,
    schema,
)
from firstblow.packs.documents import Document
from firstblow.packs.fields import Schema

from support import character, fight, man

DOCS = Path(__file__).parents[2] / "docs"
SECTIONS = {
    "fight-files.md": {
        "The fight": [fight_schema.FightData],
        "A zone": [fight_schema.ZoneData],
        "A side": [fight_schema.SideData],
        "A member": [fight_schema.MemberData],
        "A feat": [fight_schema.FeatTerms],
        "A creature": [creature_schema.CreatureData],
        "An attack": [creature_schema.AttackData],
        "A power": [creature_schema.PowerData, creature_schema.PresenceData],
        "A legend": [creature_schema.LegendData, creature_schema.LegendaryActionData],
        "A breath": [creature_schema.BreathData],
    },
    "battles.md": {
        "The field": [scale_schema.FieldData],
        "A lane": [scale_schema.LaneData, scale_schema.StripData],
        "A unit": [scale_schema.UnitData],
        "A kind of troops": [battle_schema.TroopsData],
        "A unit's missile": [battle_schema.UnitMissileData],
        "Terrain": [battle_schema.GroundData],
        "The battle's tables": [battle_schema.BattleData, battle_schema.VolleyData],
    },
    "scales.md": {
        "A boss": [scale_schema.BossData],
        "An opening": [scale_schema.OpeningData],
        "A stage": [scale_schema.StageData],
        "An objective": [scale_schema.ObjectiveData],
    },
    "packs.md": {
        "The pack": [schema.PackData, schema.DescentData],
        "Armour": [schema.ArmourData],
        "Weapons": [schema.WeaponData],
        "Missiles": [schema.MissileData],
        "Classes": [schema.ClassData, schema.SimpleSavesData],
        "A level": [schema.LevelData],
        "Monsters": [schema.MonstersData],
        "Troops": [schema.TroopData],
        "Conditions": [schema.ConditionData],
        "Effects": [schema.EffectData],
        "Two weapons": [schema.TwoWeaponsData],
        "Tables": [effect_schema.TableData, effect_schema.RowData],
        "Spells": [effect_schema.SpellData],
        "An outcome": [effect_schema.OutcomeData],
        "Patrons": [effect_schema.PatronData],
        "The bond": [effect_schema.BondData],
        "Temperaments": [duel_schema.TemperamentData],
        "The joust": [duel_schema.JoustData, duel_schema.AimData],
        "Feats": [schema.FeatData],
        "Fantasy": [schema.FantasyRowData],
        "The campaign": [campaign_schema.CampaignData],
        "Random tables": [campaign_schema.RandomTableData, campaign_schema.ResultData],
        "A map": [campaign_schema.MapData],
        "Rulings": [schema.RulingData],
    },
}


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def example(name):
    return re.search(r"```toml\n(.*?)```", page(name), re.DOTALL)[1]


def own_keys(model):
    fields = model.model_fields.items()
    return {field.alias or name for name, field in fields if name not in model.__base__.model_fields}


@pytest.mark.parametrize(("name", "heading"), [(name, each) for name in SECTIONS for each in SECTIONS[name]])
def test_every_key_is_documented(name, heading):
    section = page(name).partition(f"# {heading}\n")[2].partition("\n#")[0]
    keys = {key for model in SECTIONS[name][heading] for key in own_keys(model)}
    assert keys - {"aliases"} - set(re.findall(r"`(\w+)`", section)) == set()


def test_every_table_of_the_schemas_has_a_section():
    modules = (fight_schema, scale_schema, battle_schema, creature_schema, duel_schema, effect_schema, schema)
    modules += (campaign_schema,)
    models = {each for module in modules for each in vars(module).values() if isinstance(each, type(Schema))}
    documented = {model for sections in SECTIONS.values() for each in sections.values() for model in each}
    assert models - documented == {Schema, schema.OptionsData}  # options have a page of their own


def test_the_example_fight():
    played = firstblow.load(example("fight-files.md"), seed=1, auto=True)
    assert played.question is None
    assert {"Osric", "Wren", "Goblin 1", "Wolf 2", "Chief"} <= set(played.combatants)


@pytest.mark.parametrize("name", ["dcc.md", "battles.md", "scales.md"])
def test_the_other_example_fights(name):
    assert firstblow.load(example(name), seed=1, auto=True).question is None


def test_the_example_spell(tmp_path):
    (tmp_path / "house.toml").write_text(example("magic.md"), encoding="utf-8")
    f = fight(
        character("Asa", "magic-user", 3, spells=["hail"]), man("Bren"), rules=str(tmp_path / "house.toml")
    )
    f.play(("Asa, how many hail takes", 1), ("Asa, damage (hail): 3d4", 1, 2, 3), "Bren saves against hail")
    assert f.hp("Bren") == 14


def test_the_example_pack(tmp_path):
    (tmp_path / "house.toml").write_text(example("packs.md"), encoding="utf-8")
    f = fight("bog imp", [man("Bren"), "orc"], rules=str(tmp_path / "house.toml"))
    f.play(("Bog imp at Bren", 20), ("Bog imp, damage to Bren: 1d8", 8), "Bren saves against numbing")
    assert (f.conditions("Bren"), f.combatants["Orc"].ac) == (("stunned",), 5)


def test_the_example_class_and_the_example_deity(tmp_path):
    deity, pack = re.findall(r"```toml\n(.*?)```", page("campaign.md"), re.DOTALL)
    (tmp_path / "house.toml").write_text(pack, encoding="utf-8")
    ranger = firstblow.roll_character("ranger", rules=str(tmp_path / "house.toml"))
    assert (ranger.title, ranger.hit_dice, ranger.skills) == ("Runner", "2", {"track": 2})
    assert convert(Document.parse("ulm.toml", deity)).member["patron"] == "ulm"
