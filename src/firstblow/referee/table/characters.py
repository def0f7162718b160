"""Changing the party between fights."""

from firstblow.referee.table.party import CharacterSheet, character_from, sheet_of
from firstblow.referee.table.table import Missing, Table
from firstblow.store.records import Character


def _character(table: Table, id: str) -> Character:
    if id not in table.characters:
        raise Missing("there is no such character")
    return table.characters[id]


def write_up(table: Table, sheet: CharacterSheet, id: str | None = None) -> CharacterSheet:
    """Add a character, or rewrite one. A fight that has started keeps the figure that it has."""
    with table.change():
        old_name = None if id is None else _character(table, id).name
        character = character_from(sheet, [each for each in table.characters.values() if each.id != id], id)
        table.characters[character.id] = character
        table.campaign.put(character)
        for seat in table.seats.values():
            if old_name in seat.characters:
                renamed = [character.name if name == old_name else name for name in seat.characters]
                seat.characters = list(dict.fromkeys(renamed))
                table.campaign.put(seat)
    return sheet_of(character)


def dismiss(table: Table, id: str) -> None:
    with table.change():
        table.campaign.drop(table.characters.pop(_character(table, id).id))


def heal_all(table: Table) -> None:
    """The dead stay dead."""
    with table.change():
        for character in table.characters.values():
            if character.hp:
                character.wounds = 0
                table.campaign.put(character)
