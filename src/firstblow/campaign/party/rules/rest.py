"""What rest gives back."""

from dataclasses import dataclass

from firstblow.campaign.ability_points import regained
from firstblow.campaign.party.outcome import Outcome
from firstblow.packs.schema.campaign import CampaignData
from firstblow.prep.new_character import points_in_words
from firstblow.store.party_changes import Gain, negated
from firstblow.store.records import Character, Points


@dataclass(frozen=True)
class Recovery:
    heals: int
    regains: Points


def recovery(rules: CampaignData, character: Character, days: int) -> Recovery:
    """A hit point for each of the pack's `rest_days`, up to the full number. The dead do not rest."""
    if character.dead:
        return Recovery(0, {})
    return Recovery(min(character.wounds, days // rules.rest_days), regained(character, days))


def rest(rules: CampaignData, character: Character, days: int) -> Outcome:
    back = recovery(rules, character, days)
    lines = [f"{character.name} regains {points_in_words(back.regains)}."] if back.regains else []
    return Outcome([Gain(character.id, wounds=-back.heals, spent=negated(back.regains))], lines)


def heal_all(everyone: list[Character]) -> Outcome:
    """As by a long rest: the dead stay dead, and what is lost for good stays lost."""
    return Outcome(
        [Gain(each.id, wounds=-each.wounds, spent=negated(each.spent)) for each in everyone if each.hp],
        ["Everyone is healed."],
    )
