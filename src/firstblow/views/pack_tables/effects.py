"""Conditions, effects, spells and the tables that are rolled on."""

from firstblow.errors import capitalised
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.effects import effect_of
from firstblow.packs.resolve.triggers import filled
from firstblow.packs.schema.effect import (
    ConditionData,
    EffectData,
    ListingData,
    OutcomeData,
    RowData,
    SpellData,
)
from firstblow.packs.schema.power import TriggerData
from firstblow.views.sheet import Sheet, sheet
from firstblow.views.text.wording import counted

OURS = "The texts and effects are Firstblow's, not the authors'."
FLAGS = {
    "changes_sides": "changes sides",
    "ends_with_source": "ends when its source is out of the fight",
    "ends_when_hurt": "ends when it is hurt",
    "no_spells": "cannot cast",
    "no_healing": "magic does not heal it",
    "sees_unseen": "sees the invisible",
    "decoys": "its images draw attacks",
    "broken_by_bearer": "ends when it strikes one whom it keeps off",
    "flies": "flies",
    "one_attack": "has one attack in a turn",
    "no_wands": "its wands and staves do nothing",
    "turns_spells": "turns spells back",
    "magic_blows": "its blows are magic",
}
LISTS = {
    "spares": "spares",
    "bars": "keeps off",
    "absorbs": "absorbs",
    "upholds": "upholds",
    "immune": "immune to",
    "resists": "takes half from",
    "vulnerable": "takes double from",
    "powers": "has",
}


def _condition(data: ConditionData) -> str:
    parts = [
        data.helpless and "cannot act",
        data.prone and "starred numbers are easier",
        data.above and "has the first blow",
        data.attack and f"{data.attack:+d} to hit",
        data.blow and f"{data.blow:+d} to hit in melee",
        data.melee and f"{data.melee:+d} to blows at it",
        data.bonus_die and f"+{data.bonus_die} to its attacks and saves",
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
        data.extra_attacks and f"{data.extra_attacks:+d} to its number of attacks",
        data.pace_percent != 100 and f"{data.pace_percent}% of its move",
        data.morale and f"{data.morale:+d} to morale",
        data.melee_ac is not None and f"AC {data.melee_ac} against blows",
        data.missile_ac is not None and f"AC {data.missile_ac} against shots",
        data.other_alignments and "only against other alignments",
        data.ends_on_attack and "ends when it attacks or casts",
        data.slows_healing > 1 and f"rest takes {data.slows_healing} times as long to heal it",
        *[words for key, words in FLAGS.items() if getattr(data, key)],
        *[f"{words} {', '.join(getattr(data, key))}" for key, words in LISTS.items() if getattr(data, key)],
        data.strength and f"Strength {data.strength}",
        data.attacks_as_hd and f"hits as a monster of {data.attacks_as_hd} HD",
        *[f"{gain} levels more from level {least}" for least, gain in data.gains_levels.items() if gain],
        data.acts and f"acts {data.acts}",
        *[f"{points} off each die of {type}" for type, points in data.lessens.items()],
        *[f"{bonus:+d} to saves against {type}" for type, bonus in data.saves_against.items()],
        data.blow_type and f"its blows do {data.blow_type} damage",
        data.blow_damage and f"its blows do {data.blow_damage}",
        data.damage_times > 1 and f"its blows do {data.damage_times} times their damage",
    ]
    return "; ".join(str(part) for part in parts if part) or "left to the referee"


def effect_in_words(pack: Pack, data: EffectData) -> str:
    return effect_of(pack, "", data).words(pack.options.saves_against_dc)


def conditions(pack: Pack) -> list[Sheet]:
    rows = [(name, each.text, _condition(each)) for name, each in pack.data.conditions.items()]
    return [sheet("Conditions", ["Condition", "Meaning", "In the rules"], rows)]


def effects(pack: Pack) -> list[Sheet]:
    rows = [(name, each.text, effect_in_words(pack, each)) for name, each in pack.data.effects.items()]
    return [sheet("Effects and stakes", ["Effect", "The victim", "In the rules"], rows)]


def outcome_in_words(pack: Pack, data: OutcomeData) -> str:
    fitting = [
        data.kind,
        data.alignment and f"{data.alignment} alignment",
        data.most_hd and f"up to {data.most_hd}{f'{data.most_plus:+d}' if data.most_plus else ''} HD",
        data.least_hd and f"from {data.least_hd} HD",
        data.large is not None and ("larger than a man" if data.large else "no larger than a man"),
        data.most_plus == 0 and "with no plus",
        data.ordinary and "with no special ability",
        " or ".join(data.suffering),
        data.friend is not None and ("a friend" if data.friend else "a foe"),
        data.slain and "the slain",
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
        effect_of(pack, "", data).words(),
        data.per_level and "the dice are for each level",
        data.plus_level and "the level is added",
        data.shared and "it is divided among them",
    ]
    whom = ", ".join(str(each) for each in fitting if each)
    return f"{whom}: " * bool(whom) + "; ".join(str(part) for part in parts if part)


