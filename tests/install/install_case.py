"""Installs into temporary places, and works from a folder that is not the checkout."""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
import zipfile
from importlib import metadata
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
RELEASE = ROOT / "build" / "release"
WHEEL_TOOLS = ROOT / "build" / "wheel-tools"
PYTHON_TESTS = ["-m", "unittest", "discover", "-v", "-s", ROOT / "tests/python", "-p", "*_test.py"]

# Korf's twelfth board, turned to have the blank last.
BOARD, LENGTH = "1 3 5 6/0 13 14 9/11 4 8 12/10 7 15 2", 45


class InstallCase(unittest.TestCase):
    """The tests of a class share a folder."""

    @classmethod
    def setUpClass(cls):
        folder = tempfile.TemporaryDirectory()
        cls.addClassCleanup(folder.cleanup)
        cls.folder = Path(folder.name)
        foreign = ("MAKE", "MFLAGS", "PYTHON", "PIP_", "GIT_")
        cls.environment = {k: v for k, v in os.environ.items() if not k.startswith(foreign)}
        cls.environment["LOYD_TABLES"] = str(cls.folder / "tables")
        cls.environment["PYTHONDONTWRITEBYTECODE"] = "1"
        cls.environment["CMAKE_BUILD_TYPE"] = "Debug"  # the quickest to compile

    @classmethod
    def call(cls, *words, text="", code=0, **environment):
        done = subprocess.run(
            [str(word) for word in words],
            input=text,
            text=True,
            capture_output=True,
            cwd=cls.folder,
            env={name: str(value) for name, value in {**cls.environment, **environment}.items()},
            timeout=600,
        )
        if done.returncode != code:
            raise AssertionError(
                f"{words} exited with {done.returncode}\n{done.stdout[-3000:]}{done.stderr[-6000:]}"
            )
        cls.errors = done.stderr
        return done.stdout

    @classmethod
    def make(cls, *words):
        return cls.call("make", "-C", ROOT, f"BUILD={RELEASE}", *words)

    @staticmethod
    def made(pattern):
        (path,) = (RELEASE / "dist").glob(pattern)
        return path

    @classmethod
    def replace_pypi(cls):
        """From now on pip finds the build backend, and all else, among conda-forge's packages."""
        cls.make("wheel-tools")
        index = cls.folder / "index"
        index.mkdir()
        site = next(WHEEL_TOOLS.glob("lib/python3*/site-packages"))
        for package in metadata.distributions(path=[str(site)]):
            name = f"{package.metadata['Name'].replace('-', '_')}-{package.version}"
            with zipfile.ZipFile(index / f"{name}-py3-none-any.whl", "w") as wheel:
                for file in package.files:
                    if file.parts[0] != ".." and file.suffix != ".pyc" and file.locate().exists():
                        wheel.write(file.locate(), file)
        cls.environment.update(PIP_NO_INDEX=1, PIP_FIND_LINKS=index, PIP_NO_CACHE_DIR=1)

    @classmethod
    def copy_sources(cls, name):
        built = shutil.ignore_patterns("build", "node_modules", ".git", "__pycache__")
        return shutil.copytree(ROOT, cls.folder / name, ignore=built)

    @staticmethod
    def write_program(path, script):
        path.parent.mkdir(exist_ok=True)
        path.write_text(f"#!/bin/sh\n{script}\n")
        path.chmod(0o755)

    def assert_command_solves(self, *command, options=()):
        answer = json.loads(self.call(*command, "solve", BOARD, "--json", *options))
        self.assertEqual((answer["length"], answer["optimal"]), (LENGTH, True))

    def assert_example_solves(self, program, **environment):
        self.assertIn(f"{LENGTH} moves, proven shortest", self.call(program, BOARD, **environment))
