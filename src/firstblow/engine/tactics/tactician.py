"""An arbiter that makes every decision by the side's tactics, and leaves the dice to its subclasses."""

from typing import Final

from firstblow.engine.tactics.armies import General
from firstblow.engine.tactics.blasts import keep_out_of_blasts
from firstblow.engine.tactics.blow_values import BlowValues
from firstblow.engine.tactics.bosses import plan_against_boss
from firstblow.engine.tactics.counters import best_counter
from firstblow.engine.tactics.field_survey import has_a_flank_open
from firstblow.engine.tactics.forecast import Forecast
from firstblow.engine.tactics.line import (
    follow_the_front,
    hangs_back,
    make_for,
    relieve_the_useless,
    within_the_line,
)
from firstblow.engine.tactics.means import KnownMeans
from firstblow.engine.tactics.parries import choose_parries
from firstblow.engine.tactics.picking import (
    aim_at_rider,
    by_hit_points,
    is_careless,
    is_floored,
    nearest_of,
    weapon_to_hand,
    worst_off,
)
from firstblow.engine.tactics.secret_picks import own_pick
from firstblow.engine.tactics.spells import best_spell, breath_targets, group_for, is_among_friends, is_worth
from firstblow.engine.tactics.spending import best_option
from firstblow.engine.tactics.taking_alive import fair_game
from firstblow.engine.tactics.targets import Targets
from firstblow.engine.tactics.tricks import add_tricks, runs
from firstblow.engine.tactics.vacancies import Vacancies
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Targeting, Why
from firstblow.model.fight import Fight, Side
from firstblow.model.figure import Figure, Figures, Plan, joined
from firstblow.model.line import station
from firstblow.model.powers import Power, When
from firstblow.model.unit import Unit
from firstblow.rules.common.areas import area_of
from firstblow.rules.common.arms import shots_of
from firstblow.rules.common.line import claim_room, give_up_room, has_room
from firstblow.rules.common.matchups import blows_against, foes_open_to
from firstblow.rules.common.spell_limits import why_not_cast_on
from firstblow.rules.tactical.deadlock import better_weapon, could_shoot, could_strike, would_try_feat
from firstblow.rules.tactical.declarations import why_not_use_later_die
from firstblow.rules.tactical.intentions import has_a_spell_left, must_declare_a_move
from firstblow.rules.tactical.ranged import breath_victims
from firstblow.rules.tactical.reach import acts, foes_in_reach


