"""The line, and what an area catches, in words."""

from firstblow.model.fight import Fight
from firstblow.model.questions import LegalOrders
from firstblow.views.text.names import Names
from firstblow.views.text.wording import counted, listed


def width_in_words(width: int) -> str:
    return f"a passage, {width} abreast" if width else "open"


def ground_in_words(fight: Fight) -> str:
    """Nothing, where all of it is open."""
    if len(set(fight.widths)) == 1:
        return width_in_words(fight.widths[0])
    return "; ".join(
        f"{zone} is {width_in_words(width)}"
        for zone, width in zip(fight.zones, fight.widths, strict=False)
        if width
    )


def catch_in_words(names: Names, legal: LegalOrders) -> str:
    """What follows an order that has an area."""
    foes, friends = legal.foes_caught, legal.friends_caught
    if not foes and not friends:
        return ""
    own = f"{counted(len(friends), 'friend')} ({names.listed(friends)})" if friends else "no friend"
    return f", catching {counted(len(foes), 'foe')} and {own}"


def line_assumed(fight: Fight) -> list[str]:
    """For the odds."""
    said = [f"The ground: {ground_in_words(fight)}."] if fight.widths else []
    rear = dict.fromkeys(each.creature.name for each in fight.figures if each.creature.rear)
    if fight.lined and rear:
        said.append(f"In the rear, and out of melee while the front holds: {listed(rear)}.")
    if fight.crowded:
        said.append(f"At most {fight.rules.most_on_one} strike one man-sized figure in a round.")
    return said
