"""A fight in play, by names: what every screen does with one."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

from firstblow.encounters.blueprint import Enlistment
from firstblow.encounters.members import read_member
from firstblow.encounters.roster import Roster
from firstblow.engine.record import Record
from firstblow.errors import Refusal, plain, unknown
from firstblow.model import entries
from firstblow.model.enums import Status, Why
from firstblow.model.figure import Figure
from firstblow.model.history import History, Step
from firstblow.model.orders import Order
from firstblow.model.questions import ChoiceQuestion, SealedQuestion, TargetQuestion
from firstblow.odds.quick import quick_table
from firstblow.packs.resolve.feats import known_or_own, low_target_warning
from firstblow.packs.resolve.saves import FIFTH_AS_DCC
from firstblow.packs.toml.document import TomlTable, placed
from firstblow.play.figure_orders import OrderRequest, orders_for
from firstblow.play.loose_dice import fresh_seed
from firstblow.play.names import figure_named, figures_named, one_of, read_pick, side_named, zone_named
from firstblow.play.odds import Method, reckon
from firstblow.play.scale_commands import Director
from firstblow.play.trials import Progress, unwatched
from firstblow.play.unit_orders import commands_for
from firstblow.store import saved_fight
from firstblow.views.battlefield import listed_units, unit_summary
from firstblow.views.lab_results import Odds
from firstblow.views.roster import combatants
from firstblow.views.scene import LogLine
from firstblow.views.text import log
from firstblow.views.text.events import sentence
from firstblow.views.text.names import Names

SAVE_NAMES = {
    "fortitude": "fort",
    "reflex": "ref",
    "death": "poison",
    "stone": "petrify",
    "wand": "wands",
    "spell": "spells",
    "magic": "spells",
}
REVISABLE = ("name", "ac", "hd", "level", "attack", "damage", "weapon", "move", "morale", "morale_bonus")


def opening(roster: Roster, seed: int, auto: Iterable[int] = ()) -> History:
    return History(seed, [Step(roster.fight.position(), 0, tuple(sorted(set(auto))))])


class LiveFight:
    def __init__(self, roster: Roster, history: History) -> None:
        self.roster = roster
        self.fight = roster.fight
        self.record = Record(roster.fight, history, quick_table)
        self.director = Director(roster, self.record)

    @staticmethod
    def begin(roster: Roster, seed: int | None, auto: bool | Sequence[str]) -> "LiveFight":
        fight = roster.fight
        sides = (
            (fight.sides if auto else [])
            if isinstance(auto, bool)
            else [side_named(fight, each) for each in auto]
        )
        return LiveFight(
            roster, opening(roster, fresh_seed() if seed is None else seed, [side.side for side in sides])
        )

    @staticmethod
    def loads(text: str) -> "LiveFight":
        blueprint, history = saved_fight.loads(text)
        try:
            with placed([]):
                live = LiveFight(Roster(blueprint), history)
            live.log()
        except (LookupError, TypeError, ValueError) as error:
            raise Refusal(f"this saved fight is damaged: {error}") from None
        return live

    @staticmethod
    def read(path: Path) -> "LiveFight":
        text = saved_fight.read(path)
        try:
            return LiveFight.loads(text)
        except Refusal as refusal:
            raise refusal.at(str(path)) from None

    def dumps(self) -> str:
        return saved_fight.dumps(self.roster.blueprint, self.record.history)

    def names(self) -> Names:
        return Names.of(self.fight)

    def log(self) -> list[str]:
        return [line.text for line in self.log_lines()]

    def log_lines(self) -> list[LogLine]:
        return log.lines(self.record.history.steps, partial(sentence, self.names()))

    def summary(self) -> dict[str, Any]:
        fight, names = self.fight, self.names()
        return {
            "winner": None if fight.winner is None else fight.winner.name,
            "over": fight.ending is not None,
            "ending": fight.ending,
            "rounds": fight.round,
            "rules": self.roster.pack.name,
            "seed": self.record.history.seed,
            "combatants": [asdict(each) for each in combatants(fight)],
            "units": [asdict(unit_summary(fight, unit)) for unit in listed_units(fight)],
            "figures": {str(number): name for number, name in names.figures.items()},
            "sides": names.sides,
            "events": [{**asdict(event), "text": sentence(names, event)} for event in self.record.events()],
        }

    def odds(self, method: Method, progress: Progress = unwatched) -> Odds:
        return reckon(Roster(self.roster.blueprint, self.roster.pack), self.record.history, method, progress)

    def aim(self, foe: str) -> None:
        """Answer in words: a new target, one of some choices, or the next secret pick."""
        question = self.record.question
        if isinstance(question, ChoiceQuestion):
            return self.choose(foe)
        if isinstance(question, SealedQuestion):
            return self.pick(None, foe)
        likely = (
            [self.fight.figures[each] for each in question.foes]
            if isinstance(question, TargetQuestion)
            else None
        )
        return self.record.aim(figure_named(self.fight, foe, likely).id)

    def pick(self, who: str | None, text: str) -> None:
        """A word for each menu, with commas between; each may be shortened. By default it is the first to pick."""
        question = self.record.open_question()
        if not isinstance(question, SealedQuestion):
            raise Refusal("no sealed choice is due")
        waiting = [self.fight.figures[each.who] for each in question.pickers if not each.ready]
        figure = waiting[0] if who is None else figure_named(self.fight, who, waiting)
        self.record.pick(figure.id, read_pick(text, question.pickers[0].menus) if text.strip() else None)

    def choose(self, text: str) -> None:
        question = self.record.open_question()
        if not isinstance(question, ChoiceQuestion):
            raise Refusal("no such choice is due")
        self.record.choose(
            one_of(
                "choice",
                " ".join(re.split(r"\W+", text)),
                [each.replace(",", "") for each in question.options],
            )
        )

    def burn_luck(self, points: int, who: str | None = None, after: bool = False) -> None:
        burner = None if who is None else figure_named(self.fight, who).id
        (self.record.burn_luck_after if after else self.record.burn_luck)(points, burner)

    def order(self, who: Sequence[str], request: OrderRequest) -> list[str]:
        """Amend the open declaration, for all who are declaring if nobody is named. Returns any warnings."""
        question = self.record.declaration()
        if question.why is Why.COMMAND:
            return self.amend(commands_for(self.fight, question, who, request))
        return self.amend(orders_for(self.roster, question, who, request))

    def amend(self, orders: list[Order]) -> list[str]:
        self.record.amend(orders)
        feats = [
            (order.feat, order.targets[0]) for order in orders if order.feat is not None and order.targets
        ]
        for feat, foe in feats:
            stakes = self.fight.rules.effects.get(feat.stakes)
            if stakes is not None and stakes.draws_foe:
                self._hold_in_reserve(self.fight.figures[foe])
        return [warning for feat, _ in feats if (warning := low_target_warning(feat.target))]

    def _hold_in_reserve(self, foe: Figure) -> None:
        """Ruling: where the stakes draw another foe and none is waiting, it is one more of the same kind."""
        side = self.fight.side_of(foe)
        if not any(figure.reserve and figure.status is Status.ABSENT for figure in side.figures):
            member = {key: value for key, value in self.roster.members[foe.crowd].items() if key != "hp"}
            self.roster.enlist(Enlistment(foe.side, {**member, "count": 1, "reserve": True}, late=True))
            self.record.run()

    def skip(self, round: bool) -> None:
        """The open question, or the rest of the round."""
        if round:
            self.record.overrule(entries.SkipRound())
        else:
            self.record.skip()

    def interrupt(self) -> None:
        self.record.overrule(entries.Interrupt())

    def set_hp(self, who: str, hp: int, max_hp: int | None = None) -> None:
        self.record.overrule(entries.SetHitPoints(figure_named(self.fight, who).id, hp, max_hp))

    def revise(self, who: str, changes: TomlTable) -> None:
        figure = figure_named(self.fight, who)
        if not changes or figure.status is Status.ABSENT:
            raise Refusal(f"{figure.name} has not joined the fight" if changes else "nothing was changed")
        with placed([]):
            form = self.roster.revise(figure, changes)
        self.record.overrule(
            entries.Revise(figure.id, form, tuple((key, str(value)) for key, value in changes.items()))
        )

    def change_hp(self, who: str, change: int) -> None:
        """Healing stops at its full hit points."""
        figure = figure_named(self.fight, who)
        self.record.overrule(entries.SetHitPoints(figure.id, min(max(0, figure.hp + change), figure.max_hp)))

    def impose(self, who: str, condition: str, rounds: int = 0, until: str | None = None) -> list[str]:
        """Returns a note if the pack lacks the condition."""
        name = known_or_own(self.roster.pack, "conditions", condition)
        ends = None if until is None else figure_named(self.fight, until).id
        figures = tuple(figure.id for figure in figures_named(self.fight, who))
        self.record.overrule(entries.Impose(figures, name, rounds, ends))
        reminder = f'"{condition}" is not a condition of these rules, so it is only a reminder'
        return [] if name in self.fight.rules.conditions else [reminder]

    def lift(self, who: str, condition: str) -> None:
        figure = figure_named(self.fight, who)
        held = {plain(mark.condition.name): mark.condition.name for mark in figure.marks}
        name = held.get(plain(condition)) or known_or_own(self.roster.pack, "conditions", condition)
        self.record.overrule(entries.Lift(figure.id, name))

    def add(self, side: str, member: str | TomlTable) -> list[str]:
        """Returns remarks on what was guessed. A count in dice is rolled here."""
        remarks: list[str] = []
        with placed([]):
            drawn = self.roster.as_drawn(side_named(self.fight, side).side, member)
            members = read_member(self.roster.pack, drawn, remarks)
        self.bring_in(self.enlist(side, members))
        return remarks

    def enlist(self, side: str, members: list[TomlTable]) -> list[Figure]:
        with placed([]):
            return self.roster.reinforce(side_named(self.fight, side).side, members, self.record.history.seed)

    def bring_in(self, figures: list[Figure]) -> None:
        self.record.overrule(entries.SetStatus(tuple(figure.id for figure in figures), Status.FIGHTING))

    def set_status(self, who: str, status: Status) -> None:
        self.record.overrule(
            entries.SetStatus(tuple(each.id for each in figures_named(self.fight, who)), status)
        )

    def place(self, who: str, zone: str) -> None:
        figures = tuple(figure.id for figure in figures_named(self.fight, who))
        self.record.overrule(entries.Place(figures, zone_named(self.fight, zone)))

    def call_save(self, kind: str, who: Sequence[str], dc: int = 12) -> None:
        """It may be a check: under DCC "agility", "untrained agility" or "luck", or else "wisdom check"."""
        rules, ability = self.fight.rules, plain(kind).removeprefix("untrained ").removesuffix(" check")
        own = {
            name: each for name, each in rules.save_names.items() if name not in FIFTH_AS_DCC or name == each
        }
        names = own | {alias: own[name] for alias, name in SAVE_NAMES.items()}
        if plain(kind) not in names and ability not in self.abilities():
            raise unknown("saving throw", kind, [*names, *self.abilities()])
        figures = tuple(dict.fromkeys(each.id for name in who for each in figures_named(self.fight, name)))
        if plain(kind) in names:
            self.record.overrule(entries.CallSave(figures, names[plain(kind)], dc))
        else:
            self.record.overrule(
                entries.CallCheck(figures, ability, dc, not plain(kind).startswith("untrained"))
            )

    def abilities(self) -> list[str]:
        """Those that are checked, burned and lost in play."""
        return list(self.roster.pack.data.abilities) if self.fight.rules.ascending else []

    def set_score(self, who: str, score: str, value: int) -> None:
        if not self.abilities():
            raise Refusal("under these rules no ability changes in a fight")
        scores = [*self.abilities(), "disapproval"]
        figure = figure_named(self.fight, who)
        self.record.overrule(entries.SetScore(figure.id, scores[one_of("score", score, scores)], value))

    def inflict(self, who: str, effect: str, times: int) -> None:
        figures = tuple(figure.id for figure in figures_named(self.fight, who))
        self.record.overrule(entries.Inflict(figures, self.roster.pack.key("effects", effect), times))

    def automate(self, sides: Sequence[str], on: bool) -> None:
        """With no sides named, all of them."""
        chosen = [side_named(self.fight, name) for name in sides] or self.fight.sides
        self.record.overrule(entries.Automate(tuple(side.side for side in chosen), on))
