"""Changing the party between fights."""

from dataclasses import replace

from firstblow.errors import Refusal, plain
from firstblow.packs.pack import Pack
from firstblow.referee.names import one_of
from firstblow.referee.rolling_up import Profile, profile_of
from firstblow.referee.table.abilities import member_now, scores_now
from firstblow.referee.table.party import CharacterSheet, character_from, pack_for, sheet_of
from firstblow.referee.table.table import Missing, Table
from firstblow.store.records import Annal, Character, new_id


def character_named(table: Table, text: str) -> Character:
    """By its id, or by as much of its name as is clear."""
    if text in table.characters:
        return table.characters[text]
    everyone = list(table.characters.values())
    try:
        return everyone[one_of("character", text, [each.name for each in everyone])]
    except Refusal as refusal:
        raise Missing(str(refusal)) from None


def known_as(table: Table, name: str) -> Character | None:
    """By the whole of its name."""
    return next((each for each in table.characters.values() if plain(each.name) == plain(name)), None)


def sheets(table: Table) -> list[CharacterSheet]:
    return [sheet_of(each) for each in table.characters.values()]


def pack_of(table: Table, character: Character) -> Pack:
    return pack_for(character.rules, character.member, table.folder)


def profile(table: Table, character: Character) -> Profile:
    made = profile_of(pack_of(table, character), member_now(character), character.coin, character.xp)
    return replace(
        made, abilities=scores_now(character), spent=dict(character.spent), lost=dict(character.lost)
    )


def keep(table: Table, *characters: Character) -> None:
    for character in characters:
        table.characters[character.id] = character
        table.campaign.put(character)


def chronicle(table: Table, *lines: str) -> list[str]:
    for line in lines:
        table.campaign.put(Annal(new_id(), line))
    return list(lines)


def hirelings_of(table: Table, employer: Character) -> list[Character]:
    return [each for each in table.characters.values() if each.employer == employer.id and each.hp]


def let_go(table: Table, hireling: Character) -> None:
    """It is still known to the campaign."""
    hireling.standing, hireling.employer = "known", ""
    hireling.member.pop("loyalty", None)
    keep(table, hireling)


def write_up(table: Table, sheet: CharacterSheet, id: str | None = None) -> CharacterSheet:
    """Add a character, or rewrite one. A fight that has started keeps the figure that it has."""
    with table.change():
        old = None if id is None else character_named(table, id)
        old_name, others = old and old.name, [each for each in table.characters.values() if each is not old]
        character = character_from(sheet, others, old, table.folder)
        keep(table, character)
        for seat in table.seats.values():
            if old_name in seat.characters:
                renamed = [character.name if name == old_name else name for name in seat.characters]
                seat.characters = list(dict.fromkeys(renamed))
                table.campaign.put(seat)
    return sheet_of(character)


def dismiss(table: Table, id: str) -> None:
    with table.change():
        character = character_named(table, id)
        for hireling in hirelings_of(table, character):
            let_go(table, hireling)
        table.campaign.drop(table.characters.pop(character.id))


def heal_all(table: Table) -> list[str]:
    """As by a long rest: the dead stay dead, and what is lost for good stays lost."""
    with table.change():
        for character in table.characters.values():
            if character.hp:
                character.wounds, character.spent = 0, {}
                table.campaign.put(character)
        return chronicle(table, "Everyone is healed.")
