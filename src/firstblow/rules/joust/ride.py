"""One ride of a joust. A knight's points are kept where a duellist's momentum is."""

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Deed, Why
from firstblow.model.events import Revealed, Scored
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, joined
from firstblow.model.ruleset import Joust
from firstblow.rules.common.engagement import first_rival, pair_off


def why_not_pick(joust: Joust, knight: Figure, pick: int) -> str:
    """A pick is an aim and a seat in one number. This is the rule that forbids it, or "" if none does."""
    aim, seat = divmod(pick, len(joust.seats))
    if knight.count(ledger.MUST_SIT_STEADY) and seat != joust.steady:
        return f"after a broken lance or a lost helm, a knight must take the {joust.seats[joust.steady]}"
    if seat not in joust.allowed[aim]:
        seats = ", ".join([joust.seats[each] for each in joust.allowed[aim]])
        return f"an aim at the {joust.aims[aim]} allows only these seats: {seats}"
    return ""


def open_picks(joust: Joust, knight: Figure) -> list[int]:
    return [
        pick for pick in range(len(joust.aims) * len(joust.seats)) if not why_not_pick(joust, knight, pick)
    ]


def enter_the_lists(fight: Fight, one: Figure, other: Figure) -> None:
    pair_off(fight, one, other)
    for knight in (one, other):
        for key in (ledger.RIDES, ledger.MUST_SIT_STEADY, ledger.UNHORSED):
            knight.forget(key)


def play_ride(arbiter: Arbiter, fight: Fight) -> None:
    """Each aim is read against the other's seat. If a knight is taken out while they pick, no pick is shown."""
    fight.eventful = True
    arbiter.pause(fight)
    joust, one = fight.rules.joust, first_rival(fight)
    if joust is None or one is None or not one.standing() or not fight.figures[one.rival].standing():
        return
    knights = joined(one.alone, fight.figures[one.rival])
    arbiter.seal(fight, Why.TILT, knights)
    if not (knights[0].standing() and knights[1].standing()):
        return
    picks = [divmod(int(knight.pick), len(joust.seats)) for knight in knights]
    if arbiter.listening:
        shown = [f"{joust.aims[aim]}, {joust.seats[seat]}" for aim, seat in picks]
        arbiter.tell(Revealed(((knights[0].id, shown[0]), (knights[1].id, shown[1]))))
    for knight in knights:
        knight.tally(ledger.RIDES, 1)
        knight.forget(ledger.MUST_SIT_STEADY)
    for own, other in ((0, 1), (1, 0)):
        strike(arbiter, joust, knights[own], knights[other], joust.cells[picks[own][0]][picks[other][1]])
    if arbiter.listening:
        arbiter.tell(Scored("points", tuple([(knight.id, knight.momentum) for knight in knights])))


def strike(arbiter: Arbiter, joust: Joust, knight: Figure, foe: Figure, cell: str) -> None:
    """Ruling: every result in a cell happens. An injury costs points, and no hit points."""
    for letter in cell.split("/"):
        arbiter.note(Deed.LANCE, knight, foe, letter)
        (foe if letter == "I" else knight).momentum += joust.points.get(letter, 0)
        if letter in "BH":
            (knight if letter == "B" else foe).ledger[ledger.MUST_SIT_STEADY] = 1
        elif letter == "U":
            foe.ledger[ledger.UNHORSED] = 1


def joust_is_over(one: Figure, other: Figure) -> bool:
    joust = one.rules.joust
    return (
        joust is None
        or one.count(ledger.RIDES) >= joust.rides
        or one.count(ledger.UNHORSED) + other.count(ledger.UNHORSED) > 0
    )


def joust_victor(one: Figure, other: Figure) -> Figure | None:
    """With no fall, points decide. Ruling: they do when both fall, too."""
    lead = other.count(ledger.UNHORSED) - one.count(ledger.UNHORSED) or one.momentum - other.momentum
    return None if lead == 0 else one if lead > 0 else other
