"""Exact distributions as whole-number weights: how many equally likely ways give each total."""

from collections.abc import Callable
from math import comb

from firstblow.dice.limits import Budget

Weights = dict[int, int]


def bits(weights: Weights) -> int:
    """The length of the largest number that these weights can involve."""
    return sum(weights.values()).bit_length()


def add_shifted(into: Weights, weights: Weights, shift: int, factor: int) -> None:
    """Add to a table the weights of another, each total moved and each weight multiplied."""
    for total, weight in weights.items():
        moved = total + shift
        into[moved] = into.get(moved, 0) + weight * factor


def add(left: Weights, right: Weights, budget: Budget) -> Weights:
    """The sum of two independent rolls."""
    budget.spend(len(left) * len(right), bits(left), bits(right))
    short, long = (left, right) if len(left) < len(right) else (right, left)
    result: Weights = {}
    for total, weight in short.items():
        add_shifted(result, long, total, weight)
    return result


def combine(left: Weights, right: Weights, rule: Callable[[int, int], int], budget: Budget) -> Weights:
    """Any function of two independent rolls."""
    budget.spend(2 * len(left) * len(right), bits(left), bits(right))
    result: Weights = {}
    for first, first_weight in left.items():
        for second, second_weight in right.items():
            total = rule(first, second)
            result[total] = result.get(total, 0) + first_weight * second_weight
    return result


def plain_sum(count: int, sides: int, budget: Budget) -> Weights:
    """The sum of fair dice, in one step for each total.

    The weights are the coefficients of P = ((1 - x**sides) / (1 - x))**count. Equating coefficients in
    P'/P gives each from three earlier ones, and the second half mirrors the first.
    """
    span = count * (sides - 1)
    budget.spend(3 * span, count * sides.bit_length())
    ways = [1]
    for n in range(1, span // 2 + 1):
        scaled = (n - 1 + count) * ways[n - 1]
        if n >= sides:
            scaled += (n - sides - count * sides) * ways[n - sides]
        if n > sides:
            scaled += (span + sides + 1 - n) * ways[n - sides - 1]
        ways.append(scaled // n)
    return {count + n: ways[min(n, span - n)] for n in range(span + 1)}


def repeated_sum(count: int, die: Weights, budget: Budget) -> Weights:
    """The sum of like dice with any weights, by J. C. P. Miller's recurrence for a polynomial's power."""
    if count == 1:
        return die
    least = min(die)
    span = count * (max(die) - least)
    budget.spend(span * len(die), count * bits(die), bits(die))
    terms = sorted([(value - least, weight) for value, weight in die.items() if value != least])
    ways: list[int] = [die[least] ** count]
    for n in range(1, span + 1):
        scaled = 0
        for power, weight in terms:
            if power > n:
                break
            scaled += (power * (count + 1) - n) * weight * ways[n - power]
        ways.append(scaled // (n * die[least]))
    return {count * least + n: weight for n, weight in enumerate(ways) if weight}


def kept_sum(count: int, ranked: list[tuple[int, int]], skip: int, keep: int, budget: Budget) -> Weights:
    """The sum of the `keep` dice that follow the first `skip`, when like dice are put in order.

    `ranked` holds each face's score and weight, in that order. Faces are dealt out one at a time, and
    `tables[n]` holds the sums so far with n dice placed. Once the last kept die is placed, the other dice
    matter only by their number of ways, so the cost hardly depends on how many are thrown.
    """
    reach = skip + keep
    later = sum([weight for _, weight in ranked])
    length = count * later.bit_length()
    result: Weights = {}
    tables: list[Weights] = [{0: 1}]
    for score, weight in ranked:
        later -= weight
        budget.spend(_dealing_steps(tables, reach, length), length)
        dealt: list[Weights] = [{} for _ in range(reach)]
        for placed, table in enumerate(tables):
            free = count - placed
            finishing: int = (weight + later) ** free
            for showing in range(reach - placed if later else 0):
                ways: int = comb(free, showing) * weight**showing
                finishing -= ways * later ** (free - showing)
                newly_kept = max(0, placed + showing - max(placed, skip))
                add_shifted(dealt[placed + showing], table, score * newly_kept, ways)
            add_shifted(result, table, score * (reach - max(placed, skip)), finishing)
        tables = dealt
    return result


def _dealing_steps(tables: list[Weights], reach: int, length: int) -> int:
    powers = 6 + length // 100
    return sum([(len(table) + powers) * (reach - placed + 1) for placed, table in enumerate(tables)])
