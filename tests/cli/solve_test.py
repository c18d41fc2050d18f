"""What solve, check and verify print, for programs and for people."""

from harness import EASY, ENDLESS, EXAMPLE, UNSOLVABLE, CommandTest, lines, random_boards, replay

FAR = "8 6 7/2 5 4/3 0 1"


class JsonTest(CommandTest):
    def test_the_fields_of_a_solution(self):
        answer = self.answer("solve", EXAMPLE)
        fields = "status source board goal length moves notation metric optimal lower_bound nodes"
        self.assertEqual(list(answer), [*fields.split(), "seconds"])
        self.assertEqual(answer["moves"], "DRD")
        self.assert_solved(answer, EXAMPLE)

    def test_an_unsolvable_board_is_refused_with_the_reason(self):
        answer = self.answer("solve", UNSOLVABLE, code=1)
        self.assertIn("first", answer["solvable_for"])
        self.assertIn("inversions", answer["explanation"])

    def test_verify_reads_what_solve_writes(self):
        boards = lines([*random_boards(20, 3, 3), "0 1 2/3 4 5/6 7 8"])
        for notation in ("blank", "tile", "numbers"):
            options = ["--goal", "first", "--notation", notation, "--json"]
            solved, _ = self.loyd("solve", *options, text=boards)
            statuses = [answer["status"] for answer in self.answers("verify", text=solved)]
            self.assertEqual(statuses, ["solved"] * 21)

    def test_show_gives_each_board_on_the_way(self):
        path = self.answer("solve", EXAMPLE, "--show")["path"]
        self.assertEqual(path, [replay(EXAMPLE, "DRD"[:step]) for step in range(4)])

    def test_time_limits_each_board(self):
        words = ["--optimal", "--time", "0.3", "--threads", "1"]
        hard, easy = self.answers("solve", ENDLESS, EASY, *words, code=3)
        self.assertEqual((hard["status"], hard["reason"]), ("limit", "time"))
        self.assert_solved(easy, EASY)


class TextTest(CommandTest):
    def test_one_board_gets_the_full_story(self):
        for out, err in (self.loyd("solve", EASY), self.loyd("solve", text=EASY + "\n")):
            self.assertEqual(err, "")
            self.assertRegex(out, "^2 moves, proven shortest\nmoves +RR\n.*the way the blank goes")
            self.assertRegex(out, "goal +1 2 3/4 5 6/7 8 0")

    def test_a_batch_gets_a_line_for_each_board(self):
        out, _ = self.loyd("solve", text=lines([EASY, "1 2 3/0 8 4/7 6 5", EASY]), code=1)
        expected = [
            "# goal 1 2 3/4 5 6/7 8 0; moves name the way the blank goes",
            "stdin:1: 2 moves, proven shortest: RR",
            "stdin:2: unsolvable; it can reach --goal snail",
            "stdin:3: 2 moves, proven shortest: RR",
        ]
        self.assertEqual(out.splitlines(), expected)

    def test_a_limit_gives_the_bound(self):
        out, _ = self.loyd("solve", ENDLESS, "--optimal", "--time", "0.05", code=3)
        self.assertRegex(out, r"^out of time; a solution takes at least \d+ moves")

    def test_a_method_that_counts_shows_its_counts(self):
        answer = self.answer("solve", FAR, "--plain")
        out = " ".join(self.loyd("solve", FAR, "--plain")[0].split())
        self.assertIn("; {expanded:,} expanded at most {peak_nodes} held".format(**answer), out)
        rows = ["{bound} {expanded:,} {nodes:,}".format(**row) for row in answer["iterations"]]
        self.assertTrue(out.endswith(" ".join(["iterations bound expanded nodes", *rows])), out)
        out, _ = self.loyd("solve", "--plain", text=lines([FAR, EASY]))
        self.assertIn("; {nodes:,} nodes, {expanded:,} expanded: {moves}\n".format(**answer), out)

    def test_only_the_last_of_many_iterations_are_shown(self):
        words = ["solve", "4 5 0/1 2 3", "--plain", "--metric=heavy", "--heuristic=none"]
        count = len(self.answer(*words)["iterations"])
        self.assertIn(f"... {count - 40} more", self.loyd(*words)[0])

    def test_each_limit_says_which_option_to_raise(self):
        for board, method, option, headline in [
            (FAR, "bfs", "--max-nodes=9", "stopped at --max-nodes"),
            (FAR, "ida", "--max-nodes=9", "stopped at --max-nodes"),
            (FAR, "dfs", "--depth=9", "no solution within --depth"),
            ("4 5 0/1 2 3", "beam --heuristic=none", "--width=1", "the beam died out"),
            (random_boards(1)[0], "bfs", "--memory=1M", "out of memory"),
        ]:
            out, _ = self.loyd("solve", board, "--method", *method.split(), option, code=3)
            headline_seen, why = " ".join(out.split()).split(" why ")
            self.assertRegex(headline_seen, f"^{headline}; a solution takes at least")
            self.assertIn(option.split("=")[0], why)

    def test_a_terminal_gets_only_the_start_of_a_wandering_solution(self):
        length = self.answer("solve", FAR, "--method=dfs")["length"]
        ours, theirs = self.terminal()
        process = self.start("solve", FAR, "--method=dfs", stdout=theirs)
        seen = self.read_until(ours, b"held at once")
        self.finish(process)
        self.assertIn(f"{length} moves", seen)
        self.assertLess(len(seen), length / 10)

    def test_show_draws_the_boards(self):
        out, _ = self.loyd("solve", "1 2/0 3", "--show")
        self.assertTrue(out.endswith("\nstart\n1 2\n. 3\n\n1: 3 left\n1 2\n3 .\n"), out)

    def test_check_shows_its_counting(self):
        out, _ = self.loyd("check", "1 3 2/4 0 5", code=1)
        self.assertRegex(out, r"tile +1 +3 +2 +4 +5\ninversions +0 +1 +0 +0 +0\n")
        self.assertRegex(out, r"total +1 inversion\nblank +in row 1 from the bottom\nrule .*odd")

    def test_verify_offers_the_other_notation(self):
        out, _ = self.loyd("verify", EASY, "--moves", "LL", code=1)
        self.assertRegex(out, r"^illegal: move 1 of 2 cannot be made\n(?s:.*)--notation\s+tile")
