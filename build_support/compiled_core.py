"""Compiles the core when a wheel is built: mypyc turns it into C, and zig builds that.

Where that cannot be done the wheel holds the source alone, and a note of why, which `firstblow --version` prints.
FIRSTBLOW_COMPILE=0 never compiles, and FIRSTBLOW_COMPILE=1 fails rather than fall back.
"""

import os
import platform
import shutil
import subprocess
import sys
import sysconfig
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import zig
from macros import expect_no_freeing, free_attribute_names
from setuptools import Extension
from setuptools.command.build_ext import build_ext
from shortcuts import leave_imports_unoptimised, stubs_by_package

SOURCE = Path("src/firstblow")
CORE = ("dice", "model", "rules", "engine", "odds")
# None of these runs in a simulation: Lark's visitor, data whose annotations pydantic reads, and the record of play.
INTERPRETED = (
    "dice/notation.py",
    "model/entries.py",
    "model/events.py",
    "model/history.py",
    "model/orders.py",
    "model/questions.py",
    "model/quick_table.py",
    "model/stages.py",
    "engine/record.py",
    "engine/steps.py",
    "engine/undo.py",
)
WANTED = os.environ.get("FIRSTBLOW_COMPILE", "")


def obstacle() -> str | None:
    """Why the core will not be compiled here, if that is known before trying."""
    if WANTED == "0":
        return "it was installed with FIRSTBLOW_COMPILE=0"
    if sys.implementation.name != "cpython" or sysconfig.get_config_var("Py_GIL_DISABLED"):
        return "it compiles only for CPython with the GIL"
    if zig.target() is None:
        return f"it compiles only for 64-bit x86 and ARM, on Linux, Windows, and macOS {zig.OLDEST_MACOS} or later"
    if not (zig.HEADERS / "Python.h").exists():
        return "Python.h was missing; add python3-dev (python3-devel on Fedora), and install Firstblow again"
    return None


def core_modules() -> list[str]:
    found = {path for package in CORE for path in (SOURCE / package).rglob("*.py") if path.stem != "__init__"}
    for name in INTERPRETED:
        found.remove(SOURCE / name)  # so that a file that has moved is noticed
    return sorted(path.as_posix() for path in found)


def translate(scratch: Path) -> list[Extension]:
    """The whole core as one extension, followed by a stub that loads it for each of its modules."""
    from mypyc.build import mypycify

    # The build has none of the packages that the interpreted modules use, and needs none of their types.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    arguments = [*flags, f"--cache-dir={scratch / 'mypy'}", *core_modules()]
    return mypycify(arguments, target_dir=str(scratch), group_name="firstblow.core", strip_asserts=True)


class BuildCore(build_ext):
    def run(self) -> None:
        if self.editable_mode:  # which runs the source as it stands
            return
        reason = obstacle() or self.attempt()
        if reason is None:
            return
        if WANTED == "1":
            sys.exit(f"firstblow: the core cannot be compiled: {reason}")
        print(f"firstblow: the core will run interpreted: {reason}", file=sys.stderr)
        Path(self.build_lib, "firstblow", "why_interpreted.txt").write_text(reason, encoding="utf-8")

    def attempt(self) -> str | None:
        """Compiles the core; or says why not, and leaves none of it behind."""
        try:
            self.compile()
        except (Exception, SystemExit) as error:  # mypyc exits when it fails
            print(f"firstblow: {error!r}", file=sys.stderr)
            for module in Path(self.build_lib).rglob(f"*{sysconfig.get_config_var('EXT_SUFFIX')}"):
                module.unlink()
            return f"compiling failed on {platform.system()}; `pip install -v .` shows why"
        return None

    def compile(self) -> None:
        scratch = Path(self.build_temp)
        core, *stubs = translate(scratch)
        free_attribute_names(core)
        expect_no_freeing(core)
        leave_imports_unoptimised(core)

        def build(job: tuple[Extension, list[str]]) -> None:
            extension, modules = job
            built = zig.build(extension, scratch)
            for module in modules:
                shutil.copy(built, self.get_ext_fullpath(module))

        with ThreadPoolExecutor(os.cpu_count()) as pool:
            list(pool.map(build, [(core, [core.name]), *stubs_by_package(stubs, scratch)]))
        # A core that links but will not load would stop every command, where an interpreted one is only slow.
        subprocess.run(
            [sys.executable, "-B", "-c", "import firstblow.dice.stream"], cwd=self.build_lib, check=True
        )
