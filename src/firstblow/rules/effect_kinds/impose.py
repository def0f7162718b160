"""A condition, for a time or for good."""

from typing import final

from firstblow.dice import Dice
from firstblow.model import ledger
from firstblow.model.appraisal import Appraisal
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Why
from firstblow.model.fight import Fight
from firstblow.model.figure import NOBODY, Figure
from firstblow.model.powers import Effect, EffectKind
from firstblow.rules.common.allegiance import lay
from firstblow.rules.common.effects import roll_count


@final
class Impose(EffectKind):
    def __init__(self, condition: str, rounds: Dice | None, until: str, disables: bool) -> None:
        """`rounds` are those after this one. `disables` says that the condition leaves its bearer helpless."""
        super().__init__()
        self.fells = disables and rounds is None and not until
        self.condition = condition
        self.rounds = rounds
        self.until = until

    def apply(self, arbiter: Arbiter, fight: Fight, effect: Effect, source: Figure, victim: Figure) -> None:
        mark = victim.mark_of(self.condition)
        is_upholding = mark is not None and len(mark.condition.upholds) > 0  # it is laid once for them all
        if not victim.hp or is_upholding:
            return
        rounds = (
            0 if self.rounds is None else roll_count(arbiter, Why.DURATION, source, effect, self.rounds) + 1
        )
        if self.until == "the round ends":
            rounds = 1
        until = source.id if self.until == "its source's turn" else NOBODY
        if effect.of_a_spell:
            victim.ledger[ledger.spell_level(self.condition)] = max(1, source.caster_level())
        lay(arbiter, fight, source, victim, self.condition, rounds, until)

    def bears_on(self, victim: Figure) -> bool:
        return victim.standing() and victim.mark_of(self.condition) is None

    def words(self) -> str:
        rounds = self.rounds
        if rounds is None:
            return self.condition + (f" until {self.until}" if self.until else "")
        return f"{self.condition} for {rounds} round{'' if rounds.highest == 1 else 's'}"

    def worth(self, appraisal: Appraisal, source: Figure, victim: Figure) -> float:
        if victim.mark_of(self.condition) is not None or not victim.standing():
            return 0.0
        rounds, share = self.rounds, 1.0
        if rounds is not None or self.until:
            lasts = 1.0 + (0.0 if rounds is None else rounds.mean())
            # A round in which every blow at it hits is worth half as much again.
            share = appraisal.share_of_fight(
                lasts * (1.5 if victim.rules.condition(self.condition).defenceless else 1.0)
            )
        return share * (appraisal.strength_under(victim, self.condition) - appraisal.strength(victim))
