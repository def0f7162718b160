"""Duels and jousts between Asa and Bren, who both pick by hand."""

import re

import firstblow

from support import Scripted, fight_file, man, side

AGG, DEF, DEC = TACTICS = ("aggressive", "defensive", "deceptive")


def blade(name, weapon="longsword", *, attack=0, ac=12, hp=50, act="1d20", move=30):
    return (
        f"{name}: Init +0; Atk {weapon} +{attack} melee (1d8); AC {ac}; HD 2d8; hp {hp}; MV {move}'; "
        f"Act {act}; SV Fort +0, Ref +1, Will +2; AL N."
    )


def hero(name, kind="cleric", level=1, weapon="longsword", **keys):
    return {"name": name, "class": kind, "level": level, "hp": 50, "weapon": weapon, **keys}


def paired_file(scale, one, other, tactics="by hand", **keys):
    sides = [side(*(each if isinstance(each, list) else [each])) for each in (one, other)]
    return f'scale = "{scale}"\n' + fight_file(sides[0], sides[1] | {"tactics": tactics}, **keys)


def duel_file(one=None, other=None, rules="dcc", **keys):
    return paired_file("duel", one or blade("Asa"), other or blade("Bren"), rules=rules, **keys)


def joust_file(**keys):
    return paired_file("joust", man("Asa", "lance"), man("Bren", "lance"), **keys)


class Pair(Scripted):
    def picks(self, asas, brens):
        """None is for one who is not asked."""
        for who, words in (("Asa", asas), ("Bren", brens)):
            if words is not None:
                self.fight.pick(who, words)
        return self

    def blows(self, asas, brens):
        return self.play(("Asa at Bren", asas), ("Bren at Asa", brens))

    def clash(self, face):
        """Both are defensive, and both roll 10."""
        return self.picks(DEF, DEF).blows(10, 10).play(("The attacks are equal", face))

    def scores(self):
        line = next(each for each in reversed(self.fight.log) if each.startswith(("Momentum", "Points")))
        return tuple(map(int, re.findall(r"-?\d+", line)))


def duel(*args, seed=1, **keys):
    """The challenge has been accepted."""
    fight = firstblow.load(duel_file(*args, **keys), seed=seed)
    fight.answer(True)
    return Pair(fight)


def joust(seed=1, **keys):
    return Pair(firstblow.load(joust_file(**keys), seed=seed))
