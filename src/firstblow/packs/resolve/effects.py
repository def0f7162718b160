"""A pack's effects, tables, spells and patrons as the plain fields that the rules read."""

from dataclasses import replace

from firstblow.dice import parse_damage
from firstblow.errors import plain
from firstblow.model.powers import Effect, EffectTable, Outcome
from firstblow.model.ruleset import Patron
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.effect_kinds import grip_of, kinds_of
from firstblow.packs.schema.effect import EffectData, OneEffectData, OutcomeData, RowData
from firstblow.packs.schema.fields import dice_or_none
from firstblow.packs.toml.document import under
from firstblow.rules.effect_kinds.also import Also

ANY_HIT_DICE = 10_000
ALIGNMENT_STEPS = {None: -1, "same": 0, "adjacent": 1, "opposed": 2}


def effect_of(pack: Pack, name: str, data: OneEffectData) -> Effect:
    with under("condition"):
        condition = "" if data.condition is None else pack.key("conditions", data.condition)
    kinds, further = kinds_of(pack, name, data), []
    for place, each in enumerate(data.also if isinstance(data, EffectData) else []):
        with under("also", place):
            further.append(effect_of(pack, name, each))
        kinds.append(Also(further[-1], each.upon == "the source"))
    with under("save_by_row"):
        save_by_row = {pack.key("fantasy", row): number for row, number in data.save_by_row.items()}
    with under("then"):
        then = (
            [each if each == "taint" else pack.key("tables", each) for each in data.then]
            if isinstance(data, RowData)
            else []
        )
    comes_later = data.strikes is not None or (data.holds is not None and not data.holds.at_once)
    return Effect(
        name=name,
        text=data.text,
        save=data.save or "",
        save_bonus=data.save_bonus,
        save_by_row=save_by_row,
        spares=data.spares + (pack.data.conditions[condition].spares if condition else []),
        damage=None if comes_later else dice_or_none(data.damage),
        grip=grip_of(data),
        damage_from=data.damage_from or "",
        halved=data.halved,
        kinds=kinds,
        further=further,
        condition=condition,
        draws_foe=data.draws_foe,
        dc=data.dc,
        heals=dice_or_none(data.heals),
        then=then,
        maims_on=data.maims_on,
        type=plain(data.type),
        repeats=data.repeats and data.save is not None,
        worse=[effect_of(pack, name, each) for each in data.worse] if isinstance(data, RowData) else [],
    )


def table_of(pack: Pack, name: str) -> EffectTable:
    data, rows = pack.data.tables[name], []
    for least, row in sorted(data.rows.items()):
        with under("tables", name, "rows", str(least)):
            rows.append((least, effect_of(pack, name, row)))
    return EffectTable(dice_or_none(data.dice), data.luck, rows)


def bands_of(
    pack: Pack, name: str, key: str, data: dict[int, list[OutcomeData]]
) -> list[tuple[int, list[Outcome]]]:
    bands = []
    for least, outcomes in sorted(data.items()):
        with under(key, str(least)):
            bands.append((least, [outcome_of(pack, name, each) for each in outcomes]))
    return bands


def outcome_of(pack: Pack, name: str, data: OutcomeData) -> Outcome:
    effect = effect_of(pack, name, data)
    effect.mark(True, False)
    with under("suffering"):
        suffering = [pack.key("conditions", each) for each in data.suffering]
    return Outcome(
        effect=effect,
        most_hd=ANY_HIT_DICE if data.most_hd is None else data.most_hd,
        least_hd=data.least_hd,
        large=data.large,
        flying=data.flying,
        up_to_half=data.up_to_half,
        armoured=data.armoured,
        shared=data.shared,
        kind=data.kind or "",
        alignment=ALIGNMENT_STEPS[data.alignment],
        needs=data.needs,
        count=None if data.count == "all" else parse_damage(data.count),
        count_plus_level=data.count_plus_level,
        per_level=data.per_level,
        plus_level=data.plus_level,
        heals_hit_dice=data.heals_hit_dice,
        range=data.range,
        most_plus=ANY_HIT_DICE if data.most_plus is None else data.most_plus,
        ordinary=data.ordinary,
        suffering=suffering,
        out_of_melee=data.out_of_melee,
        hit_dice=dice_or_none(data.hit_dice),
        at_least_one=data.at_least_one,
        darts=data.darts,
        friend=data.friend,
        slain=data.slain,
        alone=replace(effect, save_bonus=effect.save_bonus + data.alone_save) if data.alone_save else None,
    )


def patron_of(pack: Pack, name: str) -> Patron:
    key = pack.key("patrons", name)
    data = pack.data.patrons[key]
    spells = [pack.key("spells", each) for each in data.spells]
    return Patron(key, pack.key("spells", data.invoke), pack.key("tables", data.taint), spells)
