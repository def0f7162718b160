"""Mistakes in notation, and the spellings that may have been meant."""

import re
from typing import Final, final

MODIFIERS: Final[tuple[str, ...]] = ("kh", "kl", "dl", "dh", "ro", "rr", "xo", "mi", "cs", "pl", "ph", "e")
LOOKALIKES: Final = {"o": "0", "l": "1", "i": "1", "w": "d", "s": "d", "f": "d"}
# Swallowed as a label, these would leave a roll that only looks as if it did what was asked.
INSTRUCTIONS: Final = {
    "plus": "+",
    "minus": "-",
    "times": "*",
    "keep": "kh",
    "keep highest": "kh",
    "keep best": "kh",
    "keep lowest": "kl",
    "drop": "dl",
    "drop lowest": "dl",
    "drop highest": "dh",
    "reroll": "ro",
    "explode": "!",
    "exploding": "!",
    "minimum": "mi",
    "adv": "kh",
    "advantage": "kh",
    "dis": "kl",
    "disadvantage": "kl",
}
INSTRUCTION: Final = re.compile(f"({'|'.join(sorted(INSTRUCTIONS, key=len, reverse=True))})(?![a-z'-]) *")
# Letters run into a number, or a modifier with one letter astray.
NEAR_MODIFIER: Final = re.compile(r"[a-z]+[0-9<>=!]|(k[a-z]|[dp][hl]|[kd][hl][a-z]|r[or][a-z](?= *[0-9]))\b")
STRAY_STEP: Final = re.compile(r"(?<=[0-9])((?: *[+-] *[0-9]+)+) *([+-] *[0-9]+d)(?! *[0-9%a-z])")
MORE_NOTATION: Final = re.compile(r"(?<![a-z])[0-9]*d[0-9%]|(?:[+*/<>=]|(?<![a-z])[-x]) *[0-9]")
SUM_TIMES: Final = re.compile(r"[^#\[]*?([0-9]*d[0-9%]+ *[+-] *[0-9]+) *([x*]) *[0-9]")


@final
class Typo(Exception):
    """A mistake at an index of the text, with whole rewritings of the text that might mend it."""

    def __init__(self, at: int, problem: str, mends: list[str]) -> None:
        super().__init__(problem)
        self.at = at
        self.problem = problem
        self.mends = mends


def check_label(text: str, at: int) -> None:
    """Refuse trailing words that look like notation gone wrong."""
    head, label = text[:at], text[at:]
    marked = f"{head}# {label}"
    instruction = INSTRUCTION.match(label)
    if instruction:
        word = instruction.group(1)
        mend = head.rstrip() + INSTRUCTIONS[word] + label[instruction.end() :]
        if word.startswith(("adv", "dis")):
            mend = re.sub(r"\b1?d20", "2d20" + INSTRUCTIONS[word], head.rstrip(), count=1)
        raise Typo(at, f'"{word}" is not notation', [mend, marked])
    if NEAR_MODIFIER.match(label):
        raise Typo(at, f'"{label.split()[0]}" is not a modifier', [*_respellings(text, at), marked])
    more = MORE_NOTATION.search(label)
    if more:
        mend = f"{head.rstrip()}[{label[: more.start()].strip()}]{label[more.start() :]}"
        raise Typo(at + more.start(), "the roll seems to go on after its label", [mend, marked])


def check_multiplier(text: str, written: str) -> None:
    """A module's 2d4+2 x 10 multiplies the whole, where arithmetic would multiply the 2."""
    found = SUM_TIMES.match(text)
    if found and written[found.start(2)] != "*":
        mend = f"{text[: found.start(1)]}({found.group(1)}){text[found.end(1) :]}"
        raise Typo(found.start(2), "this could multiply the whole roll or only its last number", [mend])


def unexpected(text: str, at: int) -> Typo:
    """The slip where the grammar could go no further."""
    head, rest = text[:at], text[at:].rstrip()
    stray = STRAY_STEP.search(text)
    if stray and stray.start(2) < at <= len(text) - len(text[stray.end() :].lstrip()):
        mend = text[: stray.start(1)] + stray.group(2) + stray.group(1) + text[stray.end() :]
        problem = f'"{stray.group(2)}" needs a number of sides, or as a step must come straight after its die'
        return Typo(stray.start(2), problem, [mend])
    if not rest:
        return _unfinished(text.rstrip())
    if rest.startswith("@"):
        return Typo(
            at, "variables are not known here, so write the number", [re.sub(r"@\{?[\w.]*\}?", "1", text)]
        )
    if re.match(r"/[a-z]", rest) and not head.strip():
        return Typo(at, "the only commands are /roll and /r", [re.sub(r"/[a-z]+", "/roll", text, count=1)])
    found = re.match(r"[a-z]+|[0-9]+|.", rest)
    return Typo(at, f'"{found.group() if found else rest}" does not belong there', _mends(text, at))


def _mends(text: str, at: int) -> list[str]:
    """Guesses at what was meant, likeliest first. One that does not apply is empty."""
    head, rest = text[:at], text[at:].rstrip()
    return [
        re.sub(r"- *([0-9]+)([lh])\b", r"d\2\1", text),
        *_respellings(text, at),
        head + LOOKALIKES.get(rest[0], rest[0]) + rest[1:] if rest[1:2].isdigit() or not rest[1:] else "",
        f"{head.rstrip()}+{rest}" if head.endswith(" ") else "",
        f"{head}*{rest}" if rest[0] == "(" else "",
        f"{head} {rest}" if re.match(r"[a-z]{2}", rest) and not head[-1:].isalpha() else "",
        re.sub(r"(?<=[0-9])(?=[a-z]{3})", " ", text),
        re.sub(r"\.[0-9]+", "", text),
        head + rest[1:],
        f"{text.rstrip()}]",
        head.rstrip(" +-*/"),
    ]


def _unfinished(text: str) -> Typo:
    if text.endswith("d"):
        return Typo(len(text), "the die needs its number of sides", [f"{text}6"])
    closers = ")" * (text.count("(") - text.count(")")) + "}" * (text.count("{") - text.count("}"))
    if closers:
        return Typo(len(text), "a bracket is left open", [text + closers, f"{text}1{closers}"])
    return Typo(len(text), "the roll stops short", [text.rstrip(" +-*/x<>="), f"{text}1"])


def _respellings(text: str, at: int) -> list[str]:
    """The text with the word around an index replaced by each modifier that resembles it."""
    for found in re.finditer(r"([a-z]+)([0-9]*)", text):
        if found.start() <= at < found.end(1) and len(found.group(1)) <= 3:
            word, head, tail = found.group(1), text[: found.start()], text[found.end() :]
            close = [each for each in MODIFIERS if sorted(each) == sorted(word) or word.startswith(each)]
            close += [each for each in MODIFIERS if each[0] == word[0] and head[-1:] not in ("", "+", "-")]
            return [head + each + number + tail for number in (found.group(2), "1") for each in close]
    return []
