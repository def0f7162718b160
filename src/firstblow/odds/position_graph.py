"""The positions that exact odds have reached, and finding the one at which a fight stands."""

from typing import Final, final

from firstblow.model.fight import Fight, Kept, Position

HP_ROOM: Final = 1 << 20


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
class Likes:
    """The positions that differ only in hit points."""

    def __init__(self, fight: Fight, over: bool, winner: int) -> None:
        self.over: Final = over
        self.winner: Final = winner
        self.figures: Final = [Kept(figure.state_with(0)) for figure in fight.figures]
        self.begun, self.checks, _, self.course, self.units = fight.position()
        self.nodes: Final[dict[int, Node]] = {}

    def hold(self, fight: Fight, over: bool, winner: int) -> bool:
        if over != self.over or winner != self.winner or fight.begun != self.begun:
            return False
        for figure in fight.figures:
            if figure.state_with(0) != self.figures[figure.id].state:
                return False
        for side in fight.sides:
            if side.checks != self.checks[side.side]:
                return False
        return fight.course() == self.course and fight.battle.states() == self.units


@final
class PositionGraph:
    """Hashing a whole position costs as much as playing a round, and most ways end much as the last one did."""

    def __init__(self, figures: int) -> None:
        self.positions: Final[list[Node]] = []
        self.endings: Final[list[Node]] = []
        self.likes: Final[dict[object, Likes]] = {}
        self.latest: Likes | None = None
        self.least: Final = [HP_ROOM] * figures  # the hit points that each has been seen to stand with
        self.most: Final = [0] * figures

    def node_at(self, fight: Fight, over: bool) -> Node:
        winner = -1 if fight.winner is None else fight.winner.side
        likes = self.latest
        if likes is None or not likes.hold(fight, over, winner):
            likes = self.latest = self.likes_of(fight, over, winner)
        hit_points = 0
        for figure in fight.figures:
            hit_points = hit_points * HP_ROOM + int(figure.hp)
        node = likes.nodes.get(hit_points)
        if node is None:
            node = likes.nodes[hit_points] = Node(fight.position(), over, winner)
            (self.endings if over else self.positions).append(node)
            self.note_hit_points(fight)
        return node

    def note_hit_points(self, fight: Fight) -> None:
        for figure in fight.figures:
            if figure.hp > 0:
                self.least[figure.id] = min(self.least[figure.id], int(figure.hp))
                self.most[figure.id] = max(self.most[figure.id], int(figure.hp))

    def room_to_grow(self) -> float:
        """How many times as many positions there would be, if all who are being worn down came to their last point."""
        times = 1.0
        for place, most in enumerate(self.most):
            if most > self.least[place]:
                times *= most / (most - self.least[place] + 1)
        return times

    def likes_of(self, fight: Fight, over: bool, winner: int) -> Likes:
        checks = tuple(side.checks for side in fight.sides)
        figures = tuple(figure.state_with(0) for figure in fight.figures)
        key: object = (over, winner, fight.begun, checks, figures, fight.course(), fight.battle.states())
        likes = self.likes.get(key)
        if likes is None:
            likes = self.likes[key] = Likes(fight, over, winner)
        return likes
