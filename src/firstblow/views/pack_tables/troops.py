"""Mass combat's tables, laid out to read."""

from firstblow.model.troops import ARMOURS, CLASSES, Ground, Missile, Troops, UnitSpell, Warfare
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.battle import (
    ground_of,
    missile_of,
    troops_data,
    troops_of,
    unit_spell_of,
    warfare_of,
)
from firstblow.views.sheet import Sheet, sheet
from firstblow.views.text.names import inches

INITIALS = ("LF", "HF", "AF", "LH", "MH", "HH")


def melee_cell(warfare: Warfare, attacks: int, defends: int) -> str:
    dice, figures, kills_on = warfare.melee[attacks][defends]
    return f"{dice}{f'/{figures}' * (figures > 1)}, {kills_on}"


def arms_of_unit(troops: Troops) -> str:
    worth = f"{troops.worth} " * (troops.worth > 1)
    words = {
        f"{worth}{CLASSES[troops.attacks]}": True,
        f"defends as {CLASSES[troops.defends]}": troops.defends != troops.attacks,
        "" if troops.missile is None else troops.missile.name: troops.missile is not None,
        "close-order pikes" if troops.close_order else "pole arms": troops.pikes,
        f"{troops.hits} hits{' at once' * troops.hits_at_once}": troops.hits > 1,
        "proof against troops": troops.proof,
        "proof against missiles": troops.missile_proof,
        "flies": troops.flies,
        f"fear to {inches(troops.fear)}": troops.fear > 0,
    }
    return ", ".join(word for word, holds in words.items() if holds)


def troops_sheet(title: str, named: list[tuple[str, Troops]]) -> Sheet:
    rows = [
        [
            name,
            arms_of_unit(each),
            f"{inches(each.move)}/{inches(each.charge)}",
            ARMOURS[each.armour],
            each.rating,
            "never checks" if each.fearless else f"{each.stays_on} at {each.share[0]}/{each.share[1]}",
            "" if each.fearless else "/".join(map(str, each.stands)),
            f"{each.points:g}",
        ]
        for name, each in named
    ]
    headings = [
        "Troops",
        "Fights as",
        "Move/charge",
        "Armour",
        "Rating",
        "Stays on",
        "Stands LH/MH/HH",
        "Points",
    ]
    return sheet(title, headings, rows)


def units(pack: Pack) -> list[Sheet]:
    kinds = pack.table.get("units", {}) if pack.data.battle else {}
    return [
        troops_sheet(
            "Units", [(name, troops_of(pack, name, troops_data(pack, each))) for name, each in kinds.items()]
        )
    ]


def battle(pack: Pack) -> list[Sheet]:
    warfare = warfare_of(pack)
    if warfare is None:
        return []
    melee = [
        [name, *[melee_cell(warfare, row, column) for column in range(len(CLASSES))]]
        for row, name in enumerate(CLASSES)
    ]
    volleys = [
        (ARMOURS[armour], least, low, f"{high} on {table.high_on}+")
        for armour, table in enumerate(warfare.volleys)
        for least, (low, high) in table.kills
    ]
    shots = [(name, *_shot(missile_of(pack, name))) for name in pack.data.unit_missiles]
    return [
        sheet(
            "Melee of units",
            ["Attacker", *INITIALS],
            melee,
            "Dice for each figure, and the least that kills.",
        ),
        sheet("Volleys", ["Armour", "From firers", "Kills", "Or"], volleys, "One d6 for each group."),
        sheet(
            "Units' missiles",
            ["Missile", "Range", "Rate", "Catches"],
            shots,
            "What a stone or a spell catches is ours.",
        ),
        sheet(
            "Wizards' spells",
            ["Spell", "Range", "Turns", "Effect"],
            [(name, *_spell(unit_spell_of(pack, name))) for name in pack.data.unit_spells],
        ),
        sheet(
            "Terrain",
            ["Ground", "Effect"],
            [(name, _ground(ground_of(pack, name))) for name in pack.data.terrain],
        ),
    ]


def _shot(missile: Missile) -> tuple[str, str, object]:
    least = f"{inches(missile.least_range)} to " * (missile.least_range > 0)
    usual = f"every {missile.every} turns" if missile.every > 1 else "once"
    rate = "twice, standing" if missile.twice else usual
    return least + inches(missile.range), rate, missile.catches or ""


def _spell(spell: UnitSpell) -> tuple[str, object, str]:
    words = {
        "a missile": spell.missile is not None,
        "at will": spell.free,
        f"{spell.pace}% of its move": spell.pace != 100,
        "it takes no orders": spell.confuses,
        "it cannot be shot at": spell.conceals,
        "heroes and monsters cannot strike it": spell.wards,
        "no spell touches it": spell.stops_magic,
        f"brings in the {spell.summons} in reserve": bool(spell.summons),
    }
    turns = "" if spell.missile is not None or spell.summons else spell.turns
    return (
        "" if spell.summons else inches(spell.range),
        turns,
        ", ".join(word for word in words if words[word]),
    )


def _ground(ground: Ground) -> str:
    words = {
        "half speed": ground.slows,
        f"costs {inches(ground.costs)}": ground.costs > 0,
        "a whole move to cross": ground.halts,
        "a whole move to scale": ground.blocks and ground.scalable,
        "shut until it is opened": ground.blocks and not ground.scalable,
        f"strength {ground.strength}": ground.strength > 0,
        f"attackers lose {ground.defence}% of their dice": ground.defence > 0,
        "horse attack on foot": ground.works,
        "no charge": ground.bars_charge,
        "no close order": ground.breaks_order,
        "no engines": ground.bars_engines,
        "cover": ground.cover,
        "no indirect fire": ground.roofed,
        "tiring": ground.climb,
        "faster in column": ground.road,
    }
    return ", ".join(word for word, holds in words.items() if holds)
