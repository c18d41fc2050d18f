"""What every answer has, and the exceptions that carry one."""

from typing import Any, Dict, List, Optional, Tuple, Union

from ._drawing import Rows, draw_boards


def _tile(label: str) -> Union[int, str]:
    is_number = label.isascii() and label.isdigit() and (label == "0" or label[0] != "0")
    return int(label) if is_number else label


def rows_of(board: str) -> Rows:
    return [[_tile(label) for label in row.split(" ")] for row in board.split("/")]


class Result:
    """Any answer. Where a board is wanted it stands for its own, with its goal and moves."""

    status: str
    board: str
    goal: str

    def __init__(self, fields: Dict[str, Any]) -> None:
        self.__dict__.update(fields)
        self.fields = fields

    @property
    def rows(self) -> Rows:
        """The board, as lists of tiles: numbers, or other labels as text. The blank is 0."""
        return rows_of(self.board)

    def __repr__(self) -> str:
        def brief(value: Any) -> str:
            text = repr(value)
            return text if len(text) <= 120 else text[:117] + "..."

        shown = (
            f"{name}={brief(value)}" for name, value in self.fields.items() if name != "source"
        )
        return f"{type(self).__name__}({', '.join(shown)})"

    def _frames(self) -> List[Tuple[str, Rows]]:
        return [(self.status, self.rows)]

    def _repr_svg_(self) -> Optional[str]:
        return draw_boards(self._frames(), rows_of(self.goal)) if "board" in self.fields else None


class Counted(Result):
    """The answer of a search. Only a method that counts has more than `nodes` and `seconds`."""

    nodes: int
    seconds: float
    expanded: Optional[int] = None
    peak_nodes: Optional[int] = None
    peak_open: Optional[int] = None
    peak_closed: Optional[int] = None
    iterations: Optional[List[Dict[str, Any]]] = None  # if it deepens: bound, expanded and nodes


class UnsolvableError(ValueError):
    """The board can't reach the goal; `result` has `solvable_for` and the `explanation`."""

    result: Result


class LimitError(RuntimeError):
    """Time, memory or another limit ran out; `result` has the `reason`, and what was known."""

    result: Result
