"""B/X's weapons, prices, spells, wands and staves, against the SRD's pages where they are present."""

import math
import re
from functools import cache

import pytest
from packs.srd_pages import PAGES, needs_pages, page, rows

from firstblow.dice import parse_damage
from firstblow.packs.loader import load_pack
from firstblow.packs.resolve.armoury import Armoury

pytestmark = needs_pages
FLASKS = {"Holy water (vial)": "vial of holy water", "Oil (flask), burning": "flask of oil"}
SAVES = {"death": "poison", "paralysis": "petrify"}


def bx():
    return load_pack("bx")


def weapons(quality):
    table = rows("Weapons_and_Armour", "Weapon Combat Stats")
    return [(name, dice, qualities) for name, _, _, dice, qualities in table if quality in qualities]


def armoury():
    return Armoury(bx().with_options({"weapon_damage": True, "reloading": True}))


def test_every_melee_weapon():
    assert len(weapons("Melee")) == 15
    for name, dice, qualities in weapons("Melee"):
        it = armoury().weapon(name)
        has = {
            "Brace": it.braces,
            "Charge": it.charges,
            "Slow": it.slow,
            "Two-handed": it.two_handed,
            "Blunt": not it.bladed and name != "Torch",  # which has no edge, and yet is not a cleric's
        }
        assert (it.damage.text, has) == (dice, {each: each in qualities for each in has}), name


