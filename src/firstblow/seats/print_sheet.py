"""The numbers that this fight needs and no others, for a sheet of paper. They come from the rules that play it."""

from dataclasses import dataclass

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Attacks, Sense, Status, Why
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.roll import D20
from firstblow.model.ruleset import CANNOT
from firstblow.model.troops import CLASSES
from firstblow.play.fight_state import FightState
from firstblow.rules.common.arms import harms
from firstblow.rules.common.blow import Blow, by_fantasy_table
from firstblow.rules.common.matchups import blows_against, fantastic_pair
from firstblow.rules.common.to_hit import to_hit
from firstblow.rules.tactical.parry import MAJOR, MIDI, MINOR, parry_against, speed_blows
from firstblow.seats.print_roster import Kind, PrintRow, kinds_of, out_of_the_fight, print_row
from firstblow.views.battlefield import listed_units
from firstblow.views.pack_tables.troops import melee_cell, troops_sheet
from firstblow.views.sheet import Sheet, sheet

MOST_COLUMNS = 6  # with more kinds of foe than this, they go down the page
HOPELESS = ("no harm", "none")
PARRIES = {MINOR: "minor", MIDI: "midi", MAJOR: "major"}
FIRST_LOSSES = {"first": "the first loss", "first death": "the first death"}
HOW_TO_HIT = {
    Attacks.D20: "Roll a d20. Every standing modifier is counted in.",
    Attacks.DCC: "Roll a d20 or the die shown, and add any deed die. Every other standing modifier is counted in.",
    Attacks.FIFTH: "Roll a d20. Every standing modifier is counted in. A natural 20 doubles the damage dice.",
    Attacks.SIMPLE: "Roll 2d6. Every standing modifier is counted in.",
    Attacks.MAN_TO_MAN: "Roll 2d6. A parry is -2 on the foe's roll (a major one -1); midi and major earn a riposte.",
}


@dataclass
class PrintSheet:
    rows: list[PrintRow]
    out: dict[str, list[str]]
    blows: list[Sheet]
    notes: list[str]


def print_sheet(state: FightState) -> PrintSheet:
    fight, names = state.fight, state.names().figures
    kinds = kinds_of(fight)
    sides = sorted({kind.model.side for kind in kinds})
    blows = [_blows(fight, side, kinds) for side in sides if len(sides) > 1]
    rows = [print_row(state, kind, names) for kind in kinds]
    return PrintSheet(
        rows, out_of_the_fight(fight, names), blows + _armies(fight), _notes(state) if kinds else []
    )


def _armies(fight: Fight) -> list[Sheet]:
    warfare = fight.rules.warfare
    units = [unit for unit in listed_units(fight) if unit.status in (Status.FIGHTING, Status.ABSENT)]
    sheets = []
    for side in fight.battle.sides:
        assert warfare is not None
        own = [unit for unit in units if unit.side == side]
        foes = {CLASSES[unit.troops.defends]: unit.troops.defends for unit in units if unit.side != side}
        rows = [
            [unit.name, *[melee_cell(warfare, unit.troops.attacks, each) for each in foes.values()]]
            for unit in own
        ]
        name = fight.sides[side].name
        sheets.append(troops_sheet(name, [(f"{unit.name} ({unit.figures})", unit.troops) for unit in own]))
        sheets.append(sheet(f"{name} in melee: dice a figure, killing on", ["", *foes], rows))
    return [each for each in sheets if each.rows]


def _blows(fight: Fight, side: int, kinds: list[Kind]) -> Sheet:
    foes = [kind for kind in kinds if kind.model.side != side]
    rows = []
    for name, striker in [(kind.name, kind.model) for kind in kinds if kind.model.side == side]:
        rows.append([name, *[_blow(striker, foe.model) for foe in foes]])
        missile = striker.creature.missile
        if missile is not None:
            rows.append(
                [f"  {missile.name}, to {missile.range} ft", *[_shots(striker, foe.model) for foe in foes]]
            )
    name, table = fight.sides[side].name, [["", *[foe.name for foe in foes]], *rows]
    if len(foes) <= max(MOST_COLUMNS, len(rows)):
        return sheet(f"{name} striking", table[0], table[1:])
    turned = [list(column) for column in zip(*table, strict=True)]
    return sheet(f"Struck by {name}", turned[0], turned[1:])


def _needs(blow: Blow) -> str:
    if not by_fantasy_table(blow) and not harms(blow.weapon(), blow.target):
        return "no harm"
    roll = to_hit(Arbiter(False), blow)
    if roll.number >= CANNOT or roll.chance() == 0:
        return "none"
    die = f" on d{roll.dice.highest}" * (roll.dice.lowest == 1 and roll.dice.highest != D20.highest)
    return f"{roll.edge()} or less" if roll.sense is Sense.AT_MOST else f"{roll.edge()}+{die}"


def _blow(striker: Figure, foe: Figure) -> str:
    blows, blow = blows_against(striker, foe), Blow(Why.BLOW, striker, foe, 0)
    blow.odd = blows == 1 or fantastic_pair(striker, foe)
    needs = _needs(blow)
    parts = [needs + (f" ×{blows}" if blows > 1 and needs not in HOPELESS else "")]
    if striker.rules.attacks is Attacks.MAN_TO_MAN:
        odd, speed = striker.prowess.odd_blow, speed_blows(striker, foe)
        if needs != "no harm":
            parts += [f"one at {odd:+d}"] * (odd != 0 and not blow.odd) + [f"{speed} for speed"] * (speed > 0)
        parts += [f"{name} parry" for parry, name in PARRIES.items() if parry == parry_against(striker, foe)]
    return ", ".join(parts)


def _shots(archer: Figure, foe: Figure) -> str:
    needs = []
    for band in range(3):
        blow = Blow(Why.SHOT, archer, foe, 0)
        blow.band = band
        needs.append(_needs(blow))
    return needs[0] if len(set(needs)) == 1 else " / ".join(needs)


def _notes(state: FightState) -> list[str]:
    rules, options = state.fight.rules, state.roster.pack.options
    losses = " and ".join(FIRST_LOSSES.get(each, f"{each} fallen") for each in options.morale_at)
    morale = "a Will save on the d20" if options.morale_roll == "will" else "on 2d6"
    return [
        HOW_TO_HIT[rules.attacks],
        *["Missiles are at short / medium / long range."]
        * any(f.creature.missile for f in state.fight.figures),
        f"Saves are on {rules.save_dice.text}, against {', '.join(state.fight.figures[0].prowess.saves)}.",
        *[f"Morale is {morale}, at {losses}."] * rules.morale,
        f"Initiative: {options.initiative}.",
    ]
