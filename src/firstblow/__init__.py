"""Firstblow, a referee's combat engine for old-school tabletop role-playing games.

The names in `__all__` are the library. Everything in the packages below is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from firstblow.errors import Refusal

if TYPE_CHECKING:
    from firstblow.referee.dice_cup import Roll
    from firstblow.referee.drawing import Draw
    from firstblow.referee.importing import Import, Imported, PrintedAttack
    from firstblow.referee.library.campaign import Campaign
    from firstblow.referee.library.dice import distribution, roll
    from firstblow.referee.library.fight import Fight
    from firstblow.referee.library.fights import load, resume, strike, suggest_scale
    from firstblow.referee.library.lab import (
        balance,
        compare,
        compare_rules,
        fight_odds,
        fight_report,
        replay,
        schema,
        sweep,
    )
    from firstblow.referee.library.preparation import (
        Conversion,
        convert,
        draw,
        draw_map,
        read_creatures,
        roll_character,
    )
    from firstblow.referee.lone_strike import Strike
    from firstblow.referee.mapping import Map, Region
    from firstblow.referee.people import Person
    from firstblow.referee.rolling_up import Profile
    from firstblow.referee.sources import Example, examples
    from firstblow.referee.suggesting import Suggestion
    from firstblow.views.findings import (
        Balance,
        Comparison,
        Difference,
        Estimate,
        Grid,
        Odds,
        Point,
        Report,
        SideReport,
        Spread,
        Sweep,
    )
    from firstblow.views.roster import Combatant
    from firstblow.views.scene import Unit

__all__ = [
    "Balance",
    "Campaign",
    "Combatant",
    "Comparison",
    "Conversion",
    "Difference",
    "Draw",
    "Estimate",
    "Example",
    "Fight",
    "Grid",
    "Import",
    "Imported",
    "Map",
    "Odds",
    "Person",
    "Point",
    "PrintedAttack",
    "Profile",
    "Refusal",
    "Region",
    "Report",
    "Roll",
    "SideReport",
    "Spread",
    "Strike",
    "Suggestion",
    "Sweep",
    "Unit",
    "balance",
    "compare",
    "compare_rules",
    "convert",
    "distribution",
    "draw",
    "draw_map",
    "examples",
    "fight_odds",
    "fight_report",
    "load",
    "read_creatures",
    "replay",
    "resume",
    "roll",
    "roll_character",
    "schema",
    "strike",
    "suggest_scale",
    "sweep",
]

# Searched in turn on a name's first use, the lightest first, so that rolling a die does not wait for the rules.
_HOMES = (
    "referee.library.dice",
    "referee.library.fights",
    "referee.library.lab",
    "referee.library.preparation",
    "referee.library.campaign",
    "referee.importing",
    "referee.mapping",
    "referee.sources",
    "views.findings",
    "views.roster",
    "views.scene",
)


def __dir__() -> list[str]:
    return __all__


if not TYPE_CHECKING:  # or a type checker would let any name pass

    def __getattr__(name: str) -> object:
        for home in _HOMES if name in __all__ else ():
            if found := getattr(import_module(f"{__name__}.{home}"), name, None):
                globals()[name] = found
                return found
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
