"""A stat block's ranged attack as a creature's missile weapon, with the figures that are printed for it."""

from firstblow.importers.adapting.draft import Member
from firstblow.importers.adapting.vocabulary import Vocabulary, named_in
from firstblow.importers.statblock.block import THAC0_AT_NO_BONUS, Attack, StatBlock
from firstblow.importers.statblock.text import pattern
from firstblow.importers.statblock.words import NATURAL

MODELS = ("javelin", "short bow")  # the first that the pack has stands for a missile that it lacks
RANGE = pattern(r"\brange:? (?:\d{1,4}'? ?/ ?){0,2}(\d{1,4})")


def missile_in(attack: Attack, vocabulary: Vocabulary) -> str | None:
    """The pack's missile weapon that it names."""
    return None if NATURAL.search(attack.name) else named_in(attack.name, vocabulary.missiles)


def missile_for(attack: Attack, vocabulary: Vocabulary) -> str | None:
    """That, or a model for any other attack that is printed as doing damage from afar."""
    models = (vocabulary.missiles[each] for each in MODELS if each in vocabulary.missiles)
    return missile_in(attack, vocabulary) or (next(models, None) if attack.ranged and attack.damage else None)


def give_shot(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    """Once its other attacks are settled, since they may have given it a bonus already."""
    attack = member.shot
    if attack is None:
        return
    is_known, feet = missile_in(attack, vocabulary) is not None, _range(attack, block)
    shot = {
        "name": None if is_known else attack.name,
        "count": attack.count if attack.count > 1 else None,
        "damage": attack.damage,
        "bonus": _bonus(attack, block, vocabulary, member),
        "range": feet,
    }
    if printed := {key: value for key, value in shot.items() if value is not None}:
        member.keys["shot"] = printed
    if not is_known and feet is None:
        member.remarks.append(f"its {attack.name} is given the range of a {member.keys['missile']}")


def _range(attack: Attack, block: StatBlock) -> int | None:
    """The longest, from the first clause that names the attack or its damage and has a range."""
    signs = [attack.name.lower(), f"damage {attack.damage}"]
    clauses = [each for each in block.notes.lower().split("; ") if each.startswith(tuple(signs))]
    return next((int(found[1]) or None for each in clauses if (found := RANGE.search(each))), None)


def _bonus(attack: Attack, block: StatBlock, vocabulary: Vocabulary, member: Member) -> int | None:
    """DCC and fifth edition print the whole bonus, so what the member has for all attacks comes off."""
    if attack.bonus is None or block.dialect == "old-school":
        return attack.bonus
    own, thac0 = member.keys.get("attack", 0), member.keys.get("thac0")
    if not vocabulary.attack_bonuses:
        own = THAC0_AT_NO_BONUS - thac0 if isinstance(thac0, int) else None
    return attack.bonus - own if isinstance(own, int) else None
