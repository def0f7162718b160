"""Sealed choices: what each picker is offered, and how one picks for itself."""

from itertools import product

from firstblow.errors import Refusal
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import TACTICS, Why
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.questions import Picker
from firstblow.rules.joust.ride import open_picks, why_not_pick


def own_pick(arbiter: Arbiter, fight: Fight, why: Why, figure: Figure) -> int:
    """A duellist goes by its side's temperament, and a knight by chance. Neither looks at the other's pick."""
    joust = fight.rules.joust
    if why is Why.TILT and joust is not None:
        picks = open_picks(joust, figure)
        return picks[arbiter.lot(len(picks))]
    temperament = fight.side_of(figure).temperament
    return temperament[arbiter.lot(len(temperament))]


def picker(fight: Fight, why: Why, figure: Figure, ready: bool) -> Picker:
    joust = fight.rules.joust
    if why is not Why.TILT or joust is None:
        return Picker(figure.id, figure.side, ((*TACTICS, "yield"),), (), ready)
    picks = list(product(joust.aims, joust.seats))
    verdicts = [(picks[pick], why_not_pick(joust, figure, pick)) for pick in range(len(picks))]
    menus = (tuple(joust.aims), tuple(joust.seats))
    forbidden = tuple([(words, reason) for words, reason in verdicts if reason])
    return Picker(figure.id, figure.side, menus, forbidden, ready)


def numbered(offer: Picker, words: tuple[str, ...]) -> int:
    """A pick, as a word from each menu, by its place among all of them."""
    picks = list(product(*offer.menus))
    if words not in picks:
        raise Refusal(f"pick {' and '.join(['one of ' + ', '.join(menu) for menu in offer.menus])}")
    for barred, reason in offer.bars:
        if barred == words:
            raise Refusal(reason)
    return picks.index(words)
