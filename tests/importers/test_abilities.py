"""A pasted creature's kinds, spells and specials. The blocks and their prose are written here."""

import pytest

import firstblow

from support import character, fight, fight_file

LINE = "{name}: AC 5; HD 4; hp 20; {rest}"
PAGE = """# {name}

| Armour Class | 5 [14] |
| --- | --- |
| Hit Dice | 4 (20hp) |
| Attacks | {attacks} |
| THAC0 | 16 [+3] |
| Morale | 12 |

{traits}
"""
BREN = character("Bren", "fighter", 3)


def read(text, rules="bx"):
    found = firstblow.read_creatures(text, rules=rules)
    return found.creatures[0].member | {"remarks": " | ".join(found.notes)}


def line(rest, name="Thing"):
    return LINE.format(name=name, rest=rest)


def page(attacks, *traits, name="Thing"):
    return PAGE.format(name=name, attacks=attacks, traits="\n".join(f"- {each}" for each in traits))


def hit(points):
    return ("Thing at Bren", 15), ("Thing, damage to Bren", points)


def effects(member):
    return [each.get("effect") for each in member["attacks"] for _ in range(each["count"])]


@pytest.mark.parametrize(
    ("rest", "brought"),
    [
        ("#AT 3; D 1-3/1-3/1-3 + paralysis", ["paralysis"] * 3),
        ("#AT 3; D 1-3/1-3/1-6 + paralysis", ["paralysis"] * 3),
        ("#AT 3; D 1-3/1-3/1-6, all plus paralysis", ["paralysis"] * 3),
        ("#AT 2 claws/1 bite; D 1d3/1d3/1d3 (all + paralysis)", ["paralysis"] * 3),
        ("Att 2 x claw (1d3), 1 x bite (1d4), all plus paralysis", ["paralysis"] * 3),
        ("#AT 3; D 1-10/1-10/1-4 + poison", [None, None, "poison"]),
        ("#AT 2 claws/1 sting; D 1-4/1-4/1-4 + poison", [None, None, "poison"]),
    ],
)
def test_a_rider_goes_on_the_attacks_that_it_is_printed_for(rest, brought):
    assert effects(read(line(rest))) == brought


@pytest.mark.parametrize(
    ("text", "undead"),
    [
        ("6 Skeleton guards (AC 7; HD 1; D 1-6)", True),
        (line("D 1-10", "Vampire (7 HD)"), True),
        (line("D 1-6", "Zombie ogre"), True),
        (line("D 1-6; SA undead"), True),
        (page("1 × touch (1d6)", "Undead: It makes no sound."), True),
        (line("D 1-6", "Vampire hunter"), False),
        (line("D 1-6; SA turns undead"), False),
    ],
)
def test_the_undead_are_known_by_name_or_by_the_block(text, undead):
    assert ("undead" in read(text).get("kinds", [])) == undead


@pytest.mark.parametrize(
    ("name", "person"),
    [
        ("Vorlag the Necromancer", True),
        ("3 Cultists", True),
        ("Witch of the fens", True),
        ("Skeleton guard", False),
        ("Zombie priest", False),
        ("Stone guard", False),
        ("Guard beetle", False),
    ],
)
def test_one_who_is_named_for_a_calling_is_a_person(name, person):
    assert ("person" in read(line("D 1-6", name)).get("kinds", [])) == person


def test_casting_in_place_of_a_blow_is_not_left_to_the_referee_where_the_spells_are_listed():
    attacks = "Att 1 × dagger (1d4) or spell"
    assert "unplayed" not in read(line(f"{attacks}. Spells: sleep"))
    assert read(line(attacks))["unplayed"] == ["or spell"]


@pytest.mark.parametrize(
    ("rest", "prepared", "left"),
    [
        ("Spells: sleep, magic missile, web, fireball", ["sleep", "magic missile", "web", "fire ball"], None),
        ("Spells: 1st: sleep (x2); 2nd: web", ["sleep", "sleep", "web"], None),
        ("Spells: 2 x sleep and Zorn's dirge", ["sleep", "sleep"], ["spells: zorn's dirge"]),
        ("D 1-4. He has memorized sleep and web.", ["sleep", "web"], None),
        ("SD immune to sleep and charm spells", None, None),
    ],
)
def test_spells_are_prepared(rest, prepared, left):
    member = read(line(rest))
    assert (member.get("prepared"), member.get("unplayed")) == (prepared, left)


