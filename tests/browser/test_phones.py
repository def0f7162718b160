"""A referee and players' phones at once."""

import re

from playwright.sync_api import expect

from browser.tabletop import button, hit_points, prompt, row, slow_answer

FOE = "Brute: AC 9, HD 1, hp 8"


def test_two_players_declare_and_roll_and_everyone_sees_it_without_reloading(table):
    party = [each["id"] for each in table.api.get("/api/party")[:2]]
    sam, kit = table.phone("Sam", "Osric"), table.phone("Kit", "Hild")
    screen = table.screen()
    for page in (sam, kit, screen):
        page.evaluate("window.neverReloaded = true")
    table.api.start(FOE, party=party, initiative="listed", rules="odd")
    referee = table.referee()

    kit.locator(".orders button").tap()
    kit.get_by_label("Wait").check()
    button(sam, "Ready").tap()
    expect(referee.locator(".orders .ready")).to_have_count(1)
    expect(kit.get_by_label("Wait")).to_be_checked()
    button(kit, "Give the order").tap()
    expect(kit.locator(".orders")).to_contain_text("Hild waits")
    button(kit, "Ready").tap()
    expect(prompt(referee)).not_to_have_text("Party: orders")

    table.play_until("Osric at")
    expect(referee.locator("#prompt")).to_contain_text("Sam can answer")
    expect(kit.locator(".pad")).to_have_count(0)
    button(sam, "19").tap()
    expect(prompt(sam)).to_contain_text("damage")
    button(sam, "3").tap()
    expect(hit_points(referee, "Brute")).to_have_text("4")
    for page in (sam, kit, screen):
        expect(page.locator("#log")).to_contain_text("Brute takes")
        expect(hit_points(page, "Brute")).to_have_count(0)
        assert page.evaluate("window.neverReloaded")


def at_eustaces_blow(table):
    table.example("Eustace")
    table.play_until("Eustace at")
    return table.referee(), table.phone("Sam", "Eustace")


def test_an_update_leaves_a_half_typed_roll_and_the_focus_alone(table):
    table.work_out_odds()
    referee, sam = at_eustaces_blow(table)
    referee.keyboard.type("1")
    sam.locator(".dice").fill("1")
    kit = table.phone("Kit")
    table.api.do("hp", who="Eustace", damage=3)
    table.api.do("add", side="Brigands", figures="ogre")
    for page in (referee, sam, kit):
        expect(hit_points(page, "Eustace")).to_have_text("17")
        expect(row(page, "Ogre")).to_be_visible()
    for page in (referee, sam):
        expect(page.locator(".dice")).to_have_value("1")
        expect(page.locator(".dice")).to_be_focused()
    sam.keyboard.type("1")
    expect(referee.locator("#log")).to_contain_text("rolled 11: hit")
    expect(referee.locator(".dice")).to_have_value("")
    expect(referee.locator("#toast")).to_contain_text("was not entered")


def test_a_phone_with_no_enter_key_can_enter_a_roll_that_could_go_on(table):
    table.example("A Hero and an ogre")
    table.play_until("Osric at")
    sam = table.phone("Sam", "Osric")
    sam.locator(".dice").fill("2")
    expect(button(sam, "Roll for me")).to_be_hidden()
    button(sam, "Enter it").tap()
    expect(sam.locator("#log")).to_contain_text("rolled 2")


def test_a_stale_answer_does_no_harm(table):
    referee, sam = at_eustaces_blow(table)
    with slow_answer(sam):
        button(sam, "5").tap()
        referee.keyboard.type("11")
        expect(prompt(sam)).to_contain_text("damage")
    expect(sam.locator("#toast")).to_contain_text("answered or changed already")
    assert table.api.fight()["prompt"]["heading"] == "Eustace, damage to Swordsman"


def test_a_repeated_answer_does_no_harm(table):
    referee, sam = at_eustaces_blow(table)
    button(sam, "4").evaluate("button => { button.click(); button.click(); }")
    expect(sam.locator("#toast")).to_contain_text("answered or changed already")
    expect(referee.locator("#log li", has_text="rolled 4")).to_have_count(1)
    assert sum("rolled 4" in line["text"] for line in table.api.fight()["log"]) == 1


def test_a_phone_that_slept_catches_up(table):
    table.example("Eustace")
    sam = table.phone("Sam", "Eustace")
    sam.context.set_offline(True)
    expect(sam.get_by_text("Reconnecting")).to_be_visible()
    table.api.do("hp", who="Eustace", damage=3)
    sam.context.set_offline(False)
    expect(hit_points(sam, "Eustace")).to_have_text("17")
    expect(sam.get_by_text("Reconnecting")).to_be_hidden()


def test_pages_catch_up_across_a_restart(table):
    referee, sam = at_eustaces_blow(table)
    table.server.kill()
    expect(sam.get_by_text("Reconnecting")).to_be_visible()
    table.server.start()
    table.api.do("hp", who="Eustace", damage=3)
    expect(hit_points(sam, "Eustace")).to_have_text("17")
    button(sam, "11").tap()
    expect(prompt(referee)).to_have_text("Eustace, damage to Swordsman")


def test_the_order_button_is_on_a_phones_screen_however_many_the_foes(table):
    table.api.start("40 gob", initiative="listed")
    sam = table.phone("Sam", "Osric")
    sam.locator(".orders button").tap()
    expect(button(sam, "Give the order")).to_be_in_viewport(ratio=1)
    assert sam.evaluate("document.documentElement.scrollWidth") == 390


def test_a_seat_shows_as_it_is_taken_and_is_shut_out_as_it_is_revoked(table):
    referee = table.referee("/players")
    sam = table.join("Sam", "Osric")
    button(referee, "Revoke Sam").click()
    expect(sam.locator("main")).to_contain_text("You have no seat at this table")
    expect(referee.locator("main")).not_to_contain_text(re.compile(r"\bSam\b"))


def test_the_shared_screen_shrinks_to_show_every_figure(table):
    table.api.start("gob, orc, ogre, wight, ghoul, zombie, skeleton, gnoll, kobold, troll, hobgoblin")
    screen = table.screen()
    expect(row(screen, "Hobgoblin")).to_be_in_viewport(ratio=0.99)
    expect(screen.locator("main button")).to_have_count(0)
