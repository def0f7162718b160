"""A pack's options and tables as the plain fields that the rules read."""

from functools import lru_cache

from firstblow.errors import Refusal
from firstblow.model.enums import Attacks, Initiative
from firstblow.model.powers import Effect
from firstblow.model.roll import D20, TWO_D6
from firstblow.model.ruleset import FeatKind, RuleSet
from firstblow.packs.pack import Pack, band
from firstblow.packs.resolve.abilities import strength_gains
from firstblow.packs.resolve.armoury import Armoury
from firstblow.packs.resolve.battle import warfare_of
from firstblow.packs.resolve.items import items_of
from firstblow.packs.resolve.joust import joust_of
from firstblow.packs.resolve.lore import lore_of
from firstblow.packs.resolve.saves import save_names
from firstblow.packs.resolve.spell_duel import spell_duel_of
from firstblow.packs.schema.pack import FeatData
from firstblow.packs.toml.document import under


def resolve_rules(pack: Pack) -> RuleSet:
    data, options = pack.data, pack.options
    _check_options(pack)
    lore = lore_of(pack.base)
    effects = lore.effects
    with under("deeds"):
        deeds = [pack.key("effects", name) for name in data.deeds]
    scale = next((uses["modifier"] for uses in data.abilities.values() if uses.get("modifier")), {0: 0})
    dcc, fifth = options.attacks == "dcc", options.attacks == "5e"
    chainmail_riders = options.rider_modifiers and not (dcc or fifth)
    dcc_riders = options.rider_modifiers and dcc
    individual = options.initiative == "individual"
    rolled_each_round = options.initiative == "side" or (individual and options.initiative_each_round)
    subdual = "subduing" in data.conditions
    spell_duel, simultaneous = spell_duel_of(pack.base), options.initiative == "simultaneous"
    return RuleSet(
        attacks=Attacks(options.attacks),
        initiative=Initiative(options.initiative),
        save_dice=TWO_D6 if options.saves == "2d6" else D20,
        winner_elects=options.winner_elects,
        surprise=options.surprise,
        surprised_on=options.surprised_on,
        surprise_drops=options.surprise_drops,
        morale=options.morale,
        morale_under=options.morale_roll == "ml",
        morale_at=[_share(text) for text in options.morale_at if text != "first death"],
        morale_at_first_death="first death" in options.morale_at,
        hit_kills=options.hit_kills,
        charge_checks=options.charge_checks,
        naturals=options.naturals,
        single_parry=options.parries == "single",
        fantastic_speed=options.fantastic_speed,
        fantasy_table=options.fantasy_table,
        fantasy_slays=options.fantasy_slays,
        fantastic_strikes=options.fantastic_strikes,
        magic_blow=options.magic_arms == "chainmail" and options.attacks == "man-to-man",
        magic_damage=options.magic_damage,
        rear_bonus=options.rear_bonus,
        range_bonus=options.range_bonus,
        round_limit=options.round_limit,
        rounds_per_turn=options.rounds_per_turn,
        fists=Armoury(pack).fists(),
        fall=[band(data.fall or {1: 0}, face) for face in range(1, 7)],
        conditions=lore.conditions,
        effects=effects,
        feats={name: _feat(pack, name, feat, effects) for name, feat in data.feats.items()},
        fantasy=_fantasy_table(pack.base),
        ascending=options.ascending,
        death_saves=options.death_saves,
        save_names=save_names(pack),
        morale_dice=D20 if options.morale_roll == "will" else TWO_D6,
        morale_alone=options.morale_roll == "will",
        initiative_d20=options.initiative_roll == "d20",
        bleeding_out=options.bleeding_out,
        spell_checks=options.spell_checks,
        spells_forgotten=options.spells_forgotten and not options.spell_checks,
        blows_spoil_spells=options.blows_spoil_spells,
        momentum=options.momentum,
        clashes=options.clashes,
        clash_on_faces=options.clash_on == "faces",
        ability_modifiers=[band(scale, score) for score in range(31)],
        tables=lore.tables,
        deeds=deeds,
        spells=lore.spells,
        items=items_of(pack.base),
        secret_charges=options.secret_charges,
        bonds=[
            (check, (each.uses, each.bonus, each.spells, each.days))
            for check, each in sorted(data.bond.items())
        ],
        spell_duel=spell_duel if options.spell_checks and options.spell_duels and not simultaneous else None,
        joust=joust_of(pack),
        warfare=warfare_of(pack),
        mercy=options.mercy,
        quick_trials=options.quick_trials,
        opening_on=options.opening_on,
        declare_first=options.declare_first and rolled_each_round,
        initiative_each_round=options.initiative_each_round,
        turn_phases=options.turn_phases,
        slow_weapons=any(each.slow for each in data.weapons.values())
        or any(each.slow for each in data.missiles.values()),
        morale_on_own_turn=options.morale_on_own_turn,
        retreats=options.leaving_melee == "retreat",
        opportunity_attacks=options.leaving_melee == "opportunity",
        free_manoeuvres=options.free_manoeuvres,
        shots_in_melee=options.shots_in_melee,
        least_damage=options.least_damage,
        rear_stops_reply=options.rear_stops_reply,
        rear_ignores_shield=options.rear_ignores_shield,
        two_hands_bar_shield=options.two_hands_bar_shield,
        strike_the_helpless=options.strike_the_helpless,
        lance_charge=options.lance_charge,
        holds_off=options.holds_off,
        most_on_one=options.most_on_one,
        second_rank=options.second_rank,
        idle_figures_defend=options.idle_figures_defend,
        areas=options.areas,
        subdual=subdual and options.subdual != "counted apart",
        subdual_weakens=subdual and options.subdual == "weaker blow",
        subdual_counted_apart=subdual and options.subdual == "counted apart",
        # A pack has no option for these, so they follow from its way of attacking.
        saves_against_dc=options.saves_against_dc,
        naturals_on_saves=dcc,
        ability_checks=dcc or fifth,
        ability_loss=has_ability_loss(pack),
        strength_gains={} if has_ability_loss(pack) else strength_gains(pack),
        luck_burning=dcc,
        initiative_ties="agility" if dcc else "dexterity",
        action_dice=dcc,
        dice_chain=dcc,
        one_free_move=dcc,
        shots_limited_by_attacks=fifth,
        blows_follow_through=dcc or fifth,
        crit_tables=dcc and options.crits,
        crits_double_dice=fifth and options.crits,
        mighty_deeds=dcc,
        misses_stray=dcc,
        grappling=dcc,
        free_attack_on_leaving=dcc,
        prone_figures_stand=dcc or fifth,
        mounted_bonus=1 if chainmail_riders or dcc_riders else 0,
        mounted_first_round_bonus=2 if chainmail_riders else 1 if dcc_riders else 0,
        against_rider_bonus=-1 if chainmail_riders else 0,
        mounted_charge_doubles=dcc,
        horses_spook=dcc,
        single_roll_is_an_attack=dcc or fifth or options.attacks == "d20",
    )


