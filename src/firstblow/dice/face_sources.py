"""Where a throw's faces come from: a stream, or the numbers that somebody typed."""

from collections.abc import Sequence
from typing import final

from firstblow.dice.stream import Stream
from firstblow.errors import Refusal


class FaceSource:
    """A source of faces, which remembers those it gave."""

    def __init__(self) -> None:
        self.faces: list[int] = []

    def face(self, sides: int) -> int:
        """What the next die shows."""
        raise NotImplementedError

    def plain_faces(self, count: int, sides: int) -> list[int]:
        """Numbers that add up to what some plain dice show."""
        return [self.face(sides) for _ in range(count)]

    def hits(self, count: int) -> int | None:
        """How many of a handful of dice hit, where that is given in place of their faces."""
        return None


@final
class RolledFaces(FaceSource):
    """Faces drawn from a stream."""

    def __init__(self, stream: Stream) -> None:
        super().__init__()
        self._stream = stream

    def face(self, sides: int) -> int:
        face = self._stream.below(sides) + 1
        self.faces.append(face)
        return face


@final
class TypedFaces(FaceSource):
    """Faces read off real dice. If `summed`, the one number is the sum or the hits of the roll's only dice."""

    def __init__(self, numbers: Sequence[int], summed: bool) -> None:
        super().__init__()
        self._numbers = numbers
        self._summed = summed

    def face(self, sides: int) -> int:
        if len(self.faces) == len(self._numbers):
            raise Refusal(f"too few numbers, as a d{sides} is still to come")
        face = self._numbers[len(self.faces)]
        if face == 0 and sides in (10, 100):
            face = sides  # real dice print their top face as 0 or 00
        if not 1 <= face <= sides:
            raise Refusal(f"a d{sides} cannot show {face}")
        self.faces.append(face)
        return face

    def plain_faces(self, count: int, sides: int) -> list[int]:
        if not self._summed:
            return super().plain_faces(count, sides)
        total = self._numbers[0]
        if not count <= total <= count * sides:
            raise Refusal(f"{count}d{sides} cannot add up to {total}")
        self.faces.append(total)
        return [total]

    def hits(self, count: int) -> int | None:
        if not self._summed:
            return None
        if not 0 <= self._numbers[0] <= count:
            raise Refusal(f"{count} dice cannot have {self._numbers[0]} hits")
        self.faces.append(self._numbers[0])
        return self._numbers[0]

    def finish(self) -> None:
        """Refuse numbers that no die called for."""
        if len(self.faces) < len(self._numbers):
            raise Refusal(f"too many numbers, {len(self._numbers)} where the roll takes {len(self.faces)}")
