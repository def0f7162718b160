"""A tactical round from initiative to morale."""

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Attacks
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.rules.common.upkeep import land_harm, pass_time
from firstblow.rules.tactical.actions import use_slow_weapons
from firstblow.rules.tactical.defence import defend_in_the_melee
from firstblow.rules.tactical.melee import Melee
from firstblow.rules.tactical.morale import check_before_turn, check_losses
from firstblow.rules.tactical.turn import take_turn


def play_turn(arbiter: Arbiter, fight: Fight, figures: list[Figure]) -> None:
    """Ruling: where sides strike in turn, morale is checked after the turn that brought the losses.

    Under B/X a side checks as its own turn begins.
    """
    if fight.rules.morale_on_own_turn:
        check_before_turn(arbiter, fight, figures)
        take_turn(arbiter, fight, figures)
        return
    take_turn(arbiter, fight, figures)
    if fight.rules.attacks is not Attacks.MAN_TO_MAN and not fight.deferring:
        check_losses(arbiter, fight)


def play_melee(arbiter: Arbiter, fight: Fight, turns: list[list[Figure]]) -> None:
    """Man-to-man blows fall once all have had their turns, and have declared their parries. So do slow weapons'."""
    if fight.rules.slow_weapons:
        for figures in turns:
            use_slow_weapons(arbiter, fight, figures)
    if fight.rules.attacks is Attacks.MAN_TO_MAN:
        for figure in fight.idlers:
            defend_in_the_melee(arbiter, fight, figure)
        for figures in turns:
            arbiter.pause(fight)
            arbiter.declare_parries(fight, figures)
        Melee(arbiter, fight, turns).play()


def close_round(arbiter: Arbiter, fight: Fight) -> None:
    land_harm(arbiter, fight)
    if not fight.rules.morale_on_own_turn:
        check_losses(arbiter, fight)
    if fight.contested():
        pass_time(arbiter, fight)
