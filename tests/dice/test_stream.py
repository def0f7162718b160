"""The seeded stream: repeatable, even, and independent from one seed or index to the next."""

from collections import Counter

import pytest

from firstblow.dice import Stream
from firstblow.dice.stream import MULTIPLIER

MODULUS = MULTIPLIER * 2**32 - 1


def draws(stream, count=8):
    return tuple(stream.below(2**31) for _ in range(count))


def is_prime(n):
    """Miller-Rabin, which these bases make exact below 2**64."""
    twos = ((n - 1) & (1 - n)).bit_length() - 1
    odd = (n - 1) >> twos
    return all(
        pow(base, odd, n) == 1 or any(pow(base, odd << k, n) == n - 1 for k in range(twos))
        for base in (2, 3, 5, 7, 11, 13, 17, 19, 23, 29, 31, 37)
    )


def is_even(counts, cells):
    """Whether chi-squared is within four standard deviations of its mean."""
    expected = counts.total() / cells
    statistic = sum((count - expected) ** 2 / expected for count in counts.values())
    return len(counts) == cells and abs(statistic - (cells - 1)) < 4 * (2 * (cells - 1)) ** 0.5


def test_the_modulus_is_a_safe_prime_that_fits_63_bits():
    assert is_prime(MODULUS)
    assert is_prime(MODULUS // 2)
    assert MODULUS < 2**63


def test_it_is_the_congruential_generator_that_multiply_with_carry_stands_for():
    stream = Stream(7)
    state = stream._carry * 2**32 + stream._low
    for _ in range(200):
        state = state * MULTIPLIER % MODULUS
        carry, low = divmod(state, 2**32)
        assert stream.below(2**31) == (carry ^ low) // 2


def test_reseeding_is_starting_afresh():
    stream = Stream(1)
    draws(stream)
    stream.reseed(-5, 9)
    assert draws(stream) == draws(Stream(-5, 9))


def test_every_seed_and_index_has_its_own_stream():
    numbers = [0, 1, -1, 2, 2**30, 2**31, 2**32, 2**32 + 1, 2**63, -(2**63), 2**64, 10**50, -(10**50)]
    streams = {draws(Stream(seed, index)) for seed in numbers for index in numbers}
    assert len(streams) == len(numbers) ** 2


def test_successive_dice_are_independent():
    stream = Stream(3)
    assert is_even(Counter((stream.below(6), stream.below(6), stream.below(6)) for _ in range(20_000)), 216)


@pytest.mark.parametrize("stream_for", [Stream, lambda n: Stream(1, n), lambda n: Stream(n << 40)])
def test_neighbouring_streams_are_independent_from_their_first_draw(stream_for):
    first = [stream_for(n).below(10) for n in range(10_000)]
    assert is_even(Counter(zip(first[::2], first[1::2], strict=True)), 100)


@pytest.mark.parametrize("n", [0, -1, 2**31 + 1, 2**70])
def test_an_impossible_number_of_choices_is_an_error(n):
    with pytest.raises(ValueError, match="cannot choose"):
        Stream(1).below(n)
