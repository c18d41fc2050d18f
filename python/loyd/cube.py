"""Rubik's cube.

    >>> import loyd
    >>> loyd.cube.solve("R U2 F'").moves
    "F U2 R'"

A cube is a scramble, 54 facelets in the order URFDLB, or an earlier result. `solve` and `verify`
take `metric` ("htm" or "qtm"), `generators` (such as "R,U", or a list) and `goal` ("cross", "f2l",
facelets with ? for any colour, or a path). A result brings its own, unless they are given again.
"""

import json
from ctypes import c_char_p
from typing import Any, Dict, Iterable, List, Optional, Union, overload

from ._base import Result
from ._input import Option
from ._native import LIMIT, encode, library
from ._puzzles import PuzzleOption, puzzle_options
from ._scrambles import draw_scrambles
from ._solver import Progress, borrow, fields_or_raise

__all__ = [
    "Cube",
    "Scramble",
    "Solution",
    "Verification",
    "scramble",
    "solve",
    "solve_many",
    "verify",
]


class _Answer(Result):
    cube: str
    generators: str  # if there are any


class _Played(_Answer):
    length: int
    moves: str
    notation: str
    metric: str
    end: str  # of a solution, only if there is a goal


class Solution(_Played):
    optimal: bool
    lower_bound: int
    nodes: int
    seconds: float
    device: Optional[str] = None  # its name, if one did any of the search
    solutions: List[str]  # with all=True
    complete: bool


class Verification(_Played):
    illegal_move: int  # if the status is "illegal"
    explanation: str  # likewise

    @property
    def solved(self) -> bool:
        return self.status == "solved"


class Scramble(_Answer):
    scramble: str
    seed: int


Cube = Union[str, Result]


def _text(cube: Cube) -> bytes:
    text = cube.fields.get("cube") if isinstance(cube, Result) else cube
    if not isinstance(text, str):
        raise TypeError(f"a cube is text, or a result about a cube, not {type(cube).__name__}")
    if isinstance(cube, Result):  # its scramble, undone, is a first solution
        kept = ("cube", "scramble", "goal", "generators", "metric")
        text = json.dumps({name: cube.fields[name] for name in kept if name in cube.fields})
    return encode(text)


def _options(options: Dict[str, PuzzleOption]) -> Dict[str, Option]:
    """As a goal, a result stands for its cube."""
    goal = options.get("goal")
    return puzzle_options(
        dict(options, goal=goal.fields.get("cube", goal) if isinstance(goal, Result) else goal)
    )


def solve(
    cube: Cube, *, time: Optional[float] = None, optimal: bool = False, **options: PuzzleOption
) -> Solution:
    """The best solution found in `time` (1 s), unless `optimal` asks for a proven shortest one; the
    result's `optimal` says which. The moves are for the cube as it is held after the scramble.
    With `all`, `solutions` lists every shortest one."""
    text = _text(cube)
    with borrow(_options(dict(options, time=time, optimal=optimal)), "cube") as solver:
        answer = solver.run(lambda: int(library.loyd_cube_solve(solver.pointer, text, None)))
    return Solution(fields_or_raise(answer))


def solve_many(
    cubes: Iterable[Cube],
    *,
    time: Optional[float] = None,
    optimal: bool = False,
    progress: Optional[Progress] = None,
    **options: PuzzleOption,
) -> List[Solution]:
    """As `solve` for each, but tables are chosen for them all, and a GPU proves them together. A
    cube that meets a limit raises nothing: its `status` is "limit"."""
    if isinstance(cubes, (str, Result)):
        raise TypeError("solve_many takes a list of cubes; solve takes one")
    given = [_text(cube) for cube in cubes]
    strings = c_char_p * len(given)
    texts, sources = strings(*given), strings(*(b"cubes[%d]" % i for i in range(len(given))))
    with borrow(_options(dict(options, time=time, optimal=optimal)), "cube") as solver:
        answers = solver.run_many(
            lambda receive: library.loyd_cube_solve_many(
                solver.pointer, texts, sources, len(given), receive, None
            ),
            progress,
        )
    return [Solution(each[1] if each[0] == LIMIT else fields_or_raise(each)) for each in answers]


def verify(cube: Cube, moves: Optional[str] = None, **options: PuzzleOption) -> Verification:
    """Replays `moves`, or those of a result given as the cube."""
    if moves is None and isinstance(cube, Result):
        moves = cube.fields.get("moves")
    text, turns = _text(cube), None if moves is None else encode(moves)
    with borrow(_options(options), "cube") as solver:
        answer = solver.run(
            lambda: int(library.loyd_cube_verify(solver.pointer, text, turns, None))
        )
    return Verification(fields_or_raise(answer, accept_no=answer[1]["status"] != "unsolvable"))


@overload
def scramble(
    *, count: None = None, seed: Optional[int] = None, **options: PuzzleOption
) -> Scramble:
    """One cube."""


@overload
def scramble(*, count: int, seed: Optional[int] = None, **options: PuzzleOption) -> List[Scramble]:
    """A list of cubes."""


def scramble(
    *, count: Optional[int] = None, seed: Optional[int] = None, **options: PuzzleOption
) -> Any:
    """A uniformly random `cube` with a `scramble` that makes it, or a list of `count`. A seed gives
    the same ones as it does in the command. With `generators`, it is one of those that they reach.
    """
    given = _options(dict(options, seed=seed))
    return draw_scrambles(library.loyd_cube_scramble, Scramble, count, given, "cube")
