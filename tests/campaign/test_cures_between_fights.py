"""What lasts is cured between fights by the spell for it, and the dead are raised."""

import pytest

from firstblow import Campaign, Refusal
from firstblow.campaign.party.rules.rest import Rest, rest
from firstblow.dice import Stream
from firstblow.packs.loader import load_pack

from campaign.folk import after, fighter


@pytest.fixture
def campaign(tmp_path):
    with Campaign(tmp_path / "home.firstblow", rules="bx", seed=1) as opened:
        for name, kind, level in [("Odo", "cleric", 9), ("Wren", "magic-user", 11), ("Bren", "fighter", 2)]:
            opened.roll_character(kind, level, name=name)
        yield opened


def lose(campaign, who, foes, act):
    """Something befalls that character, and then the foes run."""
    fight = campaign.start_fight(foes, party=[who, "Odo"])
    act(fight)
    for name, each in fight.combatants.items():
        if name not in (who, "Odo") and each.status == "fighting":
            fight.set_status(name, "fled")
    while fight.asks:
        fight.skip(round=fight.asks == "orders")
    return fight


@pytest.mark.parametrize(
    ("condition", "caster", "spell"),
    [
        ("rotting", "Odo", "cure disease"),
        ("withering", "Odo", "cure disease"),
        ("cursed", "Odo", "remove curse"),
        ("cursed", "Wren", "remove curse"),
        ("petrified", "Wren", "stone to flesh"),
        ("charmed", "Wren", "dispel magic"),
        ("blinded by lasting darkness", "Odo", "continual light"),
    ],
)
def test_a_cure_goes_to_whoever_needs_it(campaign, condition, caster, spell):
    campaign.afflict("Bren", condition)
    campaign.cast(caster, spell)
    assert list(campaign.people["Bren"].conditions) == []


def test_a_charm_outlasts_a_charmer_who_gets_away_and_keeps_its_victim_out_of_the_next_fight(campaign):
    lose(campaign, "Bren", "orc", lambda fight: fight.impose("Bren", "charmed"))
    assert list(campaign.people["Bren"].conditions) == ["charmed"]
    assert "Bren" not in campaign.start_fight("orc").combatants
    assert campaign.start_fight("orc", party=["Bren"]).combatants["Bren"].fights_for == ""


def test_a_lasting_spell_keeps_its_casters_level_for_a_later_dispelling(campaign):
    def polymorph(fight):
        fight.revise("Orc", hd="14", spells=["polymorph others"])
        while not (fight.asks == "orders" and "\n  Orc" in fight.question):
            fight.answer()
        fight.cast("Orc", "polymorph others", "Bren")
        while fight.combatants["Bren"].status == "fighting":
            is_a_check = fight.asks == "roll" and "needs" in fight.question
            fight.answer(*[False] * is_a_check)

    lose(campaign, "Bren", "orc", polymorph)
    assert "needs 16 on 1d100" in " ".join(campaign.cast("Wren", "dispel magic", "Bren", dice=[15]))
    assert list(campaign.people["Bren"].conditions) == ["polymorphed"]
    campaign.cast("Wren", "dispel magic", "Bren", dice=[16])
    assert list(campaign.people["Bren"].conditions) == []


def test_the_raised_are_weak_until_they_have_rested_two_weeks(campaign):
    lose(campaign, "Bren", "orc", lambda fight: fight.set_hp("Bren", 0))
    with pytest.raises(Refusal, match="Bren is dead"):
        campaign.cast("Odo", "cure light wounds", "Bren")
    campaign.cast("Odo", "raise dead")
    assert (campaign.people["Bren"].hp, list(campaign.people["Bren"].conditions)) == (1, ["weak from death"])
    campaign.rest(13)
    assert list(campaign.people["Bren"].conditions) == ["weak from death"]
    campaign.rest(14)
    assert list(campaign.people["Bren"].conditions) == []


@pytest.mark.parametrize(("days", "hp"), [(0, 1), (1, 0)])
def test_one_who_has_just_died_of_poison_is_revived_after_the_fight(campaign, days, hp):
    def poison(fight):
        fight.inflict("Bren", "poison")
        while "saves" not in fight.question:
            fight.answer()
        fight.answer(False)

    lose(campaign, "Bren", "orc", poison)
    if days:
        campaign.rest(days)
    campaign.cast("Odo", "neutralize poison", "Bren")
    assert (campaign.people["Bren"].hp, list(campaign.people["Bren"].conditions)) == (hp, [])


def test_a_spell_is_prepared_at_its_level_on_the_casters_own_list(campaign):
    campaign.revise("Wren", level=4)
    with pytest.raises(Refusal, match="not a spell that this Magic-User can prepare"):
        campaign.revise("Wren", prepared=["hold person"])
    campaign.revise("Wren", prepared=["continual light", "knock", "darkness"])
    campaign.cast("Wren", "knock")
    assert campaign.people["Wren"].spells_left == {1: 2, 2: 1}


def test_a_cleric_raises_those_dead_four_days_for_each_level_above_the_seventh(campaign):
    for who in ("Bren", "Wren"):
        lose(campaign, who, "orc", lambda fight, who=who: fight.set_status(who, "dead"))
    campaign.rest(8)
    campaign.cast("Odo", "raise dead", "Bren")
    campaign.rest(1, nights_only=True)
    with pytest.raises(Refusal, match="Wren has been dead for 9 days, and 8 is the most"):
        campaign.cast("Odo", "raise dead", "Wren")
    campaign.cast("Odo", "raise dead", "Wren", anyway=True)
    assert (campaign.people["Bren"].hp, campaign.people["Wren"].hp) == (1, 1)


@pytest.mark.parametrize(("intelligence", "days"), [(13, 1), (9, 7), (8, 30)])
def test_the_charmed_save_again_as_often_as_their_intelligence_allows(intelligence, days):
    sheet = {"class": "fighter", "abilities": {"intelligence": intelligence}}
    bren = fighter("Bren", member=sheet, lasting={"under charmed": 1})
    bx, stream = load_pack("bx"), Stream(1)
    waited = rest(bx, bren, Rest(days - 1), stream)
    assert waited.lines == []
    bren = after(waited, bren)["Bren"]
    assert "a new save" in rest(bx, bren, Rest(1), stream).lines[0]
    assert after(rest(bx, bren, Rest(days * 100), stream), bren)["Bren"].lasting == {}
