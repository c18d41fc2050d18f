"""The distances in large tables, counted by `table build`."""

from pathlib import Path

from harness import CommandTest, board_text, lines, random_boards, replay

PUBLISHED = Path(__file__).resolve().parents[3] / "shared" / "data" / "depths"


def count_by_distance(width, height):
    """Breadth-first from the goal. Every move changes the level, so two levels are enough."""
    cells = width * height
    neighbours = [
        [
            other
            for other in range(cells)
            if abs(other % width - cell % width) + abs(other // width - cell // width) == 1
        ]
        for cell in range(cells)
    ]
    goal = sum((cell + 1) << 4 * cell for cell in range(cells - 1))
    before, level, counts = {}, {goal: cells - 1}, []
    while level:
        counts.append(len(level))
        after = {}
        for board, blank in level.items():
            for cell in neighbours[blank]:
                tile = board >> 4 * cell & 15
                child = board ^ tile << 4 * cell ^ tile << 4 * blank
                if child not in before:
                    after[child] = cell
        before, level = level, after
    return counts


class HistogramTest(CommandTest):
    def check(self, size, heuristic, figures, published):
        table = self.answer("table", "build", "--size", size, "--heuristic", heuristic)
        self.assertEqual((table["entries"], table["max"], round(table["mean"], 3)), figures)
        self.assertEqual(sum(table["histogram"]), table["entries"])
        with self.subTest("published"):
            if not PUBLISHED.is_dir():
                self.skipTest(f"there is no {PUBLISHED}")
            rows = (PUBLISHED / f"{published}.txt").read_text().splitlines()
            expected = [tuple(map(int, row.split())) for row in rows]
            self.assertEqual(list(enumerate(table["histogram"])), expected)
        return table["histogram"]

    def test_fringe(self):
        self.check("4x4", "fringe", (518918400, 64, 41.485), "fringe")

    def test_corner(self):
        self.check("4x4", "corner", (518918400, 62, 39.165), "corner")

    def test_all_tiles_of_3x3(self):
        histogram = self.check("3x3", "pattern(1-8)", (181440, 31, 21.972), "stm-3x3")
        self.assertEqual(histogram, count_by_distance(3, 3))

    def test_all_tiles_of_5x2(self):
        counts = count_by_distance(5, 2)
        mean = sum(distance * count for distance, count in enumerate(counts)) / sum(counts)
        histogram = self.check("5x2", "pattern(1-9)", (1814400, 55, round(mean, 3)), "stm-2x5")
        self.assertEqual(histogram, counts)

    def test_nine_tiles_solve_as_fewer_do(self):
        for width, height, heuristic in [(5, 2, "pattern(1-9)"), (4, 3, "disjoint(1-9/10,11)")]:
            boards = random_boards(20, width, height)
            answers = self.answers("solve", "--heuristic", heuristic, text=lines(boards))
            usual = self.answers("solve", text=lines(boards))
            self.assertEqual(len(answers), len(boards))
            for answer, other, board in zip(answers, usual, boards):
                self.assert_solved(answer, board)
                self.assertEqual(answer["length"], other["length"])

    def test_walking_distance_of_5x5(self):
        table = self.answer("table", "build", "--size", "5x5", "--heuristic", "walking-distance")
        self.assertEqual((table["entries"], table["bytes"]), (65650495, 65650495))
        goal = board_text([*range(1, 25), 0], 5)
        board = replay(goal, "UUUULLLLDDDDRRRUUULLDDRURDDLUULD")
        walked = self.answer("solve", board, "--optimal", "--heuristic", "walking-distance")
        plain = self.answer("solve", board, "--optimal", "--heuristic", "manhattan")
        self.assert_solved(walked, board)
        self.assertEqual(walked["length"], plain["length"])
