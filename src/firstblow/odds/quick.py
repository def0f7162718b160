"""Quick combat's table: this very fight, played carelessly many times, with one result kept at each percentile."""

from typing import Final, final

from firstblow.dice import Stream
from firstblow.engine.arbiters.automatic import Automatic
from firstblow.model import ledger
from firstblow.model.enums import Scale, Status
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure, has
from firstblow.model.quick_table import Band, Cost, Fate, Prospect, QuickTable, Row, Tally
from firstblow.odds.casualties import counts_as_dead
from firstblow.rules.common.allegiance import dismiss_servants
from firstblow.rules.common.lasting import abilities_in_play, is_left_behind, lasting_of
from firstblow.rules.common.upkeep import open_round
from firstblow.rules.ending import is_stuck, judge
from firstblow.rules.nesting import clear_the_field, close_scale, end_duel, fight_round

ROWS: Final = 100
LONGEST: Final = 100  # rounds, after which a playing is given up as not won
CAREFUL_SHARE: Final = 3  # careful play is only summed up, so it gets this many times fewer trials
MOST_WORK: Final = 120_000  # figures times rounds; a long fight gets fewer trials, but never under a row each
WOUND_BANDS: Final = 3


@final
class Playing:
    """How one trial came out for the party. Its dice can be had again from its number."""

    def __init__(self, trial: int, won: bool, deaths: int, hp: int, rounds: int) -> None:
        self.trial, self.won, self.deaths, self.hp, self.rounds = trial, won, deaths, hp, rounds
        self.fatal = deaths > 0  # in the end, when some of those deaths may have proved not to be

    def rank(self) -> tuple[bool, int, int, int, int]:
        return self.won, -self.deaths, -self.hp, -self.rounds, self.trial


@final
class Trials:
    """The figures' fight, from where it stands to its end. Any battle around it waits."""

    def __init__(self, fight: Fight, seed: int) -> None:
        self.fight, self.seed = fight, seed
        self.position = fight.position()
        self.stream = Stream(seed)
        self.arbiter = Automatic(self.stream)
        self.before = [fate_of(fight, figure) for figure in fight.figures]
        self.counts = [counts_of(figure) for figure in fight.figures]
        self.party = [
            each for each in fight.party().figures if each.status is not Status.DEAD and each.is_counted()
        ]

    def fight_it_out(self, scale: Scale, trial: int) -> None:
        fight, arbiter = self.fight, self.arbiter
        self.stream.reseed(self.seed, trial)
        fight.restore(self.position, 0)
        fight.begun, fight.scale, fight.playing = True, scale, scale
        fight.settle_scale()
        while fight.contested() and fight.round < LONGEST:
            open_round(arbiter, fight)
            fight_round(arbiter, fight)
            close_scale(arbiter, fight)
            dismiss_servants(arbiter, fight)
            if fight.has_duel:
                end_duel(arbiter, fight)
                fight.settle_scale()
            if fight.contested() and is_stuck(arbiter, fight):
                break

    def play(self, scale: Scale, trial: int) -> Playing:
        """Where the fallen are rolled over, that is done at the table, and so a row has them all for dead."""
        fight = self.fight
        self.fight_it_out(scale, trial)
        won, fallen = fight.party().standing > 0 and not fight.contested(), self.dead()
        hp = sum([max(0, self.before[each.id][1] - each.hp) for each in self.party])
        judge(self.arbiter, fight)
        if fight.ending is not None:
            clear_the_field(self.arbiter, fight)
        dead = self.dead()
        playing = Playing(
            trial, won, max(fallen, dead) if fight.rules.bleeding_out else dead, hp, fight.round
        )
        playing.fatal = dead > 0
        return playing

    def dead(self) -> int:
        return len([each for each in self.party if counts_as_dead(self.fight, each)])

    def sample(self, scale: Scale, wanted: int, fewest: int, work: int) -> list[Playing]:
        """The limit counts work and never time, so that a seed gives the same table on any machine."""
        playings: list[Playing] = []
        size = len([fate for fate in self.before if fate[2] is Status.FIGHTING])
        while len(playings) < wanted and (work > 0 or len(playings) < fewest):
            playings.append(self.play(scale, len(playings)))
            work -= size * playings[-1].rounds
        return playings

    def row(self, trial: int) -> Row:
        self.fight_it_out(Scale.QUICK, trial)
        fates = [fate_of(self.fight, figure) for figure in self.fight.figures]
        changed = tuple([fate for fate in fates if fate != self.before[fate[0]]])
        tallies = tuple([each for figure in self.fight.figures for each in self.tallies(figure)])
        return Row(max(1, self.fight.round), changed, tallies)

    def tallies(self, figure: Figure) -> list[Tally]:
        before, after = self.counts[figure.id], counts_of(figure)
        changed = [key for key in sorted(before | after) if before.get(key, 0) != after.get(key, 0)]
        return [(figure.id, key, after.get(key, 0)) for key in changed]


