"""The library's options as keywords: their values, and their names in messages."""

import json
import os
from typing import Any, Dict, Mapping, Sequence

from ._base import Result
from ._input import Option, board_text, plain
from ._native import OK, Fields, encode, library, take


def _keyword(name: str) -> str:
    return name.replace("-", "_")


def _described(result: int, field: str) -> Any:
    status, fields = take(result)
    if status != OK:
        raise MemoryError()
    return fields[field]


OPTIONS: Dict[str, Fields] = {
    _keyword(option["name"]): option for option in _described(library.loyd_options(), "options")
}


def _value_text(kind: str, value: Any) -> str:
    if kind == "board":
        return value.board if isinstance(value, Result) else board_text(value)
    if isinstance(value, Mapping):
        return ",".join(f"{label}:{cost}" for label, cost in value.items())
    if hasattr(value, "tolist"):
        value = plain(value)
    if kind == "shape" and not isinstance(value, str):
        return "x".join(map(str, value if isinstance(value, Sequence) else (value, value)))
    if isinstance(value, bool):
        return "true" if value else "false"
    return os.fsdecode(value) if isinstance(value, os.PathLike) else str(value)


def options_text(options: Mapping[str, Option], subject: str) -> Mapping[str, str]:
    """Those that are not None, by the library's names and as the text that it reads."""
    texts = {}
    for keyword, value in options.items():
        if value is None:
            continue
        option = OPTIONS.get(_keyword(keyword))
        if option is None:
            raise ValueError(f"there is no option '{keyword}'")
        if subject not in option["applies_to"]:
            raise ValueError(f"{keyword} does not apply to the {subject}")
        if keyword == "heuristic" and callable(value):
            raise ValueError(
                "heuristic: only loyd.solve and loyd.hint take a function; give a name"
            )
        texts[option["name"]] = _value_text(option["kind"], value)
    return texts


def respell_refusal(message: str) -> str:
    """The message of loyd_set, which starts with the option's name."""
    name, colon, cause = message.partition(":")
    return _keyword(name) + colon + cause


def _spell(part: Fields) -> str:
    if "command" in part:  # the package installs it
        return f"the shell command {part['command']}"
    if "option" not in part:
        return str(part["text"])
    keyword = _keyword(part["option"])
    is_number = OPTIONS.get(keyword, {}).get("kind") == "number"
    values = (value if is_number else json.dumps(value) for value in part["values"])
    return f"{keyword}={' or '.join(values)}"


def respell(solver: int, fields: Fields) -> Fields:
    """The fields, with `size="4x4"` where their messages had `--size 4x4`."""
    for name in ("error", "explanation", "hint", "message"):
        if "--" in fields.get(name, ""):
            parts = _described(library.loyd_message_parts(solver, encode(fields[name])), "parts")
            fields[name] = "".join(map(_spell, parts))
    return fields
