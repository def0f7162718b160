"""Before and after a fight: setting up, the party, the printed sheet, and names on every page."""

import re
from itertools import product

import pytest
from playwright.sync_api import expect

from browser.tabletop import button, hit_points, prompt, ready, row

IMPS = (
    "Ditch imps (3): Init +2; Atk nip +0 melee (1 point); AC 11; HD 1d6; hp 5, 2, 4; MV 30'; Act 1d20; SV Fort\n"
    "+0, Ref +2, Will +0;"
)
HUES = ("Red", "Grey", "Black", "White", "Green", "Blue", "Brown")
BEASTS = ("boar", "bear", "cat", "dog", "elk", "fox", "rat", "bat")
SIXTY = {
    "in crowds": "30 gob\n10 orc\n8 skeleton\n6 zombie\n2 ogre",
    "all different": "\n".join(f"{hue} {beast}: AC 6, HD 2, hp 7" for hue, beast in product(HUES, BEASTS)),
}


@pytest.mark.parametrize(
    ("typed", "previewed", "figures"),
    [("3 brig", r"3 × Brigand", 3), ("AC 6 HD 1", r"1\s*6\?\s*1d6", 1), (IMPS, r"3 × Ditch imp.*5, 2, 4", 3)],
    ids=["a few letters", "just invented", "a paste"],
)
def test_foes_are_previewed_and_fielded(table, typed, previewed, figures):
    page = table.referee()
    expect(page.get_by_label("Against whom?")).to_be_focused()
    page.keyboard.insert_text(typed)
    expect(page.locator("#preview tbody")).to_contain_text(re.compile(previewed, re.S))
    page.keyboard.press("Control+Enter")
    expect(prompt(page)).to_have_text("Party, initiative")
    expect(page.locator("#side-2 .figure")).to_have_count(figures)


def test_a_mistake_is_explained_and_a_fight_can_be_kept_under_a_pack_of_ones_own(table):
    (table.server.campaign.parent / "house.toml").write_text('parent = "odd"\n')
    page = table.referee()
    page.keyboard.insert_text("2 gobblins")
    expect(page.locator("#preview")).to_contain_text("did you mean")
    page.get_by_label("Against whom?").fill("2 gob")
    page.locator("select[name=rules]").select_option(label="a pack file…")
    page.get_by_role("textbox", name="Pack file").fill("house.toml")
    button(page, "Keep it for later").click()
    expect(page.locator("#list-prepared")).to_contain_text("house")
    expect(page.get_by_label("Against whom?")).to_have_value("")
    button(page, "Start Goblin ×2").click()
    expect(page.locator(".billing")).to_contain_text("house")


def test_a_character_is_written_up_wounded_and_healed(table):
    page = table.referee("/party")
    button(page, "Add a character").click()
    page.get_by_label("Name").fill("Wat")
    page.get_by_label("Hit points now").fill("2")
    page.get_by_role("combobox", name="Weapon", exact=True).fill("banjo")
    button(page, "Keep").click()
    expect(page.locator("dialog .error")).to_contain_text("banjo")
    page.get_by_role("combobox", name="Weapon", exact=True).fill("spear")
    button(page, "Keep").click()
    expect(page.locator(".cards li:has(h3 a:text-is('Wat'))")).to_contain_text("2/6")
    button(page, "Heal everyone").click()
    expect(page.locator(".cards li:has(h3 a:text-is('Wat'))")).to_contain_text("6/6")


def test_the_sheet_shows_parries_and_says_no_harm_once(table):
    page = table.page(f"/fights/{table.example('Eustace')}/sheet", table.api.link)
    expect(page.locator("table").nth(1)).to_contain_text(re.compile("midi parry.*minor parry.*midi parry"))
    page.goto(f"/fights/{table.api.start('wight')}/sheet")
    expect(page.locator("tr", has_text="longbow, to").locator("td")).to_have_text("no harm")


@pytest.mark.parametrize("foes", SIXTY)
def test_the_sheet_is_one_page_with_sixty_figures(table, foes):
    card = table.api.post("/api/fights", {"foes": SIXTY[foes]})
    page = table.page(f"/fights/{card['id']}/sheet", table.api.link)
    expect(page.locator(".points span")).to_have_count(60)
    for paper in ("A4", "Letter"):
        assert len(re.findall(rb"/Type\s*/Page\b", page.pdf(format=paper))) == 1


def test_a_name_stays_text_on_every_page(table):
    name = "=1+1\"'><img src=x>&amp;{{7}}<script>alert(1)</script>"

    def expect_text(page, place="main"):
        expect(page.locator(place)).to_contain_text(name)
        expect(page.locator("main script, dialog script, img[src=x]")).to_have_count(0)

    hero = table.api.post("/api/party", {"name": name, "character_class": "cleric", "max_hp": 9})
    fight = table.api.start("orc", title=name, party=[hero["id"]], initiative="listed")
    table.api.do("revise", who="Orc", name=f"{name} too")
    referee, sam = table.referee(), table.join(name, name)
    referee.keyboard.type("a2\n")
    expect_text(referee, "#log")
    for page in (referee, sam, table.screen()):
        expect(hit_points(page, name)).to_have_text("7")
        expect(row(page, f"{name} too")).to_be_visible()
        expect_text(page)
    for keys in ("o", "s", "a\n"):
        referee.keyboard.type(keys)
        expect_text(referee, "dialog[open]")
        referee.keyboard.press("Escape")
    sam.locator(".orders button").tap()
    expect_text(sam, "dialog[open]")
    button(sam, "Give the order").tap()
    expect(sam.get_by_role("dialog")).to_be_hidden()
    for path in (f"/fights/{fight}/sheet", "/party", "/players", "/fights"):
        referee.goto(path)
        expect_text(referee)
    ready(referee).get_by_label("Against whom?").fill(f"{name}: AC 6, HD 1, hp 3")
    expect(referee.locator("#preview")).not_to_be_empty()
    expect_text(referee)


def test_the_field_in_hand_stays_clear_of_the_start_bar_as_the_preview_grows(table):
    page, held = table.referee(), []
    page.route("**/part/preview", lambda route: held.append(route))
    page.get_by_label("Against whom?").fill(SIXTY["in crowds"])
    field = page.get_by_label("Surprised")
    field.focus()
    while not held:
        page.evaluate("new Promise(requestAnimationFrame)")
    held[0].continue_()
    expect(page.locator("#preview tbody")).to_be_visible()
    page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))")
    box = field.bounding_box()
    assert box["y"] + box["height"] <= page.locator("#setup .foot").bounding_box()["y"]
