"""Resolving a creature as it is written into one that the rules can use."""

from dataclasses import replace

from firstblow.dice import parse_damage
from firstblow.errors import Refusal, plain
from firstblow.model.creature import Creature, Morale, Prowess
from firstblow.model.ruleset import ANYTHING, MAGIC, SILVER, Patron, Weapon
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.abilities import abilities, check_modifiers, nonzero
from firstblow.packs.resolve.armoury import COLUMNS, NO_WEAPON, Armoury
from firstblow.packs.resolve.casting import usual_spells
from firstblow.packs.resolve.dcc_levels import initiative_of, training_of
from firstblow.packs.resolve.defences import CHAIN, Armour, armour_of, magic_guard, shield_worth
from firstblow.packs.resolve.effects import patron_of
from firstblow.packs.resolve.feats import spell_key
from firstblow.packs.resolve.features import add_features
from firstblow.packs.resolve.fifth_levels import make_proficient
from firstblow.packs.resolve.hit_points import hp_dice
from firstblow.packs.resolve.levels import character_prowess, monster_prowess
from firstblow.packs.resolve.morale import morale_of
from firstblow.packs.resolve.powers import Powers
from firstblow.packs.resolve.ruleset import resolve_rules
from firstblow.packs.resolve.traits import add_traits, is_a_person
from firstblow.packs.schema.creature import CreatureData, ShotData
from firstblow.packs.schema.fields import ALIGNMENTS, FEET_PER_INCH, read_hit_dice
from firstblow.packs.schema.pack import ClassData
from firstblow.packs.toml.document import TomlTable, under
from firstblow.packs.toml.validation import validated

RARITY = {"anything": ANYTHING, "silver": SILVER, "magic": MAGIC}


