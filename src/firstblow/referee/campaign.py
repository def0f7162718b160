"""The library's face for characters, random tables and campaigns. Like the rest of it, this is kept small."""

from collections.abc import Sequence
from contextlib import closing
from os import PathLike
from pathlib import Path
from typing import Self, get_args

from firstblow.dice import Stream
from firstblow.errors import Refusal, expect, unknown
from firstblow.importers.reading import MOST_BYTES
from firstblow.importers.statblock import Scale, StatBlock
from firstblow.packs.creatures import Creatures
from firstblow.packs.documents import read_bytes
from firstblow.packs.loader import DEFAULT_PACK, load_pack
from firstblow.referee import drawing, importing, rolling_up
from firstblow.referee.dice_cup import fresh_seed
from firstblow.referee.drawing import Draw
from firstblow.referee.importing import Import, Imported
from firstblow.referee.mapping import FIRST_MAP, Map, map_of
from firstblow.referee.names import one_of
from firstblow.referee.rolling_up import Profile
from firstblow.referee.sources import Source
from firstblow.referee.table import characters, draws, hiring, lineage, settling, shelves
from firstblow.referee.table.table import Table
from firstblow.store import portable


def _stream(seed: int | None) -> Stream:
    expect(int | None, seed=seed)
    return Stream(fresh_seed() if seed is None else seed)


def _totals(dice: Sequence[int]) -> Sequence[int]:
    if not isinstance(dice, Sequence) or not all(type(each) is int for each in dice):
        raise Refusal(f"dice must be a list of whole numbers, such as [3, 4], not {dice!r}")
    return dice


def roll_character(
    character_class: str = "",
    level: int = 1,
    *,
    name: str = "",
    rules: str = DEFAULT_PACK,
    seed: int | None = None,
) -> Profile:
    """With no class named, it takes the one that its abilities suit."""
    expect(str, character_class=character_class, name=name, rules=rules)
    expect(int, level=level)
    pack, stream = load_pack(rules), _stream(seed)
    member = rolling_up.roll_member(pack, stream, name, character_class, level)
    return rolling_up.profile_of(pack, member, rolling_up.roll_coin(pack, stream))


def draw(table: str, *, rules: str = DEFAULT_PACK, dice: Sequence[int] = (), seed: int | None = None) -> Draw:
    """`dice` are totals rolled at the table, one for each roll in turn; the program makes the rest."""
    expect(str, table=table, rules=rules)
    return drawing.draw(load_pack(rules), table, _stream(seed), _totals(dice))


def draw_map(*, rules: str = "dragonologists", seed: int = FIRST_MAP) -> Map:
    """One seed gives one map."""
    expect(str, rules=rules)
    expect(int, seed=seed)
    return map_of(load_pack(rules), seed)


def read_creatures(source: Source | bytes, *, rules: str = DEFAULT_PACK, ac: Scale | None = None) -> Import:
    """`source` is text, a file's bytes, or a `Path`. `ac` is the way that it runs where the format does not say."""
    return _imported(source, rules, ac)[0]


def _imported(source: Source | bytes, rules: str, ac: Scale | None) -> tuple[Import, list[StatBlock]]:
    expect(str | PathLike | bytes, source=source)
    expect(str, rules=rules)
    if ac not in (None, *get_args(Scale)):
        raise unknown("direction", str(ac), get_args(Scale))
    if isinstance(source, str | bytes):
        return importing.read_creatures(source, load_pack(rules), ac)
    data, pack = read_bytes(Path(source), MOST_BYTES), load_pack(rules)
    try:
        return importing.read_creatures(data, pack, ac)
    except Refusal as refusal:
        raise refusal.at(str(source)) from None


