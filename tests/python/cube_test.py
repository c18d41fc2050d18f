"""loyd.cube, judged by known states and by the command."""

import os
import subprocess
import unittest

import loyd

AFTER_R = "UUFUUFUUFRRRRRRRRRFFDFFDFFDDDBDDBDDBLLLLLLLLLUBBUBBUBB"
FLIPPED = "UUUUURUUURURRRRRRRFFFFFFFFFDDDDDDDDDLLLLLLLLLBBBBBBBBB"


class CubeTest(unittest.TestCase):
    def test_a_short_scramble_is_proven(self):
        solution = loyd.cube.solve("R U2 F’", optimal=True)
        self.assertEqual((solution.moves, solution.length, solution.optimal), ("F U2 R'", 3, True))
        self.assertIsNone(solution._repr_svg_())

    def test_many_cubes_are_answered_in_order(self):
        cross = loyd.cube.solve("R U", goal="cross")
        solutions = loyd.cube.solve_many(["R U2 F'", cross, AFTER_R], optimal=True)
        self.assertEqual([each.moves for each in solutions], ["F U2 R'", cross.moves, "R'"])
        self.assertEqual(loyd.cube.solve_many([]), [])

    def test_among_many_a_limit_is_kept_and_an_error_is_named(self):
        solutions = loyd.cube.solve_many([loyd.cube.scramble(seed=1), "R"], optimal=True, time=0)
        self.assertEqual([each.status for each in solutions], ["limit", "solved"])
        self.assertRaisesRegex(ValueError, r"cubes\[1\]", loyd.cube.solve_many, ["R", "Q", "U"])
        self.assertRaises(loyd.UnsolvableError, loyd.cube.solve_many, ["R", FLIPPED])
        self.assertRaises(TypeError, loyd.cube.solve_many, "R U")

    def test_a_drawn_scramble_bounds_its_solution(self):
        made = loyd.cube.scramble(seed=1)
        solution = loyd.cube.solve(made, memory="7M")  # too little to search
        self.assertEqual(solution.length, len(made.scramble.split()))

    def test_results_stand_for_their_cubes(self):
        made = loyd.cube.scramble()
        solution = loyd.cube.solve(made, time=0.05)
        self.assertTrue(loyd.cube.verify(solution).solved)
        self.assertTrue(loyd.cube.verify(made.scramble, solution.moves).solved)
        self.assertEqual(loyd.cube.scramble(seed=made.seed).cube, made.cube)

    def test_moves_that_fail_are_no_error(self):
        replayed = loyd.cube.verify("R2", "R'")
        self.assertEqual((replayed.solved, replayed.end), (False, AFTER_R))

    def test_a_seed_gives_the_scrambles_of_the_command(self):
        words = [os.environ["LOYD"], "cube", "scramble", "--count", "3", "--seed", "5"]
        self.assertEqual(
            [each.scramble for each in loyd.cube.scramble(count=3, seed=5)],
            subprocess.check_output(words, text=True).splitlines(),
        )

    def test_a_result_keeps_its_rules(self):
        solution = loyd.cube.solve(
            "U R2 U", goal="f2l", generators=["R", "U"], metric="qtm", all=True, optimal=True
        )
        self.assertEqual((solution.solutions, solution.complete), (["U' R R", "U' R' R'"], True))
        replayed = loyd.cube.verify(solution)
        self.assertEqual((replayed.solved, replayed.length, replayed.goal), (True, 3, "f2l"))
        self.assertEqual(loyd.cube.verify(solution, "F").status, "illegal")
        made = loyd.cube.scramble(generators="R,U")
        self.assertEqual(loyd.cube.solve(made, goal=made).moves, "")

    def test_errors(self):
        self.assertRaisesRegex(loyd.UnsolvableError, "cube .* flipped", loyd.cube.solve, FLIPPED)
        self.assertRaises(loyd.UnsolvableError, loyd.cube.verify, FLIPPED, "R")
        self.assertRaisesRegex(ValueError, "column 3", loyd.cube.solve, "R Q")
        self.assertRaisesRegex(ValueError, "no moves", loyd.cube.verify, "R")
        self.assertRaisesRegex(ValueError, "not cross", loyd.cube.solve, "R", goal="first")
        self.assertRaisesRegex(ValueError, "size does not", loyd.cube.solve, "R", size=3)
        self.assertRaises(loyd.UnsolvableError, loyd.cube.solve, "F", generators="R,U")
        self.assertRaises(TypeError, loyd.cube.solve, loyd.scramble(3))
