"""A character's day: the spells that it has ready, and all that earlier fights have left it with."""

from collections import Counter
from dataclasses import dataclass, field

from firstblow.campaign.ability_points import scores_now
from firstblow.campaign.party.outcome import Outcome
from firstblow.encounters.schema import creature_keys
from firstblow.errors import Refusal, plain
from firstblow.model import ledger
from firstblow.model.belongings import carried
from firstblow.model.figure import AVERAGE, Figure
from firstblow.model.powers import Power
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.resolve.item_lists import printed_one
from firstblow.play.names import one_of
from firstblow.rules.common.gear import item_named, uses_carried
from firstblow.rules.common.spell_limits import castable
from firstblow.rules.common.spell_slots import slots_left, why_not_prepared
from firstblow.rules.effect_kinds.ruin import TARNISHED
from firstblow.rules.tactical.item_limits import may_use
from firstblow.store.party_changes import Gain, negated
from firstblow.store.records import Character

SPENT_MAGIC = "spent magic"


@dataclass(frozen=True)
class Prepared:
    name: str
    spent: bool


@dataclass(frozen=True)
class Carried:
    name: str
    words: str  # as a book prints it
    uses: list[str]  # what can be done with it
    heals: bool
    is_played: bool  # or else the referee says what it does


@dataclass(frozen=True)
class Day:
    """`burdens` are all that can be cured or overruled, in words."""

    burdens: list[str]
    items: list[Carried]
    luck: int | None  # where it can be burned
    is_caster: bool = False
    slots: dict[int, int] = field(default_factory=dict)  # by level; none where spells are checked
    spells_left: dict[int, int] = field(default_factory=dict)
    prepared: list[Prepared] = field(default_factory=list)
    castable: list[str] = field(default_factory=list)
    lost: list[str] = field(default_factory=list)
    disapproval: int = 1
    patron_answers_in: int = 0  # days, where that is more than a night

    def has_cast(self) -> bool:
        return bool(self.lost) or any(self.spells_left[level] < n for level, n in self.slots.items())


def conditions_of(character: Character) -> list[str]:
    return [name for key in character.lasting if (name := ledger.read_under(key))]


def out_of_action(pack: Pack, character: Character) -> str:
    """The condition that keeps it from going anywhere, if any does."""
    known = pack.data.conditions
    suffered = {name: known[name] for name in conditions_of(character) if name in known}
    return next(
        (name for name, each in suffered.items() if each.helpless or each.changes_sides or each.rest_days), ""
    )


def fatal_condition(pack: Pack, character: Character) -> str:
    """The one that will kill it before a night is out, if any will."""
    known = pack.data.conditions
    return next((name for name in conditions_of(character) if name in known and known[name].fatal), "")


def slowness_of_healing(pack: Pack, character: Character) -> int:
    """How many times as long rest takes to heal it."""
    known = pack.data.conditions
    return max((known[name].slows_healing for name in conditions_of(character) if name in known), default=1)


def day_of(creatures: Creatures, character: Character, for_player: bool = False) -> Day:
    figure, burdens = figure_of(creatures, character), list(_burdens(character))
    casting = figure.prowess.casting
    items = _carried(figure, with_charges=not (for_player and figure.rules.secret_charges))
    luck = scores_now(character).get("luck", AVERAGE) if figure.rules.luck_burning else None
    if casting is None or character.dead:
        return Day(burdens, items, luck)
    slots = {} if figure.rules.spell_checks else {level: n for level, n in enumerate(casting.slots, 1) if n}
    unknown = [name for name in figure.creature.prepared if name not in figure.rules.spells]
    return Day(
        burdens,
        items,
        luck,
        True,
        slots,
        {level: slots_left(figure, level) for level in slots},
        _prepared(figure),
        [
            spell.name
            for spell in sorted(castable(figure), key=heals, reverse=True)  # most often cast between fights
            if not figure.count(ledger.lost(spell.name))
        ]
        + [name for name in dict.fromkeys(unknown) if not why_not_prepared(figure, name)],
        ledger.read_lost(figure.ledger),
        1 + figure.count(ledger.DISAPPROVAL),
        figure.count(ledger.BOND_RENEWS_IN),
    )


def figure_of(creatures: Creatures, character: Character) -> Figure:
    entry = creature_keys(character.member)
    figure = Figure(
        creatures.rules, creatures.resolve(character.name, entry, party=True), character.name, 0, 0
    )
    figure.ledger = {ledger.as_key(key): count for key, count in character.lasting.items()}
    return figure


def _carried(figure: Figure, with_charges: bool) -> list[Carried]:
    uses = [each for each in uses_carried(figure) if not each.ammunition]
    return [
        Carried(
            name,
            printed_one(figure.ledger, name, count, with_charges),
            [each.name for each in uses if each.carried == name],
            heals(item_named(figure, name).spell) and may_use(figure, item_named(figure, name)),
            name in figure.rules.items,
        )
        for name, count in carried(figure.ledger).items()
    ]


