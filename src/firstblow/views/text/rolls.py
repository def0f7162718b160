"""A roll in words: what it needs and why, and then its working."""

import re

from firstblow.dice import parse_damage
from firstblow.model.enums import THROWN, Sense, Why
from firstblow.model.events import Rolled
from firstblow.model.questions import Terms
from firstblow.model.ruleset import CANNOT
from firstblow.model.unit import FIRST_UNIT
from firstblow.views.text.names import Names
from firstblow.views.text.wording import counted, listed, percent

HEADINGS = {
    Why.NUMBER: "{who}, how many of {detail}",
    Why.HIT_POINTS: "{who}, hit points",
    Why.SURPRISE: "{who}, surprise",
    Why.KEEP_GRIP: "{who} keeps hold of the weapon",
    Why.INITIATIVE: "{who}, initiative",
    Why.BLOW: "{who} at {whom}",
    Why.RIPOSTE: "{who}, riposte at {whom}",
    Why.SPEED_BLOW: "{who}, speed blow at {whom}",
    Why.PARTING_BLOW: "{who}, parting blow at {whom}",
    Why.SHOT: "{who} shoots at {whom}",
    Why.FANTASY_TABLE: "{who} at {whom}, on the Fantasy Combat Table",
    Why.FEAT: "{who}, fantastic strike at {whom} ({detail})",
    Why.BREATH: "{who} breathes",
    Why.DAMAGE: "{who}, damage to {whom}",
    Why.SAVE: "{who} saves against {detail}",
    Why.FALL: "{who} falls",
    Why.MORALE: "{who}, morale",
    Why.CHASE: "{who}, the chase",
    Why.DEED: "{who}, deed die",
    Why.TABLE: "{who}, {detail}",
    Why.FUMBLE: "{who}, fumble",
    Why.CORRUPTION: "{who}, {detail}",
    Why.LUCK_DIE: "{who}, Luck die",
    Why.RECOVERY: "{who} is rolled over: Luck check",
    Why.CONTEST: "{who}, contest ({detail})",
    Why.SPELL: "{who}, spell check for {detail}",
    Why.SPELL_DUEL: "{who}, spell duel with {whom}",
    Why.DISTURBANCE: "{who}, the disturbance of equal spells",
    Why.WEAKENING: "{who}, weakening of {detail}",
    Why.STRENGTHENING: "{who}, strengthening of {detail}",
    Why.BOND: "{who}, the bond with the patron",
    Why.TAINT: "{who}, the patron's taint",
    Why.STRAY: "{who}, does the attack stray",
    Why.TURNING: "{who} turns {whom}",
    Why.AFFECTED: "{who}, number affected by {detail}",
    Why.WITHSTAND: "{who}'s {detail} keeps its magic",
    Why.POWER: "{who}, the chance of {detail}",
    Why.BROUGHT: "{who}, how many come of {detail}",
    Why.DURATION: "{who}, rounds of {detail}",
    Why.DISPEL: "{who}, to dispel {detail} from {whom}",
    Why.HIT_DICE: "{who}, hit dice affected by {detail}",
    Why.HEALING: "{who}, healing by {detail}",
    Why.CLASH: "The attacks are equal: a clash",
    Why.BIND: "{who} wins the bind (strike, disarm, knock prone)",
    Why.FLURRY: "The flurry's exchanges",
    Why.CHECK: "{who}, {detail} check",
    Why.SKILL: "{who}, {detail}",
    Why.SECRET_SKILL: "{who}, {detail}, in secret",
    Why.LUCK_CHECK: "{who}, Luck check",
    Why.SEEK: "{who} looks for an opening in {whom}",
    Why.SINGLE_ROLL: "{who}, the single roll at {whom}",
    Why.QUICK: "{who}, quick combat",
    Why.HANDFUL: "{who} against {whom}",
    Why.VOLLEY: "{who}, volley at {whom}",
    Why.HASTE: "{who}, die for shooting after a long move",
    Why.SCATTER: "{who}, the {detail} die",
    Why.COUNTER_SPELL: "{who}, counter-spell against {whom}",
    Why.CHAMPIONS: "{who}, single combat with {whom}",
    Why.STAND: "{who}, standing the charge of {whom}",
    Why.STABILITY: "{who}, morale for {detail}",
    Why.POST_MELEE: "{who}, post-melee die",
    Why.RALLY: "{who}, rally",
    Why.RECHARGE: "{who}, does the breath recharge",
    Why.DEATH_SAVE: "{who}, death save",
}
VERDICTS = {  # on passing, and on failing
    Why.SURPRISE: ("surprised", "not surprised"),
    Why.KEEP_GRIP: ("holds on", "lets go"),
    Why.FANTASY_TABLE: ("slays", "no effect"),
    Why.FEAT: ("success", "failure"),
    Why.BREATH: ("it does", "it does not"),
    Why.WITHSTAND: ("it does", "it does not"),
    Why.SAVE: ("saved", "failed"),
    Why.CHECK: ("passed", "failed"),
    Why.SKILL: ("success", "failure"),
    Why.SECRET_SKILL: ("success", "failure"),
    Why.DEATH_SAVE: ("passed", "failed"),
    Why.RECHARGE: ("it does", "it does not"),
    Why.SEEK: ("done", "not yet"),
    Why.SINGLE_ROLL: ("success", "failure"),
    Why.HANDFUL: ("kill", "no kill"),
    Why.VOLLEY: ("high", "low"),
    Why.COUNTER_SPELL: ("countered", "not countered"),
    Why.CHAMPIONS: ("slays", "no effect"),
    Why.STAND: ("they stand", "they give way"),
    Why.STABILITY: ("they stay", "they break"),
    Why.RALLY: ("they rally", "they run on"),
    Why.LUCK_CHECK: ("lucky", "unlucky"),
    Why.RECOVERY: ("alive", "dead"),
    Why.SPELL: ("cast", "failed"),
    Why.TAINT: ("tainted", "untouched"),
    Why.STRAY: ("it strays at an ally", "it flies wide"),
    Why.TURNING: ("turned", "not turned"),
    Why.MORALE: ("they stay", "they break"),
}
TIES = {Why.FANTASY_TABLE: "drives back", Why.CHAMPIONS: "drives back", Why.FEAT: "partial success"}
OWN_SAVES = {"fort": "Fortitude", "ref": "Reflex", "will": "Will"}  # named for the saver, not for the threat
HANDFUL = re.compile(r"(\d+)d6cs>=(\d)")


