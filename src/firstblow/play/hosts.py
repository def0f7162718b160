"""Where a fight in play is kept. A host gives `LiveFight` its transaction and its library of creatures."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from firstblow.errors import Refusal
from firstblow.packs.toml.document import TomlTable
from firstblow.play.fight_state import FightState
from firstblow.play.foes import CreatureLibrary
from firstblow.play.sources import is_saved
from firstblow.store import files


class Host:
    """This one keeps the fight in memory, and saves nothing unasked."""

    library: CreatureLibrary | None = None

    def __init__(self, state: FightState) -> None:
        self._state = state

    @property
    def state(self) -> FightState:
        return self._state

    @contextmanager
    def change(self) -> Iterator[None]:
        yield

    def neighbours(self) -> list[TomlTable]:
        """The members of the adventure in which the fight is set, the nearest first."""
        return []

    def after_undo(self) -> None:
        """This and the next two are for a host on which the fight has had effects of its own."""

    def after_redo(self) -> None:
        pass

    def after_reset(self) -> None:
        pass

    def save_as(self, path: Path | None) -> Path:
        """No other file is overwritten, another fight least of all."""
        if path is None:
            raise Refusal("name a file to save to")
        check_destination(path)
        if files.is_taken(path) and not self.owns(path):
            raise Refusal(f"{path} already exists; choose another name")
        files.write(path, self.state.dumps())
        return path

    def owns(self, path: Path) -> bool:
        return False


class FileHost(Host):
    """It saves after every entry, once it has a `path`."""

    def __init__(self, state: FightState, path: Path | None, resumed: Path | None) -> None:
        super().__init__(state)
        self.path = path
        self.is_kept = resumed is not None and path == resumed
        self.is_behind = False
        self._own_files = {resumed.resolve()} if resumed else set()

    @contextmanager
    def change(self) -> Iterator[None]:
        yield
        if self.path is None:
            return
        self.is_behind = True
        try:
            files.write(self.path, self.state.dumps())
        except Refusal as refusal:
            raise Refusal(f"{refusal}. Play goes on; `save FILE` keeps it elsewhere") from None
        self._kept_in(self.path)

    def save_as(self, path: Path | None) -> Path:
        """From now on it is kept there."""
        return self._kept_in(super().save_as(path or self.path))

    def owns(self, path: Path) -> bool:
        return path.resolve() in self._own_files

    def _kept_in(self, path: Path) -> Path:
        self.path, self.is_kept, self.is_behind = path, True, False
        self._own_files.add(path.resolve())
        return path


def check_destination(path: Path) -> None:
    """Saving replaces what is there, which must not befall a folder, a device or a file of another kind."""
    if "\0" in str(path) or not path.name or os.path.isdir(path):  # noqa: PTH112
        raise Refusal(f'cannot save to "{path}": name a file, such as {path / "fight.json"}')
    if os.path.exists(path) and (not path.is_file() or (files.is_taken(path) and not is_saved(path))):  # noqa: PTH110
        raise Refusal(f"{path} already exists and is not a saved fight; choose another name")
