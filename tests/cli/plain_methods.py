"""The methods that count, as docs/methods.md specifies them and as a textbook would write them.

A problem has a `start`; `successors(state)`, which yields (move, state, cost) in the order of
generation; `is_goal(state)`; a finite `estimate(state)`; and the `least_cost` of any step, or 0 if
that is unknown. For `bidirectional` it has `goals`, and `predecessors(state)` with each step's
forward move. States are hashable.

    solve(problem, "weighted-astar", weight=1.5, ties="last").nodes
"""

import heapq
import itertools
import math
from dataclasses import dataclass, field


@dataclass(eq=False)
class Node:
    state: object
    parent: "Node" = None
    move: object = None
    depth: float = 0
    steps: int = 0

    def path(self):
        nodes = [self]
        while nodes[-1].parent:
            nodes.append(nodes[-1].parent)
        return nodes[::-1]


class End(Exception):
    """Its argument is the limit that was met, or None at a goal."""


@dataclass
class Search:
    """One run: its choices, what it has counted, and what it has found and proven."""

    problem: object
    ties: str
    max_nodes: float

    nodes: int = 0
    expanded: int = 0
    iterations: list = field(default_factory=list)
    peak_open: int = 0
    peak_closed: int = 0
    peak_nodes: int = 0

    goal: Node = None
    reason: str = None
    bound: float = 0  # not rounded
    least_seen: float = math.inf  # of the steps generated
    layers_cost: float = 0  # the least that the finished layers add to any path

    @property
    def cost(self):
        return self.goal.depth if self.goal else math.inf

    @property
    def moves(self):
        return [node.move for node in self.goal.path()[1:]]

    def estimate(self, node):
        return self.problem.estimate(node.state)

    def test(self, node):
        is_goal = self.problem.is_goal(node.state)
        if is_goal and node.depth < self.cost:
            self.goal = node
        return is_goal

    def prove(self, bound):
        self.bound = max(self.bound, bound)

    def hold(self, waiting, closed, nodes):
        self.peak_open = max(self.peak_open, waiting)
        self.peak_closed = max(self.peak_closed, closed)
        self.peak_nodes = max(self.peak_nodes, nodes)

    def steps_from(self, node, neighbours):
        steps = neighbours(node.state)
        return [step for step in steps if not node.parent or step[1] != node.parent.state]

    def generate(self, node, move, state, cost):
        if self.nodes == self.max_nodes:
            raise End("nodes")
        self.nodes += 1
        self.least_seen = min(self.least_seen, cost)
        return Node(state, node, move, node.depth + cost, node.steps + 1)

    def all_children(self, node, neighbours=None):
        steps = self.steps_from(node, neighbours or self.problem.successors)
        if self.nodes + len(steps) > self.max_nodes:
            raise End("nodes")
        self.expanded += 1
        return [self.generate(node, *step) for step in steps]

    def each_child(self, node):
        steps = self.steps_from(node, self.problem.successors)
        self.expanded += 1
        for step in reversed(steps) if self.ties == "last" else steps:
            yield self.generate(node, *step)

    def begin_layer(self):
        self.prove(self.layers_cost + self.problem.least_cost)

    def finish_layer(self):
        self.layers_cost += self.least_seen
        self.prove(self.layers_cost)

    def layer_may_prove(self):
        unproven = self.bound < self.cost <= self.layers_cost + self.least_seen
        return unproven and not self.problem.least_cost


# ---- With an open list ----


class Frontier:
    """The latest node of each state reached, and those of them that wait, by rank."""

    def __init__(self, ties, rank, roots):
        self.ties, self.rank = ties, rank
        self.reached, self.waiting, self.heap, self.count = {}, set(), [], 0
        for root in roots:
            self.add(root)

    def improves(self, node):
        return node.state not in self.reached or node.depth < self.reached[node.state].depth

    def is_latest(self, node):
        return self.reached[node.state] is node

    def add(self, node):
        self.reached[node.state] = node
        self.waiting.add(node.state)
        self.count += 1
        deepest = -node.depth if self.ties == "deep" else 0
        turn = -self.count if self.ties == "last" else self.count
        heapq.heappush(self.heap, (self.rank(node), deepest, turn, node))

    def least(self):
        while self.heap and not self.is_latest(self.heap[0][-1]):
            heapq.heappop(self.heap)
        return self.heap[0][0] if self.heap else math.inf

    def take(self, count, below=math.inf):
        nodes = []
        while len(nodes) < count and self.least() < below:
            nodes.append(heapq.heappop(self.heap)[-1])
            self.waiting.remove(nodes[-1].state)
        return nodes

    def sizes(self):
        return len(self.waiting), len(self.reached) - len(self.waiting), self.count


def open_at(search, start, rank, ties=None):
    frontier = Frontier(ties or search.ties, rank, [start])
    search.test(start)
    search.hold(*frontier.sizes())
    return frontier


def add_new_children(search, frontier, node):
    for child in search.all_children(node):
        if child.state not in frontier.reached:
            frontier.add(child)
            search.test(child)
    search.hold(*frontier.sizes())


def bfs(search, start):
    ties = "last" if search.ties == "last" else "first"
    frontier = open_at(search, start, lambda node: node.steps, ties)
    while not search.goal and (layer := frontier.least()) < math.inf:
        search.begin_layer()
        while frontier.least() == layer:
            add_new_children(search, frontier, *frontier.take(1))
            if search.goal and not search.layer_may_prove():
                return
        search.finish_layer()


def best_first(search, start, batch=1):
    frontier = open_at(search, start, search.estimate)
    while not search.goal and (nodes := frontier.take(batch)):
        for node in nodes:
            if not search.goal:
                add_new_children(search, frontier, node)


