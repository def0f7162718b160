"""The fight as the referee sees it: all of it."""

from collections.abc import Collection
from functools import partial
from string import ascii_lowercase, ascii_uppercase

from firstblow.model.enums import Scale, Status
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.history import History
from firstblow.model.questions import Question
from firstblow.packs.resolve.item_lists import printed
from firstblow.views.battlefield import battle_view
from firstblow.views.roster import combatant, known_figures, morale_of, spells_of, time_left
from firstblow.views.scene import FigureView, Scene, SideView
from firstblow.views.seats import scales
from firstblow.views.seats.player_knowledge import Knowledge
from firstblow.views.seats.shared import crowds, in_question, outcome
from firstblow.views.text import log
from firstblow.views.text.events import sentence
from firstblow.views.text.line import ground_in_words
from firstblow.views.text.names import Names

LOG_LINES = 60
COMMAND_KEYS = "mnorsuy"
FIGURE_KEYS = [letter for letter in ascii_lowercase if letter not in COMMAND_KEYS] + list(ascii_uppercase)


def referee_scene(
    fight: Fight, history: History, question: Question | None, auto: Collection[int], known: Knowledge
) -> Scene:
    names = Names.of(fight)
    figures = known_figures(fight)
    keys = dict(zip([figure.id for figure in figures], FIGURE_KEYS, strict=False))
    acting, targeted = in_question(question)

    def view(figure: Figure) -> FigureView:
        whole, alias = combatant(fight, figure), known.names.figures[figure.id]
        return FigureView(
            name=whole.name,
            status=whole.status,
            conditions=list(whole.conditions),
            engaged=list(whole.engaged),
            zone=whole.zone,
            mounted=whole.mounted,
            hp=whole.hp,
            max_hp=whole.max_hp,
            ac=whole.ac,
            missile_ac=whole.missile_ac,
            weapon=whole.weapon,
            acting=figure.id == acting,
            targeted=figure.id == targeted,
            key=keys.get(figure.id),
            hidden=figure.status is not Status.ABSENT and not alias,
            known_as=alias if alias and alias != whole.name else None,
            luck=whole.luck,
            spells=spells_of(figure) or None,
            time_left=time_left(figure, names.figures),
            morale=morale_of(figure) or None,
            line=whole.line,
            carries=printed(figure.ledger),
            fights_for=whole.fights_for,
        )

    sides = [
        SideView(
            side.name,
            side.party,
            crowds((f for f in figures if f.side == side.side), view),
            side.side in auto,
        )
        for side in fight.sides
    ]
    lines = log.lines(history.steps, partial(sentence, names), LOG_LINES)
    scene = Scene(fight.round, fight.ending is not None, outcome(fight, names), fight.zones, sides, lines)
    scene.scales = scales.running_scales(fight, history.steps)
    scene.whose_turn = scales.whose_turn(fight, question)
    scene.ground = ground_in_words(fight)
    scene.quick = scales.quick_view(history.steps[-1]) if fight.playing is Scale.QUICK else None
    scene.stages, scene.objectives = scales.stages_of(fight), scales.objectives_of(fight)
    scene.battle = battle_view(fight, history.steps, (acting, targeted))

    return scene
