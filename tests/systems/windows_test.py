"""The Windows build: what it needs and offers, and that it computes just what Linux's does."""

import json
import re
import subprocess
import tempfile
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = ROOT / "build" / "windows"

# Both run on the tests' clock, so on one thread they decide alike.
LINUX = [ROOT / "build/release/tests/loyd"]
WINDOWS = [ROOT / "scripts/wine", BUILD / "tests/loyd.exe"]

BOARD = "1 3 5 6/0 13 14 9/11 4 8 12/10 7 15 2"
HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"
EASY_5X5 = "1 2 3 9 4/6 12 7 14 5/11 0 8 15 10/17 22 13 18 20/16 21 23 19 24"


def inspect(tool, *words):
    return subprocess.check_output([f"x86_64-w64-mingw32-{tool}", *words], text=True, cwd=BUILD)


class BinariesTest(unittest.TestCase):
    def test_only_the_systems_dlls_are_needed(self):
        for name in ("loyd.exe", "loyd.dll"):
            needed = re.findall(r"DLL Name: (\S+)", inspect("objdump", "-p", name))
            self.assertIn("KERNEL32.dll", needed)
            self.assertLessEqual(set(needed), {"ADVAPI32.dll", "KERNEL32.dll", "msvcrt.dll"})

    def test_both_libraries_offer_just_the_listed_symbols(self):
        listed = sorted((ROOT / "packaging/symbols.txt").read_text().split())
        names = inspect("objdump", "-p", "loyd.dll").split("[Ordinal/Name Pointer] Table\n")[1]
        self.assertEqual(re.findall(r"\] (\w+)", names.split("\n\n")[0]), listed)
        defined = inspect("nm", "--extern-only", "--defined-only", "libloyd.a")
        self.assertEqual(sorted(re.findall(r" [A-Z] (\S+)", defined)), listed)

    def test_the_vector_kernels_are_there_and_assume_no_aligned_stack(self):
        code = inspect("objdump", "--disassemble", "--no-show-raw-insn", "loyd.dll")
        self.assertTrue("pext" in code and "%ymm" in code)
        self.assertEqual(re.findall(r"vmov(?:dqa|ap[sd]) .*(?:\(.*ymm|ymm.*\().*", code), [])


class LikeLinuxTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.folders = [Path(folder.name, name) for name in ("linux", "windows")]
        for each in self.folders:
            each.mkdir()

    def files(self, folder):
        found = (path for path in folder.rglob("*") if path.is_file())
        return {path.relative_to(folder): path.read_bytes() for path in found}

    def assert_alike(self, *words, swapped=False):
        """Each runs in its own folder or the other's, and must print and leave the same."""
        answers = []
        for command, folder in zip((LINUX, WINDOWS), self.folders[:: -1 if swapped else 1]):
            line = [*command, *words, "--json", "--threads", "1", "--tables", "tables"]
            done = subprocess.run(line, cwd=folder, capture_output=True, text=True, timeout=500)
            self.assertTrue(done.stdout, done.stderr)
            self.assertNotIn("rebuilt", done.stderr)
            answers.append([json.loads(text) for text in done.stdout.splitlines()])
        self.assertEqual(*answers)
        linux, windows = map(self.files, self.folders)
        self.assertEqual(linux.keys(), windows.keys())
        self.assertEqual([path for path in linux if linux[path] != windows[path]], [])
        return answers[0][-1]

    def test_tables_and_node_counts_of_each_kernel(self):
        for board, heuristic in (
            (BOARD, "6-6-3"),
            (BOARD, "max(5-5-5,walking-distance)"),
            (EASY_5X5, "disjoint(1-4/5-8/9-12/13-16/17-20/21-24)"),
        ):
            for swapped in (False, True):
                answer = self.assert_alike(
                    "solve", board, "--heuristic", heuristic, swapped=swapped
                )
                self.assertTrue(answer["optimal"] and answer["nodes"])
        self.assertTrue(self.files(self.folders[0]))

    def test_a_checkpoint_goes_on_under_the_other(self):
        words = ["solve", HARDEST, "--heuristic", "5-5-5", "--checkpoint", "saved", "--time"]
        first = self.assert_alike(*words, "0.2")
        self.assertIn(Path("saved"), self.files(self.folders[0]))
        second = self.assert_alike(*words, "0.2", swapped=True)
        self.assertGreater(second["nodes"], first["nodes"])

    def test_the_cube_and_a_defined_puzzle(self):
        self.assert_alike("cube", "solve", "R U F' L2 D B' R2 U'", "--optimal")
        self.assert_alike("puzzle", "solve", "2x2x2", "R U F' U2 R' F R2 U' F2")

    def test_a_seed_gives_the_same(self):
        seeded = ["--seed", "7", "--count", "3"]
        self.assert_alike("scramble", "--size", "5x5", *seeded)
        self.assert_alike("scramble", "--distance", "30", *seeded)
        self.assert_alike("cube", "scramble", *seeded)
        self.assert_alike("puzzle", "scramble", "2x2x2", *seeded)
