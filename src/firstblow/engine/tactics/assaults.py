"""How a general brings troops to a melee: whom they attack, from where, and when."""

from typing import Final, final

from mypy_extensions import i64

from firstblow.engine.tactics.field_survey import ahead_by, is_under_fire, reach_against
from firstblow.engine.tactics.firing_lines import FiringLine
from firstblow.engine.tactics.unit_values import FUTILE, NO_ROOM, Clash, cost_of
from firstblow.model.enums import Action, Disorder, Facing, Formation, Stance
from firstblow.model.fight import Fight
from firstblow.model.figure import NOWHERE
from firstblow.model.troops import Warfare
from firstblow.model.unit import Unit
from firstblow.rules.mass.contact import facing_of
from firstblow.rules.mass.frontage import shoots_in_ranks
from firstblow.rules.mass.ground import (
    CONTROL,
    STEP,
    apart,
    charge_barred_by,
    charge_move,
    gap,
    is_walled_off,
    pace,
    travel,
)
from firstblow.rules.mass.movement import FAR, screen

PATIENCE: Final = 4  # quiet turns, after which troops attack at any odds
FAIR: Final = -0.15  # the least edge at which they attack of their own accord
HOPELESS: Final = -0.4
HARMLESS: Final = -0.3  # the edge of an attack that they are glad to receive
EACH_MOVE: Final = 0.15  # what a move's march takes off an edge
WORTH_A_DETOUR: Final = 0.6
ENOUGH: Final = 1.5  # times a foe's cost, sent against it; any more troops look for another
WORTH_WAITING: Final = 0.1  # the harm of a shot for which troops will stand under fire, or put off an attack
SHOT_AS_EDGE: Final = 2.5  # a shot costs no lives, so its harm weighs this much against an attack's edge


@final
class Assault:
    """The best that one unit could make."""

    def __init__(self, foe: Unit, edge: float, arrives: bool, charges: bool, goes_round: bool) -> None:
        self.foe: Final = foe
        self.edge: Final = edge
        self.arrives: Final = arrives  # in this turn
        self.charges: Final = charges
        self.goes_round: Final = goes_round  # by the next lane, to its flank


