"""After a fight: the dead, experience, treasure, levels and rest."""

from dataclasses import dataclass
from fractions import Fraction

from pydantic import ConfigDict, with_config

from firstblow.campaign.ability_points import regain, regained
from firstblow.campaign.campaign import OpenCampaign
from firstblow.campaign.character_sheet import MOST_COIN
from firstblow.campaign.fights.setup import retinue_name
from firstblow.campaign.party.characters import chronicle, hirelings_of, keep, let_go, pack_of
from firstblow.campaign.party.hirelings import sway
from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.model.enums import Status
from firstblow.model.figure import Figure
from firstblow.packs.pack import band
from firstblow.packs.schema.fields import read_hit_dice
from firstblow.play.live_fight import LiveFight
from firstblow.prep.new_character import class_of, customs, points_in_words, roll_hit_points, xp_for
from firstblow.rules.strike_force import is_beaten
from firstblow.store.records import Character

MOURNING = "a comrade's death"


@with_config(ConfigDict(extra="forbid"))
@dataclass
class Spoils:
    """`xp` is the referee's award to each. `level` is the dungeon's; by default it is the greatest beaten foe's."""

    coin: int = 0
    xp: int = 0
    level: int | None = None
    rest: int = 0  # days


@dataclass
class Share:
    name: str
    dead: bool
    xp: int
    coin: int
    rises: bool
    heals: int
    working: str
    regains: dict[str, int]  # by ability


def level_of(live: LiveFight, foe: Figure) -> int:
    """Hit dice with a plus count a level higher."""
    data = live.roster.data_of(foe)
    dice, plus = read_hit_dice(data.hd or "1")
    return max(1, (data.level or 1) if foe.creature.character else dice + (plus > 0))


def shares_of(campaign: OpenCampaign, id: str, spoils: Spoils) -> list[Share]:
    """What settling would give each who was in the fight. Nothing is kept."""
    return [share for _, share in _shares(campaign, campaign.started_fight(id).live, id, spoils)]


def _shares(
    campaign: OpenCampaign, live: LiveFight, id: str, spoils: Spoils
) -> list[tuple[Character, Share]]:
    card, rules, fight = campaign.card(id), customs(live.roster.pack), live.fight
    party = [campaign.characters[each] for each in card.party if each in campaign.characters]
    if not card.outcome:
        raise Refusal(f'"{card.title}" is not over')
    if card.settled or not party:
        raise Refusal(f'"{card.title}" {"is settled" if card.settled else "had none of the party in it"}')
    if not all(0 <= each <= MOST_COIN for each in (spoils.coin, spoils.xp, spoils.rest, spoils.level or 0)):
        raise Refusal(f"coin, experience, the level and the days of rest are from 0 to {MOST_COIN:,}")
    foes = [each for each in fight.figures if not fight.side_of(each).party and each.rider is None]
    beaten = [foe for foe in foes if is_beaten(foe)]
    levels = [level_of(live, foe) for foe in beaten]
    worth = [live.roster.data_of(foe).xp or level_of(live, foe) * rules.xp_per_level for foe in beaten]
    pool = sum(worth) + spoils.coin * rules.xp_per_coin
    parts = [(rules.hireling_share if each.standing == "hireling" else 100) * (each.hp > 0) for each in party]
    danger = spoils.level or max(levels, default=1)
    return [
        (each, _share(campaign, each, Fraction(part, sum(parts) or 1), pool, danger, spoils))
        for each, part in zip(party, parts, strict=True)
    ]


