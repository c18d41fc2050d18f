"""Puzzles, positions and their options, as the library takes them."""

import json
import os
import weakref
from functools import lru_cache
from pathlib import Path
from typing import Any, Dict, Mapping, Optional, Sequence, Union

from ._base import Result
from ._input import Option, plain
from ._native import encode, library

Puzzle = Union[str, bytes, "os.PathLike[str]", Mapping[str, Any]]
Position = Union[str, Mapping[str, Any], Result]
Goal = Union[Position, "os.PathLike[str]"]
PuzzleOption = Union[Option, Goal, Sequence[str]]

_MOST_BYTES = 64 << 20  # read of a file; far more than the library accepts


class Loaded:
    """Owns a native puzzle."""

    def __init__(self, pointer: int) -> None:
        if not pointer:
            raise MemoryError()
        self.pointer = pointer
        weakref.finalize(self, library.loyd_puzzle_free, pointer).atexit = False


# A solver keeps its work on a puzzle only while it is given that very one.
@lru_cache(maxsize=8)
def _built_in(name: bytes) -> Loaded:
    return Loaded(library.loyd_puzzle_built_in(name))


@lru_cache(maxsize=8)
def _parsed(definition: bytes, file: Optional[bytes] = None) -> Loaded:
    return Loaded(library.loyd_puzzle_parse(definition, len(definition), file))


def _contents(path: "Union[str, os.PathLike[str]]") -> bytes:
    with open(path, "rb") as file:
        return file.read(_MOST_BYTES)


def load(puzzle: Puzzle) -> Loaded:
    """A str is a definition if it has a line break or starts with a brace. Otherwise it is a
    built-in name if it can be, and else a path."""
    if isinstance(puzzle, Mapping):
        return _parsed(json.dumps(dict(puzzle), default=plain).encode())
    if isinstance(puzzle, bytes):
        return _parsed(puzzle)
    if isinstance(puzzle, str):
        if "\n" in puzzle or puzzle.lstrip().startswith("{"):
            return _parsed(encode(puzzle))
        if library.loyd_puzzle_is_built_in(encode(puzzle)):
            return _built_in(encode(puzzle))
        if not any(mark in puzzle for mark in f"./{os.sep}") and not Path(puzzle).exists():
            raise ValueError(f"{puzzle!r} is neither a file nor one of loyd.puzzle.built_ins()")
    elif not isinstance(puzzle, os.PathLike):
        raise TypeError(f"a puzzle is a name, a path or a definition, not {type(puzzle).__name__}")
    return _parsed(_contents(puzzle), os.fsencode(puzzle))


def position_text(position: object) -> str:
    if isinstance(position, str):
        return position
    if isinstance(position, Mapping):
        return json.dumps(dict(position), default=plain)
    if isinstance(position, Result) and "position" in position.fields:
        kept = {"position", "scramble", "moves"} & position.fields.keys()
        return json.dumps({name: position.fields[name] for name in sorted(kept)})
    raise TypeError(
        f"a position is text, a dict, or a result about one, not {type(position).__name__}"
    )


def _goal_text(goal: object) -> str:
    """The line break tells the library that this is no name of a board's goal."""
    if isinstance(goal, os.PathLike):
        contents = _contents(goal)
        is_utf16 = contents[:2] in (b"\xff\xfe", b"\xfe\xff")
        return contents.decode("utf-16" if is_utf16 else "utf-8") + "\n"
    return position_text(goal) + "\n"


def puzzle_options(options: Mapping[str, PuzzleOption]) -> Dict[str, Option]:
    given: Dict[str, Any] = dict(options)
    if given.get("goal") is not None:
        given["goal"] = _goal_text(given["goal"])
    if isinstance(given.get("generators"), (list, tuple)):
        given["generators"] = ",".join(given["generators"])
    return given
