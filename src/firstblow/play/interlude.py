"""Something done between fights, by the rules of a fight that has only its doer and whoever it is for."""

from collections.abc import Sequence
from dataclasses import dataclass

from firstblow.dice import Dice, Stream, parse_damage
from firstblow.encounters.roster import Roster
from firstblow.engine.arbiters.logged import Logged
from firstblow.errors import Refusal, plain, said_of, unknown
from firstblow.model import ledger
from firstblow.model.enums import OVERRULE, Action, Status, Why
from firstblow.model.events import Rolled
from firstblow.model.figure import Figure
from firstblow.model.orders import Cast
from firstblow.model.powers import Power
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.resolve.feats import spell_key
from firstblow.play.figure_commands import SAVE_NAMES
from firstblow.play.item_orders import use_meant
from firstblow.play.skill_calls import skill_call
from firstblow.rules.common.affecting import level_of
from firstblow.rules.common.casting import cast, pay_for_spell
from firstblow.rules.common.contests import check_ability
from firstblow.rules.common.gear import item_named
from firstblow.rules.common.lasting import boons_of
from firstblow.rules.common.saves import save
from firstblow.rules.common.skills import roll_skill
from firstblow.rules.common.spell_checks import roll_bonds
from firstblow.rules.common.spell_limits import unless_overruled, why_not_cast, why_not_use_spell
from firstblow.rules.common.turns import pass_turns
from firstblow.rules.common.wounds import wound
from firstblow.rules.strike_force import muster
from firstblow.rules.tactical.item_limits import why_not_use, why_not_wield
from firstblow.rules.tactical.the_fallen import see_to_the_fallen
from firstblow.rules.tactical.using import spend, use
from firstblow.views.text.events import sentence
from firstblow.views.text.names import Names
from firstblow.views.text.rolls import announce


@dataclass(frozen=True)
class Hazard:
    """A trap, a fall or the like. A save or a check avoids its damage, or with `halved` half of that."""

    what: str = "a trap"
    save: str = ""
    dc: int = 12
    damage: str = ""
    halved: bool = False


class RollWanted(Refusal):
    """The table is rolling its own dice, and owes this roll."""

    def __init__(self, roll: str, so_far: Sequence[str] = ()) -> None:
        super().__init__(roll)
        self.so_far = list(so_far)


def checks_of(pack: Pack) -> list[str]:
    return [f"{each} check" for each in pack.data.abilities] * Creatures(pack).rules.ability_checks


def _summons(spell: Power) -> bool:
    return any(kind.calls_for() for effect in spell.effects() for kind in effect.kinds)


