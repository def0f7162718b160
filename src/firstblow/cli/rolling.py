"""`roll` and `strike`."""

from fractions import Fraction

from firstblow.cli.output import harmless, print_json, read_dice, remark
from firstblow.dice import Dice, parse
from firstblow.errors import Refusal, unknown
from firstblow.referee.dice_cup import throw

BAR = 40
MOST_ROWS = 40  # past this, totals at either end that are too rare to matter are left out
RARE = Fraction(1, 10_000)
FLAGS = ["--dice", "--seed", "--odds", "--json"]
RESULTS = {"success": "Success.", "partial": "Partial success.", "failure": "Failure: the stakes fall."}


def roll(words: tuple[str, ...], typed: str | None, seed: int | None, odds: bool, as_json: bool) -> None:
    for word in words:
        if word.startswith("--") and word[2:3].isalpha():
            raise unknown("flag", word, FLAGS)
    if odds and typed is not None:
        raise Refusal("--odds shows every total, so it takes no --dice")
    dice = parse(" ".join(words))
    about = {"expression": dice.text, "reading": dice.reading}
    if odds and as_json:
        print_json({**about, "mean": dice.mean(), "distribution": _fractions(dice.distribution())})
    elif odds:
        _print_distribution(dice)
    else:
        thrown = throw(dice, None if typed is None else read_dice(typed), seed)
        if as_json:
            print_json({**about, "total": thrown.total, "dice": thrown.faces, "working": thrown.working})
        else:
            print(harmless(f"{dice.reading}: {thrown.working} = {thrown.total}"))


def _fractions(chances: dict[int, Fraction] | dict[str, Fraction]) -> dict[str, str]:
    return {str(key): f"{chance.numerator}/{chance.denominator}" for key, chance in chances.items()}


def _percent(chance: Fraction) -> str:
    """Only what is certain or impossible reads as 100% or 0%."""
    shown = f"{float(chance):.2%}"
    return shown if chance in (0, 1) else {"0.00%": "<0.01%", "100.00%": ">99.99%"}.get(shown, shown)


def _print_distribution(dice: Dice) -> None:
    chances = dice.distribution()
    likeliest, or_more, shown = max(chances.values()), Fraction(1), 0
    print(harmless(f"{dice.reading}: mean {dice.mean():.2f}"))
    print(f"{'total':>6}  {'chance':>7}  {'or more':>7}")
    for total, chance in chances.items():
        if len(chances) <= MOST_ROWS or min(or_more, 1 - or_more + chance) >= RARE:
            bar = "#" * round(BAR * chance / likeliest)
            print(f"{total:>6}  {_percent(chance):>7}  {_percent(or_more):>7}  {bar}".rstrip())
            shown += 1
        or_more -= chance
    if shown < len(chances):
        print(f"{len(chances) - shown} rarer totals are left out; --json gives them all.")


def strike(rank: str, target: int, bonus: int, typed: str | None, seed: int | None, as_json: bool) -> None:
    from firstblow.referee.lone_strike import strike as make_strike

    made = make_strike(rank, target, bonus=bonus, dice=None if typed is None else read_dice(typed), seed=seed)
    remark([made.warning] if made.warning else [])
    if as_json:
        shown = {"dice": made.faces, "modifier": made.modifier, "total": made.total, "warning": made.warning}
        print_json({"odds": _fractions(made.odds), "result": made.result, "target": target, **shown})
        return
    modifier = f"{made.modifier:+d}" if made.modifier else ""
    odds = ", ".join(
        f"{name} {chance * 36} in 36 ({float(chance):.0%})" for name, chance in made.odds.items()
    )
    print(f"2d6{modifier}, needs over {target}: {odds}")
    print(
        f"Rolled {' + '.join(map(str, made.faces))}{f', {modifier}' if modifier else ''} = {made.total}.",
        end=" ",
    )
    print(RESULTS[made.result])
