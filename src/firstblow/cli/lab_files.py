"""The tables and charts that the lab's commands write."""

import sys
from pathlib import Path
from xml.etree.ElementTree import Element

from firstblow.cli.reckoning import Request
from firstblow.errors import Refusal
from firstblow.views import exports, plots
from firstblow.views.sheets import Sheet


def check_files(request: Request) -> None:
    """Before the work, so that none is lost; and by their endings, so that a slip cannot replace a fight file."""
    if request.as_json and request.csv == Path("-"):
        raise Refusal("--json and --csv - cannot both have standard output")
    for path, ending in ((request.csv, ".csv"), (request.chart, ".svg")):
        if path is None or (path, ending) == (Path("-"), ".csv"):
            continue
        if path.suffix.lower() != ending:
            raise Refusal(f"cannot write {path}: its name must end in {ending}")
        if path.is_dir() or not path.parent.is_dir():
            raise Refusal(
                f"cannot write {path}: {'it is a folder' if path.is_dir() else 'there is no such folder'}"
            )


def write_files(request: Request, table: Sheet | None, charts: list[Element]) -> bool:
    """Whether the table went to standard output, which then has nothing else."""
    if request.chart is not None:
        request.chart.write_text(plots.as_file(charts), encoding="utf-8")
    if table is None or request.csv is None:
        return False
    data = exports.as_csv(table).encode(errors="replace")
    (sys.stdout.buffer.write if request.csv == Path("-") else request.csv.write_bytes)(data)
    return request.csv == Path("-")
