"""Reading a step's entries back in order, and applying the referee's overrides where they were made."""

from collections.abc import Callable
from typing import Final
from zlib import crc32

from firstblow.dice import Dice, Stream
from firstblow.engine.overrides.figures import RoundSkipped, apply_override
from firstblow.engine.tactics.tactician import Tactician
from firstblow.model.arbiter import Arbiter
from firstblow.model.entries import (
    Answer,
    Automate,
    BurnLuck,
    Conceal,
    Entry,
    Modify,
    Override,
    Ruling,
    SetScale,
)
from firstblow.model.enums import Why
from firstblow.model.events import Overruled
from firstblow.model.fight import Fight
from firstblow.model.figure import FigureSet, Roller
from firstblow.model.history import History, Step
from firstblow.model.questions import Question
from firstblow.model.roll import Roll
from firstblow.rules.common.luck import luck_gain, spend_luck
from firstblow.rules.common.upkeep import forget_the_round
from firstblow.rules.nesting import act_step, close_step


class Open(Exception):
    """The entries have run out at a question that somebody must answer."""

    def __init__(self, question: Question) -> None:
        super().__init__()
        self.question = question


class Astray(Exception):
    """An entry does not fit its question, as when a rule has been corrected since it was saved."""


class Replay(Tactician):
    """With `then`, another arbiter takes over where the entries end: odds from the middle of a round."""

    def __init__(self, fight: Fight, history: History, then: Tactician | None) -> None:
        super().__init__(then is None or then.listening)
        self.forecasts = then is not None
        if then is not None and then.listening:
            self.events = then.events
        step = history.steps[-1]
        self.fight: Final = fight
        self.history: Final = history
        self.then: Final = then
        self.heir: Tactician | None = None  # `then`, once nothing that was entered can bear on any question
        self.step_number = len(history.steps) - 1
        self.entries: Final[list[Entry]] = list(step.entries)
        self.has_rulings: Final = any(isinstance(entry, Ruling) for entry in step.entries)
        # Play has shown that these answers fit their questions, and no ruling will name one by its key.
        self.by_rote: Final = then is not None and not self.has_rulings
        self.read = 0
        self.pauses = 0
        self.auto = set(step.auto)
        self.hidden = set(step.hidden)
        self.unseen: FigureSet = self.with_mounts(self.hidden)
        self.answers_for: Callable[[int], bool] | None = None  # a figure whose side is not left to itself
        self.modifiers: dict[str, int] = {}  # the referee's own, by the key of their roll
        self.luck: dict[str, int] = {}  # and what burning Luck has added
        self.cancelled: set[str] = set()
        self.asked: dict[str, int] = {}
        self.stream = Stream(0)
        self.proposing = False  # tactics are drawing lots, from `stream`
        self.lots = 0
        self.hand_over()

    def rewind(self) -> None:
        """Back to the first entry, for another trial. Only a replay by rote has nothing else to forget."""
        self.read = self.pauses = self.lots = 0
        self.hand_over()

    def prepare(self, why: Why, who: Roller, dice: Dice) -> Roll:
        """A new one where an override may call for a roll while another waits."""
        if self.heir is not None:
            return self.heir.prepare(why, who, dice)
        roll = self.scratch if self.by_rote and not self.listening else Roll(self.listening)
        roll.skipped = False
        return roll.begin(why, who, dice)

    def lot(self, count: int) -> int:
        then = self.then
        if then is not None and self.read == len(self.entries):
            return then.lot(count)
        if self.proposing:
            return self.stream.below(count)
        # A rule's own lot is not recorded, so it must come out the same at every replay.
        self.lots += 1
        return stream_for(self.history.seed, f"{self.step_number}/lot/{self.lots}").below(count)

    def weigh(self, chance: float) -> bool:
        then = self.then
        assert then is not None
        return then.weigh(chance)

    def pause(self, fight: Fight) -> None:
        self.pauses += 1
        self.proposing = False
        self.apply_rulings(False)
        if fight.hidden or len(self.hidden):
            self.veil()

    def veil(self) -> None:
        """Ruling: the party treats a hidden foe like one at its back, and can neither strike nor parry it."""
        fight = self.fight
        revealed, fight.hidden = fight.hidden, self.unseen
        fight.lines_drawn = fight.lines_drawn and revealed == fight.hidden
        for side in fight.sides:
            if side.party:
                for figure in side.figures:
                    figure.behind = figure.behind & ~revealed | fight.hidden

    def with_mounts(self, riders: set[int]) -> FigureSet:
        if not riders:
            return 0
        return sum([figure.bit for figure in self.fight.figures if (figure.rider or figure).id in riders])

    def is_asked(self, who: Roller) -> bool:
        """A person answers for it, and not the program."""
        answers_for = self.answers_for
        return who.side not in self.auto and (answers_for is None or not answers_for(who.id))

    def key(self, why: Why, who: Roller) -> str:
        """The same roll of the same round has the same key, and so the same dice, after any undo."""
        self.proposing = False
        if self.by_rote:
            return ""
        stem = f"{self.step_number}/{why.value}/{who.side}/{who.id}"
        self.asked[stem] = self.asked.get(stem, 0) + 1
        return f"{stem}/{self.asked[stem]}"

    def seed_for(self, key: str) -> None:
        if self.then is None:
            self.stream, self.proposing = stream_for(self.history.seed, key), True

    def recorded(self, key: str) -> Answer | None:
        """The next answer, after any overrides that came before it."""
        self.apply_rulings(True)
        if self.read == len(self.entries):
            return None
        entry = self.entries[self.read]
        if isinstance(entry, Ruling) or not (self.by_rote or entry.key == key):
            raise Astray
        self.step_on()
        return entry

    def record(self, answer: Answer) -> None:
        self.entries.append(answer)
        self.proposing = False  # as it will be when the answer is read back
        self.step_on()

    def step_on(self) -> None:
        self.read += 1
        self.hand_over()

    def hand_over(self) -> None:
        then = self.then if self.read == len(self.entries) else None
        self.enumerates = then is not None and then.enumerates
        self.heir = None if self.has_rulings and (self.modifiers or self.luck or self.cancelled) else then

    def apply_rulings(self, overdue: bool) -> None:
        """Those made at this pause, or with `overdue` all that come next. An override may itself pause."""
        while self.has_rulings and self.read < len(self.entries):
            entry = self.entries[self.read]
            if not isinstance(entry, Ruling) or (entry.at > self.pauses and not overdue):
                return
            self.step_on()
            self.apply(entry.override)
            self.hand_over()

    def apply(self, override: Override) -> None:
        if isinstance(override, Conceal):
            self.hidden = set(override.who)
            self.unseen = self.with_mounts(self.hidden)
            self.veil()
            return
        if isinstance(override, BurnLuck):
            self.burn(override)
            return
        self.tell(Overruled(override))
        if isinstance(override, Automate):
            self.auto = self.auto | set(override.sides) if override.on else self.auto - set(override.sides)
        elif isinstance(override, Modify):
            self.modifiers[override.key] = self.modifiers.get(override.key, 0) + override.amount
        else:
            apply_override(self, self.fight, override, self.pauses <= 1)

    def burn(self, burn: BurnLuck) -> None:
        burner = self.fight.figures[burn.who]
        spend_luck(self, burner, burn.points, roller_of(burn.key) != burner.id)
        if burn.cancels:
            self.cancelled.add(burn.key)
        else:
            self.luck[burn.key] = luck_gain(self, burner, burn.points)


