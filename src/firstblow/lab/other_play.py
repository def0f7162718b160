"""The same fight for a party that plays otherwise, which shows the referee the range."""

from firstblow.encounters.roster import Roster
from firstblow.lab.subject import is_paired
from firstblow.model.enums import Targeting
from firstblow.play.trials import Progress, Run

# They are only for comparison, and so have a share of the report's trials.
SHARE = 5
FEWEST_TRIALS, MOST_TRIALS = 100, 4_000


def other_play(run: Run, progress: Progress) -> dict[str, Run]:
    """None for a duel, a joust or an army alone. If it is stopped, it gives what it has."""
    if is_paired(run.roster) or not run.fight.party().figures or run.stopped:
        return {}
    trials = min(run.trials, MOST_TRIALS, max(FEWEST_TRIALS, run.trials // SHARE))
    found = {}
    for name, roster in (("careless", _careless), ("retreating", _retreating)):
        other = Run(roster(run.roster), run.outset.history, run.seed)
        other.extend(trials, lambda done, total: progress(run.trials, run.trials))
        found[name] = other
        if other.stopped:
            break
    return found


def _careless(given: Roster) -> Roster:
    roster = Roster(given.blueprint, given.pack)
    party = roster.fight.party()
    party.careless, party.targeting, party.retreats = True, Targeting.RANDOM, False
    return roster


def _retreating(given: Roster) -> Roster:
    roster = Roster(given.blueprint, given.pack)
    roster.fight.party().retreats = True
    return roster
