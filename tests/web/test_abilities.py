"""Under DCC, burned and lost ability points carry over. Scores of 13 to 15 are +1, 9 to 12 are 0, and 6 to 8 are -1."""

import re

import pytest
from click.testing import CliRunner

from firstblow import Campaign
from firstblow.cli.party import party

from web.desk import fight_file, play_until

BRUTE = "Brute: Init -20; Atk club +0 melee (1d4); AC 15; HD 9d8; hp 70; MV 30'; Act 1d20; SV Fort +1, Ref +0, Will +0."
SCORES = {"strength": 13, "agility": 13, "stamina": 13, "luck": 13}


class Pip:
    """One character, of level 2, who fights alone."""

    def __init__(self, referee, kind, **more):
        sheet = {"name": "Pip", "character_class": kind, "level": 2, "max_hp": 30, "abilities": SCORES}
        self.referee = referee
        self.id = referee.post("/api/party", sheet | {"rules": "dcc", "weapon": "dagger"} | more)["id"]

    def fight(self, rules="dcc", foes=BRUTE):
        setup = {"foes": foes, "rules": rules, "party": [self.id], "start": True}
        self.fight_id = self.referee.post("/api/fights", setup)["id"]
        return self.fight_id

    def roll(self):
        return play_until(self.referee, "at Brute")["prompt"]["roll"]

    def burn_luck(self, points):
        self.roll()
        self.referee.do("luck", points=points)

    def spellburn(self, natural, **burn):
        play_until(self.referee, "orders")
        self.referee.do("order", who="Pip", action="cast", spell="magic missile", burn=burn)
        self.referee.do("answer")
        self.referee.do("answer", dice=[natural])

    def rest(self, days):
        self.referee.do("hp", who="Brute", hp=0)
        while self.referee.fight()["prompt"]:
            self.referee.do("answer")
        return self.referee.post(f"/api/fights/{self.fight_id}/settle", {"rest": days})["chronicle"]

    def sheet(self):
        return next(each for each in self.referee.get("/api/party") if each["id"] == self.id)

    def points(self):
        return self.sheet()["spent"], self.sheet()["lost"]


def test_a_warriors_luck_is_gone_for_good_but_his_lucky_weapon_keeps_its_bonus(desk, referee):
    pip = Pip(referee, "warrior", lucky_weapon="dagger")
    pip.fight()
    pip.burn_luck(5)
    pip.rest(100)
    referee.post("/api/party/heal")
    desk.restart()
    assert pip.points() == ({}, {"luck": 5})
    pip.fight()
    assert referee.figures()["Pip"]["luck"] == 8
    assert {"label": "lucky weapon", "amount": 1} in pip.roll()["modifiers"]
    assert pip.points() == ({}, {"luck": 5})


@pytest.mark.parametrize("kind", ["thief", "halfling"])
@pytest.mark.parametrize(("days", "luck"), [(0, 8), (2, 12), (3, 13)])
def test_a_thief_and_a_halfling_regain_their_level_in_luck_each_night(referee, kind, days, luck):
    pip = Pip(referee, kind)
    pip.fight()
    pip.burn_luck(5)
    assert pip.points() == ({"luck": 5}, {})
    pip.rest(days)
    pip.fight()
    assert referee.figures()["Pip"]["luck"] == luck


def test_at_level_0_a_halflings_luck_does_not_come_back(referee):
    pip = Pip(referee, "halfling", level=0)
    pip.fight()
    pip.burn_luck(2)
    assert pip.points() == ({}, {"luck": 2})


def test_an_undo_and_a_reset_take_back_only_their_own_fights_points(referee):
    pip = Pip(referee, "warrior")
    first = pip.fight()
    pip.burn_luck(1)
    pip.fight()
    pip.burn_luck(2)
    referee.do("undo")
    assert pip.points() == ({}, {"luck": 1})
    referee.do("redo")
    assert pip.points() == ({}, {"luck": 3})
    referee.post(f"/api/fights/{first}/open")
    referee.do("reset")
    assert pip.points() == ({}, {"luck": 2})


def test_spellburn_comes_back_at_a_point_a_day_and_tells_until_then(referee):
    pip = Pip(referee, "wizard")
    pip.fight()
    pip.spellburn(10, strength=7, agility=1)
    assert pip.points() == ({"strength": 7, "agility": 1}, {})
    assert "Pip regains 2 Strength." in pip.rest(2)
    pip.fight()
    order = play_until(referee, "orders")["prompt"]["orders"][0]
    assert order["burnable"] == {"strength": 8, "agility": 12, "stamina": 13}
    referee.do("order", who="Pip", action="strike", targets=["Brute"])
    assert {"label": "lost Strength", "amount": -2} in pip.roll()["modifiers"]
    referee.post("/api/party/heal")
    assert pip.points() == ({}, {})


def test_a_1_makes_one_point_of_spellburn_permanent(referee):
    pip = Pip(referee, "wizard")
    pip.fight()
    pip.spellburn(1, strength=3)
    play_until(referee, "Foes: orders")
    assert pip.points() == ({"strength": 2}, {"strength": 1})


