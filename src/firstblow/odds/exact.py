"""Exact odds: every way that a round can go from every position that can arise, then chance poured through."""

from math import sqrt
from typing import Final, final

from firstblow.dice import Stream
from firstblow.engine.arbiters.automatic import Automatic
from firstblow.engine.arbiters.enumerating import Enumerating
from firstblow.model.enums import Ending, Scale, Status
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.odds.position_graph import Edge, Node, PositionGraph
from firstblow.odds.starting_point import StartingPoint
from firstblow.odds.tally import Tally
from firstblow.rules.nesting import play_step

NEGLIGIBLE: Final = 1e-14  # chance still in play when the pouring stops
OVERESTIMATE: Final = 30  # how far one way's forks can overstate a round's number of ways
SLACK: Final = 60_000  # rounds by which a forecast may pass the budget; later positions are often cheaper
SCOUTS: Final = 3  # fights that are played ahead, for so many rounds each
SCOUTED_ROUNDS: Final = 8
FEW_ROUNDS: Final = 10  # a search that must stop sooner may never reach the low hit points
MANY_POSITIONS: Final = 2_500
FEWEST_WAYS: Final = 200  # of a round, in a fight that opens in many more positions than that


class TooLarge(Exception):
    pass


@final
class Search:
    def __init__(self, outset: StartingPoint, budget: int) -> None:
        self.outset = outset
        self.fight = outset.fight
        self.budget = budget  # in rounds played
        self.played = 0
        self.arbiter = Enumerating()
        self.root = Node(outset.position, False, -1)
        self.graph = PositionGraph(len(self.fight.figures))
        self.positions = self.graph.positions
        self.explored = 0
        self.growth = 1.0  # how many times the positions that are known there will be in the end
        self.opening = 0  # the rounds played from the root
        outset.play(Automatic(Stream(0)))  # so that a duel which the open step begins is known of
        duelling = self.fight.has_duel
        self.fight.restore(outset.position, outset.rounds_before)
        self.shed = [] if duelling else full_hp_needless(self.fight)
        self.explore(self.root)
        self.first_round = self.fight.round
        self.opening = self.played
        # Breadth first, and no deeper than the round limit lets chance be poured.
        for _ in range(self.fight.rules.round_limit - self.first_round):
            if self.explored == len(self.positions):
                break
            for node in self.positions[self.explored :]:
                self.explored += 1
                self.growth = self.likely_growth()
                self.explore(node)

    def explore(self, node: Node) -> None:
        fight, arbiter = self.fight, self.arbiter
        more = True
        while more:
            if node is self.root:
                self.outset.play(arbiter)
            else:
                fight.restore(node.position, 0)
                play_step(arbiter, fight)
            self.played += 1
            self.link(node, self.arrival(), arbiter.chance)
            if self.past_budget():
                raise TooLarge
            more = arbiter.next_way()

    def likely_growth(self) -> float:
        """More are expected only where each position still finds several, and there are hit points left to lose."""
        if self.fight.rules.round_limit - self.first_round < FEW_ROUNDS:
            return 1.0
        return min(sqrt(len(self.positions) / self.explored), self.graph.room_to_grow())

    def past_budget(self) -> bool:
        """Now or in prospect: each position must be explored, at about the cost so far."""
        if self.played > self.budget or self.arbiter.ways() > self.budget * OVERESTIMATE:
            return True
        if self.explored == 0:
            return len(self.positions) > max(MANY_POSITIONS, self.budget // FEWEST_WAYS)
        if self.fight.rules.round_limit - self.first_round <= 1:
            return False  # no position that is found from here on will be explored
        each = float(self.played - self.opening) / float(self.explored)
        return each * float(len(self.positions)) * self.growth > float(self.budget + SLACK)

    def arrival(self) -> Node:
        fight = self.fight
        over = fight.ending is not None and fight.ending is not Ending.ROUND_LIMIT
        forget(fight, self.shed, over)
        return self.graph.node_at(fight, over)

    def link(self, source: Node, target: Node, chance: float) -> None:
        edge = target.edge_in
        if edge is None or edge.source is not source:
            edge = target.edge_in = Edge(source, target)
            source.edges.append(edge)
        edge.chance += chance


def full_hp_needless(fight: Fight) -> list[Figure]:
    """None, where anyone may heal, or may check morale at half of them."""
    duels = fight.scale is Scale.DUEL or fight.has_duel or fight.challenger >= 0 or len(fight.stages) > 0
    halves = fight.rules.morale and (fight.rules.morale_alone or duels)
    heals = any(each.prowess.casting is not None or len(each.given_lasting) for each in fight.figures)
    if halves or heals or len(fight.bosses) > 0:
        return []
    return [each for each in fight.figures if not needs_full_hp(fight, each)]


def needs_full_hp(fight: Fight, figure: Figure) -> bool:
    """Whether its full hit points can still tell: it regains some, or they measure the harm that it does."""
    if (
        figure.origin >= 0
        or (figure.rider is not None and fight.rules.horses_spook)
        or fight.home_of(figure).retreats
        or ((fight.rules.bleeding_out or fight.rules.death_saves) and figure.creature.player)
    ):
        return True
    creature = figure.creature
    effects = creature.effects()
    for feat in fight.rules.feats.values():
        effects += [*feat.success, *feat.partial]
    return (
        len(creature.triggers) > 0
        or creature.hp_a_head > 0
        or creature.breath is not None
        or any(effect.damage_from == "full hp" for effect in effects)
        or any(foe.creature.feat is not None for foe in fight.figures if foe.side != figure.side)
    )


def forget(fight: Fight, shed: list[Figure], over: bool) -> None:
    """Drop what can no longer matter, so that positions which play alike are one."""
    for figure in shed:
        figure.max_hp = 0
    for figure in fight.figures:
        if over or (figure.status is Status.DEAD and not fight.rules.bleeding_out):
            figure.max_hp = 0
        if over:
            figure.hp = 0


def scout(outset: StartingPoint, budget: int) -> None:
    """A round that is too large may come late, as when armies have closed, and the search be long in reaching it."""
    fight = outset.fight
    for trial in range(SCOUTS):
        player = Automatic(Stream(0, trial))
        outset.play(player)
        for _ in range(SCOUTED_ROUNDS):
            if fight.ending is not None:
                break
            position, rounds, counter = fight.position(), fight.round, Enumerating()
            play_step(counter, fight)
            if counter.ways() > budget * OVERESTIMATE:
                raise TooLarge
            fight.restore(position, rounds)
            play_step(player, fight)


def exact(outset: StartingPoint, budget: int) -> Tally:
    """Raises TooLarge rather than play more rounds than the budget."""
    scout(outset, budget)
    search = Search(outset, budget)
    fight = outset.fight
    tally = Tally(fight)
    search.root.chance = 1.0
    in_play = pour([search.root], search.positions)
    rounds = search.first_round
    tally.rounds = float(rounds)
    while in_play > NEGLIGIBLE and rounds < fight.rules.round_limit:
        rounds += 1
        tally.rounds += in_play
        in_play = pour(search.positions, search.positions)
    unfinished = search.positions if in_play > NEGLIGIBLE else []
    for node in [*search.graph.endings, *unfinished]:
        fight.restore(node.position, 0)
        fight.winner = None if node.winner < 0 else fight.sides[node.winner]
        tally.count(fight, node.arriving if node.over else node.chance)
    return tally


def pour(sources: list[Node], positions: list[Node]) -> float:
    """Play one round's worth of chance onwards; endings keep what reaches them. Returns what is still in play."""
    for node in sources:
        chance = node.chance
        if chance > 0.0:
            for edge in node.edges:
                edge.target.arriving += chance * edge.chance
    in_play = 0.0
    for node in positions:
        node.chance, node.arriving = node.arriving, 0.0
        in_play += node.chance
    return in_play
