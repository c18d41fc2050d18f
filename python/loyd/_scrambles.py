"""The sequence of scrambles that a seed gives, of any kind of puzzle."""

from typing import Callable, List, Mapping, Optional, Type, Union

from ._base import Result
from ._input import Option
from ._native import library
from ._solver import borrow, fields_or_raise


def draw_scrambles(
    make: Callable[[int], int],
    kind: Type[Result],
    count: Optional[int],
    options: Mapping[str, Option],
    subject: str = "board",
) -> Union[Result, List[Result]]:
    """The first `count` as a list, or with None the first alone."""
    if count is not None and count < 0:
        raise ValueError(f"count: {count} is negative")
    with borrow(options, subject) as solver:
        if options["seed"] is None:
            # The seed that is reported must be this call's own.
            library.loyd_set(solver.pointer, b"seed", None)
        made = [
            kind(fields_or_raise(solver.run(lambda: make(solver.pointer))))
            for _ in range(1 if count is None else count)
        ]
    return made[0] if count is None else made