def heading(names: Names, terms: Terms) -> str:
    who = names.sides[terms.side] if terms.who is None else names.figures[terms.who]
    if terms.why is Why.MORALE and terms.detail:
        who = f"{who} ({terms.detail})"
    if terms.why is Why.DAMAGE and terms.detail:
        return f"{who}, damage ({terms.detail})"
    whom = "" if terms.whom is None else names.figures[terms.whom]
    if terms.why is Why.SAVE and terms.who is not None and terms.who >= FIRST_UNIT:
        return f"{who}, save against {terms.detail}"
    if terms.why is Why.SAVE and terms.detail in OWN_SAVES:
        return f"{who}, {OWN_SAVES[terms.detail]} save"
    if terms.why is Why.SHOT and terms.detail == THROWN:
        return f"{who} throws at {whom}"
    if terms.why is Why.SEEK and terms.detail:
        return f"{who} tries for an opening ({terms.detail})"
    if terms.why is Why.HANDFUL and terms.detail:
        whom = f"{whom} ({terms.detail})"
    again = f" {terms.detail}" if terms.why in (Why.INITIATIVE, Why.CHASE) and terms.detail else ""
    return HEADINGS[terms.why].format(who=who, whom=whom, detail=terms.detail) + again


def needs(terms: Terms) -> str:
    if terms.number is None:
        handful = HANDFUL.fullmatch(terms.dice)
        return (
            terms.dice
            if handful is None
            else f"{handful[1]} dice, killing on {handful[2]}{'+' * (handful[2] != '6')}"
        )
    if terms.number >= CANNOT:
        return "cannot get through at this range"
    wording = {Sense.AT_LEAST: "{}", Sense.AT_MOST: "{} or less", Sense.OVER: "over {}"}[terms.sense]
    return f"needs {wording.format(terms.number)} on {terms.dice}"


def modifiers(terms: Terms) -> list[str]:
    """As they change the roll: where low is good, a bonus is taken off."""
    sign = -1 if terms.sense is Sense.AT_MOST else 1
    return [f"{amount * sign:+d} {label}" for label, amount in terms.modifiers]


