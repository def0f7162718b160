"""Building a fight's figures from its blueprint."""

from bisect import insort
from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from operator import attrgetter

from firstblow.dice import Dice, Stream, parse_damage
from firstblow.encounters.armies import Armies
from firstblow.encounters.blueprint import Blueprint, Enlistment, Levy, Revision
from firstblow.encounters.field_types import figures_abreast
from firstblow.encounters.members import OWN_FIGURES
from firstblow.encounters.revisions import revised
from firstblow.encounters.scale_schema import BossData
from firstblow.encounters.schema import MemberData, SideData, creature_keys
from firstblow.encounters.side_tactics import acquaint, instruct, side_of
from firstblow.encounters.spares import new_spares, spares_for, spares_lacking
from firstblow.encounters.stages import boss_of, crown, plot
from firstblow.errors import Refusal, place_among, plain
from firstblow.model import ledger
from firstblow.model.creature import Creature
from firstblow.model.enums import Scale
from firstblow.model.fight import Fight, Muster
from firstblow.model.figure import AVERAGE, Figure
from firstblow.model.stages import Boss
from firstblow.model.unit import Unit
from firstblow.packs.loader import kept_pack
from firstblow.packs.pack import Pack, superseded
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.resolve.item_lists import read_items
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.toml.document import TomlTable, under
from firstblow.packs.toml.key_spelling import respelt
from firstblow.packs.toml.validation import validated
from firstblow.rules.common.lasting import can_bear
from firstblow.rules.common.line import survey_line
from firstblow.rules.tactical.deadlock import survey

MOST_FIGURES = 2000
BY_NUMBER = attrgetter("id")


