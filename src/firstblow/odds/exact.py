"""Exact odds: every way that a round can go from every position that can arise, then chance poured through."""

from typing import Final, final

from firstblow.engine.enumerating import Enumerating
from firstblow.model.fight import Fight, Position
from firstblow.model.words import Ending
from firstblow.odds.outset import Outset
from firstblow.odds.tally import Tally
from firstblow.rules.nesting import play_step

NEGLIGIBLE: Final = 1e-14  # chance still in play when the pouring stops
OVERESTIMATE: Final = 30  # how far one way's forks can overstate a round's number of ways


class TooLarge(Exception):
    pass


@final
class Node:
    """A position between rounds, or an ending."""

    def __init__(self, position: Position, over: bool, winner: int) -> None:
        self.position = position
        self.over = over
        self.winner = winner
        self.edges: list[Edge] = []
        self.edge_in: Edge | None = None  # the latest, so that ways with one result share an edge
        self.chance = 0.0
        self.arriving = 0.0


@final
class Edge:
    def __init__(self, source: Node, target: Node) -> None:
        self.source = source
        self.target = target
        self.chance = 0.0


@final
class Graph:
    def __init__(self, outset: Outset, budget: int) -> None:
        self.outset = outset
        self.fight = outset.fight
        self.budget = budget  # in rounds played
        self.played = 0
        self.arbiter = Enumerating()
        self.root = Node(outset.position, False, -1)
        self.nodes: dict[Position, Node] = {}
        self.positions: list[Node] = []
        self.endings: dict[tuple[int, Position], Node] = {}
        self.explore(self.root)
        self.first_round = self.fight.round
        opening = self.played
        for explored, node in enumerate(self.positions, 1):
            self.explore(node)
            if (self.played - opening) * len(self.positions) > budget * explored * 2:
                raise TooLarge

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
            if self.played > self.budget or arbiter.ways() > self.budget * OVERESTIMATE:
                raise TooLarge
            self.link(node, self.arrival(), arbiter.chance)
            more = arbiter.next_way()

    def arrival(self) -> Node:
        fight = self.fight
        forget(fight)
        position = fight.position()
        if fight.ending is not None and fight.ending is not Ending.ROUND_LIMIT:
            winner = -1 if fight.winner is None else fight.winner.side
            return self.endings.setdefault((winner, position), Node(position, True, winner))
        node = self.nodes.get(position)
        if node is None:
            node = self.nodes[position] = Node(position, False, -1)
            self.positions.append(node)
        return node

    def link(self, source: Node, target: Node, chance: float) -> None:
        edge = target.edge_in
        if edge is None or edge.source is not source:
            edge = target.edge_in = Edge(source, target)
            source.edges.append(edge)
        edge.chance += chance


def forget(fight: Fight) -> None:
    """Drop what can no longer matter, so that positions which play alike are one."""
    for figure in fight.figures:
        creature = figure.creature
        if not figure.standing() or (creature.regenerates == 0 and creature.breath is None):
            figure.max_hp = 0
        if fight.ending is not None and fight.ending is not Ending.ROUND_LIMIT:
            figure.hp = 0


def exact(outset: Outset, budget: int) -> Tally:
    """Raises TooLarge rather than play more rounds than the budget."""
    graph = Graph(outset, budget)
    fight = outset.fight
    tally = Tally(len(fight.sides), len(fight.figures))
    graph.root.chance = 1.0
    in_play = pour([graph.root], graph.positions)
    rounds = graph.first_round
    tally.rounds = float(rounds)
    while in_play > NEGLIGIBLE and rounds < fight.rules.round_limit:
        rounds += 1
        tally.rounds += in_play
        in_play = pour(graph.positions, graph.positions)
    unfinished = graph.positions if in_play > NEGLIGIBLE else []
    for node in [*graph.endings.values(), *unfinished]:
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
