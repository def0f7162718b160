"""From format 1 to format 2. A new key whose default means what its absence meant needs no step here."""

from collections.abc import Callable

from firstblow.store.upgrades import Tables

MORTAL = 1_000_000_000  # the wounds of a death


def _begin_the_partys_record(tables: Tables) -> None:
    """Each character arrives as it stands, with all that its fights have passed on."""
    if "characters" not in tables:  # a saved fight has none
        return
    died_in: dict[str, str] = {}
    for fight in tables["fights"]:
        fight["body"].pop("tolls", None)
        died_in |= {
            who: fight["id"] for who, taken in fight["body"].pop("taken", {}).items() if taken == MORTAL
        }
    tables["acts"] = []
    for number, row in enumerate(tables.pop("characters"), 1):
        one = row["body"]
        dead, most = one["wounds"] > MORTAL // 2, one["member"]["hp"] - 1
        one |= {
            "dead": dead,
            "died_in": died_in.get(row["id"], "") * dead,
            "wounds": min(one["wounds"], most),
        }
        body = {"id": str(number), "cause": "arrival", "changes": [{"type": "arrival", "character": one}]}
        tables["acts"].append({"id": str(number), "body": body})


STEPS: list[Callable[[Tables], None]] = [
    _begin_the_partys_record,
]


def upgrade(tables: Tables) -> None:
    for step in STEPS:
        step(tables)
