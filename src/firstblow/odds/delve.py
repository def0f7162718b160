"""One party through a row of fights, many times. The party is the first side of each, figure for figure."""

from typing import Final, final

from firstblow.dice import Stream
from firstblow.engine.arbiters.automatic import Automatic
from firstblow.engine.arbiters.logged import Logged
from firstblow.engine.tactics.tactician import Tactician
from firstblow.model.enums import Status
from firstblow.model.fight import Muster
from firstblow.model.figure import Figure
from firstblow.odds import delve_tally as column
from firstblow.odds.casualties import counts_as_dead
from firstblow.odds.delve_tally import DelveTally
from firstblow.odds.simulate import play_on
from firstblow.odds.starting_point import StartingPoint
from firstblow.odds.tending import Healer, tend
from firstblow.odds.travellers import Traveller
from firstblow.rules.common.spell_limits import is_patrons, listed_spells
from firstblow.rules.common.spell_slots import slots_left
from firstblow.rules.nesting import play_step
from firstblow.rules.strike_force import muster

# What a delve costs goes by the rooms left uncleared, then by deaths, and then by wounds.
A_DEATH: Final = 1 << 28
A_ROOM: Final = 1 << 40


@final
class Chamber:
    """A fight that the party comes to as it is."""

    def __init__(self, outset: StartingPoint, arbiter: Tactician) -> None:
        self.outset: Final = outset
        self.fight: Final = outset.fight
        self.arbiter: Final = arbiter  # its own, since tactics remember figures by their numbers
        self.comers: list[Figure] = []
        self.musters = [each for each in self.fight.musters if each.figures[0].side != 0]

    def admit(self, party: list[Traveller]) -> None:
        fight = self.fight
        fight.restore(self.outset.position, 0)
        self.comers = [fight.figures[each.who] for each in party]
        for each in party:
            each.enter(fight.figures[each.who])
        fight.musters = [Muster(self.comers, None)] + self.musters  # noqa: RUF005

    def release(self, party: list[Traveller]) -> None:
        for each in party:
            figure = self.fight.figures[each.who]
            each.leave(self.fight, figure)
            each.dead = counts_as_dead(self.fight, figure)

    def play(self, party: list[Traveller]) -> bool:
        """Whether the party has won."""
        if not party:
            return False
        self.admit(party)
        play_step(self.arbiter, self.fight)
        play_on(self.outset, self.arbiter)
        winner = self.fight.winner
        return winner is not None and winner.side == 0

    def is_a_grave(self) -> bool:
        for figure in self.comers:
            if not counts_as_dead(self.fight, figure):
                return False
        return True


