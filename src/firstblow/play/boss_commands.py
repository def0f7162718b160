"""The referee's word on a boss: making one, the terms of its single roll, and its openings."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from firstblow.encounters.roster import Roster
from firstblow.encounters.scale_schema import MOST_OPENINGS
from firstblow.encounters.stages import is_by_attack
from firstblow.errors import Refusal, plain
from firstblow.model import entries
from firstblow.model.enums import OpeningState, Scale
from firstblow.model.fight import Fight
from firstblow.model.figure import Figure
from firstblow.model.orders import Feat
from firstblow.model.stages import Boss, Opening
from firstblow.packs.resolve.feats import agree_feat, low_target_warning
from firstblow.packs.toml.document import placed
from firstblow.play.names import figure_named, one_of
from firstblow.play.requests import BossChange, OpeningChange
from firstblow.play.stakes import reserve_for_stakes
from firstblow.play.verbs import Verbs, verb
from firstblow.values import one_line

LONGEST_NAME = 300


def _given(change: object, *names: str) -> dict[str, Any]:
    return {name: value for name in names if (value := getattr(change, name)) is not None}


def _tidied(name: str) -> str:
    if not plain(name):
        raise Refusal("an opening needs a name")
    return one_line(name, LONGEST_NAME)


class BossCommands(Verbs):
    @verb
    def make_boss(self, who: str, openings: Sequence[str], needs: int | None) -> None:
        """One that is a boss already gains those openings."""
        figure = figure_named(self._fight, who)
        if self._fight.side_of(figure).party or not figure.standing() or figure.rider is not None:
            raise Refusal("a boss is one of the party's foes who is still in the fight")
        was_boss = figure.boss is not None
        if figure.boss is None:
            with placed([]):
                self._roster.make_boss(figure, {"openings": list(openings), "needs": needs})
        else:
            self._revise(figure, self._with_more(figure.boss, openings, needs))
        if not was_boss or self._fight.scale is not Scale.FANTASTIC:
            self._record.overrule(entries.SetScale(Scale.FANTASTIC, boss=None if was_boss else figure.id))

    def _with_more(self, boss: Boss, names: Sequence[str], needs: int | None) -> Boss:
        """A boss that took all its openings still does."""
        more = [Opening(_tidied(name), 0, self._fight.rules.opening_on, False) for name in names]
        if needs is None:
            needs = boss.needs + len(more) * (boss.needs == len(boss.listed()))
        return replace(boss, openings=boss.openings + more, needs=needs)

    @verb
    def revise_boss(self, who: str | None, change: BossChange) -> list[str]:
        """Returns a warning if a target is too easy."""
        figure, boss = boss_named(self._fight, who)
        boss = with_terms(self._roster, boss, change)
        self._revise(figure, boss)
        warnings = self._prepare_stakes(boss.terms, figure)
        return [] if boss.by_attack else warnings

    def _prepare_stakes(self, feat: Feat, foe: Figure) -> list[str]:
        if reserve_for_stakes(self._roster, feat, foe):
            self._record.run()
        return [warning] if (warning := low_target_warning(feat.target)) else []

    @verb
    def set_opening(self, opening: str, state: OpeningState, who: str | None = None) -> None:
        figure, _, nth = _opening_named(self._fight, opening, who)
        self._record.overrule(entries.SetOpening(figure.id, nth, state))

    @verb
    def revise_opening(self, opening: str, who: str | None, change: OpeningChange) -> None:
        figure, boss, nth = _opening_named(self._fight, opening, who)
        openings, name = list(boss.openings), boss.openings[nth].name if change.name is None else change.name
        openings[nth] = replace(
            openings[nth], name=_tidied(name), removed=change.remove, **_given(change, "eases", "on")
        )
        needs = min(boss.needs, len(boss.listed()) - change.remove)
        self._revise(figure, replace(boss, openings=openings, needs=needs))

    def _revise(self, figure: Figure, boss: Boss) -> None:
        names = [plain(opening.name) for _, opening in boss.listed()]
        if len(set(names)) < len(names):
            raise Refusal("two of its openings have one name")
        if len(names) > MOST_OPENINGS:
            raise Refusal(f"a boss has at most {MOST_OPENINGS} openings")
        if not 0 <= boss.needs <= len(names):
            raise Refusal(f"it has only {len(names)} openings to be won")
        if boss != figure.boss:
            self._record.overrule(entries.ReviseBoss(figure.id, self._roster.revise_boss(figure, boss)))


def with_terms(roster: Roster, boss: Boss, change: BossChange) -> Boss:
    """Naming a target makes the roll a fantastic strike."""
    if change.roll == "attack" and change.target is not None:
        raise Refusal("an attack roll is against armour class, and has no target")
    asked = replace(boss.terms, **_given(change, "effect", "target", "stakes", "realm", "bonus"))
    terms = agree_feat(roster.pack, asked.effect, 0, asked.target, asked.stakes, asked.realm, asked.bonus)
    roll = change.roll or (None if change.target is None else "strike")
    by_attack = boss.by_attack if roll is None else is_by_attack(roster.fight.rules, roll)
    return replace(boss, terms=terms, by_attack=by_attack, **_given(change, "needs", "closes"))


def _bosses(fight: Fight, who: str | None) -> list[tuple[Figure, Boss]]:
    """The one that is named; or else those that stand, if any do."""
    standing = [each for each in fight.bosses if each.standing()]
    figures = standing or fight.bosses if who is None else [figure_named(fight, who, standing)]
    found = [(each, each.boss) for each in figures if each.boss is not None]
    if not found:
        raise Refusal("this fight has no boss" if who is None else f"{figures[0].name} is not a boss")
    return found


def boss_named(fight: Fight, who: str | None) -> tuple[Figure, Boss]:
    found = _bosses(fight, who)
    if len(found) > 1:
        raise Refusal(f"name the boss: {', '.join(figure.name for figure, _ in found)}")
    return found[0]


def _opening_named(fight: Fight, text: str, who: str | None) -> tuple[Figure, Boss, int]:
    every = [(figure, boss, nth) for figure, boss in _bosses(fight, who) for nth, _ in boss.listed()]
    if not every:
        raise Refusal("no boss in this fight has openings" if who is None else "that boss has no openings")
    names = [boss.openings[nth].name for _, boss, nth in every]
    name = names[one_of("opening", text, names)]
    found = [each for each, called in zip(every, names, strict=True) if plain(called) == plain(name)]
    if len(found) > 1:
        raise Refusal(f'say whose opening "{name}" is: {", ".join(each[0].name for each in found)}')
    return found[0]
