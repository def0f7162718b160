"""A spell, an item or a creature as a referee fills it in on a form, and the entries of a pack that it comes to."""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from firstblow.errors import Refusal, plain
from firstblow.packs.named_powers import with_powers
from firstblow.packs.pack import Pack, Section
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.toml.document import TomlTable
from firstblow.packs.toml.validation import validated
from firstblow.play.requests import FewNames, Name, Number
from firstblow.values import one_line

EASIEST_CHECK = 10  # under DCC a spell needs this, and 2 more for each of its levels


class Filled(BaseModel):
    """What is left blank is left out. The pack's own schema judges the values."""

    model_config = ConfigDict(extra="forbid", defer_build=True)

    def given(self, *keys: str) -> TomlTable:
        return {key: value for key in keys if (value := getattr(self, key))}


class Doing(Filled):
    """What a spell or an item does to each of those whom it takes."""

    count: Name | None = None
    most_hd: Number | None = None
    damage: Name | None = None
    type: Name | None = None
    heals: Name | None = None
    per_level: bool = False
    condition: Name | None = None
    rounds: Name | None = None
    cures: FewNames = []
    fate: Literal["slays", "drives_off"] | None = None
    summons: Name | None = None
    summoned: Name | None = None
    save: Name | None = None
    halved: bool = False

    def outcome(self, area: int | None) -> TomlTable:
        """Empty if it does nothing. An area takes all whom it holds."""
        self._check()
        does = self.given("damage", "heals", "condition", "cures") | ({self.fate: True} if self.fate else {})
        if self.summons:
            does["summons"] = {"creature": self.summons, "count": self.summoned or "1"}
        how = self.given("count", "most_hd", "type", "per_level", "rounds", "save", "halved")
        return does and ({"count": "all"} if area else {}) | how | does

    def _check(self) -> None:
        faults = {
            "a save can only halve damage, so give both the damage and the save": self.halved
            and not (self.save and self.damage),
            "the rounds are those of a condition, so choose one": self.rounds and not self.condition,
            "only damage or healing is rolled for each level": self.per_level
            and not (self.damage or self.heals),
            "name the creature that is summoned": self.summoned and not self.summons,
        }
        for fault in [fault for fault, found in faults.items() if found]:
            raise Refusal(fault)


class Aimed(Filled):
    name: Name
    text: Annotated[str, Field(max_length=2000)] = ""
    at: Literal["foes", "allies", "self", "anyone"] = "foes"
    range: Number | None = None
    area: Number | None = None
    does: Doing = Field(default_factory=Doing)


class NewSpell(Aimed):
    what: Literal["spell"]
    level: Number = 1
    lists: FewNames = []

    def entries(self, pack: Pack) -> TomlTable:
        if not self.lists:
            raise Refusal("tick at least one list of spells that has it")
        if not (outcome := self.does.outcome(self.area)):
            raise Refusal("say what it does: damage, healing, a condition, a cure, a fate or a summons")
        least = EASIEST_CHECK + 2 * self.level if pack.options.spell_checks else 1
        spell = self.given("text", "lists", "at", "range", "area") | {"level": self.level}
        return {
            "spells": {_new_name(pack, "spells", self.name): spell | {"results": {str(least): [outcome]}}}
        }


class Worn(Filled):
    """By how much each is the better."""

    armour: Number | None = None
    save: Number | None = None
    attack: Number | None = None
    damage: Number | None = None
    immune: FewNames = []

    def condition(self) -> TomlTable:
        guard = {"melee": -self.armour, "missile": -self.armour} if self.armour else {}
        return guard | self.given("save", "attack", "damage", "immune")


class NewItem(Aimed):
    what: Literal["item"]
    how: Literal["worn", "drunk", "read", "pointed"]
    users: FewNames = []
    charges: Number | None = None
    spell: Name | None = None
    worn: Worn = Field(default_factory=Worn)

    def entries(self, pack: Pack) -> TomlTable:
        name = _new_name(pack, "items", self.name)
        item = self.given("text", "how", "users", "charges", "spell")
        if outcome := self.does.outcome(self.area):
            if self.spell:
                raise Refusal(
                    "an item either casts a spell or has an effect of its own, so clear one of them"
                )
            item |= {"results": [outcome]} | (
                {} if self.how == "drunk" else self.given("at", "range", "area")
            )
        if self.how in ("worn", "pointed") and not self.charges:
            item["spent"] = False
        if not (boon := self.worn.condition()):
            return {"items": {name: item}}
        wearing = _new_name(pack, "conditions", f"wearing {name}")
        return {"conditions": {wearing: boon}, "items": {name: item | {"wearing": wearing}}}


class NewAttack(Filled):
    name: Name | None = None
    count: Number | None = None
    damage: Name | None = None
    effect: Name | None = None


class NewCreature(Filled):
    what: Literal["creature"]
    name: Name
    like: Name | None = None
    hd: Name | None = None
    ac: Number | None = None
    move: Number | None = None
    fly: Number | None = None
    morale: Number | None = None
    first: NewAttack | None = None
    second: NewAttack | None = None
    third: NewAttack | None = None
    kinds: FewNames = []
    powers: FewNames = []
    prepared: FewNames = []
    immune: FewNames = []
    harmed_by: Literal["silver", "magic"] | None = None

    def entries(self, pack: Pack) -> TomlTable:
        if not self.like and (self.hd is None or self.ac is None):
            raise Refusal("give it hit dice and an armour class, or a creature that it is like")
        entry = self.model_dump(
            exclude_defaults=True, exclude={"what", "name", "powers", "first", "second", "third"}
        )
        if attacks := [
            each.model_dump(exclude_none=True) for each in (self.first, self.second, self.third) if each
        ]:
            entry["attacks"] = attacks
        if self.powers:
            inherited = pack.entry("creatures", self.like).get("powers", []) if self.like else []
            entry |= with_powers(pack, validated(CreatureData, {"attacks": attacks}), self.powers)
            entry["powers"] = inherited + entry["powers"]
        return {"creatures": {_new_name(pack, "creatures", self.name): entry}}


Addition = Annotated[NewSpell | NewItem | NewCreature, Field(discriminator="what")]


def _new_name(pack: Pack, section: Section, typed: str) -> str:
    name = one_line(typed).lower()
    if not any(letter.isalpha() for letter in name):
        raise Refusal("give it a name with a letter in it")
    if plain(name) in pack.names(section):
        raise Refusal(f'these rules already have "{name}" among their {section}; choose another name')
    return name
