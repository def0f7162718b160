"""Oil and holy water do their damage again in the round after they hit."""

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.rules.common.effects import harm, roll_effect_damage
from firstblow.rules.common.spell_limits import outcome_for


def drip(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """Ruling: that is as the round ends, once for each flask, and not if the condition has been lifted."""
    for name in ledger.read_splashes(figure.ledger):
        due, fresh = figure.count(ledger.drips(name)), figure.count(ledger.splashed(name))
        figure.forget(ledger.splashed(name))
        figure.tally(ledger.drips(name), fresh - due)
        spell = fight.rules.items[name].spell
        outcome = None if spell is None else outcome_for(spell, spell.results[0][1], figure, figure)
        for _ in range(due):
            arbiter.pause(fight)
            if outcome is not None and figure.hp and figure.mark_of(outcome.effect.condition) is not None:
                points = roll_effect_damage(arbiter, fight, outcome.effect, figure)
                harm(arbiter, fight, figure, points, outcome.effect)
