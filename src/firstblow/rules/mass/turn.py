"""A battle turn: movement, charges, artillery, missiles, melees, and what comes after."""

from typing import Final, final

from mypy_extensions import i64

from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Deed, Disorder, Why
from firstblow.model.events import InitiativeWon
from firstblow.model.fight import Fight
from firstblow.model.figure import Roller
from firstblow.model.troops import Warfare
from firstblow.model.unit import Unit
from firstblow.rules.common.initiative import roll_off
from firstblow.rules.mass.artillery import bombard, spend_shot
from firstblow.rules.mass.bodies import close_ranks, spot_of
from firstblow.rules.mass.charges import face_charge, shoot_at_charger
from firstblow.rules.mass.contact import gather
from firstblow.rules.mass.defences import batter, wall_before
from firstblow.rules.mass.fatigue import tire
from firstblow.rules.mass.frontage import share_the_shooting
from firstblow.rules.mass.ground import sortie
from firstblow.rules.mass.guests import leave_troops, parts_company
from firstblow.rules.mass.legal_orders import takes_orders, why_not_batter, why_not_cast, why_not_shoot
from firstblow.rules.mass.losses import take_losses
from firstblow.rules.mass.melee import fight_melee
from firstblow.rules.mass.melee_dice import MeleeDice
from firstblow.rules.mass.morale import (
    check_losses,
    mourn_commanders,
    rally_the_broken,
    spread_fear,
)
from firstblow.rules.mass.movement import join_nearby, move
from firstblow.rules.mass.shooting import loose, shots_left
from firstblow.rules.mass.wizardry import cast, wear_off

LONGEST_MELEE: Final = 10  # rounds in one turn


