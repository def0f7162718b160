"""Checks, opposed rolls, and grappling."""

from typing import Final

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Deed, Why
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.rules.common.engagement import break_in
from firstblow.rules.common.luck import luck_check
from firstblow.rules.common.saves import check_die
from firstblow.rules.common.wounds import cure, impose, modifier_for

PINNED: Final = "pinned"


def contest(
    arbiter: Arbiter, one: Figure, other: Figure, first: tuple[str, int], second: tuple[str, int]
) -> bool:
    """A d20 each with these modifiers; whether the first wins. Ruling: a tie is rolled again."""
    if arbiter.enumerates:
        lead, own = first[1] - second[1], check_die(one)
        faces = range(1, check_die(other).highest + 1)
        ahead = sum([own.at_least(face - lead + 1) for face in faces])
        level = sum([own.chance_of(face - lead) for face in faces])
        return arbiter.weigh(ahead / (len(faces) - level))
    totals: list[int] = []
    for figure, (label, amount) in [(one, first), (other, second)]:
        roll = arbiter.prepare(Why.CONTEST, figure, check_die(figure))
        roll.detail = label
        roll.modify(label, amount)
        totals.append(arbiter.roll(roll))
        if roll.skipped:
            return figure is other
    return contest(arbiter, one, other, first, second) if totals[0] == totals[1] else totals[0] > totals[1]


def ability(figure: Figure, name: str) -> tuple[str, int]:
    return name.title(), figure.creature.modifiers.get(name, 0)


def check_ability(arbiter: Arbiter, figure: Figure, name: str, dc: int, trained: bool = True) -> bool:
    """A d20, or a d10 for the untrained, with the ability's modifier against a DC. Luck has its own check."""
    if name == "luck":
        return luck_check(arbiter, figure, Why.LUCK_CHECK)
    roll = arbiter.prepare(Why.CHECK, figure, check_die(figure, 20 if trained else 10))
    roll.detail = name.title()
    roll.number = dc
    roll.modify(name.title(), modifier_for(figure, figure.score(name)))
    return arbiter.check(roll)


def grip(figure: Figure, foe: Figure) -> tuple[str, int]:
    """The better of Strength and Agility, or a monster's hit dice; twice the size is +4, thrice +8, more +16."""
    training = figure.prowess.training
    times = figure.creature.size // foe.creature.size
    bulk = 16 if times >= 4 else 8 if times == 3 else 4 if times == 2 else 0
    return "grapple", bulk + (ability(figure, "strength")[1] if training is None else training.grapple)


def grapple(arbiter: Arbiter, fight: Fight, figure: Figure, foe: Figure) -> None:
    arbiter.pause(fight)
    break_in(arbiter, fight, figure, foe)
    if foe.warded:
        arbiter.note(Deed.DOES_NOT_TELL, foe, figure)
    elif (
        figure.able and foe.standing() and contest(arbiter, figure, foe, grip(figure, foe), grip(foe, figure))
    ):
        pin(arbiter, fight, figure, foe)


def pin(arbiter: Arbiter, fight: Fight, holder: Figure, held: Figure) -> None:
    held.ledger[ledger.HELD_BY] = holder.id + 1
    fight.eventful = True
    impose(arbiter, fight, held, PINNED, 0)


def struggle(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """One who is pinned cannot act until he wins a grapple. Ruling: he tries as each of his turns begins."""
    if not figure.count(ledger.HELD_BY) or not figure.standing():
        return
    arbiter.pause(fight)
    holder = fight.figures[figure.count(ledger.HELD_BY) - 1]
    held = figure.mark_of(PINNED) is not None and holder.able and holder.zone == figure.zone
    if not held or contest(arbiter, figure, holder, grip(figure, holder), grip(holder, figure)):
        figure.forget(ledger.HELD_BY)
        cure(arbiter, fight, figure, PINNED)
