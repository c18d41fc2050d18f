"""Answers, with the fields of the command's JSON as attributes."""

from typing import Any, Dict, List, Optional, Tuple

from ._drawing import Rows, draw_boards


def rows_of(board: str) -> Rows:
    return [[int(tile) for tile in row.split()] for row in board.split("/")]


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
        """The board, as lists of tiles."""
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


class Played(Result):
    """An answer with moves."""

    length: int
    moves: str
    notation: str
    metric: str

    _MOST_DRAWN_CELLS = 4000

    @property
    def boards(self) -> List[Rows]:
        """Each board along the way, the first and last included."""
        from ._calls import verify

        path = verify(self, metric=self.metric, show=True).fields.get("path")
        if path is None:
            raise ValueError("the moves times the cells are over 10,000,000: too many to list")
        return [rows_of(board) for board in path]

    def _frames(self) -> List[Tuple[str, Rows]]:
        proof = {True: ", shortest", False: ", unproven", None: ""}[self.fields.get("optimal")]
        first = (f"{self.length} move{'' if self.length == 1 else 's'}{proof}", self.rows)
        if self.length * len(self.rows) * len(self.rows[0]) > self._MOST_DRAWN_CELLS:
            return [first]
        return [first, *((str(step), rows) for step, rows in enumerate(self.boards) if step)]


class Solution(Played):
    optimal: bool
    lower_bound: int
    nodes: int
    seconds: float
    solutions: List[str]  # with all=True
    complete: bool


class Hint(Solution):
    best: List[str]


class Verification(Played):
    end: str
    illegal_move: int  # if the status is "illegal"

    @property
    def solved(self) -> bool:
        return self.status == "solved"


class Review(Verification):
    mistakes: List[int]
    complete: bool
    shortened: str
    shortened_length: int
    shortened_optimal: bool


class Check(Result):
    inversions: int
    per_tile: List[int]
    blank_row_from_bottom: int
    solvable_for: List[str]
    explanation: str

    @property
    def solvable(self) -> bool:
        return self.status == "solvable"


class Estimate(Result):
    value: int
    parts: List[Dict[str, Any]]

    def _frames(self) -> List[Tuple[str, Rows]]:
        return [(f"at least {self.value}", self.rows)]


class Scramble(Result):
    seed: int


class UnsolvableError(ValueError):
    """The board can't reach the goal; `result` has `solvable_for` and the `explanation`."""

    result: Result


class LimitError(RuntimeError):
    """Time or memory ran out; `result` has the `reason`, and what was known by then."""

    result: Result
