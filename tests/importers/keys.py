"""Answer keys for other people's bestiaries, which are made without Firstblow's reader.

Each knows the one layout of its corpus. A key has a name, an AC, hit dice, and each attack's count, bonus and damage.
"""

import csv
import json
import re
from pathlib import Path

DICE = r"\d+d\d+(?: ?[-+] ?\d+(?![d\d]))?"
ERRATA = {
    "Veteran": {"Shortsword": 1}
}  # the API's figure is 2, where its own text says "a shortsword attack"


def tight(dice):
    return dice and dice.replace(" ", "")


def old_hit_dice(text):
    text = text.replace("\\minus ", "-").replace("*", "").split("(")[0].strip()
    if text in ("½", "\\half") or text.endswith("hp"):
        return 0.5, 0
    found = re.match(r"(\d+)([-+]\d+)?", text)
    return int(found[1]), int(found[2] or 0)


def ose_pages(folder):
    """Of a table with variants, the key is for the first."""
    for path in sorted((folder / "ose-srd-markdown/srd").glob("*.md")):
        text, keys = path.read_text(encoding="utf-8"), []
        for table in re.finditer(
            r"\| Armour Class \| (.*) \|\n.*\n\| Hit Dice \| (.*) \|\n\| Attacks \| (.*) \|", text
        ):
            name = re.findall(r"(?m)^#+ (.*)", text[: table.start()])[-1]
            ac = re.match(r"-?\d+", table[1])
            hits = re.findall(rf"(\d+)(?: (?:to|or) \d+)? × [^(),]+ \(({DICE}|\d+(?![\dd]))", table[3])
            if "per **HD**" in table[3]:
                hits[-1] = ("1", f"{table[2][0]}d6")
            hits = [
                (int(count), None, tight(dice) + "*10" * (f"{dice} × 10" in table[3])) for count, dice in hits
            ]
            keys.append((name, ac and int(ac[0]), old_hit_dice(table[2]), hits))
        yield path, keys


def bx_rows(folder):
    """Damage that is printed once for several attacks, or for "each", is theirs all."""
    path = folder / "bx-rpg-module/rpg-basic-stats.csv"
    keys = []
    for row in csv.DictReader(path.read_text(encoding="utf-8").splitlines(), delimiter="|"):
        ac = re.match(r"-?\d+", row["AC"].replace("\\minus ", "-"))
        printed = re.sub(r"weapon\\(\+|minus )\d", "", row["Dmg long"]).replace("\\+", "+")
        hits = re.findall(rf"({DICE}|(?:^|(?<=\?))[1-9]\d*(?![\dd]))(?:\\x (\d+))?", printed)
        each = re.fullmatch(r"(\d+) [a-z]+", row["Attack long"]) if len(hits) == 1 else None
        hits = [(int(count or (each[1] if each else 1)), None, dice) for dice, count in hits]
        keys.append((row["Name"], ac and int(ac[0]), old_hit_dice(row["HD"]), hits))
    yield path, keys


def foundry_actors(folder):
    path = folder / "foundry-ose/monsters-every-3rd.db.jsonl"
    keys = []
    for actor in map(json.loads, path.read_text(encoding="utf-8").splitlines()):
        dice = re.fullmatch(r"(\d+)d8([-+]\d+)?", tight(actor["data"]["hp"]["hd"]))
        weapons = [item["data"] for item in actor["items"] if item["type"] == "weapon"]
        hits = [
            (each["counter"]["max"] or 1, None, tight(each["damage"])) for each in weapons if each["damage"]
        ]
        hd = (int(dice[1]), int(dice[2] or 0)) if dice else (0.5, 0)
        keys.append(
            (actor["name"], actor["data"]["ac"]["value"], hd, [each for each in hits if each[2] != "0"])
        )
    yield path, keys


def _api_key(monster):
    """From the API's figures, which the reader does not use. Counts are keyed where multiattack is a plain list."""
    actions = monster.get("actions", [])
    routine = next((each for each in actions if each["name"] == "Multiattack"), {"actions": []}).get(
        "actions"
    )
    counts = {each["action_name"].rstrip("s"): each["count"] for each in routine or []}
    counts |= ERRATA.get(monster["name"], {})
    hits = []
    for action in actions:
        if action.get("attack_bonus") is not None and action.get("damage") and "Attack:" in action["desc"]:
            first = action["damage"][0]
            dice = first.get("damage_dice") or first["from"]["options"][0]["damage_dice"]
            count = None if routine is None else counts.get(action["name"].split(" (")[0].rstrip("s"), 1)
            hits.append((count if isinstance(count, int) else None, action["attack_bonus"], dice))
    dice = re.fullmatch(r"(\d+)d\d+([-+]\d+)?", monster["hit_points_roll"])
    return monster["name"], monster["armor_class"][0]["value"], (int(dice[1]), int(dice[2] or 0)), hits


