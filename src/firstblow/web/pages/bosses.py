"""The form in which a boss's single roll is agreed, and its openings are corrected."""

from dataclasses import dataclass

from fastapi import APIRouter, Response

from firstblow.errors import Refusal
from firstblow.play.boss_commands import boss_named, with_terms
from firstblow.play.requests import BossChange, Name
from firstblow.play.single_roll import as_it_would_be
from firstblow.web.auth import REFEREE_ONLY, InApp
from firstblow.web.pages.orders import feat_words
from firstblow.web.rendering import render

ROLLS = {"strike": "a fantastic strike, on 2d6", "attack": "one attack roll"}
router = APIRouter(prefix="/part", dependencies=REFEREE_ONLY)


@dataclass(frozen=True, kw_only=True)
class Proposal(BossChange):
    who: Name


@router.get("/boss")
async def boss_form(app: InApp, who: Name) -> Response:
    state = app.campaign.require_open_fight().state
    figure, boss = boss_named(state.fight, who)
    return render(
        "dialogs/boss.html",
        name=figure.name,
        boss=boss,
        rolls=ROLLS if state.fight.rules.has_strike_at_boss() else {"attack": ROLLS["attack"]},
        view=as_it_would_be(state.fight, figure, boss),
        **feat_words(state),
    )


@router.post("/single-roll")
async def chances(app: InApp, proposal: Proposal) -> Response:
    """While the terms are being typed, so half a word is no reason for an alarm."""
    state = app.campaign.require_open_fight().state
    figure, boss = boss_named(state.fight, proposal.who)
    try:
        boss = with_terms(state.roster, boss, proposal)
    except Refusal:
        return Response()
    return render("parts/single_roll.html", view=as_it_would_be(state.fight, figure, boss))
