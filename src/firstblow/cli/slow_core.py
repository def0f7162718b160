"""Telling the user that the core is interpreted, and why, since pip hides what a build says."""

from importlib.resources import files

from firstblow.cli.output import note
from firstblow.play.trials import COMPILED


def warn_if_interpreted() -> None:
    if COMPILED:
        return
    left_by_build = files("firstblow") / "why_interpreted.txt"
    if left_by_build.is_file():
        why = left_by_build.read_text(encoding="utf-8")
    else:
        why = "it runs from the source; `pip install .` compiles it"
    note([f"the core is interpreted, so the odds take some fifty times as long: {why}"])
