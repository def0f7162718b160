"""One figure's blows and parries in a man-to-man round."""

from typing import final

from firstblow.model.figure import Figure
from firstblow.model.words import Action, Why
from firstblow.rules.common.pairs import blows_against
from firstblow.rules.common.to_hit import Blow
from firstblow.rules.tactical.parry import MINOR, parry_against
from firstblow.rules.tactical.reach import acts
from firstblow.rules.tactical.strike import declared_blow


@final
class Hand:
    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        self.blows: list[Blow] = []
        self.parries: list[Blow] = []  # each is the blow that was spent, which may come back as a riposte
        self.ripostes: list[Blow] = []
        self.awaits: list[Blow] = []  # foes' blows that must fall before its own
        self.spent_on: list[Figure] = []
        self.speed_spent: list[Figure] = []
        self.paired = 0  # foes with whom the first blow has been settled this round
        action = figure.plan.action
        if acts(figure) and (action is Action.STRIKE or action is Action.FEAT):
            self.share()

    def share(self) -> None:
        figure, plan = self.figure, self.figure.plan
        for nth in range(len(plan.targets)):
            self.blows.append(declared_blow(figure, nth))
        for foe in plan.parries:
            self.parries.append(Blow(Why.RIPOSTE, figure, foe, len(self.blows) + len(self.parries)))
            self.spend_on(foe)
        odd = self.odd_blow()
        if odd is not None:
            odd.odd = True

    def odd_blow(self) -> Blow | None:
        """A plus goes where it does most, and a minus where it matters least: on a blow left unused if any."""
        spent = self.blows + self.parries if self.parries else self.blows
        if not spent or self.figure.prowess.odd_blow >= 0:
            return spent[0] if spent else None
        if len(spent) < blows_against(self.figure, spent[0].target):
            return None
        for parry in self.parries:
            if parry_against(self.figure, parry.target) == MINOR:
                return parry
        return spent[-1]

    def spend_on(self, foe: Figure) -> None:
        if foe not in self.spent_on:
            self.spent_on.append(foe)

    def first_blow_at(self, foe: Figure) -> Blow | None:
        for blow in self.blows:
            if blow.target is foe:
                return blow
        return None

    def take_parry(self, foe: Figure) -> Blow | None:
        """Ruling: a parry meets one blow, that foe's next."""
        for index in range(len(self.parries)):
            if self.parries[index].target is foe:
                return self.parries.pop(index)
        return None

    def minor_parries(self, foe: Figure) -> bool:
        return foe in self.figure.plan.parries and parry_against(self.figure, foe) == MINOR
