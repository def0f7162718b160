"""DCC's own figures, set down here apart from the pack so that a slip in either shows."""

import pytest
from rules.dcc.kit import dcc, post

import firstblow
from firstblow.packs.loader import load_pack, shipped_packs
from firstblow.packs.pack import band

from support import character

# From under one hit die to 21, with the table where it changes.
MONSTER_CRITS = {
    "armed": "4/III 6 8 8 10 10 12/IV 12 14 14 16 16/V 20 20 2d10 2d10 2d12 2d12 2d14 2d14 3d10 3d10",
    "dragon": "4/DR 6 8 10 12 14 16 20 20 24 24 2d14 2d14 30 30 2d16 2d16 2d20 2d20 3d20 3d20 4d20",
    "demon": "3/DN 4 4 4 4 6 6 8 8 10 10 12 12 14 14 16 16 20 20 24 24 30",
    "giant": "4/G 4 4 4 4 4 4 4 4 4 4 4 6 6 7 7 8 8 10 10 12 12",
    "undead": "4/U 6 6 8 8 10 10 12 12 14 14 16 16 20 20 24 24 30 30 30 30 30",
    "other": "4/M 6 8 8 10 10 12 12 14 14 16 16 20 20 20 20 24 24 24 30 30 30",
}
BANDS = {
    1: [12, 14, 18, 20, 24, 28, 30, 32],
    2: [14, 16, 20, 22, 26, 30, 32, 34],
    3: [16, 18, 22, 24, 27, 32, 34, 36],
}
# By the check: the range, and then each column of hit dice. Turned, Damaged as well, Killed; * allows no save.
TURNING = {
    12: "30 T1",
    14: "30 T1d3+",
    18: "30 T1d4+ T1",
    20: "60 T1d6+ T1d3+ T1",
    24: "60 D1d8+* T1d4+ T1d3+ T1",
    28: "60 D2d6+* T1d6+ T1d6+ T1d4+ T1",
    30: "120 K1d8+* D1d8+* T1d6+ T1d4+ T1d3+ T1",
    32: "240 K2d6+* D2d6+* D1d8+ T1d6+ T1d4+ T1d3+ T1",
}


@pytest.fixture
def data():
    return load_pack("dcc").data


def test_every_use_of_every_ability_has_the_one_scale(data):
    scale = [-3, -2, -2, -1, -1, -1, 0, 0, 0, 0, 1, 1, 1, 2, 2, 3]
    for name, uses in data.abilities.items():
        for use, bands in uses.items():
            assert [band(bands, score) for score in range(3, 19)] == scale, (name, use)


def test_armour(data):
    book = {
        "none": (0, 0, 0, 4), "padded": (1, 0, 0, 8), "leather": (2, -1, 0, 8), "studded leather": (3, -2, 0, 8),
        "hide": (3, -3, 0, 12), "scale": (4, -4, 5, 12), "chain": (5, -5, 5, 12), "banded": (6, -6, 5, 16),
        "half-plate": (7, -7, 10, 16), "full plate": (8, -8, 10, 16),
    }  # fmt: skip
    assert {
        name: (it.ac - 10, it.check, it.slows, int(it.fumble[2:])) for name, it in data.armour.items()
    } == book


def test_weapons(data):
    damage = {
        "1": ["garrote"], "1d3": ["blackjack"], "1d4": ["club", "staff", "dagger"],
        "1d6": ["flail", "mace", "short sword", "hand axe", "javelin"], "1d8": ["long sword", "spear", "war hammer"],
        "1d10": ["battle axe", "pole arm", "two-handed sword"], "1d12": ["lance"],
    }  # fmt: skip
    for dice, names in damage.items():
        assert {data.weapons[name].damage for name in names} == {dice}
    backstabs = {name: it.backstab for name, it in data.weapons.items() if it.backstab}
    assert backstabs == {"garrote": "3d4", "blackjack": "2d6", "dagger": "1d10"}


def test_missiles_and_those_to_which_strength_adds(data):
    book = {
        "blowgun": ("1d3", 60, False), "thrown dagger": ("1d4", 30, True), "dart": ("1d4", 60, True),
        "sling": ("1d4", 160, True), "thrown axe": ("1d6", 30, True), "javelin": ("1d6", 90, True),
        "light crossbow": ("1d6", 240, False), "longbow": ("1d6", 210, False), "short bow": ("1d6", 150, False),
    }  # fmt: skip
    assert {
        name: (it.damage, it.range, bool(it.thrown)) for name, it in data.missiles.items() if name in book
    } == book


def test_hit_dice_go_on_top_of_a_d4_and_the_small_folk_are_slow(data):
    book = {"warrior": 12, "dwarf": 10, "cleric": 8, "thief": 6, "elf": 6, "halfling": 6, "wizard": 4}
    for name, die in book.items():
        kind = data.classes[name]
        assert (kind.base_hit_die, kind.hit_die) == (4, die)
        assert [kind.levels[level].hit_dice for level in range(11)] == [str(level) for level in range(11)]
        assert (kind.move or data.monsters.move) == (2 if name in ("dwarf", "halfling") else 3)


def test_what_else_goes_by_level(data):
    def column(kind, key):
        return [getattr(data.classes[kind].levels[level], key) for level in range(1, 11)]

    assert column("warrior", "threat") == [19] * 4 + [18] * 4 + [17] * 2
    assert column("thief", "luck_die") == [f"1d{die}" for die in (3, 4, 5, 6, 7, 8, 10, 12, 14, 16)]
    assert [
        [each[way] for each in column("thief", "backstab")] for way in ("lawful", "neutral", "chaotic")
    ] == [
        [1, 3, 5, 7, 8, 9, 10, 11, 12, 13],
        list(range(10)),
        [3, 5, 7, 8, 9, 11, 12, 13, 14, 15],
    ]
    assert column("wizard", "actions") == column("elf", "actions")
    for caster in ("cleric", "wizard", "elf"):
        assert column(caster, "spell_level") == [1, 1, 2, 2, 3, 3, 4, 4, 5, 5]


