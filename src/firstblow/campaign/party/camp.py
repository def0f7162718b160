"""What is done to and by a character between fights: casting, preparing, items, skills, and the referee's cures."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.character_sheet import sheet_of
from firstblow.campaign.fights.mustering import STAND_IN, able_party, as_member, whole_party
from firstblow.campaign.open_fight.readings import as_fielded, as_it_stands, less, toll_of
from firstblow.campaign.party.characters import apply, character_named, pack_of, write_up
from firstblow.campaign.party.outcome import Outcome
from firstblow.campaign.party.rules import belongings, burdens, day
from firstblow.campaign.party.rules.conditions import has_turns_left, out_of_action
from firstblow.dice import Stream
from firstblow.encounters.fight_file import read_fight
from firstblow.encounters.roster import Roster
from firstblow.errors import Refusal
from firstblow.model import ledger
from firstblow.model.belongings import carried
from firstblow.model.figure import Figure
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.resolve.items import items_of
from firstblow.packs.resolve.spells import spell_of
from firstblow.packs.toml.document import Document
from firstblow.play.interlude import Hazard, Interlude
from firstblow.play.item_orders import item_meant
from firstblow.store.records import Character
from firstblow.views.text.wording import counted

MOST_TURNS = 1_000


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
        return apply(campaign, "edit", burdens.cure(character_named(campaign, who), what))


def afflict(campaign: OpenCampaign, who: str, condition: str) -> list[str]:
    with campaign.change():
        one = character_named(campaign, who)
        return apply(campaign, "edit", burdens.afflict(pack_of(campaign, one), one, condition))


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
    ask: bool = False,
) -> list[str]:
    """With nobody named, healing goes to the worst hurt, a cure to one who needs it, and the rest to the caster."""
    return _perform(
        campaign,
        who,
        at or partial(_usual_target, campaign, spell),
        stream,
        lambda scene, caster, target: scene.cast(caster, spell, target, level, dice, anyway),
        ask,
    )


def use(
    campaign: OpenCampaign,
    who: str,
    item: str,
    on: str,
    stream: Stream,
    *,
    dice: Sequence[int] = (),
    anyway: bool = False,
    ask: bool = False,
) -> list[str]:
    return _perform(
        campaign,
        who,
        on or partial(_usual_patient, campaign, item),
        stream,
        lambda scene, user, target: scene.use(user, item, target, dice, anyway),
        ask,
    )


def _usual_target(campaign: OpenCampaign, spell: str, caster: Character) -> Character:
    pack = pack_of(campaign, caster)
    power = spell_of(pack, key) if (key := pack.find("spells", spell)) else None
    if day.heals(power):
        return max([caster, *whole_party(campaign)], key=lambda each: each.wounds)
    everyone = whole_party(campaign) + the_dead(campaign)
    patients = [each for each in everyone if power is not None and day.would_cure(power, each)]
    if len(patients) > 1 and patients[0].dead:
        raise Refusal(f"name whom it is for: {' or '.join(each.name for each in patients)}")
    return patients[0] if patients else caster


def the_dead(campaign: OpenCampaign) -> list[Character]:
    return [each for each in campaign.characters.values() if each.dead and each.standing != "known"]


def _usual_patient(campaign: OpenCampaign, text: str, user: Character) -> Character:
    """One who is hurt drinks his own potion. Other healing is for the worst hurt whom it can still help."""
    pack = pack_of(campaign, user)
    item = items_of(pack.base).get(item_meant(pack, text, carried(user.lasting)))
    if item is None or not day.heals(item.spell) or (item.how == "drunk" and user.wounds):
        return user
    party = [each for each in whole_party(campaign) if not out_of_action(pack, each)]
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
    return _perform(
        campaign, who, who, stream, lambda scene, one, _: scene.roll_skill(one, skill, dc, bonus, dice)
    )


def _perform(
    campaign: OpenCampaign,
    who: str,
    whom: str | Callable[[Character], Character],
    stream: Stream,
    deed: Callable[[Interlude, Figure, Figure], object],
    ask: bool = False,
) -> list[str]:
    """Play a deed with its doer and its target, and put what comes of it on the party's record.

    `whom` names the target, or finds it for the doer. The rest of the party stands by, for a spell that takes many.
    """
    with campaign.change():
        doer = character_named(campaign, who)
        target = character_named(campaign, whom) if isinstance(whom, str) else whom(doer)
        party = able_party(campaign, pack_of(campaign, doer))
        others = [each for each in party if each.id not in (doer.id, target.id)]
        people, at = ([doer, *others], 0) if target is doer else ([doer, *others, target], -1)
        return _play(campaign, people, stream, lambda scene, all_: deed(scene, all_[0], all_[at]), ask)


def meet_hazard(
    campaign: OpenCampaign,
    who: Sequence[str],
    hazard: Hazard,
    stream: Stream,
    *,
    dice: Sequence[int] = (),
    ask: bool = False,
) -> list[str]:
    """The rest of the party stands by, in case anybody falls."""
    with campaign.change():
        victims = list({(one := character_named(campaign, each)).id: one for each in who}.values())
        dead = [each.name for each in victims if each.dead]
        if dead or not victims:
            raise Refusal(f"{dead[0]} is dead" if dead else "name who meets it")
        others = [each for each in able_party(campaign, pack_of(campaign, victims[0])) if each not in victims]
        return _play(
            campaign,
            victims + others,
            stream,
            lambda scene, figures: scene.meet_hazard(figures[: len(victims)], hazard, dice),
            ask,
        )


def pass_turns(campaign: OpenCampaign, turns: int, stream: Stream) -> list[str]:
    """Turns of ten minutes, for spells and potions."""
    if not 1 <= turns <= MOST_TURNS:
        raise Refusal(f"from 1 to {MOST_TURNS:,} turns can pass")
    with campaign.change():
        return run_down(campaign, turns, stream)


def run_down(campaign: OpenCampaign, turns: int, stream: Stream) -> list[str]:
    """Within the caller's transaction. With no spell or potion at work, there is nothing to record."""
    people = [each for each in campaign.characters.values() if has_turns_left(each)]
    if not people:
        return []
    line = f"{counted(turns, 'turn')} {'passes' if turns == 1 else 'pass'}."
    return _play(campaign, people, stream, lambda scene, all_: scene.pass_turns(all_, turns), False, [line])


