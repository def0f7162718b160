"""The campaign's list of fights: prepared, paused and finished."""

from contextlib import suppress
from dataclasses import dataclass, replace
from typing import Literal

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.fights.mustering import (
    fielded,
    fight_file_of,
    last_side,
    muster,
    pack_of_recipe,
    roster_with,
)
from firstblow.campaign.fights.preview import Preview, preview_of
from firstblow.campaign.fights.setup import (
    Gleanings,
    Setup,
    recipe_for,
    summary,
    typed_setup,
)
from firstblow.campaign.hunt_fates import record_fate
from firstblow.campaign.open_fight.open_fight import OpenFight
from firstblow.encounters.roster import Roster
from firstblow.errors import Refusal
from firstblow.lab.subject import Subject
from firstblow.packs.loader import DEFAULT_PACK
from firstblow.play.fight_state import FightState
from firstblow.play.live_fight import OUR_OWN
from firstblow.store.database import StorageTrouble
from firstblow.store.records import FightCard, Recipe, new_id
from firstblow.values import one_line
from firstblow.views.text.wording import as_sentence

State = Literal["prepared", "open", "paused", "finished"]


@dataclass
class FightListing:
    id: str
    title: str
    rules: str
    summary: str
    state: State
    round: int
    outcome: str
    shipped: bool
    to_settle: bool
    settled: bool


def listing(campaign: OpenCampaign, card: FightCard) -> FightListing:
    under_way: State = "open" if campaign.is_open(card.id) else "paused"
    state: State = "prepared" if card.recipe else "finished" if card.outcome else under_way
    shipped, to_settle = card.recipe is not None and card.recipe.shipped, card.awaits_settling()
    return FightListing(
        card.id,
        card.title,
        card.rules,
        card.summary,
        state,
        card.round,
        card.outcome,
        shipped,
        to_settle,
        card.settled,
    )


def listings(campaign: OpenCampaign) -> list[FightListing]:
    return [listing(campaign, card) for card in campaign.cards.values()]


def _try_out(campaign: OpenCampaign, setup: Setup) -> tuple[Recipe, Roster, Gleanings]:
    gleanings = Gleanings()
    recipe = recipe_for(campaign, setup, gleanings)
    return recipe, muster(campaign, recipe, gleanings.remarks, trial=True), gleanings


def preview(campaign: OpenCampaign, setup: Setup) -> Preview:
    return preview_of(*_try_out(campaign, setup)[1:])


def roster_to_try(campaign: OpenCampaign, setup: Setup) -> Roster:
    """One of its own, which may be played on."""
    recipe = recipe_for(campaign, setup, Gleanings())
    return muster(campaign, recipe, [])


def subject_of(campaign: OpenCampaign, fight: str | Setup, rules: str | None = None) -> Subject:
    """For the lab: a prepared fight's id, or a set-up, with the party as it is now, and under `rules` if given."""
    gleanings = Gleanings()
    if isinstance(fight, Setup):
        recipe = recipe_for(campaign, fight, gleanings)
    elif (prepared := campaign.card(fight).recipe) is None:
        raise Refusal("that fight has started, and its odds are on the table; the lab takes a prepared one")
    else:
        recipe = prepared
    if rules:
        recipe = replace(recipe, file=recipe.file | {"rules": rules})
    file = fight_file_of(recipe, fielded(campaign, recipe, gleanings.remarks))
    pack = pack_of_recipe(campaign, recipe)
    return Subject(file, campaign.folder, pack, find_pack=campaign.packs.load, remarks=gleanings.remarks)


def prepare(campaign: OpenCampaign, setup: Setup, start: bool, instead_of: str = "") -> FightListing:
    """`instead_of` is a prepared fight, whose place in the list it takes.

    A hunt that is under way is taken up again.
    """
    begun = [
        each
        for each in campaign.cards.values()
        if each.hunt == setup.hunt and not (each.recipe or each.outcome)
    ]
    if setup.hunt and start and begun:
        return resume_fight(campaign, begun[0].id)[0]
    with campaign.change():
        if instead_of:
            setup_of(campaign, instead_of)
        recipe, roster, _ = _try_out(campaign, setup)
        foes = [roster.members[figure.id] for figure in last_side(roster)]
        if not set(recipe.hidden) <= set(range(len(foes))):
            raise Refusal(f"hidden names rows of the preview, from 0 to {len(foes) - 1}")
        if recipe.hidden and roster.fight.sides[-1].party:
            raise Refusal(OUR_OWN)
        last = roster.fight.sides[-1].side
        foes_listed = summary(foes or [levy.unit for levy in roster.blueprint.levies if levy.side == last])
        card = FightCard(
            instead_of or new_id(),
            one_line(roster.blueprint.title, 200) or foes_listed,
            roster.pack.name,
            foes_listed,
            recipe,
            hunt=setup.hunt,
        )
        campaign.packs.keep(recipe.rules or DEFAULT_PACK)
        if start:
            card = start_prepared(campaign, card, recipe)
        campaign.cards[card.id] = card
        campaign.rows.put(card)
    return listing(campaign, card)


