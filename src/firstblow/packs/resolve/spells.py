"""A pack's spells as the plain fields that the rules read."""

from dataclasses import replace

from firstblow.dice import Dice, parse_damage, plain_dice
from firstblow.errors import Refusal, plain
from firstblow.model.powers import Duration, Outcome, Power
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.casting import HIGHEST_SPELL
from firstblow.packs.resolve.effects import bands_of
from firstblow.packs.schema.effect import DurationData, SpellData
from firstblow.packs.schema.fields import ALIGNMENTS, dice_or_none
from firstblow.packs.toml.document import under

AS_WRITTEN = {
    "range", "level", "lists", "luck", "disapproval", "concentration", "touch", "mixed_victims", "adds_ability",
}  # fmt: skip


def spell_of(pack: Pack, name: str) -> Power:
    data = pack.data.spells[name]
    with under("spells", name):
        _check(data)
        results = bands_of(pack, name, "results", data.results)
        first = bands_of(pack, name, "first", data.first)
        with under("form_of"):
            form_of = "" if data.form_of is None else pack.key("spells", data.form_of)
        with under("reverses"):
            opposite = (
                _reversal_of(pack, name) if data.reverses is None else pack.key("spells", data.reverses)
            )
    least_check = 10 + 2 * data.level
    spell = Power(
        name,
        data.at or "anyone",
        results or [(least_check, [])],
        first=first,
        area=data.area if data.at == "foes" else 0,
        roll=dice_or_none(data.roll),
        only=[plain(each) for each in data.only],
        innate=data.power,
        levels={key: each.level for key, each in data.on_list.items() if each.level is not None},
        ranges={key: each.range for key, each in data.on_list.items() if each.range is not None},
        played=bool(results),
        opposite=opposite,
        form_of=form_of,
        duration=duration_of(data.duration),
        caster_alignment=None if data.caster_alignment is None else ALIGNMENTS[data.caster_alignment],
        **data.model_dump(include=AS_WRITTEN),
    )
    if data.higher is not None:
        with under("spells", name, "higher"):
            slots = range(data.level + 1, HIGHEST_SPELL + 1)
            spell.higher = [_from_slot(spell, data.higher, slot) for slot in slots]
    return spell


def duration_of(data: DurationData | None) -> Duration | None:
    return None if data is None else Duration(**data.model_dump())


def _from_slot(spell: Power, gain: str, slot: int) -> Power:
    more = slot - spell.level
    results = [(least, [_gaining(each, gain, more) for each in band]) for least, band in spell.results]
    return replace(spell, level=slot, levels={}, results=results, heightened=True)


def _gaining(outcome: Outcome, gain: str, more: int) -> Outcome:
    effect, count = outcome.effect, outcome.count
    if gain == "a dart" and outcome.darts:
        return replace(outcome, darts=outcome.darts + more)
    if gain == "a target" and count is not None and count.lowest == count.highest:
        return replace(outcome, count=parse_damage(str(count.lowest + more)))
    if gain == "a die" and effect.heals is not None:
        return replace(outcome, effect=replace(effect, heals=_with_dice(effect.heals, more)))
    if gain == "a die" and effect.damage is not None:
        return replace(outcome, effect=replace(effect, damage=_with_dice(effect.damage, more)))
    raise Refusal(f"its results have nothing to which {gain} can be added")


def _with_dice(dice: Dice, more: int) -> Dice:
    count, plus = dice.number_of_dice(), dice.modifier()
    if plus is None or dice.lowest == dice.highest:
        raise Refusal(f"a die can be added only to dice of one kind, such as 3d8, and not to {dice.text}")
    return plain_dice(count + more, (dice.highest - plus) // count, plus)


def _reversal_of(pack: Pack, name: str) -> str:
    reversals = (key for key, each in pack.data.spells.items() if each.reverses is not None)
    return next(
        (key for key in reversals if pack.find("spells", pack.data.spells[key].reverses or "") == name), ""
    )


def _check(data: SpellData) -> None:
    if (data.at is None) == bool(data.results):
        raise Refusal('a spell that is played has both "at" and "results", and any other has neither')
