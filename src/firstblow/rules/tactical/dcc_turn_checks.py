"""DCC: staying on a spooked horse, and beating out flames."""

from typing import Final

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.rules.common.contests import check_ability
from firstblow.rules.common.morale_roll import is_shaken
from firstblow.rules.common.saves import save
from firstblow.rules.common.wounds import cure, unhorse

SEAT_DC: Final = 10
FLAMES_DC: Final = 10


def keep_seat(arbiter: Arbiter, fight: Fight, rider: Figure) -> None:
    """DC 10 Agility to stay on a spooked horse. Ruling: it is spooked once, on losing half its hit points."""
    mount = rider.mount
    if mount is None or not fight.rules.horses_spook:
        return
    arbiter.pause(fight)
    if rider.mounted and rider.standing() and is_shaken(mount) and not mount.count(ledger.SPOOKED):
        mount.tally(ledger.SPOOKED, 1)
        if not check_ability(arbiter, rider, "agility", SEAT_DC) and rider.mounted:
            unhorse(arbiter, fight, rider)


def beat_out_flames(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """It takes a whole round of doing nothing else, and a DC 10 Reflex save."""
    if figure.dice_spent or figure.moved or not figure.marks:
        return
    for name in [mark.condition.name for mark in figure.marks if mark.condition.burns is not None]:
        arbiter.pause(fight)
        if figure.able and save(arbiter, figure, "ref", "the flames", 0, FLAMES_DC):
            cure(arbiter, fight, figure, name)
