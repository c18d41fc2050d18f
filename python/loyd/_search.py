"""The general search, on a problem that is given as Python functions."""

import ctypes
import sys
from typing import Any, Callable, Dict, Generic, Iterable, List, Optional, Union

from ._base import Counted, LimitError, UnsolvableError
from ._callbacks import Callbacks
from ._graph import Graph, S, Steps
from ._input import Method, Option, Ties
from ._native import LIMIT, NO, Estimator, Fields, GoalTest, Neighbours, State, library, read
from ._solver import Answer, borrow, fields_or_raise

# Whoever picks one of these has given up the cheapest path, and often has only a guess to steer by.
_INEXACT_METHODS = ("weighted-astar", "best-first", "beam")


class Route(Counted, Generic[S]):
    """The answer of `search`."""

    cost: float
    length: int  # in steps
    path: List[S]  # the start and the goal included
    optimal: bool
    lower_bound: float
    reason: str  # if a limit ended the search for a better one


def _native_fields(result: int, graph: Graph[S]) -> Fields:
    """Those that JSON can't carry: states, and costs to their last digit."""

    def cost(record: int, name: str) -> float:
        value: float = library.loyd_number(record, name.encode())
        return int(value) if graph.whole_costs and value.is_integer() else value

    fields = read(result)
    exact: Fields = {name: cost(result, name) for name in ("cost", "lower_bound") if name in fields}
    if "path" in fields:
        numbers = (int.from_bytes(bytes.fromhex(state), sys.byteorder) for state in fields["path"])
        exact["path"] = [graph.states[number] for number in numbers]
    if "iterations" in fields:
        exact["iterations"] = [
            dict(iteration, bound=cost(library.loyd_item(result, b"iterations", index), "bound"))
            for index, iteration in enumerate(fields["iterations"])
        ]
    return exact


def _route_or_raise(answer: Answer) -> Route[Any]:
    status, fields = answer
    fields.pop("goals", None)  # there is only the one
    if fields.get("code") == "estimate":
        fields["error"] += "; if it may be too high, pass admissible=False"
    error: Union[UnsolvableError, LimitError]
    if status == NO:
        error = UnsolvableError("no goal can be reached from the start")
    elif status == LIMIT:
        reason, bound = fields["reason"], fields["lower_bound"]
        error = LimitError(f"stopped by a limit: {reason}; the cost is at least {bound}")
    else:
        return Route(fields_or_raise(answer))
    error.result = Route(fields)
    raise error


def search(
    start: S,
    successors: Steps[S],
    is_goal: Callable[[S], object],
    estimate: Optional[Callable[[S], float]] = None,
    method: Method = "astar",
    *,
    admissible: Optional[bool] = None,
    goals: Optional[Iterable[S]] = None,
    predecessors: Optional[Steps[S]] = None,
    plain: Optional[bool] = None,
    ties: Optional[Ties] = None,
    depth: Optional[int] = None,
    weight: Optional[float] = None,
    width: Optional[int] = None,
    batch: Optional[int] = None,
    max_nodes: Optional[int] = None,
    time: Optional[float] = None,
    memory: Union[None, int, str] = None,
    optimal: bool = False,
) -> Route[S]:
    """Finds a path from `start` to a goal. States are hashable, and `successors(state)` yields
    (state, cost) pairs. The method "bidirectional" also needs `predecessors` and all the `goals`.

    An `admissible` estimate is never above the true cost, and proofs rest on that; any other only
    steers. It is taken as admissible unless the method is weighted-astar, best-first or beam."""
    if admissible is None:
        admissible = method not in _INEXACT_METHODS
    given: Dict[str, Option] = dict(method=method, time=time, memory=memory, optimal=optimal)
    given.update(plain=plain, ties=ties, depth=depth, weight=weight, width=width)
    given.update(batch=batch, max_nodes=max_nodes)
    graph: Graph[S] = Graph()
    first = State(graph.number(start))
    ends = [] if goals is None else [graph.number(goal) for goal in goals]

    callbacks = Callbacks()
    forward = callbacks.wrap(Neighbours, graph.neighbours("successors", successors))
    goal_test = callbacks.wrap(GoalTest, graph.goal_test(is_goal))
    problem = library.loyd_problem_new(ctypes.sizeof(State), forward, goal_test, None)
    exact: Fields = {}
    try:
        if estimate is not None:
            estimator = callbacks.wrap(Estimator, graph.estimator(estimate))
            library.loyd_add_real_estimate(problem, estimator, None)
            library.loyd_set_admissible(problem, admissible)
        if predecessors is not None:
            backward = callbacks.wrap(Neighbours, graph.neighbours("predecessors", predecessors))
            library.loyd_set_backward(problem, backward, (State * len(ends))(*ends), len(ends))
        with borrow(given) as solver:

            def call() -> int:
                result: int = library.loyd_search(solver.pointer, problem, first)
                exact.update(_native_fields(result, graph))
                return result

            status, fields = solver.run_here(call, callbacks)
    finally:
        library.loyd_problem_free(problem)
    return _route_or_raise((status, {**fields, **exact}))
