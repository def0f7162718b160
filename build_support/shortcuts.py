"""Spares the C compiler work on mypyc's output that would make no fight faster."""

import re
from collections import defaultdict
from pathlib import Path

from setuptools import Extension


def leave_imports_unoptimised(core: Extension) -> None:
    """The bodies of the modules are two fifths of the C, and each runs once, when it is imported."""
    source = Path(core.sources[0])
    body = re.compile(rb"^(?=char CPyDef_\w+__top_level__\(void\) \{)", re.MULTILINE)
    source.write_bytes(body.sub(b"__attribute__((optnone, noinline)) ", source.read_bytes()))


def stubs_by_package(stubs: list[Extension], scratch: Path) -> list[tuple[Extension, list[str]]]:
    """One extension for each package, with the names of the modules that a copy of it will serve as.

    Nearly all of a stub's cost is in reading Python.h. Python calls the entry point that is named for the last
    word of a module's name, so one file can hold those of a package, but not those of two.
    """
    packages = defaultdict(list)
    for stub in stubs:
        packages[stub.name.rpartition(".")[0]].append(stub)
    return [
        (joined(package, members, scratch), [stub.name for stub in members])
        for package, members in packages.items()
    ]


def joined(package: str, stubs: list[Extension], scratch: Path) -> Extension:
    # Each stub also defines a spare entry point, which has the same name in all of them.
    texts = [
        Path(stub.sources[0]).read_bytes().replace(b"PyInit___init__", b"spare_%d" % number)
        for number, stub in enumerate(stubs)
    ]
    source = scratch / f"{package}.c"
    source.write_bytes(b"\n".join(texts))
    return Extension(package, [str(source)])
