"""What a fight does to the party. Each action's toll is an act of its own, which an undo takes back."""

from collections import Counter, defaultdict
from dataclasses import replace

from firstblow.campaign.open_fight.readings import Counts, as_fielded, as_it_stands, less, toll_of
from firstblow.campaign.party.record import PartyRecord
from firstblow.campaign.party.rules.drain import drain
from firstblow.errors import Refusal
from firstblow.model import ledger
from firstblow.model.entries import CatchUp, Ruling
from firstblow.model.history import History
from firstblow.play.fight_state import FightState
from firstblow.store.party_changes import FULL_HP, LASTING, LEVELS, WOUNDS, Act, Change, Toll
from firstblow.store.records import FightCard


class Tolls:
    def __init__(self, card: FightCard, state: FightState, party: PartyRecord, is_new: bool) -> None:
        self.card, self.state, self.party = card, state, party
        self._recorded = {who: Counts() for who in card.party} if is_new else self._so_far()
        if card.owes_the_day:
            self._recorded = {who: _as_format_1_passed_on(each) for who, each in self._recorded.items()}

    def _so_far(self) -> dict[str, Counts]:
        """All that this fight has done to each, which leaves out what it has only heard of."""
        state, heard = self.state, _heard_of(self.state.history)
        figures = {who: state.fight.figures[number] for who, number in self.card.party.items()}
        return {
            who: less(
                as_it_stands(state.roster, each).counts(),
                as_fielded(state.roster, each).counts(),
                heard[each.id],
            )
            for who, each in figures.items()
        }

    def pass_on(self) -> None:
        """After any action. Once nothing can be redone, the acts that were undone are struck out."""
        before, self._recorded = self._recorded, self._so_far()
        tolls: list[Change] = [
            toll_of(who, self.card.id, self.state.fight.figures[self.card.party[who]], counts)
            for who, now in self._recorded.items()
            if (counts := less(now, before[who]))
        ]
        tolls += [change for toll in tolls if isinstance(toll, Toll) for change in self._drained(toll)]
        self.card.owes_the_day = False
        if not self.state.history.undone:
            self.party.rewrite([replace(act, changes=[]) for act in self._acts() if act.undone])
        if tolls:
            self.party.add(
                Act(self.party.next_id(), "fight", tolls, fight=self.card.id, depth=self.state.depth())
            )

    def _drained(self, toll: Toll) -> list[Change]:
        """Experience goes with a drained level."""
        one, pack = self.party.characters.get(toll.who), self.state.roster.pack
        if one is None or toll.counts.get(LEVELS, 0) < 1 or pack.data.campaign is None:
            return []
        figure = self.state.fight.figures[self.card.party[toll.who]]
        return drain(pack, one, toll.counts[LEVELS], figure.count(ledger.HALF_DRAINED) > 0).changes

    def after_undo(self) -> None:
        depth = self.state.depth()
        self._set_undone([act for act in self._acts() if not act.undone and act.depth > depth], True)

    def after_redo(self) -> None:
        depth = self.state.depth()
        self._set_undone([act for act in self._acts() if act.undone and act.depth <= depth], False)

    def after_reset(self) -> None:
        self._set_undone([act for act in self._acts() if not act.undone], True)

    def _acts(self) -> list[Act]:
        return self.party.acts("fight", self.card.id)

    def _set_undone(self, acts: list[Act], undone: bool) -> None:
        self.party.rewrite([replace(act, undone=undone) for act in acts])
        for toll in [change for act in acts for change in act.changes if isinstance(change, Toll)]:
            (self._recorded[toll.who].subtract if undone else self._recorded[toll.who].update)(toll.counts)
            one = self.party.characters.get(toll.who)
            if one is not None and one.succeeded and not one.dead:
                raise Refusal(f"{one.name}'s heir has inherited; take that back first, on the Party page")


def _as_format_1_passed_on(counts: Counts) -> Counts:
    """It took the hit points that went with a drained level for wounds."""
    passed = {
        key: n for key, n in counts.items() if key not in (LEVELS, FULL_HP) and not key.startswith(LASTING)
    }
    return Counter(passed | {WOUNDS: counts[WOUNDS] + counts[FULL_HP]})


def _heard_of(history: History) -> dict[int, Counts]:
    """By figure, how far the news from outside the fight has moved it."""
    heard: dict[int, Counts] = defaultdict(Counter)
    for step in history.steps:
        for entry in step.entries:
            if isinstance(entry, Ruling) and isinstance(entry.override, CatchUp):
                for news in entry.override.news:
                    heard[news.who].update(dict(news.counts))
    return heard
