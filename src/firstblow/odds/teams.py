"""The party and its foes as two sums of hit points and of harm, by which a roll's luck is weighted."""

from typing import Final, final

from firstblow.engine.tactics.looks import Looks
from firstblow.model.fight import Fight
from firstblow.model.figure import NOBODY, Figure

SAMPLES: Final = 6  # crowds against which a figure's blows are weighed


@final
class Stake:
    """What one figure of the roster is worth to its side, whatever befalls it."""

    def __init__(self, figure: Figure, team: "Team") -> None:
        self.figure: Final = figure
        self.team: Final = team
        self.hp = float(figure.given_hp) or max(1.0, figure.creature.hit_dice.mean())
        self.offence = 0.01  # points a round
        self.hit = 1.0  # points


@final
class Team:
    """The party, or all its foes."""

    def __init__(self, sign: float) -> None:
        self.sign: Final = sign
        self.stakes: Final[list[Stake]] = []
        self.usual_hp = 1.0
        self.hp = 1.0
        self.offence = 1.0
        self.hit = 1.0

    def muster(self) -> None:
        hp = offence = 0.0
        for stake in self.stakes:
            if stake.figure.fighting:
                hp += float(stake.figure.hp)
                offence += stake.offence
        self.hp, self.offence = hp + 0.5, offence + 0.01


def stakes_of(fight: Fight, own: Team, foes: Team, looks: Looks) -> list[Stake]:
    """Of the figures as the fight has them now, which must be as the trials will begin."""
    party = fight.party().side
    stakes = [Stake(figure, own if figure.side == party else foes) for figure in fight.figures]
    for stake in stakes:
        if stake.figure.rider is None:
            stake.team.stakes.append(stake)
    for team, others in ((own, foes), (foes, own)):
        marks = [
            each
            for each in others.stakes
            if each.figure.crowd == each.figure.id and each.figure.summoners == NOBODY
        ]
        for stake in [each for each in stakes if each.team is team]:
            weigh_blows(stake, marks[:SAMPLES], looks)
        counted = [each for each in team.stakes if each.figure.summoners == NOBODY]
        team.usual_hp = max(1.0, sum([each.hp for each in counted]))
        team.hit = max(1.0, sum([each.hit for each in counted]) / max(1, len(counted)))
    return stakes


def weigh_blows(stake: Stake, marks: list[Stake], looks: Looks) -> None:
    points = hits = 0.0
    for mark in marks:
        harm = looks.of(stake.figure).against(looks.of(mark.figure)).blows
        points += harm.in_points(mark.hp)
        hits += harm.hits
    if hits > 0.0:
        stake.offence, stake.hit = max(0.01, points / len(marks)), max(1.0, points / hits)
