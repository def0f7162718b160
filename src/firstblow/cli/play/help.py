"""The words of play, and the help on them."""

from firstblow.cli.play.command_table import Commands
from firstblow.errors import unknown
from firstblow.views.sheet import Sheet, sheet

YES, NO = ("y", "yes", "hit", "pass", "first"), ("n", "no", "miss", "fail", "last")
SHORT = {"u": "undo", "r": "redo", "q": "quit", "exit": "quit", "?": "help", "s": "show", "roster": "show"}
ANSWERS = [
    ("Enter", "Roll, or accept what is proposed."),
    ("8   3,5", "Dice before modifiers: the sum, or each face."),
    ("15/4", "A blow and its damage, or two initiatives."),
    ("hit  miss  y  n", "Rule on a roll, or answer a question."),
    ("agg | def | dec | helm, steady", "A secret pick in a duel or a joust."),
    ("NAME FOE, FOE", "Turn its blows or shots on those foes."),
    ("NAME strike FOE [from the rear]", "Or `from the flank`; or `unhorse FOE`."),
    ("NAME parry FOE [strike FOE]", "`parry none` takes parries back."),
    ("NAME feat slay at FOE", "Add `target 9`, `stakes death`, `bonus 1`."),
    ("NAME shoot FOE | move ZONE", "Also `breathe`, `draw`, `mount`, `dismount`."),
    ("NAME cast SPELL [at FOE]", "Add `burn 2 strength`; `level 3` for your own."),
    ("NAME use ITEM [at FOE]", "Also `drink`, `read`, `throw`."),
    ("NAME does WORDS", "Something else, which takes its turn."),
    ("NAME strike FOE deed trip", "A Mighty Deed. Also `grapple FOE`, `stand`."),
    (
        "NAME charge FOE | subdue FOE",
        "Where the rules have them. Under DCC add `once` to keep its other dice.",
    ),
    ("NAME flee | break off", "Also `surrender` and `wait`."),
    ("NAME seek [OPENING] | finish", "Against a boss: an opening, or the single roll."),
    ("UNIT charge | attack | shoot FOE", "Add `in the flank`, `indirect`, `range 12`."),
    ("UNIT advance [6] | move LANE", "Also `hold`, `withdraw`, `form square`."),
    ("UNIT cast SPELL [at UNIT] | batter", "A wizard's spell; an engine at a wall."),
    ("HERO join UNIT", "Any move of his own leaves it again."),
    ("... anyway", "Overrule what forbids a unit's order or a finish."),
]
ON_NAMES = "NAME can be short (`o2` is Orc 2), a plural (`orcs`), a side or `all`."


def help_sheet(commands: Commands, word: str) -> Sheet:
    shortest = {long: f"{short}, " for short, long in SHORT.items() if len(short) == 1}
    rows = [
        *ANSWERS,
        *[(shortest.get(name, "") + each.form, each.meaning) for name, each in commands.items()],
    ]
    chosen = [row for row in rows if word.lower() in " ".join(row).lower()]
    if not chosen:
        raise unknown("command", word, commands)
    return sheet("", ["Type", "To"], chosen, ON_NAMES)