def counts_of(figure: Figure) -> dict[str, int]:
    """Those that it takes from the fight, but for the conditions, which are in its fate."""
    if not len(figure.ledger) and not figure.lost:
        return {}
    counts = {key: count for key, count in lasting_of(figure).items() if not ledger.read_under(key)}
    for ability in abilities_in_play(figure):
        for key in (ledger.points_down(ability), ledger.scars(ability)):
            counts[key] = figure.count(key)
    counts[ledger.HALF_DRAINED] = figure.count(ledger.HALF_DRAINED)
    return counts


def fate_of(fight: Fight, figure: Figure) -> Fate:
    lasting = tuple([mark.condition.name for mark in figure.marks if mark.lasting()])
    is_taken = figure.standing() and figure.allegiance != figure.side  # a row cannot say whom it serves
    if is_taken and fight.home_of(figure).party and is_left_behind(fight, figure):
        return figure.id, 0, Status.DEAD, figure.drained, ()
    return figure.id, figure.hp, Status.SURRENDERED if is_taken else figure.status, figure.drained, lasting


def quick_table(fight: Fight, seed: int) -> QuickTable:
    """It leaves the fight as the last trial did. Ruling: the hidden stand by, since the table is read out."""
    for figure in [each for each in fight.figures if has(fight.hidden, each)]:
        fight.set_status(figure, Status.ABSENT)
    trials, wanted, mercy = Trials(fight, seed), fight.rules.quick_trials, fight.shows_mercy()
    careless = sorted(trials.sample(Scale.QUICK, wanted, ROWS, MOST_WORK), key=Playing.rank)
    careful = trials.sample(
        Scale.TACTICAL, wanted // CAREFUL_SHARE, ROWS // CAREFUL_SHARE, MOST_WORK // CAREFUL_SHARE
    )
    kept = [careless[(2 * row + 1) * len(careless) // (2 * ROWS)] for row in range(ROWS)]
    prospect = Prospect(bands_of(kept), cost_of(careless), cost_of(careful), mercy)
    return QuickTable(tuple([trials.row(each.trial) for each in kept]), prospect)


def cost_of(playings: list[Playing]) -> Cost:
    count = len(playings)
    return Cost(
        sum([int(each.won) for each in playings]) / count,
        sum([int(each.fatal) for each in playings]) / count,
        sum([each.hp for each in playings]) / count,
        sum([each.rounds for each in playings]) / count,
        count,
    )


def bands_of(rows: list[Playing]) -> tuple[Band, ...]:
    """Defeats, victories with deaths, up to three bands of wounds, and those without a scratch."""
    wounds = [each.hp for each in rows if each.won and not each.deaths and each.hp]
    cuts = [wounds[len(wounds) * part // WOUND_BANDS] for part in range(1, WOUND_BANDS)] if wounds else []
    groups: dict[tuple[bool, bool, int], list[int]] = {}
    for number, row in enumerate(rows):
        grade = len([cut for cut in [*cuts, 0] if row.hp <= cut]) if row.won and not row.deaths else 0
        groups.setdefault((row.won, row.won and row.deaths > 0, grade), []).append(number)
    return tuple([band_of(numbers, [rows[number] for number in numbers]) for numbers in groups.values()])


def band_of(numbers: list[int], rows: list[Playing]) -> Band:
    deaths, hp, rounds = (
        [each.deaths for each in rows],
        [each.hp for each in rows],
        [each.rounds for each in rows],
    )
    spans = [(min(column), max(column)) for column in (deaths, hp, rounds)]
    return Band(numbers[0] + 1, numbers[-1] + 1, rows[0].won, spans[0], spans[1], spans[2])
