"""A duel between two phones."""

from playwright.sync_api import expect

from browser.tabletop import button, prompt, ready, seal


def face_off(table, scale):
    """Set up from the referee's page, as far as the first picks."""
    referee = table.referee("/fights")
    for name in ("Anselm", "Ysolde"):
        referee.get_by_label(name).uncheck()
    referee.get_by_label("Scale").select_option(scale)
    referee.get_by_role("button", name="Start", exact=True).click()
    referee.wait_for_url("/")
    while table.api.fight()["prompt"]["kind"] != "sealed":
        table.api.do("answer")
    return ready(referee)


def cards(page):
    return page.locator(".duel .card")


def test_neither_phone_receives_the_others_pick_before_the_reveal_nor_after_an_undo(table):
    referee, osric, hild = face_off(table, "duel"), table.phone("One", "Osric"), table.phone("Two", "Hild")
    frames = []
    hild.on("websocket", lambda socket: socket.on("framereceived", lambda frame: frames.append(frame)))
    ready(hild.reload() and hild)

    def all_that_hild_can_get():
        """Her page and her view, less the ids that never repeat."""
        expect(hild.locator(".duel .state")).to_have_text(["ready", "picking…"])
        return hild.locator("#hand").inner_html(), hild.request.get("/api/view").json()["fight"]

    def undo():
        referee.keyboard.press("u")
        expect(hild.locator(".duel .state")).to_have_text(["picking…", "picking…"])

    seal(osric, "Aggressive")
    expect(prompt(osric)).to_have_text("Waiting for the other")
    under_aggressive = all_that_hild_can_get()
    undo()
    seal(osric, "Deceptive")
    assert all_that_hild_can_get() == under_aggressive

    seal(hild, "Aggressive")
    for page in (osric, hild, referee):
        expect(cards(page)).to_have_text(["Deceptive, the better", "Aggressive"])
    undo()
    expect(cards(hild)).to_have_text(["", ""])
    seal(osric, "Defensive")
    assert all_that_hild_can_get() == under_aggressive
    assert frames
    assert all(frame.replace(" ", "").startswith('{"revision":') and "," not in frame for frame in frames)


def test_with_no_phones_the_referee_keys_in_both_cards(table):
    referee = face_off(table, "duel")
    expect(prompt(referee)).to_have_text("Osric: pick a tactic")
    referee.keyboard.press("2")
    expect(prompt(referee)).to_have_text("Hild: pick a tactic")
    expect(cards(referee)).to_have_text(["", ""])
    referee.keyboard.press("3")
    expect(cards(referee)).to_have_text(["Defensive, the better", "Deceptive"])


def test_a_jouster_is_told_why_a_seat_is_forbidden_and_picks_again(table):
    face_off(table, "joust")
    osric, hild = table.phone("One", "Osric"), table.phone("Two", "Hild")
    picker = table.api.fight()["prompt"]["pickers"][0]
    bar = picker["bars"][0]
    osric.locator("select[name=aim]").select_option(bar["pick"][0])
    osric.locator("select[name=seat]").select_option(bar["pick"][1])
    button(osric, "Seal it").tap()
    expect(osric.locator(".tilt .error")).to_contain_text(bar["reason"], ignore_case=True)
    barred = [each["pick"] for each in picker["bars"]]
    osric.locator("select[name=seat]").select_option(
        next(seat for seat in picker["menus"][1] if [bar["pick"][0], seat] not in barred)
    )
    button(osric, "Seal it").tap()
    expect(hild.locator(".duel .state")).to_have_text(["ready", "picking…"])
