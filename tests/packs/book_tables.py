"""The books' tables, set down apart from the packs so that a slip in either shows."""

import re


def rows(text: str) -> list[list[str]]:
    return [re.split(r" {2,}", line) for line in text.strip().splitlines()]


# Weapon, class, then none, leather, shield, leather and shield, chain, chain and shield, plate, plate and
# shield, horse, barded horse.
MELEE = rows("""
dagger            1   6  7  8  8  9   10  12*  12*  8   10
hand axe          1   7  7  8  9  10  10  11   12   9   11
mace              3   8  8  8  9  8   8   7    8    10  12
sword             4   7  8  8  9  8   9   10*  11*  8   10
battle axe        5   8  8  8  8  7   7   9    10   7   9
morning star      6   6  6  7  7  6   7   8    8    8   8
flail             7   7  7  7  7  6   7   6    7    6   8
spear             8   8  8  9  9  10  10  11*  12*  7   9
pole arm          9   6  6  6  7  7   8   9*   10*  6   8
halberd           9   8  8  8  7  6   6   7    8    6   9
two-handed sword  10  6  6  6  6  5   5   6    7    6   8
lance             11  5  5  5  5  6   7   8    9    5   7
pike              12  8  8  8  8  8   8   9    10   5   7
""")

# Weapon, range in inches, then the same columns at short, medium and long range.
MISSILES = rows("""
short bow       15  6-7-8  6-7-8  6-7-8  7-8-9  8-9-10  9-10-11  11-12-x  12-x-x    10-12-x  12-x-x
horsebow        18  5-6-7  5-6-8  5-6-8  6-7-8  8-9-10  9-10-11  11-12-x  12-x-x    9-10-11  12-x-x
light crossbow  18  5-6-7  5-7-8  5-7-8  6-7-9  8-9-10  10-11-x  11-12-x  12-x-x    9-10-x   12-x-x
longbow         21  5-6-7  5-6-7  5-6-7  5-6-8  6-7-9   8-9-10   9-11-x   11-12-x   7-9-12   9-11-x
composite bow   24  5-6-7  5-6-7  5-6-7  5-7-8  6-8-10  8-10-11  9-12-x   11-x-x    7-10-12  10-12-x
heavy crossbow  24  4-5-6  4-6-7  4-6-7  5-7-8  6-8-9   7-9-10   8-10-11  10-11-12  7-9-12   9-11-x
arquebus        18  5-6-8  5-6-8  5-6-8  5-6-8  6-7-8   6-8-9    7-9-10   8-10-12   6-9-11   8-10-12
""")

# Attacker, then each defender in the same order.
FANTASY = rows("""
balrog       7   11  11  8   8   4  6  10  7   6  4   8   11
dragon       6   8   10  6   9   5  4  8   8   5  2   10  7
elemental    10  10  11  7   9   4  4  7   7   7  2   8   10
ent          12  12  12  7   8   4  4  11  7   7  3   10  10
giant        9   9   10  7   9   6  5  7   9   6  4   10  10
hero         11  12  10  12  11  7  8  10  10  9  6   11  11
lycanthrope  10  12  12  12  10  7  9  10  10  8  6   10  12
roc          12  12  12  9   10  5  6  9   8   6  5   10  9
superhero    9   10  8   11  9   5  6  8   8   5  4   9   8
troll        10  12  11  10  9   8  8  9   11  7  10  11  12
wight        12  12  12  12  11  9  8  11  12  9  8   10  7
wizard       7   9   6   10  11  8  7  9   10  8  6   10  5
wraith       10  12  7   12  12  8  9  10  10  9  11  12  7
""")

# Levels of Fighting-Men, Magic-Users and Clerics, then AC 2 to 9.
MEN_ATTACKING = rows("""
1-3    1-5    1-4    17  16  15  14  13  12  11  10
4-6    6-10   5-8    15  14  13  12  11  10  9   8
7-9    11-15  9-12   12  11  10  9   8   7   6   5
10-12  16-20  13-16  10  9   8   7   6   5   4   3
13-15  21-25  17-20  8   7   6   5   4   3   2   1
16+    26+    21+    5   4   3   2   1   1   1   1
""")

# The least and the most hit dice of the band, then AC 2 to 9.
MONSTERS_ATTACKING = rows("""
1/2  1     17  16  15  14  13  12  11  10
1+1  1+1   16  15  14  13  12  11  10  9
2    3     15  14  13  12  11  10  9   8
3+1  4     13  12  11  10  9   8   7   6
4+1  6     12  11  10  9   8   7   6   5
6+1  8+1   11  10  9   8   7   6   5   4
9    10+1  9   8   7   6   5   4   3   2
11   20    7   6   5   4   3   2   1   0
""")

