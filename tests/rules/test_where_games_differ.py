"""The rules for which a pack has no option, and which follow from its way of attacking."""

import pytest

from firstblow.packs.loader import load_pack
from firstblow.packs.resolve.ruleset import resolve_rules

GAMES = ("man-to-man", "odd", "dcc", "dragonologists")
RULES = {
    "saves_against_dc": (False, False, True, True),
    "naturals_on_saves": (False, False, True, False),
    "ability_checks": (False, False, True, True),
    "ability_loss": (False, False, True, False),
    "luck_burning": (False, False, True, False),
    "initiative_ties": ("dexterity", "dexterity", "agility", "dexterity"),
    "action_dice": (False, False, True, False),
    "dice_chain": (False, False, True, False),
    "one_free_move": (False, False, True, False),
    "shots_limited_by_attacks": (False, False, False, True),
    "blows_follow_through": (False, False, True, True),
    "crit_tables": (False, False, True, False),
    "crits_double_dice": (False, False, False, True),
    "mighty_deeds": (False, False, True, False),
    "misses_stray": (False, False, True, False),
    "grappling": (False, False, True, False),
    "subdual": (False, False, True, True),
    "free_attack_on_leaving": (False, False, True, False),
    "prone_figures_stand": (False, False, True, True),
    "mounted_bonus": (1, 1, 1, 0),
    "mounted_first_round_bonus": (2, 2, 1, 0),
    "against_rider_bonus": (-1, -1, 0, 0),
    "mounted_charge_doubles": (False, False, True, False),
    "horses_spook": (False, False, True, False),
    "single_roll_is_an_attack": (False, True, True, True),
}


@pytest.mark.parametrize("game", GAMES)
def test_each_game_has_its_own_rules(game):
    rules = resolve_rules(load_pack(game))
    wanted = {name: row[GAMES.index(game)] for name, row in RULES.items()}
    assert {name: getattr(rules, name) for name in RULES} == wanted
