"""Compiles the core with mypyc when a wheel is built. Without a C compiler the same source runs interpreted.

FIRSTBLOW_COMPILE=0 never compiles, and FIRSTBLOW_COMPILE=1 fails rather than fall back.
"""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src/firstblow")
CORE = ("dice", "model", "rules", "engine", "odds")
# Lark's visitor, and the plain data that pydantic reads the annotations of. None of it runs in a simulation.
INTERPRETED = {"__init__", "notation", "entries", "events", "history", "orders", "questions"}
WANTED = os.environ.get("FIRSTBLOW_COMPILE", "")


def has_compiler() -> bool:
    """Build an empty extension, which needs both a compiler and Python's headers."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "probe.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_probe(void) { return NULL; }\n")
        command = build_ext(Distribution({"ext_modules": [Extension("probe", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        try:
            command.ensure_finalized()
            command.run()
        except Exception as error:  # each platform's toolchain fails in its own way
            print(
                f"firstblow: no working C compiler ({error}); the core will run interpreted", file=sys.stderr
            )
            return False
    return True


def extensions() -> list[Extension]:
    building = {"bdist_wheel", "build_ext"} & set(sys.argv)  # an editable install stays interpreted
    if WANTED == "0" or not building or not (WANTED == "1" or has_compiler()):
        return []
    from mypyc.build import mypycify

    modules = [path for package in CORE for path in sorted((SOURCE / package).rglob("*.py"))]
    paths = [path.as_posix() for path in modules if path.stem not in INTERPRETED]
    # The build has none of the packages that the interpreted modules use, and needs none of their types.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    return mypycify([*flags, *paths], opt_level="2", debug_level="0", group_name="firstblow.core")


setup(ext_modules=extensions())
