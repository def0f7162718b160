"""The packs that a campaign can be played under: the shipped ones, and those in its folder."""

from contextlib import suppress
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path

from firstblow.campaign.campaign import Missing, OpenCampaign
from firstblow.errors import Refusal
from firstblow.packs.loader import DEFAULT_PACK, SHIPPED, shipped_packs
from firstblow.packs.toml.document import Document, key_in


@dataclass(frozen=True)
class Rulebook:
    """`name` is what to give as `rules`."""

    name: str
    title: str
    parent: str
    shipped: bool


def packs_at_hand(folder: Path) -> list[Rulebook]:
    return [*_shipped(), *_in(folder)]


def own_packs(folder: Path, name: str) -> Rulebook:
    found = next((each for each in _in(folder) if each.name == name), None)
    if found is None:
        raise Missing("there is no such pack in the campaign's folder")
    return found


def usual_pack(campaign: OpenCampaign) -> str:
    """That of the party's last fight. A fight knows a pack file by its stem."""
    names = {Path(each.name).stem: each.name for each in packs_at_hand(campaign.folder)[::-1]}
    played = [names[card.rules] for card in campaign.cards.values() if card.party and card.rules in names]
    return played[-1] if played else DEFAULT_PACK


@cache
def _shipped() -> list[Rulebook]:
    return [_read(SHIPPED / name / "pack.toml", name, shipped=True) for name in shipped_packs()]


def _in(folder: Path) -> list[Rulebook]:
    """A file that names no parent is a fight, or none of ours."""
    found = []
    for path in sorted(folder.glob("*.toml")):
        with suppress(OSError):
            stat = path.stat()
            found.append(path.is_file() and _file(path, (stat.st_ino, stat.st_mtime_ns, stat.st_size)))
    return [each for each in found if each and each.parent]


@lru_cache(maxsize=4096)
def _file(path: Path, stamp: tuple[int, int, int]) -> Rulebook | None:
    """Pages list the packs at every refresh, so a file is read again only when its stamp changes."""
    try:
        return _read(path, path.name, shipped=False)
    except Refusal:
        return None


def _read(path: Path, name: str, shipped: bool) -> Rulebook:
    table = Document.read(path).table
    title, parent = (str(table.get(key_in(table, key), "")) for key in ("title", "parent"))
    return Rulebook(name, title, parent, shipped)
