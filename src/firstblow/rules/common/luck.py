"""DCC's Luck: its modifier, burning it, and the check that finds a fallen character alive."""

from math import ceil
from typing import Final

from firstblow.model import ledger
from firstblow.model.arbiter import Arbiter
from firstblow.model.enums import Deed, Sense, Status, Why
from firstblow.model.events import Befell, Spent
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.roll import D20, Roll
from firstblow.rules.common.wounds import change_status, heal, impose, modifier_for, scar

LUCK_KEPT: Final = 3  # by one who is left to himself, when a life is at stake
LUCK_KEPT_FROM_BLOWS: Final = 9  # any less would bring a penalty
MOST_LUCK_ON_A_BLOW: Final = 2
SCARS: Final = ("strength", "agility", "stamina")
# One's own rolls that Luck can better. It cannot help what it modifies already, nor a check against itself.
LUCKY_ROLLS: Final = (
    Why.BLOW,
    Why.PARTING_BLOW,
    Why.SHOT,
    Why.DAMAGE,
    Why.SAVE,
    Why.SPELL,
    Why.CONTEST,
    Why.CHECK,
)
FAIL_ON_A_1: Final = (Why.BLOW, Why.PARTING_BLOW, Why.SHOT, Why.SAVE, Why.SPELL)


def luck_modifier(figure: Figure) -> int:
    return modifier_for(figure, figure.score("luck"))


def modifier_lost(figure: Figure, ability: str) -> int:
    """How far spellburn and scars have lowered that ability's modifier: 0 or less."""
    score = figure.score(ability)
    return modifier_for(figure, score) - modifier_for(
        figure, score + figure.count(ledger.points_down(ability))
    )


def cancels(why: Why) -> bool:
    return why is Why.FUMBLE or why is Why.CORRUPTION


def is_past_luck(why: Why, faces: tuple[int, ...]) -> bool:
    """A natural 1 fails whatever is added to it."""
    return faces == (1,) and why in FAIL_ON_A_1


def why_not_burn_luck(fight: Fight, burner: Figure, roller: Figure, why: Why, points: int) -> str:
    """The rule that forbids it, or "" if none does. Ruling: a halfling's Luck reaches allies in his zone."""
    training = burner.prowess.training
    if not burner.rules.luck_burning or training is None or not burner.creature.character:
        return "only a character under DCC's rules has Luck to burn"
    if burner is not roller and (not training.luck_for_allies or cancels(why)):
        return f"{burner.name} can burn Luck only on a roll of their own"
    if burner is not roller and not (
        burner.able and burner.allegiance == roller.allegiance and burner.zone == roller.zone
    ):
        return f"{burner.name} must be able to act, and beside an ally, to burn Luck for them"
    if burner is not roller and (lucky := lucky_halfling(fight, burner)) is not burner:
        return f"a party has one lucky halfling, and that is {lucky.name}"
    if why is Why.FUMBLE and not training.luck_cancels_fumbles:
        return "only a warrior or a dwarf can burn Luck to cancel a fumble"
    if not cancels(why) and why not in LUCKY_ROLLS:
        return "Luck is burned on an attack, damage, a save or a check"
    if cancels(why) and points != 1:
        return "it takes just 1 Luck to cancel this"
    if not 1 <= points <= burner.score("luck"):
        return f"{burner.name} has {burner.score('luck')} Luck to burn" if points > 0 else "burn at least 1"
    return ""


def lucky_halfling(fight: Fight, claimant: Figure) -> Figure:
    """Ruling: it is the first who has burned Luck for an ally, and so the claimant until one has."""
    friends = fight.home_of(claimant).figures
    return next((each for each in friends if each.count(ledger.LUCKY_HALFLING)), claimant)


def spend_luck(arbiter: Arbiter, burner: Figure, points: int, for_an_ally: bool) -> None:
    spend(arbiter, burner, "luck", points)
    if for_an_ally:
        burner.ledger[ledger.LUCKY_HALFLING] = 1


def spend(arbiter: Arbiter, figure: Figure, ability: str, points: int) -> None:
    figure.tally(ledger.points_down(ability), points)
    if arbiter.listening:
        arbiter.tell(Spent(figure.id, ability, points, figure.score(ability)))


def lose_points_for_good(arbiter: Arbiter, figure: Figure, ability: str, more: int) -> None:
    arbiter.note(Deed.WASTED, figure, None, ability.title())
    scar(arbiter, figure, ability, more)


def luck_check(arbiter: Arbiter, figure: Figure, why: Why) -> bool:
    """At or under Luck on a d20."""
    roll = arbiter.prepare(why, figure, D20)
    roll.number = figure.score("luck")
    roll.sense = Sense.AT_MOST
    return arbiter.check(roll)


