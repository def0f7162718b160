"""Which game a campaign has been playing, where it has never said."""

from collections import Counter
from contextlib import suppress
from pathlib import Path

from firstblow.campaign.fitting import misfits
from firstblow.campaign.packs import PackShelf
from firstblow.errors import Refusal
from firstblow.packs.loader import DEFAULT_PACK, shipped_packs
from firstblow.store.records import Character, FightCard


def game_in_use(packs: PackShelf, characters: list[Character], fights: list[FightCard]) -> str:
    """That of most sheets, or else of the party's last fight, or else the first that fields the most of it."""
    party = [each for each in characters if not each.dead and each.standing != "known"]
    by_stem = {Path(each.name).stem: each.name for each in packs.at_hand()[::-1]}  # as a fight knows its pack
    sheets = Counter(each.rules for each in party)
    names = [name for name, count in sheets.most_common(1) if 2 * count > len(party)]
    names += [by_stem.get(card.rules, "") for card in fights if card.party][-1:]
    unfit: dict[str, int] = {}
    for name in filter(None, dict.fromkeys([*names, *sheets, DEFAULT_PACK, *shipped_packs()])):
        with suppress(Refusal):
            unfit[name] = len(misfits(packs.load(name), party))
            if name in names and 2 * unfit[name] <= len(party):
                return name
    return min(unfit, key=unfit.__getitem__)
