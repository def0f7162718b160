"""Keeps the C library's macros away from the core's attributes."""

import re
from pathlib import Path

from setuptools import Extension

HEADER = "__native_core.h"


def free_attribute_names(core: Extension) -> None:
    """mypyc spells `daylight` as `_daylight`, which is a macro on Windows, as are `_timezone` and others."""
    source = Path(core.sources[0])
    fields = re.findall(rb"[ *](_[a-z]\w*);", source.with_name(HEADER).read_bytes())
    undefined = b"".join(b"#undef %b\n" % name for name in sorted(set(fields)))
    include = f'#include "{HEADER}"'.encode()
    source.write_bytes(source.read_bytes().replace(include, undefined + include, 1))
