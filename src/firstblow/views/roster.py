"""The figures as the referee sees them."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from firstblow.model import ledger
from firstblow.model.belongings import carried
from firstblow.model.creature import Creature
from firstblow.model.enums import Scale, Status
from firstblow.model.fight import Fight
from firstblow.model.figure import NOBODY, Figure
from firstblow.model.line import post_of
from firstblow.packs.resolve.item_lists import printed
from firstblow.views.sheet import Sheet, sheet
from firstblow.views.text.line import ground_in_words
from firstblow.views.text.names import Names
from firstblow.views.text.wording import counted


@dataclass(frozen=True)
class Combatant:
    """`status` is fighting, dead, fled, surrendered, removed, reserve, or the condition that put it out."""

    name: str
    side: str
    hp: int
    max_hp: int
    status: str
    ac: int  # against blows
    missile_ac: int
    weapon: str
    zone: str
    mounted: bool
    conditions: tuple[str, ...]
    engaged: tuple[str, ...]
    momentum: int | None  # in a duel; in a joust it is points
    luck: int | None
    hidden: bool  # from the party
    items: dict[str, int]  # the count or the charges left, by name
    line: str = ""  # front, second rank, waiting or rear, where there is a passage or a rear to guard
    fights_for: str = ""  # a side, if it is summoned or has changed sides


def combatants(fight: Fight, hidden: Collection[int] = ()) -> list[Combatant]:
    unseen = set(hidden)
    return [combatant(fight, each, (each.rider or each).id in unseen) for each in _listed(fight)]


def known_figures(fight: Fight) -> list[Figure]:
    """Those who have come, or wait in reserve."""
    return [figure for figure in fight.figures if figure.status is not Status.ABSENT or figure.reserve]


def _listed(fight: Fight) -> list[Figure]:
    return sorted(known_figures(fight), key=lambda figure: figure.side)


def armour_class(creature: Creature, ascending: bool) -> int:
    """With its magic and its abilities."""
    guard = sum(amount for _, amount in creature.guards)
    return creature.ac + (-guard if ascending else guard)


def warded_class(figure: Figure, is_shot: bool) -> int:
    """Its armour class, with the spells, potions and rings that better it against everybody."""
    ascending, gain = figure.rules.ascending, 0
    for condition in (mark.condition for mark in figure.marks):
        gain += condition.armour_gained(figure.creature, is_shot, ascending)
        gain -= (condition.missile if is_shot else condition.melee) * condition.in_ac
    return armour_class(figure.creature, ascending) + (gain if ascending else -gain)


def ac_in_words(ac: int, missile_ac: int | None) -> str:
    return str(ac) if missile_ac in (ac, None) else f"{ac} ({missile_ac} against missiles)"


def combatant(fight: Fight, figure: Figure, hidden: bool = False) -> Combatant:
    return Combatant(
        name=figure.name,
        side=fight.home_of(figure).name,
        hp=figure.hp,
        max_hp=figure.max_hp,
        status=status_of(figure),
        ac=warded_class(figure, False),
        missile_ac=warded_class(figure, True),
        weapon=arms_of(figure),
        zone=fight.zones[figure.zone],
        mounted=figure.mounted,
        conditions=tuple(mark.condition.name for mark in figure.marks),
        engaged=tuple([foe.name for foe in fight.among(figure.engaged)]),
        momentum=None if figure.rival == NOBODY else figure.momentum,
        luck=luck_of(figure),
        hidden=hidden,
        items=carried(figure.ledger),
        line=line_of(fight, figure),
        fights_for=fights_for(figure, [side.name for side in fight.sides]),
    )


def fights_for(figure: Figure, sides: Sequence[str]) -> str:
    """Of one who is summoned or has changed sides. A side that is not known has no name among `sides`."""
    serves = figure.standing() and (figure.servant or figure.allegiance != figure.side)
    return (sides[figure.allegiance] or "the foe") if serves else ""


def line_of(fight: Fight, figure: Figure) -> str:
    is_held = fight.ending is None and figure.standing() and fight.playing not in (Scale.DUEL, Scale.JOUST)
    return post_of(fight, figure).value if is_held else ""


def arms_of(figure: Figure) -> str:
    weapon, missile = figure.weapon, figure.creature.missile
    in_hand = "natural" if weapon.natural and not weapon.unarmed else weapon.name
    swings = [] if figure.prowess.training is None else figure.prowess.training.swings
    in_hand += "".join(f" and {each.weapon.name}" for each in swings if each.weapon is not None)
    return in_hand if missile is None else f"{in_hand}, {missile.name}"


def status_of(figure: Figure) -> str:
    if figure.status is Status.HELPLESS:
        causes = [mark.condition.name for mark in figure.marks if mark.condition.helpless and mark.lasting()]
        return causes[0] if causes else figure.status.value
    return "reserve" if figure.status is Status.ABSENT else figure.status.value


def roster_sheet(fight: Fight, hidden: Collection[int] = ()) -> Sheet:
    """A column that would say the same of everybody is left out."""
    figures, listed = combatants(fight, hidden), _listed(fight)
    names = Names.of(fight).figures
    score = "Points" if fight.scale is Scale.JOUST else "Momentum"
    columns = {
        "Side": [each.side for each in figures],
        "Figure": [each.name for each in figures],
        "HP": [f"{each.hp}/{each.max_hp}" if each.max_hp else "" for each in figures],
        "AC": [ac_in_words(each.ac, each.missile_ac) for each in figures],
        "Weapon": [each.weapon for each in figures],
        "Zone": [each.zone if len(fight.zones) > 1 else "" for each in figures],
        "Line": [each.line for each in figures],
        score: ["" if each.momentum is None else str(each.momentum) for each in figures],
        "Luck": ["" if each.luck is None else str(each.luck) for each in figures],
        "Spells": [spells_of(each) for each in listed],
        "Items": [", ".join(printed(each.ledger)) for each in listed],
        "Morale": [morale_of(each) for each in listed],
        "State": [
            _state(each, time_left(figure, names)) for each, figure in zip(figures, listed, strict=True)
        ],
        "In melee with": [", ".join(each.engaged) if each.momentum is None else "" for each in figures],
    }
    shown = {heading: cells for heading, cells in columns.items() if any(cells)}
    ground = ground_in_words(fight)
    return sheet(
        "", list(shown), zip(*shown.values(), strict=True), *[f"The ground: {ground}."] * bool(ground)
    )


def luck_of(figure: Figure) -> int | None:
    return figure.score("luck") if figure.rules.luck_burning and figure.creature.character else None


def spells_of(figure: Figure, burns: bool = True) -> str:
    """The slots left at each level; or, where spells are checked, what has been lost and burned."""
    casting = figure.prowess.casting
    if casting is None:
        return ""
    if figure.creature.prepared and figure.rules.spells_forgotten:
        prepared = Counter(figure.creature.prepared)
        unspent = prepared - Counter({name: figure.count(ledger.cast(name)) for name in prepared})
        return ", ".join(name + f" ×{n}" * (n > 1) for name, n in unspent.items()) or "none left"
    if not figure.rules.spell_checks:
        left = [
            max(0, slots - figure.count(ledger.slots_used(level)))
            for level, slots in enumerate(casting.slots, 1)
            if slots
        ]
        return f"{'/'.join(map(str, left))} left" if left else ""
    spent = [f"lost {spell}" for spell in ledger.read_lost(figure.ledger)]
    burned = [name for name in ("strength", "agility", "stamina") if figure.count(ledger.points_down(name))]
    spent += [f"{name.title()} {figure.score(name)}" for name in burned if burns]
    if figure.count(ledger.DISAPPROVAL):
        spent.append(f"disapproval 1-{figure.count(ledger.DISAPPROVAL) + 1}")
    return ", ".join(spent)


def morale_of(figure: Figure) -> str:
    """What the dice must show for it to stay, or "" if it has no check to make."""
    morale, rules = figure.creature.morale, figure.rules
    is_due = figure.standing() or figure.status is Status.ABSENT
    if not (is_due and rules.morale and morale.checks) or figure.rider is not None or figure.warded:
        return ""
    if morale.deserts:
        return "deserts"
    bonus = sum(amount for _, amount in morale.modifiers)
    return f"{morale.number + bonus} or less" if rules.morale_under else f"{morale.number - bonus}+"


def time_left(figure: Figure, names: Mapping[int, str]) -> dict[str, str]:
    """Of each condition that will end, and of dying. Rounds count the present one."""
    left = {}
    for mark in figure.marks:
        if mark.rounds:
            left[mark.condition.name] = f"{counted(mark.rounds, 'round')} left"
        elif names.get(mark.until):
            left[mark.condition.name] = f"until {names[mark.until]}'s turn"
    if figure.status is Status.DYING and figure.rules.bleeding_out:
        left[status_of(figure)] = f"{counted(figure.count(ledger.BLEEDING), 'round')} left"
    elif figure.status is Status.DYING:
        passed, failed = figure.count(ledger.DEATH_SAVES_PASSED), figure.count(ledger.DEATH_SAVES_FAILED)
        left[status_of(figure)] = f"{passed} passed, {failed} failed"
    return left


def with_time_left(state: str, left: Mapping[str, str]) -> str:
    return f"{state} ({left[state]})" if state in left else state


def _state(each: Combatant, left: Mapping[str, str]) -> str:
    state = ["mounted"] * each.mounted + list(each.conditions) if each.status == "fighting" else [each.status]
    serves = [f"fights for {each.fights_for}"] * bool(each.fights_for)
    return ", ".join(["hidden"] * each.hidden + serves + [with_time_left(word, left) for word in state])
