"""Every key of a figure's ledger, which holds the rare counts that outlive a round.

Keys are stored, so a spelling never changes: `tests/store/formats/ledger.txt` records each one. The ledger takes only
a `Key`, and only this module makes or reads one.
"""

from typing import Final, NewType

Key = NewType("Key", str)
Ledger = dict[Key, int]

# Wounds and dying.
BLEEDING: Final = Key("bleeding")  # the rounds that it has left
SLAIN: Final = Key("slain outright")
DEATH_SAVES_PASSED: Final = Key("death saves passed")
DEATH_SAVES_FAILED: Final = Key("death saves failed")
SEARCHED: Final = Key("searched")  # its body has been rolled over
HALF_DRAINED: Final = Key("half drained")  # its last drain leaves it halfway through the lower level
SEARED: Final = Key("seared")  # the wounds that it cannot regenerate
RISES_IN: Final = Key("rises in")  # rounds, for one that regenerates when slain
ARRIVES_IN: Final = Key("arrives in")  # rounds, for one that has been summoned from afar
SPARED: Final = Key("spared")  # by the option `mercy`, and out of the fight until it is over
# Of the first figure, for them all: 1 or -1 where the referee has overruled that option.
MERCY: Final = Key("mercy")
DAYS_DEAD: Final = Key("days dead")  # that the party has rested since it died

# Magic.
DAYS_CHARMED: Final = Key("days charmed")  # since its last save against that
DISAPPROVAL: Final = Key("disapproval")  # beyond the 1 with which each day begins
SPELLBURNED: Final = Key("spellburned")  # today, so that tonight gives no point back
BOND: Final = Key("bond")  # the check that bound it to its patron
BOND_RENEWS_IN: Final = Key("bond renews in")  # nights, where the next count is not a daily one
INVOKED: Final = Key("invoked")  # how often it has called on its patron
TAINT_RISK: Final = Key("taint risk")  # per cent
COMPOSED_AT: Final = Key("composed at")  # the hit points at which it last kept its concentration
SPELL_MOMENTUM: Final = Key("spell momentum")  # gained in its present spell duel
BOLSTERED: Final = Key("bolstered")  # hit points that are lost before its own
DECOYS: Final = Key("decoys")
SUMMONED_AT: Final = Key("summoned at")  # the level of the caster whose spell brought it
ANIMATED: Final = Key("animated")  # its corpse has been raised as something else
BINDS: Final = Key("binds")  # it has laid a condition that ends when it is out of the fight

# Melee.
INITIATIVE: Final = Key("initiative")  # the total of its d20, which may be 0, for a latecomer to beat
HELD_BY: Final = Key("held by")  # the holder's number and 1, since a count of nothing is not kept
SEVERED: Final = Key("severed")  # the limbs with which it held, and has lost
ARMOUR_TARNISHED: Final = Key("tarnished armour")  # the pluses that its armour has lost
SUBDUAL: Final = Key("subdual")  # the damage of that kind that it has taken
REACTED: Final = Key("reacted")  # it has made an opportunity attack since its last turn
SPOOKED: Final = Key("spooked")  # a mount
SECOND_BREATHS: Final = Key("second breaths")  # it has used its second breath
MOURNED: Final = Key("mourned")  # the falls of its employer and its fellows for which a hireling has checked
STATION: Final = Key("station")  # in the marching order, once it has changed places
LEGENDARY_ACTIONS: Final = Key("legendary actions")  # spent since its last turn
LEGENDARY_RESISTANCES: Final = Key("legendary resistances")  # spent
BOSS_FORM: Final = Key("boss form")  # which of the referee's revisions of its terms and openings stands
LUCKY_HALFLING: Final = Key("lucky halfling")  # it has burned Luck for an ally, as one in a party may

# Duels and jousts.
SHAKEN: Final = Key("shaken")  # it has checked its morale in this duel
RIDES: Final = Key("rides")
MUST_SIT_STEADY: Final = Key("must sit steady")
UNHORSED: Final = Key("unhorsed")

_LOST: Final = "lost "
_SHAKES_OFF: Final = "shakes off "
_SUSTAINS: Final = "sustains "
_SLOT: Final = "slot "
_CAST: Final = "cast "
_GRANTED: Final = "granted "
_TAINT: Final = "taint: "
_UNDER: Final = "under "
_BEHIND: Final = "spell behind "
_BROKEN: Final = "broken "
_CARRIES: Final = "carries "
_CHARGES: Final = "charges in "
_COUNTS: Final = "counts "
_HAD: Final = "has had "
_SPLASHED: Final = "splashed by "
_DRIPS: Final = "drips with "
_GRIPS: Final = "grips "
_TARNISHED: Final = "tarnished "
_BRINGS: Final = "brings "
_DRUNK: Final = "drunk "
_TURNS: Final = "turns of "
_UNTOLD: Final = "untold turns of "


