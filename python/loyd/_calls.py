"""Questions about one board."""

from typing import Any, List, Optional, Sequence, Union, overload

from ._heuristic import Heuristic, name_or_model
from ._input import Board, Method, Option, Size, Ties, board_text
from ._native import library
from ._results import Check, Estimate, Hint, Review, Scramble, Solution, Verification
from ._scrambles import draw_scrambles
from ._solver import ask


def solve(
    board: Board,
    *,
    goal: Optional[Board] = None,
    time: Optional[float] = None,
    optimal: bool = False,
    method: Optional[Method] = None,
    heuristic: Optional[Heuristic] = None,
    admissible: bool = False,
    plain: Optional[bool] = None,
    order: Optional[str] = None,
    ties: Optional[Ties] = None,
    depth: Optional[int] = None,
    weight: Optional[float] = None,
    width: Optional[int] = None,
    batch: Optional[int] = None,
    max_nodes: Optional[int] = None,
    **options: Option,
) -> Solution:
    """Finds a shortest solution. Above 16 cells it is the best found in `time` (5 s), unless
    `optimal` asks for a proof; the result's `optimal` says which.

    `heuristic` is a name, or a function from an (n, cells) array of boards to n estimates. The
    function proves nothing, unless `admissible` vouches that it never overestimates."""
    name, model = name_or_model(heuristic, admissible)
    given = dict(options, goal=goal, time=time, optimal=optimal, method=method, heuristic=name)
    given.update(plain=plain, order=order, ties=ties, depth=depth, weight=weight, width=width)
    given.update(batch=batch, max_nodes=max_nodes)
    return Solution(ask(library.loyd_solve, board, given, model=model))


def hint(
    board: Board,
    *,
    goal: Optional[Board] = None,
    time: Optional[float] = None,
    optimal: bool = False,
    heuristic: Optional[Heuristic] = None,
    admissible: bool = False,
    **options: Option,
) -> Hint:
    """Solves, and lists in `best` every first move that starts a shortest solution."""
    name, model = name_or_model(heuristic, admissible)
    given = dict(options, goal=goal, time=time, optimal=optimal, heuristic=name)
    return Hint(ask(library.loyd_hint, board, given, model=model))


def check(board: Board, *, goal: Optional[Board] = None, **options: Option) -> Check:
    """Says whether the goal can be reached, and why. An unsolvable board is no error here."""
    return Check(ask(library.loyd_check, board, dict(options, goal=goal), accept_no=True))


def verify(
    board: Board, moves: Optional[str] = None, *, goal: Optional[Board] = None, **options: Option
) -> Verification:
    """Replays `moves`, or those of a result given as the board."""
    given = dict(options, goal=goal)
    return Verification(ask(library.loyd_verify, board, given, moves, accept_no=True))


def review(
    board: Board,
    moves: Optional[str] = None,
    *,
    goal: Optional[Board] = None,
    time: Optional[float] = None,
    stages: Union[None, str, Sequence[Board]] = None,
    **options: Option,
) -> Review:
    """Verifies, finds the moves that provably lost ground, and shortens the whole. `stages` are
    goals on the way, such as ["row", "fringe"], each of which is compared with its best."""
    if stages is not None and not isinstance(stages, str):
        stages = "".join(f"{board_text(stage)};" for stage in stages) or None
    given = dict(options, goal=goal, time=time, stages=stages)
    return Review(ask(library.loyd_review, board, given, moves, accept_no=True))


def estimate(
    board: Board, heuristic: str = "manhattan", *, goal: Optional[Board] = None, **options: Option
) -> Estimate:
    """A heuristic's `value` for the board, and its `parts`."""
    given = dict(options, goal=goal, heuristic=heuristic)
    return Estimate(ask(library.loyd_estimate, board, given))


@overload
def scramble(
    size: Optional[Size] = None,
    *,
    count: None = None,
    seed: Optional[int] = None,
    distance: Optional[int] = None,
    **options: Option,
) -> Scramble:
    """One board."""


@overload
def scramble(
    size: Optional[Size] = None,
    *,
    count: int,
    seed: Optional[int] = None,
    distance: Optional[int] = None,
    **options: Option,
) -> List[Scramble]:
    """A list of boards."""


def scramble(
    size: Optional[Size] = None,
    *,
    count: Optional[int] = None,
    seed: Optional[int] = None,
    distance: Optional[int] = None,
    **options: Option,
) -> Any:
    """A uniformly random solvable board, or a list of `count`; with `distance`, boards that need
    exactly that many moves, and whose `distribution` says whether they too are uniform. A seed
    gives the same boards as it does in the command."""
    given = dict(options, size=size, seed=seed, distance=distance)
    return draw_scrambles(library.loyd_scramble, Scramble, count, given)
