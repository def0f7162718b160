"""Work is counted in lines of the program's own that are run, which is the same on any machine."""

import sys
from pathlib import Path

import firstblow

OURS = str(Path(firstblow.__file__).parent)


def lines_run(action):
    count = 0

    def on_line(*_):
        nonlocal count
        count += 1
        return on_line

    before = sys.gettrace()
    sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename.startswith(OURS) else None)
    try:
        action()
    finally:
        sys.settrace(before)
    return count
