"""Runs the tests in tests/python on the package laid out as in a wheel, with no backend needed."""

import shutil
import subprocess
import sys

from install_case import PYTHON_TESTS, RELEASE, ROOT, InstallCase


def python_with_numpy():
    for python in (sys.executable, "/usr/bin/python3"):
        if subprocess.run([python, "-c", "import numpy"], capture_output=True).returncode == 0:
            return python
    raise AssertionError("no Python has numpy")


class WheelTest(InstallCase):
    def test_the_python_package_passes_its_tests(self):
        site = self.folder / "site"
        shutil.copytree(ROOT / "python/loyd", site / "loyd")
        shutil.copy(RELEASE / "libloyd.so", site / "loyd")
        self.call(python_with_numpy(), *PYTHON_TESTS, PYTHONPATH=site, LOYD=RELEASE / "loyd")
        print(self.errors, file=sys.stderr)  # for the list of skipped tests