def api_monsters(folder):
    path = folder / "5e-bits/5e-SRD-Monsters.json"
    yield path, [_api_key(each) for each in json.loads(path.read_text(encoding="utf-8"))]


def srd_pages(folder):
    """Keyed by the API's figures for the same monster. Where the two sets print different figures, the page's stand."""
    ((_, keys),) = api_monsters(folder)
    by_name = {key[0]: key for key in keys}
    for path in sorted((folder / "srd51-markdown/Monsters").glob("*.md")):
        text = path.read_text(encoding="utf-8")
        name = re.findall(r"(?m)^#+ (.*)", text.partition("**Armor Class")[0])[-1].strip()
        ac = int(re.search(r"Armor Class\*\* (\d+)", text)[1])
        dice = re.search(r"Hit Points\*\* \d+ \((\d+)d\d+ ?([-+] ?\d+)?", text)
        printed = re.findall(rf"Attack:\* \+(\d+) to hit.*?Hit:\* (?:\d+ \(({DICE})\)|(\d+)) ", text)
        hits = [(None, int(bonus), tight(dice or flat)) for bonus, dice, flat in printed]
        other = by_name.get(name.split(" (")[0])
        agreed = other and [each[1:] for each in other[3]] == [each[1:] for each in hits]
        yield path, [(name, ac, (int(dice[1]), int(tight(dice[2]) or 0)), other[3] if agreed else hits)]


def dcc_lines(folder):
    for paste in json.loads((folder / "dcc-foundry-samples/statblocks.json").read_text(encoding="utf-8")):
        keys = []
        for block in (" ".join(each.split()) for each in paste.split("\n\n")):
            dice = re.search(r"HD (½|\d+)d\d+ ?([-+]\d+)?", block)
            hd = dice and (0.5 if dice[1] == "½" else int(dice[1]), int(dice[2] or 0))
            hits = re.findall(
                rf"([-+]\d+)(?:\+deed die)? (?:melee|missile fire)(?: \(|; Dmg )({DICE}|\d+)", block
            )
            name = re.sub(r" \(\d+\)$|^Seven ", "", block.partition(":")[0])
            keys.append(
                (name, int(re.search(r"AC (\d+)", block)[1]), hd, [(1, int(b), tight(d)) for b, d in hits])
            )
        yield paste, keys


def sorcerer_sheets(folder):
    """Characters have no hit dice, and their bonuses hold deed dice, so the key has each weapon's die."""
    for path in sorted((folder / "dcc-foundry-samples/purple-sorcerer").iterdir()):
        text = path.read_text(encoding="utf-8")
        if path.suffix == ".json":
            sheet = json.loads(text)
            yield (
                path,
                [(sheet["occTitle"], int(sheet["armorClass"]), None, [(1, None, sheet["attackDamage"])])],
            )
            continue
        keys = []
        for sheet in text.split("Occupation: ")[1:]:
            hits = []
            for die, rest in re.findall(r"Weapon: .*\((?:dmg )?(\d+d\d+)(.*)\)", sheet):
                plus = sum(map(int, re.findall(r"[-+]\d+", rest)))
                hits.append((1, None, die + (f"{plus:+}" if plus else "")))
            keys.append(
                (sheet.partition("\n")[0].strip(), int(re.search(r"AC: \(?(\d+)", sheet)[1]), None, hits)
            )
        yield path, keys


CORPORA = (ose_pages, bx_rows, foundry_actors, api_monsters, srd_pages, dcc_lines, sorcerer_sheets)


def has_the_attacks(creature, hits):
    """Those that do damage, blow for blow and in any order. What the key leaves open is not compared."""
    open_count, open_bonus = (any(each[place] is None for each in hits) for place in (0, 1))

    def blows(attacks):
        return sorted(
            (0 if open_bonus else bonus or 0, dice)
            for count, bonus, dice in attacks
            for _ in range(1 if open_count else count)
        )

    return blows(
        (a.count, a.bonus, a.damage) for a in creature.attacks if a.damage not in (None, "0")
    ) == blows(hits)


def misreads(corpus, folder: Path, read):
    """The number of blocks, and a line for each that is wrong in its name, AC, hit dice or attacks."""
    total, wrong = 0, []
    for source, keys in corpus(folder):
        left = list(read(source))
        for name, ac, hd, hits in keys:
            total += 1
            found = next((each for each in left if re.sub(r" \(\d+ HD\)$", "", each.name) == name), None)
            if found is None:
                wrong.append(f"{name}: not among {[each.name for each in left][:3]}")
                continue
            left.remove(found)
            if (
                found.ac != ac
                or (found.hd, found.hd_bonus) != (hd or (None, None))
                or not has_the_attacks(found, hits)
            ):
                wrong.append(f"{name}: {ac}, {hd}, {hits} is read as {found.ac}, {found.hd}, {found.attacks}")
    return total, wrong
