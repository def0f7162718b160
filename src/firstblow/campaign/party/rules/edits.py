"""What the referee changed on a sheet, and nothing that was left as it stood."""

from firstblow.campaign.party.outcome import Outcome
from firstblow.store.party_changes import Change, Edited, Gain
from firstblow.store.records import Character

AS_TYPED = ("rules", "standing", "player", "employer", "gear", "heir", "won", "spent", "lost")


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
    if (old.xp, old.coin) != (new.xp, new.coin):
        changes.append(Gain(old.id, xp=new.xp - old.xp, coin=new.coin - old.coin))
    return Outcome(changes)
