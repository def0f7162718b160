"""The scale that suits a fight, and why."""

from dataclasses import dataclass

from firstblow.dice import Stream
from firstblow.encounters.roster import Roster
from firstblow.engine.arbiters.automatic import Automatic
from firstblow.model.enums import Scale, Status
from firstblow.model.fight import Fight, Muster
from firstblow.model.quick_table import SAFE_ENOUGH, Cost
from firstblow.odds.casualties import counts_as_dead
from firstblow.odds.quick import LONGEST, Playing, cost_of
from firstblow.play.trials import COMPILED
from firstblow.rules.common.boss_openings import may_finish, openings_of
from firstblow.rules.nesting import play_step
from firstblow.views.text.wording import counted, percent

TRIALS, FEWEST_TRIALS = 1000, 30
WORK = 60_000 if COMPILED else 2_500  # figures times rounds; a suggestion must not keep anyone waiting
A_CROWD = 40  # on each of two sides, which is two figures at 1:20
A_HOST = 100  # of foes, who are an army whoever meets them
SAFE_DEATHS = 0.1
HOPELESS = 0.35


@dataclass(frozen=True)
class Suggestion:
    scale: str
    why: str

    def __str__(self) -> str:
        return f"{self.why}: {self.scale}"


def suggest(roster: Roster) -> Suggestion:
    """It plays on the roster's figures, so that must not be the roster of a fight in play."""
    fight = roster.fight
    if fight.battle.units:
        men = sum(unit.men for unit in fight.battle.units)
        return Suggestion(
            "mass", f"the field has {counted(len(fight.battle.units), 'unit')}, of {men:,} men in all"
        )
    return _by_numbers(fight) or _by_odds(fight, cost_of(_playings(fight)))


def _by_numbers(fight: Fight) -> Suggestion | None:
    """Of those who are there as it begins. A count in dice is taken at its mean."""
    first = [crowd for crowd in fight.musters if crowd.figures[0].stage <= 0]
    theirs = [crowd for crowd in first if crowd.figures[0].side != fight.party().side]
    foes = _strength(theirs)
    party = _strength(first) - foes
    about = "about " * any(crowd.number is not None for crowd in first)
    if min(party, foes) >= A_CROWD:
        return Suggestion("mass", f"{about}{party:.0f} against {foes:.0f} is a battle")
    if foes >= A_HOST and fight.rules.warfare is not None:
        return Suggestion("mass", f"{about}{foes:.0f} foes make a battle, with the party in it")
    bosses = [crowd.figures[0] for crowd in theirs if openings_of(crowd.figures[0])]
    return Suggestion("fantastic", f"{bosses[0].name} has openings to be won") if bosses else None


def _strength(crowds: list[Muster]) -> float:
    return sum(len(crowd.figures) if crowd.number is None else crowd.number.mean() for crowd in crowds)


def _playings(fight: Fight) -> list[Playing]:
    """The whole fight each time, as the lab plays it: with its own numbers, hit points and surprise."""
    fight.scale = Scale.TACTICAL
    start, stream, work = fight.position(), Stream(0), WORK
    arbiter = Automatic(stream)
    playings: list[Playing] = []
    while len(playings) < TRIALS and (work > 0 or len(playings) < FEWEST_TRIALS):
        stream.reseed(0, len(playings))
        fight.restore(start, 0)
        while fight.ending is None and fight.round < LONGEST:
            play_step(arbiter, fight)
        playings.append(_result(fight, len(playings)))
        work -= sum(each.status is not Status.ABSENT for each in fight.figures) * max(1, fight.round)
    return playings


def _result(fight: Fight, trial: int) -> Playing:
    party = [each for each in fight.party().figures if each.max_hp and each.is_counted()]
    deaths = sum(counts_as_dead(fight, each) for each in party)
    lost = sum(max(0, each.max_hp - each.given_wounds - each.hp) for each in party)
    return Playing(trial, fight.winner is fight.party(), deaths, lost, fight.round)


def _by_odds(fight: Fight, cost: Cost) -> Suggestion:
    figures = [figure for crowd in fight.musters for figure in crowd.figures]
    party = [each for each in figures if each.side == fight.party().side]
    foes = [each for each in figures if each.side != fight.party().side]
    wins = f"the party wins {percent(cost.win)} of {cost.trials:,} trials"
    price = f"loses about {cost.hp:.0f} hp"
    if cost.win >= SAFE_ENOUGH and cost.death <= SAFE_DEATHS:
        return Suggestion("quick", f"{wins} and {price}")
    great = [foe for foe in foes if foe.prowess.hit_dice > 2 * max(each.prowess.hit_dice for each in party)]
    if len(great) == 1 and cost.win < HOPELESS and any(may_finish(each, great[0]) for each in party):
        return Suggestion(
            "fantastic", f"trading blows with {great[0].name}, {wins.replace('wins', 'wins only')}"
        )
    if len(party) == len(foes) == 1:
        return Suggestion("duel", f"it is one against one, and {wins}")
    return Suggestion("tactical", f"{wins}, {price}, and has a death {percent(cost.death)} of the time")
