"""A battle's units and lanes, for any screen."""

from collections import Counter
from collections.abc import Collection

from firstblow.model import unit as model
from firstblow.model.battle import Strip
from firstblow.model.enums import Disorder, Formation, Status
from firstblow.model.events import TurnBegan
from firstblow.model.fight import Fight
from firstblow.model.history import Step
from firstblow.model.troops import INCH
from firstblow.views.scene import ArmyView, BattleView, LaneView, StripView, Unit, UnitView
from firstblow.views.sheet import Sheet, sheet, trimmed

STATUSES = {Status.ABSENT: "reserve", Status.DEAD: "destroyed"}


def listed_units(fight: Fight) -> list[model.Unit]:
    return [unit for unit in fight.battle.units if unit.status is not Status.ABSENT or unit.reserve]


def battle_turn(steps: list[Step]) -> int:
    """The last that was begun, or 0. The party's rounds may have gone on long after it."""
    events = (event for step in reversed(steps) for event in step.events)
    return next((event.turn for event in events if isinstance(event, TurnBegan)), 0)


def unit_summary(fight: Fight, unit: model.Unit, unseen: int = 0) -> Unit:
    """`unseen` is how many of its men in the party's fight are hidden from the reader."""
    troops, foe = unit.troops, unit.foe
    return Unit(
        name=unit.name,
        side=fight.sides[unit.side].name,
        troops=troops.name,
        figures=unit.figures,
        first_figures=unit.first_men // troops.men,
        men=unit.men - unit.fallen_away,
        points=troops.points * int(unit.first_men // troops.men),
        status=STATUSES.get(unit.status, unit.status.value),
        lane=fight.battle.lanes[unit.lane].name,
        at=unit.at / INCH,
        state=tuple(
            _state(unit, unit.away - unit.fallen_away - unseen) if unit.status is Status.FIGHTING else []
        ),
        foe=None if foe is None else foe.name,
        facing=unit.facing.value,
        among=unit.host.name if unit.host is not None and unit.is_guest() else None,
    )


def _state(unit: model.Unit, detached: int) -> list[str]:
    words = {
        unit.disorder.value: unit.disorder is not Disorder.NONE,
        "commander": unit.commands,
        "fatigued": unit.fatigued,
        unit.formation.value: unit.formation is not Formation.LINE,
        "halted": unit.forming > 0,
        "" if unit.spell is None else unit.spell.name: unit.spell is not None,
        f"{unit.casts} of {unit.troops.casts} spells cast": unit.casts > 0,
        "silenced": unit.silenced,
        "reloading": unit.reloading > 0 and not unit.silenced,
        f"{unit.wounds} of {unit.troops.hits} hits": unit.wounds > 0,
        f"{unit.guards} on guard": unit.guards > 0,
        f"{detached} with the party's fight": detached > 0,
    }
    return [word for word, holds in words.items() if holds]


def battle_view(
    fight: Fight,
    steps: list[Step],
    in_question: tuple[int | None, int | None],
    seen: Collection[int] | None = None,
) -> BattleView | None:
    """Players are given the figures and units that they have `seen`, so that a reserve is not even in the points."""
    battle = fight.battle
    units = [unit for unit in listed_units(fight) if seen is None or unit.id in seen]
    if not units:
        return None
    unseen = Counter(
        each.origin for each in fight.drawn if seen is not None and each.standing() and each.id not in seen
    )
    armies = []
    for side in battle.sides:
        own = [unit for unit in units if unit.side == side]
        views = [
            UnitView(
                **vars(unit_summary(fight, unit, unseen[unit.id])),
                orders=unit.stance.value if seen is None else None,
                acting=unit.id == in_question[0],
                targeted=unit.id == in_question[1],
            )
            for unit in own
        ]
        points = sum(view.points for view in views)
        armies.append(ArmyView(fight.sides[side].name if own else "", points, views))
    lanes = [
        LaneView(
            lane.name,
            [
                StripView(
                    each.ground.name,
                    each.start / INCH,
                    each.end / INCH,
                    each.ground.blocks and (lane.opened or each.breached()),
                    each.ground.strength,
                    each.damage,
                )
                for each in lane.strips
            ],
            index == battle.party_lane and fight.party().standing > 0,
        )
        for index, lane in enumerate(battle.lanes)
    ]
    return BattleView(battle_turn(steps), battle.depth / INCH, lanes, armies, battle.miniatures)


def field_sheet(fight: Fight) -> Sheet:
    units = [unit_summary(fight, unit) for unit in sorted(listed_units(fight), key=lambda unit: unit.army)]
    headings = ["Side", "Unit", "Troops", "Figures", "Men", "Lane", "At", "State", "In melee with"]
    sides = dict.fromkeys(each.side for each in units)
    points = ", ".join(
        f"{side} {sum(each.points for each in units if each.side == side):g}" for side in sides
    )
    ground = [
        f"{lane.name}: {each.ground.name} at {each.start / INCH:g}"
        + f" to {each.end / INCH:g}" * (each.end - each.start > INCH)
        + '"'
        + _damage(each)
        for lane in fight.battle.lanes
        for each in lane.strips
    ]
    note = f"Points: {points}." + f" Ground, {'; '.join(ground)}." * bool(ground)
    return trimmed(sheet("", headings, [_row(each, fight.battle.miniatures) for each in units], note))


def _damage(strip: Strip) -> str:
    left = f" ({strip.ground.strength - strip.damage} of {strip.ground.strength} left)"
    return " (breached)" if strip.breached() else left * (strip.damage > 0)


def _row(unit: Unit, miniatures: bool) -> list[object]:
    strength = [unit.side, unit.name, unit.troops, f"{unit.figures}/{unit.first_figures}", f"{unit.men:,}"]
    foe = unit.foe and unit.foe + f", in the {unit.facing}" * (unit.facing != "front")
    if unit.status != "fighting":
        return [*strength, "", "", unit.status, foe]
    state = ", ".join([*unit.state, *[f"among {unit.among}"] * bool(unit.among)])
    return [*strength, unit.lane, "" if miniatures else f'{unit.at:g}"', state, foe]
