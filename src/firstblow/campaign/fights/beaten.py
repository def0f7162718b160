"""The foes whom a fight has beaten, as the pack of each who shares in it knows them."""

from firstblow.campaign.party.rules.experience import Foe
from firstblow.model import ledger
from firstblow.model.creature import Creature
from firstblow.model.enums import Status
from firstblow.model.figure import Figure
from firstblow.packs.pack import Pack, band
from firstblow.packs.schema.creature import CreatureData
from firstblow.play.fight_state import FightState
from firstblow.rules.effect_kinds.summon import Summon
from firstblow.rules.strike_force import is_beaten


def counted_foes(state: FightState) -> list[Figure]:
    fight = state.fight
    return [each for each in fight.figures if not fight.home_of(each).party and each.is_counted()]


def pieces_of_foes(state: FightState) -> list[Figure]:
    """Unlike what is summoned, they go on without the one that they came from."""
    fight = state.fight
    return [each for each in fight.spares if not fight.home_of(each).party and not each.servant]


def beaten(state: FightState, pack: Pack) -> list[Foe]:
    """Ruling: a kind of foe that splits is not beaten while any of its pieces still fights."""
    split = {each.summoners for each in pieces_of_foes(state) if each.standing()}
    foes = [each for each in counted_foes(state) if not (each.crowd in split and _splits(each.creature))]
    foes = [each for each in foes if not _came_charmed(each)]
    return [_foe(state, each, pack) for each in foes if is_beaten(each) or each.status is Status.FLED]


def _came_charmed(figure: Figure) -> bool:
    """It counted in the fight in which it was charmed."""
    names = filter(None, [ledger.read_under(key) for key, _ in figure.given_lasting])
    return any(figure.rules.condition(name).changes_sides for name in names)


def _splits(creature: Creature) -> bool:
    return any(
        isinstance(kind, Summon) and kind.replaces for each in creature.effects() for kind in each.kinds
    )


def _foe(state: FightState, figure: Figure, pack: Pack) -> Foe:
    data, creature, fought_under = state.roster.data_of(figure), figure.creature, state.roster.pack
    level, hit_dice = (data.level or 1) if creature.character else None, data.hd or "1"
    if level is not None and (key := fought_under.find("classes", data.character_class or "")):
        hit_dice = band(fought_under.data.classes[key].levels, level).hit_dice
    specials = hit_dice.count("*") or _specials(creature, data)
    return Foe(hit_dice, level, _listed_xp(data, fought_under, pack), specials, figure.status is Status.FLED)


def _listed_xp(data: CreatureData, fought_under: Pack, pack: Pack) -> int | None:
    """A bestiary's figure holds only for the hit dice that it lists, and no figure holds in another game."""
    if data.xp != _bestiarys_xp(fought_under, data.like, None):
        return data.xp if _scale(fought_under) == _scale(pack) else None
    return _bestiarys_xp(pack, data.like, data.hd)


def _bestiarys_xp(pack: Pack, name: str | None, hit_dice: str | None) -> int | None:
    entry = pack.entry("creatures", name) if name and pack.find("creatures", name) else {}
    return entry.get("xp") if hit_dice in (None, str(entry.get("hd"))) else None


def _scale(pack: Pack) -> tuple[bool, str]:
    """Packs that agree in this count experience in the same units."""
    rules, options = pack.data.campaign, pack.options
    return rules is not None and bool(rules.xp_by_hit_dice), options.attacks * options.attack_bonuses


def _specials(creature: Creature, data: CreatureData) -> int:
    """Ruling: with no asterisks to count, each of these is one special ability."""
    casting = creature.levels[0].casting
    powers = [
        any(attack.effect for attack in creature.attacks) or data.effect,
        creature.breath,
        *creature.triggers,
        *creature.own_powers,
        data.harmed_by != "anything",
        casting is not None and any(casting.slots),
    ]
    return sum(map(bool, powers))
