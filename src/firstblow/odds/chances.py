"""What a tally comes to."""

from typing import Final, final

from firstblow.model.fight import Fight
from firstblow.odds.intervals import Chance
from firstblow.odds.regression import Fit
from firstblow.odds.tally import Tally


@final
class Chances:
    """Victories and draws add up to 1, and nothing worse is likelier than a death."""

    def __init__(self, tally: Tally, fight: Fight) -> None:
        self.tally: Final = tally
        self.fit: Final = None if tally.is_exact() else Fit(tally.moments, int(tally.weight))
        self.by_outcome: Final = estimated(tally, self.fit)
        found, first, sides = self.by_outcome, tally.outcomes, len(fight.sides)
        for side in range(sides):
            found[first.wipe_outs + side].keep_under(found[first.losses + side])
        for figure in fight.figures:
            if figure.is_counted():
                found[first.deaths + figure.id].keep_under(found[first.losses + figure.side])
        self.draw: Final = found[first.draw]
        self.wins: Final = found[first.wins : first.wins + sides]
        self.losses: Final = found[first.losses : first.losses + sides]
        self.routs: Final = found[first.routs : first.routs + sides]
        self.wipe_outs: Final = found[first.wipe_outs : first.wipe_outs + sides]
        self.deaths: Final = found[first.deaths :]

    def margin(self) -> float:
        """The widest of them all."""
        return max([each.margin() for each in self.by_outcome])


def estimated(tally: Tally, fit: Fit | None) -> list[Chance]:
    if fit is None:
        return [Chance(count / tally.weight, 0) for count in tally.counts]
    found = [fit.chance(outcome, count) for outcome, count in enumerate(tally.counts)]
    endings = range(int(tally.outcomes.losses))  # a draw, and each side's victory
    likeliest = max(endings, key=tally.counts.__getitem__)
    found[likeliest].value = max(0.0, 1.0 - sum([found[each].value for each in endings if each != likeliest]))
    return found
