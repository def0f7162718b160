"""A command of play: its form, its meaning, and the line that it is given to obey."""

import re
from collections.abc import Callable
from dataclasses import dataclass

from firstblow.cli.screen import Screen
from firstblow.errors import Refusal
from firstblow.play.fight_state import FightState
from firstblow.play.live_fight import LiveFight


@dataclass(frozen=True)
class Line:
    """What was typed after a command's word, and where."""

    text: str
    form: str
    live: LiveFight
    screen: Screen

    @property
    def state(self) -> FightState:
        return self.live.state

    def parts(self, pattern: str) -> re.Match[str]:
        found = re.fullmatch(pattern, self.text, re.IGNORECASE)
        if found is None:
            raise self.misworded()
        return found

    def words(self) -> str:
        """There must be some."""
        return self.parts(r".+")[0]

    def bare(self) -> None:
        """There must be none."""
        self.parts("")

    def misworded(self, more: str = "") -> Refusal:
        return Refusal(f"write it as: {self.form}{more}")


Obey = Callable[[Line], None]


@dataclass(frozen=True)
class Command:
    form: str
    meaning: str
    obey: Obey
    is_entry: bool  # it changes the fight


Commands = dict[str, Command]


def command(into: Commands, form: str, meaning: str, is_entry: bool = True) -> Callable[[Obey], Obey]:
    """Its word is the first of its form."""

    def register(obey: Obey) -> Obey:
        into[form.split()[0]] = Command(form, meaning, obey, is_entry)
        return obey

    return register
