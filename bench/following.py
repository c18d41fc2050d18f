"""Counts the moves of following hint after hint, each from a process of its own."""

import argparse
import json
import subprocess
import tempfile
from statistics import mean
from typing import Any


def ask(loyd: str, *words: str) -> Any:
    done = subprocess.run([loyd, *words, "--json"], capture_output=True, check=False)
    return json.loads(done.stdout)


def follow(loyd: str, board: str, time: str, tables: str) -> int:
    moves = 0
    while best := ask(loyd, "hint", board, "--time", time, "--tables", tables)["best"]:
        board = ask(loyd, "verify", board, "--moves", best[0])["end"]
        moves += 1
    return moves


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("loyd")
    parser.add_argument("size")
    parser.add_argument("--count", type=int, default=10)
    parser.add_argument("--time", default="0")
    given = parser.parse_args()
    loyd, time = given.loyd, given.time
    boards = [
        ask(loyd, "scramble", "--size", given.size, "--seed", str(seed))["board"]
        for seed in range(given.count)
    ]
    with tempfile.TemporaryDirectory() as cache:
        solved = [ask(loyd, "solve", board, "--time", time, "--tables", cache) for board in boards]
        print(f"solve: {mean(answer['length'] for answer in solved):.0f}")
        for name, tables in ("hints", cache), ("hints with no memory", "/dev/null/tables"):
            print(f"{name}: {mean(follow(loyd, board, time, tables) for board in boards):.0f}")


if __name__ == "__main__":
    main()
