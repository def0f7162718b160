"""The figures as the referee sees them."""

from dataclasses import dataclass

from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.words import Attacks, Status
from firstblow.views.sheets import Sheet, sheet


@dataclass(frozen=True)
class Combatant:
    """`status` is fighting, dead, fled, surrendered, removed, reserve, or the condition that put it out."""

    name: str
    side: str
    hp: int
    max_hp: int
    status: str
    ac: int
    weapon: str
    zone: str
    mounted: bool
    conditions: tuple[str, ...]
    engaged: tuple[str, ...]


def combatants(fight: Fight) -> list[Combatant]:
    present = [figure for figure in fight.figures if figure.status is not Status.ABSENT or figure.reserve]
    return [combatant(fight, figure) for figure in sorted(present, key=lambda figure: figure.side)]


def combatant(fight: Fight, figure: Figure) -> Combatant:
    guard = sum(amount for _, amount in figure.creature.guards)
    return Combatant(
        name=figure.name,
        side=fight.side_of(figure).name,
        hp=figure.hp,
        max_hp=figure.max_hp,
        status=status_of(figure),
        ac=figure.creature.ac + (-guard if figure.rules.attacks is Attacks.DCC else guard),
        weapon=arms_of(figure),
        zone=fight.zones[figure.zone],
        mounted=figure.mounted,
        conditions=tuple(mark.condition.name for mark in figure.marks),
        engaged=tuple(foe.name for foe in fight.figures if figure.engaged & foe.bit),
    )


def arms_of(figure: Figure) -> str:
    weapon, missile = figure.weapon, figure.creature.missile
    in_hand = "natural" if weapon.natural and not weapon.unarmed else weapon.name
    return in_hand if missile is None else f"{in_hand}, {missile.name}"


def status_of(figure: Figure) -> str:
    if figure.status is Status.HELPLESS:
        causes = [mark.condition.name for mark in figure.marks if mark.condition.helpless and mark.lasting()]
        return causes[0] if causes else figure.status.value
    return "reserve" if figure.status is Status.ABSENT else figure.status.value


def roster_sheet(fight: Fight) -> Sheet:
    """A column that would say the same of everybody is left out."""
    figures = combatants(fight)
    columns = {
        "Side": [each.side for each in figures],
        "Figure": [each.name for each in figures],
        "HP": [f"{each.hp}/{each.max_hp}" if each.max_hp else "" for each in figures],
        "AC": [str(each.ac) for each in figures],
        "Weapon": [each.weapon for each in figures],
        "Zone": [each.zone if len(fight.zones) > 1 else "" for each in figures],
        "State": [_state(each) for each in figures],
        "In melee with": [", ".join(each.engaged) for each in figures],
    }
    shown = {heading: cells for heading, cells in columns.items() if any(cells)}
    return sheet("", list(shown), zip(*shown.values(), strict=True))


def _state(each: Combatant) -> str:
    return (
        ", ".join(["mounted"] * each.mounted + list(each.conditions))
        if each.status == "fighting"
        else each.status
    )
