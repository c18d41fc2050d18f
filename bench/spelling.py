"""Sets the spelling example beside full scans of the dictionary, on real misspellings."""

import argparse
import random
import statistics
import tempfile
from functools import partial
from pathlib import Path
from typing import Callable, Dict

from measure import Run, alternate, median_ratio, run

BUILD = Path(__file__).resolve().parent.parent / "build"
WAMERICAN = "/usr/share/dict/american-english"
CODESPELL = "/usr/lib/python3/dist-packages/codespell_lib/data/dictionary.txt"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add = parser.add_argument
    add("--dictionary", default=WAMERICAN)
    add("--typos", type=Path, default=CODESPELL, help="lines of TYPO or TYPO->WORD")
    add("--count", type=int, default=1000, help="typos, drawn at random (%(default)s)")
    add("--nearest", default="1", metavar="K", help="words to find for each (%(default)s)")
    add("--rounds", type=int, default=3, help="runs of each command; medians count (%(default)s)")
    options = parser.parse_args()
    typos = [line.split("->")[0] for line in options.typos.read_text("utf-8").splitlines()]
    sample = random.Random(1).sample(typos, min(options.count, len(typos)))
    arguments = [options.dictionary, options.nearest]
    commands = {
        "spell": [str(BUILD / "examples" / "spell"), *arguments],
        "full scan": [str(BUILD / "loyd-scan"), *arguments],
        "full scan with cut-offs": [str(BUILD / "loyd-scan"), *arguments, "--cut"],
    }
    with tempfile.TemporaryDirectory(prefix="loyd-bench-") as folder:
        typed = Path(folder, "typed.txt")
        typed.write_text("\n".join(sample) + "\n", "utf-8")
        contestants: Dict[str, Callable[[], Run]] = {
            name: partial(run, command, typed) for name, command in commands.items()
        }
        runs = alternate(contestants, options.rounds)
    print("ms a word  against spell  peak MB")
    for name, its in runs.items():
        walls = [each.wall for each in its]
        ratio = median_ratio(walls, [each.wall for each in runs["spell"]])
        each_word = statistics.median(walls) / len(sample) * 1e3
        print(f"{each_word:9.3f}{ratio:15.1f}{its[0].peak_bytes / 1e6:9.0f}  {name}")


if __name__ == "__main__":
    main()
