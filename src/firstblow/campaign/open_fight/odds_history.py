"""A fight's odds as they have moved. They are written along with the next change, and never cost a write."""

from itertools import takewhile
from operator import eq

from firstblow.campaign.open_fight.live_odds import SHARP
from firstblow.model.entries import Entry
from firstblow.model.history import History, Step
from firstblow.store.campaign_rows import CampaignRows
from firstblow.store.records import OddsPoint, new_id

TOO_ROUGH = 0.2  # a margin, of a first few trials that play overtook, which would be a spike on the chart


class OddsHistory:
    def __init__(self, points: list[OddsPoint], history: History) -> None:
        self.points = points
        self.line = new_id()  # of play; an undo begins another
        self._saved = len(points)  # how many of them the file has as they are
        self._changed = False
        self._seen = _as_they_stand(history.steps)

    def is_sharp_at(self, moment: tuple[int, int]) -> bool:
        return bool(self.points) and self.points[-1].moment == moment and self.points[-1].margin <= SHARP

    def note(self, point: OddsPoint) -> bool:
        """Returns whether it was news: of a later moment, or sharper."""
        last = self.points[-1] if self.points else None
        if last is not None and (point.moment, point.trials) <= (last.moment, last.trials):
            return False
        if last is not None and (point.moment == last.moment or last.margin > TOO_ROUGH):
            self._drop_last()
        self.points.append(point)
        self._changed = True
        return True

    def follow(self, history: History) -> None:
        """After any change. Whatever has rewritten the history, the odds go back to where it still agrees."""
        steps, seen = history.steps, self._seen
        same = min(len(steps), len(seen))
        while same and steps[same - 1] is not seen[same - 1][0]:
            same -= 1
        last = max(0, same - 1)
        before, now = seen[last][1], steps[last].entries
        agreed = len(list(takewhile(bool, map(eq, before, now))))
        if same < len(seen) or agreed < len(before):
            self._go_back_to((same - 1, agreed))
        seen[last:] = _as_they_stand(steps[last:])

    def _go_back_to(self, moment: tuple[int, int]) -> None:
        self.line = new_id()
        while self.points and self.points[-1].moment > moment:
            self._drop_last()

    def _drop_last(self) -> None:
        self.points.pop()
        self._saved, self._changed = min(self._saved, len(self.points)), True

    def save(self, rows: CampaignRows, fight: str) -> None:
        if self._changed:
            rows.drop_odds_after(fight, *(self.points[self._saved - 1].moment if self._saved else (-1, -1)))
            for point in self.points[self._saved :]:
                rows.put_odds(fight, point)
            self._saved, self._changed = len(self.points), False


def _as_they_stand(steps: list[Step]) -> list[tuple[Step, list[Entry]]]:
    return [(step, list(step.entries)) for step in steps]
