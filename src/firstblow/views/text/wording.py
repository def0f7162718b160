"""Small helpers for wording."""

from collections.abc import Iterable
from fractions import Fraction


def listed(items: Iterable[str]) -> str:
    words = list(items)
    return f"{', '.join(words[:-1])} and {words[-1]}" if len(words) > 1 else "".join(words)


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def percent(chance: float | Fraction, places: int = 0) -> str:
    """Only what is certain or impossible reads as 100% or 0%."""
    least, noise = 10**-places, 1e-12 if isinstance(chance, float) else 0
    shown = f"{float(chance) * 100:.{places}f}"
    if chance > noise and float(shown) == 0:
        return f"<{least:.{places}f}%"
    if chance < 1 - noise and float(shown) == 100:
        return f">{100 - least:.{places}f}%"
    return f"{shown}%"


def as_sentence(text: str) -> str:
    """A refusal may end in a question, which takes no full stop."""
    return text if text.endswith("?") else f"{text}."
