"""Setuptools' build backend, except that the compilers are fetched only for a build that will use them."""

from compiled_core import obstacle
from setuptools.build_meta import *  # noqa: F403

COMPILERS = ["mypy>=2.5,<3", "ziglang>=0.17.1,<0.18"]


def get_requires_for_build_wheel(config_settings: object = None) -> list[str]:  # type: ignore[no-redef]
    """Markers in pyproject.toml could not spare an editable install, or safely tell which macOS this is."""
    return [] if obstacle() else COMPILERS
