"""Surprise, initiative, rates of attack, heads and regeneration."""

from firstblow.importers.adapting.abilities.ability import AMOUNT, Ability, Keys, Reading, dice
from firstblow.importers.statblock.text import pattern

IN_SIX = r"(?:on )?(?:an? )?(?:roll of )?(?:1 ?(?:-|to) ?([1-6])|([1-6])(?:[- ]in[- ]6|/6)|(1))(?![\d%d])"
SURPRISED = pattern(rf"\bsurprised (?:only )?{IN_SIX}")
SURPRISES = pattern(rf"\bsurprises?\b(?::| (?:foes|opponents|others|victims|prey))? \(?{IN_SIX}")
WHERE = pattern(r", (?:when|in|unless|if) [^,.]{1,60}")
LAST = pattern(
    r"initiative: always lose|always (?:loses? (?:the )?initiative|(?:attacks?|acts?|strikes?|goes|go) last)|"
    r"^(?:attacks?|strikes?|acts?) last$"
)
FIRST = pattern(
    r"always (?:(?:gains?|wins?) (?:the )?initiative|(?:attacks?|acts?|strikes?) first)(?! in the| with)"
)
IN_TWO_ROUNDS = pattern(r"^([13579]) attacks every 2 rounds$")
HEADS = pattern(
    r"(?:every|each) (\d{1,3}) ?(?:hp|hit points|points)[^.]{0,30}\bhead\b|(\d{1,3}) ?(?:hp|"
    r"hit points) (?:per|a|each) head"
)
DAYLIGHT = pattern(
    r"(?<!\w)(-\d) (?:penalty )?(?:to[- ]hit|to attacks?) in (?:full |bright )?(?:day|sun)light"
)
REGAINS = pattern(
    r"\b(?:regain|regenerat|gain|heal)\w{0,3}(?::| at (?:a|the) rate of)? \(?(\d{1,3}) ?(?:hps?|hit points?|points?)"
)
EVERY_ROUND = pattern(
    r"(?:per|each|a|every|/) ?(?:melee )?(?:round|rnd|rd)\b|start of (?:each of )?its turns?"
)
DELAY = pattern(r"(\d{1,2}) rounds after|after (\d{1,2}) rounds")
RISES = pattern(rf"regenerate and (?:fight|rise) again (?:in|after) {AMOUNT} rounds")
SEARED = pattern(
    r"(?:cannot|can't|does not|do not|doesn't) regenerate|\b(?:except|unless|stops?|"
    r"prevents?)\b[^.]{0,40}regenerat|regenerat[^.]{0,60}\b(?:except|unless)"
)
CLUMSY = pattern(r"^attack penalty: (-\d) (?:penalty )?(?:on|to) all\b")
UNSEEN = pattern(r"(?:naturally |always |permanently )invisible|^invisible$|^invisibility$")
DISPLACED = pattern(r"^displacement\b")


def read_surprise(ability: Ability) -> Reading | None:
    for key, cue in (("surprised_on", SURPRISED), ("surprises_on", SURPRISES)):
        if found := cue.search(ability.words):
            where = WHERE.match(ability.words, found.end())
            guess = f"its surprise is played always, though it is printed for{where[0][1:]}" if where else ""
            return Reading({key: int(found[1] or found[2] or found[3])}, guess=guess)
    return None


def read_habit(ability: Ability) -> Reading | None:
    words = ability.words
    if LAST.search(words) or FIRST.search(words):
        return Reading({"acts": "last" if LAST.search(words) else "first"})
    if rate := IN_TWO_ROUNDS.match(words):
        power = "slow attack" if rate[1] == "1" else "extra attack"
        return Reading(power={"name": power, "like": power, "when": "each round"})
    if heads := HEADS.search(words):
        return Reading({"hp_a_head": int(heads[1] or heads[2])})
    if daylight := DAYLIGHT.search(words):
        return Reading({"daylight": int(daylight[1])})
    if clumsy := CLUMSY.search(words):
        return Reading({"attack": int(clumsy[1])})
    for cue, condition in ((UNSEEN, "invisible"), (DISPLACED, "displaced")):
        if cue.search(words) and not ability.in_prose:
            return Reading(power={"when": "at the start", "condition": condition})
    return None


def read_regeneration(ability: Ability) -> Reading | None:
    """Its rate, its return from death and what stops it may be three paragraphs."""
    words, keys, power = ability.words, Keys(), Keys()
    if "regen" not in f"{ability.name.lower()} {words}":
        return None
    if (rate := REGAINS.search(words)) and EVERY_ROUND.search(words):
        delay = DELAY.search(words)
        keys = {"regenerates": int(rate[1])} | (
            {"regenerates_after": max(0, int(delay[1] or delay[2]) - 1)} if delay else {}
        )
    if rises := RISES.search(words):
        keys["rises"] = dice(rises[1])
    if SEARED.search(words) and (
        by := [each for each in ("fire", "acid", "cold", "lightning") if each in words]
    ):
        power = {"name": "searing", "when": "when struck", "by": by, "sears": True}
    return Reading(keys, power) if keys or power else None


def with_rising(keys: Keys) -> None:
    """Regeneration that raises the slain is a power, and has no key of its own."""
    if (rises := keys.pop("rises", None)) and "regenerates" in keys:
        healing = {
            "points": keys.pop("regenerates"),
            "after": keys.pop("regenerates_after", 0),
            "rises": rises,
        }
        keys.setdefault("powers", []).append(
            {"name": "regeneration", "when": "each round", "regenerates": healing}
        )
