"""What can be typed without changing the fight."""

import os
from contextlib import suppress
from functools import partial
from pathlib import Path

from firstblow.cli.odds import show_odds
from firstblow.cli.play.command_table import Commands, Line, command
from firstblow.cli.play.override_commands import RULINGS, SAVES
from firstblow.cli.progress import progress_bar
from firstblow.dice import parse
from firstblow.errors import Refusal
from firstblow.play import loose_dice
from firstblow.play.odds import Method
from firstblow.play.single_roll import boss_views
from firstblow.views.seats.scales import fight_sheets

ASIDES: Commands = {}
PRECISION = 0.02  # the table is waiting

aside = partial(command, ASIDES, is_entry=False)


class Quit(Exception):
    pass


@aside("roll 3d6", "Roll dice that are no part of the fight.")
def roll(line: Line) -> None:
    thrown = loose_dice.roll(parse(line.words()))
    line.screen.say(f"  {line.text}: {thrown.working} = {thrown.total}")


@aside("odds", "The odds from here.")
def odds(line: Line) -> None:
    """Ctrl-C stops the odds, and not the fight."""
    line.bare()
    with suppress(KeyboardInterrupt):
        with progress_bar() as progress:
            found = line.state.odds(Method(seed=line.state.history.seed, precision=PRECISION), progress)
        show_odds(line.screen, found)


@aside("show", "The roster.")
def show(line: Line) -> None:
    line.bare()
    bosses = boss_views(line.state.fight, line.state.names(), True)
    line.screen.show_all(fight_sheets(line.state.fight, bosses, line.state.hidden))


@aside("log", "The whole log.")
def log(line: Line) -> None:
    line.bare()
    line.screen.say("\n".join(line.state.log()))


@aside("save [FILE]", "Keep the fight in this file.")
def save(line: Line) -> None:
    first, _, rest = line.text.lower().partition(" ")
    if rest and (first in ("vs", "vs.", "against", *SAVES) or rest.split()[-1] in SAVES):
        raise Refusal(
            f"`save` keeps the fight in a file; for saving throws, write it as: {RULINGS['vs'].form}"
        )
    name = os.path.expanduser(line.text.strip("\"'"))  # noqa: PTH111  (Path's raises on an unknown user)
    line.screen.write(f"Saved to {line.live.host.save_as(Path(name) if name else None)}")


@aside("quit", "Stop. The fight is kept.")
def stop(line: Line) -> None:
    line.bare()
    raise Quit
