"""Rubik's cube, in the half-turn metric.

    >>> import loyd
    >>> loyd.cube.solve("R U2 F'").moves
    "F U2 R'"

A cube is a scramble, 54 facelets in the order URFDLB, or an earlier result.
"""

import json
from typing import Any, List, Optional, Union, overload

from ._base import Result
from ._input import Option
from ._native import encode, library
from ._scrambles import draw_scrambles
from ._solver import borrow, fields_or_raise

__all__ = ["Cube", "Scramble", "Solution", "Verification", "scramble", "solve", "verify"]


class _Answer(Result):
    cube: str


class _Played(_Answer):
    length: int
    moves: str
    notation: str
    metric: str


class Solution(_Played):
    optimal: bool
    lower_bound: int
    nodes: int
    seconds: float


class Verification(_Played):
    end: str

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
    if isinstance(cube, Result) and "scramble" in cube.fields:  # undone, it is a first solution
        text = json.dumps({"cube": text, "scramble": cube.fields["scramble"]})
    return encode(text)


def solve(
    cube: Cube, *, time: Optional[float] = None, optimal: bool = False, **options: Option
) -> Solution:
    """The best solution found in `time` (1 s), unless `optimal` asks for a proven shortest one; the
    result's `optimal` says which. The moves are for the cube as it is held after the scramble."""
    text = _text(cube)
    with borrow(dict(options, time=time, optimal=optimal), "cube") as solver:
        answer = solver.run(lambda: int(library.loyd_cube_solve(solver.pointer, text, None)))
    return Solution(fields_or_raise(answer))


def verify(cube: Cube, moves: Optional[str] = None, **options: Option) -> Verification:
    """Replays `moves`, or those of a result given as the cube."""
    if moves is None and isinstance(cube, Result):
        moves = cube.fields.get("moves")
    text, turns = _text(cube), None if moves is None else encode(moves)
    with borrow(options, "cube") as solver:
        answer = solver.run(
            lambda: int(library.loyd_cube_verify(solver.pointer, text, turns, None))
        )
    return Verification(fields_or_raise(answer, accept_no=answer[1]["status"] == "unsolved"))


@overload
def scramble(*, count: None = None, seed: Optional[int] = None, **options: Option) -> Scramble:
    """One cube."""


@overload
def scramble(*, count: int, seed: Optional[int] = None, **options: Option) -> List[Scramble]:
    """A list of cubes."""


def scramble(*, count: Optional[int] = None, seed: Optional[int] = None, **options: Option) -> Any:
    """A uniformly random `cube` with a `scramble` that makes it, or a list of `count`. A seed gives
    the same ones as it does in the command."""
    given = dict(options, seed=seed)
    return draw_scrambles(library.loyd_cube_scramble, Scramble, count, given, "cube")
