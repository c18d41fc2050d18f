"""Boards and moves as the text that the library reads."""

import json
import operator
import os
from typing import Any, Literal, Mapping, Protocol, Sequence, Tuple, Union

from ._base import Result


class Array(Protocol):
    """Such as numpy's."""

    def tolist(self) -> Any:
        """Its numbers as nested lists."""


Label = Union[int, str]
Board = Union[str, Sequence[Label], Sequence[Sequence[Label]], Array, Result]
Costs = Union[Mapping[int, int], Mapping[str, int], Mapping[Label, int]]
Size = Union[str, int, Tuple[int, int]]
Option = Union[None, bool, float, Size, Board, Costs, "os.PathLike[str]"]
Method = Literal[
    "auto",
    "ida",
    "branch-and-bound",
    "greedy",
    "fringe",
    "bfs",
    "dfs",
    "iterative-deepening",
    "astar",
    "weighted-astar",
    "best-first",
    "bidirectional",
    "beam",
]
Ties = Literal["deep", "first", "last"]


def plain(value: Any) -> Any:
    if hasattr(value, "tolist"):
        listed = value.tolist()  # numpy's long double gives itself
        return float(value) if type(listed) is type(value) else listed
    return list(value) if isinstance(value, Sequence) else operator.index(value)


def board_text(board: Board) -> str:
    if isinstance(board, str):
        return board
    if isinstance(board, Result):
        kept = ("board", "goal", "moves", "notation", "metric", "costs")
        return json.dumps({name: board.fields[name] for name in kept if name in board.fields})
    try:
        return json.dumps(board, default=plain)
    except TypeError as error:
        raise ValueError(
            f"a board is text, or lists or an array of whole numbers or labels: {error}"
        ) from None


def moves_text(moves: object) -> str:
    if isinstance(moves, str):
        return moves
    raise ValueError(f"moves are text, such as 'RRU' or '7 8 5', not {type(moves).__name__}")
