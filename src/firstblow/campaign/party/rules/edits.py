"""What the referee changed on a sheet, and nothing that was left as it stood."""

from firstblow.campaign.party.outcome import Outcome
from firstblow.model import ledger
from firstblow.model.belongings import belongings
from firstblow.rules.effect_kinds.ruin import STRIPPED, TARNISHED
from firstblow.store.party_changes import Change, Edited, Gain
from firstblow.store.records import Character

AS_TYPED = ("rules", "standing", "player", "employer", "gear", "heir", "occupation", "won", "spent", "lost")
GOES_WITH = {
    "weapon": [ledger.broken(0), ledger.tarnished(0)],
    "spare": [ledger.broken(1), ledger.tarnished(1)],
    "armour": [ledger.under(STRIPPED), ledger.under(TARNISHED), ledger.ARMOUR_TARNISHED],
    "patron": [ledger.BOND, ledger.BOND_RENEWS_IN, ledger.INVOKED],
}


def edit(old: Character, new: Character) -> Outcome:
    """Coin and experience move by amounts, so that what was spent stays spent if an award is taken back."""
    member = {
        key: new.member.get(key)
        for key in old.member | new.member
        if old.member.get(key) != new.member.get(key)
    }
    fields = {key: getattr(new, key) for key in AS_TYPED if getattr(old, key) != getattr(new, key)}
    if not new.dead and (old.dead or old.wounds != new.wounds):
        fields["wounds"] = new.wounds
    dead = None if old.dead == new.dead else new.dead
    changes: list[Change] = []
    if member or fields or dead is not None:
        changes.append(Edited(old.id, member, fields, dead))
    replaced = [
        key for name, keys in GOES_WITH.items() if name in member for key in keys if key in old.lasting
    ]
    had, has = belongings(old.lasting), belongings(new.lasting)
    moved = {key: more for key in had | has if (more := has.get(key, 0) - had.get(key, 0))}
    moved |= {str(key): -old.lasting[key] for key in replaced}
    if moved or (old.xp, old.coin) != (new.xp, new.coin):
        changes.append(Gain(old.id, xp=new.xp - old.xp, coin=new.coin - old.coin, lasting=moved))
    return Outcome(changes)