@final
class Turn:
    def __init__(self, arbiter: Arbiter, fight: Fight, warfare: Warfare) -> None:
        self.arbiter: Final = arbiter
        self.fight: Final = fight
        self.battle: Final = fight.battle
        self.warfare: Final = warfare
        self.hand: Final = MeleeDice(arbiter.listening)

    def play(self) -> None:
        """Ruling: a charge strikes home once both armies have moved, so that each may be charging."""
        self.battle.quiet += 1
        for unit in self.battle.units:
            unit.new_turn()
        self.battle.last_to_move = False
        if self.warfare.simultaneous:
            self.move_together()
        else:
            self.move_in_turn()
        self.meet_charges()
        self.face_terrors()
        self.shoot()
        self.count_losses()
        self.fight_melees()
        self.count_losses()
        for unit in self.battle.units:
            if unit.present():
                self.recover(unit)
        rally_the_broken(self.arbiter, self.fight, self.warfare)
        mourn_commanders(self.arbiter, self.fight)

    def move_in_turn(self) -> None:
        """The winner of a die each chooses to move first or last."""
        arbiter, fight = self.arbiter, self.fight
        sides: list[Roller] = [fight.sides[side] for side in self.battle.sides]
        order = roll_off(arbiter, Why.INITIATIVE, sides)
        if not arbiter.moves_first(fight, fight.sides[order[0].side]):
            order = [order[1], order[0]]
        if arbiter.listening:
            arbiter.tell(InitiativeWon((order[0].side, order[1].side)))
        for side in order:
            army = self.battle.sides.index(side.side)
            self.march(self.take_orders(army), army, 2)
            self.battle.last_to_move = True

    def move_together(self) -> None:
        """Orders are written first. Both move half, and then the rest."""
        armies = [self.take_orders(0), self.take_orders(1)]
        for halves in (1, 2):
            for army in (0, 1):
                self.battle.line_up(1 - army)
                self.march(armies[army], army, halves)

    def take_orders(self, army: i64) -> list[Unit]:
        self.arbiter.pause(self.fight)
        close_ranks(self.battle)
        units = [unit for unit in self.battle.units if unit.army == army and takes_orders(unit)]
        self.battle.line_up(0)
        self.battle.line_up(1)
        if units and self.battle.is_joined():
            self.arbiter.command(self.fight, units)
        return units

    def march(self, units: list[Unit], army: i64, halves: i64) -> None:
        for unit in units:
            if unit.host is not None and parts_company(unit.order.action):
                leave_troops(self.arbiter, unit)
        for unit in units:
            if unit.present() and unit.disorder is Disorder.NONE and not unit.is_guest():
                move(self.arbiter, self.battle, unit, halves)
        self.battle.line_up(army)
        close_ranks(self.battle)
        share_the_shooting(self.battle, army)
        if halves == 2 and not self.battle.miniatures:
            self.split_move([unit for unit in units if unit.troops.split_move and self.must_ride_out(unit)])

    def must_ride_out(self, unit: Unit) -> bool:
        missile, target = unit.troops.missile, unit.order.target
        if missile is None or target is None or unit.order.action is not Action.SHOOT or unit.order.anyway:
            return False
        return why_not_shoot(self.battle, unit, missile, target, 0) != ""

    def split_move(self, units: list[Unit]) -> None:
        """Horse archers and elves with no shot from where they stand go out, shoot at once, and come back."""
        sorties = [(unit, sortie(unit)) for unit in units]
        for unit, reach in sorties:
            unit.went += reach
        for unit, reach in sorties:
            self.shoot_with(unit, reach)
            self.take_off_kills()

    def meet_charges(self) -> None:
        for unit in self.battle.units:
            foe = unit.foe
            if unit.charging and foe is not None:
                unit.has_charged = True
                shoot_at_charger(self.arbiter, self.fight, self.warfare, self.hand, foe, unit)
                for other in [each for each in unit.assailants if each.kind == foe.kind and each is not foe]:
                    shoot_at_charger(self.arbiter, self.fight, self.warfare, self.hand, other, unit)
                face_charge(self.arbiter, self.fight, foe, unit)

    def face_terrors(self) -> None:
        for unit in self.battle.units:
            if unit.troops.fear and self.fight.rules.morale and unit.present():
                spread_fear(self.arbiter, self.fight, unit)

    def shoot(self) -> None:
        """Spells and artillery first. Then all other missiles, whose kills are taken off together."""
        self.battle.line_up(0)
        self.battle.line_up(1)
        for unit in self.battle.units:
            if unit.order.action is Action.CAST:
                self.cast_with(unit)
            elif unit.order.action is Action.BATTER:
                self.batter_with(unit)
        for artillery in (True, False):
            for unit in self.battle.units:
                missile = unit.missile()
                if (
                    missile is not None
                    and unit.order.action is Action.SHOOT
                    and (missile.catches > 0) == artillery
                ):
                    self.shoot_with(unit, 0)
        self.take_off_kills()

    def cast_with(self, unit: Unit) -> None:
        self.arbiter.pause(self.fight)
        spell, target = unit.order.spell, unit.order.target
        if spell is None or not unit.present() or (target is not None and not target.present()):
            return
        if self.holds_good(unit, why_not_cast(self.battle, unit, spell, target)):
            cast(self.arbiter, self.fight, unit, spell)

    def holds_good(self, unit: Unit, hindrance: str) -> bool:
        """An order lapses if the moves that were made after it was given have left a rule against it."""
        if hindrance and not unit.order.anyway:
            self.arbiter.note(Deed.LAPSES, unit, None, hindrance)
            unit.order.begin(Action.WAIT)
            return False
        return True

    def batter_with(self, unit: Unit) -> None:
        self.arbiter.pause(self.fight)
        missile, wall = unit.troops.missile, wall_before(self.battle, unit)
        if missile is None or wall is None or not unit.present():
            return
        if self.holds_good(unit, why_not_batter(self.battle, unit, missile)):
            spend_shot(unit, missile)
            batter(self.arbiter, self.battle, unit, missile, wall)

    def shoot_with(self, unit: Unit, reach: i64) -> None:
        arbiter, fight = self.arbiter, self.fight
        arbiter.pause(fight)
        missile, target = unit.missile(), unit.order.target
        if missile is None or target is None or unit.volleys or not target.present() or not unit.present():
            return
        hindrance = why_not_shoot(self.battle, unit, missile, target, reach)
        if not self.holds_good(
            unit, hindrance or ("an engine cannot move and shoot" if unit.troops.engine and unit.went else "")
        ):
            return
        if missile.catches:
            bombard(arbiter, fight, self.warfare, unit, missile, target)
            return
        for _ in range(shots_left(arbiter, unit, missile, target)):
            loose(arbiter, fight, self.warfare, self.hand, unit, missile, target)

    def take_off_kills(self) -> None:
        for unit in self.battle.units:
            if unit.pending or unit.slain:
                take_losses(self.arbiter, self.battle, unit)
                for guest in unit.guests:
                    take_losses(self.arbiter, self.battle, guest)

    def count_losses(self) -> None:
        check_losses(self.arbiter, self.fight)
        mourn_commanders(self.arbiter, self.fight)

    def fight_melees(self) -> None:
        """Ruling: a melee that goes on has its next round in the next turn, unless `long_melees` is on."""
        for unit in self.battle.units:
            join_nearby(self.arbiter, self.battle, unit)
        close_ranks(self.battle)
        pairs = self.pairs_by_spot()
        for unit in self.battle.units:
            foe = unit.foe
            if foe is None or foe.foe is not unit or unit.fought or foe.fought:
                continue
            for _ in range(LONGEST_MELEE if self.warfare.long_melees else 1):
                if unit.foe is foe and foe.foe is unit:
                    fight_melee(
                        self.arbiter, self.fight, self.warfare, self.hand, self.melee_of(unit, foe, pairs)
                    )

    def pairs_by_spot(self) -> dict[int, list[Unit]]:
        """One of each two who are fighting each other. With miniatures nobody has a spot."""
        pairs: dict[int, list[Unit]] = {}
        for unit in self.battle.units:
            foe = unit.foe
            if foe is not None and foe.foe is unit and unit.id < foe.id and not self.battle.miniatures:
                pairs.setdefault(spot_of(unit), []).append(unit)
        return pairs

    def melee_of(self, one: Unit, other: Unit, pairs: dict[int, list[Unit]]) -> list[Unit]:
        """Those two and all who are fighting them. Ruling: all who fight at one spot are in one melee."""
        melee: list[Unit] = []
        gather(one, melee)
        gather(other, melee)
        for unit in pairs.get(spot_of(one), []):
            foe = unit.foe
            is_here = spot_of(unit) == spot_of(one) and unit.fought == one.fought
            if foe is not None and foe.foe is unit and is_here and unit not in melee:
                gather(unit, melee)
                gather(foe, melee)
        return melee

    def recover(self, unit: Unit) -> None:
        if self.warfare.fatigue and unit.troops.stamina:
            tire(self.arbiter, unit)
        wear_off(self.arbiter, unit)
        unit.reloading = max(0, unit.reloading - 1)
        unit.forming = max(0, unit.forming - 1)
        if not unit.fought:
            unit.numbed = 0
