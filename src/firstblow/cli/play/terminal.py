"""The loop of play: show what has happened, put the open question, take a line."""

import re
import sys
from collections.abc import Callable
from contextlib import suppress
from getpass import getpass

from firstblow.cli.output import complain, print_json
from firstblow.cli.play.commands import obey
from firstblow.cli.play.queries import Quit
from firstblow.cli.screen import Screen
from firstblow.errors import Refusal
from firstblow.model.enums import Scale, Why
from firstblow.model.questions import (
    ChoiceQuestion,
    OrdersQuestion,
    Question,
    RollQuestion,
    SealedQuestion,
    TargetQuestion,
    YesNoQuestion,
)
from firstblow.play.fight_state import FightState
from firstblow.play.hosts import Host
from firstblow.play.live_fight import LiveFight
from firstblow.play.single_roll import boss_views
from firstblow.views.battlefield import field_sheet
from firstblow.views.roster import combatants
from firstblow.views.seats.scales import (
    boss_sheet,
    fight_sheets,
    quick_sheet,
    quick_view,
    running_scales,
)
from firstblow.views.text.battle_events import QUICK_TABLE
from firstblow.views.text.orders import ask
from firstblow.views.text.rolls import HANDFUL

RECAP = 12  # lines of the log shown on resuming
AMENDMENTS = {Why.DECLARE: "NAME strike", Why.PARRY: "NAME parry", Why.COMMAND: "UNIT charge"}
HEADING = re.compile(r"(Round|Battle turn) \d+")
ON_DUELS = (
    "Aggressive beats defensive, which beats deceptive, which beats aggressive. The winner gains momentum, and "
    "that tactic's bonus: to damage, to armour or to hit."
)
ON_JOUSTS = "Pick an aim and a seat, as `helm, steady`. `firstblow rules joust` has what comes of each pair."
WELCOME = "Type each roll, or press Enter to roll it. `u` undoes, `?` helps, `q` stops."


def at_keyboard() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


