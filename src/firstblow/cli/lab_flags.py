"""The flags that the odds lab's commands share, and the files that they write."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any
from xml.etree.ElementTree import Element

from click import option

from firstblow.cli.flags import FILE, NUMBER, json_flag, option_flag, seed_flag
from firstblow.cli.output import note, print_file, print_json
from firstblow.encounters.roster import Roster
from firstblow.errors import Refusal
from firstblow.lab.axes import read_chance
from firstblow.lab.subject import Subject
from firstblow.model.history import History
from firstblow.play.fight_state import FightState, opening
from firstblow.play.odds import Method
from firstblow.play.sources import is_saved, open_source
from firstblow.views.charts import lab
from firstblow.views.sheet import Sheet
from firstblow.views.sheets import exports

STANDARD_OUTPUT = Path("-")

trials_flag = option("--trials", type=NUMBER, metavar="N", help="Simulate this many fights.")
exact_flag = option("--exact", is_flag=True, help="Enumerate every way that it can go, or refuse.")
precision_flag = option("--precision", metavar="0.5%", help="Simulate until every chance is good to this.")
jobs_flag = option(
    "--jobs", type=NUMBER, metavar="N", default=1, help="Processes to simulate in, which change no number."
)
vary_flag = option(
    "--vary",
    multiple=True,
    metavar="WHAT=VALUES",
    help="Such as Orc.count=2..10, Osric.weapon=sword,mace or morale=true,false. Repeatable.",
)
chart_flag = option("--chart", type=FILE, metavar="FILE.svg", help="Also draw its charts in this file.")
csv_flag = option(
    "--csv", type=FILE, metavar="FILE.csv", help="Also write its table here; - is standard output."
)


def study_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Those that all of them have."""
    return trials_flag(seed_flag(option_flag(json_flag(command))))


@dataclass(frozen=True)
class Study:
    fight: str | None
    options: dict[str, Any]
    trials: int | None
    seed: int | None
    as_json: bool
    rules: str | None = None
    exact: bool = False
    precision: str | None = None
    jobs: int = 1
    vary: tuple[str, ...] = ()
    chart: Path | None = None
    csv: Path | None = None

    def __post_init__(self) -> None:
        if self.as_json and self.csv == STANDARD_OUTPUT:
            raise Refusal("--json and --csv - cannot both have standard output")
        _check_file(self.chart, ".svg")
        _check_file(None if self.csv == STANDARD_OUTPUT else self.csv, ".csv")

    def method(self) -> Method:
        precision = None if self.precision is None else read_chance(self.precision)
        return Method(self.exact, self.trials, self.seed, self.jobs, precision)

    def subject(self) -> Subject:
        return Subject.of(self.fight or "", self.rules, self.options)

    def opened(self) -> tuple[Roster, History]:
        """A saved fight is taken from where it stands."""
        source = self.fight or ""
        if not is_saved(source):
            roster, notes = open_source(source, self.rules, self.options)
            note(notes)
            return roster, opening(roster, 0)
        if self.rules or self.options:
            raise Refusal("a saved fight keeps its own rules, so it takes no --rules or --option")
        state = FightState.read(Path(source))
        return state.roster, state.history

    def draw(self, charts: Callable[[], list[Element]]) -> None:
        if self.chart is not None:
            self.chart.write_text(lab.as_file(charts()), encoding="utf-8")

    def give(self, document: object, numbers: Callable[[], Sheet]) -> bool:
        """The JSON and the table that were asked for. Returns whether standard output is now spoken for."""
        if self.csv == STANDARD_OUTPUT:
            print_file(exports.as_csv(numbers()))
        elif self.csv is not None:
            self.csv.write_bytes(exports.as_csv(numbers()).encode(errors="replace"))
        if self.as_json:
            print_json(document)
        return self.as_json or self.csv == STANDARD_OUTPUT


def _check_file(path: Path | None, ending: str) -> None:
    """Before the work, so that none is lost; and by its ending, so that a slip cannot replace a fight file."""
    if path is None:
        return
    if path.suffix.lower() != ending:
        raise Refusal(f"cannot write {path}: its name must end in {ending}")
    if path.is_dir() or not path.parent.is_dir():
        raise Refusal(
            f"cannot write {path}: {'it is a folder' if path.is_dir() else 'there is no such folder'}"
        )