class Roster:
    """A fight, with the pack and the blueprint that it came from."""

    def __init__(self, blueprint: Blueprint, pack: Pack | None = None) -> None:
        self.blueprint = blueprint
        self.pack = pack or kept_pack(blueprint.pack_name, blueprint.pack)
        self.creatures = Creatures(self.pack)
        self.sides = [validated(SideData, side) for side in blueprint.sides]
        sides = [side_of(self.pack, index, data) for index, data in enumerate(self.sides)]
        self.fight = Fight(self.creatures.rules, sides, blueprint.zones, blueprint.distances)
        self.fight.set_widths([figures_abreast(each, self.pack.options.abreast) for each in blueprint.widths])
        # With units there is a battle whatever the scale, and any figures fight in the midst of it.
        self.fight.scale = Scale.TACTICAL if blueprint.scale is Scale.MASS else blueprint.scale
        self.armies = Armies(self.pack, self.fight, blueprint, [side.orders for side in self.sides])
        effects = self.fight.rules.effects
        self.fight.dangers = {self.zone(zone): effects[danger] for zone, danger in blueprint.dangers.items()}
        self.members: dict[int, TomlTable] = {}  # by crowd
        self._names: set[str] = set()
        self._namesakes: Counter[str] = Counter()
        self._waiting: list[tuple[Figure, MemberData]] = []  # for the rest of the roster
        self._assemble()

    def _assemble(self) -> None:
        """What the file gave comes first, so that nothing added in play can change its meaning."""
        blueprint = self.blueprint
        units = [self.armies.field_unit(levy) for levy in blueprint.levies]
        for enlistment in [each for each in blueprint.enlistments if not each.late]:
            self._field(enlistment)
        if blueprint.size():
            self.finish()
        self._field_latecomers()
        for levy, unit in zip(blueprint.levies, units, strict=True):
            self._tie(levy.figures, unit)
        for who, table in blueprint.bosses:
            self._crown_in_play(self.fight.figures[who], table)
        for who, boss in blueprint.boss_revisions:
            self.fight.figures[who].boss_forms.append(boss)
        for revision in blueprint.revisions:
            self._add_form(revision)
        self.review()

    def _field_latecomers(self) -> None:
        """Each finds the names and the company that it found in play."""
        revisions: dict[int, list[Revision]] = {}
        for revision in self.blueprint.revisions:
            revisions.setdefault(revision.enlisted, []).append(revision)
        for enlistment in [each for each in self.blueprint.enlistments if each.late]:
            self._catch_up(revisions)
            self._field(enlistment)
            self._acquaint()
        self._catch_up(revisions)

    def _catch_up(self, revisions: dict[int, list[Revision]]) -> None:
        """Take the names and the spares of those that were made when the roster was as long as it is now."""
        while made := revisions.pop(len(self.fight.figures), None):
            for revision in made:
                self._names.add(plain(revision.name))
                self._field_spares(self.fight.figures[revision.who], revision.spares)

    def finish(self) -> None:
        """Call it once, after the last of the file's own members."""
        plot(self.pack, self.fight, self.armies, self.blueprint)
        self.review()

    def as_drawn(self, side: int, member: object) -> object:
        """A member that names its unit and has no figures of its own is one of that unit's men."""
        table = respelt(MemberData, member) if isinstance(member, dict) else {}
        if not isinstance(table.get("unit"), str) or (OWN_FIGURES | {"block"}) & table.keys():
            return member
        with under("unit"):
            usual = self.armies.member_of(self.armies.named(table["unit"], side))
        return {key: value for key, value in usual.items() if key not in superseded(table)} | table

    def raise_unit(self, levy: Levy) -> Unit:
        unit = self.armies.field_unit(levy)
        self.blueprint.levies.append(levy)
        self._tie(levy.figures, unit)
        return unit

    def _tie(self, figures: Iterable[int], unit: Unit) -> None:
        for who in figures:
            self.fight.figures[who].origin = unit.id
            insort(self.fight.drawn, self.fight.figures[who], key=BY_NUMBER)

    def make_boss(self, figure: Figure, table: TomlTable) -> None:
        """Its terms are those suggested for the hit dice that it has now."""
        table = table | {"hit_dice": figure.prowess.hit_dice}
        self._crown_in_play(figure, table)
        self.blueprint.bosses.append((figure.id, table))
        self.review()

    def revise_boss(self, figure: Figure, boss: Boss) -> int:
        """Give it another form as a boss, and return that form's number."""
        figure.boss_forms.append(boss)
        self.blueprint.boss_revisions.append((figure.id, boss))
        return len(figure.boss_forms) - 1

    def _crown(self, figure: Figure, data: BossData) -> None:
        crown(self.fight, figure, boss_of(self.pack, figure, data))

    def _crown_in_play(self, figure: Figure, table: TomlTable) -> None:
        data = validated(BossData, {key: value for key, value in table.items() if key != "hit_dice"})
        crown(self.fight, figure, boss_of(self.pack, figure, data, table.get("hit_dice")))

    def member_of(self, figure: Figure) -> TomlTable:
        """The line of a fight file that it came from, or that would give its like if it is a spare."""
        return (
            {"name": figure.creature.name, "like": figure.spare}
            if figure.spare
            else self.members[figure.crowd]
        )

    def data_of(self, figure: Figure) -> CreatureData:
        """The figure as it would be written in a file, with all that it takes from the bestiary."""
        if figure.rider is not None:
            return self.creatures.data({"like": figure.creature.name})
        forms = [each.creature for each in self.blueprint.revisions if each.who == figure.id]
        return self.creatures.data(
            forms[figure.form - 1] if figure.form else creature_keys(self.member_of(figure))
        )

    def revise(self, figure: Figure, changes: TomlTable, sheet: TomlTable | None = None) -> int:
        """Make a form of the figure with these changes, and return its number. None takes a key away."""
        if figure.rider is not None:
            raise Refusal("a mount's numbers cannot be changed; its hit points and conditions can")
        name = validated(MemberData, {key: each for key, each in changes.items() if each is not None}).name
        if name is not None and any(
            plain(each.name) == plain(name) for each in self.fight.figures if each is not figure
        ):
            raise Refusal(f'there is already a figure named "{name}"')
        creature = revised(self.data_of(figure), figure.creature.kinds, creature_keys(changes))
        kind, enlisted = name or figure.creature.name, len(self.fight.figures)
        revision = Revision(figure.id, name or figure.name, kind, creature, sheet or {}, enlisted)
        self._add_form(revision)
        revision = replace(revision, spares=new_spares(figure, figure.forms[-1][1]))
        self._field_spares(figure, revision.spares)
        self.blueprint.revisions.append(revision)
        self.review()
        return len(figure.forms) - 1

    def _add_form(self, revision: Revision) -> None:
        figure = self.fight.figures[revision.who]
        side, first = self.sides[figure.side], figure.forms[0][1]
        creature = self.creatures.resolve(revision.kind, revision.creature, side.troop, bool(side.party))
        creature.feat, creature.feat_at_hp, creature.unplayed = first.feat, first.feat_at_hp, first.unplayed
        figure.forms.append((revision.name, creature))
        self.fight.uncanny = self.fight.uncanny or creature.is_uncanny()
        self._names.add(plain(revision.name))

    def enlist(self, enlistment: Enlistment) -> list[Figure]:
        """Add a member. Call `review` after the last one."""
        figures = self._field(enlistment)
        self.blueprint.enlistments.append(enlistment)
        if enlistment.late:
            self._acquaint()
        return figures

    def ready_spares(self, caster: Figure, spell: str) -> bool:
        """Enlist what that spell could bring in, if it is not waiting already. Returns whether any was."""
        lacking = spares_lacking(self.fight, caster, spell)
        for key, (count, servants) in lacking.items():
            member = {"like": key, "count": count, "servants": servants}
            self.enlist(Enlistment(caster.side, member, late=True, summoner=caster.id))
        if lacking:
            self.review()
        return bool(lacking)

    def reinforce(self, side: int, members: list[TomlTable], seed: int) -> list[Figure]:
        """Add members during play: all of them or, after a refusal, none."""
        stream = Stream(seed, len(self.fight.figures))
        enlistments = []
        for member in members:
            count = member.get("count")
            rolled = {} if count is None else {"count": parse_damage(str(count)).roll(stream)}
            enlistments.append(Enlistment(side, member | rolled, late=True))
        Roster(replace(self.blueprint, enlistments=self.blueprint.enlistments + enlistments), self.pack)
        figures = [figure for enlistment in enlistments for figure in self.enlist(enlistment)]
        self.review()
        return figures

    def review(self) -> None:
        """Settle what depends on the whole roster."""
        self._acquaint()
        self.fight.bosses.sort(key=BY_NUMBER)
        self.fight.hirelings = [
            each for each in self.fight.figures if any(form.morale.hireling for _, form in each.forms)
        ]
        survey(self.fight)
        survey_line(self.fight)

    def _acquaint(self) -> None:
        waiting, self._waiting = self._waiting, []
        for figure, data in waiting:
            acquaint(self.pack, self.fight, figure, data)

    def zone(self, name: str | None) -> int:
        return 0 if name is None else place_among("zone", name, self.fight.zones)

    def _field(self, enlistment: Enlistment) -> list[Figure]:
        """Nothing is changed until all of the member has been understood."""
        if enlistment.summoner >= 0:
            wanted = {enlistment.member["like"]: (enlistment.member["count"], enlistment.member["servants"])}
            self._field_spares(self.fight.figures[enlistment.summoner], wanted)
            return []
        data, side = validated(MemberData, enlistment.member), self.sides[enlistment.side]
        entry = creature_keys(enlistment.member)
        full = self.creatures.data(entry)
        creature = self.creatures.resolve(data.name or "", entry, side.troop, bool(side.party))
        instruct(self.pack, creature, data, side)
        mount = self.creatures.mount(full)
        with under("zone"):
            zone = self.zone(data.zone or side.zone)
        with under("unit"):
            unit = None if data.unit is None else self.armies.named(data.unit, enlistment.side)
        with under("count"):
            count = self._count(data, full, 1 if mount is None else 2)
        with under("hp"):
            hit_points = _hit_points(full, count.highest)
        with under("lasting"):
            _check_lasting(data)
        with under("items"):
            lasting = data.lasting | read_items(self.pack, data.items)
        with under("carries"):  # unless an earlier fight has left it with fewer
            lasting = lasting if data.lasting else read_items(self.pack, creature.carries) | lasting
        with under("spent"):
            spent = _spent(creature, data)
        figures = [
            self._figure(creature, mount, enlistment.side, zone, count.highest > 1) for _ in hit_points
        ]
        for figure, hp in zip(figures, hit_points, strict=True):
            figure.given_hp, figure.reserve, figure.crowd = hp, data.reserve, figures[0].id
            figure.given_wounds, figure.given_spent = data.wounds, spent
            figure.given_lasting = tuple((key, n) for key, n in lasting.items() if can_bear(figure, key))
            if figure.mount is not None:
                figure.mount.crowd = figure.crowd
        self.members[figures[0].id] = enlistment.member
        self._cast(figures, enlistment, data, unit)
        if not enlistment.late and not enlistment.fugitive and not data.reserve:
            self.fight.musters.append(Muster(figures, None if count.lowest == count.highest else count))
        self._waiting.append((figures[0], data))
        self._field_spares(figures[0], spares_for(figures))
        return figures

    def _field_spares(self, first: Figure, wanted: dict[str, tuple[int, bool]]) -> None:
        fight = self.fight
        for key, (count, servants) in wanted.items():
            owner = f"{first.creature.name}'s " if servants and first.creature.character else ""
            creature = self.creatures.resolve(owner + key if owner else key.capitalize(), {"like": key})
            count = min(count, MOST_FIGURES - len(fight.figures))
            spares = [self._figure(creature, None, first.side, first.zone, count > 1) for _ in range(count)]
            for figure in spares:
                figure.crowd = spares[0].id
                figure.summoners = first.crowd
                figure.spare = key
                figure.servant = servants
            fight.spares.extend(spares)

    def _cast(
        self, figures: list[Figure], enlistment: Enlistment, data: MemberData, unit: Unit | None
    ) -> None:
        """Give them their part in the stages and in the battle."""
        for figure in figures:
            figure.stage = enlistment.stage
            if data.boss is not None:
                with under("boss"):
                    self._crown(figure, data.boss)
        if unit is not None:
            self._tie([figure.id for figure in figures], unit)
            unit.fugitives += [figure.id for figure in figures if enlistment.fugitive]

    def _count(self, data: MemberData, full: CreatureData, each: int) -> Dice:
        count = parse_damage(data.count or str(len(full.hp) if isinstance(full.hp, list) and full.hp else 1))
        if count.highest < 1:
            raise Refusal("there must be at least one")
        if len(self.fight.figures) + count.highest * each > MOST_FIGURES:
            raise Refusal(f"that is over the limit of {MOST_FIGURES:,} figures in a fight")
        return count

    def _figure(
        self, creature: Creature, mount: Creature | None, side: int, zone: int, numbered: bool
    ) -> Figure:
        fight = self.fight
        figure = fight.enlist(creature, self._unique(creature.name, numbered), fight.sides[side], zone)
        if mount is not None:
            figure.mount = fight.enlist(
                mount, self._unique(f"{figure.name}'s {mount.name}"), fight.sides[side], zone
            )
            figure.mount.rider = figure
        return figure

    def _unique(self, name: str, numbered: bool = False) -> str:
        """Like figures are numbered, and a second lone Orc is Orc 2."""
        while True:
            self._namesakes[plain(name)] += 1
            number = self._namesakes[plain(name)]
            unique = f"{name} {number}" if numbered or number > 1 else name
            if plain(unique) not in self._names:
                self._names.add(plain(unique))
                return unique


def _spent(creature: Creature, data: MemberData) -> tuple[tuple[str, int], ...]:
    for ability, points in data.spent.items():
        if points > (score := creature.scores.get(ability, AVERAGE)):
            raise Refusal(f"{creature.name} has only {score} {ability.title()} to spend")
    return tuple(data.spent.items())


def _check_lasting(data: MemberData) -> None:
    for key in data.lasting:
        if not ledger.outlasts(key):
            raise Refusal(f'"{key}" is nothing that outlasts a fight, as "slot 1" and "under cursed" are')


def _hit_points(data: CreatureData, count: int) -> list[int]:
    """One number serves them all. 0 is to be rolled, as for those beyond the end of a list."""
    given = data.hp if isinstance(data.hp, list) else [data.hp or 0]
    if len(given) > count:
        raise Refusal(
            f"there are {len(given)} hit point totals for {count} figure{'' if count == 1 else 's'}"
        )
    return given * count if len(given) == 1 else given + [0] * (count - len(given))
