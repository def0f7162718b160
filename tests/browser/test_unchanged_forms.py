"""A form that is opened and saved unchanged changes nothing, and a double click is one press."""

from dataclasses import fields
from pathlib import Path

import pytest
from playwright.sync_api import expect

from browser.tabletop import PHONE, button, ready
from firstblow.model.enums import Action
from firstblow.play.requests import OrderRequest
from firstblow.web import assets

from web.desk import fight_file

TEMPLATES = Path(assets.__file__).parent / "templates" / "dialogs"

ASA = '{ name = "Asa", class = "fighter", level = 8, hp = 60, spare = "dagger", missile = "short bow", '
ASA += 'items = ["oil", "holy water"] }'
RIDER = '{ name = "Bo", class = "fighter", level = 2, hp = 20, mount = "light horse" }'
WARRIOR = '{ name = "Asa", class = "warrior", level = 6, hp = 60, missile = "shortbow" }'
WIZARD = '{ name = "Bo", class = "wizard", level = 3, hp = 20, spells = ["magic missile"] }'
ORCS = '{ like = "orc", count = 2, hp = 30 }'
KNIGHT = '{ name = "Knight", class = "fighter", level = 1, hp = 30, mount = "light horse" }'
GIANT = '{ name = "Giant", hd = 8, hp = 40 }'
OPENINGS = '[{ name = "eye", known = true }, { name = "knee", known = true }]'
BOSS = f'{{ name = "Wyrm", hd = 8, boss = {{ openings = {OPENINGS} }} }}'
ZONES = '[[zone]]\nname = "Gate"\n' + "".join(
    f'[[zone]]\nname = "{name}"\ndistances = {{ Gate = 30 }}\n' for name in ("Yard", "Well")
)
TERMS = {"effect": "drive off", "target": 10, "stakes": "the roof falls", "realm": "superhero", "bonus": 1}

# Each is a set-up, and orders that are unlike what is proposed, and unlike each field's first choice.
FIGURES = [
    (
        fight_file([ASA, RIDER], [ORCS, KNIGHT, GIANT], "man-to-man", more=ZONES),
        [
            {"action": "strike", "targets": ["Orc 2", "Orc 1", "Orc 2"], "parries": ["Orc 1"], "facing": "rear"},
            {"action": "strike", "targets": ["Knight"], "unhorse": True},
            {"action": "feat", "targets": ["Giant"], "feat": TERMS},
            {"action": "shoot", "targets": ["Orc 2"]},
            {"action": "move", "zone": "Well"},
            {"action": "break off", "zone": "Well"},
            {"action": "break off"},
            {"action": "draw", "weapon": "dagger"},
            {"action": "use", "item": "vial of holy water", "targets": ["Orc 2"]},
            {"action": "use", "item": "potion of speed", "targets": ["Bo"], "anyway": True},
            {"action": "something else", "words": "rings the bell"},
            {"action": "dismount", "who": "Bo"},
            *({"action": action} for action in ("flee", "surrender", "wait")),
        ],
    ),
    (
        fight_file([WARRIOR, WIZARD], [ORCS], "dcc"),
        [
            {"action": "strike", "targets": ["Orc 2"], "charge": True, "subdue": True, "deed": "trip", "once": True},
            {"action": "shoot", "targets": ["Orc 2"], "deed": "pin its cloak"},
            {"action": "grapple", "targets": ["Orc 2"]},
        ],
    ),
    (
        fight_file([WIZARD], [ORCS], "dcc"),
        [
            {"action": "cast", "who": "Bo", "spell": "magic missile", "targets": ["Orc 2"], "burn": {"stamina": 2}},
            {"action": "cast", "who": "Bo", "spell": "a wall of bees", "spell_level": 2, "targets": ["Orc 2", "Orc 1"]},
        ],
    ),
    (
        "width = 1\n" + fight_file([ASA, '{ name = "Bo", class = "magic-user", level = 5 }'], [ORCS]),
        [
            {"action": "strike", "targets": ["Orc 2"], "anyway": True},
            {"action": "change places", "targets": ["Bo"]},
            {"action": "cast", "who": "Bo", "spell": "fire ball", "targets": ["Orc 2", "Asa"], "only": True},
        ],
    ),
    (
        'scale = "fantastic"\n' + fight_file([ASA], [BOSS], "man-to-man"),
        [{"action": "seek", "opening": "knee"}, {"action": "seek"}, {"action": "finish", "anyway": True}],
    ),
]  # fmt: skip
UNITS = [
    {"action": "strike", "targets": ["Goblins"], "facing": "flank", "charge": True, "anyway": True},
    {"action": "shoot", "who": "Archers", "targets": ["Goblins"], "indirect": True, "inches": 7.5, "anyway": True},
    {"action": "advance", "inches": 2.5},
    {"action": "move", "zone": "right"},
    {"action": "form", "formation": "column"},
    {"action": "join", "who": "Hero", "targets": ["Archers"], "anyway": True},
]  # fmt: skip
# These take nothing that the orders above do not.
PLAIN = {Action.MOUNT, Action.STAND, Action.BREATHE, Action.BATTER}


