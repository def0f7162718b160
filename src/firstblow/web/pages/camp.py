"""The dialog of a character's day, for the referee and for its player."""

from fastapi import APIRouter, Response

from firstblow.campaign.ability_points import member_now
from firstblow.campaign.fights.mustering import whole_party
from firstblow.campaign.party.camp import the_dead
from firstblow.campaign.party.characters import pack_of
from firstblow.packs.resolve.saves import saves_offered
from firstblow.packs.resolve.spells import spell_of
from firstblow.play.interlude import checks_of
from firstblow.prep.preparing import spell_list
from firstblow.prep.profile import skills_on_sheet
from firstblow.seats.permissions import own_character, why_not_at_leisure, why_not_prepare
from firstblow.web.api import camp
from firstblow.web.auth import REFEREE_ONLY, InApp, Playing
from firstblow.web.rendering import render

router = APIRouter()


@router.get("/part/hazard", dependencies=REFEREE_ONLY)
async def hazard_form(app: InApp) -> Response:
    pack = app.campaign.pack()
    return render(
        "dialogs/hazard.html",
        party=[each.name for each in whole_party(app.campaign)],
        saves=saves_offered(pack) + checks_of(pack),
        has_dcs=pack.options.saves_against_dc,
    )


@router.get("/part/day")
async def day_form(app: InApp, seat: Playing, who: str) -> Response:
    one, is_referee = own_character(app.campaign, seat, who), seat.role == "referee"
    pack, day = pack_of(app.campaign, one), await camp.day(app, seat, one.id)
    spells = [spell_of(pack, name) for name in day.castable if name in pack.data.spells]
    raises_dead = any(effect.raises() for spell in spells for effect in spell.effects())
    return render(
        "dialogs/day.html",
        one=one,
        day=day,
        busy=why_not_at_leisure(app.campaign, seat, one),
        settled=why_not_prepare(app.campaign, seat, one, day),
        spells=spell_list(pack, one.member),
        by_slot=pack.options.spells_forgotten and not pack.options.spell_checks,
        skills=skills_on_sheet(pack, member_now(one)),
        is_referee=is_referee,
        party=whole_party(app.campaign),
        dead=the_dead(app.campaign) if raises_dead else [],
        conditions=[name for name, each in pack.data.conditions.items() if each.lasts],
    )
