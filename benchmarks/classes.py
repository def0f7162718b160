"""The stone age's classes beside those that they replace, for docs/campaigns.md."""

import firstblow

FIGHT = """
rules = "{rules}"
options = {{ morale = false }}
[[side]]
name = "Alone"
members = [{{ name = "It", class = "{kind}", level = {level}, {kit} }}]
[[side]]
name = "Spiders"
members = ["{spiders} giant spider"]
"""
MISSILES = 'weapon = "staff", spells = ["magic missile"]'
KITS = {
    ("dcc", "warrior"): 'armour = "hide", shield = true, weapon = "longsword"',
    ("paleolithic", "warrior"): 'armour = "hide", shield = true, weapon = "spear"',
    ("dcc", "thief"): 'armour = "leather", weapon = "short sword"',
    ("paleolithic", "hunter"): 'armour = "leather", weapon = "flint axe"',
    ("dcc", "wizard"): MISSILES,
    ("paleolithic", "shaman"): MISSILES,
}

for (rules, kind), kit in KITS.items():
    texts = [
        FIGHT.format(rules=rules, kind=kind, level=level, kit=kit, spiders=spiders)
        for level, spiders in ((1, 1), (3, 1), (5, 2))
    ]
    wins = [firstblow.fight_odds(text, trials=10_000, seed=1).wins["Alone"] for text in texts]
    print(f"| {kind.title()}, `{rules}` | {' | '.join(f'{each:.0%}' for each in wins)} |")
