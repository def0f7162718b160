"""Builds extension modules for the running Python with the clang that the `ziglang` package carries."""

import os
import platform
import subprocess
import sys
import sysconfig
from pathlib import Path

from setuptools import Extension

PROCESSORS = {"x86_64": "x86_64", "amd64": "x86_64", "aarch64": "aarch64", "arm64": "aarch64"}
OLDEST_MACOS = 13  # for which ziglang has a wheel
HEADERS = Path(sysconfig.get_path("include"))
FLAGS = [
    *("-shared", "-s", "-w", "-DNDEBUG", "-fvisibility=hidden"),
    *("-fwrapv", "-fno-sanitize=all"),  # mypyc's integers count on wrapping
    "-ffp-contract=off",  # a fused multiply and add would round differently on ARM
    "-O3",
    *("-mllvm", "-inline-threshold=700"),  # mypyc's error paths make a small rule look too large to inline
]


def target() -> str | None:
    """Zig's name for this platform, if it is one we build for.

    Given a name, zig uses its own C library's headers and only the instructions that every such processor has.
    """
    # Windows on ARM also runs an x86 Python, and a Mac's Python may be built for both its processors.
    machine = sysconfig.get_platform().removeprefix("win-") if os.name == "nt" else platform.machine()
    processor = PROCESSORS.get(machine)
    if processor is None or sys.maxsize < 2**32:
        return None
    system = platform.system()
    if system == "Linux":
        return f"{processor}-linux-{'gnu.2.17' if platform.libc_ver()[0] == 'glibc' else 'musl'}"
    if system == "Darwin" and int(platform.mac_ver()[0].partition(".")[0]) >= OLDEST_MACOS:
        return f"{processor}-macos.{OLDEST_MACOS}.0"
    return f"{processor}-windows-gnu" if system == "Windows" else None


def platform_flags() -> list[str]:
    if platform.system() == "Windows":
        library = Path(sys.base_prefix, "libs", f"python3{sys.version_info.minor}.lib")
        return ["-DMS_WIN64", str(library)]  # Python's headers define it only for Microsoft's compiler
    if platform.system() == "Darwin":
        return ["-undefined", "dynamic_lookup"]  # Python's own functions are found when the module is loaded
    debian = ["-idirafter", str(HEADERS.parent)]  # where its pyconfig.h points
    return ["-fPIC", "-fno-plt", "-fomit-frame-pointer", *debian]


def build(extension: Extension, scratch: Path) -> Path:
    """Zig's cache goes in `scratch`, since the home folder may not be writable, and so does what it builds."""
    import ziglang

    built = scratch / f"{extension.name}{sysconfig.get_config_var('EXT_SUFFIX')}"
    folders = [HEADERS, sysconfig.get_path("platinclude"), *extension.include_dirs]
    command = [str(Path(ziglang.__file__).with_name("zig")), "cc", "-target", str(target()), *FLAGS]
    command += [
        *(f"-I{folder}" for folder in folders),
        *extension.sources,
        *platform_flags(),
        "-o",
        str(built),
    ]
    cache = dict.fromkeys(("ZIG_GLOBAL_CACHE_DIR", "ZIG_LOCAL_CACHE_DIR"), str(scratch / "zig"))
    subprocess.run(command, env=os.environ | cache, check=True)
    return built
