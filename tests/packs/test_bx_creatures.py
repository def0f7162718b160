"""The B/X creatures and wandering tables against the Old-School Essentials SRD, which FIRSTBLOW_CORPORA holds.

The pages are read here by patterns of this file's own, and not by the importer.
"""

import os
import re
from collections import Counter
from functools import cache
from pathlib import Path

import pytest

from firstblow.dice import parse_damage
from firstblow.packs.loader import load_pack
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.resolve.saves import SAVE_KINDS
from firstblow.views.pack_tables.monsters import unplayed

FOLDER = Path(os.environ.get("FIRSTBLOW_CORPORA", ""))
pytestmark = pytest.mark.skipif(not FOLDER.name, reason="FIRSTBLOW_CORPORA is not set")
DICE = r"\d+d\d+(?:\+\d(?!d))?(?:×10)?"


def page(path):
    """Without its links."""
    return re.sub(r'\[([^\]]*)\]\(/srd[^"]*"[^"]*"\)', r"\1", (FOLDER / path).read_text(encoding="utf-8"))


def table_rows(name, first=r"\d+"):
    lines = re.findall(rf"(?m)^\| ({first} \|.*) \|$", page(f"ose-srd-rules/{name}.md"))
    return [line.split(" | ") for line in lines]


def number(cell):
    return int(re.match(r"-?\d[\d,]*", cell)[0].replace(",", ""))


def chances(text):
    """Here "1d6+1 × 10" multiplies the sum."""
    dice, _, times = text.replace(" ", "").partition("×")
    return {total * int(times or 1): round(p, 9) for total, p in parse_damage(dice).distribution().items()}


def variants(name, table):
    """A table of several sizes has a value for each in some of its cells."""
    dice = re.match(r"(\d+) to (\d+)|8 / 12 / 16", table["Hit Dice"])
    if dice is None:
        yield name, table
        return
    sizes = range(int(dice[1]), int(dice[2]) + 1) if dice[1] else (8, 12, 16)
    for place, size in enumerate(sizes):
        own = table | {"Hit Dice": str(size)}
        for key in ("Armour Class", "THAC0", "XP"):
            own[key] = cells[place] if len(cells := table[key].split(" / ")) > 1 else table[key]
        own["Attacks"] = re.sub(r"^\d+ to \d+", str(size), table["Attacks"])
        if dice[1] is None:
            own["Attacks"] = f"1 × blow ({re.findall(DICE, table['Attacks'])[place]})"
            yield f"{('lesser', 'intermediate', 'greater')[place]} {name}", own
        else:
            yield f"{name} ({size} HD)", own


@cache
def entries():
    """Each under its heading as that is printed, such as "Toad, Giant", with the text from there to the next."""
    found = {}
    for path in (FOLDER / "ose-srd-markdown/srd").glob("*.md"):
        for section in re.split(r"(?m)^#+ ", page(path)):
            if table := re.search(r"(?s)\| Armour Class .*?\n\n", section):
                cells = dict(re.findall(r"\| (.*?) \| (.*) \|", table[0])) | {"text": section}
                found |= variants(re.match(r"[^(\n]*", section)[0].strip(), cells)
    return found


@cache
def bestiary():
    return Creatures(load_pack("bx"))


@cache
def ours(name):
    key = bestiary().pack.key("creatures", name)
    return key, bestiary().data({"like": key}), bestiary().resolve(key, {"like": key})


def differences(our, their):
    """By our key, where the two differ."""
    pairs = {ours(name)[0]: (our(*ours(name)[1:]), their(table)) for name, table in entries().items()}
    return {key: pair for key, pair in pairs.items() if pair[0] != pair[1]}


def test_each_of_the_233_is_a_listed_creature_of_its_own():
    keys = {ours(name)[0] for name in entries()}
    assert len(entries()) == len(keys) == 233
    assert keys <= set(bestiary().pack.listed("creatures"))