def test_every_missile_and_where_each_of_its_ranges_ends():
    assert len(weapons("Missile")) == 11
    for name, dice, qualities in weapons("Missile"):
        ends = [int(feet) for feet in re.findall(r"–(\d+)’", qualities)]
        if name in FLASKS:
            flask = bx().data.items[FLASKS[name]]
            assert (flask.results[0].damage, [*flask.bands, flask.range], flask.twice) == (dice, ends, True)
            continue
        it = armoury().missile(name)
        assert [it.short or it.range // 3, it.medium or it.range * 2 // 3, it.range] == ends, name
        has = {"Reload": it.reloads, "Slow": it.slow, "Two-handed": it.two_handed}
        assert (it.damage.text, has) == (dice, {each: each in qualities for each in has}), name


def test_a_cleric_has_the_blunt_weapons():
    assert bx().data.classes["cleric"].weapons == [name.lower() for name, *_ in weapons("Blunt")]


def test_the_prices_of_arms_and_a_bows_includes_its_ammunition():
    def cost(heading, column):
        return {row[0].lower(): row[column] for row in rows("Weapons_and_Armour", heading)}

    book = cost("Weapon Combat Stats", 1) | cost("*Armour*", 2) | cost("*Ammunition*", 1)
    bought = {
        "chain": ["chainmail"],
        "plate": ["plate mail"],
        "short bow": ["short bow", "arrows (quiver of 20)"],
        "longbow": ["long bow", "arrows (quiver of 20)"],
        "light crossbow": ["crossbow", "crossbow bolts (case of 30)"],
    }
    for name, price in bx().data.campaign.prices.items():
        assert price == sum(int(book[each]) for each in bought.get(name, [name])), name


def test_the_wages_of_human_mercenaries():
    book = {row[0].lower(): row[3] for row in rows("Mercenaries", "|  | | | Wage")[1:]}
    for name, wage in bx().data.campaign.wages.items():
        assert f"{wage}gp" == book[re.sub(r"(\w+) (foot|horse)$", r"\2man, \1", name)], name


@cache
def spell_pages():
    """Each with its class, its level, and its name followed by that of any reversed form."""
    found = []
    for text in [page(path.stem) for path in sorted(PAGES.glob("*.md"))]:
        if heading := re.search(r"\*(\d)\w\w Level (Cleric|Magic-User) Spell", text[:400]):
            names = [re.match(r"# ([^(\n]*)", text)[1], *re.findall(r"(?m)^#+ Reversed: (.+)$", text)]
            keys = [bx().key("spells", name.strip().replace("’", "'")) for name in names]
            found.append((heading[2].lower(), int(heading[1]), keys, text))
    return found


def values(data, *keys):
    """All that those keys hold, however deep."""
    if isinstance(data, dict):
        own = {data[key] for key in keys if data.get(key)}
        return own | values(list(data.values()), *keys)
    return {found for each in data for found in values(each, *keys)} if isinstance(data, list) else set()


def test_the_lists_hold_the_books_spells_at_its_levels_and_no_others():
    assert len(spell_pages()) == 34 + 72
    book = {(key, kind, level) for kind, level, keys, _ in spell_pages() for key in keys}
    spells = {key: it for key, it in bx().data.spells.items() if not it.power}
    ours = {(it.form_of or key, kind, it.level_on(kind)) for key, it in spells.items() for kind in it.lists}
    assert ours == book
    reversals = {keys[1]: keys[0] for _, _, keys, _ in spell_pages() if keys[1:]}
    assert {key: it.reverses for key, it in spells.items() if it.reverses} == reversals


def test_the_range_of_each_spell_that_is_cast_at_another():
    for kind, _, keys, text in spell_pages():
        feet = re.search(r"\*\*Range:\*\* (\d+)’\n", text)
        for key, it in bx().data.spells.items():
            if (it.form_of or key) in keys and it.at not in (None, "self"):
                ours = (kind in it.on_list and it.on_list[kind].range) or it.range
                assert ours == (120 if key == "cause fear" else int(feet[1]) if feet else 0), key


def test_each_save_and_each_roll_of_a_spell_is_on_its_page():
    ours_alone = {"web": {"1d4"}}  # the book does not say how many it catches
    for _, _, keys, text in spell_pages():
        results = [bx().table["spells"][key].get("results", {}) for key in keys]
        printed = {SAVES.get(each, each) for each in re.findall(r"sav[a-z ]+ versus (\w+)", text)}
        assert values(results, "save") <= printed, keys
        rolled = {
            each.partition("*")[0]
            for each in values(results, "damage", "heals", "hit_dice", "count", "decoys")
        }
        dice = {each for each in rolled if "d" in each} - ours_alone.get(keys[0], set())
        assert dice <= set(re.findall(r"\d+d\d+(?:\+\d)?", text)), keys


def circle(across):
    return round(math.pi * (across / 2) ** 2)


CONE, BALL, BOLT = (60, 60 * 30 // 2), (240, circle(40)), (180, 60 * 5)


def test_the_areas_of_spells():
    book = {
        "fire ball": BALL[1],
        "lightning bolt": BOLT[1],
        "phantasmal force": 20 * 20,
        "cloudkill": circle(30),
        "transmute rock to mud": 3000,
        "silence 15' radius": circle(30),
        "insect plague": circle(60),
    }
    assert {key: it.area for key, it in bx().data.spells.items() if it.area} == book


@pytest.mark.parametrize(
    ("item", "power", "shape", "save", "damage"),
    [
        ("wand of cold", None, CONE, "wands", ("6d6", "cold")),
        ("wand of fire balls", None, BALL, "wands", ("6d6", "fire")),
        ("wand of lightning bolts", None, BOLT, "wands", ("6d6", "lightning")),
        ("wand of fear", None, CONE, "wands", None),
        ("wand of paralysation", None, CONE, "wands", None),
        ("staff of wizardry", "paralysation", CONE, "spells", None),
        ("drums of panic", None, (240, 0), "spells", None),
        *[
            (f"staff of {staff}", power, shape, "spells", ("8d6", element))
            for staff in ("power", "wizardry")
            for power, shape, element in (
                ("cone of cold", CONE, "cold"),
                ("fire ball", BALL, "fire"),
                ("lightning bolt", BOLT, "lightning"),
            )
        ],
    ],
)
def test_the_blast_of_a_wand_or_a_staff_and_a_save_halves_any_damage(item, power, shape, save, damage):
    it = bx().data.items[item].powers[power] if power else bx().data.items[item]
    [result] = it.results
    assert ((it.range, it.area), result.save, result.count) == (shape, save, "all")
    assert (result.damage and (result.damage, result.type), result.halved) == (damage, bool(damage))


@pytest.mark.parametrize(("sort", "plural", "count"), [("wand", "wands", 13), ("staff", "staves", 7)])
def test_a_wand_or_a_staff_has_the_average_of_its_charges_and_is_for_its_casters(sort, plural, count):
    dice = re.search(rf"magic {plural} contain (\w+) charges", page("Rods,_Staves,_Wands"))[1]
    texts = [page(path.stem) for path in PAGES.glob(f"{sort.title()}_of_*.md")]
    assert len(texts) == count
    for text in texts:
        name = re.match("# (.*)", text)[1]
        it = bx().data.items[bx().key("items", name)]
        assert (it.spent and it.charges) == ("No charges" not in text) * int(parse_damage(dice).mean()), name
        users = {"magic-user"} if sort == "wand" or "Arcane magic" in text else {"magic-user", "cleric"}
        assert set(it.users) == ({"cleric"} if "Divine magic" in text else users), name


def test_potions_sicken_when_mixed_unless_they_are_over_at_once():
    potions = {
        key: it for key, it in bx().data.items.items() if it.how == "drunk" and (it.results or it.spell)
    }
    assert {key for key, it in potions.items() if not it.mixed} == {"potion of healing", "potion of poison"}
