"""The game's small vocabularies. Their values are stored in saved fights, so they never change."""

from enum import StrEnum
from typing import Final


class Why(StrEnum):
    """What a roll or a choice is for."""

    NUMBER = "number appearing"
    HIT_POINTS = "hit points"
    SURPRISE = "surprise"
    KEEP_GRIP = "keep grip"
    INITIATIVE = "initiative"
    BLOW = "blow"
    RIPOSTE = "riposte"
    SPEED_BLOW = "speed blow"
    PARTING_BLOW = "parting blow"
    SHOT = "shot"
    FANTASY_TABLE = "fantasy table"
    FEAT = "fantastic strike"
    BREATH = "breath"
    DAMAGE = "damage"
    SAVE = "save"
    FALL = "fall"
    MORALE = "morale"
    CHASE = "chase"
    MOVE_FIRST = "move first"
    PURSUE = "pursue"
    TARGET = "target"
    DECLARE = "declare"
    INTENTION = "intention"  # what is declared before initiative
    PARRY = "parry"
    DEED = "deed die"
    TABLE = "table"
    FUMBLE = "fumble"
    CORRUPTION = "corruption"
    LUCK_DIE = "luck die"
    RECOVERY = "recovery"
    CONTEST = "contest"
    SPELL = "spell check"
    BOND = "patron bond"
    TAINT = "taint"
    STRAY = "stray shot"
    TURNING = "turning"
    AFFECTED = "number affected"
    HIT_DICE = "hit dice affected"
    HEALING = "healing"
    ACCEPT_DUEL = "accept the duel"
    ACCEPT_YIELD = "accept the yield"
    TACTIC = "tactic"
    TIMING = "timing"
    GROUND = "ground"
    CLASH = "clash"
    BIND = "bind"
    FLURRY = "flurry"
    TILT = "aim and seat"
    CHECK = "ability check"
    LUCK_CHECK = "luck check"
    SKILL = "skill"
    SECRET_SKILL = "secret skill"  # which the referee rolls, since the character cannot tell how it went
    SEEK = "opening"
    SINGLE_ROLL = "single roll"
    COMMIT = "commit"
    QUICK = "quick combat"
    COMMAND = "command"
    HANDFUL = "handful"
    VOLLEY = "volley"
    HASTE = "haste"
    SCATTER = "scatter"
    COUNTER_SPELL = "counter-spell"
    CHAMPIONS = "champions"
    STAND = "stand the charge"
    STABILITY = "stability"
    POST_MELEE = "post-melee morale"
    RALLY = "rally"
    RECHARGE = "recharge"
    DEATH_SAVE = "death save"
    LEGENDARY = "legendary action"
    RESIST = "legendary resistance"
    COUNTER = "counter"  # this and the next six are of a spell duel
    SPELLBURN = "spellburn"
    POINTS_BURNED = "points burned"
    SPELL_DUEL = "spell duel"
    DISTURBANCE = "disturbance"
    WEAKENING = "weakening"
    STRENGTHENING = "strengthening"
    AVERT = "avert"
    OFFER = "offer"  # of a power that takes no action, and is spent
    WHICH_BREATH = "which breath"
    WITHSTAND = "withstand"
    POWER = "power"  # whether one that is not sure goes off
    BROUGHT = "number brought"
    DURATION = "duration"
    DISPEL = "dispel"


THROWN: Final = "thrown"  # the detail of a shot's roll, where a flask or the like is thrown
ATTACKS: Final = (Why.BLOW, Why.RIPOSTE, Why.SPEED_BLOW, Why.PARTING_BLOW, Why.SHOT, Why.FANTASY_TABLE)


class Sense(StrEnum):
    """How a check's total must stand to its number."""

    AT_LEAST = "at least"
    AT_MOST = "at most"
    OVER = "over"  # and equal is a partial success


class Status(StrEnum):
    FIGHTING = "fighting"
    DEAD = "dead"
    DYING = "dying"
    HELPLESS = "helpless"
    FLED = "fled"
    SURRENDERED = "surrendered"
    REMOVED = "removed"
    ABSENT = "absent"  # on the roster but not yet in the fight


