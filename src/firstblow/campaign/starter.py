"""What a new campaign starts with: a ready party, and the shipped fights."""

import tomllib

from firstblow.campaign.character_sheet import CharacterSheet, character_from
from firstblow.packs.loader import DEFAULT_PACK
from firstblow.play.sources import examples
from firstblow.store.campaign_rows import CampaignRows
from firstblow.store.party_changes import Act, Arrival
from firstblow.store.records import FightCard, Recipe, new_id

READY_PARTY = [
    CharacterSheet(
        "Osric",
        "fighting-man",
        15,
        3,
        armour="plate",
        shield=True,
        weapon="sword +1",
        spare="dagger",
        coin=300,
    ),
    CharacterSheet(
        "Hild", "fighting-man", 10, 2, armour="chain", weapon="halberd", missile="longbow", coin=120
    ),
    CharacterSheet("Anselm", "cleric", 12, 3, armour="chain", shield=True, weapon="mace", coin=150),
    CharacterSheet("Ysolde", "magic-user", 8, 3, weapon="silver dagger", coin=200),
]


def furnish(rows: CampaignRows) -> None:
    for number, sheet in enumerate(READY_PARTY, 1):
        rows.put(Act(str(number), "arrival", [Arrival(character_from(sheet, []))]))
    for example in examples():
        file = tomllib.loads(example.text)
        rules, summary = file.get("rules", DEFAULT_PACK), file.get("description", "")
        rows.put(FightCard(new_id(), example.title, rules, summary, Recipe(file, shipped=True)))
