"""The kinds of effect that an effect's keys call for, in the order in which they are applied."""

from firstblow.dice import parse_damage
from firstblow.errors import Refusal, plain
from firstblow.model.creature import Attack
from firstblow.model.powers import EffectKind, Grip
from firstblow.packs.pack import Pack
from firstblow.packs.schema.effect import OneEffectData, RegenerationData, StrikeData, SummonsData
from firstblow.packs.schema.fields import dice_or_none
from firstblow.packs.toml.document import under
from firstblow.rules.effect_kinds.bolster import Bolster
from firstblow.rules.effect_kinds.calm import Calm
from firstblow.rules.effect_kinds.cure import Cure
from firstblow.rules.effect_kinds.decoys import Decoys
from firstblow.rules.effect_kinds.disarm import Disarm
from firstblow.rules.effect_kinds.dispel import Dispel
from firstblow.rules.effect_kinds.drain import Drain
from firstblow.rules.effect_kinds.draw_foe import DrawFoe
from firstblow.rules.effect_kinds.drive_off import DriveOff
from firstblow.rules.effect_kinds.hold import Hold, Sever
from firstblow.rules.effect_kinds.impose import Impose
from firstblow.rules.effect_kinds.raise_dead import RaiseDead
from firstblow.rules.effect_kinds.regenerate import Regenerate, Sear
from firstblow.rules.effect_kinds.routine import InPacks, Strike
from firstblow.rules.effect_kinds.ruin import RuinArmour, RuinWeapon, Stick
from firstblow.rules.effect_kinds.sap import Sap
from firstblow.rules.effect_kinds.slay import Slay
from firstblow.rules.effect_kinds.summon import Summon


def kinds_of(pack: Pack, name: str, data: OneEffectData) -> list[EffectKind]:
    found = [
        RaiseDead(data.raises) if data.raises else None,
        Slay() if data.slays else None,
        Drain(data.drains, data.drains_halfway) if data.drains else None,
        None if data.dispels is None else _dispel(pack, data),
        Calm(_conditions(pack, "calms", data.calms)) if data.calms else None,
        None if data.ruins is None else _ruin(data.ruins),
        None if data.condition is None else _impose(pack, data, data.condition),
        Sap(data.saps) if data.saps else None,
        Sever() if data.severs else None,
        None if data.strikes is None else _strike(name, data, data.strikes),
        InPacks(data.packs_of) if data.packs_of else None,
        Bolster(pack.key("conditions", data.condition or "")) if data.bolsters else None,
        None if data.decoys is None else Decoys(parse_damage(data.decoys)),
        Cure(_conditions(pack, "cures", data.cures)) if data.cures else None,
        None if data.regenerates is None else _regenerate(data.regenerates),
        Sear() if data.sears else None,
        Stick() if data.weapon == "stick" else Disarm(data.weapon == "lose") if data.weapon else None,
        None if data.summons is None else _summon(pack, data.summons),
        DriveOff() if data.drives_off else None,
        DrawFoe() if data.draws_foe else None,
    ]
    return [kind for kind in found if kind is not None]


def _impose(pack: Pack, data: OneEffectData, name: str) -> EffectKind:
    with under("condition"):
        key = pack.key("conditions", name)
    if (grip := grip_of(data)) is not None:
        return Hold(key, grip)
    rounds = parse_damage(str(data.rounds))
    condition = pack.data.conditions[key]
    return Impose(
        key, rounds if rounds.highest else None, data.until, condition.helpless and not condition.escapable
    )


def _conditions(pack: Pack, key: str, names: list[str]) -> list[str]:
    with under(key):
        return [pack.key("conditions", each) for each in names]


def _dispel(pack: Pack, data: OneEffectData) -> Dispel:
    percent = data.dispels if isinstance(data.dispels, int) else None
    return Dispel(percent, _conditions(pack, "dispels_only", data.dispels_only))


def grip_of(data: OneEffectData) -> Grip | None:
    if data.holds is None:
        return None
    with under("holds"):
        if data.condition is None:
            raise Refusal('a hold needs a "condition" for its victim to be under')
    return Grip(dice_or_none(data.damage), data.holds.occupies)


def _strike(name: str, data: OneEffectData, strike: StrikeData) -> Strike:
    damage = dice_or_none(data.damage)
    against = tuple((plain(what), bonus) for what, bonus in strike.bonus_against.items())
    return Strike(
        Attack(damage, 0, None, plain(name), plain(data.type), None, against, strike.ignores_armour)
    )


def _ruin(what: str) -> EffectKind:
    return RuinWeapon() if what == "metal weapon" else RuinArmour(what)


def _regenerate(data: RegenerationData) -> Regenerate:
    return Regenerate(data.points, data.after, dice_or_none(data.rises))


def _summon(pack: Pack, data: SummonsData) -> Summon:
    with under("summons", "creature"):
        key = pack.key("creatures", data.creature)
    count = parse_damage(data.count)
    summon = Summon(
        key, count, data.most or count.highest, data.per_level, data.pieces or data.replaces, data.replaces
    )
    with under("summons", "condition"):
        summon.condition = "" if data.condition is None else pack.key("conditions", data.condition)
    summon.corpses = data.corpses
    summon.after = dice_or_none(data.after)
    return summon
