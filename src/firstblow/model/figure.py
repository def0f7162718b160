"""One figure in a fight, and what it has declared."""

from dataclasses import replace
from typing import Final, final

from mypy_extensions import i64

from firstblow.model.condition import Condition
from firstblow.model.creature import Attack, Breath, Creature, Prowess
from firstblow.model.enums import Action, Facing, OpeningState, Post, Status
from firstblow.model.id_set import IdSet
from firstblow.model.ledger import BOSS_FORM, Key, Ledger, opening, points_down, serves, tarnished
from firstblow.model.orders import Cast, Feat
from firstblow.model.powers import Trigger
from firstblow.model.ruleset import ANYTHING, RuleSet, Weapon
from firstblow.model.stages import Boss

NOBODY: Final = -1
NOWHERE: Final = -1
EMPTY_HANDED: Final = -1
AVERAGE: Final = 10
EMPTY_LEDGER: Final[tuple[tuple[Key, int], ...]] = ()

Figures = tuple["Figure", ...]
FigureSet = int  # a bit for each; for sets that are nearly always empty
MarkState = tuple[str, int, int]
FigureState = tuple[
    Status, int, int, int, int, int, int, int, bool, int, int, int, int, int, int, int, tuple[MarkState, ...], int,
    int, int, tuple[tuple[Key, int], ...],
]  # fmt: skip


class Roller:
    """A figure or a side: whoever a roll belongs to."""

    def __init__(self, name: str, side: int, id: int = NOBODY) -> None:
        self.name = name
        self.side: Final[i64] = side
        self.id: Final[i64] = id


@final
class Mark:
    """A condition on a figure. With neither duration it lasts until it is lifted."""

    def __init__(self, condition: Condition, rounds: int, until: int) -> None:
        self.condition = condition
        self.rounds = rounds  # counting the present one
        self.until = until  # the figure at the start of whose turn it ends

    def lasting(self) -> bool:
        return self.rounds == 0 and self.until == NOBODY and not self.condition.escapable


@final
class Plan:
    """A figure's order while its round is played. It is reused, to spare simulation the allocation."""

    def __init__(self) -> None:
        self.action = Action.WAIT
        self.targets: Figures = ()
        self.parries: Figures = ()
        self.facing = Facing.FRONT
        self.unhorse = False
        self.zone: i64 = NOWHERE
        self.weapon = 0
        self.feat: Feat | None = None
        self.cast: Cast | None = None
        self.item = ""  # this and the next two are stale unless the action calls for them
        self.missile: Weapon | None = None  # as which that item flies
        self.words = ""
        self.deed = ""
        self.charge = False
        self.subdue = False
        self.boss: i64 = NOBODY  # whose opening it seeks, or at whom it has the single roll
        self.opening: i64 = NOWHERE
        self.anyway = False
        self.only = False
        self.caught: Figures = ()  # by its area, which is settled as it is declared
        self.helpless: FigureSet = 0  # those of its targets that were out of the fight when it set about them
        self.late = False  # its slow weapon has yet to strike

    def begin(self, action: Action) -> None:
        self.action = action
        self.facing = Facing.FRONT
        self.unhorse = self.charge = self.subdue = self.anyway = self.only = self.late = False
        self.zone = NOWHERE
        self.helpless = 0
        self.deed = ""
        self.targets = self.parries = ()

    def take_over(self, other: "Plan") -> None:
        self.action, self.targets, self.parries = other.action, other.targets, other.parries
        self.facing, self.zone, self.weapon = other.facing, other.zone, other.weapon
        self.item, self.words, self.missile = other.item, other.words, None
        self.feat, self.cast, self.deed, self.opening = other.feat, other.cast, other.deed, other.opening
        self.unhorse, self.charge, self.subdue = other.unhorse, other.charge, other.subdue
        self.anyway, self.only, self.boss, self.helpless = other.anyway, other.only, other.boss, 0

    def strikes(self, foe: "Figure") -> bool:
        return is_among(foe, self.targets)

    def wards_off(self, foe: "Figure") -> bool:
        return is_among(foe, self.parries)


