"""label and estimates, judged by Dijkstra's algorithm and by estimate."""

import heapq
import itertools
import unittest

import numpy

import loyd

BOARDS = list(itertools.permutations(range(6)))
ARRAY = numpy.array(BOARDS, dtype=numpy.uint8).reshape(-1, 2, 3)
GOAL = (1, 2, 3, 4, 5, 0)


def moves(board):
    """Each move's column in `best`, its tile, and the board after it."""
    row, column = divmod(board.index(0), 3)
    for move, (down, right) in enumerate([(-1, 0), (1, 0), (0, -1), (0, 1)]):
        if 0 <= row + down < 2 and 0 <= column + right < 3:
            tile = board[3 * (row + down) + column + right]
            yield move, tile, tuple({0: tile, tile: 0}.get(each, each) for each in board)


def true_labels(goal, cost):
    """None in the goal is a star."""
    heap = [(0, board) for board in BOARDS if all(w in (None, t) for w, t in zip(goal, board))]
    found = {}
    while heap:
        distance, board = heapq.heappop(heap)
        if board not in found:
            found[board] = distance
            for _, tile, after in moves(board):
                heapq.heappush(heap, (distance + cost(tile), after))
    best = numpy.zeros((len(BOARDS), 4), bool)
    for row, board in zip(best, BOARDS):
        for move, tile, after in moves(board) if board in found else ():
            row[move] = found[after] + cost(tile) == found[board]
    return [found.get(board, -1) for board in BOARDS], best.tolist(), [b in found for b in BOARDS]


class LabelTest(unittest.TestCase):
    def test_every_board(self):
        for goal, cost, options in (
            (GOAL, lambda tile: 1, {}),
            (GOAL, lambda tile: tile, {"metric": "heavy"}),
            ((1, 2, 3, None, None, None), lambda tile: 1, {"goal": "row"}),
            ((1, 2, 3, 4, None, None), lambda tile: 1, {"goal": "1 2 3/4 * *"}),
            ((1, 2, 3, None, 4, None), lambda tile: 1, {"goal": "1 2 3/* 4 *"}),
            (
                (1, None, None, None, 2, 0),
                lambda tile: 4 if tile == 2 else 1,
                {"goal": "1 * */* 2 0", "costs": {2: 4}},
            ),
        ):
            with self.subTest(options):
                labels = loyd.label(ARRAY, **options)
                self.assertEqual(tuple(each.tolist() for each in labels), true_labels(goal, cost))

    def test_any_boards_give_arrays(self):
        labels = loyd.label(["2 1/3 0", loyd.check("1 2/0 3")])
        self.assertEqual(labels.distances.tolist(), [-1, 1])
        self.assertEqual(labels.best.nonzero(), (1, 3))
        self.assertEqual([each.dtype for each in labels], [int, bool, bool])
        self.assertEqual([each.shape for each in loyd.label([])], [(0,), (0, 4), (0,)])

    def test_progress_and_a_time_limit(self):
        seen = []
        boards = [loyd.scramble(7, distance=6), loyd.scramble(7, seed=1)]
        labels = loyd.label(boards, time=0, progress=lambda *counts: seen.append(counts))
        self.assertEqual((labels.distances.tolist(), seen[-1]), ([6, -1], (2, 2)))
        self.assertEqual(labels.best.any(axis=1).tolist(), [True, False])
        self.assertTrue(labels.solvable.all())
        self.assertEqual(loyd.label(boards, max_nodes=1000).distances.tolist(), [6, -1])
        with self.assertRaises(ZeroDivisionError):
            loyd.label(boards[1:], progress=lambda done, total: total / done)


class EstimatesTest(unittest.TestCase):
    def test_a_table_of_all_tiles_gives_the_distances(self):
        wanted = true_labels(GOAL, lambda tile: 1)[0]
        floats = numpy.where(ARRAY == 0, numpy.nan, ARRAY)
        for boards in (ARRAY, numpy.asfortranarray(ARRAY), ARRAY.astype(">i4"), floats, BOARDS):
            self.assertEqual(loyd.estimates(boards, "pattern(1-5)", size="3x2").tolist(), wanted)

    def test_values_are_those_of_estimate(self):
        boards = loyd.scramble(4, count=10, seed=1, goal="first")
        for heuristic in ("manhattan", "walking-distance", "5-5-5"):
            wanted = [loyd.estimate(board, heuristic).value for board in boards]
            self.assertEqual(loyd.estimates(boards, heuristic=heuristic).tolist(), wanted)

    def test_refusals(self):
        bad = numpy.tile(ARRAY, (100, 1, 1))
        bad[-1, 0, 0] = 77
        for boards, options, message in (
            (bad, {}, r"^boards\[71999\]"),
            (ARRAY, {"heuristic": "7-8"}, "4x4"),
            (ARRAY, {"metric": "mtm"}, "single steps|mtm"),
            (ARRAY, {"threads": "many"}, "^threads"),
            ("1 2/3 0", {}, "estimates takes a list"),
        ):
            with self.assertRaisesRegex(ValueError, message):
                loyd.estimates(boards, **options)
