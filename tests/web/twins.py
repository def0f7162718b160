"""Two fights that differ in a secret, played alike, with all that the players are sent kept for comparing."""

import random
import re
from dataclasses import dataclass, field

from firstblow.model.enums import Action

from web.desk import fight_file

RANDOM_ID = re.compile(r"\b[0-9a-f]{16}\b")
PARTY = [
    '{ name = "Asa", class = "fighting-man", level = 3, hp = 40, ac = 3, weapon = "sword", spare = "dagger" }',
    '{ name = "Bren", class = "fighting-man", level = 2, hp = 40, ac = 3, weapon = "mace", missile = "longbow" }',
]
NAMES = [
    "Orc",
    "Orc 1",
    "Orc 2",
    "Orc 3",
    "Orc 4",
    "orcs",
    "Lurker",
    "Shade",
    "all",
    "Foes",
    "Asa",
    "Bren",
    "o",
    "Wolf 2",
]
PARTS = {"player": ["/play", "/part/order", "/part/claim"], "screen": ["/screen"]}


@dataclass
class Variant:
    foes: list[str]
    hidden: list[int] = field(default_factory=list)
    party: list[str] = field(default_factory=lambda: PARTY)
    more: str = ""
    title: str = ""
    options: str = "morale = false"
    aside: list[tuple[str, dict]] = field(
        default_factory=list
    )  # what the referee does now and then, in secret


class Twin:
    def __init__(self, referee, variant, rules, initiative, auto):
        self.referee, self.variant = referee, variant
        options = f'initiative = "{initiative}", {variant.options}'
        file = fight_file(variant.party, variant.foes, rules, options, variant.more)
        referee.start(file, hidden=variant.hidden, title=variant.title, foes_roll_themselves=auto)
        self.seats = {name: referee.seat("player", name) for name in ("Asa", "Bren")}
        self.seats["screen"] = referee.seat("screen")
        self._ids = {}
        self.seen(pages=False)  # a seat's count of changes begins when it first looks

    def plain(self, response):
        """A random id becomes its place among those met so far, so ids are compared by when they change."""
        text = RANDOM_ID.sub(
            lambda found: f"id{self._ids.setdefault(found[0], len(self._ids))}", response.text
        )
        return response.status_code, text

    def seen(self, pages):
        sent = [self.plain(seat.send("GET", "/api/view")) for seat in self.seats.values()]
        for name, seat in self.seats.items() if pages else ():
            sent += [self.plain(seat.send("GET", path)) for path in PARTS.get(name, PARTS["player"])]
        return sent

    def names(self):
        """The referee's name for each that the players see, by theirs."""
        figures = self.referee.figures().values()
        return {each["known_as"] or each["name"]: each["name"] for each in figures if not each["hidden"]}

    def in_plain_sight(self):
        """What anybody at the table would see. Once it differs, the fights differ in more than a secret."""
        fight = self.referee.fight()
        figures = [
            (each["known_as"] or each["name"], each["status"], each["hp"] if side["party"] else None)
            for side in fight["sides"]
            for crowd in side["crowds"]
            for each in crowd["figures"]
            if not each["hidden"]
        ]
        return sorted(figures), fight["over"]


class Play:
    """Chooses each move by looking at the first twin, and makes it in both."""

    def __init__(self, twins, seed):
        self.twins, self.random = twins, random.Random(seed)
        self.depth = 0  # entries that both have, since the last that only one has

    def move(self):
        """Returns what each twin's players were answered."""
        moves = [self.answer] * 6 + [self.try_order] * 3 + [self.try_anything, self.undo, self.aside]
        return self.random.choice(moves)() or [None, None]

    def by_player(self, name, command, **body):
        return [twin.plain(twin.seats[name].attempt(command, **body)) for twin in self.twins]

    def answer(self):
        first = self.twins[0]
        prompt = first.referee.fight()["prompt"]
        asked = [name for name in ("Asa", "Bren") if first.seats[name].fight()["prompt"]]
        body = self.answer_to(prompt)
        if asked and self.random.random() < 0.8:
            self.depth += prompt["kind"] != "orders"
            return self.by_player(self.random.choice(asked), "answer", **body)
        if prompt["kind"] == "orders" and not asked:
            self.give_foes_the_same_orders(prompt)
        for twin in self.twins:
            target = (
                {"target": twin.names()[self.alias(prompt["default"])]} if prompt["kind"] == "target" else {}
            )
            twin.referee.attempt("answer", **body, **target)
        self.depth += 1
        return None

    def answer_to(self, prompt):
        """Blows show their best or their worst, so that they fall alike whatever the armour."""
        roll = prompt["roll"]
        if roll is None:
            return {}
        ends = [roll["least"], roll["most"]]
        return {"dice": [self.random.choice(ends) if roll["check"] else self.random.randint(*ends)]}

    def alias(self, name):
        return next((alias for alias, real in self.twins[0].names().items() if real == name), None)

    def give_foes_the_same_orders(self, prompt):
        """What is proposed for the foes takes the hidden into account, but a referee may order anything."""
        for order in prompt["orders"]:
            who, aims = self.alias(order["who"]), [self.alias(name) for name in order["targets"]]
            for twin in self.twins if who else ():
                names = twin.names()
                targets = [names[each] for each in aims if each] or None
                twin.referee.attempt("order", who=[names[who]], action=order["action"], targets=targets)

    def try_order(self):
        pick = self.random.choice
        body = {"action": pick(["strike"] * 6 + ["shoot", "draw", "wait", "break off", "move", "breathe"])}
        for key, chance in (("targets", 0.7), ("parries", 0.2), ("who", 0.1)):
            if self.random.random() < chance:
                body[key] = [
                    pick(NAMES[:5] if self.random.random() < 0.7 else NAMES) for _ in range(pick([1, 1, 2]))
                ]
        for key in ("zone", "weapon"):
            if self.random.random() < 0.15:
                body[key] = pick([*NAMES[:5], "dagger"])
        return self.by_player(pick(["Asa", "Bren"]), "order", **body)

    def try_anything(self):
        pick = self.random.choice
        actions = [each.value for each in Action if each not in (Action.FLEE, Action.SURRENDER)]
        command, body = pick(
            [
                ("answer", {"target": pick(NAMES)}),
                ("answer", {"dice": [pick([0, 99])]}),
                ("answer", {"yes": True}),
                ("answer", {"question": "stale"}),
                ("order", {"action": pick(actions)}),
                ("hp", {"who": pick(NAMES), "damage": 1}),
            ]
        )
        return self.by_player(pick(["Asa", "Bren", "screen"]), command, **body)

    def undo(self):
        if self.depth:
            self.depth -= 1
            for twin in self.twins:
                twin.referee.attempt("undo")

    def aside(self):
        undone = self.random.random() < 0.4
        for twin in self.twins:
            if twin.variant.aside:
                command, body = self.random.choice(twin.variant.aside)
                if twin.referee.attempt(command, **body).is_success and undone:
                    twin.referee.do("undo")
                self.depth = self.depth if undone else 0
