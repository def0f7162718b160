"""A creature's morale."""

from dataclasses import replace

from firstblow.model.creature import Modifiers, Morale, Prowess
from firstblow.model.troops import CLASSES
from firstblow.packs.pack import Pack, band
from firstblow.packs.resolve.abilities import nonzero
from firstblow.packs.resolve.battle import troops_data
from firstblow.packs.resolve.defences import CHAIN, Armour
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.toml.document import under

WILL_TO_STAY = 11
USUAL_ML, UNFAILING_ML = 7, 12
JUDGES_MOST = 4  # that a DCC judge adds to a morale check, or takes off
ML_AND_SCORE = 14  # 2d6 show a score or more as often as they show 14 less that score, or less


def morale_of(
    pack: Pack,
    data: CreatureData,
    armour: Armour,
    troop: str | None,
    player: bool,
    own: Modifiers,
    prowess: Prowess,
) -> Morale:
    """Ruling: with no troop type it has light foot's morale, or heavy foot's in chain or better.

    Chainmail's heroes never check. Ruling: where they have hit points, that holds while they have over half.
    """
    options, will = pack.options, prowess.saves.get("will", 0)
    by_score = options.morale_roll not in ("ml", "will")
    heroic = by_score and prowess.rank is not None
    with under("troop"):
        name = data.troop or troop or (options.heavy_troop if armour.ac <= CHAIN else options.light_troop)
        number = pack.data.troops[pack.key("troops", name)].stays_on
    modifiers = list(own)
    retainer = data.loyalty is not None and data.character_class is not None
    checks = not player and not data.fearless and (options.retainer_morale or not retainer)
    checks = checks and data.morale != UNFAILING_ML
    if options.morale_roll == "ml":
        number = data.morale or ML_AND_SCORE - number
        checks = checks and number < UNFAILING_ML
    elif options.morale_roll == "will":
        number = WILL_TO_STAY
        spirit = max(-JUDGES_MOST, min(JUDGES_MOST, (data.morale or USUAL_ML) - USUAL_ML))
        modifiers += nonzero(("Will", will), ("ML", spirit))
    if data.morale_bonus and options.morale_roll != "ml":
        modifiers.append(("temper", data.morale_bonus))
    loyalty = 0 if data.loyalty is None else band(pack.data.loyalty or {0: 0}, data.loyalty)
    if isinstance(loyalty, int) and loyalty:
        modifiers.append(("loyalty", loyalty))
    checks = checks and loyalty != "never checks" and not (heroic and options.hit_kills)
    unwilling = checks and options.morale_roll == "ml" and data.morale == 2
    otherwise: Modifiers = list(data.morale_if.items()) if options.morale_roll == "ml" else []
    deserts = loyalty == "deserts" or unwilling
    morale = Morale(number, modifiers, checks, deserts, unwilling, otherwise, data.flighty)
    morale.heroic, morale.hireling = heroic, by_score and data.loyalty is not None
    return _against_horse(pack, morale, name) if options.charge_checks else morale


def _against_horse(pack: Pack, morale: Morale, troop: str) -> Morale:
    """As the kind of troops of that name, if the pack has one."""
    kind = pack.find("units", pack.key("troops", troop))
    if kind is None:
        return morale
    data = troops_data(pack, {"like": kind})
    grade = CLASSES.index(data.defends_as or data.attacks_as)
    return replace(morale, stands=data.stands, troop_class=grade, steady=data.pikes and data.close_order)
