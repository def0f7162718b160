"""Beginning a fight, going back to one, and the strike that needs none."""

from pathlib import Path

from firstblow.referee import lone_strike
from firstblow.referee.bout import Bout
from firstblow.referee.keeping import Keeper
from firstblow.referee.library.arguments import Faces, Names, Options, checked, several
from firstblow.referee.library.fight import Fight
from firstblow.referee.lone_strike import Strike
from firstblow.referee.sources import Source, open_source
from firstblow.referee.suggesting import Suggestion, suggest


@checked
def load(
    source: Source,
    *,
    rules: str | None = None,
    options: Options = None,
    seed: int | None = None,
    auto: bool | Names = False,
) -> Fight:
    """Begin a fight from a file, a shipped example's name or a file's text. `auto` sides play themselves."""
    roster, notes = open_source(source, rules, options)
    return Fight(Keeper(Bout.begin(roster, seed, auto if isinstance(auto, bool) else several(auto))), notes)


@checked
def resume(path: Source) -> Fight:
    """Open a saved fight."""
    return Fight(Keeper(Bout.read(Path(path))), [])


@checked
def suggest_scale(source: Source, *, rules: str | None = None, options: Options = None) -> Suggestion:
    """The scale that suits a fight, and why."""
    return suggest(open_source(source, rules, options)[0])


@checked
def strike(rank: str, target: int, *, bonus: int = 0, dice: Faces = None, seed: int | None = None) -> Strike:
    """2d6 with the modifier of a rank such as "Hero-1", and any magic, against the referee's target."""
    return lone_strike.strike(rank, target, bonus=bonus, dice=dice, seed=seed)
