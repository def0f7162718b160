"""What holds for any text."""

from dataclasses import replace
from itertools import product

from hypothesis import given, settings
from hypothesis import strategies as st
from importers.statblock.kit import adapted, read_stat_blocks

from firstblow.errors import Refusal
from firstblow.importers.adapting.vocabulary import Vocabulary
from firstblow.importers.statblock import StatBlock, looks_like_stat_block

SCRAPS = (
    "AC AAC HD hp #AT Att D MV ML Save SV SA SD THAC0 AB LVL Act F4 NM Orcs two or and "
    "Init Crit M/d8 19-20 Fort Will melee ranged +deed d20 d1 d0 AL C "
    "x × bite sword bow poison fly each 0 1 2 12 99 999 99999 "
    "1-6 6-1 3-12 1d6 0d0 999d999 3/2 ½ +1 -3 120' ( ) [ ] , ; : . / * + - \" İ ²"
)
scraps = st.lists(st.sampled_from([*SCRAPS.split(), "\n", "\n\n"]) | st.text(max_size=2), max_size=20)
STARTS = [
    "",
    "AC 6; HD ",
    *(f"AC 6; HD 1; {label}" for label in ("", "#AT ", "D ", "Act ", "Act 1d20; Atk ")),
]
garbage = st.builds(
    lambda start, glue, rest: start + glue.join(rest),
    st.sampled_from(STARTS),
    st.sampled_from([" ", ""]),
    scraps,
)
VOCABULARY = Vocabulary(
    "dcc", {"sword": "sword"}, {"bow": "bow"}, {"poison": "poison"}, {"fighter": "fighter"}
)

FIELDS = [
    "AC 5 [14]",
    "HD 3+1*",
    "hp 17, 12",
    "#AT 2 claws/1 bite",
    "D 1-3/1-3/1-6 + poison",
    "MV 120' (40')",
    "Save F2",
    "ML 9",
    "THAC0 16",
    "SA rear claws for 1-4",
    "AL C",
    "XP 150",
]


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(garbage)
def test_garbage_is_refused_or_makes_a_valid_creature(text):
    looks_like_stat_block(text)
    try:
        blocks = read_stat_blocks(text)
    except Refusal:
        return
    assert blocks
    for block, game in product(blocks, ("old-school", "dcc", "5e")):
        adapted(block, replace(VOCABULARY, game=game))


def meaning(block: StatBlock) -> str:
    """All of it but letter case and the order of the notes."""
    return repr(vars(block) | {"notes": sorted(block.notes.lower().split("; "))}).lower()


@settings(derandomize=True, max_examples=200, deadline=None, database=None)
@given(
    fields=st.permutations(FIELDS),
    separator=st.sampled_from(["; ", ", "]),
    recase=st.sampled_from([str, str.lower, str.upper, str.title]),
    breaks=st.sets(st.integers(0, 40)),
)
def test_order_case_and_line_breaks_change_nothing(fields, separator, recase, breaks):
    words = recase("Fen cats (2): " + separator.join(fields)).split()
    text = "".join(word + ("\n" if at in breaks else " ") for at, word in enumerate(words))
    [plainly] = read_stat_blocks("Fen cats (2): " + "; ".join(FIELDS))
    assert [meaning(block) for block in read_stat_blocks(text)] == [meaning(plainly)]