# Class and levels, then poison, wands, stone, breath and spells.
D20_SAVES = rows("""
fighter     1-3    12  13  14  15  16
fighter     4-6    10  11  12  13  14
fighter     7-9    8   9   10  10  12
fighter     10-12  6   7   8   8   10
fighter     13+    4   5   5   5   8
magic-user  1-5    13  14  13  16  15
magic-user  6-10   11  12  11  14  12
magic-user  11-15  8   9   8   11  8
magic-user  16+    5   6   5   8   3
cleric      1-4    11  12  14  16  15
cleric      5-8    9   10  12  14  12
cleric      9-12   6   7   9   11  9
cleric      13+    3   5   7   8   7
""")

# Class, level, title, experience, hit dice, Fighting Capability, spells.
LEVELS = rows("""
fighting-man  1   Veteran         0       1+1   Man +1            -
fighting-man  2   Warrior         2000    2     2 Men +1          -
fighting-man  3   Swordsman       4000    3     3 Men or Hero -1  -
fighting-man  4   Hero            8000    4     Hero              -
fighting-man  5   Swashbuckler    16000   5+1   5 Men or Hero +1  -
fighting-man  6   Myrmidon        32000   6     6 Men or Hero +1  -
fighting-man  7   Champion        64000   7+1   Superhero -1      -
fighting-man  8   Superhero       120000  8+2   Superhero         -
fighting-man  9   Lord            240000  9+3   Superhero +1      -
fighting-man  10  Lord            -       10+1  Superhero +1      -
fighting-man  11  Lord            -       10+3  Superhero +1      -
fighting-man  12  Lord            -       11+1  Superhero +2      -
fighting-man  13  Lord            -       11+3  Superhero +2      -
magic-user    1   Medium          0       1     Man               1
magic-user    2   Seer            2500    1+1   Man +1            2
magic-user    3   Conjurer        5000    2     2 Men             3 1
magic-user    4   Theurgist       10000   2+1   2 Men +1          4 2
magic-user    5   Thaumaturgist   20000   3     3 Men             4 2 1
magic-user    6   Magician        35000   3+1   3 Men +1          4 2 2
magic-user    7   Enchanter       50000   4     Hero -1           4 3 2 1
magic-user    8   Warlock         75000   5     Hero              4 3 3 2
magic-user    9   Sorcerer        100000  6+1   Hero +1           4 3 3 2 1
magic-user    10  Necromancer     200000  7     Wizard            4 4 3 3 2
magic-user    11  Wizard          300000  8+1   Wizard            4 4 4 3 3
magic-user    12  Wizard          -       8+2   Wizard            4 4 4 4 4 1
magic-user    13  Wizard          -       8+3   Wizard            5 5 5 4 4 2
magic-user    14  Wizard          -       8+4   Wizard +1         5 5 5 4 4 3
magic-user    15  Wizard          -       9+1   Wizard +1         5 5 5 4 4 4
magic-user    16  Wizard          -       9+2   Wizard +2         5 5 5 5 5 5
cleric        1   Acolyte         0       1     Man               -
cleric        2   Adept           1500    2     Man +1            1
cleric        3   Village Priest  3000    3     2 Men             2
cleric        4   Vicar           6000    4     3 Men             2 1
cleric        5   Curate          12000   4+1   3 Men +1          2 2
cleric        6   Bishop          25000   5     Hero -1           2 2 1 1
cleric        7   Lama            50000   6     Hero              2 2 2 1 1
cleric        8   Patriarch       100000  7     Hero +1           2 2 2 2 2
cleric        9   Patriarch       -       7+1   Superhero -1      3 3 3 2 2
cleric        10  Patriarch       -       7+2   Superhero -1      3 3 3 3 3
cleric        11  Patriarch       -       7+3   Superhero -1      4 4 4 3 3
""")

# Class, first level of the band, THAC0, then death, wands, paralysis, breath and spells.
BX_BANDS = rows("""
fighter     1   19  12  13  14  15  16
fighter     4   17  10  11  12  13  14
fighter     7   14  8   9   10  10  12
fighter     10  12  6   7   8   8   10
fighter     13  10  4   5   6   5   8
cleric      1   19  11  12  14  16  15
cleric      5   17  9   10  12  14  12
cleric      9   14  6   7   9   11  9
cleric      13  12  3   5   7   8   7
magic-user  1   19  13  14  13  16  15
magic-user  6   17  11  12  11  14  12
magic-user  11  14  8   9   8   11  8
thief       1   19  13  14  13  16  15
thief       5   17  12  13  11  14  13
thief       9   14  10  11  9   12  10
thief       13  12  8   9   7   10  8
dwarf       1   19  8   9   10  13  12
dwarf       4   17  6   7   8   10  10
dwarf       7   14  4   5   6   7   8
dwarf       10  12  2   3   4   4   6
halfling    1   19  8   9   10  13  12
halfling    4   17  6   7   8   10  10
halfling    7   14  4   5   6   7   8
elf         1   19  12  13  13  15  15
elf         4   17  10  11  11  13  12
elf         7   14  8   9   9   10  10
elf         10  12  6   7   8   8   8
""")