def points_down(ability: str) -> Key:
    """How far that ability is below its full score."""
    return Key(ability)


def scars(ability: str) -> Key:
    """How many of the points that it is down are gone for good."""
    return Key(f"scar on {ability}")


def spell_rival(figure: int) -> Key:
    """It has met that caster in its present spell duel."""
    return Key(f"spell rival {figure}")


def slots_used(level: int) -> Key:
    return Key(f"{_SLOT}{level}")


def cast(spell: str) -> Key:
    """How often it has cast this prepared spell today, or used this power."""
    return Key(f"{_CAST}{spell}")


def granted(spell: str) -> Key:
    """It has cast this spell of its patron's today."""
    return Key(f"{_GRANTED}{spell}")


def taint(text: str) -> Key:
    """The stage that it has reached of the taint whose row has this text."""
    return Key(f"{_TAINT}{text}")


def faced(figure: int) -> Key:
    """It has faced that figure's frightful presence."""
    return Key(f"faced {figure}")


def opening(number: int) -> Key:
    """A boss's: -1 is hidden and 1 revealed, and the won count on from 2 in the order of their winning."""
    return Key(f"opening {number}")


def lost(spell: str) -> Key:
    """For the day."""
    return Key(f"{_LOST}{spell}")


def shakes_off(save: str, condition: str) -> Key:
    """The DC of a save that is made again each turn to end that condition."""
    return Key(f"{_SHAKES_OFF}{save} {condition}")


def sustains(bearer: int, condition: str) -> Key:
    """Its concentration keeps that condition on that figure."""
    return Key(f"{_SUSTAINS}{bearer} {condition}")


def laid_by(condition: str) -> Key:
    """The number of the figure that laid it, and 1."""
    return Key(f"source of {condition}")


def serves(condition: str) -> Key:
    """The side for which that condition makes it fight, and 1."""
    return Key(f"side for {condition}")


def spell_level(condition: str) -> Key:
    """The level of whoever laid it by a spell, which can then be dispelled."""
    return Key(f"{_BEHIND}{condition}")


def doses(condition: str) -> Key:
    """How many holds keep it under that condition."""
    return Key(f"doses of {condition}")


def turns_of(condition: str) -> Key:
    """The turn of this fight with which it ends. Between fights, that is the turns that it has left."""
    return Key(f"{_TURNS}{condition}")


def untold(condition: str) -> Key:
    """Its turns were rolled, and only the referee knows them."""
    return Key(f"{_UNTOLD}{condition}")


def ties_of(condition: str) -> list[Key]:
    """Those six, which go when the condition does."""
    return [
        laid_by(condition),
        serves(condition),
        spell_level(condition),
        doses(condition),
        turns_of(condition),
        untold(condition),
    ]


def grips(victim: int, condition: str) -> Key:
    """How many holds it has on that figure, which keep it under that condition."""
    return Key(f"{_GRIPS}{victim} {condition}")


def harm_from(power: str) -> Key:
    """All the damage of the hits that might have brought this power."""
    return Key(f"harm from {power}")


def stuck(weapon: int) -> Key:
    """The number of the figure in which its weapon (0) or its spare (1) is stuck, and 1."""
    return Key(f"stuck {weapon}")


def tarnished(weapon: int) -> Key:
    """The pluses that its weapon (0) or its spare (1) has lost."""
    return Key(f"{_TARNISHED}{weapon}")


def under(condition: str) -> Key:
    """This and the next stand for what the figure holds elsewhere, among the counts that outlast a fight."""
    return Key(f"{_UNDER}{condition}")


def broken(weapon: int) -> Key:
    """0 is its weapon, and 1 its spare."""
    return Key(f"{_BROKEN}{weapon}")


def carries(item: str) -> Key:
    """How many it has."""
    return Key(f"{_CARRIES}{item}")


def charges(item: str) -> Key:
    """In place of that, for a wand or the like."""
    return Key(f"{_CHARGES}{item}")


def counts(ammunition: str) -> Key:
    """It has listed this, and so has none once the last is shot."""
    return Key(f"{_COUNTS}{ammunition}")


def had(item: str) -> Key:
    """This item, which works on anybody once a day, has been used on it."""
    return Key(f"{_HAD}{item}")


