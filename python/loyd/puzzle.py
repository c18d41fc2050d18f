"""Any permutation puzzle, from its definition.

    >>> import loyd
    >>> loyd.puzzle.solve("2x2x2", "R U2 F'").moves
    "F U2 R'"

A puzzle is a built-in name, the path of a .tws or KPuzzle JSON file, the text of one, or a KPuzzle
as a dict. A position is a line of moves, a Scramble block, a KPuzzle pattern, or an earlier result.
Every call takes `generators`, `metric` and `goal`.
"""

from typing import Any, Dict, List, Optional, overload

from ._base import Counted, Result
from ._input import moves_text
from ._native import OK, Callback, Fields, encode, library, read
from ._puzzles import Goal, Position, Puzzle, PuzzleOption, load, position_text, puzzle_options
from ._scrambles import draw_scrambles
from ._solver import Answer, borrow, fields_or_raise

__all__ = [
    "BuiltIn",
    "Depths",
    "Goal",
    "Info",
    "Position",
    "Puzzle",
    "Scramble",
    "Solution",
    "Verification",
    "built_ins",
    "depths",
    "info",
    "scramble",
    "solve",
    "verify",
]


class _Answer(Result):
    puzzle: str


class _Played(_Answer):
    position: str
    length: int
    moves: str
    metric: str


class Solution(_Played, Counted):
    optimal: bool
    lower_bound: int
    solutions: List[str]  # with all=True
    complete: bool


class Verification(_Played):
    end: str  # unless the status is "illegal"
    illegal_move: int  # if it is
    explanation: str  # likewise

    @property
    def solved(self) -> bool:
        return self.status == "solved"


class Scramble(_Answer):
    scramble: str
    position: str
    seed: int
    uniform: bool


class Info(_Answer):
    sets: List[Dict[str, Any]]
    moves: List[str]
    other_moves: List[str]
    metric: str
    positions: Optional[str] = None  # in decimal, if it is known
    explanation: str  # if it is not
    symmetries: int


class Depths(_Answer):
    metric: str
    histogram: List[int]
    complete: bool
    reason: str  # if it is not


class BuiltIn(_Answer):
    example: str
    description: str


def _ask(function: Any, puzzle: Puzzle, options: Dict[str, PuzzleOption]) -> Fields:
    loaded = load(puzzle)
    with borrow(puzzle_options(options), "puzzle") as solver:
        return fields_or_raise(solver.run(lambda: int(function(solver.pointer, loaded.pointer))))


def _ask_about(
    function: Any,
    puzzle: Puzzle,
    position: Position,
    options: Dict[str, PuzzleOption],
    *more: Optional[bytes],
) -> Answer:
    loaded, text = load(puzzle), encode(position_text(position))
    with borrow(puzzle_options(options), "puzzle") as solver:

        def call() -> int:
            made = library.loyd_position_new(text, None)
            result: int = function(solver.pointer, loaded.pointer, made, *more)
            library.loyd_position_free(made)
            return result

        return solver.run(call)


def solve(
    puzzle: Puzzle,
    position: Position,
    *,
    time: Optional[float] = None,
    optimal: bool = False,
    **options: PuzzleOption,
) -> Solution:
    """A proven shortest solution, however long that takes; or with `time` the best found by then,
    unless `optimal` accepts only a proof. The result's `optimal` says which.

    `method` chooses a textbook's search instead, such as "bfs" or "astar", and `heuristic` is
    "tables", "misplaced" or "none". They take `plain`, `ties`, `depth`, `weight`, `width`, `batch`
    and `max_nodes`, as for boards."""
    given = dict(options, time=time, optimal=optimal)
    return Solution(fields_or_raise(_ask_about(library.loyd_puzzle_solve, puzzle, position, given)))


def verify(
    puzzle: Puzzle, position: Position, moves: Optional[str] = None, **options: PuzzleOption
) -> Verification:
    """Replays `moves`, or those of a result given as the position."""
    line = None if moves is None else encode(moves_text(moves))
    answer = _ask_about(library.loyd_puzzle_verify, puzzle, position, options, line)
    return Verification(fields_or_raise(answer, accept_no=answer[1]["status"] != "unsolvable"))


@overload
def scramble(
    puzzle: Puzzle, *, count: None = None, seed: Optional[int] = None, **options: PuzzleOption
) -> Scramble:
    """One scramble."""


@overload
def scramble(
    puzzle: Puzzle, *, count: int, seed: Optional[int] = None, **options: PuzzleOption
) -> List[Scramble]:
    """A list of scrambles."""


def scramble(
    puzzle: Puzzle,
    *,
    count: Optional[int] = None,
    seed: Optional[int] = None,
    **options: PuzzleOption,
) -> Any:
    """A random `position` with a `scramble` that makes it, or a list of `count`. A seed gives the
    same ones as it does in the command."""
    loaded = load(puzzle)

    def make(solver: int) -> int:
        return int(library.loyd_puzzle_scramble(solver, loaded.pointer))

    given = puzzle_options(dict(options, seed=seed))
    return draw_scrambles(make, Scramble, count, given, "puzzle")


def info(puzzle: Puzzle, **options: PuzzleOption) -> Info:
    """Its `sets`, `moves` and `symmetries`, and the exact number of its `positions`."""
    return Info(_ask(library.loyd_puzzle_info, puzzle, options))


def depths(puzzle: Puzzle, *, time: Optional[float] = None, **options: PuzzleOption) -> Depths:
    """The `histogram` of the positions' distances from the goal, as far as `time` and `memory`
    allow."""
    return Depths(_ask(library.loyd_puzzle_depths, puzzle, dict(options, time=time)))


def built_ins() -> List[BuiltIn]:
    """The puzzles that need no file."""
    listed: List[Fields] = []

    def receive(_: Optional[int], result: int) -> bool:
        listed.append(read(result))
        return True

    if library.loyd_puzzle_list(Callback(receive), None) != OK:
        raise MemoryError()
    return [BuiltIn(fields) for fields in listed]
