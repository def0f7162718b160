"""A side's member in any of its three forms, brought to the one form: a table."""

import re
from typing import Any

from firstblow.encounters.namesakes import with_namesake
from firstblow.encounters.schema import MemberData
from firstblow.errors import Refusal, capitalised
from firstblow.importers.adapting.member import as_member
from firstblow.importers.adapting.vocabulary import Vocabulary
from firstblow.importers.statblock import StatBlock, looks_like_stat_block
from firstblow.importers.statblock.words import NUMBER_WORD, number
from firstblow.importers.uploads import read_anything
from firstblow.packs.pack import Pack, superseded
from firstblow.packs.toml.document import TomlTable, merged, under
from firstblow.packs.toml.key_spelling import respelt
from firstblow.packs.toml.validation import validated

COUNTED = re.compile(r"(\d*d\d+(?:\s*[-+]\s*\d+)?|\d+(?:[-–]\d+)?)\s*[x×]?\s+(.+)", re.IGNORECASE | re.DOTALL)
COUNTED_AFTER = re.compile(r"(.*?\S)\s*(?:\(\s*|\b[x×]\s*|×)(\d[\dd+\-–]*)\s*\)?", re.IGNORECASE | re.DOTALL)
IN_WORDS = re.compile(
    rf"(?:(half an?|an?|(?!dozen){NUMBER_WORD})\s+)?(?:(pair|couple|dozen|score|hundred)\s+(?:of\s+)?)?(\S.*)",
    re.IGNORECASE,
)
LONGEST_COUNTED = 200  # characters, past which a search for a count at the end could be slow
LOTS = {"pair": 2, "couple": 2, "dozen": 12, "score": 20, "hundred": 100}
OWN_FIGURES = {"like", "hd", "class", "level"}
ENOUGH_TO_FIGHT = {"ac", "armour", "hp", "man"}


def read_member(pack: Pack, member: Any, remarks: list[str]) -> list[TomlTable]:
    """A paste may hold several blocks. What was guessed in reading them is added to `remarks`."""
    if isinstance(member, str):
        return _blocks(pack, member, remarks) if looks_like_stat_block(member) else [_counted(pack, member)]
    if not isinstance(member, dict):
        raise Refusal('a member is a name with a count ("3 orc"), a stat block in quotes, or a table in { }')
    member = respelt(MemberData, member)
    data = validated(MemberData, member)
    if data.block is None:
        return [_with_bestiary(pack, member, data)]
    own = {key: value for key, value in member.items() if key != "block"}
    with under("block"):
        blocks = _blocks(pack, data.block, remarks, data.like is not None)
    return [
        merged({key: value for key, value in each.items() if key not in superseded(own)}, own)
        for each in blocks
    ]


def count_and_name(text: str) -> tuple[str, str]:
    """Of "3 orcs", "orc x3" or "three orcs". The count is empty where there is none."""
    before = COUNTED.fullmatch(text)
    after = COUNTED_AFTER.fullmatch(text) if len(text) <= LONGEST_COUNTED else None
    return (before[1], before[2]) if before else (after[2], after[1]) if after else count_in_words(text)


def count_in_words(text: str) -> tuple[str, str]:
    found = IN_WORDS.fullmatch(text)
    if found is None or not (found[1] or found[2]):
        return "", text
    times, lot = (found[1] or "a").lower(), LOTS.get((found[2] or "").lower(), 1)
    if times.startswith("half"):
        return (str(lot // 2), found[3]) if lot > 1 else ("", text)
    return str(lot * (1 if times in ("a", "an") else number(times))), found[3]


def _counted(pack: Pack, text: str) -> TomlTable:
    count, name = ("", text) if pack.find("creatures", text) else count_and_name(text.strip())
    key = pack.key("creatures", name)
    return {"name": _called(pack, key).capitalize(), "like": key, "count": count or "1"}


def _called(pack: Pack, key: str) -> str:
    """A "level 7 cleric" is called a cleric, since players see its name."""
    unlisted = pack.data.creatures[key].unlisted
    return str(pack.entry("creatures", key).get("class", key)) if unlisted else key


def _with_bestiary(pack: Pack, member: TomlTable, data: MemberData) -> TomlTable:
    """A name from the bestiary brings its figures, unless the table has hit dice or a class of its own."""
    name = data.name or data.like or data.character_class
    if name is None:
        raise Refusal('"name" is missing')
    member = {"name": capitalised(name), **member}
    if OWN_FIGURES & member.keys() or (ENOUGH_TO_FIGHT & member.keys() and not pack.find("creatures", name)):
        return member
    try:
        return {**member, "like": pack.key("creatures", name)}
    except Refusal as refusal:
        raise Refusal(f'{refusal} For one of your own, give it "hd" or a "class".') from None


def _blocks(pack: Pack, text: str, remarks: list[str], has_model: bool = False) -> list[TomlTable]:
    """In a file, a block that cannot be read is a refusal: nobody is there to see that it was left out."""
    reading = read_anything(text, pack.options.ascending)
    if reading.faults:
        raise Refusal(reading.faults[0])
    return [member_of(pack, block, remarks, has_model) for block in reading.blocks]


def member_of(pack: Pack, block: StatBlock, remarks: list[str], has_model: bool = False) -> TomlTable:
    guesses: list[str] = []
    member: TomlTable = as_member(block, Vocabulary.of(pack), guesses)
    remarks += [f"{member['name']}: {remark}" for remark in guesses]
    return member if has_model else with_namesake(pack, member, remarks, block.dialect != "5e")
