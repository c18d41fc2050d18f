"""Goals with stars and labels, and costs, as the command shows them and reads them back."""

from xml.dom import minidom

from harness import EASY, CommandTest, lines, random_boards

MARKUP = ["<<> & <<>/🍎 _ x", "--goal", "<<> & <<>/_ 🍎 x"]
QUESTIONS = [
    ["8 6 7/2 5 4/3 0 1", "--goal", "row", "--metric", "mtm"],
    ["8 6 7/2 5 4/3 0 1", "--metric", "heavy"],
    ["B A C/_ E D", "--goal", "ABC/DE_", "--notation", "numbers", "--costs", "A:7"],
    ["2 1 1/0 2 1", "--goal", "1 1 */* 2 *", "--costs", "1:5, 2:3"],
    MARKUP,
]


class GoalsTest(CommandTest):
    def test_answers_read_back(self):
        fields = ["status", "board", "goal", "metric", "costs", "length"]
        for question in QUESTIONS:
            out = self.loyd("solve", "--json", *question)[0]
            first = self.answer("solve", "--show", *question)
            self.assertEqual(first["path"][-1], first["end"])
            for command in ["solve", "verify"]:
                again = self.answer(command, text=out)
                self.assertEqual([again.get(f) for f in fields], [first.get(f) for f in fields])

    def test_a_bad_board_spoils_no_other(self):
        goal = self.write("goal.txt", "A A\nB _\n")
        text = "A A\n_ B\nA B\nB _\nA\tA\tB\n_ A\nA B\nAA/B_\n"
        answers = self.answers("check", "--goal", goal, text=text, code=2)
        self.assertEqual(
            [(a["source"], a.get("code")) for a in answers[:2] + answers[-1:]],
            [("stdin:1", None), ("stdin:3", "label"), ("stdin:8", None)],
        )

    def test_a_goal_that_is_only_a_caption_and_a_word_is_an_error(self):
        (answer,) = self.answers("solve", "1 2/3 0", "--goal", "goal 2: xyz", code=2)
        self.assertEqual(answer["code"], "goal")

    def test_other_wildcards_are_answered_with_the_star(self):
        for mark in "?x0_":
            goal = "1 2 3/* * */* * *".replace("*", mark)
            self.assertIn("write * for", self.loyd("solve", EASY, "--goal", goal, code=2)[1])

    def test_no_cell_of_a_list_is_a_comment_or_a_caption(self):
        for row in ['["#f00","#0f0"],["A","B"]', '["sky:A","B"]']:
            board, goal = f'[{row},[0,"C"]]', f'[{row},["C",0]]'
            self.assertIn("is no label", self.loyd("check", "--goal=AB/C_", text=board, code=2)[1])
            self.assertIn("is no label", self.loyd("check", "AB/_C", "--goal", goal, code=2)[1])
            self.answer("check", text=f'{{"board":{board},"goal":{goal}}}', code=2)

    def test_text_speaks_of_costs(self):
        self.assertIn("cost 15, proven", self.loyd("solve", EASY, "--metric", "heavy")[0])
        out = self.loyd("verify", EASY, "--costs", "7:5", "--moves", "RRR", code=1)[0]
        self.assertIn("move 3 cannot", out)
        out = self.loyd("review", EASY, "--metric", "heavy", "--moves", "RR", "--stages", "row")[0]
        self.assertIn("goal costs 15 (cheapest 15)", out)
        limit = self.answer(
            "solve", random_boards(1)[0], "--metric", "heavy", "--optimal", "--time", "0", code=3
        )
        self.assertEqual(limit["metric"], "heavy")

    def test_check_counts_only_where_that_decides(self):
        rate = ["check", "RATE/YOUR/MIND/PLA_", "--goal", "RATE YOUR MIND PAL_"]
        self.assertFalse({"inversions", "solvable_for"} & set(self.answer(*rate)))
        self.assertIn("Every board", self.loyd(*rate)[0])
        self.assertEqual(self.answer("check", "BA/C_", "--goal", "AB/C_", code=1)["inversions"], 1)

    def test_labels_stay_text_in_pictures(self):
        self.assertIn("<<>   & <<>\n 🍎   .   x", self.loyd("solve", "--show", *MARKUP)[0])
        for command in ["solve", "explain"]:
            self.loyd(command, *MARKUP, "--svg", "picture.svg", code=0)
            texts = minidom.parse(str(self.folder / "picture.svg")).getElementsByTagName("text")
            shown = {text.firstChild.nodeValue for text in texts if text.firstChild}
            self.assertLessEqual({"<<>", "&", "🍎"}, shown)

    def test_tables_built_ahead_serve_solving(self):
        options = ["--size", "3x3", "--goal", "fringe", "--costs", "1:3"]
        self.assertTrue(self.answers("table", "build", *options))
        built = sorted(self.cache.iterdir())
        self.answers("solve", *options, text=lines(random_boards(300, 3, 3)))
        self.assertEqual(sorted(self.cache.iterdir()), built)

    def test_tables_report_costs_that_a_byte_cannot_hold(self):
        build = ["table", "build", "--size", "2x2", "--costs", "1:1000,2:1000,3:1000"]
        for _ in ["built", "cached"]:
            table = self.answers(*build)[-1]
            largest = table["max"] * table["unit"]
            self.assertTrue(6000 - table["unit"] < largest <= 6000)
        self.assertRegex(self.loyd(*build)[0], rf"largest {largest},.*\n\n +cost +entries")

    def test_a_checkpoint_knows_its_goal_and_costs(self):
        solve = ["solve", "2 1 1/0 2 1", "--checkpoint", "saved", "--goal"]
        first = self.answer(*solve, "1 1 */* 2 *", "--costs", "1:5")
        again = self.answer(*solve, "1 1 */* 2 *", "--costs", "1:5")
        self.assertEqual((again["moves"], again["end"]), (first["moves"], first["end"]))
        for other in [["1 1 */* 2 *", "--costs", "1:6"], ["1 1 */* * *", "--costs", "1:5"]]:
            refusal = self.answer(*solve, *other, code=2)
            self.assertEqual(refusal["code"], "checkpoint")
            self.assertIn("another goal or other costs", refusal["error"])

    def test_other_puzzles_refuse_them(self):
        for option in [["--goal", "row"], ["--metric", "heavy"], ["--costs", "1:2"]]:
            self.loyd("cube", "solve", "R", *option, code=2)
            self.loyd("puzzle", "solve", "2x2x2", "R", *option, code=2)
