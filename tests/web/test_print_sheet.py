"""The printed sheet of a fight."""

import pytest


@pytest.mark.parametrize(
    ("rules", "note"),
    [
        ("odd", "Morale is on 2d6, at 1/3 fallen and 2/3 fallen."),
        ("bx", "Morale is on 2d6, at the first death and 1/2 fallen."),
        ("dcc", "Morale is a Will save on the d20, at the first death and 1/2 fallen."),
    ],
)
def test_it_says_when_morale_is_checked(referee, rules, note):
    referee.post("/api/game", {"rules": rules})
    assert note in referee.get(f"/fights/{referee.start('orc', rules=rules)}/sheet")
