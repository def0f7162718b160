"""A creature's attacks and special powers, from the pack's effects and its own figures."""

from dataclasses import replace

from firstblow.dice import parse_damage
from firstblow.errors import Refusal, plain
from firstblow.model.creature import Attack, Breath, Legend, LegendaryAction, Presence
from firstblow.model.ruleset import Effect, RuleSet
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.effects import dice_or_none, effect_of
from firstblow.packs.schema.creature import AttackData, CreatureData, PowerData
from firstblow.packs.schema.effect import EffectData
from firstblow.packs.toml.document import under


def weathering(data: CreatureData) -> dict[str, int]:
    """By type of damage, the halves of it that are taken."""
    listed = [(data.vulnerable, 4), (data.resists, 1), (data.immune, 0)]
    return {plain(type): halves for types, halves in listed for type in types}


class Powers:
    def __init__(self, pack: Pack, rules: RuleSet) -> None:
        self.pack = pack
        self.rules = rules

    def effect(self, name: str | None, key: str) -> Effect | None:
        with under(key):
            return None if name is None else self.rules.effects[self.pack.key("effects", name)]

    def attacks(self, data: CreatureData) -> list[Attack]:
        """Ruling: where a creature does not make just its listed attacks, it uses the best of them first."""
        options, attacks = self.pack.options, []
        for index, listed in enumerate(data.attacks or [AttackData()]):
            usual = self.effect(data.effect, "effect")
            with under("attacks", index):
                attacks += [self._attack(listed, data, usual)] * listed.count
        if options.attacks == "man-to-man" or not options.listed_attacks:
            attacks.sort(
                key=lambda each: (each.effect is None, 0 if each.damage is None else -each.damage.mean())
            )
        return attacks

    def _attack(self, listed: AttackData, data: CreatureData, usual: Effect | None) -> Attack:
        damage = parse_damage(listed.damage or data.damage or self.pack.options.damage)
        effect = self.effect(listed.effect, "effect") or usual
        if effect is not None and (listed.dc or listed.effect_damage):
            effect = replace(
                effect, dc=listed.dc or effect.dc, damage=dice_or_none(listed.effect_damage) or effect.damage
            )
        more = EffectData(damage=listed.extra, type=listed.extra_type) if listed.extra else None
        extra = None if more is None else effect_of(self.pack, more.type, more)
        return Attack(None if damage.text == "0" else damage, listed.bonus, effect, plain(listed.type), extra)

    def _power(self, data: PowerData) -> Effect:
        with under("effect"):
            effect = self.rules.effects[self.pack.key("effects", data.effect)]
        return replace(
            effect,
            damage=dice_or_none(data.damage) or effect.damage,
            damage_from="" if data.damage else effect.damage_from,
            type=plain(data.type or effect.type),
            save=data.save or effect.save,
            dc=data.dc or effect.dc,
        )

    def breath(self, data: CreatureData) -> Breath | None:
        if (breath := data.breath) is None:
            return None
        with under("breath"):
            uses = 1 if breath.recharge else breath.uses
            area = 0 if breath.victims else breath.area or max(1, breath.range**2 // 6)
            return Breath(
                self._power(breath), uses, breath.on, breath.range, breath.recharge, breath.victims or 0, area
            )

    def presence(self, data: CreatureData) -> Presence | None:
        with under("presence"):
            return (
                None if data.presence is None else Presence(self._power(data.presence), data.presence.range)
            )

    def legend(self, data: CreatureData, attacks: list[Attack]) -> Legend | None:
        """Its attacks are added to `attacks`, past those of its turn."""
        if data.legendary is None:
            return None
        options = []
        for index, option in enumerate(data.legendary.options):
            with under("legendary", "options", index):
                if (option.attack is None) == (option.power is None):
                    raise Refusal('a legendary action is either an "attack" or a "power"')
                power = None if option.power is None else self._power(option.power)
                options.append(LegendaryAction(option.name, option.cost, len(attacks), power))
                attacks += [] if option.attack is None else [self._attack(option.attack, data, None)]
        return Legend(data.legendary.actions, data.legendary.resistances, options)
