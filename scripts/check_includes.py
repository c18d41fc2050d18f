"""check_includes.py [ROOT]: fails on an #include that goes up the layers or in a circle."""

import os
import re
import sys
from collections.abc import Callable, Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path
from typing import NamedTuple

# The folders of src/, from the top. Each may use only those of later rows.
ROWS = ["api", "tile cube puzzle", "run", "graph device", "table", "text", "os"]
ROW_OF = {folder: row for row, folders in enumerate(ROWS) for folder in folders.split()}
FRONT_ENDS = ["cli", "mpi", "examples", "bench", "js", "packaging"]
SEARCH_PATH = ["include", "src", "cli"]
DIRECTIVE = re.compile(r'\s*#\s*include\s*(["<])([^">]+)')


class Include(NamedTuple):
    """Both paths are relative to the root."""

    source: Path
    line: int
    target: Path

    def __str__(self) -> str:
        return f"{self.source}:{self.line}: includes {self.target}"


def find_sources(root: Path) -> list[Path]:
    folders = ["include", "src", *FRONT_ENDS]
    return sorted(p.relative_to(root) for f in folders for p in (root / f).rglob("*.[ch]"))


def find_includes(root: Path, sources: list[Path]) -> Iterator[Include]:
    """Leaves out the system's headers."""
    for source in sources:
        search_path = [source.parts[0], *SEARCH_PATH]  # cli/ and src/ each have an os/
        for line, text in enumerate((root / source).read_text("utf-8").split("\n"), 1):
            if match := DIRECTIVE.match(text):
                folders = [str(source.parent), *search_path] if match[1] == '"' else SEARCH_PATH
                places = (root / folder / match[2] for folder in folders)
                if found := next(filter(Path.is_file, places), None):
                    yield Include(source, line, Path(os.path.relpath(found, root)))


def broken_rule(include: Include) -> str | None:
    source, target = include.source.parts, include.target.parts
    if target[0] == "include":
        return None
    if source[0] == "include":
        return "a public header may use only public headers"
    if source[0] in FRONT_ENDS:
        allowed = target[0] in (source[0], "cli")
        return None if allowed else "a front end may use only include/, cli/ and its own headers"
    if target[0] != "src":
        return "the library may use only include/ and src/"
    user, used = source[1], target[1]
    if user != used and user in ROW_OF and used in ROW_OF and ROW_OF[used] <= ROW_OF[user]:
        return f"{used}/ is not below {user}/"
    return None


def module_of(path: Path) -> str:
    return str(path.with_suffix(""))


def folder_of(path: Path) -> str:
    """Such as src/tile/ida, for all that is below it too. A front end is one folder."""
    return "/".join(path.parent.parts[: 3 if path.parts[0] == "src" else 1])


def find_circles(includes: list[Include], node_of: Callable[[Path], str]) -> Iterator[str]:
    """Blames each circle on its edge with the fewest includes, and then looks on without that."""
    edges: dict[tuple[str, str], list[Include]] = {}
    for include in includes:
        if node_of(include.source) != node_of(include.target):
            edges.setdefault((node_of(include.source), node_of(include.target)), []).append(include)
    while True:
        sorter: TopologicalSorter[str] = TopologicalSorter()
        for user, used in edges:
            sorter.add(used, user)
        try:
            sorter.prepare()
            return
        except CycleError as error:
            circle: list[str] = error.args[1]
        steps = sorted(zip(circle, circle[1:]), key=lambda step: len(edges[step]))
        notes = "".join(f"\n    {edges[step][0]}" for step in steps[1:])
        for include in edges.pop(steps[0]):
            yield f"{include}, which closes the circle {' -> '.join(circle)}{notes}"


def find_faults(root: Path) -> Iterator[str]:
    sources = find_sources(root)
    for source in sources:
        if source.parts[0] == "src" and source.parts[1] not in ROW_OF:
            yield f"{source}:1: src/{source.parts[1]} is none of the layers: {'; '.join(ROWS)}"
    allowed = []
    for include in find_includes(root, sources):
        if rule := broken_rule(include):
            yield f"{include}, but {rule}"
        else:
            allowed.append(include)
    yield from find_circles(allowed, folder_of)
    yield from find_circles(allowed, module_of)


def main() -> int:
    faults = list(find_faults(Path(sys.argv[1] if sys.argv[1:] else ".")))
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
