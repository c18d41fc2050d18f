"""The methods' keywords and counts, and a function as the heuristic."""

import signal
import sys
import threading
import traceback
import unittest

import numpy

import loyd
from package_test import command, every_3x2_board

BOARD = "8 6 7/2 5 4/3 0 1"  # 31 moves
NEAR = "4 1 3/7 2 6/0 5 8"  # 6 moves
ENDLESS = loyd.scramble(7, seed=1)
STEERED = ("astar", "weighted-astar", "best-first", "beam")
TRUTH = every_3x2_board()
SOME = [*TRUTH][1::18]


def manhattan(boards):
    rows, columns = numpy.divmod(numpy.arange(9), 3)
    home_rows, home_columns = numpy.divmod(boards - 1, 3)
    return ((abs(rows - home_rows) + abs(columns - home_columns)) * (boards > 0)).sum(axis=1)


def zeros(boards):
    return numpy.zeros(len(boards))


class KeywordsTest(unittest.TestCase):
    def test_counts_are_those_of_the_command(self):
        for options in (
            {"method": "bfs", "order": "ULRD", "ties": "last"},
            {"method": "dfs", "depth": 8},
            {"method": "iterative-deepening"},
            {"method": "weighted-astar", "weight": 1.5, "batch": 3},
            {"method": "beam", "width": 2, "max_nodes": 1000},
        ):
            flags = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
            (wanted,), result = command("solve", NEAR, *flags), loyd.solve(NEAR, **options)
            for name in ("moves", "nodes", "expanded", "iterations", "peak_open", "peak_closed"):
                self.assertEqual(getattr(result, name), wanted.get(name), (options, name))

    def test_korfs_count(self):
        board = "14 1 9 6/4 8 12 5/7 2 3 0/10 11 13 15"
        result = loyd.solve(board, goal="first", method="ida", plain=True, order="ULRD")
        self.assertEqual(result.nodes, 546343)
        self.assertEqual(sum(each["expanded"] for each in result.iterations), result.expanded)

    def test_limits_and_refusals(self):
        with self.assertRaisesRegex(loyd.LimitError, "nodes"):
            loyd.solve(BOARD, method="bfs", max_nodes=100)
        with self.assertRaisesRegex(ValueError, 'weight= needs method="weighted-astar"'):
            loyd.solve(BOARD, method="bfs", weight=2)
        self.assertIsNone(loyd.solve(BOARD).expanded)


