"""Items that change hands: given, found and inherited."""

from firstblow.campaign.party.outcome import Outcome
from firstblow.errors import Refusal
from firstblow.model import ledger
from firstblow.model.belongings import belongings, carried
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.item_lists import printed, printed_one, read_items, taken_apart
from firstblow.play.item_orders import item_meant
from firstblow.store.party_changes import Change, Gain, Handed
from firstblow.store.records import Character
from firstblow.views.text.wording import listed


def give(pack: Pack, giver: Character, what: str, taker: Character, count: int | None = None) -> Outcome:
    """One, unless a number is given. A wand goes with all its charges. The dead can be taken from."""
    if taker.dead or taker.id == giver.id:
        raise Refusal(f"{taker.name} {'is dead' if taker.dead else 'has it already'}")
    own, (number, words, _) = carried(giver.lasting), taken_apart(what)
    name = what if what in own else item_meant(pack, words, own)
    if not own.get(name):
        raise Refusal(f"{giver.name} carries no {name}")
    is_charged = ledger.charges(name) in giver.lasting
    key = ledger.charges(name) if is_charged else ledger.carries(name)
    number = (
        giver.lasting[key] if is_charged else count if count is not None else 1 if what in own else number
    )
    if not 1 <= number <= giver.lasting[key]:
        raise Refusal(f"{giver.name} can give from 1 to {giver.lasting[key]} of those")
    handed = printed_one(giver.lasting, name, number, with_charges=False)
    return Outcome(
        [Handed(giver.id, taker.id, {key: number})], [f"{giver.name} gives {taker.name}: {handed}."]
    )


def find(pack: Pack, finder: Character, items: list[str]) -> Outcome:
    if finder.dead:
        raise Refusal(f"{finder.name} is dead, and can carry nothing away")
    counts = read_items(pack, items)
    return Outcome([Gain(finder.id, lasting=counts)], [f"{finder.name} takes: {listed(printed(counts))}."])


def bequeath(dead: Character, heir: Character) -> list[Change]:
    counts = {
        key: n for key, n in belongings(dead.lasting).items() if key != ledger.counts(ledger.read_item(key))
    }
    return [Handed(dead.id, heir.id, counts)] if counts else []
