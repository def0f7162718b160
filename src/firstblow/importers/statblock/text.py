"""Typography and brackets. Runs of space are collapsed here, which keeps every later pattern linear."""

import re
import unicodedata

from firstblow.importers.statblock.html_text import without_html

BOXES = "☐□❑❏▢◻"  # for ticking off hit points
GLYPHS = str.maketrans(
    dict.fromkeys("‐‑‒–—―−", "-")
    | dict.fromkeys("‘’′´`", "'")
    | dict.fromkeys("“”″", '"')
    | dict.fromkeys("\u200b\ufeff\u00ad\\")
    | dict.fromkeys(BOXES, " ")
    | {"¾": " 3/4", "⅓": " 1/3", "⅔": " 2/3", "⅕": " 1/5", "⅛": " 1/8"}
    | {"½": " 1/2", "¼": " 1/4", "⁄": "/", "×": "x", "|": ";", "•": ";", "·": ";"}
)
# Stars after a number are a monster's; any others are Markdown's.
MARKUP = re.compile(r"(?<![\d*\"])\*+|(?<![^\W_])_+|(?<!_)_++(?![^\W_])|^(?:>+|#+ )", re.M)
TICKED = re.compile(
    rf"(?<=\d) {{0,3}}[{BOXES}](?:\s{{0,4}}+[{BOXES}])*+"
    rf"(?:(?P<more>[\s,]{{0,9}}+(?=\d{{1,4}} {{0,3}}[{BOXES}]))|(?P<runs_on>(?= {{0,3}}[a-z,;.)|])))?"
)
CLOSERS = {")": "(", "]": "["}
BRACKET = re.compile(r"[()\[\]]")
SENTENCE_END = r"(?<!\bvs)(?<!\bft)(?<!\bno)(?<!\bst)(?<!\bmr)(?<!\bdr)(?<!\bsgt)(?<!\bcapt)[.!?](?=\s|$)"
LOOSE_ENDS = " \n,;:.*"
QUOTED = 70


def pattern(source: str) -> re.Pattern[str]:
    """A pattern that ignores letter case."""
    return re.compile(source, re.IGNORECASE)


def without_boxes(text: str) -> str:
    """Boxes show which figures are hit points, so those become a list that ends at the last box."""
    return TICKED.sub(lambda found: {"more": ", ", "runs_on": "", None: "."}[found.lastgroup], text)


def tidy(text: str) -> str:
    """The text in plain characters, with single spaces, line breaks and blank lines."""
    text = without_boxes(without_html(text)).replace("\u00ad\n", "")
    text = unicodedata.normalize("NFKC", text.translate(GLYPHS))
    text = "\n".join(text.splitlines())
    text = MARKUP.sub("", text).replace("''", '"')
    text = re.sub(r"\s+", lambda space: "\n" * min(space[0].count("\n"), 2) or " ", text)
    text = re.sub(r"(?<=[a-z]{2})-\n(?=[a-z]{2})", _rejoin, text)
    return re.sub(r"(?<=\d)(?:--|-\n|\n-)(?=\d)", "-", text).strip()


def _rejoin(hyphen: re.Match[str]) -> str:
    """A word broken over two lines loses its hyphen, unless the hyphen is its own."""
    before = hyphen.string[max(0, hyphen.start() - 6) : hyphen.start()].lower()
    return "-" if before.endswith(("magic", "two", "non", "half", "ting")) else ""


def flat(text: str) -> str:
    return " ".join(text.split())


def one_line(text: str) -> str:
    """The text with no line breaks, and no punctuation left hanging at its ends."""
    return flat(text).strip(LOOSE_ENDS)


def quote(text: str) -> str:
    """Enough of the text to find it by."""
    line = one_line(text)
    return f'"{line}"' if len(line) <= QUOTED else f'"{line[:QUOTED]}…"'


def bracket_pairs(text: str) -> dict[int, int]:
    """Where each bracket that is ever closed opens and closes."""
    pairs = {}
    waiting: dict[str, list[int]] = {"(": [], "[": []}
    for found in BRACKET.finditer(text):
        if found[0] in waiting:
            waiting[found[0]].append(found.start())
        elif opened := waiting[CLOSERS[found[0]]]:
            pairs[opened.pop()] = found.start()
    return pairs


def masked(text: str) -> str:
    """The text with whatever is bracketed blanked out, to search it at the top level."""
    if "(" not in text and "[" not in text:
        return text
    pieces, done = [], 0
    for start, end in sorted(bracket_pairs(text).items()):
        if start >= done:
            pieces += [text[done:start], "~" * (end + 1 - start)]
            done = end + 1
    return "".join(pieces) + text[done:]


def split(text: str, separator: re.Pattern[str]) -> list[str]:
    """The pieces between those separators that are outside brackets."""
    pieces, start = [], 0
    for found in separator.finditer(masked(text)):
        pieces.append(text[start : found.start()])
        start = found.end()
    return [line for piece in [*pieces, text[start:]] if (line := one_line(piece))]


def cut(text: str, separator: re.Pattern[str]) -> tuple[str, str]:
    """The text before the first separator that is outside brackets, and the rest."""
    found = separator.search(masked(text))
    return (text[: found.start()], text[found.start() :]) if found else (text, "")


def unwrapped(text: str) -> str:
    """The text without a pair of brackets that encloses all of it."""
    is_wrapped = text.startswith(("(", "[")) and bracket_pairs(text).get(0) == len(text) - 1
    return text[1:-1].strip() if is_wrapped else text
