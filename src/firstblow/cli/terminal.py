"""The loop of play: show what has happened, put the open question, take a line."""

import os
import re
import shlex
import sys
from contextlib import suppress
from getpass import getpass
from pathlib import Path

from firstblow.cli.commands import Commands, Quit
from firstblow.cli.output import complain
from firstblow.cli.screen import Screen
from firstblow.errors import Refusal
from firstblow.model.questions import (
    ChoiceQuestion,
    OrdersQuestion,
    Question,
    RollQuestion,
    SealedQuestion,
    TargetQuestion,
    YesNoQuestion,
)
from firstblow.model.words import Scale, Why
from firstblow.referee.bout import Bout
from firstblow.referee.sources import check_destination
from firstblow.store import files
from firstblow.views.field import field_sheet
from firstblow.views.orders import ask
from firstblow.views.rolls import HANDFUL
from firstblow.views.roster import combatants
from firstblow.views.scales import boss_sheet, boss_view, bosses_of, quick_sheet, quick_view, running_scales

RECAP = 12  # lines of the log shown on resuming
AMENDMENTS = {Why.DECLARE: "NAME strike", Why.PARRY: "NAME parry", Why.COMMAND: "UNIT charge"}
HEADING = re.compile(r"(Round|Battle turn) \d+")
WELCOME = "Type each roll, or press Enter to roll it. `u` undoes, `?` helps, `q` stops."


def at_keyboard() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


