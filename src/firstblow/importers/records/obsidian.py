"""The YAML of Obsidian's Fantasy Statblocks, in a code fence or in a note's front matter."""

import re
from typing import Any

from firstblow.errors import Refusal

FENCE = re.compile(r"(?m)^(?P<quoted>(?:> ?){0,5})(?:`{3,5}|~{3,5}) ?statblock *$")
CLOSE = re.compile(r"(?m)^(?:> ?){0,5}(?:`{3,5}|~{3,5})")
FRONT_MATTER = re.compile(r"(?s)---\n(.{0,100000}?)\n---")
SWITCHED_ON = re.compile(r"(?m)^statblock: *true\b")
# The plug-in's users write prose with colons and stars in it, which YAML would take for its own marks.
LOOSE_VALUE = re.compile(
    r"(?m)^([ -]{0,20}[A-Za-z_][\w -]{0,40}: ++)([^\s\"'\[{|>].*+)$(?!\n {1,20}[^\s:-][^:\n]{0,200}$)"
)
LONGEST = 100_000  # characters in one block


def yaml_blocks(text: str) -> list[str]:
    front = FRONT_MATTER.match(text)
    blocks = [front[1]] if front and SWITCHED_ON.search(front[1]) else []
    fences = list(FENCE.finditer(text))
    for fence, end in zip(fences, [*(each.start() for each in fences[1:]), len(text)], strict=False):
        close = CLOSE.search(text, fence.end(), end)
        lines = text[fence.end() : close.start() if close else end].split("\n")
        blocks.append("\n".join(line.removeprefix(fence["quoted"]) for line in lines))
    return blocks


def records_in(blocks: list[str]) -> list[Any]:
    records = enumerate(map(_record, blocks), 1)
    return [each.at(f"record {number}") if isinstance(each, Refusal) else each for number, each in records]


def _record(block: str) -> Any:
    """The record, or a refusal. Aliases are refused, since a few lines of them can stand for millions of values."""
    import yaml

    if len(block) > LONGEST:
        return Refusal(f"a block of YAML may have up to {LONGEST:,} characters")
    quoted = LOOSE_VALUE.sub(lambda found: "{}'{}'".format(found[1], found[2].replace("'", "''")), block)
    try:
        if any(isinstance(each, yaml.AliasToken) for each in yaml.scan(quoted)):
            return Refusal("a block of YAML may not have aliases")
        return yaml.safe_load(quoted)
    except (yaml.YAMLError, ValueError, RecursionError) as error:
        return Refusal(f"this is not valid YAML: {' '.join(str(error).split())[:200]}")
