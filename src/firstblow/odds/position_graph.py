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

    def __init__(self) -> None:
        self.positions: Final[list[Node]] = []
        self.endings: Final[list[Node]] = []
        self.likes: Final[dict[object, Likes]] = {}
        self.latest: Likes | None = None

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
        return node

    def likes_of(self, fight: Fight, over: bool, winner: int) -> Likes:
        checks = tuple(side.checks for side in fight.sides)
        figures = tuple(figure.state_with(0) for figure in fight.figures)
        key: object = (over, winner, fight.begun, checks, figures, fight.course(), fight.battle.states())
        likes = self.likes.get(key)
        if likes is None:
            likes = self.likes[key] = Likes(fight, over, winner)
        return likes
