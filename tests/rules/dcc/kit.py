"""Fights under the pack `dcc`."""

from support import Decision, fight, monster


def dcc(*sides, **keys):
    return fight(*sides, rules="dcc", **keys)


def post(name="Post", hd=1, **keys):
    """A foe of AC 10 that lasts."""
    return monster(name, hd, **{"hp": 200, "ac": 10, **keys})


def cast(who, *args, **keys):
    return Decision(rf"\n  {who} ", lambda fight: fight.cast(who, *args, **keys))
