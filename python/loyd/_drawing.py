"""Boards side by side as SVG, for notebooks."""

from html import escape
from typing import Any, List, Tuple

Rows = List[List[Any]]  # a tile is an int, unless its label is no number

PAGE, CELL, GAP, CAPTION = 760, 26, 18, 18
AWAY, HOME, TRAY, INK = "#f4ead5", "#bfe0c8", "#8b8f98", "#22252b"


def _draw_board(rows: Rows, goal: Rows) -> str:
    parts = [
        f'<rect width="{len(rows[0]) * CELL}" height="{len(rows) * CELL}" rx="4" fill="{TRAY}"/>'
    ]
    for y, row in enumerate(rows):
        for x, tile in ((x, tile) for x, tile in enumerate(row) if tile):
            label = str(tile)
            colour = HOME if goal[y][x] == tile else AWAY
            parts.append(
                f'<rect x="{x * CELL + 1}" y="{y * CELL + 1}" width="{CELL - 2}"'
                f' height="{CELL - 2}" rx="3" fill="{colour}"/>'
                f'<text x="{(x + 0.5) * CELL}" y="{(y + 0.67) * CELL}" fill="{INK}"'
                f' font-size="{min(12, 36 // len(label)) or 1}" text-anchor="middle">'
                f"{escape(label)}</text>"
            )
    return "".join(parts)


def draw_boards(frames: List[Tuple[str, Rows]], goal: Rows) -> str:
    """Each frame is a caption and a board. Tiles at home are green."""
    across, down = max(len(goal[0]), 4) * CELL + GAP, len(goal) * CELL + CAPTION + GAP
    columns = max(1, PAGE // across)
    height = -(-len(frames) // columns) * down
    width = max(min(len(frames), columns) * across, 160)
    parts = [
        f'<g transform="translate({i % columns * across} {i // columns * down + CAPTION})">'
        f'<text y="-5" font-size="12" fill="{TRAY}">{escape(caption)}</text>'
        f"{_draw_board(rows, goal)}</g>"
        for i, (caption, rows) in enumerate(frames)
    ]
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"'
        f' viewBox="0 0 {width} {height}" font-family="sans-serif">{"".join(parts)}</svg>'
    )
