"""Times loyd.distances, label and estimates. It needs the package installed, and numpy."""

import argparse
import importlib
import statistics
import sysconfig
import tempfile
import time
from pathlib import Path
from typing import Any, Callable, List

import loyd
from boards import random_boards
from measure import median_ratio, run

numpy = importlib.import_module("numpy")


def tiles_of(size: str, count: int) -> List[List[int]]:
    width, height = map(int, size.split("x"))
    return [list(map(int, line.split())) for line in random_boards(width, height, count, 1)]


def cpu_seconds(function: Callable[..., Any], boards: Any, **options: Any) -> float:
    start = time.process_time()
    function(boards, threads=1, device="cpu", **options)
    return time.process_time() - start


def time_distances(options: argparse.Namespace, folder: str) -> None:
    boards = tiles_of(options.size, options.count)
    command = str(Path(sysconfig.get_path("scripts"), "loyd"))
    common = ["--size", options.size, "--tables", folder, "--json"]
    run([command, "table", "build", *common])
    ratios = []
    with tempfile.NamedTemporaryFile("w") as file:
        print(*(" ".join(map(str, board)) for board in boards), sep="\n", file=file, flush=True)
        for _ in range(options.rounds):
            loyd.free_memory()  # the command loads its tables each time too
            start = time.perf_counter()
            lengths = loyd.distances(boards, size=options.size, tables=folder)
            seconds = time.perf_counter() - start
            solved = run([command, "solve", *common], Path(file.name))
            assert lengths == [answer["length"] for answer in solved.answers()]
            ratios.append(seconds / solved.wall)
    print(f"distances takes {statistics.median(ratios):.2f} times the command's time")


def time_label(options: argparse.Namespace, folder: str) -> None:
    boards = numpy.array(tiles_of(options.size, options.count))
    given = {"size": options.size, "tables": folder}
    cpu_seconds(loyd.distances, boards, **given)  # gets the tables
    short, long = [], []
    for _ in range(options.rounds):
        short.append(cpu_seconds(loyd.distances, boards, **given))
        long.append(cpu_seconds(loyd.label, boards, **given))
    print(
        f"label takes {median_ratio(long, short):.2f} times as long as distances, on one thread: "
        f"{len(boards) / statistics.median(long):,.0f} boards a second"
    )


def time_estimates(options: argparse.Namespace, folder: str) -> None:
    boards = numpy.array(tiles_of(options.size, options.estimates))
    given = {"size": options.size, "tables": folder, "heuristic": options.heuristic}
    loyd.free_memory()
    cpu_seconds(loyd.estimates, boards[:1], **given)  # gets the tables
    first, *later = (
        len(boards) / cpu_seconds(loyd.estimates, boards, **given)
        for _ in range(1 + options.rounds)
    )
    print(
        f"estimates with {options.heuristic}, on one thread: {first:,.0f} boards a second "
        f"in the first call, and then {statistics.median(later):,.0f}"
    )


PARTS = {"distances": time_distances, "label": time_label, "estimates": time_estimates}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--only", choices=PARTS)
    parser.add_argument("--size", default="4x4")
    parser.add_argument("--count", type=int, default=4000, help="boards to solve")
    parser.add_argument("--estimates", type=int, default=1000000, help="boards to estimate")
    parser.add_argument("--heuristic", default="7-8")
    parser.add_argument("--rounds", type=int, default=5)
    parser.add_argument("--tables", help="a cache to use, in place of a new one")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory(prefix="loyd-bench-") as folder:
        for name in [options.only] if options.only else PARTS:
            PARTS[name](options, options.tables or folder)


if __name__ == "__main__":
    main()