def beam(search, start, width=100, batch=None):
    """A batch changes only when a heuristic is called."""
    frontier = open_at(search, start, lambda node: node.depth + search.estimate(node))
    dropped = False
    while not search.goal and (layer := frontier.take(math.inf)):
        dropped = dropped or len(layer) > width
        for node in layer[:width]:
            if not search.goal:
                add_new_children(search, frontier, node)
    if dropped and not search.goal:
        raise End("width")


def weighted_astar(search, start, weight=2, batch=1):
    frontier = open_at(search, start, lambda node: node.depth + weight * search.estimate(node))
    while True:
        search.prove(frontier.least() / weight)
        nodes = frontier.take(batch, below=search.cost)
        if not nodes:
            return
        for node in filter(frontier.is_latest, nodes):
            if search.cost == 0:
                return
            for child in search.all_children(node):
                if child.depth + search.estimate(child) < search.cost and frontier.improves(child):
                    frontier.add(child)
                    search.test(child)
            search.hold(*frontier.sizes())


def astar(search, start, batch=1):
    weighted_astar(search, start, 1, batch)


def bidirectional(search, start):
    def meet(state):
        if state not in forward.reached or state not in backward.reached:
            return
        node, rest = forward.reached[state], backward.reached[state]
        total = node.depth + rest.depth
        if total < search.cost:
            while rest.parent:
                node = Node(rest.parent.state, node, rest.move, total - rest.parent.depth)
                rest = rest.parent
            search.goal = node

    problem = search.problem
    forward = Frontier(search.ties, lambda node: node.depth, [start])
    backward = Frontier(search.ties, lambda node: node.depth, map(Node, problem.goals))
    meet(start.state)
    while True:
        search.hold(*map(sum, zip(forward.sizes(), backward.sizes())))
        bound = forward.least() + problem.least_cost + backward.least()
        search.prove(min(bound, search.cost))
        if bound >= search.cost:
            return
        side = forward if forward.least() <= backward.least() else backward
        neighbours = problem.successors if side is forward else problem.predecessors
        for child in search.all_children(*side.take(1), neighbours):
            if side.improves(child):
                side.add(child)
                meet(child.state)


# ---- Depth first ----


def depth_first(search, start, expands, kept=()):
    """Yields each node, and then goes below it if `expands` says so. This is recursion, with a
    stack of its own because paths outgrow Python's."""
    path = [iter([start])]
    while path:
        node = next(path[-1], None)
        if node is None:
            path.pop()
            continue
        yield node
        if expands(node):
            search.hold(len(path), len(kept), max(len(path), len(kept)))
            path.append(search.each_child(node))


def depth_limited(search, start, depth, goes_on):
    """True if the limit kept it from expanding a node. `goes_on` is asked at each goal."""

    def expands(node):
        nonlocal cut
        if any(node.state == other.state for other in node.path()[:-1]):
            return False
        cut = cut or node.steps == depth
        return node.steps < depth

    cut = False
    for node in depth_first(search, start, expands):
        if search.test(node) and not goes_on():
            raise End(None)
    return cut


def dfs(search, start, depth=None):
    def is_new(node):
        new = node.state not in seen
        seen.add(node.state)
        return new

    seen = set()
    if depth is None:
        any(map(search.test, depth_first(search, start, is_new, seen)))
    elif depth_limited(search, start, depth, lambda: False):
        search.prove((depth + 1) * search.problem.least_cost)
        raise End("depth")


def iterate(search, bound, iteration):
    expanded, nodes = search.expanded, search.nodes
    try:
        return iteration(bound)
    finally:
        counts = {"expanded": search.expanded - expanded, "nodes": search.nodes - nodes}
        search.iterations.append({"bound": bound, **counts})


def iterative_deepening(search, start, depth=None):
    def iteration(steps):
        return depth_limited(search, start, steps, search.layer_may_prove)

    for steps in itertools.count() if depth is None else range(depth + 1):
        cut = iterate(search, steps, iteration)
        if steps:
            search.finish_layer()
        if search.goal or not cut:
            return
        search.begin_layer()
    raise End("depth")


def ida(search, start):
    def cost(node):
        return node.depth + search.estimate(node)

    def iteration(bound):
        least_pruned = math.inf
        for node in depth_first(search, start, lambda node: cost(node) <= bound):
            if cost(node) > bound:
                least_pruned = min(least_pruned, cost(node))
            elif search.test(node):
                return bound
        return least_pruned

    while not search.goal and search.bound < math.inf:
        search.prove(iterate(search, search.bound, iteration))


def greedy(search, start):
    node = saved = start
    while not search.test(node):
        if node is not saved and (node.state, node.move) == (saved.state, saved.move):
            raise End("circle")
        if node.steps >= 2 * saved.steps:
            saved = node
        children = search.all_children(node)[:: -1 if search.ties == "last" else 1]
        search.hold(1, 0, 1)
        node = min(children, key=lambda child: child.depth + search.estimate(child))


METHODS = {
    "bfs": bfs,
    "dfs": dfs,
    "iterative-deepening": iterative_deepening,
    "ida": ida,
    "astar": astar,
    "branch-and-bound": astar,
    "weighted-astar": weighted_astar,
    "best-first": best_first,
    "bidirectional": bidirectional,
    "beam": beam,
    "greedy": greedy,
}


def solve(problem, method, ties="deep", max_nodes=math.inf, **options):
    """Returns the finished Search."""
    search = Search(problem, ties, max_nodes, bound=problem.estimate(problem.start))
    try:
        METHODS[method](search, Node(problem.start), **options)
    except End as end:
        (search.reason,) = end.args
    if not problem.is_goal(problem.start):
        search.prove(problem.least_cost)
    return search
