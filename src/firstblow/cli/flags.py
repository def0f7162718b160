"""The flags that several commands share."""

from click import option

json_flag = option("--json", "as_json", is_flag=True, help="Print one JSON document.")
seed_flag = option("--seed", type=int, help="The same seed gives the same dice.")
