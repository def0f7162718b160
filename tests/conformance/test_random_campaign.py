"""Over several fights played at random, the party agrees with the open one, and what is taken back goes whole."""

from contextlib import ExitStack
from random import Random

import pytest
from conformance.random_referee import any_deed

import firstblow
from firstblow import Refusal
from firstblow.campaign.fights.host import CampaignHost

from support import sampled
from web.desk import Desk

FOES = ["3 orcs", "an ogre", "2 goblins", "a troll", "12 wolves"]
EDITS = [
    {"hp": 0},
    {"hp": 1},
    {"hp": 3},
    {"max_hp": 20, "hp": 20},
    {"weapon": "mace"},
    {"coin": 7},
    {"level": 4},
]
DEEDS = 60


class Library(ExitStack):
    def __init__(self, path):
        super().__init__()
        self.path, self.fight = path, None
        self.campaign = firstblow.Campaign(path, seed=1)
        self.callback(lambda: self.campaign.close())

    def restart(self):
        self.campaign.close()
        self.campaign = firstblow.Campaign(self.path, seed=1)
        self._take_up()

    def _take_up(self):
        """The library's own `resume_fight` passes over a fight that has ended."""
        self.fight = firstblow.Fight(CampaignHost(self.campaign._campaign), [])

    def start(self, foes, rules):
        self.fight = self.campaign.start_fight(foes, rules=rules)

    def resume(self, rng):
        self.fight = self.campaign.resume_fight(rng.choice(["orc", "ogre", "goblin", "troll", "wolf"]))

    def play(self, rng):
        method, arguments, keywords = any_deed(rng, self.fight.summary()["rules"], self.fight)
        print(method, arguments, keywords)
        self.do(method, *arguments, **keywords)
        return method

    def do(self, method, *arguments, **keywords):
        self._take_up()
        getattr(self.fight, method)(*arguments, **keywords)

    def set_hp(self, who, hp):
        self.do("set_hp", who, hp)

    def finish(self):
        self.do("auto")

    def edit(self, who, changes):
        self.campaign.revise(who, **changes)

    def settle(self):
        self.campaign.settle(coin=9000, rest=2)

    def unsettle(self):
        self.campaign.unsettle()

    def party(self):
        return {
            name: (each.hp, each, self.campaign.character(name).abilities)
            for name, each in self.campaign.people.items()
        }

    def figures(self):
        return {name: (each.hp, each.status) for name, each in self.fight.combatants.items()}

    def seen(self):
        return self.fight.question, self.fight.log, self.fight.combatants

    def is_over(self):
        return self.fight.question is None


class Http(Desk):
    def send(self, method, path, body=None):
        reply = self.referee.send(method, path, body)
        assert reply.status_code < 500
        if not reply.is_success:
            raise Refusal(reply.text)

    def start(self, foes, rules):
        self.send("POST", "/api/fights", {"foes": foes, "rules": rules, "start": True})

    def resume(self, rng):
        started = [each["id"] for each in self.referee.get("/api/fights") if each["state"] != "prepared"]
        self.send("POST", f"/api/fights/{rng.choice(started)}/open")

    def play(self, rng):
        who, foe = (rng.choice(list(self.figures())) for _ in range(2))
        command, body = rng.choice(
            [
                *[("answer", {})] * 6,
                *[("undo", {}), ("redo", {})] * 2,
                ("answer", {"dice": [rng.randint(1, 12)]}),
                ("status", {"who": who, "status": rng.choice(["dead", "fighting", "fled"])}),
                (
                    "score",
                    {"who": who, "score": rng.choice(["luck", "strength"]), "value": rng.randint(0, 12)},
                ),
                ("scale", {"scale": rng.choice(["tactical", "mass", "quick", "fantastic"])}),
                ("challenge", {"who": who, "foe": foe}),
                ("add", {"side": "Foes", "figures": "orc"}),
                ("skip", {"round": True}),
                rng.choice([("reset", {}), ("auto", {"side": "Foes"})]),
            ]
        )
        print(command, body)
        self.do(command, **body)
        return command

    def do(self, command, **body):
        self.send("POST", f"/api/fight/{command}", body | {"question": self.referee.view()["question"]})

    def set_hp(self, who, hp):
        self.do("hp", who=who, hp=hp)

    def finish(self):
        self.do("auto")

    def edit(self, who, changes):
        sheet = self.party()[who][1]
        self.send("PUT", f"/api/party/{sheet['id']}", sheet | changes)
        if "coin" in changes:
            self.send("POST", "/api/party/heal")

    def settle(self):
        self.send("POST", f"/api/fights/{self.referee.fight()['id']}/settle", {"coin": 9000, "rest": 2})

    def unsettle(self):
        self.send("DELETE", f"/api/fights/{self.referee.fight()['id']}/settle")

    def party(self):
        return {each["name"]: (each["hp"], each) for each in self.referee.get("/api/party")}

    def figures(self):
        return {name: (each["hp"], each["status"]) for name, each in self.referee.figures().items()}

    def seen(self):
        return self.referee.fight() | {"odds": None, "can_redo": None}

    def is_over(self):
        return self.referee.fight()["over"]


