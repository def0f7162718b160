"""What a referee types or pastes as the opposition: "3 brig", "AC 6 HD 1", or a module's stat blocks."""

import re
from itertools import groupby

from firstblow.errors import Refusal
from firstblow.importers.members import COUNTED, COUNTED_AFTER, read_member
from firstblow.importers.statblock import looks_like_stat_block
from firstblow.packs.documents import Table
from firstblow.packs.pack import Pack
from firstblow.referee.names import matches

SEPARATOR = re.compile(r"[,;]|\band\b")
ARTICLE = re.compile(r"^an?\s+", re.IGNORECASE)


def read_foes(pack: Pack, text: str, remarks: list[str]) -> list[Table]:
    """Lines that name creatures of the bestiary stand alone. The rest run together, as a PDF breaks them."""
    lines = [line for line in text.splitlines() if line.strip()]
    named = [_is_a_list(pack, line, after) for line, after in zip(lines, [*lines[1:], ""], strict=False)]
    members: list[Table] = []
    for is_list, group in groupby(zip(named, lines, strict=True), key=lambda pair: pair[0]):
        paste = "\n".join(line for _, line in group)
        if looks_like_stat_block(paste) and not is_list:
            members += read_member(pack, paste, remarks)
        else:
            for item in _items(paste):
                members += read_member(pack, _spelt_out(pack, item), remarks)
    if not members:
        raise Refusal('name the foes: "3 orcs", "AC 6 HD 1", or paste a stat block')
    return members


def _items(text: str) -> list[str]:
    items = [item.strip() for line in text.splitlines() for item in SEPARATOR.split(line)]
    return [ARTICLE.sub("", item) for item in items if item]


def _is_a_list(pack: Pack, line: str, after: str) -> bool:
    """A bare name above a block's figures is that block's heading, and "1 spear" is the end of one."""
    if looks_like_stat_block(line):
        return False
    if re.match(r"\s*\(?(AC|Armou?r Class|HD)\b", after, re.IGNORECASE) and not COUNTED.fullmatch(
        line.strip()
    ):
        return False
    names = [_count_and_name(item)[1] for item in _items(line)]
    return bool(names) and all(len(name) > 2 and _candidates(pack, name) for name in names)


def _count_and_name(item: str) -> tuple[str, str]:
    before, after = COUNTED.fullmatch(item), COUNTED_AFTER.fullmatch(item)
    return (before[1], before[2]) if before else (after[2], after[1]) if after else ("", item)


def _candidates(pack: Pack, name: str) -> list[str]:
    found = pack.find("creatures", name)
    if found is not None:
        return [found]
    for spellings in ({key: key for key in pack.data.creatures}, pack.names("creatures")):
        names = list(spellings)
        if places := matches(name, names):
            return list(dict.fromkeys(spellings[names[place]] for place in places))
    return []


def _spelt_out(pack: Pack, item: str) -> str:
    count, name = _count_and_name(item)
    candidates = [] if pack.find("creatures", item) else _candidates(pack, name)
    if len(candidates) > 1:
        raise Refusal(f'"{name}" could be {", ".join(candidates[:8])}{" ..." if len(candidates) > 8 else ""}')
    return f"{count} {candidates[0]}".strip() if candidates else item
