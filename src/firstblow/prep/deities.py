"""Converting a DCC cleric, and a deity, to a wizard and a patron."""

from dataclasses import dataclass, field

from firstblow.encounters.schema import MemberData
from firstblow.errors import Refusal, plain
from firstblow.packs.checks import check_pack
from firstblow.packs.loader import load_pack
from firstblow.packs.pack import Pack
from firstblow.packs.schema.fields import Schema
from firstblow.packs.toml.document import Document, TomlTable, merged, placed, under
from firstblow.packs.toml.validation import validated
from firstblow.prep.deity_schema import ConversionData, DeityData

PRIESTS = "dcc-priests"
TOP_BANDS = {1: 32, 2: 34, 3: 36}  # of a patron's spell, by its level
TAINTS = 6


@dataclass
class Conversion:
    pack: TomlTable | None = None
    member: TomlTable | None = None
    left: list[str] = field(default_factory=list)  # for the judge to write or decide


def convert(document: Document) -> Conversion:
    done = Conversion()
    with placed([document]):
        data = validated(ConversionData, document.table)
        if data.deity is None and data.cleric is None:
            raise Refusal("there is nothing to convert: give a [deity], a [cleric] or both")
        if data.deity is not None:
            done.pack = _patron(data.deity, done.left)
        if data.cleric is not None:
            with under("cleric"):
                done.member = priest(
                    data.cleric, "" if data.deity is None else plain(data.deity.name), done.left
                )
    if done.pack is not None:
        with placed([]):
            tables = {key: value for key, value in done.pack.items() if key != "parent"}
            check_pack(Pack(PRIESTS, merged(load_pack(PRIESTS).table, tables)))
    return done


def _written(data: Schema, *dropped: str) -> TomlTable:
    return data.model_dump(mode="json", exclude_defaults=True, exclude=set(dropped))


def _patron(deity: DeityData, left: list[str]) -> TomlTable:
    name = plain(deity.name)
    invoke, taint = f"invoke {name}", f"taint of {name}"
    aid = deity.aid or load_pack("dcc").data.spells["divine aid"]
    spells = {invoke: _written(aid, "aliases", "lists", "power", "disapproval")}
    spells[invoke]["results"] = {
        str(max(12, int(at))): each for at, each in spells[invoke]["results"].items()
    }
    _check_bands(invoke, max(aid.results), TOP_BANDS[1], left)
    for level, (title, canticle) in enumerate(deity.canticles.items(), 1):
        if level in TOP_BANDS:
            spells[title] = _written(canticle, "lists", "power", "disapproval") | {"level": level}
            _check_bands(title, max(canticle.results), TOP_BANDS[level], left)
        else:
            left.append(f'A patron has three spells, so "{title}" is left out.')
    left += [f"Write a patron spell of level {level}." for level in TOP_BANDS if level > len(deity.canticles)]
    patron = {"text": deity.text, "invoke": invoke, "taint": taint, "spells": list(spells)[1:]}
    return {
        "title": deity.name,
        "parent": PRIESTS,
        "patrons": {name: patron},
        "spells": spells,
        "tables": {taint: {"dice": f"1d{TAINTS}", "rows": _taints(deity, left)}},
    }


def _check_bands(spell: str, highest: int, wanted: int, left: list[str]) -> None:
    if highest < wanted:
        left.append(f'Write results for "{spell}" above {highest}, up to {wanted}.')


def _taints(deity: DeityData, left: list[str]) -> TomlTable:
    """The permanent entries are kept, and the passing ones dropped."""
    lasting = [_written(row, "permanent") for row in deity.disapproval if row.permanent]
    if len(lasting) < TAINTS:
        left.append(
            f"Write taints {len(lasting) + 1} to {TAINTS}: the deity has too few permanent disapprovals."
        )
    left += [f'Six taints are kept, and "{row.get("text", "")}" is left out.' for row in lasting[TAINTS:]]
    rows = [*lasting, *[{"text": f"bears a mark of {deity.name}"}] * TAINTS][:TAINTS]
    return {str(face): {"condition": "tainted"} | row for face, row in enumerate(rows, 1)}


def priest(cleric: TomlTable, patron: str, left: list[str]) -> TomlTable:
    data = validated(MemberData, cleric)
    if load_pack("dcc").find("classes", data.character_class or "") != "cleric":
        raise Refusal('its "class" must be cleric')
    member = data.model_dump(mode="json", by_alias=True, exclude_defaults=True) | {"class": "wizard"}
    for key in ["spells", *["prepared"] * bool(data.prepared)]:  # his powers are now spells that he knows
        member[key] = list(dict.fromkeys([*member.get(key, []), "lay on hands", "turn unholy"]))
    if not patron:
        left.append("Name the priest's god as its patron.")
    else:
        member["patron"] = patron
        left.append("Roll the patron bond, or leave it to be rolled as a fight begins.")
    if data.hp:
        left.append("Hit points are kept, though a wizard's die is a d4 and a cleric's a d8.")
    if data.armour or data.shield:
        left.append("Armour and a shield now take from spell checks.")
    if data.abilities.get("personality", 10) != data.abilities.get("intelligence", 10):
        left.append("Spell checks now add Intelligence; decide whether to swap it with Personality.")
    return member
