"""A game night with no module, by the pages alone."""

import re

from playwright.sync_api import expect

from browser.tabletop import button, hit_points, press, ready, row, seal

ROOM = """12. GUARD ROOM. Two hobgoblins dice on a barrel.
Hobgoblins (2): AC 6; MV 9"; HD 1+1; hp 6, 5; #AT 1; D 1-8; ML 8. Each carries 2d6 sp.
Under the barrel is a sack of 400 gp."""
ASKED = """() => [document.querySelector("#prompt h2").textContent, { ...document.querySelector(".dice")?.dataset }]"""


def play_until(page, words):
    """The party's dice show their most, and the foes' their least. What is proposed stands."""
    for _ in range(60):
        heading, dice = page.evaluate(ASKED)
        if words in heading:
            return
        is_ours = heading.startswith(("Party", "Allies", "Osric", "Wat"))
        press(page, dice["most" if is_ours else "least"] if dice else " ")
    raise AssertionError(f"the fight never came to {words}")


def set_up(page, foes, party, scale="blow by blow"):
    page.get_by_role("link", name="Fights", exact=True).click()
    ready(page).get_by_label("Against whom?").fill(foes)
    page.get_by_label("Scale").select_option(label=scale)
    for box in page.locator("[name=party]:checked").element_handles():
        if box.evaluate("box => box.parentElement.innerText").split()[0] not in party:
            box.evaluate("box => box.click()")


def start(page):
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_in_viewport(ratio=1)
    page.get_by_label("Against whom?").press("Control+Enter")
    page.wait_for_url("/")
    ready(page)


def make_the_party(page):
    page.get_by_role("link", name="Party", exact=True).click()
    button(ready(page), "Hire").click()
    page.get_by_label("To", exact=True).fill("Wat")
    page.get_by_label("Class").select_option("fighting-man")
    page.get_by_label("Reaction").fill("12")
    page.get_by_label("Fee").fill("50")
    expect(page.get_by_label("Overrule")).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.locator("dialog .error")).to_contain_text("less than 100 coins")
    page.get_by_label("Overrule").check()
    button(page, "Make the offer").click()
    expect(page.locator(".cards li", has_text="serves Osric")).to_contain_text("Wat")


def fight_the_room(page):
    set_up(page, ROOM, ["Osric", "Wat"])
    expect(page.locator("#preview tbody")).to_contain_text(re.compile(r"2 × Hobgoblin.*6, 5", re.S))
    start(page)
    expect(page.locator("#prompt")).to_contain_text("Type what your dice show")
    play_until(page, "Osric, damage")
    press(page, "1")
    press(page, "u")
    expect(hit_points(page, "Hobgoblin 1")).to_have_text("6")
    play_until(page, "Victory to Party")


def settle(page):
    """Two foes of level 2, at 100 a level, and 400 coins make 800. The hireling's half share is a third of it."""
    button(page, "Settle experience").click()
    page.get_by_label("Treasure").fill("400")
    expect(page.locator("dialog tr", has_text="Wat")).to_contain_text("1/3 of 800")
    button(page, "Settle it").click()
    expect(page.locator("#chronicle")).to_contain_text(re.compile(r"Wat gains \d+ experience and 133 coins"))


def clear_a_rabble(page):
    set_up(page, "kobold", ["Osric"])
    button(page, "Make it one roll").click()
    start(page)
    expect(page.locator("#quick")).to_contain_text("Careful")
    play_until(page, "Victory to Party")


def duel_in_a_battle(table, page):
    set_up(page, "20 orcs", ["Osric"], "a battle")
    page.get_by_role("textbox", name="The party’s army").fill("20 heavy foot")
    page.get_by_label("A person picks").check()
    start(page)
    page.keyboard.type("/")
    button(page, "Add one").click()
    page.get_by_label("Who arrives?").fill("Warlord: AC 4, HD 4, hp 18")
    page.keyboard.press("Control+Enter")
    expect(row(page, "Warlord")).to_be_visible()
    page.keyboard.type("/")
    button(page, "Challenge").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    play_until(page, "pick a tactic")
    sam, kit = table.join("Sam", "Osric"), table.join("Kit", "Warlord")
    seal(sam, "Aggressive")
    seal(kit, "Defensive")
    for each in (page, sam, kit):
        expect(each.locator(".duel .card")).to_have_text(["Aggressive, the better", "Defensive"])
    expect(hit_points(kit, "Warlord")).to_have_count(0)


def strike_a_boss(table, page):
    set_up(page, "troll", ["Osric"], "a boss")
    page.get_by_label("The first foe’s openings").fill("Climb its back\nFind the old wound")
    start(page)
    for opening in ("Climb its back", "Find the old wound"):
        button(page, f"Won: {opening}").click()
        expect(button(page, f"Close: {opening}")).to_be_visible()
    play_until(page, "Party: orders")
    assert table.server.stop() == 0
    expect(page.get_by_text("Reconnecting")).to_be_visible()
    table.server.start()
    ready(page.goto(table.server.link) and page)
    expect(page.locator(".orders")).to_contain_text("Osric makes the single roll")
    play_until(page, "Victory to Party")


def test_a_game_night(table):
    page = table.referee()
    make_the_party(page)
    fight_the_room(page)
    settle(page)
    clear_a_rabble(page)
    duel_in_a_battle(table, page)
    strike_a_boss(table, page)
    page.get_by_role("link", name="The next fight").click()
    button(ready(page), "Resume Orcs ×20").click()
    expect(page.locator("#scales .now")).to_contain_text("Duel")


def test_a_feat_is_tried_outside_combat(table):
    """Superhero +1 with +3 of magic, against 11: a 7 equals the target."""
    page = table.referee("/party")
    button(page, "A feat").click()
    for name, value in {
        "what": "<b>Brøtfr</b> leaps",
        "rank": "Superhero+1",
        "target": "11",
        "bonus": "3",
    }.items():
        page.locator(f"dialog [name={name}]").fill(value)
    page.locator("dialog [name=dice]").fill("7")
    button(page, "Try it").click()
    told = r"<b>Brøtfr</b> leaps: 2d6\+4, needs over 11: success 15 in 36 .* = 11\. Partial success\."
    expect(page.locator(".annals li").first).to_have_text(re.compile(told))
