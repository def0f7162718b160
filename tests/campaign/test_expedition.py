"""Five fights over two days under B/X, with the file closed and opened between them.

The ready party: Brand, a fighter of level 2 with 13 hit points and a potion of healing; Thora, a dwarf; Maud, a
magic-user with two first-level slots and a scroll of sleep; and Pike, with a bow and 20 arrows.
"""

import pytest

from firstblow import Campaign, Refusal


class Expedition:
    """After every step the party must be just as `expected` has it, and so must the file when it is opened afresh."""

    def __init__(self, path):
        self.path, self.campaign = path, Campaign(path, rules="bx", seed=1)
        self.expected = {
            "slots": 2,
            "scroll": 1,
            "arrows": 20,
            "potion": 1,
            "brand": (2, 13, 13),
            "thora": [],
        }

    def now(self, **changes):
        self.expected |= changes
        with Campaign(self.path) as reopened:
            assert facts(self.campaign) == facts(reopened) == self.expected

    def restart(self):
        self.campaign.close()
        self.campaign = Campaign(self.path, seed=1)
        self.now()
        return self.campaign


def facts(campaign):
    maud, pike, brand, thora = (campaign.people[who] for who in ("Maud", "Pike", "Brand", "Thora"))
    return {
        "slots": maud.spells_left[1],
        "scroll": maud.items.get("scroll of sleep", 0),
        "arrows": pike.items["arrow"],
        "potion": brand.items.get("potion of healing", 0),
        "brand": (brand.level, brand.hp, brand.max_hp),
        "thora": thora.conditions,
    }


def up_to(fight, words):
    """The foes wait, and the party wins the initiative."""
    for _ in range(20):
        if words in fight.question:
            return fight
        if fight.asks == "roll":
            fight.answer(6 if fight.question.startswith("Party") else 1)
            continue
        if ", orders:" in fight.question:
            fight.order("all", "wait")
        fight.answer()
    raise AssertionError(fight.question)


def alone(fight, amend):
    """The rest of the party waits."""
    up_to(fight, "Party, orders:").order("all", "wait")
    amend()
    fight.answer()


def sleep(fight):
    up_to(fight, "before initiative").cast("Maud", "sleep")
    fight.answer()
    alone(fight, lambda: fight.cast("Maud", "sleep"))


def test_all_that_is_spent_and_suffered_is_right_at_every_step(tmp_path):
    trip = Expedition(tmp_path / "home.firstblow")
    trip.campaign.revise("Maud", prepared=["sleep", "shield"])
    trip.now()

    # Goblins, far off. An arrow misses, and a spell ends it.
    fight = trip.campaign.start_fight("2 goblins", distance=100)
    alone(fight, lambda: fight.order("Pike", "shoot"))
    trip.now(arrows=19)
    fight.undo()
    trip.now(arrows=20)
    fight.redo()
    fight.answer(1)
    trip.now(arrows=19)
    fight = trip.restart().resume_fight()
    sleep(fight)
    fight.answer(8)
    trip.now(slots=1)
    trip.campaign.settle(items="4 arrows", finder="Pike")
    trip.now(arrows=23)

    # A wight takes a level from Brand, with half of his 13 hit points, rounded down. He is hurt, and drinks.
    fight = trip.restart().start_fight("wight")
    fight.inflict("Brand", "wight drain")
    trip.now(brand=(1, 7, 7))
    fight.undo()
    trip.now(brand=(2, 13, 13))
    fight.redo()
    with pytest.raises(Refusal, match="already cast sleep"):
        up_to(fight, "before initiative").cast("Maud", "sleep")
    up_to(fight, "Party, orders:").set_hp("Brand", 2)
    trip.now(brand=(1, 2, 7))
    alone(fight, lambda: fight.use("Brand", "potion of healing"))
    fight.answer(3)
    trip.now(potion=0, brand=(1, 6, 7))
    fight = trip.restart().resume_fight()
    fight.undo()
    fight.undo()
    trip.now(potion=1, brand=(1, 2, 7))
    fight.redo()
    fight.redo()
    fight.set_status("Wight", "fled")
    trip.campaign.settle()
    trip.now(potion=0, brand=(1, 6, 7))

    # A cockatrice turns Thora to stone, and a scroll, which spends no slot, is too weak for it.
    fight = trip.restart().start_fight("cockatrice")
    fight.inflict("Thora", "petrify")
    fight.answer(1)
    trip.now(thora=["petrified"])
    with pytest.raises(Refusal, match="carries no potion of healing"):
        up_to(fight, "Party, orders:").use("Brand", "potion of healing")
    alone(fight, lambda: fight.use("Maud", "scroll of sleep"))
    trip.now(scroll=0)
    fight.set_status("Cockatrice", "dead")
    experience = trip.campaign.people["Thora"].xp
    trip.campaign.settle(items="potion of healing")
    trip.now(potion=1)
    assert trip.campaign.people["Thora"].xp == experience

    # The night gives back the spell, and nothing else.
    trip.restart().rest(1, nights_only=True)
    trip.now(slots=2)

    # Thora is left out of the second day's first fight, which is paused.
    fight = trip.campaign.start_fight("3 orcs", distance=100)
    assert "Thora" not in fight.combatants
    assert (fight.combatants["Brand"].max_hp, fight.combatants["Pike"].items["arrow"]) == (7, 23)
    alone(fight, lambda: fight.order("Pike", "shoot"))
    fight.answer(1)
    trip.now(arrows=22)

    # She is cured for the next. What it spends is gone when the paused one is taken up.
    trip.restart().cure("Thora", "petrified")
    fight = trip.campaign.start_fight("2 kobolds", distance=100)
    assert fight.combatants["Thora"].status == "fighting"
    alone(fight, lambda: fight.order("Pike", "shoot"))
    fight.answer(1)
    sleep(fight)
    fight.answer(8)
    trip.campaign.use("Brand", "potion of healing", dice=[6])
    trip.now(thora=[], arrows=21, slots=1, potion=0, brand=(1, 7, 7))
    fight = trip.restart().resume_fight("Orc ×3")
    assert (fight.combatants["Pike"].items["arrow"], fight.combatants["Brand"].items) == (21, {})
    with pytest.raises(Refusal, match="already cast sleep"):
        up_to(fight, "before initiative").cast("Maud", "sleep")
    trip.now()
    trip.campaign.close()
