"""A B/X fight from its set-up, with an optional rule, to a retreat that is declared before initiative."""

from playwright.sync_api import expect

from browser.tabletop import button, prompt, ready


def test_an_optional_rule_is_ticked_and_a_fighter_retreats(table):
    table.api.post(
        "/api/party", {"name": "Asa", "character_class": "fighter", "level": 1, "rules": "bx", "max_hp": 50}
    )
    page = table.referee("/fights")
    rule = page.get_by_label("Variable weapon damage")
    expect(rule).to_have_count(0)
    page.locator("select[name=rules]").select_option("bx")
    rule.check()
    for pick in page.locator("input[name=party]").all()[:-1]:
        pick.uncheck()
    page.get_by_label("Against whom?").fill("ogre")
    page.keyboard.press("Control+Enter")
    page.wait_for_url(lambda url: not url.endswith("/fights"))
    ready(page)
    table.play_until("Asa at Ogre")
    table.api.do("answer", dice=[20])
    assert table.api.fight()["prompt"]["roll"]["dice"] == "1d8"
    table.api.do("answer", dice=[1])
    table.play_until("Party, initiative")
    page.get_by_text("Does anyone leave the melee?").click()
    button(page, "Asa retreats").click()
    expect(page.get_by_text("Declared: Asa flees.").first).to_be_visible()
    expect(prompt(page)).to_have_text("Party, initiative")
