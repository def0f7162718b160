from playwright.sync_api import expect

from browser.tabletop import button, ready


def test_a_hunt_goes_from_the_map_to_a_fight_and_is_settled(table):
    page = table.referee("/draws?rules=dragonologists")
    expect(page.locator(".atlas .land")).to_have_count(8)
    button(page, "Deal a hunt").click()
    page.locator(".annals button").first.click()
    page.wait_for_url("**/")
    expect(ready(page).locator(".figure").last).to_contain_text("dragon")
    table.api.do("status", who="Foes", status="dead")
    while not table.api.fight()["over"]:
        table.api.do("answer")
    page.get_by_role("button", name="Settle").click()
    page.get_by_label("Treasure").fill("400")
    expect(page.locator("dialog .preview")).to_contain_text("100")
    button(page, "Settle it").click()
    expect(page.locator("#chronicle")).to_contain_text("Osric")
    assert table.api.get("/api/fights")[-1]["to_settle"] is False
