"""Scripted battles. Blue wins every initiative and moves first, and units hold unless they are told otherwise."""

import re

import pytest
from conformance.playouts import document

import firstblow

from support import Decision, Scripted


def unit(name, like, figures=10, **keys):
    return {"name": name, "like": like, "figures": figures, "lane": "centre", **keys}


# It keeps a battle going, and neither checks nor shoots.
RESERVE = unit("Reserve", "giant", 1, lane="left", behind=20, missile="axes")
WIDE = {"battle": {"distance": 6, "frontage": 25}}  # post-melee morale then counts 50 figures a side
MINIATURES = {"battle": {"miniatures": True}}


def listed(units):
    return units if isinstance(units, list) else [units]


def battle_file(
    blue, red, *, rules="chainmail", distance=6, ground=None, members=((), ()), keys=None, **options
):
    """`ground` is the centre lane's terrain, and `keys` anything else for the top of the file."""
    sides = [
        {"name": name, "orders": "hold", "parry": "never", "targeting": "first", "units": listed(units)}
        | ({"members": list(figures)} if figures else {})
        for name, units, figures in zip(("Blue", "Red"), (blue, red), members, strict=True)
    ]
    lanes = [{"name": "left"}, {"name": "centre", "terrain": ground or []}, {"name": "right"}]
    table = {"rules": rules, "scale": "mass", "options": {"initiative": "listed", **options}, "side": sides}
    return document(table | {"battle": {"distance": distance}, "lane": lanes} | (keys or {}))


def battle(*armies, **keys):
    return Field(firstblow.load(battle_file(*armies, **keys), seed=1))


def melee(blue, red, facing="front", **keys):
    """The first unit of each is in contact already."""
    field = battle(blue, red, **keys)
    field.contact(listed(blue)[0]["name"], listed(red)[0]["name"], facing=facing)
    return field


def command(who, *args, **keys):
    return Decision(rf"\n  {re.escape(who)}\b", lambda fight: fight.order(who, *args, **keys))


def refused(field, why, *args, **keys):
    with pytest.raises(firstblow.Refusal, match=why):
        field.play(command(*args, **keys))


class Field(Scripted):
    def _accept(self, number, until=None):
        super()._accept(number, until)
        while self._open(number) and re.match(r"(Blue|Red), initiative", self.fight.question):
            self.fight.answer(6 if self.fight.question.startswith("Blue") else 1)
            super()._accept(number, until)

    def handful(self):
        """The dice of the next roll, and the least that kills."""
        found = re.search(r": (\d+) dice, killing on (\d)", self.roll())
        assert found, self.roll()
        return int(found[1]), int(found[2])

    def harmless_turn(self):
        """Each handful of this turn, by who throws it at whom. Nothing kills."""
        turn, found = self.rounds, {}
        self._accept(turn)
        while self._open(turn):
            if " dice, " in self.roll():
                found[self.roll().partition(": ")[0]] = self.handful()
            self.answer(0 if " dice, " in self.roll() else 1)
            self._accept(turn)
        return found

    def needs(self):
        return int(re.search(r"needs (?:over )?(\d+)", self.roll())[1])

    def figures(self, name):
        return self.units[name].figures

    def at(self, name):
        return self.units[name].at

    def fate(self, name):
        return self.units[name].status

    def state(self, name):
        return self.units[name].state
