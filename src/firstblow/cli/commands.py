"""What can be typed during play."""

import re
from collections.abc import Callable
from pathlib import Path

from firstblow.cli.order_lines import VERBS, names_in, read_order
from firstblow.cli.output import read_dice, remark
from firstblow.cli.reckoning import show_odds
from firstblow.cli.screen import Screen
from firstblow.errors import Refusal, unknown
from firstblow.model.entries import SkipRound
from firstblow.model.questions import OrdersQuestion, TargetQuestion
from firstblow.model.words import Status
from firstblow.referee.bout import Bout
from firstblow.referee.library import word
from firstblow.referee.names import figures_named
from firstblow.referee.reckoning import Method
from firstblow.views.roster import roster_sheet
from firstblow.views.sheets import sheet

YES, NO = ("y", "yes", "hit", "pass", "first"), ("n", "no", "miss", "fail", "last")
SHORT = {"u": "undo", "r": "redo", "q": "quit", "exit": "quit", "?": "help", "s": "show", "roster": "show"}
ANSWERS = [
    ("Enter", "Roll, or accept what is proposed."),
    ("8   3,5", "Your dice, before modifiers: their sum, or each face."),
    ("hit  miss  y  n", "Rule on a roll without dice, or answer a question."),
    ("NAME strike A, B [from the rear]", "Share its blows among them; also `from the flank`, `unhorse A`."),
    ("NAME parry A, B [strike C]", "Parry; `parry none` takes parries back."),
    ("NAME feat slay at A [target 9] [stakes death]", "A fantastic strike."),
    (
        "NAME shoot A | breathe | move ZONE",
        "Other orders. NAME can be a plural (`orcs`), a side, or left out.",
    ),
    ("NAME flee | break off | surrender | wait", "Also `draw [WEAPON]`, `mount` and `dismount`."),
]
# Each is a method of Commands: how it is typed, and what it does.
COMMANDS = {
    "undo": ("u, undo", "Take back the last entry and all that it caused. The dice are kept."),
    "redo": ("r, redo", "Put it back."),
    "hp": ("hp NAME 7 | -3 | +2", "Set hit points, wound or heal."),
    "mark": ("mark NAME CONDITION [for 2 | until NAME]", "A condition, for rounds or until a figure's turn."),
    "clear": ("clear NAME CONDITION", "End a condition."),
    "add": ("add 2 orcs to SIDE", "Bring in creatures from the bestiary, or a stat block."),
    "remove": ("remove NAME", "Take a figure out."),
    "set": ("set NAME fighting | dead | fled | surrendered", "`fighting` also brings in a reserve."),
    "place": ("place NAME in ZONE", "Put it there at once."),
    "vs": ("vs poison NAME, NAME", "Call for saving throws."),
    "morale": ("morale SIDE", "Call for a morale check."),
    "skip": ("skip [round]", "Skip this question, or the rest of the round."),
    "auto": ("auto [SIDE]", "Leave a side, or the whole fight, to the program."),
    "manual": ("manual [SIDE]", "Take it back."),
    "odds": ("odds", "The odds from here."),
    "show": ("s, show", "The roster."),
    "log": ("log", "The whole log."),
    "save": ("save [FILE]", "Keep the fight in this file from now on."),
    "help": ("?, help", "This list."),
    "quit": ("q, quit", "Stop. The fight is kept."),
}
BARE = ("undo", "redo", "odds", "show", "log", "help", "quit")


class Quit(Exception):
    pass