def luck_gain(arbiter: Arbiter, burner: Figure, points: int) -> int:
    """+1 a point; a halfling's is +2, and a thief rolls a Luck die for each."""
    training = burner.prowess.training
    if training is None or training.luck_die is None:
        return points * (1 if training is None else training.luck_worth)
    return sum(
        [arbiter.roll(arbiter.prepare(Why.LUCK_DIE, burner, training.luck_die)) for _ in range(points)]
    )


def burn_for_a_life(arbiter: Arbiter, fight: Fight, roller: Figure, failed: Roll) -> bool:
    """Left to itself, a party burns what such a roll has fallen short by. The lucky halfling's Luck goes first."""
    gap = shortfall(failed)
    if gap < 1 or not arbiter.burns_luck(fight, roller):
        return False
    for burner in [*[each for each in fight.home_of(roller).figures if each is not roller], roller]:
        points = points_for(burner, gap)
        if points <= burner.score("luck") - LUCK_KEPT and not why_not_burn_luck(
            fight, burner, roller, failed.why, points
        ):
            return make_up(arbiter, burner, roller, points, gap)
    return False


def is_hard_pressed(figure: Figure) -> bool:
    """One whose Luck comes back, with half of its hit points gone."""
    training = figure.prowess.training
    return training is not None and training.luck_returns and 2 * figure.hp <= figure.max_hp


def burn_to_hit(arbiter: Arbiter, fight: Fight, striker: Figure, missed: Roll) -> bool:
    """Left to itself, one who is hard pressed turns a near miss."""
    gap = shortfall(missed)
    points, most = points_for(striker, gap), striker.score("luck") - LUCK_KEPT_FROM_BLOWS
    if gap < 1 or points > min(most, MOST_LUCK_ON_A_BLOW) or not striker.creature.player:
        return False
    return arbiter.burns_luck(fight, striker) and make_up(arbiter, striker, striker, points, gap)


def shortfall(failed: Roll) -> int:
    """0 for a natural 1, which no Luck can mend, and for a failure that the referee has ruled."""
    return failed.number - failed.total(failed.natural) if failed.natural > 1 else 0


def points_for(burner: Figure, gap: int) -> int:
    """One with a Luck die burns a point for each time that its mean goes into the gap, and may still fail."""
    training = burner.prowess.training
    if training is None:
        return gap
    return ceil(
        float(gap) / (float(training.luck_worth) if training.luck_die is None else training.luck_die.mean())
    )


def make_up(arbiter: Arbiter, burner: Figure, roller: Figure, points: int, gap: int) -> bool:
    spend_luck(arbiter, burner, points, burner is not roller)
    is_enough = luck_gain(arbiter, burner, points) >= gap
    if arbiter.listening:
        arbiter.tell(Befell(roller.id, "Luck", "succeeds by Luck" if is_enough else "still falls short"))
    return is_enough


def search_the_field(arbiter: Arbiter, fight: Fight) -> None:
    """Ruling: the victors roll over their fallen as the fight ends; on a lost field the dying die."""
    for figure in fight.figures:
        if figure.creature.player and figure.prowess.level > 0 and figure.hp == 0 and figure.max_hp > 0:
            arbiter.pause(fight)
            if fight.winner is fight.home_of(figure) and not figure.count(ledger.SEARCHED) and figure.hp == 0:
                roll_over(arbiter, fight, figure)
        if figure.status is Status.DYING:
            change_status(arbiter, fight, figure, Status.DEAD)


def roll_over(arbiter: Arbiter, fight: Fight, figure: Figure) -> None:
    """On a Luck check he is alive: 1 hp, groggy, and a point of an ability gone for good."""
    if figure.status is not Status.DEAD and figure.status is not Status.DYING:
        return
    figure.tally(ledger.SEARCHED, 1)
    if luck_check(arbiter, figure, Why.RECOVERY):
        ability = SCARS[arbiter.lot(len(SCARS))]
        figure.forget(ledger.BLEEDING)
        figure.forget(ledger.SLAIN)
        arbiter.note(Deed.FOUND_ALIVE, figure, None, ability.title())
        scar(arbiter, figure, ability, 1)
        heal(arbiter, figure, 1, "found alive")
        change_status(arbiter, fight, figure, Status.FIGHTING)
        impose(arbiter, fight, figure, "groggy", 0)
        figure.ledger[ledger.brings(ledger.under("groggy"))] = 1  # ruling: its hour takes in the next fight


def might_lost(figure: Figure, use: str) -> int:
    """What drained Strength takes from its "melee" or its "damage", where a pack has a table for each."""
    gains = figure.rules.strength_gains.get(use)
    if gains is None or not figure.count(ledger.points_down("strength")):
        return 0
    now = figure.score("strength")
    return gains[max(0, now)] - gains[now + figure.count(ledger.points_down("strength"))]
