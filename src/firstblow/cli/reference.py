"""`example` and `rules`."""

from dataclasses import asdict

from firstblow.cli.output import print_json
from firstblow.cli.screen import Screen
from firstblow.errors import plain, unknown
from firstblow.packs.loader import load_pack, shipped_packs
from firstblow.referee import sources
from firstblow.views.pack_tables import TOPICS
from firstblow.views.sheets import sheet

OTHER_NAMES = {"bestiary": "creatures", "monsters": "creatures", "armor": "armour", "troops": "morale"}


def examples(name: str | None, as_json: bool) -> None:
    chosen = sources.examples() if name is None else [sources.example(name)]
    if as_json:
        print_json({"examples": [asdict(each) for each in chosen]})
    elif name is not None:
        print(chosen[0].text, end="")
    else:
        rows = [(each.name, each.scale, each.rules, each.title) for each in chosen]
        note = "Play one with `firstblow play NAME`, or copy it with `firstblow example NAME > mine.toml`."
        Screen().show(sheet("", ["Example", "Scale", "Rules", "Fight"], rows, note))


def rules(name: str | None, topic: str | None, as_json: bool) -> None:
    if name is None:
        _list_packs(as_json)
        return
    pack = load_pack(name)
    chosen = None if topic is None else OTHER_NAMES.get(plain(topic), plain(topic))
    if chosen is not None and chosen not in TOPICS:
        raise unknown("topic", chosen, TOPICS)
    sheets = [each for key, lay_out in TOPICS.items() if chosen in (None, key) for each in lay_out(pack)]
    if as_json:
        whole = pack.data.model_dump(
            mode="json", by_alias=True, include={"title", "description", "options", "rulings"}
        )
        print_json({"name": pack.name, **whole, "tables": [asdict(each) for each in sheets]})
        return
    screen = Screen()
    screen.say(f"{pack.name}: {pack.data.title}. {pack.data.description}\n" if pack.data.title else pack.name)
    for each in sheets:
        screen.show(each)
    if not sheets:
        screen.say(f"This pack's options make no use of a table of {chosen}.")


def _list_packs(as_json: bool) -> None:
    packs = [load_pack(name) for name in shipped_packs()]
    rows = [
        {"name": pack.name, "title": pack.data.title, "description": pack.data.description} for pack in packs
    ]
    if as_json:
        print_json({"packs": rows})
        return
    note = f"See one with `firstblow rules PACK [TOPIC]`. Topics: {', '.join(TOPICS)}."
    Screen().show(sheet("", ["Pack", "Rules", "In short"], [row.values() for row in rows], note))
