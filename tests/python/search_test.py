"""loyd.search, judged by Bellman and Ford's algorithm on seeded graphs."""

import itertools
import math
import random
import tracemalloc
import unittest
import weakref
from fractions import Fraction

import numpy

import loyd

EXACT = ("astar", "branch-and-bound", "ida", "auto", "bidirectional")
INEXACT = ("weighted-astar", "best-first", "beam")
BLIND = ("bfs", "dfs", "iterative-deepening")


class Digraph:
    """Its states are text, and the start is "0"."""

    def __init__(self, seed, costs):
        self.random = random.Random(seed)
        states = [str(number) for number in range(14)]
        self.costs = {
            (a, b): self.random.choice(costs) for a in states for b in self.random.sample(states, 2)
        }
        self.goals = self.random.sample(states, 2)
        self.left = {state: 0 if state in self.goals else math.inf for state in states}
        for _ in states:
            for (a, b), cost in self.costs.items():
                self.left[a] = min(self.left[a], cost + self.left[b])

    def search(self, estimate, method, **options):
        return loyd.search(
            "0",
            lambda state: ((b, cost) for (a, b), cost in self.costs.items() if a == state),
            self.goals.__contains__,
            estimate,
            method,
            goals=self.goals,
            predecessors=lambda state: [(a, c) for (a, b), c in self.costs.items() if b == state],
            **options,
        )


def count_up(state):
    yield state + 1, 1
    yield state * 2, 1


def never(state):
    return False


class GraphsTest(unittest.TestCase):
    def judge(self, graph, estimate, method, **options):
        """The route, if there is one."""
        least = graph.left["0"]
        if least == math.inf:
            with self.assertRaisesRegex(loyd.UnsolvableError, "no goal"):
                graph.search(estimate, method, **options)
            return None
        route = graph.search(estimate, method, **options)
        steps = [graph.costs[step] for step in zip(route.path, route.path[1:])]
        self.assertEqual((route.path[0], route.cost, route.length), ("0", sum(steps), len(steps)))
        self.assertIn(route.path[-1], graph.goals)
        self.assertLessEqual(route.lower_bound, least)
        self.assertEqual(route.optimal, route.cost == route.lower_bound)
        return route

    def test_every_method(self):
        """The fractions are exact in binary, and too fine for JSON."""
        for seed in range(40):
            graph = Digraph(seed, (range(6), [1], [0.5, 1 + 2**-30, 2**-25, 3.0])[seed % 3])
            below = {s: left * graph.random.choice([0.25, 1]) for s, left in graph.left.items()}
            for estimate in (None, below.get):
                for method in EXACT + INEXACT + BLIND:
                    with self.subTest(seed=seed, method=method):
                        route = self.judge(graph, estimate, method, admissible=True)
                        if route and (method in EXACT or seed % 3 == 1 and method == "bfs"):
                            self.assertTrue(route.optimal)
                        if route and method == "weighted-astar":
                            self.assertLessEqual(route.cost, 2 * graph.left["0"])
                        if route and route.length:
                            self.assertIs(type(route.cost), float if seed % 3 == 2 else int)

    def test_overestimates_prove_nothing(self):
        dearer = 0
        for seed in range(40):
            graph = Digraph(seed, range(1, 9))
            wild = {state: graph.random.choice([0, 7, 1e9, math.inf]) for state in graph.left}
            routes = [self.judge(graph, wild.get, method) for method in INEXACT]
            routes.append(self.judge(graph, wild.get, "astar", admissible=False))
            for route in filter(None, routes):
                self.assertEqual(route.lower_bound, 0)
                dearer += route.cost > graph.left["0"]
            for method in ("bidirectional", *BLIND):
                self.judge(graph, wild.get, method, admissible=False)
        self.assertGreater(dearer, 0)

    def test_an_estimate_that_proves_nothing_still_steers(self):
        def steps(point):
            return [(point + step, 1) for step in (1, -1, 1j, -1j)]

        for method in ("astar", "weighted-astar", "best-first"):
            route = loyd.search(
                0j, steps, (20 + 0j).__eq__, lambda p: 5 * abs(p - 20), method, admissible=False
            )
            self.assertEqual((route.cost, route.expanded), (20, 20))

    def test_iterations(self):
        route = loyd.search(0, lambda n: [(n + 1, 2**-30)], (2).__eq__, method="ida", plain=True)
        self.assertEqual([each["bound"] for each in route.iterations], [0, 2**-30, 2**-29])
        self.assertEqual(sum(each["nodes"] for each in route.iterations), route.nodes)

    def test_kinds_of_cost(self):
        for cost, wanted in ((numpy.int8(100), 200), (Fraction(1, 4), 0.5), (2**50, 2**51)):
            route = loyd.search(0, lambda n: [(n + 1, cost)], (2).__eq__)
            self.assertEqual((route.cost, type(route.cost)), (wanted, type(wanted)))


