"""The library's public face. What is here keeps working in every later release, so it is kept small."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from enum import StrEnum
from os import PathLike
from pathlib import Path
from typing import Any, TypeVar

from firstblow.errors import Refusal, expect, plain, unknown
from firstblow.importers.roster import Roster
from firstblow.model.entries import Interrupt, SkipRound
from firstblow.model.orders import Cast
from firstblow.model.words import (
    Action,
    Disorder,
    Facing,
    Formation,
    OpeningState,
    Rank,
    Scale,
    Stance,
    Status,
)
from firstblow.referee.bout import Bout, opening
from firstblow.referee.directing import UnitChange
from firstblow.referee.ordering import FeatWish, Wish
from firstblow.referee.reckoning import Method, reckon
from firstblow.referee.sources import Source, check_destination, open_source
from firstblow.referee.suggesting import Suggestion, suggest
from firstblow.store import files
from firstblow.views.field import listed_units, unit_summary
from firstblow.views.findings import Odds
from firstblow.views.orders import ask
from firstblow.views.roster import Combatant, combatants
from firstblow.views.scene import Unit

Word = TypeVar("Word", bound=StrEnum)
Names = str | Sequence[str]


def fight_odds(
    source: Source,
    *,
    rules: str | None = None,
    options: Mapping[str, Any] | None = None,
    exact: bool = False,
    trials: int | None = None,
    seed: int | None = None,
    jobs: int = 1,
    precision: float | None = None,
) -> Odds:
    """The odds of a fight before it starts: exact where that is cheap, and otherwise simulated."""
    roster, _ = _open(source, rules, options)
    return reckon(roster, opening(roster, 0), checked_method(exact, trials, seed, jobs, precision))


def load(
    source: Source,
    *,
    rules: str | None = None,
    options: Mapping[str, Any] | None = None,
    seed: int | None = None,
    auto: bool | Names = False,
) -> "Fight":
    """Begin a fight from a file, a shipped example's name or a file's text. `auto` sides play themselves."""
    expect(int | None, seed=seed)
    roster, remarks = _open(source, rules, options)
    return Fight(
        Bout.begin(roster, seed, auto if isinstance(auto, bool) else _several("auto", auto)), remarks
    )


def suggest_scale(
    source: Source, *, rules: str | None = None, options: Mapping[str, Any] | None = None
) -> Suggestion:
    """The scale that suits a fight, and why."""
    return suggest(_open(source, rules, options)[0])


def resume(path: Source) -> "Fight":
    """Open a fight that `Fight.save` wrote."""
    expect(str | PathLike, path=path)
    return Fight(Bout.read(Path(path)), [])


class Fight:
    """A fight in play; get one from `load` or `resume`. A name may be shortened while it stays clear."""

    def __init__(self, bout: Bout, remarks: list[str]) -> None:
        self._bout = bout
        self._record = bout.record
        self._director = bout.director
        self.remarks = remarks
        """What was guessed in reading the fight, and warnings since."""

    @property
    def question(self) -> str | None:
        """What is to be rolled or decided next, or None once the fight is over."""
        question = self._record.question
        return None if question is None else ask(self._bout.cast(), question)

    @property
    def asks(self) -> str | None:
        """The kind of that question: "roll", "orders", "target", "yes or no", "choice" or "sealed"."""
        return None if self._record.question is None else self._record.question.type

    @property
    def winner(self) -> str | None:
        winner = self._bout.fight.winner
        return None if winner is None else winner.name

    @property
    def rounds(self) -> int:
        """The rounds begun so far."""
        return self._bout.fight.round

    @property
    def combatants(self) -> dict[str, Combatant]:
        return {each.name: each for each in combatants(self._bout.fight)}

    @property
    def units(self) -> dict[str, Unit]:
        fight = self._bout.fight
        return {unit.name: unit_summary(fight, unit) for unit in listed_units(fight)}

    @property
    def scale(self) -> str:
        """The scale whose turn it is."""
        fight = self._bout.fight
        return (Scale.DUEL if fight.duelling else fight.playing).value

    @property
    def log(self) -> list[str]:
        return self._bout.log()

    def answer(self, *answer: int | bool | str) -> None:
        """Dice for a roll, True or False for a choice or a ruling on a check, or words for a target or an option.

        With nothing, the program rolls, or what is proposed stands.
        """
        dice = tuple(each for each in answer if type(each) is int)
        if not answer:
            self._record.accept()
        elif len(dice) == len(answer):
            self._record.show_dice(dice)
        elif len(answer) == 1 and isinstance(answer[0], bool):
            self._record.say(answer[0])
        elif len(answer) == 1 and isinstance(answer[0], str):
            self._bout.aim(answer[0])
        else:
            raise Refusal("an answer is some whole numbers, True or False, or a name")

    def order(
        self,
        who: str,
        action: str = "strike",
        targets: Names | None = None,
        *,
        parry: Names = (),
        facing: str | None = None,
        unhorse: bool = False,
        zone: str | None = None,
        weapon: str | None = None,
        deed: str = "",
        charge: bool = False,
        subdue: bool = False,
        once: bool = False,
        opening: str | None = None,
        inches: float | None = None,
        formation: str | None = None,
        indirect: bool = False,
        anyway: bool = False,
    ) -> None:
        """Amend the open declaration; `answer()` then makes it final. Its blows are shared among the targets."""
        expect(str, who=who, action=action, deed=deed)
        expect(str | None, facing=facing, zone=zone, weapon=weapon)
        expect(str | None, opening=opening, formation=formation)
        expect(
            bool, unhorse=unhorse, charge=charge, subdue=subdue, once=once, indirect=indirect, anyway=anyway
        )
        expect(int | float | None, inches=inches)
        aimed = None if targets is None else _several("targets", targets)
        turned = None if facing is None else word(Facing, facing)
        parries = _several("parry", parry)
        wish = Wish(word(Action, action), aimed, parries, turned, unhorse, zone, weapon)
        wish = replace(
            wish, deed=deed, charge=charge, subdue=subdue, once=once, opening=opening, anyway=anyway
        )
        self._declare(
            who, replace(wish, inches=inches, formation=word_or_none(Formation, formation), indirect=indirect)
        )

    def feat(
        self,
        who: str,
        foe: str,
        effect: str,
        *,
        target: int | None = None,
        stakes: str | None = None,
        realm: str = "hero",
        bonus: int = 0,
    ) -> None:
        """Amend the open declaration to a fantastic strike."""
        expect(str, who=who, foe=foe, effect=effect, realm=realm)
        expect(int | None, target=target)
        expect(str | None, stakes=stakes)
        expect(int, bonus=bonus)
        wish = FeatWish(effect, target, stakes, word(Rank, realm), bonus)
        self._declare(who, Wish(Action.FEAT, [foe], feat=wish))

    def _declare(self, who: str, wish: Wish) -> None:
        self.remarks += self._bout.order([who], wish)

    def cast(
        self,
        who: str,
        spell: str,
        targets: Names = (),
        *,
        level: int = 1,
        burn: Mapping[str, int] | None = None,
    ) -> None:
        """Amend the open declaration to a spell. One that the pack lacks spends a spell of that `level`."""
        expect(str, who=who, spell=spell)
        expect(Mapping | None, burn=burn)
        expect(int, level=level, **{f"burn[{name!r}]": points for name, points in (burn or {}).items()})
        burned = tuple((plain(str(ability)), points) for ability, points in (burn or {}).items())
        self._declare(who, Wish(Action.CAST, _several("targets", targets), cast=Cast(spell, level, burned)))

    def pick(self, who: str, *words: str) -> None:
        """One figure's secret pick: a tactic, or an aim and a seat. With no words, the program picks."""
        expect(str, who=who, **{f"word {place}": each for place, each in enumerate(words, 1)})
        self._bout.pick(who, ", ".join(words))

    def burn_luck(self, points: int, *, who: str | None = None, after: bool = False) -> None:
        """On the open roll, or `after` the one just made. A halfling may be named to burn it for an ally."""
        expect(int, points=points)
        expect(str | None, who=who)
        expect(bool, after=after)
        self._bout.burn_luck(points, who, after)

    def interrupt(self) -> None:
        """An outsider breaks into a duel, which goes on as an ordinary fight."""
        self._record.overrule(Interrupt())

    def skip(self, *, round: bool = False) -> None:
        """Skip the open question, or the rest of the round."""
        expect(bool, round=round)
        if round:
            self._record.overrule(SkipRound())
        else:
            self._record.skip()

    def undo(self) -> None:
        self._record.undo()

    def redo(self) -> None:
        self._record.redo()

    def auto(self, *sides: str, on: bool = True) -> None:
        """Leave those sides, or all, to roll and decide for themselves."""
        expect(bool, on=on)
        self._bout.automate(_several("sides", sides), on)

    def set_hp(self, who: str, hp: int) -> None:
        expect(str, who=who)
        expect(int, hp=hp)
        self._bout.set_hp(who, hp)

    def impose(self, who: str, condition: str, *, rounds: int = 0, until: str | None = None) -> None:
        """For so many rounds, counting this one; until the start of a figure's turn; or until it is lifted."""
        expect(str, who=who, condition=condition)
        expect(int, rounds=rounds)
        expect(str | None, until=until)
        self._bout.impose(who, condition, rounds, until)

    def lift(self, who: str, condition: str) -> None:
        expect(str, who=who, condition=condition)
        self._bout.lift(who, condition)

    def add(self, side: str, member: str | Mapping[str, Any]) -> None:
        """Bring in a member, written as in a fight file."""
        expect(str, side=side)
        expect(str | Mapping, member=member)
        self.remarks += self._bout.add(side, member if isinstance(member, str) else dict(member))

    def set_status(self, who: str, status: str) -> None:
        """One of fighting (which brings in a reserve), dead, fled, surrendered or removed."""
        expect(str, who=who, status=status)
        self._bout.set_status(who, word(Status, status))

    def place(self, who: str, zone: str) -> None:
        expect(str, who=who, zone=zone)
        self._bout.place(who, zone)

    def call_save(self, kind: str, *who: str, dc: int = 12) -> None:
        expect(str, kind=kind)
        expect(int, dc=dc)
        self._bout.call_save(kind, _several("who", who), dc)

    def inflict(self, who: str, effect: str, *, times: int = 1) -> None:
        """One of the pack's effects, with its save. A fall of 30 feet is "falling", three times."""
        expect(str, who=who, effect=effect)
        expect(int, times=times)
        self._bout.inflict(who, effect, times)

    def set_score(self, who: str, score: str, value: int) -> None:
        """An ability as it stands now, Luck among them, or a cleric's "disapproval"."""
        expect(str, who=who, score=score)
        expect(int, value=value)
        self._bout.set_score(who, score, value)

    def call_morale(self, side: str) -> None:
        expect(str, side=side)
        self._director.call_morale(side)

    def set_scale(self, scale: str) -> None:
        """From this round if nothing has yet been answered in it, and otherwise from the next."""
        expect(str, scale=scale)
        self._director.set_scale(word(Scale, scale))

    def challenge(self, who: str, whom: str, *, anyway: bool = False) -> None:
        """A duel in the midst of the melee, which begins as a change of scale does."""
        expect(str, who=who, whom=whom)
        expect(bool, anyway=anyway)
        self._director.challenge(who, whom, anyway)

    def next_stage(self) -> None:
        self._director.next_stage()

    def achieve(self, objective: str) -> None:
        expect(str, objective=objective)
        self._director.achieve(objective)

    def make_boss(self, who: str, *openings: str, needs: int | None = None) -> None:
        """Give a foe those openings, and change the scale to fantastic."""
        expect(str, who=who)
        expect(int | None, needs=needs)
        self._director.make_boss(who, _several("openings", openings), needs)

    def set_opening(self, opening: str, state: str) -> None:
        """To hidden, revealed or won."""
        expect(str, opening=opening, state=state)
        self._director.set_opening(opening, word(OpeningState, state))

    def add_unit(self, side: str, unit: str | Mapping[str, Any]) -> None:
        """Bring in a unit, written as in a fight file."""
        expect(str, side=side)
        expect(str | Mapping, unit=unit)
        self._director.raise_unit(side, unit if isinstance(unit, str) else dict(unit))

    def set_unit(
        self,
        unit: str,
        *,
        figures: int | None = None,
        men: int | None = None,
        status: str | None = None,
        lane: str | None = None,
        at: float | None = None,
        disorder: str | None = None,
        fatigued: bool | None = None,
        orders: str | None = None,
    ) -> None:
        """What is left out stays as it is."""
        expect(str, unit=unit)
        expect(int | None, figures=figures, men=men)
        expect(str | None, status=status, lane=lane, disorder=disorder, orders=orders)
        expect(int | float | None, at=at)
        expect(bool | None, fatigued=fatigued)
        words = word_or_none(Status, status), word_or_none(Disorder, disorder), word_or_none(Stance, orders)
        self._director.change_unit(
            unit, UnitChange(figures, men, words[0], lane, at, words[1], fatigued, words[2])
        )

    def contact(self, unit: str, foe: str | None, *, facing: str = "front") -> None:
        """Put a unit in melee with that one at once, or with None take it out of melee."""
        expect(str, unit=unit, facing=facing)
        expect(str | None, foe=foe)
        self._director.contact(unit, foe, word(Facing, facing))

    def detach(self, unit: str, men: int) -> None:
        """Draw men from a unit into the figures' fight."""
        expect(str, unit=unit)
        expect(int, men=men)
        self._director.detach(unit, men)

    def odds(
        self,
        *,
        exact: bool = False,
        trials: int | None = None,
        seed: int | None = None,
        jobs: int = 1,
        precision: float | None = None,
    ) -> Odds:
        """The odds from this very question on."""
        return self._bout.odds(checked_method(exact, trials, seed, jobs, precision))

    def report(self) -> dict[str, Any]:
        """What `firstblow play --json` prints."""
        return self._bout.report()

    def save(self, path: Source) -> None:
        """It replaces a saved fight at that path, but no other kind of file."""
        expect(str | PathLike, path=path)
        check_destination(Path(path))
        files.write(Path(path), self._bout.dumps())


def word(kind: type[Word], text: str) -> Word:
    for member in kind:
        if member.value == plain(text):
            return member
    raise unknown(kind.__name__.lower(), text, [member.value for member in kind])


def word_or_none(kind: type[Word], text: str | None) -> Word | None:
    return None if text is None else word(kind, text)


def _several(argument: str, names: Names) -> list[str]:
    if not isinstance(names, Sequence) or not all(isinstance(name, str) for name in names):
        raise Refusal(f"{argument} must be a name or several names, not {names!r}")
    return [names] if isinstance(names, str) else list(names)


def _open(source: Source, rules: str | None, options: Mapping[str, Any] | None) -> tuple[Roster, list[str]]:
    expect(str | PathLike, source=source)
    expect(str | None, rules=rules)
    expect(Mapping | None, options=options)
    return open_source(source, rules, {str(name): value for name, value in (options or {}).items()})


def checked_method(
    exact: bool, trials: int | None, seed: int | None, jobs: int, precision: float | None = None
) -> Method:
    expect(int | float | None, precision=precision)
    expect(bool, exact=exact)
    expect(int | None, trials=trials, seed=seed)
    expect(int, jobs=jobs)
    return Method(exact, trials, seed, jobs, precision)
