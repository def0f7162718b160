"""What its class and level make of a character, as its own game's sheet has it."""

from dataclasses import dataclass, field

from firstblow.model.creature import Creature, Modifiers
from firstblow.packs.pack import Pack, band
from firstblow.packs.resolve.creatures import Creatures
from firstblow.packs.resolve.features import features_at
from firstblow.packs.resolve.skills import Skill, skills_of
from firstblow.packs.schema.fields import read_hit_dice
from firstblow.packs.schema.pack import ClassData, LevelData
from firstblow.packs.toml.document import TomlTable, placed
from firstblow.prep.class_rules import class_choices, class_of, customs, is_classless, xp_for
from firstblow.prep.hit_dice import as_creature
from firstblow.views.roster import armour_class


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
    thac0: int | None = None
    combat: dict[str, str] = field(default_factory=dict)  # its game's own figures, by their labels
    skill_dice: dict[str, int] = field(default_factory=dict)  # for a skill that is a chance, the die's sides
    save_names: dict[str, str] = field(default_factory=dict)  # where the game has its own
    saves_are_bonuses: bool = False
    money: str = "coins"
    classless: bool = False
    occupation: str = ""
    belongings: str = ""
    class_choices: list[str] = field(default_factory=list)  # while it is to choose one
    items: list[str] = field(default_factory=list)  # as a book prints them


def profile_of(pack: Pack, member: TomlTable, coin: int, xp: int | None = None) -> Profile:
    with placed([]):
        creature = Creatures(pack).resolve(member["name"], as_creature(member))
    kind, level, rules = class_of(pack, member), member.get("level", 1), customs(pack)
    row = band(kind.levels, level)
    gear = [member.get(key, "") for key in ("armour", "weapon", "off_hand", "spare", "missile")]
    xp = (xp_for(pack, kind, level) or 0) if xp is None else xp
    return Profile(
        name=member["name"],
        rules=pack.name,
        character_class=pack.key("classes", member["class"]),
        level=level,
        title=row.title,
        hit_dice=row.hit_dice,
        fighting_capability=row.capability if kind.has_capability() else "",
        spells=list(row.spells),
        saves=dict(creature.levels[0].saves),
        abilities=_in_order(member.get("abilities", {}), [*rules.abilities]),
        spent={},
        lost={},
        skills={name: each.figure() for name, each in skills_on_sheet(pack, member).items()},
        hp=member["hp"],
        ac=armour_class(creature, pack.options.ascending),
        gear=[each for each in [*gear, "shield" * bool(member.get("shield"))] if each not in ("", "none")],
        coin=coin,
        xp=xp,
        next_xp=xp_for(pack, kind, level + 1),
        notes=kind.text,
        member={key: value for key, value in member.items() if key != "loyalty"},
        thac0=_thac0(pack, kind, level),
        combat={"Hit dice": _hit_dice(kind, row)}
        | _by_bonuses(pack, row)
        | _dcc_figures(creature)
        | _features(kind, level),
        skill_dice=dict(kind.skill_dice),
        save_names=dict(rules.save_names),
        saves_are_bonuses=pack.options.saves_against_dc,
        money=rules.money,
        classless=is_classless(kind),
        class_choices=class_choices(pack, member, xp),
    )


def skills_on_sheet(pack: Pack, member: TomlTable) -> dict[str, Skill]:
    with placed([]):
        return skills_of(pack, Creatures(pack).data(as_creature(member)), member.get("level", 1))


def profile_heading(profile: Profile) -> str:
    kind = profile.occupation if profile.classless and profile.occupation else profile.character_class
    return f"{kind.title()} of level {profile.level}"


