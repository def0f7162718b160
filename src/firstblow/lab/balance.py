"""How many of one member make a fair fight, or a safe one."""

from collections.abc import Iterable
from dataclasses import dataclass

from firstblow.encounters.blueprint import Enlistment, Levy
from firstblow.encounters.roster import Roster
from firstblow.errors import Refusal
from firstblow.lab.subject import Subject, is_paired, name_of, named
from firstblow.lab.sweep import Curve, run_of, swept
from firstblow.odds.intervals import Chance
from firstblow.play.odds import Method, usual_trials
from firstblow.play.trials import Progress, Run
from firstblow.views.lab_results import Balance, Point
from firstblow.views.text.wording import percent

MOST = 512
NEARLY_FAIR = 0.25
FIRST_TRIALS = 30
SURE = 3.5  # standard errors, past which a number needs no more trials


@dataclass(frozen=True)
class Aim:
    """With neither it is a fair fight: the party's chance is as near to even as may be."""

    win: float | None = None  # at least
    death: float | None = None  # at most

    def check(self) -> None:
        if self.win is not None and self.death is not None:
            raise Refusal("aim at a chance of winning or at a chance of a death, not both")
        if not 0 < self.chance < 1:
            raise Refusal(f"the chance to aim at must be over 0% and under 100%, not {self.chance * 100:g}%")

    @property
    def chance(self) -> float:
        return next(each for each in (self.win, self.death, 0.5) if each is not None)

    def measured(self, run: Run) -> Chance:
        chances = run.chances()
        return (chances.wins if self.death is None else chances.losses)[run.fight.party().side]

    def share(self, run: Run) -> float:
        return self.measured(run).value

    def is_met(self, run: Run) -> bool:
        return self.share(run) >= self.chance if self.death is None else self.share(run) <= self.chance

    def is_close(self, run: Run, z: float) -> bool:
        low, high = self.measured(run).interval(z)
        return low < self.chance < high

    def words(self) -> str:
        if self.death is not None:
            return f"at most a {self.death * 100:g}% chance of a death"
        return "a fair fight" if self.win is None else f"at least a {self.win * 100:g}% chance of winning"


