"""A fight's bosses, stages and objectives, once its figures and units are known."""

from collections.abc import Callable

from firstblow.encounters.armies import Armies
from firstblow.encounters.blueprint import Blueprint
from firstblow.encounters.scale_schema import BossData, ObjectiveData, StageData
from firstblow.errors import Refusal, place_among, plain, unknown
from firstblow.model.enums import Scale
from firstblow.model.fight import Fight
from firstblow.model.figure import NOBODY, NOWHERE, Figure
from firstblow.model.ruleset import RuleSet
from firstblow.model.stages import Boss, Objective, Opening, Stage
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.feats import agree_feat
from firstblow.packs.toml.document import under
from firstblow.packs.toml.validation import validated

USUAL_TARGET = 11  # and the stakes, where the pack suggests none
USUAL_STAKES = "death"


def boss_of(pack: Pack, figure: Figure, data: BossData, hit_dice: int | None = None) -> Boss:
    hit_dice = figure.prowess.hit_dice if hit_dice is None else hit_dice
    needs = len(data.openings) if data.needs is None else data.needs
    if needs > len(data.openings):
        with under("needs"):
            raise Refusal(f"it has only {len(data.openings)} to be won")
    if len({plain(each.name) for each in data.openings}) < len(data.openings):
        with under("openings"):
            raise Refusal("two of its openings have one name")
    suggested = pack.find("feats", data.effect) is not None
    target = data.target or (None if suggested else USUAL_TARGET)
    stakes = data.stakes or (None if suggested else USUAL_STAKES)
    on = pack.options.opening_on
    openings = [
        Opening(each.name, each.eases, on if each.on is None else each.on, each.known)
        for each in data.openings
    ]
    terms = agree_feat(pack, data.effect, hit_dice, target, stakes)
    with under("roll"):
        return Boss(needs, openings, terms, data.closes, is_by_attack(figure.rules, data.roll))


def is_by_attack(rules: RuleSet, roll: str | None) -> bool:
    if roll == "strike" and not rules.has_strike_at_boss():
        raise Refusal(
            "these rules have no fantastic strike, so the single roll is an attack roll and has no target"
        )
    return rules.single_roll_is_an_attack if roll is None else roll == "attack"


def crown(fight: Fight, figure: Figure, boss: Boss) -> None:
    figure.boss, figure.boss_forms = boss, [boss]
    if figure not in fight.bosses:
        fight.bosses.append(figure)


def plot(pack: Pack, fight: Fight, armies: Armies, blueprint: Blueprint) -> None:
    """Call it once, when the file's own figures are all on the roster."""
    for index, table in enumerate(blueprint.stages):
        with under("stage", index):
            data = validated(StageData, {**table, "members": [""]})
            with under("duel"):
                pair = [_figures(fight, name)[0] for name in data.duel or []]
                if pair and pair[0].side == pair[1].side:
                    raise Refusal("a duel is between figures of different sides")
        fight.stages.append(Stage(data.name, Scale(data.scale), [figure.id for figure in pair], data.wave))
    for index, table in enumerate(blueprint.objectives):
        with under("objective", index):
            fight.objectives.append(_objective(fight, armies, validated(ObjectiveData, table)))
    scales = {NOWHERE: blueprint.scale} | {index: stage.scale for index, stage in enumerate(fight.stages)}
    for stage in [stage for stage, scale in scales.items() if scale is Scale.FANTASTIC]:
        _crown_the_greatest(pack, fight, stage)


def _crown_the_greatest(pack: Pack, fight: Fight, stage: int) -> None:
    """Where none is named, the boss is the foe with the most hit dice, and has no openings to win."""
    foes = [
        each
        for each in fight.figures
        if each.stage == stage and not fight.side_of(each).party and each.is_counted()
    ]
    if foes and not any(each.boss is not None for each in foes):
        greatest = max(foes, key=lambda each: each.prowess.hit_dice)
        crown(fight, greatest, boss_of(pack, greatest, BossData()))


def _figures(fight: Fight, name: str) -> list[Figure]:
    """One by its own name, or all of a kind."""
    spellings: list[Callable[[Figure], str]] = [lambda each: each.name, lambda each: each.creature.name]
    for spelling in spellings:
        if found := [each for each in fight.figures if plain(spelling(each)) == plain(name)]:
            return found
    raise unknown(
        "figure",
        name,
        [each.creature.name for each in fight.figures] + [stage.name for stage in fight.stages],
    )


def _objective(fight: Fight, armies: Armies, data: ObjectiveData) -> Objective:
    stages = [plain(stage.name) for stage in fight.stages]
    stage = next((stages.index(plain(name)) for name in data.when if plain(name) in stages), NOWHERE)
    with under("when"):
        if stage != NOWHERE and len(data.when) > 1:
            raise Refusal("name one stage, or else figures")
        figures = (
            [] if stage != NOWHERE else [each.id for name in data.when for each in _figures(fight, name)]
        )
    with under("commander"):
        sides = fight.battle.sides
        names = [fight.sides[side].name for side in sides]
        commander = NOBODY if data.commander is None else sides[place_among("army", data.commander, names)]
    with under("silences"):
        silences = [armies.named(name).id for name in data.silences]
    with under("shakes"):
        shakes = [armies.named(name).id for name in data.shakes]
    with under("opens"):
        opens = [armies.lane(name) for name in data.opens]
    return Objective(data.name, figures, stage, commander, silences, shakes, opens)
