"""What the API's commands take. Figures, sides and zones go by name."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from firstblow.model.orders import Cast
from firstblow.model.words import Action, Facing, Formation, Rank
from firstblow.referee.ordering import FeatWish, Wish
from firstblow.store.records import Role

Name = Annotated[str, Field(min_length=1, max_length=300)]
Names = Annotated[list[Name], Field(max_length=2000)]
Small = Annotated[int, Field(ge=-1000, le=1000)]
Number = Annotated[int, Field(ge=-(10**9), le=10**9)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid")


class Command(Body):
    question: str = Field(
        description="The `question` of this seat's latest view. Each is good for one command."
    )


class Answer(Command):
    """With nothing else, the program rolls, or what is proposed stands; from a player, that they are ready."""

    dice: Annotated[list[Number], Field(max_length=2000)] | None = Field(
        None, description="Each face, or their sum."
    )
    yes: bool | None = Field(
        None, description="Yes or no; from the referee, also that a check passes or fails."
    )
    target: Name | None = None
    choice: Name | None = Field(None, description="One of the prompt's `choices`.")


class Pick(Command):
    """A duel takes a `tactic`, and a joust an `aim` and a `seat`. With none of them, the program picks."""

    who: Name | None = Field(None, description="By default, this seat's next figure to pick.")
    tactic: Name | None = None
    aim: Name | None = None
    seat: Name | None = None

    def words(self) -> list[str]:
        return [word for word in (self.tactic, self.aim, self.seat) if word is not None]


class Luck(Command):
    points: Annotated[int, Field(ge=1, le=1000)] = 1
    who: Name | None = Field(
        None, description="Whose Luck; by default the roller's, or this seat's character's."
    )
    after: bool = Field(False, description="On the roll just made, and not the open one.")


class FeatTerms(Body):
    effect: Name
    target: Small | None = None
    stakes: Name | None = None
    realm: Rank = Rank.HERO
    bonus: Small = 0

    def wish(self) -> FeatWish:
        return FeatWish(self.effect, self.target, self.stakes, self.realm, self.bonus)


class Haggle(FeatTerms):
    who: Name
    foe: Name


class Order(Command):
    who: Names = Field([], description="By default, all of this seat's figures that are declaring.")
    action: Action = Action.STRIKE
    targets: Names | None = Field(
        None, description="Its blows are shared among these; by default, those proposed."
    )
    parries: Names = []
    facing: Facing | None = None
    unhorse: bool = False
    zone: Name | None = None
    weapon: Name | None = None
    feat: FeatTerms | None = None
    spell: Name | None = None
    spell_level: Annotated[int, Field(ge=1, le=9)] = Field(1, description="Of a spell that the pack lacks.")
    burn: dict[Literal["strength", "agility", "stamina"], Annotated[int, Field(ge=1, le=1000)]] = {}
    deed: Name | None = Field(None, description="A Mighty Deed, of the pack's or in the player's own words.")
    charge: bool = False
    subdue: bool = False
    once: bool = Field(False, description="Use one action die, and declare again for the rest.")
    opening: Name | None = Field(None, description="Of a boss, to seek; with none, it looks for one.")
    anyway: bool = Field(False, description="The referee overrules what forbids a unit's order or a finish.")
    inches: float | None = Field(
        None, ge=0, le=1000, description="How far a unit goes; with miniatures, its range."
    )
    formation: Formation | None = None
    indirect: bool = False

    def wish(self) -> Wish:
        feat = None if self.feat is None else self.feat.wish()
        cast = None if self.spell is None else Cast(self.spell, self.spell_level, tuple(self.burn.items()))
        return Wish(
            self.action, self.targets, self.parries, self.facing, self.unhorse, self.zone, self.weapon,
            feat, cast, self.deed or "", self.charge, self.subdue, self.once,
            self.opening, self.anyway, self.inches, self.formation, self.indirect,
        )  # fmt: skip


class Skip(Command):
    round: bool = Field(False, description="Skip the rest of the round, and not just the open question.")


class Modify(Command):
    amount: Small = Field(description="Added to the open roll; more is better for whoever rolls.")


class HitPoints(Command):
    """Give either `damage`, which heals if it is negative, or `hp`."""

    who: Name
    damage: Number | None = None
    hp: Number | None = None
    max_hp: Number | None = None


class Condition(Command):
    who: Name
    condition: Name
    rounds: Annotated[int, Field(ge=0, le=100_000)] = Field(
        0, description="Counting this one; 0 is until lifted."
    )
    until: Name | None = Field(None, description="It ends as this figure's next turn begins.")
    lift: bool = False


class Revise(Command):
    """What is left out stays as it is."""

    who: Name
    name: Name | None = None
    ac: Number | None = None
    hd: Name | None = None
    level: Number | None = None
    attack: Number | None = None
    damage: Name | None = None
    weapon: Name | None = None
    move: Number | None = None
    morale: Number | None = None
    morale_bonus: Number | None = None


class SetStatus(Command):
    who: Name
    status: Literal["fighting", "dead", "fled", "surrendered", "removed"]


class Add(Command):
    side: Name
    foes: str = Field(description="As in setting up a fight.")
    hidden: bool = False


class Place(Command):
    who: Name
    zone: Name


class Hide(Command):
    who: Names
    hidden: bool = True


class SavingThrow(Command):
    who: Names
    kind: Name = Field(
        description="poison, wands, paralysis, petrify, breath or spells; fort, ref, will or an ability."
    )
    dc: Small = Field(12, description="Under DCC's rules, the number to reach.")
    untrained: bool = Field(False, description="An ability is checked on a d10.")


class Inflict(Command):
    who: Name
    effect: Name
    times: Small = Field(1, description="For a fall, the tens of feet.")


class Score(Command):
    who: Name
    score: Name = Field(description="An ability of DCC's, or disapproval.")
    value: Small


class Morale(Command):
    side: Name


class Auto(Command):
    side: Name
    on: bool = True


class Claim(Body):
    characters: Names = []


class Join(Claim):
    key: str = Field(description="The key in the link that the QR code holds.")
    name: str = Field("", max_length=300)


class NewSeat(Claim):
    role: Role
    name: str = Field("", max_length=300)
