"""Other CPUs, under qemu."""

import json
import platform
import unittest

from install_case import RELEASE, ROOT, InstallCase

NATIVE = [RELEASE / "loyd"]
ARM = ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu", ROOT / "build/aarch64/loyd"]
HEURISTIC = ["--heuristic", "max(5-5-5,walking-distance)"]


class CpusTest(InstallCase):
    def files(self, folder):
        return {
            path.name: (path.read_bytes(), path.stat().st_mtime_ns)
            for path in (self.folder / folder).iterdir()
        }

    def test_tables_are_the_same_and_load_on_the_other(self):
        built = []
        for builder, reader, folder in ((ARM, NATIVE, "arm"), (NATIVE, ARM, "native")):
            self.call(*builder, "table", "build", "--tables", folder, *HEURISTIC)
            before = self.files(folder)
            self.assert_command_solves(*reader, options=["--tables", folder, *HEURISTIC])
            self.assertEqual((self.files(folder), self.errors), (before, ""))
            built.append({name: data for name, (data, _) in before.items()})
        self.assertTrue(built[0] and built[0] == built[1])

    def test_a_seed_gives_the_same_boards(self):
        words = ["scramble", "--seed", 7, "--count", 3, "--distance", 30]
        self.assertEqual(self.call(*ARM, *words), self.call(*NATIVE, *words))

    def test_make_needs_only_the_name_of_a_cross_compiler(self):
        words = ["install", f"BUILD={self.folder}/build", f"PREFIX={self.folder}/cross"]
        self.call("make", "-C", ROOT, *words, CC="aarch64-linux-gnu-gcc")
        self.assert_command_solves(*ARM[:-1], "cross/bin/loyd")

    @unittest.skipUnless(platform.machine() == "x86_64", "this is another kind of CPU")
    def test_the_oldest_x86_64_runs_it(self):
        old = ["qemu-x86_64", "-cpu", "qemu64", *NATIVE]
        self.assert_command_solves(*old, options=["--heuristic", "5-5-5"])
        self.assertIn("3 moves, proven", self.call(*old, "cube", "solve", "R U F", "--optimal"))
        board = self.call(*old, "scramble", "--size", "6x6", "--seed", 1)
        self.assertEqual(
            json.loads(self.call(*old, "solve", board, "--time", 0.2, "--json"))["status"], "solved"
        )
