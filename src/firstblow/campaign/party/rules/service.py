"""Hirelings and men-at-arms: offers, loyalty and pay."""

from dataclasses import dataclass, replace

from pydantic import ConfigDict, with_config

from firstblow.campaign.party.outcome import Outcome
from firstblow.campaign.party.rules.newcomers import described, known_as, newcomer
from firstblow.dice import Stream, parse_damage
from firstblow.errors import Refusal
from firstblow.model.enums import OVERRULE
from firstblow.model.figure import AVERAGE
from firstblow.packs.pack import Pack, band
from firstblow.packs.schema.campaign import CampaignData
from firstblow.play.names import one_of
from firstblow.prep.class_rules import customs
from firstblow.store.party_changes import Arrival, Change, Gain, Hired, LetGo
from firstblow.store.records import Character

MOST_FEE = 1_000_000
MOST_LOYALTY = 100
MOST_MODIFIER = 10
MOST_ROLLS = 100
MOST_MEN = 100_000
REPLIES = {
    "attacks": "takes offence, and attacks",
    "ill will": "refuses, and speaks ill of the party: further offers in this place have -1",
    "hostile": "refuses",
    "uncertain": "is uncertain, and might take a better offer",
    "accepts": "accepts",
    "eager": "accepts eagerly",
}


@with_config(ConfigDict(extra="forbid"))
@dataclass
class Offer:
    """`name` may be somebody who is known already. `dice` is the total of 2d6 rolled at the table."""

    employer: str
    name: str = ""
    character_class: str = ""
    fee: int | None = None
    gift: bool = False
    dice: int | None = None
    anyway: bool = False
    modifier: int = 0  # the referee's, for the terms and the employer's name


def can_employ(character: Character) -> bool:
    return character.standing == "companion" and character.hp > 0


def hirelings_of(everyone: list[Character], employer: Character) -> list[Character]:
    return [each for each in everyone if each.employer == employer.id and each.hp]


def make_offer(
    pack: Pack, everyone: list[Character], employer: Character, offer: Offer, stream: Stream
) -> Outcome:
    """2d6, with what the employer's bearing adds and 1 for a gift. Whoever is asked is known from then on."""
    _check_employer(employer)
    rules = customs(pack)
    score = employer.abilities.get(rules.leads_with, AVERAGE)
    fee = rules.fee if offer.fee is None else offer.fee
    _check_offer(rules, everyone, employer, score, fee, offer.anyway)
    base = band(rules.loyalty_base, score)
    rolled, total = _reaction(rules, score, offer, stream)
    known = known_as(everyone, offer.name)
    if known and (known.standing != "known" or not known.hp):
        raise Refusal(f"{known.name} is {'with the party already' if known.hp else 'dead'}")
    if known and rules.loyalty_checks and not offer.anyway:
        _check_level(known, employer)
    asked = known or newcomer(pack, employer.rules, everyone, stream, offer.name, offer.character_class)
    changes: list[Change] = [] if known else [Arrival(replace(asked, standing="known"))]
    reply = band(rules.offers, total)
    if reply in ("accepts", "eager"):
        loyalty = (
            parse_damage(rules.loyalty_dice).roll(stream) + base + rules.eager_loyalty * (reply == "eager")
        )
        changes += [
            Hired(asked.id, employer.id, loyalty),
            Gain(employer.id, coin=-fee),
            Gain(asked.id, coin=fee),
        ]
    working = f"{rolled}{total - rolled:+d} = {total}" if total != rolled else str(total)
    line = f"{employer.name} offers {rules.in_money(fee)} ({working}). {described(asked)}, {REPLIES[reply]}."
    return Outcome(changes, [line])


def treat(rules: CampaignData, hireling: Character, treatment: str) -> Outcome:
    _check_hireling(hireling)
    names, before = list(rules.treatment), hireling.member["loyalty"]
    name = names[one_of("treatment", treatment, names)]
    loyalty = max(-MOST_LOYALTY, min(MOST_LOYALTY, before + rules.treatment[name]))
    line = f"{hireling.name}: {name}, and loyalty is now {loyalty}."
    return Outcome([Gain(hireling.id, loyalty=loyalty - before)], [line])


def check_loyalty(
    rules: CampaignData, hireling: Character, peril: bool, dice: int | None, stream: Stream
) -> Outcome:
    """2d6 at or under its loyalty. One who fails flees a peril, or after an adventure leaves for good."""
    _check_hireling(hireling)
    if not rules.loyalty_checks:
        raise Refusal(f"under {hireling.name}'s rules loyalty is not checked, and only bears on morale")
    rolled, loyalty = _two_dice(dice, stream), hireling.member["loyalty"]
    holds = rolled <= loyalty
    verdict = "stays" if holds else "flees" if peril else "will not serve again"
    line = f"{hireling.name} {verdict} ({rolled} on 2d6, against a loyalty of {loyalty})."
    return Outcome([] if holds or peril else [LetGo(hireling.id)], [line])