class LimitsTest(unittest.TestCase):
    def test_each_has_its_reason(self):
        for reason, options in (
            ("nodes", {"max_nodes": 50}),
            ("time", {"time": 0.01}),
            ("depth", {"method": "dfs", "depth": 3}),
        ):
            with self.assertRaisesRegex(loyd.LimitError, reason) as caught:
                loyd.search(1, count_up, never, **options)
            self.assertEqual(caught.exception.result.reason, reason)

    def test_what_was_found_comes_with_a_limit(self):
        with self.assertRaisesRegex(loyd.LimitError, "unproven") as caught:
            loyd.search(1, count_up, (4).__eq__, method="dfs", optimal=True)
        self.assertEqual(caught.exception.result.path, [1, 2, 3, 4])

    def test_states_count_against_memory(self):
        def steps(state):
            yield (int.from_bytes(state, "little") + 1).to_bytes(20000, "little"), 1

        self.addCleanup(tracemalloc.stop)
        for method in ("astar", "dfs"):
            tracemalloc.start()
            with self.assertRaisesRegex(loyd.LimitError, "memory"):
                loyd.search(b"", steps, never, method=method, memory="24M", max_nodes=5000)
            self.assertLess(tracemalloc.get_traced_memory()[1], 24 << 20)
            tracemalloc.stop()

    def test_endlessly_many_steps_end_at_a_limit(self):
        def large(_):
            return ((bytes(20000 + i), 1) for i in itertools.count())

        with self.assertRaisesRegex(loyd.LimitError, "memory"):
            loyd.search(b"", large, never, memory="24M")
        with self.assertRaisesRegex(loyd.LimitError, "time; the cost is at least 0"):
            loyd.search(0, lambda _: itertools.repeat((0, 1)), never, time=0.02)

    def test_states_are_let_go(self):
        aside = frozenset("aside")
        kept, pairs = weakref.ref(aside), [(aside, 5), ("goal", 1)]
        loyd.search("start", lambda state: pairs, lambda state: state == "goal")
        del aside, pairs[:]
        self.assertIsNone(kept())


class ErrorsTest(unittest.TestCase):
    def test_bad_steps(self):
        for pairs, kind, message in (
            (None, ValueError, r"successors\('a'\) gave None"),
            (["bc"], ValueError, r"gave 'bc'; a step is a \(state, cost\) pair"),
            ([("b", 1, "move")], ValueError, "pair"),
            ([(["b"], 1)], TypeError, r"hashable.*\['b'\]"),
            *(([("b", cost)], ValueError, "from 0 up") for cost in (-1, math.nan, "1", None, 1j)),
        ):
            with self.assertRaisesRegex(kind, message):
                loyd.search("a", lambda state: pairs, never)

    def test_bad_estimates_and_options(self):
        for options, message in (
            ({"estimate": lambda n: -1}, r"estimate\(1\) gave -1"),
            ({"estimate": lambda n: math.nan, "method": "beam"}, "gave nan"),
            ({"estimate": lambda n: 9 * (n != 4)}, "is 9, where .* for 2.*admissible=False"),
            ({"estimate": abs, "admissible": False, "method": "ida"}, "not admissible needs"),
            ({"method": "greedy"}, "only for sliding tiles"),
            ({"method": "bidirectional"}, "goals and predecessors"),
            ({"method": "bidirectional", "goals": [3], "predecessors": count_up}, "goal test"),
            ({"width": 3}, 'width= needs method="beam"'),
        ):
            with self.assertRaisesRegex(ValueError, message):
                loyd.search(1, count_up, (4).__eq__, **options)

    def test_exceptions_reach_the_caller(self):
        def failing(function):
            def call(state):
                if state >= 5:
                    raise KeyboardInterrupt(state)
                return function(state)

            return call

        sound = {"successors": count_up, "is_goal": never, "estimate": lambda state: 0}
        for name, function in sound.items():
            for method in ("astar", "ida", *INEXACT, *BLIND):
                with self.assertRaises(KeyboardInterrupt):
                    loyd.search(1, **{**sound, name: failing(function)}, method=method)
        self.assertEqual(loyd.search(1, count_up, (10).__eq__).path, [1, 2, 4, 5, 10])
