"""loyd estimate"""

from harness import EASY, EXAMPLE, CommandTest, lines, random_boards

HARDEST = "8 6 7/2 5 4/3 0 1"


def manhattan(board):
    rows = [list(map(int, row.split())) for row in board.split("/")]
    return sum(
        abs(y - (tile - 1) // len(row)) + abs(x - (tile - 1) % len(row))
        for y, row in enumerate(rows)
        for x, tile in enumerate(row)
        if tile
    )


class EstimateTest(CommandTest):
    def assert_consistent(self, record):
        if "parts" in record:
            combine = {"max": max, "sum": sum}[record["combine"]]
            self.assertEqual(record["value"], combine(part["value"] for part in record["parts"]))
            for part in record["parts"]:
                self.assert_consistent(part)

    def test_the_default_is_manhattan(self):
        boards = random_boards(100)
        answers = self.answers("estimate", text=lines(boards))
        self.assertEqual([answer["value"] for answer in answers], list(map(manhattan, boards)))
        self.assertEqual({answer["heuristic"] for answer in answers}, {"manhattan"})

    def test_a_repeated_option_means_its_last_value(self):
        answer = self.answer(
            "estimate", EXAMPLE, *["--heuristic=none"] * 40, "--heuristic=misplaced"
        )
        self.assertEqual((answer["heuristic"], answer["value"]), ("misplaced", 3))

    def test_parts_make_up_the_value(self):
        heuristic = "max(linear-conflict,mirror(disjoint(1-4/5-8)),pattern(1-3))"
        for answer in self.answers(
            "estimate", "--heuristic", heuristic, text=lines(random_boards(20, 3, 3))
        ):
            self.assertEqual(answer["combine"], "max")
            self.assertGreater(answer["table_bytes"], 0)
            self.assert_consistent(answer)

    def test_text_shows_the_sum_and_each_groups_tiles(self):
        words = ["estimate", HARDEST, "--heuristic", "disjoint(1-4/5-8)"]
        low, high = (part["value"] for part in self.answer(*words)["parts"])
        out, _ = self.loyd(*words)
        self.assertIn(f"{low + high} = {low} + {high}\n", out)
        rows = [" ".join(line.split()) for line in out.splitlines()]
        start = rows.index(f"(1) {low} (2) {high}") + 1
        self.assertEqual(rows[start : start + 3], ["- - - 8 6 7", "2 - 4 - 5 -", "3 . 1 - . -"])

    def test_many_patterns_fit_the_page(self):
        groups = "/".join(map(str, range(1, 9)))
        out, _ = self.loyd("estimate", HARDEST, "--heuristic", f"disjoint({groups})")
        self.assertLessEqual(max(map(len, out.splitlines())), 80)
        for number in range(1, 9):
            self.assertEqual(out.count(f"({number}) "), 2)

    def test_a_batch_gets_a_line_for_each_board(self):
        out, err = self.loyd("estimate", text=lines([EASY, "1 2 2/4 5 6/7 8 0", HARDEST]), code=2)
        self.assertEqual(out.splitlines()[1:], ["stdin:1: 2", f"stdin:3: {manhattan(HARDEST)}"])
        self.assertIn("stdin:2: ", err)

    def test_a_bad_heuristic_is_an_error(self):
        answer = self.answer("estimate", EASY, "--heuristic", "pattern(9)", code=2)
        self.assertEqual(answer["status"], "error")
        self.assertIn("9", answer["error"])
