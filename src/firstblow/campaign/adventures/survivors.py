"""The foes whom a fight leaves in its room, as members of the next."""

from collections.abc import Reversible

from firstblow.campaign.fights.beaten import counted_foes, pieces_of_foes
from firstblow.encounters.roster import Roster
from firstblow.model.enums import Status
from firstblow.model.figure import Figure
from firstblow.odds.travellers import is_out_of_action
from firstblow.play.fight_state import FightState
from firstblow.rules.common.lasting import lasting_of, wounds_of
from firstblow.store.adventure_records import KeptAdventure, Member, Visit

OF_THE_FIGHT = ("count", "hp", "wounds", "items", "lasting", "zone", "reserve")


def visit_of(id: str, state: FightState) -> Visit:
    fight = state.fight
    won = fight.winner is not None and fight.winner.party
    left = [each for each in counted_foes(state) + pieces_of_foes(state) if _survives(each, won)]
    stay = _as_members(state.roster, [each for each in left if not fight.side_of(each).party])
    follow = _as_members(state.roster, [each for each in left if fight.side_of(each).party])
    return Visit(id, "cleared" if won else "fled from", stay, follow)


def charmed_followers(adventure: KeptAdventure, fights: Reversible[str]) -> list[Member]:
    """Those who came out of the adventure's latest finished fight with the party."""
    ended = {
        each.fight: each for room in adventure.places() for each in room.visits if each.state != "under way"
    }
    return next((ended[id].charmed for id in reversed(fights) if id in ended), [])


def is_untouched(state: FightState) -> bool:
    foes = [each for each in counted_foes(state) if each.status is not Status.ABSENT]
    return all(each.standing() and each.hp >= each.max_hp - each.given_wounds for each in foes)


def _survives(figure: Figure, is_beaten: bool) -> bool:
    """Sleepers wake, and captives go free, once the party has gone."""
    if figure.status in (Status.HELPLESS, Status.SURRENDERED):
        return not is_beaten and not is_out_of_action(figure)
    return figure.status in (Status.FIGHTING, Status.FLED)


def _as_members(roster: Roster, figures: list[Figure]) -> list[Member]:
    """Like figures with the same wounds stay one member. A lone one follows its fellows, to be numbered with them."""
    bands: dict[tuple[int, int, int, object], Member] = {}
    for figure in figures:
        wounds, lasting = wounds_of(figure, figure.max_hp, figure.hp), lasting_of(figure)
        toll = {key: value for key, value in (("wounds", wounds), ("lasting", lasting)) if value}
        alike = figure.crowd, figure.form and figure.id, wounds, tuple(lasting.items())
        band = bands.setdefault(alike, _kind_of(roster, figure) | {"count": 0} | toll)
        band["count"] += 1
        if not figure.rules.hit_kills:
            band.setdefault("hp", []).append(figure.max_hp)
    return [bands[alike] for alike in sorted(bands, key=lambda each: (each[0], bands[each]["count"] == 1))]


def _kind_of(roster: Roster, figure: Figure) -> Member:
    """With whatever the referee has changed in it."""
    member = roster.member_of(figure)
    if figure.form:
        revision = [each for each in roster.blueprint.revisions if each.who == figure.id][figure.form - 1]
        member = {"name": revision.kind} | revision.creature
    return {key: value for key, value in member.items() if key not in OF_THE_FIGHT}