# Each dialog with a form, where it is fetched, and how many of its forms show something as it stands.
DIALOGS = {
    "add": ("/part/fight/add", 0),
    "addition": ("/part/lab/addition?what=spell&rules=odd", 0),
    "boss": ("/part/boss?who=Wyrm", 3),
    "character": ("/part/character?id={character}", 1),
    "claim": ("/part/claim", 1),
    "creature": ("/part/creature?name=zorblat", 1),
    "day": ("/part/day?who=Ysolde", 1),
    "figure": ("/part/figure?who=Asa", 2),
    "hazard": ("/part/hazard", 0),
    "luck": ("/part/luck", 0),
    "more": ("/part/fight/more", 0),
    "order": ("/part/order", 1),
    "person": ("/part/person/{character}", 0),
    "room": ("/part/adventure/{adventure}/room?room={room}", 1),
    "saving_throw": ("/part/saving-throw", 0),
    "scale": ("/part/fight/scale", 0),
    "settle": ("/part/settle/{won}", 0),
    "unit": ("/part/unit?who=Knights", 2),
    "unit_order": ("/part/order", 1),
} | {
    name: (f"/part/party/{name}", 0)
    for name in ("companions", "deity", "enlist", "hire", "lone_feat", "pay", "rest", "roll")
}
# It is refused at once, so that the form is free again by the second click.
COUNT_REQUESTS = """() => {
  const fetch = window.fetch;
  window.sent = [];
  window.fetch = async (url, options) => {
    if (options.method === "GET") return fetch(url, options);
    sent.push(url);
    return Response.json({ error: "counted" }, { status: 400 });
  };
}"""
DOUBLE_CLICK = """async (button) => {
  sent.length = 0;
  if (button.form) button.form.noValidate = true;
  for (const detail of [1, 2]) {
    button.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true, detail }));
    await new Promise((done) => setTimeout(done, 20));
  }
  await new Promise((done) => import(`PREFIX/commands.js`).then(({ enqueue }) => enqueue(done)));
  return sent.length;
}""".replace("PREFIX", assets.PREFIX)


def open_dialog(page, url):
    page.evaluate(f"async (url) => (await import('{assets.PREFIX}/commands.js')).openDialog(url)", url)


def read(form, reader):
    return form.evaluate(f"async (form) => (await import('{assets.PREFIX}/forms.js')).{reader}(form)")


def entries(table):
    return [entry for step in table.api.get("/api/export")["steps"] for entry in step["body"]["entries"]]


