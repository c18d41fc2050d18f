"""Measures `loyd puzzle solve`, alone or beside twsearch, on one thread and in 1 GB by default.

A definition is a built-in name, which gets random positions, or a .tws file with scrambles in a
.txt file of the same name. Each is solved from an empty cache; or with --deeper, from tables that
an earlier run of the same program has cached.
"""

import argparse
import json
import random
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Callable, Dict, List

from measure import Run, alternate, median_ratio, run

ROOT = Path(__file__).resolve().parent.parent


@dataclass
class Bench:
    options: argparse.Namespace
    definition: str
    folder: Path

    def ask(self, command: str, *more: str) -> List[Dict[str, str]]:
        """Takes any status, as a position that is unsolved or illegal is an answer too."""
        words = [self.options.loyd, "puzzle", command, self.definition, "--json", *more]
        output = subprocess.run(words, capture_output=True, text=True, check=False).stdout
        return [json.loads(line) for line in output.splitlines()]

    def write(self, name: str, lines: List[str]) -> Path:
        (self.folder / name).write_text("".join(line + "\n" for line in lines))
        return self.folder / name

    def cache(self, name: str) -> str:
        if not self.options.deeper:
            shutil.rmtree(self.folder / name, ignore_errors=True)
        (self.folder / name).mkdir(exist_ok=True)
        return str(self.folder / name)

    def loyd(self, scrambles: Path) -> Run:
        words = [self.options.loyd, "puzzle", "solve", self.definition, "--json", "--quiet"]
        words += ["--threads", str(self.options.threads), "--memory", f"{self.options.memory}M"]
        return run([*words, "--tables", self.cache(scrambles.stem)], scrambles)

    def twsearch(self, scrambles: Path) -> Run:
        words = [self.options.twsearch, "-t", str(self.options.threads)]
        words += ["-M", str(self.options.memory), "--cachedir", self.cache("twsearch")]
        words += ["--writeprunetables", "auto" if self.options.deeper else "never"]
        return run([*words, "-s", self.definition], scrambles)


def lengthen(bench: Bench, scramble: str, moves: List[str], chance: random.Random) -> str:
    """Adds a legal move that is no power of the last."""
    while True:
        move = chance.choice(moves)
        if move.rstrip("0123456789'") == scramble.split()[-1].rstrip("0123456789'"):
            continue
        if "position" in bench.ask("verify", f"{scramble} {move}", "--moves", "")[0]:
            return f"{scramble} {move}"


def find_scrambles(bench: Bench) -> List[str]:
    count = bench.options.count
    if not bench.definition.endswith(".tws"):
        made = bench.ask("scramble", "--seed", "1", "--count", str(count))
        return [each["scramble"] for each in made]
    scrambles = Path(bench.definition).with_suffix(".txt").read_text().splitlines()[:count]
    moves = list(bench.ask("info")[0]["moves"]) if bench.options.deeper else []
    chance = random.Random(1)
    for _ in range(bench.options.deeper):
        scrambles = [lengthen(bench, scramble, moves, chance) for scramble in scrambles]
    return scrambles


def check_lengths(runs: Dict[str, List[Run]]) -> List[int]:
    """loyd replays its solutions, so only a shorter one of twsearch's is a fault of loyd's."""
    lengths = [answer["length"] for answer in runs["moves"][0].answers() if answer["optimal"]]
    if lengths != [answer["length"] for answer in runs["positions"][0].answers()]:
        sys.exit("scrambles and their positions have different lengths")
    for each in runs.get("twsearch", [])[:1]:
        found = [int(n) for n in re.findall(r"Found \d+ solutions? max depth (\d+)", each.output)]
        if len(found) != len(lengths) or any(a < b for a, b in zip(found, lengths)):
            sys.exit(f"twsearch found {found}, and loyd {lengths}")
        if found != lengths:
            print(f"twsearch's are not all shortest: {found}, not {lengths}", file=sys.stderr)
    return lengths


def measure(bench: Bench) -> List[float]:
    """A scramble undone is a solution, which may spare the last iteration. Its position alone gives
    no such help, so both are timed. Returns twsearch's time over each."""
    scrambles = find_scrambles(bench)
    moves = bench.write("moves.txt", scrambles)
    played = bench.ask("verify", str(moves), "--moves", "")
    positions = bench.write("positions.txt", [each["position"] for each in played])
    contestants: Dict[str, Callable[[], Run]] = {
        "moves": partial(bench.loyd, moves),
        "positions": partial(bench.loyd, positions),
    }
    if bench.options.twsearch and bench.definition.endswith(".tws"):
        contestants["twsearch"] = partial(bench.twsearch, moves)
    alternate(contestants, 1 if bench.options.deeper else 0)
    runs = alternate(contestants, bench.options.rounds)
    walls = {name: [each.wall for each in its] for name, its in runs.items()}
    ratios = [
        median_ratio(walls["twsearch"], walls[name])
        for name in ("moves", "positions")
        if "twsearch" in walls
    ]
    print(
        f"{Path(bench.definition).stem:20}{statistics.mean(check_lengths(runs)):7.1f}",
        *(f"{statistics.median(its):10.3f}" for its in walls.values()),
        *(f"{ratio:10.1f}" for ratio in ratios),
        flush=True,
    )
    return ratios


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("definitions", nargs="*", default=["2x2x2", "pancake:20"], metavar="DEFINITION")
    add("--count", type=int, default=10, help="scrambles of each (%(default)s)")
    add("--deeper", type=int, default=0, metavar="N", help="add N random moves to a file's")
    add("--rounds", type=int, default=3, help="runs of each command; medians count (%(default)s)")
    add("--threads", type=int, default=1)
    add("--memory", type=int, default=1024, metavar="MIB")
    add("--twsearch", metavar="PROGRAM", help="solves the same scrambles")
    add("--loyd", default=str(ROOT / "build" / "loyd"))
    options = parser.parse_args()
    print(f"{'':27} {'seconds':^32} {'twsearch over':^21}")
    columns = ["moves", "positions", "twsearch", "moves", "positions"]
    print(f"{'':21}length", *(f"{column:>10}" for column in columns))
    ratios = []
    for definition in options.definitions:
        with tempfile.TemporaryDirectory(prefix="loyd-bench-") as folder:
            ratios.append(measure(Bench(options, definition, Path(folder))))
    means = [statistics.geometric_mean(column) for column in zip(*filter(None, ratios))]
    if means:
        print(f"{'geometric mean':60}", *(f"{mean:10.1f}" for mean in means))


if __name__ == "__main__":
    main()
