"""Something done between fights, by the rules of a fight that has only its doer and whoever it is for."""

from collections.abc import Sequence

from firstblow.dice import Stream
from firstblow.encounters.roster import Roster
from firstblow.engine.arbiters.logged import Logged
from firstblow.errors import Refusal, said_of
from firstblow.model.enums import OVERRULE, Action, Status
from firstblow.model.figure import Figure
from firstblow.model.orders import Cast
from firstblow.model.powers import Power
from firstblow.packs.resolve.feats import spell_key
from firstblow.play.item_orders import use_meant
from firstblow.play.skill_calls import skill_call
from firstblow.rules.common.casting import cast, pay_for_spell
from firstblow.rules.common.gear import item_named
from firstblow.rules.common.skills import roll_skill
from firstblow.rules.common.spell_checks import roll_bonds
from firstblow.rules.common.spell_limits import unless_overruled, why_not_cast, why_not_use_spell
from firstblow.rules.strike_force import muster
from firstblow.rules.tactical.item_limits import why_not_use, why_not_wield
from firstblow.rules.tactical.using import spend, use
from firstblow.views.text.events import sentence
from firstblow.views.text.names import Names


def _summons(spell: Power) -> bool:
    return any(kind.calls_for() for effect in spell.effects() for kind in effect.kinds)


class Interlude:
    def __init__(self, roster: Roster, stream: Stream) -> None:
        self.roster, self.fight, self.arbiter = roster, roster.fight, Logged(stream)
        muster(self.arbiter, self.fight)
        self.arbiter.events.clear()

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
        self.arbiter.typed = list(dice)
        if at_foes:
            spend(self.arbiter, self.fight, user, item)
        else:
            use(self.arbiter, self.fight, user)

    def roll_skill(self, figure: Figure, skill: str, dc: int | None, bonus: int, dice: Sequence[int]) -> None:
        if not figure.able:
            raise Refusal(f"{figure.name} is helpless")
        self.arbiter.typed = list(dice)
        roll_skill(self.arbiter, figure, skill_call(self.roster, figure, skill, dc, bonus))

    def lines(self) -> list[str]:
        names = Names.of(self.fight)
        return [text for event in self.arbiter.events if (text := sentence(names, event))]
