"""Measures proofs under partial goals and costs, on random boards and one thread."""

import argparse
import statistics
import tempfile
from pathlib import Path
from typing import List, NamedTuple

from boards import random_boards
from measure import run

ROOT = Path(__file__).resolve().parent.parent


class Work(NamedTuple):
    side: int
    options: List[str]
    boards: int
    from_nothing: bool = False


WORKS = {
    "4x4-fringe": Work(4, ["--goal", "fringe"], 5000, from_nothing=True),
    "5x5-row": Work(5, ["--goal", "row"], 5000, from_nothing=True),
    "6x6-row": Work(6, ["--goal", "row"], 200),
    "5x5-fringe": Work(5, ["--goal", "fringe"], 50),
    "heavy": Work(4, ["--metric", "heavy"], 100),
}


def time_from_nothing(solve: List[str], boards: List[str], folder: Path) -> str:
    """Each board has a process and an empty cache of its own."""
    walls = [
        run([*solve, "--tables", tempfile.mkdtemp(dir=folder), board]).wall for board in boards[:20]
    ]
    return f"; from nothing {statistics.mean(walls):.2f} s, at most {max(walls):.2f}"


def measure(name: str, options: argparse.Namespace, folder: Path) -> None:
    work = WORKS[name]
    common = [*work.options, "--size", f"{work.side}x{work.side}", "--json", "--quiet"]
    common += ["--memory", options.memory]
    boards = list(random_boards(work.side, work.side, work.boards, seed=1))
    if name == "heavy" and options.heavy:
        boards = options.heavy.read_text().splitlines()
        common += ["--goal", "first"]
    (folder / "boards.txt").write_text("".join(board + "\n" for board in boards))

    tables = ["--tables", str(options.tables or folder / "tables")]
    built = run([options.loyd, "table", "build", *common, *tables])
    solve = [options.loyd, "solve", "--optimal", "--threads", "1", *common]
    solved = run([*solve, *tables], folder / "boards.txt")
    answers = solved.answers()
    print(
        f"{name}: tables ready in {built.wall:.0f} s; {len(answers)} boards"
        f" of {statistics.mean(a['length'] for a in answers):.1f};"
        f" {1000 * solved.wall / len(answers):.2f} ms a board,"
        f" {statistics.mean(a['nodes'] for a in answers):,.0f} nodes,"
        f" {solved.peak_bytes / 1e6:,.0f} MB"
        + (time_from_nothing(solve, boards, folder) if work.from_nothing else ""),
        flush=True,
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("works", nargs="*", default=["4x4-fringe", "5x5-row"], help=", ".join(WORKS))
    add("--heavy", type=Path, metavar="FILE", help="boards for heavy, toward the goal first")
    add("--memory", default="1G", help="loyd's cap, which decides the tables (%(default)s)")
    add("--tables", type=Path, help="a cache to keep, in place of a temporary one")
    add("--loyd", default=str(ROOT / "build" / "loyd"))
    options = parser.parse_args()
    if unknown := set(options.works) - set(WORKS):
        parser.error(f"there is no work {min(unknown)}")
    for name in options.works:
        with tempfile.TemporaryDirectory(prefix="loyd-bench-") as folder:
            measure(name, options, Path(folder))


if __name__ == "__main__":
    main()
