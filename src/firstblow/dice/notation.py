"""From text to terms, by the grammar in notation.lark. The only module that imports Lark."""

from functools import cache
from pathlib import Path
from typing import Any

from lark import Lark, Token, Tree, UnexpectedInput, UnexpectedToken

from firstblow.dice.arithmetic import Arithmetic, Labelled, Number, negated, plus
from firstblow.dice.chain import CHAIN, step
from firstblow.dice.comparisons import Comparison, Extreme
from firstblow.dice.digit_dice import DIGIT_DICE, DigitDice
from firstblow.dice.limits import MOST_DICE, check_size
from firstblow.dice.modifiers import Modifier, PoolBuilder, drops
from firstblow.dice.pool import pools_in
from firstblow.dice.ranges import read_range
from firstblow.dice.term import Term
from firstblow.dice.typos import Typo, check_label, unexpected
from firstblow.errors import Refusal

SIGNS = {"≥": ">=", "≤": "<=", "==": "=", "x": "*"}


@cache
def _parser() -> Lark:
    return Lark(Path(__file__).with_suffix(".lark").read_text(encoding="utf-8"), parser="lalr")


def read(text: str, written: str, tables: bool = False) -> tuple[Term, str]:
    """The term that tidied text stands for, and its reading. Labels are taken from `written`.

    With `tables` it may be a roll on a table, where 1d66 is unlikely to be one die.
    """
    try:
        tree = _parser().parse(text)
    except UnexpectedInput as error:
        ended = isinstance(error, UnexpectedToken) and error.token.type == "$END"
        raise unexpected(text, len(text) if ended else error.pos_in_stream or 0) from None
    reader = _Reader(text, written, tables)
    term: Term = reader.visit(tree)
    return term, "; ".join([term.words(), *dict.fromkeys(reader.notes)])


def _start(token: Token) -> int:
    return token.start_pos or 0


def _end(token: Token) -> int:
    return _start(token) + len(token)


def _sign(token: Token) -> str:
    return SIGNS.get(token, str(token))


