"""The referee at a fight, by keyboard."""

import re
from importlib.resources import files

import pytest
from playwright.sync_api import expect

from browser.tabletop import button, hit_points, letter, prompt, row, slow_answer

EUSTACE = (files("firstblow.play") / "examples" / "eustace.toml").read_text()
ROLLED_INITIATIVE = [("Bishop, initiative", "5"), ("Brigands, initiative", "2"), ("Move first?", " ")]
THE_ROUND = [
    ("Bishop: orders", " "),
    ("Brigands: orders", " "),
    ("Bishop: parries", " "),
    ("Spearman at Eustace", "8"),
    ("Flail man at Eustace", "10"),
    ("Flail man, damage to Eustace", "2"),
    ("Swordsman at Eustace", "6"),
    ("Eustace at Swordsman", "11"),
    ("Eustace, damage to Swordsman", "2"),
    ("Eustace, riposte at Spearman", "9"),
    ("Eustace, damage to Spearman", "3"),
    ("Eustace, speed blow at Spearman", "5"),
    ("Eustace, speed blow at Flail man", "4"),
    ("Brigands, morale", "8"),
]


def expect_the_round_played(page):
    expect(page.locator("#log")).to_contain_text("rolled 8: they stay")
    for name, hp in {"Eustace": "18", "Spearman": "2", "Swordsman": "0", "Flail man": "3"}.items():
        expect(hit_points(page, name)).to_have_text(hp)


@pytest.mark.parametrize(("initiative", "pressed"), [("listed", 16), ("side", 19)])
def test_the_eustace_round_takes_25_keys_or_fewer(table, initiative, pressed):
    if initiative == "listed":
        table.example("Eustace")
    else:
        table.api.start(EUSTACE.replace('"listed"', '"side"'))
    page = table.referee()
    page.evaluate("window.pressed = 0; addEventListener('keydown', () => window.pressed++, true)")
    for asked, keys in ROLLED_INITIATIVE * (initiative == "side") + THE_ROUND:
        expect(prompt(page)).to_contain_text(asked)
        expect(page.locator("#cursor")).to_be_focused()
        page.keyboard.type(keys)
    expect_the_round_played(page)
    assert page.evaluate("window.pressed") == pressed <= 25


def test_a_whole_round_can_be_typed_ahead_of_the_server(table):
    table.example("Eustace")
    page = table.referee()
    with slow_answer(page):
        page.keyboard.type("".join(keys for _, keys in THE_ROUND))
    expect_the_round_played(page)


def test_a_roll_shows_what_the_dice_need_and_why(table):
    table.example("Eustace")
    table.play_until("Flail man at")
    page = table.referee()
    expect(page.locator(".terms")).to_have_text(
        re.compile(r"9\+on 2d6\s+for a total of 7, with\s*−2 parry\s+28%")
    )
    page.keyboard.type("+")
    expect(page.locator(".need b")).to_have_text("8+")
    page.keyboard.type("-----")
    expect(page.locator(".terms")).to_have_text(re.compile(r"^\s*2d6\s+out of reach.*0%", re.S))
    page.keyboard.type("y")
    expect(prompt(page)).to_have_text("Flail man, damage to Eustace")
    page.keyboard.type("9")
    expect(page.locator("#toast")).to_contain_text("9")
    page.keyboard.type(".")
    expect(prompt(page)).to_have_text("Swordsman at Eustace")
    expect(hit_points(page, "Eustace")).to_have_text("20")


@pytest.mark.parametrize(
    ("damage", "attack", "keys", "rolled"),
    [
        ("1d10", "2\n", "0", 10),
        ("1d10", "02", "1\n", 1),
        ("1d100", "20", "00", 100),
        ("1d100", "1\n", "07", 7),
    ],
)
def test_dice_are_typed_as_they_read(table, damage, attack, keys, rolled):
    table.example("A Hero and an ogre")
    table.api.do("revise", who="Osric", damage=damage, attack=30)
    table.play_until("Osric at")
    page = table.referee()
    page.keyboard.type(attack)
    expect(page.locator("#log")).to_contain_text(f"on 1d20; rolled {int(attack)},")
    table.play_until("Osric, damage")
    expect(prompt(page)).to_contain_text("Osric, damage")
    page.keyboard.type(keys)
    expect(page.locator("#log")).to_contain_text(re.compile(rf"damage to Ogre: \w+; rolled {rolled}\b"))


def test_plain_damage_takes_three_keys_and_can_heal_or_set(table):
    table.example("Eustace")
    page = table.referee()
    for keys, hp in (("a7\n", "13"), ("a+2\n", "15"), ("a=4\n", "4"), ("u", "15"), ("r", "4")):
        page.keyboard.type(keys)
        expect(hit_points(page, "Eustace")).to_have_text(hp)
        expect(page.locator("#cursor")).to_be_focused()


