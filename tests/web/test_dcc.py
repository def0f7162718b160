"""Luck, spells and deeds from a seat."""

import pytest

from web.desk import fight_file, log_of, play_until

WARRIOR = '{ name = "Sigrun", class = "warrior", level = 2, hp = 50, abilities = { luck = 12 } }'
WIZARD = '{ name = "Vesna", class = "wizard", level = 2, hp = 50, weapon = "staff" }'
BRUTE = (
    "\"Brute: Init +0; Atk club +0 melee (1d4); AC 15; HD 9d8; hp 70; MV 30'; Act 1d20; "
    'SV Fort +1, Ref +0, Will +0; AL C."'
)


def start(referee, *party):
    referee.start(fight_file(party, [BRUTE], "dcc", 'initiative = "listed", morale = false'))


def test_a_player_burns_luck_after_a_miss_and_it_becomes_a_hit(referee):
    start(referee, WIZARD)
    vesna = referee.seat("player", "Vesna")
    needs = int(play_until(referee, "Brute")["prompt"]["roll"]["on_the_dice"].rstrip("+"))
    luck = vesna.figures()["Vesna"]["luck"]
    vesna.do("answer", dice=[needs - 2])
    fight = vesna.do("luck", points=2, after=True)
    assert "damage" in fight["prompt"]["heading"]
    assert vesna.figures()["Vesna"]["luck"] == luck - 2


def test_more_luck_than_is_left_is_refused_and_the_roll_stays_open(referee):
    start(referee, WARRIOR)
    sigrun = referee.seat("player", "Sigrun")
    heading = play_until(referee, "Brute")["prompt"]["heading"]
    assert "12" in sigrun.attempt("luck", points=13).json()["error"]
    assert sigrun.fight()["prompt"]["heading"] == heading
    assert sigrun.figures()["Sigrun"]["luck"] == 12


def test_a_player_burns_no_other_characters_luck_and_reopens_no_roll_of_the_referees(referee):
    start(referee, WARRIOR, WIZARD)
    vesna = referee.seat("player", "Vesna")
    play_until(referee, "Brute")
    assert not vesna.attempt("luck", who="Sigrun").is_success
    while not (prompt := referee.fight()["prompt"])["heading"].startswith("Brute") or not prompt["roll"]:
        referee.do("answer")
    before = vesna.attempt("luck").json()
    referee.do("answer", dice=[2])
    assert vesna.attempt("luck", after=True).json() == before
    assert referee.figures()["Sigrun"]["luck"] == 12


def test_a_player_casts_with_spellburn(referee):
    start(referee, WIZARD)
    vesna = referee.seat("player", "Vesna")
    play_until(referee, "Party: orders")
    order = vesna.fight()["prompt"]["orders"][0]
    assert "magic missile" in order["spells"]
    too_much = {"strength": order["burnable"]["strength"] + 1}
    assert not vesna.attempt("order", action="cast", spell="magic missile", burn=too_much).is_success
    vesna.do("order", action="cast", spell="magic missile", burn={"strength": 3})
    roll = vesna.do("answer")["prompt"]["roll"]
    assert {"label": "spellburn", "amount": 3} in roll["modifiers"]


def test_a_deed_in_the_players_own_words_is_declared(referee):
    start(referee, WARRIOR)
    sigrun = referee.seat("player", "Sigrun")
    play_until(referee, "Party: orders")
    assert "deed: cut the rope" in sigrun.do("order", deed="cut the rope")["prompt"]["orders"][0]["text"]


def test_a_save_is_called_against_a_dc(referee):
    start(referee, WARRIOR)
    play_until(referee, "Party: orders")
    assert "17" in referee.do("saving-throw", who=["Sigrun"], kind="reflex", dc=17)["prompt"]["roll"]["needs"]


def test_the_referees_wound_to_a_character_is_in_its_players_log(referee):
    start(referee, WARRIOR)
    referee.do("hp", who="Sigrun", damage=2)
    referee.do("hp", who="Brute", damage=2)
    told = " ".join(log_of(referee.seat("player", "Sigrun")))
    assert "48" in told
    assert "68" not in told


def test_a_sheet_keeps_its_abilities_and_spells(referee):
    extras = {"abilities": {"luck": 16}, "spells": ["magic missile"], "alignment": "chaotic"}
    made = referee.post("/api/party", {"name": "Vesna", "character_class": "wizard", "max_hp": 4, **extras})
    assert {key: made[key] for key in extras} == extras
    referee.start(BRUTE.strip('"'), rules="dcc", party=[made["id"]])
    assert referee.figures()["Vesna"]["luck"] == 16


@pytest.mark.parametrize("title", ["funnel", "crypt", "Three attacks", "lists"])
def test_an_example_plays_to_its_end_with_every_page_drawn(desk, referee, title):
    card = next(each for each in referee.get("/api/fights") if title in each["title"])
    id = referee.post(f"/api/fights/{card['id']}/open")["id"]
    names = [each.name for each in desk.room.seating.claims()]
    player, drawn = referee.seat("player", *names), set()
    assert referee.send("GET", f"/fights/{id}/sheet").status_code == 200
    for _ in range(3000):
        prompt = referee.fight()["prompt"]
        if prompt is None:
            break
        if prompt["heading"] not in drawn:
            drawn.add(prompt["heading"])
            assert prompt["kind"] != "orders" or "Give the order" in referee.get("/part/order")
            assert player.send("GET", "/play").status_code == 200
        referee.do("answer")
    assert player.fight()["over"]
    for form in ("luck", "saving-throw", "fight/more"):
        assert referee.send("GET", f"/part/{form}").status_code == 200


def test_a_villager_is_shown_at_level_0(referee):
    start(referee, '{ name = "Hob", level = 0, hp = 2 }')
    assert 'name="level" value="0"' in referee.get("/part/figure", who="Hob")


def test_only_the_referee_is_shown_who_moves_next(referee):
    referee.start(fight_file([WARRIOR, WIZARD], [BRUTE], "dcc", "morale = false"))
    vesna = referee.seat("player", "Vesna")
    for natural in (2, 20, 10):
        referee.do("answer", dice=[natural])
    assert (referee.fight()["upcoming"], vesna.fight().get("upcoming", [])) == (["Brute", "Sigrun"], [])
    assert play_until(referee, "Foes: orders")["upcoming"] == ["Sigrun", "Vesna"]
