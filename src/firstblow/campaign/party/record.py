"""The party's record: every act that has changed anybody, in order. The sheets are read from it."""

from collections.abc import Iterable

from firstblow.store.campaign_rows import CampaignRows
from firstblow.store.party_changes import Act, Cause, Handed, make
from firstblow.store.records import Character


class PartyRecord:
    """Every change to it belongs in a transaction."""

    def __init__(self, rows: CampaignRows, acts: dict[str, Act]) -> None:
        self._rows = rows
        self._acts = acts
        self.characters: dict[str, Character] = {}
        self.edition = 0  # it rises with each change
        self._read_sheets({change.who for act in acts.values() for change in act.changes})

    def acts(self, cause: Cause | None = None, fight: str | None = None) -> list[Act]:
        """Oldest first, with those that are undone."""
        return [
            act for act in self._acts.values() if cause in (None, act.cause) and fight in (None, act.fight)
        ]

    def next_id(self) -> str:
        """No player is told of an act, so they are simply numbered."""
        return str(int(next(reversed(self._acts), "0")) + 1)

    def add(self, act: Act) -> None:
        self._acts[act.id] = act
        self._rows.put(act)
        self.edition += 1
        for change in act.changes:
            make(change, self.characters)

    def rewrite(self, acts: Iterable[Act]) -> None:
        """Each takes the place of the one with its id. One that is left with no changes is struck out."""
        touched: set[str] = set()
        for act in acts:
            touched |= {change.who for change in self._acts[act.id].changes}
            touched |= {change.to for change in self._acts[act.id].changes if isinstance(change, Handed)}
            if act.changes:
                self._acts[act.id] = act
                self._rows.put(act)
            else:
                self._rows.drop(self._acts.pop(act.id))
        if touched:
            self.edition += 1
            self._read_sheets(touched)

    def _read_sheets(self, ids: set[str]) -> None:
        ids = ids | self._traders(ids)
        read: dict[str, Character] = {}
        for act in self._acts.values():
            for change in () if act.undone else act.changes:
                if change.who in ids:
                    make(change, read)
        for id in ids - read.keys():
            self.characters.pop(id, None)
        self.characters |= read

    def _traders(self, ids: set[str]) -> set[str]:
        """The sheets of those who have handed things over depend on each other, and so are read together."""
        handed = [each for act in self._acts.values() for each in act.changes if isinstance(each, Handed)]
        traders = {who for each in handed for who in (each.who, each.to)}
        return traders if traders & ids else set()