class FunctionTest(unittest.TestCase):
    def test_overestimates_prove_nothing(self):
        random = numpy.random.default_rng(1)
        longer = 0
        for board in SOME:
            own = loyd.estimate(board, "linear-conflict", size="3x2").value
            for method in STEERED:
                result = loyd.solve(
                    board,
                    size="3x2",
                    method=method,
                    batch=2,
                    heuristic=lambda boards: random.choice([0, 30, 1e9, numpy.inf], len(boards)),
                )
                self.assertTrue(loyd.verify(result).solved)
                self.assertEqual((result.lower_bound, result.optimal), (own, result.length == own))
                longer += result.length > TRUTH[board]
        self.assertGreater(longer, 0)

    def test_a_vouched_function_proves(self):
        random = numpy.random.default_rng(2)

        def inconsistent(boards):
            return [TRUTH[tuple(board)] * random.random() for board in boards]

        for board in SOME:
            result = loyd.solve(board, size="3x2", heuristic=inconsistent, admissible=True, batch=3)
            self.assertEqual((result.length, result.optimal), (TRUTH[board], True))
        with self.assertRaisesRegex(ValueError, "overestimates"):
            loyd.solve(NEAR, heuristic=lambda boards: 3 * manhattan(boards), admissible=True)

    def test_it_orders_the_search_as_the_same_heuristic_by_name_does(self):
        for method in ("best-first", "beam"):
            named, own = (
                loyd.solve(BOARD, method=method, heuristic=heuristic, batch=5)
                for heuristic in ("manhattan", manhattan)
            )
            self.assertEqual((own.moves, own.nodes), (named.moves, named.nodes))

    def test_it_may_keep_and_change_its_boards(self):
        kept = []

        def spoil(boards):
            values = manhattan(boards)
            boards *= -1
            kept.append(boards)
            return values

        result = loyd.solve(BOARD, heuristic=spoil, batch=50)
        self.assertEqual(result.moves, loyd.solve(BOARD, heuristic=manhattan, batch=50).moves)
        self.assertEqual(kept[0].tolist(), [[-8, -6, -7, -2, -5, -4, -3, 0, -1]])
        self.assertTrue((numpy.sort(-numpy.concatenate(kept)) == numpy.arange(9)).all())
        self.assertIn(max(map(len, kept)), range(50, 3 * 50 + 1))

    def test_it_may_return_any_array(self):
        class Tensor:
            def __init__(self, values):
                self.values = values

            def __array__(self, dtype=None, copy=None):
                return self.values

        def strided(values):
            return numpy.repeat(values.astype(float), 2)[::2]

        wanted = loyd.solve(BOARD, method="best-first", heuristic=manhattan).moves
        for form in (list, numpy.float32, numpy.uint8, Tensor, strided, lambda v: v.astype(">f8")):
            result = loyd.solve(
                BOARD, method="best-first", heuristic=lambda boards: form(manhattan(boards))
            )
            self.assertEqual(result.moves, wanted)

    def test_it_may_use_loyd(self):
        def exact(boards):
            self.assertIs(threading.current_thread(), threading.main_thread())
            return [loyd.solve(board, heuristic=manhattan).length for board in boards]

        for function in (exact, loyd.distances):
            result = loyd.solve(NEAR, heuristic=function, admissible=True, batch=1, threads=2)
            self.assertEqual((result.length, result.expanded), (6, 6))
        named, own = (
            loyd.solve(BOARD, method="beam", width=20, heuristic=heuristic)
            for heuristic in ("walking-distance", lambda b: loyd.estimates(b, "walking-distance"))
        )
        self.assertEqual(own.moves, named.moves)

    def test_hints_and_all_solutions(self):
        options = {"heuristic": manhattan, "admissible": True}
        self.assertEqual(loyd.hint(BOARD, **options).best, loyd.hint(BOARD).best)
        self.assertEqual(len(loyd.solve(BOARD, all=True, **options).solutions), 40)

    def test_bad_values(self):
        for function, message in (
            (lambda boards: zeros(boards) + numpy.nan, "NaN"),
            (lambda boards: zeros(boards) - 1, "negative"),
            (lambda boards: zeros(boards)[:, None], r"shape \(1, 1\).*shape \(1,\)"),
            (lambda boards: [1], r"shape \(1,\) for a batch of 3"),
            (lambda boards: None, "gave None"),
            (lambda boards: ["1"] * len(boards), "not real numbers"),
        ):
            with self.assertRaisesRegex(ValueError, message):
                loyd.solve(BOARD, heuristic=function)

    def test_a_call_gets_no_more_boards_than_suit_the_memory(self):
        sizes = []

        def measuring(boards):
            sizes.append(boards.nbytes)
            return zeros(boards)

        with self.assertRaisesRegex(loyd.LimitError, "memory"):
            loyd.solve(loyd.scramble(100, seed=1), heuristic=measuring, memory="32M")
        self.assertLess(max(sizes), 2 << 20)

    def test_a_limit_gives_the_bound_in_its_unit(self):
        for metric, amount in ("stm", "1 move"), ("heavy", "a cost of 1"):
            with self.assertRaisesRegex(loyd.LimitError, f"at least {amount}$"):
                loyd.solve(BOARD, method="dfs", metric=metric, max_nodes=5)

    def test_where_it_has_no_meaning(self):
        for call, message in (
            (lambda: loyd.solve(NEAR, admissible=True), "vouches for a function"),
            (lambda: loyd.solve(NEAR, heuristic=zeros, method="ida"), "needs method="),
            (lambda: loyd.solve(NEAR, heuristic=zeros, goal="row"), "stars or labels"),
            (lambda: loyd.solve(NEAR, heuristic=zeros, metric="mtm"), "^a search with a function"),
            (lambda: loyd.solve(NEAR, method="bfs", metric="mtm"), "^the method bfs counts"),
            (lambda: loyd.estimate(NEAR, zeros), "only loyd.solve and loyd.hint"),
            (lambda: loyd.distances([NEAR], heuristic=zeros), "only loyd.solve and loyd.hint"),
            (lambda: loyd.label([NEAR], heuristic=zeros), "only loyd.solve and loyd.hint"),
            (lambda: loyd.estimates([NEAR], zeros), "only loyd.solve and loyd.hint"),
            (lambda: loyd.cube.solve("R", heuristic=zeros), "does not apply"),
        ):
            with self.assertRaisesRegex(ValueError, message):
                call()

    def test_its_exception_reaches_the_caller(self):
        for kind in (KeyError, KeyboardInterrupt, SystemExit, StopIteration):
            calls = []

            def failing(boards):
                calls.append(boards)
                if len(calls) == 3:
                    raise kind()
                return zeros(boards)

            try:
                loyd.solve(ENDLESS, heuristic=failing)
            except kind as error:
                frames = traceback.extract_tb(error.__traceback__)
            self.assertEqual((frames[-1].name, len(calls)), ("failing", 3))
            self.assertEqual(loyd.solve(BOARD).length, 31)

    def test_ctrl_c_interrupts_it_while_the_library_runs(self):
        self.addCleanup(
            signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler)
        )
        hook = sys.unraisablehook
        for _ in range(3):
            with self.assertRaises(KeyboardInterrupt):
                threading.Timer(0.03, signal.raise_signal, [signal.SIGINT]).start()
                loyd.solve(ENDLESS, heuristic=zeros, optimal=True)
        self.assertIs(sys.unraisablehook, hook)
        self.assertEqual(loyd.solve(BOARD).length, 31)
