"""The referee's word, by names, on the scale, duels, stages, bosses and units."""

from firstblow.encounters.armies import read_unit
from firstblow.encounters.blueprint import Levy
from firstblow.errors import Refusal, plain
from firstblow.importers.statblock.block import BOTH_SCALES
from firstblow.model import entries
from firstblow.model.enums import Facing, Scale, Status
from firstblow.model.figure import NOBODY, Figure
from firstblow.model.unit import Unit
from firstblow.packs.resolve.battle import battle_of, troops_data, yards
from firstblow.packs.resolve.defences import CHAIN
from firstblow.packs.toml.document import TomlTable, placed
from firstblow.play.names import figure_named, lane_named, matches, one_of, side_named, unit_named
from firstblow.play.requests import UnitChange
from firstblow.play.verbs import Verbs, verb
from firstblow.rules.strike_force import men_to_spare

WITH_THEIR_UNIT = (Status.FLED, Status.REMOVED)
FORMED_APART = 6  # inches


class ScaleCommands(Verbs):
    @verb
    def set_scale(self, scale: Scale, mercy: bool | None = None) -> None:
        """Crowds are formed into units for a battle, and come out of them again for a fight of figures."""
        if mercy is not None and scale is not Scale.QUICK:
            raise Refusal("mercy is shown only in quick combat")
        fight = self._fight
        units = self._formed_units() if scale is Scale.MASS else []
        boss = self._boss_made_of_the_greatest() if scale is Scale.FANTASTIC else None
        levies = zip(self._roster.blueprint.levies, fight.battle.units, strict=True)
        formed = [unit for levy, unit in levies if levy.figures and scale is not Scale.MASS]
        men = [each.id for unit in formed for each in self._in_the_ranks(unit)[: men_to_spare(unit)]]
        self._record.overrule(
            entries.SetScale(scale, tuple(unit.id for unit in units), tuple(men), boss, mercy)
        )

    def _boss_made_of_the_greatest(self) -> int | None:
        """Only where no boss stands."""
        foes = [each for each in self._fight.party().foes if each.prowess.fantastic]
        if not foes or any(boss.standing() for boss in self._fight.bosses):
            return None
        hidden = set(self.state.hidden)
        greatest = max(foes, key=lambda each: (each.id not in hidden, each.prowess.hit_dice))
        self._roster.make_boss(greatest, {})
        return greatest.id

    def _formed_units(self) -> list[Unit]:
        """The hidden stand by, since a unit is in everybody's sight."""
        battle_of(self._roster.pack)
        hidden, armies = set(self.state.hidden), self._fight.battle.sides
        crowds: dict[tuple[int, str], list[Figure]] = {}
        for figure in self._fight.figures:
            if (
                figure.standing()
                and figure.rider is None
                and figure.origin == NOBODY
                and not figure.creature.player
                and figure.id not in hidden
                and (len(armies) < 2 or figure.side in armies)
            ):
                crowds.setdefault((figure.side, figure.creature.name), []).append(figure)
        levies = [levy for crowd in crowds.values() if (levy := self._levy_of(crowd)) is not None]
        units = [
            unit
            for unit in self._fight.battle.units
            if unit.status is not Status.ABSENT or self._is_formed(unit)
        ]
        if len({levy.side for levy in levies} | {unit.side for unit in units}) != 2:
            raise Refusal(
                "mass combat needs two armies: raise units, or have 20 like figures on each of two sides"
                + ", not counting the hidden" * bool(hidden)
            )
        return [unit for unit in units if unit.status is Status.ABSENT] + [
            *map(self._roster.raise_unit, levies)
        ]

    def _is_formed(self, unit: Unit) -> bool:
        """From figures, before an undo."""
        return any(figure.origin == unit.id and figure.standing() for figure in self._fight.drawn)

    def _levy_of(self, crowd: list[Figure]) -> Levy | None:
        pack, first = self._roster.pack, crowd[0]
        worn = BOTH_SCALES - first.creature.ac if pack.options.ascending else first.creature.ac
        usual = f"{'light' if worn > CHAIN else 'heavy'} {'horse' if first.mounted else 'foot'}"
        like = pack.find("units", first.creature.name) or pack.key("units", usual)
        if len(crowd) < troops_data(pack, {"like": like}).men_each:
            return None
        forward = max(0, self._roster.armies.field.distance - FORMED_APART) / 2
        unit = {"name": first.creature.name, "like": like, "men": len(crowd), "behind": -forward}
        return Levy(first.side, unit, True, tuple(figure.id for figure in crowd))

    def _in_the_ranks(self, unit: Unit) -> list[Figure]:
        return [
            each for each in self._fight.drawn if each.origin == unit.id and each.status in WITH_THEIR_UNIT
        ]

    @verb
    def challenge(self, who: str, whom: str, anyway: bool) -> None:
        """With `anyway`, one who is out of the fight is first brought back."""
        one = figure_named(self._fight, who)
        other = figure_named(self._fight, whom, self._fight.side_of(one).foes)
        self._record.overrule(entries.Challenge(one.id, other.id, anyway))

    @verb
    def interrupt(self) -> None:
        self._record.overrule(entries.Interrupt())

    @verb
    def next_stage(self) -> None:
        self._record.overrule(entries.NextStage())

    @verb
    def achieve(self, objective: str) -> None:
        names = [each.name for each in self._fight.objectives]
        if not names:
            raise Refusal("this fight has no objectives")
        self._record.overrule(entries.Achieve(one_of("objective", objective, names)))

    @verb
    def detach(self, name: str, count: int) -> None:
        """Those who have been out before come first, with their wounds."""
        unit = unit_named(self._fight, name)
        if not 1 <= count <= men_to_spare(unit):
            raise Refusal(f"{unit.name}: only {men_to_spare(unit):,} to draw on")
        figures = self._in_the_ranks(unit)[:count]
        if len(figures) < count:
            member = self._roster.armies.member_of(unit) | {"unit": unit.name, "count": count - len(figures)}
            with placed([]):
                figures += self._roster.reinforce(unit.side, [member], self._record.history.seed)
        self._record.overrule(entries.Detach(tuple(figure.id for figure in figures)))

    @verb
    def add_unit(self, side: str, unit: str | TomlTable) -> None:
        with placed([]):
            levy = Levy(side_named(self._fight, side).side, read_unit(self._roster.pack, unit), late=True)
            raised = self._roster.raise_unit(levy)
        self._record.overrule(entries.SetUnit(raised.id, status=Status.FIGHTING))

    @verb
    def set_unit(self, name: str, change: UnitChange) -> None:
        unit = unit_named(self._fight, name)
        if change == UnitChange() or (change.figures is not None and change.men is not None):
            raise Refusal(
                "nothing was changed"
                if change == UnitChange()
                else "give its figures or its men, and not both"
            )
        men = None if change.men is None else change.men + unit.fallen_away
        if change.figures is not None:
            men = change.figures * unit.troops.men + unit.away + (unit.men - unit.away) % unit.troops.men
        lane = None if change.lane is None else lane_named(self._fight, change.lane)
        if change.at is not None and not abs(change.at) <= 1000:
            raise Refusal("that is far off the field")
        status = None if change.status is None else Status(change.status)
        at = None if change.at is None else yards(change.at)
        self._record.overrule(
            entries.SetUnit(unit.id, men, status, lane, at, change.disorder, change.fatigued, change.orders)
        )

    @verb
    def contact(self, name: str, foe: str | None, facing: Facing) -> None:
        unit = unit_named(self._fight, name)
        enemies = [each for each in self._fight.battle.units if each.army != unit.army and each.present()]
        whom = None if foe is None else unit_named(self._fight, foe, enemies).id
        self._record.overrule(entries.Contact(unit.id, whom, facing))

    @verb
    def call_morale(self, name: str) -> None:
        """Of a side's figures, or of one unit."""
        sides = [side.name for side in self._fight.sides]
        units = [unit.name for unit in self._fight.battle.units]
        is_unit = plain(name) in map(plain, units) or (matches(name, units) and not matches(name, sides))
        if is_unit and plain(name) not in map(plain, sides):
            self._record.overrule(entries.CallStability(unit_named(self._fight, name).id))
        else:
            self._record.overrule(entries.CallMorale(side_named(self._fight, name).side))
