"""Tables and styled lines. Nothing printed here is read as markup."""

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from firstblow.cli.output import harmless, wrapped
from firstblow.views.sheets import Sheet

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

    def show(self, sheet: Sheet) -> None:
        if sheet.title:
            self.say(sheet.title, "bold")
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for heading in sheet.headings:
            table.add_column(Text(harmless(heading)), overflow="fold")
        for row in sheet.rows:
            table.add_row(*[Text(harmless(cell)) for cell in row])
        self.console.print(table)
        if sheet.note:
            self.say(sheet.note, "dim")
        self.say()