def sent_back(table, page, seat, order):
    """Returns what the form's own fields say."""
    given = entries(table)[-1]
    open_dialog(page, f"/part/order?who={order['who']}")
    seat.do("order", **read(page.locator("#order"), "recordOf"))
    assert entries(table)[-1] == given
    return read(page.locator("#order"), "bodyOf")


def check_shown(shown, order):
    for name, value in order.items():
        if isinstance(shown.get(name), list):
            assert set(shown[name]) == set([value] if name == "who" else value), order
        else:
            assert shown.get(name) == value, order


def start_battle(table):
    table.api.start(
        "20 orcs\n20 goblins", scale="mass", allies="10 knights\n20 archers\nhero", miniatures=True, party=[]
    )
    table.play_until("Allies: orders")


def test_the_orders_here_have_every_action_and_every_field():
    orders = UNITS + [order for _, some in FIGURES for order in some]
    assert {order["action"] for order in orders} | PLAIN == set(Action)
    assert {name for order in orders for name in order} - {"who"} == {
        each.name for each in fields(OrderRequest)
    }


def test_every_order_is_shown_whole_and_sent_back_whole_by_the_referee_and_by_its_player(table):
    page = table.referee()
    table.api.start(FIGURES[0][0])
    player = table.api.seat("player", "Asa", "Bo", name="Sam")
    phone = ready(table.page("/play", player.link, **PHONE))
    for file, orders in FIGURES:
        table.api.start(file)
        player.post("/part/claim", {"characters": [name for name in ("Asa", "Bo") if f'"{name}"' in file]})
        table.play_until("Party: orders")
        for order in ({"who": "Asa"} | each for each in orders):
            table.api.do("order", **order)
            check_shown(sent_back(table, page, table.api, order), order)
            sent_back(table, phone, player, order)
    start_battle(table)
    for order in ({"who": "Knights"} | each for each in UNITS):
        table.api.do("order", **order)
        check_shown(sent_back(table, page, table.api, order), order)


def test_a_player_who_changes_one_thing_keeps_the_rest_but_a_rear_holds_only_against_the_same_foe(table):
    table.api.start(fight_file([WARRIOR], [ORCS], "dcc"))
    table.play_until("Party: orders")
    table.api.do("order", who="Asa", targets="Orc 2", facing="rear", subdue=True, once=True)
    phone = table.phone("Sam", "Asa")
    for ticks, said in (
        (["Charge"], "Asa charges Orc 2 from the rear to subdue"),
        (["Orc 1", "Orc 2"], "Asa charges Orc 1 to subdue"),
    ):
        phone.locator(".orders button").tap()
        for tick in ticks:
            phone.locator("#order label", has_text=tick).first.tap()
        button(phone, "Give the order").tap()
        expect(phone.locator(".orders button span").first).to_have_text(said)


def test_the_dialogs_here_are_all_that_have_a_form():
    assert {each.stem for each in TEMPLATES.iterdir() if "<form" in each.read_text()} == set(DIALOGS)


def check_dialog(page, name, **ids):
    url, edits = DIALOGS[name]
    open_dialog(page, url.format(**ids))
    assert page.locator("dialog form[data-edits]").count() == edits, name
    buttons = page.locator(
        "dialog :is(form button:not([data-append]), [data-post]:not(form, [data-confirm]))"
    )
    assert buttons.count(), name
    for each in buttons.all():
        page.evaluate("dialog.open || dialog.showModal()")
        is_edit = each.evaluate("(button) => button.form?.matches('[data-edits]')")
        assert each.evaluate(DOUBLE_CLICK) == (0 if is_edit else 1), (name, each.text_content())


