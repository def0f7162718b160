"""A campaign of each game, from the first page through a fight and a settlement to a new level."""

import re

import pytest
from playwright.sync_api import expect

from browser.tabletop import button, ready

SIX = {"strength", "intelligence", "wisdom", "dexterity", "constitution", "charisma"}
OWN_LABELS = re.compile("Fighting Capability|THAC0|Deed die|Proficiency")
DCC_SIX = {"strength", "agility", "stamina", "personality", "intelligence", "luck"}


def begin(table, game):
    page = table.referee()
    with page.expect_navigation():
        page.locator("#game").get_by_role("button", name=game).first.click()
    return ready(page)


def win_and_settle(table, page, foe, **spoils):
    page.locator("#cursor").fill(foe)
    with page.expect_navigation():
        page.keyboard.press("Control+Enter")
    table.api.do("status", who=list(table.api.figures())[-1], status="dead")
    button(page, "Settle experience").click()
    for name, amount in spoils.items():
        page.locator(f"dialog [name={name}]").fill(str(amount))
    with page.expect_navigation():
        button(page, "Settle it").click()
    return ready(page)


def card(page, name):
    return page.locator(".cards li").filter(has=page.get_by_role("link", name=name, exact=True))


@pytest.mark.parametrize(
    ("game", "foe", "spoils", "who", "level", "on_the_sheet"),
    [
        ("Original D&D", "ogre", {"coin": 50_000}, "Osric", 4, "Fighting Capability"),
        ("B/X", "goblin", {"coin": 10_000}, "Brand", 3, "THAC0"),
        ("Dungeon Crawl", "goblin", {"xp": 60}, "Gorm", 3, "Deed die"),
        ("Fifth edition", "white dragon wyrmling", {"xp": 7500}, "Ingrid", 6, "Proficiency"),
    ],
)
def test_a_campaign_comes_to_a_new_level(table, game, foe, spoils, who, level, on_the_sheet):
    page, is_dcc = win_and_settle(table, begin(table, game), foe, **spoils), game == "Dungeon Crawl"
    expect(card(page, who)).to_contain_text(f"level {level}")
    expect(button(page, "Convert a deity")).to_have_count(int(is_dcc))
    button(page, f"Change {who}").click()
    expect(page.locator("dialog [name^=abilities]")).to_have_count(6)
    fields = set(page.locator("dialog input").evaluate_all("each => each.map(({name}) => name)"))
    assert {f"abilities.{name}" for name in (DCC_SIX if is_dcc else SIX)} <= fields
    assert ("patron" in fields, "lucky_weapon" in fields) == (is_dcc, is_dcc)
    page.keyboard.press("Escape")
    page.get_by_role("link", name=who, exact=True).click()
    labels = page.locator("dt").filter(has_text=OWN_LABELS)
    expect(labels).to_have_text([on_the_sheet])


def test_a_funnels_survivors_are_asked_for_classes_and_a_cleric_is_converted(table):
    page, phone = begin(table, "Dungeon Crawl"), table.phone("Ann")
    table.api.post("/api/party/companions", {"player": "Ann"})
    page.reload()
    win_and_settle(table, ready(page), "goblin", xp=10)
    for asked, left in ((phone, 4), (page, 3)):
        expect(asked.locator(".choosing")).to_have_count(left)
        asked.locator(".choosing button").last.click()
    expect(phone.locator(".choosing")).to_have_count(2)
    dealt = [each for each in table.api.get("/api/party") if each["player"] == "Ann"]
    assert [each["level"] for each in dealt] == [0, 0, 1, 1]
    stranger = table.api.seat("player")
    refused = stranger.send("POST", f"/api/party/{dealt[0]['id']}/class", {"character_class": "thief"})
    assert (refused.status_code, stranger.view()["to_choose"]) == (403, [])
    button(page, "Convert a deity").click()
    button(page, "Convert").click()
    expect(card(page, "Agnes")).to_contain_text("Wizard, level 2")
