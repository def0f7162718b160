"""The scale that suits a fight, and why."""

from dataclasses import dataclass

from firstblow.dice import Stream
from firstblow.encounters.roster import Roster
from firstblow.engine.arbiters.automatic import Automatic
from firstblow.model.enums import Scale
from firstblow.model.fight import Fight
from firstblow.model.quick_table import Cost
from firstblow.odds.quick import Trials, cost_of
from firstblow.play.trials import COMPILED
from firstblow.rules.common.boss_openings import may_finish
from firstblow.rules.strike_force import move_on, muster
from firstblow.views.text.battle_events import SAFE_ENOUGH
from firstblow.views.text.wording import percent

TRIALS, FEWEST_TRIALS = 1000, 30
WORK = 60_000 if COMPILED else 2_500  # figures times rounds; a suggestion must not keep anyone waiting
A_CROWD = 40  # on each of two sides, which is two figures at 1:20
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
        return Suggestion("mass", f"{len(fight.battle.units)} units, of {men:,} men in all, take the field")
    arbiter = Automatic(Stream(0))
    muster(arbiter, fight)
    move_on(arbiter, fight)
    return _by_numbers(fight) or _by_odds(
        fight, cost_of(Trials(fight, 0).sample(Scale.TACTICAL, TRIALS, FEWEST_TRIALS, WORK))
    )


def _by_numbers(fight: Fight) -> Suggestion | None:
    party, foes = fight.party().standing, fight.party().foes
    bosses = [foe for foe in foes if foe.boss is not None and foe.boss.openings]
    if min(party, len(foes)) >= A_CROWD:
        return Suggestion("mass", f"{party} against {len(foes)} is a battle")
    return Suggestion("fantastic", f"{bosses[0].name} has openings to be won") if bosses else None


def _by_odds(fight: Fight, cost: Cost) -> Suggestion:
    party = [each for each in fight.party().figures if each.max_hp and each.rider is None]
    foes = [
        each for each in fight.figures if each.max_hp and each.rider is None and not fight.side_of(each).party
    ]
    wins = f"the party wins {percent(cost.win, 1 if cost.trials > 200 else 0)}"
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