def check_agreement(screen):
    """The dying count as having 1 hit point, and what is above the sheet's full number stays in the fight."""
    figures = screen.figures()
    for name, (hp, sheet, *_) in ({} if screen.is_over() else screen.party()).items():
        if name in figures:
            full = sheet["max_hp"] if isinstance(sheet, dict) else sheet.max_hp
            left, status = figures[name]
            assert hp == (0 if status == "dead" else min(max(1, left), full)), name


def play_a_verb(screen, rng):
    party = screen.party()
    if rng.random() < 0.25:
        screen.set_hp(rng.choice(list(party)), rng.choice([0, 1, 2, 5, 7]))
    elif screen.play(rng) in ("undo", "redo", "reset", "hide"):
        return
    if rng.random() < 0.5:
        try:
            check_undo_and_redo(screen, party)
        except Refusal as refusal:
            pytest.fail(str(refusal))


def check_undo_and_redo(screen, party_before):
    after = screen.seen(), screen.party()
    screen.do("undo")
    assert screen.party() == party_before
    check_agreement(screen)
    screen.do("redo")
    assert (screen.seen(), screen.party()) == after


def settle(screen, rng):
    if not screen.is_over():
        screen.finish()
    party = screen.party()
    screen.settle()
    if rng.random() < 0.5:
        screen.unsettle()
        assert screen.party() == party


def restart(screen):
    before = screen.seen(), screen.party()
    screen.restart()
    assert (screen.seen(), screen.party()) == before


def play_at_random(screen, rng):
    rules = rng.choice(["odd", "man-to-man", "bx", "dcc"])
    screen.start(rng.choice(FOES), rules)
    deeds = {
        "verb": lambda: play_a_verb(screen, rng),
        "edit": lambda: screen.edit(rng.choice(list(screen.party())), rng.choice(EDITS)),
        "start": lambda: screen.start(rng.choice(FOES), rules),
        "resume": lambda: screen.resume(rng),
        "settle": lambda: settle(screen, rng),
        "unsettle": screen.unsettle,
        "restart": lambda: restart(screen),
    }
    done = 0
    for name in rng.choices(list(deeds), [30, 5, 2, 4, 1, 1, 2], k=DEEDS):
        print(name)
        try:
            deeds[name]()
            done += 1
        except Refusal as refusal:
            print(refusal)
        check_agreement(screen)
    assert done > DEEDS // 6


@pytest.mark.parametrize("kind", [Library, Http])
@pytest.mark.parametrize("seed", sampled(range(60), 15))
def test_the_party_agrees_with_its_fights(kind, seed, tmp_path, monkeypatch):
    rng = Random(seed)
    monkeypatch.setattr("firstblow.play.fight_state.fresh_seed", lambda: rng.randrange(10**6))
    with kind(tmp_path / "home.firstblow") as screen:
        play_at_random(screen, rng)