def is_down(status: Status) -> bool:
    return status is Status.DEAD or status is Status.DYING or status is Status.HELPLESS


class Action(StrEnum):
    STRIKE = "strike"
    SHOOT = "shoot"
    BREATHE = "breathe"
    FEAT = "feat"
    CAST = "cast"
    GRAPPLE = "grapple"
    STAND = "stand"
    MOVE = "move"
    BREAK_OFF = "break off"
    FLEE = "flee"
    SURRENDER = "surrender"
    DRAW = "draw"
    MOUNT = "mount"
    DISMOUNT = "dismount"
    WAIT = "wait"
    SEEK = "seek"  # an opening of a boss
    FINISH = "finish"  # the single roll at one
    ADVANCE = "advance"  # this and the next are a unit's
    FORM = "form"
    JOIN = "join"  # troops, as a hero does in a battle
    BATTER = "batter"  # a wall, with an engine
    USE = "use"  # an item
    OTHER = "something else"  # a few words, which take the turn
    CHANGE_PLACES = "change places"  # with a friend, in the marching order


class Facing(StrEnum):
    FRONT = "front"
    FLANK = "flank"
    REAR = "rear"


class Post(StrEnum):
    """Where the line puts a figure. In the open nobody has one until there is a rear to guard."""

    NONE = ""
    FRONT = "front"
    SECOND_RANK = "second rank"  # this and the next are a passage's
    WAITING = "waiting"
    REAR = "rear"  # in the open, behind a front


class Attacks(StrEnum):
    MAN_TO_MAN = "man-to-man"
    D20 = "d20"
    SIMPLE = "2d6"
    DCC = "dcc"
    FIFTH = "5e"


class Scale(StrEnum):
    TACTICAL = "tactical"
    DUEL = "duel"
    JOUST = "joust"
    FANTASTIC = "fantastic"
    QUICK = "quick"
    MASS = "mass"


class Stance(StrEnum):
    """The simple orders that a unit follows when it is given no others."""

    ATTACK = "attack"
    HOLD = "hold"
    WITHDRAW = "withdraw"


class Formation(StrEnum):
    LINE = "line"
    COLUMN = "column"
    SQUARE = "square"


class Disorder(StrEnum):
    NONE = "in order"
    RETREAT = "retreating"
    ROUT = "routing"


class Reaction(StrEnum):
    """To losing a round of melee, by the gap in morale."""

    FIGHTS_ON = "fights on"
    BACK_HALF = "back half a move"
    BACK = "back a move"
    RETREAT = "retreat"
    ROUT = "rout"
    SURRENDER = "surrender"


class OpeningState(StrEnum):
    HIDDEN = "hidden"
    REVEALED = "revealed"
    WON = "won"


OVERRULE: Final = " (the referee can overrule this)"  # follows the rule that forbids an order

# In this order each beats the next, and the last the first.
TACTICS: Final = ("aggressive", "defensive", "deceptive")
YIELD: Final = 3  # the pick that comes after them


class Initiative(StrEnum):
    SIDE = "side"
    INDIVIDUAL = "individual"
    SIMULTANEOUS = "simultaneous"
    LISTED = "listed"


class Targeting(StrEnum):
    RANDOM = "random"
    FIRST = "first"
    WEAKEST = "weakest"
    STRONGEST = "strongest"
    SENSIBLE = "sensible"


class Retreat(StrEnum):
    NEVER = "never"
    WHEN_LOSING = "when losing"


class Parrying(StrEnum):
    SENSIBLE = "sensible"
    NEVER = "never"
    ALWAYS = "always"


class AgainstRiders(StrEnum):
    RIDER = "rider"
    UNHORSE = "unhorse"
    HORSE = "horse"


class Rank(StrEnum):
    HERO = "hero"
    SUPERHERO = "superhero"
    WIZARD = "wizard"


class FeatResult(StrEnum):
    SUCCESS = "success"
    PARTIAL = "partial"
    FAILURE = "failure"


