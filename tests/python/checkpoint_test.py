"""Each call with a checkpoint is a whole run: it resumes from the file, and then lets go of it."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import loyd

FAR = "8 6 7/2 5 4/3 0 1"  # 31 moves, the most on 3x3
NEAR = "1 2 3/4 5 6/0 7 8"
HARDEST = "0 12 9 13/15 11 10 14/3 7 2 5/4 8 6 1"


class CheckpointTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.file = Path(folder.name) / "saved пазл 🧩"  # in no code page of Windows

    def command(self, *words):
        words = [os.environ["LOYD"], *words, "--json", "--checkpoint", self.file]
        return json.loads(subprocess.run(words, stdout=subprocess.PIPE).stdout.splitlines()[-1])

    def assert_let_go(self):
        self.assertEqual(list(self.file.parent.iterdir()), [self.file])

    def assert_resumes(self, call):
        first = call()
        self.assert_let_go()
        saved = self.file.read_bytes()
        again = call()
        self.assertEqual(self.file.read_bytes(), saved)
        return first, again

    def test_solve(self):
        first, again = self.assert_resumes(lambda: loyd.solve(FAR, checkpoint=self.file))
        self.assertEqual((again.length, again.nodes), (31, first.nodes))

    def test_hint(self):
        first, again = self.assert_resumes(lambda: loyd.hint(FAR, checkpoint=self.file))
        self.assertEqual(again.best, first.best)

    def test_distances(self):
        both = self.assert_resumes(lambda: loyd.distances([FAR, NEAR], checkpoint=self.file))
        self.assertEqual(both, ([31, 2], [31, 2]))

    def test_cube(self):
        first, again = self.assert_resumes(
            lambda: loyd.cube.solve("R U2 F' L D", optimal=True, checkpoint=self.file)
        )
        self.assertEqual((again.length, again.nodes), (5, first.nodes))

    def test_the_command_takes_turns_with_python(self):
        first = loyd.solve(FAR, checkpoint=self.file)
        self.assertEqual(self.command("solve", FAR)["nodes"], first.nodes)
        self.file.unlink()
        made = self.command("solve", NEAR)
        self.assertEqual(loyd.solve(NEAR, checkpoint=self.file).nodes, made["nodes"])

    def test_other_boards_are_refused_and_the_file_kept(self):
        loyd.solve(FAR, checkpoint=self.file)
        saved = self.file.read_bytes()
        self.assertRaisesRegex(ValueError, "other boards", loyd.solve, NEAR, checkpoint=self.file)
        self.assert_let_go()
        self.assertEqual(self.file.read_bytes(), saved)

    def test_a_call_that_raises_has_saved(self):
        options = {"heuristic": "manhattan", "checkpoint": self.file}
        for kind in (KeyboardInterrupt, ZeroDivisionError):

            def stop(done, total):
                if done:
                    raise kind()

            with self.assertRaises(kind):
                loyd.distances(
                    ["1 2 3 4/5 6 7 8/9 10 11 12/13 14 0 15", HARDEST], progress=stop, **options
                )
            self.assert_let_go()
        with self.assertRaisesRegex(ValueError, "other boards"):
            loyd.solve(HARDEST, time=0, **options)

    def test_a_limit_is_taken_up_again(self):
        nodes = []
        for _ in range(3):
            with self.assertRaises(loyd.LimitError) as caught:
                loyd.solve(
                    HARDEST, heuristic="manhattan", optimal=True, time=0, checkpoint=self.file
                )
            self.assert_let_go()
            nodes.append(caught.exception.result.nodes)
        self.assertEqual(nodes, sorted(set(nodes)))