def release(hireling: Character) -> Outcome:
    _check_hireling(hireling)
    return Outcome([LetGo(hireling.id)], [f"{hireling.name} leaves the party's service."])


def masterless(everyone: list[Character], employer: Character) -> Outcome:
    """The hirelings of one who is dead or gone are free to go."""
    return Outcome([LetGo(each.id) for each in hirelings_of(everyone, employer)])


def enlist(pack: Pack, employer: Character, troops: str, men: int, anyway: bool = False) -> Outcome:
    """Men-at-arms do not count against the limit on hirelings, and have their first month's pay at once."""
    _check_employer(employer)
    wages = customs(pack).wages
    kind = list(wages)[one_of("kind of men-at-arms", pack.find("units", troops) or troops, list(wages))]
    total, cost = employer.men.get(kind, 0) + men, max(0, men) * wages[kind]
    if not 0 <= total <= MOST_MEN or men == 0:
        raise Refusal(f"that would leave {employer.name} with {total:,} {kind}")
    _check_purse(customs(pack), employer, cost, "a month's pay", anyway)
    line = f"{employer.name} has {total:,} {kind}{f', for {customs(pack).in_money(cost)}' if cost else ''}."
    return Outcome([Gain(employer.id, coin=-cost, men={kind: men})], [line])


def upkeep(rules: CampaignData, everyone: list[Character], payer: Character) -> int:
    """A month costs a part of one's own experience and of each hireling's, and the wages of one's men."""
    hirelings = [
        max(rules.least_upkeep, each.xp * rules.upkeep // 100) for each in hirelings_of(everyone, payer)
    ]
    wages = [men * rules.wages.get(kind, 0) for kind, men in payer.men.items()]
    return payer.xp * rules.upkeep // 100 + sum(hirelings) + sum(wages)


def pay_month(packs: dict[str, Pack], everyone: list[Character], anyway: bool = False) -> Outcome:
    """`packs` has each employer's, by id. With `anyway`, one who cannot pay goes into debt."""
    payers = filter(can_employ, everyone)
    bills = [(each, cost) for each in payers if (cost := upkeep(customs(packs[each.id]), everyone, each))]
    for payer, cost in bills:
        _check_purse(customs(packs[payer.id]), payer, cost, f"{payer.name}'s upkeep", anyway)
    paid = ", ".join(f"{payer.name} {cost:,}" for payer, cost in bills)
    line = f"A month passes. Upkeep: {paid or 'none'}."
    return Outcome([Gain(payer.id, coin=-cost) for payer, cost in bills], [line])


def _two_dice(typed: int | None, stream: Stream) -> int:
    dice = parse_damage("2d6")
    return dice.roll(stream) if typed is None else dice.read([typed]).total


def _reaction(rules: CampaignData, score: int, offer: Offer, stream: Stream) -> tuple[int, int]:
    """The dice and the total. Where the table says to roll again, the program's dice do so.

    Typed dice are refused, so that the same offer stays open for the next roll.
    """
    if abs(offer.modifier) > MOST_MODIFIER:
        raise Refusal(f"the modifier to an offer is from -{MOST_MODIFIER} to {MOST_MODIFIER}")
    more = band(rules.reactions or rules.loyalty_base, score) + offer.gift + offer.modifier
    for _ in range(MOST_ROLLS):
        rolled = _two_dice(offer.dice, stream)
        if band(rules.offers, rolled + more) != "roll again":
            return rolled, rolled + more
    raise Refusal(f"a reaction of {rolled + more} decides nothing, so roll again")


def _check_level(asked: Character, employer: Character) -> None:
    if asked.level > employer.level:
        raise Refusal(f"{asked.name} is of a higher level than {employer.name}, and will not serve{OVERRULE}")


def _check_offer(
    rules: CampaignData, everyone: list[Character], employer: Character, score: int, fee: int, anyway: bool
) -> None:
    most = band(rules.most_hirelings, score)
    if not 0 <= fee <= MOST_FEE:
        raise Refusal(f"a fee is from 0 to {rules.in_money(MOST_FEE)}")
    if len(hirelings_of(everyone, employer)) >= most and not anyway:
        raise Refusal(
            f"with {rules.leads_with.title()} {score}, {employer.name} can keep only {most}{OVERRULE}"
        )
    if fee < rules.fee and not anyway:
        raise Refusal(f"nobody serves for less than {rules.in_money(rules.fee)}{OVERRULE}")
    _check_purse(rules, employer, fee, "the fee", anyway)


def _check_purse(rules: CampaignData, payer: Character, cost: int, what: str, anyway: bool) -> None:
    if cost > max(0, payer.coin) and not anyway:
        raise Refusal(f"{what} is {rules.in_money(cost)}, and {payer.name} has {payer.coin:,}{OVERRULE}")


def _check_employer(character: Character) -> None:
    if not can_employ(character):
        raise Refusal(f"only a living companion can hire, and {character.name} is not one")


def _check_hireling(character: Character) -> None:
    if character.standing != "hireling":
        raise Refusal(f"{character.name} is not a hireling")