def test_in_every_dialog_an_unchanged_form_sends_nothing_and_a_double_click_sends_once(table):
    won = table.api.start("orc")
    table.api.do("status", who="Orc", status="dead")
    table.api.post("/api/import", {"text": "Zorblat: AC 6; HD 2; #AT 1; D 1-6", "keep": "library"})
    ids = {"won": won, "character": table.api.get("/api/party")[0]["id"]}
    kept = table.api.get(f"/api/adventures/{table.api.get('/api/adventures')[0]['id']}")
    ids |= {"adventure": kept["id"], "room": kept["rooms"][0]["id"]}
    table.api.start(fight_file([WARRIOR], [ORCS], "dcc"))
    table.play_until("Party: orders")
    page, phone = table.referee("/party"), table.phone("Sam", "Asa")
    for each in (page, phone):
        each.evaluate(COUNT_REQUESTS)
    for name in sorted(DIALOGS.keys() - {"addition", "boss", "luck", "unit", "unit_order"}):
        check_dialog(phone if name == "claim" else page, name, **ids)
    table.play_until("Asa at")
    check_dialog(page, "luck")
    table.api.start(FIGURES[-1][0])
    check_dialog(page, "boss")
    start_battle(table)
    check_dialog(page, "unit")
    check_dialog(page, "unit_order")
    page = table.referee("/lab?tool=house-rules")
    page.evaluate(COUNT_REQUESTS)
    check_dialog(page, "addition")


def test_a_sheet_with_one_thing_changed_keeps_all_the_rest(table):
    pip = {"name": "Pip", "character_class": "wizard", "max_hp": 9, "hp": 4, "level": 2, "rules": "dcc"}
    pip |= {"abilities": {"luck": 15}, "spent": {"strength": 3}, "lost": {"luck": 2}, "alignment": "chaotic"}
    pip |= {
        "spells": ["sleep"],
        "spare": "dagger",
        "standing": "hireling",
        "loyalty": 7,
        "coin": -5,
        "heir": "Tam",
    }
    before = table.api.post("/api/party", pip)
    page = table.referee("/party")
    button(page, "Change Pip").click()
    page.get_by_label("Name", exact=True).fill("Pippin")
    button(page, "Keep").click()
    expect(button(page, "Change Pippin")).to_be_visible()
    assert table.api.get("/api/party")[-1] == before | {"name": "Pippin"}


def test_a_sheet_left_open_changes_only_what_was_typed_whatever_befalls_him_meanwhile(table):
    pip = {"name": "Pip", "character_class": "wizard", "max_hp": 9, "rules": "dcc", "spare": "dagger"}
    table.api.post("/api/party", pip | {"abilities": {"luck": 15, "agility": 14}, "coin": 10})
    fight = table.api.start("orc", party=["Pip"], rules="dcc")
    page = table.referee("/party")

    def change(meanwhile, **typed):
        button(page, "Change Pip").click()
        expect(page.locator("dialog form")).to_be_visible()
        meanwhile()
        before = table.api.get("/api/party")[-1]
        for name, text in typed.items():
            page.locator(f'dialog [name="{name}"]').fill(text)
        button(page, "Keep").click()
        expect(page.locator("dialog")).to_be_hidden()
        return before, table.api.get("/api/party")[-1]

    before, after = change(lambda: table.api.do("hp", who="Pip", damage=4), spare="", max_hp="12")
    assert after == before | {"hp": 5, "max_hp": 12, "spare": ""}
    before, after = change(
        lambda: table.api.do("score", who="Pip", score="luck", value=13), **{"abilities.agility": ""}
    )
    assert after == before | {"abilities": {"luck": 15}, "lost": {"luck": 2}}

    def win():
        table.api.do("status", who="Orc", status="dead")
        table.api.post(f"/api/fights/{fight}/settle", {"coin": 30})

    before, after = change(win, hp="")
    assert after == before | {"hp": 12, "coin": 40}
    table.api.start("orc", party=["Pip"], rules="dcc")
    before, after = change(lambda: table.api.do("status", who="Pip", status="dead"), spare="staff")
    assert after == before | {"hp": 0, "spare": "staff"}


