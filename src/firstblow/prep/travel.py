"""A day's travel: the party's skills, the check for the terrain, the encounter, surprise and distance."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Literal

from firstblow.dice import Stream, parse_damage, plain_dice
from firstblow.encounters.schema import creature_keys
from firstblow.errors import Refusal, place_among
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.resolve.skills import skills_of
from firstblow.packs.schema.campaign import TravelData, TravelSkillData
from firstblow.packs.toml.document import TomlTable
from firstblow.prep.random_tables import Hand

TRAVEL_PACK = "as-written"
D6, D20 = plain_dice(1, 6), plain_dice(1, 20)
MELEE_RANGE = 30  # yards outdoors, and feet underground: the rules count both alike
Surprise = Literal["nobody", "party", "foes"]
SURPRISED = {"nobody": "Nobody is", "party": "The party is", "foes": "They are"}


@dataclass
class Day:
    """`foes`, `surprise` and `distance` are as a fight is set up, and `working` has a line for each roll."""

    terrain: str
    text: str = ""
    foes: str = ""
    surprise: Surprise = "nobody"
    distance: int = 0
    lost: bool = False
    working: list[str] = field(default_factory=list)


def travel_of(pack: Pack) -> TravelData:
    if pack.data.travel is None:
        raise Refusal(f"the pack {pack.name} has no rules for travel; as-written and paleolithic have")
    return pack.data.travel


def travel_day(
    pack: Pack, terrain: str, party: list[TomlTable], stream: Stream, dice: Sequence[int] = ()
) -> Day:
    """`dice` are totals rolled at the table, one for each roll in turn."""
    rules = travel_of(pack)
    name = list(rules.terrains)[place_among("terrain", terrain, list(rules.terrains))]
    journey = _Journey(Hand(pack, stream, list(dice)), rules, Day(name))
    for skill, data in rules.skills.items():
        journey.try_skill(skill, data, party)
    journey.find_the_way()
    journey.check_for_encounter()
    journey.hand.refuse_spare_dice(len(dice))
    return journey.day


@dataclass
class _Journey:
    hand: Hand
    rules: TravelData
    day: Day
    gained: set[str] = field(default_factory=set)
    risk: int = 0

    def say(self, sentence: str) -> None:
        self.day.text = f"{self.day.text} {sentence}".strip()

    def d6(self, purpose: str, terms: str) -> int:
        shown = self.hand.total(D6, purpose)
        self.day.working.append(f"{purpose}: {shown} on 1d6, {terms}")
        return shown

    def try_skill(self, skill: str, data: TravelSkillData, party: list[TomlTable]) -> None:
        """Ruling: where nobody has the skill, the roll has no bonus."""
        bonus, who = _best_at(self.hand.pack, skill, party)
        shown = self.hand.total(D20, skill)
        self.day.working.append(f"{who}, {skill}: {shown} on 1d20, {bonus:+}, needs {data.dc}")
        passed = shown + bonus >= data.dc
        self.say(self.hand.filled(data.passed if passed else data.failed))
        self.gained |= {data.brings} if passed else set()
        self.risk += 0 if passed else data.risks

    def find_the_way(self) -> None:
        lost_on = self.rules.terrains[self.day.terrain].lost_on
        if (
            lost_on
            and "the way" not in self.gained
            and self.d6("the way", f"lost on {_up_to(lost_on)}") <= lost_on
        ):
            self.day.lost = True
            self.say("The party loses its way.")

    def check_for_encounter(self) -> None:
        day = self.day
        meets_on = max(1, self.rules.terrains[day.terrain].meets_on - self.risk)
        if self.d6("encounter", f"on {meets_on} or more") < meets_on:
            self.say("Nothing is met.")
            return
        met = self.hand.draw(day.terrain)
        day.foes, day.working = met.foes, day.working + met.working
        if met.foes:
            self.come_upon(met.text.removesuffix("."))
        else:
            self.say(met.text)

    def come_upon(self, foes: str) -> None:
        """Ruling: where both are surprised they meet close by, and neither acts freely."""
        day, rules = self.day, self.rules
        ours = "warning" not in self.gained and self.is_surprised("the party's surprise")
        theirs = "ambush" in self.gained or self.is_surprised("their surprise")
        dice = parse_damage(rules.surprise_distance if ours or theirs else rules.distance)
        apart = self.hand.total(dice, "the distance")
        day.working.append(f"distance: {apart} on {dice.text}")
        day.surprise = "nobody" if ours == theirs else "party" if ours else "foes"
        day.distance = apart if apart > MELEE_RANGE else 0
        who = "Both sides are" if ours and theirs else SURPRISED[day.surprise]
        self.say(f"The party meets {foes}, {apart} {rules.unit} off. {who} surprised.")

    def is_surprised(self, purpose: str) -> bool:
        return self.d6(purpose, f"on {_up_to(self.rules.surprise_on)}") <= self.rules.surprise_on


def _up_to(number: int) -> str:
    return "1" if number == 1 else f"{number} or less"


def _best_at(pack: Pack, skill: str, party: list[TomlTable]) -> tuple[int, str]:
    """Of the skills that are checks, and not chances."""
    creatures, found = Creatures(pack), []
    for member in party:
        data = creatures.data(creature_keys(member))
        known = skills_of(pack, data, 1 if data.level is None else data.level).get(skill)
        if known is not None and not known.sides:
            found.append((known.figure(), str(member["name"])))
    return max(found, key=lambda each: each[0], default=(0, "The party"))