def profile_lines(profile: Profile) -> list[tuple[str, str]]:
    """The sheet, as labels and what stands beside them."""
    onward = "" if profile.next_xp is None else f" of {profile.next_xp:,}"
    sign = "+" * profile.saves_are_bonuses
    lines = {
        "Abilities": ", ".join(f"{name.title()} {score}" for name, score in profile.abilities.items()),
        "Spent until rested": points_in_words(profile.spent),
        "Lost for good": points_in_words(profile.lost),
        "Occupation": profile.occupation,
        "Alignment": profile.member.get("alignment", ""),
        "Hit points": str(profile.hp),
        **profile.combat,
        "Armour class": str(profile.ac),
        "THAC0": "" if profile.thac0 is None else str(profile.thac0),
        "Fighting Capability": profile.fighting_capability,
        "Saves": ", ".join(
            f"{profile.save_names.get(name, name)} {n:{sign}d}" for name, n in profile.saves.items()
        ),
        "Spells a day": " / ".join(map(str, profile.spells)),
        "Usual spells": ", ".join(profile.member.get("spells", [])),
        "Prepared": ", ".join(profile.member.get("prepared", [])),
        "Patron": profile.member.get("patron", ""),
        "Skills": ", ".join(
            skill_in_words(name, each, profile.skill_dice.get(name)) for name, each in profile.skills.items()
        ),
        "Arms": ", ".join(profile.gear),
        "Items": ", ".join(profile.items),
        "Gear": profile.belongings,
        "Purse": f"{profile.coin:,} {profile.money}",
        "Experience": f"{profile.xp:,}{onward}",
        "To choose": ", ".join(profile.class_choices),
    }
    return [(label, text) for label, text in lines.items() if text]


def points_in_words(points: dict[str, int]) -> str:
    return ", ".join(f"{each} {ability.title()}" for ability, each in sorted(points.items()))


def _in_order(scores: dict[str, int], order: list[str]) -> dict[str, int]:
    return {name: scores[name] for name in order if name in scores} | scores


def skill_in_words(name: str, number: int, sides: int | None) -> str:
    if sides is None:
        return f"{name} {number:+d}"
    return f"{name} {number}%" if sides == 100 else f"{name} {number} in {sides}"


def _hit_dice(kind: ClassData, row: LevelData) -> str:
    dice, plus = read_hit_dice(row.hit_dice)
    rolled = [f"1d{kind.base_hit_die}"] * (kind.base_hit_die > 0) + [f"{dice}d{kind.hit_die}"] * (dice > 0)
    return "+".join(rolled) + f"{plus:+d}" * (plus != 0) if rolled else row.hit_dice


def _thac0(pack: Pack, kind: ClassData, level: int) -> int | None:
    """Only where the class's table gives one, in place of a row of the matrix."""
    attack = band(kind.attack, level) if kind.attack and pack.options.attacks == "d20" else None
    return attack if isinstance(attack, int) else None


def _features(kind: ClassData, level: int) -> dict[str, str]:
    return {name.capitalize(): each.text for name, each in features_at(kind, level).items()}


def _by_bonuses(pack: Pack, row: LevelData) -> dict[str, str]:
    if pack.options.attacks == "5e":
        return {"Proficiency": f"{row.attack:+d}", "Attacks": str(row.attacks)}
    if pack.options.attacks != "dcc":
        return {}
    lines = {
        "Deed die" if row.deed else "Attack": row.deed or f"{row.attack:+d}",
        "Action dice": row.actions,
        "Crit": row.crit,
        "Luck die": row.luck_die,
    }
    return {label: text for label, text in lines.items() if text}


def _dcc_figures(creature: Creature) -> dict[str, str]:
    """The rest of what a player of DCC reads off the sheet."""
    prowess = creature.levels[0]
    training, casting = prowess.training, prowess.casting
    if training is None:
        return {}
    first = training.swings[0]
    lines = {
        "Threat range": f"{first.die + 1 - first.threat}-{first.die}" * (first.threat > 1),
        "Fumble die": training.fumble.text,
        "Lucky weapon": training.lucky_weapon,
        "Initiative": f"d{training.initiative_die}{_total(prowess.initiative):+d}",
        "Spell check": "" if casting is None else f"{_total(casting.modifiers):+d}",
        "Speed": f"{creature.pace} feet",
    }
    return {label: text for label, text in lines.items() if text}


def _total(modifiers: Modifiers) -> int:
    return sum(amount for _, amount in modifiers)
