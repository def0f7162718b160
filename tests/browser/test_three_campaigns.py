"""A little of an evening of each campaign, from a new file."""

import re

from playwright.sync_api import expect

from browser.tabletop import button, ready


def draw_page(table, rules):
    table.api.post("/api/game", {"rules": rules})
    return table.referee("/draws")


def test_a_day_on_the_frontier_ends_in_a_battle(table):
    page = draw_page(table, "as-written")
    page.get_by_label("Dice rolled at the table").fill("3 5 1 1 156 3 6")
    page.get_by_label("I make every roll").check()
    button(page, "Travel: woods").click()
    expect(page.locator("#drawing .error")).to_contain_text("distance: 4d6")
    page.keyboard.type("12\n")
    expect(page.locator(".annals li").first).to_contain_text("156 bandits, 5 heroes")
    expect(page.get_by_label("Dice rolled at the table")).to_have_value("")
    page.get_by_role("button", name="Battle with 156 bandits").click()
    expect(page.locator(".map .block")).to_have_count(1)

    page = table.referee("/fights")
    page.get_by_label("Against whom?").fill("156 orcs")
    button(page, "Make it a battle").click()
    expect(page.locator("#preview tbody tr").first).to_contain_text(
        re.compile(r"7 × Orc host.*156", re.DOTALL)
    )


def test_a_hunt_goes_from_the_map_to_the_guilds_record(table):
    page = draw_page(table, "dragonologists")
    expect(page.locator(".atlas .land")).to_have_count(8)
    page.get_by_label("Dice rolled at the table").fill("3, 1, 1")
    button(page, "Deal a hunt").click()
    expect(page.locator("#hunts li")).to_contain_text(["It is easy: the party wins"])
    page.locator("#hunts button").click()
    expect(page.locator(".figure").last).to_contain_text("drake")
    foe = page.locator(".figure .who").last.inner_text().splitlines()[-1]
    table.api.do("status", who=foe, status="surrendered")
    page = table.referee("/draws")
    expect(page.locator("#hunts .tag").first).to_contain_text("taken alive")
    expect(page.locator("#hunts li")).to_contain_text(["The guild wants it culled, and pays"])
    expect(page.locator(".atlas .tally")).to_have_text("◆")


def test_the_tribe_travels_to_the_mound(table):
    page = draw_page(table, "paleolithic")
    button(page, "Travel: steppe").click()
    expect(page.locator(".annals li").first).to_contain_text("Heron, track")
    page.get_by_role("link", name="Adventure").click()
    ready(page).get_by_role("button", name="Fight").nth(1).click()
    expect(page.locator(".figure").last).to_contain_text("Ant-folk soldier")
