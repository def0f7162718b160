"""Tables and styled lines. Nothing printed here is read as markup."""

from collections.abc import Iterable

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from firstblow.cli.output import wrapped
from firstblow.values import harmless
from firstblow.views.sheet import Sheet

PIPED_WIDTH = 120


class Screen:
    def __init__(self, stderr: bool = False) -> None:
        self.console = Console(stderr=stderr, highlight=False, markup=False, emoji=False)
        if not self.console.is_terminal:
            self.console.width = PIPED_WIDTH

    def say(self, text: str = "", style: str = "") -> None:
        """A terminal gets it broken between words; a pipe gets each line whole."""
        self.write(wrapped(text, self.console.width) if self.console.is_terminal else text, style)

    def write(self, text: str, style: str = "", end: str = "\n") -> None:
        """As it is: a prompt, or a command to copy."""
        self.console.print(Text(harmless(text), style), soft_wrap=True, end=end)

    def show_all(self, sheets: Iterable[Sheet]) -> None:
        for each in sheets:
            self.show(each)

    def show(self, sheet: Sheet, heat: list[list[int]] | None = None) -> None:
        """`heat` shades each cell but a row's first, from -5 to 5."""
        if sheet.title:
            self.say(sheet.title, "bold")
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for heading in sheet.headings:
            table.add_column(Text(harmless(heading)), overflow="fold")
        for place, row in enumerate(sheet.rows):
            styles = ["", *map(_shade, heat[place])] if heat else [""] * len(row)
            table.add_row(*[Text(harmless(cell), style) for cell, style in zip(row, styles, strict=True)])
        if sheet.rows:
            self.console.print(table)
        if sheet.note:
            self.say(sheet.note, "dim")
        self.say()


def _shade(heat: int) -> str:
    """Blue for a gain and red for a loss, with ink of its own so that it reads on any terminal."""
    pale, middle = 245 - 30 * abs(heat), 245 - 17 * abs(heat)
    return f"black on rgb({pale},{middle},245)" if heat >= 0 else f"black on rgb(245,{middle},{pale})"
