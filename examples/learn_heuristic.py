"""Trains a small network on loyd.label's distances of 4x4 boards, and compares it with the pattern
databases by accuracy, nodes and length. It needs loyd's Python package and numpy."""

import argparse
import functools
from typing import Any, Callable, List, Union

import numpy

import loyd

Array = Any
Estimator = Callable[[Array], Array]

SIDE, CELLS = 4, 16
CELL = numpy.arange(CELLS)
ROW, COLUMN = numpy.divmod(CELL, SIDE)
GOAL = numpy.roll(CELL, -1)
# Where the blank goes from each cell by U, D, L and R, which is label's order. At an edge it stays.
NEXT_CELL = numpy.stack(
    [
        (ROW + down).clip(0, SIDE - 1) * SIDE + (COLUMN + right).clip(0, SIDE - 1)
        for down, right in ((-1, 0), (1, 0), (0, -1), (0, 1))
    ],
    axis=1,
)
# How far each tile is from home on each cell.
HOME = numpy.roll(CELL, 1)
AWAY = (abs(ROW[:, None] - ROW[HOME]) + abs(COLUMN[:, None] - COLUMN[HOME])) * (CELL > 0)


def moved(boards: Array, moves: Array) -> Array:
    each, blank = numpy.arange(len(boards)), boards.argmin(axis=1)
    target, after = NEXT_CELL[blank, moves], boards.copy()
    after[each, blank] = boards[each, target]
    after[each, target] = 0
    return after


def random_walks(lengths: Array, random: numpy.random.Generator) -> Array:
    boards = numpy.tile(GOAL, (len(lengths), 1))
    for step in range(lengths.max()):
        going = lengths > step
        boards[going] = moved(boards[going], random.integers(4, size=going.sum()))
    return boards


def manhattan(boards: Array) -> Array:
    return AWAY[CELL, boards].sum(axis=1)


def one_hot(boards: Array) -> Array:
    return numpy.eye(CELLS, dtype=numpy.float32)[boards].reshape(len(boards), -1)


class Network:
    """Manhattan distance, plus what one hidden layer learns of the rest."""

    def __init__(self, hidden: int, random: numpy.random.Generator) -> None:
        self.first = random.normal(0, 0.1, (CELLS * CELLS, hidden)).astype(numpy.float32)
        self.second = random.normal(0, 0.1, hidden).astype(numpy.float32)

    def __call__(self, boards: Array) -> Array:
        rest = (one_hot(boards) @ self.first).clip(0) @ self.second
        return manhattan(boards) + rest.clip(0)

    def gradients(self, boards: Array, distances: Array) -> List[Array]:
        """Of half the mean squared error."""
        inputs = one_hot(boards)
        hidden = (inputs @ self.first).clip(0)
        rest = (distances - manhattan(boards)).astype(numpy.float32)
        error = (hidden @ self.second - rest) / len(boards)
        return [inputs.T @ (numpy.outer(error, self.second) * (hidden > 0)), error @ hidden]

    def train(
        self, boards: Array, distances: Array, steps: int, random: numpy.random.Generator
    ) -> None:
        """By RMSProp with weight decay, at a rate that falls to 0."""
        layers = [self.first, self.second]
        squares = [numpy.zeros_like(layer) for layer in layers]
        for rate in numpy.linspace(0.01, 0, steps).tolist():
            batch = random.integers(len(boards), size=128)
            gradients = self.gradients(boards[batch], distances[batch])
            for layer, square, gradient in zip(layers, squares, gradients):
                square += 0.01 * (gradient**2 - square)
                layer -= rate * (gradient / numpy.sqrt(square + 1e-12) + 0.2 * layer)


def accuracy(estimate: Estimator, boards: Array, labels: loyd.Labels) -> str:
    """The mean error, how often it overestimates, and how often the child that it likes best is
    on a shortest solution."""
    errors = estimate(boards) - labels.distances
    children = numpy.stack([estimate(moved(boards, move)) for move in range(4)], axis=1)
    blank = boards.argmin(axis=1)
    liked = numpy.where(NEXT_CELL[blank] == blank[:, None], numpy.inf, children).argmin(axis=1)
    right = labels.best[numpy.arange(len(boards)), liked]
    return f"{abs(errors).mean():8.2f}{(errors > 0).mean():10.0%}{right.mean():11.0%}"


def searches(heuristic: Union[str, Estimator], boards: Array) -> str:
    results = [
        loyd.solve(board, method="weighted-astar", weight=1.25, batch=10, heuristic=heuristic)
        for board in boards
    ]
    nodes, length = numpy.mean([(each.nodes, each.length) for each in results], axis=0)
    return f"{nodes:10,.0f}{length:8.1f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=30_000, help="to train on")
    parser.add_argument("--steps", type=int, default=4000, help="of training")
    parser.add_argument("--tests", type=int, default=100, help="boards to compare on")
    parser.add_argument("--walk", type=int, default=1000, help="random moves that make a test")
    parser.add_argument("--against", nargs="+", default=["5-5-5", "6-6-3", "7-8"])
    options = parser.parse_args()
    random = numpy.random.default_rng(1)

    # A search meets boards at every distance, so the walks have every length.
    boards = random_walks(random.integers(options.walk, size=options.boards), random)
    network = Network(64, random)
    network.train(boards, loyd.label(boards).distances, options.steps, random)

    tests = random_walks(numpy.full(options.tests, options.walk), random)
    labels = loyd.label(tests)
    print(f"{len(tests)} boards, whose shortest solutions average {labels.distances.mean():.1f}")
    print(f"{'':16}{'error':>8}{'too high':>10}{'best move':>11}{'nodes':>10}{'length':>8}")
    for name in options.against:
        estimate = functools.partial(loyd.estimates, heuristic=name)
        print(f"{name:16}{accuracy(estimate, tests, labels)}{searches(name, tests)}")
    print(f"{'network':16}{accuracy(network, tests, labels)}{searches(network, tests)}")


if __name__ == "__main__":
    main()
