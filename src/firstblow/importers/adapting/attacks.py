"""A stat block's attacks and specials as a creature's weapons, attacks and effects."""

from itertools import groupby

from firstblow.importers.adapting.draft import Member
from firstblow.importers.adapting.numbers import thac0_for
from firstblow.importers.adapting.shots import missile_for, missile_in
from firstblow.importers.adapting.specials import effect_in, has_details, trait, wholly_a_trait
from firstblow.importers.adapting.vocabulary import Vocabulary, named_in
from firstblow.importers.statblock.block import HARMLESS, UNNAMED, Attack, StatBlock
from firstblow.importers.statblock.text import pattern
from firstblow.importers.statblock.words import ARMS, NATURAL

MOST_BONUS = 100
PLUS = pattern(r"\+([1-9])\b(?! to)")
DAMAGE_PLUS = pattern(r"(.+)\+(\d+)")
CASTING = pattern(r"(?:by )?(?:spells?|magic)")
GAZE = pattern(r"\bgaze\b")
VENOMOUS = pattern(r"sting|bite|fang")
SEE_SPECIAL = pattern(r"special|see (?:below|text)")


def arm(block: StatBlock, routine: list[Attack], vocabulary: Vocabulary, member: Member) -> None:
    """Give the member a routine of attacks, and what its specials come to."""
    _hold_a_weapon(routine, vocabulary, member)
    effects = [_rider(attack, block, vocabulary, member) for attack in routine]
    defences = set(block.defences)
    for entry in dict.fromkeys(block.specials):
        member.keys |= trait(entry)
        effect = None if entry in defences else effect_in(entry, vocabulary.effects)
        if effect is None:
            played = wholly_a_trait(entry)
        else:
            played = _bring(effect, entry, routine, effects, member) and not has_details(
                entry, vocabulary.effects
            )
        if not played:
            member.unplayed.append(entry)
    whole = block.dialect == "dcc"
    tables = [
        _table(attack, effect, _bonus(attack, vocabulary, member) if whole else attack.bonus, member)
        for attack, effect in zip(routine, effects, strict=True)
    ]
    if tables:
        member.keys["attacks"] = tables
    elif HARMLESS in block.specials:
        member.keys["damage"] = "0"


def described(attack: Attack) -> str:
    """The attack as it is named in notes."""
    harm = " + ".join(filter(None, (attack.damage, attack.rider)))
    return (f"{attack.count} x " if attack.count > 1 else "") + attack.name + (f" ({harm})" if harm else "")


def first_routine(block: StatBlock, vocabulary: Vocabulary, member: Member) -> list[Attack]:
    """The first melee routine. A missile weapon goes to the member, and the rest to its notes."""
    chosen: list[Attack] = []
    others: list[list[Attack]] = []
    for _, routine in groupby(block.attacks, key=lambda attack: attack.option):
        if melee := [attack for attack in routine if not _shoots(attack, bool(others), vocabulary, member)]:
            others.append(melee)
    if others:
        chosen = next((each for each in others if not each[0].ranged), others[0])
    for melee in others:
        if not shoots_as_its_own(melee, vocabulary, member) and melee is not chosen:
            pass_over(melee, "first", member)
    return chosen


def shoots_as_its_own(routine: list[Attack], vocabulary: Vocabulary, member: Member) -> bool:
    """Make a lone ranged attack that the pack has no weapon for the member's missile, unless it has one."""
    missile = missile_for(routine[0], vocabulary)
    if missile is None or len(routine) > 1 or not routine[0].ranged or "missile" in member.keys:
        return False
    take_missile(routine[0], missile, member)
    return True


def pass_over(routine: list[Attack], rule: str, member: Member) -> None:
    """Note a routine that is not used. One that is more than plain damage is left to the referee."""
    other = ", ".join(map(described, routine))
    if CASTING.fullmatch(other) and member.keys.get("prepared"):
        return
    member.notes.append(f"only the {rule} routine is used, not: {other}")
    if any(each.rider or not (each.damage or ARMS.search(each.name)) for each in routine):
        member.unplayed.append(f"or {other}")


def _shoots(attack: Attack, armed: bool, vocabulary: Vocabulary, member: Member) -> bool:
    """A spear or dagger is for throwing only when something else is already in hand."""
    missile = missile_in(attack, vocabulary)
    if missile is None or (not armed and named_in(attack.name, vocabulary.weapons)):
        return False
    take_missile(attack, missile, member)
    return True


def take_missile(attack: Attack, missile: str, member: Member) -> None:
    """Make the attack the member's missile weapon, unless it has one."""
    if "missile" in member.keys:
        member.notes.append(f"only the first missile weapon is used, not: {described(attack)}")
        return
    member.keys["missile"], member.shot = missile, attack
    if attack.rider:
        member.unplayed.append(f"{attack.name}: {attack.rider}")


