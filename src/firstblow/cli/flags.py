"""The flags that several commands share."""

from click import option

json_flag = option("--json", "as_json", is_flag=True, help="Print one JSON document.")
seed_flag = option("--seed", type=int, help="The same seed gives the same dice.")
rules_flag = option("--rules", metavar="PACK", help="A pack to use in place of the file's: a name or a path.")
option_flag = option(
    "--option",
    "-o",
    "settings",
    multiple=True,
    metavar="NAME=VALUE",
    help="Override an option: morale=false.",
)
