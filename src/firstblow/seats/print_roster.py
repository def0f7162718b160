"""The figures of a printed sheet, as they now stand: a row for each kind that fights, and a list of the rest."""

from collections import Counter
from dataclasses import dataclass

from firstblow.dice import Dice
from firstblow.model.enums import Status, Why
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.roll import Roll
from firstblow.play.fight_state import FightState
from firstblow.rules.common.blow import Blow
from firstblow.rules.common.hits import add_force
from firstblow.rules.common.luck import modifier_lost
from firstblow.rules.common.spell_limits import BURNABLE, may_spellburn
from firstblow.rules.tactical.deadlock import as_it_begins
from firstblow.views.battlefield import unit_summary
from firstblow.views.roster import (
    armour_class,
    luck_of,
    morale_of,
    spells_of,
    status_of,
    time_left,
    with_time_left,
)
from firstblow.views.text.specials import specials
from firstblow.views.text.wording import listed

MOST_ATTACKS = 6
MEDIUM_RANGE = 1
AT_ANYONES_MERCY = (Status.HELPLESS, Status.DYING, Status.SURRENDERED)


@dataclass
class PrintRow:
    name: str
    side: str
    place: int  # of its side
    ac: int
    arms: str
    saves: str
    morale: str
    notes: str
    hit_points: list[tuple[str, str]]  # each figure's label, and what is written in its box


@dataclass
class Kind:
    """Figures whose numbers are all the same. `model` is one of them unhurt and on its feet, which can parry."""

    name: str
    model: Figure
    figures: list[Figure]


def kinds_of(fight: Fight) -> list[Kind]:
    """Of those who are fighting, or whom a later stage will bring."""
    alike: dict[object, list[Figure]] = {}
    for each in fight.figures:
        if each.standing() or (each.status is Status.ABSENT and each.stage > fight.stage):
            scores = tuple(each.score(ability) for ability in BURNABLE)
            alike.setdefault(
                (id(each.creature), each.drained, each.wielding, each.mounted, scores), []
            ).append(each)
    rows = Counter(id(crowd[0].creature) for crowd in alike.values())
    kinds = []
    for crowd in alike.values():
        is_odd_one = len(crowd) == 1 and rows[id(crowd[0].creature)] > 1
        kinds.append(Kind(crowd[0].name if is_odd_one else crowd[0].creature.name, _model(crowd[0]), crowd))
    return sorted(kinds, key=lambda kind: kind.model.side)


def _model(figure: Figure) -> Figure:
    model = as_it_begins(figure, figure.form)
    if figure.status is not Status.ABSENT:
        model.drained, model.wielding, model.mounted = figure.drained, figure.wielding, figure.mounted
    model.status, model.ledger = Status.FIGHTING, dict(figure.ledger)
    model.refresh()
    return model


def print_row(state: FightState, kind: Kind, names: dict[int, str]) -> PrintRow:
    first, model = kind.figures[0], kind.model
    creature, rules = model.creature, model.rules
    ac = armour_class(creature, True) if rules.ascending else creature.ac
    notes = ["to come"] * (first.status is Status.ABSENT) + [specials(state.roster.data_of(first))]
    return PrintRow(
        name=kind.name,
        side=state.fight.side_of(first).name,
        place=first.side,
        ac=ac + (modifier_lost(model, "agility") if rules.ability_loss else 0),
        arms=_arms(model),
        saves="/".join(
            f"{each:+d}" if rules.saves_against_dc else str(each) for each in model.prowess.saves.values()
        ),
        morale=morale_of(first),
        notes="; ".join(
            filter(None, [*notes, *_conditions(kind.figures, names), *_abilities(model), *creature.unplayed])
        ),
        hit_points=[_box(each, len(kind.figures) > 1) for each in kind.figures],
    )


def _box(figure: Figure, numbered: bool) -> tuple[str, str]:
    """One who is yet to come may have only its hit dice."""
    hp = figure.given_hp if figure.status is Status.ABSENT else figure.hp
    label = figure.name.removeprefix(figure.creature.name).strip() * numbered
    return label, str(hp or figure.creature.hit_dice.text)


def _conditions(figures: list[Figure], names: dict[int, str]) -> list[str]:
    bearers: dict[str, list[str]] = {}
    for figure in figures:
        left = time_left(figure, names)
        for mark in figure.marks:
            bearers.setdefault(with_time_left(mark.condition.name, left), []).append(figure.name)
    return [
        condition if len(who) == len(figures) else f"{listed(who)} {condition}"
        for condition, who in bearers.items()
    ]


def _arms(figure: Figure) -> str:
    weapon, missile = figure.weapon, figure.creature.missile
    blows = [
        Blow(Why.BLOW, figure, figure, nth) for nth in range(len(figure.creature.attacks[:MOST_ATTACKS]))
    ]
    arms = [f"{weapon.name * (not weapon.natural)} {'/'.join(map(_damage, blows))}"]
    if missile is not None:
        shot = Blow(Why.SHOT, figure, figure, 0)
        shot.band = MEDIUM_RANGE
        arms.append(f"{missile.name} {_damage(shot)}")
    return ", ".join(each.strip(" /") for each in arms)


def _damage(blow: Blow) -> str:
    """With all that the rules add to it, such as Strength and magic."""
    striker, weapon = blow.striker, blow.weapon()
    dice: Dice | None = weapon.damage or blow.attack.damage
    if dice is None or striker.rules.hit_kills:
        return "" if striker.rules.hit_kills else "touch"
    roll, training = Roll(False), striker.prowess.training
    add_force(roll, blow, weapon)
    has_deed = training is not None and training.deed is not None
    return dice.text + f"{roll.bonus:+d}" * (roll.bonus != 0) + "+deed" * has_deed


def _abilities(figure: Figure) -> list[str]:
    """What a character rolls or spends besides its blows."""
    training, casting, rules = figure.prowess.training, figure.prowess.casting, figure.rules
    notes = []
    if "strength" in figure.creature.scores and not may_spellburn(figure):
        notes.append(f"Strength {figure.score('strength')}")
    if (luck := luck_of(figure)) is not None:
        notes.append(f"Luck {luck}")
    if training is not None and training.deed is not None:
        notes.append(f"deed die {training.deed.text}")
    if casting is not None and rules.spell_checks:
        notes.append(f"spell check {sum(amount for _, amount in casting.modifiers):+d}")
    if may_spellburn(figure):
        notes.append(
            "spellburn from " + ", ".join(f"{each.title()} {figure.score(each)}" for each in BURNABLE)
        )
    if spells := spells_of(figure, burns=False):
        notes.append(f"spells: {spells}")
    return notes


def out_of_the_fight(fight: Fight, names: dict[int, str]) -> dict[str, list[str]]:
    """By what became of them. Those who may yet be roused or slain have their hit points."""
    fates: dict[str, list[str]] = {}
    for each in fight.figures:
        if not each.standing() and each.status is not Status.ABSENT:
            hp = f" ({each.hp} hp)" * (each.status in AT_ANYONES_MERCY and each.hp > 0)
            fates.setdefault(with_time_left(status_of(each), time_left(each, names)), []).append(
                each.name + hp
            )
    for unit in fight.battle.units:
        if unit.status not in (Status.FIGHTING, Status.ABSENT):
            fates.setdefault(unit_summary(fight, unit).status, []).append(unit.name)
    return fates
