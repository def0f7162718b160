"""Draws that the campaign remembers."""

import json
import re
from collections.abc import Sequence
from dataclasses import replace

from firstblow.campaign.ability_points import member_now
from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.fights.mustering import able_party
from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.lab.suggest_scale import A_CROWD
from firstblow.model import ledger
from firstblow.packs.pack import Pack
from firstblow.packs.toml.document import TomlTable
from firstblow.prep.hunts import RECENT, Dealer, deals_hunts, recruits
from firstblow.prep.random_tables import Draw, Drawn, draw
from firstblow.prep.region_map import FIRST_MAP
from firstblow.prep.travel import Day, travel_day
from firstblow.store.hunt_records import KeptHunt, keep_hunts, kept_hunts
from firstblow.store.records import Annal, new_id

NUMBERS = re.compile(r"(?:^|, )(\d+) ")  # of foes, where they are not dice
SHOWN = re.compile(r"(?<=: )-?\d+ on ")  # what the dice showed, in a line of the working


def _drawn(campaign: OpenCampaign, rules: str) -> Drawn:
    drawn: Drawn = json.loads(campaign.rows.setting(f"drawn from {rules}") or "{}")
    return drawn


def map_seed(campaign: OpenCampaign) -> int:
    return int(campaign.rows.setting("map") or FIRST_MAP)


def keep_map(campaign: OpenCampaign, seed: int) -> None:
    with campaign.change():
        campaign.rows.set("map", str(seed))


def draw_for(
    campaign: OpenCampaign,
    rules: str | None,
    name: str,
    stream: Stream,
    dice: Sequence[int],
    unseen: bool,
    ask: bool = False,
) -> Draw:
    """Only a draw that skips what has come up adds to what has. A hunt with no dice is dealt, and asks for none."""
    with campaign.change():
        pack = campaign.pack(rules)
        drawn = _drawn(campaign, pack.name) if unseen else None
        if deals_hunts(pack, name):
            found, setup = _deal(campaign, rules, stream, dice, drawn)
            ask = ask and bool(dice)
        else:
            found, setup = draw(pack, name, stream, dice, drawn, map_seed(campaign)), {}
        if ask:
            _ask_for_the_next(found.working, dice)
        if drawn is not None:
            campaign.rows.set(f"drawn from {pack.name}", json.dumps(drawn))
        _note(campaign, rules, found.text, found, setup)
    return found


def _ask_for_the_next(working: list[str], dice: Sequence[int]) -> None:
    """Which roll comes next depends on those before it, so the referee cannot know."""
    if len(working) > len(dice):
        raise Refusal(f"roll next for {SHOWN.sub('', working[len(dice)], count=1)}")


def hunters_of(campaign: OpenCampaign, pack: Pack) -> list[TomlTable]:
    """As they will be when they have rested. With nobody, they are recruits."""
    rested = [
        replace(each, lasting={k: n for k, n in each.lasting.items() if not ledger.is_daily(k)})
        for each in able_party(campaign, pack)
    ]
    return [member_now(each) for each in rested] or recruits(pack, 1)


def hunts_on_the_map(campaign: OpenCampaign) -> list[KeptHunt]:
    """The latest comes first."""
    seed = map_seed(campaign)
    return [each for each in reversed(kept_hunts(campaign.rows)) if each.map == seed]


def _deal(
    campaign: OpenCampaign, rules: str | None, stream: Stream, dice: Sequence[int], drawn: Drawn | None
) -> tuple[Draw, TomlTable]:
    """The hunt goes in the guild's record. Returns it, and what its fight is set up with."""
    pack, seed, record = campaign.pack(rules), map_seed(campaign), kept_hunts(campaign.rows)
    had = {each.foes for each in (record[-RECENT:] if drawn is None else record)}
    hunt = Dealer(pack, hunters_of(campaign, pack), seed).deal(stream, dice, drawn, had)
    game = rules or campaign.game
    kept = KeptHunt(new_id(), game, seed, hunt.land, hunt.text, hunt.foes, hunt.take_alive, hunt.danger)
    keep_hunts(campaign.rows, [*record, kept])
    return hunt, {"hunt": kept.id, "take_alive": hunt.take_alive}


def travel_for(
    campaign: OpenCampaign,
    rules: str | None,
    terrain: str,
    stream: Stream,
    dice: Sequence[int],
    ask: bool = False,
) -> Day:
    """Men-at-arms travel with the party, and so are in its fight."""
    with campaign.change():
        pack = campaign.pack(rules)
        day = travel_day(
            pack, terrain, [member_now(each) for each in able_party(campaign, pack)], stream, dice
        )
        if ask:
            _ask_for_the_next(day.working, dice)
        setup = {"surprise": day.surprise, "distance": day.distance, "men_at_arms": True}
        _note(campaign, rules, f"{day.terrain.capitalize()}. {day.text}", day, setup)
    return day


def _note(campaign: OpenCampaign, rules: str | None, text: str, found: Draw | Day, setup: TomlTable) -> None:
    most = max(map(int, NUMBERS.findall(found.foes)), default=0)
    battle = most >= A_CROWD and campaign.pack(rules).data.battle is not None
    campaign.rows.put(Annal(new_id(), text, found.foes, rules or campaign.game, setup, battle, found.working))


def forget_draws(campaign: OpenCampaign, rules: str | None) -> None:
    with campaign.change():
        campaign.rows.set(f"drawn from {campaign.pack(rules).name}", "{}")