def test_a_pasted_necromancer_casts_when_left_to_itself():
    necromancer = "Necromancer: AC 9; HD 5; hp 14; D 1-4; Spells: sleep, magic missile, web, fireball"
    f = fight(necromancer, [character("Bren", "fighter", 1, hp=6, count=4)], rules="bx")
    f.auto()
    assert f.said("Necromancer casts")


@pytest.mark.parametrize(
    ("rest", "keys"),
    [
        ("SD immune to sleep, charm and fire", {"immune": ["fire", "asleep", "charmed"]}),
        ("SD half damage from edged weapons", {"resists": ["edged weapons"]}),
        ("SD half damage from blunt weapons", {"resists": ["blunt weapons"]}),
        ("SD takes double damage from fire", {"vulnerable": ["fire"]}),
        ("SD only harmed by fire or cold", {"only_harmed_by": ["fire", "cold"]}),
        ("SD immune to fire and insults", {"immune": ["fire"], "unplayed": ["immune to fire and insults"]}),
        ("SA surprises on 1-4", {"surprises_on": 4}),
        ("SD surprised only on a 1", {"surprised_on": 1}),
        ("SA always strikes last", {"acts": "last"}),
        ("SA 8 hp per head", {"hp_a_head": 8}),
        ("SD +2 to saves vs spells", {"saves_against": {"spells": 2}}),
        ("D 1-6. It is immune to cold.", {"immune": ["cold"]}),
        ("D 1-6. It is not immune to cold.", {"immune": None}),
        ("D 1-6. The altar is immune to cold.", {"immune": None}),
    ],
)
def test_what_it_is_proof_against_and_how_it_comes_on(rest, keys):
    member = read(line(rest))
    assert {key: member.get(key) for key in keys} == keys


def test_what_holds_only_in_another_form_is_left_to_the_referee():
    member = read(page("1 × bite (1d8)", "Mist: MV 180'. Immune to all weapons. Cannot attack."))
    assert ("immune" in member, member["unplayed"]) == (False, ["mist"])


def test_a_breath_has_its_printed_element_chance_and_reach():
    text = page("1 × bite (1d6) or 1 × breath (2d6)", "Frost breath: 2-in-6 chance each round. One target.")
    breath = read(text)["breath"]
    assert (breath["damage"], breath["type"], breath["chance"], breath["victims"]) == (
        "2d6",
        "cold",
        "2 in 6",
        1,
    )


def test_what_is_taken_from_prose_is_remarked_on():
    assert (
        'from its description: "It is immune to cold' in read(line("D 1-6. It is immune to cold."))["remarks"]
    )


def test_a_hug_has_its_printed_dice_and_needs_both_claws():
    f = fight(line("#AT 3; D 1-3/1-3/1-6; SA hug for 2-12 if both claws hit"), BREN, rules="bx")
    f.play(*hit(1), *hit(1))
    assert "2d6" in f.roll()
    f.answer(9)
    assert f.hp("Bren") == 9


def test_a_drain_takes_the_levels_that_its_paragraph_gives():
    text = page("1 × touch (1d8 + energy drain)", "Energy drain: One who is touched loses two levels.")
    f = fight({"block": text}, character("Bren", "fighter", 2), rules="bx")
    f.play(*hit(1))
    assert f.status("Bren") == "dead"


def test_a_rust_monster_does_no_damage_and_ruins_armour():
    f = fight({"block": page("1 × feeler (rusting)")}, BREN | {"armour": "plate"}, rules="bx")
    f.play(("Thing at Bren", 19))
    assert (f.hp("Bren"), f.conditions("Bren")) == (20, ("stripped of armour",))


def test_poison_has_its_printed_modifier_and_only_its_own_attack():
    f = fight(line("#AT 2; D 1-6/1-4 + poison (save at +2)"), BREN, rules="bx")
    f.play(*hit(1), *hit(1))
    assert "+2 poison" in f.roll()


