"""Firstblow, a referee's combat engine for old-school tabletop role-playing games.

The names in `__all__` are the library. Everything in the packages below is internal.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

from firstblow.errors import Refusal

if TYPE_CHECKING:
    from firstblow.referee.campaign import Campaign, draw, draw_map, read_creatures, roll_character
    from firstblow.referee.dice_cup import distribution, roll
    from firstblow.referee.drawing import Draw
    from firstblow.referee.importing import Import, Imported
    from firstblow.referee.lab.library import (
        balance,
        compare,
        compare_rules,
        fight_report,
        replay,
        schema,
        sweep,
    )
    from firstblow.referee.library import Fight, fight_odds, load, resume, suggest_scale
    from firstblow.referee.lone_strike import Strike, strike
    from firstblow.referee.mapping import Map
    from firstblow.referee.rolling_up import Profile
    from firstblow.referee.sources import examples
    from firstblow.referee.suggesting import Suggestion
    from firstblow.views.findings import Balance, Comparison, Estimate, Grid, Odds, Report, Sweep
    from firstblow.views.roster import Combatant
    from firstblow.views.scene import Unit

__all__ = [
    "Balance",
    "Campaign",
    "Combatant",
    "Comparison",
    "Draw",
    "Estimate",
    "Fight",
    "Grid",
    "Import",
    "Imported",
    "Map",
    "Odds",
    "Profile",
    "Refusal",
    "Report",
    "Strike",
    "Suggestion",
    "Sweep",
    "Unit",
    "balance",
    "compare",
    "compare_rules",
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

# Each is imported on first use, so that rolling a die does not wait for the rules to load.
_HOMES = {
    "referee.dice_cup": ("distribution", "roll"),
    "referee.library": ("Fight", "fight_odds", "load", "resume", "suggest_scale"),
    "referee.campaign": ("Campaign", "draw", "draw_map", "read_creatures", "roll_character"),
    "referee.importing": ("Import", "Imported"),
    "referee.mapping": ("Map",),
    "referee.drawing": ("Draw",),
    "referee.rolling_up": ("Profile",),
    "referee.suggesting": ("Suggestion",),
    "views.scene": ("Unit",),
    "referee.lone_strike": ("Strike", "strike"),
    "referee.lab.library": (
        "balance",
        "compare",
        "compare_rules",
        "fight_report",
        "replay",
        "schema",
        "sweep",
    ),
    "views.findings": ("Balance", "Comparison", "Estimate", "Grid", "Odds", "Report", "Sweep"),
    "referee.sources": ("examples",),
    "views.roster": ("Combatant",),
}


def __getattr__(name: str) -> Any:
    for module, names in _HOMES.items():
        if name in names:
            return getattr(import_module(f"{__name__}.{module}"), name)
    raise AttributeError(f"module {__name__!r} has no attribute {name!r}")


def __dir__() -> list[str]:
    return __all__
