"""Rolling up a character, and what its class and level make of it."""

from dataclasses import dataclass

from firstblow.dice import Stream, parse_damage
from firstblow.errors import Refusal
from firstblow.model.enums import OVERRULE
from firstblow.packs.pack import Pack, band
from firstblow.packs.resolve.armoury import describe
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.schema.campaign import CampaignData
from firstblow.packs.schema.pack import ClassData
from firstblow.packs.toml.document import TomlTable, placed
from firstblow.prep.random_tables import draw
from firstblow.views.roster import armour_class

HIGHEST_LEVEL = 100


@dataclass(frozen=True)
class Profile:
    """`spells` are slots by spell level, and `member` is the character as a fight file has it."""

    name: str
    rules: str
    character_class: str
    level: int
    title: str
    hit_dice: str
    fighting_capability: str
    spells: list[int]
    saves: dict[str, int]
    abilities: dict[str, int]  # as they are now, without the points of the next two
    spent: dict[str, int]  # until it has rested
    lost: dict[str, int]  # for good
    skills: dict[str, int]
    hp: int
    ac: int
    gear: list[str]
    coin: int
    xp: int
    next_xp: int | None
    notes: str
    member: TomlTable


def profile_lines(profile: Profile) -> list[tuple[str, str]]:
    """The sheet, as labels and what stands beside them."""
    onward = "" if profile.next_xp is None else f" of {profile.next_xp:,}"
    lines = {
        "Abilities": ", ".join(f"{name.title()} {score}" for name, score in profile.abilities.items()),
        "Spent until rested": points_in_words(profile.spent),
        "Lost for good": points_in_words(profile.lost),
        "Hit points": f"{profile.hp} (hit dice {profile.hit_dice})",
        "Armour class": str(profile.ac),
        "Fighting Capability": profile.fighting_capability,
        "Saves": ", ".join(f"{name} {number}" for name, number in profile.saves.items()),
        "Spells a day": " / ".join(map(str, profile.spells)),
        "Usual spells": ", ".join(profile.member.get("spells", [])),
        "Patron": profile.member.get("patron", ""),
        "Skills": ", ".join(f"{name} {bonus:+d}" for name, bonus in profile.skills.items()),
        "Arms": ", ".join(profile.gear),
        "Coin": f"{profile.coin:,}",
        "Experience": f"{profile.xp:,}{onward}",
    }
    return [(label, text) for label, text in lines.items() if text]


def points_in_words(points: dict[str, int]) -> str:
    return ", ".join(f"{each} {ability.title()}" for ability, each in sorted(points.items()))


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


def roll_hit_points(pack: Pack, member: TomlTable, stream: Stream) -> int:
    with placed([]):
        return max(1, Creatures(pack).resolve(member["name"], _creature(member)).hit_dice.roll(stream))


def roll_member(pack: Pack, stream: Stream, name: str | None, kind: str | None, level: int) -> TomlTable:
    """With no class named, it takes the one whose prime requisite it has highest."""
    rules = customs(pack)
    if not 0 <= level <= HIGHEST_LEVEL:
        raise Refusal(f"a level is from 0 to {HIGHEST_LEVEL}")
    scores = {ability: parse_damage(rules.ability_dice).roll(stream) for ability in rules.abilities}
    primes = {key: scores.get(each.prime, 0) if each.prime else 0 for key, each in pack.data.classes.items()}
    key = pack.key("classes", kind) if kind else max(primes, key=lambda each: primes[each], default="")
    if (highest := class_of(pack, {"class": key}).highest_level) and level > highest:
        raise Refusal(f"the class {key} goes no higher than level {highest}")
    name = name or (draw(pack, "name", stream).text if pack.find("random_tables", "name") else "Nameless")
    member = {"name": name, "class": key, "level": level, "abilities": scores}
    member |= class_of(pack, member).kit
    return member | {"hp": roll_hit_points(pack, member, stream)}


def roll_coin(pack: Pack, stream: Stream) -> int:
    return parse_damage(customs(pack).coin).roll(stream)


def check_armour(pack: Pack, member: TomlTable) -> None:
    kind, name = class_of(pack, member), member["class"].title()
    worn = pack.key("armour", describe(member.get("armour", "none")).name)
    if kind.armour is not None and worn not in [pack.key("armour", each) for each in kind.armour]:
        allowed = " or ".join(each for each in kind.armour if each != "none")
        raise Refusal(f"a {name} may wear {f'only {allowed}' if allowed else 'no armour'}{OVERRULE}")
    if member.get("shield") and not kind.shield:
        raise Refusal(f"a {name} may carry no shield{OVERRULE}")


def profile_of(pack: Pack, member: TomlTable, coin: int, xp: int | None = None) -> Profile:
    with placed([]):
        creature = Creatures(pack).resolve(member["name"], _creature(member))
    kind, level = class_of(pack, member), member.get("level", 1)
    row = band(kind.levels, level)
    gear = [member.get(key, "") for key in ("armour", "weapon", "off_hand", "spare", "missile")]
    return Profile(
        name=member["name"],
        rules=pack.name,
        character_class=pack.key("classes", member["class"]),
        level=level,
        title=row.title,
        hit_dice=row.hit_dice,
        fighting_capability="" if pack.options.attack_bonuses else row.capability,
        spells=list(row.spells),
        saves=dict(creature.levels[0].saves),
        abilities=dict(member.get("abilities", {})),
        spent={},
        lost={},
        skills={skill: band(bands, level) for skill, bands in kind.skills.items()},
        hp=member["hp"],
        ac=armour_class(creature, pack.options.ascending),
        gear=[each for each in [*gear, "shield" * bool(member.get("shield"))] if each not in ("", "none")],
        coin=coin,
        xp=(xp_for(pack, kind, level) or 0) if xp is None else xp,
        next_xp=xp_for(pack, kind, level + 1),
        notes=kind.text,
        member={key: value for key, value in member.items() if key != "loyalty"},
    )


def _creature(member: TomlTable) -> TomlTable:
    return {key: value for key, value in member.items() if key not in ("name", "hp", "spent", "lasting")}
