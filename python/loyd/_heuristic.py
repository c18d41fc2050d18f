"""A heuristic of the user's own, which gets its boards as numpy arrays."""

import ctypes
import importlib
from contextlib import contextmanager
from typing import Any, Callable, Iterator, NamedTuple, Optional, Tuple, Union

from . import _native
from ._callbacks import Callbacks
from ._native import library

Heuristic = Union[str, Callable[[Any], Any]]


class Model(NamedTuple):
    function: Callable[[Any], Any]
    admissible: bool


def name_or_model(
    heuristic: Optional[Heuristic], admissible: bool
) -> Tuple[Optional[str], Optional[Model]]:
    if callable(heuristic):
        return None, Model(heuristic, bool(admissible))
    if admissible:
        raise ValueError("admissible=True vouches for a function, but heuristic= is not one")
    return heuristic, None


def _checked(values: Any, count: int) -> Any:
    """The array as doubles. The library itself refuses NaN and negative values."""
    if values.shape != (count,):
        gave = f"the shape {values.shape}" if values.ndim else repr(values.item())
        raise ValueError(
            f"the heuristic gave {gave} for a batch of {count}; "
            f"it must give one number a board, in the shape ({count},)"
        )
    if values.dtype.kind not in "biuf":
        raise ValueError(f"the heuristic gave values of type {values.dtype}, not real numbers")
    return values.astype(float, copy=False)


@contextmanager
def using_model(solver: int, model: Model) -> Iterator[Callbacks]:
    """Meanwhile, the model orders the solver's searches."""
    numpy = importlib.import_module("numpy")

    def evaluate(_: None, width: int, height: int, tiles: int, count: int, estimates: int) -> bool:
        lent = ctypes.string_at(tiles, count * width * height * ctypes.sizeof(ctypes.c_int))
        boards = numpy.frombuffer(lent, numpy.intc).reshape(count, -1).astype(int)
        values = _checked(numpy.asarray(model.function(boards)), count)
        ctypes.memmove(estimates, values.tobytes(), values.nbytes)
        return True

    callbacks = Callbacks()
    try:
        pointer = callbacks.wrap(_native.Heuristic, evaluate)
        library.loyd_use_heuristic(solver, pointer, None, model.admissible)
        yield callbacks
    finally:
        library.loyd_use_heuristic(solver, _native.Heuristic(0), None, False)
