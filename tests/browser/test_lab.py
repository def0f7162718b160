from browser.tabletop import button, ready
from playwright.sync_api import expect


def test_a_fight_is_reported_read_and_balanced(table):
    page = table.referee("/lab")
    page.get_by_label("Against whom?").fill("2 ogres")
    page.get_by_label("Rules").select_option("odd")
    page.get_by_label("Good to").select_option("2 points")
    button(page, "Play it out").click()
    expect(page.get_by_role("img", name="Party: hit points lost")).to_be_visible()
    button(page, "the worst").click()
    expect(page.locator(".story")).to_contain_text("Victory to Foes")
    page.keyboard.press("Escape")
    page.get_by_role("link", name="How many?").click()
    ready(page).get_by_label("Fights of each").fill("100")
    button(page, "Find the number").click()
    expect(page.locator(".verdict")).to_contain_text("fair fight is Ogre ×")
    with page.expect_download() as download:
        button(page, "Download the table").click()
    assert download.value.path().read_text(encoding="utf-8-sig").startswith("Ogre.count,win,")


def test_a_house_rule_is_found_tried_saved_and_offered_for_a_fight(table):
    page = table.referee("/lab?tool=house-rules&rules=man-to-man")
    page.get_by_role("searchbox").fill("mace")
    cell = page.get_by_label("Weapons, mace, Pl", exact=True)
    cell.fill("hard")
    button(page, "Before and after").click()
    expect(page.locator("#study > .error")).to_contain_text("mace, needs, plate")
    cell.fill("9")
    button(page, "Before and after").click()
    expect(page.locator(".heat").last).to_contain_text("-30.6")  # 10 in 36, where it was 21
    page.get_by_label("Their name").fill("Soft maces")
    button(page, "Save as a pack").click()
    expect(page.get_by_role("link", name="Print it")).to_be_visible()
    page.get_by_role("link", name="Fights").click()
    expect(page.locator("select[name=rules]")).to_contain_text("soft-maces.toml")