def setup_of(campaign: OpenCampaign, id: str) -> Setup:
    card = campaign.card(id)
    if card.recipe is None:
        raise Refusal(f'"{card.title}" has started; change it at the table')
    return typed_setup(campaign, card.recipe)


def redraft_for_game(campaign: OpenCampaign, before: str) -> list[str]:
    """Fights that were prepared for the game are read again under the new one. Returns those that cannot be."""
    lines = []
    for card in campaign.cards.values():
        if card.recipe is not None and card.recipe.setup.get("rules") == "":
            try:
                recipe, roster, _ = _try_out(campaign, typed_setup(campaign, card.recipe))
            except Refusal as refusal:
                card.recipe.setup["rules"] = before
                lines.append(f"“{card.title}” stays under {before}: {as_sentence(str(refusal))}")
            else:
                card.recipe, card.rules = replace(card.recipe, file=recipe.file), roster.pack.name
            campaign.rows.put(card)
    return lines


def resume_fight(campaign: OpenCampaign, id: str) -> tuple[FightListing, list[str]]:
    """Start a prepared fight, or go back to one, which hears what has become of the party meanwhile.

    The fight that was open is paused.
    """
    with campaign.change():
        card = campaign.card(id)
        if card.recipe is not None:
            card = start_prepared(campaign, card, card.recipe)
        elif not campaign.is_open(id):
            campaign.put_on_table(OpenFight.load(campaign.rows, card, campaign.party))
        heard = campaign.keep(campaign.require_open_fight())
    return listing(campaign, card), heard


def start_prepared(campaign: OpenCampaign, prepared: FightCard, recipe: Recipe) -> FightCard:
    party = fielded(campaign, recipe, [])
    roster = roster_with(campaign, recipe, party, [])
    id = new_id() if recipe.shipped else prepared.id
    card = replace(prepared, id=id, recipe=None, ready=[])
    roster.blueprint.title = card.title
    card.party = dict(zip([each.id for each in party], sorted(roster.members), strict=False))
    crowds = [figure.id for row, figure in enumerate(last_side(roster)) if row in recipe.hidden]
    hidden = [figure.id for figure in roster.fight.figures if figure.crowd in crowds and figure.rider is None]
    auto = [side.name for side in roster.fight.sides if recipe.foes_roll_themselves and not side.party]
    open_fight = OpenFight(card, FightState.begin(roster, None, auto, hidden), campaign.party, [], [])
    campaign.cards[card.id] = card
    campaign.put_on_table(open_fight)
    campaign.keep(open_fight)
    return card


def fight_for_sheet(campaign: OpenCampaign, id: str) -> FightState:
    """A prepared fight is mustered for the paper alone, with hit points of its own."""
    recipe = campaign.card(id).recipe
    if recipe is None:
        return campaign.started_fight(id).state
    return FightState.begin(muster(campaign, recipe, []), int(id, 16), False)


def pause(campaign: OpenCampaign, id: str) -> FightListing:
    with campaign.change():
        card = campaign.card(id)
        if campaign.is_open(id):
            campaign.put_on_table(None)
    return listing(campaign, card)


def discard(campaign: OpenCampaign, id: str) -> None:
    with campaign.change():
        card = campaign.card(id)
        if card.adventure and not card.outcome:
            with suppress(StorageTrouble):  # a damaged fight can still be deleted
                campaign.adventures.abandon(card, campaign.started_fight(id).state)
        if card.hunt and card.recipe is None and not card.outcome:
            record_fate(campaign.rows, card.hunt, "open")
        if campaign.is_open(id):
            campaign.put_on_table(None)
        campaign.rows.drop(campaign.cards.pop(card.id))
