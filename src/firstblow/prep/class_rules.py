"""What a pack says of a character's class: its experience, its limits, and what it may become."""

from firstblow.errors import Refusal, plain
from firstblow.model.enums import OVERRULE
from firstblow.model.figure import AVERAGE
from firstblow.packs.pack import Pack
from firstblow.packs.resolve.armoury import IMPROVISED, NO_WEAPON, describe, named_weapon
from firstblow.packs.schema.campaign import CampaignData
from firstblow.packs.schema.creature import Ability
from firstblow.packs.schema.pack import ClassData
from firstblow.packs.toml.document import TomlTable
from firstblow.store.records import Points
from firstblow.views.text.wording import listed


def customs(pack: Pack) -> CampaignData:
    if pack.data.campaign is None:
        raise Refusal(f'the pack {pack.name} has no "campaign" table, so it has no rules for this')
    return pack.data.campaign


def class_of(pack: Pack, member: TomlTable) -> ClassData:
    return pack.data.classes[pack.key("classes", member["class"])]


def xp_for(pack: Pack, kind: ClassData, level: int) -> int | None:
    """None where the class goes no higher."""
    if level > (kind.highest_level or level):
        return None
    listed = {each: row.xp for each, row in kind.levels.items() if row.xp is not None} or customs(pack).xp
    last = max(listed, default=0)
    if level <= last or kind.xp_step is None or not listed:
        return listed.get(level)
    return listed[last] + (level - last) * kind.xp_step


def is_classless(kind: ClassData) -> bool:
    """It stands for those of level 0 who have yet to take a class."""
    return max(kind.levels, default=1) == 0


def class_names(pack: Pack) -> list[str]:
    """Those under which a character can be rolled: each class that has levels, and its callings."""
    classes = {key: kind for key, kind in pack.data.classes.items() if not is_classless(kind)}
    return [name for key, kind in classes.items() for name in (key, *kind.callings)]


def open_classes(pack: Pack, kind: ClassData) -> list[str]:
    """What one with no class may take: its people's own, or else any that is no other people's."""
    if kind.becomes is not None:
        return [key for key in [pack.find("classes", kind.becomes)] if key]
    theirs = {pack.find("classes", each.becomes) for each in pack.data.classes.values() if each.becomes}
    return [name for name in class_names(pack) if name not in theirs]


def class_choices(pack: Pack, member: TomlTable, xp: int) -> list[str]:
    """None until one with no class has the experience for level 1; then those that its scores allow."""
    kind = class_of(pack, member)
    needs = xp_for(pack, kind, 1) if is_classless(kind) else None
    names = open_classes(pack, kind) if needs is not None and xp >= needs else []
    return [
        name for name in names if meets(member.get("abilities", {}), class_of(pack, {"class": name}).needs)
    ]


def meets(scores: dict[Ability, int] | Points, least: dict[Ability, int]) -> bool:
    return all(scores.get(ability, AVERAGE) >= score for ability, score in least.items())


def primes_of(kind: ClassData) -> list[Ability]:
    several = [ability for bonus in kind.xp_bonuses for ability in bonus.scores]
    return list(dict.fromkeys([*([kind.prime] if kind.prime else []), *several]))


def check_armour(pack: Pack, member: TomlTable) -> None:
    kind, name = class_of(pack, member), a_or_an(member["class"].title())
    worn = pack.key("armour", describe(member.get("armour", "none")).name)
    if kind.armour is not None and worn not in [pack.key("armour", each) for each in kind.armour]:
        allowed = " or ".join(each for each in kind.armour if each != "none")
        raise Refusal(f"{name} may wear {f'only {allowed}' if allowed else 'no armour'}{OVERRULE}")
    if member.get("shield") and not kind.shield:
        raise Refusal(f"{name} may carry no shield{OVERRULE}")


def check_weapons(pack: Pack, member: TomlTable) -> None:
    kind, name = class_of(pack, member), a_or_an(member["class"].title())
    for text in filter(None, (member.get(key) for key in ("weapon", "spare", "off_hand", "missile"))):
        item = named_weapon(pack, text)
        if item is not None and item.any_caster and kind.spell_list in item.users:
            continue
        arm = _weapon_key(pack, item.weapon or text if item else text)
        if kind.weapons is not None and arm not in [
            *NO_WEAPON,
            *[_weapon_key(pack, each) for each in kind.weapons],
        ]:
            raise Refusal(f"{name} may use only the {listed(kind.weapons)}{OVERRULE}")
        if arm in [_weapon_key(pack, each) for each in kind.barred_weapons]:
            raise Refusal(f"{name} may use no {arm}{OVERRULE}")


def check_scores(pack: Pack, member: TomlTable) -> None:
    needs = class_of(pack, member).needs
    if not meets(member.get("abilities", {}), needs):
        least = listed([f"{ability.title()} {score}" for ability, score in needs.items()])
        raise Refusal(f"{a_or_an(member['class'].title())} needs {least}{OVERRULE}")


def a_or_an(noun: str) -> str:
    return f"{'an' if noun[:1].lower() in 'aeiou' else 'a'} {noun}"


def _weapon_key(pack: Pack, text: str) -> str:
    """Whatever its magic or its make."""
    name = plain(describe(text).name)
    bare = " ".join(word for word in name.split() if word not in (*pack.data.materials, "wooden", IMPROVISED))
    keys = (pack.find(section, each) for each in (name, bare) for section in ("weapons", "missiles"))
    return next(filter(None, keys), name)
