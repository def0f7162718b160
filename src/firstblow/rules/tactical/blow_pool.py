"""One figure's blows and parries in a man-to-man round."""

from typing import final

from mypy_extensions import mypyc_attr

from firstblow.model.enums import Action, Why
from firstblow.model.figure import Figure, Figures, is_among, joined
from firstblow.rules.common.blow import Blow
from firstblow.rules.common.matchups import blows_against
from firstblow.rules.tactical.parry import MINOR, parry_against
from firstblow.rules.tactical.reach import acts
from firstblow.rules.tactical.strike import declared_blow


@final
@mypyc_attr(acyclic=True)
class BlowPool:
    """It holds tuples, since most of them stay empty, and an empty one costs nothing."""

    def __init__(self, figure: Figure) -> None:
        self.figure = figure
        self.blows: tuple[Blow, ...] = ()
        self.parries: tuple[Blow, ...] = ()  # the blows that were spent, which may come back as ripostes
        self.ripostes: tuple[Blow, ...] = ()
        self.awaits: tuple[Blow, ...] = ()  # foes' blows that must fall before its own
        self.spent_on: Figures = ()
        self.speed_spent: Figures = ()
        self.untouched = True  # it has neither struck nor parried
        figure.paired.clear()
        action = figure.plan.action
        if acts(figure) and (action is Action.STRIKE or action is Action.FEAT):
            self.share()

    def share(self) -> None:
        figure, plan = self.figure, self.figure.plan
        for nth in range(len(plan.targets)):
            self.blows += (declared_blow(figure, nth),)
        for foe in plan.parries:
            self.parries += (Blow(Why.RIPOSTE, figure, foe, len(self.blows) + len(self.parries)),)
            self.spend_on(foe)
        odd = self.odd_blow()
        if odd is not None:
            odd.odd = True

    def withdraw(self) -> None:
        """What was declared will not be struck, though the melee may have it in order already."""
        for blow in self.blows:
            blow.struck = True
        self.blows = self.parries = self.awaits = ()

    def odd_blow(self) -> Blow | None:
        """A plus goes where it does most, and a minus where it matters least: on a blow left unused if any."""
        spent = self.blows + self.parries if len(self.parries) else self.blows
        if not len(spent) or self.figure.prowess.odd_blow >= 0:
            return spent[0] if len(spent) else None
        if len(spent) < blows_against(self.figure, spent[0].target):
            return None
        for parry in self.parries:
            if parry_against(self.figure, parry.target) == MINOR:
                return parry
        return spent[-1]

    def spend_on(self, foe: Figure) -> None:
        if not is_among(foe, self.spent_on):
            self.spent_on = joined(self.spent_on, foe)

    def first_blow_at(self, foe: Figure) -> Blow | None:
        for blow in self.blows:
            if blow.target is foe:
                return blow
        return None

    def take_parry(self, foe: Figure) -> Blow | None:
        """Ruling: a parry meets one blow, that foe's next."""
        for index in range(len(self.parries)):
            parry = self.parries[index]
            if parry.target is foe:
                self.parries = self.parries[:index] + self.parries[index + 1 :]
                self.untouched = False
                return parry
        return None

    def minor_parries(self, foe: Figure) -> bool:
        return self.figure.plan.wards_off(foe) and parry_against(self.figure, foe) == MINOR
