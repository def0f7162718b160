"""The meaning of the modifiers written after dice, in each dialect's spelling."""

import re
from typing import Final, final

from firstblow.dice.arithmetic import Arithmetic, Number
from firstblow.dice.die import Die
from firstblow.dice.exploding_pools import ExplodingPool
from firstblow.dice.faces import Faces
from firstblow.dice.limits import RAREST_CLEAR_FACE
from firstblow.dice.pool import Pool
from firstblow.dice.term import Term
from firstblow.dice.typos import Typo

KEEPS: Final = {"k": "kh", "kh": "kh", "kl": "kl", "d": "dl", "dl": "dl", "pl": "dl", "dh": "dh", "ph": "dh"}
REROLLS: Final = {"r": "ro", "ro": "ro", "rr": "rr"}
EXPLOSIONS: Final = {"!": "!", "e": "!", "x": "!", "!!": "!!", "xo": "xo", "!o": "xo"}
TEST: Final = re.compile(r" *([<>=≤≥]=?) *([0-9]*)")


@final
class Modifier:
    """A modifier as written, such as "ro", "<", 3, and where it stands in the text."""

    def __init__(self, text: str, start: int, end: int, name: str, sign: str, number: int | None) -> None:
        self.name = name
        self.sign = sign
        self.number = number
        self.start = start
        self.head = text[:start]
        self.written = text[start:end]
        self.tail = text[end:]

    def slip(self, problem: str, spellings: list[str]) -> Typo:
        """A slip here, to be mended by another spelling of the modifier or else by leaving it out."""
        mends = [self.head + spelling + self.tail for spelling in [*spellings, ""]]
        return Typo(self.start, f'"{self.written}" {problem}', mends)


def drops(modifier: Modifier, count: int) -> tuple[int, int]:
    """How many of the lowest and of the highest a keep or drop takes away from so many."""
    kind = KEEPS[modifier.name]
    number = 1 if modifier.number is None else modifier.number
    dropped = count - number if kind.startswith("k") else number
    if not 0 <= dropped < count:
        problem = f"keeps more than the {count} there" if dropped < 0 else "leaves nothing to add up"
        raise modifier.slip(problem, [f"{kind}1"])
    return (dropped, 0) if kind in ("kh", "dl") else (0, dropped)


