"""A prep evening, by the pages alone."""

import re

from importers.test_forms import OSE
from playwright.sync_api import expect

from browser.tabletop import button, ready

BEASTS = {
    "name": "beasts.csv",
    "mimeType": "text/csv",
    "buffer": "Name;AC;HD\nGnäsher;7;4\nWisp;3;1".encode("cp1252"),
}


def import_a_bestiary(page):
    page.locator("[type=file]").set_input_files(BEASTS)
    expect(page.locator("#import .guess")).to_have_count(2)
    page.get_by_label("Pasted ACs").select_option("descending")
    expect(page.locator("#import .guess")).to_have_count(0)
    button(page, "Keep in the library").click()
    expect(page.locator("#found h3")).to_have_text(["Gnäsher", "Wisp"])
    page.locator("textarea").fill(OSE)
    button(page, "Keep in the library").click()
    expect(page.locator("#found h3")).to_have_count(3)
    page.get_by_label("Find").press_sequentially("hou")
    expect(page.locator("#found h3")).to_have_text(["Mire Hound"])


def balance_an_encounter(page):
    page.get_by_role("link", name="How many of Mire Hound?").click()
    ready(page).get_by_label("Rules").select_option("odd")
    page.get_by_label("Fights of each").fill("40")
    button(page, "Find the number").click()
    expect(page.locator(".verdict")).to_contain_text("fair fight is Mire Hound")
    number = re.search(r"Mire Hound(?: ×(\d+))?", page.locator(".verdict").inner_text())[1]
    with page.expect_download() as download:
        button(page, "Download the table").click()
    assert download.value.path().read_text(encoding="utf-8-sig").startswith("Mire Hound.count,win,")
    page.get_by_role("link", name="Set up this fight").click()
    expect(page.locator("#preview tbody")).to_contain_text(
        re.compile(f"{number} × Mire Hound.*1d4/1d4/1d8", re.S)
    )
    expect(page.locator("select[name=rules]")).to_have_value("odd")
    button(page, "Keep it for later").click()
    expect(page.locator("#list-prepared")).to_contain_text("Mire Hound")


def read_how_deadly_it_is(page):
    page.get_by_role("link", name="Lab", exact=True).click()
    ready(page).get_by_label("Against whom?").fill("2 ogres")
    page.get_by_label("Rules").select_option("odd")
    page.get_by_label("Good to").select_option("2 points")
    button(page, "Play it out").click()
    expect(page.get_by_role("img", name="Party: hit points lost")).to_be_visible()
    button(page, "the worst").click()
    expect(page.locator(".story")).to_contain_text(re.compile(r"(Osric|Hild|Anselm|Ysolde) is slain"))
    page.keyboard.press("Escape")


def test_a_bestiary_is_imported_and_an_encounter_is_balanced_and_kept(table):
    page = table.referee("/library")
    import_a_bestiary(page)
    balance_an_encounter(page)
    read_how_deadly_it_is(page)


def test_a_house_rule_is_found_tried_saved_and_offered_for_a_fight(table):
    page = table.referee("/lab?tool=house-rules&rules=man-to-man")
    page.get_by_role("searchbox").fill("mace")
    cell = page.get_by_label("Weapons, mace, Pl", exact=True)
    cell.fill("hard")
    button(page, "Before and after").click()
    expect(page.locator("#study .error")).to_contain_text("mace, needs, plate")
    cell.fill("9")
    button(page, "Before and after").click()
    expect(page.locator(".heat").last).to_contain_text("-30.6")  # 10 in 36, where it was 21
    page.get_by_label("Their name").fill("Soft maces")
    button(page, "Save as a pack").click()
    expect(page.get_by_role("link", name="Print it")).to_be_visible()
    page.get_by_role("link", name="Fights").click()
    expect(page.locator("select[name=rules]")).to_contain_text("soft-maces.toml")


def test_a_spell_is_added_on_a_form_that_keeps_what_was_typed_when_it_is_refused(table):
    page = table.referee("/lab?tool=house-rules&rules=man-to-man")
    button(page, "Add a spell").click()
    form = page.locator("#dialog")
    form.get_by_label("Name").fill("Frost lance")
    form.get_by_label("magic-user").check()
    form.locator("[name='does.damage']").fill("lots")
    form.get_by_label("Saving throw").select_option("spells")
    form.get_by_label("A save only halves").check()
    button(page, "Add it, and save the house rules").click()
    expect(form.get_by_role("alert")).to_contain_text("damage")
    form.locator("[name='does.damage']").fill("2d6")
    button(page, "Add it, and save the house rules").click()
    expect(page.locator("#findings .nature")).to_contain_text("takes 2d6; a save against spells halves it")
