"""Compiles the core with mypyc when a wheel is built. Without a C compiler the same source runs interpreted.

FIRSTBLOW_COMPILE=0 never compiles, and FIRSTBLOW_COMPILE=1 fails rather than fall back.
FIRSTBLOW_OPTIMISE is the compiler's -O: with gcc or clang, `g` builds a slower core in a quarter of the time.
"""

import os
import sys
import tempfile
from pathlib import Path

from setuptools import Distribution, Extension, setup
from setuptools.command.build_ext import build_ext

SOURCE = Path("src/firstblow")
CORE = ("dice", "model", "rules", "engine", "odds")
# None of these runs in a simulation: Lark's visitor, data whose annotations pydantic reads, and the record of play.
INTERPRETED = {
    *("__init__", "notation"),
    *("entries", "events", "history", "orders", "questions", "quick_table"),
    *("record", "steps", "undo"),
}
OPTIMISE = os.environ.get("FIRSTBLOW_OPTIMISE", "2")
# mypyc's error paths make a small rule look too large to inline. These save a tenth of a fight's instructions.
INLINING = {
    "max-inline-insns-auto": 150,
    "early-inlining-insns": 30,
    "inline-unit-growth": 60,
    "large-function-growth": 300,
}
WANTED = os.environ.get("FIRSTBLOW_COMPILE", "")


class CompileIfPossible(build_ext):
    def build_extension(self, extension: Extension) -> None:
        if self.compiler.compiler_type == "unix":
            # Looking for warnings in generated code takes long, and a new one would stop the build.
            extension.extra_compile_args = [*extension.extra_compile_args, "-w"]
        if sys.platform == "linux" and OPTIMISE == "2":
            limits = [f"--param={name}={limit}" for name, limit in INLINING.items()]
            extension.extra_compile_args += ["-fno-plt", *limits]
        super().build_extension(extension)

    def run(self) -> None:
        self.parallel = os.cpu_count()
        try:
            super().run()
        except Exception as error:  # each platform's toolchain fails in its own way
            if WANTED == "1":
                raise
            print(f"firstblow: cannot compile ({error}); the core will run interpreted", file=sys.stderr)
            for extension in self.extensions:
                Path(self.get_ext_fullpath(extension.name)).unlink(missing_ok=True)
            self.extensions = []


def has_compiler() -> bool:
    """Found out on a file of one line, since turning the core into C takes half a minute."""
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "trial.c")
        source.write_text("#include <Python.h>\nPyMODINIT_FUNC PyInit_trial(void) { return NULL; }\n")
        command = CompileIfPossible(Distribution({"ext_modules": [Extension("trial", [str(source)])]}))
        command.build_lib = command.build_temp = folder
        command.ensure_finalized()
        command.run()
        return bool(command.extensions)


def extensions() -> list[Extension]:
    building = {"bdist_wheel", "build_ext"} & set(sys.argv)  # an editable install stays interpreted
    if WANTED == "0" or not building or not has_compiler():
        return []
    from mypyc.build import mypycify

    modules = [path for package in CORE for path in sorted((SOURCE / package).rglob("*.py"))]
    paths = [path.as_posix() for path in modules if path.stem not in INTERPRETED]
    # The build has none of the packages that the interpreted modules use, and needs none of their types.
    flags = ["--config-file=", "--ignore-missing-imports", "--follow-imports=silent"]
    return mypycify(
        [*flags, *paths], opt_level=OPTIMISE, debug_level="0", group_name="firstblow.core", strip_asserts=True
    )


setup(ext_modules=extensions(), cmdclass={"build_ext": CompileIfPossible})