def _check_options(pack: Pack) -> None:
    options = pack.options
    ascending = pack.data.ac_scale == "ascending"
    with under("options", "attacks"):
        by_dc = options.attack_bonuses or options.saves_against_dc
        if options.ascending != ascending or (by_dc and options.attacks != options.saves):
            system = "Fifth edition" if "5e" in (options.attacks, options.saves) else "DCC"
            raise Refusal(
                f"{system}'s attacks and saves go together with an ascending ac_scale; change the pack instead"
            )
    with under("options", "death_saves"):
        if options.death_saves and options.bleeding_out:
            raise Refusal("the dying either bleed out or make death saves; turn bleeding_out off")
    with under("options", "morale_roll"):
        if options.morale_roll == "will" and options.saves != "dcc":
            raise Refusal("morale can be a Will save only under DCC's saves")
    for option in ("light_troop", "heavy_troop"):
        with under("options", option):
            pack.key("troops", getattr(options, option))
    for option in ("default_weapon", "sidearm"):
        with under("options", option):
            Armoury(pack).weapon(getattr(options, option))
    with under("monsters", "saves_as"):
        pack.key("classes", pack.data.monsters.saves_as)


def has_ability_loss(pack: Pack) -> bool:
    return pack.options.attacks == "dcc"


def _share(text: str) -> tuple[int, int]:
    part, _, whole = text.partition("/")
    return (0, 1) if text == "first" else (int(part), int(whole))


def _feat(pack: Pack, name: str, data: FeatData, effects: dict[str, Effect]) -> FeatKind:
    with under("feats", name):
        for stakes in [band(data.stakes, 0), *data.stakes.values()]:
            pack.key("effects", stakes)
        band(data.target, 0)
        return FeatKind(
            [effects[pack.key("effects", each)] for each in data.success],
            [effects[pack.key("effects", each)] for each in data.partial],
        )


@lru_cache(maxsize=16)
def _fantasy_table(pack: Pack) -> dict[str, dict[str, int]]:
    return {name: _fantasy_row(pack, name) for name in pack.data.fantasy}


def _fantasy_row(pack: Pack, name: str) -> dict[str, int]:
    with under("fantasy", name, "against"):
        row = {pack.key("fantasy", foe): number for foe, number in pack.data.fantasy[name].against.items()}
        missing = [foe for foe in pack.data.fantasy if foe not in row]
        if missing:
            raise Refusal(f"there is no number against {', '.join(missing)}")
    return row
