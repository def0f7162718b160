"""The words of play, and the help on them."""

from firstblow.errors import Refusal, unknown
from firstblow.views.sheets import Sheet, sheet

YES, NO = ("y", "yes", "hit", "pass", "first"), ("n", "no", "miss", "fail", "last")
SHORT = {"u": "undo", "r": "redo", "q": "quit", "exit": "quit", "?": "help", "s": "show", "roster": "show"}
ANSWERS = [
    ("Enter", "Roll, or accept what is proposed."),
    ("8   3,5", "Dice before modifiers: the sum, or each face."),
    ("15/4", "A blow and its damage, or two initiatives."),
    ("hit  miss  y  n", "Rule on a roll, or answer a question."),
    ("agg   NAME: helm, steady", "A secret pick, which is not echoed."),
    ("NAME FOE, FOE", "Turn its blows or shots on those foes."),
    ("NAME strike FOE [from the rear]", "Or `from the flank`; or `unhorse FOE`."),
    ("NAME parry FOE [strike FOE]", "`parry none` takes parries back."),
    ("NAME feat slay at FOE", "Add `target 9`, `stakes death`, `bonus 1`."),
    ("NAME shoot FOE | move ZONE", "Also `breathe`, `draw`, `mount`, `dismount`."),
    ("NAME cast SPELL [at FOE]", "Add `burn 2 strength`; `level 3` for your own."),
    ("NAME strike FOE deed trip", "A Mighty Deed. Also `grapple FOE`, `stand`."),
    ("NAME charge FOE | subdue FOE", "Under DCC. Add `once` to keep its other dice."),
    ("NAME flee | break off", "Also `surrender` and `wait`."),
    ("NAME seek [OPENING] | finish", "Against a boss: an opening, or the single roll."),
    ("UNIT charge | attack | shoot FOE", "Add `in the flank`, `indirect`, `range 12`."),
    ("UNIT advance [6] | move LANE", "Also `hold`, `withdraw`, `form square`."),
    ("... anyway", "Overrule what forbids a unit's order or a finish."),
]
# Each is a method of Commands: how it is typed, and what it does.
COMMANDS = {
    "undo": ("u, undo [3]", "Take back the last entry. The dice are kept."),
    "redo": ("r, redo [3]", "Put it back."),
    "hp": ("hp NAME 7 | -3 | +2", "Set hit points, wound or heal."),
    "mark": ("mark NAME CONDITION", "Add `for 2` (rounds) or `until NAME` (turn)."),
    "clear": ("clear NAME CONDITION", "End a condition."),
    "add": ("add 2 orcs to SIDE", "From the bestiary, or a stat block."),
    "remove": ("remove NAME", "Take a figure out."),
    "kill": ("kill NAME", "Slay it outright."),
    "set": ("set NAME fighting | fled", "Also `dead` and `surrendered`."),
    "place": ("place NAME in ZONE", "Put it there at once."),
    "vs": ("vs poison NAME, NAME", "Call for saves. DCC: add `dc 14`; `vs agility`."),
    "inflict": ("inflict NAME falling [x3]", "One of the pack's effects, with its save."),
    "score": ("score NAME luck 12", "Set a DCC ability, or `disapproval`."),
    "luck": ("luck 2 [after] [by NAME]", "Burn Luck on this roll, or the one just made."),
    "interrupt": ("interrupt", "An outsider breaks into the duel."),
    "morale": ("morale SIDE | UNIT", "Call for a morale check."),
    "scale": ("scale quick | mass | ...", "Change the scale between rounds."),
    "duel": ("duel NAME, FOE [anyway]", "A duel in the midst of the melee."),
    "boss": ("boss NAME [needs 2]: OPENING, ...", "Make a foe a boss."),
    "opening": ("opening NAME revealed | won", "Also `hidden`."),
    "stage": ("stage", "Begin the next stage now."),
    "achieve": ("achieve OBJECTIVE", "Tick it off, with what it does to the battle."),
    "raise": ("raise 10 knights for SIDE", "Bring in a unit."),
    "unit": ("unit NAME 8 | 150 men | lane left", "Set a unit's numbers; `orders hold`."),
    "contact": ("contact UNIT, FOE [in the rear]", "Put it in melee at once; FOE may be `none`."),
    "detach": ("detach 6 from UNIT", "Draw men into the party's fight."),
    "skip": ("skip [round]", "Skip this question, or the rest of the round."),
    "auto": ("auto [SIDE]", "Leave a side, or the fight, to the program."),
    "manual": ("manual [SIDE]", "Take it back."),
    "roll": ("roll 3d6", "Roll dice that are no part of the fight."),
    "odds": ("odds", "The odds from here."),
    "show": ("s, show", "The roster."),
    "log": ("log", "The whole log."),
    "save": ("save [FILE]", "Keep the fight in this file from now on."),
    "help": ("?, help [WORD]", "This list, or its lines on one word."),
    "quit": ("q, quit", "Stop. The fight is kept."),
}
BARE = ("interrupt", "stage", "odds", "show", "log", "quit")
ON_NAMES = "NAME can be short (`o2` is Orc 2), a plural (`orcs`), a side or `all`."


def help_sheet(word: str) -> Sheet:
    rows = [*ANSWERS, *COMMANDS.values()]
    chosen = [row for row in rows if word.lower() in " ".join(row).lower()]
    if not chosen:
        raise unknown("command", word, COMMANDS)
    return sheet("", ["Type", "To"], chosen, ON_NAMES)


def usage(command: str) -> Refusal:
    return Refusal(f"write it as: {COMMANDS[command][0]}")
