"""Skills on a sheet, rolled in play and outside it."""

import pytest

from firstblow import Campaign, Refusal

from support import character, fight, monster


@pytest.mark.parametrize(
    ("rules", "who", "skill", "keys", "asked"),
    [
        ("bx", ("thief", 3), "open locks", {}, "open locks: needs 25 or less on 1d100"),
        ("bx", ("thief", 3), "hear", {}, "hear noise, in secret: needs 3 or less on 1d6"),
        (
            "bx",
            ("thief", 14),
            "pick",
            {"bonus": -5},
            "pick pockets: needs 125 or less on 1d100, +5 referee, +21",
        ),
        ("paleolithic", ("hunter", 3), "track", {"dc": 15}, "track: needs 15 on 1d20, +5 skill"),
        ("dcc", ("halfling", 10), "sneak", {}, "sneak silently: needs 10 on 1d20, +15 skill"),
    ],
)
def test_a_skill_is_rolled_as_its_book_says(rules, who, skill, keys, asked):
    f = fight(character("Asa", *who, "dagger"), monster("Orc", 1), rules=rules)
    f.call_skill("Asa", skill, **keys)
    assert f.roll().startswith(f"Asa, {asked}")


def test_a_dcc_thiefs_sheet_agrees_with_a_generated_one(tmp_path):
    """Purple Sorcerer's neutral thief of level 6, with +1 for Agility and armour that does not hinder."""
    with Campaign(tmp_path / "home", rules="dcc") as campaign:
        campaign.revise("Nib", level=6, armour="padded")
        skills = campaign.character("Nib").skills
    theirs = [12, 10, 12, 12, 10, 9, 10, 12, 4, 5, 4]
    nimbler = [1, 1, 1, 1, 1, 0, 1, 1, 0, 0, 0]  # Nib's Agility gives 1 more
    assert list(skills.values()) == [n + more for n, more in zip(theirs, nimbler, strict=True)]


def test_outside_a_fight_it_takes_the_tables_die_or_rolls_its_own(tmp_path):
    with Campaign(tmp_path / "home", rules="bx", seed=1) as campaign:
        assert campaign.roll_skill("Pike", "open locks", dice=[25])[0].endswith("rolled 25: success.")
        assert campaign.roll_skill("Pike", "open locks", dice=[26])[0].endswith("rolled 26: failure.")
        assert "auto-rolled" in campaign.roll_skill("Pike", "climb")[0]
        for who, skill, why in (
            ("Brand", "climb", "has no skill"),
            ("Pike", "read languages", "unknown skill"),
        ):
            with pytest.raises(Refusal, match=why):
                campaign.roll_skill(who, skill)
