"""Times loyd.exe under Wine against the native command: one thread, one batch, the same tables."""

import argparse
import statistics
import sys
import tempfile
from functools import partial
from pathlib import Path

from boards import random_boards
from measure import alternate, median_ratio, run

ROOT = Path(__file__).resolve().parent.parent
WINE = str(ROOT / "scripts" / "wine")


def compare(options: argparse.Namespace, folder: Path) -> None:
    boards = folder / "boards.txt"
    boards.write_text("\n".join(random_boards(4, 4, options.count, options.seed)) + "\n")
    common = ["--json", "--heuristic", options.heuristic, "--tables", options.tables or str(folder)]
    run([options.loyd, "table", "build", *common])
    run([WINE, "--start"])

    solve = ["solve", "--threads", "1", *common]
    commands = {"native": [options.loyd, *solve], "Wine": [WINE, options.exe, *solve]}
    runs = alternate({k: partial(run, v, boards) for k, v in commands.items()}, options.rounds)
    native, wine = runs["native"], runs["Wine"]
    if [a["length"] for a in native[0].answers()] != [a["length"] for a in wine[0].answers()]:
        sys.exit("the two disagree on a length")

    for name, each in runs.items():
        wall = statistics.median(one.wall for one in each)
        cpu = statistics.median(one.cpu for one in each)
        nodes = sum(answer["nodes"] for answer in each[0].answers())
        print(
            f"{name:6} {options.count} boards in {wall:.2f} s ({cpu:.2f} s of CPU), {nodes} nodes"
        )
    wall = median_ratio([one.wall for one in wine], [one.wall for one in native])
    cpu = median_ratio([one.cpu for one in wine], [one.cpu for one in native])
    print(f"Wine takes {wall:.2f} times as long ({cpu:.2f} times the CPU)")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--loyd", default=str(ROOT / "build" / "loyd"))
    parser.add_argument("--exe", default=str(ROOT / "build" / "windows" / "loyd.exe"))
    parser.add_argument("--tables", help="a cache to use and keep (default: a temporary one)")
    parser.add_argument("--heuristic", default="7-8")
    parser.add_argument("--count", type=int, default=5000)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--rounds", type=int, default=5)
    with tempfile.TemporaryDirectory() as folder:
        compare(parser.parse_args(), Path(folder))


if __name__ == "__main__":
    main()