def test_the_experience_that_each_level_takes():
    found = [firstblow.roll_character("warrior", level, rules="dcc").xp for level in range(11)]
    assert found == [0, 10, 50, 110, 190, 290, 410, 550, 710, 890, 1090]


@pytest.mark.parametrize("kind", MONSTER_CRITS)
def test_monsters_crit_dice(kind, data):
    table = ""
    for hd, cell in enumerate(MONSTER_CRITS[kind].split()):
        die, _, change = cell.partition("/")
        table = change or table
        assert band(data.monsters.crits[kind], hd) == f"{die if 'd' in die else 'd' + die}/{table}", hd


def test_the_spans_of_the_crit_fumble_and_disapproval_tables(data):
    book = {
        "I": (0, 20),
        "II": (0, 24),
        "III": (0, 28),
        "IV": (0, 24),
        "V": (0, 28),
        "DN": (1, 16),
        "G": (1, 12),
    }
    book = {f"crit {name}": span for name, span in (book | dict.fromkeys(["M", "U", "DR"], (1, 30))).items()}
    book |= {"fumble": (0, 16), "disapproval": (1, 20)}
    assert {name: (min(data.tables[name].rows), max(data.tables[name].rows)) for name in book} == book


@pytest.mark.parametrize("pack", [name for name in shipped_packs() if load_pack(name).options.spell_checks])
def test_every_spell_has_the_bands_of_its_level_and_every_patron_a_full_write_up(pack):
    data = load_pack(pack).data
    for name, spell in data.spells.items():
        if not name.startswith(("lay on hands", "divine aid")):
            own = pack != "dcc" and name not in load_pack("dcc").data.spells  # these may merge two bands
            assert set(spell.results) <= set(BANDS[spell.level]), name
            assert own or sorted(spell.results) == BANDS[spell.level], name
    for patron in data.patrons.values() if pack != "paleolithic" else []:  # the ancestors grant two spells
        assert [data.spells[name].level for name in (patron.invoke, *patron.spells)] == [1, 1, 2, 3]
        assert (data.tables[patron.taint].dice, sorted(data.tables[patron.taint].rows)) == (
            "1d6",
            [1, 2, 3, 4, 5, 6],
        )


def test_the_bond(data):
    book = {
        12: (1, 0, 0),
        14: (1, 0, 0),
        18: (1, 1, 0),
        20: (2, 1, 0),
        24: (2, 1, 1),
        28: (3, 1, 1),
        30: (3, 2, 1),
    }
    book |= {0: (0, 0, 0), 32: (4, 2, 2)}
    assert {check: (it.uses, it.bonus, it.spells) for check, it in data.bond.items()} == book


def test_turning_the_unholy(data):
    spell = data.spells["turn unholy"]
    for check, row in TURNING.items():
        feet, *cells = row.split()
        for it, cell, most_hd in zip(spell.results[check], cells, (1, 2, 4, 6, 8, 10, 12), strict=False):
            letter = "K" if it.slays else {"1d4": "D", None: "T"}[it.damage] * it.drives_off
            found = letter + it.count + "+" * it.count_plus_level + {"will": "", None: "*"}[it.save]
            assert (found, it.most_hd, it.range or spell.range) == (cell, most_hd, int(feet)), check
        assert len(spell.results[check]) == len(cells)
    smites = {check: (it.range, it.damage) for check, (it,) in spell.first.items()}
    assert smites == {24: (60, "1d3"), 28: (30, "1d4"), 30: (60, "1d5"), 32: (120, "1d6")}


@pytest.mark.parametrize(("cure", "dice"), [("limbs", 1), ("disease", 2), ("paralysis", 3), ("blindness", 4)])
def test_a_cure_works_wherever_laying_on_hands_would_give_its_dice(cure, dice, data):
    book = {12: (2, 1, 1), 14: (3, 2, 1), 20: (4, 3, 2), 22: (5, 4, 3)}
    for check, row in book.items():
        healing = data.spells["lay on hands"].results[check]
        assert [(it.alignment, it.heals_hit_dice) for it in healing] == list(
            zip(("same", "adjacent", "opposed"), row, strict=True)
        )
        outcomes = band(data.spells[f"lay on hands for {cure}"].results, check)
        for alignment, given in zip(("same", "adjacent", "opposed"), row, strict=True):
            cures = any(it.cures and it.alignment in (None, alignment) for it in outcomes)
            assert cures == (given >= dice), (check, alignment)


@pytest.mark.parametrize(
    ("own", "theirs", "blow", "shot"),
    [
        ([], ["cover"], "1d20, -2 cover", "1d20, -2 cover"),
        ([], ["blinded"], "1d20, +2 blinded", "1d20, +2 blinded"),
        ([], ["prone"], "1d20, +2 prone", "1d20, -2 prone"),
        (["above"], [], "1d20, +1 above", "1d20"),
        (["invisible"], [], "1d20, +2 invisible", "1d20"),
    ],
)
def test_the_situations_that_bear_on_an_attack(own, theirs, blow, shot):
    for weapon, ending in (("mace", blow), ("sling", shot)):
        f = dcc(character("Asa", "cleric", 1, weapon, conditions=own), post(conditions=theirs))
        assert f.roll().endswith(ending)
