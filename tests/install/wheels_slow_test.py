"""The wheels of `make dist`, each installed by the pip of a Python for its platform."""

import json
import platform
import shutil
import unittest

from install_case import PYTHON_TESTS, RELEASE, ROOT, WHEEL_TOOLS, InstallCase

PROVE = """
import json, loyd
print(json.dumps(loyd.solve(loyd.scramble("4x4", seed=7), heuristic="5-5-5").fields))
"""


def sysroot(processor):
    return WHEEL_TOOLS / f"{processor}-conda-linux-gnu/sysroot"


class WheelsTest(InstallCase):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        cls.npm_package = RELEASE / "dist/loyd-solver-0.0.0.tgz"
        cls.npm_package.parent.mkdir(exist_ok=True)
        cls.npm_package.touch()
        cls.addClassCleanup(cls.npm_package.unlink)
        cls.make("dist")

    def fetch_python(self, subdir, *packages):
        folder = ROOT / f"build/python-{subdir}"
        words = [folder, "--platform", subdir, "pip", *packages]
        self.call(ROOT / "scripts/fetch-conda", *words, CONDA_OVERRIDE_GLIBC="2.28")
        return folder

    def check_wheel(self, tag, runner, python, command):
        """Returns the folder that it is installed in."""
        site, wheel = self.folder / f"{tag} для", self.made(f"*-py3-none-{tag}.whl")
        self.call(*runner, python, "-m", "pip", "install", "--no-index", "--target", site, wheel)

        tables = self.folder / f"tables-{tag}"
        printed = self.call(*runner, python, "-c", PROVE, PYTHONPATH=site, LOYD_TABLES=tables)
        imported = json.loads(printed)
        solve = ["solve", imported["board"], "--heuristic", "5-5-5", "--json"]
        commanded = json.loads(self.call(*runner, site / "bin" / command, *solve))
        native = json.loads(self.call(RELEASE / "loyd", *solve))
        for answer in (imported, commanded):
            self.assertEqual((answer["length"], answer["optimal"]), (native["length"], True))
            self.call(RELEASE / "loyd", "verify", text=json.dumps(answer))
        return site

    def check_manylinux(self, processor, runner, python):
        tag = f"manylinux_2_28_{processor}"
        verdict = self.call(WHEEL_TOOLS / "bin/auditwheel", "show", self.made(f"*-{tag}.whl"))
        self.assertIn(f'following platform tag: "{tag}"', " ".join(verdict.split()))
        script = "import os; print(os.confstr('CS_GNU_LIBC_VERSION'))"
        self.assertEqual(self.call(*runner, python, "-c", script), "glibc 2.28\n")
        self.check_wheel(tag, runner, python, "loyd")

    @unittest.skipUnless(platform.machine() == "x86_64", "this is another kind of CPU")
    def test_x86_64_on_the_old_glibc(self):
        libraries = sysroot("x86_64") / "lib64"
        loader = [libraries / "ld-linux-x86-64.so.2", "--library-path", libraries]
        self.check_manylinux("x86_64", loader, WHEEL_TOOLS / "bin/python")

    def test_aarch64_on_the_old_glibc(self):
        qemu = ["qemu-aarch64", "-L", sysroot("aarch64")]
        python = self.fetch_python("linux-aarch64", "python") / "bin/python"
        self.check_manylinux("aarch64", qemu, python)

    def start_wine(self):
        """A copy of the script has its own prefix, whose server no other test will stop."""
        wine = self.folder / "scripts/wine"
        wine.parent.mkdir()
        shutil.copy(ROOT / "scripts/wine", wine)
        self.addCleanup(self.call, wine, "--stop")
        overrides = r"HKCU\Software\Wine\AppDefaults\python.exe\DllOverrides"
        # Wine 8 lacks functions of the C library that numpy calls; this Python brings Microsoft's.
        # It also lacks some for WMI, which Python does without when it is absent.
        for library, source in (("ucrtbase", "native"), ("wbemprox", "")):
            self.call(wine, "reg", "add", overrides, "/v", f"*{library}", "/d", source, "/f")
        return wine

    @unittest.skipUnless(platform.machine() == "x86_64", "this is another kind of CPU")
    def test_windows_under_wine(self):
        # Older ones are unpacked with both Lib and lib, which Wine takes for one folder.
        python = self.fetch_python("win-64", "python>=3.13", "numpy") / "python.exe"
        wine = self.start_wine()
        site = self.check_wheel("win_amd64", [wine], python, "loyd.exe")
        settings = {"PYTHONPATH": site, "LOYD": site / "bin/loyd.exe"}
        self.call(wine, python, *PYTHON_TESTS, WINEPATH=python.parent / "Library/bin", **settings)

    def test_the_other_packages_are_there(self):
        for pattern in ("loyd-*.tar.gz", "loyd_solver-*.tar.gz", "loyd_*.deb"):
            self.assertGreater(self.made(pattern).stat().st_size, 0)
        self.assertTrue(self.npm_package.exists())