class Terminal:
    def __init__(self, bout: Bout, screen: Screen, path: Path | None, resumed: Path | None) -> None:
        self.bout = bout
        self.screen = screen
        self.path = path
        self.own_files = {resumed.resolve()} if resumed else set()
        self.kept = bout.dumps() if resumed and path == resumed else ""
        self.shown = bout.log()[:-RECAP] if resumed else []
        self.refused = False
        self.round, self.turn = bout.fight.round, bout.fight.round + bout.fight.battle.ahead
        self.bosses = bosses_of(bout.fight)
        self.commands = Commands(bout, screen, self.save_as)

    def run(self, interactive: bool) -> None:
        blueprint = self.bout.roster.blueprint
        self.screen.say(
            f"{blueprint.title} ({blueprint.pack_name}, seed {self.bout.record.history.seed})", "bold"
        )
        if blueprint.description:
            self.screen.say(blueprint.description)
        if not interactive:
            self.catch_up()
            return
        with suppress(ImportError):
            import readline  # noqa: F401  (gives input() line editing and history)
        self.screen.say(f"{WELCOME}\n", "dim")
        self.commands.do_show()
        with suppress(Quit, EOFError, KeyboardInterrupt):
            while True:
                self.take_turn()
        self.leave()

    def take_turn(self) -> None:
        self.catch_up()
        self.sum_up()
        question = self.bout.record.question
        if isinstance(question, YesNoQuestion) and (table := quick_view(self.bout.record.history.steps[-1])):
            self.screen.show(quick_sheet(table))
        if question is not None:
            self.screen.say(self.scale() + ask(self.bout.cast(), question), "bold cyan")
        line = self.read(self.hint(question), isinstance(question, SealedQuestion))
        try:
            if question is None and not line.strip():
                raise Quit
            self.commands.obey(line)
            self.keep()
        except Refusal as refusal:
            self.refused = True
            complain(refusal)

    def scale(self) -> str:
        """Where one scale runs inside another, whose turn it is."""
        scales = running_scales(self.bout.fight, self.bout.fight.contested())
        return "".join(f"({each.scale}) " for each in scales if each.now and len(scales) > 1)

    def hint(self, question: Question | None) -> str:
        if question is None:
            return "Enter ends, u undoes"
        if isinstance(question, RollQuestion):
            kept = self.bout.record.kept_dice()
            rolls = "The hits, or Enter rolls" if HANDFUL.fullmatch(question.terms.dice) else "Enter rolls"
            return rolls if kept is None else f"Enter keeps {','.join(map(str, kept))}"
        if isinstance(question, OrdersQuestion):
            return f"Enter accepts, or {AMENDMENTS[question.why]} FOE"
        if isinstance(question, TargetQuestion):
            return f"Enter for {self.bout.fight.figures[question.default].name}"
        if isinstance(question, ChoiceQuestion):
            return f"Enter for {question.options[question.default]}"
        if isinstance(question, SealedQuestion):
            picker = next(each for each in question.pickers if not each.ready)
            return f"{self.bout.fight.figures[picker.who].name} types unseen; Enter picks by chance"
        return "Y/n" if question.default else "y/N"

    def read(self, hint: str, secret: bool) -> str:
        prompt = f"[{hint}] > "
        if secret and at_keyboard():
            return getpass(prompt)
        if at_keyboard() and sys.stdout is not None and not self.screen.console.stderr:
            return input(prompt)
        self.screen.write(prompt, end="")
        line = sys.stdin.readline() if sys.stdin is not None else ""
        if not line:
            raise EOFError
        if not at_keyboard():
            self.screen.say("" if secret else line.strip())
        return line.removeprefix("\ufeff")

    def catch_up(self) -> None:
        """Print what the log has lost to an undo, and what it has gained."""
        log = self.bout.log()
        same = next(
            (n for n, pair in enumerate(zip(log, self.shown, strict=False)) if pair[0] != pair[1]), None
        )
        same = min(len(log), len(self.shown)) if same is None else same
        undone = self.shown[same:]
        for line in undone[:RECAP] + [f"and {len(undone) - RECAP} more lines"] * (len(undone) > RECAP):
            self.screen.say(f"  undone: {line}", "dim")
        for line in log[same:]:
            heading = HEADING.fullmatch(line)
            self.screen.say(f"\n{line}" if heading else f"  {line}", "bold" if heading else "")
        if log != self.shown and self.bout.record.question is None:
            self.screen.say()
            self.commands.do_show()
        self.shown = log

    def sum_up(self) -> None:
        """Each new round starts with the hit points of those still fighting. A joust takes none.

        Each new battle turn starts with the field, and a boss comes with its openings.
        """
        fight = self.bout.fight
        turn, bosses = fight.round + fight.battle.ahead, bosses_of(fight)
        if fight.playing is Scale.MASS and turn > self.turn and self.bout.record.question is not None:
            self.screen.show(field_sheet(fight))
        for boss in [each for each in bosses if each not in self.bosses]:
            self.screen.show(boss_sheet(boss_view(boss, boss.name, True)))
        self.turn, self.bosses = turn, bosses
        if (
            fight.round > self.round
            and fight.playing is not Scale.MASS
            and fight.scale is not Scale.JOUST
            and self.bout.record.question is not None
        ):
            fighting = [each for each in combatants(fight) if each.status == "fighting"]
            for side in dict.fromkeys(each.side for each in fighting):
                figures = ", ".join(f"{each.name} ({each.hp})" for each in fighting if each.side == side)
                self.screen.say(f"  {side}, hp: {figures}", "dim")
        self.round = fight.round

    def keep(self) -> None:
        text = self.bout.dumps()
        if self.path is not None and text != self.kept:
            try:
                files.write(self.path, text)
            except Refusal as refusal:
                raise Refusal(f"{refusal}. Play goes on; `save FILE` keeps it elsewhere") from None
            self.kept = text
            self.own_files.add(self.path.resolve())

    def save_as(self, path: Path | None) -> Path:
        """From now on it is kept there. No other file is overwritten, another fight least of all."""
        path = path or self.path
        if path is None:
            raise Refusal("name a file to save to")
        check_destination(path)
        if files.is_taken(path) and path.resolve() not in self.own_files:
            raise Refusal(f"{path} already exists; choose another name")
        text = self.bout.dumps()
        files.write(path, text)
        self.path, self.kept = path, text
        self.own_files.add(path.resolve())
        return path

    def leave(self) -> None:
        self.screen.say()
        if self.bout.record.question is None:
            return
        if self.kept == self.bout.dumps():
            path = f'"{self.path}"' if os.name == "nt" else shlex.quote(str(self.path))
            self.screen.write(f"The fight is kept. To go on:\n  firstblow play {path}")
        elif self.kept:
            self.screen.say(
                f"The last entries were not saved. The fight is kept as it was before them, in {self.path}"
            )
