"""Where the core cannot be compiled, a wheel is still built, and its commands say why they are slow.

That it is compiled everywhere else is what `scripts/test --wheel` shows.
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[1]
BUILD = "import backend; backend.build_wheel('dist')"
ON_RISC_V = "import platform; platform.machine = lambda: 'riscv64'"
WITHOUT_HEADERS = "import pathlib, zig; zig.HEADERS = pathlib.Path('nowhere')"


@pytest.fixture
def project(tmp_path):
    for name in ("src/firstblow", "build_support"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "setup.py", "README.md", "LICENSE"):
        shutil.copy(ROOT / name, tmp_path)
    return tmp_path


def python(folder, *words, path="build_support", wanted=""):
    environment = os.environ | {"PYTHONPATH": path, "FIRSTBLOW_COMPILE": wanted}
    return subprocess.run(
        [sys.executable, *words], cwd=folder, env=environment, capture_output=True, text=True
    )


@pytest.mark.skipif(sys.platform == "win32", reason="there the processor is not asked of `platform`")
@pytest.mark.parametrize(
    ("machine", "wanted", "fetched"),
    [("pass", "", True), ("pass", "0", False), (ON_RISC_V, "", False), (WITHOUT_HEADERS, "", False)],
)
def test_the_compiler_is_fetched_only_where_it_will_be_used(machine, wanted, fetched):
    asking = f"{machine}; import backend; print(backend.get_requires_for_build_wheel())"
    done = python(ROOT, "-c", asking, wanted=wanted)
    assert (done.returncode, "ziglang" in done.stdout) == (0, fetched), done.stderr


@pytest.mark.parametrize(
    ("machine", "why"), [(WITHOUT_HEADERS, "add python3-dev"), ("pass", "compiling failed")]
)
def test_a_wheel_that_could_not_be_compiled_works_and_says_why(project, machine, why):
    (project / "src/firstblow/rules/spoilt.py").write_text("def (")
    built = python(project, "-c", f"{machine}; {BUILD}")
    assert built.returncode == 0, built.stderr
    shutil.unpack_archive(next(project.glob("dist/*.whl")), project / "installed", "zip")

    version = python(project, "-m", "firstblow", "--version", path="installed")
    odds = python(project, "-m", "firstblow", "odds", "eustace", "--trials", "1", path="installed")
    assert version.stdout.endswith("(interpreted)\n")
    assert (odds.returncode, why in version.stderr, why in odds.stderr) == (0, True, True)


def test_a_build_that_must_compile_fails_and_says_why(project):
    built = python(project, "-c", f"{WITHOUT_HEADERS}; {BUILD}", wanted="1")
    assert (built.returncode, "Python.h was missing" in built.stderr) == (1, True)
    assert not list(project.glob("dist/*.whl"))


def test_an_attribute_may_have_the_name_of_a_macro_in_the_c_library(tmp_path):
    (tmp_path / "__native_core.h").write_text("struct { int64_t _daylight; PyObject *_environ; } Troops;")
    (tmp_path / "core.c").write_text('#include <time.h>\n#include "__native_core.h"\n')
    freeing = "macros.free_attribute_names(setuptools.Extension('core', ['core.c']))"
    done = python(tmp_path, "-c", f"import macros, setuptools; {freeing}", path=str(ROOT / "build_support"))
    assert done.returncode == 0, done.stderr
    assert (tmp_path / "core.c").read_text().splitlines()[1:3] == ["#undef _daylight", "#undef _environ"]