def reasons(terms: Terms) -> list[str]:
    """How a unit's dice were counted. What adds dice, or adds to them, has its sign."""
    signed = ("dice for", "on each die")
    return [f"{amount:{'+' * label.startswith(signed)}d} {label}" for label, amount in terms.working]


def _counted(terms: Terms) -> str:
    return f" ({', '.join(reasons(terms))})" if terms.working else ""


def _sum_needed(terms: Terms, number: int) -> int:
    """The worst that the dice may show by arithmetic alone."""
    bonus = sum(amount for _, amount in terms.modifiers)
    return number + bonus if terms.sense is Sense.AT_MOST else number - bonus + (terms.sense is Sense.OVER)


def edge(terms: Terms) -> int | None:
    """The worst that the dice may show and pass, if any will. A natural may pass or fail against the arithmetic."""
    if terms.number is None or not terms.chance:
        return None
    dice, needed = parse_damage(terms.dice), _sum_needed(terms, terms.number)
    if terms.sense is Sense.AT_MOST:
        return needed
    return min(max(needed, dice.lowest + (terms.chance < 1)), dice.highest)


def long_shot(terms: Terms) -> str:
    """What to add to a number that the dice cannot reach."""
    if terms.number is None or terms.number >= CANNOT:
        return ""
    worst = edge(terms)
    if worst is None:
        return "out of reach"
    return f"only a natural {worst}" if worst < _sum_needed(terms, terms.number) else ""


def announce(names: Names, terms: Terms) -> str:
    """ "Spearman at Eustace: needs 10 on 2d6, -2 parry, 3%"."""
    chance = [] if terms.chance is None else [percent(terms.chance)]
    if remark := long_shot(terms):
        chance = [f"{each} ({remark})" for each in chance]
    return (
        f"{heading(names, terms)}: {', '.join([needs(terms) + _counted(terms), *modifiers(terms), *chance])}"
    )


def verdicts(terms: Terms) -> tuple[str, str]:
    only_hits = terms.why is Why.FANTASY_TABLE and terms.sense is not Sense.OVER
    return ("hit", "miss") if only_hits else VERDICTS.get(terms.why, ("hit", "miss"))


def verdict(event: Rolled) -> str:
    terms = event.terms
    if terms.sense is Sense.OVER and event.total == terms.number:
        return TIES[terms.why]
    return verdicts(terms)[0 if event.passed else 1]


def _by_a_natural(event: Rolled) -> str:
    """Where the total alone would have gone the other way."""
    terms = event.terms
    if terms.number is None or event.natural is None or terms.sense is Sense.AT_MOST:
        return ""
    reaches = event.natural >= _sum_needed(terms, terms.number)
    return "" if reaches == event.passed else f", on a natural {event.natural}"


def rolled(event: Rolled) -> str:
    """The table's dice are rolled, and the program's are auto-rolled."""
    return "rolled" if event.by == "table" else "auto-rolled"


def _shown(event: Rolled) -> list[str]:
    """What the dice showed, and then what their own notation makes of that."""
    faces, total = [str(face) for face in event.faces], sum(event.faces)
    each = f" ({', '.join(faces)})" if len(faces) > 1 else ""
    if total == event.natural or not faces:
        return [f"{event.natural}{each}"]
    if plus := parse_damage(event.terms.dice).modifier():
        return [f"{total}{each}", f"{plus:+d}"]
    return [f"{listed(faces)}, which makes {event.natural}"]


def working(event: Rolled) -> str:
    if event.terms.why is Why.HANDFUL and event.passed is None:
        added = f", {', '.join(modifiers(event.terms))}" if event.terms.modifiers else ""
        return f"{rolled(event)} {counted(event.natural or 0, 'hit')}{added}"
    parts = [*_shown(event), *modifiers(event.terms)]
    return f"{rolled(event)} {', '.join(parts)}" + f" = {event.total}" * (len(parts) > 1)


def report(names: Names, event: Rolled) -> str:
    start = f"{heading(names, event.terms)}: {needs(event.terms)}{_counted(event.terms)}"
    if event.skipped:
        return f"{start}; {'cancelled by Luck' if event.by == 'auto' else 'skipped by the referee'}."
    if event.natural is None:
        return f"{start}; the referee rules: {verdict(event)}."
    result = "" if event.passed is None else f": {verdict(event)}{_by_a_natural(event)}"
    return f"{start}; {working(event)}{result}."
