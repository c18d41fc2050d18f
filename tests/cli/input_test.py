"""The routes by which boards, goals and moves come in."""

import os

from harness import EASY, EXAMPLE, UNSOLVABLE, CommandTest, lines, not_on_windows


class InputTest(CommandTest):
    def sources(self, *arguments, **options):
        return [answer["source"] for answer in self.answers("check", *arguments, **options)]

    def test_a_typed_board_needs_no_quotes(self):
        forms = [
            EASY,
            "1 2 3 / 4 5 6 / 0 7 8",
            *(f"1 2 3 4 5 6 {b} 7 8" for b in ("-1", "-", "x")),
        ]
        for form in forms:
            for words in ([form], form.split()):
                with self.subTest(words):
                    answer = self.answer("check", *words)
                    self.assertEqual((answer["board"], answer["source"]), (EASY, "argument:1"))

    def test_quoted_operands_are_rows_or_boards(self):
        self.assertEqual(self.answer("check", "1 2 3", "4 5 0")["board"], "1 2 3/4 5 0")
        self.assertEqual(self.sources(EASY, EXAMPLE), ["argument:1", "argument:2"])

    def test_a_mistyped_board_is_not_taken_for_files(self):
        for words in (["1 2 3/4 5 5/7 8 0"], "1 2 3 4 5 5 7 8 -".split()):
            answer = self.answer("check", *words, code=2)
            self.assertEqual(answer["source"], "argument:1")
            self.assertIn("5", answer["error"])

    def test_files_and_standard_input_come_in_order(self):
        self.write("a.txt", lines([EASY, EXAMPLE]))
        self.write("b", EASY)
        self.assertEqual(
            self.sources("a.txt", "-", "b", text="\n" + EASY),
            ["a.txt:1", "a.txt:2", "stdin:2", "b:1"],
        )
        self.assertEqual(self.sources(text=EASY), ["stdin:1"])

    def test_the_file_comes_last(self):
        self.write("123456708", EXAMPLE)
        self.assertEqual(self.sources("123456708"), ["argument:1"])
        self.assertEqual(self.sources("./123456708"), ["./123456708:1"])
        self.write("first", EASY)
        self.assertEqual(self.answer("check", EASY, "--goal", "first")["goal"], "0 1 2/3 4 5/6 7 8")
        self.assertEqual(self.answer("check", EASY, "--goal", "./first")["goal"], EASY)
        self.write("RR", "R")
        self.assertEqual(self.answer("verify", EASY, "--moves", "RR")["length"], 2)
        self.assertEqual(self.answer("verify", EASY, "--moves", "./RR", code=1)["length"], 1)

    def test_goals_and_moves_from_files_as_editors_save_them(self):
        for encoding in ("utf-8", "utf-8-sig", "utf-16"):
            self.write("target", "1 2 3\r\n4 5 6\r\n7 0 8\r\n", encoding)
            self.write("attempt", "RR\r\nL\r\n", encoding)
            answer = self.answer("verify", EASY, "--goal", "target", "--moves", "attempt")
            self.assertEqual((answer["status"], answer["length"]), ("solved", 3))

    def test_a_scramble_may_be_written_as_moves(self):
        for words in (["R2 D"], ["R2", "D"], ["R2D"]):
            answer = self.answer("solve", *words, "--size", "3x3", "--notation", "tile")
            self.assertEqual((answer["board"], answer["moves"]), ("1 2 3/0 5 6/4 7 8", "UL2"))
        answer = self.answer("check", "R", "--size", "2x2", "--goal", "0 3/2 1")
        self.assertEqual(answer["board"], "3 0/2 1")
        self.assertIn("--size", self.answer("solve", "R2 D", code=2)["error"])
        error = self.answer("solve", "R2 D", "--size", "3x3", code=2)["error"]
        self.assertIn("--notation", error)

    def test_a_goal_file_may_label_its_goal(self):
        for text in (f"Goal:\n{EASY}", f"Start: 1 2 3/4 0 5/7 8 6\nGoal: {EASY}"):
            name = self.write("goal.txt", text)
            self.assertEqual(self.answer("check", EASY, "--goal", name)["goal"], EASY)

    def test_an_answer_in_text_is_read_back_with_its_goal(self):
        board, goal = "1 2 3/4 0 5/7 8 6", "1 2 3/4 5 6/7 0 8"
        for words in (
            ["solve"],
            ["hint"],
            ["verify", "--moves", "RDL"],
            ["review", "--moves", "RDL"],
        ):
            text, _ = self.loyd(*words, board, "--goal", goal)
            answer = self.answer("check", text=text)
            self.assertEqual((answer["board"], answer["goal"]), (board, goal))

    def test_a_metric_is_read_back_unless_the_option_overrides_it(self):
        solved, _ = self.loyd("solve", EASY, "--metric", "mtm", "--json")
        both = solved + EASY
        self.assertEqual([each["length"] for each in self.answers("solve", text=both)], [1, 2])
        self.assertEqual(self.answer("verify", text=solved)["length"], 1)
        self.assertEqual(self.answer("verify", "--metric", "stm", text=solved)["length"], 2)
        for words in (["explain"], ["solve", "--method", "greedy"]):
            self.assertEqual(self.answer(*words, text=solved, code=2)["code"], "metric")
        self.loyd("solve", "--checkpoint", "saved", text=solved)
        again = self.answer("solve", "--checkpoint", "saved", text=EASY, code=2)
        self.assertEqual(again["code"], "checkpoint")

    def test_an_unreadable_file_is_an_error_and_the_rest_go_on(self):
        self.write("a.txt", EASY)
        (self.folder / "folder").mkdir()
        for name in (
            "missing",
            "7",
            "puzzle-1-2-3-0.txt",
            "some/where",
            "my boards.txt",
            "folder",
        ):
            with self.subTest(name):
                _, error, last = self.answers("check", "a.txt", name, "a.txt", code=2)
                self.assertEqual((error["source"], error["code"]), (name, "file"))
                self.assertEqual(last["status"], "solvable")
                self.assertIn(f"{name}: cannot read", self.loyd("check", "a.txt", name, code=2)[1])
        for option in ("--goal", "--moves"):
            _, err = self.loyd("verify", EASY, option, "gone.txt", code=2)
            self.assertIn("gone.txt: cannot read this file: No such file", err)

    def test_empty_input_is_an_error(self):
        self.assertEqual(self.answer("check", code=2)["status"], "error")

    def test_the_exit_code_is_the_highest_that_applies(self):
        self.loyd("check", text=lines([EASY, UNSOLVABLE, EASY]), code=1)
        out, err = self.loyd("check", text=lines([UNSOLVABLE, "1 2/2 0", EASY]), code=2)
        self.assertRegex(err, r"^stdin:2: .*2.*\n$")
        self.assertIn("stdin:3: solvable", out)

    @not_on_windows("no file there has such a name")
    def test_odd_file_names_stay_text(self):
        name = os.fsdecode(b'a"\\\n\x1b[2J\xc2\x9b\xff\xc3\xa9.txt')
        for exists in (False, True):
            if exists:
                self.write(name, lines([EASY, "1 2/2 0"]))
            for answer in self.answers("check", name, code=2):
                self.assertRegex(answer["source"], '^a"\\\\\n\x1b\\[2J.+\ufffd\xe9\\.txt')
            shown = "".join(self.loyd("check", name, code=2))
            self.assertIn('a"\\\\x0a\\x1b[2J\\xc2\\x9b\\xff\xe9.txt', shown)
            self.assertNotIn("\x1b", shown)
