"""The distribution of `scramble --distance`, against breadth-first layers and random boards."""

from collections import Counter
from itertools import permutations
from statistics import mean

from harness import CommandTest


def successors(board, width, slides):
    height, blank = len(board) // width, board.index("0")
    for across, down in (1, 0), (-1, 0), (0, 1), (0, -1):
        tiles, x, y = list(board), blank % width, blank // width
        while 0 <= x + across < width and 0 <= y + down < height:
            cell, x, y = y * width + x, x + across, y + down
            tiles[cell], tiles[y * width + x] = tiles[y * width + x], "0"
            yield tuple(tiles)
            if not slides:
                break


def layer(goals, width, distance, slides=False):
    before, boards = set(), set(goals)
    for _ in range(distance):
        near = {it for board in boards for it in successors(board, width, slides)}
        before, boards = boards, near - boards - before
    return boards


def tiles_of(text):
    return tuple(text.replace("/", " ").split())


def ordered(cells):
    return [tuple(str(tile % cells) for tile in range(1, cells + 1))]


def manhattan(board, width):
    homes = [(cell, int(tile) - 1) for cell, tile in enumerate(board) if tile != "0"]
    return sum(abs(a % width - b % width) + abs(a // width - b // width) for a, b in homes)


class DistributionTest(CommandTest):
    def draw(self, distance, count, *words, distribution="uniform"):
        words = [*words, f"--distance={distance}", f"--count={count}", "--seed=1", "--threads=1"]
        answers = self.answers("scramble", *words)
        self.assertEqual({answer["distribution"] for answer in answers}, {distribution})
        return [tiles_of(answer["board"]) for answer in answers]

    def assert_uniform(self, boards, distance, *words, each=10):
        """Chi-squared lies within four standard deviations of its mean."""
        counts = Counter(self.draw(distance, each * len(boards), *words))
        self.assertLessEqual(set(counts), boards)
        squares = sum((counts[board] - each) ** 2 for board in boards) / each
        freedom = len(boards) - 1
        self.assertLess(abs(squares - freedom), 4 * (2 * freedom) ** 0.5)

    def test_steps(self):
        self.assert_uniform(layer(ordered(25), 5, 6), 6, "--size=5x5")
        self.assert_uniform(layer(ordered(12), 6, 10), 10, "--size=6x2", each=20)

    def test_steps_on_a_board_too_large_for_the_automaton(self):
        self.assert_uniform(layer(ordered(66), 33, 8), 8, "--size=33x2", each=30)

    def test_slides(self):
        boards = layer(ordered(12), 6, 6, slides=True)
        self.assert_uniform(boards, 6, "--size=6x2", "--metric=mtm")

    def test_equal_tiles_near_the_goal_and_far_from_it(self):
        goal = "A A A A/A A A A/A B B 0"
        for distance in 5, 15:
            self.assert_uniform(
                layer([tiles_of(goal)], 4, distance), distance, "--goal", goal, each=30
            )

    def test_stars_that_leave_the_blank_free(self):
        goals = [(a, b, c, *"AAAAAAAAA") for a, b, c in permutations("012")]
        self.assert_uniform(layer(goals, 4, 4), 4, "--goal=* * * A/A A A A/A A A A")

    def test_costs(self):
        words = ["--size=3x2", "--metric=heavy"]
        boards = set(self.loyd("scramble", *words, "--seed=2", "--count=5000")[0].splitlines())
        self.assertEqual(len(boards), 359)
        solved = self.answers("solve", *words, text="\n".join(boards))
        self.assert_uniform(
            {tiles_of(it["board"]) for it in solved if it["length"] == 40}, 40, *words, each=40
        )

    def test_boards_lie_as_far_beyond_their_manhattan_distance_as_the_layer_does(self):
        """That is 0.87 here, and the mean of the sample has a standard error of 0.06."""
        truth = mean(manhattan(board, 5) for board in layer(ordered(25), 5, 13))
        drawn = mean(manhattan(board, 5) for board in self.draw(13, 500, "--size=5x5"))
        self.assertAlmostEqual(drawn, truth, delta=0.25)

    def test_other_distributions_are_named_and_noted_once(self):
        for name, distance, *words in ("outward", 90, "--size=6x6"), (
            "climbed",
            40,
            "--metric=heavy",
        ):
            self.draw(distance, 2, *words, distribution=name)
            _, err = self.loyd(
                "scramble", *words, f"--distance={distance}", "--count=2", "--seed=1"
            )
            self.assertEqual(err.count("out of reach"), 1)
        self.assertNotIn("out of reach", self.loyd("scramble", "--distance=9")[1])