def test_the_only_others_listed_are_the_leaders_and_young_that_the_pages_describe():
    others = set(bestiary().pack.listed("creatures")) - {ours(name)[0] for name in entries()} - {"hydra"}
    ranks = r"(greater )?(.*) (leader|bodyguard|chieftain|king|guard|queen)|young (centaur)"
    talkers = {key for key in others if key.startswith("talking ")}
    assert len(talkers) == 6  # a gold dragon always talks
    others -= talkers
    for key in others:
        kin = re.fullmatch(ranks, key)
        assert (kin[3] or "young") in entries()[(kin[2] or kin[4]).title()]["text"].lower(), key
    assert len(others) == 20


def test_the_experience_of_leaders():
    found = [
        (f"{name} {rank}", int(xp))
        for name, table in entries().items()
        for rank, xp in re.findall(r"(\w+): (\d+)", table["XP"])
    ]
    assert len(found) == 17
    assert [(name, ours(name)[1].xp) for name, _ in found] == found


def test_armour_class():
    def listed(table):
        return None if table["Armour Class"].startswith("No") else number(table["Armour Class"])

    assert differences(lambda _, it: it.ac, listed) == {
        "green slime": (9, None),
        "yellow mould": (9, None),
        "warp beast": (2, 4),  # attacks at it are at -2
    }


def test_hit_dice():
    def listed(table):
        return re.match(r"[-+\d½]+(hp)?", table["Hit Dice"])[0].replace("½", "1/2")

    assert differences(lambda data, _: data.hd, listed) == dict.fromkeys(["bat", "rat"], ("1/2", "1hp"))


def test_hit_points_on_average():
    def listed(table):
        given = re.search(r"(\d+)hp", table["Hit Dice"])
        per_die = 8 if table["text"].startswith("Hydra") else 4.5
        return int(given[1]) if given else int(int(table["Hit Dice"]) * per_die)

    assert differences(lambda _, it: int(it.hit_dice.mean()), listed) == {}


def by_hit_dice(table):
    return int(table["Hit Dice"])


def test_thac0():
    def listed(table):
        if not table["THAC0"].startswith("By"):
            return number(table["THAC0"])
        return {3: 17, 4: 16, 5: 15, 6: 14, 7: 13, 8: 12, 9: 12, 10: 11, 11: 11, 12: 10}[by_hit_dice(table)]

    assert differences(lambda _, it: it.levels[0].matrix[0] + 2, listed) == {}


def test_saves():
    def listed(table):
        if row := re.findall(r"\b[DWPBS](\d+)", table["Saving Throws"]):
            return [int(each) for each in row]
        bands = table_rows("Combat_Tables", r"\d+–\d+")
        return next(
            [int(each) for each in row]
            for dice, *row in bands
            if len(row) == len(SAVE_KINDS) and by_hit_dice(table) <= int(dice.partition("–")[2])
        )

    found = differences(lambda _, it: [it.levels[0].saves[each] for each in SAVE_KINDS], listed)
    bonuses = {key: [book - own for own, book in zip(*pair, strict=True)] for key, pair in found.items()}
    assert bonuses == {"harpy": [2] * 5, "warp beast": [2] * 5, "medusa": [0, 0, 0, 0, 2]}


def test_attacks_and_damage():
    def listed(table):
        routine = re.split(r"\) or (?=\d+ ×)|\] or ", table["Attacks"].replace("2 or 4", "4"))[0]
        found = re.findall(rf"(\d+)×[^(),]+\(({DICE}|1(?=\)|hp))", (routine + ")").replace(" ", ""))
        return Counter(dice.replace("×", "x") for count, dice in found for _ in range(int(count)))

    def played(data, it):
        blows = [each.damage for each in data.attacks for _ in range(each.count)] or [data.damage]
        aura = [
            each.damage.text for each in it.effects() if each.name.endswith(("aura", "cloud")) and each.damage
        ]
        return Counter(each for each in blows + aura if each != "0")

    assert differences(played, listed) == {
        "minotaur": ({"1d6": 2}, {"1d6": 1}),  # the table leaves out the dice of its bite
        "spitting cobra": ({"1d3": 1}, {}),  # it bites, which is its second choice
    }


