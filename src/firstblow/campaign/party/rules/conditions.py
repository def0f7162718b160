"""What lasts on a character between fights: what that keeps it from, and what rest ends."""

from firstblow.model import ledger
from firstblow.packs.pack import Pack
from firstblow.store.party_changes import negated
from firstblow.store.records import Character


def conditions_of(character: Character) -> list[str]:
    return [name for key in character.lasting if (name := ledger.read_under(key))]


def has_turns_left(character: Character) -> bool:
    """Of some spell or potion."""
    return not character.dead and any(
        ledger.read_turns_of(ledger.read_brings(key)) for key in character.lasting
    )


def out_of_action(pack: Pack, character: Character) -> str:
    """The condition that keeps it from going anywhere, if any does."""
    known = pack.data.conditions
    suffered = {name: known[name] for name in conditions_of(character) if name in known}
    return next(
        (name for name, each in suffered.items() if each.helpless or each.changes_sides or each.rest_days), ""
    )


def fatal_condition(pack: Pack, character: Character) -> str:
    """The one that will kill it before a night is out, if any will."""
    known = pack.data.conditions
    return next((name for name in conditions_of(character) if name in known and known[name].fatal), "")


def slowness_of_healing(pack: Pack, character: Character) -> int:
    """How many times as long rest takes to heal it."""
    known = pack.data.conditions
    return max((known[name].slows_healing for name in conditions_of(character) if name in known), default=1)


def ended_by_rest(pack: Pack, character: Character, days: int) -> dict[str, int]:
    """As amounts to be gained, and so negative."""
    ended = [name for name, each in pack.data.conditions.items() if 0 < each.rest_days <= days]
    keys = [key for name in ended for key in (ledger.under(name), ledger.spell_level(name))]
    return negated({key: n for key, n in character.lasting.items() if key in keys})


def ended_by_a_night(pack: Pack, character: Character) -> dict[str, int]:
    """As amounts to be gained, and so negative."""
    daily = [ledger.under(name) for name, each in pack.data.conditions.items() if each.lasts == "the day"]
    daily += [ledger.as_key(key) for key in character.lasting if ledger.read_brings(key)]
    return negated({key: n for key, n in character.lasting.items() if ledger.is_daily(key) or key in daily})


def ended_by_nights(pack: Pack, character: Character, nights: int) -> dict[str, int]:
    """A patron who answers only once in so many days is not to be called on until they have passed."""
    ended = ended_by_a_night(pack, character)
    if character.lasting.get(ledger.BOND_RENEWS_IN, 0) <= nights:
        return ended
    return {key: n for key, n in ended.items() if key != ledger.INVOKED} | {ledger.BOND_RENEWS_IN: -nights}
