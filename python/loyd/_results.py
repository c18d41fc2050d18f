"""Answers, with the fields of the command's JSON as attributes."""

from typing import Any, Dict, List, Optional, Tuple

from ._base import Counted, Result, rows_of
from ._drawing import Rows
from ._input import Option
from ._native import library
from ._solver import ask


class Played(Result):
    """An answer with moves."""

    length: int
    moves: str
    notation: str
    metric: str
    costs: str  # if the metric is "costs"

    _MOST_DRAWN_CELLS = 4000

    @property
    def boards(self) -> List[Rows]:
        """Each board along the way, the first and last included."""
        options: Dict[str, Option] = {"show": True}
        path = ask(library.loyd_verify, self, options, None, accept_no=True).get("path")
        if path is None:
            raise ValueError("the moves times the cells are over 10,000,000: too many to list")
        return [rows_of(board) for board in path]

    def _frames(self) -> List[Tuple[str, Rows]]:
        proof = {True: ", shortest", False: ", unproven", None: ""}[self.fields.get("optimal")]
        moves = self.length
        first = (f"{moves} move{'' if moves == 1 else 's'}{proof}", self.rows)
        if self.metric in ("heavy", "costs"):
            first = (f"cost {self.length}{proof.replace('shortest', 'least')}", self.rows)
            moves = len(self.moves)  # near enough in any notation
        if moves * len(self.rows) * len(self.rows[0]) > self._MOST_DRAWN_CELLS:
            return [first]
        return [first, *((str(step), rows) for step, rows in enumerate(self.boards) if step)]


class Solution(Played, Counted):
    optimal: bool
    lower_bound: int
    end: str  # unless the goal is an ordinary board and there are no costs
    device: Optional[str] = None  # its name, if one did any of the search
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
    distances: List[int]  # with show=True
    shortened: str
    shortened_length: int
    shortened_optimal: bool
    stages: List[Dict[str, Any]]  # if they were asked for


class Check(Result):
    inversions: int  # this and the next two, unless every board can reach the goal
    per_tile: List[int]
    blank_row_from_bottom: int
    solvable_for: List[str]  # if the tiles have the usual numbers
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
    distribution: str  # with a distance
