"""What is done to and by a character between fights: casting, preparing, items, skills, and the referee's cures."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.character_sheet import sheet_of
from firstblow.campaign.fights.mustering import STAND_IN, as_member, whole_party
from firstblow.campaign.open_fight.readings import as_fielded, as_it_stands, less, toll_of
from firstblow.campaign.party.characters import apply, character_named, pack_of, write_up
from firstblow.campaign.party.outcome import Outcome
from firstblow.campaign.party.rules import belongings, day
from firstblow.dice import Stream
from firstblow.encounters.fight_file import read_fight
from firstblow.errors import Refusal
from firstblow.model import ledger
from firstblow.model.belongings import carried
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.resolve.items import items_of
from firstblow.packs.toml.document import Document
from firstblow.play.interlude import Interlude
from firstblow.play.item_orders import item_meant
from firstblow.store.records import Character


def days_of(
    campaign: OpenCampaign, characters: Sequence[Character], for_player: bool = False
) -> dict[str, day.Day]:
    """By id. One whose pack cannot be read has no entry."""
    found, resolvers = {}, dict[str, Creatures]()
    for each in characters:
        try:
            if each.rules not in resolvers:
                resolvers[each.rules] = Creatures(campaign.pack(each.rules))
            found[each.id] = day.day_of(resolvers[each.rules], each, for_player)
        except Refusal:
            continue
    return found


def prepare(campaign: OpenCampaign, who: str, spells: list[str], anyway: bool) -> None:
    campaign.catch_up()
    old = character_named(campaign, who)
    write_up(campaign, replace(sheet_of(old), prepared=spells, anyway=anyway), old.id)


def cure(campaign: OpenCampaign, who: str, what: str) -> list[str]:
    with campaign.change():
        return apply(campaign, "edit", day.cure(character_named(campaign, who), what))


def afflict(campaign: OpenCampaign, who: str, condition: str) -> list[str]:
    with campaign.change():
        one = character_named(campaign, who)
        return apply(campaign, "edit", day.afflict(pack_of(campaign, one), one, condition))


def cast(
    campaign: OpenCampaign,
    who: str,
    spell: str,
    at: str,
    stream: Stream,
    *,
    level: int = 1,
    dice: Sequence[int] = (),
    anyway: bool = False,
) -> list[str]:
    """With nobody named, healing goes to whoever is worst hurt, and anything else to the caster."""
    lines: list[str] = []
    with campaign.change():
        caster = character_named(campaign, who)
        target = character_named(campaign, at) if at else _usual_target(campaign, caster, spell)
        with interlude(campaign, caster, target, stream, lines) as scene:
            figures = scene.fight.sides[0].figures
            scene.cast(figures[0], spell, figures[-1], level, dice, anyway)
    return lines


def use(
    campaign: OpenCampaign,
    who: str,
    item: str,
    on: str,
    stream: Stream,
    *,
    dice: Sequence[int] = (),
    anyway: bool = False,
) -> list[str]:
    lines: list[str] = []
    with campaign.change():
        user = character_named(campaign, who)
        target = character_named(campaign, on) if on else _usual_patient(campaign, user, item)
        with interlude(campaign, user, target, stream, lines) as scene:
            figures = scene.fight.sides[0].figures
            scene.use(figures[0], item, figures[-1], dice, anyway)
    return lines


def _usual_patient(campaign: OpenCampaign, user: Character, text: str) -> Character:
    """One who is hurt drinks his own potion. Other healing is for the worst hurt whom it can still help."""
    pack = pack_of(campaign, user)
    item = items_of(pack.base).get(item_meant(pack, text, carried(user.lasting)))
    if item is None or not day.heals(item) or (item.how == "drunk" and user.wounds):
        return user
    party = [each for each in whole_party(campaign) if not day.out_of_action(pack, each)]
    hurt = [each for each in party if each.wounds and ledger.had(item.carried) not in each.lasting]
    if not hurt:
        raise Refusal(f"nobody has a wound that the {item.name} could heal; name whom it is for")
    return max(hurt, key=lambda each: each.wounds)


def give(campaign: OpenCampaign, who: str, item: str, to: str, count: int | None) -> list[str]:
    with campaign.change():
        giver, taker = character_named(campaign, who), character_named(campaign, to)
        return apply(campaign, "camp", belongings.give(pack_of(campaign, giver), giver, item, taker, count))


def roll_skill(
    campaign: OpenCampaign,
    who: str,
    skill: str,
    stream: Stream,
    dc: int | None,
    bonus: int,
    dice: Sequence[int],
) -> list[str]:
    lines: list[str] = []
    with campaign.change():
        one = character_named(campaign, who)
        with interlude(campaign, one, one, stream, lines) as scene:
            scene.roll_skill(scene.fight.sides[0].figures[0], skill, dc, bonus, dice)
    return lines


def _usual_target(campaign: OpenCampaign, caster: Character, spell: str) -> Character:
    pack = pack_of(campaign, caster)
    results = pack.data.spells[key].results.values() if (key := pack.find("spells", spell)) else []
    heals = any(each.heals or each.heals_hit_dice for band in results for each in band)
    return max([caster, *whole_party(campaign)], key=lambda each: each.wounds) if heals else caster


@contextmanager
def interlude(
    campaign: OpenCampaign, doer: Character, target: Character, stream: Stream, lines: list[str]
) -> Iterator[Interlude]:
    """Within the caller's transaction. What comes of it goes on the party's record, and into `lines`."""
    people = [doer] if target is doer else [doer, target]
    for each in people:
        if each.dead:
            raise Refusal(f"{each.name} is dead")
    sides = [
        {"name": "Party", "members": [as_member(each) for each in people]},
        {"name": "None", "members": [STAND_IN]},
    ]
    roster = read_fight(Document("", "", {"side": sides}), campaign.folder, [], pack_of(campaign, doer))
    scene = Interlude(roster, stream)
    yield scene
    outcome = Outcome([], scene.lines())
    for one, figure in zip(people, roster.fight.sides[0].figures, strict=True):
        if counts := less(as_it_stands(roster, figure).counts(), as_fielded(roster, figure).counts()):
            outcome.changes.append(toll_of(one.id, "", figure, counts))
    lines += apply(campaign, "camp", outcome)
