"""Volume III's wandering monsters and Volume I's customs, set down here apart from the packs."""

import re

import pytest
from packs.book_tables import LEVELS, VOLUME_II

from firstblow.dice import parse_damage
from firstblow.packs.loader import load_pack
from firstblow.packs.pack import band
from firstblow.packs.resolve.creatures import Creatures

# The list that each face of a d6 picks.
DUNGEON = {1: "112234", 2: "123345", 3: "234456", 4: "344556", 5: "344556", 6: "455566", 7: "455566"}
DUNGEON |= {8: "556666", 9: "556666", 10: "566666", 11: "566666", 12: "566666", 13: "666666"}
# In the order of the die, each by the words with which its row ends.
LISTS = {
    "clear": "men flyers giants lycanthropes animals men animals dragons",
    "woods": "men flyers giants lycanthropes lycanthropes men animals dragons",
    "river": "boatmen flyers giants lycanthropes swimmers swimmers animals dragons",
    "swamp": "men flyers giants lycanthropes beasts undead undead dragons",
    "mountains": "men flyers giants lycanthropes animals giants dragons dragons",
    "desert": "men flyers giants men beasts dragons",
    "city": "men undead undead men",
    "list 1": "kobolds goblins skeletons orcs rats centipedes bandits spiders",
    "list 2": "hobgoblins zombies lizards warriors conjurers gnolls thouls ghouls berserkers theurgist",
    "list 3": "wights heroes hogs ants jelly thaumaturgist swashbucklers magician snakes weasels",
    "list 4": "wraiths ogres priests myrmidons beetles scorpions lycanthropes gargoyles apes enchanter",
    "list 5": "trolls superheroes wyverns spectres mummies minotaurs manticores cockatrices sorcerer wyverns "
    "hydras medusae",
    "list 6": "giants hydras dragons basilisks gorgons chimeras vampires lords balrog wizard priest worm",
    "men": "bandits brigands necromancer wizard bandits berserkers lord superhero brigands bandits priest patriarch",
    "mountain men": "bandits berserkers brigands lord wizard superhero cavemen necromancer priest cavemen patriarch "
    "berserkers",
    "desert men": "nomads dervishes nomads lord wizard nomads",
    "boatmen": "buccaneers pirates buccaneers pirates buccaneers mermen",
    "flyers": "pegasi rocs chimeras hippogriffs griffons manticores rocs wyverns dragons pegasi hippogriffs balrogs",
    "giants": "kobolds goblins orcs hobgoblins gnolls ogres trolls giants gnomes dwarves elves treants",
    "undead": "skeletons zombies ghouls wights wraiths mummies spectres vampires",
    "lycanthropes": "werewolves wereboars weretigers werebears",
    "swimmers": "crabs nixies octopus squid monster snakes crocodiles leeches mermen nixies fish turtle",
    "dragons": "dragons dragons dragons dragons dragons dragons cockatrices basilisks wyverns balrogs chimeras hydras",
    "animals": "spiders centipedes lizards toads ants weasels apes beetles scorpions lions boars snakes",
}


def rows(name):
    pack = load_pack("as-written")
    return pack.data.random_tables[pack.key("random_tables", name)].rows


def test_the_list_for_each_dungeon_level():
    for level, lists in DUNGEON.items():
        found = [band(rows(f"dungeon level {level}"), face).then for face in range(1, 7)]
        assert found == [[f"list {each}"] for each in lists], level


def test_each_list_in_its_order():
    found = {name: [(row.foes or row.then[0]).split()[-1] for row in rows(name).values()] for name in LISTS}
    assert found == {name: words.split() for name, words in LISTS.items()}


