"""One exchange of a duel: tactics, then both attacks at once."""

from typing import Final

from mypy_extensions import i64

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import TACTICS, YIELD, Attacks, Deed, Status, Why
from firstblow.model.events import Revealed
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, Figures
from firstblow.model.roll import UNSEEN, Roll
from firstblow.rules.common.blow import Blow, by_fantasy_table
from firstblow.rules.common.crits_and_deeds import follow_through, reads_the_die, roll_deed, throw
from firstblow.rules.common.hits import can_tell
from firstblow.rules.common.matchups import blows_against
from firstblow.rules.common.own_turn import begin_attack
from firstblow.rules.common.to_hit import to_hit
from firstblow.rules.common.upkeep import land_harm
from firstblow.rules.common.wounds import change_status
from firstblow.rules.duel.clash import strike_home
from firstblow.rules.duel.duellist import DEFENSIVE, NO_TACTIC, Duellist, goes_on, shift_momentum

DEFENCE: Final = 3  # points of armour class


def offer_yield(arbiter: Arbiter, fight: Fight, figure: Figure, foe: Figure) -> None:
    arbiter.note(Deed.YIELDS, figure, foe)
    arbiter.pause(fight)
    if goes_on(figure, foe) and arbiter.agree(Why.ACCEPT_YIELD, fight.side_of(foe)):
        change_status(arbiter, fight, figure, Status.SURRENDERED)


def pick_tactics(arbiter: Arbiter, fight: Fight, one: Duellist, other: Duellist, pickers: Figures) -> None:
    """Ruling: one whose yield is refused fights that exchange defensively, and one who cannot act has no tactic."""
    arbiter.seal(fight, Why.TACTIC, pickers)
    for figure in pickers:
        own, rival = (one, other) if figure is one.figure else (other, one)
        own.tactic = figure.pick
        if figure.pick == YIELD:
            own.tactic = DEFENSIVE
            if goes_on(figure, rival.figure):
                offer_yield(arbiter, fight, figure, rival.figure)


def compare_tactics(arbiter: Arbiter, one: Duellist, other: Duellist) -> Duellist | None:
    """The winner gains the tactic's bonus and 1 momentum. With equal tactics both gain it, and both lose 1."""
    if one.tactic == NO_TACTIC or other.tactic == NO_TACTIC or not (one.figure.able and other.figure.able):
        return None
    winner = None if one.tactic == other.tactic else one if (one.tactic + 1) % 3 == other.tactic else other
    if arbiter.listening:
        picks = ((one.figure.id, TACTICS[one.tactic]), (other.figure.id, TACTICS[other.tactic]))
        arbiter.tell(Revealed(picks, None if winner is None else winner.figure.id))
    if winner is None:
        one.gain_bonus()
        other.gain_bonus()
        shift_momentum(arbiter, one.figure, -1, other.figure, -1)
    else:
        winner.gain_bonus()
        shift_momentum(arbiter, one.figure, int(winner is one), other.figure, int(winner is other))
    return winner


def on_two_dice(blow: Blow) -> bool:
    attacks = blow.striker.rules.attacks
    return attacks is Attacks.MAN_TO_MAN or attacks is Attacks.SIMPLE or by_fantasy_table(blow)


def next_blow(own: Duellist, rival: Duellist, flurry: bool) -> Blow:
    """Action dice are used up in order. Ruling: a flurry uses the first."""
    blow = Blow(Why.BLOW, own.figure, rival.figure, i64(0) if flurry else own.made)
    blow.odd = not own.attacked or blows_against(own.figure, rival.figure) == 1
    blow.fury = own.aggression
    if own.deception and not on_two_dice(blow):
        blow.steps = own.deception
    own.made += 0 if flurry else 1
    return blow


def duel_roll(arbiter: Arbiter, blow: Blow, own: Duellist, rival: Duellist) -> Roll:
    """Each adds own momentum less the other's. Ruling: on 2d6 a third of that, and 1 for each bonus or step."""
    roll = to_hit(arbiter, blow, in_earnest=True)
    lead: i64 = own.figure.momentum - rival.figure.momentum if own.figure.rules.momentum else i64(0)
    if on_two_dice(blow):
        roll.modify("momentum", lead // 3 if lead >= 0 else -(-lead // 3))
        roll.modify("deceptive", own.deception)
        roll.modify("defensive", -rival.defence)
        for mark in own.figure.marks:
            roll.modify(mark.condition.name, mark.condition.steps)
    else:
        roll.modify("momentum", lead)
        roll.number += DEFENCE * rival.defence
        if own.figure.rules.attacks is Attacks.D20:
            roll.heed_naturals()
    return roll


def attack(arbiter: Arbiter, fight: Fight, own: Duellist, rival: Duellist, flurry: bool) -> Blow | None:
    """The blow as it was rolled, with `struck` set if it hit."""
    arbiter.pause(fight)
    if not own.figure.able or not rival.figure.standing():
        return None
    blow = next_blow(own, rival, flurry)
    if not begin_attack(arbiter, fight, blow):
        return None
    roll_deed(arbiter, fight, blow)
    rules = fight.rules
    every_face = rules.clashes or rules.crit_tables or rules.crits_double_dice or len(fight.dangers) > 0
    every_face = every_face or reads_the_die(blow)
    blow.struck = throw(arbiter, blow, duel_roll(arbiter, blow, own, rival), every_face)
    if blow.total != UNSEEN:
        for _, guard in rival.figure.creature.guards:
            blow.total -= guard  # it is shown on the roll, but belongs to the foe's armour class
        if not own.attacked:
            own.first_total = blow.total
    own.attacked = True
    return blow


def is_clash(fight: Fight, one: Blow, other: Blow) -> bool:
    """Ruling: on 2d6, equal natural rolls of 8 or more clash, or of 6 or less where low rolls hit."""
    rules = fight.rules
    if not rules.clashes or one.natural == UNSEEN or other.natural == UNSEEN:
        return False
    if one.natural != other.natural and one.total != other.total:
        return False
    if on_two_dice(one):
        low_hits = rules.attacks is Attacks.SIMPLE and not by_fantasy_table(one)
        telling = one.natural <= 6 if low_hits else one.natural >= 8
        return telling and one.natural == other.natural
    return one.natural == other.natural if rules.clash_on_faces else one.total == other.total


def tell_blow(arbiter: Arbiter, fight: Fight, blow: Blow, hit: bool) -> None:
    if hit and by_fantasy_table(blow):
        strike_home(arbiter, fight, blow)
    elif not hit or can_tell(arbiter, blow):
        follow_through(arbiter, fight, blow, hit)


def trade_blows(
    arbiter: Arbiter, fight: Fight, one: Figure, first: Blow | None, other: Figure, second: Blow | None
) -> None:
    """Damage is simultaneous, so both may die. A hit gains 1 momentum, and being hit loses 1."""
    lead: i64 = 0
    held = other.weapon
    fight.deferring = True
    if first is not None:
        tell_blow(arbiter, fight, first, first.struck)
        lead += int(first.struck)
    if second is not None:
        if second.struck:
            other.weapon = held  # it hit with this, though the first blow may have knocked it away
        tell_blow(arbiter, fight, second, second.struck)
        other.rearm()
        lead -= int(second.struck)
    land_harm(arbiter, fight)
    if one.standing() and other.standing():
        shift_momentum(arbiter, one, lead, other, -lead)
