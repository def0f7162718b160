"""After a fight: the shares, the dead, and the men who are lost."""

from dataclasses import dataclass, field
from fractions import Fraction

from pydantic import ConfigDict, with_config

from firstblow.campaign.character_sheet import MOST_COIN
from firstblow.campaign.party.outcome import Outcome
from firstblow.campaign.party.rules.experience import Foe, award, pool_of, rise
from firstblow.campaign.party.rules.rest import Rest, recovery, rest
from firstblow.campaign.party.rules.service import masterless, treat
from firstblow.dice import Stream
from firstblow.errors import Refusal
from firstblow.packs.pack import Pack
from firstblow.packs.schema.campaign import CampaignData
from firstblow.prep.new_character import customs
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
    heals_at_most: int = 0  # where rest is rolled, `heals` is the least


@dataclass(frozen=True)
class Aftermath:
    """All that settling needs to know of a fight."""

    title: str
    rules: CampaignData  # of the fight's pack, which prices the foes and divides the spoils
    party: list[Character]
    packs: dict[str, Pack]  # each one's own, by id, under which it advances and rests
    beaten: list[Foe]
    men_lost: dict[str, dict[str, int]] = field(default_factory=dict)  # by employer's id, then kind
    died_later: set[str] = field(default_factory=set)  # those who came through it, and died in another
    died_elsewhere: set[str] = field(default_factory=set)  # all whom another fight is to bury
    out: dict[str, str] = field(default_factory=dict)  # the lasting condition that has left one helpless

    def has_share(self, character: Character) -> bool:
        return (not character.dead or character.id in self.died_later) and character.id not in self.out

    def buries(self, character: Character) -> bool:
        return character.dead and character.id not in self.died_elsewhere


def shares(fight: Aftermath, spoils: Spoils) -> list[Share]:
    """One for each, in order. A hireling has a part of a share, and one who did not live to the end has none."""
    if not all(0 <= each <= MOST_COIN for each in (spoils.coin, spoils.xp, spoils.rest, spoils.level or 0)):
        raise Refusal(f"coin, experience, the level and the days of rest are from 0 to {MOST_COIN:,}")
    pool, found = pool_of(fight.rules, fight.beaten, spoils.coin, spoils.level), []
    whole = sum(_claim(fight.rules, each) for each in fight.party if fight.has_share(each)) or 1
    for each in fight.party:
        if not fight.has_share(each):
            found.append(Share(each.name, each.dead, 0, 0, False, 0, fight.out.get(each.id, ""), {}))
            continue
        pack, part = fight.packs[each.id], Fraction(_claim(fight.rules, each), whole)
        earned, back = (
            award(pack, each, part, pool, spoils.xp),
            recovery(customs(pack), each, Rest(spoils.rest)),
        )
        coin = int(spoils.coin * part)
        found.append(
            Share(
                each.name,
                False,
                earned.xp,
                coin,
                earned.rises,
                back.least,
                earned.working,
                back.regains,
                back.most,
            )
        )
    return found


def settle(fight: Aftermath, everyone: list[Character], spoils: Spoils, stream: Stream) -> Outcome:
    """`everyone` includes those who stayed at home, since a dead employer frees them too."""
    outcome = Outcome()
    for character, share in zip(fight.party, shares(fight, spoils), strict=True):
        outcome.extend(_lose_men(character, fight.men_lost.get(character.id, {})))
        if fight.buries(character):
            outcome.extend(_bury(character, fight.title))
            outcome.extend(masterless(everyone, character))
        elif character.id in fight.out:
            outcome.lines.append(f"{character.name} is {fight.out[character.id]}, and has no share.")
        elif not share.dead:
            outcome.extend(_reward(fight.packs[character.id], character, share, spoils.rest, stream))
    outcome.extend(_mourn(fight))
    return outcome


def _claim(rules: CampaignData, character: Character) -> int:
    return 100 if character.standing == "companion" else rules.hireling_share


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


def _reward(pack: Pack, character: Character, share: Share, days: int, stream: Stream) -> Outcome:
    line = f"{character.name} gains {share.xp:,} experience and {share.coin:,} coins."
    outcome = Outcome([Gain(character.id, xp=share.xp, coin=share.coin)], [line])
    outcome.extend(rest(pack, character, Rest(days), stream))
    if share.rises:
        outcome.extend(rise(pack, character, stream))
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
