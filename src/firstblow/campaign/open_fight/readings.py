"""A character's figure, read in the counts that outlast a fight."""

from collections import Counter
from dataclasses import dataclass

from firstblow.encounters.roster import Roster
from firstblow.model import ledger
from firstblow.model.enums import Status
from firstblow.model.figure import AVERAGE, Figure
from firstblow.packs.toml.document import TomlTable
from firstblow.rules.common.lasting import abilities_in_play, boons_of, full_hp_of, lasting_of, wounds_of
from firstblow.store.party_changes import DEAD, FULL_HP, LASTING, LEVELS, POINTS, SCARS, WOUNDS, Toll

Counts = Counter[str]


@dataclass(frozen=True)
class Reading:
    """What is above the sheet's full numbers stays in the fight, and the dying count as having 1 hit point."""

    wounds: int
    dead: bool
    scores: dict[str, int]
    scars: dict[str, int]
    level: int
    full: int  # its hit points when unhurt
    lasting: dict[str, int]

    def counts(self) -> Counts:
        points = {f"{POINTS} {ability}": -score for ability, score in self.scores.items()}
        scars = {f"{SCARS} {ability}": each for ability, each in self.scars.items()}
        lasting = {LASTING + key: each for key, each in self.lasting.items()}
        life = {WOUNDS: self.wounds, DEAD: int(self.dead), LEVELS: -self.level, FULL_HP: -self.full}
        return Counter(life | points | scars | lasting)


def less(counts: Counts, *others: Counts | dict[str, int]) -> Counts:
    """Unlike a Counter's own minus, it keeps what is negative."""
    left = Counter(counts)
    for each in others:
        left.subtract(each)
    return Counter({key: count for key, count in left.items() if count})


def sheet_given(roster: Roster, figure: Figure) -> TomlTable:
    """Its character's sheet, as the fight last heard of it."""
    forms = [each for each in roster.blueprint.revisions if each.who == figure.id][: figure.form]
    return next((each.sheet for each in reversed(forms) if each.sheet), roster.members[figure.crowd])


def as_fielded(roster: Roster, figure: Figure) -> Reading:
    spent, scores = dict(figure.given_spent), figure.forms[0][1].scores
    now = {each: scores.get(each, AVERAGE) - spent.get(each, 0) for each in abilities_in_play(figure)}
    level, full = roster.members[figure.crowd].get("level", 1), figure.given_hp
    wounds = wounds_of(figure, full, full - figure.given_wounds)
    return Reading(wounds, False, now, {}, level, full, dict(figure.given_lasting))


def as_it_stands(roster: Roster, figure: Figure) -> Reading:
    if figure.status is Status.ABSENT:
        return as_fielded(roster, figure)
    abilities, best, sheet = abilities_in_play(figure), figure.creature.scores, sheet_given(roster, figure)
    full = full_hp_of(figure, sheet["hp"])
    return Reading(
        wounds_of(figure, full, figure.hp),
        figure.status is Status.DEAD,
        {each: max(0, min(figure.score(each), best.get(each, AVERAGE))) for each in abilities},
        {each: figure.count(ledger.scars(each)) for each in abilities},
        sheet.get("level", 1) - figure.drained,
        full,
        lasting_of(figure) | boons_of(roster.fight, figure),
    )


def toll_of(who: str, fight: str, figure: Figure, counts: Counts) -> Toll:
    training = figure.prowess.training
    return Toll(who, fight, dict(counts), training is not None and training.luck_returns)
