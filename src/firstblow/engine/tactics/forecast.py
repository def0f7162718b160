"""How a fight stands for one side: the strength of each figure, and the peril that comes of the two sums.

It is Lanchester's square law. It need only rank orders and tell an easy fight from a hard one, since the odds
themselves come from playing the fight out.
"""

from math import exp, log1p, pow, sqrt
from typing import Final, final

from firstblow.engine.tactics.looks import OVERKILL, Harm, Look, Looks, damage_of, harm_of
from firstblow.model.appraisal import Appraisal
from firstblow.model.enums import Status, Targeting, is_down
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.line import marches_in_the_rear
from firstblow.model.powers import Effect
from firstblow.rules.common.effects import spared
from firstblow.rules.common.gear import is_out_of_ammunition
from firstblow.rules.common.spell_limits import is_silenced, why_not_cast_at_level

SAMPLES: Final = 4  # kinds of figure that stand for a side
FEEBLE: Final = 0.02  # points a round; it keeps ratios finite where nobody can hurt a foe
HANGING_BACK: Final = 0.35  # of its blows, for one in the rear
SHELTERED: Final = 0.15  # and of the blows at it
A_SPELL: Final = 3.0  # points a round for each level of a foe who has spells left
IN_A_BREATH: Final = 2.0  # figures
A_TURNCOAT: Final = 0.6  # of its strength goes to the other side
A_WOUND: Final = 0.7  # a point of damage that does not fell, against one that does
A_WHILE: Final = 0.2  # of a fight, for a condition that ends when its bearer attacks
A_BOON: Final = 0.6  # of what it adds, since it spares nobody the blows that are about to fall
WEAR: Final = 0.25  # what the loss of hit points weighs, against a death
BREAKS: Final = 0.85  # of the strength of foes who check their morale
LONGEST: Final = 10.0  # rounds
BAD_LUCK: Final = 0.3  # of the chance that the weakest in front falls, which is reckoned generously
SLIGHT: Final = 0.06  # so much of that chance is worth no spell, for even an easy room comes near it


@final
class Company:
    """One side as the forecast sees it."""

    def __init__(self) -> None:
        self.figures: Final[list[Figure]] = []
        self.looks: Final[list[Look]] = []
        self.shares: Final[list[float]] = []
        self.hp = 1.0  # on average; so are the next two, which are of what the other side does to it
        self.struck = FEEBLE
        self.wound = 1.0
        self.strength = 0.0

    def muster(self, looks: Looks, figures: list[Figure]) -> None:
        self.figures.clear()
        self.figures.extend(figures)
        self.looks.clear()
        self.shares.clear()
        hp, share = 0.0, 1.0 / max(1, len(figures))
        for figure in figures:
            hp += float(figure.hp)
            look, place = looks.of(figure), 0
            while place < len(self.looks) and self.looks[place] is not look:
                place += 1
            if place == len(self.looks) and place < SAMPLES:
                self.looks.append(look)
                self.shares.append(share)
            else:
                place %= SAMPLES
                self.shares[place] = self.shares[place] + share
        self.hp = max(1.0, hp * share)

    def points_to_fell(self) -> float:
        return len(self.figures) * (self.hp + OVERKILL * self.wound)


