"""Taking back a settlement, an inheritance or the last thing done between fights, whole."""

from dataclasses import replace

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.party.characters import character_named, chronicle, pack_of
from firstblow.campaign.party.claims import release_claims
from firstblow.errors import Refusal
from firstblow.prep.class_rules import class_of, xp_for
from firstblow.store.party_changes import Act, Arrival, Bequeathed, Buried, Gain, Handed, TakenUp
from firstblow.store.records import FightCard
from firstblow.views.text.wording import listed


def settled_fights(campaign: OpenCampaign) -> list[FightCard]:
    """Those whose settlement can be taken back, the latest last."""
    return [
        campaign.cards[act.fight] for act in campaign.party.acts("settlement") if act.fight in campaign.cards
    ]


def unsettle(campaign: OpenCampaign, id: str) -> list[str]:
    """What has since been inherited from those whom it buried goes back too, as does a class that it earned."""
    with campaign.change():
        card = campaign.card(id)
        id = card.settled_with or id
        found = campaign.party.acts("settlement", id)
        if not card.settled:
            raise Refusal(f'"{card.title}" is not settled')
        if not found:
            raise Refusal(
                f'"{card.title}" was settled by Firstblow 1.0, which kept no record of the shares; '
                "change the sheets by hand"
            )
        buried = [change.who for change in found[0].changes if isinstance(change, Buried)]
        lines = [
            line for who in buried if _is_succeeded(campaign, who) for line in _disinherit(campaign, who)
        ]
        _strike(campaign, found[0])
        lines += _unchoose_classes(campaign, found[0])
        together = [each for each in campaign.cards.values() if id in (each.id, each.settled_with)]
        for each in together:
            each.settled, each.settled_with = False, ""
            campaign.rows.put(each)
        titles = listed(f"“{each.title}”" for each in together)
        return lines + chronicle(campaign, f"The settlement of {titles} is taken back.")


def last_deed(campaign: OpenCampaign) -> Act | None:
    """A rest, a spell, a trap or the like, so long as nothing has happened to the party since."""
    last = next((act for act in reversed(campaign.party.acts()) if act.changes and not act.undone), None)
    return last if last is not None and last.cause in ("camp", "rest", "class") else None


def take_back_deed(campaign: OpenCampaign, id: str) -> None:
    """`id` is of the act that is meant, since a player may have done something newer."""
    with campaign.change():
        act = last_deed(campaign)
        if act is None or act.id != id:
            raise Refusal("something else has happened to the party since; look at the chronicle")
        _strike(campaign, act)


def disinherit(campaign: OpenCampaign, who: str) -> list[str]:
    with campaign.change():
        dead = character_named(campaign, who)
        if not dead.succeeded:
            raise Refusal(f"nobody has inherited from {dead.name}")
        return _disinherit(campaign, dead.id)


def _unchoose_classes(campaign: OpenCampaign, settlement: Act) -> list[str]:
    """Of those who chose one since, and now lack the experience for the levels that came with it."""
    paid, lines = {change.who for change in settlement.changes}, []
    for act in campaign.party.acts("class"):
        one = campaign.characters.get(act.changes[0].who)
        if one is not None and one.id in paid and int(act.id) > int(settlement.id):
            pack = pack_of(campaign, one)
            level = sum(each.level for each in act.changes if isinstance(each, Gain))
            if one.xp < (xp_for(pack, class_of(pack, one.member), level) or 0):
                _strike(campaign, act)
                lines += chronicle(campaign, f"{one.name}'s choice of a class is taken back.")
    return lines


def _is_succeeded(campaign: OpenCampaign, who: str) -> bool:
    return who in campaign.characters and campaign.characters[who].succeeded


def _disinherit(campaign: OpenCampaign, dead: str) -> list[str]:
    """An heir who came in for it goes again, unless he has had a life of his own since."""
    act = [each for each in campaign.party.acts("succession") if Bequeathed(dead) in each.changes][-1]
    newcomers = [change.who for change in act.changes if isinstance(change, Arrival)]
    stays = any(_has_a_life(campaign, who, act) for who in newcomers)
    for who in [] if stays else newcomers:
        release_claims(campaign, campaign.characters[who].name)
    _strike(campaign, act, (Arrival, TakenUp) if stays else ())
    name = campaign.characters[dead].name
    return chronicle(campaign, f"{name}'s estate is taken back{', and the heir stays without it' * stays}.")


def _has_a_life(campaign: OpenCampaign, who: str, arrival: Act) -> bool:
    others = (change for act in campaign.party.acts() if act is not arrival for change in act.changes)
    return any(who in card.party for card in campaign.cards.values()) or any(
        change.who == who or (isinstance(change, Handed) and change.to == who) for change in others
    )


def _strike(campaign: OpenCampaign, act: Act, but: tuple[type, ...] = ()) -> None:
    campaign.rows.drop_annals(act.annals)
    kept = [change for change in act.changes if isinstance(change, but)]
    campaign.party.rewrite([replace(act, changes=kept, annals=[])])
