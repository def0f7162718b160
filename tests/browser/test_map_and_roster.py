"""What the table shows of a battle and of each figure."""

from playwright.sync_api import expect

from browser.tabletop import button, row

CUT_OFF = """(map) => {
  const frame = map.getBoundingClientRect();
  const isCut = ({ left, right, bottom }) => left < frame.left || right > frame.right || bottom > frame.bottom;
  return [...map.querySelectorAll(".block .body")].map((body) => isCut(body.getBoundingClientRect()));
}"""
DCC = """rules = "dcc"
options = { initiative = "listed" }
[[side]]
name = "Party"
members = [{ name = "Brand", class = "warrior", level = 3, hp = 9 }, { name = "Pip", class = "thief", level = 2 }]
[[side]]
name = "Foes"
members = [{ name = "Brute", hd = 1, hp = 9 }, { name = "Raider", hd = 1, hp = 9 }]"""


def test_the_map_shows_every_unit_in_type_that_can_be_read(table):
    table.example("dragon's gate")
    for page in (table.referee(viewport={"width": 1280, "height": 720}), table.phone("Sam"), table.screen()):
        assert page.locator(".map").evaluate(CUT_OFF) == [False] * 8
        assert page.locator(".block .count").first.bounding_box()["height"] >= 11


def test_the_roster_counts_down_and_the_helpless_can_be_slain(table):
    """A thief of level 2 bleeds for this round and two more. Morale is 11 on a d20, and neither foe has any Will."""
    table.api.start(DCC)
    table.play_until("Party: orders")
    table.api.do("condition", who="Brute", condition="prone", rounds=2)
    table.api.do("condition", who="Brand", condition="prone", until="Pip")
    table.api.do("condition", who="Raider", condition="asleep")
    table.api.do("hp", who="Pip", hp=0)
    referee, sam = table.referee(), table.phone("Sam", "Brand")
    for page in (referee, sam):
        expect(row(page, "Pip")).to_contain_text("dying (3 rounds left)")
        expect(row(page, "Brand")).to_contain_text("prone (until Pip's turn)")
    expect(row(referee, "Brute").locator(".facts > span")).to_contain_text(["(2 rounds left)", "morale 11+"])
    expect(row(sam, "Brute").locator(".facts")).to_have_text("prone")

    table.api.do("skip", round=True)
    table.api.do("answer", yes=True)  # their morale
    expect(row(referee, "Pip")).to_contain_text("dying (2 rounds left)")
    expect(row(referee, "Brute")).to_contain_text("prone (1 round left)")
    for name, label, fate in (("Raider", "Slain", "dead"), ("Pip", "Remove", "removed")):
        row(referee, name).locator(".who").click()
        button(referee, label).click()
        expect(row(referee, name).locator(".tag")).to_have_text(fate)