class Campaign:
    """A campaign's file, which is made if it is not there. Each change is saved, and returns its chronicle's lines."""

    def __init__(self, path: Source, *, seed: int | None = None) -> None:
        expect(str | PathLike, path=path)
        self._stream = _stream(seed)
        self._table = Table(Path(path))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._table.close()

    def character(self, who: str) -> Profile:
        expect(str, who=who)
        self._table.catch_up()
        return characters.profile(self._table, characters.character_named(self._table, who))

    def roll_character(
        self, character_class: str = "", level: int = 1, *, name: str = "", rules: str = DEFAULT_PACK
    ) -> Profile:
        expect(str, character_class=character_class, name=name, rules=rules)
        expect(int, level=level)
        return self.character(
            lineage.roll_up(self._table, rules, self._stream, name, character_class, level).id
        )

    def roll_companions(self, player: str, *, rules: str = DEFAULT_PACK, anyway: bool = False) -> list[str]:
        expect(str, player=player, rules=rules)
        return lineage.roll_companions(self._table, player, rules, self._stream, anyway)

    def hire(
        self,
        employer: str,
        name: str = "",
        character_class: str = "",
        *,
        fee: int | None = None,
        gift: bool = False,
        dice: int | None = None,
        anyway: bool = False,
    ) -> list[str]:
        expect(str, employer=employer, name=name, character_class=character_class)
        expect(int | None, fee=fee, dice=dice)
        expect(bool, gift=gift, anyway=anyway)
        offer = hiring.Offer(employer, name, character_class, fee, gift, dice, anyway)
        return hiring.make_offer(self._table, offer, self._stream)

    def treat(self, hireling: str, treatment: str) -> list[str]:
        expect(str, hireling=hireling, treatment=treatment)
        return hiring.treat(self._table, hireling, treatment)

    def release(self, hireling: str) -> list[str]:
        expect(str, hireling=hireling)
        return hiring.release(self._table, hireling)

    def enlist(self, employer: str, men: int, troops: str, *, anyway: bool = False) -> list[str]:
        expect(str, employer=employer, troops=troops)
        expect(int, men=men)
        return hiring.enlist(self._table, employer, troops, men, anyway)

    def pay_month(self, *, anyway: bool = False) -> list[str]:
        return hiring.pay_month(self._table, anyway)

    def settle(
        self, fight: str = "", *, coin: int = 0, xp: int = 0, level: int | None = None, rest: int = 0
    ) -> list[str]:
        """By its title, or with none the last that is waiting."""
        expect(str, fight=fight)
        expect(int, coin=coin, xp=xp, rest=rest)
        expect(int | None, level=level)
        self._table.catch_up()
        waiting = [card for card in self._table.cards.values() if card.awaits_settling()]
        if not waiting:
            raise Refusal("no fight of the party's is waiting to be settled")
        card = waiting[one_of("fight", fight, [each.title for each in waiting]) if fight else -1]
        return settling.settle(self._table, card.id, settling.Spoils(coin, xp, level, rest), self._stream)

    def name_heir(self, who: str, heir: str) -> list[str]:
        expect(str, who=who, heir=heir)
        return lineage.name_heir(self._table, who, heir)

    def inherit(self, dead: str, character_class: str = "") -> list[str]:
        expect(str, dead=dead, character_class=character_class)
        return lineage.inherit(self._table, dead, self._stream, character_class)

    def take_up(self, who: str, player: str) -> list[str]:
        expect(str, who=who, player=player)
        return lineage.take_up(self._table, who, player)

    def draw(
        self, table: str, *, rules: str = DEFAULT_PACK, dice: Sequence[int] = (), unseen: bool = False
    ) -> Draw:
        """With `unseen` it skips the rows that such draws have had before."""
        expect(str, table=table, rules=rules)
        return draws.draw_for(self._table, rules, table, self._stream, _totals(dice), unseen)

    def map(self, *, rules: str = "dragonologists", seed: int | None = None) -> Map:
        """The map that its hunts are dealt from. A seed draws another, and keeps it."""
        chart = draw_map(rules=rules, seed=draws.map_seed(self._table) if seed is None else seed)
        draws.keep_map(self._table, chart.seed)
        return chart

    def import_creatures(
        self,
        source: Source | bytes,
        *,
        rules: str = DEFAULT_PACK,
        ac: Scale | None = None,
        party: bool = False,
    ) -> Import:
        """As `read_creatures`, but they are kept: in the library, or with `party` as characters."""
        read, blocks = _imported(source, rules, ac)
        kept = (
            shelves.enrol(self._table, load_pack(rules), rules, read.creatures)
            if party
            else shelves.shelve(self._table, blocks)
        )
        return Import(read.creatures, kept + read.notes)

    def library(self, words: str = "", *, rules: str = DEFAULT_PACK) -> list[Imported]:
        """Those of its creatures whose names hold the words."""
        expect(str, words=words, rules=rules)
        return shelves.under(Creatures(load_pack(rules)), shelves.search(self._table.campaign, words))

    def export(self, path: Source) -> None:
        """All of it, as JSON, in a new file."""
        expect(str | PathLike, path=path)
        portable.export(self._table.database, Path(path))

    @staticmethod
    def restore(exported: Source, path: Source) -> "Campaign":
        """A new campaign file from what `export` wrote."""
        expect(str | PathLike, exported=exported, path=path)
        portable.restore(Path(exported), Path(path), _read_through)
        return Campaign(path)


def _read_through(path: Path) -> None:
    table = Table(path)
    with closing(table.database):
        for card in table.cards.values():
            if card.recipe is None:
                table.campaign.blueprint(card.id)
                table.campaign.history(card.id)
