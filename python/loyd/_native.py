"""The C library's functions, as include/ declares them. ctypes releases the GIL in each."""

import ctypes
import json
import sys
from ctypes import c_bool, c_char_p, c_double, c_int, c_size_t, c_void_p
from importlib import resources
from typing import Any, Dict, List, Tuple

OK, NO, BAD_INPUT, LIMIT, FAILED = range(5)

Fields = Dict[str, Any]
Callback = ctypes.CFUNCTYPE(c_bool, c_void_p, c_void_p)
Heuristic = ctypes.CFUNCTYPE(c_bool, c_void_p, c_int, c_int, c_void_p, c_size_t, c_void_p)

State = ctypes.c_uint32
Neighbours = ctypes.CFUNCTYPE(c_bool, c_void_p, ctypes.POINTER(State), c_void_p)
GoalTest = ctypes.CFUNCTYPE(c_bool, c_void_p, ctypes.POINTER(State))
Estimator = ctypes.CFUNCTYPE(c_double, c_void_p, ctypes.POINTER(State))

_SIGNATURES: Dict[str, Tuple[Any, List[Any]]] = {
    "version": (c_char_p, []),
    "result_status": (c_int, [c_void_p]),
    "number": (c_double, [c_void_p, c_char_p]),
    "item": (c_void_p, [c_void_p, c_char_p, c_size_t]),
    "json": (c_size_t, [c_void_p, c_char_p, c_size_t]),
    "result_free": (None, [c_void_p]),
    "solver_new": (c_void_p, []),
    "solver_free": (None, [c_void_p]),
    "set": (c_int, [c_void_p, c_char_p, c_char_p]),
    "options": (c_void_p, []),
    "message_parts": (c_void_p, [c_void_p, c_char_p]),
    "error": (c_char_p, [c_void_p]),
    "listen": (None, [c_void_p, Callback, c_void_p]),
    "use_heuristic": (None, [c_void_p, Heuristic, c_void_p, c_bool]),
    "board_parse": (c_void_p, [c_void_p, c_char_p]),
    "board_free": (None, [c_void_p]),
    "solve": (c_void_p, [c_void_p, c_void_p]),
    "check": (c_void_p, [c_void_p, c_void_p]),
    "estimate": (c_void_p, [c_void_p, c_void_p]),
    "hint": (c_void_p, [c_void_p, c_void_p]),
    "verify": (c_void_p, [c_void_p, c_void_p, c_char_p]),
    "review": (c_void_p, [c_void_p, c_void_p, c_char_p]),
    "scramble": (c_void_p, [c_void_p]),
    "cube_solve": (c_void_p, [c_void_p, c_char_p, c_char_p]),
    "cube_solve_many": (c_int, [c_void_p, c_void_p, c_void_p, c_size_t, Callback, c_void_p]),
    "cube_verify": (c_void_p, [c_void_p, c_char_p, c_char_p, c_char_p]),
    "cube_scramble": (c_void_p, [c_void_p]),
    "puzzle_parse": (c_void_p, [c_char_p, c_size_t, c_char_p]),
    "puzzle_built_in": (c_void_p, [c_char_p]),
    "puzzle_is_built_in": (c_bool, [c_char_p]),
    "puzzle_list": (c_int, [Callback, c_void_p]),
    "puzzle_free": (None, [c_void_p]),
    "position_new": (c_void_p, [c_char_p, c_char_p]),
    "position_free": (None, [c_void_p]),
    "puzzle_solve": (c_void_p, [c_void_p, c_void_p, c_void_p]),
    "puzzle_verify": (c_void_p, [c_void_p, c_void_p, c_void_p, c_char_p]),
    "puzzle_scramble": (c_void_p, [c_void_p, c_void_p]),
    "puzzle_info": (c_void_p, [c_void_p, c_void_p]),
    "puzzle_depths": (c_void_p, [c_void_p, c_void_p]),
    "problem_new": (c_void_p, [c_size_t, Neighbours, GoalTest, c_void_p]),
    "problem_free": (None, [c_void_p]),
    "add_real_step": (None, [c_void_p, ctypes.POINTER(State), c_double]),
    "count_memory": (c_bool, [c_void_p, c_size_t]),
    "add_real_estimate": (None, [c_void_p, Estimator, c_void_p]),
    "set_admissible": (None, [c_void_p, c_bool]),
    "set_backward": (None, [c_void_p, Neighbours, c_void_p, c_size_t]),
    "search": (c_void_p, [c_void_p, c_void_p, ctypes.POINTER(State)]),
    "devices": (c_int, [c_void_p, Callback, c_void_p]),
    "distances": (c_void_p, [c_void_p, c_int, c_int, c_void_p, c_size_t, c_void_p]),
    "estimates": (c_void_p, [c_void_p, c_int, c_int, c_void_p, c_size_t, c_void_p]),
    "label": (c_void_p, [c_void_p, c_int, c_int, c_void_p, c_size_t, *[c_void_p] * 3]),
}

# An editable install keeps it apart from this file.
_FILE = resources.files("loyd") / ("loyd.dll" if sys.platform == "win32" else "libloyd.so")
library = ctypes.CDLL(str(_FILE))
for _name, (_returned, _arguments) in _SIGNATURES.items():
    _function = getattr(library, f"loyd_{_name}")
    _function.restype, _function.argtypes = _returned, _arguments


def encode(text: str) -> bytes:
    if "\0" in text:
        raise ValueError(f"the text has a NUL character at position {text.index(chr(0))}")
    return text.encode(errors="surrogateescape")


def read(result: int) -> Fields:
    size = library.loyd_json(result, None, 0) + 1
    buffer = ctypes.create_string_buffer(size)
    library.loyd_json(result, buffer, size)
    fields: Fields = json.loads(buffer.value)
    return fields


def take(result: int) -> Tuple[int, Fields]:
    """Its status and fields; frees it."""
    try:
        return library.loyd_result_status(result), read(result)
    finally:
        library.loyd_result_free(result)
