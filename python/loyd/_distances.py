"""Labels many boards in one native call."""

import sys
from array import array
from itertools import chain
from typing import Any, Iterable, List, Mapping, Optional, Union

from ._base import Result
from ._calls import check
from ._input import Array, Board, Option
from ._native import LIMIT, library
from ._results import Check
from ._solver import Progress, borrow, fields_or_raise

Options = Mapping[str, Option]


def _read(boards: Any, index: int, options: Options) -> Check:
    """As the library reads that board, in any form."""
    given: Any = {name: options.get(name) for name in ("goal", "size")}
    try:
        return check(boards[index], **given)
    except ValueError as error:
        raise ValueError(f"boards[{index}]: {error}") from None


def _are_sequences(items: Iterable[Any], length: int) -> bool:
    """Sets and dictionaries have a length too, but no order that makes a board."""
    return all(
        not isinstance(item, (set, frozenset, dict)) and len(item) == length for item in items
    )


def _array_tiles(boards: Any, cells: int) -> "array[int]":
    """Empty unless it holds only whole numbers from -1, a mark for the blank, to `cells`."""
    if boards.dtype.kind not in "iuf" or not -1 <= boards.min() <= boards.max() <= cells:
        return array("i")
    cast = boards.astype("intc")
    return array("i", cast.clip(0).tobytes() if (cast == boards).all() else b"")


def _list_tiles(boards: Any, width: int, height: int) -> "array[int]":
    """Empty unless the boards are all flat, or all in rows of that shape."""
    tiles = array("i")
    if _are_sequences(boards, width * height):
        tiles.extend(chain.from_iterable(boards))
    elif _are_sequences(boards, height) and _are_sequences(chain.from_iterable(boards), width):
        tiles.extend(chain.from_iterable(chain.from_iterable(boards)))
    return array("i", (0 if tile == -1 else tile for tile in tiles)) if -1 in tiles else tiles


def _quick_tiles(boards: Any, width: int, height: int) -> Optional["array[int]"]:
    """None unless the boards are all plain numbers."""
    try:
        if hasattr(boards, "astype"):
            tiles = _array_tiles(boards, width * height)
        else:
            tiles = _list_tiles(boards, width, height)
    except (TypeError, ValueError, OverflowError):
        return None
    return tiles if len(tiles) == len(boards) * width * height else None


def _read_tiles(boards: Any, goal: str, options: Options) -> "array[int]":
    tiles = array("i")
    for index in range(len(boards)):
        board = _read(boards, index, options)
        if board.goal != goal:
            raise ValueError(f"boards[{index}] has another shape or goal than the first")
        tiles.extend(chain.from_iterable(board.rows))
    return tiles


def _label(boards: Any, options: Options, progress: Optional[Progress]) -> List[int]:
    first = _read(boards, 0, options)
    width, height = len(first.rows[0]), len(first.rows)
    if set(chain.from_iterable(first.rows)) != set(range(width * height)):
        raise ValueError("distances takes the usual numbered tiles; for other labels, use solve")
    tiles = _quick_tiles(boards, width, height) or _read_tiles(boards, first.goal, options)
    lengths = array("i", [0]) * len(boards)
    with borrow(dict(options, goal=first.goal)) as solver:

        def call() -> int:
            source, target = tiles.buffer_info()[0], lengths.buffer_info()[0]
            return int(
                library.loyd_distances(solver.pointer, width, height, source, len(lengths), target)
            )

        status, fields = solver.run(call, progress)
    if status != LIMIT or fields.get("reason") != "time":
        fields_or_raise((status, fields))
    if progress:
        progress(len(lengths), len(lengths))
    return lengths.tolist()


def distances(
    boards: Union[Iterable[Board], Array],
    *,
    goal: Optional[Board] = None,
    time: Optional[float] = None,
    progress: Optional[Progress] = None,
    **options: Option,
) -> Any:
    """The proven length of each board's shortest solution, found on all threads: a numpy array for
    one, and else a list. The boards have one shape. One not proven in `time` seconds gets -1.
    `progress(done, total)` is called some 20 times a second, on this thread."""
    if isinstance(boards, (str, Result)) or getattr(boards, "ndim", 1) == 0:
        raise ValueError("distances takes a list or an array of boards, not one alone")
    numpy = sys.modules.get("numpy")
    is_array = numpy is not None and isinstance(boards, numpy.ndarray)
    given: Any = boards
    items = given if is_array else list(given.tolist() if hasattr(given, "tolist") else given)
    lengths = _label(items, dict(options, goal=goal, time=time), progress) if len(items) else []
    return numpy.array(lengths, dtype=int) if numpy and is_array else lengths
