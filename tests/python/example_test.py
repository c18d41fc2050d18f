"""examples/learn_heuristic.py, at a tiny size."""

import subprocess
import sys
import unittest
from pathlib import Path

EXAMPLE = Path(__file__).parents[2] / "examples/learn_heuristic.py"


class ExampleTest(unittest.TestCase):
    def test_the_network_learns_what_manhattan_distance_misses(self):
        words = "--boards 1000 --steps 100 --tests 20 --walk 100 --against manhattan".split()
        printed = subprocess.check_output([sys.executable, EXAMPLE, *words], text=True)
        title, _, *rows = (line.replace("%", "").replace(",", "") for line in printed.splitlines())
        named, learned = ([float(figure) for figure in row.split()[1:]] for row in rows)
        shortest = float(title.split()[-1])
        self.assertLess(learned[0], named[0])
        self.assertEqual(named[1], 0)
        self.assertTrue(shortest <= named[-1] <= 1.25 * shortest and shortest <= learned[-1])
