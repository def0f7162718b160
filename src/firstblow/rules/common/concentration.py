"""Spells that last only while their caster keeps his mind on them."""

from typing import Final

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, Figures
from firstblow.rules.common.saves import save
from firstblow.rules.common.wounds import cure

WILL_DC: Final = 11
LEAST_CONSTITUTION_DC: Final = 10


def sustain(caster: Figure, condition: str, bearers: list[Figure]) -> None:
    for bearer in bearers:
        if bearer.mark_of(condition) is not None:
            caster.ledger[ledger.sustains(bearer.id, condition)] = 1
            caster.ledger[ledger.COMPOSED_AT] = caster.hp


def is_concentrating(caster: Figure) -> bool:
    """On a spell that casting another such would end, as under DCC it would not."""
    return not caster.rules.spell_checks and caster.count(ledger.COMPOSED_AT) > 0


def concentrate(arbiter: Arbiter, fight: Fight, caster: Figure) -> None:
    """A caster who is hurt saves, or the spell ends. It ends too if he cannot act."""
    if not caster.count(ledger.COMPOSED_AT):
        return
    arbiter.pause(fight)
    harm = caster.ledger.pop(ledger.COMPOSED_AT) - int(caster.hp)
    lasts = caster.able and any(
        fight.figures[id].mark_of(name) is not None for id, name in ledger.read_sustains(caster.ledger)
    )
    if lasts and (harm <= 0 or keeps_his_mind(arbiter, caster, harm)):
        caster.tally(ledger.COMPOSED_AT, caster.hp)
    else:
        stop_concentrating(arbiter, fight, caster)


def keeps_his_mind(arbiter: Arbiter, caster: Figure, harm: int) -> bool:
    """Under fifth edition it is Constitution, against half of the damage. Elsewhere it is DCC's Will save."""
    if "constitution" in caster.prowess.saves:
        dc = max(LEAST_CONSTITUTION_DC, harm // 2)
        return save(arbiter, caster, "constitution", "lost concentration", 0, dc)
    return save(arbiter, caster, "will", "lost concentration", 0, WILL_DC)


def stop_concentrating(arbiter: Arbiter, fight: Fight, caster: Figure) -> None:
    caster.forget(ledger.COMPOSED_AT)
    for id, condition in ledger.read_sustains(caster.ledger):
        caster.forget(ledger.sustains(id, condition))
        cure(arbiter, fight, fight.figures[id], condition)


def spoil_spells(arbiter: Arbiter, fight: Fight, figures: Figures) -> None:
    """Straight after what may have hurt them. A wound from elsewhere, such as a fire, tells as his turn begins."""
    for figure in figures:
        if len(figure.ledger):
            concentrate(arbiter, fight, figure)
