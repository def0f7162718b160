"""Beginning a fight, going back to one, and the strike that needs none."""

from pathlib import Path

from firstblow.lab.suggest_scale import Suggestion, suggest
from firstblow.play import lone_feat
from firstblow.play.fight_state import FightState
from firstblow.play.hosts import Host
from firstblow.play.lone_feat import Strike
from firstblow.play.sources import Source, open_source
from firstblow.public.arguments import Faces, OneOrMore, Options, checked, several
from firstblow.public.fight import Fight


@checked
def load(
    source: Source,
    *,
    rules: str | None = None,
    options: Options = None,
    seed: int | None = None,
    auto: bool | OneOrMore = False,
) -> Fight:
    """Begin a fight from a file, a shipped example's name or a file's text. `auto` sides play themselves."""
    roster, notes = open_source(source, rules, options)
    return Fight(
        Host(FightState.begin(roster, seed, auto if isinstance(auto, bool) else several(auto))), notes
    )


@checked
def resume(path: Source) -> Fight:
    """Open a saved fight."""
    return Fight(Host(FightState.read(Path(path))), [])


@checked
def suggest_scale(source: Source, *, rules: str | None = None, options: Options = None) -> Suggestion:
    """The scale that suits a fight, and why."""
    return suggest(open_source(source, rules, options)[0])


@checked
def strike(rank: str, target: int, *, bonus: int = 0, dice: Faces = None, seed: int | None = None) -> Strike:
    """2d6 with the modifier of a rank such as "Hero-1", and any magic, against the referee's target."""
    return lone_feat.strike(rank, target, bonus=bonus, dice=dice, seed=seed)
