"""Sets loyd.distances beside the command. Run it with a Python that has the package installed."""

import argparse
import statistics
import sysconfig
import tempfile
import time
from pathlib import Path

import loyd
from boards import random_boards
from measure import run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--size", default="4x4")
    parser.add_argument("--count", type=int, default=4000)
    parser.add_argument("--rounds", type=int, default=5)
    options = parser.parse_args()
    width, height = map(int, options.size.split("x"))
    lines = list(random_boards(width, height, options.count, 1))
    boards = [[int(tile) for tile in line.split()] for line in lines]
    command = str(Path(sysconfig.get_path("scripts"), "loyd"))

    with tempfile.TemporaryDirectory(prefix="loyd-bench-") as folder:
        common = ["--size", options.size, "--tables", folder, "--json"]
        file = Path(folder, "boards.txt")
        file.write_text("\n".join(lines) + "\n")
        run([command, "table", "build", *common])
        ratios = []
        for _ in range(options.rounds):
            loyd.free_memory()  # the command loads its tables each time too
            start = time.perf_counter()
            lengths = loyd.distances(boards, size=options.size, tables=folder)
            seconds = time.perf_counter() - start
            solved = run([command, "solve", *common], file)
            assert lengths == [answer["length"] for answer in solved.answers()]
            ratios.append(seconds / solved.wall)
    print(f"loyd.distances takes {statistics.median(ratios):.2f} times the command's time")


if __name__ == "__main__":
    main()
