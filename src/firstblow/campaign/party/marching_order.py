"""The party's marching order, in which it comes to each new fight."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from firstblow.campaign.ability_points import member_now
from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.fights.mustering import as_they_march, whole_party
from firstblow.campaign.party.characters import apply, character_named
from firstblow.campaign.party.outcome import Outcome
from firstblow.encounters.schema import creature_keys
from firstblow.errors import Refusal
from firstblow.packs.resolve.creatures import Creatures
from firstblow.store.party_changes import Change, Edited
from firstblow.store.records import Character
from firstblow.views.text.wording import listed


@dataclass(frozen=True)
class MarchingOrder:
    """By name, with the foremost first."""

    front: list[str]
    rear: list[str]

    def in_words(self) -> list[str]:
        lines = (("In front", self.front), ("In the rear", self.rear))
        return [f"{where}: {listed(names) or 'nobody'}." for where, names in lines]


def marching_order(campaign: OpenCampaign) -> MarchingOrder:
    front, rear = _lines(campaign)
    return MarchingOrder([each.name for each in front], [each.name for each in rear])


def _lines(campaign: OpenCampaign) -> tuple[list[Character], list[Character]]:
    """One whom the rules cannot field, and who has not been told where to march, is shown in front."""
    creatures = cache(lambda rules: Creatures(campaign.pack(rules)))

    def is_rear(one: Character) -> bool:
        try:
            return creatures(one.rules).resolve(one.name, creature_keys(member_now(one))).rear
        except Refusal:
            return one.line == "rear"

    party = as_they_march(whole_party(campaign))
    rear = {each.id for each in party if is_rear(each)}
    return [each for each in party if each.id not in rear], [each for each in party if each.id in rear]


def arrange(campaign: OpenCampaign, front: Sequence[str], rear: Sequence[str]) -> MarchingOrder:
    """Those who are not named stay in their own line, after those who are."""
    with campaign.change():
        named = [[character_named(campaign, name) for name in names] for names in (front, rear)]
        times = Counter(each.id for line in named for each in line)
        lines = _lines(campaign)
        _check(named[0] + named[1], times, {each.id for line in lines for each in line})
        changes: list[Change] = []
        place = 0
        for word, first, stood in zip(("front", "rear"), named, lines, strict=True):
            stayed = {each.id for each in stood}
            for one in first + [each for each in stood if each.id not in times]:
                place += 1
                fields: dict[str, object] = {} if one.place == place else {"place": place}
                fields |= {} if one.id in stayed else {"line": word}
                changes += [Edited(one.id, {}, fields)] if fields else []
        apply(campaign, "edit", Outcome(changes))
    return marching_order(campaign)


def _check(named: list[Character], times: Counter[str], marching: set[str]) -> None:
    for one in named:
        if times[one.id] > 1:
            raise Refusal(f"{one.name} is named twice, and can have only one place")
        if one.id not in marching:
            raise Refusal(f"{one.name} does not march with the party")
