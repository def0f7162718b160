"""Orders that the rules forbid, each beside the nearest that they allow."""

import pytest

from firstblow import Refusal

from support import character, fight, man, monster, side, zones

ORC = monster("Orc", 1, ac=9)
AWAY = side(ORC, monster("Wolf", 1, zone="far"))


def asa(weapon="sword", kind="fighter", **keys):
    return character("Asa", kind, 4, weapon, **keys)


def at_orders(f):
    while "orders:" not in f.question:
        f.answer()
    return f


@pytest.mark.parametrize(
    ("rules", "member", "allowed", "forbidden", "why"),
    [
        (
            "dcc",
            asa(kind="warrior"),
            {"charge": True},
            {"action": "wait", "targets": None, "charge": True},
            "only a blow",
        ),
        ("bx", asa(), {"subdue": True}, {"action": "wait", "targets": None, "subdue": True}, "only a blow"),
        ("man-to-man", asa(), {}, {"subdue": True}, "no subdual"),
        ("dcc", asa(kind="thief"), {}, {"deed": "trip"}, "only a figure with a deed die"),
        (
            "man-to-man",
            asa(),
            {"parry": "Orc"},
            {"action": "flee", "targets": None, "parry": "Orc"},
            "stands and fights",
        ),
        ("man-to-man", asa(), {"targets": "Wolf"}, {"targets": ["Orc", "Wolf"]}, "all fall in one zone"),
        (
            "odd",
            asa("longbow"),
            {"action": "shoot"},
            {"action": "shoot", "targets": ["Orc", "Wolf"]},
            "1 shot a round",
        ),
        (
            "odd",
            asa(),
            {"action": "move", "targets": None, "zone": "far"},
            {"action": "move", "targets": None, "zone": "near"},
            "another zone",
        ),
    ],
)
def test_an_order(rules, member, allowed, forbidden, why):
    f = at_orders(fight(member, AWAY, rules=rules, zone=zones(30)))
    with pytest.raises(Refusal, match=why):
        f.order("Asa", **{"targets": "Orc"} | forbidden)
    f.order("Asa", **{"targets": "Orc"} | allowed)


def test_only_those_in_the_front_rank_of_a_passage_can_parry():
    ours = [man("Asa"), man("Bren")]
    f = at_orders(fight(ours, man("Orc"), zone=[{"name": "crack", "width": 1}]))
    f.order("Asa", "strike", [], parry="Orc")
    with pytest.raises(Refusal, match="nobody to parry"):
        f.order("Bren", "strike", [], parry="Orc")


def test_under_bx_one_who_is_in_melee_must_leave_it_before_going_for_a_distant_foe():
    f = fight(asa(), side(ORC, monster("Wolf", 1, zone="far", move=0)), rules="bx", zone=zones(30))
    f.misses()
    with pytest.raises(Refusal, match="must retreat or withdraw"):
        at_orders(f).order("Asa", "strike", "Wolf")


@pytest.mark.parametrize(("rules", "may"), [("odd", False), ("bx", False), ("dragonologists", True)])
def test_only_under_fifth_edition_is_a_flask_thrown_in_melee(rules, may):
    f = fight(asa(items=["vial of holy water"]), monster("Bones", 1, kinds=["undead"]), rules=rules)
    f.misses()
    if may:
        at_orders(f).use("Asa", "holy water", "Bones")
    else:
        with pytest.raises(Refusal, match="while in melee"):
            at_orders(f).use("Asa", "holy water", "Bones")


@pytest.mark.parametrize(
    ("feet", "targets", "why"),
    [
        (51, ["Orc"], "51 feet away, and the range is 50"),
        (50, ["Bren"], "same side"),
        (50, ["Orc", "Wolf"], "1 in a round"),
    ],
)
def test_a_flask_is_thrown_at_one_foe_within_its_range(feet, targets, why):
    foes = side(ORC, monster("Wolf", 1), zone="far")
    f = at_orders(fight([asa(items=["flask of oil"]), man("Bren")], foes, rules="bx", zone=zones(feet)))
    with pytest.raises(Refusal, match=why):
        f.use("Asa", "oil", targets)


@pytest.mark.parametrize(
    ("kind", "item", "may"),
    [
        ("magic-user", "wand of cold", True),
        ("elf", "wand of cold", True),
        ("cleric", "wand of cold", False),
        ("cleric", "staff of snakes", True),
        ("magic-user", "staff of snakes", False),
    ],
)
def test_a_wand_is_for_arcane_casters_and_a_clerics_staff_for_divine_ones(kind, item, may):
    f = at_orders(fight(asa("none", kind, items=[item], line="front", spells=[]), ORC, rules="bx"))
    if may:
        f.use("Asa", item, "Orc")
    else:
        with pytest.raises(Refusal, match="is only for a"):
            f.use("Asa", item, "Orc")


def test_the_silenced_read_no_scroll_and_the_blind_throw_nothing():
    member = asa(
        "dagger", "magic-user", items=["scroll of sleep", "flask of oil"], conditions=["silenced", "blinded"]
    )
    f = at_orders(fight(member, ORC, rules="bx"))
    with pytest.raises(Refusal, match="cannot speak the words"):
        f.use("Asa", "scroll of sleep", "Orc")
    with pytest.raises(Refusal, match="cannot attack"):
        f.use("Asa", "oil", "Orc")


def test_a_wand_is_pointed_at_foes_unless_the_referee_names_all_whom_it_catches():
    ours = [asa("dagger", "magic-user", items=["wand of cold"], spells=[]), man("Bren")]
    f = at_orders(fight(ours, [ORC, monster("Wolf", 1, zone="far")], rules="bx", zone=zones(61)))
    for targets, only, why in ((["Bren"], False, "is for foes"), (["Wolf"], True, "out of range")):
        with pytest.raises(Refusal, match=why):
            f.use("Asa", "wand of cold", targets, only=only)
    f.use("Asa", "wand of cold", ["Orc", "Bren"], only=True)