def test_one_who_burned_a_score_to_nothing_starts_helpless(referee):
    Pip(referee, "wizard", spent={"stamina": 13})
    alone = referee.send("POST", "/api/fights", {"foes": "orc", "rules": "dcc", "party": ["Pip"]})
    assert "Pip is helpless" in alone.text
    referee.post("/api/party", {"name": "Gorm", "character_class": "warrior", "max_hp": 9, "rules": "dcc"})
    referee.start("orc", rules="dcc", party=["Pip", "Gorm"])
    assert referee.figures()["Pip"]["status"] == "spent"


def test_the_burned_out_do_not_start_alone_because_the_others_do_not_fit(referee):
    for each in referee.get("/api/party"):
        referee.send("DELETE", f"/api/party/{each['id']}")
    Pip(referee, "wizard", spent={"stamina": 13})
    referee.post(
        "/api/party", {"name": "Ug", "character_class": "hunter", "max_hp": 9, "rules": "paleolithic"}
    )
    refused = referee.send("POST", "/api/fights", {"foes": "orc", "rules": "dcc", "start": True})
    assert "Pip is helpless" in refused.text
    assert "Ug does not fit dcc" in refused.text


def test_the_burned_out_do_not_duel_a_friend(referee):
    Pip(referee, "wizard", spent={"stamina": 13})
    referee.post("/api/party", {"name": "Gorm", "character_class": "warrior", "max_hp": 9, "rules": "dcc"})
    setup = {"rules": "dcc", "scale": "duel", "party": ["Gorm", "Pip"], "start": True}
    assert "Pip is helpless" in referee.send("POST", "/api/fights", setup).text


def test_bleeding_costs_a_point_of_stamina_that_no_rest_restores(referee):
    pip = Pip(referee, "warrior")
    pip.fight()
    referee.do("add", side="Party", figures="goblin")
    pip.roll()
    referee.do("hp", who="Pip", hp=0)
    referee.do("hp", who="Pip", hp=4)
    pip.rest(100)
    assert pip.points() == ({}, {"stamina": 1})
    profile = referee.get(f"/api/party/{pip.id}/profile")
    assert (profile["abilities"]["stamina"], profile["saves"]["fort"]) == (12, 1)  # the class's +1 alone


def test_being_found_alive_costs_a_point(referee):
    pip = Pip(referee, "warrior")
    pip.fight()
    referee.do("add", side="Party", figures="goblin")
    referee.do("hp", who="Pip", hp=0)
    referee.do("hp", who="Brute", hp=0)
    play_until(referee, "rolled over")
    referee.do("answer", dice=[13])
    assert pip.points() in [({}, {each: 1}) for each in ("strength", "agility", "stamina")]


def test_each_6_of_a_fall_costs_a_point(referee):
    pip = Pip(referee, "warrior")
    pip.fight()
    referee.do("inflict", who="Pip", effect="falling", times=3)
    for face in (6, 2, 6):
        referee.do("answer", dice=[face])
    spent, lost = pip.points()
    assert (spent, lost.get("strength", 0) + lost.get("agility", 0)) == ({}, 2)


def test_the_referee_gives_luck_back_in_a_fight_or_on_the_sheet(referee):
    pip = Pip(referee, "warrior", lost={"luck": 5})
    pip.fight()
    referee.do("score", who="Pip", score="luck", value=10)
    assert pip.points() == ({}, {"luck": 3})
    referee.put(f"/api/party/{pip.id}", {key: each for key, each in pip.sheet().items() if key != "lost"})
    assert pip.points() == ({}, {"luck": 3})
    referee.put(f"/api/party/{pip.id}", pip.sheet() | {"lost": {"luck": 0}})
    assert pip.points() == ({}, {})


def test_a_fight_under_other_rules_leaves_the_points_alone(referee):
    pip = Pip(referee, "cleric", weapon="mace", spent={"strength": 2}, lost={"luck": 20})
    pip.fight("odd", "orc")
    referee.do("answer")
    assert pip.points() == ({"strength": 2}, {"luck": 20})


def test_every_sheet_shows_them(desk, referee):
    pip = Pip(referee, "wizard", spent={"strength": 3}, lost={"strength": 1, "luck": 2})
    with Campaign(desk.campaign) as campaign:
        profile = campaign.character("Pip")
    assert profile.abilities == SCORES | {"strength": 9, "luck": 11}
    assert (profile.spent, profile.lost) == ({"strength": 3}, {"strength": 1, "luck": 2})
    pages = [referee.get(path) for path in ("/party", f"/party/{pip.id}/sheet")]
    for text in [*pages, CliRunner().invoke(party, ["show", "Pip", "--campaign", str(desk.campaign)]).output]:
        assert "3 Strength" in text.partition("Spent until rested")[2].partition("Lost for good")[0]
        assert "2 Luck, 1 Strength" in text.partition("Lost for good")[2]
    assert 'name="lost.luck" value="2"' in referee.get("/part/character", id=pip.id)