class Tactician(Arbiter):
    def __init__(self, listening: bool) -> None:
        super().__init__(listening)
        self.matches: Final = BlowValues()
        self.vacancies: Final = Vacancies()
        self.forecast: Final = Forecast()
        self.targets: Final = Targets(self.forecast.looks)
        self.means: Final = KnownMeans(self.forecast.looks)
        self.declaring_now = False  # and not turning a blow that has lost its target
        self.may_blast = False  # somebody who is declaring may have aimed an area
        self.for_a_person = False  # orders are being proposed to one, who will choose what to spend

    def agree(self, why: Why, side: Side) -> bool:
        return side.pursues if why is Why.PURSUE else True

    def moves_first(self, fight: Fight, side: Side) -> bool:
        """A general would rather see the enemy's move, meet his charges, and make charges that cannot be met.

        But of two units that are level, the first to move has the other's flank.
        """
        return has_a_flank_open(fight.battle, fight.battle.sides.index(side.side))

    def choose(self, why: Why, figure: Figure, options: list[str], usual: int) -> int:
        return usual

    def counter(self, fight: Fight, defender: Figure, attacker: Figure, spells: list[Power]) -> Power | None:
        return None if is_careless(fight, defender) else best_counter(fight, defender, attacker, spells)

    def seal(self, fight: Fight, why: Why, figures: Figures) -> None:
        for figure in figures:
            figure.pick = own_pick(self, fight, why, figure)

    def pick(self, fight: Fight, figure: Figure, foes: list[Figure]) -> Figure | None:
        if fight.futile and figure.plan.action is Action.STRIKE:
            foes = self.vulnerable(figure, foes) or foes
        elif figure.plan.action is Action.SHOOT or figure.plan.action is Action.USE:
            foes = fair_game(fight, figure, foes)
        return self.single_out(fight, figure, foes) if foes else None

    def declare(self, fight: Fight, figures: list[Figure]) -> None:
        self.look_afresh()
        self.declare_each(fight, figures)

    def look_afresh(self) -> None:
        """As a side begins to declare."""
        self.forecast.forget()
        self.targets.forget()

    def declare_each(self, fight: Fight, figures: list[Figure]) -> None:
        self.vacancies.forget()
        self.declaring_now = True
        self.may_blast = bound = len(fight.intentions) > 0
        for figure in figures:
            if not acts(figure):
                continue
            if bound and figure.id in fight.intentions:
                self.follow_intention(fight, figure, fight.intentions[figure.id])
            else:
                self.plan(fight, figure)
        self.declaring_now = False
        if self.may_blast:
            keep_out_of_blasts(fight, figures, figures)

    def declare_intentions(self, fight: Fight) -> Figures:
        bound: Figures = ()
        for side in fight.sides:
            self.look_afresh()
            for figure in side.ranks:
                if (figure.prowess.casting is not None or side.retreats) and self.intend(fight, figure):
                    bound = joined(bound, figure)
        return bound

    def intend(self, fight: Fight, figure: Figure) -> bool:
        """An item, or a power such as turning, need not be declared, and so waits for its turn."""
        if must_declare_a_move(fight, figure) and self.plan_flight(fight, figure):
            return True
        if has_a_spell_left(figure) and self.plan_power(fight, figure, False):
            cast = figure.plan.cast
            if (
                figure.plan.action is Action.CAST
                and cast is not None
                and not fight.rules.spells[cast.spell].innate
            ):
                return True
        figure.plan.begin(Action.WAIT)
        return False

    def plan_flight(self, fight: Fight, figure: Figure) -> bool:
        if not fight.side_of(figure).retreats or self.for_a_person or not runs(self.forecast, fight, figure):
            return False
        figure.plan.begin(Action.FLEE)
        return True

    def follow_intention(self, fight: Fight, figure: Figure, intention: Plan) -> None:
        """A spell whose targets are gone, or would now bring it down on friends, goes to another or is kept."""
        plan = figure.plan
        plan.take_over(intention)
        spell = fight.rules.spells.get(plan.cast.spell) if plan.action is Action.CAST and plan.cast else None
        if spell is None:
            return
        plan.targets = tuple(
            [each for each in plan.targets if plan.only or not why_not_cast_on(fight, figure, spell, each)]
        )
        if not plan.only and any(is_among_friends(fight, figure, spell, each) for each in plan.targets):
            plan.targets = ()
        if not plan.targets:
            marks = [
                each for each in fight.figures if each.rider is None and is_worth(fight, figure, spell, each)
            ]
            if marks:
                plan.targets = group_for(spell, figure, marks[0], marks)
            else:
                plan.begin(Action.WAIT)

    def declare_parries(self, fight: Fight, figures: list[Figure]) -> None:
        for figure in figures:
            if figure.able and not is_careless(fight, figure):
                choose_parries(self, self.matches, fight, figure)

    def command(self, fight: Fight, units: list[Unit]) -> None:
        warfare = fight.rules.warfare
        assert warfare is not None
        General(fight, warfare, units[0].army).command(units)

    def single_out(self, fight: Fight, figure: Figure, foes: list[Figure]) -> Figure:
        targeting = fight.side_of(figure).targeting
        if fight.divided and targeting is Targeting.SENSIBLE:  # a charmed friend is spared, if that can be
            foes = [each for each in foes if each.side != figure.allegiance] or foes
        if len(foes) == 1 or targeting is Targeting.FIRST:
            return foes[0]
        if targeting is Targeting.SENSIBLE and not self.for_a_person:
            return self.targets.best(fight, figure, foes, self.declaring_now)
        if targeting is Targeting.RANDOM or targeting is Targeting.SENSIBLE:
            return self.any_of(fight, figure, foes)
        return by_hit_points(foes, targeting is Targeting.WEAKEST)

    def is_sensible(self, fight: Fight, figure: Figure) -> bool:
        return fight.side_of(figure).targeting is Targeting.SENSIBLE and not self.for_a_person

    def burns_luck(self, fight: Fight, figure: Figure) -> bool:
        return fight.home_of(figure).targeting is Targeting.SENSIBLE and not is_careless(fight, figure)

    def any_of(self, fight: Fight, figure: Figure, foes: list[Figure]) -> Figure:
        return foes[self.lot(len(foes))]

    def vulnerable(self, figure: Figure, foes: list[Figure]) -> list[Figure]:
        return [foe for foe in foes if could_strike(self, figure, foe) or would_try_feat(figure, foe)]

    def plan(self, fight: Fight, figure: Figure) -> None:
        if figure.breathing and not figure.dice_spent and self.plan_breath(fight, figure):
            return
        has_more = (
            figure.prowess.casting is not None or len(figure.given_lasting) > 0 or len(fight.bosses) > 0
        )
        if (has_more or fight.side_of(figure).retreats) and self.plan_more_than_blows(fight, figure):
            return
        if figure.dice_spent and why_not_use_later_die(figure, Action.STRIKE):
            figure.plan.begin(Action.WAIT)
            return
        if figure.prone and figure.rules.prone_figures_stand and is_floored(figure):
            figure.plan.begin(Action.STAND)
            return
        if figure.creature.missile is not None and self.plan_shots(fight, figure):
            return
        restless = figure.weapon.unarmed or fight.futile or figure.mount is not None
        if restless and self.plan_draw_or_remount(fight, figure):
            return
        foes = self.prey(fight, figure)
        if not foes:
            figure.plan.begin(Action.WAIT)
        elif fight.hemmed:
            self.plan_in_line(fight, figure, foes)
        elif figure.creature.feat is None or not self.plan_feat(fight, figure, foes):
            self.plan_blows(fight, figure, foes)

    def plan_in_line(self, fight: Fight, figure: Figure, foes: list[Figure]) -> None:
        """One who can reach nobody waits, or makes for the zone where they are."""
        zone = foes[0].zone
        if fight.lined:
            if hangs_back(self, fight, figure):
                follow_the_front(fight, figure)
                return
            if relieve_the_useless(self, fight, figure):
                return
            foes = within_the_line(fight, figure, foes)
        if foes and (figure.creature.feat is None or not self.plan_feat(fight, figure, foes)):
            self.plan_blows(fight, figure, foes)
        if not foes or not len(figure.plan.targets):
            figure.plan.begin(Action.WAIT)
            make_for(figure, zone)

    def find_room(self, fight: Fight, figure: Figure, foes: list[Figure], first: Figure) -> Figure | None:
        """That foe, or another if it has no room there. Most have room, so they are sifted only then."""
        if not has_room(fight, figure, first):
            foes = self.vacancies.open_to(fight, figure, foes)
            if not foes:
                return None
            first = self.single_out(fight, figure, foes)
        self.vacancies.claim(fight, figure, first)
        return first

    def plan_breath(self, fight: Fight, figure: Figure) -> bool:
        """It goes to the most crowded zone in range, and only where it catches more foes than friends."""
        victims = breath_victims(fight, figure)
        breath = figure.breath()
        if breath is None or not victims:
            return False
        zones = [foe.zone for foe in victims]
        zone = max(zones, key=zones.count)
        figure.plan.begin(Action.BREATHE)
        self.may_blast = True
        there = [foe for foe in victims if foe.zone == zone]
        if not area_of(figure, figure.plan):
            figure.plan.targets = tuple(there[: breath.victims] if breath.victims else there)
            return True
        there.sort(key=station)
        figure.plan.targets = breath_targets(fight, figure, breath.area, there)
        return len(figure.plan.targets) > 0

    def plan_more_than_blows(self, fight: Fight, figure: Figure) -> bool:
        may_run = not (fight.rules.declare_first and must_declare_a_move(fight, figure))
        if may_run and self.plan_flight(fight, figure):
            return True
        return self.plan_power(fight, figure, fight.rules.declare_first) or plan_against_boss(fight, figure)

    def plan_power(self, fight: Fight, figure: Figure, only_powers: bool) -> bool:
        """A spell, a power of its own or an item, if any is called for."""
        if is_careless(fight, figure):
            return False
        self.may_blast = True
        spends = not (self.for_a_person and fight.side_of(figure).party)
        if spends and figure.creature.spells_in_order and self.plan_spell(fight, figure, only_powers):
            return True
        option = best_option(self.forecast, fight, figure, self.means.of(figure, only_powers, spends), spends)
        if option is not None:
            option.order(figure)
        return option is not None

    def plan_spell(self, fight: Fight, figure: Figure, only_powers: bool) -> bool:
        """Of its friends, it helps the one who is worst off."""
        found = best_spell(fight, figure, only_powers)
        if found is None:
            return False
        cast, marks = found
        figure.plan.begin(Action.CAST)
        figure.plan.cast = cast
        friendly = marks[0].allegiance == figure.allegiance
        first = worst_off(marks) if friendly else self.single_out(fight, figure, marks)
        figure.plan.targets = group_for(fight.rules.spells[cast.spell], figure, first, marks)
        return True

    def plan_shots(self, fight: Fight, figure: Figure) -> bool:
        """It shoots until a foe is in its zone; one armed only to shoot, until it is in melee."""
        missile, foes = figure.creature.missile, fight.side_of(figure).foes
        if missile is None or figure.engaged:
            return False
        would_close = not figure.creature.archer and not (fight.lined and hangs_back(self, fight, figure))
        if would_close and self.vulnerable(figure, foes_in_reach(fight, figure)):
            return False
        marks = [foe for foe in fair_game(fight, figure, foes) if could_shoot(self, fight, figure, foe)]
        if not marks:
            return False
        figure.plan.begin(Action.SHOOT)
        self.share_out(fight, figure, marks, shots_of(figure, missile))
        return True

    def plan_draw_or_remount(self, fight: Fight, figure: Figure) -> bool:
        """Draw a weapon if it has none, or none that can tell; remount when out of melee."""
        weapon = -1
        if figure.weapon.unarmed:
            weapon = weapon_to_hand(figure)
        elif fight.futile and not self.vulnerable(figure, fight.side_of(figure).foes):
            weapon = better_weapon(self, figure, fight.side_of(figure).foes)
        if weapon >= 0:
            figure.plan.begin(Action.DRAW)
            figure.plan.weapon = weapon
            return True
        mount = figure.mount
        if mount is None or figure.mounted or figure.engaged or not mount.able or mount.zone != figure.zone:
            return False
        figure.plan.begin(Action.MOUNT)
        return True

    def prey(self, fight: Fight, figure: Figure) -> list[Figure]:
        """The foes that it can hurt, if there are any, in the nearest zone that holds some."""
        foes = fight.side_of(figure).foes
        if figure.rider is not None or (len(fight.zones) > 1 and (figure.pace() == 0 or figure.moved)):
            foes = foes_in_reach(fight, figure)
        elif figure.behind:
            foes = [foe for foe in foes if not figure.cannot_face(foe)]
        if fight.futile:
            foes = self.vulnerable(figure, foes) or self.worth_a_try(fight, figure, foes)
        return foes if len(fight.zones) == 1 or not foes else nearest_of(fight, figure, foes)

    def worth_a_try(self, fight: Fight, figure: Figure, foes: list[Figure]) -> list[Figure]:
        """Of foes that it cannot hurt. A sensible side leaves alone one that would split, or eat its sword."""
        if not self.is_sensible(fight, figure):
            return foes
        return [foe for foe in foes if not any(each.when is When.STRUCK for each in foe.triggers())]

    def plan_feat(self, fight: Fight, figure: Figure, foes: list[Figure]) -> bool:
        marks = [foe for foe in foes if would_try_feat(figure, foe) and has_room(fight, figure, foe)]
        if marks:
            figure.plan.begin(Action.FEAT)
            figure.plan.feat = figure.creature.feat
            self.share_out(fight, figure, marks, 1)
        return len(marks) > 0

    def share_out(self, fight: Fight, figure: Figure, foes: list[Figure], blows: int) -> None:
        for _ in range(blows):
            foe = self.single_out(fight, figure, foes)
            if fight.crowded and figure.plan.action is not Action.SHOOT:
                foe = self.find_room(fight, figure, foes, foe) or foe
            figure.plan.targets = joined(figure.plan.targets, foe)

    def plan_blows(self, fight: Fight, figure: Figure, foes: list[Figure]) -> None:
        """The first target settles how many blows it has; the rest go to foes that allow as many."""
        plan = figure.plan
        plan.begin(Action.STRIKE)
        first = self.single_out(fight, figure, foes)
        if fight.crowded:
            found = self.find_room(fight, figure, foes, first)
            if found is None:
                return
            first = found
        blows = blows_against(figure, first)
        if blows == 0:
            first.claimants = tuple([each for each in first.claimants if each is not figure])
            self.vacancies.forget()
            plan.begin(Action.WAIT)
            return
        plan.targets = first.alone
        if blows > 1 and figure.has_triggers and any(each.blows_together > 1 for each in figure.triggers()):
            foes = [first]
        if blows > 1:
            self.share_out(fight, figure, foes_open_to(figure, foes, blows), blows - 1)
        if figure.rules.mighty_deeds:
            plan.deed = figure.creature.deed
        if (figure.rules.mighty_deeds or not first.able) and self.is_sensible(fight, figure):
            add_tricks(self.forecast, fight, figure)
        if first.mounted and not figure.mounted and figure.rider is None:
            give_up_room(figure)
            self.vacancies.forget()
            aim_at_rider(figure, fight.side_of(figure).riders)
            for foe in plan.targets if fight.crowded else ():
                claim_room(fight, figure, foe)
