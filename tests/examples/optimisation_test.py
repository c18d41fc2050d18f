"""The knapsack and travelling-salesman examples, against exhaustive search."""

import itertools
import math
import random
import re
import unittest

from running import lines, run

UNPROVEN = [
    ["--method", "beam", "--width", 1],
    ["--method", "weighted-astar", "--weight", 3],
    ["--method", "dfs"],
]


def text_of(rows):
    return lines(" ".join(map(str, row)) for row in rows)


class ExampleTest(unittest.TestCase):
    def answer(self, rows, *options):
        """The total, its bound, and what the numbers after them pick from the rows."""
        code, out, err = run(self.program, *options, text=text_of(rows))
        self.assertEqual((code, err), (0, ""))
        total, bound, numbers = re.fullmatch(
            r"\w+ (\S+)(?:, of at \w+ (\S+))?:(.*)\n", out
        ).groups()
        return float(total), float(bound or total), [int(each) for each in numbers.split()]

    def assert_refused(self, text, words, *options, code=2):
        answer = run(self.program, *options, text=text)
        self.assertEqual(answer[:2], (code, ""), text[:50])
        self.assertIn(words, answer[2])


class KnapsackTest(ExampleTest):
    program = "examples/knapsack"

    def pack(self, capacity, items, *options):
        value, bound, numbers = self.answer([[capacity], *items], *options)
        self.assertEqual(numbers, sorted(set(numbers)))
        self.assertEqual(sum(items[n - 1][0] for n in numbers), value)
        self.assertLessEqual(sum(items[n - 1][1] for n in numbers), capacity)
        return value, bound

    def test_the_best_of_all_subsets(self):
        for seed in range(60):
            draw, most = random.Random(seed).randint, [5, 100, 9 * 10**8][seed % 3]
            weights = [draw(1, most) for _ in range(seed % 13)]
            items = [(w + most // 10 if seed % 2 else draw(1, most), w) for w in weights]
            capacity, subsets = draw(0, sum(weights)), [(0, 0)]
            for value, weight in items:
                subsets += [(v + value, w + weight) for v, w in subsets]
            best = max(value for value, weight in subsets if weight <= capacity)
            self.assertEqual(self.pack(capacity, items), (best, best))
            value, bound = self.pack(capacity, items, *UNPROVEN[seed // 20])
            self.assertTrue(value <= best <= bound)

    def test_many_items_against_dynamic_programming(self):
        draw, best = random.Random(1).randint, [0] * 1001
        items = [(draw(1, 50), draw(1, 20)) for _ in range(200)]
        for value, weight in items:
            best[weight:] = [max(a, b + value) for a, b in zip(best[weight:], best)]
        self.assertEqual(self.pack(1000, items), (best[-1], best[-1]))

    def test_comments_and_a_spreadsheets_marks(self):
        text = '\ufeff# capacity\r\n50,\r\n\r\n"60",10\r\n100;20 # tent\r\n120\t30'
        self.assertEqual(run(self.program, text=text), (0, "value 220: 2 3\n", ""))

    def test_bad_input_is_refused_with_its_line(self):
        for bad in ["", "3 50", "-1", "1.5", "1e16", "ten"]:
            self.assert_refused(bad, "stdin:1: expected the capacity")
        for bad in ["1", "1 2 3", "1 0", "1.5 2", "1 2kg", "1-2", "nan 1", "1 1000000001"]:
            self.assert_refused(f"9\n\n{bad}\n", "stdin:3: expected an item's value and weight")
        self.assert_refused("9\n" + "1 1\n" * 100001, "stdin:100002: expected at most 100,000")
        self.assert_refused("9" + " " * 999 + "9\n", "stdin:1: expected UTF-8")

    def test_bad_options_are_refused(self):
        self.assert_refused("9", "< FILE, but found items.txt", "items.txt")
        self.assert_refused("9", "astar", "--method", "best")
        self.assert_refused("9", "predecessors", "--method", "bidirectional")


class SalesmanTest(ExampleTest):
    program = "examples/salesman"

    def travel(self, cities, *options):
        length, bound, numbers = self.answer(cities, *options)
        self.assertEqual(sorted(numbers), list(range(1, len(cities) + 1)))
        self.assertAlmostEqual(self.length([cities[n - 1] for n in numbers]), length, 5)
        return length, bound

    def length(self, tour):
        return sum(map(math.dist, tour, tour[1:] + tour[:1]))

    def test_the_shortest_of_all_tours(self):
        for seed in range(48):
            generator = random.Random(seed)
            draw, most = (generator.uniform, 100) if seed % 3 else (generator.randint, 1)
            cities = [(draw(-most, most), draw(-most, most)) for _ in range(1 + seed % 8)]
            orders = itertools.permutations(cities[1:])
            best = min(self.length([cities[0], *order]) for order in orders)
            for found in self.travel(cities):
                self.assertAlmostEqual(found, best, 5)
            length, bound = self.travel(cities, *UNPROVEN[seed // 16])
            self.assertTrue(bound - 1e-6 <= best <= length + 1e-6)

    def test_the_most_cities_on_a_circle(self):
        corners = [(math.cos(i * math.tau / 64), math.sin(i * math.tau / 64)) for i in range(64)]
        length, _ = self.travel(random.Random(1).sample(corners, 64))
        self.assertAlmostEqual(length, self.length(corners))

    def test_bad_input_and_limits_are_reported(self):
        for bad in ["1", "1 2 3", "1,5;2,5", "x y", "#N/A,1", "inf 0", "0 -2e9"]:
            self.assert_refused(f"0 0\n{bad}\n", "stdin:2: expected a city's x and y")
        self.assert_refused("", "stdin:1: expected a city's x and y")
        self.assert_refused("0 0\n" * 65, "stdin:65: expected at most 64 cities")
        self.assert_refused("0 0\n" * 9, "stopped by a limit: nodes", "--max-nodes", 9, code=3)
