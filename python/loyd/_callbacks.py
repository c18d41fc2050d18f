"""Python functions that the library calls. ctypes would print their exceptions and go on."""

import sys
import threading
from contextlib import contextmanager
from types import CodeType
from typing import Any, Callable, Iterator, List, Optional, TypeVar

T = TypeVar("T")


class Callbacks:
    """Those of one native call. After an exception in any, all return 0, which ends the call."""

    def __init__(self) -> None:
        self._error: Optional[BaseException] = None
        self._code: Optional[CodeType] = None
        self._lent: List[Any] = []

    def wrap(self, prototype: Any, function: Callable[..., Any]) -> Any:
        """The function as a pointer of that type, which is valid until `run` ends."""

        def guarded(*arguments: Any) -> Any:
            try:
                return function(*arguments) if self._error is None else 0
            except BaseException as error:
                self._error = error
                return 0

        self._code = guarded.__code__
        self._lent.append(prototype(guarded))
        return self._lent[-1]

    @contextmanager
    def _catching_signals(self) -> Iterator[None]:
        """A signal that comes while the library runs is handled as the next callback starts, before
        its `try`. So Ctrl-C's exception is found only among those that ctypes gives up on."""
        previous = sys.unraisablehook

        def hook(lost: Any) -> None:
            if lost.exc_traceback and lost.exc_traceback.tb_frame.f_code is self._code:
                self._error = lost.exc_value
            else:
                previous(lost)

        gets_signals = threading.current_thread() is threading.main_thread()
        try:
            if gets_signals:
                sys.unraisablehook = hook
            yield
        finally:
            if sys.unraisablehook is hook:
                sys.unraisablehook = previous

    def run(self, call: Callable[[], T]) -> T:
        """Makes the native call, and then raises what a callback did."""
        try:
            with self._catching_signals():
                returned = call()
        finally:
            self._lent.clear()  # or a cycle would keep all that the functions hold
        if self._error is not None:
            raise self._error
        return returned
