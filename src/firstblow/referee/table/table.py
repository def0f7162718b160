"""A campaign in use. It is the file's one writer: each change is one transaction, committed before anyone hears."""

import tomllib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path

from firstblow.errors import Refusal
from firstblow.packs.loader import DEFAULT_PACK
from firstblow.referee.sources import examples
from firstblow.referee.table.party import READY_PARTY, character_from
from firstblow.referee.table.sitting import Sitting
from firstblow.store.campaign import Campaign
from firstblow.store.database import Database, StorageTrouble
from firstblow.store.records import Character, FightCard, OddsPoint, Recipe, Seat, new_id


class Missing(Refusal):
    """There is no such fight, character or seat."""


class Table:
    def __init__(self, path: Path) -> None:
        self.folder = path.parent
        self.database = Database(path)
        self.campaign = Campaign(self.database)
        self.characters: dict[str, Character] = {}
        self.seats: dict[str, Seat] = {}
        self.cards: dict[str, FightCard] = {}
        self.sitting: Sitting | None = None
        self.on_change: list[Callable[[], None]] = []
        self._doubtful = False
        try:
            if self.database.is_new:
                self._furnish()
            self._load()
        except BaseException:
            self.database.close()
            raise

    def _furnish(self) -> None:
        with self.database.transaction():
            self.database.lay_out()
            for sheet in READY_PARTY:
                self.campaign.put(character_from(sheet, []))
            for example in examples():
                file = tomllib.loads(example.text)
                recipe = Recipe(file, shipped=True)
                rules = file.get("rules", DEFAULT_PACK)
                self.campaign.put(
                    FightCard(new_id(), example.title, rules, file.get("description", ""), recipe)
                )

    def _load(self) -> None:
        campaign = self.campaign
        self._doubtful = True
        self.characters, self.seats, self.cards = (
            campaign.all(Character),
            campaign.all(Seat),
            campaign.all(FightCard),
        )
        card = self.cards.get(campaign.setting("open fight") or "")
        self.sitting = None if card is None else Sitting.load(campaign, card)
        self._doubtful = False

    @contextmanager
    def change(self) -> Iterator[None]:
        """A refusal comes before anything is touched. After any other failure the file is the truth."""
        try:
            with self.database.transaction():
                if self.database.changed_elsewhere() or self._doubtful:
                    self._load()
                    self._announce()
                yield
        except BaseException as error:
            if isinstance(error, StorageTrouble) or not isinstance(error, Refusal):
                self._load()
                self._announce()
            raise
        self._announce()

    def _announce(self) -> None:
        for listener in self.on_change:
            listener()

    def open_sitting(self) -> Sitting:
        if self.sitting is None:
            raise Refusal("no fight is open; start one, or go back to one that is paused")
        return self.sitting

    @contextmanager
    def play(self) -> Iterator[Sitting]:
        """A change to the open fight, with the wounds that it brings to the party."""
        with self.change():
            sitting = self.open_sitting()
            yield sitting
            self.keep(sitting)

    def keep(self, sitting: Sitting) -> None:
        sitting.settle()
        for character in sitting.carry_wounds(self.characters):
            self.campaign.put(character)
        sitting.save(self.campaign)

    def put_on_table(self, sitting: Sitting | None) -> None:
        """Whatever was open before is now paused."""
        self.sitting = sitting
        self.campaign.set("open fight", "" if sitting is None else sitting.card.id)

    def card(self, id: str) -> FightCard:
        if id not in self.cards:
            raise Missing("there is no such fight")
        return self.cards[id]

    def sitting_of(self, id: str) -> Sitting:
        card = self.card(id)
        if card.recipe is not None:
            raise Refusal(f'"{card.title}" has not started')
        is_open = self.sitting is not None and self.sitting.card.id == id
        return self.open_sitting() if is_open else Sitting.load(self.campaign, replace(card))

    def note_odds(self, sitting: Sitting, point: OddsPoint) -> None:
        with self.change():
            if sitting is self.sitting:
                earlier = [
                    each for each in sitting.odds[-1:] if (each.step, each.entry) < (point.step, point.entry)
                ]
                sitting.odds[-1:] = [*earlier, point]
                self.campaign.put_odds(sitting.card.id, point)

    def close(self) -> None:
        self.database.close()
