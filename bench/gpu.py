"""Measures proofs on a device: nodes a second, for random 15-puzzles, 24-puzzles and cubes."""

import argparse
import shlex
import statistics
import tempfile
from functools import partial
from pathlib import Path
from typing import Callable, Dict, List

from boards import random_boards
from measure import Run, alternate, median_ratio, run

ROOT = Path(__file__).resolve().parent.parent

# Korf and Felner's (2002) partition and its mirror, so that no time goes into choosing one.
FIXED_PARTITION = "6-6-6-6"
WARM_BOARDS = 10
PARTS = ["4x4", "5x5", "cubes"]


class Bench:
    def __init__(self, options: argparse.Namespace, folder: Path) -> None:
        self.options = options
        self.folder = folder
        self.common = ["--json", "--quiet", "--tables", str(options.tables or folder / "tables")]
        self.common += shlex.split(options.options)

    def solve(self, *words: str) -> List[str]:
        device = ["--device", self.options.device]
        return [self.options.loyd, *words, "--optimal", *device, *self.common]

    def write_boards(self, side: int, count: int, seed: int) -> Path:
        path = self.folder / f"{side}-{count}.txt"
        path.write_text("".join(f"{board}\n" for board in random_boards(side, side, count, seed)))
        return path

    def compare(self, title: str, command: List[str], boards: Path, others: List[str]) -> None:
        """A first run, cut short and not timed, compiles the kernel."""
        sample = self.folder / "sample.txt"
        sample.write_text("".join(boards.read_text().splitlines(keepends=True)[:WARM_BOARDS]))
        run([word for word in command if word != "--optimal"] + ["--time", "1"], sample)
        contestants: Dict[str, Callable[[], Run]] = {"loyd": partial(run, command, boards)}
        for other in others:
            contestants[other] = partial(run, ["sh", "-c", other], boards)
        runs = alternate(contestants, self.options.rounds)

        answers = runs["loyd"][0].answers()
        nodes = sum(answer["nodes"] for answer in answers)
        wall = runs["loyd"][0].wall
        print(f"{title}: {len(answers):,} proven, {len(answers) / wall:.4g} a second,", end=" ")
        print(f"{sum('device' in answer for answer in answers):,} on a device;", end=" ")
        print(f"{nodes:.4g} nodes, {nodes / wall:.4g} a second of the whole process")
        print("  wall s  against loyd")
        for name, its in runs.items():
            walls = [each.wall for each in its]
            ratio = median_ratio(walls, [each.wall for each in runs["loyd"]])
            print(f"{statistics.median(walls):8.2f}{ratio:14.2f}  {name}", flush=True)

    def fifteen(self) -> None:
        run([self.options.loyd, "table", "build", "--size", "4x4", *self.common])
        boards = self.write_boards(4, self.options.count, 1)
        self.compare("4x4", self.solve("solve"), boards, self.options.other_4x4)

    def twenty_four(self) -> None:
        run([self.options.loyd, "table", "build", "--size", "5x5", *self.common])
        boards = self.options.file or self.write_boards(5, self.options.count_5x5, 1)
        self.compare("5x5", self.solve("solve"), boards, [])
        fixed = self.solve("solve", "--heuristic", FIXED_PARTITION)
        if self.options.other_5x5:
            self.compare("5x5, one partition", fixed, boards, self.options.other_5x5)

    def cubes(self) -> None:
        run([self.options.loyd, "table", "build", "--cube", *self.common])
        cubes = self.options.cubes or self.folder / "cubes.txt"
        if not self.options.cubes:
            count = ["--count", str(self.options.count_cubes)]
            cubes.write_text(
                run([self.options.loyd, "cube", "scramble", "--seed=1", *count]).output
            )
        self.compare("cubes", self.solve("cube", "solve"), cubes, self.options.other_cubes)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--device", default="gpu", help="as for loyd (%(default)s)")
    add("--count", type=int, default=1000000, help="random 4x4 boards (%(default)s)")
    add("--file", type=Path, help="5x5 boards, one a line, in place of random ones")
    add("--count-5x5", type=int, default=10, help="random 5x5 boards (%(default)s)")
    add("--cubes", type=Path, help="cubes, one a line, in place of random ones")
    add("--count-cubes", type=int, default=10000, help="random cubes (%(default)s)")
    add("--only", choices=PARTS, help="measure just these")
    add("--rounds", type=int, default=1, help="runs of each command; medians count (%(default)s)")
    add("--options", default="", help="more options for loyd, as in --options='--threads 8'")
    for part in PARTS:
        add(f"--other-{part}", action="append", default=[], metavar="COMMAND", help="a peer")
    add("--tables", type=Path, help="a cache to keep, in place of a temporary one")
    add("--loyd", default=str(ROOT / "build" / "loyd"))
    with tempfile.TemporaryDirectory(prefix="loyd-bench-") as folder:
        bench = Bench(parser.parse_args(), Path(folder))
        for part, measure in zip(PARTS, [bench.fifteen, bench.twenty_four, bench.cubes]):
            if bench.options.only in (None, part):
                measure()


if __name__ == "__main__":
    main()
