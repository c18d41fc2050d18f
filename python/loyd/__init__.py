"""Shortest solutions to sliding-tile puzzles, in `loyd.cube` to Rubik's cube, and in `loyd.puzzle`
to any permutation puzzle.

    >>> import loyd
    >>> loyd.solve("1 2 3/4 5 6/0 7 8").moves
    'RR'

A board is text in any form that the command reads, lists, a numpy array, or an earlier result. The
command's options are keywords, as in `metric="mtm"`, and its JSON fields are a result's attributes.
"""

from . import cube, puzzle
from ._arrays import Labels, distances, estimates, label
from ._base import LimitError, Result, UnsolvableError
from ._calls import check, estimate, hint, review, scramble, solve, verify
from ._devices import Device, devices
from ._input import Board, Method
from ._native import library as _library
from ._results import Check, Estimate, Hint, Review, Scramble, Solution, Verification
from ._search import Route, search
from ._solver import free_memory

__version__: str = _library.loyd_version().decode()

__all__ = [
    "Board",
    "Check",
    "Device",
    "Estimate",
    "Hint",
    "Labels",
    "LimitError",
    "Method",
    "Result",
    "Review",
    "Route",
    "Scramble",
    "Solution",
    "UnsolvableError",
    "Verification",
    "check",
    "cube",
    "devices",
    "distances",
    "estimate",
    "estimates",
    "free_memory",
    "hint",
    "label",
    "puzzle",
    "review",
    "scramble",
    "search",
    "solve",
    "verify",
]
