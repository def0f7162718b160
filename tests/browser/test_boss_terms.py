"""The single roll is agreed in one form, and is on the player's phone before Ready."""

from playwright.sync_api import expect

from browser.tabletop import button

from web.desk import fight_file

HEROES = [f'{{ name = "{name}", class = "fighter", level = 4, hp = 30 }}' for name in ("Asa", "Bo")]
OGRES = '{ like = "ogre", count = 2, boss = { openings = ["eye"] } }'


def test_the_terms_that_are_agreed_are_on_the_phone_and_are_rolled(table):
    table.api.start('scale = "fantastic"\n' + fight_file(HEROES, [OGRES]))
    table.play_until("Party: orders")
    page, phone = table.referee(), table.phone("Sam", "Asa")
    second = page.get_by_role("region", name="The openings of Ogre 2")
    button(second, "Won: eye").click()
    expect(page.locator(".boss header b")).to_have_text(["0 of 1", "1 of 1"])
    expect(phone.locator(".orders")).to_contain_text("at Ogre 2 Slay, one attack roll, stakes: lose weapon.")
    button(phone, "Ready").tap()
    expect(phone.get_by_text("You are ready")).to_be_visible()

    button(page, "Terms and openings: Ogre 2").click()
    page.get_by_label("Stakes").fill("thrown down")
    page.locator("[name=roll]").select_option("strike")
    page.get_by_label("Target").fill("8")
    expect(page.locator("dialog .preview")).to_contain_text(
        "Asa, Bo: succeeds 28%, partly 14%"
    )  # 10 and 5 in 36
    button(page, "Agree the terms").click()
    agreed = "target 8 on 2d6, stakes: thrown down; succeeds 28%, partly 14%, the stakes fall 58%"
    expect(phone.locator(".orders")).to_contain_text(agreed)
    expect(button(phone, "Ready")).to_be_visible()

    button(page, "Terms and openings: Ogre 2").click()
    page.get_by_label("Opening", exact=True).fill("left eye")
    button(page, "Correct").click()
    expect(page.locator(".boss .what")).to_have_text(["eye", "left eye"])
    phone.locator(".orders button").tap()
    button(phone, "Give the order").tap()
    button(phone, "Ready").tap()
    table.play_until("Asa, fantastic strike at Ogre 2")
    table.api.do("answer", dice=[9])
    assert table.api.figures()["Ogre 2"]["status"] == "dead"


def test_many_bosses_leave_the_next_roll_in_sight(table):
    table.api.start("5 ogres", scale="fantastic", openings=["back", "eye"])
    expect(table.referee().locator("#cursor")).to_be_in_viewport(ratio=1)
