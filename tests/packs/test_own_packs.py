"""A referee's own pack: a parent, overrides and removals."""

from random import Random

import pytest
from conformance.playouts import PACKS, document
from encounters.mutations import PACK, UNDER_THE_PACK, spoilt

import firstblow

from support import Scripted, fight_file, man


@pytest.fixture
def write(tmp_path):
    def write(text, name="house.toml"):
        path = tmp_path / name
        path.parent.mkdir(exist_ok=True)
        path.write_text(text, encoding="utf-8")
        return str(path)

    return write


def under(pack, member="orc"):
    return Scripted(firstblow.load(fight_file(member, man("Bren")), rules=pack, seed=1))


@pytest.mark.parametrize("parent", PACKS)
def test_a_pack_with_only_a_parent_plays_as_that_parent(write, parent):
    logs = [
        firstblow.load("four-and-six", rules=rules, seed=1, auto=True).log
        for rules in (parent, write(f'parent = "{parent}"\n'))
    ]
    assert logs[0] == logs[1]


@pytest.mark.parametrize("heading", ["creatures.ogre", "Creatures.Ogre"])
def test_an_override_changes_one_key_and_keeps_the_rest(write, heading):
    f = under(write(f'Parent = "odd"\n[{heading}]\nAC = 1\n'), "ogre")
    assert (f.combatants["Ogre"].ac, f.roll()) == (1, "Ogre at Bren: needs 5 on 1d20")
    assert under("odd", "ogre").combatants["Ogre"].ac == 5


def test_one_cell_of_the_weapon_table_and_a_weapon_that_is_like_it(write):
    pack = write('parent = "man-to-man"\nweapons.mace.needs.none = 3\nweapons.maul = { like = "mace" }\n')
    assert under(pack, man("Asa", "maul")).roll() == "Asa at Bren: needs 3 on 2d6"


def test_each_path_is_from_the_file_that_names_it(write):
    write('parent = "odd"\noptions = { damage = "1d10", rear_bonus = 4 }\n', "base.toml")
    write('parent = "../base.toml"\noptions.damage = "1d12"\n', "packs/house.toml")
    f = Scripted(
        firstblow.load(write(fight_file(man("Asa"), man("Bren"), rules="packs/house.toml"), "f.toml"))
    )
    f.order("Asa", "strike", "Bren", facing="rear")
    f.play(("Asa at Bren: needs 10 on 1d20, +4 rear", 6), ("Asa, damage to Bren: 1d12", 1))


def test_what_is_removed_is_gone_and_can_be_written_afresh(write):
    pack = write('parent = "odd"\nremove = ["creatures.Mule", "creatures.ogre"]\ncreatures.ogre.hd = 1\n')
    assert under(pack, "ogre").combatants["Ogre"].ac == 9
    with pytest.raises(firstblow.Refusal, match='unknown creature "mule"'):
        under(pack, "mule")


def test_parents_that_go_round_in_a_circle(write):
    write('parent = "house.toml"\n', "other.toml")
    with pytest.raises(firstblow.Refusal, match=r"other.toml, line 1 \(parent\): .* circle"):
        under(write('parent = "other.toml"\n'))


@pytest.mark.parametrize(
    ("text", "place", "words"),
    [
        ('parent = "house.toml"', "1 (parent)", "circle"),
        ('parent = "chainmale"', "1 (parent)", 'did you mean "chainmail"'),
        ('parent = "gone.toml"', "1 (parent)", "cannot read"),
        ("parent = 3", "1 (parent)", "text in quotes"),
        ('parrent = "odd"', "1 (parrent)", 'did you mean "parent"'),
        ('remove = ["creatures.orc"]', "1 (remove)", 'no "parent"'),
        ('parent = "odd"\nremove = [\n"creatures.trol"]', "3 (remove 1)", 'did you mean "troll"'),
        ('parent = "odd"\n[creature.imp]', "2 (creature)", 'did you mean "creatures"'),
        ('parent = "odd"\n[options]\nsweeps = true', "3 (options, sweeps)", 'did you mean "sweep"'),
        ('parent = "odd"\n[creatures.imp]\neffect = "poisin"', "3 (creatures, imp, effect)", '"poison"'),
        ('parent = "odd"\n[creatures.imp]\nlike = "imp"', "3 (creatures, imp, like)", "circle"),
        ('parent = "odd"\n[creatures.imp]\nmount = "hrose"', "3 (creatures, imp, mount)", "unknown creature"),
        ('parent = "odd"\n[weapons.maul]\nclass = 5', "2 (weapons, maul)", '"needs" lacks'),
        ('parent = "odd"\n[weapons.mace.needs]\nplat = 5', "3 (weapons, mace, needs, plat)", '"plate"'),
        ('parent = "odd"\n[fall]\nsix = 5', "3 (fall, six)", "whole number"),
        ('parent = "odd"\n[fall]\n6 = -5', "3 (fall, 6)", "not -5"),
    ],
)
def test_a_fault_is_placed_and_explained(write, text, place, words):
    pack = write(text)
    with pytest.raises(firstblow.Refusal) as caught:
        under(pack)
    assert str(caught.value).startswith(f"{pack}, line {place}: ")
    assert words in str(caught.value)


def test_a_spoilt_pack_plays_or_is_refused(write):
    rng, refusals = Random(1), []
    for seed in range(60):
        pack = write(document(spoilt(PACK, rng) if seed else PACK))
        try:
            assert firstblow.load(UNDER_THE_PACK, rules=pack, seed=seed, auto=True).log
        except firstblow.Refusal as refusal:
            refusals.append(str(refusal))
    assert 25 < len(refusals) < 60
    assert all(each.startswith((pack, "fight, line")) for each in refusals)


def test_a_pack_that_forgets_its_parent_is_told_so(write):
    with pytest.raises(
        firstblow.Refusal, match=r'lacks armour, weapons, monsters, troops; .* parent = "odd"'
    ):
        under(write("[options]\nsweep = false"))