@pytest.mark.parametrize(
    ("table", "first", "book"),
    [
        ("most_hirelings", 3, [1, 1, 2, 2, 3, 3, 3, 4, 4, 4, 5, 5, 5, 6, 6, 12]),
        ("loyalty_base", 3, [-2, -2, -1, -1, 0, 0, 0, 0, 0, 0, 1, 1, 1, 2, 2, 4]),
        ("prime", 3, [-20] * 4 + [-10] * 2 + [0] * 4 + [5] * 2 + [10] * 4),
        ("offers", 2, ["attacks"] + ["hostile"] * 3 + ["uncertain"] * 3 + ["accepts"] * 3 + ["eager"]),
    ],
)
def test_the_bands_of_charisma_the_prime_requisite_and_an_offer(table, first, book):
    bands = getattr(load_pack("odd").data.campaign, table)
    assert [band(bands, first + step) for step in range(len(book))] == book


def test_the_other_customs():
    customs = load_pack("odd").data.campaign
    book = {
        "companions": "1d3",
        "winning_level": 10,
        "heir_tax": 10,
        "fee": 100,
        "hireling_share": 50,
        "rest_days": 2,
    }
    book |= {
        "ability_dice": "3d6",
        "loyalty_dice": "3d6",
        "eager_loyalty": 3,
        "xp_per_level": 100,
        "xp_per_coin": 1,
    }
    assert customs.model_dump(include=set(book)) == book
    foot = {"light foot": 2, "heavy foot": 3, "crossbowman": 4, "archer": 5, "longbowman": 10}
    assert customs.wages == foot | {"light horse": 10, "medium horse": 15, "heavy horse": 20}


def test_the_wilderness_has_volume_iis_numbers_appearing():
    creatures, book = Creatures(load_pack("as-written")), {name: number for name, number, *_ in VOLUME_II}
    tables = [name for name in LISTS if not name.startswith("list")] + ["wild giants", "wild dragons"]
    drawn = [
        re.fullmatch(r"\{(.*)\} (.*)", row.foes) for name in tables for row in rows(name).values() if row.foes
    ]
    found = [(creatures.pack.key("creatures", each[2]), parse_damage(each[1])) for each in drawn if each]
    described = [(name, f"{dice.lowest}-{dice.highest}") for name, dice in found if name in book]
    assert len(described) > 70
    assert described == [(name, book[name]) for name, _ in described]


def test_where_a_day_brings_an_encounter_and_where_the_way_is_lost():
    book = {"clear": (6, 1), "woods": (5, 2), "river": (5, 1), "swamp": (4, 3)}
    book |= {"mountains": (4, 2), "desert": (5, 3), "city": (6, 0)}
    terrains = load_pack("as-written").data.travel.terrains
    assert {name: (it.meets_on, it.lost_on) for name, it in terrains.items()} == book


def test_a_dungeons_turn_brings_a_monster_on_a_6():
    assert [band(rows("dungeon check"), face).text.startswith("Something") for face in range(1, 7)] == [
        *[False] * 5,
        True,
    ]


def test_one_who_is_met_by_a_title_is_of_its_class_and_level():
    creatures = Creatures(load_pack("as-written"))
    titled = {title.lower(): (kind, int(level)) for kind, level, title, *_ in reversed(LEVELS)}
    met = {
        title: creatures.data({"like": title}) for title in titled if title in creatures.pack.data.creatures
    }
    assert len(met) > 20
    assert {title: (it.character_class, it.level) for title, it in met.items()} == {
        title: titled[title] for title in met
    }


def test_a_bx_adventurer_is_of_the_class_and_level_that_name_him():
    creatures = Creatures(load_pack("bx"))
    names = [name for name in creatures.pack.data.creatures if name.startswith("level ")]
    found = [creatures.data({"like": name}) for name in names]
    assert [f"level {it.level or 1} {it.character_class}" for it in found] == names != []


@pytest.mark.parametrize(
    ("table", "faces", "book"),
    [
        ("dungeon check", range(1, 7), "Something " + "Nothing " * 5),
        (
            "reaction",
            range(2, 13),
            "attack " + "hostile " * 3 + "uncertain " * 3 + "indifferent " * 3 + "friendly",
        ),
    ],
)
def test_the_bands_of_a_bx_meeting(table, faces, book):
    bands = load_pack("bx").data.random_tables[table].rows
    for face, word in zip(faces, book.split(), strict=True):
        assert word in band(bands, face).text, face
