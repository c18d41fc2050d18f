"""Native solvers, kept between calls so that their tables stay in memory."""

import logging
import threading
from contextlib import contextmanager
from typing import Any, Callable, Dict, Iterator, List, Mapping, Optional, Tuple, TypeVar, Union

from ._base import LimitError, Result, UnsolvableError
from ._callbacks import Callbacks
from ._heuristic import Model, using_model
from ._input import Board, Option, board_text, moves_text
from ._native import BAD_INPUT, LIMIT, NO, OK, Callback, Fields, encode, library, read, take
from ._options import options_text, respell, respell_refusal

Answer = Tuple[int, Fields]
Progress = Callable[[int, int], object]
_Outcome = TypeVar("_Outcome")

_POLL_SECONDS = 0.05
_VERDICTS = {
    "board": "board can't reach the goal.",
    "cube": "cube can't be solved.",
    "position": "position can't be solved:",
}
_log = logging.getLogger("loyd")


class Solver:
    def __init__(self) -> None:
        self.pointer: int = library.loyd_solver_new()
        if not self.pointer:
            raise MemoryError()
        self._options: Dict[str, str] = {}
        self._stopping = False
        self.busy = False
        self._event: Fields = {}
        self._listener = Callback(self._listen)
        library.loyd_listen(self.pointer, self._listener, None)

    def _listen(self, _: Optional[int], event: int) -> bool:
        fields = read(event)
        if fields["status"] == "note":
            _log.warning("%s", respell(self.pointer, fields)["message"])
        else:
            self._event = fields
        return not self._stopping

    def configure(self, options: Mapping[str, str]) -> None:
        """Sets only what differs, as some options drop the tables. A seed always starts afresh."""
        for name in sorted({*options, *self._options}):
            value = options.get(name)
            if value == self._options.get(name) and name != "seed":
                continue
            status = library.loyd_set(
                self.pointer, encode(name), None if value is None else encode(value)
            )
            if status != OK:
                message = library.loyd_error(self.pointer).decode(errors="replace")
                if status == BAD_INPUT:
                    raise ValueError(respell_refusal(message))
                raise MemoryError(message)
            self._options.pop(name, None)
            if value is not None:
                self._options[name] = value

    def _close_checkpoint(self) -> None:
        """The library holds the file, and adds each call's boards to it, until the option is set
        again. Here a call is a whole run."""
        if self._options.pop("checkpoint", None) is not None:
            library.loyd_set(self.pointer, b"checkpoint", None)

    def _answer(self, call: Callable[[], int]) -> Answer:
        status, fields = take(call())
        return status, respell(self.pointer, fields)

    def run(self, call: Callable[[], int], progress: Optional[Progress] = None) -> Answer:
        """Makes a call that returns a result."""
        return self._await(lambda: self._answer(call), progress)

    def run_many(
        self, call: Callable[[Any], object], progress: Optional[Progress] = None
    ) -> List[Answer]:
        """Makes a call that gives its results to a callback. Any but a success or a limit is the
        last."""
        answers: List[Answer] = []

        def receive(_: Optional[int], result: int) -> bool:
            answers.append((library.loyd_result_status(result), read(result)))
            return answers[-1][0] in (OK, LIMIT) and not self._stopping

        self._await(lambda: call(Callback(receive)), progress)
        return [(status, respell(self.pointer, fields)) for status, fields in answers]

    def _await(self, call: Callable[[], _Outcome], progress: Optional[Progress]) -> _Outcome:
        """Makes the call on a thread of its own. An exception raised in a ctypes callback is lost,
        so this thread stays in Python, where Ctrl-C and `progress` can raise theirs."""
        outcome: List[Union[_Outcome, BaseException]] = []
        finished = threading.Event()

        def work() -> None:
            try:
                outcome.append(call())
            except BaseException as error:
                outcome.append(error)
            self._close_checkpoint()
            self.busy = False
            finished.set()

        self._stopping, self._event, self.busy = False, {}, True
        thread = threading.Thread(target=work, name="loyd")
        try:
            thread.start()
            while not finished.wait(_POLL_SECONDS):
                if progress and "total" in self._event:
                    progress(self._event["done"], self._event["total"])
        finally:
            self._stopping = True
            if thread.ident is not None:
                finished.wait()
        if isinstance(outcome[0], BaseException):
            raise outcome[0]
        return outcome[0]

    def run_here(self, call: Callable[[], int], callbacks: Callbacks) -> Answer:
        """Makes a call that runs the user's functions. They may rely on this thread's state, as
        under torch.no_grad(), and only here can Ctrl-C break into one."""
        listener = callbacks.wrap(Callback, self._listen)
        self._stopping = False
        try:
            library.loyd_listen(self.pointer, listener, None)
            return callbacks.run(lambda: self._answer(call))
        finally:
            library.loyd_listen(self.pointer, self._listener, None)
            self._close_checkpoint()


_idle: List[Solver] = []


@contextmanager
def borrow(options: Mapping[str, Option], subject: str = "board") -> Iterator[Solver]:
    """A solver for this thread alone. If a second Ctrl-C cut short the wait for its call to end, it
    is never lent again."""
    try:
        solver = _idle.pop()
    except IndexError:
        solver = Solver()
    try:
        solver.configure(options_text(options, subject))
        yield solver
    finally:
        if not solver.busy:
            _idle.append(solver)


def free_memory() -> None:
    """Frees the tables that earlier calls left in memory. The cache on disk stays."""
    while True:
        try:
            library.loyd_solver_free(_idle.pop().pointer)
        except IndexError:
            return


def _amount(fields: Fields) -> str:
    """The lower bound, in its unit."""
    bound = fields["lower_bound"]
    if fields.get("metric") in ("heavy", "costs"):
        return f"a cost of {bound}"
    return f"{bound} move{'' if bound == 1 else 's'}"


def fields_or_raise(answer: Answer, accept_no: bool = False) -> Fields:
    """The answer's fields, or the exception that it stands for."""
    status, fields = answer
    if status == OK or (status == NO and accept_no):
        return fields
    message = fields.get("error") or fields.get("explanation")
    place = f"{fields['source']}: " if "source" in fields else ""
    if status not in (NO, LIMIT):
        kind = MemoryError if fields["code"] == "memory" else OSError
        raise (ValueError if status == BAD_INPUT else kind)(f"{place}{message}")
    error: Union[UnsolvableError, LimitError]
    if status == NO:
        verdict = next(text for field, text in _VERDICTS.items() if field in fields)
        error = UnsolvableError(f"{place}the {verdict} {message}")
    else:
        bound = f"; at least {_amount(fields)}" if "lower_bound" in fields else ""
        error = LimitError(f"{place}{message or 'stopped by a limit: ' + fields['reason']}{bound}")
    error.result = Result(fields)
    raise error


def ask(
    function: Any,
    board: Board,
    options: Mapping[str, Option],
    *more: Optional[str],
    accept_no: bool = False,
    model: Optional[Model] = None,
) -> Fields:
    """Calls a function of the library on one board. `more` are its arguments that hold moves."""
    text = encode(board_text(board))
    arguments = [None if each is None else encode(moves_text(each)) for each in more]
    with borrow(options) as solver:

        def call() -> int:
            parsed = library.loyd_board_parse(solver.pointer, text)
            result: int = function(solver.pointer, parsed, *arguments)
            library.loyd_board_free(parsed)
            return result

        if model is None:
            return fields_or_raise(solver.run(call), accept_no)
        with using_model(solver.pointer, model) as callbacks:
            return fields_or_raise(solver.run_here(call, callbacks), accept_no)
