"""The numbers that this fight needs and no others, for a sheet of paper. They come from the rules that play it."""

from dataclasses import dataclass

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Attacks, Sense, Status, Why
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.ruleset import CANNOT
from firstblow.model.troops import CLASSES
from firstblow.play.fight_state import FightState
from firstblow.rules.common.arms import harms
from firstblow.rules.common.blow import Blow, by_fantasy_table
from firstblow.rules.common.matchups import blows_against, fantastic_pair
from firstblow.rules.common.to_hit import to_hit
from firstblow.rules.tactical.deadlock import as_it_begins
from firstblow.rules.tactical.parry import MAJOR, MIDI, MINOR, parry_against, speed_blows
from firstblow.views.battlefield import listed_units
from firstblow.views.pack_tables.troops import melee_cell, troops_sheet
from firstblow.views.roster import combatant
from firstblow.views.sheet import Sheet, sheet
from firstblow.views.text.specials import specials

MOST_COLUMNS = 6  # with more kinds of foe than this, they go down the page
HOPELESS = ("no harm", "none")
PARRIES = {MINOR: "minor", MIDI: "midi", MAJOR: "major"}
HOW_TO_HIT = {
    Attacks.D20: "Roll a d20. Every standing modifier is counted in.",
    Attacks.DCC: "Roll the action die, and add any deed die. Every other standing modifier is counted in.",
    Attacks.FIFTH: "Roll a d20. Every standing modifier is counted in. A natural 20 doubles the damage dice.",
    Attacks.SIMPLE: "Roll 2d6. Every standing modifier is counted in.",
    Attacks.MAN_TO_MAN: "Roll 2d6. A parry is -2 on the foe's roll (a major one -1); midi and major earn a riposte.",
}


@dataclass
class PrintRow:
    name: str
    side: str
    place: int  # of its side
    ac: int
    arms: str
    saves: str
    morale: str
    notes: str
    hit_points: list[tuple[str, int]]


@dataclass
class PrintSheet:
    rows: list[PrintRow]
    blows: list[Sheet]
    notes: list[str]


def print_sheet(state: FightState) -> PrintSheet:
    fight = state.fight
    crowds: dict[int, list[Figure]] = {}
    for figure in fight.figures:
        if figure.status is not Status.ABSENT or figure.stage > fight.stage:
            crowds.setdefault(id(figure.creature), []).append(figure)
    kinds = [_standing(crowd[0]) for crowd in crowds.values()]
    rows = [_row(state, crowd) for crowd in sorted(crowds.values(), key=lambda crowd: crowd[0].side)]
    blows = (
        [_blows(fight, side.side, kinds) for side in fight.sides]
        if len({kind.side for kind in kinds}) > 1
        else []
    )
    return PrintSheet(rows, blows + _armies(fight), _notes(state) if kinds else [])


def _armies(fight: Fight) -> list[Sheet]:
    warfare, units = fight.rules.warfare, listed_units(fight)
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
    return sheets


def _standing(figure: Figure) -> Figure:
    """Unhurt and on its feet, since only such a figure can parry or be parried."""
    fresh = as_it_begins(figure, figure.form)
    fresh.status = Status.FIGHTING
    fresh.refresh()
    return fresh


def _row(state: FightState, crowd: list[Figure]) -> PrintRow:
    first = crowd[0]
    creature, morale, rules = first.creature, first.creature.morale, first.rules
    bonus = sum(amount for _, amount in morale.modifiers)
    stays = f"{morale.number + bonus} or less" if rules.morale_under else f"{morale.number - bonus}+"
    checks = morale.checks and rules.morale and first.rider is None and rules.attacks is not Attacks.DCC
    damage = "/".join(str(first.weapon.damage or attack.damage or "touch") for attack in creature.attacks[:6])
    return PrintRow(
        name=creature.name,
        side=state.fight.side_of(first).name,
        place=first.side,
        ac=combatant(state.fight, first).ac if rules.ascending else creature.ac,
        arms=" ".join([first.weapon.name] * (not first.weapon.natural) + [damage] * (not rules.hit_kills)),
        saves="/".join(str(number) for number in first.prowess.saves.values()),
        morale=stays if checks else "",
        notes="; ".join(filter(None, [specials(state.roster.data_of(first)), *creature.unplayed])),
        hit_points=[
            (each.name.removeprefix(creature.name).strip() * (len(crowd) > 1), each.hp) for each in crowd
        ],
    )


def _blows(fight: Fight, side: int, kinds: list[Figure]) -> Sheet:
    foes = [kind for kind in kinds if kind.side != side]
    rows = []
    for striker in [kind for kind in kinds if kind.side == side]:
        rows.append([striker.creature.name, *[_blow(striker, foe) for foe in foes]])
        missile = striker.creature.missile
        if missile is not None:
            rows.append([f"  {missile.name}, to {missile.range} ft", *[_shots(striker, foe) for foe in foes]])
    name, table = fight.sides[side].name, [["", *[foe.creature.name for foe in foes]], *rows]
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
    return f"{roll.edge()} or less" if roll.sense is Sense.AT_MOST else f"{roll.edge()}+"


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
    losses = " and ".join(
        "the first loss" if each == "first" else f"{each} fallen" for each in options.morale_at
    )
    return [
        HOW_TO_HIT[rules.attacks],
        *["Missiles are at short / medium / long range."]
        * any(f.creature.missile for f in state.fight.figures),
        f"Saves are on {rules.save_dice.text}, against {', '.join(state.fight.figures[0].prowess.saves)}.",
        *[f"Morale is {'a Will save' if rules.attacks is Attacks.DCC else 'on 2d6'}, at {losses}."]
        * rules.morale,
        f"Initiative: {options.initiative}.",
    ]
