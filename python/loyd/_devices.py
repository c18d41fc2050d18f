"""The GPUs that proofs can run on."""

from typing import List, NamedTuple, Optional

from ._native import Callback, Fields, library, read
from ._solver import Solver, fields_or_raise


class Device(NamedTuple):
    number: int  # what the keyword `device` takes
    name: str
    kind: str  # "gpu" or "cpu"
    bytes: int


def devices() -> List[Device]:
    """The GPUs, and then any other OpenCL devices. Empty on a machine that has no driver."""
    found: List[Fields] = []

    def receive(_: Optional[int], result: int) -> bool:
        found.append(read(result))
        return True

    solver = Solver()  # a borrowed one would lose its options, and with them its tables
    try:
        status = library.loyd_devices(solver.pointer, Callback(receive), None)
    finally:
        library.loyd_solver_free(solver.pointer)
    if found:
        fields_or_raise((status, found[-1]))
    return [Device(*(fields[name] for name in Device._fields)) for fields in found]
