"""Going from zone to zone, and leaving a melee."""

from typing import Final

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Deed, Facing, Why
from firstblow.model.events import Moved
from firstblow.model.fight import Fight
from firstblow.model.figure import NOWHERE, Figure
from firstblow.rules.common.blow import typical_blow
from firstblow.rules.common.engagement import disengage, foes_in_melee
from firstblow.rules.common.matchups import feet_to_zone
from firstblow.rules.common.wounds import impose
from firstblow.rules.tactical.reach import acts
from firstblow.rules.tactical.strike import find_mark, strike

RETREATING: Final = "retreating"


def turn_back(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """Each foe in melee with one who runs gets a parting blow, as from the rear. B/X gives none."""
    for foe in [] if fight.rules.retreats else foes_in_melee(fight, figure):
        if fight.rules.opportunity_attacks:
            take_opportunity(arbiter, fight, foe, figure)
            continue
        blow = typical_blow(Why.PARTING_BLOW, foe, figure)
        blow.facing = Facing.REAR
        if find_mark(arbiter, fight, blow):
            strike(arbiter, fight, blow)
    disengage(fight, figure)


def take_opportunity(arbiter: Arbiter, fight: Fight, foe: Figure, runner: Figure) -> None:
    """Fifth edition: it is an ordinary blow, and a figure has one between its turns."""
    blow = typical_blow(Why.PARTING_BLOW, foe, runner)
    if not foe.count(ledger.REACTED) and find_mark(arbiter, fight, blow):
        foe.tally(ledger.REACTED, 1)
        strike(arbiter, fight, blow)


def retreat(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """B/X: one who turns from a melee is +2 to hit, and has no shield, for that round."""
    if fight.rules.retreats and figure.engaged and figure.mark_of(RETREATING) is None:
        impose(arbiter, fight, figure, RETREATING, 1)


def break_off(arbiter: Arbiter, fight: Fight, figure: Figure, zone: int) -> None:
    """Ruling: it gives up its blows, takes no parting blow and goes at half pace; foes may close again.

    Under DCC any leaving of a melee brings a free attack. Fifth edition's Disengage has the full move.
    """
    if fight.rules.free_attack_on_leaving:
        turn_back(arbiter, fight, figure)
        if not (figure.able and figure.hp):
            return
    disengage(fight, figure)
    arbiter.note(Deed.BREAKS_OFF, figure)
    if zone != NOWHERE and zone != figure.zone:
        advance(arbiter, fight, figure, zone, figure.pace() // (1 if fight.rules.opportunity_attacks else 2))


def march(arbiter: Arbiter, fight: Fight, figure: Figure, zone: int) -> None:
    retreat(arbiter, fight, figure)
    turn_back(arbiter, fight, figure)
    if figure.able and figure.hp:
        advance(arbiter, fight, figure, zone, figure.pace())


def advance(arbiter: Arbiter, fight: Fight, figure: Figure, zone: int, feet: int) -> None:
    """Ruling: a figure is in its old zone until it arrives, which is sooner if foes are coming to meet it."""
    if figure.bound != zone:
        figure.bound, figure.advance = zone, 0
    figure.advance += feet
    to_go, apart = feet_to_zone(fight, figure, zone), fight.distances[figure.zone][zone]
    if to_go == 0 and 2 * figure.advance < apart:
        to_go = apart - figure.advance
        meet_the_oncoming(arbiter, fight, figure, to_go)
    elif to_go == 0:
        place(fight, figure, zone)
    if arbiter.listening:
        arbiter.tell(Moved(figure.id, zone, to_go))


def meet_the_oncoming(arbiter: Arbiter, fight: Fight, figure: Figure, to_go: int) -> None:
    """They have come more than half way, so it is they who arrive, and those whom they left are still far off."""
    for foe in oncoming(fight, figure, figure.bound, to_go):
        place(fight, foe, figure.zone)
        if arbiter.listening:
            arbiter.tell(Moved(foe.id, figure.zone, 0))


def oncoming(fight: Fight, figure: Figure, zone: int, feet: int) -> list[Figure]:
    """The foes who have come at least so far from that zone towards its own."""
    foes = fight.side_of(figure).foes
    return [foe for foe in foes if foe.zone == zone and foe.bound == figure.zone and foe.advance >= feet]


def turn_on_the_oncoming(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """Ruling: one who will meet other foes short of its target strikes at one of those."""
    plan = figure.plan
    if plan.action is not Action.STRIKE or not len(plan.targets) or plan.targets[0].zone == figure.zone:
        return
    zone = plan.targets[0].zone
    covered, apart = (
        figure.pace() + (figure.advance if figure.bound == zone else 0),
        fight.distances[figure.zone][zone],
    )
    if 2 * covered >= apart or figure.engaged or not acts(figure):
        return
    met = oncoming(fight, figure, zone, apart - covered)
    if len(met) and plan.targets[0] not in met:
        foe = arbiter.pick(fight, figure, met)
        if foe is not None:
            plan.targets = foe.alone


def halt(figure: Figure) -> None:
    figure.bound, figure.advance = NOWHERE, 0


def place(fight: Fight, figure: Figure, zone: int) -> None:
    disengage(fight, figure)
    halt(figure)
    figure.zone = zone
    fight.lines_drawn = False
    mount = figure.mount
    if mount is not None and figure.mounted:
        mount.zone = zone


def set_mounted(arbiter: Arbiter, fight: Fight, figure: Figure, mounted: bool) -> None:
    """It takes half a turn. Ruling: that is the half in which his blows would fall."""
    figure.mounted = mounted
    figure.rearm()
    mount = figure.mount
    if mount is not None:
        disengage(fight, mount)
    arbiter.note(Deed.MOUNTS if mounted else Deed.DISMOUNTS, figure)
