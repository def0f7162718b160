"""The arbiter of simulated odds. It plays as `Automatic` does, and keeps the luck of the trial."""

from math import exp, log, sqrt
from typing import Final, final

from mypy_extensions import i64

from firstblow.dice import Dice, Stream
from firstblow.engine.arbiters.automatic import Automatic
from firstblow.model.enums import Why
from firstblow.model.fight import Fight
from firstblow.model.roll import Roll
from firstblow.odds.luck import Luck
from firstblow.odds.teams import Stake, Team, stakes_of

DITHERS: Final = 1 << 30
WIDEST: Final = 400  # of the dice whose luck is counted
SPREAD: Final = 0.75  # of the log of the sides' ratio, times the root of the hits that are left
FEW: Final = 6  # figures, among whom even a wound moves the odds enough to weigh them again


@final
class Gauging(Automatic):
    def __init__(self, fight: Fight, stream: Stream) -> None:
        super().__init__(stream)
        self.fight: Final = fight
        self.luck = Luck()
        self.party: Final[i64] = fight.party().side
        self.own: Final = Team(1.0)
        self.foes: Final = Team(-1.0)
        self.stakes: Final = stakes_of(fight, self.own, self.foes, self.forecast.looks)
        self.count: Final[i64] = len(self.stakes)
        self.round: i64 = -1  # in which the teams were last mustered
        self.weight = 0.0  # how much the chance of winning moves with the log of the sides' ratio
        self.broad_weight = 0.0  # the same, with wider tails
        self.bereaved = False  # somebody of the party has fallen
        self.frailty = 0.0  # how near one hit brings a figure of the party to death, on average
        self.safety = 0.0  # the chance that none of the party will die
        self.worry = 0.0  # and how much that moves with the log of the foes' strength
        self.to_beat: i64 = 0  # the initiative that has just been rolled, if its rival's has yet to be

    def begin(self) -> None:
        self.luck = Luck()
        self.round = -1

    def finish(self) -> Luck:
        self.luck.round_off(float(self.stream.lot(DITHERS)) / DITHERS)
        return self.luck

    def check(self, roll: Roll) -> bool:
        passed = super().check(roll)
        if roll.dice.is_plain:
            self.note_check(roll, (1.0 if passed else 0.0) - roll.chance())
        return passed

    def roll(self, roll: Roll) -> int:
        total, dice = super().roll(roll), roll.dice
        if dice.is_plain and 0 < dice.highest - dice.lowest <= WIDEST:
            self.note_roll(roll, dice, total - roll.bonus)
        return total

    def look(self) -> None:
        if self.round != self.fight.round:
            self.round, self.to_beat = self.fight.round, 0
            self.own.muster()
            self.foes.muster()
            self.look_for_deaths()
            self.weigh_up()

    def look_for_deaths(self) -> None:
        frailty = standing = 0.0
        self.bereaved = False
        for stake in self.own.stakes:
            figure = stake.figure
            if figure.hp == 0 and figure.max_hp > 0:
                self.bereaved = True
                return
            if figure.fighting:
                frailty += nearness(float(figure.hp), self.foes.hit)
                standing += 1.0
        self.frailty = frailty / max(1.0, standing)

    def weigh_up(self) -> None:
        """Victory goes by the square law, with a spread that narrows as the fight is longer.

        Deaths come as Poisson's, of the hits that the foes have yet to land.
        """
        own, foes = self.own, self.foes
        sharpness = sqrt(1.0 + own.hp / foes.hit + foes.hp / own.hit) / SPREAD
        ahead = 0.5 * log(own.hp * own.offence / (foes.hp * foes.offence)) * sharpness
        odds = exp(-min(12.0, abs(ahead)))
        self.weight = sharpness * odds / ((1.0 + odds) * (1.0 + odds))
        self.broad_weight = sqrt(self.weight)
        if self.bereaved:
            self.safety = self.worry = 0.0
        else:
            deaths = 0.5 * self.frailty * foes.offence / foes.hit * (0.5 + foes.hp / own.offence)
            self.safety = exp(-deaths)
            self.worry = deaths * self.safety

    def note_check(self, roll: Roll, luck: float) -> None:
        self.look()
        who, why, sums = roll.who, roll.why, self.luck
        sign = 1.0 if who.side == self.party else -1.0
        if why is Why.SAVE and 0 <= who.id < self.count:
            stake = self.stakes[who.id]
            sums.saves += sign * luck * self.weight * stake.hp / stake.team.usual_hp
            sums.harm_taken -= luck * 0.25 if sign > 0.0 else 0.0
        elif 0 <= roll.whom < self.count and 0 <= who.id < self.count and why is not Why.TURNING:
            self.note_attack(self.stakes[who.id].hit, self.stakes[roll.whom], luck)
        elif why is Why.MORALE:
            sums.morale += sign * luck * (self.weight + 0.1)
            sums.foes_morale += luck if sign < 0.0 else 0.0
        else:
            sums.others += sign * luck * self.weight

    def note_attack(self, hit: float, target: Stake, luck: float) -> None:
        """`hit` is the striker's usual damage."""
        hp = float(target.figure.hp)
        fells = min(1.0, max(0.0, 1.0 - (hp - 1.0) / (2.0 * hit - 1.0)))
        taken = min(hp, hit * hp / (hit + hp * hp / (hp + 2.0 * hit)) if hp < 2.0 * hit else hit)
        self.luck.attacks += self.weight * self.note_harm(target, luck * taken, luck * fells)
        if target.team is self.own and not self.bereaved:
            near = nearness(hp, hit)
            self.note_peril(luck * near, luck * (fells + 0.3 * (1.0 - fells) * near))

    def note_damage(self, target: Stake, dice: Dice, natural: i64, bonus: i64) -> None:
        """What is beyond the target's hit points is no luck at all."""
        team, hp, enough = target.team, float(target.figure.hp), target.figure.hp - bonus
        kills = natural >= enough
        points = float(enough if kills else natural) - dice.mean_up_to(enough)
        kill = (1.0 if kills else 0.0) - dice.at_least(enough)
        self.luck.damage += self.weight * self.note_harm(target, points, kill)
        if team is self.own and not self.bereaved:
            wound = points / self.foes.hit * nearness(hp, self.foes.hit)
            self.note_peril(0.6 * kill + 0.4 * wound, kill + 0.3 * wound)
        team.hp = max(0.5, team.hp - min(float(natural + bonus), hp))
        if kills:
            team.offence = max(0.01, team.offence - target.offence)
            self.bereaved = self.bereaved or team is self.own
        if kills or self.count < FEW:
            self.weigh_up()

    def note_harm(self, target: Stake, points: float, kills: float) -> float:
        """Both are beyond what was expected. Returns the party's gain, in the log of the sides' ratio."""
        team, sums = target.team, self.luck
        gain = -team.sign * (points / team.hp + kills * target.offence / team.offence)
        sums.blows += gain * self.broad_weight
        if team is self.foes:
            sums.progress += points / team.usual_hp
            sums.relief += gain * self.worry
        return gain

    def note_peril(self, harm: float, felling: float) -> None:
        sums = self.luck
        sums.harm_taken += harm
        sums.peril += harm * self.safety
        sums.felling += felling * self.safety

    def note_roll(self, roll: Roll, dice: Dice, natural: i64) -> None:
        why, sums = roll.why, self.luck
        if why is Why.DAMAGE and 0 <= roll.whom < self.count:
            self.look()
            self.note_damage(self.stakes[roll.whom], dice, natural, roll.bonus)
            return
        luck, team = float(natural) - dice.mean(), self.own if roll.who.side == self.party else self.foes
        if why is Why.HIT_POINTS:
            sums.hit_points += team.sign * luck / team.usual_hp
            self.round = -1
            return
        self.look()
        if why is Why.INITIATIVE:
            pace = min(1.5, self.own.offence / self.foes.hp + self.foes.offence / self.own.hp)
            sums.initiative += team.sign * self.luck_of_initiative(roll, natural, luck) * self.weight * pace
        else:
            sums.others += team.sign * luck / float(dice.highest - dice.lowest) * self.weight

    def luck_of_initiative(self, roll: Roll, natural: i64, luck: float) -> float:
        """For the second of two sides, all that matters is whether it beats the first."""
        dice, to_beat = roll.dice, self.to_beat
        if to_beat == 0:
            if roll.who.id < 0:
                self.to_beat = natural
            return 2.0 * luck / float(dice.highest)
        self.to_beat = 0
        expected = dice.at_least(to_beat + 1) + dice.at_least(to_beat) - 1.0
        return (1.0 if natural > to_beat else -1.0 if natural < to_beat else 0.0) - expected


def nearness(hp: float, hit: float) -> float:
    """How much one more hit brings on that figure's death."""
    return 1.0 / (1.0 + hp * hp / (2.0 * hit * hit))