def _lists(spell: SpellData) -> str:
    """With what differs on each."""
    words = []
    for name in spell.lists:
        own = spell.on_list.get(name, ListingData())
        differs = [f"level {own.level}"] * bool(own.level) + [f"{own.range} feet"] * bool(own.range)
        words.append(f"{name} ({', '.join(differs)})" if differs else name)
    return ", ".join(words)


def _meaning(spell: SpellData) -> str:
    parts = [
        spell.text,
        spell.reverses and f"It is {spell.reverses}, reversed.",
        spell.form_of and f"It is prepared as {spell.form_of}.",
        spell.caster_alignment and f"It is for the {spell.caster_alignment}.",
        spell.adds_ability and "It adds the ability that it is cast with.",
        spell.higher and f"Each level of a higher slot adds {spell.higher}.",
        not spell.results and "The referee says what it does.",
    ]
    return " ".join(str(part) for part in parts if part)


def spells(pack: Pack) -> list[Sheet]:
    known, key = pack.data.spells.items(), "From check" if pack.options.spell_checks else "From level"
    unlisted = "patron" if pack.data.patrons else "none"
    listed = [
        (name, "power" if s.power else s.level, _lists(s) or unlisted, s.at or "", s.range or "", _meaning(s))
        for name, s in known
    ]
    results = [
        (name, least, outcome_in_words(pack, each))
        for name, s in known
        for least, row in s.results.items()
        for each in row
    ]
    patrons = [(name, ", ".join([p.invoke, *p.spells]), p.text) for name, p in pack.data.patrons.items()]
    bonds = [(least, each.uses, each.days, each.bonus, each.spells) for least, each in pack.data.bond.items()]
    return [
        sheet("Spells", ["Spell", "Level", "Lists", "At", "Feet", "Meaning"], listed, OURS),
        sheet("What spells do", ["Spell", key, "In the rules"], results),
        sheet("Patrons", ["Patron", "Spells", "Meaning"], patrons, OURS),
        sheet("Patron bond", ["From check", "Uses", "In days", "Bonus", "Spells granted"], bonds),
    ]


def power_in_words(pack: Pack, data: TriggerData) -> str:
    """When it goes off, on whom, and what it does."""
    data = filled(pack, data)
    cues = [
        data.when,
        data.attacks and f"by {' or '.join(data.attacks)}",
        data.hits > 1 and f"when {data.hits} hit one foe",
        data.on_natural and f"on a natural {data.on_natural}",
        data.by_margin and f"by {data.by_margin} or more",
        data.charging and "in a charge",
        data.against_charge and "against a charge",
        data.by and f"by {' or '.join(data.by)}",
        data.not_by and f"but not by {' or '.join(data.not_by)}",
        data.least_damage and f"for {data.least_damage} or more",
        data.past_half and "once half its hit points are lost to these",
        data.in_melee and "in melee",
        data.waiting and "if it waits",
        data.takes_the_turn and "in place of its blows",
        data.averted_by and f"unless the victim is {data.averted_by}",
        data.together > 1 and f"once for each {data.together}",
        data.chance != "1 in 1" and data.chance,
        data.uses and f"{data.uses} a day" + f", of {data.spends}" * bool(data.spends),
        data.at and f"at {data.at}",
        data.only and f"only {' or '.join(data.only)}",
        data.roll and f"by {data.roll}",
    ]
    bands = [
        f"from {least}, " * (len(data.results) > 1) + outcome_in_words(pack, each)
        for least, band in data.results.items()
        for each in band
    ]
    return f"{', '.join(str(cue) for cue in cues if cue)}: {'. '.join(bands) or outcome_in_words(pack, data)}"


def powers(pack: Pack) -> list[Sheet]:
    rows = [(name, each.about, power_in_words(pack, each)) for name, each in pack.data.powers.items()]
    return [sheet("Powers", ["Power", "Meaning", "In the rules"], rows, OURS)]


def _row(pack: Pack, row: RowData) -> str:
    further = f"roll for {' and '.join(row.then)}" * bool(row.then)
    return "; ".join(filter(None, [effect_in_words(pack, row), further]))


def rolled_tables(pack: Pack) -> list[Sheet]:
    return [
        sheet(
            capitalised(name) + (f" ({table.dice}{' + Luck' * table.luck})" if table.dice else ""),
            ["From", "The victim", "In the rules"],
            [(least, row.text, _row(pack, row)) for least, row in sorted(table.rows.items())],
            OURS,
        )
        for name, table in pack.data.tables.items()
    ]
