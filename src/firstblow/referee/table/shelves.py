"""The campaign's library of creatures."""

from contextlib import suppress
from dataclasses import replace
from itertools import count

from firstblow.errors import Refusal, plain
from firstblow.importers.statblock import StatBlock
from firstblow.importers.statblock.words import singular
from firstblow.packs.creatures import Creatures
from firstblow.packs.documents import Table as Member
from firstblow.packs.pack import Pack
from firstblow.referee.importing import Imported, described
from firstblow.referee.table.characters import keep, known_as
from firstblow.referee.table.party import CharacterSheet, character_from
from firstblow.referee.table.table import Missing, Table
from firstblow.store.campaign import Campaign
from firstblow.store.records import Specimen, one_line

MOST_CREATURES = 50_000
ON_A_SHEET = ("level", "weapon", "spare", "missile", "alignment", "abilities", "spells")


def shelve(table: Table, blocks: list[StatBlock]) -> list[str]:
    """Nothing is overwritten: a different creature of a name that is taken is numbered. Returns notes on that."""
    notes = []
    with table.change():
        if len(table.campaign.creature_ids()) + len(blocks) > MOST_CREATURES:
            raise Refusal(f"a library holds at most {MOST_CREATURES:,} creatures")
        numbers: dict[str, int] = {}
        for block in blocks:
            name = one_line(block.name if block.count == "1" else singular(block.name), 70) or "Figure"
            for number in count(numbers.get(name, 1)):
                own = replace(block, name=name if number == 1 else f"{name} no. {number}")
                old = table.campaign.creature(plain(own.name))
                if old is None or old.block == own:
                    break
            numbers[name] = number
            table.campaign.put(Specimen(plain(own.name), own))
            notes += [f'the library has another {name}, so this one is "{own.name}"'] * (number > 1)
    return notes


def search(campaign: Campaign, words: str, most: int = MOST_CREATURES) -> list[Specimen]:
    """Those whose names hold every one of the words, with those that begin so first."""
    wanted = plain(words)
    ids = [id for id in campaign.creature_ids() if all(word in id for word in wanted.split())]
    ids.sort(key=lambda id: not id.startswith(wanted))
    return [found for id in ids[:most] if (found := campaign.creature(id))]


def under(creatures: Creatures, found: list[Specimen]) -> list[Imported]:
    """Those that the pack can play, as it would."""
    played = []
    for each in found:
        with suppress(Refusal):
            played.append(described(creatures, each.block, []))
    return played


def discard(table: Table, name: str) -> None:
    with table.change():
        found = table.campaign.creature(plain(name))
        if found is None:
            raise Missing(f'the library has no "{name}"')
        table.campaign.drop(found)


def enrol(table: Table, pack: Pack, rules: str, creatures: list[Imported]) -> list[str]:
    """Those with a class join the party. Returns what to tell of the rest."""
    notes: list[str] = []
    with table.change():
        for each in creatures:
            try:
                sheet = _sheet(table, pack, rules, each.member, notes)
                keep(table, character_from(sheet, list(table.characters.values()), None, table.folder))
            except Refusal as refusal:
                notes.append(f"{each.name} has not joined: {refusal}")
    return notes


def _sheet(table: Table, pack: Pack, rules: str, member: Member, notes: list[str]) -> CharacterSheet:
    if "class" not in member or not isinstance(member.get("hp"), int):
        raise Refusal(f"a character needs hit points, and a class of the pack {pack.name}")
    names = (member["name"] if number == 1 else f"{member['name']} no. {number}" for number in count(1))
    return CharacterSheet(
        next(name for name in names if known_as(table, name) is None),
        member["class"],
        member["hp"],
        rules=rules,
        anyway=True,
        **{key: member[key] for key in ON_A_SHEET if key in member} | _harness(pack, member, notes),
    )


def _harness(pack: Pack, member: Member, notes: list[str]) -> Member:
    """A sheet has armour and not an armour class, so it is given what comes nearest to the printed one."""
    if "ac" not in member:
        return {key: member[key] for key in ("armour", "shield") if key in member}
    shield = pack.options.shield_bonus * (1 if pack.options.ascending else -1)
    suits = (
        [pack.key("armour", member["armour"].partition("+")[0])] if "armour" in member else pack.data.armour
    )
    off, carried, suit = min(
        (abs(pack.data.armour[suit].ac + shield * carried - member["ac"]), carried, suit)
        for suit in suits
        for carried in (False, True)
    )
    if off or "armour" not in member:
        worn = f"{'no armour' if suit == 'none' else suit}{' and a shield' * carried}"
        notes.append(
            f"{member['name']} wears {worn}, which {'is nearest to' if off else 'gives'} the printed AC"
        )
    return {"armour": member.get("armour", suit), "shield": carried}
