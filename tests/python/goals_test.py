"""Goals with stars and labels, and costs."""

import unittest
from xml.dom import minidom

import loyd

EASY = "1 2 3/4 5 6/0 7 8"


class GoalsTest(unittest.TestCase):
    def test_partial_goals(self):
        self.assertEqual(loyd.solve(EASY, goal="row").length, 0)
        goal = [["*", "*", "*"], ["*", "*", "*"], [7, "*", "*"]]
        self.assertEqual(loyd.solve(EASY, goal=goal).end, "1 2 3/4 5 6/7 0 8")
        self.assertEqual(loyd.distances([EASY, EASY], goal="fringe"), [1, 1])

    def test_labels_are_text(self):
        board, goal = [["<a>", "<a>"], [0, "é"]], [["<a>", "<a>"], ["é", "_"]]
        solution = loyd.solve(board, goal=goal, costs={"é": 4})
        self.assertEqual((solution.length, solution.rows), (4, board))
        self.assertEqual(solution.boards[-1], [["<a>", "<a>"], ["é", 0]])
        minidom.parseString(solution._repr_svg_())
        with self.assertRaisesRegex(ValueError, "other labels"):
            loyd.distances([board], goal=goal)

    def test_a_result_brings_its_costs(self):
        solution = loyd.solve(EASY, costs={7: 5})
        self.assertEqual((solution.length, solution.metric, solution.costs), (6, "costs", "7:5"))
        self.assertEqual(loyd.verify(solution).length, 6)
        self.assertEqual(loyd.distances([EASY], metric="heavy"), [15])
        with self.assertRaisesRegex(ValueError, "1 to 1000"):
            loyd.solve(EASY, costs={7: 0})
