"""A feat outside combat, which goes in the chronicle."""

from firstblow.referee import lone_strike
from firstblow.referee.table.characters import chronicle
from firstblow.referee.table.table import Table
from firstblow.store.records import one_line


def try_feat(table: Table, what: str, rank: str, target: int, bonus: int, dice: int | None) -> None:
    made = lone_strike.strike(rank, target, bonus=bonus, dice=None if dice is None else [dice])
    terms, result = lone_strike.in_words(made)
    with table.change():
        chronicle(
            table, f"{one_line(what, 300) or 'A feat'}: {terms}. {result}", *filter(None, [made.warning])
        )
