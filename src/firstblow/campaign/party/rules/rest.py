"""What rest gives back."""

from dataclasses import dataclass, replace

from firstblow.campaign.ability_points import regained
from firstblow.campaign.party.outcome import Outcome
from firstblow.campaign.party.rules.charms import save_against_charm
from firstblow.campaign.party.rules.conditions import (
    ended_by_a_night,
    ended_by_nights,
    ended_by_rest,
    fatal_condition,
    slowness_of_healing,
)
from firstblow.dice import Dice, Stream, parse_damage
from firstblow.errors import Refusal
from firstblow.model import ledger
from firstblow.packs.pack import Pack
from firstblow.prep.class_rules import class_of, customs
from firstblow.prep.profile import points_in_words
from firstblow.rules.effect_kinds.slay import DEAD_OF_POISON
from firstblow.store.party_changes import Change, Edited, Gain, negated
from firstblow.store.records import Character, Points

MOST_DAYS = 100_000


@dataclass(frozen=True)
class Rest:
    """With `nights_only` the days are spent on the road or underground, and only the nights are rest."""

    days: int
    nights_only: bool = False


@dataclass(frozen=True)
class Recovery:
    """What is to be expected before any die is rolled."""

    least: int
    most: int
    regains: Points


def recovery(pack: Pack, character: Character, time: Rest) -> Recovery:
    if character.dead:
        return Recovery(0, 0, {})
    times, dice = _healing(pack, character, time)
    least, most = (min(character.wounds, max(0, times * each)) for each in (dice.lowest, dice.highest))
    points = _days_without_spellburn(character, time) if _spellburns(pack, character) else times * dice.lowest
    return Recovery(least, most, regained(character, time.days, points))


def _days_without_spellburn(character: Character, time: Rest) -> int:
    """The first of several nights only ends today, where whole days all come after it."""
    return max(0, time.days - (time.nights_only and ledger.SPELLBURNED in character.lasting))


def _spellburns(pack: Pack, character: Character) -> bool:
    """Spellburn comes back at a point a day, and other harm to an ability as hit points do."""
    kind = class_of(pack, character.member)
    return not pack.options.spell_checks or (bool(kind.spell_list) and not kind.divine)


def rest(pack: Pack, character: Character, time: Rest, stream: Stream) -> Outcome:
    """All that rest does for one character, whether after a fight or at any other time. The dead do not rest."""
    if character.dead or not time.days:
        return Outcome()
    if doom := fatal_condition(pack, character):
        over = Gain(character.id, lasting={ledger.under(doom): -character.lasting[ledger.under(doom)]})
        died = Edited(character.id, {}, {}, dead=True)
        return Outcome([over, died], [f"{character.name} was {doom}, and with no cure has died."])
    back = recovery(pack, character, time)
    times, dice = _healing(pack, character, time)
    heals = back.most if back.least == back.most else _rolled(dice, times, character.wounds, stream)
    is_mending = heals < character.wounds and not time.nights_only
    odd_days = (character.rested + time.days) % _days_to_heal(pack, character) if is_mending else 0
    gain = Gain(character.id, wounds=-heals, spent=negated(back.regains), rested=odd_days - character.rested)
    recovered = {} if time.nights_only else ended_by_rest(pack, character, time.days)
    gain = replace(gain, lasting=ended_by_nights(pack, character, time.days) | recovered)
    working = f" ({dice.text} a {'night' if time.nights_only else 'day'})" * (dice.lowest < dice.highest)
    lines = [f"{character.name} heals {heals} hp{working}, to {character.hp + heals}."] * (heals > 0)
    lines += [f"{character.name} regains {points_in_words(back.regains)}."] * bool(back.regains)
    lines += [f"{character.name}'s magic is back."] * any(
        ledger.is_daily(key) and key != ledger.BOND_RENEWS_IN for key in gain.lasting
    )
    lines += [
        f"{character.name} is no longer {name}." for key in recovered if (name := ledger.read_under(key))
    ]
    outcome = Outcome([gain] * (gain != Gain(character.id)), lines)
    outcome.extend(save_against_charm(pack, character, time.days, stream))
    return outcome


def rest_all(packs: dict[str, Pack], everyone: list[Character], time: Rest, stream: Stream) -> Outcome:
    """`packs` has that of each who is alive, by id."""
    if not 1 <= time.days <= MOST_DAYS:
        raise Refusal(f"a rest is from 1 to {MOST_DAYS:,} days")
    unit = f"{'night' if time.nights_only else 'day'}{'s' * (time.days > 1)}"
    outcome = Outcome([], [f"The party rests for {time.days:,} {unit}."])
    for each in everyone:
        outcome.extend(lie_dead(each, time.days) if each.dead else rest(packs[each.id], each, time, stream))
    return outcome


def lie_dead(character: Character, days: int) -> Outcome:
    """It is past the help of a cure for poison, and nearer to being past raising."""
    poisoned = {key: n for key, n in character.lasting.items() if key == ledger.under(DEAD_OF_POISON)}
    lasting: dict[str, int] = {ledger.DAYS_DEAD: days, **negated(poisoned)}
    return Outcome([Gain(character.id, lasting=lasting)] * (days > 0))


def heal_all(game: Pack, everyone: list[Character]) -> Outcome:
    """As by a long rest: the dead stay dead, and what is lost for good, or lasts until it is cured, stays."""
    gains: list[Change] = [
        Gain(each.id, wounds=-each.wounds, spent=negated(each.spent), lasting=ended_by_a_night(game, each))
        for each in everyone
        if each.hp
    ]
    return Outcome(gains, ["Everyone is healed."])


def _healing(pack: Pack, character: Character, time: Rest) -> tuple[int, Dice]:
    """How often it heals, and by what. Odd days from an earlier rest count, if nothing has broken it."""
    rules, nights = customs(pack), time.days // slowness_of_healing(pack, character)
    if rules.night_heals_all:
        return nights, parse_damage(str(character.wounds))
    if time.nights_only:
        return nights, parse_damage(rules.night_heals)
    days = _days_to_heal(pack, character)
    times = (character.rested % days + time.days) // days  # days spent rotting do not count once it is cured
    return times * (time.days > 0), parse_damage(rules.rest_heals)


def _days_to_heal(pack: Pack, character: Character) -> int:
    return customs(pack).rest_days * slowness_of_healing(pack, character)


def _rolled(dice: Dice, times: int, wounds: int, stream: Stream) -> int:
    healed = 0
    for _ in range(min(times, MOST_DAYS)):
        healed += max(0, dice.roll(stream))
        if healed >= wounds:
            return wounds
    return healed
