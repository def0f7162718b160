"""A pack's options and tables as the plain fields that the rules read."""

from firstblow.dice import parse_damage
from firstblow.errors import Refusal
from firstblow.model.roll import D20, TWO_D6
from firstblow.model.ruleset import Condition, Effect, FeatKind, RuleSet
from firstblow.model.words import Attacks, Initiative
from firstblow.packs.armoury import Armoury
from firstblow.packs.documents import under
from firstblow.packs.pack import Pack, band
from firstblow.packs.schema import EffectData, FeatData


def resolve_rules(pack: Pack) -> RuleSet:
    data, options = pack.data, pack.options
    _check_options(pack)
    effects = {name: _effect(pack, name, effect) for name, effect in data.effects.items()}
    return RuleSet(
        attacks=Attacks(options.attacks),
        initiative=Initiative(options.initiative),
        save_dice=D20 if options.saves == "d20" else TWO_D6,
        winner_elects=options.winner_elects,
        surprise=options.surprise,
        surprised_on=options.surprised_on,
        surprise_drops=options.surprise_drops,
        morale=options.morale,
        morale_under=options.morale_roll == "ml",
        morale_at=[_share(text) for text in options.morale_at],
        hit_kills=options.hit_kills,
        naturals=options.naturals,
        single_parry=options.parries == "single",
        fantastic_speed=options.fantastic_speed,
        fantasy_table=options.fantasy_table,
        fantastic_strikes=options.fantastic_strikes,
        magic_blow=options.magic_arms == "chainmail" and options.attacks == "man-to-man",
        magic_damage=options.magic_damage,
        rear_bonus=options.rear_bonus,
        range_bonus=options.range_bonus,
        round_limit=options.round_limit,
        fists=Armoury(pack).fists(),
        fall=[band(data.fall or {1: 0}, face) for face in range(1, 7)],
        conditions={
            name: Condition(
                name, each.helpless, each.prone, each.above, each.attack, each.melee, each.missile
            )
            for name, each in data.conditions.items()
        },
        effects=effects,
        feats={name: _feat(pack, name, feat, effects) for name, feat in data.feats.items()},
        fantasy={name: _fantasy_row(pack, name) for name in data.fantasy},
    )


def _check_options(pack: Pack) -> None:
    options = pack.options
    for option in ("light_troop", "heavy_troop"):
        with under("options", option):
            pack.key("troops", getattr(options, option))
    for option in ("default_weapon", "sidearm"):
        with under("options", option):
            Armoury(pack).weapon(getattr(options, option))
    with under("monsters", "save_as"):
        pack.key("classes", pack.data.monsters.save_as)


def _share(text: str) -> tuple[int, int]:
    part, _, whole = text.partition("/")
    return (0, 1) if text == "first" else (int(part), int(whole))


def _effect(pack: Pack, name: str, data: EffectData) -> Effect:
    with under("effects", name, "condition"):
        condition = "" if data.condition is None else pack.key("conditions", data.condition)
    with under("effects", name, "save_by_row"):
        save_by_row = {pack.key("fantasy", row): number for row, number in data.save_by_row.items()}
    return Effect(
        name=name,
        text=data.text,
        save=pack.options.paralysis_save if data.save == "paralysis" else data.save or "",
        save_bonus=data.save_bonus,
        save_by_row=save_by_row,
        spares=data.spares,
        damage=None if data.damage is None else parse_damage(data.damage),
        damage_from=data.damage_from or "",
        halved=data.halved,
        slays=data.slays,
        drives_off=data.drives_off,
        drains=data.drains,
        condition=condition,
        rounds=data.rounds,
        weapon=data.weapon or "",
        draws_foe=data.draws_foe,
    )


def _feat(pack: Pack, name: str, data: FeatData, effects: dict[str, Effect]) -> FeatKind:
    with under("feats", name):
        for stakes in [band(data.stakes, 0), *data.stakes.values()]:
            pack.key("effects", stakes)
        band(data.target, 0)
        return FeatKind(
            [effects[pack.key("effects", each)] for each in data.success],
            [effects[pack.key("effects", each)] for each in data.partial],
        )


def _fantasy_row(pack: Pack, name: str) -> dict[str, int]:
    with under("fantasy", name, "against"):
        row = {pack.key("fantasy", foe): number for foe, number in pack.data.fantasy[name].against.items()}
        missing = [foe for foe in pack.data.fantasy if foe not in row]
        if missing:
            raise Refusal(f"there is no number against {', '.join(missing)}")
    return row
