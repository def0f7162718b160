"""The loop of play: show what has happened, put the open question, take a line."""

import sys
from contextlib import suppress
from pathlib import Path

from firstblow.cli.commands import Commands, Quit
from firstblow.cli.output import complain
from firstblow.cli.screen import Screen
from firstblow.errors import Refusal
from firstblow.model.questions import OrdersQuestion, Question, RollQuestion, TargetQuestion
from firstblow.referee.bout import Bout
from firstblow.store import saved_fight
from firstblow.views.orders import ask
from firstblow.views.roster import roster_sheet

RECAP = 12  # lines of the log shown on resuming
WELCOME = "Type each roll, or press Enter to roll it. `u` undoes, `?` lists the commands, `q` stops."


class Terminal:
    def __init__(self, bout: Bout, screen: Screen, path: Path | None, resumed: Path | None) -> None:
        self.bout = bout
        self.screen = screen
        self.path = path
        self.own_files = {resumed.resolve()} if resumed else set()
        self.kept = bout.dumps() if resumed and path == resumed else ""
        self.shown = bout.log()[:-RECAP] if resumed else []
        self.refused = False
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
        self.screen.show(roster_sheet(self.bout.fight))
        with suppress(Quit, EOFError, KeyboardInterrupt):
            while True:
                self.take_turn()
        self.leave()

    def take_turn(self) -> None:
        self.catch_up()
        question = self.bout.record.question
        if question is not None:
            self.screen.say(ask(self.bout.cast(), question), "bold cyan")
        line = self.read(self.hint(question))
        try:
            if question is None and not line.strip():
                raise Quit
            self.commands.obey(line)
            self.keep()
        except Refusal as refusal:
            self.refused = True
            complain(refusal)

    def hint(self, question: Question | None) -> str:
        if question is None:
            return "Enter ends, u undoes"
        if isinstance(question, RollQuestion):
            kept = self.bout.record.kept_dice()
            return "Enter rolls" if kept is None else f"Enter keeps {','.join(map(str, kept))}"
        if isinstance(question, OrdersQuestion):
            return "Enter accepts, or give an order"
        if isinstance(question, TargetQuestion):
            return f"Enter for {self.bout.fight.figures[question.default].name}"
        return "Y/n" if question.default else "y/N"

    def read(self, hint: str) -> str:
        prompt = f"[{hint}] > "
        if sys.stdin is not None and sys.stdin.isatty() and not self.screen.console.stderr:
            return input(prompt)
        self.screen.say(prompt, end="")
        line = sys.stdin.readline() if sys.stdin is not None else ""
        if not line:
            raise EOFError
        if not sys.stdin.isatty():
            self.screen.say(line.strip())
        return line.removeprefix("\ufeff")

    def catch_up(self) -> None:
        """Print what the log has lost to an undo, and what it has gained."""
        log = self.bout.log()
        same = next(
            (n for n, pair in enumerate(zip(log, self.shown, strict=False)) if pair[0] != pair[1]), None
        )
        same = min(len(log), len(self.shown)) if same is None else same
        for line in self.shown[same:][:RECAP]:
            self.screen.say(f"  undone: {line}", "dim")
        for line in log[same:]:
            heading = line.startswith("Round ") and line[6:].isdigit()
            self.screen.say(f"\n{line}" if heading else f"  {line}", "bold" if heading else "")
        if log != self.shown and self.bout.record.question is None:
            self.screen.say()
            self.screen.show(roster_sheet(self.bout.fight))
        self.shown = log

    def keep(self) -> None:
        text = self.bout.dumps()
        if self.path is not None and text != self.kept:
            try:
                saved_fight.write(self.path, text)
            except Refusal as refusal:
                raise Refusal(f"{refusal}. Play goes on; `save FILE` keeps it elsewhere") from None
            self.kept = text
            self.own_files.add(self.path.resolve())

    def save_as(self, path: Path | None) -> Path:
        """From now on it is kept there. No other file is overwritten, another fight least of all."""
        path = path or self.path
        if path is None:
            raise Refusal("name a file to save to")
        if saved_fight.is_taken(path) and path.resolve() not in self.own_files:
            raise Refusal(f"{path} already exists; choose another name")
        text = self.bout.dumps()
        saved_fight.write(path, text)
        self.path, self.kept = path, text
        self.own_files.add(path.resolve())
        return path

    def leave(self) -> None:
        if self.kept and self.bout.record.question is not None:
            self.screen.say(f'\nThe fight is kept. To go on: firstblow play "{self.path}"')
        else:
            self.screen.say()
