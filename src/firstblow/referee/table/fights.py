"""The campaign's list of fights: prepared, paused and finished."""

from dataclasses import dataclass, replace
from itertools import takewhile
from typing import Literal

from firstblow.errors import Refusal
from firstblow.importers.roster import Roster
from firstblow.model.entries import Faces
from firstblow.model.history import History
from firstblow.model.words import Why
from firstblow.referee.bout import Bout, opening
from firstblow.referee.dice_cup import fresh_seed
from firstblow.referee.lab.subject import Subject
from firstblow.referee.table import preparing, previewing
from firstblow.referee.table.preparing import Gleanings, Setup
from firstblow.referee.table.previewing import Preview
from firstblow.referee.table.sitting import OUR_OWN, Sitting
from firstblow.referee.table.table import Table
from firstblow.store.records import FightCard, Recipe, new_id, one_line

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


def listing(table: Table, card: FightCard) -> FightListing:
    under_way: State = "open" if table.is_open(card.id) else "paused"
    state: State = "prepared" if card.recipe else "finished" if card.outcome else under_way
    shipped, to_settle = card.recipe is not None and card.recipe.shipped, card.awaits_settling()
    return FightListing(
        card.id, card.title, card.rules, card.summary, state, card.round, card.outcome, shipped, to_settle
    )


def listings(table: Table) -> list[FightListing]:
    return [listing(table, card) for card in table.cards.values()]


def _try_out(table: Table, setup: Setup) -> tuple[Recipe, Roster, Gleanings]:
    gleanings = Gleanings()
    recipe = preparing.recipe_for(table, setup, gleanings)
    return recipe, preparing.muster(table, recipe, gleanings.remarks, trial=True), gleanings


def preview(table: Table, setup: Setup) -> Preview:
    return previewing.preview(*_try_out(table, setup)[1:])


def roster_to_try(table: Table, setup: Setup) -> Roster:
    """One of its own, which may be played on."""
    recipe = preparing.recipe_for(table, setup, Gleanings())
    return preparing.muster(table, recipe, [])


def subject_of(table: Table, fight: str | Setup) -> Subject:
    """For the lab: a prepared fight's id, or a set-up, with the party as it is now."""
    gleanings = Gleanings()
    if isinstance(fight, Setup):
        recipe = preparing.recipe_for(table, fight, gleanings)
    elif (prepared := table.card(fight).recipe) is None:
        raise Refusal("that fight has started, and its odds are on the table; the lab takes a prepared one")
    else:
        recipe = prepared
    file = preparing.fight_file_of(table, recipe)
    return Subject(file, table.folder, packs_from=table.folder, remarks=gleanings.remarks)


def prepare(table: Table, setup: Setup, start: bool) -> FightListing:
    with table.change():
        recipe, roster, _ = _try_out(table, setup)
        foes = [roster.members[figure.id] for figure in preparing.last_side(roster)]
        if not set(recipe.hidden) <= set(range(len(foes))):
            raise Refusal(f"hidden names rows of the preview, from 0 to {len(foes) - 1}")
        if recipe.hidden and roster.fight.sides[-1].party:
            raise Refusal(OUR_OWN)
        last = roster.fight.sides[-1].side
        summary = preparing.summary(
            foes or [levy.unit for levy in roster.blueprint.levies if levy.side == last]
        )
        card = FightCard(
            new_id(), one_line(roster.blueprint.title, 200) or summary, roster.pack.name, summary, recipe
        )
        if start:
            card = _start(table, card, recipe)
        table.cards[card.id] = card
        table.campaign.put(card)
    return listing(table, card)


def open_fight(table: Table, id: str) -> FightListing:
    """Start a prepared fight, or go back to one. The fight that was open is paused."""
    with table.change():
        card = table.card(id)
        if card.recipe is not None:
            card = _start(table, card, card.recipe)
        elif not table.is_open(id):
            table.put_on_table(Sitting.load(table.campaign, card))
    return listing(table, card)


def _start(table: Table, prepared: FightCard, recipe: Recipe) -> FightCard:
    party, roster = preparing.fielded(table, recipe), preparing.muster(table, recipe, [])
    id = new_id() if recipe.shipped else prepared.id
    card = replace(prepared, id=id, recipe=None, ready=[], taken={}, tolls={})
    roster.blueprint.title = card.title
    card.party = dict(zip([each.id for each in party], sorted(roster.members), strict=False))
    crowds = [figure.id for row, figure in enumerate(preparing.last_side(roster)) if row in recipe.hidden]
    card.hidden = [
        figure.id for figure in roster.fight.figures if figure.crowd in crowds and figure.rider is None
    ]
    history = opening(roster, fresh_seed())
    history.steps[0].hidden = tuple(card.hidden)
    if recipe.foes_roll_themselves:
        history.steps[0].auto = tuple(side.side for side in roster.fight.sides if not side.party)
    _seat(table, Sitting(card, Bout(roster, history), [], []))
    return card


def _seat(table: Table, sitting: Sitting) -> None:
    table.cards[sitting.card.id] = sitting.card
    table.put_on_table(sitting)
    table.keep(sitting)


def reset(table: Table, sitting: Sitting) -> None:
    """Back to the start with the same figures and hit points, but new dice. The party's wounds go back too."""
    first = sitting.record.history.steps[0]
    secret = tuple(f"0/{why.value}/" for why in (Why.NUMBER, Why.HIT_POINTS))
    rolled = list(
        takewhile(lambda entry: isinstance(entry, Faces) and entry.key.startswith(secret), first.entries)
    )
    history = History(
        fresh_seed(), [replace(first, entries=rolled, events=[], hidden=tuple(sitting.card.hidden))]
    )
    sitting.odds.go_back_to((-1, -1))
    sitting.card.ready = []
    _seat(table, Sitting(sitting.card, Bout(sitting.bout.roster, history), [], []))


def bout_for_sheet(table: Table, id: str) -> Bout:
    """A prepared fight is mustered for the paper alone, with hit points of its own."""
    recipe = table.card(id).recipe
    if recipe is None:
        return table.sitting_of(id).bout
    roster = preparing.muster(table, recipe, [])
    return Bout(roster, opening(roster, int(id, 16)))


def pause(table: Table, id: str) -> FightListing:
    with table.change():
        card = table.card(id)
        if table.is_open(id):
            table.put_on_table(None)
    return listing(table, card)


def discard(table: Table, id: str) -> None:
    with table.change():
        card = table.card(id)
        if table.is_open(id):
            table.put_on_table(None)
        table.campaign.drop(table.cards.pop(card.id))
