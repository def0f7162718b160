"""Adds the compiled core to the wheel; see build_support/compiled_core.py."""

from tempfile import TemporaryDirectory

from compiled_core import BuildCore
from setuptools import Distribution, setup


class WithCore(Distribution):
    def has_ext_modules(self) -> bool:
        """They are not listed beforehand, since mypyc names them only as it writes their C."""
        return True


# A build folder that was kept would put the modules of an earlier version in the wheel.
with TemporaryDirectory(ignore_cleanup_errors=True) as folder:
    setup(distclass=WithCore, cmdclass={"build_ext": BuildCore}, options={"build": {"build_base": folder}})