@pytest.mark.parametrize(
    ("attacks", "trait", "power"),
    [
        ("1 × bite (1d8)", "Swallow: On a natural 19 or 20. Inside, 2d6 damage each round.",
         {"on_natural": 19, "damage": "2d6", "condition": "swallowed"}),
        ("1 × beak (1d3 + blood drain)", "Blood drain: It clings, for 1d4 damage per round.",
         {"damage": "1d4", "like": "blood drain"}),
        ("1 × gore (2d4), 1 × kick (1d4)", "Charge: After a run, its gore does double damage.",
         {"charging": True, "attacks": ["gore"]}),
        ("1 × bite (1d8), 1 × gaze (petrification)", "Gaze: Save versus petrify at -2 or turn to stone.",
         {"when": "each turn", "condition": "petrified", "save_bonus": -2}),
        ("1 × bite (1d8)", "Stench: Save versus poison or be at -2 to hit.", {"like": "stench"}),
        ("1 × bite (1d8)", "Heat: All within 10' suffer 1d6 damage each round.",
         {"when": "each round", "range": 10, "damage": "1d6", "type": "fire"}),
        ("1 × sting (1d4 + paralysis)", "Paralysis: For 2d4 rounds (save versus wands).",
         {"condition": "paralysed", "rounds": "2d4", "save": "wands"}),
        ("1 × bite (1d8)", "Regeneration: It regains 2hp per round, and will regenerate and fight again in 1d6 rounds.",
         {"regenerates": {"points": 2, "after": 0, "rises": "1d6"}}),
    ],
)  # fmt: skip
def test_a_paragraph_gives_a_power_its_figures(attacks, trait, power):
    member = read(page(attacks, trait))
    [found] = member["powers"]
    assert {key: found.get(key) for key in power} == power
    assert "unplayed" not in member


def test_an_ability_that_is_only_named_is_the_packs_and_says_so():
    member = read(line("D 1-6; SA split, sings sea shanties"))
    assert (member["powers"], member["unplayed"]) == (["split"], ["sings sea shanties"])
    assert '"split" is played as the pack\'s' in member["remarks"]


@pytest.mark.parametrize(
    ("rest", "power"),
    [
        ("Atk bite (1d3 + poison); SA poison (save at +2)", {"save_bonus": 2, "slays": True}),
        ("D 1-8 + energy drain; SA drains 2 levels", {"drains": 2}),
    ],
)
def test_a_special_that_explains_a_rider_is_not_a_second_dose(rest, power):
    member = read(line(rest))
    [found] = member["powers"]
    assert ({key: found.get(key) for key in power}, effects(member)) == (power, [None])


def test_a_list_of_harms_ends_where_the_sentence_turns():
    member = read(
        line("D 1-6. It can only be harmed by magical weapons, but feigns death if hit by normal weapons.")
    )
    assert (member["harmed_by"], "only_harmed_by" in member) == ("magic", False)


def test_a_namesake_lends_the_figures_of_what_is_only_named():
    assert read(line("#AT 4; D 1-10; SA heads", "Hydra"))["hp_a_head"] == 8
    assert read(line("#AT 1; D special; SA rust", "Rust monster"))["attacks"][0]["damage"] == "0"
    assert "unplayed" not in read(line("D 1-6; SA regeneration", "Troll"))


@pytest.mark.parametrize(("weapon", "left"), [("mace", 6), ("sword", 4)])
def test_half_damage_from_blunt_weapons_is_played(weapon, left):
    block = "Foe: AC 8, HD 2, hp 8, D 1d8, SD half damage from blunt weapons"
    f = fight(character("Asa", "fighter", 1, weapon), block, rules="bx")
    assert f.play(("Asa at Foe", 20), ("Asa, damage to Foe", 4)).hp("Foe") == left


@pytest.mark.parametrize(("name", "is_spared"), [("Ghoul", True), ("Thoul chief", True), ("Thing", False)])
def test_a_pasted_ghoul_cannot_paralyse_an_elf(name, is_spared):
    block = line("#AT 1; D 1-3 + paralysis", name)
    game = firstblow.load(fight_file([block], character("Sael", "elf", 1), rules="bx"))
    while "damage" not in game.question:
        game.answer(*[20] * (game.asks == "roll"))
    game.answer(1)
    assert ("saves against" not in game.question) == is_spared


def test_only_the_unread_end_of_a_defence_is_left_to_the_referee():
    member = read("Zombie: AC 8 (1/2 damage from blunt weapons, 1 point only from arrows), HD 2, Dam 1d8")
    assert (member["resists"], member["unplayed"]) == (["blunt weapons"], ["1 point only from arrows"])


def test_a_sling_stone_is_blunt():
    zombie = line("#AT 1; D 1-8; half damage from blunt weapons")
    slinger = character("Ilse", "cleric", 1, "sling")
    game = firstblow.load(fight_file(slinger, [zombie], rules="bx"))
    while "damage" not in game.question:
        game.answer(*[20] * (game.asks == "roll"))
    game.answer(4)
    assert game.combatants["Thing"].hp == 18
