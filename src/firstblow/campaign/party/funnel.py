"""Those of level 0 who are to choose a class, and their choice."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass

from firstblow.campaign.ability_points import scores_now
from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.party.characters import apply, character_named, pack_of
from firstblow.campaign.party.rules import levels
from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.packs.pack import Pack
from firstblow.prep.class_rules import class_choices, is_classless
from firstblow.store.records import Character


@dataclass(frozen=True)
class ClassChoice:
    """One who has earned a first level, and the classes that are open to it."""

    id: str
    name: str
    classes: list[str]
    abilities: dict[str, int]
    hit_dice: dict[str, int]  # the sides of each class's die


def choices_of(campaign: OpenCampaign, character: Character) -> list[str]:
    """Every view asks this, so those who plainly have a class are passed over before their pack is sought."""
    if character.dead or not character.xp or character.level > 1:
        return []
    with suppress(Refusal):  # its pack may be faulty, or may no longer field it
        pack = campaign.pack(character.rules)
        key = pack.find("classes", character.member["class"])
        if key is None or is_classless(pack.data.classes[key]):
            return class_choices(pack_of(campaign, character), character.member, character.xp)
    return []


def to_choose(campaign: OpenCampaign, among: Iterable[Character]) -> list[ClassChoice]:
    return [
        ClassChoice(
            each.id, each.name, classes, scores_now(each), _hit_dice(pack_of(campaign, each), classes)
        )
        for each in among
        if (classes := choices_of(campaign, each))
    ]


def _hit_dice(pack: Pack, classes: list[str]) -> dict[str, int]:
    return {name: pack.data.classes[pack.key("classes", name)].hit_die for name in classes}


def choose_class(
    campaign: OpenCampaign, who: str, called: str, stream: Stream, hit_die: int | None = None
) -> list[str]:
    with campaign.change():
        character = character_named(campaign, who)
        outcome = levels.choose_class(pack_of(campaign, character), character, called, stream, hit_die)
        return apply(campaign, "class", outcome)
