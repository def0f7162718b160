"""A creature's attacks and special powers, from the pack's effects and its own figures."""

from dataclasses import replace

from firstblow.dice import parse_damage
from firstblow.errors import Refusal, plain
from firstblow.model.creature import Attack, Breath, Creature, Legend, LegendaryAction
from firstblow.model.dcc_training import Casting
from firstblow.model.powers import Effect, Trigger
from firstblow.model.ruleset import RuleSet
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.effects import effect_of
from firstblow.packs.resolve.features import features_at
from firstblow.packs.resolve.lore import lore_of
from firstblow.packs.resolve.triggers import UNNAMED, chance_of, filled, trigger_of
from firstblow.packs.schema.creature import AttackData, CreatureData, PowerData
from firstblow.packs.schema.effect import EffectData, RegenerationData
from firstblow.packs.schema.fields import dice_or_none
from firstblow.packs.schema.pack import ClassData
from firstblow.packs.schema.power import TriggerData
from firstblow.packs.toml.document import under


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
        return Attack(
            None if damage.text == "0" else damage,
            listed.bonus,
            effect,
            plain(listed.name),
            plain(listed.type),
            extra,
            tuple((plain(what), bonus) for what, bonus in listed.bonus_against.items()),
        )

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
            first = Breath(
                self._power(breath),
                uses,
                breath.on,
                breath.range,
                breath.recharge,
                breath.victims or 0,
                area,
                None if breath.chance is None else chance_of(breath.chance),
                breath.first,
                plain(breath.replaces),
            )
            if (second := breath.second) is not None:
                with under("second"):
                    effect = self._power(second)
                effect = replace(effect, dc=second.dc or first.effect.dc)
                first.second = replace(first, effect=effect, range=second.range, area=second.range**2 // 2)
            return first

    def endow(self, creature: Creature, data: CreatureData, kind: ClassData | None) -> None:
        """Give it its own powers, and those of its class and level."""
        creature.triggers = self._shorthand(data, kind)
        level = creature.levels[0].level
        gained = (
            []
            if kind is None
            else [name for at, names in kind.powers.items() if at <= level for name in names]
        )
        if kind is not None:
            gained += [name for each in features_at(kind, level).values() for name in each.powers]
        with under("class"):
            for name in gained:
                self._take(creature, name)
        for place, power in enumerate(data.powers):
            with under("powers", place):
                self._take(creature, power)
        for prowess in creature.levels if creature.own_powers else ():
            prowess.casting = prowess.casting or Casting(
                "", prowess.level or prowess.hit_dice, [], 0, [], False
            )
        creature.has_triggers = bool(creature.triggers)

    def _take(self, creature: Creature, power: str | TriggerData, with_its_fellows: bool = True) -> None:
        if isinstance(power, str):
            key, triggers = self.pack.key("powers", power), lore_of(self.pack.base).triggers
            data = filled(self.pack, self.pack.data.powers[key])
            if key in triggers:
                creature.triggers.append(triggers[key])
            else:
                creature.own_powers.append(key)
        elif (data := filled(self.pack, power)).when == "used":
            raise Refusal(
                "a power that is used needs an entry in a pack's powers, so that an order can name it"
            )
        else:
            creature.triggers.append(trigger_of(self.pack, data.name or UNNAMED, data))
        with under("along_with"):
            for name in data.along_with if with_its_fellows else []:
                self._take(creature, name, False)

    def _shorthand(self, data: CreatureData, kind: ClassData | None) -> list[Trigger]:
        """The commonest powers have keys of their own."""
        found = []
        if gaze := self.effect(data.gaze, "gaze"):
            found.append(self._bringing(gaze, TriggerData(when="each turn")))
        if (presence := data.presence) is not None:
            awe = TriggerData(
                when="each turn",
                at="foes",
                range=presence.range,
                once="for each bearer",
                unless_breathing=True,
            )
            with under("presence"):
                found.append(self._bringing(self._power(presence), awe))
        if kind is not None and (sneak := self.effect(kind.sneak, "class")):
            stroke = TriggerData(when="on a hit", suffering=["surprised"], declared_blow=True)
            found.append(self._bringing(sneak, stroke))
        if data.regenerates and "regeneration" not in data.powers:
            healing = RegenerationData(
                points=data.regenerates, after=data.regenerates_after, rises=data.rises
            )
            found.append(
                trigger_of(self.pack, "regeneration", TriggerData(when="each round", regenerates=healing))
            )
        return found

    def _bringing(self, effect: Effect, data: TriggerData) -> Trigger:
        trigger = trigger_of(self.pack, effect.name, data)
        trigger.power.results[0][1][0].effect = effect
        return trigger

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
