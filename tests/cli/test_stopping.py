"""However a command is stopped, it leaves no process and no traceback behind."""

import os
import signal
import subprocess
import sys

import pytest

from serving import PATIENCE
from web.processes import children, eventually, has_ended

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="they read /proc")

ENDLESS = ["odds", "four-and-six", "--trials", "1000000000", "--jobs", "2"]
UNGUARDED = """import multiprocessing, firstblow
multiprocessing.set_start_method("spawn", force=True)
print("begun")
wins = [firstblow.fight_odds("four-and-six", trials=150, seed=1, jobs=jobs).wins for jobs in (1, 2)]
print(wins[0] == wins[1])
"""


def both_workers(process):
    return eventually(lambda: len(found := children(process.pid)) == 2 and found)


@pytest.mark.parametrize("how", [signal.SIGTERM, signal.SIGKILL])
def test_the_workers_end_with_a_command_that_is_killed(spawn, how):
    process = spawn(*ENDLESS)
    workers = both_workers(process)
    process.send_signal(how)
    try:
        eventually(lambda: all(map(has_ended, workers)))
    finally:
        for worker in [each for each in workers if not has_ended(each)]:
            os.kill(worker, signal.SIGKILL)
    assert b"Traceback" not in process.communicate()[1]


def test_a_worker_that_dies_is_told_of_in_a_line(spawn):
    process = spawn(*ENDLESS)
    workers = both_workers(process)
    os.kill(workers[0], signal.SIGKILL)
    errors = process.communicate(timeout=PATIENCE)[1]
    assert process.returncode == 2
    assert errors.endswith(b"has died; try fewer jobs\n")
    assert all(map(has_ended, workers))


def test_a_script_needs_no_guard_to_use_several_jobs(tmp_path):
    (tmp_path / "script.py").write_text(UNGUARDED)
    ran = subprocess.run(
        [sys.executable, tmp_path / "script.py"], capture_output=True, text=True, check=False
    )
    assert (ran.stdout, ran.returncode) == ("begun\nTrue\n", 0)
