"""A pack's spell duel tables as the plain fields that the rules read."""

from dataclasses import replace
from functools import lru_cache

from firstblow.dice import parse_damage
from firstblow.model.ruleset import Meeting, SpellDuelTables
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.effects import effect_of
from firstblow.packs.schema.fields import dice_or_none
from firstblow.packs.schema.spell_duel import MeetingData, SpellDuelData
from firstblow.packs.toml.document import under

DISTURBANCE = "the disturbance"


@lru_cache(maxsize=16)
def spell_duel_of(pack: Pack) -> SpellDuelTables | None:
    data = pack.data.spell_duel
    if data is None:
        return None
    with under("spell_duel"):
        counters, counters_of_any = _counters(pack, data)
        return SpellDuelTables(
            data.highest_check,
            [(gap, parse_damage(dice)) for gap, dice in sorted(data.dice.items())],
            _meetings(pack, "defender_higher", data.defender_higher),
            _meetings(pack, "attacker_higher", data.attacker_higher),
            parse_damage(data.disturbance_dice),
            _meetings(pack, "disturbances", data.disturbances),
            counters,
            counters_of_any,
        )


def _counters(pack: Pack, data: SpellDuelData) -> tuple[dict[str, list[str]], list[str]]:
    by_attack: dict[str, list[str]] = {}
    of_any = []
    for name, attacks in data.counters.items():
        with under("counters", name):
            counter = pack.key("spells", name)
            if attacks == "any":
                of_any.append(counter)
                continue
            for attack in attacks:
                by_attack.setdefault(pack.key("spells", attack), []).append(counter)
    return by_attack, of_any


def _meetings(pack: Pack, key: str, rows: dict[int, MeetingData]) -> list[tuple[int, Meeting]]:
    found = []
    for least, row in sorted(rows.items()):
        with under(key, str(least)):
            found.append((least, _meeting(pack, row)))
    return found


def _meeting(pack: Pack, row: MeetingData) -> Meeting:
    with under("effect"):
        effect = (
            None if row.effect is None else replace(effect_of(pack, DISTURBANCE, row.effect), of_a_spell=True)
        )
    with under("then"):
        then = [pack.key("tables", each) for each in row.then]
    return Meeting(
        attack=row.attack,
        counter=row.counter,
        attack_first=row.attack_first,
        changes=row.changes,
        by=dice_or_none(row.by),
        strengthens=row.strengthens,
        text=row.text,
        effect=effect,
        bystanders=row.bystanders,
        then=then,
    )