@final
class Expedition:
    """`gate` and `camp` have the party and no foes: it is mustered in the one, and healed in the other."""

    def __init__(
        self, gate: StartingPoint, camp: StartingPoint, rooms: list[StartingPoint], logged: bool
    ) -> None:
        stream = Stream(0)
        self.stream: Final = stream
        self.gate: Final = gate
        self.camp: Final = Chamber(camp, arbiter_for(stream, logged))
        self.rooms: Final = [Chamber(each, arbiter_for(stream, logged)) for each in rooms]
        self.party: Final = [
            Traveller(int(each.id)) for each in gate.fight.sides[0].figures if each.is_counted()
        ]
        healers = [Healer(each) for each in camp.fight.sides[0].figures if each.is_counted()]
        self.healers: Final = [each for each in healers if each.spells or each.items]
        self.logged: Final = logged
        self.tended: list[int] = []  # when logged, how many events the camp had at first, and after each room

    def simulate(self, seed: int, first: int, trials: int, turns_back: bool, delves: bool) -> DelveTally:
        """Each room alone is met at full strength; or, where there is no delve, as the party stands."""
        tally = DelveTally(len(self.rooms))
        for trial in range(first, first + trials):
            self.stream.reseed(seed, trial)
            tally.whole[column.TRIALS] += 1
            if delves:
                self.delve(tally, trial, turns_back)
            self.try_each_room(tally, delves)
        return tally

    def set_out(self) -> None:
        fight = self.gate.fight
        fight.restore(self.gate.position, 0)
        muster(self.camp.arbiter, fight)
        if self.logged:
            self.tended = [len(self.camp.arbiter.events)]
        for each in self.party:
            each.set_out(fight, fight.figures[each.who])

    def try_each_room(self, tally: DelveTally, rested: bool) -> None:
        self.set_out()
        party = self.able()
        if rested:
            for each in party:
                each.recover(self.gate.fight.rules)
        tally.whole[column.HP_FULL] += self.full_hp()
        for index in range(len(self.rooms) if party else 0):
            room, counts = self.rooms[index], tally.rooms[index]
            counts[column.WON_ALONE] += int(room.play(party))
            died = False
            for each in party:
                figure = room.fight.figures[each.who]
                died = died or counts_as_dead(room.fight, figure)
                counts[column.HP_LOST_ALONE] += max(0, each.full - each.wounds - int(figure.hp))
            counts[column.DEATH_ALONE] += int(died)

    def delve(self, tally: DelveTally, trial: int, turns_back: bool) -> None:
        self.set_out()
        full, left, dead = self.full_hp(), len(self.rooms), 0
        tally.whole[column.SPELLS_AT_FIRST] += spells_left(self.gate.fight.sides[0].figures)
        for index in range(len(self.rooms)):
            room, counts, party = self.rooms[index], tally.rooms[index], self.able()
            counts[column.ENTERED] += 1
            won = room.play(party)
            room.release(party)
            dead_before, dead = dead, len([each for each in party if each.dead]) + dead
            counts[column.FIRST_DEATH] += int(dead > 0 and dead_before == 0)
            if not won:
                tally.whole[column.WIPED_OUT] += int(dead > 0 and (not party or room.is_a_grave()))
                break
            left -= 1
            counts[column.CLEARED] += 1
            counts[column.SPELLS_LEFT] += spells_left(self.recuperate(room).comers)
            counts[column.HP_LEFT] += self.hp_left()
            if turns_back and left and (dead > 0 or self.hp_left() * 2 < full):
                counts[column.TURNED_BACK] += 1
                break
        tally.rank(left * A_ROOM + dead * A_DEATH + full - self.hp_left(), 1, trial)

    def recuperate(self, room: Chamber) -> Chamber:
        """Heal with what the party has. Returns where its figures now are."""
        camp, party, place = self.camp, self.able(), room
        if self.healers and len([each for each in party if each.wounds]):
            camp.admit(party)
            before = len(camp.arbiter.events)
            muster(camp.arbiter, camp.fight)
            del camp.arbiter.events[before:]
            tend(camp.arbiter, camp.fight, self.healers, camp.comers)
            camp.release(party)
            place = camp
        if self.logged:
            self.tended.append(len(camp.arbiter.events))
        return place

    def able(self) -> list[Traveller]:
        return [each for each in self.party if each.is_able()]

    def full_hp(self) -> int:
        return sum([each.full for each in self.party if each.is_able()])

    def hp_left(self) -> int:
        return sum([each.full - each.wounds for each in self.party if each.is_able()])


def arbiter_for(stream: Stream, logged: bool) -> Tactician:
    if logged:
        return Logged(stream)
    return Automatic(stream)


def spells_left(figures: list[Figure]) -> int:
    """Slots; or, where spells are checked, those of its list that it has not lost.

    A patron's are left out, since they come with a bond that may not be rolled until the first fight.
    """
    count = 0
    for figure in figures:
        casting = figure.prowess.casting
        if casting is None or figure.status is Status.DEAD or figure.status is Status.ABSENT:
            continue
        if figure.rules.spell_checks:
            count += len(
                [
                    each
                    for each in listed_spells(figure)
                    if not each.innate and not is_patrons(figure, each.name)
                ]
            )
        else:
            count += sum([slots_left(figure, level + 1) for level in range(len(casting.slots))])
    return count
