"""`character`, `draw`, `map`, `party`, `convert`, `export` and `restore`."""

from collections.abc import Callable
from contextlib import closing
from dataclasses import asdict
from pathlib import Path

import tomli_w

from firstblow.cli.output import harmless, print_json, read_dice, remark
from firstblow.cli.screen import Screen
from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.importers import deities
from firstblow.packs.documents import Document
from firstblow.packs.loader import load_pack
from firstblow.referee import campaign as library
from firstblow.referee import drawing
from firstblow.referee.campaign import Campaign
from firstblow.referee.dice_cup import fresh_seed
from firstblow.referee.drawing import dice_of
from firstblow.referee.mapping import FIRST_MAP
from firstblow.referee.rolling_up import Profile
from firstblow.referee.table.party import sheet_of
from firstblow.referee.table.table import Table
from firstblow.store.database import default_campaign
from firstblow.views.sheets import sheet, trimmed


def existing(path: Path | None) -> Path:
    """A slip in a name must not quietly begin a new campaign."""
    path = path or default_campaign()
    if not path.is_file():
        raise Refusal(f"there is no campaign at {path}; `firstblow serve` makes one")
    return path


def character(
    kind: str, level: int, name: str, rules: str, seed: int | None, path: Path | None, as_json: bool
) -> None:
    if path is None:
        rolled = library.roll_character(kind, level, name=name, rules=rules, seed=seed)
    else:
        with Campaign(existing(path), seed=seed) as campaign:
            rolled = campaign.roll_character(kind, level, name=name, rules=rules)
    show_profile(rolled, as_json)


def show_profile(profile: Profile, as_json: bool) -> None:
    if as_json:
        print_json(asdict(profile))
        return
    heading = f"{profile.name}: {profile.character_class.title()} of level {profile.level}"
    Screen().show(sheet(heading, ["", profile.title], profile.lines(), profile.notes))


def draw(
    name: str | None,
    rules: str,
    dice: str | None,
    seed: int | None,
    path: Path | None,
    unseen: bool,
    as_json: bool,
) -> None:
    if name is None:
        _list_tables(rules, as_json)
        return
    totals = [] if dice is None else read_dice(dice)
    if path is None and not unseen:
        found = library.draw(name, rules=rules, dice=totals, seed=seed)
    else:
        with Campaign(existing(path), seed=seed) as campaign:
            found = campaign.draw(name, rules=rules, dice=totals, unseen=unseen)
    if as_json:
        print_json(asdict(found))
    else:
        print(harmless(f"{found.text}  ({'; '.join(found.working)})"))


def _list_tables(rules: str, as_json: bool) -> None:
    tables = {name: each for name, each in load_pack(rules).data.random_tables.items() if not each.inner}
    if as_json:
        print_json({"tables": list(tables)})
    else:
        rows = [(name, dice_of(each).text * (len(each.rows) > 1), each.text) for name, each in tables.items()]
        Screen().show(
            sheet("", ["Table", "Dice", ""], rows, "Other packs have others: try --rules as-written.")
        )


def show_map(rules: str, seed: int | None, hunts: int, path: Path | None, as_json: bool) -> None:
    if path is None:
        chart = library.draw_map(rules=rules, seed=FIRST_MAP if seed is None else seed)
    else:
        with Campaign(existing(path)) as campaign:
            chart = campaign.map(rules=rules, seed=seed)
    pack, stream = load_pack(rules), Stream(chart.seed if path is None else fresh_seed())
    table = pack.data.map.hunts if pack.data.map else ""
    dealt = [drawing.draw(pack, table, stream, map_seed=chart.seed) for _ in range(hunts)]
    if as_json:
        print_json(asdict(chart) | {"hunts": [asdict(each) for each in dealt]})
        return
    rows = [(each.direction, each.land, *each.holders.values()) for each in chart.regions]
    layers = [layer.title() for layer in chart.regions[0].holders]
    Screen().show(sheet(f"Map {chart.seed}", ["Lies", "Land", *layers], rows, f"All meet at {chart.centre}."))
    for each in dealt:
        print(harmless(each.text))


def show_party(path: Path | None, as_json: bool) -> None:
    with closing(Table(existing(path))) as table:
        people = [sheet_of(each) for each in table.characters.values()]
    if as_json:
        print_json({"characters": [asdict(each) for each in people]})
        return
    names = {each.id: each.name for each in people}
    rows = [
        (
            each.name,
            f"{each.character_class} {each.level}" + ", has won" * each.won,
            f"{each.hp}/{each.max_hp}" if each.hp else "dead",
            f"{each.xp:,}",
            f"{each.coin:,}",
            f"hired by {names[each.employer]}" if each.employer in names else each.player or each.standing,
            each.loyalty,
            ", ".join(f"{men} {kind}" for kind, men in each.men.items()),
        )
        for each in people
    ]
    Screen().show(
        trimmed(sheet("", ["Name", "Class", "Hp", "Xp", "Coin", "Is", "Loyalty", "Men-at-arms"], rows))
    )


def change(path: Path | None, seed: int | None, as_json: bool, deed: Callable[[Campaign], list[str]]) -> None:
    with Campaign(existing(path), seed=seed) as campaign:
        lines = deed(campaign)
    if as_json:
        print_json({"lines": lines})
    else:
        print(harmless("\n".join(lines)))


def convert(path: Path, as_json: bool) -> None:
    done = deities.convert(Document.read(path))
    if as_json:
        print_json(asdict(done))
        return
    text = "" if done.pack is None else tomli_w.dumps(done.pack)
    if done.member is not None:
        member = tomli_w.dumps(done.member)
        # Beside a pack it is a comment, so that the output can be saved as that pack.
        text += "".join(f"\n# {line}" for line in ["The priest:", *member.splitlines()]) if text else member
    print(harmless(text))
    remark(done.left)


def export(path: Path, file: Path, as_json: bool) -> None:
    with Campaign(existing(path)) as campaign:
        campaign.export(file)
    _say_written(file, as_json)


def restore(file: Path, path: Path, as_json: bool) -> None:
    Campaign.restore(file, path).close()
    _say_written(path, as_json)


def _say_written(path: Path, as_json: bool) -> None:
    if as_json:
        print_json({"written": path})
    else:
        print(harmless(f"Wrote {path}"))
