"""However a number is typed, it is entered once, as that number, and nothing else is."""

from playwright.sync_api import expect

from browser.tabletop import hit_points, prompt, slow_answer

HASTY = """(keys) => {
  window.isHasty = true;
  const type = (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
  const asked = live.dataset.turn;
  live.addEventListener("shown", () => live.dataset.turn !== asked && keys.splice(0).forEach(type));
}"""


def log(table):
    return [line["text"] for line in table.api.fight()["log"]]


def type_and_wait(page, keys):
    """Keys are read in order, so when the last has opened its dialog the rest have been read."""
    page.keyboard.type(f"{keys}?")
    expect(page.get_by_role("dialog", name="Keys")).to_be_visible()
    page.keyboard.press("Escape")


def test_enter_after_a_die_that_needed_none_does_nothing_more(table):
    table.api.start("3 goblins", initiative="side")
    page = table.referee()
    type_and_wait(page, "6\n")
    assert log(table)[1:] == ["Party, initiative: 1d6; rolled 6."]
    page.keyboard.type("\n")
    expect(page.locator("#toast")).to_contain_text("Space")
    type_and_wait(page, "1\n")
    expect(prompt(page)).to_contain_text("Move first?")
    type_and_wait(page, "y\n")
    expect(prompt(page)).to_have_text("Party: orders")
    page.keyboard.type("\n")
    expect(prompt(page)).not_to_have_text("Party: orders")


def test_a_roll_can_be_typed_die_by_die(table):
    table.example("A Hero and an ogre")
    table.api.do("hp", who="Ogre", hp=500, max_hp=500)
    page = table.referee()
    for damage, keys, shown in [
        ("2d6", "3,5\n", "rolled 8 (3, 5)"),
        ("2d6", "3, 5 ", "rolled 8 (3, 5)"),
        ("2d6", "3 5\n", "rolled 8 (3, 5)"),
        ("2d6", "1+5\n", "rolled 6 (1, 5)"),
        ("3d6", "3 + 4+5 ", "rolled 12 (3, 4, 5)"),
        ("2d6", "1,5\n", "rolled 6 (1, 5)"),
        ("3d6", "2,4,5\n", "rolled 11 (2, 4, 5)"),
        ("2d10", "0,3\n", "rolled 13 (10, 3)"),
        ("1d100", "70,3\n", "rolled 73"),
        ("1d100", "00,4\n", "rolled 4"),
        ("1d6", "4,", "rolled 4"),
    ]:
        table.api.do("revise", who="Osric", damage=damage, attack=30)
        table.play_until("Osric at")
        table.api.do("answer", yes=True)
        expect(prompt(page)).to_have_text("Osric, damage to Ogre")
        expect(page.locator(".need b")).to_have_text(damage)
        type_and_wait(page, keys)
        last_roll = [line for line in log(table) if "rolled" in line][-1]
        assert last_roll == f"Osric, damage to Ogre: {damage}; {shown}."


def test_space_after_a_low_roll_still_rolls_the_next(table):
    table.example("Eustace")
    table.play_until("Spearman at")
    page = table.referee()
    page.keyboard.type("3 ")
    expect(page.locator("#log")).to_contain_text("auto-rolled")
    assert "Spearman at Eustace: needs 10 on 2d6; rolled 3, -2 parry = 1: miss." in log(table)


def test_a_comma_takes_back_only_its_own_die(table):
    table.example("Eustace")
    table.play_until("Spearman at")
    page = table.referee()
    with slow_answer(page):
        page.keyboard.type("3,5\n4")
    expect(prompt(page)).to_have_text("Swordsman at Eustace")
    assert "Spearman at Eustace: needs 10 on 2d6; rolled 8 (3, 5), -2 parry = 6: miss." in log(table)
    table.api.do("hp", who="Eustace", damage=3)
    expect(hit_points(page, "Eustace")).to_have_text("17")
    before = log(table)
    page.keyboard.type(",")
    expect(page.locator("#toast")).to_contain_text("4 was entered")
    assert log(table) == before


def test_a_player_cannot_undo_so_a_first_die_waits(table):
    table.example("Eustace")
    table.play_until("Eustace at")
    sam = table.phone("Sam", "Eustace")
    sam.locator(".dice").press_sequentially("3,5\n")
    expect(sam.locator("#log")).to_contain_text("rolled 8")


def test_a_key_that_does_not_belong_in_a_number_is_not_passed_over(table):
    table.example("Eustace")
    table.play_until("Spearman at")
    page, before = table.referee(), log(table)
    for keys in ("a1.5\n", "a1d6\n", "a3,5\n", "1b"):
        page.evaluate("toast.textContent = ''")
        page.keyboard.type(keys)
        expect(page.locator("#toast")).not_to_be_empty()
        assert log(table) == before


def test_what_is_typed_replaces_a_default_even_before_its_dialog_has_opened(table):
    table.api.post("/api/party", {"name": "Sigrun", "character_class": "wizard", "max_hp": 9, "rules": "dcc"})
    table.api.start("Brute: Init +0; AC 15; HD 1d8", rules="dcc", party=["Sigrun"], initiative="listed")
    table.play_until("Sigrun at")
    page, held = table.referee(), []
    page.route("**/part/luck", lambda route: held.append(route), times=1)
    page.keyboard.type("!2\n07")
    while not held:
        page.evaluate("new Promise(requestAnimationFrame)")
    held[0].continue_()
    expect(page.locator("#log")).to_contain_text("rolled 7, +2 Luck burned")

    for keys in ("!", "s", "a\n"):
        page.keyboard.type(keys)
        expect(page.get_by_role("dialog")).to_be_visible()
        filled = [each for each in page.locator("dialog .field input:visible").all() if each.input_value()]
        assert filled
        for field in filled:
            field.click()
            page.keyboard.type("1")
            expect(field).to_have_value("1")
        page.keyboard.press("Escape")
        expect(page.locator("#cursor")).to_be_focused()


def test_what_was_meant_for_a_roll_that_a_player_has_just_made_is_not_entered_for_the_next(table):
    table.example("Eustace")
    table.play_until("Eustace at")
    sam, page = table.api.seat("player", "Eustace", name="Sam"), table.referee()
    page.evaluate(HASTY, [" ", "4"])
    sam.do("answer", dice=[12])
    page.wait_for_function("() => toast.textContent || /Eustace, damage/.test(log.textContent)")
    assert table.api.fight()["prompt"]["heading"].startswith("Eustace, damage")
    page.evaluate("new Promise((done) => setTimeout(done, live.readAt - performance.now() + 1))")
    type_and_wait(page, "1")
    assert any(line.startswith("Eustace, damage") and "rolled 1" in line for line in log(table))