def _play(
    campaign: OpenCampaign,
    people: list[Character],
    stream: Stream,
    deed: Callable[[Interlude, list[Figure]], object],
    ask: bool,
    opening: Sequence[str] = (),
) -> list[str]:
    """Within the caller's transaction. With `ask`, nothing is kept until every roll has been typed."""
    roster = _roster_of(campaign, people)
    scene = Interlude(roster, stream)
    figures = [each for each in roster.fight.sides[0].figures if each.id in roster.members]
    if people[-1].dead:
        scene.lay_out(figures[-1])
    deed(scene, figures)
    if ask:
        scene.ask_for_dice()
    outcome = Outcome([], [*opening, *scene.lines()])
    for one, figure in zip(people, figures, strict=True):
        before = as_fielded(roster, figure)
        before = replace(before, dead=True, wounds=before.full - 1) if one.dead else before
        after = as_it_stands(roster, figure)
        after = replace(after, lasting=after.lasting | scene.boons(figure))
        if counts := less(after.counts(), before.counts()):
            outcome.changes.append(toll_of(one.id, "", figure, counts))
    return apply(campaign, "camp", outcome)


def _roster_of(campaign: OpenCampaign, people: list[Character]) -> Roster:
    """Under the rules of the first of them. The side is not "sensible", so it burns nobody's Luck unbidden."""
    if people[0].dead:
        raise Refusal(f"{people[0].name} is dead")
    sides = [
        {"name": "Party", "targeting": "first", "members": [as_member(each) for each in people]},
        {"name": "None", "members": [STAND_IN]},
    ]
    return read_fight(Document("", "", {"side": sides}), campaign.folder, [], pack_of(campaign, people[0]))
