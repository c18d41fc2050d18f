"""loyd.puzzle, with a puzzle in each of its forms."""

import json
import os
import subprocess
import tempfile
import unittest
from pathlib import Path

import loyd

TEXT = "Set A 4 1\nSolved\nA\n1 2 3 4\nEnd\nMove X\nA\n4 1 2 3\nEnd\n"


def pattern(*pieces):
    return {"A": {"pieces": pieces, "orientation": [0] * 4}}


KPUZZLE = {
    "name": "ring",
    "orbits": [{"orbitName": "A", "numPieces": 4, "numOrientations": 1}],
    "defaultPattern": pattern(0, 1, 2, 3),
    "moves": {"X": {"A": {"permutation": [3, 0, 1, 2], "orientationDelta": [0] * 4}}},
}


class PuzzleTest(unittest.TestCase):
    def setUp(self):
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.file = Path(folder.name) / "ring.tws"

    def test_each_form_of_puzzle_and_position(self):
        self.file.write_text(TEXT)
        for puzzle in TEXT, TEXT.encode(), self.file, str(self.file), KPUZZLE, json.dumps(KPUZZLE):
            for position in "X", pattern(3, 0, 1, 2), "Scramble s\nA\n4 1 2 3\nEnd":
                self.assertEqual(loyd.puzzle.solve(puzzle, position).moves, "X'")

    def test_methods_and_their_options(self):
        found = loyd.puzzle.solve(TEXT, "X", method="iterative-deepening", ties="last")
        self.assertEqual((found.moves, found.nodes, found.expanded), ("X'", 1, 1))
        self.assertEqual([each["bound"] for each in found.iterations], [0, 1])
        with self.assertRaisesRegex(loyd.LimitError, "nodes"):
            loyd.puzzle.solve(TEXT, "X", method="bfs", max_nodes=2)
        with self.assertRaisesRegex(ValueError, "order does not apply"):
            loyd.puzzle.solve(TEXT, "X", method="bfs", order="ULRD")
        with self.assertRaisesRegex(ValueError, "only loyd.solve and loyd.hint take a function"):
            loyd.puzzle.solve(TEXT, "X", method="astar", heuristic=len)
        uncounted = loyd.puzzle.solve(TEXT, "X")
        self.assertEqual((uncounted.expanded, uncounted.iterations), (None, None))

    def test_a_board_leaves_no_method_behind(self):
        loyd.solve("1 2/0 3", method="greedy", heuristic="manhattan")
        self.assertNotIn("expanded", loyd.puzzle.solve(TEXT, "X").fields)

    def test_a_file_is_read_afresh(self):
        for text, positions in (TEXT, "4"), (TEXT.replace("4 1 2 3", "2 1 3 4"), "2"):
            self.file.write_text(text)
            self.assertEqual(loyd.puzzle.info(self.file).positions, positions)

    def test_options(self):
        self.file.write_text("X2")
        for goal in "X'", pattern(1, 2, 3, 0), self.file, loyd.puzzle.solve(TEXT, "X2"):
            self.assertEqual(loyd.puzzle.solve(TEXT, "X", goal=goal).length, 1)
        self.assertEqual(loyd.puzzle.depths(TEXT, metric="qtm").histogram, [1, 2, 1])
        self.assertEqual(loyd.puzzle.info("3x3x3", generators=["R2", "U2"]).positions, "12")
        self.assertEqual(loyd.puzzle.solve("2x2x2", "R U2 F'", all=True).solutions, ["F U2 R'"])
        self.assertEqual(loyd.solve("1 2/0 3").moves, "R")

    def test_results_stand_for_their_positions(self):
        made = loyd.puzzle.scramble("pancake:7")
        solution = loyd.puzzle.solve("pancake:7", made)
        self.assertTrue(loyd.puzzle.verify("pancake:7", solution).solved)
        self.assertFalse(loyd.puzzle.verify("pancake:7", made, solution.moves + " 2F").solved)
        self.assertIsNone(solution._repr_svg_())

    def test_a_seed_gives_the_scrambles_of_the_command(self):
        words = [os.environ["LOYD"], "puzzle", "scramble", "skewb", "--count", "3", "--seed", "5"]
        self.assertEqual(
            [each.scramble for each in loyd.puzzle.scramble("skewb", count=3, seed=5)],
            subprocess.check_output(words, text=True).splitlines(),
        )

    def test_the_built_in_names(self):
        self.assertIn("pancake:N", [each.puzzle for each in loyd.puzzle.built_ins()])

    def test_errors(self):
        solve, refuses = loyd.puzzle.solve, self.assertRaisesRegex
        refuses(loyd.UnsolvableError, "position can't", solve, TEXT, pattern(1, 0, 2, 3))
        refuses(ValueError, "^definition:8: ", solve, TEXT.replace("4 1 2", "1 1 2"), "X")
        refuses(ValueError, "neither a file", solve, "skweb", "R")
        refuses(ValueError, "'Q'", solve, "skewb", "R Q")
        refuses(ValueError, 'metric="mtm" is for boards', solve, "skewb", "R", metric="mtm")
        refuses(ValueError, "size does not apply", solve, "skewb", "R", size=3)
        refuses(ValueError, "generators does not apply", loyd.solve, "1 2/0 3", generators="R")
        self.assertRaises(FileNotFoundError, solve, self.file, "X")
        self.assertRaises(TypeError, solve, 3, "R")
        self.assertRaises(TypeError, solve, "skewb", loyd.scramble(3))
