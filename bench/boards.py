"""Seeded boards, uniform over the solvable ones, as flat lines."""

import random
from typing import Iterator, List


def is_solvable(tiles: List[int], width: int) -> bool:
    """Toward the goal with the blank last."""
    order = [tile for tile in tiles if tile]
    inversions = sum(a > b for i, a in enumerate(order) for b in order[i + 1 :])
    rows_below_blank = (len(tiles) - 1 - tiles.index(0)) // width
    return (inversions + rows_below_blank * (width - 1)) % 2 == 0


def random_boards(width: int, height: int, count: int, seed: int) -> Iterator[str]:
    # Of Python's generator only random() is promised to stay the same, so shuffle() is not used.
    generator = random.Random(seed)
    while count:
        tiles = sorted(range(width * height), key=lambda _: generator.random())
        if is_solvable(tiles, width):
            count -= 1
            yield " ".join(map(str, tiles))