# Number appearing, armour class, move, flying move, hit dice, chance of being in its lair, and damage.
VOLUME_II = rows("""
bandit             30-300  6  12  0   1d6     15   1d6
brigand            30-300  6  12  0   1d6     15   1d6
nomad              30-300  6  12  0   1d6     15   1d6
buccaneer          30-300  6  12  0   1d6     15   1d6
pirate             30-300  6  12  0   1d6     15   1d6
berserker          30-300  7  12  0   1d6+1   15   1d6
dervish            30-300  6  12  0   1d6+1   15   1d6
caveman            30-300  9  12  0   2d6     15   1d6
merman             30-300  7  12  0   1d6+1   15   1d6
kobold             40-400  7  6   0   1d3     50   1d6
goblin             40-400  6  6   0   1d6-1   50   1d6
orc                30-300  6  9   0   1d6     50   1d6
hobgoblin          20-200  5  9   0   1d6+1   30   1d6
gnoll              20-200  5  9   0   2d6     30   1d6
ogre               3-18    5  9   0   4d6+1   30   1d6+2
troll              2-12    4  12  0   6d6+3   50   1d6
hill giant         1-8     4  12  0   8d6     30   2d6
stone giant        1-8     4  12  0   9d6     30   2d6
frost giant        1-8     4  12  0   10d6+1  30   2d6+1
fire giant         1-8     4  12  0   11d6+3  30   2d6+2
cloud giant        1-8     4  12  0   12d6+2  30   3d6
skeleton           3-30    7  6   0   1d3     -    1d6
zombie             3-30    8  6   0   1d6     -    1d6
ghoul              2-24    6  9   0   2d6     20   1d6
wight              2-24    5  9   0   3d6     60   1d6
wraith             2-16    3  12  24  4d6     20   1d6
mummy              1-12    3  6   0   5d6+1   30   1d6
spectre            1-8     2  15  30  6d6     25   1d6
vampire            1-6     2  12  18  8d6     20   1d6
cockatrice         1-8     6  9   18  5d6     35   1d6
basilisk           1-6     4  6   0   6d6+1   40   1d6
medusa             1-4     8  9   0   4d6     75   1d6
gorgon             1-4     2  12  0   8d6     50   1d6
manticore          1-4     4  12  18  6d6+1   25   1d6
hydra              1-1     5  12  0   6d6     25   1d6
chimera            1-4     4  12  18  9d6     50   1d6
wyvern             1-6     3  9   24  7d6     60   1d6
white dragon       1-4     2  9   24  6d6     60   1d6
black dragon       1-4     2  9   24  7d6     60   1d6
green dragon       1-4     2  9   24  8d6     60   1d6
blue dragon        1-4     2  9   24  9d6     60   1d6
red dragon         1-4     2  9   24  10d6    60   1d6
gold dragon        1-4     2  9   24  11d6    60   1d6
balrog             1-6     2  6   15  10d6    25   1d6
gargoyle           2-20    5  9   15  4d6     25   1d6
werewolf           2-20    5  15  0   4d6     15   1d6
wereboar           2-20    4  12  0   4d6+1   15   1d6
weretiger          2-20    3  12  0   5d6     15   1d6
werebear           2-20    2  9   0   6d6     15   1d6
purple worm        1-4     6  6   0   15d6    25   1d6
minotaur           1-8     6  12  0   6d6     10   1d6
centaur            2-20    5  18  0   4d6     5    1d6
unicorn            1-4     2  24  0   4d6     -    1d6
nixie              10-100  7  12  0   1d6     100  1d6
pixie              10-100  6  9   18  1d6     25   1d6
dryad              1-6     5  12  0   2d6     20   1d6
gnome              40-400  5  6   0   1d6     60   1d6
dwarf              40-400  4  6   0   1d6     50   1d6
elf                30-300  5  12  0   1d6+1   25   1d6
treant             2-20    2  6   0   8d6     -    1d6
pegasus            1-12    6  24  48  2d6+2   -    1d6
hippogriff         2-16    5  18  36  3d6+1   -    1d6
roc                1-20    4  6   48  6d6     20   1d6
large roc          1-20    4  6   48  12d6    20   1d6
giant roc          1-20    4  6   48  18d6    20   1d6
griffon            2-16    3  12  30  7d6     10   1d6
invisible stalker  1-1     3  12  0   8d6     -    1d6
air elemental      1-1     2  36  36  12d6    -    1d6
earth elemental    1-1     2  6   0   12d6    -    3d6
fire elemental     1-1     2  12  0   12d6    -    2d6
water elemental    1-1     2  6   0   12d6    -    2d6
djinn              1-1     5  9   24  7d6+1   -    2d6-1
efreet             1-1     3  9   24  10d6    -    2d6
ochre jelly        1-1     8  3   0   5d6     -    1d6
black pudding      1-1     6  6   0   10d6    -    3d6
gray ooze          1-1     8  1   0   3d6     -    2d6
green slime        -       9  0   0   2d6     -    1d6
light horse        -       7  24  0   2d6     -    1d6
medium horse       -       7  18  0   2d6+1   -    1d6
heavy horse        -       7  12  0   3d6     -    1d6
draft horse        -       7  12  0   2d6+1   -    1d6
mule               -       7  12  0   2d6+1   -    1d6
""")
