"""Dealing hunts that suit a party, by the odds."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.odds.intervals import wilson
from firstblow.packs.pack import Pack
from firstblow.packs.toml.document import TomlTable
from firstblow.prep.hunt_odds import Matchup
from firstblow.prep.new_character import roll_character
from firstblow.prep.random_tables import Draw, Drawn, Hand, draw
from firstblow.prep.region_map import Region, map_of
from firstblow.views.sheets.delve import danger_word

RECRUITS_ROLLED = 9  # of each class, of whom one is taken
MOST_SOUNDED = 14  # quarries, for one hunt
RECENT = 3  # hunts, whose foes are not dealt again if others suit
MOST_COMMISSIONS = 8
MOST_LANDS = 3  # that are tried for a quarry that suits, and has not been had


@dataclass
class Hunt(Draw):
    """`win` and `death` are shares of so many `trials`, for the party at full strength."""

    land: str = ""
    take_alive: bool = False
    danger: str = ""
    win: float = 0
    death: float = 0
    trials: int = 0


def deals_hunts(pack: Pack, table: str) -> bool:
    chart = pack.data.map
    return (
        chart is not None
        and bool(chart.quarry)
        and pack.find("random_tables", table) == pack.find("random_tables", chart.hunts)
    )


def recruits(pack: Pack, level: int) -> list[TomlTable]:
    """Rolled as players roll them, and a little below the middle, since a party is as strong as its weakest."""
    chart, stream = pack.data.map, Stream(level)
    if chart is None or not chart.hunters:
        raise Refusal(f"the map of pack {pack.name} names no hunters, so deal its hunts in a campaign")
    party = []
    for kind in chart.hunters:
        rolled = [
            roll_character(pack, stream, kind.title(), kind, level).member for _ in range(RECRUITS_ROLLED)
        ]
        rolled.sort(key=lambda each: each["hp"] / level + sum(sorted(each["abilities"].values())[-3:]) / 2)
        party.append(rolled[RECRUITS_ROLLED // 3])
    return party


def deal_to_recruits(pack: Pack, map_seed: int, level: int, stream: Stream, count: int) -> list[Draw]:
    """A map that names no table of quarries has its hunts as they fall."""
    table, dealt = pack.data.map.hunts if pack.data.map else "", list[Draw]()
    if not count or not deals_hunts(pack, table):
        return [draw(pack, table, stream, map_seed=map_seed) for _ in range(count)]
    dealer = Dealer(pack, recruits(pack, level), map_seed)
    for _ in range(count):
        dealt.append(dealer.deal(stream, had={each.foes for each in dealt[-RECENT:]}))
    return dealt


class Dealer:
    """It remembers how the party fares, so that later hunts come quicker."""

    def __init__(self, pack: Pack, party: list[TomlTable], map_seed: int) -> None:
        self.pack, self.party, self.regions = pack, party, map_of(pack, map_seed).regions
        self.map_seed = map_seed
        assert pack.data.map is not None
        self.table, self.quarry = pack.data.map.hunts, pack.key("random_tables", pack.data.map.quarry)
        self._matchups: dict[tuple[str, bool], Matchup] = {}

    def deal(
        self, stream: Stream, dice: Sequence[int] = (), drawn: Drawn | None = None, had: Collection[str] = ()
    ) -> Hunt:
        """With `dice` the table's own rolls stand, whatever the danger.

        Foes in `had` are shunned if others suit, and with `drawn` even if none does.
        """
        hand = Hand(self.pack, stream, list(dice), drawn, self.map_seed)
        found = hand.draw(self.table) if dice else self._draw_to_suit(hand, had)
        hand.refuse_spare_dice(len(dice))
        rating = self._matchup(found.foes, hand.take_alive).rate()
        death, (low, high) = rating.deaths / rating.trials, wilson(rating.win, rating.trials)
        danger = danger_word(rating.win, death)
        odds = f"the party wins {rating.win:.0%} ({low:.0%} to {high:.0%}), and has a death in {death:.0%}"
        text, land = f"{found.text} It is {danger}: {odds}.", hand.region.land if hand.region else ""
        return Hunt(
            found.table,
            text,
            found.foes,
            found.working,
            land,
            hand.take_alive,
            danger,
            rating.win,
            death,
            rating.trials,
        )

    def _draw_to_suit(self, hand: Hand, had: Collection[str]) -> Draw:
        """A commission that makes the quarry too hard, by wanting it alive, is drawn again."""
        hand.region, hand.chosen[self.quarry] = self._choose(hand.stream, had, hand.drawn is not None)
        for _ in range(MOST_COMMISSIONS):
            hand.take_alive = False
            found = hand.draw(self.table)
            if not hand.take_alive or self._matchup(found.foes, True).sound_out().misfit() >= 0:
                break
        return found

    def _matchup(self, foes: str, take_alive: bool = False) -> Matchup:
        if (foes, take_alive) not in self._matchups:
            self._matchups[foes, take_alive] = Matchup(self.pack, self.party, foes, take_alive)
        return self._matchups[foes, take_alive]

    def _choose(self, stream: Stream, had: Collection[str], must_be_new: bool) -> tuple[Region, int]:
        found, lands = [], list(self.regions)
        for _ in range(min(MOST_LANDS, len(lands))):
            region = lands.pop(stream.below(len(lands)))
            hand = Hand(self.pack, stream, [], region=region)
            rows = self.pack.data.random_tables[self.quarry].rows
            foes = {number: hand.filled(row.foes) for number, row in rows.items()}
            for is_repeat in (False, True):
                quarries = {n: self._matchup(each) for n, each in foes.items() if (each in had) == is_repeat}
                if not quarries:
                    continue
                row = self._search(quarries, stream)
                misfit, by_weight = quarries[row].remoteness()
                if not misfit and not is_repeat:
                    return region, row
                found.append(((must_be_new and is_repeat, misfit, is_repeat, by_weight), region, row))
                if must_be_new:
                    break
        return min(found, key=lambda each: each[0])[1:]

    def _search(self, quarries: dict[int, Matchup], stream: Stream) -> int:
        """The row that suits, or else the nearest.

        Each is picked at random from between the heaviest that was too easy and the lightest that was too hard. The
        order is only a guess, so once none is left there, those nearest to the gap are tried.
        """
        left, sounded = dict(quarries), list[int]()
        too_easy, too_hard = 0.0, float("inf")
        last = 1.0
        while left and len(sounded) < MOST_SOUNDED:
            between = [row for row, each in left.items() if too_easy < each.weight < too_hard]
            row = between[stream.below(len(between))] if between else _nearest(left, last)
            last, misfit = quarries[row].weight, left.pop(row).sound_out().misfit()
            if not misfit:
                return row
            sounded.append(row)
            too_easy, too_hard = (
                (max(too_easy, last), too_hard) if misfit > 0 else (too_easy, min(too_hard, last))
            )
        return min(sounded, key=lambda row: quarries[row].remoteness())


def _nearest(quarries: dict[int, Matchup], weight: float) -> int:
    return min(quarries, key=lambda row: max(quarries[row].weight / weight, weight / quarries[row].weight))
