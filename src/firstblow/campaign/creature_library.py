"""The campaign's library of creatures."""

from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import count

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.character_sheet import CharacterSheet, character_from
from firstblow.campaign.party.characters import apply, everyone_in, own_rules
from firstblow.campaign.party.outcome import Outcome
from firstblow.campaign.party.rules.newcomers import known_as
from firstblow.encounters.pasted import playable
from firstblow.errors import Missing, Refusal, plain
from firstblow.importers.adapting.experience import experience_in
from firstblow.importers.statblock import StatBlock
from firstblow.importers.statblock.words import singular
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.toml.document import TomlTable
from firstblow.prep.imports import Imported, described
from firstblow.store.campaign_rows import CampaignRows
from firstblow.store.party_changes import Arrival
from firstblow.store.records import Specimen
from firstblow.values import one_line

MOST_CREATURES = 50_000
ON_A_SHEET = ("level", "weapon", "spare", "missile", "alignment", "abilities", "spells")


@dataclass
class Shelving:
    """The names that some creatures would have in the library, when it held `ids`."""

    ids: set[str]
    new: dict[str, Specimen] = field(default_factory=dict)
    notes: list[str] = field(default_factory=list)


def plan_shelving(rows: CampaignRows, blocks: list[StatBlock]) -> Shelving:
    """Nothing is overwritten: a different creature of a name that is taken is numbered."""
    plan = Shelving(set(rows.creature_ids()))
    if len(plan.ids) + len(blocks) > MOST_CREATURES:
        raise Refusal(f"a library holds at most {MOST_CREATURES:,} creatures")
    numbers: dict[str, int] = {}
    for block in blocks:
        name = one_line(block.name if block.count == "1" else singular(block.name), 70) or "Figure"
        for number in count(numbers.get(name, 1)):
            own = replace(block, name=name if number == 1 else f"{name} no. {number}")
            id = plain(own.name)
            old = rows.creature(id) if id in plan.ids else plan.new.setdefault(id, Specimen(id, own))
            if old is not None and old.block == own:
                break
        numbers[name] = number
        plan.notes += [f'the library has another {name}, so this one is "{own.name}"'] * (number > 1)
    return plan


def shelve(campaign: OpenCampaign, blocks: list[StatBlock], plan: Shelving | None = None) -> list[str]:
    """Returns notes on those that were numbered. A `plan` made beforehand keeps the transaction short."""
    with campaign.change():
        if plan is None or plan.ids != set(campaign.rows.creature_ids()):
            plan = plan_shelving(campaign.rows, blocks)
        for specimen in plan.new.values():
            campaign.rows.put(specimen)
    return plan.notes


def search(rows: CampaignRows, words: str, most: int = MOST_CREATURES) -> list[Specimen]:
    """Those whose names hold every one of the words, with those that begin so first."""
    wanted = plain(words)
    words_and_singulars = [(word, singular(word)) for word in wanted.split()]
    ids = [
        id for id in rows.creature_ids() if all(word in id or one in id for word, one in words_and_singulars)
    ]
    ids.sort(key=lambda id: not id.startswith((wanted, singular(wanted))))
    return [found for id in ids[:most] if (found := rows.creature(id))]


def all_blocks(rows: CampaignRows) -> list[StatBlock]:
    return [each.block for each in search(rows, "")]


def under(creatures: Creatures, found: list[Specimen]) -> list[Imported]:
    """Those that the pack can play, as it would."""
    played = []
    for each in found:
        with suppress(Refusal):
            played.append(described(each.block, playable(creatures, each.block, [])))
    return played


def specimen_named(campaign: OpenCampaign, name: str) -> Specimen:
    found = campaign.rows.creature(plain(name)) or campaign.rows.creature(plain(singular(name)))
    if found is None:
        raise Missing(f'the library has no "{name}"')
    return found


def discard(campaign: OpenCampaign, name: str) -> None:
    with campaign.change():
        campaign.rows.drop(specimen_named(campaign, name))


def enrol(campaign: OpenCampaign, pack: Pack, rules: str | None, creatures: list[Imported]) -> list[str]:
    """Those with a class join the party. Returns what to tell of the rest."""
    notes: list[str] = []
    with campaign.change():
        for each in creatures:
            try:
                sheet = _sheet(campaign, pack, rules, each.member, notes)
                newcomer = character_from(sheet, everyone_in(campaign), None, [pack])
                newcomer.xp = max(newcomer.xp, experience_in(each.notes))
                apply(campaign, "arrival", Outcome([Arrival(newcomer)]))
            except Refusal as refusal:
                notes.append(f"{each.name} has not joined: {refusal}")
    return notes


def _sheet(
    campaign: OpenCampaign, pack: Pack, rules: str | None, member: TomlTable, notes: list[str]
) -> CharacterSheet:
    if "class" not in member or not isinstance(member.get("hp"), int):
        raise Refusal(f"a character needs hit points, and a class of the pack {pack.name}")
    names = (member["name"] if number == 1 else f"{member['name']} no. {number}" for number in count(1))
    return CharacterSheet(
        next(name for name in names if known_as(everyone_in(campaign), name) is None),
        member["class"],
        member["hp"],
        rules=own_rules(campaign, rules),
        anyway=True,
        **{key: member[key] for key in ON_A_SHEET if key in member} | _harness(pack, member, notes),
    )


def _harness(pack: Pack, member: TomlTable, notes: list[str]) -> TomlTable:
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
