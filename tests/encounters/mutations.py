"""Valid files, spoilt at random."""

import copy

FIGHT = {
    "title": "Everything",
    "rules": "man-to-man",
    "options": {"initiative": "side", "morale_at": ["first", "1/2"], "round_limit": 5, "sidearm": "mace"},
    "zone": [{"name": "Gate"}, {"name": "Yard", "distances": {"Gate": "60 ft"}}],
    "side": [
        {
            "name": "Party",
            "party": True,
            "parry": "always",
            "members": [
                {
                    "name": "Asa",
                    "class": "fighter",
                    "level": 4,
                    "hp": 18,
                    "armour": "chain +1",
                    "shield": 1,
                    "weapon": "lance",
                    "spare": "sword +1",
                    "missile": "longbow",
                    "mount": "heavy horse",
                    "abilities": {"dexterity": 15},
                    "feat": {"effect": "slay", "target": 9, "stakes": "death", "realm": "hero", "at_hp": 18},
                },
                {"name": "Dobb", "man": True, "loyalty": 4, "conditions": ["cover"], "spells": ["sleep"]},
            ],
        },
        {
            "name": "Foes",
            "zone": "Yard",
            "troop": "heavy foot",
            "members": [
                "1d3 orcs",
                "Wolves (2): AC 7; MV 18; HD 2+2; hp 12, 9; #AT 1; D 2-5",
                {"like": "ghoul", "block": "Eater: AC 6; HD 2", "count": 2, "hp": [4, 5]},
                {
                    "name": "Wyrm",
                    "hd": "4+1",
                    "ac": 2,
                    "saves": {"poison": 9},
                    "saves_as": "fighter 3",
                    "attacks": [{"name": "bite", "count": 2, "damage": "1d8", "effect": "poison"}],
                    "breath": {"effect": "fiery breath", "uses": 2, "on": 7, "range": 60},
                    "regenerates": 1,
                },
            ],
        },
    ],
}
PACK = {
    "parent": "odd",
    "remove": ["creatures.mule"],
    "options": {"damage": "1d8", "range_bonus": [1, 0, -1], "round_limit": 5, "heavy_troop": "mob"},
    "armour": {"scale": {"ac": 6, "move": 9, "aliases": ["scales"]}},
    "weapons": {"maul": {"like": "mace", "class": 5, "needs": {"plate": 6}, "afoot": "mace"}},
    "missiles": {"dart": {"like": "short bow", "range": 40, "needs": {"none": "5-6-x"}}},
    "classes": {
        "knave": {
            "hit_die": 4,
            "levels": {"1": {"hit_dice": "1", "capability": "Man"}, "3": {"hit_dice": "2+1"}},
            "attack": {"1": 19},
            "saves": {"1": [13, 14, 13, 16, 15]},
            "simple_attack": {"1": 0},
        }
    },
    "monsters": {"attack": {"12+1": 8}, "saves": {"0": [12, 13, 14, 15, 16]}, "fantasy": {"2": "troll"}},
    "abilities": {"strength": {"melee": {"3": -1, "13": 1}}},
    "troops": {"mob": {"stays_on": 10}},
    "loyalty": {"2": -3},
    "fall": {"2": 1},
    "conditions": {"itching": {"attack": -1}},
    "effects": {"itch": {"save": "poison", "condition": "itching", "rounds": 2, "damage": "1d2"}},
    "feats": {"trip": {"success": ["itch"], "target": {"0": 8}, "stakes": {"0": "itch"}}},
    "creatures": {"imp": {"like": "goblin", "effect": "itch", "weapon": "maul", "missile": "dart"}},
}
UNDER_THE_PACK = """
[[side]]
name = "A"
members = [{ class = "knave", level = 3, armour = "scale", loyalty = 2, abilities = { strength = 14 } }]
[[side]]
name = "B"
members = ["2 imps"]
"""
ODD_VALUES = [
    *[0, -1, 1, 99, 10**6, 10**9, -(10**9), 2**63, 10**400, 0.5, 1e300, True, False],
    *[
        "",
        " ",
        "x",
        "0",
        "-3",
        "1d0",
        "0d6",
        "1d6-9",
        "999d999",
        "2d1!",
        "9" * 5000,
        "\0",
        "\0.toml",
        "٣",
        "²",
    ],
    *[[], [0], [""], [[]], [{}], {}, {"x": 1}, {"1": []}, {"like": "x"}],
]


def places(value):
    """Every table or list within, with each of its keys."""
    keys = value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ()
    for key in keys:
        yield value, key
        yield from places(value[key])


def spoilt(table, rng):
    table = copy.deepcopy(table)
    everywhere = list(places(table))
    holder, key = rng.choice(everywhere)
    way = rng.random()
    if way < 0.12:
        del holder[key]
    elif way < 0.24 and isinstance(holder, dict):
        holder[rng.choice([key[1:], "", "-1", "9" * 30, str(rng.choice(everywhere)[1])])] = holder.pop(key)
    elif way < 0.34:
        other, at = rng.choice(everywhere)
        holder[key] = copy.deepcopy(other[at])
    else:
        holder[key] = rng.choice(ODD_VALUES)
    return table
