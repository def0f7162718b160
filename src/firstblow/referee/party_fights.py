"""A campaign's fights, played away from the browser."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from firstblow.errors import Refusal
from firstblow.referee.bout import Bout
from firstblow.referee.keeping import Keeper
from firstblow.referee.names import one_of
from firstblow.referee.table import fights
from firstblow.referee.table.preparing import Setup
from firstblow.referee.table.table import Table
from firstblow.store.records import FightCard


class CampaignKeeper(Keeper):
    """Of the campaign's open fight. Each entry is committed, with the wounds that it brings to the party."""

    def __init__(self, table: Table) -> None:
        self.table = table
        self._fight, self._turn = table.open_sitting().card.id, table.open_sitting().turn

    @property
    def bout(self) -> Bout:
        sitting = self.table.sitting
        if sitting is None or sitting.card.id != self._fight:
            raise Refusal("this fight has been paused; resume it to go on")
        return sitting.bout

    @contextmanager
    def change(self) -> Iterator[None]:
        """The browser may be playing too, and dice that were meant for one roll must not count for another."""
        try:
            with self.table.play() as sitting:
                if sitting.bout is self.bout and sitting.turn != self._turn:
                    raise Refusal("the fight has moved on elsewhere, so that was not entered")
                yield
        finally:
            self._turn = self.table.sitting.turn if self.table.sitting else ""


def start(table: Table, setup: Setup, party: Sequence[str] | None) -> tuple[CampaignKeeper, list[str]]:
    """With notes on what was guessed. The fight that was open is paused."""
    table.catch_up()
    if party is not None:
        setup = replace(setup, party=list(party))
    notes = fights.preview(table, setup).notes
    fights.prepare(table, setup, start=True)
    return CampaignKeeper(table), notes


def resume(table: Table, title: str) -> CampaignKeeper:
    """With no title it is the open one, or else the last that was paused."""
    table.catch_up()
    paused = [card for card in table.cards.values() if card.recipe is None and not card.outcome]
    if table.sitting is not None and not table.sitting.card.outcome:
        paused.append(table.sitting.card)
    if not paused:
        raise Refusal("the campaign has no fight to go on with")
    fights.open_fight(table, titled(paused, title).id)
    return CampaignKeeper(table)


def titled(cards: list[FightCard], title: str) -> FightCard:
    """The last of that title, or with none the last of all."""
    latest = cards[::-1]
    return latest[one_of("fight", title, [card.title for card in latest]) if title else 0]