def test_a_fight_file_gives_what_is_spent_and_no_more_than_there_is(referee):
    referee.start(
        fight_file(['{ name = "Pip", class = "thief", spent = { luck = 4 } }'], ['"goblin"'], "dcc")
    )
    assert referee.figures()["Pip"]["luck"] == 6
    with pytest.raises(AssertionError, match="only 10 Luck"):
        referee.start(fight_file(['{ class = "thief", spent = { luck = 11 } }'], ['"goblin"'], "dcc"))


def test_the_luck_form_offers_only_rolls_that_somebody_can_burn_it_on(referee):
    referee.post("/api/party", {"name": "Pip", "character_class": "warrior", "max_hp": 9, "rules": "dcc"})
    referee.start("Brute: Init +0; AC 15; HD 9d8", rules="dcc", party=["Pip"], initiative="listed")
    seats, offered = (referee, referee.seat("player", "Pip")), []
    for heading, die in (("Pip, deed die", 1), ("Pip at", 5), ("Brute at", 5)):
        while not referee.fight()["prompt"]["heading"].startswith(heading):
            referee.do("answer")
        offered.append([re.findall(r'name="after" value="(\w+)"', each.get("/part/luck")) for each in seats])
        referee.do("answer", dice=[die])
    assert offered[:2] == [[[], []], [["false"], ["false"]]]  # never the deed die, before it or after
    assert "false" not in offered[2][0]  # nor a foe's blow


@pytest.mark.parametrize(
    ("kind", "nights_only", "left"), [("warrior", False, 3), ("warrior", True, 4), ("wizard", False, 4)]
)
def test_harm_to_an_ability_heals_as_wounds_do_and_spellburn_at_a_point_a_day(
    referee, kind, nights_only, left
):
    pip = Pip(referee, kind, spent={"strength": 5})
    referee.post("/api/party/rest", {"days": 1, "nights_only": nights_only})
    assert pip.points() == ({"strength": left}, {})


@pytest.mark.parametrize(("natural", "days"), [(11, 7), (12, 1)])
def test_a_bond_of_13_answers_once_a_week_and_one_of_14_once_a_day(referee, natural, days):
    pip = Pip(referee, "wizard", patron="cinder queen")
    pip.fight()
    referee.do("answer", dice=[natural])
    play_until(referee, "orders")
    referee.do("order", who="Pip", action="cast", spell="invoke patron", burn={"strength": 1})
    referee.do("answer")
    referee.do("answer", dice=[2])

    def can_invoke():
        return "invoke the cinder queen" in referee.get(f"/api/party/{pip.id}/day")["castable"]

    for rested in (0, days - 1):
        if rested:
            referee.post("/api/party/rest", {"days": rested})
        assert not can_invoke()
    referee.post("/api/party/rest", {"days": 1, "nights_only": True})
    assert can_invoke()


def test_between_fights_each_roll_of_a_laying_on_of_hands_is_asked_for(referee):
    """At level 2, 14 is a check of 16: three dice, capped at her two levels."""
    pip = Pip(referee, "cleric", hp=5)
    cast = {"spell": "lay on hands", "at": pip.id, "ask": True}
    asked = referee.post(f"/api/party/{pip.id}/cast", cast | {"dice": [14]})
    assert (asked["asks"], pip.sheet()["hp"]) == ("Pip, healing by lay on hands: 2d8", 5)
    done = referee.post(f"/api/party/{pip.id}/cast", cast | {"dice": [14, 9]})
    assert (done["asks"], pip.sheet()["hp"]) == ("", 14)


def test_a_sheet_has_all_that_is_read_off_one_at_the_table(referee):
    pip = Pip(referee, "warrior", armour="chain", lucky_weapon="dagger")
    text = re.sub(r"\s*<[^>]+>\s*", " ", referee.send("GET", f"/party/{pip.id}/sheet").text)
    for line in ("Threat range  19-20", "Fumble die  1d12", "Initiative  d20+3", "Speed  25 feet"):
        assert line in text


def test_the_last_thing_done_between_fights_can_be_undone_but_not_by_a_stale_page(referee):
    def undo_link():
        return re.search(r'data-delete="(/part/party/deeds/\d+)"', referee.send("GET", "/party").text)

    pip = Pip(referee, "warrior")
    assert undo_link() is None
    referee.post("/api/party/hazard", {"who": ["Pip"], "damage": "9"})
    stale = undo_link()[1]
    referee.post("/api/party/rest", {"days": 1})
    assert (referee.send("DELETE", stale).status_code, pip.sheet()["hp"]) == (400, 23)
    for hp in (21, 30):
        referee.send("DELETE", undo_link()[1])
        assert pip.sheet()["hp"] == hp


@pytest.mark.parametrize(("days", "nights_only", "left"), [(1, True, 3), (2, True, 2), (1, False, 2)])
def test_spellburn_comes_back_only_on_a_day_without_it(referee, days, nights_only, left):
    pip = Pip(referee, "wizard")
    pip.fight()
    pip.spellburn(2, strength=3)
    pip.rest(0)
    referee.post("/api/party/rest", {"days": days, "nights_only": nights_only})
    assert pip.points() == ({"strength": left}, {})