def heals(spell: Power | None) -> bool:
    """Of a spell, or of the one in an item."""
    bands = [] if spell is None else spell.results
    return any(each.effect.heals or each.heals_hit_dice for _, band in bands for each in band)


def would_cure(spell: Power, character: Character) -> bool:
    """It raises the dead, or ends something that lasts."""
    suffered = conditions_of(character)
    for outcome in [each for _, band in spell.results for each in band]:
        kinds = outcome.effect.kinds
        if character.dead != outcome.effect.raises():
            continue
        if character.dead and (not outcome.suffering or set(outcome.suffering) & set(suffered)):
            return True
        if any(
            kind.ends(name, ledger.spell_level(name) in character.lasting)
            for kind in kinds
            for name in suffered
        ):
            return True
    return False


def _prepared(figure: Figure) -> list[Prepared]:
    seen, found = Counter[str](), []
    for name in figure.creature.prepared:
        seen[name] += 1
        found.append(Prepared(name, seen[name] <= figure.count(ledger.cast(name))))
    return found


def _burdens(character: Character) -> dict[str, list[str]]:
    """The keys behind each."""
    found: dict[str, list[str]] = {}
    for key, count in character.lasting.items():
        if words := _in_words(character, key, count):
            found.setdefault(words, []).append(key)
    return found


def _in_words(character: Character, key: str, count: int) -> str:
    if (weapon := ledger.read_broken(key)) >= 0:
        return f"has lost the {character.member.get(('weapon', 'spare')[weapon], 'weapon')}"
    if brought := ledger.read_brings(key):
        return _boon_in_words(character, brought)
    if key == ledger.LUCKY_HALFLING:
        return "the lucky halfling"
    if key == ledger.ARMOUR_TARNISHED:
        return TARNISHED
    if ledger.is_tarnish(key):
        weapon = character.member.get("weapon" if key == ledger.tarnished(0) else "spare", "weapon")
        return f"has lost {count} plus{'es' * (count > 1)} from the {weapon}"
    if taint := ledger.read_taint(key):
        return taint + f", at stage {count}" * (count > 1)
    return SPENT_MAGIC if ledger.is_daily(key) else ledger.read_under(key) or ledger.read_spell_level(key)


def _boon_in_words(character: Character, brought: str) -> str:
    """A count that is no condition's goes with the first of them."""
    conditions = [name for key in character.lasting if (name := ledger.read_under(ledger.read_brings(key)))]
    name = ledger.read_under(brought) or ledger.read_spell_level(brought) or next(iter(conditions), "")
    return name and f"{name} for the next fight"


def cure(character: Character, what: str) -> Outcome:
    """By the referee's word, and by as much of its wording as is clear."""
    burdens = _burdens(character)
    if not burdens:
        raise Refusal(f"{character.name} has nothing to be cured of")
    words = list(burdens)[one_of(f"burden of {character.name}'s", what, list(burdens))]
    gone = negated({key: character.lasting[key] for key in burdens[words]})
    return Outcome([Gain(character.id, lasting=gone)], [f"{character.name} is rid of this: {words}."])


def afflict(pack: Pack, character: Character, condition: str) -> Outcome:
    lasting = [name for name, each in pack.data.conditions.items() if each.lasts]
    name = lasting[
        one_of("lasting condition", pack.find("conditions", condition) or plain(condition), lasting)
    ]
    if name in conditions_of(character):
        raise Refusal(f"{character.name} is {name} already")
    return Outcome([Gain(character.id, lasting={ledger.under(name): 1})], [f"{character.name} is {name}."])


def ended_by_rest(pack: Pack, character: Character, days: int) -> dict[str, int]:
    """As amounts to be gained, and so negative."""
    ended = [name for name, each in pack.data.conditions.items() if 0 < each.rest_days <= days]
    keys = [key for name in ended for key in (ledger.under(name), ledger.spell_level(name))]
    return negated({key: n for key, n in character.lasting.items() if key in keys})


def ended_by_a_night(pack: Pack, character: Character) -> dict[str, int]:
    """As amounts to be gained, and so negative."""
    daily = [ledger.under(name) for name, each in pack.data.conditions.items() if each.lasts == "the day"]
    daily += [ledger.as_key(key) for key in character.lasting if ledger.read_brings(key)]
    return negated({key: n for key, n in character.lasting.items() if ledger.is_daily(key) or key in daily})


def ended_by_nights(pack: Pack, character: Character, nights: int) -> dict[str, int]:
    """A patron who answers only once in so many days is not to be called on until they have passed."""
    ended = ended_by_a_night(pack, character)
    if character.lasting.get(ledger.BOND_RENEWS_IN, 0) <= nights:
        return ended
    return {key: n for key, n in ended.items() if key != ledger.INVOKED} | {ledger.BOND_RENEWS_IN: -nights}
