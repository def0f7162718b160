"""Faults that tools of this kind are known for, as the pages show them."""

import re

from playwright.sync_api import expect

from browser.tabletop import button, hit_points, letter, press, prompt, ready, row

ONE_BY_ONE = """
rules = "odd"
options = { initiative = "individual" }
[[side]]
name = "Party"
members = [{ name = "Asa", hd = 1, hp = 6 }, { name = "Bren", hd = 1, hp = 6 }]
[[side]]
name = "Foes"
members = [%s]
"""


def open_figure(page, name):
    page.keyboard.type(f"{letter(page, name)}\n")
    expect(page.get_by_role("dialog", name=name)).to_be_visible()


def roll_initiative(table, **dice):
    for name, die in dice.items():
        table.play_until(f"{name}, initiative")
        table.api.do("answer", dice=[die])


def test_initiative_changes_hands_before_a_players_eyes_and_survives_reloading(table):
    table.api.start("orc", rules="odd", initiative="side")
    roll_initiative(table, Party=6, Foes=1)
    table.play_until("Party, initiative")
    referee, sam = table.referee(), table.phone("Sam", "Osric")
    referee.keyboard.type("25")
    expect(referee.locator("#log")).to_contain_text("Foes, initiative: 1d6; rolled 5")
    table.play_until("Orc at")
    changed = re.compile(r"Party, then Foes.*Round 2.*rolled 2.*rolled 5.*Foes, then Party", re.S)
    for page in (sam, referee):
        expect(page.locator("#log")).to_contain_text(changed)
    expect(prompt(referee)).to_contain_text("Orc at")
    for page in (sam, referee):
        before = page.locator("#log, #prompt h2").all_inner_texts()
        page.reload()
        assert page.locator("#log, #prompt h2").all_inner_texts() == before


def test_undoing_a_killing_blow_takes_back_its_morale_check(table):
    table.api.start(ONE_BY_ONE % '{ name = "Rat", hd = 1, hp = 2 }, { name = "Wolf", hd = 1, hp = 6 }')
    roll_initiative(table, Asa=6, Bren=2, Rat=4, Wolf=1)
    table.play_until("Asa at Rat")
    page = table.referee()
    page.keyboard.type("193")
    expect(row(page, "Rat")).to_contain_text("dead")
    table.play_until("Foes, morale")
    table.api.do("answer", yes=True)
    expect(page.locator("#log")).to_contain_text("morale")
    expect(page.locator("#log")).not_to_contain_text("Rat at")
    while "slain" in page.locator("#log").inner_text():
        press(page, "u")
    expect(hit_points(page, "Rat")).to_have_text("2")
    expect(prompt(page)).to_have_text("Asa, damage to Rat")
    expect(page.locator("#log")).not_to_contain_text("morale")


def test_a_ghoul_is_dazed_until_its_turn_begins_and_undo_brings_that_back(table):
    table.api.start(ONE_BY_ONE % '{ name = "Wolf", hd = 1, hp = 6 }, { name = "Ghoul", hd = 1, hp = 6 }')
    roll_initiative(table, Asa=5, Bren=1, Wolf=6, Ghoul=3)
    table.play_until("Bren at")
    page = table.referee()
    open_figure(page, "Ghoul")
    page.get_by_label("Condition").fill("dazed")
    page.get_by_label("or until the turn of").select_option("Ghoul")
    button(page, "Mark").click()
    expect(row(page, "Ghoul")).to_contain_text("dazed")
    for turn in ("Wolf at", "Asa at"):
        table.play_until(turn)
        expect(prompt(page)).to_contain_text(turn)
        expect(row(page, "Ghoul")).to_contain_text("dazed")
    page.keyboard.type("3")
    expect(row(page, "Ghoul")).not_to_contain_text("dazed")
    page.keyboard.type("u")
    expect(row(page, "Ghoul")).to_contain_text("dazed")


def test_the_ogre_has_19_hit_points_after_each_of_two_resets(table):
    table.example("A Hero and an ogre")
    page = table.referee()
    for _ in range(2):
        page.once("dialog", lambda question: question.accept())
        page.keyboard.type("b7\n")
        expect(hit_points(page, "Ogre")).to_have_text("12")
        page.keyboard.type("m")
        button(page, "Start it again").click()
        expect(hit_points(page, "Ogre")).to_have_text("19")


def test_wounding_and_renaming_wights_leaves_the_bestiary_alone(table):
    def entry(page):
        page.goto("/fights")
        ready(page).get_by_label("Against whom?").fill("wight")
        return page.locator("#preview tbody").inner_text()

    page = table.referee()
    before = entry(page)
    assert "silver" in before
    table.api.start("3 wights")
    page.goto("/")
    ready(page).keyboard.type(f"{letter(page, 'Wight 1')}=1\n")
    open_figure(page, "Wight 2")
    page.get_by_label("Name").fill("Old King")
    button(page, "Change these").click()
    expect(row(page, "Old King")).to_have_count(1)
    table.server.restart()
    page.reload()
    expect(hit_points(page, "Wight 1")).to_have_text("1")
    expect(row(page, "Old King")).to_have_count(1)
    assert entry(page) == before


def test_a_hidden_monster_acts_and_leaves_no_trace_until_it_is_revealed(table):
    sam, screen, referee = table.phone("Sam", "Osric"), table.screen(), table.referee()
    referee.get_by_label("Against whom?").fill("orc\nwight")
    referee.get_by_label("Hide Wight").check()
    referee.keyboard.press("Control+Enter")
    expect(row(referee, "Wight")).to_contain_text("hidden")
    while not any(line["text"].startswith("Wight at") for line in table.api.fight()["log"]):
        roll = table.api.fight()["prompt"]["roll"]
        assert table.api.do("answer", **({"yes": False} if roll and roll["check"] else {}))["round"] < 4
    table.api.do("hp", who="Ysolde", hp=77, max_hp=77)
    expect(referee.locator("#log")).to_contain_text("Wight at")
    for page in (sam, screen):
        expect(hit_points(page, "Ysolde")).to_have_text("77")
        assert not re.search("wight|odds", page.content(), re.IGNORECASE)
    open_figure(ready(referee), "Wight")
    button(referee, "Reveal to the players").click()
    expect(row(sam, "Wight")).to_be_visible()


def test_a_second_fight_keeps_the_paused_one_and_the_partys_wounds(table):
    table.api.start("ogre", title="The cellar")
    page = table.referee()
    page.keyboard.type("a4\n")
    expect(hit_points(page, "Osric")).to_have_text("11")
    page.keyboard.type("m")
    button(page, "Pause this fight").click()
    expect(page.locator("#setup")).to_contain_text("Osric 11/15")
    ready(page).get_by_label("Against whom?").fill("orc")
    page.keyboard.press("Control+Enter")
    expect(row(page, "Orc")).to_be_visible()
    expect(hit_points(page, "Osric")).to_have_text("11")
    ready(page).keyboard.type("a2\n")
    expect(hit_points(page, "Osric")).to_have_text("9")
    page.goto("/fights")
    button(ready(page), "Resume The cellar").click()
    expect(row(page, "Ogre")).to_be_visible()
    expect(hit_points(page, "Osric")).to_have_text("9")
    page.goto("/party")
    expect(page.locator(".cards li", has_text="Osric")).to_contain_text("9/15")