@final
class Forecast(Appraisal):
    def __init__(self) -> None:
        self.looks: Final = Looks()
        self.own: Final = Company()
        self.foes: Final = Company()
        self.fight: Fight | None = None
        self.side = -1  # for which it was last made, or -1 if the fight has changed since
        self.strengths: Final[list[float]] = []  # by figure
        self.onslaughts: Final[list[float]] = []  # for each of the side, the hits that it may expect in all
        self.rounds = 1.0
        self.held = 0.0  # foes that the side's front keeps from its rear
        self.pressure = 0.0  # the share of the foes' strength that the side's free blows take in a turn
        self.promised = 0.0  # and the strength that the spells already declared in this one will take
        self.anybody_down = False  # of the side, or charmed away from it
        self.known_peril = 0.0
        self.known_at = -1.0  # what had been promised when that was worked out

    def forget(self) -> None:
        self.side = -1

    def make(self, fight: Fight, seer: Figure) -> None:
        """Hidden foes are left out."""
        side = fight.side_of(seer)
        if self.side == side.side:
            return
        self.fight, self.side, self.promised = fight, side.side, 0.0
        self.known_at = -1.0
        self.anybody_down = any(is_down(each.status) or each.allegiance != each.side for each in side.figures)
        own, foes = self.own, self.foes
        own.muster(self.looks, [each for each in side.ranks if each.standing() and each.rider is None])
        foes.muster(
            self.looks,
            [each for each in side.foes if not fight.hides(each, seer)] if fight.hidden else side.foes,
        )
        self.face(own, foes)
        self.face(foes, own)
        self.weigh(fight)

    def face(self, company: Company, others: Company) -> None:
        struck = hits = 0.0
        for place in range(len(company.looks)):
            for other in range(len(others.looks)):
                harm = others.looks[other].against(company.looks[place]).blows
                weight = company.shares[place] * others.shares[other]
                struck += weight * harm.in_points(company.hp)
                hits += weight * harm.hits
        company.struck = max(FEEBLE, struck)
        company.wound = max(1.0, struck / hits if hits > 0.0 else struck)

    def weigh(self, fight: Fight) -> None:
        own, foes, dealt = self.own, self.foes, 0.0
        self.strengths.clear()
        self.strengths.extend([-1.0] * len(fight.figures))
        for figure in own.figures:
            dealt += self.offence(figure, self.looks.of(figure)) if figure.able else 0.0
        to_take = foes.points_to_fell()
        front = len([each for each in own.figures if each.able and not is_behind(each)])
        self.held = float(len(foes.figures) if len(fight.widths) and front else front * fight.rules.holds_off)
        self.pressure = dealt / max(1.0, to_take)
        self.rounds = min(LONGEST, max(1.0, to_take / max(FEEBLE, dealt)))
        own.strength = foes.strength = 0.0
        for figure in own.figures:
            own.strength += self.strength(figure)
        for figure in foes.figures:
            foes.strength += self.strength(figure)
        self.reckon_onslaughts(fight, front)

    def reckon_onslaughts(self, fight: Fight, front: int) -> None:
        """The foes dwindle as the rounds go by. Their blows are shared along the front, or else gathered on one."""
        foes = self.foes
        self.onslaughts.clear()
        turns = len(foes.figures) * (self.rounds + 1.0) / 2.0
        if foes.figures and fight.side_of(foes.figures[0]).targeting is Targeting.RANDOM:
            turns /= max(1, front)
        turns = min(turns, self.rounds * (2 if len(fight.widths) else fight.rules.most_on_one or 6))
        for figure in self.own.figures:
            hits = 0.0
            if figure.engaged or not is_behind(figure):
                look = self.looks.of(figure)
                for place in range(len(foes.looks)):
                    hits += foes.shares[place] * foes.looks[place].against(look).blows.hits
            self.onslaughts.append(hits * turns)

    def company_of(self, figure: Figure) -> Company:
        return self.own if figure.allegiance == self.side else self.foes

    def facing(self, figure: Figure) -> Company:
        return self.foes if figure.allegiance == self.side else self.own

    def offence(self, figure: Figure, look: Look) -> float:
        """In points a round. The side's own spells are left out, since they are what is being weighed."""
        others, blows, shots = self.facing(figure), 0.0, 0.0
        for place in range(len(others.looks)):
            match = look.against(others.looks[place])
            blows += others.shares[place] * match.blows.in_points(others.hp)
            shots += others.shares[place] * match.shots.in_points(others.hp)
        missile = figure.creature.missile
        if missile is None or figure.engaged or is_out_of_ammunition(figure, missile):
            shots = 0.0
        if figure.creature.archer or is_behind(figure):
            blows = max(shots, blows * (1.0 if figure.engaged else HANGING_BACK))
        return blows + (
            menace(figure, look, others.looks[0], others.hp) if others is self.own and others.looks else 0.0
        )

    def toughness(self, figure: Figure, look: Look) -> float:
        """Its hit points, made more or less by how much harder it is to hurt than its friends are."""
        company, others, struck = self.company_of(figure), self.facing(figure), 0.0
        for place in range(len(others.looks)):
            struck += others.shares[place] * others.looks[place].against(look).blows.in_points(company.hp)
        hp = float(figure.hp if figure.status is not Status.ABSENT and figure.hp else look.figure.hp)
        left = max(0.2 * hp, hp - look.burden.points * self.rounds)
        return (left + OVERKILL * company.wound) * min(4.0, max(0.25, company.struck / max(FEEBLE, struck)))

    def strength_as(self, figure: Figure, look: Look) -> float:
        whole = sqrt(max(FEEBLE, self.offence(figure, look)) * self.toughness(figure, look))
        return whole * max(0.0, 1.0 - look.burden.fells)

    def strength(self, figure: Figure) -> float:
        if not figure.standing():
            return 0.0
        if self.strengths[figure.id] < 0.0:
            self.strengths[figure.id] = self.strength_as(figure, self.looks.of(figure)) * self.readiness(
                figure
            )
        return self.strengths[figure.id]

    def readiness(self, figure: Figure) -> float:
        """The share of the fight in which it can act."""
        if figure.able:
            return 1.0
        return 1.0 - self.share_of_fight(
            float(max([1, *[mark.rounds for mark in figure.marks if mark.condition.helpless]]))
        )

    def strength_under(self, figure: Figure, condition: str) -> float:
        known, now = figure.rules.condition(condition), self.strength(figure)
        if known.changes_sides or known.helpless:
            return 0.0 if known.helpless else -A_TURNCOAT * now
        then = self.strength_as(figure, self.looks.under(self.looks.of(figure), condition)) * self.readiness(
            figure
        )
        return now + (then - now) * (A_WHILE if known.ends_on_attack else A_BOON if then > now else 1.0)

    def strength_without(self, figure: Figure, condition: str) -> float:
        known, freed = (
            figure.rules.condition(condition),
            self.strength_as(figure, self.looks.of(figure, condition)),
        )
        if known.changes_sides and figure.allegiance != figure.side:
            return -freed
        return freed if known.helpless or figure.standing() else 0.0

    def strength_of_spare(self, summoner: Figure, creature: str) -> tuple[float, int]:
        fight = self.fight
        spares = [] if fight is None else fight.spares_of(summoner, creature)
        return (self.strength_as(spares[0], self.looks.of(spares[0])), len(spares)) if spares else (0.0, 0)

    def share_of_fight(self, rounds: float) -> float:
        """The first rounds count for most, since fewer are left to fight in the last."""
        left = max(0.0, 1.0 - rounds / (self.rounds + 0.5))
        return 1.0 - left * left

    def effect_worth(self, effect: Effect, source: Figure, victim: Figure) -> float:
        return self.worth_of_dose(effect, source, victim, 1.0, 0.0)

    def worth_of_dose(
        self, effect: Effect, source: Figure, victim: Figure, times: float, plus: float
    ) -> float:
        """Its dice are rolled so many times, and so much is added. Healing is weighed apart."""
        if spared(victim, effect):
            return 0.0
        saves = self.looks.of(victim).saves_against(effect) if victim.standing() else 0.0
        points = damage_of(effect, source, victim) * times
        points += plus if points else 0.0
        unsaved = self.worth_of_damage(victim, points)
        for kind in effect.kinds:
            unsaved += kind.worth(self, source, victim)
        saved = self.worth_of_damage(victim, points / 2) if effect.halved else 0.0
        return (1.0 - saves) * max(unsaved, -(1.0 + A_TURNCOAT) * self.strength(victim)) + saves * saved

    def worth_of_damage(self, victim: Figure, points: float) -> float:
        if points <= 0.0:
            return 0.0
        share = points / max(1.0, float(victim.hp))
        # The dice may fall anywhere from half their mean to half as much again.
        fells = min(1.0, max(0.0, share - 0.5))
        return -self.strength(victim) * (fells + (1.0 - fells) * A_WOUND * min(1.0, share))

    def free_blow(self, figure: Figure) -> float:
        """The foes' strength that its own blows or shots would take in this turn."""
        foes = self.foes
        to_take = foes.points_to_fell()
        return foes.strength * min(1.0, self.offence(figure, self.looks.of(figure)) / max(1.0, to_take))

    def odds_against(self, own_gain: float, foes_gain: float) -> float:
        """The foes' strength over the side's, once this turn's free blows and the spells declared have fallen."""
        foes = self.foes
        left = max(0.0, foes.strength - self.promised + foes_gain) * exp(-self.pressure)
        breaks = (
            len(foes.figures) > 1 and foes.figures[0].rules.morale and foes.figures[-1].creature.morale.checks
        )
        return left * (BREAKS if breaks else 1.0) / max(FEEBLE, self.own.strength + own_gain)

    def exposure(self, foes_gain: float) -> float:
        """The share of a front figure's blows that fall on one in the rear: more, the more foes get past the front."""
        foes = self.foes
        left = (
            float(len(foes.figures))
            * max(0.0, foes.strength - self.promised + foes_gain)
            / max(FEEBLE, foes.strength)
        )
        return SHELTERED + (min(1.0, 1.5 * (left - self.held) / left) if left > self.held else 0.0)

    def peril_now(self) -> float:
        if self.known_at != self.promised:
            self.known_peril, self.known_at = self.peril(0.0, 0.0, None, 0.0), self.promised
        return self.known_peril

    def peril(self, own_gain: float, foes_gain: float, patient: Figure | None, healed: float) -> float:
        """The deaths to be expected, roughly, and something for the hit points.

        The sums hide a weak link: a fight that is surely won may still kill the worst armoured in front.
        """
        own, against = self.own, self.odds_against(own_gain, foes_gain)
        few = 0.5 + 0.5 / max(1, len(self.foes.figures))  # a lone foe strikes as hard until it falls
        hits = against * against * few * (own.hp + OVERKILL * own.wound) / own.wound
        deaths = weakest = 0.0
        exposed = self.exposure(foes_gain)
        left = max(0.0, self.foes.strength - self.promised + foes_gain) / max(FEEBLE, self.foes.strength)
        left *= own.strength / max(FEEBLE, own.strength + own_gain)
        for place in range(len(own.figures)):
            figure = own.figures[place]
            taken = hits * (exposed if not figure.engaged and is_behind(figure) else 1.0)
            hp = float(figure.hp) + (healed if figure is patient else 0.0)
            if figure.is_counted() and figure.side == self.side and taken > 0.0:
                to_fell = max(1.0, hp / own.wound + OVERKILL)
                deaths += falls(taken, to_fell)
                weakest = max(weakest, falls(self.onslaughts[place] * left * left, to_fell))
        return WEAR * log1p(against * against) + max(deaths, BAD_LUCK * (weakest - SLIGHT))


def falls(hits: float, to_fell: float) -> float:
    """The chance of so many hits or more, where those are expected."""
    return pow(hits / (1.0 + hits), to_fell)


def is_behind(figure: Figure) -> bool:
    return figure.rules.holds_off > 0 and marches_in_the_rear(figure)


def menace(figure: Figure, look: Look, victim: Look, hp: float) -> float:
    """What a foe's breath and spells add to the harm that it does in a round."""
    breath, casting, points = figure.creature.breath, figure.prowess.casting, 0.0
    if breath is not None and (figure.breaths < breath.uses or breath.recharge):
        harm: Harm = harm_of(breath.effect, look.figure, victim.figure)
        points += IN_A_BREATH * min(hp, harm.in_points(hp))
    if casting is not None and len(figure.creature.spells) and not is_silenced(look.figure):
        has_one = any(
            not why_not_cast_at_level(figure, level + 1) for level in range(min(3, casting.highest))
        )
        points += A_SPELL * casting.level if has_one else 0.0
    return points
