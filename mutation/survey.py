"""One traced run of the tests, to learn what each reaches and how long it takes."""

import hashlib
import pickle
import sys
import time
from dataclasses import dataclass
from functools import partial
from itertools import groupby
from pathlib import Path
from types import FrameType
from typing import Any

import pytest

from firstblow.packs.loader import load_pack
from firstblow.packs.pack import Pack
from mutation.forking import Overdue, forked, passes
from mutation.mutant import ROOT, RULES, Spot, short

KEPT = ROOT / "build" / "mutation"
SLOWEST = 1.5  # seconds; a slower test is left out
FILES = {str(path): short(path) for path in RULES.rglob("*.py")}


@dataclass(frozen=True)
class Reach:
    seconds: float
    spots: frozenset[Spot]


def survey(tests: list[pytest.Item]) -> dict[str, Reach]:
    """By test. A file's part is kept until it or the rules' code changes."""
    KEPT.mkdir(parents=True, exist_ok=True)
    rules = b"".join(Path(file).read_bytes() for file in sorted(FILES))
    reaches: dict[str, Reach] = {}
    for path, own in groupby(tests, lambda test: test.path):
        kept = KEPT / hashlib.sha256(rules + path.read_bytes()).hexdigest()
        if not kept.exists():
            kept.write_bytes(pickle.dumps(forked(partial(trace_all, list(own)))))
        reaches |= pickle.loads(kept.read_bytes())
    return reaches


def trace_all(tests: list[pytest.Item]) -> dict[str, Reach]:
    """A test that loads no pack may have one from a cache, so it is taken to reach what its file has read so far."""
    reaches = {}
    read: set[Spot] = set()
    for test in tests:
        tracer, began = Tracer(), time.process_time()
        sys.settrace(tracer.enter)
        try:
            if passes(test, SLOWEST):
                loads = any(kind == "pack" for kind, _ in tracer.spots)
                spots = tracer.spots if loads else tracer.spots | read
                reaches[test.nodeid] = Reach(time.process_time() - began, frozenset(spots))
            else:
                print(f"{test.nodeid} fails with no mutant, and is left out", file=sys.stderr)
        except Overdue:
            pass
        finally:
            sys.settrace(None)
        read |= {spot for spot in tracer.spots if not spot[0].endswith(".py")}
    return reaches


class Tracer:
    """Lines of the rules, the packs that are loaded, and the entries that are looked up in them."""

    def __init__(self) -> None:
        self.spots: set[Spot] = set()

    def enter(self, frame: FrameType, *_: Any) -> Any:
        code = frame.f_code
        if code.co_filename in FILES:
            return self.in_rules
        return self.in_packs if code is load_pack.__code__ or code is Pack.find.__code__ else None

    def in_rules(self, frame: FrameType, *_: Any) -> Any:
        self.spots.add((FILES[frame.f_code.co_filename], frame.f_lineno))
        return self.in_rules

    def in_packs(self, frame: FrameType, event: str, value: Any) -> Any:
        if event == "return" and value is not None:
            self.spots.add(
                ("pack", value.name) if isinstance(value, Pack) else (frame.f_locals["section"], value)
            )
        return self.in_packs
