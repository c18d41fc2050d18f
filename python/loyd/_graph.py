"""The user's states and steps, as the library takes them: states by number, and costs checked."""

import reprlib
import sys
from numbers import Integral
from typing import Any, Callable, Dict, Generic, Hashable, Iterable, List, Tuple, TypeVar

from ._native import State, library

S = TypeVar("S", bound=Hashable)
Steps = Callable[[S], Iterable[Tuple[S, float]]]

_ENTRY_BYTES = 128  # of a state's number and its places in a dict and a list, as those grow
_STEPS_BETWEEN_COUNTS = 256  # a state may have endlessly many


def _refusal(name: str, state: Any, value: Any, rule: str) -> str:
    return f"{name}({reprlib.repr(state)}) gave {reprlib.repr(value)}; {rule}"


def _amount(name: str, state: Any, value: Any, what: str) -> float:
    try:
        if value >= 0:
            return float(value)
    except (TypeError, ValueError, ArithmeticError):
        pass
    raise ValueError(_refusal(name, state, value, f"{what} is a number from 0 up"))


class Graph(Generic[S]):
    """Its methods that return a function give the library's callbacks."""

    def __init__(self) -> None:
        self.states: List[S] = []
        self.whole_costs = True  # so far
        self._numbers: Dict[S, int] = {}
        self._uncounted_bytes = 0

    def number(self, state: S) -> int:
        try:
            number = self._numbers.setdefault(state, len(self.states))
        except TypeError as error:
            raise TypeError(
                f"a state must be hashable, as a tuple or frozenset is, but {reprlib.repr(state)} "
                f"is not: {error}"
            ) from None
        if number == len(self.states):
            self.states.append(state)
            self._uncounted_bytes += sys.getsizeof(state, 0) + _ENTRY_BYTES
        return number

    def _count_memory(self, steps: int) -> bool:
        """Returns whether the search goes on."""
        new_bytes, self._uncounted_bytes = self._uncounted_bytes, 0
        return bool(library.loyd_count_memory(steps, new_bytes))

    def neighbours(self, name: str, function: Steps[S]) -> Callable[[None, Any, int], bool]:
        def add_steps(_: None, number: Any, steps: int) -> bool:
            state = self.states[number[0]]
            pairs = function(state)
            if pairs is None:
                raise ValueError(_refusal(name, state, pairs, "it must yield (state, cost) pairs"))
            for count, pair in enumerate(pairs, 1):
                if not isinstance(pair, (tuple, list)) or len(pair) != 2:
                    raise ValueError(_refusal(name, state, pair, "a step is a (state, cost) pair"))
                neighbour, cost = pair
                amount = _amount(name, state, cost, "a step's cost")
                if self.whole_costs and type(cost) is not int:
                    self.whole_costs = isinstance(cost, Integral)
                library.loyd_add_real_step(steps, State(self.number(neighbour)), amount)
                if count % _STEPS_BETWEEN_COUNTS == 0 and not self._count_memory(steps):
                    break
            self._count_memory(steps)
            return True

        return add_steps

    def goal_test(self, function: Callable[[S], object]) -> Callable[[None, Any], bool]:
        return lambda _, number: bool(function(self.states[number[0]]))

    def estimator(self, function: Callable[[S], float]) -> Callable[[None, Any], float]:
        def estimate(_: None, number: Any) -> float:
            state = self.states[number[0]]
            return _amount("estimate", state, function(state), "an estimate")

        return estimate
