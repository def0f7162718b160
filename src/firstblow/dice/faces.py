"""Tests such as ">=5", and the faces of a die that pass them."""

from typing import Final, final

FEW_ENOUGH_TO_NAME: Final = 3


def holds(left: int, sign: str, right: int) -> bool:
    """Whether a comparison is true; ">" and "<" are strict."""
    if left == right:
        return "=" in sign
    return (">" if left > right else "<") in sign


@final
class Faces:
    """The faces that a modifier acts on: those that pass any of its tests."""

    def __init__(self, sides: int, tests: list[tuple[str, int]]) -> None:
        self.tests = tests
        self.members: set[int] = set()
        for sign, number in tests:
            first = 1 if "<" in sign else number if "=" in sign else number + 1
            last = sides if ">" in sign else number if "=" in sign else number - 1
            self.members.update(range(max(first, 1), min(last, sides) + 1))

    def text(self, modifier: str) -> str:
        """The modifier in canonical notation."""
        return "".join([f"{modifier}{'' if sign == '=' else sign}{number}" for sign, number in self.tests])

    def words(self) -> str:
        """The faces by name, which leaves no doubt whether ">4" includes the 4."""
        runs: list[list[int]] = []
        for face in sorted(self.members):
            if runs and runs[-1][-1] == face - 1:
                runs[-1].append(face)
            else:
                runs.append([face])
        names: list[str] = []
        for run in runs:
            few = len(run) <= FEW_ENOUGH_TO_NAME
            names += [str(face) for face in run] if few else [f"{run[0]} to {run[-1]}"]
        return names[0] if len(names) == 1 else f"{', '.join(names[:-1])} or {names[-1]}"
