"""A member of the party between two fights. It comes into the next as a campaign's character does, by `join`."""

from typing import final

from firstblow.model import ledger
from firstblow.model.enums import Status
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.ruleset import RuleSet
from firstblow.rules.common.lasting import abilities_in_play, boons_of, full_hp_of, lasting_of, wounds_of


@final
class Traveller:
    def __init__(self, who: int) -> None:
        self.who = who  # its number, which is the same in each fight
        self.present = False  # it set out with the party
        self.dead = False
        self.helpless = False  # of something that outlasts a fight
        self.full = 0
        self.wounds = 0
        self.drained = 0
        self.spent: tuple[tuple[str, int], ...] = ()
        self.lasting: tuple[tuple[str, int], ...] = ()

    def is_alive(self) -> bool:
        return self.present and not self.dead

    def is_able(self) -> bool:
        return self.is_alive() and not self.helpless

    def set_out(self, fight: Fight, figure: Figure) -> None:
        self.present = figure.status is not Status.ABSENT
        self.full = int(figure.max_hp)
        self.leave(fight, figure)

    def leave(self, fight: Fight, figure: Figure) -> None:
        """Take up what that fight has made of it."""
        self.dead = figure.status is Status.DEAD
        self.full = full_hp_of(figure, self.full)
        self.wounds = wounds_of(figure, self.full, int(figure.hp))
        self.drained = figure.drained
        self.helpless = False
        self.spent = self.lasting = ()
        if len(figure.ledger) or len(figure.marks) or figure.lost:
            self.lasting = tuple(lasting_of(figure).items())
            if len(figure.marks):
                self.lasting += tuple(boons_of(fight, figure).items())
            if scars := figure.count(ledger.scars("stamina")):  # or the next would be taken for the first
                self.lasting += ((ledger.scars("stamina"), scars),)
            self.spent = points_spent(figure)
            self.helpless = is_out_of_action(figure)

    def enter(self, figure: Figure) -> None:
        """Ready its figure in another fight, which it has yet to join."""
        figure.given_hp, figure.given_wounds = self.full, self.wounds
        figure.given_spent, figure.given_lasting = self.spent, self.lasting
        if self.drained:
            figure.drained = self.drained
            figure.refresh()

    def recover(self, rules: RuleSet) -> None:
        """To full strength, as far as rest alone goes."""
        self.wounds = 0
        self.spent = tuple([each for each in self.spent if each[0] == "luck"])
        self.lasting = tuple([each for each in self.lasting if not ends_with_the_day(rules, each[0])])


def points_spent(figure: Figure) -> tuple[tuple[str, int], ...]:
    down = [(ability, figure.count(ledger.points_down(ability))) for ability in abilities_in_play(figure)]
    return tuple([each for each in down if each[1] > 0])


def is_out_of_action(figure: Figure) -> bool:
    for mark in figure.marks:
        condition = mark.condition
        if (condition.helpless or condition.changes_sides) and condition.lasts and mark.lasting():
            return True
    return False


def ends_with_the_day(rules: RuleSet, key: str) -> bool:
    if ledger.read_brings(key):
        return True
    condition = ledger.read_under(key)
    return rules.condition(condition).lasts == "the day" if condition else ledger.is_daily(key)
