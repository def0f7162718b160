"""One verb as each screen spells it, and playing it on a campaign's open fight."""

import io
import sys
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass
from unittest import mock

import pytest

import firstblow
from firstblow.cli.main import main
from firstblow.store.database import Database
from firstblow.store.export import exported

from web.desk import Desk


@dataclass
class Verb:
    typed: str
    method: str
    call: Callable
    route: str
    body: dict


class Spelling:
    """`LIBRARY.set_hp("Asa", 3)` is that call, kept to be made later."""

    def __getattr__(self, method):
        return lambda *args, **kwargs: (method, lambda fight: getattr(fight, method)(*args, **kwargs))


LIBRARY = Spelling()


def verb(typed, library, route, **body):
    return Verb(typed, *library, route, body)


def in_the_terminal(path, verb):
    words = ["firstblow", "party", "fight", "--resume", "--campaign", str(path)]
    with (
        mock.patch.multiple(sys, argv=words, stdin=io.StringIO(f"{verb.typed}\n")),
        pytest.raises(SystemExit) as stop,
    ):
        main()
    assert not stop.value.code, f"the terminal refused `{verb.typed}`"


def in_the_library(path, verb):
    with firstblow.Campaign(path) as campaign:
        verb.call(campaign.resume_fight())


def over_http(path, verb):
    with Desk(path) as desk:
        desk.referee.do(verb.route, **verb.body)


SCREENS = {"terminal": in_the_terminal, "library": in_the_library, "http": over_http}


def stored(path):
    """All but the seats, since a server prints a link of its own each time that it starts."""
    with closing(Database(path)) as database:
        return exported(database) | {"seats": []}
