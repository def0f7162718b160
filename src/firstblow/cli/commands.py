"""What can be typed during play."""

import os
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

from firstblow.cli.dice_lines import DICE_LINE, enter_dice
from firstblow.cli.directions import Directions
from firstblow.cli.order_lines import VERB, VERBS, names_in, read_order
from firstblow.cli.output import remark
from firstblow.cli.phrasebook import BARE, COMMANDS, NO, SHORT, YES, help_sheet, usage
from firstblow.cli.reckoning import progress_bar, show_odds
from firstblow.cli.screen import Screen
from firstblow.errors import Refusal, nearest
from firstblow.model.entries import Interrupt, SkipRound
from firstblow.model.figure import Figure
from firstblow.model.questions import ChoiceQuestion, OrdersQuestion, SealedQuestion, TargetQuestion
from firstblow.model.words import Action, Status, Why
from firstblow.packs.saves import SAVE_KINDS
from firstblow.referee.bout import SAVE_NAMES, Bout
from firstblow.referee.dice_cup import roll
from firstblow.referee.library import word
from firstblow.referee.names import figures_named, matches
from firstblow.referee.ordering import Wish
from firstblow.referee.reckoning import Method
from firstblow.views.scales import fight_sheets

SAVES = (*SAVE_KINDS, *SAVE_NAMES, "paralysis", "fort", "ref", "will")
LONGEST_LINE = 2000


class Quit(Exception):
    pass