@final
class PoolBuilder:
    """Gathers a pool's modifiers, and refuses those that are pointless, endless or at odds."""

    def __init__(self, count: int, sides: int, notes: list[str]) -> None:
        self._count = count
        self._die = Die(sides)
        self._notes = notes
        self._drop_low = 0
        self._drop_high = 0
        self._keeps: list[Modifier] = []
        self._factors: list[int] = []
        self._explosion: Modifier | None = None

    def add(self, modifier: Modifier) -> None:
        factor = self._factor(modifier)
        if factor is not None:
            self._multiply(factor)
        elif self._factors:
            head, _, factors = modifier.head.rpartition("x")
            slip = modifier.slip("must come before the multiplier", [])
            slip.mends.insert(0, f"{head}{modifier.written}x{factors}{modifier.tail}")
            raise slip
        elif modifier.name in KEEPS:
            self._keep(modifier)
        elif modifier.name in REROLLS:
            self._reroll(modifier)
        elif modifier.name in EXPLOSIONS:
            self._explode(modifier)
        elif modifier.name == "cs":
            self._die.hits = self._widen(self._die.hits, modifier, self._die.sides)
        else:
            self._floor(modifier)

    def build(self) -> Term:
        if self._explosion is not None:
            self._check_explosion(self._explosion)
        term = self._pool()
        for factor in self._factors:
            term = Arithmetic(term, "*", Number(factor))
        return term

    def _pool(self) -> Term:
        if not self._keeps or self._die.explode in ("", "!!"):
            return Pool(self._count, self._die, self._drop_low, self._drop_high)
        keep = self._keeps[0]
        if len(self._keeps) > 1:
            raise self._keeps[1].slip("is a second keep or drop, which needs !! for its explosions", [])
        if self._die.counts_hits():
            raise keep.slip("cannot go with both exploding and counting hits", [])
        number = 1 if keep.number is None else keep.number
        return ExplodingPool(Pool(self._count, self._die), KEEPS[keep.name], number)

    def _factor(self, modifier: Modifier) -> int | None:
        """The 10 of 2d10x10, which multiplies as in the old modules."""
        return modifier.number if modifier.name == "x" and not modifier.sign else None

    def _multiply(self, factor: int) -> None:
        self._factors.append(factor)
        if factor == self._die.sides:
            self._notes.append(f"write !{factor} to explode")

    def _keep(self, modifier: Modifier) -> None:
        test = TEST.match(modifier.tail)
        if test and modifier.written == "k":
            faces, number = test.group(1) + test.group(2), test.group(2)
            problem = (
                f"cannot keep dice by their faces: cs{faces} counts those, and kh1{faces} tests the best"
            )
            mend = f"{modifier.head}kh{number}{modifier.tail[test.end() :]}"
            raise Typo(modifier.start, f'"k{test.group()}" {problem}', [mend])
        low, high = drops(modifier, self._count - self._drop_low - self._drop_high)
        self._keeps.append(modifier)
        self._drop_low += low
        self._drop_high += high

    def _widen(self, faces: Faces, modifier: Modifier, usual: int) -> Faces:
        """These faces and those that a modifier names."""
        sides = self._die.sides
        test = (modifier.sign or "=", usual if modifier.number is None else modifier.number)
        if not Faces(sides, [test]).members:
            slip = modifier.slip(f"matches no face of a d{sides}", [f"{modifier.name}{usual}"])
            if modifier.sign in ("<", ">"):
                slip.mends.insert(0, f"{modifier.head}{modifier.name}{test[0]}={test[1]}{modifier.tail}")
            if modifier.sign and modifier.name in EXPLOSIONS:
                slip.mends.insert(1, f"({modifier.head}{modifier.name}){test[0]}{test[1]}{modifier.tail}")
            raise slip
        return Faces(sides, [*faces.tests, test])

    def _reroll(self, modifier: Modifier) -> None:
        die, kind = self._die, REROLLS[modifier.name]
        if die.reroll not in ("", kind):
            raise modifier.slip("mixes rerolling once with rerolling until clear", [])
        die.reroll = kind
        die.rerolled = self._widen(die.rerolled, modifier, 1)
        clear = die.sides - len(die.rerolled.members)
        if kind == "rr" and clear * RAREST_CLEAR_FACE < die.sides:
            problem = "would reroll for too long" if clear else "rerolls every face, so it would never stop"
            raise modifier.slip(problem, ["rr1"])
        if modifier.name == "r":
            self._notes.append("write rr to reroll until clear")

    def _explode(self, modifier: Modifier) -> None:
        die, kind = self._die, EXPLOSIONS[modifier.name]
        if die.explode not in ("", kind):
            raise modifier.slip("mixes two kinds of explosion", [])
        die.explode = kind
        die.exploding = self._widen(die.exploding, modifier, die.sides)
        self._explosion = modifier

    def _floor(self, modifier: Modifier) -> None:
        floor = modifier.number or 1
        if floor > self._die.sides:
            raise modifier.slip(f"is above every face of a d{self._die.sides}", ["mi2"])
        self._die.floor = max(self._die.floor, floor)

    def _check_explosion(self, modifier: Modifier) -> None:
        die = self._die
        faces = modifier.written[len(modifier.name) :]
        if die.explode != "xo" and set(die.standing()) <= die.exploding.members:
            raise modifier.slip("explodes on every face, so it would never stop", ["!"])
        if die.explode == "!!" and die.counts_hits():
            raise modifier.slip(
                "cannot go with counting hits, where each extra die stands alone", [f"!{faces}"]
            )
