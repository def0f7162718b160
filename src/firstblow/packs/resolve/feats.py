"""The terms of a fantastic strike, with the pack's suggestions for what is left unsaid."""

from firstblow.errors import Refusal, nearest, plain
from firstblow.model.enums import Rank
from firstblow.model.orders import Feat
from firstblow.model.ruleset import Patron
from firstblow.packs.pack import Pack, Section, band

LEAST_FAIR_TARGET = 8
A_SLIP = 0.8  # how like a known name an unknown one must be to be taken for a slip


def agree_feat(
    pack: Pack,
    effect: str,
    foe_hit_dice: int,
    target: int | None = None,
    stakes: str | None = None,
    realm: Rank = Rank.HERO,
    bonus: int = 0,
) -> Feat:
    """An effect or stakes that the pack does not know stays as words, for the referee to apply."""
    effect = known_or_own(pack, "feats", effect)
    suggested = pack.data.feats.get(effect)
    if suggested is not None:
        target = band(suggested.target, foe_hit_dice) if target is None else target
        stakes = stakes or band(suggested.stakes, foe_hit_dice)
    if target is None or not stakes:
        raise Refusal(
            f'"{effect}" is not one of {", ".join(pack.data.feats)}, so it needs a target and stakes'
        )
    return Feat(effect, target, known_or_own(pack, "effects", stakes), realm, bonus)


def known_or_own(pack: Pack, section: Section, name: str) -> str:
    """The pack's key, or the referee's own words, unless they look like a slip for a key."""
    if not name.strip():
        raise Refusal("a name is missing")
    if pack.find(section, name) or nearest(name, pack.names(section), A_SLIP):
        return pack.key(section, name)
    return " ".join(name.split())


def spell_key(pack: Pack, name: str, patron: Patron | None) -> str:
    """ "invoke patron" is the spell of the caster's own patron."""
    if plain(name) not in ("invoke", "invoke patron"):
        used = None if pack.find("spells", name) else pack.find("powers", name)
        return used or known_or_own(pack, "spells", name)
    if patron is None:
        raise Refusal("there is no patron to invoke")
    return patron.invoke


def low_target_warning(target: int) -> str | None:
    if target >= LEAST_FAIR_TARGET:
        return None
    return f"a target of {target} is easy; fantastic strikes are meant to need {LEAST_FAIR_TARGET} or more"