def test_a_figure_left_open_keeps_a_wound_when_only_its_full_hit_points_are_changed(table):
    table.api.start("orc")
    page = table.referee()
    open_dialog(page, "/part/figure?who=Osric")
    table.api.do("hp", who="Osric", hp=9)
    page.get_by_label("out of").fill("20")
    button(page, "Set").click()
    expect(page.locator("dialog")).to_be_hidden()
    osric = table.api.figures()["Osric"]
    assert (osric["hp"], osric["max_hp"]) == (9, 20)


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("/library", "Add to the party"),
        ("/fights", "Keep it for later"),
        ("/lab?tool=house-rules", "Save as a pack"),
    ],
)
def test_a_double_click_on_a_page_sends_once(table, path, words):
    page = table.referee(path)
    page.evaluate(
        "document.querySelectorAll('textarea[name=text]').forEach((each) => (each.value = 'Bob: F2'))"
    )
    page.evaluate(COUNT_REQUESTS)
    assert button(page, words).evaluate(DOUBLE_CLICK) == 1


def test_a_paste_joins_the_party_once_however_slowly_the_button_is_pressed_again(table):
    page = table.referee("/library")
    page.locator("[name=text]").fill("Bob: F2, AC 5, hp 9")
    button(page, "Add to the party").click()
    expect(page.locator(".preview")).to_contain_text("for the party")
    expect(button(page, "Add to the party")).to_be_disabled()
    page.locator("[name=text]").fill("Cob: F2, AC 5, hp 9")
    expect(button(page, "Add to the party")).to_be_enabled()


def test_a_hidden_tick_follows_its_foe_and_keeping_a_fight_leaves_the_rules_and_the_party(table):
    page = table.referee("/fights")
    foes = page.get_by_label("Against whom?")
    page.locator("select[name=rules]").select_option("bx")
    page.get_by_label("Ysolde").uncheck()
    foes.fill("2 orcs")
    page.get_by_label("Hide Orc").check()
    button(page, "Keep it for later").click()
    expect(foes).to_have_value("")
    expect(page.locator("select[name=rules]")).to_have_value("bx")
    expect(page.get_by_label("Ysolde")).not_to_be_checked()
    foes.fill("2 orcs")
    expect(page.get_by_label("Hide Orc")).not_to_be_checked()
    page.get_by_label("Hide Orc").check()
    foes.fill("1 ogx\n2 orcs")
    expect(page.locator("#preview .error")).to_be_visible()
    foes.fill("1 ogre\n3 orcs")
    expect(page.get_by_label("Hide Ogre")).not_to_be_checked()
    expect(page.get_by_label("Hide Orc")).to_be_checked()
    foes.evaluate("(foes) => { foes.value = `1 troll\n${foes.value}`; foes.form.requestSubmit(); }")
    expect(page.locator("#roster")).to_be_visible()
    assert [name for name, each in table.api.figures().items() if each["hidden"]] == [
        "Orc 1",
        "Orc 2",
        "Orc 3",
    ]


def test_a_prepared_fight_is_shown_whole_in_the_form_and_kept_whole(table):
    setup = {
        "foes": "hill giant\n2 orcs",
        "party": ["Hild", "Anselm"],
        "rules": "odd",
        "title": "Gate",
        "hidden": [1],
    }
    setup |= {"scale": "fantastic", "openings": ["eye", "knee"], "needs": 1, "initiative": "listed"}
    setup |= {"surprise": "foes", "distance": 30, "foes_roll_themselves": True, "ac": "descending"}
    id = table.api.post("/api/fights", setup)["id"]
    before, page = table.api.get(f"/api/fights/{id}/setup"), table.referee("/fights")
    page.get_by_role("link", name="Change Gate").click()
    expect(page.locator("[name=hidden]").nth(1)).to_be_checked()
    page.locator("[name=title]").fill("Postern")
    button(page, "Keep the changes").click()
    expect(page.get_by_role("link", name="Change Postern")).to_be_visible()
    assert table.api.get(f"/api/fights/{id}/setup") == before | {"title": "Postern"}
