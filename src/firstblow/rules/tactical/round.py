"""A tactical round from initiative to morale."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.fight import Fight
from firstblow.model.words import Attacks
from firstblow.rules.common.initiative import turn_order
from firstblow.rules.common.upkeep import land_harm, open_round, pass_time
from firstblow.rules.tactical.melee import Melee
from firstblow.rules.tactical.morale import check_losses
from firstblow.rules.tactical.turn import take_turn


def play_round(arbiter: Arbiter, fight: Fight) -> None:
    """Ruling: where sides strike in turn, morale is checked after the turn that brought the losses."""
    open_round(arbiter, fight)
    arbiter.pause(fight)
    if not fight.contested():
        return
    man_to_man = fight.rules.attacks is Attacks.MAN_TO_MAN
    turns = turn_order(arbiter, fight)
    for figures in turns:
        take_turn(arbiter, fight, figures)
        if not man_to_man and not fight.deferring:
            check_losses(arbiter, fight)
    if man_to_man:
        for figures in turns:
            arbiter.pause(fight)
            arbiter.declare_parries(fight, figures)
        Melee(arbiter, fight, turns).play()


def close_round(arbiter: Arbiter, fight: Fight) -> None:
    land_harm(arbiter, fight)
    check_losses(arbiter, fight)
    if fight.contested():
        pass_time(arbiter, fight)
