"""The installed package, judged by breadth-first search and by the command."""

import ast
import graphlib
import json
import os
import signal
import subprocess
import threading
import unittest
import warnings
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import numpy

import loyd

ROWS = [[1, 2, 3, 4], [5, 6, 0, 8], [9, 10, 7, 11], [13, 14, 15, 12]]
TEXT = "1 2 3 4/5 6 0 8/9 10 7 11/13 14 15 12"
SWAPPED = [1, 2, 3, 4, 5, 6, 8, 7, 0]
ENDLESS = loyd.scramble(7, seed=1)


def command(*words):
    printed = subprocess.check_output([os.environ["LOYD"], *words, "--json"])
    return [json.loads(line) for line in printed.splitlines()]


def every_3x2_board():
    found = {(1, 2, 3, 4, 5, 0): 0}
    for board in (queue := list(found)):
        blank = board.index(0)
        for cell in range(6):
            if abs(cell % 3 - blank % 3) + abs(cell // 3 - blank // 3) == 1:
                after = tuple(
                    board[cell] if t == 0 else 0 if t == board[cell] else t for t in board
                )
                if after not in found:
                    found[after] = found[board] + 1
                    queue.append(after)
    return found


class LayoutTest(unittest.TestCase):
    def test_no_modules_import_each_other_in_a_circle(self):
        imports = {
            file.stem: {
                node.module or name.name
                for node in ast.walk(ast.parse(file.read_text(encoding="utf-8")))
                if isinstance(node, ast.ImportFrom) and node.level
                for name in node.names
            }
            for file in Path(loyd.__file__).parent.glob("*.py")
        }
        graphlib.TopologicalSorter(imports).prepare()
        self.assertLessEqual(set().union(*imports.values()), {*imports} - {"__init__"})


class OneBoardTest(unittest.TestCase):
    def test_every_form_of_board(self):
        array = numpy.array(ROWS, dtype=numpy.uint8)
        flat = tuple(array.ravel())
        casts = [array.astype(kind) for kind in (float, numpy.longdouble, str, object)]
        for board in (TEXT, ROWS, flat, array, array.ravel(), list(array), *casts):
            result = loyd.solve(board)
            self.assertEqual(
                (result.length, result.moves, result.optimal, result.lower_bound),
                (3, "DRD", True, 3),
            )

    def test_the_fields_are_those_of_the_command(self):
        (wanted,) = command("solve", TEXT)
        self.assertEqual({*loyd.solve(TEXT).fields, "source"}, {*wanted})

    def test_the_boards_along_the_way(self):
        result = loyd.solve([[0, 1, 2], [4, 5, 3]], metric="mtm", notation="tile")
        self.assertEqual(
            result.boards, [[[0, 1, 2], [4, 5, 3]], [[1, 2, 0], [4, 5, 3]], [[1, 2, 3], [4, 5, 0]]]
        )

    def test_options_last_one_call(self):
        self.assertEqual(loyd.solve(TEXT, goal=ROWS).length, 0)
        self.assertEqual(loyd.solve([1, 2, 3, 4, 0, 5], size=(3, 2)).moves, "R")
        self.assertEqual(
            loyd.solve("0 3/2 1", all=True, max_solutions=5).solutions, ["DRULDR", "RDLURD"]
        )
        self.assertEqual(loyd.solve(TEXT).length, 3)

    def test_options_may_come_from_numpy(self):
        options = {"size": numpy.array([3, 2]), "optimal": numpy.True_, "time": numpy.float32(9)}
        self.assertEqual(loyd.solve([1, 2, 3, 4, 0, 5], **options).moves, "R")

    def test_the_other_questions(self):
        self.assertEqual((loyd.check(SWAPPED).solvable, loyd.check(SWAPPED).inversions), (False, 1))
        self.assertEqual(loyd.verify(TEXT, "UU").illegal_move, 2)
        self.assertTrue(loyd.verify(loyd.solve(TEXT, notation="numbers")).solved)
        self.assertEqual(loyd.estimate(TEXT, "misplaced").value, 3)
        self.assertEqual(loyd.hint("0 3/2 1").best, ["D", "R"])
        self.assertEqual(loyd.review(TEXT, "UDDRD").mistakes, [1])

    def test_stages(self):
        for stages in ("row", ["row"], [[[1, 2, 3], ["*"] * 3, ["*"] * 3]]):
            review = loyd.review("1 2 0/4 5 3/7 8 6", "LRDD", stages=stages)
            lengths = [(stage["length"], stage["best_length"]) for stage in review.stages]
            self.assertEqual(lengths, [(3, 1), (1, 1)])

    def test_scrambles(self):
        wanted = [each["board"] for each in command("scramble", "--seed", "5", "--count", "3")]
        for _ in range(2):
            self.assertEqual([each.board for each in loyd.scramble(seed=5, count=3)], wanted)
        loyd.scramble()
        fresh = loyd.scramble()
        self.assertEqual(loyd.scramble(seed=fresh.seed).board, fresh.board)
        self.assertEqual(loyd.solve(loyd.scramble("3x3", goal="snail", distance=17)).length, 17)

    def test_errors(self):
        for board, options, message in (
            ("1 2 3/4 5 5/7 8 0", {}, "5 appears twice"),
            ("1 2/3 0\0", {}, "NUL"),
            ([[1, 2], [3, 0.5]], {}, "0.5"),
            ([object()], {}, "whole numbers"),
            (TEXT, {"time": -1}, "time: '-1'"),
            (TEXT, {"colour": 1}, "no option 'colour'"),
        ):
            with self.assertRaisesRegex(ValueError, message):
                loyd.solve(board, **options)
        with self.assertRaisesRegex(ValueError, "moves are text.*not list"):
            loyd.verify(TEXT, ["D", "R", "D"])
        with self.assertRaises(loyd.UnsolvableError) as caught:
            loyd.solve(SWAPPED)
        self.assertIsInstance(caught.exception, ValueError)
        self.assertEqual(caught.exception.result.solvable_for, ["snail"])
        with self.assertRaisesRegex(loyd.LimitError, "time; at least"):
            loyd.solve(ENDLESS, optimal=True, time=0.05)

    def test_results_draw_themselves(self):
        def drawn(result):
            return [
                each.text
                for each in ElementTree.fromstring(result._repr_svg_()).iter()
                if each.text
            ]

        self.assertEqual(drawn(loyd.solve("1 2/0 3")), ["1 move, shortest", *"123", "1", *"123"])
        self.assertEqual(len(drawn(loyd.solve(ENDLESS, time=0))), 49)
        self.assertEqual(drawn(loyd.check("2 1/3 0")), ["unsolvable", *"213"])


class DistancesTest(unittest.TestCase):
    def test_against_breadth_first_search(self):
        boards, wanted = map(list, zip(*every_3x2_board().items()))
        array = numpy.array(boards, dtype=numpy.int8)
        self.assertEqual(loyd.distances(iter(boards), size="3x2"), wanted)
        self.assertEqual(loyd.distances(array[::-1], size="3x2").tolist(), wanted[::-1])
        self.assertEqual(loyd.distances(array.reshape(-1, 2, 3)).tolist(), wanted)
        self.assertEqual(loyd.distances([TEXT, ROWS]), [3, 3])
        self.assertEqual(
            loyd.distances(loyd.scramble(3, goal="first", distance=9, count=2)), [9, 9]
        )
        self.assertEqual(loyd.distances([]), [])

    def test_it_takes_what_solve_takes(self):
        for blank in (0, -1, 4, numpy.nan):
            boards = [[[1, 2], [blank, 3]], [[blank, 2], [1, 3]]]
            kinds = (None, float, numpy.longdouble, object, str)
            for given in (boards, *(numpy.array(boards, dtype=kind) for kind in kinds)):
                with self.subTest(given), warnings.catch_warnings():
                    warnings.simplefilter("error")
                    self.assertEqual(list(loyd.distances(given)), [1, 2])

    def test_what_is_no_list_of_boards_is_refused(self):
        for given in (TEXT, loyd.check(TEXT), numpy.array(3), [[1, 2, 3, 0], {0, 1, 2, 3}]):
            with self.assertRaisesRegex(ValueError, "not one alone|whole numbers"):
                loyd.distances(given)

    def test_a_bad_board_is_named(self):
        good = [1, 2, 3, 4, 5, 6, 7, 0, 8]
        with self.assertRaisesRegex(loyd.UnsolvableError, r"boards\[1\]"):
            loyd.distances([good, SWAPPED])
        for bad in ([1] * 9, ROWS, [2**32 + 1, *good[1:]], [1.5, *good[1:]]):
            for form in (list, numpy.array) if bad is not ROWS else (list,):
                with self.assertRaisesRegex(ValueError, r"boards\[1\]"):
                    loyd.distances(form([good, bad]))

    def test_progress_and_a_time_limit(self):
        """The near board is solved before its search first looks at the clock."""
        seen = []
        near = loyd.scramble(7, distance=6)
        lengths = loyd.distances(
            [near, ENDLESS], time=0, progress=lambda *counts: seen.append(counts)
        )
        self.assertEqual((lengths, seen[-1], sorted(seen)), ([6, -1], (2, 2), seen))

    def test_progress_can_stop_it(self):
        with self.assertRaises(ZeroDivisionError):
            loyd.distances([ENDLESS], progress=lambda done, total: total / done)


class ThreadsTest(unittest.TestCase):
    def test_ctrl_c_interrupts_a_search(self):
        """The timer's thread can run only if the search has released the GIL."""
        self.addCleanup(
            signal.signal, signal.SIGINT, signal.signal(signal.SIGINT, signal.default_int_handler)
        )
        with self.assertRaises(KeyboardInterrupt):
            threading.Timer(0.2, signal.raise_signal, [signal.SIGINT]).start()
            loyd.solve(ENDLESS, optimal=True)
        self.assertEqual(loyd.solve(TEXT).length, 3)

    def test_threads_solve_side_by_side(self):
        boards = [loyd.scramble(3, distance=distance) for distance in range(1, 25)]
        with ThreadPoolExecutor(4) as pool:
            self.assertEqual(
                [each.length for each in pool.map(loyd.solve, boards)], [*range(1, 25)]
            )
        loyd.free_memory()
