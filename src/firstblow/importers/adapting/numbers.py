"""A stat block's armour class, class, hit dice, hit points, saves and scores as a member's keys."""

from firstblow.errors import plain
from firstblow.importers.adapting.draft import Member
from firstblow.importers.adapting.vocabulary import Vocabulary
from firstblow.importers.statblock.block import (
    BOTH_SCALES,
    NORMAL_MAN,
    THAC0_AT_NO_BONUS,
    WORST_DESCENDING_AC,
    StatBlock,
)
from firstblow.packs.resolve.defences import UNARMOURED

MORALE_SCORES = range(2, 13)
THAC0S = range(-20, 41)
AKIN = {
    "fighter": ("fighting man", "warrior"),
    "fighting man": ("fighter", "warrior"),
    "warrior": ("fighter", "fighting man"),
    "mage": ("magic user", "wizard"),
    "magic user": ("wizard",),
    "wizard": ("magic user",),
    "priest": ("cleric",),
    "thief": ("rogue",),
}


def thac0_for(bonus: int) -> int:
    return max(THAC0S[0], min(THAC0_AT_NO_BONUS - bonus, THAC0S[-1]))


def give_armour_class(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    scale = "ascending" if vocabulary.ascending else "descending"
    if block.ac is None:
        if "armour" not in block.member_keys:
            usual = BOTH_SCALES - UNARMOURED if vocabulary.ascending else UNARMOURED
            member.remarks.append(f"it has no armour class, and is given {usual}")
        return
    member.keys["ac"] = block.ac
    if block.ac_scale == "ascending" and block.ac_basis == "bare" and vocabulary.ascending:
        member.remarks.append(f"AC {block.ac} is taken to be ascending, as the pack's is")
    if block.ac_scale == "ascending" and block.ac_basis == "inferred" and not vocabulary.ascending:
        why = f"it is above {WORST_DESCENDING_AC}" if block.ac > WORST_DESCENDING_AC else "the others are"
        member.remarks.append(f"AC {block.ac} is taken to be ascending, since {why}")
    if block.ac_scale != scale:
        member.keys["ac"] = ac = max(-100, min(block.both_scales - block.ac, 100))
        member.remarks.append(
            f"{block.ac_scale} AC {block.ac} is converted to {scale} AC {ac} ({block.both_scales} - AC)"
        )


def class_key(name: str, vocabulary: Vocabulary) -> str | None:
    names = (plain(name), *AKIN.get(plain(name), ()))
    return next((vocabulary.classes[each] for each in names if each in vocabulary.classes), None)


def give_class_and_dice(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    if block.hd is not None:
        member.keys["hd"] = _hit_dice(block.hd, block.hd_bonus, member)
    if block.level == 0:
        member.keys.setdefault("hd", "1")
        _normal_man(block, member)
    elif key := class_key(block.character_class or "", vocabulary):
        member.keys["class"] = key
        if block.level:
            member.keys["level"] = block.level
        if (block.character_class, key) == ("thief", "rogue") and "prepared" not in member.keys:
            # A Rogue has spells, and the thief that was printed has none.
            member.keys.setdefault("spells", [])
    elif block.level:
        hd = member.keys.setdefault("hd", str(block.level))
        lack = f"the pack has no {block.character_class}" if block.character_class else "no class is given"
        member.notes.append(f"{lack}, so at level {block.level} it fights as a monster of HD {hd}")
    elif block.character_class:
        member.notes.append(f"the pack has no {block.character_class}")


def _hit_dice(hd: float, bonus: int, member: Member) -> str:
    text = "1/2" if 0 < hd < 1 else f"{int(hd)}{bonus:+}" if bonus else str(int(hd))
    if hd != 0.5 and hd != int(hd):
        member.notes.append(f"HD {hd:g} is played as HD {text}")
    return text


def _normal_man(block: StatBlock, member: Member) -> None:
    if ((block.hd or 0), block.hd_bonus) <= (1, 0) and not block.level:
        member.keys["man"] = True
    else:
        member.notes.append("it is printed as saving as a normal man, but saves by its own hit dice or level")


def give_hit_points(block: StatBlock, member: Member) -> None:
    if len(block.hp) == 1:
        member.keys["hp"] = block.hp[0]
    elif block.hp and block.count.isdecimal():
        member.keys["hp"] = list(block.hp[: int(block.count)])
        if int(block.count) != len(block.hp):
            rest = "rolled" if int(block.count) > len(block.hp) else "not used"
            member.notes.append(f"{len(block.hp)} hp are listed for {block.count}; the rest are {rest}")
    elif block.hp:
        member.keys["hp"] = average = round(sum(block.hp) / len(block.hp))
        member.notes.append(f"the count is rolled, so each has the average of the listed hp, {average}")


def give_saves(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    if block.saves:
        member.keys["saves"] = dict(block.saves)
    if block.saves_as == NORMAL_MAN:
        _normal_man(block, member)
    elif block.saves_as:
        name, _, level = block.saves_as.rpartition(" ")
        if key := class_key(name, vocabulary):
            member.keys["saves_as"] = f"{key} {level}"
        elif not block.saves:
            member.notes.append(f"it is printed as saving as {block.saves_as}, but the pack has no {name}")


def give_scores(block: StatBlock, member: Member) -> None:
    for key, rate in (("move", block.move), ("fly", block.fly)):
        if rate is not None:
            member.keys[key] = rate
    give_score("morale", block.morale, MORALE_SCORES, member)
    give_score("thac0", block.thac0, THAC0S, member)


def give_score(key: str, score: int | None, scores: range, member: Member) -> None:
    if score in scores:
        member.keys[key] = score
    elif score is not None:
        member.notes.append(f"{key} {score} is not from {scores[0]} to {scores[-1]}, and is not used")
