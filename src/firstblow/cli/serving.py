"""`serve` and `backup`."""

from datetime import datetime
from pathlib import Path

from firstblow.cli.output import harmless, print_json
from firstblow.store.database import back_up, default_campaign, explained


def serve(campaign: Path | None, port: int, lan: bool, names: tuple[str, ...], browser: bool) -> None:
    from firstblow.web import server

    path = campaign or default_campaign()
    if campaign is None:
        with explained(path):
            path.parent.mkdir(parents=True, exist_ok=True)
    server.serve(path, port, lan, names, browser)


def backup(campaign: Path | None, copy: Path | None, as_json: bool) -> None:
    source = campaign or default_campaign()
    name = f"{source.stem}-{datetime.now():%Y%m%d-%H%M%S}{source.suffix}"
    target = source.parent / name if copy is None else copy / name if copy.is_dir() else copy
    back_up(source, target)
    if as_json:
        print_json({"backup": target})
    else:
        print(harmless(f"Copied {source} to {target}"))