def test_thrown_rocks_and_spikes():
    def listed(table):
        found = re.search(rf"(\d) × (?:boulder|rock|thrown rock|tail spike) \(({DICE})\)", table["Attacks"])
        reach = re.search(r"throwing:\*\* Up to (\d+)|spikes:\*\* (\d+)", table["text"])
        return found and (int(found[1]), found[2], reach and int(reach[1] or reach[2]))

    def played(data, it):
        return it.missile and (it.missile.shots, it.missile.damage.text, it.missile.range)

    assert set(differences(played, listed)) == {"white ape", "gnome"}  # no range; a crossbow in the text
    assert played(*ours("white ape")[1:])[:2] == (1, "1d6")


def test_moves_on_foot_on_the_wing_and_in_water():
    def listed(table):
        modes = re.findall(r"(\d+)’ \(\d+’\) ?(flying|swimming|in water|\w*)", table["Movement"])
        inches = {mode: round(int(feet) / 10) for feet, mode in modes}
        return inches.get("", 0), inches.get("flying", 0), inches.get("swimming", inches.get("in water", 0))

    found = differences(lambda data, _: (data.move, data.fly, data.swim), listed)
    assert found == {"sea dragon": ((18, 0, 18), (0, 0, 18))}  # it is met only in the water


def test_morale():
    def listed(table):
        return None if table["Morale"] == "Varies" else number(table["Morale"])

    assert differences(lambda data, _: data.morale, listed) == {}


def test_alignment():
    def listed(table):
        named = re.search("Lawful|Neutral|Chaotic", table["Alignment"])
        return named[0].lower() if named else "neutral"

    assert differences(lambda data, _: data.alignment, listed) == {}


def test_experience():
    assert differences(lambda data, _: data.xp, lambda table: number(table["XP"])) == {}


def test_numbers_appearing():
    def listed(table):
        both = re.fullmatch(r"(.*) \((.*)\)", table["Number Appearing"]).groups()
        return [None if each in ("0", "see below") else chances(each) for each in both]

    def own(data, _):
        both = [each and parse_damage(each).distribution() for each in (data.appearing, data.appearing_wild)]
        return [each and {total: round(p, 9) for total, p in each.items()} for each in both]

    assert differences(own, listed) == {}


def test_persons():
    names = re.search(r"magical effects: (.*)\.", page("ose-srd-rules/General.md"))[1].split(", ")
    persons = {key for name in entries() if "person" in ours(name)[1].kinds for key in ours(name)[:1]}
    assert persons == {ours(name)[0] for name in names} | {"lesser veteran", "greater veteran"}


def needs_magic(data):
    return data.harmed_by != "anything" or "magic weapons" in data.only_harmed_by


@pytest.mark.parametrize(
    ("heading", "has", "in_the_main_entry"),
    [
        ("Undead", lambda data: "undead" in data.kinds, ()),
        ("Energy drain", lambda data: "drain" in (data.effect or ""), ()),
        ("Regeneration", lambda data: data.regenerates > 0, ()),
        ("(Mundane d|D)amage immunity", needs_magic, ("elemental", "lycanthrope")),
    ],
)  # fmt: skip
def test_who_has_each_power(heading, has, in_the_main_entry):
    found = differences(
        lambda data, _: has(data) and not set(data.kinds) & set(in_the_main_entry),
        lambda table: bool(re.search(rf"\*\*{heading}[:;]", table["text"])),
    )
    assert found == {}


def test_an_attack_that_poisons_paralyses_or_petrifies_has_an_effect():
    def played(data, it):
        return any(
            each.effect and each.effect.save in ("poison", "paralysis", "petrify") for each in it.attacks
        )

    words = "poison|paralysis|petrification|unconsciousness"
    assert differences(played, lambda table: bool(re.search(words, table["Attacks"]))) == {}


def rows_of(name):
    pack = bestiary().pack
    return list(pack.data.random_tables[pack.key("random_tables", name)].rows.items())


