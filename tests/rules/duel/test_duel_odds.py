"""The odds of duels, against sums made here from the rules."""

from collections import Counter
from itertools import product

import pytest
from rules.duel.duelling import AGG, DEC, DEF, TACTICS, blade, duel, duel_file

import firstblow

from support import fight, monster

ASAS_HP, BRENS_HP = 7, 6
BEATS = {(AGG, DEF), (DEF, DEC), (DEC, AGG)}


def kills(own, other, bonus, ac, hp):
    gains, foe_gains = (other, own) not in BEATS, (own, other) not in BEATS
    lead = ((own, other) in BEATS) - ((other, own) in BEATS)
    sides = 24 if gains and own == DEC else 20
    needs = ac + 3 * (foe_gains and other == DEF)
    hits = sum(face == sides or (face > 1 and face + bonus + lead >= needs) for face in range(1, sides + 1))
    damage = [sum(dice) for dice in product(range(1, 9), range(1, 7) if gains and own == AGG else [0])]
    return hits / sides * sum(points >= hp for points in damage) / len(damage)


@pytest.mark.parametrize(
    ("temperament", "favoured"), [("random", None), ("brute", AGG), ("wary", DEF), ("trickster", DEC)]
)
def test_exact_odds_of_a_single_exchange(temperament, favoured):
    bag = [*TACTICS, *[favoured] * 2 * bool(favoured)]
    blue = red = 0
    for asa, bren in product(TACTICS, bag):
        mine, theirs = kills(asa, bren, 3, 13, BRENS_HP), kills(bren, asa, 2, 14, ASAS_HP)
        blue += mine * (1 - theirs) / 3 / len(bag)
        red += theirs * (1 - mine) / 3 / len(bag)
    pair = blade("Asa", attack=3, ac=14, hp=ASAS_HP), blade("Bren", attack=2, ac=13, hp=BRENS_HP)
    text = duel_file(*pair, tactics=temperament, crits=False, clashes=False, round_limit=1)
    assert firstblow.fight_odds(text, exact=True).wins == pytest.approx({"Blue": blue, "Red": red}, abs=1e-12)


def test_simulated_plain_duels_agree_with_the_known_odds():
    """Within three standard errors, since a sound engine misses a 95% interval for one seed in twenty."""
    trials = 1_000_000 if firstblow.fight_odds("plain-duel", trials=1).compiled else 4000
    odds = firstblow.fight_odds("plain-duel", trials=trials, seed=1)
    for found, known in zip((*odds.wins.values(), odds.draw), (0.559938, 0.363257, 0.076805), strict=True):
        assert found == pytest.approx(known, abs=3 * (known * (1 - known) / trials) ** 0.5)


@pytest.mark.parametrize(("temperament", "favoured"), [("brute", AGG), ("wary", DEF), ("trickster", DEC)])
def test_in_play_a_monster_leans_to_its_temperament(temperament, favoured):
    f, picks = duel(tactics=temperament), Counter()
    for _ in range(30):
        f.pick("Asa", AGG)
        picks.update(each for each in TACTICS if f"Bren: {each}" in "".join(f.log[-2:]))
        f.play("Asa at Bren", "Bren at Asa")
    assert picks.most_common(1)[0][0] == favoured
    assert len(picks) == 3


def test_the_exact_odds_of_a_grapple_count_a_tie_as_rolled_again():
    """With +2 against +1, 210 of the 400 pairs are won and 19 tied."""
    f = fight(
        monster("Asa", 2, ac=10),
        monster("Bren", 1, ac=10, hp=1, attack=30, damage="99"),
        rules="dcc",
        crits=False,
        round_limit=1,
    )
    f.order("Asa", "grapple", "Bren")
    f.answer()
    held, escapes = 210 / 381, 171 / 381
    assert f.odds(exact=True).wins["Red"] == pytest.approx((1 - held * (1 - escapes)) * 19 / 20)
