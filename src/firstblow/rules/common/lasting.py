"""What a figure takes with it from one fight to the next, besides its wounds, as counts by the ledger's keys."""

from typing import Final

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.condition import Condition
from firstblow.model.enums import Deed, Status
from firstblow.model.fight import Fight, Side
from firstblow.model.figure import EMPTY_HANDED, NOBODY, Figure
from firstblow.rules.common.arms import wield
from firstblow.rules.common.gear import condition_of, item_named, wear
from firstblow.rules.common.turns import turns_left, turns_passed
from firstblow.rules.common.wounds import change_status, cure, impose

LOSABLE: Final[tuple[str, ...]] = ("strength", "agility", "stamina", "personality", "intelligence", "luck")


def lasting_of(figure: Figure) -> dict[str, int]:
    kept = [key for key in figure.ledger if ledger.outlasts(key) and not ledger.read_spell_level(key)]
    found: dict[str, int] = {key: figure.ledger[key] for key in kept}
    for mark in figure.marks:
        name = mark.condition.name
        if mark.condition.lasts and (
            mark.lasting() or mark.condition.fatal or (figure.hp == 0 and mark.condition.lasts == "the day")
        ):
            found[ledger.under(name)] = 1
            if mark.condition.lasts == "until cured" and figure.count(ledger.spell_level(name)):
                found[ledger.spell_level(name)] = figure.count(ledger.spell_level(name))
    for index in range(len(figure.creature.weapons)):
        if figure.lost & (1 << index):
            found[ledger.broken(index)] = 1
    return found


def boons_of(fight: Fight, figure: Figure, between_fights: bool = False) -> dict[str, int]:
    """What has turns left. Between fights, what would end with one also waits for the next.

    Helplessness is waited out.
    """
    found: dict[str, int] = {}
    for mark in figure.marks:
        condition, turns = mark.condition, ledger.turns_of(mark.condition.name)
        if condition.lasts or condition.helpless or mark.rounds == 1 or mark.until != NOBODY:
            continue
        left = turns_left(fight, figure, condition.name)
        if figure.status is not Status.DEAD and (left or between_fights):
            found[ledger.under(condition.name)], found[turns] = mark.rounds + 1, left
            for key in counts_behind(figure, condition):
                found[key] = figure.count(key)
    return {ledger.brings(key): count for key, count in found.items() if count}


def counts_behind(figure: Figure, condition: Condition) -> list[ledger.Key]:
    """The rest of what a potion or a spell has done."""
    name = condition.name
    keys = [ledger.spell_level(name), ledger.untold(name)]
    if condition.decoys:
        keys.append(ledger.DECOYS)
    if name in figure.creature.alterations:
        keys.append(ledger.BOLSTERED)
    potions = ledger.read_drunk(figure.ledger)
    return keys + [ledger.drunk(each) for each in potions if condition_of(item_named(figure, each)) == name]


def wounds_of(figure: Figure, full: int, hp: int) -> int:
    """Chainmail's hits are not wounds, and the dying count as having 1 hit point."""
    return 0 if figure.rules.hit_kills else full - max(1, min(hp, full))


def full_hp_of(figure: Figure, before: int) -> int:
    """Only a drained level, or Stamina that is lost, changes them for good."""
    is_lessened = figure.drained > 0 or figure.count(ledger.scars("stamina")) > 0
    return min(before, int(figure.max_hp)) if is_lessened and not figure.rules.hit_kills else before


def abilities_in_play(figure: Figure) -> tuple[str, ...]:
    return LOSABLE if figure.rules.ability_loss else ()


def can_bear(figure: Figure, key: str) -> bool:
    """Another pack's condition may be nothing under these rules."""
    condition, weapon = ledger.read_under(key), ledger.read_broken(key)
    if condition:
        return figure.rules.condition(condition).lasts != ""
    if boon := ledger.read_under(ledger.read_brings(key)):
        return boon in figure.rules.conditions
    return weapon < len(figure.creature.weapons)


def set_lasting(arbiter: Arbiter, fight: Fight, figure: Figure, key: str, count: int) -> None:
    is_brought, key = ledger.read_brings(key) != "", ledger.read_brings(key) or key
    condition, weapon = ledger.read_under(key), ledger.read_broken(key)
    if condition and count:
        impose(arbiter, fight, figure, condition, count - 1 if is_brought else 0)
    elif condition:
        cure(arbiter, fight, figure, condition)
    elif weapon >= 0:
        set_broken(figure, weapon, count > 0)
    else:
        kept = ledger.as_key(key)
        if count and ledger.read_turns_of(key):
            count += turns_passed(fight)
        figure.tally(kept, count - figure.count(kept))
        wear(arbiter, fight, figure, ledger.read_item(key))
        if ledger.is_tarnish(key):
            figure.rearm()


def set_broken(figure: Figure, index: int, broken: bool) -> None:
    """One whose weapon broke in an earlier fight comes with whatever else it has."""
    figure.lost = figure.lost | (1 << index) if broken else figure.lost & ~(1 << index)
    if figure.wielding == (index if broken else EMPTY_HANDED):
        whole = [each for each in range(len(figure.creature.weapons)) if not figure.lost & (1 << each)]
        wield(figure, whole[0] if whole else EMPTY_HANDED)


def lose_the_helpless(arbiter: Arbiter, fight: Fight) -> bool:
    """Those of the party who are helpless or charmed on a lost field count as dead. Returns whether any do."""
    any_lost = False
    for figure in fight.figures:
        if fight.home_of(figure).party and is_left_behind(fight, figure):
            arbiter.note(Deed.LEFT_BEHIND, figure)
            figure.hp, any_lost = 0, True
            change_status(arbiter, fight, figure, Status.DEAD)
    return any_lost


def succumb(arbiter: Arbiter, fight: Fight) -> None:
    """For the odds, whoever would die of a slow poison or the like does. At the table it may yet be cured."""
    for figure in fight.figures:
        for mark in figure.marks:
            if mark.condition.fatal and figure.status is not Status.DEAD:
                arbiter.note(Deed.SUCCUMBS, figure, None, mark.condition.name)
                figure.hp = 0
                change_status(arbiter, fight, figure, Status.DEAD)


def is_left_behind(fight: Fight, figure: Figure) -> bool:
    """It is helpless or charmed, and its side has lost the field."""
    is_taken = figure.standing() and figure.allegiance != figure.side
    is_helpless = figure.status is Status.HELPLESS and not is_out_of_reach(figure)
    return (is_taken or is_helpless) and has_lost_the_field(fight, fight.home_of(figure))


def has_lost_the_field(fight: Fight, side: Side) -> bool:
    """None of it stands, and foes have won or still stand. One party of players does another no such harm."""
    winner = fight.winner
    if side.standing or winner is side:
        return False
    holders = [each for each in fight.sides if each.standing] if winner is None else [winner]
    return any(not (side.party and each.party) for each in holders)


def is_out_of_reach(figure: Figure) -> bool:
    """Ruling: to be trapped is what was staked on a feat, and the stakes were not death."""
    return any(mark.condition.out_of_reach for mark in figure.marks)
