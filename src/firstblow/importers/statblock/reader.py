"""From pasted text to stat blocks."""

import re

from firstblow.errors import Refusal, nearest, plain
from firstblow.importers.statblock.attacks import attacks_of
from firstblow.importers.statblock.block import Found, StatBlock
from firstblow.importers.statblock.detect_game import (
    BASIC_FANTASY,
    shows_basic_fantasy,
    shows_dcc,
    shows_old_school,
    shows_shadowdark,
)
from firstblow.importers.statblock.draft import Draft
from firstblow.importers.statblock.fields import read_fields
from firstblow.importers.statblock.heading import Heading, read_heading
from firstblow.importers.statblock.labels import LABELS, TELLING, candidates
from firstblow.importers.statblock.numbers import read_hd, read_hp
from firstblow.importers.statblock.passages import Passage, passages
from firstblow.importers.statblock.ranks import A_CLASS_WORD, A_RANK, CODE, class_named, read_rank
from firstblow.importers.statblock.text import masked, one_line, pattern, quote, tidy
from firstblow.importers.statblock.unlabelled import POSTFIXED, TYPO_CUTOFF, read_bare_arms, read_unlabelled
from firstblow.importers.statblock.unused import remark_on

LOOKED_AT = 100_000
IN_THE_NAME = {"hd": read_hd, "hp": read_hp}
WORD_AND_NUMBER = pattern(r"(?<![\w#])([a-z]{1,12}(?: (?:cl|di|po)[a-z]{1,6})?):? ?-?\d")
BRACKETS = pattern(r"(?<=\S) ?[(\[][^()\[\]]{1,80}[)\]]")
KNOWN = {plain(each) for label in LABELS for each in label.spellings}
SHORT_TYPO_CUTOFF = 0.5  # one letter wrong out of two
LONGEST_VALUE = 200
MOST_SUSPECTS = 50


def looks_like_stat_block(text: str) -> bool:
    """Whether the text has a stat label with a value, and so is not just a creature's name."""
    text = tidy(text[:LOOKED_AT])
    return any(
        mark.key in TELLING or (mark.key in ("attacks", "damage", "saves") and not mark.wordy)
        for mark in candidates(text)
    )


def read_lines(text: str) -> list[Found]:
    """Every one-line block in the text: at least one, though it may be a refusal."""
    text = tidy(text)
    return [attempt(passage) for passage in passages(text) or [Passage(text, "", "", [])]]


def attempt(passage: Passage, heading: Heading | None = None) -> Found:
    """With a `heading` of its own the passage is known to be a creature, and may lack an armour class."""
    try:
        return _block(passage, heading)
    except Refusal as refusal:
        return refusal.at(f"stat block {quote(passage.text)}")


def _block(passage: Passage, named: Heading | None) -> StatBlock:
    draft = Draft(notes=[one_line(passage.preamble)], remarks=remark_on(one_line(passage.preamble)))
    if shows_dcc(passage.fields):
        draft.dialect = "dcc"
    elif shows_basic_fantasy(passage.fields):
        draft.both_scales, draft.by_the_round = BASIC_FANTASY, True
        draft.ac_scale, draft.ac_basis = "ascending", "stated"
    elif shows_shadowdark(passage.fields):
        draft.ac_scale, draft.ac_basis = "ascending", "stated"
    heading = named or read_heading(passage.heading, draft)
    read_fields(passage.fields, draft)
    if draft.ac_basis == "bare" and shows_old_school(passage.fields):
        draft.ac_basis = "inferred"
    read_unlabelled(heading.rest, draft)
    read_bare_arms(draft)
    _read_the_name(heading.name, draft)
    if draft.ac is None and named is None:
        raise _missing(passage, {"ac"}, 'no armour class is given, such as "AC 6"')
    if draft.hd is None and not draft.hp and draft.level is None:
        raise _missing(
            passage, {"hd", "hp"}, 'it needs hit dice, hit points or a level: "HD 1", "hp 4", "F2"'
        )
    return _finished(heading, draft)


def without_figures(name: str) -> str:
    """Less any brackets that hold a level, hit dice or hit points."""
    return BRACKETS.sub(lambda found: "" if _has_figures(found[0]) else found[0], name)


