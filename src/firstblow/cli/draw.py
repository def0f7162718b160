"""`draw`, `travel` and `map`."""

from dataclasses import asdict
from pathlib import Path

import click
from click import option

from firstblow.campaign.starter import ready_companions
from firstblow.cli.campaign_file import existing, pack_for
from firstblow.cli.flags import (
    campaign_flag,
    game_flag,
    json_flag,
    pack_flag,
    seed_flag,
    totals_flag,
)
from firstblow.cli.output import print_json, say
from firstblow.cli.screen import Screen
from firstblow.packs.loader import DEFAULT_PACK
from firstblow.packs.pack import Pack
from firstblow.play.loose_dice import stream_of
from firstblow.prep import random_tables
from firstblow.prep.hunts import deal_to_recruits
from firstblow.prep.region_map import MAP_PACK
from firstblow.prep.travel import TRAVEL_PACK, travel_day
from firstblow.public import prep
from firstblow.public.campaign import Campaign
from firstblow.views.sheet import sheet


@click.command()
@click.argument("table", nargs=-1)
@game_flag
@totals_flag
@seed_flag
@campaign_flag
@option("--unseen", is_flag=True, help="Skip the results that the campaign has had from such draws.")
@option("--afresh", is_flag=True, help="First forget which of the pack's rows it has had.")
@json_flag
def draw(
    table: tuple[str, ...],
    rules: str | None,
    dice: list[int] | None,
    seed: int | None,
    path: Path | None,
    unseen: bool,
    afresh: bool,
    as_json: bool,
) -> None:
    """Draw on a random table, or list a pack's."""
    name = " ".join(table)
    if afresh:
        with Campaign(existing(path)) as campaign:
            campaign.forget_draws(rules=rules)
    if not name:
        _list_tables(pack_for(rules, path), as_json)
        return
    if path is None and not unseen:
        found = prep.draw(name, rules=rules or DEFAULT_PACK, dice=dice, seed=seed)
    else:
        with Campaign(existing(path), seed=seed) as campaign:
            found = campaign.draw(name, rules=rules, dice=dice, unseen=unseen)
    if as_json:
        print_json(asdict(found))
    else:
        say(f"{found.text}  ({'; '.join(found.working)})")


def _list_tables(pack: Pack, as_json: bool) -> None:
    tables = {name: each for name, each in pack.data.random_tables.items() if not each.inner}
    if as_json:
        print_json({"tables": list(tables)})
        return
    rows = [
        (name, random_tables.dice_of(each).text * (len(each.rows) > 1), each.text)
        for name, each in tables.items()
    ]
    Screen().show(sheet("", ["Table", "Dice", ""], rows, "Other packs have others: try --rules as-written."))


@click.command()
@click.argument("terrain")
@game_flag
@totals_flag
@seed_flag
@campaign_flag
@json_flag
def travel(
    terrain: str,
    rules: str | None,
    dice: list[int] | None,
    seed: int | None,
    path: Path | None,
    as_json: bool,
) -> None:
    """Travel for a day, and see what is met."""
    if path is None:
        pack = pack_for(rules or TRAVEL_PACK, None)
        day = travel_day(
            pack, terrain, [each.member for each in ready_companions(pack)], stream_of(seed), dice or ()
        )
    else:
        with Campaign(existing(path), seed=seed) as campaign:
            day = campaign.travel(terrain, rules=rules, dice=dice)
    if as_json:
        print_json(asdict(day))
    else:
        say(f"{day.text}  ({'; '.join(day.working)})")


@click.command("map")
@pack_flag(MAP_PACK)
@option("--seed", type=click.IntRange(0, 2**32), metavar="N", help="Which map. With --campaign it is kept.")
@option("--hunts", type=click.IntRange(0, 100), metavar="N", default=0, help="Deal so many from it.")
@option(
    "--level",
    type=click.IntRange(1, 20),
    metavar="L",
    help="Suit them to four Hunters of that level. By default 1, or the campaign's party.",
)
@campaign_flag
@json_flag
def map_(
    rules: str, seed: int | None, hunts: int, level: int | None, path: Path | None, as_json: bool
) -> None:
    """Show a pack's map of territories, and deal hunts from it."""
    pack = pack_for(rules, path)
    if path is None:
        chart = prep.draw_map(rules=rules, seed=seed)
    else:
        with Campaign(existing(path)) as campaign:
            chart = campaign.draw_map(rules=rules, seed=seed)
    if path is None or level is not None:
        dealt = deal_to_recruits(pack, chart.seed, level or 1, stream_of(None if path else chart.seed), hunts)
    else:
        with Campaign(existing(path)) as campaign:
            dealt = [campaign.draw(pack.data.map.hunts, rules=rules) for _ in range(hunts) if pack.data.map]
    if as_json:
        print_json(asdict(chart) | {"hunts": [asdict(each) for each in dealt]})
        return
    rows = [(each.direction, each.land, *each.holders.values()) for each in chart.regions]
    layers = [layer.title() for layer in chart.regions[0].holders]
    Screen().show(sheet(f"Map {chart.seed}", ["Lies", "Land", *layers], rows, f"All meet at {chart.centre}."))
    for each in dealt:
        say(each.text)