def _hold_a_weapon(routine: list[Attack], vocabulary: Vocabulary, member: Member) -> None:
    for attack in routine:
        if not NATURAL.search(attack.name) and (weapon := named_in(attack.name, vocabulary.weapons)):
            member.keys["weapon"] = with_plus(weapon, attack.name)
            if _plus(attack) and any(not _plus(other) for other in routine):
                member.notes.append(f"its other attacks share the magic of its {attack.name}")
            for material in vocabulary.materials:
                if material in attack.name.lower().split() and material not in f"silver {weapon}":
                    member.keys["weapon"] = f"{material} {member.keys['weapon']}"
            if "silver" in attack.name.lower() and "silver" not in weapon:
                member.keys["weapon"] = f"silver {member.keys['weapon']}"
            return
    if any(NATURAL.search(attack.name) for attack in routine):
        member.keys["natural"] = True


def with_plus(key: str, printed: str) -> str:
    """The pack's name for a weapon or armour, with the magic that is printed."""
    return key + (f" {plus[0]}" if (plus := PLUS.search(printed)) else "")


def _plus(attack: Attack) -> int:
    found = PLUS.search(attack.name)
    return int(found[1]) if found else 0


def _own_damage(attack: Attack, effect: str | None, member: Member) -> str | None:
    """The pack adds a magic weapon's plus, so it comes off printed damage that includes it."""
    if attack.damage is None:
        is_its_all = effect is not None or attack.name != UNNAMED
        touch = is_its_all and not SEE_SPECIAL.fullmatch(attack.rider) and bool(attack.rider)
        return "0" if touch and not ARMS.search(attack.name) else None
    plus = _plus(attack) if "+" in str(member.keys.get("weapon")) else 0
    printed = DAMAGE_PLUS.fullmatch(attack.damage)
    if printed is None or not 0 < plus <= int(printed[2]):
        return attack.damage
    left = int(printed[2]) - plus
    return printed[1] + (f"+{left}" if left else "")


def _rider(attack: Attack, block: StatBlock, vocabulary: Vocabulary, member: Member) -> str | None:
    if not attack.rider or (SEE_SPECIAL.fullmatch(attack.rider) and block.specials):
        return None
    effect = effect_in(attack.rider, vocabulary.effects)
    if effect is None or has_details(attack.rider, vocabulary.effects):
        member.unplayed.append(f"{attack.name}: {attack.rider}")
    return effect


def _bring(effect: str, entry: str, routine: list[Attack], effects: list[str | None], member: Member) -> bool:
    """Put a special's effect where it belongs, and say whether there was room for it."""
    if GAZE.search(entry):
        return member.keys.setdefault("gaze", effect) == effect
    if effect in effects:
        return True
    if not routine:
        return member.keys.setdefault("effect", effect) == effect
    carriers = [at for at in _carriers(entry, routine) if effects[at] is None]
    for at in carriers:
        effects[at] = effect
    if carriers:
        member.notes.append(
            f'"{entry}" is taken to come with {", ".join(described(routine[at]) for at in carriers)}'
        )
    return bool(carriers)


def _carriers(entry: str, routine: list[Attack]) -> list[int]:
    """The attacks that the entry names or that point to it; else one for poison, and all for the rest."""
    part = NATURAL.search(entry)
    places = list(range(len(routine)))
    named = [at for at in places if part and part[0][:3].lower() in routine[at].name.lower()]
    pointing = [at for at in places if SEE_SPECIAL.fullmatch(routine[at].rider)]
    if part or "poison" in entry.lower():
        places = ([at for at in places if VENOMOUS.search(routine[at].name)] or places)[-1:]
    return named or pointing or places


def _bonus(attack: Attack, vocabulary: Vocabulary, member: Member) -> int | None:
    """A DCC line prints the whole bonus, so what the pack would add to it again must come off."""
    bonus = attack.bonus
    if bonus is None:
        return None
    if vocabulary.attack_bonuses:
        magic = PLUS.search(str(member.keys.get("weapon")))
        return max(-MOST_BONUS, bonus - (int(magic[1]) if magic else 0))
    thac0 = member.keys.setdefault("thac0", thac0_for(bonus))
    member.notes.append(f"{attack.name} {bonus:+} is a whole attack bonus; THAC0 {thac0} stands for it")
    return None


def _table(attack: Attack, effect: str | None, bonus: int | None, member: Member) -> dict[str, object]:
    keys = {
        "name": attack.name,
        "count": attack.count,
        "damage": _own_damage(attack, effect, member),
        "bonus": bonus,
        "effect": effect,
    }
    return {key: value for key, value in keys.items() if value is not None}
