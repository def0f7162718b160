"""What a level or a monster's figures are worth under DCC."""

import re

from firstblow.dice import CHAIN, Dice, parse_damage, step
from firstblow.errors import Refusal
from firstblow.model.creature import Modifiers
from firstblow.model.dcc_training import Swing, Training
from firstblow.model.ruleset import Weapon
from firstblow.packs.pack import Pack, band
from firstblow.packs.resolve.abilities import abilities, check_modifiers, nonzero
from firstblow.packs.resolve.defences import suit_of
from firstblow.packs.schema.creature import CreatureData
from firstblow.packs.schema.pack import ClassData

SHIELD_FUMBLE = "1d8"
BASH_DIE = 14
TWO_HANDED_INITIATIVE = 16
KNACK_AGILITY = 16


def action_dice(text: str) -> list[int]:
    """ "2d20" is two actions, and not a sum."""
    return [
        int(sides) for count, sides in re.findall(r"(\d{0,2})d(\d+)", text) for _ in range(int(count or 1))
    ] or [20]


def stepped(sides: int, steps: int) -> int:
    return step(min(CHAIN, key=lambda each: abs(each - sides)), steps)


def training_of(
    pack: Pack,
    data: CreatureData,
    kind: ClassData | None,
    level: int,
    arms: tuple[Weapon, Weapon | None],
    kinds: list[str],
) -> Training:
    """`arms` is what it holds in each hand, or an archer's bow. For a monster, `level` is its hit dice."""
    if kind is not None and data.shield and arms[0].two_handed and not arms[0].range:
        raise Refusal(f"under DCC's rules the {arms[0].name} takes both hands, so no shield can go with it")
    row = None if kind is None else band(kind.levels, level)
    flags = kind if kind is not None and level > 0 else ClassData(levels={})  # no class's knacks at level 0
    dice = action_dice(data.actions or ("d20" if row is None else row.actions))
    crit, _, table = (
        data.crit or (_monster_crit(pack, data, level, kinds) if row is None else row.crit) or ""
    ).partition("/")
    threat = max(dice[0], 20) + 1 - data.threat if data.threat else 21 - (20 if row is None else row.threat)
    best = max(check_modifiers(pack, data).get(each, 0) for each in ("strength", "agility"))
    deed = data.deed_die or (None if row is None else row.deed)
    return Training(
        swings=_swings(pack, data, flags, dice[:1] if flags.one_attack else dice, max(1, threat), arms[1]),
        action_dice=dice,
        shots=1 if flags.one_attack else len(dice),
        bonus=0 if row is None else row.attack,
        deed=parse_damage(deed) if deed else None,
        crit=parse_damage(crit) if crit else None,
        crit_table=pack.find("tables", f"crit {table}") or "",
        fumble=_fumble_die(pack, data),
        both_hands_fumble=flags.two_weapon_knack and data.off_hand is not None,
        backstab=None if row is None else row.backstab.get(data.alignment),
        lucky_weapon=data.lucky_weapon.strip().lower(),
        initiative_die=TWO_HANDED_INITIATIVE if arms[0].two_handed and not arms[0].natural else 20,
        grapple=level if row is None else best,
        luck_die=parse_damage(row.luck_die) if row is not None and row.luck_die else None,
        luck_worth=flags.luck_worth,
        luck_returns=flags.luck_returns,
        luck_for_allies=flags.luck_for_allies,
        luck_cancels_fumbles=flags.luck_cancels_fumbles,
    )


def _fumble_die(pack: Pack, data: CreatureData) -> Dice:
    """With a shield, the larger of the two."""
    dice = [suit_of(pack, data).fumble, *[SHIELD_FUMBLE] * bool(data.shield)]
    return max(map(parse_damage, dice), key=lambda each: each.highest)


def initiative_of(pack: Pack, data: CreatureData, kind: ClassData | None, level: int) -> Modifiers:
    by_level = level if kind is not None and kind.initiative_per_level else 0
    return abilities(pack, data, "initiative") + nonzero(("initiative", data.initiative), ("level", by_level))


def _swings(
    pack: Pack, data: CreatureData, kind: ClassData, dice: list[int], threat: int, off_hand: Weapon | None
) -> list[Swing]:
    """Ruling: a second weapon adds one attack a round beside the first action die, and a shield beside the last."""
    swings = [Swing(die, threat, False, None, action) for action, die in enumerate(dice)]
    if off_hand is None:
        return swings
    if data.off_hand is None:
        return [*swings, Swing(BASH_DIE, 0, False, off_hand, len(dice) - 1)]
    agility = max(data.abilities.get("agility", 10), KNACK_AGILITY * kind.two_weapon_knack)
    row = band(pack.data.two_weapons, agility)
    main = Swing(stepped(dice[0], row.main), int(row.crits != "never"), row.crits == "top face", None, 0)
    off = Swing(stepped(dice[0], row.off), int(kind.two_weapon_knack), kind.two_weapon_knack, off_hand, 0)
    return [main, off, *[Swing(die, 1, False, None, action) for action, die in enumerate(dice[1:], 1)]]


def _monster_crit(pack: Pack, data: CreatureData, hit_dice: int, kinds: list[str]) -> str | None:
    crits = pack.data.monsters.crits
    armed = ["armed"] * (not data.natural)
    return next((band(crits[kind], hit_dice) for kind in [*kinds, *armed, "other"] if kind in crits), None)
