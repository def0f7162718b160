"""Random battles with a strike force, and a referee who changes anything at any time."""

import re
from random import Random

import pytest
from conformance.playouts import PACKS, attempt, document, names, random_deed, saved
from conformance.random_referee import LANES, SCALES, all_seen, random_battle, unit_order

import firstblow


def passing_deed(rng, fight):
    """Play, or something that moves figures between scales. None of it makes men or hit points."""
    unit, other = (rng.choice(list(fight.units)) for _ in range(2))
    who, foe = (rng.choice(list(fight.combatants)) for _ in range(2))
    if fight.asks == "orders" and fight.scale == "mass" and rng.random() < 0.5:
        return unit_order(rng, fight)
    if rng.random() < 0.7:
        return "answer", (), {}
    deeds = [
        ("set_scale", (rng.choice(SCALES),)),
        ("detach", (unit, rng.randint(1, 2))),
        ("challenge", (who, foe)),
    ]
    return (*rng.choice([*deeds, ("contact", (unit, other)), ("call_morale", (unit,))]), {})


def wild_deed(rng, pack, fight):
    unit, side = rng.choice(list(fight.units)), rng.choice(["Red", "Blue"])
    changes = [{"figures": rng.randint(0, 9)}, {"at": rng.randint(-9, 30)}, {"lane": rng.choice(LANES)}]
    changes += [{"disorder": "routing"}, {"status": rng.choice(["fighting", "dead", "fled", "removed"])}]
    deeds = [("set_unit", (unit,), rng.choice(changes)), ("add_unit", (side, "4 archers"), {})]
    deeds += [("make_boss", ("Picket 1", "trip it"), {}), ("set_opening", ("trip", "won"), {})]
    return rng.choice([rng.choice(deeds), random_deed(rng, pack, fight), *[passing_deed(rng, fight)] * 2])


def men_lost_in_battle(fight, name):
    losses = re.findall(
        rf"^{name}: (\d+) figures? lost(?: \(([\d,]+) men\))?", "\n".join(fight.log), re.MULTILINE
    )
    return sum(int(men.replace(",", "") or figures) for figures, men in losses)


@pytest.mark.parametrize("seed", range(12))
def test_men_and_hit_points_are_conserved(seed):
    rng = Random(seed)
    fight = firstblow.load(random_battle(rng, "odd"), seed=seed)
    men = fight.units["Blue B"].men
    for _ in range(80):
        deed, before, lines = passing_deed(rng, fight), fight.combatants, len(fight.log)
        if deed[0] == "detach":
            deed = "detach", ("Blue B", deed[1][1]), {}
        attempt(fight, deed)
        orcs = [each for each in fight.combatants.values() if each.side == "Blue"]
        fallen = sum(each.status not in ("fighting", "fled", "removed", "reserve") for each in orcs)
        drawn_from_others = any(line.startswith("Fugitives") and "Blue B" not in line for line in fight.log)
        if not drawn_from_others:
            assert fight.units["Blue B"].men + men_lost_in_battle(fight, "Blue B") + fallen == men, deed
        for name, each in before.items():
            told = any(line.startswith(name) for line in fight.log[min(lines, len(fight.log)) - 1 :])
            assert told or fight.combatants[name].hp == each.hp, (deed, name)


@pytest.mark.parametrize("seed", range(8))
def test_undo_crosses_every_change_of_scale(seed):
    rng = Random(f"undo {seed}")
    fight = firstblow.load(random_battle(rng, "odd"), seed=seed)
    states = [all_seen(fight)]
    while len(states) < 40 and fight.asks not in (None, "sealed"):
        if attempt(fight, passing_deed(rng, fight)) is None:
            states.append(all_seen(fight))
    for state in states[-2::-1]:
        fight.undo()
        assert all_seen(fight) == state
    for state in states[1:]:
        fight.redo()
        assert all_seen(fight) == state


@pytest.mark.parametrize("pack", PACKS)
def test_anything_goes_under_every_pack_and_a_saved_twin_never_differs(pack, tmp_path):
    play_wildly(pack, 0, tmp_path)


def play_wildly(pack, seed, tmp_path):
    rng, path = Random(f"{pack} {seed}"), tmp_path / "fight.json"
    text = random_battle(rng, pack)
    fight, twin = firstblow.load(text, seed=seed), firstblow.load(text, seed=seed)
    for number in range(60):
        deed, before = wild_deed(rng, pack, fight), all_seen(fight)
        refusal = attempt(fight, deed)
        assert refusal is None or all_seen(fight) == before, deed
        if number % 4 == 0:
            saved(twin, path)
            twin = firstblow.resume(path)
        assert (attempt(twin, deed), all_seen(twin)) == (refusal, all_seen(fight)), deed
    assert fight.odds(trials=2, seed=seed).trials == 2
    fight.auto()
    assert fight.question is None


@pytest.mark.parametrize("pack", PACKS)
def test_every_kind_of_troops_can_give_a_man_to_the_partys_fight(pack):
    units = [{"name": f"Unit {n}", "like": like, "figures": 2} for n, like in enumerate(names(pack, "units"))]
    members = [{"name": f"Man {n}", "unit": each["name"]} for n, each in enumerate(units)]
    sides = [{"name": "Red", "units": ["10 levies"], "members": ["orc"]}]
    sides += [{"name": "Blue", "units": units, "members": members}]
    fight = firstblow.load(document({"rules": pack, "scale": "mass", "side": sides}), seed=1, auto=True)
    assert fight.question is None
    assert sum(name.startswith("Man") for name in fight.combatants) >= len(units)