class Ending(StrEnum):
    VICTORY = "victory"
    ALL_DOWN = "all down"
    EVEN = "even"
    DEADLOCK = "deadlock"
    ROUND_LIMIT = "round limit"


class Deed(StrEnum):
    """Something that happens to a figure and has no number."""

    UNHARMED = "unharmed"
    EARNS_RIPOSTE = "earns riposte"
    DROPS = "drops"
    BREAKS = "breaks"
    DRAWS = "draws"
    UNHORSED = "unhorsed"
    MOUNTS = "mounts"
    DISMOUNTS = "dismounts"
    BREAKS_OFF = "breaks off"
    RUNS = "runs"
    CAUGHT = "caught"
    BREATHES = "breathes"
    SUFFERS = "suffers"
    SPARED = "spared"
    CRITS = "crits"
    FUMBLES = "fumbles"
    MIGHTY_DEED = "mighty deed"
    CASTS = "casts"
    SPELL_FAILS = "spell fails"
    SPELL_LOST = "spell lost"
    SPELL_HOLDS = "spell holds"
    SPELL_GONE = "spell gone"
    SPELL_REBOUNDS = "spell rebounds"
    CHECK_CHANGES = "check changes"
    SAME_PATRON = "same patron"
    DISTURBANCE = "disturbance"
    UNTOUCHED = "untouched"
    SCARRED = "scarred"
    FOUND_ALIVE = "found alive"
    CHALLENGES = "challenges"
    YIELDS = "yields"
    TAKES_GROUND = "takes ground"
    CLASH = "clash"
    BURSTS = "bursts"
    STRAY_BLOW = "stray blow"
    LANCE = "lance"
    WASTED = "wasted"
    DOES_NOT_TELL = "does not tell"
    FINDS_NOTHING = "finds nothing"
    DUEL_BROKEN = "duel broken"
    FUGITIVES = "fugitives"
    UNNERVED = "unnerved"
    ENGAGES = "engages"
    CHARGES = "charges"
    CANNOT_HARM = "cannot harm"
    DRIVEN_BACK = "driven back"
    RETREATS = "retreats"
    ROUTS = "routs"
    RALLIES = "rallies"
    HALTED = "halted"
    TIRES = "tires"
    RESTED = "rested"
    FORMS = "forms"
    GUARDS = "guards"
    COMMANDER_FALLS = "commander falls"
    SILENCED = "silenced"
    BOMBARDS = "bombards"
    LOOSES = "looses"
    COVERED = "covered"
    NO_ROOM = "no room"
    LAPSES = "lapses"
    STONE_FALLS = "stone falls"
    BATTERS = "batters"
    BREACHES = "breaches"
    ENCHANTS = "enchants"
    CONJURES = "conjures"
    DISENCHANTED = "disenchanted"
    JOINS_TROOPS = "joins troops"
    LEAVES_TROOPS = "leaves troops"
    RESISTS = "resists"
    VULNERABLE = "vulnerable"
    LEGENDARY = "legendary"
    DEFIES = "defies"
    DEATH_SAVES = "death saves"
    HITS_THE_HELPLESS = "hits the helpless"
    SUBDUAL = "subdual"
    DISRUPTED = "disrupted"
    LEFT_BEHIND = "left behind"
    DRINKS = "drinks"
    GIVES_TO_DRINK = "gives to drink"
    READS = "reads"
    THROWS = "throws"
    USES = "uses"
    DOES = "does"
    MULTIPLIES = "multiplies"
    CHANGES_PLACES = "changes places"
    DEFENDS = "defends"
    CALLS_ON = "calls on"  # a power of its own
    CHANGES_SIDES = "changes sides"
    APPEARS = "appears"
    NO_SPARES = "no spares"
    DECOY = "decoy"
    BARRED = "barred"
    SILENT = "silent"
    RISES = "rises"
    RUINED = "ruined"
    TARNISHED = "tarnished"
    STUCK = "stuck"
    SEVERS = "severs"
    SAPPED = "sapped"
    SUCCUMBS = "succumbs"
