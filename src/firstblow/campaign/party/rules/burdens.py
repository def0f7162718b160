"""All that a character can be cured of, in words; and the referee's word that lifts one or lays one on."""

from firstblow.campaign.party.outcome import Outcome
from firstblow.campaign.party.rules.conditions import (
    conditions_of,
)
from firstblow.errors import Refusal, plain
from firstblow.model import ledger
from firstblow.packs.pack import Pack
from firstblow.play.names import one_of
from firstblow.rules.effect_kinds.ruin import TARNISHED
from firstblow.store.party_changes import Gain, negated
from firstblow.store.records import Character
from firstblow.views.text.wording import counted

SPENT_MAGIC = "spent magic"


def burdens_of(character: Character, for_player: bool = False) -> dict[str, list[str]]:
    """The keys behind each."""
    found: dict[str, list[str]] = {}
    for key, count in character.lasting.items():
        if words := _in_words(character, key, count, for_player):
            found.setdefault(words, []).append(key)
    return found


def _in_words(character: Character, key: str, count: int, for_player: bool) -> str:
    if (weapon := ledger.read_broken(key)) >= 0:
        return f"has lost the {character.member.get(('weapon', 'spare')[weapon], 'weapon')}"
    if brought := ledger.read_brings(key):
        return _boon_in_words(character, brought, for_player)
    if key == ledger.LUCKY_HALFLING:
        return "the lucky halfling"
    if key == ledger.ARMOUR_TARNISHED:
        return TARNISHED
    if ledger.is_tarnish(key):
        weapon = character.member.get("weapon" if key == ledger.tarnished(0) else "spare", "weapon")
        return f"has lost {count} plus{'es' * (count > 1)} from the {weapon}"
    if taint := ledger.read_taint(key):
        return taint + f", at stage {count}" * (count > 1)
    return SPENT_MAGIC if ledger.is_daily(key) else ledger.read_under(key) or ledger.read_spell_level(key)


def _boon_in_words(character: Character, brought: str, for_player: bool) -> str:
    """A count that names no condition goes with the last of them to be cured."""
    lasting = character.lasting
    conditions = [name for key in lasting if (name := ledger.read_under(ledger.read_brings(key)))]
    owners = [each for each in conditions if brought in (ledger.under(each), *ledger.ties_of(each))]
    if len(owners or conditions) != 1:
        return ""
    (name,) = owners or conditions
    turns = lasting.get(ledger.brings(ledger.turns_of(name)), 0)
    if for_player and ledger.brings(ledger.untold(name)) in lasting:
        return f"{name} for a time"
    return f"{name} for {counted(turns, 'turn') if turns else 'the next fight'}"


def cure(character: Character, what: str) -> Outcome:
    """By the referee's word, and by as much of its wording as is clear."""
    burdens = burdens_of(character)
    if not burdens:
        raise Refusal(f"{character.name} has nothing to be cured of")
    words = list(burdens)[one_of(f"burden of {character.name}'s", what, list(burdens))]
    gone = negated({key: character.lasting[key] for key in burdens[words]})
    return Outcome([Gain(character.id, lasting=gone)], [f"{character.name} is rid of this: {words}."])


def afflict(pack: Pack, character: Character, condition: str) -> Outcome:
    lasting = [name for name, each in pack.data.conditions.items() if each.lasts]
    name = lasting[
        one_of("lasting condition", pack.find("conditions", condition) or plain(condition), lasting)
    ]
    if name in conditions_of(character):
        raise Refusal(f"{character.name} is {name} already")
    return Outcome([Gain(character.id, lasting={ledger.under(name): 1})], [f"{character.name} is {name}."])
