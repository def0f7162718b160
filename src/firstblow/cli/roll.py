"""`roll` and `strike`."""

from dataclasses import asdict
from fractions import Fraction

import click
from click import option

from firstblow.cli.flags import NUMBER, dice_flag, json_flag, seed_flag
from firstblow.cli.output import note, print_json, say
from firstblow.dice import Dice, parse
from firstblow.errors import Refusal, unknown
from firstblow.play import loose_dice
from firstblow.views.text.wording import percent

BAR = 40
MOST_ROWS = 40  # past this, totals at either end that are too rare to matter are left out
RARE = Fraction(1, 10_000)


faces_flag = dice_flag("Dice rolled at the table: each face, or their sum.")


@click.command(context_settings={"ignore_unknown_options": True})  # since -1d4 is an expression
@click.argument("words", nargs=-1, required=True, metavar="EXPR")
@faces_flag
@seed_flag
@option("--odds", is_flag=True, help="Show the exact chance of each total.")
@json_flag
def roll(words: tuple[str, ...], dice: list[int] | None, seed: int | None, odds: bool, as_json: bool) -> None:
    """Roll dice, or show their odds.

    EXPR is such as 2d6+1, 4d6kh3, d20+1d or 2-7.
    """
    for word in words:
        if word.startswith("--") and word[2:3].isalpha():
            raise unknown("flag", word, [each.opts[0] for each in roll.params[1:]])
    if odds and dice is not None:
        raise Refusal("--odds shows every total, so it takes no --dice")
    expression = parse(" ".join(words))
    if odds and as_json:
        about = {"expression": expression.text, "reading": expression.reading, "mean": expression.mean()}
        print_json(about | {"distribution": _fractions(expression.distribution())})
    elif odds:
        _print_distribution(expression)
    elif as_json:
        print_json(asdict(loose_dice.roll(expression, dice, seed)))
    else:
        thrown = loose_dice.roll(expression, dice, seed)
        say(f"{thrown.reading}: {thrown.working} = {thrown.total}")


def _fractions(chances: dict[int, Fraction] | dict[str, Fraction]) -> dict[str, str]:
    return {str(key): f"{chance.numerator}/{chance.denominator}" for key, chance in chances.items()}


def _print_distribution(dice: Dice) -> None:
    chances = dice.distribution()
    likeliest, or_more, shown = max(chances.values()), Fraction(1), 0
    say(f"{dice.reading}: mean {dice.mean():.2f}")
    print(f"{'total':>6}  {'chance':>7}  {'or more':>7}")
    for total, chance in chances.items():
        if len(chances) <= MOST_ROWS or min(or_more, 1 - or_more + chance) >= RARE:
            bar = "#" * round(BAR * chance / likeliest)
            print(f"{total:>6}  {percent(chance, 2):>7}  {percent(or_more, 2):>7}  {bar}".rstrip())
            shown += 1
        or_more -= chance
    if shown < len(chances):
        print(f"{len(chances) - shown} rarer totals are left out; --json gives them all.")


@click.command()
@option("--rank", required=True, metavar="RANK", help='With its modifier: "Hero-1", "Superhero+1", "Wizard".')
@option(
    "--target",
    type=NUMBER,
    required=True,
    metavar="N",
    help="The referee's number: over it succeeds, equal is partial.",
)
@option("--bonus", type=NUMBER, default=0, metavar="N", help="Magic that applies.")
@faces_flag
@seed_flag
@json_flag
def strike(
    rank: str, target: int, bonus: int, dice: list[int] | None, seed: int | None, as_json: bool
) -> None:
    """Roll a hero's feat on 2d6, and show its odds.

    This is the fantastic strike: one roll at a monster, or at any great deed.
    """
    from firstblow.play import lone_feat

    made = lone_feat.strike(rank, target, bonus=bonus, dice=dice, seed=seed)
    note([made.warning] if made.warning else [])
    if as_json:
        print_json(asdict(made) | {"odds": _fractions(made.odds)})
        return
    say("\n".join(lone_feat.in_words(made)))
