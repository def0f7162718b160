"""Asking for advice, and taking it."""

from contextlib import suppress

from firstblow.cli.output import note
from firstblow.cli.play.command_table import Commands, Line, command
from firstblow.errors import Refusal
from firstblow.play.advice import Advice
from firstblow.views.sheet import Sheet, sheet
from firstblow.views.text.advice import ADVICE_ASSUMES, AUTOMATIC, counting_on, points
from firstblow.views.text.wording import percent

ADVISING: Commands = {}


@command(ADVISING, "advice [NAME]", "Each sensible order, with the odds after it.", is_entry=False)
def advice(line: Line) -> None:
    """Ctrl-C stops the advice, and not the fight."""
    with suppress(KeyboardInterrupt):
        line.screen.show(_advice_sheet(line.live.advice(line.text or None)))


@command(ADVISING, "take [2]", "Give the best order of that advice, or another.")
def take(line: Line) -> None:
    number, given = int(line.parts(r"\d{0,3}")[0] or 1), line.live.standing_advice()
    if not given:
        raise Refusal("there is no advice to take at this declaration; type `advice NAME` first")
    if not 1 <= number <= len(given):
        raise Refusal(f"the advice has orders 1 to {len(given)}")
    note(line.live.take(given[number - 1]))


def _advice_sheet(given: list[Advice]) -> Sheet:
    rows = [
        (
            number,
            each.order + f" ({AUTOMATIC})" * each.automatic,
            percent(each.win),
            percent(each.any_death),
            points(each.margin),
        )
        for number, each in enumerate(given, 1)
    ]
    footnote = (
        f"{counting_on(given[0].counts_on)} {ADVICE_ASSUMES} `take` gives the first, and `take 2` the second."
    )
    return sheet(
        f"Advice for {given[0].who}", ["", "Order", "Wins", "A death", "Margin"], rows, footnote.strip()
    )
