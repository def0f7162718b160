"""Hit points and conditions, and falling from either."""

from typing import Final

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Action, Deed, Scale, Status, Why
from firstblow.model.events import Befell, ConditionChanged, Drained, HitPoints, StatusChanged
from firstblow.model.fight import Fight, Side
from firstblow.model.figure import AVERAGE, NOBODY, Figure, Mark
from firstblow.model.occasion import Occasion
from firstblow.model.powers import When
from firstblow.model.roll import D6
from firstblow.rules.common.engagement import disengage

STABLE: Final = "stable"


def wound(arbiter: Arbiter, fight: Fight, figure: Figure, points: int, cause: str = "") -> None:
    if figure.altered and figure.count(ledger.BOLSTERED):
        points = spend_bolstering(arbiter, fight, figure, points)
        if not points:
            return
    if fight.rules.death_saves and points - figure.hp >= figure.max_hp and bleeds(figure):
        figure.tally(ledger.SLAIN, 1)  # what is left over would fell it again
    figure.hp = figure.hp - points if points < figure.hp else 0
    fight.eventful = True
    if arbiter.listening:
        arbiter.tell(HitPoints(figure.id, -points, figure.hp, cause))
    if figure.hp == 0:
        suffer(arbiter, fight, figure)
    elif len(figure.marks):
        end_on_harm(arbiter, fight, figure)


def spend_bolstering(arbiter: Arbiter, fight: Fight, figure: Figure, points: int) -> int:
    """Returns the points that are left for its own hit points."""
    spent = min(points, figure.count(ledger.BOLSTERED))
    figure.tally(ledger.BOLSTERED, -spent)
    fight.eventful = True
    if arbiter.listening:
        arbiter.tell(Befell(figure.id, "heroism", f"loses {spent} of its extra hit points"))
    return points - spent


