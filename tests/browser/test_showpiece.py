"""All five scales from the referee's keyboard, with a phone looking on."""

from playwright.sync_api import expect

from browser.tabletop import button, press, prompt, ready

UNBEATABLE = 900  # the table's dice have no seed, and the party must live to meet the dragon


def play_until(table, page, reached):
    """Each scale's first question of each kind is answered by key. Returns the scales that the heading has lit."""
    lit, fight = {}, table.api.fight()
    while not reached(fight):
        asked = fight["prompt"]
        is_blow = (
            asked["heading"].startswith(("Osric", "Hild", "Anselm"))
            and asked["roll"]
            and asked["roll"]["check"]
        )
        now = next(each["scale"] for each in fight["scales"] if each["now"]), asked["kind"]
        if now in lit:
            fight = table.api.do("answer", yes=is_blow or None)
            continue
        expect(page.locator("#live")).to_have_attribute("data-question", table.api.view()["question"])
        lit[now] = " ".join(page.locator("#scales .now").inner_text().split())
        press(page, "y" if is_blow else " ")
        fight = table.api.fight()
    expect(page.locator("#live")).to_have_attribute("data-question", table.api.view()["question"])
    return " ".join(lit.values())


def test_the_showpiece_is_played_through_with_a_restart_in_the_middle(table):
    table.example("dragon's gate")
    for name in ("Osric", "Hild", "Anselm"):
        table.api.do("hp", who=name, hp=UNBEATABLE, max_hp=UNBEATABLE)
    table.api.do("auto", side="Horde")
    page, phone = table.referee(), table.phone("Sam", "Osric")
    expect(page.locator(".battlefield .map")).to_contain_text("Wolf riders")

    lit = play_until(table, page, lambda fight: fight["quick"])
    expect(page.locator("#quick")).to_contain_text("Careful")
    lit += play_until(table, page, lambda fight: fight["prompt"]["kind"] == "sealed")
    expect(page.locator("#plot .done")).to_have_text(["✓ Silence the catapult"])

    before = prompt(page).inner_text(), page.locator("#log").inner_text()
    table.server.restart()
    ready(page.reload() and page)
    assert (prompt(page).inner_text(), page.locator("#log").inner_text()) == before

    lit += play_until(table, page, lambda fight: fight["bosses"] and "Round" in scale_now(fight))
    expect(phone.locator(".boss li")).to_have_count(1)
    assert "missing scale" not in phone.content()
    button(page, "Won: Find the missing scale").click()
    expect(phone.locator(".boss li.won")).to_contain_text("Find the missing scale")
    page.keyboard.press("Escape")

    lit += play_until(
        table, page, lambda fight: "Achieved: Slay the dragon." in lines(fight) or fight["over"]
    )
    if not table.api.fight()["over"]:
        table.api.do("auto", side="Marches")
    expect(page.locator("#plot .done")).to_have_count(3)
    assert table.api.fight()["over"]
    assert all(scale in lit for scale in ("Battle turn", "quick", "tactical", "Duel", "fantastic"))


def scale_now(fight):
    return next(each["label"] for each in fight["scales"] if each["now"])


def lines(fight):
    return [line["text"] for line in fight["log"]]
