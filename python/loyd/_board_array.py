"""Many boards of one shape, as the one array of tiles that the library takes."""

import sys
from array import array
from itertools import chain
from typing import Any, Iterable, Mapping, NamedTuple

from ._base import Result
from ._calls import check
from ._input import Option
from ._results import Check

Options = Mapping[str, Option]


class BoardArray(NamedTuple):
    width: int
    height: int
    tiles: Any  # a buffer of C ints
    goal: str


def is_array(boards: Any) -> bool:
    numpy = sys.modules.get("numpy")
    return numpy is not None and isinstance(boards, numpy.ndarray)


def listed(boards: Any, caller: str) -> Any:
    """A numpy array as it is, and any other boards as a list."""
    if isinstance(boards, (str, Result)) or getattr(boards, "ndim", 1) == 0:
        raise ValueError(f"{caller} takes a list or an array of boards, not one alone")
    if is_array(boards):
        return boards
    return list(boards.tolist() if hasattr(boards, "tolist") else boards)


def _read(boards: Any, index: int, options: Options) -> Check:
    """As the library reads that board, in any form. With other options than the call's, the solver
    would drop its tables."""
    given: Any = options
    try:
        return check(boards[index], **given)
    except ValueError as error:
        raise ValueError(f"boards[{index}]: {error}") from None


def _are_sequences(items: Iterable[Any], length: int) -> bool:
    """Sets and dictionaries have a length too, but no order that makes a board."""
    return all(
        not isinstance(item, (set, frozenset, dict)) and len(item) == length for item in items
    )


def _array_tiles(boards: Any, cells: int, options: Options) -> Any:
    """Empty unless it holds only whole numbers up to `cells`, and -1 or NaN for the blank."""
    if boards.dtype.kind not in "iuf":
        return array("i")
    flat = boards.reshape(len(boards), -1)
    if boards.dtype.kind == "f":
        flat = flat.copy()
        flat[flat != flat] = 0
    least = flat.min()
    if -1 <= least and flat.max() <= cells:
        tiles = flat.astype("intc", order="C")
        if boards.dtype.kind != "f" or (tiles == flat).all():
            return (tiles.clip(0) if least < 0 else tiles).ravel()
    # Refusing this one need not wait until all before it have been read one by one.
    odd = (flat < -1) | (flat > cells) | (flat != flat.round())
    _read(boards, int(odd.any(axis=1).argmax()), options)
    return array("i")


def _list_tiles(boards: Any, width: int, height: int) -> "array[int]":
    """Empty unless the boards are all flat, or all in rows of that shape."""
    tiles = array("i")
    if _are_sequences(boards, width * height):
        tiles.extend(chain.from_iterable(boards))
    elif _are_sequences(boards, height) and _are_sequences(chain.from_iterable(boards), width):
        tiles.extend(chain.from_iterable(chain.from_iterable(boards)))
    return array("i", (0 if tile == -1 else tile for tile in tiles)) if -1 in tiles else tiles


def _quick_tiles(boards: Any, width: int, height: int, options: Options) -> Any:
    """Empty unless the boards are all plain numbers."""
    if is_array(boards):
        return _array_tiles(boards, width * height, options)
    try:
        return _list_tiles(boards, width, height)
    except (TypeError, ValueError, OverflowError):
        return array("i")


def _read_tiles(boards: Any, goal: str, options: Options) -> "array[int]":
    tiles = array("i")
    for index in range(len(boards)):
        board = _read(boards, index, options)
        if board.goal != goal:
            raise ValueError(f"boards[{index}] has another shape or goal than the first")
        tiles.extend(chain.from_iterable(board.rows))
    return tiles


def board_array(boards: Any, options: Options, caller: str) -> BoardArray:
    """Of at least one board, as `listed` gives them."""
    first = _read(boards, 0, options)
    width, height = len(first.rows[0]), len(first.rows)
    if set(chain.from_iterable(first.rows)) != set(range(width * height)):
        raise ValueError(f"{caller} takes the usual numbered tiles; for other labels, use solve")
    tiles = _quick_tiles(boards, width, height, options)
    if len(tiles) != len(boards) * width * height:
        tiles = _read_tiles(boards, first.goal, options)
    return BoardArray(width, height, tiles, first.goal)
