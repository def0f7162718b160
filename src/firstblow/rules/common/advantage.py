"""Fifth edition's advantage and disadvantage."""

from typing import Final

from firstblow.dice import parse_damage
from firstblow.model.roll import Roll

BETTER: Final = parse_damage("2d20kh1")
WORSE: Final = parse_damage("2d20kl1")


def weigh_edges(roll: Roll, edges: list[tuple[str, int]]) -> None:
    """Two d20, keeping the better or the worse. Any of each cancel, however many there are."""
    ahead = [why for why, edge in edges if edge > 0]
    behind = [why for why, edge in edges if edge < 0]
    if ahead and not behind:
        roll.dice = BETTER
        roll.explain(f"dice, with advantage: {', '.join(ahead)}", 2)
    elif behind and not ahead:
        roll.dice = WORSE
        roll.explain(f"dice, with disadvantage: {', '.join(behind)}", 2)
