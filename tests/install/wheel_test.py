"""Runs the tests in tests/python on the package as a wheel has it."""

import subprocess
import sys
import zipfile

from install_case import RELEASE, ROOT, InstallCase


def python_with_numpy():
    for python in (sys.executable, "/usr/bin/python3"):
        if subprocess.run([python, "-c", "import numpy"], capture_output=True).returncode == 0:
            return python
    raise AssertionError("no Python has numpy")


class WheelTest(InstallCase):
    def test_the_python_package_passes_its_tests(self):
        self.call(sys.executable, ROOT / "python/backend/backend.py", RELEASE, ".")
        (wheel,) = self.folder.glob("*.whl")
        with zipfile.ZipFile(wheel) as archive:
            archive.extractall(self.folder / "site")
        words = ["-m", "unittest", "discover", "-v", "-s", ROOT / "tests/python", "-p", "*_test.py"]
        self.call(
            python_with_numpy(), *words, PYTHONPATH=self.folder / "site", LOYD=RELEASE / "loyd"
        )
        print(self.errors, file=sys.stderr)  # for the list of skipped tests