def joined(figures: Figures, figure: "Figure") -> Figures:
    return figures + figure.alone if len(figures) else figure.alone


def is_among(figure: "Figure", figures: Figures) -> bool:
    """Compiled, this is several times as fast as `in`."""
    for each in figures:
        if each is figure:
            return True
    return False


def has(figures: FigureSet, figure: "Figure") -> bool:
    """Past 62 figures a set is a long integer, and the test for an empty one spares the arithmetic."""
    return figures != 0 and figures & figure.bit != 0


def with_(figures: FigureSet, figure: "Figure") -> FigureSet:
    return figures | figure.bit


@final
class Figure(Roller):
    def __init__(self, rules: RuleSet, creature: Creature, name: str, side: int, id: int) -> None:
        super().__init__(name, side, id)
        self.rules: Final = rules
        self.creature = creature
        self.bit: Final = 1 << id
        self.alone: Figures = ()  # itself as the only target, which then needs no allocation
        self.crowd = id  # like figures share one number, and one roll for individual initiative
        self.given_hp = 0  # 0 is to be rolled
        self.given_wounds = 0
        self.given_spent: tuple[tuple[str, int], ...] = ()  # the points by which its abilities start low
        self.given_lasting: tuple[tuple[str, int], ...] = ()  # what it brings from earlier fights
        self.forms = [(name, creature)]  # the referee's revisions follow the first
        self.reserve = False  # a failed feat may draw it in
        self.mount: Figure | None = None
        self.rider: Figure | None = None
        self.boss_forms: list[Boss] = []  # if it is a boss, and then the referee's revisions
        self.stage: i64 = NOWHERE  # at which it comes in
        self.breathes_second = False
        self.employer: i64 = NOBODY  # where one is named
        self.origin: i64 = NOBODY  # the unit that it is drawn from
        self.summoners: i64 = NOBODY  # for a spare, the crowd whose powers may bring it in
        self.spare = ""  # and which creature of the pack it is
        self.servant = False  # it stays only while those who called it stand

        # Kept in checkpoints.
        self.status = Status.ABSENT
        self.hp: i64 = 0
        self.max_hp: i64 = 0
        self.zone: i64 = 0
        self.bound: i64 = NOWHERE  # the zone that it is making for
        self.advance = 0  # and the feet that it has covered
        self.wielding = 0
        self.lost = 0  # a mask of its weapons
        self.mounted = False
        self.drained = 0
        self.breaths = 0
        self.wounded_for = 0
        self.place = 0  # in individual initiative
        self.engaged: Final = IdSet()
        self.leads: Final = IdSet()  # foes against whom it has the first blow
        self.turning: Final = IdSet()  # foes who took it in the rear last round
        self.marks: Final[list[Mark]] = []
        self.form = 0
        self.rival: i64 = NOBODY  # in a duel or a joust
        self.momentum: i64 = 0  # in a joust, its points
        self.ledger: Ledger = {}  # rare counts: what it has burned, cast, lost and so on

        # Derived from those by refresh().
        self.prowess: Prowess = creature.levels[0]
        self.weapon: Weapon = rules.fists
        self.fighting = False
        self.able = False
        self.prone = False
        self.above = False
        self.one_attack = False
        self.attacks_times: i64 = 1  # 0 when blind, and 2 under haste
        self.has_triggers = False
        self.altered = False  # a condition has changed its prowess
        self.hardy = False  # some type of harm does it more or less than it would another

        # Derived by the fight.
        self.allegiance: i64 = side  # the side that it fights for, which is another's while it is charmed
        self.apart = False  # it is fighting a duel in the midst of a melee
        self.boss: Boss | None = None  # the form that stands
        self.warded = False  # it is a boss, at the scale where only the single roll tells
        self.boss_to_be = False  # a ruling later in this step makes it one
        self.post = Post.NONE  # this and the next are stale until `draw_lines`
        self.rank: i64 = NOBODY  # if it is able, how many in its zone march before it

        # Good for one round.
        self.plan: Final = Plan()
        self.closed: Final = IdSet()  # foes that it closed with
        self.paired: Final = IdSet()  # foes with whom its first blow has been settled
        self.behind: FigureSet = 0  # foes at its back
        self.assailants: Figures = ()  # who have set upon it; kept only where that matters
        self.claimants: Figures = ()  # who mean to, while their side declares
        self.mows = False  # it is quick combat, where fighting classes sweep the weak under every pack
        self.idle = False  # it has moved or waited, and so still has its blows
        self.breathing = False
        self.routine: list[Attack] | None = None  # the attacks that it has, where they are not its usual ones
        self.deed_roll: i64 = 0
        self.last_natural: i64 = 0
        self.dice_spent: i64 = 0  # of its action dice, while it declares for those that are left
        self.moved = False  # and whether it has had the move that comes free with them
        self.pick: i64 = 0  # its latest sealed choice
        self.switched = False  # it has changed sides, and so does nothing more
        self.hits_landed: tuple[tuple[int, str], ...] = ()  # on whom and by what; kept only for triggers
        self.points_at_issue: i64 = 0  # of the harm that has set off one of its triggers
        self.hp_at_first: i64 = 0  # as the round began
        # This comes last: compiled, whatever is set after `self` is passed on is checked at each use.
        self.alone = (self,)

    def take_form(self, form: int) -> None:
        self.form = form
        self.name, self.creature = self.forms[form]

    def take_boss_form(self) -> None:
        self.boss = self.boss_forms[self.count(BOSS_FORM)]

    def refresh(self) -> None:
        self.prowess = self.creature.levels[self.drained]
        self.rearm()
        self.reckon_marks()

    def reckon_marks(self) -> None:
        self.able = self.fighting = self.status is Status.FIGHTING
        self.prone = self.above = self.one_attack = False
        self.attacks_times = 1
        self.has_triggers, self.hardy = self.creature.has_triggers, self.creature.hardy
        for mark in self.marks:
            condition = mark.condition
            self.able = self.able and not condition.helpless
            self.prone = self.prone or condition.prone
            self.above = self.above or condition.above
            self.one_attack = self.one_attack or condition.one_attack
            self.attacks_times *= condition.attacks_times
            self.has_triggers = self.has_triggers or len(condition.triggers) > 0
            self.hardy = self.hardy or len(condition.weathers) + len(condition.lessens) > 0
        if self.altered or (len(self.marks) and len(self.creature.alterations)):
            self.reckon_prowess()

    def reckon_prowess(self) -> None:
        self.prowess, self.altered = self.creature.levels[self.drained], False
        for mark in self.marks:
            alteration = self.creature.alterations.get(mark.condition.name)
            if alteration is not None and alteration.prowess is not None:
                self.prowess, self.altered = alteration.prowess, True

    def side_served(self) -> int:
        """A mount goes with its rider."""
        master = self.rider or self
        for mark in master.marks:
            if mark.condition.changes_sides and master.count(serves(mark.condition.name)):
                return master.count(serves(mark.condition.name)) - 1
        return self.side

    def triggers(self) -> list[Trigger]:
        return self.creature.triggers + [each for mark in self.marks for each in mark.condition.triggers]

    def timing(self) -> int:
        """-1 if it acts before all the rest, and 1 if after. A condition outranks its nature."""
        for mark in self.marks:
            if mark.condition.timing:
                return mark.condition.timing
        return self.creature.timing

    def breath(self) -> Breath | None:
        """Of two, the one that it has chosen for this round."""
        breath = self.creature.breath
        return breath.second if self.breathes_second and breath is not None else breath

    def flies(self) -> bool:
        return self.creature.flies or (
            len(self.marks) > 0 and any(mark.condition.flies for mark in self.marks)
        )

    def caster_level(self) -> int:
        return 0 if self.prowess.casting is None else self.prowess.casting.level

    def is_counted(self) -> bool:
        """Its death is a loss to its side, as that of a mount or of something summoned is not."""
        return self.rider is None and self.summoners == NOBODY

    def rearm(self) -> None:
        self.weapon = self.rules.fists if self.wielding == EMPTY_HANDED else self.holding(self.wielding)

    def holding(self, index: int) -> Weapon:
        """That weapon as it counts in its hands now."""
        weapon = self.creature.weapons[index]
        if weapon.plus > 0 and self.count(tarnished(index)):
            weapon = less_magical(weapon, self.count(tarnished(index)))
        afoot = weapon.afoot
        return weapon if afoot is None or self.mounted else afoot

    def mark_of(self, condition: str) -> Mark | None:
        for mark in self.marks:
            if mark.condition.name == condition:
                return mark
        return None

    def count(self, key: Key) -> int:
        return self.ledger.get(key, 0) if len(self.ledger) else 0

    def forget(self, key: Key) -> None:
        if len(self.ledger):
            self.ledger.pop(key, 0)

    def tally(self, key: Key, more: int) -> None:
        """A count of nothing is not kept, so that positions which play alike are equal."""
        self.ledger[key] = self.count(key) + more
        if self.ledger[key] == 0:
            del self.ledger[key]

    def score(self, ability: str) -> int:
        """As it is now. One that is not given is average."""
        return self.creature.scores.get(ability, AVERAGE) - self.count(points_down(ability))

    def opening_state(self, number: int) -> OpeningState:
        mark = self.count(opening(number)) or int(self.boss is not None and self.boss.openings[number].known)
        return OpeningState.WON if mark > 1 else OpeningState.REVEALED if mark == 1 else OpeningState.HIDDEN

    def standing(self) -> bool:
        return self.fighting

    def cannot_face(self, foe: "Figure") -> bool:
        """The foe is at its back, or hidden from it."""
        return has(self.behind, foe)

    def pace(self) -> int:
        mount = self.mount
        feet = mount.creature.pace if self.mounted and mount is not None else self.creature.pace
        for mark in self.marks:
            feet = feet * mark.condition.pace_percent // 100
        return feet

    def state(self) -> FigureState:
        return self.state_with(self.hp)

    def state_with(self, hp: int) -> FigureState:
        marks = tuple([(m.condition.name, m.rounds, m.until) for m in self.marks]) if self.marks else NO_MARKS
        ledger = tuple(sorted(self.ledger.items())) if len(self.ledger) else EMPTY_LEDGER
        return (
            self.status, hp, self.max_hp, self.zone, self.bound, self.advance, self.wielding, self.lost,
            self.mounted, self.drained, self.breaths, self.wounded_for, self.place, self.engaged.mask(),
            self.leads.mask(), self.turning.mask(), marks, self.form, self.rival, self.momentum, ledger,
        )  # fmt: skip

    def restore(self, state: FigureState) -> None:
        (
            self.status, self.hp, self.max_hp, self.zone, self.bound, self.advance, self.wielding, self.lost,
            self.mounted, self.drained, self.breaths, self.wounded_for, self.place, engaged, leads, turning,
            marks, form, self.rival, self.momentum, ledger,
        ) = state  # fmt: skip
        self.engaged.restore(engaged)
        self.leads.restore(leads)
        self.turning.restore(turning)
        if len(ledger) or len(self.ledger):
            self.ledger = dict(ledger)
        if form != self.form:
            self.take_form(form)
        if len(marks) or self.marks:
            self.marks[:] = [Mark(self.rules.condition(name), rounds, until) for name, rounds, until in marks]
        self.refresh()


def less_magical(weapon: Weapon, pluses: int) -> Weapon:
    """With its last plus it loses all its magic."""
    if pluses >= weapon.plus:
        return replace(weapon, plus=0, banes={}, rarity=ANYTHING)
    banes = {kind: plus - pluses for kind, plus in weapon.banes.items()}
    return replace(weapon, plus=weapon.plus - pluses, banes=banes)


NO_MARKS: Final[tuple[MarkState, ...]] = ()
