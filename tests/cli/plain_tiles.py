"""A board as a problem for plain_methods, with the estimates that docs/heuristics.md defines."""

import functools
import itertools

DIRECTIONS = {"L": (0, -1), "R": (0, 1), "D": (1, 0), "U": (-1, 0)}
OPPOSITE = {"L": "R", "R": "L", "D": "U", "U": "D"}
BLANK, STAR = "0", "*"


def cells(board):
    return tuple(board.replace("/", " ").split())


def longest_rising(values):
    lengths = []
    for value in values:
        before = [length for length, other in zip(lengths, values) if other < value]
        lengths.append(1 + max(before, default=0))
    return max(lengths, default=0)


class Tiles:
    """`costs` is by label. Tiles that the goal doesn't name are stars, told apart only by cost."""

    def __init__(self, board, goal, heuristic="none", order="LRDU", costs=None):
        self.width = len(board.split("/")[0].split())
        self.goal, self.order, self.costs = cells(goal), order, dict(costs or {})
        self.start = tuple(self.kind(label) for label in cells(board))
        self.places = [divmod(cell, self.width) for cell in range(len(self.goal))]
        self.homes = {label: self.find(label, self.goal) for label in {*self.goal} - {BLANK, STAR}}
        self.least_cost = min(self.cost(label) for label in self.start if label != BLANK)
        self.estimate = functools.cache(getattr(self, heuristic.replace("-", "_")))

    def kind(self, label):
        if label == BLANK or label in self.goal:
            return label
        star = f"{STAR}{self.cost(label)}"
        self.costs[star] = self.cost(label)
        return star

    def cost(self, label):
        return self.costs.get(label, 1)

    def find(self, label, state):
        return [place for place, other in zip(self.places, state) if other == label]

    def successors(self, state):
        blank = state.index(BLANK)
        row, column = self.places[blank]
        for move in self.order:
            down, right = DIRECTIONS[move]
            if 0 <= column + right < self.width and 0 <= row + down < len(state) // self.width:
                tiles, cell = list(state), blank + down * self.width + right
                tiles[blank], tiles[cell] = tiles[cell], BLANK
                yield move, tuple(tiles), self.cost(state[cell])

    def predecessors(self, state):
        return [(OPPOSITE[move], before, cost) for move, before, cost in self.successors(state)]

    def is_goal(self, state):
        return all(wanted in (STAR, label) for wanted, label in zip(self.goal, state))

    @property
    def goals(self):
        spare = list(self.start)
        for label in self.goal:
            if label != STAR:
                spare.remove(label)
        for filling in map(iter, sorted(set(itertools.permutations(spare)))):
            yield tuple(next(filling) if label == STAR else label for label in self.goal)

    def none(self, state):
        return 0

    def misplaced(self, state):
        pairs = zip(self.goal, state)
        return sum(self.cost(home) for home, label in pairs if home != label and home in self.homes)

    def manhattan(self, state):
        places = {label: [] for label in state}
        for place, label in zip(self.places, state):
            places[label].append(place)
        return sum(
            self.cost(label) * abs(tile - home)
            for label, homes in self.homes.items()
            for tile_axis, home_axis in zip(zip(*places[label]), zip(*homes))
            for tile, home in zip(sorted(tile_axis), sorted(home_axis))
        )

    def linear_conflict(self, state):
        lines = {}
        for place, label in zip(self.places, state):
            for home in self.homes.get(label, []):
                for axis in (0, 1):
                    if place[axis] == home[axis]:
                        lines.setdefault((axis, place[axis]), []).append(home)
        leaving = sum(len(homes) - longest_rising(homes) for homes in lines.values())
        return self.manhattan(state) + 2 * leaving