class Commands:
    def __init__(self, bout: Bout, screen: Screen, save_as: Callable[[Path | None], Path]) -> None:
        self.bout = bout
        self.record = bout.record
        self.screen = screen
        self.save_as = save_as

    def obey(self, typed: str) -> None:
        line = typed.strip()
        first, _, rest = line.partition(" ")
        command = SHORT.get(first.lower(), first.lower())
        if not line:
            self.record.accept()
        elif re.fullmatch(r"[-\d\s,;+.]+", line) and not isinstance(self.record.question, TargetQuestion):
            self.record.show_dice(tuple(read_dice(line)))
        elif line.lower() in YES + NO:
            self.record.say(line.lower() in YES)
        elif command in COMMANDS and not (rest and (command in BARE or self.is_order_for(first, rest))):
            getattr(self, f"do_{command}")(*([] if command in BARE else [rest.strip()]))
        else:
            self.declare(line, first)

    def is_order_for(self, first: str, rest: str) -> bool:
        """A figure may be called Mark, or Set."""
        named = any(figure.name.lower() == first.lower() for figure in self.bout.fight.figures)
        return named and rest.lower().split()[0].removesuffix("s") in VERBS

    def declare(self, line: str, first: str) -> None:
        order = read_order(line, self.bout.cast().figures)
        if isinstance(self.record.question, TargetQuestion):
            self.bout.aim(order[1].targets[0] if order and order[1].targets else line)
        elif order is not None:
            remark(self.bout.order(*order))
        elif isinstance(self.record.question, OrdersQuestion) and self.names_somebody(first):
            raise unknown("order", line.split()[1 if " " in line else 0], VERBS)
        else:
            raise Refusal(f"{unknown('command', first, [*COMMANDS, *VERBS])} `?` lists them.")

    def names_somebody(self, text: str) -> bool:
        try:
            figures_named(self.bout.fight, text)
        except Refusal:
            return False
        return True

    def name_and_rest(self, text: str, command: str) -> tuple[str, str]:
        """The longest start that names somebody, and what follows it."""
        words = text.split()
        if len(words) < 2:
            raise _usage(command)
        cuts = [cut for cut in range(len(words) - 1, 0, -1) if self.names_somebody(" ".join(words[:cut]))]
        cut = cuts[0] if cuts else len(words) - 1
        return " ".join(words[:cut]), " ".join(words[cut:])

    def do_undo(self) -> None:
        self.record.undo()

    def do_redo(self) -> None:
        self.record.redo()

    def do_hp(self, text: str) -> None:
        found = re.fullmatch(r"(.+?)\s+([-+−]?)\s*(\d{1,9})", text)
        if found is None:
            raise _usage("hp")
        if found[2]:
            self.bout.change_hp(found[1], int(found[3]) * (1 if found[2] == "+" else -1))
        else:
            self.bout.set_hp(found[1], int(found[3]))

    def do_mark(self, text: str) -> None:
        found = re.fullmatch(
            r"(.*?)(?:\s+for\s+(\d{1,6})(?:\s*rounds?)?|\s+until\s+(.+))?", text, re.IGNORECASE
        )
        assert found is not None
        who, condition = self.name_and_rest(found[1], "mark")
        if not self.bout.impose(who, condition, int(found[2] or 0), found[3]):
            remark([f'"{condition}" is not a condition of this pack, so it is only a reminder'])

    def do_clear(self, text: str) -> None:
        self.bout.lift(*self.name_and_rest(text, "clear"))

    def do_add(self, text: str) -> None:
        member, to, side = text.rpartition(" to ")
        if not to:
            raise _usage("add")
        remark(self.bout.add(side, member))

    def do_remove(self, text: str) -> None:
        if not text:
            raise _usage("remove")
        self.bout.set_status(text, Status.REMOVED)

    def do_set(self, text: str) -> None:
        who, status = self.name_and_rest(text, "set")
        self.bout.set_status(who, word(Status, status))

    def do_place(self, text: str) -> None:
        who, zone = self.name_and_rest(text, "place")
        self.bout.place(who, re.sub(r"^(?:in|at|on)\s+", "", zone))

    def do_vs(self, text: str) -> None:
        kind, _, who = text.partition(" ")
        if not who:
            raise _usage("vs")
        self.bout.call_save(kind, names_in(who))

    def do_morale(self, text: str) -> None:
        if not text:
            raise _usage("morale")
        self.bout.call_morale(text)

    def do_skip(self, text: str) -> None:
        if text.lower() == "round":
            self.record.overrule(SkipRound())
        elif text:
            raise _usage("skip")
        else:
            self.record.skip()

    def do_auto(self, text: str) -> None:
        self.bout.automate([text] if text else [], True)

    def do_manual(self, text: str) -> None:
        self.bout.automate([text] if text else [], False)

    def do_odds(self) -> None:
        show_odds(self.screen, self.bout.odds(Method(seed=self.record.history.seed)))

    def do_show(self) -> None:
        self.screen.show(roster_sheet(self.bout.fight))

    def do_log(self) -> None:
        self.screen.say("\n".join(self.bout.log()))

    def do_save(self, text: str) -> None:
        name = text.strip("\"'")
        self.screen.say(f"Saved to {self.save_as(Path(name).expanduser() if name else None)}.")

    def do_help(self) -> None:
        note = "A name can be shortened: `o2` is Orc 2."
        self.screen.show(sheet("", ["Type", "To"], [*ANSWERS, *COMMANDS.values()], note))

    def do_quit(self) -> None:
        raise Quit


def _usage(command: str) -> Refusal:
    return Refusal(f"write it as: {COMMANDS[command][0]}")
