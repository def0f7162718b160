"""The powers of creatures, classes and conditions, from a pack's entries or from a creature's own."""

from firstblow.errors import Refusal, plain
from firstblow.model.powers import Outcome, Power, Trigger, When
from firstblow.packs.pack import Pack, check_likes
from firstblow.packs.resolve.effects import bands_of, outcome_of
from firstblow.packs.schema.effect import OutcomeData
from firstblow.packs.schema.fields import dice_or_none
from firstblow.packs.schema.power import TriggerData
from firstblow.packs.toml.document import under
from firstblow.rules.common.triggers import Cue, Reaction

USUALLY_AT = {When.HIT: "the other", When.SIGHT: "foes", When.USED: "foes", When.TURN: "foes in melee"}
USUALLY_AT |= dict.fromkeys((When.ATTACKS, When.ATTACKED), "the other")
IN_SIGHT = 240  # feet
UNNAMED = "its power"
OF_A_HIT = (
    "attacks",
    "hits",
    "on_natural",
    "by_margin",
    "charging",
    "against_charge",
    "shots",
    "declared_blow",
    "past_half",
    "wounded",
    "lethal",
    "crits",
)
OF_A_WOUND = ("by", "not_by", "least_damage")
UNBIDDEN = (
    "chance",
    "once",
    "averted_by",
    "together",
    "unless_breathing",
    "waiting",
    "takes_the_turn",
    "offered",
    "bloodied",
    "hurt",
    "once_a_round",
    "breathing",
    "in_the_open",
)
RESOLVED_APART = {"attacks", "by", "not_by", "chance", "averted_by", "once"}
KNOW_OF_MELEE = (When.STRUCK, When.SLAIN, When.ATTACKS, When.ATTACKED, When.TURN_BEGINS)


def filled(pack: Pack, data: TriggerData, depth: int = 0) -> TriggerData:
    """A power over the one that it is `like`, whose name it has unless it is given another."""
    if data.like is None:
        if data.when is None:
            raise Refusal('"when" is missing')
        return data
    with under("like"):
        check_likes(depth)
        key = pack.key("powers", data.like)
    model = filled(pack, pack.data.powers[key], depth + 1)
    own = {each: getattr(data, each) for each in data.model_fields_set}
    return model.model_copy(update={"name": model.name or key} | own | {"like": None})


def chance_of(text: str) -> tuple[int, int]:
    on, _, sides = text.partition(" in ")
    return int(on), int(sides)


def power_of(pack: Pack, name: str, data: TriggerData) -> Power:
    when = When(data.when or "")
    _check(when, data)
    at = data.at or USUALLY_AT.get(when, "self")
    own = OutcomeData.model_construct(**{key: getattr(data, key) for key in OutcomeData.model_fields})
    results = bands_of(pack, name, "results", data.results) or [(1, [outcome_of(pack, name, own)])]
    written = [each for _, band in sorted(data.results.items()) for each in band] or [data]
    for outcome, given in zip([each for _, band in results for each in band], written, strict=True):
        _make_natural(outcome, when, data.magic, "count" in given.model_fields_set)
    feet = data.range or IN_SIGHT * (when is When.SIGHT)
    power = Power(name, at, results, feet, data.area * (at == "foes"), [plain(each) for each in data.only])
    power.roll, power.uses, power.innate, power.natural = dice_or_none(data.roll), data.uses, True, True
    power.spends = data.spends
    return power


def _make_natural(outcome: Outcome, when: When, magic: bool, counted: bool) -> None:
    for effect in [outcome.effect] if outcome.alone is None else [outcome.effect, outcome.alone]:
        effect.mark(magic, when in (When.STRUCK, When.SLAIN) or effect.damage_from == "the blow")
    if not counted and when is not When.USED:
        outcome.count = None


def trigger_of(pack: Pack, name: str, data: TriggerData) -> Trigger:
    when = When(data.when or "")
    with under("averted_by"):
        averted_by = data.averted_by and pack.key("conditions", data.averted_by)
    cue = Cue(
        attacks=[plain(each) for each in data.attacks],
        by=[plain(each) for each in data.by],
        not_by=[plain(each) for each in data.not_by],
        chance=chance_of(data.chance),
        averted_by=averted_by,
        once=("for its kind" if when is When.SIGHT else "") if data.once is None else data.once,
        **data.model_dump(include={*OF_A_HIT, *OF_A_WOUND, *UNBIDDEN, "in_melee"} - RESOLVED_APART),
    )
    return Reaction(when, power_of(pack, name, data), cue)


def _check(when: When, data: TriggerData) -> None:
    """A key that would do nothing is most likely a slip."""
    idle = dict.fromkeys(OF_A_HIT if when is not When.HIT else (), '"on a hit"')
    idle |= dict.fromkeys(
        OF_A_WOUND if when not in (When.STRUCK, When.SLAIN) else (), '"when struck" or "when slain"'
    )
    idle |= dict.fromkeys(
        UNBIDDEN if when is When.USED else ("area",), '"used"' if when is not When.USED else "not used"
    )
    if when not in KNOW_OF_MELEE:
        idle["in_melee"] = 'set off by an attack or a wound, or "as its turn begins"'
    for key in sorted(data.model_fields_set & idle.keys()):
        with under(key):
            raise Refusal(f"this is only for a power that is {idle[key]}")
    with under("at"):
        if when is When.USED and data.at in ("the other", "foes in melee"):
            raise Refusal('a power that is used is at "self", "foes", "allies" or "anyone"')
    with under("results"):
        if data.results and data.model_fields_set & (OutcomeData.model_fields.keys() - {"aliases", "range"}):
            raise Refusal("a power has either results, or the keys of one outcome")
