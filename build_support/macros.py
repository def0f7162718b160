"""Puts lines of our own before the core's C: to keep macros away from its attributes, and to guide the compiler."""

import re
from pathlib import Path

from setuptools import Extension

HEADER = "__native_core.h"


def free_attribute_names(core: Extension) -> None:
    """mypyc spells `daylight` as `_daylight`, which is a macro on Windows, as are `_timezone` and others."""
    source = Path(core.sources[0])
    fields = re.findall(rb"[ *](_[a-z]\w*);", source.with_name(HEADER).read_bytes())
    undefined = b"".join(b"#undef %b\n" % name for name in sorted(set(fields)))
    put_before_header(source, undefined)


def expect_no_freeing(core: Extension) -> None:
    """Nearly every reference that a rule lets go is to a figure or a table, which lives on."""
    put_before_header(
        Path(core.sources[0]), b"PyAPI_FUNC(void) _Py_Dealloc(PyObject *) __attribute__((cold));\n"
    )


def put_before_header(source: Path, lines: bytes) -> None:
    include = f'#include "{HEADER}"'.encode()
    source.write_bytes(source.read_bytes().replace(include, lines + include, 1))
