"""What the victors do for their fallen, where a character at 0 hit points is not yet dead."""

from typing import Final

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Scale, Status, Why
from firstblow.model.fight import Fight, Side
from firstblow.model.figure import Figure
from firstblow.model.powers import Power
from firstblow.model.ruleset import Item
from firstblow.rules.common.death_saves import tend_the_dying
from firstblow.rules.common.luck import search_the_field
from firstblow.rules.common.spell_limits import castable, likely_outcome
from firstblow.rules.common.upkeep import bleed
from firstblow.rules.tactical.first_aid import cast_upon, use_upon
from firstblow.rules.tactical.item_limits import usable

NOTHING: Final = "nothing"
Aid = tuple[Power | Item, Figure]  # what is used, and on whom


def see_to_the_fallen(arbiter: Arbiter, fight: Fight) -> None:
    """Afterwards nobody is dying."""
    if fight.rules.bleeding_out:
        if fight.winner is not None and fight.playing is not Scale.QUICK:
            race_the_bleeding(arbiter, fight, fight.winner)
        search_the_field(arbiter, fight)
    if fight.rules.death_saves:
        tend_the_dying(arbiter, fight)


def race_the_bleeding(arbiter: Arbiter, fight: Fight, side: Side) -> None:
    """Healing in time saves them, so each friend who can heal has a try in every round that they have left."""
    while len(bleeding(side)):
        is_help = False
        for healer in side.figures:
            arbiter.pause(fight)
            aids = aids_of(healer, side)
            if len(aids):
                is_help = True
                offer_aid(arbiter, fight, healer, aids)
        if not is_help:
            return
        for figure in bleeding(side):
            bleed(arbiter, fight, figure)


def bleeding(side: Side) -> list[Figure]:
    """Whoever has the least time comes first."""
    return sorted([each for each in side.figures if each.status is Status.DYING], key=rounds_left)


def rounds_left(figure: Figure) -> int:
    return figure.count(ledger.BLEEDING)


def aids_of(healer: Figure, side: Side) -> list[Aid]:
    """For each patient its spells come before its items, which are spent."""
    found: list[Aid] = []
    for patient in bleeding(side) if healer.able and healer.allegiance == side.side else []:
        found += [(spell, patient) for spell in castable(healer) if heals(spell, healer, patient)]
        found += [(item, patient) for item in usable(healer) if heals(item.spell, healer, patient)]
    return found


def heals(spell: Power | None, healer: Figure, patient: Figure) -> bool:
    if spell is None or not spell.played or spell.at == "foes" or spell.at == "self":
        return False
    outcome = likely_outcome(spell, healer, patient)
    return outcome is not None and outcome.heals()


def offer_aid(arbiter: Arbiter, fight: Fight, healer: Figure, aids: list[Aid]) -> None:
    """Ruling: there is time to reach the patient, wherever he lies."""
    options = [f"{means.name} on {patient.name}" for means, patient in aids]
    chosen = arbiter.choose(Why.OFFER, healer, [*options, NOTHING], usual_aid(fight, aids))
    if chosen == len(aids):
        return
    means, patient = aids[chosen]
    zone, healer.zone = healer.zone, patient.zone
    if isinstance(means, Item):
        use_upon(arbiter, fight, healer, means, patient)
    else:
        cast_upon(arbiter, fight, healer, means, patient)
    healer.zone = zone


def usual_aid(fight: Fight, aids: list[Aid]) -> int:
    """An item is kept for the patient's last round while anybody has a spell to try."""
    patient = aids[0][1]
    items = [
        place for place in range(len(aids)) if isinstance(aids[place][0], Item) and aids[place][1] is patient
    ]
    if len(items) and (rounds_left(patient) == 1 or not has_a_healer(fight.home_of(patient))):
        return items[0]
    return len(aids) if isinstance(aids[0][0], Item) else 0


def has_a_healer(side: Side) -> bool:
    for figure in side.figures:
        for means, _ in aids_of(figure, side):
            if not isinstance(means, Item):
                return True
    return False
