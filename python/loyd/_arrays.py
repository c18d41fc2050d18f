"""Distances, best moves and estimates of many boards, each in one native call."""

import ctypes
import importlib
from array import array
from typing import Any, Iterable, NamedTuple, Optional, Union

from ._board_array import Options, board_array, is_array, listed
from ._input import Array, Board, Option
from ._native import LIMIT, library
from ._solver import Progress, borrow, fields_or_raise

Boards = Union[Iterable[Board], Array]


class Labels(NamedTuple):
    """Numpy arrays, with a row for each board."""

    distances: Any
    best: Any
    solvable: Any


def _numpy() -> Any:
    """The package needs it only where it returns arrays."""
    return importlib.import_module("numpy")


def _pointer(buffer: Any) -> Any:
    return ctypes.byref(ctypes.c_char.from_buffer(buffer))


def _fill(
    name: str, boards: Any, options: Options, progress: Optional[Progress], *outputs: Any
) -> None:
    """Calls the library's function of that name."""
    count = len(boards)
    if not count:
        return
    with borrow(options):
        pass  # a bad option is no board's fault
    width, height, tiles, goal = board_array(boards, options, name)
    function = getattr(library, f"loyd_{name}")
    arguments = (width, height, _pointer(tiles), count, *map(_pointer, outputs))
    with borrow(dict(options, goal=goal)) as solver:
        status, fields = solver.run(lambda: int(function(solver.pointer, *arguments)), progress)
    if status != LIMIT or fields.get("reason") not in ("time", "nodes"):
        fields_or_raise((status, fields))
    if progress:
        progress(count, count)


def distances(
    boards: Boards,
    *,
    goal: Optional[Board] = None,
    time: Optional[float] = None,
    progress: Optional[Progress] = None,
    **options: Option,
) -> Any:
    """The proven length of each board's shortest solution, found on all threads: a numpy array for
    one, and else a list. The boards have one shape. One not proven in `time` seconds gets -1.
    `progress(done, total)` is called some 20 times a second, on this thread."""
    items = listed(boards, "distances")
    lengths = array("i", [0]) * len(items)
    _fill("distances", items, dict(options, goal=goal, time=time), progress, lengths)
    return _numpy().array(lengths, dtype=int) if is_array(boards) else lengths.tolist()


def label(
    boards: Boards,
    *,
    goal: Optional[Board] = None,
    time: Optional[float] = None,
    progress: Optional[Progress] = None,
    **options: Option,
) -> Labels:
    """Each board's `distances`, whether it is `solvable`, and which of the blank's moves U, D, L
    and R are `best`: all that start a shortest solution. A board gets -1 and no best move if it
    can't be solved, or if one of its searches takes over `time` seconds."""
    items, numpy = listed(boards, "label"), _numpy()
    count = len(items)
    lengths = numpy.zeros(count, "intc")
    best, solvable = numpy.zeros((count, 4), bool), numpy.zeros(count, bool)
    _fill("label", items, dict(options, goal=goal, time=time), progress, lengths, best, solvable)
    return Labels(lengths.astype(int), best, solvable)


def estimates(
    boards: Boards,
    heuristic: str = "manhattan",
    *,
    goal: Optional[Board] = None,
    progress: Optional[Progress] = None,
    **options: Option,
) -> Any:
    """A numpy array of the heuristic's value for each board, or -1 if that can't be solved."""
    items = listed(boards, "estimates")
    values = _numpy().zeros(len(items), "intc")
    _fill("estimates", items, dict(options, goal=goal, heuristic=heuristic), progress, values)
    return values.astype(int)
