"""The forms that neither evening needs: each is sent, and does what it says."""

from playwright.sync_api import expect

from browser.tabletop import button, row


def send(page, words):
    page.get_by_role("dialog").get_by_role("button", name=words, exact=True).click()
    expect(page.get_by_role("dialog")).to_be_hidden()


def test_the_partys_forms(table):
    table.api.post("/api/party/hire", {"employer": "Ysolde", "name": "Wat", "dice": 12})
    page = table.referee("/party")
    for opener, sender, chronicled in (
        ("Men-at-arms", "Enlist", "Osric has 20"),
        ("A month passes", "Pay", "A month passes"),
        ("Roll a character", "Roll", "joins the party"),
        ("Loyalty: Wat", "A gift +1", "Wat: a gift"),
    ):
        button(page, opener).click()
        send(page, sender)
        expect(page.locator("#chronicle li").first).to_contain_text(chronicled)
    button(page, "A new player").click()
    page.get_by_label("Player", exact=True).fill("Sam")
    send(page, "Roll their companions")
    expect(page.locator("#chronicle li").first).to_contain_text("Sam plays")
    button(page, "Change Ysolde").click()
    page.get_by_text("Abilities and magic").click()
    page.get_by_label("Usual spells").fill("sleep, charm person")
    send(page, "Keep")
    assert table.api.get("/api/party")[3]["spells"] == ["sleep", "charm person"]


def test_spent_and_lost_points_are_changed_on_the_sheet(table):
    pip = {"name": "Pip", "character_class": "wizard", "max_hp": 4, "rules": "dcc"}
    table.api.post("/api/party", pip | {"spent": {"strength": 3}, "lost": {"luck": 2}})
    page = table.referee("/party")
    button(page, "Change Pip").click()
    page.get_by_label("Strength spent").fill("")
    page.get_by_label("Luck lost").fill("1")
    send(page, "Keep")
    expect(page.get_by_text("Lost for good: 1 Luck")).to_be_visible()
    assert table.api.get("/api/party")[-1]["spent"] == {}


def test_a_battles_forms(table):
    table.api.start("20 orcs", scale="mass", allies="20 heavy foot", party=["Osric"])
    table.play_until("Allies: orders")
    page = table.referee()
    page.keyboard.type("o")
    page.get_by_label("Hold").check()
    send(page, "Give the order")
    expect(page.locator(".orders")).to_contain_text(": hold")
    button(page, "Orcs").click()
    page.locator("[name=lane]").select_option("left")
    send(page, "Change")
    expect(row(page, "Orcs")).to_contain_text("left")
    page.keyboard.type("/")
    page.get_by_label("A new unit").fill("10 knights on the right")
    send(page, "Bring it in")
    expect(row(page, "Knights")).to_contain_text("right")


def test_the_greatest_foe_is_offered_as_a_boss(table):
    table.api.start("Imp: AC 6, HD 1, hp 3\nWyrm: AC 2, HD 9, hp 40", party=["Osric"])
    page = table.referee()
    page.keyboard.type("/")
    page.get_by_label("with the openings").fill("Climb its back; blind it")
    send(page, "Make it one")
    expect(page.locator(".boss :is(h2, .what)")).to_have_text(["Wyrm", "Climb its back", "blind it"])


def test_a_sweep_varies_each_line(table):
    page = table.referee("/lab?tool=sweep&foes=2 orcs&rules=odd")
    page.get_by_label("Vary").fill("Orc.count=2..3\nmorale=true,false")
    page.get_by_label("Fights of each").fill("5")
    button(page, "Sweep").click()
    expect(page.locator(".figures tbody tr")).to_have_count(4)


SIEGE = """
rules = "chainmail"
scale = "mass"
options = { battle_moves = "simultaneous" }
lane = [{ name = "left", terrain = "marsh" }, { name = "centre", terrain = { kind = "wall", at = 20 } }]

[[side]]
name = "Host"
orders = "hold"
units = [
  "20 levies in the centre",
  "catapult in the centre",
  { name = "Mage", like = "wizard", joins = "Levies" },
  { name = "Orm", like = "hero", lane = "left" },
]

[[side]]
name = "Town"
orders = "hold"
units = [{ name = "Guard", like = "heavy foot", lane = "centre" }]
"""


def test_a_spell_a_heros_joining_and_a_battering_are_ordered_from_the_page(table):
    table.api.start(SIEGE, party=[])
    table.api.do("auto", side="Town")
    page = table.referee()
    dialog = page.get_by_role("dialog")
    for who, action, picks, said in (
        ("Mage", "Cast", {"Spell": "slowness", "At": "Guard"}, "cast slowness at Guard"),
        ("Orm", "Join troops", {"The unit": "Levies"}, "join Levies"),
        ("Catapult", "Batter the wall", {}, "batter the defences"),
    ):
        page.locator(f'[data-dialog^="/part/order?who={who}"]').first.click()
        dialog.get_by_text(action, exact=True).click()
        for label, option in picks.items():
            dialog.get_by_role("combobox", name=label).select_option(option)
        send(page, "Give the order")
        expect(page.locator("#prompt")).to_contain_text(said)
    table.api.do("answer")
    expect(row(page, "Guard")).to_contain_text("slowness")
    expect(row(page, "Orm")).to_contain_text("among Levies")
    expect(page.locator("#log")).to_contain_text("12 of 16 left")
    expect(page.locator(".map")).to_contain_text("wall at 20″ (12 of 16 left)")
    expect(row(page, "Catapult")).to_contain_text("centre, at 0″")
