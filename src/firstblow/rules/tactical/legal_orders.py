"""All that is open to a figure as it declares, for a screen to offer."""

from firstblow.model.enums import Action, OpeningState
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.questions import LegalOrders
from firstblow.rules.common.boss_openings import bosses_facing, openings_of, those
from firstblow.rules.common.matchups import blows_against
from firstblow.rules.common.spell_limits import BURNABLE, castable, may_spellburn
from firstblow.rules.tactical.declarations import (
    could_charge,
    foes_of,
    has_deed_die,
    lies_helpless,
    why_not_act,
    why_not_target,
)
from firstblow.rules.tactical.intentions import may_intend
from firstblow.rules.tactical.item_limits import usable
from firstblow.rules.tactical.parry import NO_PARRY, parry_against


def legal_orders(fight: Fight, figure: Figure, before_initiative: bool = False) -> LegalOrders:
    actions = [each for each in Action if not before_initiative or may_intend(fight, figure, each)]
    items = [item.name for item in usable(figure)] if len(figure.ledger) else []
    if not items and Action.USE in actions:
        actions.remove(Action.USE)
    foes, bosses = foes_of(fight, figure), bosses_facing(fight, figure)
    marks = foes + [
        each for each in fight.figures if lies_helpless(figure, each) and not fight.hides(each, figure)
    ]
    openings = [
        openings_of(boss)[each].name for boss in bosses for each in those(boss, OpeningState.REVEALED)
    ]
    return LegalOrders(
        figure.id,
        tuple([action for action in actions if not why_not_act(fight, figure, action)]),
        tuple([(foe.id, blows_against(figure, foe)) for foe in marks if not why_not_target(figure, foe)]),
        tuple([foe.id for foe in foes if parry_against(figure, foe) != NO_PARRY]),
        tuple([(spell.name, spell.at) for spell in castable(figure)]),
        tuple([(ability, figure.score(ability)) for ability in BURNABLE]) if may_spellburn(figure) else (),
        tuple(fight.rules.deeds) if has_deed_die(figure) else (),
        manners(figure),
        tuple(dict.fromkeys(openings)),
        items=tuple(items),
    )


def manners(figure: Figure) -> tuple[str, ...]:
    training, conditions = figure.prowess.training, figure.rules.conditions
    open_to = {
        "charge": "charging" in conditions and could_charge(figure),
        "subdue": "subduing" in conditions,
        "anyway": figure.rules.declare_first,
        "once": training is not None and training.shots - figure.dice_spent > 1,
    }
    return tuple([name for name in open_to if open_to[name]])
