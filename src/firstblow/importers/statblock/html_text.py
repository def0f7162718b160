"""HTML as lines of text, with Markdown's marks for headings, table cells and bullets."""

import html
import re
from html.parser import HTMLParser

HEADINGS = {f"h{depth}": f"\n{'#' * depth} " for depth in range(1, 7)}
OPENS = HEADINGS | {"li": "\n- ", "br": "\n"}
CLOSES = dict.fromkeys([*HEADINGS, "p", "tr", "div"], "\n") | dict.fromkeys(["td", "th"], " | ")
UNSHOWN = ("script", "style")
# Most pastes are not HTML, and "flees if hp <half" must not open a tag that swallows the next block.
NOT_MARKUP = re.compile(r"(?i)<(?!/?[a-z][a-z0-9-]*(?:\s[^<>]{0,2000})?/?>|!--|!doctype)|&(?=#\d{8})")


class _Lines(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.pieces: list[str] = []
        self.shown = True

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.shown = tag not in UNSHOWN
        self._add(OPENS.get(tag, ""))

    def handle_endtag(self, tag: str) -> None:
        self.shown = True
        self._add(CLOSES.get(tag, ""))

    def handle_data(self, data: str) -> None:
        if self.shown:
            self._add(data.lstrip() if self.pieces[-1:] == [CLOSES["td"]] else data)

    def _add(self, piece: str) -> None:
        if piece:
            self.pieces.append(piece)


def without_html(text: str) -> str:
    if "<" not in text and "&" not in text:
        return text
    lines = _Lines()
    lines.feed(NOT_MARKUP.sub(lambda found: html.escape(found[0]), text))
    # What is left open is text. `close` would drop it or take quadratic time, by the version of Python.
    return "".join(lines.pieces) + html.unescape(lines.rawdata)
