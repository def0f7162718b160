from random import Random
from types import SimpleNamespace

import pytest

from firstblow.play import loose_dice


@pytest.fixture(autouse=True)
def same_dice_every_time(request, monkeypatch):
    """This process's fresh seeds come from the test's name, so that a test does not pass or fail by luck."""
    monkeypatch.setattr(loose_dice, "os", SimpleNamespace(urandom=Random(request.node.name).randbytes))
