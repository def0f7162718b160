"""Refusals: bad input, told in words that name the cause and the place."""

import re
from collections.abc import Iterable, Sequence
from difflib import get_close_matches
from functools import lru_cache
from unicodedata import normalize

FEW_ENOUGH_TO_LIST = 12
LONGEST_QUOTED = 80


class Refusal(ValueError):
    """Input that cannot be used. Nothing has changed when one is raised."""

    def at(self, place: str) -> "Refusal":
        """The same refusal, with the place in front."""
        return type(self)(f"{place}: {self}")


class Missing(Refusal):
    """There is no such fight, character, adventure or seat."""


@lru_cache(maxsize=8192)
def plain(name: str) -> str:
    """A name without the case, hyphens, spacing and encoding of accents in which people differ."""
    return re.sub(r"[\s_\-‐-―]+", " ", normalize("NFKC", name).casefold()).strip()


def nearest(name: str, known: Iterable[str], cutoff: float = 0.6) -> str | None:
    """The known name that this one is most likely a slip for."""
    spellings = {plain(each): each for each in known}
    close = get_close_matches(plain(name), spellings, n=1, cutoff=cutoff)
    return spellings[close[0]] if close else None


def shortened(text: str) -> str:
    """To quote in a refusal."""
    return text if len(text) <= LONGEST_QUOTED else f"{text[:LONGEST_QUOTED]}..."


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves the other letters as they are."""
    return text[:1].upper() + text[1:]


def unknown(what: str, name: str, known: Iterable[str]) -> Refusal:
    """A refusal of a name, which suggests the nearest valid one or lists them."""
    names = list(dict.fromkeys(known))
    name = shortened(name)
    guess = nearest(name, names)
    if guess is None and len(names) > FEW_ENOUGH_TO_LIST:
        guess = nearest(name, names, cutoff=0.4)
    if guess is not None:
        return Refusal(f'unknown {what} "{name}"; did you mean "{guess}"?')
    some = ", ".join(names[:FEW_ENOUGH_TO_LIST]) + (", ..." if len(names) > FEW_ENOUGH_TO_LIST else "")
    return Refusal(f'unknown {what} "{name}"' + (f"; choose from {some}" if names else ""))


def place_among(what: str, name: str, known: Sequence[str]) -> int:
    """Where that name is in the list, in any spelling."""
    spellings = [plain(each) for each in known]
    if plain(name) not in spellings:
        raise unknown(what, name, known)
    return spellings.index(plain(name))


def said_of(name: str, reason: str) -> str:
    """Why somebody's order is refused. The name goes first, unless the reason begins with it."""
    return reason if reason.startswith((f"{name} ", f"{name}'s ")) else f"{name}: {reason}"
