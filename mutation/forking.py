"""Running tests in a copy of this process, so that nothing that they or a mutant change is left behind."""

import os
import pickle
import signal
import tempfile
import traceback
from collections.abc import Callable
from typing import TypeVar

import pytest
from _pytest.runner import runtestprotocol

Result = TypeVar("Result")


class Overdue(BaseException):
    """Not an Exception, which the code under test might catch."""


def forked(work: Callable[[], Result]) -> Result:
    """What it returns. Its temporary files go with it."""
    reading, writing = os.pipe()
    with tempfile.TemporaryDirectory() as scratch:
        child = os.fork()
        if child == 0:
            try:
                tempfile.tempdir = scratch
                with os.fdopen(writing, "wb") as pipe:
                    pickle.dump(work(), pipe)
            except BaseException:
                traceback.print_exc()
            os._exit(0)
        os.close(writing)
        with os.fdopen(reading, "rb") as pipe:
            sent = pipe.read()
        os.waitpid(child, 0)
    result: Result = pickle.loads(sent)
    return result


def passes(test: pytest.Item, seconds: float) -> bool:
    """It raises Overdue after so many seconds of the processor's time, which a busy machine does not use up."""

    def ring(*_: object) -> None:
        raise Overdue

    signal.signal(signal.SIGPROF, ring)
    signal.setitimer(signal.ITIMER_PROF, seconds)
    try:
        reports = runtestprotocol(test, log=False)
    finally:
        left, _ = signal.setitimer(signal.ITIMER_PROF, 0)
    if not left:
        raise Overdue  # pytest has taken the first for the test's failure
    return not any(report.failed for report in reports)
