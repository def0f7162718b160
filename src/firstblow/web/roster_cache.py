"""Drawing the roster, which is most of a page. A key changes one or two figures, so the rest are kept as drawn."""

from collections import Counter
from dataclasses import dataclass

from jinja2 import Environment
from markupsafe import Markup

from firstblow.views.roster import with_time_left
from firstblow.views.scene import CrowdView, FigureView, Scene

MOST_KEPT = 5000


@dataclass
class DrawnCrowd:
    """Its figures' markup, and what its one row says of those who still stand."""

    rows: Markup
    pips: Markup
    standing: int
    hidden: int
    conditions: list[str]
    armour: list[int]
    morale: list[str]
    zones: list[str]
    engaged: list[str]
    lines: dict[str, int]  # how many have each post


class RosterCache:
    def __init__(self, templates: Environment) -> None:
        self.templates = templates
        self._figures: dict[tuple[str, int, bool, bool], tuple[FigureView, str, str]] = {}
        self._players: tuple[object, Markup] = None, Markup()

    def for_players(self, scene: Scene) -> Markup:
        """Every phone and shared screen shows the same log and roster."""
        shown = scene.log, scene.sides, list(scene.zones), scene.battle, scene.scales
        if self._players[0] != shown:
            self._players = (
                shown,
                Markup(self.templates.get_template("parts/for_players.html").render(fight=scene)),
            )
        return self._players[1]

    def crowd(self, crowd: CrowdView, referee: bool, zoned: bool) -> DrawnCrowd:
        drawn = [self._figure(each, place, referee, zoned) for place, each in enumerate(crowd.figures, 1)]
        standing = [each for each in crowd.figures if each.status == "fighting"]
        return DrawnCrowd(
            rows=Markup("".join([row for _, row, _ in drawn])),
            pips=Markup("".join([pip for _, _, pip in drawn])),
            standing=len(standing),
            hidden=sum(each.hidden for each in crowd.figures),
            conditions=list(
                dict.fromkeys(
                    with_time_left(name, each.time_left) for each in standing for name in each.conditions
                )
            ),
            armour=list(dict.fromkeys(each.ac for each in standing if each.ac is not None)),
            morale=list(dict.fromkeys(each.morale for each in standing if each.morale)),
            zones=list(dict.fromkeys(each.zone for each in standing)),
            lines=Counter(each.line for each in standing if each.line),
            engaged=[name for each in standing for name in each.engaged],
        )

    def _figure(
        self, figure: FigureView, place: int, referee: bool, zoned: bool
    ) -> tuple[FigureView, str, str]:
        key = figure.name, place, referee, zoned
        if key not in self._figures or self._figures[key][0] != figure:
            if len(self._figures) > MOST_KEPT:
                self._figures.clear()
            macros = vars(self.templates.get_template("parts/roster.html").module)
            self._figures[key] = (
                figure,
                macros["figure_row"](figure, referee, zoned),
                macros["pip"](figure, place),
            )
        return self._figures[key]
