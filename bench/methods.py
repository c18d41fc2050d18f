"""Times A* on 4x4 boards, on one thread. Run it with a Python that has the package and numpy."""

import argparse
import statistics
import sys
import time
from typing import Any, List

import numpy

import loyd
from boards import random_boards
from measure import run

# A process of its own for each search, as peak memory never falls.
SEARCH = """
import json, sys, time, loyd
start = time.process_time()
try:
    result = loyd.solve(
        sys.argv[1], method="astar", heuristic="manhattan", threads=1, max_nodes=int(sys.argv[2])
    )
except loyd.LimitError as error:
    result = error.result
print(json.dumps(dict(result.fields, cpu=time.process_time() - start)))
"""


def time_astar(boards: List[str], max_nodes: int) -> None:
    idle = run([sys.executable, "-c", SEARCH, boards[0], "1"])
    runs = [run([sys.executable, "-c", SEARCH, board, str(max_nodes)]) for board in boards]
    answers = [each.answers()[0] for each in runs]
    expanded = sum(answer["expanded"] for answer in answers)
    sizes = [
        (each.peak_bytes - idle.peak_bytes) / answer["peak_nodes"]
        for each, answer in zip(runs, answers)
    ]
    stored = sum(answer["peak_nodes"] for answer in answers)
    grown = sum(each.peak_bytes - idle.peak_bytes for each in runs)
    print(
        f"A* with Manhattan distance: {expanded / sum(a['cpu'] for a in answers):,.0f} expansions "
        f"a second, of {expanded:,}\n"
        f"{grown / stored:.1f} bytes a stored node; {max(sizes):.1f} in the worst search"
    )


def boards_a_second(board: str, batch: int, max_nodes: int) -> float:
    handed = 0

    def free(boards: Any) -> Any:
        nonlocal handed
        handed += len(boards)
        return numpy.zeros(len(boards))

    start = time.process_time()
    try:
        loyd.solve(board, heuristic=free, batch=batch, threads=1, max_nodes=max_nodes)
    except loyd.LimitError:
        pass
    return handed / (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--count", type=int, default=10, help="boards")
    parser.add_argument("--max-nodes", type=int, default=20_000_000, help="for each board")
    options = parser.parse_args()
    boards = list(random_boards(4, 4, options.count, 1))
    time_astar(boards, options.max_nodes)
    for batch, max_nodes in ((1, 100_000), (100, 2_000_000), (10_000, 2_000_000)):
        rate = statistics.median(boards_a_second(board, batch, max_nodes) for board in boards)
        print(f"a function that costs nothing, batch={batch}: {rate:,.0f} boards a second")


if __name__ == "__main__":
    main()