class Commands(Directions):
    def __init__(self, bout: Bout, screen: Screen, save_as: Callable[[Path | None], Path]) -> None:
        super().__init__(bout, screen)
        self.record = bout.record
        self.save_as = save_as

    def obey(self, typed: str) -> None:
        if len(typed) > LONGEST_LINE:
            raise Refusal(f"a line can have at most {LONGEST_LINE:,} characters")
        line = re.sub(r"\s", " ", typed).strip()
        first, _, rest = line.partition(" ")
        command = SHORT.get(first.lower(), first.lower())
        if not line:
            self.record.accept()
        elif isinstance(self.record.question, SealedQuestion | ChoiceQuestion) and command not in COMMANDS:
            self.choose(line)
        elif DICE_LINE.fullmatch(line) and not isinstance(self.record.question, TargetQuestion):
            enter_dice(self.bout, line)
        elif line.lower() in YES + NO:
            self.record.say(line.lower() in YES)
        elif command in COMMANDS and not self.is_order_for(first, rest.strip()):
            if rest and command in BARE:
                raise usage(command)
            getattr(self, f"do_{command}")(*([] if command in BARE else [rest.strip()]))
        else:
            self.declare(line)

    def names(self) -> list[str]:
        return list(self.bout.cast().figures.values())

    def choose(self, line: str) -> None:
        """A secret pick is the next picker's unless a name and a colon come first."""
        who, colon, pick = line.rpartition(":")
        if colon and isinstance(self.record.question, SealedQuestion):
            self.bout.pick(who, pick)
        else:
            self.bout.aim(line)

    def is_order_for(self, first: str, rest: str) -> bool:
        """A figure may be called Mark, and "s strike" may be short for the Spearman."""
        return VERB.match(rest) is not None and first.lower() != "help" and self.names_somebody(first)

    def declare(self, line: str) -> None:
        order = read_order(line, self.names())
        if isinstance(self.record.question, TargetQuestion):
            self.bout.aim(order[1].targets[0] if order and order[1].targets else line)
            return
        who, wish = order or self.new_aim(line)
        remark(self.bout.order([who] if who else [], wish))

    def new_aim(self, line: str) -> tuple[str, Wish]:
        """With no verb, as in "gwen o2", a figure turns its shots, or else its blows, on those foes."""
        question, words = self.record.question, line.split()
        if isinstance(question, OrdersQuestion) and question.why is Why.COMMAND:
            raise Refusal(f'unknown command "{words[0]}"; give an order as `UNIT charge FOE`, or type `?`')
        if (
            not isinstance(question, OrdersQuestion)
            or len(words) < 2
            or not self.names_somebody(words[0], True)
        ):
            guess = nearest(words[0], [*COMMANDS, *VERBS, *YES, *NO])
            hint = f'did you mean "{guess}"? ' if guess else ""
            raise Refusal(f'unknown command "{words[0]}"; {hint}`?` lists what can be typed')
        who, rest = self.name_and_rest(line, "help")
        guess = nearest(rest.split()[0], VERBS)
        if guess and not self.names_somebody(names_in(f"{rest}, ?")[0], True):
            raise Refusal(f'unknown order "{rest.split()[0]}"; did you mean "{guess}"?')
        ordered = [figure.id for figure in figures_named(self.bout.fight, who, self.declaring())]
        shoots = all(order.action is Action.SHOOT for order in question.orders if order.who in ordered)
        return who, Wish(Action.SHOOT if shoots else Action.STRIKE, names_in(rest))

    def declaring(self) -> list[Figure]:
        question = self.record.question
        orders = (
            question.orders
            if isinstance(question, OrdersQuestion) and question.why is not Why.COMMAND
            else ()
        )
        return [self.bout.fight.figures[order.who] for order in orders]

    def names_somebody(self, text: str, or_several: bool = False) -> bool:
        """With `or_several`, it may also be short for more than one name."""
        try:
            figures_named(self.bout.fight, text, self.declaring())
        except Refusal:
            return or_several and bool(matches(text, self.names()))
        return True

    def name_and_rest(self, text: str, command: str) -> tuple[str, str]:
        """The longest start that names somebody, and what follows it."""
        words = text.split()
        if len(words) < 2:
            raise usage(command)
        cuts = [cut for cut in range(len(words) - 1, 0, -1) if self.names_somebody(" ".join(words[:cut]))]
        cut = cuts[0] if cuts else len(words) - 1
        return " ".join(words[:cut]), " ".join(words[cut:])

    def do_undo(self, text: str) -> None:
        self.repeat(self.record.undo, text, "undo")

    def do_redo(self, text: str) -> None:
        self.repeat(self.record.redo, text, "redo")

    def repeat(self, step: Callable[[], None], times: str, command: str) -> None:
        """So many times, or as many as it can."""
        if not re.fullmatch(r"([1-9]\d{0,2})?", times):
            raise usage(command)
        step()
        with suppress(Refusal):
            for _ in range(int(times or 1) - 1):
                step()

    def do_hp(self, text: str) -> None:
        found = re.fullmatch(r"(.+?)\s+([-+−–]?)\s*(\d{1,9})", text)
        if found is None or text.casefold() in map(str.casefold, self.names()):
            raise usage("hp")
        for name in dict.fromkeys(figure.name for figure in self.everyone_in(found[1])):
            if found[2]:
                self.bout.change_hp(name, int(found[3]) * (1 if found[2] == "+" else -1))
            else:
                self.bout.set_hp(name, int(found[3]))

    def everyone_in(self, text: str) -> list[Figure]:
        """Names and groups with commas between. A group leaves out its reserves, who are not there to be hurt."""
        names = [text] if self.names_somebody(text) else names_in(text) or [text]
        figures = [figure for name in names for figure in figures_named(self.bout.fight, name)]
        return [figure for figure in figures if figure.status is not Status.ABSENT] or figures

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
            sides = " or ".join(self.bout.cast().sides)
            raise Refusal(f"{usage('add')}, where SIDE is {sides}")
        remark(self.bout.add(side, member))

    def do_remove(self, text: str) -> None:
        if not text:
            raise usage("remove")
        self.bout.set_status(text, Status.REMOVED)

    def do_kill(self, text: str) -> None:
        if not text:
            raise usage("kill")
        self.bout.set_status(text, Status.DEAD)

    def do_set(self, text: str) -> None:
        who, status = self.name_and_rest(text, "set")
        self.bout.set_status(who, word(Status, status))

    def do_place(self, text: str) -> None:
        who, zone = self.name_and_rest(text, "place")
        self.bout.place(who, re.sub(r"^(?:in|at|on)\s+", "", zone))

    def do_vs(self, text: str) -> None:
        dc = re.search(r"\s*\bdc\s*(\d{1,3})\b", text, re.IGNORECASE)
        text = text if dc is None else text.replace(dc[0], "").strip()
        found = re.fullmatch(r"((?:untrained\s+)?\S+)\s+(.+)", text, re.IGNORECASE)
        if found is None:
            raise usage("vs")
        kind, who = found.groups()
        if kind.lower() not in SAVES and text.split()[-1].lower() in SAVES:
            who, _, kind = text.rpartition(" ")
        self.bout.call_save(kind, names_in(who), *([int(dc[1])] if dc else []))

    def do_inflict(self, text: str) -> None:
        found = re.fullmatch(r"(.*?)(?:\s+[x×]\s?(\d{1,3}))?", text, re.IGNORECASE)
        assert found is not None
        self.bout.inflict(*self.name_and_rest(found[1], "inflict"), int(found[2] or 1))

    def do_score(self, text: str) -> None:
        found = re.fullmatch(r"(.+)\s+(\w+)\s+(\d{1,3})", text)
        if found is None:
            raise usage("score")
        self.bout.set_score(found[1], found[2], int(found[3]))

    def do_luck(self, text: str) -> None:
        found = re.fullmatch(r"(\d{1,3})(\s+after)?(?:\s+by\s+(.+?))?(\s+after)?", text, re.IGNORECASE)
        if found is None:
            raise usage("luck")
        self.bout.burn_luck(int(found[1]), found[3], bool(found[2] or found[4]))

    def do_interrupt(self) -> None:
        self.record.overrule(Interrupt())

    def do_morale(self, text: str) -> None:
        if not text:
            raise usage("morale")
        self.bout.director.call_morale(text)

    def do_skip(self, text: str) -> None:
        if text.lower() == "round":
            self.record.overrule(SkipRound())
        elif text:
            raise usage("skip")
        else:
            self.record.skip()

    def do_auto(self, text: str) -> None:
        self.bout.automate([text] if text else [], True)

    def do_manual(self, text: str) -> None:
        self.bout.automate([text] if text else [], False)

    def do_roll(self, text: str) -> None:
        if not text:
            raise usage("roll")
        thrown = roll(text)
        self.screen.say(f"  {text}: {thrown.working} = {thrown.total}")

    def do_odds(self) -> None:
        """Ctrl-C stops the odds, and not the fight."""
        with suppress(KeyboardInterrupt):
            with progress_bar() as progress:
                found = self.bout.odds(Method(seed=self.record.history.seed), progress)
            show_odds(self.screen, found)

    def do_show(self) -> None:
        for each in fight_sheets(self.bout.fight):
            self.screen.show(each)

    def do_log(self) -> None:
        self.screen.say("\n".join(self.bout.log()))

    def do_save(self, text: str) -> None:
        first, _, rest = text.lower().partition(" ")
        if rest and (first in ("vs", "vs.", "against", *SAVES) or rest.split()[-1] in SAVES):
            raise Refusal(f"`save` keeps the fight in a file; for saving throws, {usage('vs')}")
        name = os.path.expanduser(text.strip("\"'"))  # noqa: PTH111  (Path's raises on an unknown user)
        self.screen.write(f"Saved to {self.save_as(Path(name) if name else None)}")

    def do_help(self, text: str) -> None:
        self.screen.show(help_sheet(text))

    def do_quit(self) -> None:
        raise Quit