class Terminal:
    """With `as_json` the dialogue is on standard error, and the fight's summary follows on standard output."""

    def __init__(self, host: Host, as_json: bool, resumed: bool) -> None:
        self.live = LiveFight(host)
        self.as_json = as_json
        self.screen = Screen(stderr=as_json)
        self.shown = self.state.log()[:-RECAP] if resumed else []
        self.refused = False
        self.primed: set[Why] = set()
        fight = self.state.fight
        self.round, self.turn = fight.round, fight.round + fight.battle.ahead
        self.bosses: dict[str, object] = {}

    @property
    def state(self) -> FightState:
        return self.live.state

    def recount(self) -> None:
        """A fight that has played itself out."""
        if self.as_json:
            print_json(self.state.summary())
        else:
            self.introduce()
            self.catch_up()

    def play(self, parting: Callable[[], str]) -> None:
        """`parting` gives the last words, on how to go on."""
        with suppress(ImportError):
            import readline  # noqa: F401  (gives input() line editing and history)
        self.introduce()
        self.screen.say(f"{WELCOME}\n", "dim")
        self.screen.show_all(fight_sheets(self.state.fight, (), self.state.hidden))
        self.show_bosses()
        with suppress(Quit, EOFError, KeyboardInterrupt):
            while True:
                self.take_turn()
        self.screen.write(f"\n{parting()}".rstrip())
        if self.as_json:
            print_json(self.state.summary())
        if self.refused and not at_keyboard():
            sys.exit(2)

    def introduce(self) -> None:
        blueprint = self.state.roster.blueprint
        self.screen.say(f"{blueprint.title} ({blueprint.pack_name}, seed {self.state.history.seed})", "bold")
        if blueprint.description:
            self.screen.say(blueprint.description)

    def take_turn(self) -> None:
        question = self.state.question
        table = quick_view(self.state.history.steps[-1]) if isinstance(question, YesNoQuestion) else None
        self.catch_up(table is not None)
        self.sum_up()
        if table is not None:
            self.screen.show(quick_sheet(table))
        if isinstance(question, SealedQuestion) and question.why not in self.primed:
            self.primed.add(question.why)
            self.screen.say(ON_JOUSTS if question.why is Why.TILT else ON_DUELS, "dim")
        if question is not None:
            self.screen.say(self.scale() + ask(self.state.names(), question), "bold cyan")
        line = self.read(self.hint(question), isinstance(question, SealedQuestion))
        try:
            if question is None and not line.strip():
                raise Quit
            obey(line, self.live, self.screen)
        except Refusal as refusal:
            self.refused = True
            complain(refusal)

    def scale(self) -> str:
        """Where one scale runs inside another, whose turn it is."""
        scales = running_scales(self.state.fight, self.state.history.steps)
        return "".join(f"({each.scale}) " for each in scales if each.now and len(scales) > 1)

    def hint(self, question: Question | None) -> str:
        if question is None:
            return "Enter ends, u undoes"
        if isinstance(question, RollQuestion):
            kept = self.state.kept_dice()
            rolls = "The hits, or Enter rolls" if HANDFUL.fullmatch(question.terms.dice) else "Enter rolls"
            if self.state.unasked_declaration() is not None:
                rolls += "; or first NAME flee, NAME withdraw"
            return rolls if kept is None else f"Enter keeps {','.join(map(str, kept))}"
        if isinstance(question, OrdersQuestion):
            if question.why is Why.INTENTION:
                return "Enter accepts, or NAME cast SPELL, NAME flee, NAME withdraw"
            if question.why is Why.DECLARE and self.bosses and self.state.fight.sides[question.side].party:
                return "Enter accepts, or NAME seek [OPENING], or NAME finish"
            return f"Enter accepts, or {AMENDMENTS[question.why]} FOE"
        if isinstance(question, TargetQuestion):
            return f"Enter for {self.state.fight.figures[question.default].name}"
        if isinstance(question, ChoiceQuestion):
            return f"Enter for {question.options[question.default]}"
        if isinstance(question, SealedQuestion):
            picker = next(each for each in question.pickers if not each.ready)
            return f"{self.state.fight.figures[picker.who].name} types unseen; Enter picks by chance"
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

    def catch_up(self, table_follows: bool = False) -> None:
        """Print what the log has lost to an undo, and what it has gained."""
        log = self.state.log()
        same = next(
            (n for n, pair in enumerate(zip(log, self.shown, strict=False)) if pair[0] != pair[1]), None
        )
        same = min(len(log), len(self.shown)) if same is None else same
        undone = self.shown[same:]
        for line in undone[:RECAP] + [f"and {len(undone) - RECAP} more lines"] * (len(undone) > RECAP):
            self.screen.say(f"  undone: {line}", "dim")
        for line in log[same:]:
            if table_follows and line.startswith(QUICK_TABLE):
                continue
            heading = HEADING.fullmatch(line)
            self.screen.say(f"\n{line}" if heading else f"  {line}", "bold" if heading else "")
        if log != self.shown and self.state.question is None:
            self.screen.say()
            self.screen.show_all(fight_sheets(self.state.fight, (), self.state.hidden))
        self.shown = log

    def show_bosses(self) -> None:
        """Each as it comes, and again when its terms or its openings are changed, or the roll falls due."""
        shown, self.bosses = self.bosses, {}
        for boss in boss_views(self.state.fight, self.state.names(), True):
            is_due = sum(each.state == "won" for each in boss.openings) >= (boss.needs or 0)
            openings = [(each.name, each.eases) for each in boss.openings]
            self.bosses[boss.name] = boss.terms, boss.needs, boss.barred, openings, is_due
            if self.bosses[boss.name] != shown.get(boss.name):
                self.screen.show(boss_sheet(boss))

    def sum_up(self) -> None:
        """Each new round starts with the hit points of those still fighting. A joust takes none.

        Each new battle turn starts with the field.
        """
        fight = self.state.fight
        turn = fight.round + fight.battle.ahead
        if fight.playing is Scale.MASS and turn > self.turn and self.state.question is not None:
            self.screen.show(field_sheet(fight))
        self.turn = turn
        self.show_bosses()
        if (
            fight.round > self.round
            and fight.playing is not Scale.MASS
            and fight.scale is not Scale.JOUST
            and self.state.question is not None
        ):
            fighting = [each for each in combatants(fight) if each.status == "fighting"]
            for side in dict.fromkeys(each.side for each in fighting):
                figures = ", ".join(f"{each.name} ({each.hp})" for each in fighting if each.side == side)
                self.screen.say(f"  {side}, hp: {figures}", "dim")
        self.round = fight.round
