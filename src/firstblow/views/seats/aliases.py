"""The players' names for figures. They are numbered among the seen, since Orc 1 and Orc 3 would give away Orc 2."""

from collections import Counter
from collections.abc import Callable, Collection
from dataclasses import replace

from firstblow.model.figure import Figure
from firstblow.views.text.names import Names


def aliases(seen: list[Figure], party: Collection[int], kind: Callable[[Figure], str]) -> dict[int, str]:
    """The party is named first, and the name of one of its figures does not change as others arrive."""
    riders = sorted((each for each in seen if each.rider is None), key=lambda each: each.side not in party)
    alike = Counter(kind(each) for each in riders)
    crowds = Counter((each.crowd, kind(each)) for each in riders)
    numbered = Counter[str]()
    names: dict[int, str] = {}
    taken: set[str] = set()
    for figure in riders:
        name = called = kind(figure)
        alone = (crowds[figure.crowd, called] if figure.side in party else alike[called]) == 1
        if alone and not numbered[called] and name not in taken:
            numbered[called] += 1
        else:
            while name == called or name in taken:
                numbered[called] += 1
                name = f"{called} {numbered[called]}"
        names[figure.id] = name
        taken.add(name)
    mounts = {each.id: f"{names[each.rider.id]}'s {kind(each)}" for each in seen if each.rider is not None}
    return names | mounts


def with_the_players_names(referees: Names, players: Names) -> Names:
    """For what the referee says aloud: "Orc 3 (their Orc 2)"."""
    other = {
        who: f"{name} (their {theirs})"
        for who, name in referees.figures.items()
        if (theirs := players.figures[who]) not in ("", name)
    }
    return replace(referees, figures=referees.figures | other)