class Interlude:
    def __init__(self, roster: Roster, stream: Stream) -> None:
        self.roster, self.fight, self.arbiter = roster, roster.fight, Logged(stream)
        muster(self.arbiter, self.fight)
        self.arbiter.events.clear()
        self._boons_at_first = [boons_of(self.fight, figure, True) for figure in self.fight.figures]

    def boons(self, figure: Figure) -> dict[str, int]:
        """Those that it is to bring to the next fight, which leaves out what it has in every fight."""
        given, at_first = dict(figure.given_lasting), self._boons_at_first[figure.id]
        boons = boons_of(self.fight, figure, True)
        return {key: n for key, n in boons.items() if key in given or key not in at_first}

    def pass_turns(self, figures: list[Figure], turns: int) -> None:
        for figure in figures:
            pass_turns(self.arbiter, self.fight, figure, turns)

    def lay_out(self, figure: Figure) -> None:
        """It is dead already."""
        figure.hp = 0
        self.fight.set_status(figure, Status.DEAD)

    def cast(
        self, caster: Figure, name: str, target: Figure, level: int, dice: Sequence[int], anyway: bool
    ) -> None:
        """With no foe there, a spell that is cast at foes is only spent, and so is one that summons."""
        order = Cast(spell_key(self.roster.pack, name, caster.creature.patron), level, ())
        spell, plan = self.fight.rules.spells.get(order.spell), caster.plan
        plan.begin(Action.CAST)
        plan.cast, plan.targets = order, target.alone
        if self.fight.rules.spell_checks:
            roll_bonds(self.arbiter, self.fight)
        at_foes = spell is not None and (spell.at == "foes" or _summons(spell))
        bar = (
            why_not_use_spell(caster, spell, level)
            if spell and at_foes
            else why_not_cast(self.fight, caster, plan)
        )
        if caster.prowess.casting is None or not caster.able:
            raise Refusal(f"{caster.name} {'casts no spells' if caster.able else 'is helpless'}")
        if not anyway:
            self._check_the_corpse(caster, spell, target)
        if bar and not anyway:
            raise Refusal(said_of(caster.name, bar.removesuffix(OVERRULE) + OVERRULE))
        self.arbiter.typed = list(dice)
        if at_foes:
            pay_for_spell(self.arbiter, self.fight, caster, caster.prowess.casting, order)
        else:
            cast(self.arbiter, self.fight, caster)

    def use(self, user: Figure, text: str, target: Figure, dice: Sequence[int], anyway: bool) -> None:
        """With no foe there, what is meant for foes is only spent."""
        item, plan = item_named(user, use_meant(self.roster.pack, user, text)), user.plan
        at_foes = item.ammunition != "" or (item.spell is not None and item.spell.at == "foes")
        plan.begin(Action.USE)
        plan.item, plan.targets, plan.anyway = item.name, () if at_foes else target.alone, anyway
        if not user.able:
            raise Refusal(f"{user.name} is helpless")
        bar = (
            unless_overruled(why_not_wield(user, item), plan)
            if at_foes
            else why_not_use(self.fight, user, plan)
        )
        if bar:
            raise Refusal(said_of(user.name, bar))
        if not anyway:
            self._check_the_corpse(user, item.spell, target)
        self.arbiter.typed = list(dice)
        if at_foes:
            spend(self.arbiter, self.fight, user, item)
        else:
            use(self.arbiter, self.fight, user)

    def _check_the_corpse(self, caster: Figure, spell: Power | None, target: Figure) -> None:
        customs, days = self.roster.pack.data.campaign, target.count(ledger.DAYS_DEAD)
        if spell is None or customs is None or not any(each.raises() for each in spell.effects()):
            return
        most = customs.days_to_raise(level_of(caster, spell))
        if most is not None and days > most:
            dead_for = f"{target.name} has been dead for {days:,} day{'s' * (days > 1)}"
            raise Refusal(f"{dead_for}, and {most} is the most for {caster.name}{OVERRULE}")

    def roll_skill(self, figure: Figure, skill: str, dc: int | None, bonus: int, dice: Sequence[int]) -> None:
        if not figure.able:
            raise Refusal(f"{figure.name} is helpless")
        self.arbiter.typed = list(dice)
        roll_skill(self.arbiter, figure, skill_call(self.roster, figure, skill, dc, bonus))

    def meet_hazard(self, victims: list[Figure], hazard: Hazard, dice: Sequence[int]) -> None:
        """Its friends then see to anybody whom it has felled, as they would after a fight."""
        damage = parse_damage(hazard.damage) if hazard.damage.strip() else None
        if damage is None and not hazard.save:
            raise Refusal("give a saving throw, some damage, or both")
        self.arbiter.typed = list(dice)
        for victim in victims:
            is_saved = bool(hazard.save) and self._avoids(victim, hazard)
            if damage is not None and (hazard.halved or not is_saved):
                points = max(0, self._damage(victim, hazard, damage))
                wound(self.arbiter, self.fight, victim, points // 2 if is_saved else points, hazard.what)
        self.fight.winner = self.fight.sides[0]
        see_to_the_fallen(self.arbiter, self.fight)

    def _avoids(self, victim: Figure, hazard: Hazard) -> bool:
        saves, kind = self.fight.rules.save_names, plain(hazard.save)
        checks = checks_of(self.roster.pack)
        if kind in checks:
            return check_ability(self.arbiter, victim, kind.removesuffix(" check"), hazard.dc, True)
        if SAVE_NAMES.get(kind, kind) not in saves:
            raise unknown("saving throw", hazard.save, [*saves, *checks])
        return save(self.arbiter, victim, SAVE_NAMES.get(kind, kind), hazard.what, 0, hazard.dc)

    def _damage(self, victim: Figure, hazard: Hazard, dice: Dice) -> int:
        if dice.lowest == dice.highest:
            return dice.lowest
        roll = self.arbiter.prepare(Why.DAMAGE, victim, dice)
        roll.detail = hazard.what
        return self.arbiter.roll(roll)

    def ask_for_dice(self) -> None:
        """Stop at the first roll for which no dice were typed, if there was one."""
        names, events = Names.of(self.fight), self.arbiter.events
        for place, event in enumerate(events):
            if isinstance(event, Rolled) and event.by == "auto":
                so_far = [text for each in events[:place] if (text := sentence(names, each))]
                raise RollWanted(announce(names, event.terms), so_far)

    def lines(self) -> list[str]:
        names = Names.of(self.fight)
        return [text for event in self.arbiter.events if (text := sentence(names, event))]
