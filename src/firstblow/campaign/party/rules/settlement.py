"""After a fight: the shares, the dead, and the men who are lost."""

from dataclasses import dataclass, field, replace
from fractions import Fraction

from pydantic import ConfigDict, with_config

from firstblow.campaign.ability_points import member_now
from firstblow.campaign.character_sheet import MOST_COIN
from firstblow.campaign.party.outcome import Outcome
from firstblow.campaign.party.rules.experience import Award, Foe, award, pool_of
from firstblow.campaign.party.rules.levels import advance
from firstblow.campaign.party.rules.rest import Rest, lie_dead, recovery, rest
from firstblow.campaign.party.rules.service import masterless, treat
from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.packs.pack import Pack
from firstblow.packs.schema.campaign import CampaignData
from firstblow.prep.class_rules import class_of, customs, is_classless
from firstblow.prep.hit_dice import dice_for_next_level
from firstblow.store.party_changes import Buried, Gain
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
    items: list[str] = field(default_factory=list)  # that are found, as a book prints them
    finder: str = ""  # who takes them; by default the first who came through
    hit_dice: dict[str, int] = field(default_factory=dict)  # for new levels, as rolled at the table, by id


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
    chooses: bool = False  # its new level waits for a class
    heals_at_most: int = 0  # where rest is rolled, `heals` is the least
    id: str = ""
    hit_dice: str = ""  # that its new level calls for


@dataclass(frozen=True)
class Aftermath:
    """All that settling needs to know of a fight."""

    title: str
    party: list[Character]
    packs: dict[str, Pack]  # each one's own, by id, under which it earns, advances and rests
    beaten: dict[Pack, list[Foe]]  # as each of those packs knows them
    men_lost: dict[str, dict[str, int]] = field(default_factory=dict)  # by employer's id, then kind
    died_later: set[str] = field(default_factory=set)  # those who came through it, and died in another
    died_elsewhere: set[str] = field(default_factory=set)  # all whom another fight is to bury
    out: dict[str, str] = field(default_factory=dict)  # the lasting condition that has left one helpless
    fell_in: dict[str, str] = field(default_factory=dict)  # the title of the fight, by who fell in it

    def has_share(self, character: Character) -> bool:
        return (not character.dead or character.id in self.died_later) and character.id not in self.out

    def buries(self, character: Character) -> bool:
        return character.dead and character.id not in self.died_elsewhere


def shares(fight: Aftermath, spoils: Spoils) -> list[Share]:
    """One for each, in order. A hireling has a part of a share, and one who did not live to the end has none."""
    if not all(0 <= each <= MOST_COIN for each in (spoils.coin, spoils.xp, spoils.rest, spoils.level or 0)):
        raise Refusal(f"coin, experience, the level and the days of rest are from 0 to {MOST_COIN:,}")
    pools = {
        pack: pool_of(customs(pack), foes, spoils.coin, spoils.level) for pack, foes in fight.beaten.items()
    }
    claims = {
        each.id: _claims(customs(fight.packs[each.id]), each) for each in fight.party if fight.has_share(each)
    }
    all_coin, all_xp = (sum(each[at] for each in claims.values()) or 1 for at in (0, 1))
    found = []
    for each in fight.party:
        if each.id in claims:
            pack, (coin, xp) = fight.packs[each.id], claims[each.id]
            earned = award(pack, each, Fraction(xp, all_xp), pools[pack], spoils.xp)
            found.append(_share(pack, each, earned, spoils.coin * coin // all_coin, spoils.rest))
        else:
            found.append(Share(each.name, each.dead, 0, 0, False, 0, fight.out.get(each.id, ""), {}))
    return found


def _share(pack: Pack, character: Character, earned: Award, coin: int, days: int) -> Share:
    back = recovery(pack, character, Rest(days))
    chooses = earned.rises and is_classless(class_of(pack, character.member))
    return Share(
        character.name,
        False,
        earned.xp,
        coin,
        earned.rises,
        back.least,
        earned.working,
        back.regains,
        chooses,
        back.most,
        character.id,
        dice_for_next_level(pack, member_now(character)) if earned.rises and not chooses else "",
    )


def settle(fight: Aftermath, everyone: list[Character], spoils: Spoils, stream: Stream) -> Outcome:
    """`everyone` includes those who stayed at home, since a dead employer frees them too."""
    outcome = Outcome()
    for character, share in zip(fight.party, shares(fight, spoils), strict=True):
        outcome.extend(_lose_men(character, fight.men_lost.get(character.id, {})))
        if fight.buries(character):
            outcome.extend(_bury(character, fight.fell_in.get(character.id, fight.title)))
            outcome.extend(masterless(everyone, character))
        elif character.id in fight.out:
            outcome.lines.append(f"{character.name} is {fight.out[character.id]}, and has no share.")
        elif not share.dead:
            outcome.extend(_reward(fight.packs[character.id], character, share, spoils, stream))
    for dead in [each for each in everyone if each.dead]:
        outcome.extend(lie_dead(dead, spoils.rest))
    outcome.extend(_mourn(fight))
    return outcome


def _claims(rules: CampaignData, character: Character) -> tuple[int, int]:
    """On coin and on experience, in hundredths of a share."""
    coin = 100 if character.standing == "companion" else rules.hireling_share
    return coin, coin if rules.hireling_xp is None else 100


def _lose_men(employer: Character, losses: dict[str, int]) -> Outcome:
    outcome = Outcome()
    for kind, lost in losses.items():
        if lost > 0:
            outcome.changes.append(Gain(employer.id, men={kind: -min(lost, employer.men[kind])}))
            outcome.lines.append(f"{employer.name} has lost {lost:,} {kind}.")
    return outcome


def _bury(dead: Character, title: str) -> Outcome:
    epitaph = dead.epitaph or f"Fell at level {dead.member.get('level', 1)}, in “{title}”."
    return Outcome([Buried(dead.id, epitaph)], [f"{dead.name} is dead. {epitaph}"])


def _reward(pack: Pack, character: Character, share: Share, spoils: Spoils, stream: Stream) -> Outcome:
    line = f"{character.name} gains {share.xp:,} experience and {customs(pack).in_money(share.coin)}."
    outcome = Outcome([Gain(character.id, xp=share.xp, coin=share.coin)], [line])
    outcome.extend(rest(pack, character, Rest(spoils.rest), stream))
    if share.rises:
        risen = replace(character, xp=character.xp + share.xp)
        outcome.extend(advance(pack, risen, stream, spoils.hit_dice.get(character.id)))
    return outcome


def _mourn(fight: Aftermath) -> Outcome:
    """A hireling's death shakes the others who were there, unless their own employer's has freed them."""
    outcome, dead = Outcome(), {each.id for each in fight.party if not each.hp}
    hirelings = [each for each in fight.party if each.standing == "hireling"]
    if any(fight.buries(each) for each in hirelings):
        for each in hirelings:
            if (
                each.hp
                and each.employer not in dead
                and MOURNING in (rules := customs(fight.packs[each.id])).treatment
            ):
                outcome.extend(treat(rules, each, MOURNING))
    return outcome
