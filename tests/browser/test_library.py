from browser.tabletop import button, ready
from importing.test_forms import OSE
from playwright.sync_api import expect


def test_a_file_goes_into_the_library_is_found_as_one_types_and_is_fought(table):
    page = table.referee("/library")
    rows = {
        "name": "beasts.csv",
        "mimeType": "text/csv",
        "buffer": "Name;AC;HD\nGnäsher;7;2\nWisp;3;1".encode("cp1252"),
    }
    page.locator("[type=file]").set_input_files(rows)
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
    page.get_by_role("link", name="Fight Mire Hound").click()
    expect(ready(page).locator("#preview")).to_contain_text("1d8/1d4/1d4")
