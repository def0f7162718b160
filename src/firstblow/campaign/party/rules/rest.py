"""What rest gives back."""

from dataclasses import dataclass

from firstblow.campaign.ability_points import regained
from firstblow.campaign.party.changes import Gain, Outcome, negated
from firstblow.packs.schema.campaign import CampaignData
from firstblow.prep.new_character import points_in_words
from firstblow.store.records import Character, Points


@dataclass(frozen=True)
class Recovery:
    heals: int
    regains: Points


def recovery(rules: CampaignData, character: Character, days: int) -> Recovery:
    """A hit point for each of the pack's `rest_days`, up to the full number."""
    return Recovery(
        min(character.member["hp"] - character.hp, days // rules.rest_days), regained(character, days)
    )


def rest(rules: CampaignData, character: Character, days: int) -> Outcome:
    """Wounds that would have left it under 1 hit point are forgotten, so that each day heals something."""
    back = recovery(rules, character, days)
    left = character.member["hp"] - character.hp - back.heals
    lines = [f"{character.name} regains {points_in_words(back.regains)}."] if back.regains else []
    return Outcome([Gain(character.id, wounds=left - character.wounds, spent=negated(back.regains))], lines)


def heal_all(everyone: list[Character]) -> Outcome:
    """As by a long rest: the dead stay dead, and what is lost for good stays lost."""
    return Outcome(
        [Gain(each.id, wounds=-each.wounds, spent=negated(each.spent)) for each in everyone if each.hp],
        ["Everyone is healed."],
    )