def _has_figures(text: str) -> bool:
    return bool(A_RANK.search(text) or POSTFIXED.search(text) or looks_like_stat_block(text))


def _read_the_name(name: str, draft: Draft) -> None:
    """A name may hold stats that the fields lack: "Hild (F4, hp 20)"."""
    printed = [(mark.key, name[mark.value : mark.value + LONGEST_VALUE]) for mark in candidates(name)]
    printed += [(found[2].lower(), found[1]) for found in POSTFIXED.finditer(name)]
    for key, value in printed:
        if key in IN_THE_NAME and not getattr(draft, key):
            IN_THE_NAME[key](value, draft)
    found = A_RANK.search(name)
    if found and draft.level is None and (draft.hd is None or masked(name)[found.start()] == "~"):
        rank = read_rank(found[0], draft.remarks)
        draft.character_class, draft.level = rank.character_class, rank.level
        if CODE.fullmatch(found[0]) and masked(name)[found.start()] != "~":
            draft.remarks.append(f"{found[0]} in the name is read as {rank}")
    if draft.level and draft.character_class is None and (words := A_CLASS_WORD.findall(name)):
        draft.character_class = class_named(words[-1])
        draft.remarks.append(f"the class, {draft.character_class}, is taken from the name")


def _missing(passage: Passage, keys: set[str], complaint: str) -> Refusal:
    """A refusal that points to an unreadable value or a mistyped label, if there is one."""
    wanted = [each for label in LABELS if label.key in keys for each in label.spellings]
    text = " ".join(passage.text.split())
    if found := pattern(rf"\b(?:{'|'.join(map(re.escape, wanted))})\b[^,;]{{0,20}}").search(text):
        return Refusal(f"cannot read {quote(found[0])}; {complaint}")
    for word in WORD_AND_NUMBER.findall(text)[:MOST_SUSPECTS]:
        alike = [each for each in wanted if abs(len(each) - len(word)) <= 1 and plain(word) not in KNOWN]
        cutoff = SHORT_TYPO_CUTOFF if len(word) <= 3 else TYPO_CUTOFF
        if meant := [quote(each) for each in alike if nearest(word, [each], cutoff)][:2]:
            return Refusal(f'{complaint}; for "{word}", did you mean {" or ".join(meant)}?')
    return Refusal(complaint)


def _finished(heading: Heading, draft: Draft) -> StatBlock:
    attacks = attacks_of(draft)
    count = heading.count or str(max(1, len(draft.hp)))
    if len(draft.hp) > 1 and count.isdecimal() and int(count) != len(draft.hp):
        draft.remarks.append(f"the count is {count}, but {len(draft.hp)} hp are listed")
    if draft.several and heading.count is None and len(draft.hp) == 1:
        draft.remarks.append("the hp are for each of several, but no count is given; it is read as 1")
    return StatBlock(
        name=heading.name,
        count=count,
        ac=draft.ac,
        ac_basis=draft.ac_basis,
        ac_scale=draft.ac_scale,
        both_scales=draft.both_scales,
        hd=draft.hd,
        hd_bonus=draft.hd_bonus,
        hp=draft.hp,
        morale=draft.morale,
        attacks=attacks,
        thac0=draft.thac0,
        move=draft.move,
        fly=draft.fly,
        saves=draft.saves,
        saves_as=draft.saves_as,
        character_class=draft.character_class,
        level=draft.level,
        specials=tuple(draft.specials),
        defences=tuple(draft.defences),
        notes="; ".join(dict.fromkeys(filter(None, draft.notes))),
        remarks=tuple(dict.fromkeys(draft.remarks)),
        dialect=draft.dialect,
        hp_dice=draft.hp_dice,
        initiative=draft.initiative,
        actions=draft.actions,
        crit=draft.crit,
        save_bonuses=draft.save_bonuses,
        speeds=draft.speeds,
        alignment=draft.alignment,
        moot_in_dcc=frozenset(draft.moot_in_dcc),
        dcc_remarks=tuple(draft.dcc_remarks),
    )