@pytest.mark.parametrize("level", range(1, 10))
def test_every_row_of_the_dungeons_tables(level):
    part, column = divmod((1, 2, 3, 4, 4, 5, 5, 6, 6)[level - 1] - 1, 3)
    book = table_rows("Dungeon_Encounters")[20 * part :][:20]
    for (face, row), cells in zip(rows_of(f"dungeon level {level}"), book, strict=True):
        name, count = re.fullmatch(r"(.*) \((.*)\)", cells[column + 1]).groups()
        assert face == int(cells[0])
        if "Adventure" in name:
            [party] = row.then
            assert party.startswith(name.split()[0].lower())
            assert bestiary().pack.data.random_tables[party].dice == count
            assert {size: len(each.then) for size, each in rows_of(party)} == {n: n for n in chances(count)}
        elif heads := re.fullmatch(r"Hydra (.*)HD", name):
            assert row.foes == f"{count} {{{heads[1]}}}-headed hydra"
        else:
            how_many, _, what = row.foes.partition(" ")
            assert (how_many, ours(what)[0]) == (count, ours(name)[0])


@pytest.mark.parametrize(("sort", "column"), [("basic", 2), ("expert", 3)])
def test_the_class_and_level_of_adventurers(sort, column):
    book = [row for row in table_rows("Adventuring_Parties") if len(row) == 4]
    found = [rows_of(row.then[0])[0][1].foes for _, row in rows_of(sort)]
    assert found == [f"1 level {{{row[column]}}} {row[1].lower()}" for row in book]


def test_who_surprises_on_what():
    def listed(table):
        found = re.search(r"Surprise:\*\*.*?[Oo]n a (?:roll of )?1–(\d)", table["text"])
        return int(found[1]) if found else 0

    assert differences(lambda data, _: data.surprises_on, listed) == {"pixie": (6, 0)}  # it always does


def test_all_that_is_left_to_the_referee_says_why():
    for rules in ("bx", "odd"):
        [table] = unplayed(load_pack(rules))
        assert [row for row in table.rows if not row[2]] == []
        assert len(table.rows) > 5


def test_the_length_and_area_of_each_breath():
    """A dragon's cloud is 50 feet by 40, its cone 30 wide at the end, and its line 5 wide."""
    book = {
        "black dragon": ("acid", 60, 60 * 5),
        "blue dragon": ("lightning", 100, 100 * 5),
        "gold dragon": ("fire", 90, 90 * 30 // 2),
        "green dragon": ("gas", 50, 50 * 40),
        "red dragon": ("fire", 90, 90 * 30 // 2),
        "white dragon": ("cold", 80, 80 * 30 // 2),
        "sea dragon": (None, 100, 314),
        "dragon turtle": ("steam", 90, 90 * 30),
        "chimera": ("fire", 50, 50 * 10 // 2),
        "gorgon": (None, 60, 60 * 10),
    }
    for name, shape in book.items():
        _, data, it = ours(name)
        assert (data.breath.type, data.breath.range, it.breath.area) == shape, name
        assert data.breath.uses == 3 or name == "gorgon", name
        if name.endswith("dragon"):
            assert (data.breath.first, data.breath.chance) == (True, "1 in 2"), name


def test_a_hellhound_breathes_two_times_in_six_at_one_foe_for_a_die_a_hit_die():
    hounds = [ours(name)[1] for name in entries() if name.startswith("Hellhound")]
    found = [(it.breath.damage, it.breath.chance, it.breath.victims, it.breath.type) for it in hounds]
    assert found == [(f"{dice}d6", "2 in 6", 1, "fire") for dice in range(3, 8)]


def test_a_dragon_that_talks_has_so_many_spells_of_each_level():
    spells = bestiary().pack.data.spells
    for name in [name for name in entries() if name.endswith(" Dragon")]:
        book = [
            int(level)
            for count, level in re.findall(r"(\d) × (\d)\w\w level", entries()[name]["text"])
            for _ in range(int(count))
        ]
        talker = ours(name if name == "Gold Dragon" else f"talking {name}")[1]
        assert sorted(spells[each].level_on("magic-user") for each in talker.spells) == book != [], name


def test_a_morale_of_12_never_checks():
    assert differences(lambda data, _: data.fearless, lambda table: table["Morale"] == "12") == {}
