"""Conditions, effects, spells and the tables that are rolled on."""

from firstblow.packs.pack import Pack
from firstblow.packs.schema.effect import ConditionData, EffectData, OutcomeData, RowData
from firstblow.views.sheet import Sheet, sheet
from firstblow.views.text.wording import counted

OURS = "The texts and effects are Firstblow's, not the authors'."


def _condition(data: ConditionData) -> str:
    parts = [
        data.helpless and "cannot act",
        data.prone and "starred numbers are easier",
        data.above and "has the first blow",
        data.attack and f"{data.attack:+d} to hit",
        data.blow and f"{data.blow:+d} to hit in melee",
        data.melee and f"{data.melee:+d} to blows at it",
        data.magic_save and f"{data.magic_save:+d} to its saves against magic",
        data.missile and f"{data.missile:+d} to shots at it",
        data.damage and f"{data.damage:+d} to damage",
        data.save and f"{data.save:+d} to saves",
        data.steps and f"{data.steps:+d}d on its attacks and checks",
        data.exposed and f"{data.exposed:+d}d on attacks at it",
        data.defenceless and "blows hit it with no roll",
        data.slain_by_blades and "a blade kills it",
        data.shieldless and "its shield is no help",
        data.attacks_times == 0 and "cannot attack",
        data.attacks_times > 1 and f"{data.attacks_times} times its attacks",
        data.pace_percent != 100 and f"{data.pace_percent}% of its move",
        data.morale and f"{data.morale:+d} to morale",
        data.melee_ac is not None and f"AC {data.melee_ac} against blows",
        data.missile_ac is not None and f"AC {data.missile_ac} against shots",
        data.other_alignments and "only against other alignments",
        data.ends_on_attack and "ends when it attacks or casts",
        data.spares and f"spares {', '.join(data.spares)}",
    ]
    return "; ".join(str(part) for part in parts if part) or "left to the referee"


def effect_in_words(data: EffectData, dc: bool = False) -> str:
    shares = {"full hp": "its source's full hp", "hp": "its source's hp", "half the victim": "half its hp"}
    by_row = ", ".join(f"{row} on {number}" for row, number in data.save_by_row.items())
    parts = [
        data.slays and "slain",
        data.drives_off and "driven off",
        data.damage and f"takes {data.damage}",
        data.damage_from and f"takes {shares[data.damage_from]}",
        data.drains and f"loses {counted(data.drains, 'level')}",
        data.condition and data.condition + (f" for {counted(data.rounds, 'round')}" if data.rounds else ""),
        data.weapon and f"{data.weapon}s its weapon",
        data.draws_foe and "another foe joins",
        data.save and f"a save against {data.save} {'halves' if data.halved else 'avoids'} it",
        data.save and dc and f"DC {data.dc}",
        data.heals and f"heals {data.heals}",
        data.cures and f"cures {', '.join(data.cures)}",
        data.save_bonus and f"{data.save_bonus:+d} to the save",
        by_row and f"saves on 2d6: {by_row}",
        data.spares and f"spares {', '.join(data.spares)}",
    ]
    return "; ".join(str(part) for part in parts if part)


def conditions(pack: Pack) -> list[Sheet]:
    rows = [(name, each.text, _condition(each)) for name, each in pack.data.conditions.items()]
    return [sheet("Conditions", ["Condition", "Meaning", "In the rules"], rows)]


def effects(pack: Pack) -> list[Sheet]:
    rows = [
        (name, each.text, effect_in_words(each, pack.options.saves_against_dc))
        for name, each in pack.data.effects.items()
    ]
    return [sheet("Effects and stakes", ["Effect", "The victim", "In the rules"], rows)]


def outcome_in_words(data: OutcomeData) -> str:
    fitting = [
        data.kind,
        data.alignment and f"{data.alignment} alignment",
        data.most_hd and f"up to {data.most_hd}{f'{data.most_plus:+d}' if data.most_plus else ''} HD",
        data.most_plus == 0 and "with no plus",
        data.ordinary and "with no special ability",
        " or ".join(data.suffering),
        data.out_of_melee and "not yet in melee",
    ]
    parts = [
        data.needs and f"needs {data.needs} on 2d6",
        (data.count != "1" or data.count_plus_level)
        and f"affects {data.count}" + " + level" * data.count_plus_level,
        data.hit_dice and f"affects {data.hit_dice} hit dice, the weakest first",
        data.darts and counted(data.darts, "dart"),
        data.alone_save and f"or one alone, at {data.alone_save:+d} to the save",
        data.heals_hit_dice and f"heals {data.heals_hit_dice} of its hit dice",
        effect_in_words(data),
        data.per_level and "the dice are for each level",
        data.plus_level and "the level is added",
    ]
    whom = ", ".join(str(each) for each in fitting if each)
    return f"{whom}: " * bool(whom) + "; ".join(str(part) for part in parts if part)


def spells(pack: Pack) -> list[Sheet]:
    known, key = pack.data.spells.items(), "From check" if pack.options.spell_checks else "From level"
    unlisted = "patron" if pack.data.patrons else "none"
    listed = [
        (name, "power" if s.power else s.level, ", ".join(s.lists) or unlisted, s.at, s.range or "", s.text)
        for name, s in known
    ]
    results = [
        (name, least, outcome_in_words(each))
        for name, s in known
        for least, row in s.results.items()
        for each in row
    ]
    patrons = [(name, ", ".join([p.invoke, *p.spells]), p.text) for name, p in pack.data.patrons.items()]
    bonds = [(least, each.uses, each.bonus, each.spells) for least, each in pack.data.bond.items()]
    return [
        sheet("Spells", ["Spell", "Level", "Lists", "At", "Feet", "Meaning"], listed, OURS),
        sheet("What spells do", ["Spell", key, "In the rules"], results),
        sheet("Patrons", ["Patron", "Spells", "Meaning"], patrons, OURS),
        sheet("Patron bond", ["From check", "Uses", "Bonus", "Spells granted"], bonds),
    ]


def _row(pack: Pack, row: RowData) -> str:
    further = f"roll for {' and '.join(row.then)}" * bool(row.then)
    return "; ".join(filter(None, [effect_in_words(row, pack.options.saves_against_dc), further]))


def rolled_tables(pack: Pack) -> list[Sheet]:
    return [
        sheet(
            name[:1].upper() + name[1:] + (f" ({table.dice}{' + Luck' * table.luck})" if table.dice else ""),
            ["From", "The victim", "In the rules"],
            [(least, row.text, _row(pack, row)) for least, row in sorted(table.rows.items())],
            OURS,
        )
        for name, table in pack.data.tables.items()
    ]
