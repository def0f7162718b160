"""Taking a foe alive, which only a blow can do."""

from firstblow.model.enums import Status
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, Figures
from firstblow.rules.common.morale_roll import is_shaken


def quarry_of(fight: Fight) -> list[Figure]:
    """The first of the foes, with any others of its line."""
    foes = [each for each in fight.sides[-1].figures if each.status is not Status.ABSENT]
    return [each for each in foes if each.crowd == foes[0].crowd]


def spared_by(fight: Fight, figure: Figure) -> Figures:
    """One who means to subdue turns no shot or spell on the quarry, or on its last foe, once that is badly hurt."""
    if not len(figure.marks) or not any(mark.condition.subdues for mark in figure.marks):
        return ()
    foes = fight.side_of(figure).foes
    wanted = quarry_of(fight) + (foes if len(foes) == 1 else [])
    return tuple(
        [
            each
            for each in wanted
            if each.allegiance != figure.allegiance and (is_shaken(each) or each.status is Status.HELPLESS)
        ]
    )


def fair_game(fight: Fight, figure: Figure, foes: list[Figure]) -> list[Figure]:
    """Those of them at whom it would shoot."""
    spared = spared_by(fight, figure)
    return [foe for foe in foes if foe not in spared] if len(spared) else foes


def endangers(spared: Figures, target: Figure, has_area: bool) -> bool:
    """Harm that is aimed there could fall on one of those."""
    for each in spared:
        if each is target or (has_area and each.zone == target.zone):
            return True
    return False