class _Reader:
    """Builds terms from the leaves up, with one method for each rule of the grammar."""

    def __init__(self, text: str, written: str, tables: bool) -> None:
        self.text = text
        self.tables = tables
        self.written = written
        self.notes: list[str] = []
        self.dice = 0

    def visit(self, node: Tree[Token] | Token | None) -> Any:
        if not isinstance(node, Tree):
            return node
        children = [self.visit(child) for child in node.children]
        try:
            return getattr(self, node.data)(*children)
        except Refusal as refusal:
            # Terms know what is wrong with them, but not where they were written.
            at = next((_start(child) for child in children if isinstance(child, Token)), 0)
            raise Typo(at, str(refusal), []) from None

    def start(self, term: Term, label: Token | None) -> Term:
        if label is not None:
            if label.type == "WORDS":
                check_label(self.text, _start(label))
            if words := self.written[_start(label) :].lstrip("#").strip():
                self.notes.append(f'labelled "{words}"')
        return term

    def comparison(self, left: Term, sign: Token, right: Term) -> Term:
        return Comparison(left, _sign(sign), right)

    def target(self, term: Term, target: Token) -> Term:
        return Comparison(term, ">=", Number(int(target[:-1])))

    def chance(self, chances: Token, sides: Token) -> Term:
        if int(chances) > int(sides):
            raise Typo(
                _start(chances), f"there cannot be {chances} chances in {sides}", [f"{sides}-in-{chances}"]
            )
        self.notes.append(f"a {chances}-in-{sides} chance")
        return Comparison(self._builder(1, int(sides)).build(), "<=", Number(int(chances)))

    def arithmetic(self, left: Term, sign: Token, right: Term) -> Term:
        at = _start(sign)
        if self.text.startswith("--", at):
            raise Typo(at, '"--" could be a dash or two minus signs', [self.text[:at] + self.text[at + 1 :]])
        if sign == "+" and isinstance(right, Number):
            return plus(left, right.lowest)
        return Arithmetic(left, _sign(sign), right)

    def signed(self, sign: Token, term: Term) -> Term:
        return negated(term) if sign == "-" else term

    def labelled(self, term: Term, label: Token) -> Term:
        words = self.written[_start(label) + 1 : _end(label) - 1].strip()
        return Labelled(term, words) if words else term

    def number(self, number: Token) -> Term:
        return Number(int(number))

    def range(self, low: Token, high: Token) -> Term:
        readings = read_range(int(low), int(high))
        head, tail = self.text[: _start(low)], self.text[_end(high) :]
        if len(readings) > 1:
            raise Typo(_start(low), f"{low}-{high} could be {' or '.join(readings)}, so write the dice", [])
        if not readings:
            raise Typo(_start(low), f"no dice give the range {low}-{high}", [f"{head}{high}-{low}{tail}"])
        self.notes.append(f"read from the range {low}-{high}")
        term = read(readings[0], readings[0])[0]
        self._count(sum([pool.count for pool in pools_in(term)]))
        return term

    def half(self, _: Token, dice: Term) -> Term:
        self.notes.append(f"that is half of {dice.text()}, rounded up")
        return Arithmetic(plus(dice, 1), "/", Number(2))

    def sums(self, *terms: Term) -> list[Term]:
        return list(terms)

    def extreme(self, name: Token, terms: list[Term]) -> Term:
        if len(terms) == 1:
            raise Refusal(f"{name} needs two or more things to choose from, as in max(1d6-2,1)")
        return Extreme(name == "max", terms)

    def group(self, terms: list[Term], keep: Modifier | None) -> Term:
        if keep is None:
            if len(terms) > 1:
                raise Typo(self.text.index(","), "a list needs kh1 or kl1 after it", [f"{self.text}kh1"])
            return terms[0]
        if len(terms) == 1:
            raise keep.slip("must follow dice, or a list such as (1d6-2,1)", [])
        low, high = drops(keep, len(terms))
        if len(terms) - 1 not in (low, high):
            raise keep.slip("must keep just one of a list", ["kh1"])
        return Extreme(low > 0, terms)

    def pool(self, count: Token | None, _: Token, size: Token, *rest: Token | Modifier) -> Term:
        if size in DIGIT_DICE and (count is None or self.tables):
            return self._digit_dice(count, size, list(rest))
        sides = 100 if size in ("%", "00") else int(size)
        steps = [each for each in rest if isinstance(each, Token)]
        builder = self._builder(
            1 if count is None else int(count), self._stepped(sides, steps) if steps else sides
        )
        for each in rest:
            if isinstance(each, Modifier):
                builder.add(each)
        return builder.build()

    def modifier(self, name: Token, *rest: Token | None) -> Modifier:
        tokens = [name, *(each for each in rest if each is not None)]
        sign = _sign(tokens[1]) if len(tokens) == 3 else ""
        number = int(tokens[-1]) if len(tokens) > 1 else None
        kind = f"d{name.lstrip('- ')[0]}" if name.type == "LESS" else str(name)
        return Modifier(self.text, _start(name), _end(tokens[-1]), kind, sign, number)

    def _builder(self, count: int, sides: int) -> PoolBuilder:
        check_size(count, sides)
        self._count(count)
        return PoolBuilder(count, sides, self.notes)

    def _count(self, dice: int) -> None:
        self.dice += dice
        if self.dice > MOST_DICE:
            raise Refusal(f"a roll takes at most {MOST_DICE:,} dice in all")

    def _digit_dice(self, count: Token | None, size: Token, rest: list[Token | Modifier]) -> Term:
        if count is not None:
            mend = self.text[: _start(count)] + self.text[_end(count) :]
            problem = f"d{size} reads each die as a digit and takes no count, while 1-{size} is one die"
            raise Typo(_start(size), problem, [mend] if count == "1" else [])
        if rest:
            at = rest[0].start if isinstance(rest[0], Modifier) else _start(rest[0])
            raise Typo(at, f"d{size} takes no modifiers", [self.text[:at]])
        self._count(len(size))
        return DigitDice(str(size))

    def _stepped(self, sides: int, steps: list[Token]) -> int:
        if sides not in CHAIN:
            mend = f"{self.text[: _end(steps[0])]}{sides}{self.text[_end(steps[0]) :]}"
            raise Typo(_start(steps[0]), f"a d{sides} is not on the dice chain", [mend])
        net = sum(int(each[:-1].replace(" ", "")) for each in steps)
        self.notes.append(f"a d{sides} moved {abs(net)} {'down' if net < 0 else 'up'} the dice chain")
        return step(sides, net)
