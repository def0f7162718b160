"""Reading the rules of the Old-School Essentials SRD, where FIRSTBLOW_CORPORA holds its pages."""

import os
import re
from pathlib import Path

import pytest

PAGES = Path(os.environ.get("FIRSTBLOW_CORPORA", "no corpora")) / "ose-srd-rules"
needs_pages = pytest.mark.skipif(not PAGES.is_dir(), reason="the SRD's pages are not in FIRSTBLOW_CORPORA")


def page(name):
    """Without its links."""
    return re.sub(
        r'\[([^\]]*)\]\(/srd[^"]*"[^"]*"\)', r"\1", (PAGES / f"{name}.md").read_text(encoding="utf-8")
    )


def rows(name, after=""):
    """The cells of the first table that follows those words."""
    text = page(name)
    table = re.search(r"(?m)(?:^\|.*\n?)+", text[text.rindex(after) if after else 0 :])[0]
    return [[cell.strip() for cell in line.strip("| ").split("|")] for line in table.splitlines()]