class Search:
    """For the edge between too few and too many, by doubling and then halving."""

    def __init__(
        self, subject: Subject, who: str, friendly: bool, aim: Aim, method: Method, progress: Progress
    ) -> None:
        self.subject, self.axis, self.friendly, self.aim = subject, f"{who}.count", friendly, aim
        self.trials, self.seed, self.progress = method.trials, method.drawn_seed(), progress
        self.runs: dict[int, Run] = {}

    @property
    def stopped(self) -> bool:
        return any(run.stopped for run in self.runs.values())

    def is_few(self, count: int) -> bool:
        """Whether it is on the same side of the aim as none would be."""
        return self.aim.is_met(self.runs[count]) != self.friendly

    def try_out(self, count: int) -> None:
        """Only a close call gets all its trials."""
        run = self.runs[count] = run_of(self.subject, {self.axis: count}, self.seed)
        run.extend(min(FIRST_TRIALS, self.trials or FIRST_TRIALS), self.progress)
        full = self.trials or usual_trials(run)
        while run.trials < full and self.aim.is_close(run, SURE) and not run.stopped:
            run.extend(min(full, run.trials * 3), self.progress)

    def greatest_few(self) -> int:
        return max(filter(self.is_few, self.runs), default=0)

    def nearest(self, counts: Iterable[int]) -> int:
        """To the aim; of equals, the least."""
        return min(sorted(counts), key=lambda count: abs(self.aim.share(self.runs[count]) - self.aim.chance))

    def next_to_try(self) -> int | None:
        """Under morale more foes can help the party, by falling early, so it looks on past the nearest miss."""
        low = self.greatest_few()
        high = min((count for count in self.runs if count > low), default=None)
        if high is None:
            wanted = [min(MOST, max(1, low * 2))]
        elif high - low > 1:
            wanted = [(low + high) // 2]
        else:
            best = self.nearest(count for count in self.runs if count > low)
            wanted = [best + 1, best + 2, best * 2] * self.runs[high].fight.rules.morale
        return next((count for count in wanted if count <= MOST and count not in self.runs), None)

    def bracket(self) -> list[int]:
        """The greatest number that is few, and the nearest to the aim of those past it. Either may be untried."""
        while not self.stopped and (count := self.next_to_try()) is not None:
            self.try_out(count)
        low = self.greatest_few()
        past = [count for count in self.runs if count > low]
        return [low, self.nearest(past) if past and not self.friendly else low + 1]

    def exceptions(self, edge: int) -> list[int]:
        """The lesser numbers that are surely not few."""
        return [
            count
            for count, run in sorted(self.runs.items())
            if count < edge and not self.is_few(count) and not self.aim.is_close(run, SURE)
        ]

    def settle(self) -> list[int]:
        """The two at the edge get all their trials, and if that moves the edge it is sought again."""
        edge: list[int] = []
        while edge != (edge := self.bracket()) and not self.stopped:
            for run in [self.runs[count] for count in edge if count in self.runs]:
                if not self.stopped:
                    run.extend(self.trials or max(run.trials, usual_trials(run)), self.progress)
        return edge


def find_balance(subject: Subject, who: str | None, aim: Aim, method: Method, progress: Progress) -> Balance:
    method.check()
    aim.check()
    roster = subject.roster()
    if is_paired(roster):
        raise Refusal(
            "a duel or a joust is of one against one; sweep a level, hit points or a weapon instead"
        )
    part = _part(roster, who)
    name = name_of(part)
    search = Search(subject, name, roster.fight.sides[part.side].party, aim, method, progress)
    few, many = search.settle()
    curve = Curve()
    for tried, run in sorted(search.runs.items()):
        curve.add({search.axis: tried}, run)
    points = dict(zip(sorted(search.runs), curve.points, strict=True))
    count = None if search.stopped else _answer(search, few, many)
    verdict = _verdict(search, name, count, points, many > MOST)
    return Balance(name, count, verdict, swept(subject, roster, curve.points, search.stopped, search.seed))


def _part(roster: Roster, who: str | None) -> Enlistment | Levy:
    """Of several, the most numerous; by default, among the foes."""
    fight, blueprint = roster.fight, roster.blueprint
    foes = next((side for side in reversed(fight.sides) if not side.party), fight.sides[-1])
    parts = named(blueprint, who or foes.name)
    sizes = [each.creature.name for each in fight.figures]
    units = {unit.name: unit.figures for unit in fight.battle.units}
    part = max(parts, key=lambda each: units.get(name_of(each)) or sizes.count(name_of(each)))
    if len({each.side for each in named(blueprint, name_of(part))}) > 1:
        raise Refusal(f'two sides have "{name_of(part)}"; give one of them a name of its own')
    return part


def _answer(search: Search, few: int, many: int) -> int | None:
    runs, aim = search.runs, search.aim
    if aim == Aim() and few == 0 and abs(aim.share(runs[many]) - 0.5) > NEARLY_FAIR:
        return None
    if aim == Aim() and many <= MOST:
        return search.nearest(each for each in (few, many) if each in runs)
    count = many if search.friendly else few
    return count if count in runs and (aim != Aim() or many <= MOST) else None


def _verdict(search: Search, name: str, count: int | None, points: dict[int, Point], endless: bool) -> str:
    aim = search.aim
    if search.stopped:
        return "Stopped before the number was found."
    if count is None:
        extreme = max(points) if endless else search.nearest(points)
        return f"No number makes {aim.words()}: even with {name} ×{extreme}, {_fate(points[extreme])}."
    lead = "The nearest to" if aim == Aim() else "The fewest for" if search.friendly else "The most for"
    beyond = f" No more than {MOST} were tried." * endless
    close = aim != Aim() and aim.is_close(search.runs[count], 2)
    doubt = " That is too close to the aim to be sure; more trials would tell." * close
    uneven = "".join(
        f" The chances do not run one way: with {name} ×{each}, {_fate(points[each])}."
        for each in search.exceptions(count)[:1]
    )
    return f"{lead} {aim.words()} is {name} ×{count}: {_fate(points[count])}.{doubt}{beyond}{uneven}"


def _fate(point: Point) -> str:
    win, death = percent(point.win.value, 1), percent(point.any_death.value, 1)
    return f"the party wins {win} and loses somebody {death} of the time"
