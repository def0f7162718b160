"""Characters for the party's rules, which need no campaign file. Each one's id is its name."""

from copy import deepcopy

from firstblow.packs.loader import load_pack
from firstblow.prep.class_rules import customs
from firstblow.store.party_changes import make
from firstblow.store.records import Character

ODD = load_pack("odd")
RULES = customs(ODD)


def fighter(name, level=1, hp=6, strength=10, charisma=10, member=None, **keys):
    abilities = {"strength": strength, "charisma": charisma}
    sheet = {"name": name, "class": "fighting-man", "level": level, "hp": hp, "abilities": abilities}
    return Character(name, sheet | (member or {}), rules="odd", **keys)


def hireling(name, employer, loyalty=10, **keys):
    return fighter(name, member={"loyalty": loyalty}, standing="hireling", employer=employer, **keys)


def dead(character):
    character.dead = True
    return character


def after(outcome, *everyone):
    """Everyone by name, once the outcome is applied, which must alter none of those given."""
    before = {each.id: each for each in everyone}
    untouched = deepcopy(before)
    now = dict(before)
    for change in outcome.changes:
        make(change, now)
    assert before == untouched
    return {each.name: each for each in now.values()}
