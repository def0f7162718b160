"""Hirelings and men-at-arms: offers, loyalty and pay."""

from dataclasses import dataclass

from pydantic import ConfigDict, with_config

from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.party.characters import (
    character_named,
    chronicle,
    hirelings_of,
    keep,
    known_as,
    let_go,
    pack_of,
)
from firstblow.campaign.party.heirs import described, newcomer
from firstblow.dice import Stream, parse_damage
from firstblow.errors import Refusal
from firstblow.model.enums import OVERRULE
from firstblow.packs.pack import band
from firstblow.play.names import one_of
from firstblow.prep.new_character import customs
from firstblow.store.records import Character

AVERAGE = 10
MOST_MEN = 100_000
REPLIES = {
    "attacks": "takes offence, and attacks",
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


def _check_purse(payer: Character, cost: int, what: str, anyway: bool) -> None:
    if cost > max(0, payer.coin) and not anyway:
        raise Refusal(f"{what} is {cost:,} coins, and {payer.name} has {payer.coin:,}{OVERRULE}")


def _employer(campaign: OpenCampaign, who: str) -> Character:
    employer = character_named(campaign, who)
    if employer.standing != "companion" or not employer.hp:
        raise Refusal(f"only a living companion can hire, and {employer.name} is not one")
    return employer


def make_offer(campaign: OpenCampaign, offer: Offer, stream: Stream) -> list[str]:
    """Whoever is asked is known to the campaign from then on, whatever the answer."""
    with campaign.change():
        employer = _employer(campaign, offer.employer)
        pack = pack_of(campaign, employer)
        rules = customs(pack)
        score = employer.member.get("abilities", {}).get(rules.leads_with, AVERAGE)
        fee = rules.fee if offer.fee is None else offer.fee
        _check_offer(campaign, employer, offer, fee, score)
        two_dice, base = parse_damage("2d6"), band(rules.loyalty_base, score)
        rolled = two_dice.roll(stream) if offer.dice is None else two_dice.read([offer.dice]).total
        total = rolled + base + offer.gift
        known = known_as(campaign, offer.name)
        if known and (known.standing != "known" or not known.hp):
            raise Refusal(f"{known.name} is {'with the party already' if known.hp else 'dead'}")
        asked = known or newcomer(campaign, pack, employer.rules, stream, offer.name, offer.character_class)
        asked.standing, reply = "known", band(rules.offers, total)
        if reply in ("accepts", "eager"):
            loyalty = parse_damage(rules.loyalty_dice).roll(stream) + base
            asked.member["loyalty"] = loyalty + (rules.eager_loyalty if reply == "eager" else 0)
            asked.standing, asked.employer, asked.coin = "hireling", employer.id, asked.coin + fee
            employer.coin -= fee
        keep(campaign, employer, asked)
        working = f"{rolled}{total - rolled:+d} = {total}" if total != rolled else str(total)
        return chronicle(
            campaign,
            f"{employer.name} offers {fee:,} coins ({working}). {described(asked)}, {REPLIES[reply]}.",
        )


def _check_offer(campaign: OpenCampaign, employer: Character, offer: Offer, fee: int, score: int) -> None:
    rules = customs(pack_of(campaign, employer))
    most = band(rules.most_hirelings, score)
    if not 0 <= fee <= 1_000_000:
        raise Refusal("a fee is from 0 to 1,000,000 coins")
    if len(hirelings_of(campaign, employer)) >= most and not offer.anyway:
        raise Refusal(
            f"with {rules.leads_with.title()} {score}, {employer.name} can keep only {most}{OVERRULE}"
        )
    if fee < rules.fee and not offer.anyway:
        raise Refusal(f"nobody serves for less than {rules.fee:,} coins{OVERRULE}")
    _check_purse(employer, fee, "the fee", offer.anyway)


def _hireling(campaign: OpenCampaign, who: str) -> Character:
    hireling = character_named(campaign, who)
    if hireling.standing != "hireling":
        raise Refusal(f"{hireling.name} is not a hireling")
    return hireling


def sway(campaign: OpenCampaign, hireling: Character, treatment: str) -> list[str]:
    changes = customs(pack_of(campaign, hireling)).treatment
    name = list(changes)[one_of("treatment", treatment, list(changes))]
    hireling.member["loyalty"] = max(-100, min(100, hireling.member["loyalty"] + changes[name]))
    keep(campaign, hireling)
    return chronicle(campaign, f"{hireling.name}: {name}, and loyalty is now {hireling.member['loyalty']}.")


def treat(campaign: OpenCampaign, who: str, treatment: str) -> list[str]:
    with campaign.change():
        return sway(campaign, _hireling(campaign, who), treatment)


def release(campaign: OpenCampaign, who: str) -> list[str]:
    with campaign.change():
        hireling = _hireling(campaign, who)
        let_go(campaign, hireling)
        return chronicle(campaign, f"{hireling.name} leaves the party's service.")


def enlist(campaign: OpenCampaign, who: str, troops: str, men: int, anyway: bool) -> list[str]:
    """They do not count against the limit on hirelings, and have their first month's pay at once."""
    with campaign.change():
        employer = _employer(campaign, who)
        pack = pack_of(campaign, employer)
        wages = customs(pack).wages
        kind = pack.find("units", troops) or troops
        kind = list(wages)[one_of("kind of men-at-arms", kind, list(wages))]
        total, cost = employer.men.get(kind, 0) + men, max(0, men) * wages[kind]
        if not 0 <= total <= MOST_MEN or men == 0:
            raise Refusal(f"that would leave {employer.name} with {total:,} {kind}")
        _check_purse(employer, cost, "a month's pay", anyway)
        employer.men = {each: count for each, count in (employer.men | {kind: total}).items() if count}
        employer.coin -= cost
        keep(campaign, employer)
        return chronicle(
            campaign, f"{employer.name} has {total:,} {kind}{f', for {cost:,} coins' if cost else ''}."
        )


def _monthly_cost(campaign: OpenCampaign, payer: Character) -> int:
    rules = customs(pack_of(campaign, payer))
    hirelings = [
        max(rules.least_upkeep, each.xp * rules.upkeep // 100) for each in hirelings_of(campaign, payer)
    ]
    wages = [men * rules.wages.get(kind, 0) for kind, men in payer.men.items()]
    return payer.xp * rules.upkeep // 100 + sum(hirelings) + sum(wages)


def pay_month(campaign: OpenCampaign, anyway: bool) -> list[str]:
    """With `anyway`, one who cannot pay goes into debt."""
    with campaign.change():
        payers = [each for each in campaign.characters.values() if each.standing == "companion" and each.hp]
        bills = [(payer, cost) for payer in payers if (cost := _monthly_cost(campaign, payer))]
        for payer, cost in bills:
            _check_purse(payer, cost, f"{payer.name}'s upkeep", anyway)
        for payer, cost in bills:
            payer.coin -= cost
            keep(campaign, payer)
        paid = ", ".join(f"{payer.name} {cost:,}" for payer, cost in bills)
        return chronicle(campaign, f"A month passes. Upkeep: {paid or 'none'}.")
