"""A stat block as a member of a side in a fight file."""

from firstblow.errors import plain
from firstblow.importers.statblock.arming import PLUS, Member, arm, first_routine
from firstblow.importers.statblock.block import NORMAL_MAN, UNARMOURED, StatBlock
from firstblow.importers.statblock.breath import take_breath
from firstblow.importers.statblock.dcc_arming import arm_for_dcc
from firstblow.importers.statblock.dcc_figures import give_dcc_figures
from firstblow.importers.statblock.fifth_member import AS_DCC, give_fifth_figures
from firstblow.importers.statblock.specials import trait
from firstblow.importers.statblock.vocabulary import Vocabulary, named_in
from firstblow.importers.statblock.words import singular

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


def as_member(
    block: StatBlock, vocabulary: Vocabulary, remarks: list[str] | None = None
) -> dict[str, object]:
    """The keys of `CreatureData`, with the `name` of one figure and a `count`. Guesses go to `remarks`."""
    moot = block.moot_in_dcc if vocabulary.dcc else frozenset()
    clauses = [each for each in block.notes.split("; ") if each not in moot]
    guesses = [each for each in block.remarks if each not in moot]
    member = Member(notes=["; ".join(clauses), *guesses])
    member.keys["name"] = (block.name if block.count == "1" else singular(block.name)) or "Figure"
    member.keys["count"] = int(block.count) if block.count.isdecimal() else block.count
    for clause in clauses:  # loose lines print their specials with no label
        member.keys |= trait(clause)
    if block.dialect == "5e":
        if not vocabulary.dcc:
            _armour(block, member)
        give_fifth_figures(block, vocabulary, member)
    elif block.dialect == "dcc" and "abilities" in block.keys and vocabulary.dcc and not vocabulary.fifth:
        _as_a_character(block, vocabulary, member)
    else:
        block = take_breath(block, member)
        (_under_dcc if vocabulary.dcc else _under_old_school)(block, vocabulary, member)
        _from_the_sheet(block, vocabulary, member)
    if member.unplayed:
        member.keys["unplayed"] = list(dict.fromkeys(member.unplayed))
    if notes := "; ".join(dict.fromkeys(filter(None, member.notes + member.remarks))):
        member.keys["notes"] = notes
    if remarks is not None:
        remarks += guesses + member.remarks
    return member.keys


def _under_old_school(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    _armour(block, member)
    _class_and_dice(block, vocabulary, member)
    _hit_points(block, member)
    _saves(block, vocabulary, member)
    _scores(block, member)
    arm(block, first_routine(block, vocabulary, member), vocabulary, member)


def _under_dcc(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    """A class brings an attack bonus, so it is kept only where the block gives no other way to one."""
    if block.dialect != "dcc" and block.hd is None and block.thac0 is None and block.level != 0:
        _class_and_dice(block, vocabulary, member)
    give_dcc_figures(block, member)
    _hit_points(block, member)
    _score("morale", block.morale, MORALE_SCORES, member)
    arm_for_dcc(block, vocabulary, member)
    if vocabulary.fifth:
        member.keys["saves"] = {AS_DCC[name]: bonus for name, bonus in block.save_bonuses.items()}
        for key in ("actions", "crit", "threat"):
            member.keys.pop(key, None)


def _as_a_character(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    """Its class and abilities give its bonuses again, so only the names of its weapons are taken."""
    give_dcc_figures(block, member)
    _hit_points(block, member)
    member.keys |= {"ac": block.keys["ac"], "level": block.level, "spells": block.keys["spells"]}
    if key := _class_key(block.character_class or "level 0", vocabulary):
        member.keys["class"] = key
        del member.keys["hd"]
    else:
        member.remarks.append(f"the pack has no {block.character_class}, so it fights as a monster")
        del member.keys["level"]
    for attack in block.attacks:
        name = attack.name.rpartition("(as ")[2]
        missile, weapon = (named_in(name, each) for each in (vocabulary.missiles, vocabulary.weapons))
        plus = PLUS.search(name)
        if weapon is not None and not attack.ranged:
            member.keys.setdefault(
                "spare" if "weapon" in member.keys else "weapon",
                f"{weapon} {plus[0] if plus else ''}".strip(),
            )
        elif missile is not None:
            member.keys.setdefault("missile", missile)
        else:
            member.unplayed.append(f"its {attack.name}")
    member.keys.setdefault(
        "weapon",
        member.keys.pop("missile") if "weapon" not in member.keys and "missile" in member.keys else "none",
    )
    member.unplayed += block.specials
    _from_the_sheet(block, vocabulary, member)
    if member.keys.pop("shield", False):
        member.notes.append("its shield is counted in its armour class")


def _from_the_sheet(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    """A character's abilities and armour. A printed AC and printed attacks count them already."""
    if "class" in member.keys and "abilities" in block.keys:
        member.keys["abilities"] = block.keys["abilities"]
    if (worn := block.keys.get("armour")) and (suit := named_in(worn, vocabulary.armour)):
        plus = PLUS.search(worn)
        member.keys["armour"] = f"{suit} {plus[0] if plus else ''}".strip()
    elif worn:
        member.remarks.append(f'the pack has no armour like "{worn}"')
    if block.keys.get("shield"):
        member.keys["shield"] = True


def _armour(block: StatBlock, member: Member) -> None:
    if block.ac is None:
        if "armour" not in block.keys:
            member.remarks.append(f"it has no armour class, and is given {UNARMOURED}")
        return
    member.keys["ac"] = block.ac
    if block.ac_scale == "ascending":
        member.keys["ac"] = ac = max(-100, min(block.both_scales - block.ac, 100))
        member.remarks.append(
            f"ascending AC {block.ac} is converted to descending AC {ac} ({block.both_scales} - AC)"
        )


def _class_key(name: str, vocabulary: Vocabulary) -> str | None:
    names = (plain(name), *AKIN.get(plain(name), ()))
    return next((vocabulary.classes[each] for each in names if each in vocabulary.classes), None)


def _class_and_dice(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    if block.hd is not None:
        member.keys["hd"] = _hit_dice(block.hd, block.hd_bonus, member)
    if block.level == 0:
        member.keys.setdefault("hd", "1")
        _normal_man(block, member)
    elif key := _class_key(block.character_class or "", vocabulary):
        member.keys["class"] = key
        if block.level:
            member.keys["level"] = block.level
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


def _hit_points(block: StatBlock, member: Member) -> None:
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


def _saves(block: StatBlock, vocabulary: Vocabulary, member: Member) -> None:
    if block.saves:
        member.keys["saves"] = dict(block.saves)
    if block.saves_as == NORMAL_MAN:
        _normal_man(block, member)
    elif block.saves_as:
        name, _, level = block.saves_as.rpartition(" ")
        if key := _class_key(name, vocabulary):
            member.keys["saves_as"] = f"{key} {level}"
        elif not block.saves:
            member.notes.append(f"it is printed as saving as {block.saves_as}, but the pack has no {name}")


def _scores(block: StatBlock, member: Member) -> None:
    for key, rate in (("move", block.move), ("fly", block.fly)):
        if rate is not None:
            member.keys[key] = rate
    _score("morale", block.morale, MORALE_SCORES, member)
    _score("thac0", block.thac0, THAC0S, member)


def _score(key: str, score: int | None, scores: range, member: Member) -> None:
    if score in scores:
        member.keys[key] = score
    elif score is not None:
        member.notes.append(f"{key} {score} is not from {scores[0]} to {scores[-1]}, and is not used")
