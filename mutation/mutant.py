"""One small change, and what a test must reach to have a chance of noticing it."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).parents[1]
PACKAGE = ROOT / "src" / "firstblow"
RULES = PACKAGE / "rules"
TABLES = PACKAGE / "packs" / "data"

# Something that a test reaches: a file's line, ("pack", its name), or a section's entry such as ("units", "ogre").
Spot = tuple[str, int | str]


@dataclass(frozen=True)
class Mutant:
    file: str  # from the package's folder
    place: str  # a function, a constant, or an entry of a table
    change: str
    spots: frozenset[Spot]
    apply: Callable[[], None]  # to this process alone; no file is written
    entry: Spot | None = None

    def __str__(self) -> str:
        """It has no line number, so that a report still names the same mutant after an edit above it."""
        return f"{self.file} {self.place}: {self.change}"


def short(path: Path) -> str:
    return path.relative_to(PACKAGE).as_posix()