def used(item: str) -> Key:
    """It has used this in the present fight."""
    return Key(f"used {item}")


def drunk(potion: str) -> Key:
    """It has drunk this, which may still be at work."""
    return Key(f"{_DRUNK}{potion}")


def brings(key: str) -> Key:
    """It takes that count into its next fight. A condition's is its rounds, and 1."""
    return Key(f"{_BRINGS}{key}")


def splashed(item: str) -> Key:
    """How many of these have hit it this round."""
    return Key(f"{_SPLASHED}{item}")


def drips(item: str) -> Key:
    """And how many in the last."""
    return Key(f"{_DRIPS}{item}")


def is_daily(key: str) -> bool:
    """A night's rest clears it, unless it is of a bond that takes longer to renew."""
    return key in (DISAPPROVAL, INVOKED, BOND_RENEWS_IN, SPELLBURNED) or key.startswith(
        (_SLOT, _CAST, _LOST, _GRANTED, _HAD)
    )


def outlasts(key: str) -> bool:
    """It goes with a character from one fight to the next."""
    lasts = key in (BOND, TAINT_RISK, LUCKY_HALFLING, DAYS_DEAD, DAYS_CHARMED) or key.startswith(
        (_TAINT, _UNDER, _BEHIND, _CARRIES, _CHARGES, _COUNTS, _BRINGS)
    )
    return lasts or is_tarnish(key) or is_daily(key) or read_broken(key) >= 0


def read_drunk(ledger: Ledger) -> list[str]:
    """Each potion."""
    return [key.removeprefix(_DRUNK) for key in ledger if key.startswith(_DRUNK)]


def read_turns_of(key: str) -> str:
    """The condition, or "" for another kind of key."""
    return key.removeprefix(_TURNS) if key.startswith(_TURNS) else ""


def read_brings(key: str) -> str:
    """The key that is brought, or "" for another kind of key."""
    return key.removeprefix(_BRINGS) if key.startswith(_BRINGS) else ""


def is_tarnish(key: str) -> bool:
    return key.startswith(_TARNISHED)


def as_key(outlasting: str) -> "Key":
    return Key(outlasting)


def read_under(key: str) -> str:
    """The condition, or "" for another kind of key."""
    return key.removeprefix(_UNDER) if key.startswith(_UNDER) else ""


def read_spell_level(key: str) -> str:
    """The condition, or "" for another kind of key."""
    return key.removeprefix(_BEHIND) if key.startswith(_BEHIND) else ""


def read_item(key: str) -> str:
    """The item that is carried, charged or counted, or "" for another kind of key."""
    for prefix in (_CARRIES, _CHARGES, _COUNTS):
        if key.startswith(prefix):
            return key.removeprefix(prefix)
    return ""


def read_splashes(ledger: Ledger) -> list[str]:
    """Each item that has yet to do its damage a second time."""
    found = [key.removeprefix(_DRIPS) for key in ledger if key.startswith(_DRIPS)]
    return sorted({*found, *[key.removeprefix(_SPLASHED) for key in ledger if key.startswith(_SPLASHED)]})


def read_taint(key: str) -> str:
    return key.removeprefix(_TAINT) if key.startswith(_TAINT) else ""


def read_broken(key: str) -> int:
    """The weapon, or -1 for another kind of key."""
    return 0 if key == broken(0) else 1 if key == broken(1) else -1


def read_lost(ledger: Ledger) -> list[str]:
    """Each spell."""
    return [key.removeprefix(_LOST) for key in ledger if key.startswith(_LOST)]


def read_shakes_off(ledger: Ledger) -> list[tuple[str, str]]:
    """Each save, with its condition."""
    return _pairs(ledger, _SHAKES_OFF)


def read_sustains(ledger: Ledger) -> list[tuple[int, str]]:
    """Each bearer, with its condition."""
    return [(int(bearer), condition) for bearer, condition in _pairs(ledger, _SUSTAINS)]


def read_grips(ledger: Ledger) -> list[tuple[int, str]]:
    """Each victim, with its condition."""
    return sorted([(int(victim), condition) for victim, condition in _pairs(ledger, _GRIPS)])


def _pairs(ledger: Ledger, prefix: str) -> list[tuple[str, str]]:
    """The word after the prefix, and all the rest, since a condition's name may have spaces."""
    parts = [key.removeprefix(prefix).partition(" ") for key in ledger if key.startswith(prefix)]
    return [(word, rest) for word, _, rest in parts]
