"""A player's later characters: heirs, and people already known."""

from dataclasses import replace

from firstblow.campaign.party.outcome import Outcome
from firstblow.campaign.party.rules.belongings import bequeath
from firstblow.campaign.party.rules.newcomers import described, known_as, newcomer, player_name
from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.packs.pack import Pack
from firstblow.prep.class_rules import customs
from firstblow.store.party_changes import (
    Arrival,
    Bequeathed,
    Change,
    Gain,
    GearGiven,
    HeirNamed,
    TakenUp,
    negated,
)
from firstblow.store.records import Character
from firstblow.values import one_line


def take_up(character: Character, player: str) -> Outcome:
    """A hireling, or somebody known, becomes a player's own."""
    if character.standing == "companion" or not character.hp:
        raise Refusal(f"{character.name} is {'a companion already' if character.hp else 'dead'}")
    player = player_name(player)
    return Outcome([TakenUp(character.id, player)], [f"{player} now plays {character.name}."])


def name_heir(character: Character, heir: str) -> Outcome:
    """Only the living can."""
    if not character.hp:
        raise Refusal(f"{character.name} is dead, and it is too late")
    if not (heir := one_line(heir, 60)):
        raise Refusal("give the heir's name")
    return Outcome([HeirNamed(character.id, heir)], [f"{character.name} names {heir} as heir."])


def inherit(
    pack: Pack, everyone: list[Character], dead: Character, stream: Stream, kind: str = ""
) -> Outcome:
    """The heir has the coin less a tax, the gear, items, magic arms and men, and no debts. A new one is of level 1."""
    if dead.hp or not dead.heir:
        raise Refusal(f"{dead.name} {'is alive' if dead.hp else 'has named no heir, and so all is lost'}")
    known = known_as(everyone, dead.heir)
    heir = known or replace(newcomer(pack, dead.rules, everyone, stream, dead.heir, kind), coin=0)
    if not heir.hp:
        raise Refusal(f"{heir.name}, the heir, is dead too")
    estate = max(0, dead.coin)
    tax = estate * customs(pack).heir_tax // 100
    arms = [dead.member[key] for key in ("weapon", "spare", "armour") if "+" in dead.member.get(key, "")]
    changes: list[Change] = [] if known else [Arrival(heir)]
    changes += [
        Gain(dead.id, coin=-dead.coin, men=negated(dead.men)),
        Bequeathed(dead.id),
        Gain(heir.id, coin=estate - tax, men=dict(dead.men)),
        GearGiven(heir.id, (*arms, dead.gear)),
        *bequeath(dead, heir),
        TakenUp(heir.id, heir.player or dead.player),
    ]
    taxed = f", after {tax:,} in tax" * (customs(pack).heir_tax > 0)
    line = f"{described(heir)}, inherits {customs(pack).in_money(estate - tax)} from {dead.name}{taxed}."
    return Outcome(changes, [line])