class Creatures:
    def __init__(self, pack: Pack) -> None:
        self.pack = pack
        self.rules = resolve_rules(pack)
        self.armoury = Armoury(pack)
        self.powers = Powers(pack, self.rules)
        self._morales: list[Morale] = []

    def data(self, entry: TomlTable) -> CreatureData:
        with under("like"):
            filled = self.pack.filled("creatures", entry)
        return validated(CreatureData, filled)

    def resolve(self, name: str, entry: TomlTable, troop: str | None = None, party: bool = False) -> Creature:
        pack, data = self.pack, self.data(entry)
        kind = self._class(data)
        archer = data.weapon is not None and self.armoury.is_missile(data.weapon)
        weapons = self._weapons(data, kind, archer)
        stowed = pack.options.two_hands_bar_shield and weapons[0].two_handed and not weapons[0].natural
        armour = armour_of(pack, data.model_copy(update={"shield": False}) if stowed else data)
        if data.leader and pack.options.leaders_best_armour:
            armour = self._as_a_leader(data, kind, armour, stowed)
        levels = self._levels(data, kind)
        player = party and kind is not None and data.loyalty is None
        spirit = nonzero(
            ("leader", pack.options.leader_bonus if data.leader else 0),
            ("daylight", data.daylight if pack.options.daylight else 0),
        )
        aim = nonzero(("attack", data.attack)) + spirit
        with under("patron"):
            patron = None if data.patron is None else patron_of(pack, data.patron)
        with under("prepared"):
            prepared = [spell_key(pack, name, patron) for name in data.prepared]
        in_order = "spells" in data.model_fields_set
        spells = self._spells(data, patron) if in_order else usual_spells(pack, kind, prepared, patron)
        unknown_spells = [name for name in spells if name not in pack.data.spells]
        creature = Creature(
            name=name,
            kinds=self._kinds(name, data, kind),
            character=kind is not None,
            player=player,
            levels=levels,
            hit_dice=hp_dice(pack, data, kind, 0 if kind is None else _level(data, kind)),
            ac=armour.ac,
            column=armour.column,
            guards=magic_guard(pack, armour) + armour.with_abilities(abilities(pack, data, "armour")),
            fantasy_guard=-1 if armour.magic > 0 else 0,
            melee=aim + abilities(pack, data, "melee"),
            shooting=aim + abilities(pack, data, "missile"),
            might=abilities(pack, data, "damage"),
            weapons=weapons,
            missile=self._missile(data, archer),
            archer=archer,
            attacks=self.powers.attacks(data),
            pace=_feet(pack, data, kind, armour) // pack.options.rounds_per_move,
            morale=self._shared(morale_of(pack, data, armour, troop, player, spirit, levels[0])),
            harmed_by=RARITY[data.harmed_by],
            missile_proof=data.missile_proof,
            half_damage=data.half_damage,
            hits_at_once=pack.options.hit_kills and (data.hits_at_once or kind is not None),
            breath=self.powers.breath(data),
            feat=None,
            feat_at_hp=0,
            conditions=[],
            unplayed=data.unplayed + [f"spells ({', '.join(unknown_spells)})"] * bool(unknown_spells),
            scores={str(name): score for name, score in data.abilities.items()},
            modifiers=check_modifiers(pack, data),
            alignment=ALIGNMENTS[data.alignment],
            size=data.size,
            momentum=data.momentum,
            hit_die=pack.data.monsters.hit_die if kind is None else kind.hit_die,
            spells=spells,
            prepared=prepared,
            spells_in_order=in_order,
            patron=patron,
            bond=data.bond,
            leader=data.leader,
        )
        creature.shot_bonus = _shot_bonus(pack, data, creature)
        creature.shield, creature.shield_stowed = shield_worth(pack, data), stowed
        self.powers.endow(creature, data, kind)
        add_traits(pack, creature, data, kind)
        creature.legend = self.powers.legend(data, creature.attacks)
        if pack.options.attacks == "5e":
            make_proficient(pack, creature, data, kind)
            if kind is not None:
                add_features(creature, data, kind)
        if pack.options.attacks == "dcc":
            self._train(creature, data, kind)
        return creature

    def _as_a_leader(self, data: CreatureData, kind: ClassData | None, own: Armour, stowed: bool) -> Armour:
        """He counts as wearing the best armour open to him. Ruling: one who has only an armour class keeps it."""
        pack = self.pack
        if data.ac is not None or (data.armour is None and kind is None and not data.man):
            return own
        allowed = pack.data.armour if kind is None or kind.armour is None else kind.armour
        suits = [{"armour": name, "shield": False if stowed else data.shield} for name in allowed]
        choices = [own, *(armour_of(pack, data.model_copy(update=suit)) for suit in suits)]
        best = max(choices, key=lambda each: each.ac if pack.options.ascending else -each.ac)
        return replace(own, ac=best.ac, column=best.column)

    def mount(self, rider: CreatureData) -> Creature | None:
        """Ruling: a ridden mount is a normal figure, and under a d20 its barding is as good as chain."""
        if rider.mount is None:
            return None
        with under("mount"):
            key = self.pack.key("creatures", rider.mount)
        mount, blows = self.resolve(key, {"like": key}), self.data({"like": key}).mount_blows
        mount.column = COLUMNS.index("barded" if rider.barded else "horse")
        if rider.barded:
            mount.ac = mount.ac + 3 if self.pack.options.ascending else min(mount.ac, CHAIN)
        mount.levels = [
            replace(level, fantastic=False, row="", blows=blows, odd_blow=0, attacks=blows, sweep=blows)
            for level in mount.levels
        ]
        return mount

    def _class(self, data: CreatureData) -> ClassData | None:
        if data.character_class is None and data.level == 0 and (key := self.pack.find("classes", "level 0")):
            return self.pack.data.classes[key]
        if data.character_class is None:
            if data.level is not None:
                raise Refusal('a level needs a "class"; a monster has "hd"')
            return None
        with under("class"):
            return self.pack.data.classes[self.pack.key("classes", data.character_class)]

    def _levels(self, data: CreatureData, kind: ClassData | None) -> list[Prowess]:
        if kind is not None:
            level = _level(data, kind)
            return [character_prowess(self.pack, data, kind, left) for left in range(level, 0, -1) or [0]]
        dice, plus = read_hit_dice(data.hd or "1")
        return [monster_prowess(self.pack, data, left, plus) for left in range(dice, 0, -1) or [0]]

    def _kinds(self, name: str, data: CreatureData, kind: ClassData | None) -> list[str]:
        """A "Young red dragon" is a dragon, and an elf by class is an elf. Any character is a person."""
        names = [*data.kinds, name, *plain(name).split()[-1:], data.like, data.character_class]
        names += [] if kind is None else kind.kinds
        names += ["person"] * (kind is not None or is_a_person(self.pack, name, data))
        return list(dict.fromkeys(plain(each) for each in names if each))

    def _train(self, creature: Creature, data: CreatureData, kind: ClassData | None) -> None:
        """Under DCC it has an attack for each action die, and one more for a second weapon or a shield bash."""
        bashes = kind is not None and kind.shield_bash and data.shield and _level(data, kind) > 0
        with under("off_hand"):
            other = self.armoury.weapon(data.off_hand) if data.off_hand else None
        held = creature.missile if creature.archer and creature.missile else creature.weapons[0]
        arms = held, other or (self.armoury.shield_bash() if bashes else None)
        for prowess in creature.levels:
            level = prowess.hit_dice if kind is None else prowess.level
            prowess.training = training_of(self.pack, data, kind, level, arms, creature.kinds)
            prowess.initiative = initiative_of(self.pack, data, kind, level)
            prowess.attacks = prowess.sweep = len(prowess.training.swings)

    def _spells(self, data: CreatureData, patron: Patron | None) -> list[str]:
        """One that the pack does not have is left to the referee."""
        with under("spells"):
            return [spell_key(self.pack, name, patron) for name in data.spells]

    def _weapons(self, data: CreatureData, kind: ClassData | None, archer: bool) -> list[Weapon]:
        options = self.pack.options
        own_damage = data.damage is not None or any(attack.damage for attack in data.attacks)
        text = options.sidearm if archer else data.weapon or default_weapon(self.pack, kind)
        with under("weapon"):
            unarmed = plain(text) in NO_WEAPON
            weapons = [self.rules.fists if unarmed else self.armoury.weapon(text, own_damage, data.natural)]
        with under("spare"):
            spares = [self.armoury.weapon(data.spare)] if data.spare else []
        return spares + weapons if archer else weapons + spares  # an archer draws his own before a sidearm

    def _missile(self, data: CreatureData, archer: bool) -> Weapon | None:
        text = data.weapon if archer else data.missile
        with under("missile"):
            missile = None if text is None else self.armoury.missile(text)
        if missile is not None and archer and (data.damage or data.attacks):
            missile.damage = None
        return None if missile is None else _as_its_own(missile, data.shot)

    def _shared(self, morale: Morale) -> Morale:
        """Figures with one and the same morale share their roll."""
        if morale not in self._morales:
            self._morales.append(morale)
        return self._morales[self._morales.index(morale)]