def _share(
    campaign: OpenCampaign, character: Character, part: Fraction, pool: int, danger: int, spoils: Spoils
) -> Share:
    """Nobody gains more than one level at a time."""
    if not character.hp:
        return Share(character.name, True, 0, 0, False, 0, "", {})
    pack, member = pack_of(campaign, character), character.member
    kind, rules, level = class_of(pack, member), customs(pack), member.get("level", 1)
    scaled, score = (
        min(Fraction(1), Fraction(danger, max(1, level))),
        member.get("abilities", {}).get(kind.prime),
    )
    bonus = band(rules.prime, score) if rules.prime and score is not None else 0
    earned = int((pool * part * scaled + spoils.xp) * (100 + bonus) / 100)
    needs, cap = xp_for(pack, kind, level + 1), xp_for(pack, kind, level + 2)
    xp = earned if cap is None else max(0, min(earned, cap - 1 - character.xp))
    steps = [
        f"{part} of {pool:,}" * (pool > 0),
        f"× {scaled} for level" * (pool > 0 and scaled < 1),
        f"{spoils.xp:,} awarded" * (spoils.xp > 0),
        f"{bonus:+d}% for {(kind.prime or '').title()}" * (bonus != 0),
        "one level at most" * (xp < earned),
    ]
    rises = needs is not None and character.xp + xp >= needs
    heals = min(member["hp"] - character.hp, spoils.rest // rules.rest_days)
    working, regains = ", ".join(filter(None, steps)), regained(character, spoils.rest)
    return Share(character.name, False, xp, int(spoils.coin * part), rises, heals, working, regains)


def settle_fight(campaign: OpenCampaign, id: str, spoils: Spoils, stream: Stream) -> list[str]:
    live = campaign.started_fight(id).live
    with campaign.change():
        card, found, lines = campaign.card(id), _shares(campaign, live, id, spoils), []
        for character, share in found:
            lines += _count_men(campaign, live, character)
            lines += (
                _bury(campaign, character, card.title)
                if share.dead
                else _reward(campaign, character, share, stream)
            )
        losses = [each for each, share in found if share.dead and each.standing == "hireling"]
        for hireling in [each for each, share in found if losses and each.standing == "hireling" and each.hp]:
            if MOURNING in customs(pack_of(campaign, hireling)).treatment:
                lines += sway(campaign, hireling, MOURNING)
        card.settled = True
        campaign.rows.put(card)
    return lines


def _bury(campaign: OpenCampaign, dead: Character, title: str) -> list[str]:
    """Their hirelings are free to go."""
    dead.epitaph = dead.epitaph or f"Fell at level {dead.member.get('level', 1)}, in “{title}”."
    keep(campaign, dead)
    for hireling in hirelings_of(campaign, dead):
        let_go(campaign, hireling)
    return chronicle(campaign, f"{dead.name} is dead. {dead.epitaph}")


def _reward(campaign: OpenCampaign, character: Character, share: Share, stream: Stream) -> list[str]:
    character.xp, character.coin = character.xp + share.xp, character.coin + share.coin
    character.wounds = character.member["hp"] - character.hp - share.heals
    lines = [f"{character.name} gains {share.xp:,} experience and {share.coin:,} coins."]
    if share.regains:
        regain(character, share.regains)
        lines.append(f"{character.name} regains {points_in_words(share.regains)}.")
    if share.rises:
        pack, member = pack_of(campaign, character), character.member
        member["level"] = member.get("level", 1) + 1
        member["hp"] = max(member["hp"] + 1, roll_hit_points(pack, member, stream))
        lines.append(f"{character.name} rises to level {member['level']}, with {member['hp']} hp.")
        if member["level"] >= customs(pack).winning_level and not character.won:
            character.won = True
            lines.append(f"{character.name} has won the game.")
    keep(campaign, character)
    return chronicle(campaign, *lines)


def _count_men(campaign: OpenCampaign, live: LiveFight, employer: Character) -> list[str]:
    """Men-at-arms who fled come back, and those who were taken do not."""
    lines = []
    for kind, men in list(employer.men.items()):
        for unit in [each for each in live.fight.battle.units if each.name == retinue_name(employer, kind)]:
            lost = unit.first_men if unit.status in (Status.DEAD, Status.SURRENDERED) else unit.men_lost()
            employer.men[kind] = max(0, men - lost)
            lines += [f"{employer.name} has lost {lost:,} {kind}."] * (lost > 0)
    employer.men = {kind: men for kind, men in employer.men.items() if men}
    return chronicle(campaign, *lines)
