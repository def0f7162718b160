"""Plain lines from Markdown, HTML and TeX. Headings, table cells and bullets keep their marks."""

import re
import unicodedata

from firstblow.importers.statblock.html_text import without_html
from firstblow.importers.statblock.text import GLYPHS, without_boxes
from firstblow.values import check_text

KEPT = {ord(each): each for each in "|•"}
LINK = re.compile(
    r"!?\[([^\[\]\n]{0,200})\]\((?:[^()\s]|\([^()\s]{0,200}\)){1,500}(?: \"[^\"\n]{0,200}\")?\)"
)
TEX = {
    "\\half": "1/2",
    "\\minus ": "-",
    "\\times": "x",
    "\\x ": " x",
    "\\?": " / ",
    "\\+": " + ",
    "\\,": " ",
    "~": " ",
}
# Stars that touch a number are a monster's, unless they close a pair.
BOLD = re.compile(
    r"(?<![\d*])(\*{1,3})(?=[^\s*])([^*\n]{1,200})(?<!\s)\1|(?<![^\W_])(_{1,3})([^_\n]{1,200})\3(?![^\W_])"
)
UNPRINTED = re.compile("\x1b\\[[0-9;]{0,20}m|[\0\u200e\u200f\u2060]")  # a terminal's colours among them


def without_links(text: str) -> str:
    """The "[14](9hp)" of a one-line block is no link."""
    return LINK.sub(lambda link: link[1] if any(each.isalpha() for each in link[1]) else link[0], text)


def plain_text(text: str) -> str:
    text = "\n".join(UNPRINTED.sub("", check_text(text)).replace("\u00ad\n", "").splitlines())
    text = without_boxes(without_html(text))
    if "\\" in text:
        for macro, meaning in TEX.items():
            text = text.replace(macro, meaning)
    text = LINK.sub(r"\1", text)
    for _ in range(2):  # emphasis within emphasis
        text = BOLD.sub(lambda found: found[2] or found[4], text)
    text = unicodedata.normalize("NFKC", text.translate(GLYPHS | KEPT))
    return re.sub(r"(?m)^>+ ?", "", text)
