"""Counting in slides, and refusing what can't."""

import itertools

from harness import CommandTest, lines, random_boards, replay

MTM = ["--metric", "mtm"]
BOARD = "1 3 0/7 6 5/4 8 2"  # 15 slides
CORNER = "0 2 3/1 5 6/4 7 8"  # DD RR


class SolveTest(CommandTest):
    def test_length_and_path_count_slides(self):
        answer = self.answer("solve", BOARD, *MTM, "--show")
        self.assertEqual(replay(BOARD, answer["moves"]), answer["goal"])
        self.assertEqual((answer["length"], answer["lower_bound"]), (15, 15))
        self.assertEqual((answer["optimal"], answer["metric"]), (True, "mtm"))
        self.assertEqual(len(list(itertools.groupby(answer["moves"]))), 15)
        self.assertEqual(len(answer["path"]), 16)

    def test_built_tables_give_the_same_lengths_sooner(self):
        text = lines(random_boards(12, 3, 3))
        plain = self.answers("solve", "-", *MTM, "--memory", "12M", text=text)
        tables = self.answers("table", "build", "--size", "3x3", *MTM)
        self.assertTrue(all(table["name"].startswith("3x3-slides-") for table in tables))
        charted = self.answers("solve", "-", *MTM, text=text * 20)
        self.assertEqual([a["length"] for a in charted], [a["length"] for a in plain] * 20)
        self.assertLess(sum(a["nodes"] for a in charted), sum(a["nodes"] for a in plain) * 10)

    def test_a_checkpoint_belongs_to_its_metric(self):
        saving = ["solve", BOARD, "--checkpoint", "saved"]
        first = self.answer(*saving, *MTM)
        again = self.answer(*saving, *MTM)
        self.assertEqual((again["length"], again["nodes"]), (15, first["nodes"]))
        self.assertIn("metric", self.answer(*saving, code=2)["error"])

    def test_what_counts_steps_is_refused(self):
        methods = ["branch-and-bound", "greedy", "fringe"]
        for option in [["--heuristic", "manhattan"], *(["--method", name] for name in methods)]:
            with self.subTest(option):
                answer = self.answer("solve", BOARD, *MTM, *option, code=2)
                self.assertEqual(answer["code"], "metric")
                named = option[0] if option[0] == "--heuristic" else f"the method {option[1]}"
                self.assertIn(named, answer["error"])


class VerifyTest(CommandTest):
    def verify(self, moves, *options, code=0):
        return self.answer("verify", CORNER, "--moves", moves, *MTM, *options, code=code)

    def test_a_slide_is_one_move_in_every_notation(self):
        for notation, moves in [("blank", "D D R2"), ("tile", "U2L2"), ("numbers", "1 4 7 8")]:
            answer = self.verify(moves, "--notation", notation, "--show")
            self.assertEqual(answer["length"], 2)
            self.assertEqual(answer["path"], [CORNER, "1 2 3/4 5 6/0 7 8", answer["goal"]])

    def test_turning_back_is_another_move(self):
        self.assertEqual(self.verify("DDUDRR")["length"], 4)

    def test_a_slide_off_the_board_is_illegal_as_a_whole(self):
        for moves in ["DDRRRUU", "D2 R2 R U2", "D2R9U"]:
            answer = self.verify(moves, code=1)
            self.assertEqual((answer["illegal_move"], answer["length"]), (2, 3))
            self.assertEqual(answer["end"], "1 2 3/4 5 6/0 7 8")