def _as_its_own(missile: Weapon, shot: ShotData) -> Weapon:
    if shot.name is not None:
        missile = replace(missile, name=plain(shot.name), ammunition="", thrown=False, two_handed=False)
    if shot.range is not None:
        missile = replace(missile, range=shot.range, short=0, medium=0)
    damage = missile.damage if shot.damage is None else parse_damage(shot.damage)
    return replace(missile, damage=damage, shots=shot.count or missile.shots)


def _shot_bonus(pack: Pack, data: CreatureData, creature: Creature) -> int:
    """Where a listed attack has a monster's whole bonus, a shot with none of its own shares the first's."""
    if data.shot.bonus is not None:
        return data.shot.bonus
    return creature.attacks[0].bonus if pack.options.attacks in ("dcc", "5e") else 0


def default_weapon(pack: Pack, kind: ClassData | None) -> str:
    return (None if kind is None else kind.default_weapon) or pack.options.default_weapon


def _feet(pack: Pack, data: CreatureData, kind: ClassData | None, armour: Armour) -> int:
    """Its full move, on foot or on the wing."""
    if not pack.options.armour_slows:
        armour = replace(armour, move=pack.data.monsters.move, slows=0)
    usual = armour.move if kind is None or kind.move is None else kind.move
    afoot = usual * FEET_PER_INCH - armour.slows if data.move is None else data.move * FEET_PER_INCH
    return max(0, afoot, data.fly * FEET_PER_INCH)


def _level(data: CreatureData, kind: ClassData) -> int:
    level = min(1, max(kind.levels, default=1)) if data.level is None else data.level
    with under("level"):
        if level < min(kind.levels, default=0):
            raise Refusal(f"that class starts at level {min(kind.levels)}")
    return level