@final
class Assaults:
    def __init__(self, fight: Fight, warfare: Warfare) -> None:
        self.battle: Final = fight.battle
        self.clash: Final = Clash(fight, warfare)
        self.is_impatient: Final = fight.battle.quiet > PATIENCE
        self.is_restless: Final = fight.battle.quiet > (1 if fight.battle.last_to_move else 2)
        self.attackers: Final[dict[int, Unit]] = {}  # by foe, the first who will reach it in this turn
        self.committed: Final[dict[int, float]] = {}  # by foe, the points that are on their way to it
        self.firing_lines: dict[int, FiringLine] = {}
        self.stormed_lanes: Final[set[int]] = set()  # in which troops are going forward to a melee

    def spoils_shot(self, unit: Unit, target: Unit) -> bool:
        """A friend will be in melee with that target, or in the way."""
        is_masked = target.lane == unit.lane and unit.lane in self.stormed_lanes and shoots_in_ranks(unit)
        return is_masked or target.id in self.attackers

    def best(self, unit: Unit, enemies: list[Unit]) -> Assault | None:
        battle, most = self.battle, FUTILE
        best: Assault | None = None
        for foe in enemies if battle.miniatures else self.unscreened(unit, enemies):
            assault = self.plan(unit, foe)
            if assault is None:
                continue
            moves = (
                0.0 if battle.miniatures else int(gap(battle, unit, foe)) / max(1, int(pace(battle, unit)))
            )
            score = assault.edge - (0.0 if assault.arrives else EACH_MOVE * (1 + moves)) - moves / 100
            score -= 0.5 if battle.miniatures and foe.id in self.attackers else 0.0
            if not assault.arrives and self.committed.get(foe.id, 0.0) > ENOUGH * cost_of(foe):
                score -= 0.5
            if best is None or score > most:
                best, most = assault, score
        return best

    def plan(self, unit: Unit, foe: Unit) -> Assault | None:
        """None if it could do the foe no harm."""
        battle, crosses = self.battle, unit.lane != foe.lane
        if battle.miniatures:
            charges = can_charge(unit)
            edge = self.clash.edge(unit, foe, Facing.FRONT, charges)
            return None if edge == FUTILE else Assault(foe, edge, True, charges, False)
        lane, yards, move = battle.lanes[foe.lane], gap(battle, unit, foe), pace(battle, unit)
        is_open = len(lane.strips) == 0
        may_charge = can_charge(unit) and (is_open or charge_barred_by(lane, unit, foe.at) is None)
        charges = may_charge and yards <= charge_move(unit)
        left = move - battle.width * apart(unit.lane, foe.lane)
        arrives = charges or (yards <= move and travel(lane, unit, foe.at, left)[0] == foe.at)
        facing = facing_of(unit, foe, crosses) if has_flanks(foe) else Facing.FRONT
        friend = foe.foe or self.attackers.get(foe.id)
        if (
            facing is Facing.FRONT
            and crosses
            and has_flanks(foe)
            and friend is not None
            and friend.lane != unit.lane
        ):
            facing = Facing.FLANK
        edge = self.clash.edge(unit, foe, facing, may_charge, friend)
        is_shut_out = not is_open and is_walled_off(lane, unit, foe.at)
        if (
            facing is Facing.FRONT
            and (edge <= NO_ROOM or is_shut_out)
            and self.side_lane(unit, foe) != NOWHERE
        ):
            flank = self.clash.edge(unit, foe, Facing.FLANK, may_charge, friend)
            if flank > 0 and (is_shut_out or flank > edge + WORTH_A_DETOUR):
                return Assault(foe, flank - WORTH_A_DETOUR / 2, False, False, True)
        if edge == FUTILE:
            return None
        return Assault(foe, edge - (1.0 if is_shut_out else 0.0), arrives, charges, False)

    def unscreened(self, unit: Unit, enemies: list[Unit]) -> list[Unit]:
        """Those that it could reach and meet no other first. The enemies come lane by lane."""
        found: list[Unit] = []
        own, forward = unit.lane, unit.forward()
        lane: i64 = NOWHERE
        furthest: i64 = FAR
        for foe in enemies:
            if foe.lane != lane:
                lane = unit.lane = foe.lane
                first = screen(self.battle, unit, FAR * forward)
                furthest = FAR if first is None else first.at * forward + CONTROL + STEP
            if foe.at * forward < furthest:
                found.append(foe)
        unit.lane = own
        return found

    def side_lane(self, unit: Unit, foe: Unit) -> i64:
        """One beside the foe's with a clear way to its flank: the unit's own, if that is such."""
        battle = self.battle
        if not has_flanks(foe) or apart(unit.lane, foe.lane) > 1:
            return NOWHERE
        for number in (foe.lane - 1, foe.lane + 1):
            if 0 <= number < len(battle.lanes) and unit.lane in (number, foe.lane):
                lane = battle.lanes[number]
                ranks = lane.ranks[foe.army]
                is_clear = not ranks or ahead_by(unit, ranks[0].at) > ahead_by(unit, foe.at) + CONTROL
                if is_clear and not is_walled_off(lane, unit, foe.at):
                    return number
        return NOWHERE

    def launch(self, unit: Unit, assault: Assault, enemies: list[Unit]) -> None:
        battle, foe = self.battle, assault.foe
        under_fire = is_under_fire(battle, unit, enemies)
        is_eager = assault.arrives and assault.edge > WORTH_A_DETOUR
        is_heedless = battle.miniatures or assault.goes_round or is_eager or (assault.arrives and under_fire)
        safe = FAR if is_heedless else self.safe_advance(unit, enemies)  # the dearest thing that he weighs
        line = self.line_to_respect(unit, foe, under_fire)
        room = FAR if line is None else line.room_for(unit)
        self.committed[foe.id] = self.committed.get(foe.id, 0.0) + cost_of(unit)
        if assault.goes_round:
            self.go_round(unit, foe)
        elif assault.edge < HOPELESS and not self.is_impatient and not battle.miniatures and not under_fire:
            self.hang_back(unit, foe, min(safe, room))
        elif assault.arrives:
            harm = line.harm if line is not None and ahead_by(unit, foe.at) > room else 0.0
            if harm <= WORTH_WAITING or assault.edge >= harm * SHOT_AS_EDGE:
                self.close(unit, assault, self.is_impatient or under_fire or safe < 0 or battle.miniatures)
        elif room < pace(battle, unit):
            advance(unit, room)
        elif not unit.fatigued or under_fire:
            dares = self.is_impatient or (self.is_restless and assault.edge >= FAIR)
            self.approach(unit, foe, FAR if dares or (under_fire and safe < 0) else safe)

    def line_to_respect(self, unit: Unit, foe: Unit, under_fire: bool) -> FiringLine | None:
        line = self.firing_lines.get(unit.lane) if foe.lane == unit.lane else None
        if line is None or line.room_for(unit) < 0 or (under_fire and line.harm <= WORTH_WAITING):
            return None
        return line

    def close(self, unit: Unit, assault: Assault, is_pressed: bool) -> None:
        foe = assault.foe
        is_fresh = unit.moves < 2 or assault.edge > WORTH_A_DETOUR or self.is_pinned(foe)
        if is_pressed or (assault.edge >= FAIR and is_fresh):
            self.attackers.setdefault(foe.id, unit)
            if foe.foe is None and ahead_by(unit, foe.at) > CONTROL:
                self.stormed_lanes.add(foe.lane)
            unit.order.begin(Action.STRIKE, foe)
            unit.order.charge = assault.charges

    def is_pinned(self, foe: Unit) -> bool:
        return foe.foe is not None or foe.id in self.attackers

    def safe_advance(self, unit: Unit, enemies: list[Unit]) -> i64:
        """How far it can go before an enemy whom it fears could attack it; less than 0 if one can already."""
        battle, safe, move = self.battle, FAR, pace(self.battle, unit)
        for enemy in enemies:
            if enemy.disorder is not Disorder.NONE or self.is_pinned(enemy):
                continue
            room = gap(battle, unit, enemy) - reach_against(battle, enemy, unit) - STEP
            if room < safe and room < move and ahead_by(unit, enemy.at) > room and self.fears(unit, enemy):
                safe = room
        return safe

    def fears(self, unit: Unit, enemy: Unit) -> bool:
        return self.clash.edge(enemy, unit, Facing.FRONT, can_charge(enemy)) > HARMLESS

    def hang_back(self, unit: Unit, foe: Unit, safe: i64) -> None:
        """It keeps up, out of reach, and waits for a friend to hold the enemy's front.

        It gives no ground to one who is not coming, or it would go to and fro before him for ever.
        """
        move = pace(self.battle, unit)
        behind = -unit.at if unit.army == 0 else unit.at - self.battle.depth
        if safe >= 0:
            advance(unit, min(safe, move) if safe * 3 >= move and unit.moves < 3 else 0)
        elif -safe <= move // 2 and behind <= 0 and foe.stance is Stance.ATTACK:
            unit.order.begin(Action.BREAK_OFF)

    def go_round(self, unit: Unit, foe: Unit) -> None:
        if unit.lane == foe.lane:
            lane = self.side_lane(unit, foe)
            unit.order.begin(Action.MOVE)
            unit.order.lane = lane
        elif not unit.fatigued:
            advance(unit, min(ahead_by(unit, foe.at), pace(self.battle, unit)))

    def approach(self, unit: Unit, foe: Unit, safe: i64) -> None:
        """It halts outside the enemy's reach, to get its breath and let him be the one to step inside."""
        battle = self.battle
        ahead, move = ahead_by(unit, foe.at), pace(battle, unit)
        if 0 < ahead <= CONTROL and unit.lane != foe.lane and self.side_lane(unit, foe) == unit.lane:
            advance(unit, ahead)  # to be quite level, since crossing a lane may take all of its move
        elif safe < move and ahead > 0:
            advance(unit, safe if safe * 3 >= move else 0)
        elif is_walled_off(battle.lanes[foe.lane], unit, foe.at):
            unit.order.begin(Action.ADVANCE)
        elif self.is_pinned(foe) and ahead > 0 and self.side_lane(unit, foe) == unit.lane:
            advance(unit, min(ahead, move))
        else:
            unit.order.begin(Action.STRIKE, foe)


def has_flanks(unit: Unit) -> bool:
    return unit.formation is not Formation.SQUARE


def can_charge(unit: Unit) -> bool:
    return unit.troops.charge > 0 and unit.formation is not Formation.SQUARE


def advance(unit: Unit, yards: i64) -> None:
    if yards >= STEP:
        unit.order.begin(Action.ADVANCE)
        unit.order.yards = yards - yards % STEP
