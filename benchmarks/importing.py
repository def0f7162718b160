"""How long it takes to read many stat blocks, and to make each ready for a fight."""

import statistics
import time

import firstblow

FORMS = {
    "one-line": "Beast {n}: AC 6 [13], HD 3+1 (14hp), Att 2 x claw (1d4), 1 x bite (1d8), THAC0 16, MV 120' (40'), ML 8\n",
    "labelled": "## Beast {n}\n\n| Armour Class | 6 [13] |\n| Hit Dice | 3+1 (14hp) |\n| Attacks | 2 x claw (1d4), 1 x bite "
    "(1d8) |\n| Movement | 120' (40') |\n| Morale | 8 |\n\n- **Howl:** It is heard for miles.\n\n",
    "fifth edition": "Beast {n}\nLarge beast, unaligned\nArmor Class 13\nHit Points 19 (3d10 + 3)\nSpeed 40 ft.\n"
    "STR DEX CON INT WIS CHA\n17 (+3) 11 (+0) 13 (+1) 2 (-4) 12 (+1) 7 (-2)\nChallenge 1 (200 XP)\nActions\n"
    "Bite. Melee Weapon Attack: +5 to hit, reach 5 ft., one target. Hit: 7 (1d8 + 3) piercing damage.\n\n",
    "CSV": "Beast {n},6,3+1,3,1d4/1d4/1d8,8\n",
}


def seconds(form, count):
    names = (f"{chr(97 + n % 26)}{chr(97 + n // 26 % 26)}{chr(97 + n // 676)}o" for n in range(count))
    text = "Name,AC,HD,Attacks,Damage,Morale\n" * (form == "CSV") + "".join(
        FORMS[form].format(n=n) for n in names
    )
    started = time.perf_counter()
    assert len(firstblow.read_creatures(text, rules="bx").creatures) == count
    return time.perf_counter() - started


seconds("CSV", 1)
for each in FORMS:
    few, many = statistics.median(seconds(each, 1000) for _ in range(3)), seconds(each, 10_000)
    print(f"{each}: 1,000 blocks in {few:.2f} s; 10,000 take {many / few:.1f} times as long")
