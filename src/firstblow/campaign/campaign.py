"""A campaign in use. It is the file's one writer: each change is one transaction, committed before anyone hears."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from copy import copy
from dataclasses import replace
from pathlib import Path

from firstblow.campaign.adventures.shelf import AdventureShelf
from firstblow.campaign.game_in_use import game_in_use
from firstblow.campaign.hunt_fates import fate_of, record_fate
from firstblow.campaign.open_fight.open_fight import OpenFight
from firstblow.campaign.packs import PackShelf
from firstblow.campaign.party.record import PartyRecord
from firstblow.campaign.starter import furnish
from firstblow.errors import Missing, Refusal
from firstblow.packs.loader import DEFAULT_PACK, shipped_packs
from firstblow.packs.pack import Pack
from firstblow.store.adventure_records import KeptAdventure
from firstblow.store.campaign_rows import CampaignRows
from firstblow.store.database import Database, StorageTrouble
from firstblow.store.party_changes import Act
from firstblow.store.records import Character, FightCard, HousePack, OddsPoint, Seat


class Stale(Refusal):
    """A command was meant for a question that is no longer open."""


class OpenCampaign:
    def __init__(self, path: Path) -> None:
        self.folder = path.parent
        self.database = Database(path)
        self.rows = CampaignRows(self.database)
        self.party = PartyRecord(self.rows, {})
        self.packs = PackShelf(self.rows, self.folder, {})
        self.adventures = AdventureShelf(self.rows, {})
        self.chosen_game = ""  # none until the referee has said
        self.seats: dict[str, Seat] = {}
        self.cards: dict[str, FightCard] = {}
        self.open_fight: OpenFight | None = None
        self.on_change: list[Callable[[], None]] = []
        self.on_odds: list[Callable[[], None]] = []  # when nothing else has changed
        self._doubtful = True  # what is in memory may not be what is in the file
        try:
            if self.database.is_new():
                self._lay_out()
            self.catch_up()
            self._name_the_game()
            self.keep_packs()
        except BaseException:
            self.database.close()
            raise

    @property
    def characters(self) -> dict[str, Character]:
        return self.party.characters

    @property
    def game(self) -> str:
        return self.chosen_game or DEFAULT_PACK

    def set_game(self, rules: str) -> None:
        self.chosen_game = rules
        self.rows.set("game", rules)

    def pack(self, rules: str | None = None) -> Pack:
        """By default its game's."""
        return self.packs.load(rules or self.game)

    def packs_in_use(self) -> set[str]:
        prepared = [card.recipe.rules for card in self.cards.values() if card.recipe is not None]
        prepared += [each.rules for each in self.adventures.kept.values()]
        return {self.game, *prepared, *[each.rules for each in self.characters.values()]} - {""}

    def keep_packs(self) -> None:
        """Copy in the pack files that are new or edited. One that is missing or faulty is refused where it is used."""
        for name in self.packs_in_use() - set(shipped_packs()):
            with suppress(Refusal):
                if self.packs.unkept(name):
                    with self.change():
                        self.packs.keep(name)

    def _name_the_game(self) -> None:
        """It takes packs to tell the game of a campaign that has been upgraded, and no upgrade reads them."""
        if self.rows.setting("game") is None:
            with self.change():
                self.set_game(game_in_use(self.packs, [*self.characters.values()], [*self.cards.values()]))

    def _lay_out(self) -> None:
        with self.database.transaction():
            if not self.database.is_new():
                return  # another server was quicker
            self.database.lay_out()
            furnish(self.rows)

    def _load(self) -> None:
        rows = self.rows
        self._doubtful = True
        self.party = PartyRecord(rows, rows.all(Act))
        self.seats = rows.all(Seat)
        self.cards = rows.all(FightCard)
        self.packs = PackShelf(rows, self.folder, rows.all(HousePack))
        self.chosen_game = rows.setting("game") or ""
        self.adventures = AdventureShelf(rows, rows.all(KeptAdventure))
        card = self.cards.get(rows.setting("open fight") or "")
        before = self.open_fight
        self.open_fight = None if card is None else OpenFight.load(rows, card, self.party)
        if before is not None and self.open_fight is not None:
            self.open_fight.take_over_from(before)
        self._doubtful = False

    def _load_if_changed(self) -> None:
        if self.database.changed_elsewhere() or self._doubtful:
            self._load()
            self._announce()

    def catch_up(self) -> None:
        """Call it before anything is shown: another server may have written, or a change may have failed."""
        if self._doubtful or self.database.seems_changed():
            with self.database.transaction(writing=False):
                self._load_if_changed()

    def _mark(self) -> object:
        return self.database.connection.total_changes, self.open_fight and self.open_fight.mark()

    @contextmanager
    def change(self, playing: bool = False) -> Iterator[None]:
        """After any failure but a refusal that has touched nothing, the file is the truth.

        The open fight hears at once of a change to the party. One who is `playing` sees to that.
        """
        mark = self._mark()
        try:
            with self.database.transaction():
                self._load_if_changed()
                mark, edition = self._mark(), self.party.edition
                yield
                if self.open_fight is not None and self.party.edition != edition and not playing:
                    self.keep(self.open_fight)
        except BaseException as error:
            if isinstance(error, StorageTrouble) or not isinstance(error, Refusal) or self._mark() != mark:
                self._doubtful = True
                with suppress(StorageTrouble):
                    self.catch_up()
            raise
        self._announce()

    def _announce(self) -> None:
        for listener in self.on_change:
            listener()

    def snapshot(self) -> "OpenCampaign":
        """For another thread to read while play goes on. It has no open fight. Close its `database` afterwards."""
        other = copy(self)
        other.database = self.database.reader()
        other.rows, other.cards, other.open_fight = CampaignRows(other.database), dict(self.cards), None
        other.party = copy(self.party)
        other.party.characters = dict(self.characters)
        return other

    def is_open(self, id: str) -> bool:
        return self.open_fight is not None and self.open_fight.card.id == id

    def require_open_fight(self) -> OpenFight:
        if self.open_fight is None:
            raise Refusal("no fight is open; start one, or go back to one that is paused")
        return self.open_fight

    @contextmanager
    def play(self) -> Iterator[OpenFight]:
        """A change to the open fight, with the wounds that it brings to the party."""
        with self.change(playing=True):
            yield self.require_open_fight()
            self.keep(self.require_open_fight())

    def keep(self, open_fight: OpenFight) -> list[str]:
        """Returns what the fight has heard of the party."""
        heard = open_fight.agree_with_party()
        open_fight.take_stock()
        open_fight.save(self.rows)
        self.adventures.follow(open_fight.card, open_fight.state)
        if open_fight.card.hunt:
            record_fate(self.rows, open_fight.card.hunt, fate_of(open_fight.state.fight))
        return heard

    def put_on_table(self, open_fight: OpenFight | None) -> None:
        """Whatever was open before is now paused."""
        self._save_odds()
        self.open_fight = open_fight
        self.rows.set("open fight", "" if open_fight is None else open_fight.card.id)

    def card(self, id: str) -> FightCard:
        if id not in self.cards:
            raise Missing("there is no such fight")
        return self.cards[id]

    def started_fight(self, id: str) -> OpenFight:
        card = self.card(id)
        if card.recipe is not None:
            raise Refusal(f'"{card.title}" has not started')
        if self.is_open(id):
            return self.require_open_fight()
        is_within = self.database.connection.in_transaction
        with nullcontext() if is_within else self.database.transaction(writing=False):
            return OpenFight.load(self.rows, replace(card), self.party)

    def note_odds(self, line: str, point: OddsPoint) -> None:
        if (
            self.open_fight is not None
            and self.open_fight.odds.line == line
            and self.open_fight.odds.note(point)
        ):
            for listener in self.on_odds:
                listener()

    def _save_odds(self) -> None:
        if self.open_fight is not None:
            self.open_fight.odds.save(self.rows, self.open_fight.card.id)

    def close(self) -> None:
        """The latest odds are all that is unsaved, and they can be worked out again."""
        self.keep_packs()
        with suppress(StorageTrouble), self.change():
            self._save_odds()
        self.database.close()
