"""How far the boards of `scramble --distance` lie beyond their Manhattan distance."""

import argparse
import json
import os
import subprocess
from statistics import mean, pstdev
from typing import Any, List


def ask(loyd: str, *words: str, text: str = "") -> List[Any]:
    done = subprocess.run([loyd, *words, "--json"], input=text, stdout=subprocess.PIPE, text=True)
    done.check_returncode()
    return [json.loads(line) for line in done.stdout.splitlines()]


def manhattan(board: str) -> int:
    rows = [[int(tile) for tile in row.split()] for row in board.split("/")]
    width = len(rows[0])
    return sum(
        abs((tile - 1) % width - x) + abs((tile - 1) // width - y)
        for y, row in enumerate(rows)
        for x, tile in enumerate(row)
        if tile
    )


def excess(answers: List[Any], distance: int) -> str:
    """The mean, with its standard error."""
    values = [distance - manhattan(answer["board"]) for answer in answers]
    return f"{mean(values):.2f} ± {pstdev(values) / len(values) ** 0.5:.2f}"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loyd")
    parser.add_argument("size")
    parser.add_argument("distances", type=int, nargs="+")
    parser.add_argument("--count", default="100")
    parser.add_argument("--random", help="also solve this many random boards, to compare with")
    given = parser.parse_args()
    scramble = ["scramble", "--size", given.size, "--threads=1"]
    solved = []
    if given.random:
        dealt = ask(given.loyd, *scramble, "--seed=2", "--count", given.random)
        solved = ask(given.loyd, "solve", "--optimal", text="\n".join(it["board"] for it in dealt))
    for distance in given.distances:
        start = os.times().children_user
        made = ask(
            given.loyd, *scramble, "--seed=1", f"--count={given.count}", f"--distance={distance}"
        )
        each = (os.times().children_user - start) / len(made)
        names = ", ".join(sorted({answer.get("distribution", "unstated") for answer in made}))
        print(f"{distance}: {names}, {excess(made, distance)}, {each * 1000:.1f} ms a board")
        if alike := [answer for answer in solved if answer["length"] == distance]:
            print(f"{distance}: {len(alike)} random boards, {excess(alike, distance)}")


if __name__ == "__main__":
    main()