def test_one_saving_throw_is_called_for_several_figures(table):
    table.api.start("3 gob")
    page = table.referee()
    page.keyboard.type("s")
    for name in ("Breath", "Hild", "Goblin 2"):
        page.get_by_role("dialog").get_by_label(name).check()
    page.keyboard.press("Enter")
    for name, keys in (("Hild", "12"), ("Goblin 2", "2")):
        expect(prompt(page)).to_have_text(f"{name} saves against breath")
        page.keyboard.type(keys)
    expect(page.locator("#log")).to_contain_text(
        re.compile("Hild saves.*saved.*Goblin 2 saves.*failed", re.S)
    )


def test_haggling_moves_the_odds_and_the_terms_are_kept(table):
    table.api.start("2 gob\nogre", initiative="listed")
    page = table.referee()
    page.keyboard.type("o")
    page.get_by_label("Fantastic strike").check()
    expect(page.locator("#feat-foe option")).to_have_text(["Ogre"])
    success, target = page.locator("[data-shows=success]"), page.get_by_label("Target")
    expect(target).to_have_value("9")
    expect(success).to_have_text("17%")
    target.press("ArrowDown")
    expect(success).to_have_text("28%")
    target.press("Enter")
    expect(page.locator(".orders")).to_contain_text("fantastic strike at Ogre (slay, target 8")
    expect(page.locator("#cursor")).to_be_focused()
    page.keyboard.type("o")
    expect(target).to_have_value("8")


def test_live_odds_appear_and_are_drawn_as_they_move(table):
    table.work_out_odds()
    table.example("Eustace")
    page = table.referee()
    expect(page.locator("#odds:not(.stale) dd")).to_have_text([re.compile(r"\d%")] * 3)
    page.keyboard.type("a=0\n")
    expect(page.locator("#odds .death dd")).to_have_text("100%")
    points = page.locator("polyline.death").get_attribute("points").split()
    heights = [float(point.split(",")[1]) for point in points]
    assert heights[0] > 60 > heights[-1] == 0


def test_the_question_mark_shows_the_keys_and_escape_goes_back_to_the_roll(table):
    table.example("Eustace")
    page = table.referee()
    page.keyboard.type("?")
    expect(page.get_by_role("dialog", name="Keys")).to_contain_text("Undo")
    page.keyboard.press("Escape")
    expect(page.locator("#cursor")).to_be_focused()


def test_a_crowd_is_one_row_and_its_like_orders_are_one_line(table):
    osric = table.api.get("/api/party")[0]["id"]
    table.api.start("6 gob", party=[osric], initiative="listed")
    page = table.referee()
    page.keyboard.type(" ")
    expect(page.locator(".orders li")).to_have_text([re.compile("Goblin 1–6: each strikes Osric")])
    page.locator(".orders button").click()
    page.get_by_label("Wait").check()
    button(page, "Give the order").click()
    expect(page.locator(".orders li")).to_have_text([re.compile("Goblin 1–6: each waits")])
    expect(page.locator("summary")).to_contain_text("fighting Osric")
    expect(row(page, "Goblin 6")).to_be_hidden()
    page.locator("summary").click()
    expect(page.locator("#cursor")).to_be_focused()
    page.keyboard.type(f"{letter(page, 'Goblin 6')}=0\n")
    expect(page.locator("summary")).to_contain_text("5 of 6")
    expect(row(page, "Goblin 6")).to_be_visible()


def test_a_side_can_roll_itself_and_figures_can_arrive(table):
    table.example("Eustace")
    page = table.referee()
    page.get_by_role("switch", name="Brigands: rolls itself").click()
    expect(page.get_by_role("switch", name="Brigands: rolls itself")).to_be_checked()
    page.keyboard.type(" ")
    expect(prompt(page)).to_have_text("Bishop: parries")
    page.keyboard.type("*")
    page.get_by_label("Who arrives?").fill("ogre")
    page.keyboard.press("Control+Enter")
    expect(row(page, "Ogre")).to_be_visible()


def test_luck_is_offered_only_for_a_roll_that_there_is(table):
    table.api.post("/api/party", {"name": "Sigrun", "character_class": "wizard", "max_hp": 9, "rules": "dcc"})
    table.api.start("Brute: Init +0; AC 15; HD 1d8", rules="dcc", party=["Sigrun"], initiative="listed")
    table.play_until("Sigrun at")
    page = table.referee()
    page.keyboard.type("!")
    expect(page.locator("dialog .pick")).to_have_text(["The one about to be made"])
    page.keyboard.press("Enter")
    expect(page.locator("#prompt .working")).to_contain_text("Luck")
