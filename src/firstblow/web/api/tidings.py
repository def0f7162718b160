"""The reply to whatever changes the party between fights."""

from collections.abc import Callable
from dataclasses import dataclass

from firstblow.campaign.character_sheet import CharacterSheet, sheet_of
from firstblow.store.records import Seat
from firstblow.web.app_state import AppState


@dataclass
class Tidings:
    """The chronicle's new lines, and the characters who are new or changed."""

    chronicle: list[str]
    characters: list[CharacterSheet]


def tidings_of(app: AppState, change: Callable[[], list[str]]) -> Tidings:
    before = dict(app.campaign.characters)
    lines = change()
    return Tidings(
        lines, [sheet_of(each) for id, each in app.campaign.characters.items() if each != before.get(id)]
    )


def told_to(seat: Seat, tidings: Tidings) -> Tidings:
    """The sheets hold secrets, such as loyalty."""
    return tidings if seat.role == "referee" else Tidings(tidings.chronicle, [])
