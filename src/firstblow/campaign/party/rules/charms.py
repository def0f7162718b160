"""The saves that the charmed have as the days pass."""

from firstblow.campaign.party.outcome import Outcome
from firstblow.campaign.party.rules.conditions import conditions_of
from firstblow.campaign.party.rules.day import figure_of
from firstblow.dice import Stream
from firstblow.engine.arbiters.automatic import Automatic
from firstblow.model import ledger
from firstblow.model.figure import AVERAGE
from firstblow.packs.pack import Pack, band
from firstblow.packs.resolve.creatures import Creatures
from firstblow.prep.class_rules import customs
from firstblow.rules.common.saves import save
from firstblow.store.party_changes import Gain, negated
from firstblow.store.records import Character

CHARMED = "charmed"


def save_against_charm(pack: Pack, character: Character, days: int, stream: Stream) -> Outcome:
    """One for each time that its Intelligence allows, until one is made."""
    bands, so_far = customs(pack).charm_days, character.lasting.get(ledger.DAYS_CHARMED, 0)
    if not bands or CHARMED not in conditions_of(character):
        return Outcome([Gain(character.id, lasting={ledger.DAYS_CHARMED: -so_far})] * (so_far > 0))
    every = band(bands, character.abilities.get("intelligence", AVERAGE))
    saves, odd_days = divmod(so_far + days, every)
    figure, arbiter = figure_of(Creatures(pack), character), Automatic(stream)
    if any(save(arbiter, figure, "spells", "charm") for _ in range(saves)):
        keys = (ledger.under(CHARMED), ledger.spell_level(CHARMED), ledger.DAYS_CHARMED)
        freed = negated({key: n for key, n in character.lasting.items() if key in keys})
        line = f"{character.name} makes a new save, and is no longer charmed."
        return Outcome([Gain(character.id, lasting=freed)], [line])
    failed = f"{character.name} fails {'a new save' if saves == 1 else f'{saves} new saves'}, and is still charmed."
    return Outcome(
        [Gain(character.id, lasting={ledger.DAYS_CHARMED: odd_days - so_far})], [failed] * (saves > 0)
    )
