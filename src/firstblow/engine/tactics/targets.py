"""Sensible targeting: blows are gathered where they end the most danger soonest."""

from typing import Final, final

from firstblow.engine.tactics.forecast import menace
from firstblow.engine.tactics.looks import Harm, Look, Looks
from firstblow.model.enums import Action, Attacks
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure

DAZED: Final = 0.5  # of the danger of a foe who cannot act just now
HARMLESS: Final = 0.01  # points a round, so that even such a foe is finished in the end
AGAIN: Final = 0.6  # man-to-man, a second blow at one foe falls only after all the replies
SPOKEN_FOR: Final = 0.2  # of the worth of a blow at one whom those declared already should fell
NEAREST: Final = 60  # foes that are looked at, so that a blow in a great melee costs no more


@final
class Targets:
    def __init__(self, looks: Looks) -> None:
        self.looks: Final = looks
        # By foe, the damage expected of the blows declared in this turn.
        self.due: Final[dict[int, float]] = {}

    def forget(self) -> None:
        if len(self.due):
            self.due.clear()

    def best(self, fight: Fight, figure: Figure, foes: list[Figure], declaring: bool) -> Figure:
        """The foe with the most harm in a round for each round that it would take to fell. Of equals, the first."""
        own, shoots = self.looks.of(figure), figure.plan.action is Action.SHOOT
        # Elsewhere a blow whose target has fallen is turned to another at no cost.
        spreads = declaring and (
            fight.deferring or (not shoots and fight.rules.attacks is Attacks.MAN_TO_MAN)
        )
        last: Look | None = None
        best, best_harm, best_score, danger, harm = foes[0], NO_HARM, -1.0, 0.0, NO_HARM
        for place in range(min(len(foes), NEAREST)):
            foe = foes[place]
            if not spreads and is_no_better(foe, best) and best_score >= 0.0:
                continue
            look = self.looks.of(foe)
            if look is not last or foe.prowess.casting is not None:
                match, back, last = own.against(look), look.against(own), look
                harm, hp = match.shots if shoots else match.blows, float(figure.hp)
                danger = (
                    HARMLESS
                    + max(back.blows.in_points(hp), back.shots.in_points(hp))
                    + menace(foe, look, own, hp)
                )
            left = float(foe.hp) - (self.due.get(foe.id, 0.0) if spreads else 0.0)
            score = danger * (1.0 if foe.able else DAZED) * harm.rate(left if left > 0.0 else float(foe.hp))
            if spreads:
                score *= (SPOKEN_FOR if left <= 0.0 else 1.0) * (AGAIN if figure.plan.strikes(foe) else 1.0)
            if score > best_score:
                best, best_harm, best_score = foe, harm, score
        if spreads:
            self.due[best.id] = self.due.get(best.id, 0.0) + best_harm.points / max(1.0, best_harm.attacks)
        return best


def is_no_better(foe: Figure, best: Figure) -> bool:
    """It is just like the best so far, and no weaker. Most of a horde are, and need no weighing."""
    if foe.creature is not best.creature or foe.hp < best.hp or len(foe.marks) or len(best.marks):
        return False
    same = foe.wielding == best.wielding and foe.drained == best.drained and foe.breaths == best.breaths
    return same and foe.prowess.casting is None


NO_HARM: Final = Harm()