def roller_of(key: str) -> int:
    return int(key.split("/")[3])


def stream_for(seed: int, key: str) -> Stream:
    return Stream(seed, crc32(key.encode()))


def note_bosses_to_be(fight: Fight, step: Step) -> None:
    """The roster has them as bosses already, which must not ward off the blows that came before the ruling."""
    overrides = [entry.override for entry in step.entries if isinstance(entry, Ruling)]
    made = [each.boss for each in overrides if isinstance(each, SetScale)]
    for boss in fight.bosses:
        boss.boss_to_be = boss.id in made


def replay_step(arbiter: Arbiter, fight: Fight, step: Step) -> None:
    """Play a step from its checkpoint. A skipped round still closes: harm lands and time passes."""
    if fight.bosses:
        note_bosses_to_be(fight, step)
    fight.restore(step.position, step.rounds_before)
    forget_the_round(fight)  # an override may call for blows where no round opens, as in a battle turn
    try:  # noqa: SIM105 (`suppress` would cost every trial of the odds a microsecond)
        act_step(arbiter, fight)
    except RoundSkipped:
        pass
    deferring = fight.deferring
    while True:
        try:
            close_step(arbiter, fight)
            return
        except RoundSkipped:
            fight.deferring = deferring  # the skip may have come while the round's harm was landing
