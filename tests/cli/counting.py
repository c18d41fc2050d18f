"""Holds the command's answers to those of plain_methods."""

import math
import random

import plain_methods
from harness import CommandTest, board_text, lines, objects, replay
from plain_tiles import Tiles, cells

TIES = ["deep", "first", "last"]
ROUNDING = 1e-9  # of a rank that is divided by a weight
COUNTS = ["nodes", "expanded", "peak_open", "peak_closed", "peak_nodes"]

# With parameters that matter within a dozen moves. Those that may wander are cut off.
BLIND = [
    ("bfs", {}),
    ("dfs", {"max_nodes": 300}),
    ("dfs", {"depth": 6}),
    ("iterative-deepening", {}),
    ("iterative-deepening", {"depth": 4}),
    ("bidirectional", {}),
]
STEERED = [
    ("ida", {"max_nodes": 3000}),
    ("astar", {}),
    ("branch-and-bound", {"batch": 5}),
    ("weighted-astar", {}),
    ("weighted-astar", {"weight": 1.3, "batch": 2}),
    ("best-first", {"max_nodes": 1000}),
    ("best-first", {"batch": 3, "max_nodes": 1000}),
    ("beam", {"width": 2, "max_nodes": 300}),
    ("beam", {"width": 7, "batch": 2, "max_nodes": 1000}),
    ("greedy", {}),
]


def last(width, height):
    return board_text([*range(1, width * height), 0], width)


def walks(start, count, steps, seed=1):
    """Boards after walks of 0 to `steps` moves that never come back to a board."""
    generator, boards = random.Random(seed), []
    for i in range(count):
        walk = [start]
        for _ in range(steps * i // (count - 1)):
            choices = [replay(walk[-1], move) for move in "LRDU"]
            walk += generator.sample([b for b in choices if b and b not in walk] or walk, 1)
        boards.append(walk[-1])
    return boards


def costs_of(board, metric, costs):
    if metric == "heavy":
        return {label: int(label) for label in cells(board)}
    pairs = [pair.split(":") for pair in costs.split(",") if pair]
    return {label: int(cost) for label, cost in pairs}


def plain_answer(board, goal, method, heuristic, order="LRDU", metric=None, costs="", **options):
    problem = Tiles(board, goal, heuristic, order, costs_of(board, metric, costs))
    search = plain_methods.solve(problem, method, **options)
    ordinary = not metric and not costs and sorted(cells(board)) == sorted({*cells(goal)})
    if method == "greedy":
        search.prove((problem.linear_conflict if ordinary else problem.manhattan)(problem.start))
    bound = math.ceil(search.bound - ROUNDING)
    if ordinary:
        blanks = problem.find("0", problem.start) + problem.find("0", problem.goal)
        bound += (bound + sum(map(sum, blanks))) % 2
    answer = {name: getattr(search, name) for name in COUNTS}
    answer.update(status="solved" if search.goal else "limit", lower_bound=bound)
    if search.goal:
        answer.update(length=search.cost, moves="".join(search.moves), optimal=search.cost == bound)
    if search.reason and search.cost != bound:
        answer.update(status="limit", reason=search.reason)
    if method in ("ida", "iterative-deepening"):
        answer.update(iterations=search.iterations)
    return answer


class CountsTest(CommandTest):
    maxDiff = None

    def solve(self, boards, goal, method, heuristic, threads=1, **options):
        options.update(goal=goal, method=method, heuristic=heuristic, threads=threads)
        arguments = [f"--{name.replace('_', '-')}={value}" for name, value in options.items()]
        process = self.start("solve", "--json", *arguments, *["--plain"] * (method == "ida"))
        out, err = process.communicate(lines(boards).encode())
        self.assertIn(process.returncode, (0, 3), (arguments, out[:500], err))
        return objects(out.decode())

    def assert_plain(self, boards, goal, method, heuristic, threads=1, **options):
        """Returns the answers."""
        answers = self.solve(boards, goal, method, heuristic, threads, **options)
        self.assertEqual(len(answers), len(boards))
        for board, answer in zip(boards, answers):
            expected = plain_answer(board, goal, method, heuristic, **options)
            names = {*expected, "moves", "reason", "iterations"} & {*answer}
            found = {name: answer[name] for name in names}
            self.assertEqual(found, expected, (board, goal, method, heuristic, options))
        return answers

    def assert_each(self, methods, boards, goal, heuristic, **options):
        for method, parameters in methods:
            self.assert_plain(boards, goal, method, heuristic, **{**parameters, **options})