def end_on_harm(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    for mark in [mark for mark in figure.marks if mark.condition.ends_when_hurt]:
        lift(arbiter, fight, figure, mark)


def heal(arbiter: Arbiter, figure: Figure, points: int, cause: str) -> None:
    figure.hp += points
    if arbiter.listening:
        arbiter.tell(HitPoints(figure.id, points, figure.hp, cause))


def mend(arbiter: Arbiter, fight: Fight, figure: Figure, points: int, cause: str) -> None:
    """Healing stops at full hit points. It saves the dying; under DCC, at the cost of 1 Stamina for good."""
    points = min(points, figure.max_hp - figure.hp)
    if points > 0:
        heal(arbiter, figure, points, cause)
        fight.eventful = True
        staunch(arbiter, fight, figure)


def staunch(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    if figure.status is Status.DYING:
        for key in (ledger.BLEEDING, ledger.DEATH_SAVES_PASSED, ledger.DEATH_SAVES_FAILED):
            figure.forget(key)
        figure.marks[:] = [mark for mark in figure.marks if mark.condition.name != STABLE]
        if fight.rules.bleeding_out:
            arbiter.note(Deed.SCARRED, figure, None, "Stamina")
            scar(arbiter, figure, "stamina", 1)
        change_status(arbiter, fight, figure, Status.FIGHTING)
        settle(arbiter, fight, figure)


def modifier_for(figure: Figure, score: int) -> int:
    """One scale serves every ability."""
    modifiers = figure.rules.ability_modifiers
    return modifiers[min(max(score, 0), len(modifiers) - 1)]


def scar(arbiter: Arbiter, figure: Figure, ability: str, more: int) -> None:
    """A point is gone for good: one `more`, or one of those that it has burned."""
    figure.tally(ledger.points_down(ability), more)
    figure.tally(ledger.scars(ability), 1)
    if ability == "stamina" and figure.creature.character:
        weaken(arbiter, figure)


def weaken(arbiter: Arbiter, figure: Figure) -> None:
    """Ruling: a Stamina modifier that falls for good comes off each hit die, level 0's too, leaving it 1."""
    score = figure.creature.scores.get("stamina", AVERAGE) - figure.count(ledger.scars("stamina"))
    dice = int(figure.prowess.level) + 1
    fall = modifier_for(figure, score + 1) - modifier_for(figure, score)
    full = max(dice, int(figure.max_hp) - fall * dice)
    if full < figure.max_hp:
        figure.max_hp, figure.hp = full, min(int(figure.hp), full)
        if arbiter.listening:
            arbiter.tell(Befell(figure.id, "Stamina", f"now has {full} hit points when unhurt"))


def bleeds(figure: Figure) -> bool:
    """At level 0, or slain outright, a character is simply dead."""
    return (
        (figure.rules.bleeding_out or figure.rules.death_saves)
        and figure.creature.player
        and figure.prowess.level > 0
        and not figure.count(ledger.SLAIN)
    )


def cure(arbiter: Arbiter, fight: Fight, figure: Figure, name: str) -> None:
    mark = figure.mark_of(name)
    if mark is not None:
        lift(arbiter, fight, figure, mark)


def end_on_attack(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """Some conditions end when their bearer attacks or casts a spell."""
    for mark in [mark for mark in figure.marks if mark.condition.ends_on_attack]:
        lift(arbiter, fight, figure, mark)


def slay(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    if bleeds(figure):
        figure.tally(ledger.SLAIN, 1)
    figure.hp = 0
    fight.eventful = True
    suffer(arbiter, fight, figure)


def drain(arbiter: Arbiter, fight: Fight, figure: Figure, levels: int) -> None:
    """Ruling: a level takes its share of the hit points with it, and losing the last one is death."""
    had = len(figure.creature.levels) - figure.drained
    left = max(0, had - levels)
    figure.hp = -(-figure.hp * left // had)
    if left:
        figure.max_hp = -(-figure.max_hp * left // had)
        figure.drained += levels
    elif bleeds(figure):
        figure.tally(ledger.SLAIN, 1)
    fight.eventful = True
    if arbiter.listening:
        arbiter.tell(Drained(figure.id, had - left, figure.hp))
    suffer(arbiter, fight, figure)


def impose(
    arbiter: Arbiter, fight: Fight, figure: Figure, name: str, rounds: int, until: int = NOBODY
) -> None:
    """Rounds count the present one. A second dose replaces the first, but does not shorten it."""
    old = figure.mark_of(name)
    if old is not None:
        if rounds and (old.lasting() or old.rounds > rounds):
            return
        figure.marks.remove(old)
    fight.marked = True
    figure.marks.append(Mark(fight.rules.condition(name), rounds, until))
    if arbiter.listening:
        arbiter.tell(ConditionChanged(figure.id, name, True, rounds, None if until == NOBODY else until))
    suffer(arbiter, fight, figure)


def lift(arbiter: Arbiter, fight: Fight, figure: Figure, mark: Mark) -> None:
    figure.marks.remove(mark)
    if len(figure.ledger):
        for key in ledger.ties_of(mark.condition.name):
            figure.forget(key)
    if arbiter.listening and figure.status is not Status.DEAD:
        arbiter.tell(ConditionChanged(figure.id, mark.condition.name, False))
    settle(arbiter, fight, figure)
    if mark.condition.upholds:
        let_go(arbiter, fight, figure, mark.condition.upholds)


def let_go(arbiter: Arbiter, fight: Fight, source: Figure, upheld: list[str]) -> None:
    """Those of these conditions that it has laid run out. What comes of that is no longer its doing."""
    for figure in fight.figures:
        for mark in [mark for mark in figure.marks if mark.condition.name in upheld]:
            if fight.laid_by(figure, mark.condition.name) is source:
                run_out(arbiter, fight, figure, mark, None)


def run_out(arbiter: Arbiter, fight: Fight, figure: Figure, mark: Mark, laid_by: Figure | None) -> None:
    occasion = Occasion(When.RUNS_OUT)
    occasion.laid_by = laid_by
    lift(arbiter, fight, figure, mark)
    for trigger in mark.condition.triggers:
        if trigger.when is When.RUNS_OUT:
            trigger.set_off(arbiter, fight, figure, occasion)


def suffer(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """Under simultaneous initiative harm tells only at the round's end."""
    if not fight.deferring:
        settle(arbiter, fight, figure)


def settle(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """A figure with no hit points is dead, or bleeds for this round and one more a level.

    One that is helpless for good is out of the fight.
    """
    figure.refresh()
    fight.stir(figure)
    if figure.standing() or figure.status is Status.HELPLESS:
        status = Status.FIGHTING
        for mark in figure.marks:
            if mark.condition.helpless and mark.lasting():
                status = Status.HELPLESS
        if figure.hp == 0 and fight.playing is Scale.QUICK and figure.creature.player and fight.shows_mercy():
            status, figure.hp = Status.REMOVED, 1
            figure.ledger[ledger.SPARED] = 1
        elif figure.hp == 0 and bleeds(figure):
            status = Status.DYING
            figure.tally(ledger.BLEEDING, figure.prowess.level + 1 if fight.rules.bleeding_out else 0)
        elif figure.hp == 0:
            status = Status.DEAD
        change_status(arbiter, fight, figure, status)
    if fight.marked and figure.rider is None and figure.side_served() != figure.allegiance:
        change_sides(arbiter, fight, figure)


def change_sides(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """Ruling: it leaves its melee with no parting blow, and does nothing more in this round."""
    disengage(fight, figure)
    figure.plan.begin(Action.WAIT)
    fight.intentions.pop(figure.id, None)
    figure.switched = fight.eventful = fight.any_switched = True
    fight.regroup()
    fight.recount()
    if figure.standing():
        arbiter.note(Deed.CHANGES_SIDES, figure, None, "" if figure.allegiance == figure.side else "away")


def wake_the_charmed(arbiter: Arbiter, fight: Fight) -> None:
    """Those whose charmer is dead, or whose masters are all out of the fight."""
    for figure in fight.figures:
        for mark in [mark for mark in figure.marks if mark.condition.changes_sides]:
            if (
                figure.allegiance != figure.side
                and mark in figure.marks
                and is_masterless(fight, figure, mark)
            ):
                come_back(arbiter, fight, figure, mark)


def is_masterless(fight: Fight, figure: Figure, charm: Mark) -> bool:
    charmer, served = fight.laid_by(figure, charm.condition.name), fight.side_of(figure)
    if charmer is not None and charmer.status is Status.DEAD and charm.condition.lasts and charm.lasting():
        return True
    return served.standing > 0 and not has_its_own(served)


def come_back(arbiter: Arbiter, fight: Fight, figure: Figure, mark: Mark) -> None:
    """Ruling: a charm that lasts is broken by the charmer's death. Otherwise it is still to be cured."""
    charmer = fight.laid_by(figure, mark.condition.name)
    if mark.condition.lasts and mark.lasting() and (charmer is None or charmer.status is not Status.DEAD):
        figure.forget(ledger.serves(mark.condition.name))
        settle(arbiter, fight, figure)
    else:
        lift(arbiter, fight, figure, mark)


def has_its_own(side: Side) -> bool:
    return any(
        each.standing() and each.allegiance == side.side and each.rider is None and not each.servant
        for each in side.figures
    )


def release(arbiter: Arbiter, fight: Fight, source: Figure) -> None:
    """The conditions that end when it is out of the fight."""
    source.forget(ledger.BINDS)
    for mark in [mark for mark in source.marks if mark.condition.upholds]:
        lift(arbiter, fight, source, mark)
    for number, condition in ledger.read_grips(source.ledger):
        holds = source.count(ledger.grips(number, condition))
        loosen(arbiter, fight, source, fight.figures[number], condition, holds)
    for figure in fight.figures:
        for index in range(len(figure.creature.weapons)):
            if figure.count(ledger.stuck(index)) == source.id + 1:
                figure.forget(ledger.stuck(index))
        for mark in [mark for mark in figure.marks if mark.condition.ends_with_source]:
            if mark in figure.marks and fight.laid_by(figure, mark.condition.name) is source:
                lift(arbiter, fight, figure, mark)


def loosen(arbiter: Arbiter, fight: Fight, holder: Figure, victim: Figure, name: str, holds: int) -> None:
    """So many of its holds end, and with the last of anybody's, the victim's condition."""
    holder.tally(ledger.grips(victim.id, name), -holds)
    if victim.count(ledger.doses(name)) > holds:
        victim.tally(ledger.doses(name), -holds)
    else:
        cure(arbiter, fight, victim, name)


def change_status(arbiter: Arbiter, fight: Fight, figure: Figure, status: Status) -> None:
    """Ruling: a slain horse throws its rider, and one whose rider is gone bolts or is taken with him."""
    if status is figure.status:
        return
    fight.set_status(figure, status)
    if arbiter.listening:
        arbiter.tell(StatusChanged(figure.id, status))
    if status is Status.FIGHTING:
        return
    disengage(fight, figure)
    if figure.count(ledger.BINDS):
        release(arbiter, fight, figure)
    if fight.divided:  # at once, or their friends would go on striking them
        wake_the_charmed(arbiter, fight)
    rider, mount = figure.rider, figure.mount
    if rider is not None and rider.mounted and rider.standing():
        unhorse(arbiter, fight, rider)
    if mount is not None and mount.standing():
        figure.mounted = False
        figure.rearm()
        taken = status is Status.SURRENDERED or status is Status.REMOVED
        change_status(arbiter, fight, mount, status if taken else Status.FLED)


def unhorse(arbiter: Arbiter, fight: Fight, rider: Figure) -> None:
    """A d6 says for how long the fall stuns. Ruling: he lies prone for the rest of this round and those.

    Where no fall stuns there is no roll, and where figures must stand up he lies until he does.
    """
    rider.mounted = False
    rider.rearm()
    fight.eventful = True
    mount = rider.mount
    if mount is not None:
        disengage(fight, mount)
    arbiter.note(Deed.UNHORSED, rider)
    arbiter.pause(fight)
    if not any(fight.rules.fall):
        impose(arbiter, fight, rider, "prone", 0 if fight.rules.prone_figures_stand else 1)
        return
    fall = arbiter.prepare(Why.FALL, rider, D6)
    shown = arbiter.roll(fall)
    stunned = 0 if fall.skipped else fight.rules.fall[shown - 1]
    impose(arbiter, fight, rider, "prone", stunned + 1)
    if stunned:
        impose(arbiter, fight, rider, "stunned", stunned + 1)
